"""The format of overrides. docs/overrides.md describes it."""

import dataclasses
import typing
from collections.abc import Sequence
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
from ..model.roles import CALLBACK_ROLES, COMMON_OPTIONS, FIELD_ROLES, ROLES, Options, Use
from . import document
from .document import Node, Scalar
from .migrations import UNUSED_OPTIONS, drop_unused_options, without_unused_keys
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


class _Names(Format):
    """Text with commas between its names, or a list of them. It reads as that text."""

    def read(self, node: Node, problems: Problems) -> str:
        if isinstance(node, document.Sequence) and node.items:
            return ", ".join(ListOf(TEXT).read(node, problems))
        return str(TEXT.read(node, problems))

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [TEXT.schema(definitions), ListOf(TEXT).schema(definitions)]}


def _boolean_or_name(text: str) -> Any:
    try:
        return BOOLEAN.parse(text)
    except ValueError:
        return NAME.parse(text)


_INTEGER_TEXT = Single(lambda text: str(INTEGER.parse(text)), INTEGER.constraints)
_TRIM = Single(_boolean_or_name, {"type": ["boolean", "string"]})


def _option_format(option: dataclasses.Field[Any]) -> Format:
    if option.name == "trim":
        return _TRIM
    if words := typing.get_args(option.type):
        return choice([*filter(None, words)])
    is_list = option.name in ("keys", "takes", "may_take", "gives", "older")
    return BOOLEAN if option.type is bool else _Names() if is_list else TEXT


_OPTIONS = {each.name: _option_format(each) for each in dataclasses.fields(Options)}


@dataclass(frozen=True)
class _Roles(Item):
    """A role's name, or a mapping of `role` and that role's options."""

    title: str
    roles: tuple[str, ...]

    def _record(self, role: str) -> Record:
        needed = ROLES[role].needs.split()
        names = (*needed, *ROLES[role].may_have.split(), *COMMON_OPTIONS)
        keys = {name: Key(_OPTIONS[name], is_required=name in needed) for name in names}
        return Record(f"role {role or 'none'}", Use, keys)

    def read_named(self, node: Node, problems: Problems, identity: dict[str, Any]) -> Any:
        options = (
            {} if isinstance(node, Scalar) else {k.text: (k, v) for k, v in entries(node, problems)}
        )
        named = node if isinstance(node, Scalar) else options.pop("role", (None, None))[1]
        role = choice([*filter(None, self.roles)]).read(named, problems) if named else ""
        for name in ROLES[role].needs.split():
            if name not in options:
                raise InputError.at(node.location, f"the role {role} gives no `{name}`")
        drop_unused_options(role, options)
        rest = document.Mapping(node.location, (*options.values(),))
        return self._record(role).read_named(rest, problems, {**identity, "role": role})

    def schema(self, definitions: Schema) -> Schema:
        forms: list[Schema] = [{"enum": [*filter(None, self.roles)]}]
        for role in self.roles:
            form = self._record(role).object_schema(definitions)
            form["properties"] |= {
                name: {"deprecated": True} for name in UNUSED_OPTIONS.get(role, ())
            }
            if role:
                form["properties"]["role"] = {"const": role}
                form["required"] = ["role", *form.get("required", ())]
            forms.append(form)
        definitions[self.title] = {"anyOf": forms}
        return {"$ref": f"#/$defs/{self.title}"}


class _Patterns(ListOf):
    def read(self, node: Node, problems: Problems) -> Any:
        texts = super().read(node, problems)
        assert isinstance(node, document.Sequence)
        return {t: Named(t, location=at.location) for t, at in zip(texts, node.items, strict=True)}


def _settings(format: Format, key: Single = TEXT) -> Key:
    return Key(Table(Entry(Setting, "value", format), key))


def _uses(title: str, roles: tuple[str, ...], key: Single) -> Key:
    return Key(Table(Entry(Uses, "uses", Table(_Roles(title, roles), key)), key))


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
        "defines": Key(ListOf(TEXT), "The macros to read them with."),
        "as_cpp": Key(ListOf(TEXT), "Also read them as C++, with these macros, for functions."),
    },
)
_VERSION = Record(
    "the version",
    dict,
    {
        "function": Key(NAME, is_required=True),
        "form": Key(
            choice(("packed", "returned", "pair", "property")),
            "It stores one number, returns it, stores two, or stores the part that it is asked.",
            is_required=True,
        ),
        "places": Key(
            ListOf(INTEGER.where(lambda place: place > 0, "expected a positive number")),
            "What each part of one number is worth.",
        ),
        "macros": Key(ListOf(NAME), "The header's: one such number, or each part."),
    },
)
_PLACES = {
    "version": Key(_VERSION),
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
        "reason": Key(NAME, "The function that tells why the last call failed."),
        "no_library": Key(INTEGER, "The code whose exception a missing library is too."),
        "no_function": Key(INTEGER, "The same for a missing function."),
        "take_last": Key(NAME, "The function that clears the last error.", needs=("peek_last",)),
        "peek_last": Key(NAME, "The function that only reads it.", needs=("take_last",)),
        "subclasses": Key(Table(ListOf(NAME), INTEGER), "By code, an exception's names."),
        "logs": Key(Table(NAME), "By function, the one that gives its first argument's log."),
        "frees": Key(Table(NAME), "By function, the one that frees its output after a failure."),
    },
)
_SUBSTITUTE = Record(
    "a substitute",
    dict,
    {
        "symbol": Key(NAME, "What to call instead, if the file has it.", is_required=True),
        "if_lacking": Key(NAME, "In the files that lack this symbol."),
        "if_told_by": Key(NAME, "In those whose version, as text, is...", needs=("from", "to")),
        **_keys(TEXT, "from", "to"),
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
        "picks_release": Key(BOOLEAN, "cuda_enums.auto goes by which release of it is here."),
        "any_release": Key(BOOLEAN, "A file of any major version will do."),
        "devices": Key(BOOLEAN, "Its pointers may lead to a CUDA device."),
        "advice": Key(TEXT, "How to get it, if pip cannot."),
        "preload": Key(Table(TEXT, TEXT), "By symbol, a part of the names of files that it needs."),
        "older_symbols": Key(TEXT, "The form of a {symbol} in older files."),
        "per_thread_variable": Key(NAME, "The variable that selects the per-thread symbols."),
        "handles": Key(TEXT, "Modules with one value here share their handles."),
        "parent_module": Key(TEXT, "The module of the classes that driver_handles names."),
        "errors": Key(_ERRORS),
        "substitutes": Key(
            Table(_SUBSTITUTE), "By symbol, another for the files where it is unsafe."
        ),
        "struct_arrays": Key(BOOLEAN, "A struct's class, called with a count, makes that many."),
        "indexed": Key(ListOf(NAME), "The classes whose numbers also read as lists of one."),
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
        "wrong_version": Key(ListOf(INTEGER), "The codes that refuse a struct's version."),
        "negative": Key(ListOf(TEXT), "Functions that return a count or a code's negative."),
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
        "extends": Key(NAME, "For a class, its base in the stub."),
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
            "enums": _settings(_Names(), NAME),
            "constants": _settings(_INTEGER_TEXT, NAME),
            **_keys(
                _Patterns(TEXT), "select", "functions", "exclude", "flags", "order_as_unsigned"
            ),
            **_keys(_Patterns(TEXT), "keep_gil", "remember", "device_pointers", "opaque"),
            "bit_patterns": Key(_Patterns(TEXT), "The integers whose bits are copied into memory."),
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
            **dict.fromkeys(("release_with", "defers"), _settings(NAME)),
            "retain_for": replace(_settings(NAME), description="An earlier spelling of `kept_by`."),
            "skip": _settings(TEXT),
            "absent": _settings(TEXT, NAME),
            "parameters": _uses("parameter", tuple(ROLES), TEXT),
            "other_toolkits": _uses("parameter", tuple(ROLES), NAME),
            "callbacks": _uses("callback", CALLBACK_ROLES, CALLBACK_NAME),
            "fields": _uses("field", FIELD_ROLES, TEXT),
            "defaults": _settings(TEXT),
            "value_types": Key(Table(_VALUE_TYPES)),
            "handwritten": Key(Table(_HANDWRITTEN)),
        },
    )
)


def read_overrides(data: bytes, file: str) -> Overrides:
    overrides: Overrides = OVERRIDES.read(data, file)
    return without_unused_keys(overrides)


def shaping_options(
    select: list[str],
    exclude: list[str],
    flags: list[str],
    prefixes: list[str],
    renames: list[str],
    enums: list[str],
    functions: Sequence[str] = (),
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
        functions=patterns("--functions", [*functions]),
        exclude=patterns("--exclude", exclude),
        flags=patterns("--flags", flags),
        strip_prefix=settings("--strip-prefix", prefixes, "*"),
        rename=settings("--rename", renames, ""),
    )
    problems.raise_if_any()
    return overrides
