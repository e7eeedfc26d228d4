"""The format of a spec. docs/spec.md describes it."""

import keyword
from dataclasses import replace
from typing import Any

from ..errors import InputError, Location, Problems
from ..model.c_types import integer_range
from ..model.decisions import APIS, RECIPES
from ..model.declarations import (
    Constant,
    DeviceVariable,
    Enum,
    Field,
    Function,
    Import,
    Initializer,
    Kernel,
    Member,
    ParameterNames,
    Spec,
    Struct,
    Typed,
    Variant,
)
from ..model.targets import DEFAULT, TARGETS
from .document import Node
from .records import Entry, File, Key, ListOf, Record, Table
from .scalars import (
    BOOLEAN,
    C_TYPE,
    CALLBACK_NAME,
    INTEGER,
    NAME,
    SCOPED_NAME,
    TEXT,
    Single,
    choice,
    is_identifier,
    matching,
)

MAX_STRUCT_SIZE = 2**24


def _module_name(name: str) -> str:
    for part in name.split("."):
        if not is_identifier(part) or keyword.iskeyword(part) or part.startswith("__"):
            raise ValueError(f"{name!r} is not a module name such as 'colors' or 'paint.colors'")
    return name


def check_module_name(name: str, location: Location) -> str:
    try:
        return _module_name(name)
    except ValueError as error:
        raise InputError.at(location, str(error)) from None


class _Members(Table):
    """A member's value may be the name of another member."""

    def read(self, node: Node, problems: Problems) -> tuple[Member, ...]:
        """Give aliases their values. One written before its target moves to just after it."""
        count = problems.count
        members = super().read(node, problems)
        resolved: dict[str, Member] = {}
        waiting: dict[str, list[Member]] = {}
        for member in members:
            value = member.value
            if isinstance(value, str) and value not in resolved:
                waiting.setdefault(value, []).append(member)
                continue
            value = resolved[value].value if isinstance(value, str) else value
            ready = [member]
            for each in ready:
                resolved[each.name] = each if each.value == value else replace(each, value=value)
                ready.extend(waiting.pop(each.name, ()))
        names = dict.fromkeys(member.name for member in members)
        # The alias of a member that could not be read is no problem of its own.
        for target, aliases in waiting.items() if problems.count == count else ():
            cause = "an alias that never reaches a number (a cycle?)"
            if target not in names:
                hint = problems.suggestion(target, names)
                cause = f"neither an integer nor a member of this enum{hint}"
            for alias in aliases:
                problems.add(alias.location, f"{alias.name}: '{target}' is {cause}")
        return tuple(resolved.values())

    def write(self, value: Any) -> object:
        first: dict[int, str] = {}
        return super().write(
            each
            if first.setdefault(each.value, each.name) == each.name
            else replace(each, value=first[each.value])
            for each in value
        )


def _check_range(enum: Enum, problems: Problems) -> None:
    for member in enum.members if enum.type else ():
        if member.value not in integer_range(enum.type):
            problems.add(member.location, f"{member.value} does not fit in {enum.type}")


def _float(text: str) -> float:
    return float(text.lower().replace(".inf", "inf").replace(".nan", "nan"))


class _Hex(Single):
    def write(self, value: Any) -> object:
        return value.hex(" ")


def _valued(kind: type, format: Single) -> Key:
    return Key(format, attribute="value", is_implied=lambda owner: type(owner.value) is not kind)


_MEMBER_VALUE = Single(
    lambda text: text if is_identifier(text) else INTEGER.parse(text),
    # Editors take a name such as ON for a boolean, and NULL for null.
    {"anyOf": [INTEGER.constraints, NAME.constraints, {"type": ["boolean", "null"]}]},
)
_MEMBER = Record(
    "a member",
    Member,
    {
        "value": Key(_MEMBER_VALUE, "A number, or another member's name.", is_required=True),
        "doc": Key(TEXT),
        "deprecated": Key(BOOLEAN),
    },
    short="value",
    is_inline=True,
)
_ENUM = Record(
    "an enum",
    Enum,
    {
        "doc": Key(TEXT),
        "c_name": Key(SCOPED_NAME, "How C++ names the type, if not by the key."),
        "guard": Key(NAME, "The include guard of its header."),
        "tag": Key(NAME, "The name after `enum` in C, if not the key."),
        "aliases": Key(ListOf(NAME)),
        "flags": Key(BOOLEAN, "Make an IntFlag."),
        "gathered": Key(BOOLEAN, "C has no name for it.", "is_gathered"),
        "type": Key(choice(DEFAULT.integers), "The C integer type, if the values do not imply it."),
        "members": Key(_Members(_MEMBER, as_tuple=True), is_required=True),
    },
    check=_check_range,
)
_CONSTANT = Record(
    "a constant",
    Constant,
    {
        "value": _valued(int, INTEGER),
        "float": _valued(float, Single(_float, TEXT.constraints)),
        "text": _valued(str, replace(TEXT, may_be_blank=True)),
        "hex": _valued(bytes, _Hex(bytes.fromhex, TEXT.constraints)),
        "doc": Key(TEXT),
        "c_name": Key(SCOPED_NAME, "How C or C++ names it, if not by the key."),
    },
    short="value",
    is_inline=True,
    one_of=("value", "float", "text", "hex"),
)
_BYTES = INTEGER.where(
    lambda count: 0 <= count <= MAX_STRUCT_SIZE, f"expected from 0 to {MAX_STRUCT_SIZE} bytes"
)
_ALIGNMENT = _BYTES.where(lambda count: count.bit_count() == 1, "an alignment is a power of two")
_FIELD = Record(
    "a field",
    Field,
    {
        "offset": Key(_BYTES, is_required=True),
        "type": Key(C_TYPE, is_required=True),
        "bit": Key(INTEGER.where(range(8).__contains__, "expected from 0 to 7"), needs=("width",)),
        "width": Key(INTEGER.where(range(1, 65).__contains__, "expected from 1 to 64 bits")),
        "signed": Key(BOOLEAN, "For bits of an enum type: its storage is signed.", "is_signed"),
    },
    is_inline=True,
)
_CPP = matching(r"[\w(:][\w:<>,.()\[\] *&+-]*", "a type or a function, as C++ names it")
_STRUCT = Record(
    "a struct",
    Struct,
    {
        "union": Key(BOOLEAN, attribute="is_union"),
        "nameless": Key(BOOLEAN, "The type of one field, which has no name in C.", "is_nameless"),
        "size": Key(_BYTES, is_required=True),
        "alignment": Key(_ALIGNMENT, is_required=True),
        "natural_alignment": Key(_ALIGNMENT, "That of its members, if it is less."),
        "typedef_alignment": Key(_ALIGNMENT, "That of a typedef of it, if it is more."),
        "hidden_members": Key(BOOLEAN, "Some are nameless bits, or empty.", "has_hidden_members"),
        "transparent": Key(BOOLEAN, "A union that travels as its first member.", "is_transparent"),
        "c_name": Key(_CPP, "How C++ names it, if not by the key."),
        "opaque": Key(TEXT, "Why it has no fields here, so that a kernel takes it as bytes."),
        "fields": Key(Table(_FIELD, as_tuple=True)),
    },
)
_TYPES = Table(Entry(Typed, "type", C_TYPE), as_tuple=True)
_FUNCTION = Record(
    "a function",
    Function,
    {
        "symbol": Key(NAME, is_implied=lambda each: each.symbol == each.name),
        "per_thread_symbol": Key(NAME, is_implied=lambda f: f.per_thread_symbol == f.symbol),
        "deprecated": Key(BOOLEAN),
        "variadic": Key(BOOLEAN, attribute="is_variadic"),
        "inline": Key(BOOLEAN, "The header defines it.", "is_inline"),
        "unsupported": Key(TEXT, "Why a plain C call to it would be wrong."),
        "returns": Key(C_TYPE, is_required=True),
        "params": Key(_TYPES),
    },
)
_IN_THE_CODE = {
    "c_name": Key(_CPP, "How C++ names it.", is_implied=lambda each: each.c_name == each.name),
    "symbol": Key(NAME, is_implied=lambda each: each.symbol == each.name),
}
_KERNEL = Record("a kernel", Kernel, {**_IN_THE_CODE, "params": Key(_TYPES)})
_DEVICE_VARIABLE = Record(
    "a variable",
    DeviceVariable,
    {"type": Key(C_TYPE, is_required=True), **_IN_THE_CODE},
    short="type",
    is_inline=True,
)
_SECTIONS = {
    "enums": Key(Table(_ENUM, as_tuple=True)),
    "constants": Key(Table(_CONSTANT, as_tuple=True)),
    "typedefs": Key(_TYPES),
    "structs": Key(Table(_STRUCT, as_tuple=True)),
    "functions": Key(Table(_FUNCTION, as_tuple=True)),
    "callbacks": Key(Table(Entry(ParameterNames, "names", ListOf(NAME)), CALLBACK_NAME, True)),
    "variables": Key(_TYPES),
    "oversized": Key(_TYPES, "The structs that are too large to have a class."),
    "initializers": Key(
        Table(Entry(Initializer, "values", Table(_CONSTANT, TEXT, True)), as_tuple=True)
    ),
}
_VARIANT = Record("a target", Variant, {"absent": Key(ListOf(TEXT)), **_SECTIONS})
CUDA_VERSION = INTEGER.where(
    range(1000, 1_000_000).__contains__, "write the version as CUDA does: 13050 for 13.5"
)
_DOTTED = TEXT.where(
    lambda text: all(part.isascii() and part.isdigit() for part in text.split(".")),
    "expected numbers with dots between them",
)
_MODULE = Single(_module_name, {"type": "string"})
_PATH = Key(TEXT, "The path of its spec, from this one's folder.", "path")
SPEC = File(
    Record(
        "a spec",
        Spec,
        {
            "module": Key(_MODULE, "The name to import.", is_required=True),
            "api": Key(
                choice((*APIS, *RECIPES)), "The library of the functions.", needs=("cuda_version",)
            ),
            "cuda_version": Key(CUDA_VERSION, "As CUDA writes it: 13050 for 13.5."),
            "library_version": Key(_DOTTED, "The library's own version, such as 2.28.3."),
            "headers": Key(ListOf(TEXT), "The names of the headers that it came from."),
            "partial": Key(BOOLEAN, "It has only chosen functions.", "is_partial"),
            "library": Key(TEXT, "The file of the functions: a name or a path."),
            "status": Key(C_TYPE, "The type that says whether a call worked."),
            "source": Key(TEXT, "The .cu file of the kernels, from this spec's folder."),
            "include_dirs": Key(ListOf(TEXT), "Its -I folders, likewise.", needs=("source",)),
            "defines": Key(ListOf(TEXT), "Its -D macros.", needs=("source",)),
            "standard": Key(TEXT, "Its --std.", needs=("source",)),
            "imports": Key(
                Table(Record("an import", Import, {"spec": _PATH}, is_inline=True), _MODULE, True),
                "The modules whose classes stand for the types that they have.",
            ),
            "target": Key(choice(TARGETS), "The platform of the values and layouts."),
            "other_targets": Key(Table(_VARIANT, choice(TARGETS), True), needs=("target",)),
            **_SECTIONS,
            "functions": replace(_SECTIONS["functions"], needs=("api", "library")),
            "kernels": Key(Table(_KERNEL, as_tuple=True), needs=("source",)),
            "device_variables": Key(Table(_DEVICE_VARIABLE, as_tuple=True), needs=("source",)),
        },
        located_by="module",
    )
)


def read_spec(data: bytes, file: str) -> Spec:
    spec: Spec = SPEC.read(data, file)
    return spec


def write_spec(spec: Spec) -> str:
    return SPEC.write(spec)
