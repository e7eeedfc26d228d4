"""Enums, from clang's cursors."""

import re
from collections.abc import Mapping, Sequence

from clang.cindex import AvailabilityKind, Cursor, CursorKind, PrintingPolicy, TypeKind

from ..errors import InputError
from ..formats.scalars import SCOPED_NAME
from ..model.c_types import implied_enum_type
from ..model.declarations import Constant, Enum, Member
from ..model.targets import DEFAULT
from .declarations import is_nameless
from .unit import Text, location_of

_TYPEDEFS = (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL)
_VALUES = (CursorKind.ENUM_CONSTANT_DECL, CursorKind.FUNCTION_DECL, CursorKind.VAR_DECL)


def definitions_among(cursors: Sequence[Cursor]) -> list[Cursor]:
    return [c for c in cursors if c.kind == CursorKind.ENUM_DECL and c.is_definition()]


def sign_question(enum: Cursor) -> str:
    """Return an expression that is true if the enum's storage is signed."""
    return f"({enum.enum_type.get_canonical().spelling})-1 < 0"


def read_enums(
    cursors: Sequence[Cursor],
    macros: Mapping[str, str],
    answers: Mapping[str, object],
    text: Text,
    keep_docs: bool,
) -> tuple[list[Enum], list[Constant]]:
    """Return the named enums, and the members of the nameless ones."""
    definitions = definitions_among(cursors)
    # In C++ any of these hides a tag of its name.
    members_of = (
        c for enum in definitions if not enum.is_scoped_enum() for c in enum.get_children()
    )
    values = {cursor.spelling for cursor in (*cursors, *members_of) if cursor.kind in _VALUES}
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
        is_signed = answers[sign_question(cursor)] == 1
        members = _members(cursor, is_signed, text, keep_docs)
        tag = "" if is_nameless(cursor) else cursor.spelling
        if not (typedefs or tag):
            scope = scope_of(cursor)
            constants += (
                Constant(m.name, m.value, m.doc, scope and scope + m.name, location=m.location)
                for m in members
            )
            continue
        name, *aliases = [typedef.spelling for typedef in typedefs] or [tag]
        scope = scope_of(typedefs[0] if typedefs else cursor)
        c_name = f"{scope}{name}" if scope else ""
        if not (typedefs or scope) and name in values:
            c_name = f"enum {name}"
        is_spelled = re.fullmatch(SCOPED_NAME.constraints["pattern"], c_name or "_", re.ASCII)
        for known in (name, *aliases, tag):
            aliases += macro_names.get(known, ())
        enums.append(
            Enum(
                name,
                members,
                tag=tag if tag != name else "",
                aliases=tuple(dict.fromkeys(a for a in aliases if a not in (name, tag))),
                type=_stated_type(cursor, is_signed, members),
                doc=text.comments([cursor])[0] if keep_docs else "",
                c_name=c_name if is_spelled else "",
                is_gathered=not is_spelled,
                location=location_of(cursor),
            )
        )
    return enums, constants


def scope_of(cursor: Cursor) -> str:
    """Return the namespaces and classes around a declaration, as in `engine::Stream::`."""
    parent = cursor.semantic_parent
    if parent.kind == CursorKind.TRANSLATION_UNIT:
        parent = cursor.lexical_parent  # C++ scopes a C enum in the struct that declares it.
    if parent.kind == CursorKind.TRANSLATION_UNIT:
        return ""
    if "<" in parent.displayname:
        # Clang spells the arguments in full only in the name of a type inside.
        if cursor.kind == CursorKind.VAR_DECL:
            spelling = str(parent.type.get_fully_qualified_name(PrintingPolicy.create(parent)))
        else:
            spelling = str(cursor.type.get_canonical().spelling).rpartition(">::")[0] + ">"
        return spelling.replace("(anonymous namespace)::", "") + "::"
    return scope_of(parent) + ("" if is_nameless(parent) else f"{parent.spelling}::")


def _same_scope(typedef: Cursor, enum: Cursor) -> bool:
    is_global = typedef.semantic_parent.kind == CursorKind.TRANSLATION_UNIT
    return bool(is_global or typedef.semantic_parent.get_usr() == enum.semantic_parent.get_usr())


def _members(enum: Cursor, is_signed: bool, text: Text, keep_docs: bool) -> tuple[Member, ...]:
    cursors = [c for c in enum.get_children() if c.kind == CursorKind.ENUM_CONSTANT_DECL]
    docs = text.comments([enum, *cursors])[1:] if keep_docs else [""] * len(cursors)
    size = enum.enum_type.get_size()
    if size > 8:
        raise InputError.at(location_of(enum), f"{enum.spelling} is wider than 64 bits")
    # Libclang extends the sign of every value, even of a bool's single bit.
    modulus = 2 if enum.enum_type.get_canonical().kind == TypeKind.BOOL else 1 << 8 * size
    bias = modulus // 2 if is_signed else 0
    return tuple(
        Member(
            cursor.spelling,
            (cursor.enum_value + bias) % modulus - bias,
            doc,
            deprecated=cursor.availability == AvailabilityKind.DEPRECATED,
            location=location_of(cursor),
        )
        for cursor, doc in zip(cursors, docs, strict=True)
    )


def _stated_type(enum: Cursor, is_signed: bool, members: Sequence[Member]) -> str:
    size = enum.enum_type.get_size()
    implied = implied_enum_type(member.value for member in members)
    if implied and DEFAULT.integers[implied][0] == size:
        return ""
    return f"{'' if is_signed else 'u'}int{8 * size}_t"
