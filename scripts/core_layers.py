"""Fails if a folder of the core uses a name from a folder that is included after it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from Cython.Compiler import Nodes
from Cython.Compiler.TreeFragment import parse_from_strings

CORE = Path(__file__).resolve().parent.parent / "cuda_enums" / "_marshalling.pyx"


def nodes(tree: Any, leave_out: tuple[str, ...] = ()) -> Iterator[Any]:
    if isinstance(tree, Nodes.Node):
        yield tree
        tree = [child for key, child in vars(tree).items() if key not in leave_out]
    for child in tree if isinstance(tree, list) else ():
        yield from nodes(child, leave_out)


def names(tree: Any, *classes: str, leave_out: tuple[str, ...] = ()) -> set[str]:
    found = (each for each in nodes(tree, leave_out) if type(each).__name__ in classes)
    return {getattr(each, "class_name", None) or each.name for each in found}


def defined(statement: Any) -> set[str]:
    is_external = isinstance(statement, Nodes.CDefExternNode)
    inside = ("args", "attributes", "default") + (() if is_external else ("body",))
    classes = "CNameDeclaratorNode", "CClassDefNode", "CStructOrUnionDefNode", "DefNode"
    return names(statement, *classes, "CEnumDefNode", "CEnumDefItemNode", leave_out=inside)


def used(statement: Any) -> set[str]:
    """The names that it mentions, less its own variables."""
    targets = [getattr(each, key, None) for each in nodes(statement) for key in ("lhs", "target")]
    own = names(statement, "CNameDeclaratorNode")
    own |= names(targets, "NameNode", leave_out=("obj", "base", "index"))
    return names(statement, "NameNode", "CSimpleBaseTypeNode") - own


def statements(path: Path) -> list[Any]:
    body = parse_from_strings(path.stem, path.read_text()).body  # type: ignore[no-untyped-call]
    return list(getattr(body, "stats", [body]))


def violations(source: Path) -> Iterator[str]:
    paths = [Path(each) for each in re.findall(r'(?m)^include "(.*)"', source.read_text())]
    layers = list(dict.fromkeys(path.parent for path in paths))
    files = {path: statements(source.parent / path) for path in paths}
    homes = {name: path for path in reversed(files) for e in files[path] for name in defined(e)}
    for path, found in files.items():
        for name in sorted(filter(None, homes.keys() & set().union(*map(used, found)))):
            if layers.index(homes[name].parent) > layers.index(path.parent):
                yield f"{path} uses {name}, which comes after it, in {homes[name]}"


if __name__ == "__main__":
    sys.exit("\n".join(violations(CORE)) or 0)
