"""Compiles generated files in a scratch folder, so that a failure leaves the output as it was."""

import os
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from .. import disk
from ..emit.render import code_header_name, module_path
from ..errors import InputError
from .processes import child

_PROGRESS_SECONDS = 5
# Runs in a process of its own: Cython and setuptools print, exit and read the working folder.
_SETUP = """
import importlib, sys
from setuptools import setup

root, helper, name, source = sys.argv[1:]
sys.path.append(root)
helper = importlib.import_module(helper)
extensions = helper.cython_extensions({name: source}, ".c", own_headers=".")
setup(name="generated", packages=[], ext_modules=extensions,
      script_args=["--quiet", "build_ext", "--build-lib", ".built", "--build-temp", ".objects"])
"""


def compile_modules(
    modules: Sequence[str], files: Mapping[str, bytes], report: Callable[[str], None]
) -> dict[str, bytes]:
    """Return each module's extension, by its path below the output folder."""
    built = {}
    with ExitStack() as stack:
        running: deque[tuple[str, Callable[[], bytes]]] = deque()
        waiting = deque(modules)
        while waiting or running:
            if waiting and len(running) < (os.cpu_count() or 1):
                report(f"compiling {waiting[0]}")
                running.append(
                    (waiting[0], stack.enter_context(_started(waiting.popleft(), files, report)))
                )
            else:
                module, finish = running.popleft()
                built[f"{module_path(module)}{EXTENSION_SUFFIXES[0]}"] = finish()
                report(f"compiled {module}")
    return built


@contextmanager
def _started(
    module: str, files: Mapping[str, bytes], report: Callable[[str], None]
) -> Iterator[Callable[[], bytes]]:
    stem, start = module_path(module), time.monotonic()
    with tempfile.TemporaryDirectory(prefix="cuda-enums-") as scratch:
        folder = Path(scratch)
        sources = {folder / f"{stem}.{kind}": files[f"{stem}.{kind}"] for kind in ("pyx", "pxd")}
        if (header := code_header_name(module)) in files:
            sources[folder / header] = files[header]
        packages = {folder / package / "__init__.py": b"" for package in Path(stem).parents[:-1]}
        disk.write_all(sources | packages)
        root, helper = Path(__file__).parents[__name__.count(".")], f"{__package__}.extensions"
        # -P keeps a module that is named like one of the stdlib's from being imported.
        command = [sys.executable, "-P", "-c", _SETUP, str(root), helper, module, f"{stem}.pyx"]

        def finish() -> bytes:
            while process.returncode is None:
                try:
                    process.wait(_PROGRESS_SECONDS)
                except subprocess.TimeoutExpired:
                    step = "2, the C compiler" if (folder / ".objects").exists() else "1, Cython"
                    report(f"{module}: step {step}, after {time.monotonic() - start:.0f} s")
            if process.returncode:
                text = (folder / ".log").read_text(errors="replace")
                cause = text.partition("Traceback (most recent call last)")[0] or text
                raise InputError(f"{stem}.pyx: the compile failed:", cause.rstrip())
            return disk.read(folder / ".built" / f"{stem}{EXTENSION_SUFFIXES[0]}")

        with (
            (folder / ".log").open("wb") as log,
            child(command, cwd=folder, stdout=log, stderr=log) as process,
        ):
            yield finish
