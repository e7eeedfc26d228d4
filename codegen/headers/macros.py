"""The values of `#define`s, as the compiler computes them."""

import re
from collections.abc import Collection

from clang.cindex import Cursor, CursorKind, TypeKind

from .unit import MAIN_FILE, Source, errors

_PREFIX = "cuda_enums_probe_"
_NOT_INTEGERS = (TypeKind.FLOAT, TypeKind.DOUBLE, TypeKind.LONGDOUBLE, TypeKind.CONSTANTARRAY)
_EXPRESSION = re.compile(r"(?:'(?:\\.|[^'\\])+'|[^\"';{}#])+", re.DOTALL)
_COMMENT = re.compile(r"/\*.*?\*/|\\\r?\n", re.DOTALL)


def body(name: str, definition: str) -> str:
    """Return what an object-like macro expands to, or '' if that can be no expression."""
    rest = _COMMENT.sub(" ", definition[len(name) :])
    return rest.strip() if not rest.startswith("(") and _EXPRESSION.fullmatch(rest) else ""


def integer_values(source: Source, names: Collection[str]) -> dict[str, int]:
    """Return the value of each macro that is an integer, or an integer cast to a pointer."""
    values: dict[str, int] = {}
    pending = list(names)
    while pending:
        unit = source.parse("".join(_probe(index, name) for index, name in enumerate(pending)))
        failed = {
            error.location.line - 1
            for error in errors(unit)
            if error.location.file and error.location.file.name == MAIN_FILE
        }
        probes = {
            cursor.spelling.removeprefix(_PREFIX): cursor
            for cursor in unit.cursor.get_children()
            if cursor.kind in (CursorKind.ENUM_DECL, CursorKind.TYPEDEF_DECL)
            and cursor.spelling.startswith(_PREFIX)
        }
        swallowed = []
        for index, name in enumerate(pending):
            if index in failed:
                continue
            if f"type{index}" not in probes or f"value{index}" not in probes:
                # An earlier macro left a bracket open, and the parser skipped this line.
                swallowed.append(name)
            elif (value := _value(probes[f"type{index}"], probes[f"value{index}"])) is not None:
                values[name] = value
        pending = swallowed if len(swallowed) < len(pending) else swallowed[1:]
    return values


def _probe(index: int, name: str) -> str:
    """One line for each macro, so that an error's line tells which macro is no integer."""
    bits = f"(unsigned long long)({name})"
    # Folding inside __builtin_constant_p's `?:` allows pointer casts in C++ too.
    return (
        f"typedef __typeof__(({name})) {_PREFIX}type{index}; "
        f"enum {_PREFIX}value{index} : unsigned long long {{ "
        f"{_PREFIX}bits{index} = __builtin_constant_p({bits}) ? {bits} : {bits}, "
        f"{_PREFIX}negative{index} = __builtin_constant_p({bits}) ? "
        f"!(({name}) > 0) && {bits} : {bits} }};\n"
    )


def _value(typedef: Cursor, enum: Cursor) -> int | None:
    ctype = typedef.underlying_typedef_type.get_canonical()
    if ctype.kind in _NOT_INTEGERS or ctype.get_size() > 8:
        return None
    bits, is_negative = (
        int(member.enum_value)
        for member in enum.get_children()
        if member.kind == CursorKind.ENUM_CONSTANT_DECL
    )
    return bits - 2**64 if is_negative else bits
