"""Judges an import against its limits."""

import json
import math
import os
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .. import disk
from ..errors import InputError, Location
from .probe import Cost, ImportFailed, probe

BASELINE_FORMAT = 1
_COSTS_SHOWN = 10


@dataclass(frozen=True)
class Gate:
    module: str
    max_ms: float | None = None
    against: str | None = None
    min_speedup: float | None = None
    forbid: Sequence[str] = ()
    baseline: Path | None = None
    tolerance: float | None = None
    preload: Sequence[str] = ()
    runs: int = 9
    timeout: float = 60


@dataclass
class Report:
    module: str
    median_ms: float
    samples_ms: list[float]
    against: str | None = None
    against_ms: float | None = None
    speedup: float | None = None
    baseline_ms: float | None = None
    was_loaded_at_start: bool = False
    failures: list[str] = field(default_factory=list)
    slowest: list[Cost] = field(default_factory=list)

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"import {self.module}: {self.median_ms:.2f} ms (median of {len(self.samples_ms)})"
        if self.was_loaded_at_start:
            yield f"note: {self.module} was loaded before the clock started"
        if self.against:
            yield f"import {self.against}: {self.against_ms:.2f} ms; speed-up {self.speedup:.2f}x"
        yield from (f"FAIL: {failure}" for failure in self.failures)
        if not self.failures:
            yield "PASS"
        elif self.slowest:
            yield "slowest imports (own ms, ms with their imports):"
            for cost in self.slowest:
                yield f"  {cost.self_ms:9.2f} {cost.cumulative_ms:9.2f}  {cost.module}"


def assert_import_time(
    module: str,
    *,
    max_ms: float | None = None,
    against: str | None = None,
    min_speedup: float | None = None,
    forbid: Sequence[str] = (),
    baseline: str | os.PathLike[str] | None = None,
    tolerance: float | None = None,
    preload: Sequence[str] = (),
    runs: int = Gate.runs,
    timeout: float = Gate.timeout,
) -> Report:
    """Run `cuda-enums import-time` from a test.

    Raise AssertionError if a limit is passed or the import fails, and ValueError for bad options.
    """
    __tracebackhide__ = True
    if isinstance(forbid, str) or isinstance(preload, str):
        raise ValueError("forbid and preload take a list of module names")
    path = Path(baseline) if baseline else None
    gate = Gate(
        module, max_ms, against, min_speedup, forbid, path, tolerance, preload, runs, timeout
    )
    try:
        report = run_gate(gate)
    except ImportFailed as failure:
        raise AssertionError(str(failure)) from None
    except InputError as error:
        raise ValueError(str(error)) from None
    if report.failures:
        raise AssertionError(str(report))
    return report


def run_gate(gate: Gate) -> Report:
    forbidden = [name.removesuffix(".*") for name in gate.forbid]
    _validate(gate, forbidden)
    baseline_ms = _read_baseline(gate.baseline, gate) if gate.baseline else None
    modules = [gate.module, *filter(None, [gate.against])]
    # The first round warms the caches. Taking turns lets a busy spell slow both alike.
    rounds = [[probe(m, gate.preload, gate.timeout) for m in modules] for _ in range(gate.runs + 1)]
    own, *other = ([run.milliseconds for run in runs] for runs in zip(*rounds[1:], strict=True))
    report = Report(gate.module, statistics.median(own), own, baseline_ms=baseline_ms)
    report.was_loaded_at_start = not rounds[0][0].modules
    if other:
        report.against, report.against_ms = gate.against, statistics.median(other[0])
        report.speedup = statistics.median(b / a for a, b in zip(own, other[0], strict=True))
    audit = probe(gate.module, gate.preload, gate.timeout, unload=forbidden, profile=True)
    report.slowest = sorted(audit.costs, key=lambda cost: -cost.self_ms)[:_COSTS_SHOWN]
    report.failures = list(_failures(gate, report, forbidden, audit.modules))
    return report


def _failures(gate: Gate, report: Report, forbidden: list[str], loaded: list[str]) -> Iterator[str]:
    if gate.max_ms is not None and report.median_ms > gate.max_ms:
        yield f"{report.median_ms:.2f} ms is over the budget of {gate.max_ms:g} ms"
    if gate.min_speedup and report.speedup is not None and report.speedup < gate.min_speedup:
        yield f"{report.speedup:.2f}x as fast as {gate.against}, not {gate.min_speedup:g}x"
    if report.baseline_ms is not None:
        tolerance = 20 if gate.tolerance is None else gate.tolerance
        if report.median_ms > report.baseline_ms * (1 + tolerance / 100):
            yield (
                f"{report.median_ms:.2f} ms is more than {tolerance:g}% over the baseline of "
                f"{report.baseline_ms:.2f} ms"
            )
    for name in forbidden:
        if found := sorted(each for each in loaded if f"{each}.".startswith(f"{name}.")):
            yield f"it imports {found[0]}, and {name} is forbidden"


def _validate(gate: Gate, forbidden: list[str]) -> None:
    problems = [
        f"{name!r} is not a module name"
        for name in (gate.module, *filter(None, [gate.against]), *forbidden, *gate.preload)
        if not all(part.isidentifier() for part in name.split("."))
    ]
    for option, number in (
        ("--max-ms", gate.max_ms),
        ("--tolerance", gate.tolerance),
        ("--min-speedup", gate.min_speedup),
    ):
        if number is not None and not 0 <= number < math.inf:
            problems.append(f"{option} must be a number that is not negative")
    if gate.runs < 1 or not 0 < gate.timeout < math.inf:
        problems.append("--runs and --timeout must be positive")
    if gate.min_speedup is not None and not gate.against:
        problems.append("--min-speedup needs --against")
    if gate.tolerance is not None and not gate.baseline:
        problems.append("--tolerance needs --baseline")
    if problems:
        raise InputError(*problems)


def save_baseline(path: Path, gate: Gate, report: Report) -> None:
    baseline = {
        "format": BASELINE_FORMAT,
        "module": report.module,
        "preload": sorted(gate.preload),
        "median_ms": report.median_ms,
        "python": sys.version.split()[0],
    }
    disk.write_all({path: f"{json.dumps(baseline, indent=2)}\n".encode()})


def _read_baseline(path: Path, gate: Gate) -> float:
    try:
        baseline = json.loads(disk.read(path))
    except (ValueError, RecursionError) as error:
        location = Location(str(path), getattr(error, "lineno", 1))
        raise InputError.at(location, f"not a baseline: {error}") from None
    match baseline:
        case {"format": int(number)} if number != BASELINE_FORMAT:
            problem = f"format {number} is not known; upgrade cuda-enums to read it"
        case {"format": 1, "module": str(module), "median_ms": float(ms) | int(ms)} if (
            0 <= ms < math.inf
        ):
            if module == gate.module and baseline.get("preload", []) == sorted(gate.preload):
                return ms
            problem = f"this baseline is for {module}, with {baseline.get('preload', [])} preloaded"
        case _:
            problem = "not a baseline; make one with --save"
    raise InputError.at(Location(str(path), 1), problem)
