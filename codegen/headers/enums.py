"""Enums, from clang's cursors."""

from collections.abc import Mapping, Sequence

from clang.cindex import AvailabilityKind, Cursor, CursorKind, TypeKind

from ..errors import InputError
from ..model.c_types import INTEGERS, implied_enum_type
from ..model.declarations import Constant, Enum, Member
from .declarations import is_nameless
from .unit import Text, location_of

_TYPEDEFS = (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL)
_UNSIGNED = (
    TypeKind.BOOL,
    TypeKind.CHAR_U,
    TypeKind.UCHAR,
    TypeKind.CHAR16,
    TypeKind.CHAR32,
    TypeKind.USHORT,
    TypeKind.UINT,
    TypeKind.ULONG,
    TypeKind.ULONGLONG,
)


def read_enums(
    cursors: Sequence[Cursor], macros: Mapping[str, str], text: Text, keep_docs: bool
) -> tuple[list[Enum], list[Constant]]:
    """Return the named enums, and the members of the nameless ones."""
    definitions = [
        cursor
        for cursor in cursors
        if cursor.kind == CursorKind.ENUM_DECL and cursor.is_definition()
    ]
    typedef_names: dict[Cursor, list[Cursor]] = {cursor: [] for cursor in definitions}
    for cursor in cursors:
        if cursor.kind in _TYPEDEFS:
            target = cursor.underlying_typedef_type.get_canonical()
            if target.kind == TypeKind.ENUM:
                definition = target.get_declaration().get_definition()
                # A C++ alias inside a class is a detail of that class, as in `value_type`.
                if definition in typedef_names and _same_scope(cursor, definition):
                    typedef_names[definition].append(cursor)
    macro_names: dict[str, list[str]] = {}
    for macro, target_name in macros.items():
        macro_names.setdefault(target_name, []).append(macro)

    enums: list[Enum] = []
    constants: list[Constant] = []
    for cursor, typedefs in typedef_names.items():
        members = _members(cursor, text, keep_docs)
        tag = "" if is_nameless(cursor) else cursor.spelling
        if not (typedefs or tag):
            constants += (Constant(m.name, m.value, location=m.location) for m in members)
            continue
        name, *aliases = [typedef.spelling for typedef in typedefs] or [tag]
        scope = _scope(typedefs[0] if typedefs else cursor)
        for known in (name, *aliases, tag):
            aliases += macro_names.get(known, ())
        enums.append(
            Enum(
                name,
                members,
                tag=tag if tag != name else "",
                aliases=tuple(dict.fromkeys(a for a in aliases if a not in (name, tag))),
                type=_stated_type(cursor, members),
                doc=text.comments([cursor])[0] if keep_docs else "",
                c_name=f"{scope}{name}" if scope else "",
                location=location_of(cursor),
            )
        )
    return enums, constants


def _scope(cursor: Cursor) -> str:
    """Return the namespaces and classes around an enum, as in `engine::Stream::`."""
    parent = cursor.semantic_parent
    if parent.kind == CursorKind.TRANSLATION_UNIT:
        parent = cursor.lexical_parent  # C++ scopes a C enum in the struct that declares it.
    if parent.kind == CursorKind.TRANSLATION_UNIT:
        return ""
    return _scope(parent) + ("" if is_nameless(parent) else f"{parent.spelling}::")


def _same_scope(typedef: Cursor, enum: Cursor) -> bool:
    is_global = typedef.semantic_parent.kind == CursorKind.TRANSLATION_UNIT
    return bool(is_global or typedef.semantic_parent.get_usr() == enum.semantic_parent.get_usr())


def _members(enum: Cursor, text: Text, keep_docs: bool) -> tuple[Member, ...]:
    cursors = [c for c in enum.get_children() if c.kind == CursorKind.ENUM_CONSTANT_DECL]
    docs = text.comments([enum, *cursors])[1:] if keep_docs else [""] * len(cursors)
    size, is_signed = _storage(enum)
    if size > 8:
        raise InputError.at(location_of(enum), f"{enum.spelling} is wider than 64 bits")
    # Libclang extends the sign of every value, even of a bool's single bit.
    modulus = 2 if enum.enum_type.get_canonical().kind == TypeKind.BOOL else 1 << 8 * size
    return tuple(
        Member(
            cursor.spelling,
            cursor.enum_value if is_signed else cursor.enum_value % modulus,
            doc,
            deprecated=cursor.availability == AvailabilityKind.DEPRECATED,
            location=location_of(cursor),
        )
        for cursor, doc in zip(cursors, docs, strict=True)
    )


def _storage(enum: Cursor) -> tuple[int, bool]:
    ctype = enum.enum_type.get_canonical()
    return ctype.get_size(), ctype.kind not in _UNSIGNED


def _stated_type(enum: Cursor, members: Sequence[Member]) -> str:
    size, is_signed = _storage(enum)
    implied = implied_enum_type(member.value for member in members)
    if implied and INTEGERS[implied][0] == size:
        return ""
    return f"{'' if is_signed else 'u'}int{8 * size}_t"
