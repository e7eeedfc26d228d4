"""Checked access to YAML nodes, shared by the spec and overrides readers."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from ..errors import InputError, Problems, suggestion
from .document import Mapping, Node, Scalar, Sequence
from .integers import parse_integer

FORMAT = 1

_T = TypeVar("_T")
_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def is_identifier(name: str) -> bool:
    return _IDENTIFIER.fullmatch(name) is not None


def text(node: Node) -> str:
    if not isinstance(node, Scalar):
        raise InputError.at(node.location, "expected a single value, not a list or a mapping")
    if not node.text.strip():
        raise InputError.at(node.location, "the value is empty")
    return node.text


def identifier(node: Node) -> str:
    name = text(node)
    if not is_identifier(name):
        raise InputError.at(node.location, f"{name!r} is not a C identifier")
    return name


def scoped_identifier(node: Node) -> str:
    name = text(node)
    if not all(map(is_identifier, name.split("::"))):
        raise InputError.at(node.location, f"{name!r} is not a C or C++ name")
    return name


def integer(node: Node) -> int:
    try:
        return parse_integer(text(node))
    except ValueError as error:
        raise InputError.at(node.location, str(error)) from None


def boolean(node: Node) -> bool:
    word = text(node)
    if word.lower() not in _BOOLEANS:
        raise InputError.at(node.location, f"expected true or false, not {word!r}")
    return _BOOLEANS[word.lower()]


def choice(node: Node, choices: Collection[str]) -> str:
    word = text(node)
    if word not in choices:
        raise InputError.at(node.location, f"{word!r} is not one of {', '.join(choices)}")
    return word


def items(node: Node) -> tuple[Node, ...]:
    if not isinstance(node, Sequence):
        raise InputError.at(node.location, "expected a list")
    return node.items


def texts(node: Node) -> tuple[str, ...]:
    return tuple(map(text, items(node)))


def identifiers(node: Node) -> tuple[str, ...]:
    return tuple(map(identifier, items(node)))


def entries(node: Node, problems: Problems) -> list[tuple[Scalar, Node]]:
    """Return a mapping's entries, less the repeated keys, which are reported."""
    if not isinstance(node, Mapping):
        is_empty = isinstance(node, Scalar) and not node.text
        found = "nothing; write {} for an empty one" if is_empty else "a list or a single value"
        raise InputError.at(node.location, f"expected a mapping of 'key: value', found {found}")
    seen: dict[str, tuple[Scalar, Node]] = {}
    for key, value in node.entries:
        if not isinstance(key, Scalar):
            problems.add(key.location, "a key must be a name")
        elif key.text in seen:
            first_line = seen[key.text][0].location.line
            problems.add(key.location, f"duplicate key {key.text!r}, first on line {first_line}")
        else:
            seen[key.text] = key, value
    return list(seen.values())


def each(node: Node, problems: Problems, read: Callable[[Scalar, Node], _T]) -> tuple[_T, ...]:
    """Read every entry of a mapping keyed by C identifiers, going on past the bad ones."""
    results = []
    for key, value in entries(node, problems):
        with problems.collect():
            identifier(key)
            results.append(read(key, value))
    return tuple(results)


class Record:
    """A mapping with a fixed set of keys. A bad value is reported and gives the default."""

    def __init__(self, node: Node, problems: Problems, keys: Collection[str]) -> None:
        self.location = node.location
        self._problems = problems
        self._values: dict[str, Node] = {}
        for key, value in entries(node, problems):
            if key.text in keys:
                self._values[key.text] = value
            else:
                hint = suggestion(key.text, keys) or f"; the keys are {', '.join(keys)}"
                problems.add(key.location, f"unknown key {key.text!r}{hint}")

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, read: Callable[[Node], _T], default: _T) -> _T:
        if key in self._values:
            with self._problems.collect():
                return read(self._values[key])
        return default

    def require(self, key: str, read: Callable[[Node], _T], default: _T) -> _T:
        if key not in self._values:
            self._problems.add(self.location, f"missing key '{key}'")
        return self.get(key, read, default)

    def each(self, key: str, read: Callable[[Scalar, Node], _T]) -> tuple[_T, ...]:
        nothing: tuple[_T, ...] = ()
        return self.get(key, lambda node: each(node, self._problems, read), nothing)


def top_record(node: Node, problems: Problems, keys: Collection[str]) -> Record:
    """Open a whole file. A newer format stops here, because its keys would all look wrong."""
    for key, value in entries(node, problems):
        if key.text == "format" and (number := integer(value)) != FORMAT:
            advice = "; upgrade cuda-enums to read it" if number > FORMAT else ""
            message = f"format {number} is not known, this release reads format {FORMAT}{advice}"
            raise InputError.at(value.location, message)
    record = Record(node, problems, ("format", *keys))
    record.require("format", integer, FORMAT)
    return record
