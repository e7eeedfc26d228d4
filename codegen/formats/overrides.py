"""The format of overrides. docs/overrides.md describes it."""

import dataclasses
import typing
from dataclasses import dataclass, replace
from typing import Any

from ..errors import InputError, Location, Problems
from ..model.decisions import (
    Handwritten,
    Headers,
    NameStyle,
    Overrides,
    Policies,
    Setting,
    Status,
    Uses,
    ValueTypes,
)
from ..model.declarations import Named
from ..model.roles import (
    CALLBACK_ROLES,
    FIELD_ROLES,
    PARAMETER_ROLES,
    In,
    InOut,
    Out,
    Plain,
    Updated,
    Use,
)
from . import document
from .document import Node, Scalar
from .records import Entry, File, Item, Key, ListOf, Record, Table, entries
from .scalars import (
    BOOLEAN,
    C_TYPE,
    CALLBACK_NAME,
    INTEGER,
    NAME,
    TEXT,
    Format,
    Schema,
    Single,
    choice,
    is_identifier,
)

_SINGLE_VALUES = (Plain, In, Out, InOut, Updated)
_FLAGS_OF_FORMAT_1 = ("optional", "read_only", "takes_address", "trim")
_EXTENTS_OF_FORMAT_1 = ("count", "size", "query", "selector")


@dataclass(frozen=True)
class _Roles(Item):
    """A role's name, or a mapping of `role` and that role's own options."""

    roles: tuple[type[Use], ...]

    def _record(self, role: type[Use]) -> Record:
        keys = {}
        for option in dataclasses.fields(role)[len(dataclasses.fields(Use)) :]:
            words = typing.get_args(option.type)
            format = BOOLEAN if option.type is bool else choice(words) if words else TEXT
            keys[option.name] = Key(format, is_required=option.default is dataclasses.MISSING)
        return Record(f"role {role.role or 'none'}", role, keys)

    def read_named(self, node: Node, problems: Problems, identity: dict[str, Any]) -> Any:
        by_name = {role.role: role for role in self.roles}
        options = (
            {} if isinstance(node, Scalar) else {k.text: (k, v) for k, v in entries(node, problems)}
        )
        named = node if isinstance(node, Scalar) else options.pop("role", (None, None))[1]
        role = by_name[choice([*filter(None, by_name)]).read(named, problems) if named else ""]
        record = self._record(role)
        for name, key in record.keys.items():
            if key.is_required and name not in options:
                raise InputError.at(node.location, f"the role {role.role} gives no `{name}`")
        # Format 1 has always let any role carry any of its options. A stray one is harmless, unless
        # it says that C goes past the one value that the role makes room for.
        stray = _FLAGS_OF_FORMAT_1 + (() if role in _SINGLE_VALUES else _EXTENTS_OF_FORMAT_1)
        kept = (
            entry for name, entry in options.items() if name in record.keys or name not in stray
        )
        return record.read_named(document.Mapping(node.location, (*kept,)), problems, identity)

    def schema(self, definitions: Schema) -> Schema:
        name = {PARAMETER_ROLES: "parameter", FIELD_ROLES: "field"}.get(self.roles, "callback")
        forms: list[Schema] = [{"enum": [role.role for role in self.roles if role.role]}]
        for role in self.roles:
            form = self._record(role).object_schema(definitions)
            if role.role:
                form["properties"]["role"] = {"const": role.role}
                form["required"] = ["role", *form.get("required", ())]
            forms.append(form)
        definitions[name] = {"anyOf": forms}
        return {"$ref": f"#/$defs/{name}"}


class _Patterns(ListOf):
    def read(self, node: Node, problems: Problems) -> Any:
        texts = super().read(node, problems)
        assert isinstance(node, document.Sequence)
        return {t: Named(t, location=at.location) for t, at in zip(texts, node.items, strict=True)}


def _settings(format: Format, key: Single = TEXT) -> Key:
    return Key(Table(Entry(Setting, "value", format), key))


def _uses(roles: tuple[type[Use], ...], key: Single) -> Key:
    return Key(Table(Entry(Uses, "uses", Table(_Roles(roles), key)), key))


def _keys(format: Format, *names: str) -> dict[str, Key]:
    return dict.fromkeys(names, Key(format))


_HEADERS = Record(
    "the headers",
    Headers,
    {
        "required": Key(ListOf(TEXT), is_required=True),
        **_keys(ListOf(TEXT), "optional", "support", "own"),
        "exports_inline": Key(BOOLEAN, "The library has symbols for the inline functions."),
        "version_header": Key(TEXT, is_required=True),
        "version_macro": Key(NAME, is_required=True),
        "versioned_file": Key(TEXT),
        "per_thread_macro": Key(NAME),
        "install": Key(TEXT, "The requirement that brings them, if the library's does not."),
    },
)
_PLACES = {
    "files": Key(Table(TEXT, choice(("linux", "windows"))), "The file's name on each system."),
    "wheel": Key(TEXT, "The folder of its wheel, below site-packages."),
    "install": Key(TEXT, "The requirement to give pip."),
}
_ERRORS = Record(
    "the errors",
    dict,
    {
        "class": Key(NAME, "The exception."),
        "name": Key(NAME, "The function that gives a code's name."),
        "text": Key(NAME, "The function that gives a code's description."),
        "no_text": Key(TEXT, "The description when that function gives none."),
        "take_last": Key(NAME, "The function that clears the last error.", needs=("peek_last",)),
        "peek_last": Key(NAME, "The function that only reads it.", needs=("take_last",)),
        "subclasses": Key(Table(ListOf(NAME), INTEGER), "By code, an exception's names."),
        "logs": Key(Table(NAME), "By function, the one that gives its first argument's log."),
        "frees": Key(Table(NAME), "By function, the one that frees its output after a failure."),
    },
)
_VERSION = Record(
    "the version",
    dict,
    {
        "function": Key(NAME, is_required=True),
        "form": Key(choice(("packed", "pair")), "13050, or 13 and 5.", is_required=True),
    },
)
_LIBRARY = Record(
    "the library",
    dict,
    {
        **_PLACES,
        "releases": Key(
            Table(Record("a release", dict, _PLACES), INTEGER), "What differs, by major version."
        ),
        "toolkit_folder": Key(TEXT, "The part of a toolkit that holds it, if not the top."),
        "pathfinder": Key(NAME, "It has no effect."),
        "version": Key(_VERSION),
        "picks_release": Key(BOOLEAN, "cuda_enums.auto goes by which release of it is here."),
        "any_release": Key(BOOLEAN, "A file of any major version will do."),
        "devices": Key(BOOLEAN, "Its pointers may lead to a CUDA device."),
        "advice": Key(TEXT, "How to get it, if pip cannot."),
        "preload": Key(Table(TEXT), "By symbol, a part of the names of files that it needs."),
        "older_symbols": Key(TEXT, "The form of a {symbol} in older files."),
        "per_thread_variable": Key(NAME, "The variable that selects the per-thread symbols."),
        "handles": Key(TEXT, "Modules with one value here share their handles."),
        "parent_module": Key(TEXT, "The module of the classes that driver_handles names."),
        "errors": Key(_ERRORS),
    },
)
_STATUS = Record(
    "the status",
    Status,
    {
        "type": Key(C_TYPE, is_required=True),
        "field": Key(NAME, "For a struct, the field with the code."),
        "enum": Key(NAME, "For an integer, the enum that names its values."),
        "success": Key(ListOf(INTEGER)),
        "except": Key(ListOf(TEXT), "Functions whose value is no status.", "excluded"),
        "keep": Key(ListOf(TEXT), "Functions whose status `checked` returns too.", "kept"),
        "too_short": Key(ListOf(INTEGER), "The codes that ask for more room for a list."),
        "codes": Key(Table(INTEGER), "For `explain`, where there is no spec."),
    },
    short="type",
    located_by="type",
)
_VALUE_TYPES = Record(
    "value types",
    ValueTypes,
    {"types": replace(_settings(TEXT), is_required=True), "lengths": _settings(NAME)},
)
_HANDWRITTEN = Record(
    "a hand-written binding",
    Handwritten,
    {
        "file": Key(TEXT, is_required=True),
        **_keys(TEXT, "stub", "checked_stub"),
        "requires": Key(ListOf(NAME)),
        "method_of": Key(NAME),
    },
)
_NAME_STYLE = Record(
    "a style of names",
    NameStyle,
    {**_keys(ListOf(NAME), "strip_prefix", "strip_suffix"), "snake_case": Key(BOOLEAN)},
)
_POLICIES = Record(
    "the policies",
    Policies,
    {
        each.name: Key(choice(typing.get_args(each.type)[1:]))
        for each in dataclasses.fields(Policies)
    },
)
OVERRIDES = File(
    Record(
        "overrides",
        Overrides,
        {
            "cuda_version": Key(INTEGER, "The release that these were written for."),
            "reviewed": Key(INTEGER, "The release whose pointers were all checked."),
            "headers": Key(_HEADERS),
            "library": Key(_LIBRARY),
            "status": Key(_STATUS),
            "policies": Key(_POLICIES),
            **_keys(BOOLEAN, "raises", "integer_handles", "order_by_value"),
            **_keys(_NAME_STYLE, "function_names", "class_names"),
            "address_field": Key(NAME, "A field of every struct that reads as its address."),
            "enums": _settings(TEXT, NAME),
            **_keys(_Patterns(TEXT), "select", "exclude", "flags", "order_as_unsigned"),
            **_keys(_Patterns(TEXT), "keep_gil", "remember", "device_pointers"),
            **dict.fromkeys(
                (
                    "strip_prefix",
                    "rename",
                    "aliases",
                    "rename_parameters",
                    "rename_fields",
                    "handle_families",
                    "driver_handles",
                ),
                _settings(NAME),
            ),
            **dict.fromkeys(("retain_for", "release_with"), _settings(NAME)),
            "skip": _settings(TEXT),
            "parameters": _uses(PARAMETER_ROLES, TEXT),
            "other_toolkits": _uses(PARAMETER_ROLES, NAME),
            "callbacks": _uses(CALLBACK_ROLES, CALLBACK_NAME),
            "fields": _uses(FIELD_ROLES, TEXT),
            "defaults": _settings(TEXT),
            "value_types": Key(Table(_VALUE_TYPES)),
            "handwritten": Key(Table(_HANDWRITTEN)),
        },
    )
)


def read_overrides(data: bytes, file: str) -> Overrides:
    overrides: Overrides = OVERRIDES.read(data, file)
    return overrides


def shaping_options(
    select: list[str],
    exclude: list[str],
    flags: list[str],
    prefixes: list[str],
    renames: list[str],
    enums: list[str],
) -> Overrides:
    """Return the overrides that `extract`'s options stand for."""
    problems = Problems()

    def patterns(option: str, texts: list[str]) -> dict[str, Named]:
        return {text: Named(text, location=Location(option)) for text in texts}

    def settings(option: str, texts: list[str], default_key: str) -> dict[str, Setting]:
        found: dict[str, Setting] = {}
        for text in texts:
            key, _, value = text.rpartition("=")
            if not (key or default_key) or not is_identifier(value):
                problems.add(Location(option), f"{text!r} is not of the form NAME=IDENTIFIER")
            # Several prefixes for all enums stay apart under equivalent patterns.
            key = key or default_key * (len(found) + 1)
            found[key] = Setting(key, value, location=Location(option))
        return found

    gathered: dict[str, Setting] = {}
    for text in enums:
        name, _, pattern = text.partition("=")
        if not (is_identifier(name) and pattern):
            problems.add(Location("--enum"), f"{text!r} is not of the form NAME=PATTERN")
        pattern = f"{gathered[name].value},{pattern}" if name in gathered else pattern
        gathered[name] = Setting(name, pattern, location=Location("--enum"))
    overrides = Overrides(
        enums=gathered,
        select=patterns("--select", select),
        exclude=patterns("--exclude", exclude),
        flags=patterns("--flags", flags),
        strip_prefix=settings("--strip-prefix", prefixes, "*"),
        rename=settings("--rename", renames, ""),
    )
    problems.raise_if_any()
    return overrides
