"""Compiles generated files in a scratch folder, so that a failure leaves the output as it was."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from .. import disk
from ..emit.render import module_path
from ..errors import InputError

# Runs in a process of its own: Cython and setuptools print, exit and read the working folder.
_SETUP = """
import runpy, sys
from setuptools import setup

helper, name, source = sys.argv[1:]
extensions = runpy.run_path(helper)["cython_extensions"]({name: source}, ".c")
setup(name="generated", packages=[], ext_modules=extensions,
      script_args=["--quiet", "build_ext", "--build-lib", ".built", "--build-temp", ".objects"])
"""


def compile_modules(
    modules: Sequence[str], files: Mapping[str, bytes], report: Callable[[str], None]
) -> dict[str, bytes]:
    """Return each module's extension, by its path below the output folder."""

    def compile_one(module: str) -> tuple[str, bytes]:
        stem = module_path(module)
        report(f"compiling {module}")
        with tempfile.TemporaryDirectory(prefix="cuda-enums-") as scratch:
            folder = Path(scratch)
            sources = {
                folder / f"{stem}.{kind}": files[f"{stem}.{kind}"] for kind in ("pyx", "pxd")
            }
            packages = {
                folder / package / "__init__.py": b"" for package in Path(stem).parents[:-1]
            }
            disk.write_all(sources | packages)
            helper = Path(__file__).with_name("extensions.py")
            # -P keeps a module that is named like one of the stdlib's from being imported.
            command = [sys.executable, "-P", "-c", _SETUP, str(helper), module, f"{stem}.pyx"]
            done = subprocess.run(
                command,
                cwd=folder,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                check=False,
            )
            if done.returncode:
                log = done.stdout.partition("Traceback (most recent call last)")[0] or done.stdout
                raise InputError(f"{stem}.pyx: the compile failed:", log.rstrip())
            name = f"{stem}{EXTENSION_SUFFIXES[0]}"
            report(f"compiled {module}")
            return name, disk.read(folder / ".built" / name)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(pool.map(compile_one, modules))
