"""Imports a module in a fresh process, and tells how that went."""

import ast
import math
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..build.processes import child
from ..errors import InputError, Location

_CHILD = Path(__file__).with_name("in_child.py")
# On a shared core an import took 1.8 times as long where the fixed work took 2.2, which gives 0.75.
# A slower clock slows both alike, which gives 1. This lies between, to serve both.
_PACE_EXPONENT = 0.85
# The top two bits of the status of a process that Windows ended. exit(-1) has them too.
_WINDOWS_ERROR = 0b11


class ImportFailed(Exception):
    """A module gave no time. `verdict` is missing, raised, crashed, exited or hung."""

    def __init__(self, module: str, verdict: str, detail: str) -> None:
        super().__init__(module, verdict, detail)
        self.module, self.verdict, self.detail = module, verdict, detail

    def __str__(self) -> str:
        return f"import {self.module}: {self.verdict}: {self.detail}"


@dataclass(frozen=True)
class Run:
    """All in milliseconds."""

    elapsed: float
    # On a core, and asleep or waiting for I/O. Waiting for a core is in neither.
    busy: float
    idle: float
    # What a fixed piece of work took just afterwards.
    pace: float
    is_new: bool
    knows_wait: bool = True

    def steady(self, pace: float | None) -> float:
        """Return the time with a core to itself, on a processor of that pace."""
        return self.idle + self.busy * math.pow((pace or self.pace) / self.pace, _PACE_EXPONENT)


@dataclass(frozen=True)
class Import:
    """One import statement at work. An extension module's has no file."""

    module: str
    importer: str
    file: str
    line: int
    self_ms: float
    # False for one that was attempted, and failed.
    is_loaded: bool


@dataclass(frozen=True)
class Audit:
    imports: dict[str, Import]
    file: str
    python: str
    # None on a Python that has no lazy imports.
    lazy_imports: str | None = None
    deferred: Sequence[str] = ()
    # By path, the module that mapped each, and the file and line of its call of ctypes if any.
    libraries: Mapping[str, tuple[str, str, int]] = field(default_factory=dict)
    libraries_at_start: Sequence[str] = ()


@dataclass(frozen=True)
class Prober:
    module: str
    preload: Sequence[str]
    timeout: float
    scratch: Path
    # Another checkout's folder, or another environment's Python.
    base: Path | None = None
    first_use: str = ""

    def time(self) -> Run:
        found = self._probe("time")
        elapsed, busy = found["elapsed"] * 1e3, found["busy"] * 1e3
        idle = max(elapsed - busy - found["waited"] * 1e3, 0)
        pace = found["pace"] * 1e3
        return Run(elapsed, min(busy, elapsed), idle, pace, found["is_new"], found["knows_wait"])

    def audit(self, unload: Sequence[str] = (), sees_libraries: bool = False) -> Audit:
        """`unload` forgets modules that start-up has loaded, so that importing one again shows."""
        found = self._probe("maps" if sees_libraries else "audit", unload)
        imports = {
            name: Import(name, importer, file, line, max(seconds * 1e3, 0), is_loaded)
            for name, (importer, file, line, seconds, is_loaded) in found["imports"].items()
        }
        return Audit(imports, **{key: each for key, each in found.items() if key != "imports"})

    def log(self) -> str:
        """Return what `-X importtime` prints for the import."""
        self._probe("time", options=["-X", "importtime"])
        lines = (self.scratch / "log").read_text(errors="replace").splitlines(keepends=True)
        start = lines.index("cuda-enums: importing\n") if "cuda-enums: importing\n" in lines else 0
        timings = (line for line in (lines[0], *lines[start:]) if line.startswith("import time:"))
        # The probe's own last import is not the module's.
        return "".join(line for line in timings if not line.endswith("| gc\n"))

    def _place(self) -> tuple[str, Path | None, dict[str, str]]:
        """Return the interpreter, the working folder and the environment."""
        unwanted = "PYTHONDONTWRITEBYTECODE", "PYTHON_LAZY_IMPORTS"
        environment = {key: value for key, value in os.environ.items() if key not in unwanted}
        # Bytecode goes where it can be written, so that only the first run pays the compiler.
        environment["PYTHONPYCACHEPREFIX"] = str(self.scratch / "bytecode")
        if self.base is None:
            return sys.executable, None, environment
        base = self.base.absolute()
        if not base.is_dir():
            # From here, this checkout would hide the other environment's package.
            return str(base), self.scratch, environment
        paths = (str(base / "src"), str(base), environment.get("PYTHONPATH"))
        return (
            sys.executable,
            base,
            {**environment, "PYTHONPATH": os.pathsep.join(filter(None, paths))},
        )

    def _probe(
        self, mode: str, unload: Sequence[str] = (), options: Sequence[str] = ()
    ) -> dict[str, Any]:
        report, (python, folder, environment) = self.scratch / "report", self._place()
        report.unlink(missing_ok=True)
        command = [python, *options, "-c", _CHILD.read_text(), str(report), mode, self.module]
        command += [" ".join(self.preload), " ".join(unload), self.first_use]
        # A file rather than a pipe, which a child of the module could hold open.
        try:
            with (
                (self.scratch / "log").open("wb") as log,
                child(
                    command, stdout=subprocess.DEVNULL, stderr=log, cwd=folder, env=environment
                ) as process,
            ):
                status = process.wait(self.timeout)
        except subprocess.TimeoutExpired:
            raise self._failure("hung", f"timed out after {self.timeout:g} s") from None
        except OSError as error:
            raise InputError.at(Location(python), f"cannot run it: {error.strerror}") from None
        if status < 0:
            raise self._failure("crashed", f"signal {-status} ({signal.strsignal(-status)})")
        if status >> 30 == _WINDOWS_ERROR and status != 2**32 - 1:
            raise self._failure("crashed", f"exception 0x{status:X}")
        if not report.exists():
            raise self._failure("exited", f"it ended the interpreter with status {status}")
        found: dict[str, Any] = ast.literal_eval(report.read_text())
        if "verdict" in found:
            raise self._failure(found["verdict"], found["detail"])
        return found

    def _failure(self, verdict: str, detail: str) -> ImportFailed:
        return ImportFailed(
            self.module, verdict, f"{detail} (in {self.base})" if self.base else detail
        )
