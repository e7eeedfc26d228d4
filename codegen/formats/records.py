"""The formats of lists, mappings and whole files."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..errors import InputError, Problems
from . import document
from .document import Inline, Node, Scalar, Sequence
from .scalars import INTEGER, NAME, Format, Schema, Single

FORMAT = 1


def entries(node: Node, problems: Problems) -> Iterator[tuple[Scalar, Node]]:
    """Yield a mapping's entries, less the repeated keys, which are reported."""
    if not isinstance(node, document.Mapping):
        is_empty = isinstance(node, Scalar) and not node.text
        found = "nothing; write {} for an empty one" if is_empty else "a list or a single value"
        raise InputError.at(node.location, f"expected a mapping of 'key: value', found {found}")
    lines: dict[str, int] = {}
    for key, value in node.entries:
        if not isinstance(key, Scalar):
            problems.add(key.location, "a key must be a name")
        elif key.text in lines:
            problems.add(
                key.location, f"duplicate key {key.text!r}, first on line {lines[key.text]}"
            )
        else:
            lines[key.text] = key.location.line
            yield key, value


class Item(Format):
    """A format whose values, in a table, are named by their keys."""

    def read(self, node: Node, problems: Problems) -> Any:
        return self.read_named(node, problems, {})

    def read_named(self, node: Node, problems: Problems, identity: dict[str, Any]) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class ListOf(Format):
    item: Format

    def read(self, node: Node, problems: Problems) -> tuple[Any, ...]:
        if not isinstance(node, Sequence):
            raise InputError.at(node.location, "expected a list")
        return tuple(self.item.read(item, problems) for item in node.items)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "array", "items": self.item.schema(definitions)}


@dataclass(frozen=True)
class Table(Format):
    """A mapping of any keys. It reads as a dict, or as a tuple of named things."""

    item: Format
    key: Single = NAME
    as_tuple: bool = False

    def read(self, node: Node, problems: Problems) -> Any:
        found = {}
        for key, value in entries(node, problems):
            with problems.collect():
                name = self.key.read(key, problems)
                if isinstance(self.item, Item):
                    identity = {"name": name, "location": key.location}
                    found[name] = self.item.read_named(value, problems, identity)
                else:
                    found[name] = self.item.read(value, problems)
        return tuple(found.values()) if self.as_tuple else found

    def write(self, value: Any) -> object:
        return {each.name: self.item.write(each) for each in value}

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "object", "additionalProperties": self.item.schema(definitions)}


@dataclass(frozen=True)
class Entry(Item):
    """A named thing that has one more attribute, and is written as just that."""

    cls: Callable[..., Any]
    attribute: str
    format: Format

    def read_named(self, node: Node, problems: Problems, identity: dict[str, Any]) -> Any:
        return self.cls(**identity, **{self.attribute: self.format.read(node, problems)})

    def write(self, value: Any) -> object:
        return self.format.write(getattr(value, self.attribute))

    def schema(self, definitions: Schema) -> Schema:
        return self.format.schema(definitions)


@dataclass(frozen=True)
class Key:
    format: Format
    description: str = ""
    # The model's name for it, if that is not the key.
    attribute: str = ""
    is_required: bool = False
    # With this key, one of these must be there too.
    needs: tuple[str, ...] = ()
    # Whether to leave it out for a value, besides when it has its default.
    is_implied: Callable[[Any], bool] = lambda owner: False


@dataclass(frozen=True)
class Record(Item):
    """A mapping of fixed keys, which reads as an instance of a dataclass or as a dict."""

    title: str
    cls: type
    keys: Mapping[str, Key]
    # The key that a single value in place of the mapping stands for.
    short: str = ""
    is_inline: bool = False
    # Exactly one of these keys must be there.
    one_of: tuple[str, ...] = ()
    # The key whose line is the record's own.
    located_by: str = ""
    check: Callable[[Any, Problems], None] = field(default=lambda value, problems: None)

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {each.name: each.default for each in dataclasses.fields(self.cls)}

    def _nodes(self, node: Node, problems: Problems) -> dict[str, Node]:
        if self.short and isinstance(node, Scalar | Sequence):
            return {self.short: node}
        nodes = {}
        for key, value in entries(node, problems):
            if key.text in self.keys:
                nodes[key.text] = value
            else:
                hint = problems.suggestion(key.text, self.keys)
                hint = hint or f"; the keys of {self.title} are {', '.join(self.keys)}"
                problems.add(key.location, f"unknown key {key.text!r}{hint}")
        for name, rule in self.keys.items():
            if rule.is_required and name not in nodes:
                problems.add(node.location, f"missing key '{name}'")
            if name in nodes and rule.needs and nodes.keys().isdisjoint(rule.needs):
                problems.add(node.location, f"missing key {' or '.join(map(repr, rule.needs))}")
        if self.one_of and len(nodes.keys() & self.one_of) != 1:
            problems.add(node.location, f"expected one of the keys {', '.join(self.one_of)}")
        return nodes

    def read_named(self, node: Node, problems: Problems, identity: dict[str, Any]) -> Any:
        count = problems.count
        nodes = self._nodes(node, problems)
        values = {} if self.cls is dict else dict(identity)
        for name, value in nodes.items():
            with problems.collect():
                rule = self.keys[name]
                values[rule.attribute or name] = rule.format.read(value, problems)
        if problems.count > count:
            raise InputError  # Its problems have been noted.
        if self.located_by:
            values["location"] = nodes[self.located_by].location
        self.check(result := self.cls(**values), problems)
        return result

    def write(self, value: Any) -> object:
        data = {}
        for name, rule in self.keys.items():
            attribute = rule.attribute or name
            item = getattr(value, attribute)
            if item != self._defaults[attribute] and not rule.is_implied(value):
                data[name] = rule.format.write(item)
        if list(data) == [self.short]:
            return data[self.short]
        return Inline(data) if self.is_inline else data

    def schema(self, definitions: Schema) -> Schema:
        name = self.title.removeprefix("a ").removeprefix("an ").replace(" ", "_")
        if name not in definitions:
            definitions[name] = {}
            definitions[name] = self.object_schema(definitions)
        whole: Schema = {"$ref": f"#/$defs/{name}"}
        short = self.keys[self.short].format.schema(definitions) if self.short else None
        return {"anyOf": [short, whole]} if short else whole

    def object_schema(self, definitions: Schema) -> Schema:
        properties = {}
        for name, rule in self.keys.items():
            properties[name] = rule.format.schema(definitions)
            if rule.description:
                properties[name] = {"description": rule.description, **properties[name]}
        schema: Schema = {"type": "object", "additionalProperties": False, "properties": properties}
        if required := [name for name, rule in self.keys.items() if rule.is_required]:
            schema["required"] = required
        for name, rule in self.keys.items():
            if rule.needs:
                either = {"anyOf": [{"required": [other]} for other in rule.needs]}
                schema.setdefault("dependentSchemas", {})[name] = either
        return schema


@dataclass(frozen=True)
class File:
    """A record under a `format` number."""

    record: Record

    def read(self, data: bytes, file: str) -> Any:
        problems = Problems()
        with problems.collect():
            value = self.record.read(self._body(document.parse(data, file), problems), problems)
        problems.raise_if_any()
        return value

    def _body(self, node: Node, problems: Problems) -> Node:
        """A newer format stops here, because its keys would all look wrong."""
        found = {key.text: (key, value) for key, value in entries(node, problems)}
        if "format" not in found:
            problems.add(node.location, "missing key 'format'")
        elif (number := INTEGER.read(value := found.pop("format")[1], problems)) != FORMAT:
            advice = "; upgrade cuda-enums to read it" if number > FORMAT else ""
            message = f"format {number} is not known, this release reads format {FORMAT}{advice}"
            raise InputError.at(value.location, message)
        return document.Mapping(node.location, (*found.values(),))

    def write(self, value: Any) -> str:
        data = self.record.write(value)
        assert isinstance(data, dict)
        return document.dump({"format": FORMAT, **data})

    def schema(self) -> Schema:
        definitions: Schema = {}
        body = self.record.object_schema(definitions)
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "$comment": "Generated by cuda-enums. Do not edit: change codegen/formats/.",
            "title": f"cuda-enums: {self.record.title}, format {FORMAT}",
            **body,
            "required": ["format", *body.get("required", ())],
            "properties": {"format": {"const": FORMAT}, **body["properties"]},
            "$defs": definitions,
        }
