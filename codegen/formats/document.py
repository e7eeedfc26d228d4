"""YAML in and out.

Scalars stay text, so that a member named `ON` or `NULL` is not taken for a boolean or a null.
"""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from ..errors import InputError, Location

MAX_DEPTH = 32
MAX_NODES = 5_000_000
MAX_NODES_FROM_ALIASES = 100_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True)
class Scalar:
    location: Location
    text: str


@dataclass(frozen=True, slots=True)
class Sequence:
    location: Location
    items: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Mapping:
    location: Location
    entries: tuple[tuple["Node", "Node"], ...]


Node = Scalar | Sequence | Mapping


class Inline(dict[str, object]):
    """A mapping to write on one line."""


def parse(data: bytes, file: str) -> Node:
    text = _decode(data, file)
    try:
        return _Composer(yaml.parse(text, _Loader), file).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = error.problem or "cannot be parsed"
        if error.context and error.context_mark:
            cause += f" ({error.context} on line {error.context_mark.line + 1})"
        location = Location(file, mark.line + 1 if mark else 1)
        nearby = "".join(text.splitlines()[max(location.line - 2, 0) : location.line])
        for character, name in (("\t", "a tab"), ("\xa0", "a no-break space")):
            if character in nearby:
                cause += f"; there is {name} here or just above, and YAML needs plain spaces"
        raise InputError.at(location, f"invalid YAML: {cause}") from None
    except UnicodeDecodeError:
        raise InputError.at(Location(file, 1), "invalid YAML: a tag is not UTF-8") from None


def dump(data: dict[str, object]) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=False, width=2**30)


def _decode(data: bytes, file: str) -> str:
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if is_utf16 else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        location = Location(file, error.object.count(b"\n", 0, error.start) + 1)
        message = f"byte {error.object[error.start]:#04x} is not valid; save the file as UTF-8"
        raise InputError.at(location, message) from None
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        location = Location(file, text.count("\n", 0, control.start()) + 1)
        raise InputError.at(location, f"YAML does not allow the character {control.group()!a}")
    return text


class _Composer:
    """Builds nodes from parser events, refusing runaway input as soon as it shows."""

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self._events = events
        self._file = file
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._nodes = 0
        self._nodes_from_aliases = 0

    def document(self) -> Node:
        documents: list[Node] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if not (isinstance(node, Scalar) and not node.text):
                    documents.append(node)
            if len(documents) > 1:
                raise InputError.at(documents[1].location, "a file holds one YAML document")
        if not documents:
            raise InputError.at(Location(self._file, 1), "the file is empty")
        return documents[0]

    def _node(self, event: Any, depth: int) -> Node:
        location = Location(self._file, event.start_mark.line + 1)
        if depth > MAX_DEPTH:
            raise InputError.at(location, f"nested deeper than {MAX_DEPTH} levels")
        if self._nodes > MAX_NODES:
            raise InputError.at(location, f"more than {MAX_NODES} YAML nodes")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), location)
        if event.tag:
            raise InputError.at(location, f"YAML tags are not allowed: {event.tag}")
        nodes_before = self._nodes
        self._nodes += 1
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(location, event.value)
        else:
            children = []
            while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            if isinstance(event, yaml.SequenceStartEvent):
                node = Sequence(location, tuple(children))
            else:
                node = Mapping(location, tuple(zip(children[::2], children[1::2], strict=True)))
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - nodes_before
        return node

    def _alias(self, anchor: str, location: Location) -> Node:
        if anchor not in self._anchors:
            raise InputError.at(location, f"no finished anchor is named '{anchor}'")
        node, size = self._anchors[anchor]
        self._nodes += size
        self._nodes_from_aliases += size
        if self._nodes_from_aliases > MAX_NODES_FROM_ALIASES:
            message = f"YAML aliases expand to more than {MAX_NODES_FROM_ALIASES} nodes"
            raise InputError.at(location, message)
        return node


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    Inline, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True)
)
_Dumper.add_representer(
    tuple, lambda dumper, data: dumper.represent_sequence("tag:yaml.org,2002:seq", data, True)
)
