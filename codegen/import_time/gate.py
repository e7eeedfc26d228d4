"""Judges an import against its limits."""

import math
import os
import statistics
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from .. import disk
from ..errors import InputError, Location
from .baseline import Baseline, is_baseline, read_baseline
from .blame import Blame, Imports, Step, shown_path
from .libraries import is_named
from .limits import Gate
from .probe import Audit, ImportFailed, Prober, Run
from .report import Cost, Report

_COSTS_SHOWN = 10
# A close verdict gets up to this many times the runs.
_MOST_BATCHES = 4
_MARKS_OF_A_PROJECT = ("pyproject.toml", "*.py", "*/__init__.py", "src/*.py", "src/*/__init__.py")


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
    base: str | os.PathLike[str] | None = None,
    max_modules: int | None = None,
    max_new_modules: int | None = None,
    first_use: str | None = None,
    forbid_library: Sequence[str] = (),
) -> Report:
    """Run `cuda-enums import-time` from a test.

    Raise AssertionError if a limit is passed or the import fails, and ValueError for bad options.
    """
    __tracebackhide__ = True
    if isinstance(forbid, str) or isinstance(preload, str):
        raise ValueError("forbid and preload take a list of module names")
    if isinstance(forbid_library, str):
        raise ValueError("forbid_library takes a list of patterns")
    saved, other = (Path(path) if path else None for path in (baseline, base))
    limits = max_ms, against, min_speedup, forbid, saved, tolerance, preload, runs, timeout
    try:
        gate = Gate(module, *limits, other, max_modules, max_new_modules)
        report = run_gate(replace(gate, first_use=first_use, forbid_library=forbid_library))
    except ImportFailed as failure:
        raise AssertionError(str(failure)) from None
    except InputError as error:
        raise ValueError(str(error)) from None
    if report.failures:
        raise AssertionError(str(report))
    return report


def check_inputs(gate: Gate) -> Baseline | None:
    """Refuse, before anything runs, all that would stop the check later."""
    gate.check()
    if gate.base and not disk.exists(gate.base):
        raise InputError.at(Location(str(gate.base)), "--base names no folder and no Python")
    if gate.save:
        disk.require_own_kind(gate.save, is_baseline, "a baseline")
    if log := gate.importtime_log:
        disk.require_own_kind(log, lambda data: data.startswith(b"import time:"), "an import log")
    if not gate.baseline:
        return None
    baseline = read_baseline(gate.baseline, gate.module, gate.preload, gate.first_use)
    if gate.max_new_modules is not None and baseline.modules is None and not gate.base:
        raise InputError.at(Location(str(gate.baseline), 1), "it lists no modules; save it again")
    return baseline


def run_gate(gate: Gate) -> Report:
    baseline = check_inputs(gate)
    with tempfile.TemporaryDirectory(prefix="cuda-enums-") as scratch:
        prober = Prober(gate.module, gate.preload, gate.timeout, Path(scratch))
        return _Check(gate, baseline, replace(prober, first_use=gate.first_use or "")).run()


def _is_close(samples: Sequence[float], limit: float) -> bool:
    """Whether the limit is inside the median's confidence interval, of about 98%."""
    ordered = sorted(samples)
    outside = max(int(len(ordered) / 2 - 1.17 * math.sqrt(len(ordered))), 0)
    return ordered[outside] <= limit <= ordered[-1 - outside]


class _Check:
    def __init__(self, gate: Gate, baseline: Baseline | None, own: Prober) -> None:
        self._gate, self._baseline, self._own = gate, baseline, own
        self._probers = {"own": own}
        if gate.against:
            self._probers["against"] = replace(own, module=gate.against, first_use="")
        if gate.base:
            self._probers["base"] = replace(own, base=gate.base)
        self._runs: dict[str, list[Run]] = {role: [] for role in self._probers}
        self._tolerance = 20 if gate.tolerance is None else gate.tolerance

    def run(self) -> Report:
        gate = self._gate
        # The first round compiles and warms the caches.
        first, *_ = (prober.time() for role, prober in self._probers.items() if role != "base")
        audit = self._own.audit(gate.forbidden, bool(gate.forbid_library))
        if not (base := self._base_audit(audit)):
            self._probers.pop("base", None)
        for batch in range(_MOST_BATCHES):
            # Taking turns lets a busy spell slow all alike.
            for role, prober in list(self._probers.items()) * gate.runs:
                self._runs[role].append(prober.time())
            # Every later check inherits a baseline's error, so it is worth a second batch.
            is_first_for_baseline = gate.save and not batch
            comparisons = self._comparisons().values()
            if not (is_first_for_baseline or any(_is_close(*each) for each in comparisons)):
                break
        report = self._report(audit, base)
        report.was_loaded_at_start = not first.is_new
        if gate.importtime_log:
            disk.write_all({gate.importtime_log: self._own.log().encode()})
        if gate.save and not report.failures:
            self._measured(report, audit).save(gate.save)
        return report

    def _base_audit(self, own: Audit) -> Audit | None:
        """Return None if the base lacks the module."""
        if not (base := self._gate.base):
            return None
        try:
            self._probers["base"].time()
        except ImportFailed as failure:
            if failure.verdict != "missing":
                raise
            return None
        audit = self._probers["base"].audit(self._gate.forbidden)
        if (
            not base.is_dir()
            or not audit.file
            or Path(audit.file).resolve().is_relative_to(base.resolve())
        ):
            return audit
        # An installed copy of this checkout shows through a project that lacks the module.
        is_project = any(next(base.glob(each), None) for each in _MARKS_OF_A_PROJECT)
        if is_project and Path(audit.file).resolve() == Path(own.file).resolve():
            return None
        message = f"{self._gate.module} is not in this folder or its src, but in {audit.file}"
        raise InputError.at(Location(str(base)), message)

    def _pace(self) -> float:
        return statistics.median(run.pace for run in self._runs["own"])

    def _knows_wait(self) -> bool:
        return all(run.knows_wait for run in self._runs["own"])

    def _steady(self, role: str) -> list[float]:
        # A baseline that has no pace is compared with the time as it comes.
        pace = self._baseline.pace_ms if self._baseline else self._pace()
        return [run.steady(pace) for run in self._runs[role]]

    def _comparisons(self) -> dict[str, tuple[list[float], float]]:
        """Return samples whose median must not be over a limit."""
        gate, own, found = self._gate, self._runs["own"], {}
        if gate.max_ms is not None:
            found["budget"] = [run.elapsed for run in own], gate.max_ms
        if gate.min_speedup:
            found["against"] = [1 / each for each in self._speedups()], 1 / gate.min_speedup
        allowed = 1 + self._tolerance / 100
        if self._baseline:
            found["baseline"] = self._steady("own"), self._baseline.steady_ms * allowed
        if "base" in self._probers:
            pairs = zip(self._steady("own"), self._steady("base"), strict=True)
            found["base"] = [ours / (theirs or math.ulp(1)) for ours, theirs in pairs], allowed
        return found

    def _speedups(self) -> list[float]:
        pairs = zip(self._runs["own"], self._runs["against"], strict=True)
        return [theirs.elapsed / ours.elapsed for ours, theirs in pairs]

    def _report(self, audit: Audit, base: Audit | None) -> Report:
        gate, baseline, imports = self._gate, self._baseline, Imports(self._gate.module, audit)
        samples = [run.elapsed for run in self._runs["own"]]
        report = Report(gate.module, statistics.median(samples), samples, tree=imports.tree)
        report.steady_ms, report.module_count = (
            statistics.median(self._steady("own")),
            len(imports.loaded),
        )
        report.lazy_imports, report.deferred = audit.lazy_imports, list(audit.deferred)
        report.first_use, report.is_new = gate.first_use, bool(gate.base and not base)
        report.knows_wait = self._knows_wait()
        report.slowest = [
            Cost(n.module, n.self_ms, n.cumulative_ms) for n in imports.slowest()[:_COSTS_SHOWN]
        ]
        if gate.against:
            report.against, report.speedup = gate.against, statistics.median(self._speedups())
            report.against_ms = statistics.median(run.elapsed for run in self._runs["against"])
        known = None
        if baseline:
            report.baseline_ms, known = baseline.steady_ms, baseline.modules
        if base:
            report.base_ms = statistics.median(self._steady("base"))
            known = Imports(gate.module, base).loaded
        report.new_modules = [] if known is None else sorted(imports.loaded.keys() - known.keys())
        report.warnings = list(self._warnings(audit, base))
        self._judge_times(report, imports, known or {})
        self._judge_modules(report, imports, known or {})
        self._judge_libraries(report, imports, audit)
        return report

    def _warnings(self, audit: Audit, base: Audit | None) -> Iterator[str]:
        if not (self._gate.has_limit or self._gate.save):
            yield "no limit was given, so nothing was checked"
        if (self._baseline or base) and not self._knows_wait():
            yield "this system does not report waits for a core, so other processes skew the time"
        for name, other in (("baseline", self._baseline), ("base", base)):
            if (
                other
                and other.python
                and other.python.split(".")[:2] != audit.python.split(".")[:2]
            ):
                yield f"the {name} is from Python {other.python}, and this is {audit.python}"
        if base and base.file and os.path.realpath(base.file) == os.path.realpath(audit.file):
            yield f"the base imports the same file, {base.file}"

    def _judge_times(self, report: Report, imports: Imports, known: Mapping[str, float]) -> None:
        gate = self._gate
        for name, (samples, limit) in self._comparisons().items():
            if statistics.median(samples) <= limit:
                continue
            if name == "budget":
                failure = f"{report.median_ms:.2f} ms is over the budget of {limit:g} ms"
            elif name == "against":
                failure = (
                    f"{report.speedup:.2f}x as fast as {gate.against}, not {gate.min_speedup:g}x"
                )
            else:
                reference = report.baseline_ms if name == "baseline" else report.base_ms
                over = f"more than {self._tolerance:g}% over the {name}"
                failure = f"{report.steady_ms:.2f} ms is {over} of {reference:.2f} ms"
            report.failures.append(failure)
        report.blame += imports.slower(known) if report.failures else ()

    def _judge_modules(self, report: Report, imports: Imports, known: Mapping[str, float]) -> None:
        gate = self._gate
        for count, limit, what, before in (
            (len(report.new_modules), gate.max_new_modules, "new modules", known),
            (report.module_count, gate.max_modules, "modules", known if report.new_modules else {}),
        ):
            if limit is not None and count > limit:
                report.failures.append(f"it imports {count} {what}, over the budget of {limit}")
                report.blame += [b for b in imports.most_numerous(before) if b not in report.blame]
        for name in gate.forbidden:
            if found := imports.forbidden(name):
                verb = "imports" if found.is_loaded else "tries to import"
                report.failures.append(f"it {verb} {found.module}, and {name} is forbidden")
                report.blame.append(Blame("forbidden", found.module, imports.chain(found.module)))

    def _judge_libraries(self, report: Report, imports: Imports, audit: Audit) -> None:
        for pattern in self._gate.forbid_library:
            for path in (each for each in audit.libraries_at_start if is_named(each, pattern)):
                report.warnings.append(f"{path} was mapped before the import, which hides it")
            for path in (each for each in audit.libraries if is_named(each, pattern)):
                module, file, line = audit.libraries[path]
                name = os.path.basename(path)
                chain = [
                    *imports.chain(module),
                    Step(module, name, shown_path(file), line, "loads"),
                ]
                report.failures.append(f"{module} loads {path}, and {pattern} is forbidden")
                report.blame.append(Blame("forbidden", name, chain))

    def _measured(self, report: Report, audit: Audit) -> Baseline:
        pace, loaded = self._pace(), Imports(report.module, audit).loaded
        steady = statistics.median(run.steady(pace) for run in self._runs["own"])
        modules = {name: round(loaded[name], 2) for name in sorted(loaded)}
        preload = sorted(self._gate.preload)
        return Baseline(
            report.module,
            preload,
            report.median_ms,
            audit.python,
            steady,
            pace,
            modules,
            self._gate.first_use,
        )
