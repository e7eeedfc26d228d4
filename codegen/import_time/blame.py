"""From an audit to what a person needs: whose import it was, and where the time went."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from .probe import Audit, Import


@dataclass(frozen=True)
class Step:
    """`importer` imports `module` there. An extension module has no file and line."""

    importer: str
    module: str
    file: str
    line: int
    # Or "loads", for a shared library.
    verb: str = "imports"

    def __str__(self) -> str:
        return f"{self.importer} {self.verb} {self.module}" + (
            f" at {self.file}:{self.line}" if self.file else ""
        )


@dataclass(frozen=True)
class Blame:
    # forbidden, slow or new
    cause: str
    module: str
    chain: list[Step]
    # How much longer it takes than it did, for `slow`.
    added_ms: float | None = None


@dataclass
class Node:
    """One of the user's modules, or another package with all that it imports."""

    module: str
    self_ms: float = 0
    cumulative_ms: float = 0
    imports: list["Node"] = field(default_factory=list)


def shown_path(path: str) -> str:
    inside = os.path.join(os.getcwd(), "")
    return path.removeprefix(inside)


class Imports:
    def __init__(self, module: str, audit: Audit) -> None:
        self._package = module.partition(".")[0]
        self._imports = audit.imports
        self.loaded = {name: each.self_ms for name, each in audit.imports.items() if each.is_loaded}
        # The modules that each node stands for, by the first of them.
        self._units: dict[str, list[str]] = {}
        self._nodes: dict[str, Node] = {}
        self.tree: list[Node] = []
        self._fold()

    def is_own(self, module: str) -> bool:
        return module.partition(".")[0] == self._package

    def _ancestry(self, module: str) -> list[Import]:
        found: dict[str, Import] = {}
        while module in self._imports and module not in found:
            found[module] = self._imports[module]
            module = found[module].importer
        return list(found.values())[::-1]

    def chain(self, module: str) -> list[Step]:
        steps = (each for each in self._ancestry(module) if each.importer)
        return [
            Step(each.importer, each.module, shown_path(each.file), each.line) for each in steps
        ]

    def _fold(self) -> None:
        heads: dict[tuple[str, str], str] = {}
        for name, record in self._imports.items():
            siblings, parent = self.tree, ""
            for each in self._ancestry(name):
                is_own = self.is_own(each.module)
                label = each.module if is_own else each.module.partition(".")[0]
                head = heads.setdefault((parent, label), each.module)
                if head not in self._nodes:
                    siblings.append(self._nodes.setdefault(head, Node(label)))
                node = self._nodes[head]
                node.cumulative_ms += record.self_ms
                siblings, parent = node.imports, head
                if not is_own:
                    break
            node.self_ms += record.self_ms
            self._units.setdefault(head, []).append(name)
        for nodes in (self.tree, *(node.imports for node in self._nodes.values())):
            nodes.sort(key=lambda node: -node.cumulative_ms)

    def slowest(self) -> list[Node]:
        return sorted(self._nodes.values(), key=lambda node: -node.self_ms)

    def forbidden(self, name: str) -> Import | None:
        found = (each for key, each in self._imports.items() if f"{key}.".startswith(f"{name}."))
        return min(found, key=lambda each: (not each.is_loaded, each.module), default=None)

    def slower(self, before: Mapping[str, float]) -> Iterator[Blame]:
        """Yield the few that explain most of the growth, the largest first."""
        growth = {
            head: sum(self._imports[name].self_ms - before.get(name, 0) for name in names)
            for head, names in self._units.items()
        }
        largest = sorted(growth, key=lambda head: -growth[head])[:3]
        for head in (each for each in largest if growth[each] > growth[largest[0]] / 4 > 0):
            yield Blame("slow", self._nodes[head].module, self.chain(head), growth[head])

    def most_numerous(self, known: Mapping[str, float]) -> Iterator[Blame]:
        counts = {
            head: sum(name in self.loaded and name not in known for name in names)
            for head, names in self._units.items()
        }
        for head in sorted(filter(counts.get, counts), key=lambda head: -counts[head])[:3]:
            yield Blame("new", self._nodes[head].module, self.chain(head))
