"""The types and values of expressions, as the compiler computes them."""

import ast
import ctypes
from collections.abc import Callable, Collection, Iterator
from typing import Any

from clang.cindex import BinaryOperator, Cursor, CursorKind

from .unit import MAIN_FILE, Source, errors, libclang

_PREFIX = "cuda_enums_probe_"
# What these give depends on where, when or by which compiler they are read.
_UNSTEADY = (
    *("__LINE__", "__COUNTER__", "__FILE__", "__FILE_NAME__", "__BASE_FILE__", "__INCLUDE_LEVEL__"),
    *("__DATE__", "__TIME__", "__TIMESTAMP__", "__VERSION__", "__builtin_LINE", "__builtin_COLUMN"),
    *("__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__", "__clang_major__", "__clang_minor__"),
)
_PREAMBLE = "".join(f"#undef {name}\n#define {name} {_PREFIX}unsteady\n" for name in _UNSTEADY)
# __builtin_classify_type's answers: a null pointer, integer, character, enum, bool and pointer.
_INTEGER_CLASSES = (2**64 - 1, 1, 2, 3, 4, 5)
_FLOAT_CLASS = 8
_FLOAT_RESULT = 2


class NoValue(str):
    """The reason why an expression is no constant of the wanted type."""


def integers(source: Source, expressions: Collection[str]) -> dict[str, int | NoValue]:
    """An integer that is cast to a pointer counts as an integer."""

    def probe(name: str, expression: str) -> str:
        bits = f"(unsigned long long)({expression})"
        # Folding inside __builtin_constant_p's `?:` allows pointer casts and const variables.
        return (
            f"enum {name} : unsigned long long {{ "
            f"{name}_bits = __builtin_constant_p({bits}) ? {bits} : {bits}, "
            f"{name}_sign = __builtin_constant_p({bits}) ? (__int128)({expression}) < 0 : 0, "
            f"{name}_class = (unsigned long long)__builtin_classify_type(({expression})), "
            f"{name}_size = sizeof(({expression})) }};"
        )

    def read(enum: Cursor) -> int | NoValue:
        members = [c for c in enum.get_children() if c.kind == CursorKind.ENUM_CONSTANT_DECL]
        bits, is_negative, type_class, size = (int(member.enum_value) for member in members)
        if _has_comma(members[-1]):
            return NoValue("it is a list")
        if type_class not in _INTEGER_CLASSES:
            return NoValue(
                "it is a float" if type_class == _FLOAT_CLASS else "it is not an integer"
            )
        if size > 8:
            return NoValue("it is wider than 64 bits")
        return bits - 2**64 if is_negative else bits

    return dict(_probed(source, expressions, probe, read))


def floats(source: Source, expressions: Collection[str]) -> dict[str, float | NoValue]:
    def probe(name: str, expression: str) -> str:
        is_float = f"__builtin_classify_type(({expression})) == {_FLOAT_CLASS}"
        return f'static const double {name} = ({expression}); _Static_assert({is_float}, "");'

    def read(variable: Cursor) -> float | NoValue:
        value = None if _has_comma(variable) else _as_double(variable)
        return NoValue("it is not a float") if value is None else float(value)

    return dict(_probed(source, expressions, probe, read))


def strings(source: Source, expressions: Collection[str]) -> dict[str, str | bytes | NoValue]:
    def probe(name: str, expression: str) -> str:
        is_narrow = f"sizeof(*({expression})) == 1"
        return f'static const char {name}[] = "" {expression}; _Static_assert({is_narrow}, "");'

    def read(variable: Cursor) -> str | bytes | NoValue:
        literals = [c for c in variable.get_children() if c.kind == CursorKind.STRING_LITERAL]
        if not literals:
            return NoValue("it is not text")
        # Clang spells a literal in ASCII, with escapes that Python has too.
        data: bytes = ast.literal_eval("b" + literals[0].spelling.removeprefix("u8"))
        text = data.decode(errors="replace")
        return text if text.encode() == data and "\0" not in text else data

    return dict(_probed(source, expressions, probe, read))


def _probed(
    source: Source,
    expressions: Collection[str],
    probe: Callable[[str, str], str],
    read: Callable[[Cursor], Any],
) -> Iterator[tuple[str, Any]]:
    """One line for each expression, so that an error's line tells which one is at fault."""
    pending = list(expressions)
    while pending:
        lines = (f"{probe(f'{_PREFIX}{index}', each)}\n" for index, each in enumerate(pending))
        unit = source.parse(_PREAMBLE + "".join(lines))
        failed: dict[int, bool] = {}
        for error in errors(unit):
            if error.location.file and error.location.file.name == MAIN_FILE:
                index = error.location.line - 1 - 2 * len(_UNSTEADY)
                failed[index] = failed.get(index, False) or f"{_PREFIX}unsteady" in str(
                    error.spelling
                )
        found = {
            cursor.spelling: cursor
            for cursor in unit.cursor.get_children()
            if cursor.kind in (CursorKind.ENUM_DECL, CursorKind.VAR_DECL)
        }
        swallowed = []
        for index, each in enumerate(pending):
            if index in failed:
                yield (
                    each,
                    NoValue(
                        "it has no fixed value"
                        if failed[index]
                        else "it is not an integer constant"
                    ),
                )
            elif cursor := found.get(f"{_PREFIX}{index}"):
                yield each, read(cursor)
            else:
                # An earlier one left a bracket open, and the parser skipped this line.
                swallowed.append(each)
        if len(swallowed) == len(pending):
            yield swallowed.pop(0), NoValue("it is not an expression")
        pending = swallowed


def _has_comma(cursor: Cursor) -> bool:
    pending = [cursor]
    while pending:
        each = pending.pop()
        if each.kind == CursorKind.BINARY_OPERATOR and each.binary_operator == BinaryOperator.Comma:
            return True
        pending += each.get_children()
    return False


def _as_double(variable: Cursor) -> float | None:
    result = libclang("clang_Cursor_Evaluate", Cursor, ctypes.c_void_p)(variable)
    if not result:
        return None
    kind = libclang("clang_EvalResult_getKind", ctypes.c_void_p, ctypes.c_int)(result)
    value: float = libclang("clang_EvalResult_getAsDouble", ctypes.c_void_p, ctypes.c_double)(
        result
    )
    libclang("clang_EvalResult_dispose", ctypes.c_void_p, None)(result)
    return value if kind == _FLOAT_RESULT else None
