"""Imports a module in a fresh process, and tells how that went."""

import ast
import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

# Uses only what the interpreter has loaded anyway, so that it takes no import off the bill.
_PROBE = """
import sys, time
exit = sys.modules["nt" if sys.platform == "win32" else "posix"]._exit
report, name, preload, unload = sys.argv[1], sys.argv[2], sys.argv[3].split(), sys.argv[4].split()
del sys.argv[1:]
try:
    for each in preload:
        __import__(each)
    for each in list(sys.modules):
        is_named = any((each + ".").startswith(prefix + ".") for prefix in unload)
        if is_named and each not in ("sys", "builtins"):
            del sys.modules[each]
    before = set(sys.modules)
    print("cuda-enums: importing", file=sys.stderr, flush=True)
    start = time.perf_counter()
    __import__(name)
    result = "", time.perf_counter() - start, [n for n in list(sys.modules) if n not in before]
except BaseException as error:
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    is_missing = missing and (name + ".").startswith(missing + ".")
    result = "missing" if is_missing else "raised", f"{type(error).__name__}: {error}", []
with open(report, "w", encoding="ascii") as file:
    file.write(ascii(result))
exit(0)
"""
_TIMING = re.compile(r"import time:\s*(\d+) \|\s*(\d+) \|\s*(\S+)")


class ImportFailed(Exception):
    """A module gave no time. `verdict` is missing, raised, crashed, exited or hung."""

    def __init__(self, module: str, verdict: str, detail: str) -> None:
        super().__init__(module, verdict, detail)
        self.module, self.verdict, self.detail = module, verdict, detail

    def __str__(self) -> str:
        return f"import {self.module}: {self.verdict}: {self.detail}"


@dataclass(frozen=True)
class Cost:
    module: str
    self_ms: float
    cumulative_ms: float


@dataclass(frozen=True)
class Run:
    milliseconds: float
    modules: list[str]
    costs: list[Cost]


def probe(
    module: str,
    preload: Sequence[str],
    timeout: float,
    unload: Sequence[str] = (),
    profile: bool = False,
) -> Run:
    """`unload` forgets modules that start-up has loaded, so that importing one again shows."""
    with tempfile.TemporaryDirectory(prefix="cuda-enums-") as scratch:
        report, log = Path(scratch, "report"), Path(scratch, "log")
        command = [sys.executable, *(["-X", "importtime"] * profile), "-c", _PROBE]
        command += [str(report), module, " ".join(preload), " ".join(unload)]
        status = _run(command, log, timeout)
        if status is None:
            raise ImportFailed(module, "hung", f"timed out after {timeout:g} s")
        if status < 0:
            raise ImportFailed(module, "crashed", f"signal {-status} ({signal.strsignal(-status)})")
        if not report.exists():
            raise ImportFailed(module, "exited", f"it ended the interpreter with status {status}")
        verdict, outcome, modules = ast.literal_eval(report.read_text())
        if verdict:
            raise ImportFailed(module, verdict, outcome)
        lines = log.read_text(errors="replace").partition("cuda-enums: importing")[2]
    costs = [
        Cost(name, int(own) / 1e3, int(all_) / 1e3) for own, all_, name in _TIMING.findall(lines)
    ]
    return Run(outcome * 1e3, modules, costs)


def _run(command: list[str], log: Path, timeout: float) -> int | None:
    # A file rather than a pipe, which a child of the module could hold open.
    with log.open("wb") as errors:
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            start_new_session=True,
        )
    try:
        return process.wait(timeout)
    except subprocess.TimeoutExpired:
        return None
    finally:
        with contextlib.suppress(AttributeError, OSError):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
