"""Fails if a file of the core's marshalling uses a name that a higher floor defines."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from Cython.Compiler import Nodes
from Cython.Compiler.TreeFragment import parse_from_strings

MARSHALLING = Path(__file__).resolve().parent.parent / "cuda_enums" / "_core" / "marshalling"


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


def violations(folder: Path) -> Iterator[str]:
    yield from (f"{path.name} is on no floor" for path in folder.glob("*.pxi"))
    files = {path.relative_to(folder): statements(path) for path in sorted(folder.glob("*/*.pxi"))}
    homes = {name: path for path in reversed(files) for e in files[path] for name in defined(e)}
    for path, found in files.items():
        for name in sorted(filter(None, homes.keys() & set().union(*map(used, found)))):
            if homes[name].parent > path.parent:
                yield f"{path} uses {name}, which is above it, in {homes[name]}"


if __name__ == "__main__":
    sys.exit("\n".join(violations(MARSHALLING)) or 0)
