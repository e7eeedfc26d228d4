"""What a check found, and its text."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from .blame import Blame, Node

_LINES_FOR_ONE_IMPORTER = 6


@dataclass(frozen=True)
class Cost:
    module: str
    self_ms: float
    cumulative_ms: float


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
    # The time less what other processes added to it, and that of the base.
    steady_ms: float = 0
    base_ms: float | None = None
    module_count: int = 0
    new_modules: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    blame: list[Blame] = field(default_factory=list)
    tree: list[Node] = field(default_factory=list)
    # Whether the system told the wait for a core, which the steady time leaves out.
    knows_wait: bool = True
    # The mode, on a Python that has lazy imports, and the modules that were named but never ran.
    lazy_imports: str | None = None
    deferred: list[str] = field(default_factory=list)
    first_use: str | None = None
    # Whether the base lacks the module.
    is_new: bool = False

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        runs = f"median of {len(self.samples_ms)}"
        yield f"import {self.module}: {self.median_ms:.2f} ms ({runs}), {self.module_count} modules"
        if self.first_use:
            yield f"with its first use: {self.first_use}"
        if self.lazy_imports:
            yield f"lazy imports: {self.lazy_imports}, so only those that the source marks"
        if self.deferred:
            yield f"deferred: {', '.join(self.deferred)}"
        if self.is_new:
            yield f"note: {self.module} is new, since the base lacks it"
        if self.was_loaded_at_start:
            yield f"note: {self.module} was loaded before the clock started"
        if self.against:
            yield f"import {self.against}: {self.against_ms:.2f} ms; speed-up {self.speedup:.2f}x"
        steady = "without other processes" if self.knows_wait else "at an even pace"
        for name, reference in (("baseline", self.baseline_ms), ("base", self.base_ms)):
            if reference is not None:
                yield f"{steady}: {self.steady_ms:.2f} ms; {name} {reference:.2f} ms"
        if self.new_modules:
            yield f"new modules: {self._new_packages()}"
        yield from (f"warning: {warning}" for warning in self.warnings)
        yield from (f"FAIL: {failure}" for failure in self.failures)
        if not self.failures:
            yield "PASS"
            return
        for each in self.blame:
            yield f"{title(each)}:" if each.chain else title(each)
            yield from (f"  {step}" for step in each.chain)
        if self.tree:
            yield "where the time goes (ms with their imports):"
            yield from _tree(self.tree, 0, sum(node.cumulative_ms for node in self.tree) / 50)

    def _new_packages(self) -> str:
        own = self.module.partition(".")[0]
        labels = (
            name if name.startswith(f"{own}.") else name.partition(".")[0]
            for name in self.new_modules
        )
        counts = Counter(labels).most_common()
        shown = [f"{name} ({count})" if count > 1 else name for name, count in counts[:12]]
        return ", ".join(shown) + (f" and {len(counts) - 12} more" if len(counts) > 12 else "")


def title(blame: Blame) -> str:
    if blame.cause == "slow":
        return f"{blame.module} adds {blame.added_ms:.1f} ms"
    return f"{blame.module} {'is forbidden' if blame.cause == 'forbidden' else 'adds modules'}"


def _tree(nodes: list[Node], depth: int, least_ms: float) -> Iterator[str]:
    shown = [node for node in nodes[:_LINES_FOR_ONE_IMPORTER] if node.cumulative_ms >= least_ms]
    for node in shown:
        yield f"{node.cumulative_ms:10.1f}  {'  ' * depth}{node.module}"
        yield from _tree(node.imports, depth + 1, least_ms)
    rest = sum(node.cumulative_ms for node in nodes[len(shown) :])
    if rest >= least_ms and len(shown) < len(nodes):
        yield f"{rest:10.1f}  {'  ' * depth}({len(nodes) - len(shown)} more)"
