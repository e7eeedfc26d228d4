"""Overrides: the decisions that a header cannot make. docs/overrides.md describes each key."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, TypeVar

from ..errors import Location, Problems
from ..model.declarations import Named
from . import document, reading
from .document import Node, Scalar
from .reading import Record

ROLES = (
    "in",
    "out",
    "inout",
    "updated",
    "array",
    "out_array",
    "updated_array",
    "borrowed_array",
    "out_text",
    "filled",
    "attribute",
    "out_attribute",
    "out_attributes",
    "attribute_size",
    "options",
    "kernel_params",
)
FIELD_ROLES = ("array", "text", "written", "kernel_params")

_T = TypeVar("_T")


@dataclass(frozen=True)
class Setting(Named):
    value: str


@dataclass(frozen=True)
class Use(Named):
    """How one parameter or field is used."""

    role: str = ""
    count: str = ""
    size: str = ""
    query: str = ""
    selector: str = ""
    optional: bool = False
    read_only: bool = False
    takes_address: bool = False
    trim: bool = False


@dataclass(frozen=True)
class Uses(Named):
    """The uses of one function's parameters, or of one struct's fields."""

    uses: Mapping[str, Use]


@dataclass(frozen=True)
class ValueTypes(Named):
    """For each member of an enum, the C type of the value that it selects."""

    types: Mapping[str, Setting]
    lengths: Mapping[str, Setting]


@dataclass(frozen=True)
class Handwritten(Named):
    file: str
    stub: str
    requires: tuple[str, ...]
    method_of: str


@dataclass(frozen=True)
class Headers:
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    support: tuple[str, ...] = ()
    version_header: str = ""
    version_macro: str = ""
    versioned_file: str = ""
    per_thread_macro: str = ""


@dataclass(frozen=True)
class Overrides:
    """Every field but the first four maps a name or pattern to what is decided about it."""

    cuda_version: int = 0
    headers: Headers | None = None
    status: str = ""
    order_by_value: bool = False
    select: Mapping[str, Named] = field(default_factory=dict)
    exclude: Mapping[str, Named] = field(default_factory=dict)
    flags: Mapping[str, Named] = field(default_factory=dict)
    strip_prefix: Mapping[str, Setting] = field(default_factory=dict)
    rename: Mapping[str, Setting] = field(default_factory=dict)
    order_as_unsigned: Mapping[str, Named] = field(default_factory=dict)
    handle_families: Mapping[str, Setting] = field(default_factory=dict)
    driver_handles: Mapping[str, Setting] = field(default_factory=dict)
    rename_parameters: Mapping[str, Setting] = field(default_factory=dict)
    keep_gil: Mapping[str, Named] = field(default_factory=dict)
    remember: Mapping[str, Named] = field(default_factory=dict)
    skip: Mapping[str, Setting] = field(default_factory=dict)
    retain_for: Mapping[str, Setting] = field(default_factory=dict)
    release_with: Mapping[str, Setting] = field(default_factory=dict)
    parameters: Mapping[str, Uses] = field(default_factory=dict)
    other_toolkits: Mapping[str, Uses] = field(default_factory=dict)
    fields: Mapping[str, Uses] = field(default_factory=dict)
    defaults: Mapping[str, Setting] = field(default_factory=dict)
    value_types: Mapping[str, ValueTypes] = field(default_factory=dict)
    handwritten: Mapping[str, Handwritten] = field(default_factory=dict)

    def under(self, upper: "Overrides") -> "Overrides":
        """Combine two sets. An entry of `upper` replaces the one of the same name."""
        merged: dict[str, Any] = {}
        for key in (each.name for each in fields(self)):
            low, high = getattr(self, key), getattr(upper, key)
            merged[key] = {**low, **high} if isinstance(low, dict) else high or low
        return Overrides(**merged)

    def uses_of(self, function: str) -> dict[str, Use]:
        tables = (self.other_toolkits.get(function), self.parameters.get(function))
        return {name: use for table in tables if table for name, use in table.uses.items()}


def read_overrides(data: bytes, file: str) -> Overrides:
    reader = _Reader()
    with reader.problems.collect():
        overrides = reader.overrides(document.parse(data, file))
    reader.problems.raise_if_any()
    return overrides


class _Reader:
    def __init__(self) -> None:
        self.problems = Problems()

    def overrides(self, node: Node) -> Overrides:
        names = partial(self._settings, reading.identifier)
        parameters = self._table(partial(self._uses, ROLES))
        readers: dict[str, Callable[[Node], Any]] = {
            "cuda_version": reading.integer,
            "headers": self._headers,
            "status": reading.identifier,
            "order_by_value": reading.boolean,
            "select": self._list,
            "exclude": self._list,
            "flags": self._list,
            "strip_prefix": names,
            "rename": names,
            "order_as_unsigned": self._list,
            "handle_families": names,
            "driver_handles": names,
            "rename_parameters": names,
            "keep_gil": self._list,
            "remember": self._list,
            "skip": partial(self._settings, reading.text),
            "retain_for": names,
            "release_with": names,
            "parameters": parameters,
            "other_toolkits": parameters,
            "fields": self._table(partial(self._uses, FIELD_ROLES)),
            "defaults": partial(self._settings, lambda value: str(reading.integer(value))),
            "value_types": self._table(self._value_types),
            "handwritten": self._table(self._handwritten),
        }
        record = reading.top_record(node, self.problems, readers)
        values = {key: record.get(key, read, None) for key, read in readers.items()}
        return Overrides(**{key: value for key, value in values.items() if value is not None})

    def _table(self, read: Callable[[Scalar, Node], _T]) -> Callable[[Node], dict[str, _T]]:
        def keyed(key: Scalar, node: Node) -> tuple[str, _T]:
            return key.text, read(key, node)

        return lambda node: dict(reading.each(node, self.problems, keyed))

    def _list(self, node: Node) -> dict[str, Named]:
        named = (Named(reading.text(item), location=item.location) for item in reading.items(node))
        return {each.name: each for each in named}

    def _settings(self, read: Callable[[Node], str], node: Node) -> dict[str, Setting]:
        settings = {}
        for key, value in reading.entries(node, self.problems):
            with self.problems.collect():
                settings[key.text] = Setting(key.text, read(value), location=key.location)
        return settings

    def _headers(self, node: Node) -> Headers:
        keys = [each.name for each in fields(Headers)]
        record = Record(node, self.problems, keys)
        return Headers(
            record.require("required", reading.texts, ()),
            record.get("optional", reading.texts, ()),
            record.get("support", reading.texts, ()),
            record.require("version_header", reading.text, ""),
            record.require("version_macro", reading.identifier, ""),
            record.get("versioned_file", reading.text, ""),
            record.get("per_thread_macro", reading.identifier, ""),
        )

    def _uses(self, roles: tuple[str, ...], key: Scalar, node: Node) -> Uses:
        return Uses(key.text, self._table(partial(self._use, roles))(node), location=key.location)

    def _use(self, roles: tuple[str, ...], key: Scalar, node: Node) -> Use:
        role = partial(reading.choice, choices=roles)
        if isinstance(node, Scalar):
            return Use(key.text, role(node), location=key.location)
        keys = [each.name for each in fields(Use) if each.name not in ("name", "location")]
        record = Record(node, self.problems, keys)
        return Use(
            key.text,
            role=record.get("role", role, ""),
            count=record.get("count", reading.text, ""),
            size=record.get("size", reading.text, ""),
            query=record.get("query", reading.identifier, ""),
            selector=record.get("selector", reading.identifier, ""),
            optional=record.get("optional", reading.boolean, False),
            read_only=record.get("read_only", reading.boolean, False),
            takes_address=record.get("takes_address", reading.boolean, False),
            trim=record.get("trim", reading.boolean, False),
            location=key.location,
        )

    def _value_types(self, key: Scalar, node: Node) -> ValueTypes:
        record = Record(node, self.problems, ("types", "lengths"))
        nothing: dict[str, Setting] = {}
        return ValueTypes(
            key.text,
            record.require("types", partial(self._settings, reading.text), nothing),
            record.get("lengths", partial(self._settings, reading.identifier), nothing),
            location=key.location,
        )

    def _handwritten(self, key: Scalar, node: Node) -> Handwritten:
        record = Record(node, self.problems, ("file", "stub", "requires", "method_of"))
        return Handwritten(
            key.text,
            record.require("file", reading.text, ""),
            record.get("stub", reading.text, ""),
            record.get("requires", reading.identifiers, ()),
            record.get("method_of", reading.identifier, ""),
            location=key.location,
        )


def shaping_options(
    select: list[str], exclude: list[str], flags: list[str], prefixes: list[str], renames: list[str]
) -> Overrides:
    """Return the overrides that `extract`'s options stand for."""
    problems = Problems()

    def patterns(option: str, texts: list[str]) -> dict[str, Named]:
        return {text: Named(text, location=Location(option)) for text in texts}

    def settings(option: str, texts: list[str], default_key: str) -> dict[str, Setting]:
        found: dict[str, Setting] = {}
        for text in texts:
            key, _, value = text.rpartition("=")
            if not (key or default_key) or not reading.is_identifier(value):
                problems.add(Location(option), f"{text!r} is not of the form NAME=IDENTIFIER")
            # Several prefixes for all enums stay apart under equivalent patterns.
            key = key or default_key * (len(found) + 1)
            found[key] = Setting(key, value, location=Location(option))
        return found

    overrides = replace(
        Overrides(),
        select=patterns("--select", select),
        exclude=patterns("--exclude", exclude),
        flags=patterns("--flags", flags),
        strip_prefix=settings("--strip-prefix", prefixes, "*"),
        rename=settings("--rename", renames, ""),
    )
    problems.raise_if_any()
    return overrides
