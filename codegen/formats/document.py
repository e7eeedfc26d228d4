"""YAML in and out.

Scalars stay text, so that a member named `ON` or `NULL` is not taken for a boolean or a null.
"""

import gc
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import yaml

from ..errors import InputError, Location

MAX_DEPTH = 32
# A scalar is one event, and a list or a mapping two.
MAX_EVENTS = 7_000_000
MAX_LIST_ITEMS = 100_000
MAX_NODES_FROM_ALIASES = 100_000
MAX_TEXT_FROM_ALIASES = 2**24
# Past this many nodes, all events are counted in C before any more are built.
_NODES_BEFORE_COUNTING = 200_000

_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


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
    # The collector would walk the growing tree again and again, and nothing in it is garbage.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return _Composer(data, file).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = error.problem or "cannot be parsed"
        if error.context and error.context_mark:
            cause += f" ({error.context} on line {error.context_mark.line + 1})"
        location = Location(file, mark.line + 1 if mark else 1)
        nearby = b"".join(data.splitlines()[max(location.line - 2, 0) : location.line])
        for character, name in ((b"\t", "a tab"), ("\xa0".encode(), "a no-break space")):
            if character in nearby:
                cause += f"; there is {name} here or just above, and YAML needs plain spaces"
        raise InputError.at(location, f"invalid YAML: {cause}") from None
    except yaml.reader.ReaderError as error:
        location = Location(file, data.count(b"\n", 0, error.position) + 1)
        message = f"YAML does not allow the character here ({error.reason}); save the file as UTF-8"
        raise InputError.at(location, message) from None
    except UnicodeDecodeError:
        raise InputError.at(Location(file, 1), "invalid YAML: a tag is not UTF-8") from None
    finally:
        if was_collecting:
            gc.enable()


def dump(data: dict[str, object]) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=False, width=2**30)


class _Composer:
    """Builds nodes from parser events, refusing runaway input as soon as it shows."""

    def __init__(self, data: bytes, file: str) -> None:
        self._data = data
        self._events: Iterator[Any] = yaml.parse(data, _Loader)
        self._location = Location(file)
        self._file = file
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._nodes = self._text = self._nodes_from_aliases = self._text_from_aliases = 0
        self._is_counted = False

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
        if event.start_mark.line + 1 != self._location.line:
            self._location = Location(self._file, event.start_mark.line + 1)
        location = self._location
        if depth > MAX_DEPTH:
            raise InputError.at(location, f"nested deeper than {MAX_DEPTH} levels")
        if self._nodes > _NODES_BEFORE_COUNTING and self._is_too_long():
            raise InputError.at(location, f"more than {MAX_EVENTS} YAML values and brackets")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), location)
        if event.tag:
            raise InputError.at(location, f"YAML tags are not allowed: {event.tag}")
        nodes_before, text_before = self._nodes, self._text
        self._nodes += 1
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(location, event.value)
            self._text += len(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = tuple(islice(self._children(depth), MAX_LIST_ITEMS + 1))
            if len(items) > MAX_LIST_ITEMS:
                raise InputError.at(location, f"a list of more than {MAX_LIST_ITEMS} items")
            node = Sequence(location, items)
        else:
            children = self._children(depth)
            node = Mapping(location, tuple(zip(children, children, strict=True)))
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - nodes_before, self._text - text_before
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _is_too_long(self) -> bool:
        if self._is_counted or not yaml.__with_libyaml__:
            return self._nodes > MAX_EVENTS
        self._is_counted = True
        return bool(_Loader(self._data).raw_parse() > MAX_EVENTS)

    def _alias(self, anchor: str, location: Location) -> Node:
        if anchor not in self._anchors:
            raise InputError.at(location, f"no finished anchor is named '{anchor}'")
        node, nodes, text = self._anchors[anchor]
        self._nodes += nodes
        self._text += text
        self._nodes_from_aliases += nodes
        self._text_from_aliases += text
        for count, limit, unit in (
            (self._nodes_from_aliases, MAX_NODES_FROM_ALIASES, "nodes"),
            (self._text_from_aliases, MAX_TEXT_FROM_ALIASES, "characters"),
        ):
            if count > limit:
                raise InputError.at(location, f"YAML aliases expand to more than {limit} {unit}")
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
