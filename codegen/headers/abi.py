"""What a declaration's attributes do to the way in which it is called or passed."""

import ctypes
import re
from collections.abc import Iterable

from clang.cindex import Cursor, CursorKind, PrintingPolicy, Type, TypeKind

from .unit import libclang

_C_CONVENTION = 1


def versioned_symbols(cursors: Iterable[Cursor]) -> dict[str, str]:
    """Return the version that `.symver` asks for, by symbol."""
    statements = (each for each in cursors if each.kind == CursorKind.UNEXPOSED_DECL)
    texts = (each.pretty_printed(PrintingPolicy.create(each)) for each in statements)
    return dict(re.findall(r"\.symver(?:\s|\\t)+(\w+)\s*,\s*([\w@.]+)", " ".join(texts)))


def why_unsupported(function: Cursor, versions: dict[str, str]) -> str:
    convention = libclang("clang_getFunctionTypeCallingConv", Type, ctypes.c_int)
    if convention(function.type.get_canonical()) != _C_CONVENTION:
        return "it has a calling convention of its own"
    if "@" in (symbol := versions.get(function.mangled_name, function.mangled_name)):
        return f"it needs the symbol version {symbol}, and the loader takes the default one"
    return ""


def is_transparent(record: Cursor) -> bool:
    if record.kind != CursorKind.UNION_DECL:
        return False
    # Clang drops the attribute, with a warning at a member, from some unions where GCC keeps it.
    members = [field.location for field in record.type.get_fields()]
    for warning in record.translation_unit.diagnostics:
        if warning.option == "-Wignored-attributes" and warning.location in members:
            return True
    policy = PrintingPolicy.create(record)
    return _has_attributes(record) and "transparent_union" in record.pretty_printed(policy)


def has_hidden_members(record: Type) -> bool:
    def is_hidden(field: Cursor) -> bool:
        ctype = field.type.get_canonical()
        if field.is_bitfield():
            return not field.spelling
        return ctype.get_size() <= 0 or (
            not field.spelling.isidentifier() and has_hidden_members(ctype)
        )

    return any(map(is_hidden, record.get_fields()))


def natural_alignment(record: Type) -> int:
    """Return its members' alignment if only an attribute of the whole raised that, or else 0."""
    fields = list(record.get_fields())
    if not fields or any(map(_has_attributes, fields)):
        return 0
    largest = max(field.type.get_align() for field in fields)
    is_complete = all(field.type.kind != TypeKind.INCOMPLETEARRAY for field in fields)
    return int(largest) if is_complete and 0 < largest < record.get_align() else 0


def _has_attributes(cursor: Cursor) -> bool:
    return any(child.kind.is_attribute() for child in cursor.get_children())
