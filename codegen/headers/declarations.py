"""Typedefs, structs and functions, from clang's cursors."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from clang.cindex import AvailabilityKind, Cursor, CursorKind, StorageClass, Type, TypeKind

from ..formats.spec import MAX_STRUCT_SIZE
from ..model.c_types import parse_type
from ..model.declarations import Field, Function, Struct, Typed
from ..model.targets import DEFAULT
from .unit import Text, location_of

RECORDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL)
_ARRAYS = (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY, TypeKind.VARIABLEARRAY)
_FUNCTIONS = (TypeKind.FUNCTIONPROTO, TypeKind.FUNCTIONNOPROTO)
# A name that no rule knows, for a type that a spec cannot spell.
_UNSUPPORTED = "__unsupported"
# On a 64-bit target these all mean the one convention that it has.
_CONVENTION = re.compile(r" __attribute__\(\((stdcall|cdecl|fastcall)\)\)")


def is_nameless(cursor: Cursor) -> bool:
    return not cursor.spelling.isidentifier()


def is_inline(function: Cursor) -> bool:
    return function.storage_class == StorageClass.STATIC or bool(function.get_definition())


def functions_among(cursors: Iterable[Cursor], text: Text) -> dict[str, Cursor]:
    """Return the functions by the name that callers write. An exported one hides an inline one."""
    found: dict[str, Cursor] = {}
    for cursor in cursors:
        if cursor.kind == CursorKind.FUNCTION_DECL:
            name = text.name_as_written(cursor)
            if name not in found or not is_inline(cursor):
                found[name] = cursor
    return found


class Declarations:
    """Gathers declarations, and every type that they lead to."""

    def __init__(self, has_enum: Callable[[Cursor], bool]) -> None:
        self._has_enum = has_enum
        self.typedefs: dict[str, Typed] = {}
        self.structs: dict[str, Struct] = {}
        self._started: set[str] = set()
        self._open_typedefs: set[str] = set()

    def function(self, name: str, cursor: Cursor, per_thread: Cursor) -> Function:
        params = [
            Typed(param.spelling or f"arg{index}", self._spell(param.type))
            for index, param in enumerate(cursor.get_arguments())
        ]
        ctype = cursor.type.get_canonical()
        return Function(
            name,
            self._spell(cursor.result_type),
            tuple(params),
            # An `asm` label gives a function another symbol.
            symbol=cursor.mangled_name.partition("@")[0],
            per_thread_symbol=per_thread.mangled_name.partition("@")[0],
            deprecated=cursor.availability == AvailabilityKind.DEPRECATED,
            is_variadic=ctype.kind == TypeKind.FUNCTIONPROTO and ctype.is_function_variadic(),
            is_inline=is_inline(cursor),
            location=location_of(cursor),
        )

    def add_typedef(self, cursor: Cursor) -> None:
        name, target = cursor.spelling, cursor.underlying_typedef_type
        if name in DEFAULT.integers or name in self.typedefs or name in self._open_typedefs:
            return
        canonical = target.get_canonical()
        if canonical.kind != TypeKind.ENUM or not self._has_enum(canonical.get_declaration()):
            self._open_typedefs.add(name)
            spelling = self._spell(target, f"{name}_target")
            self.typedefs[name] = Typed(name, spelling, location=location_of(cursor))

    def add_struct(self, cursor: Cursor, name: str) -> None:
        definition = cursor.get_definition()
        if (
            definition is None
            or name in self._started
            or definition.type.get_size() > MAX_STRUCT_SIZE
        ):
            return
        self._started.add(name)
        fields = tuple(self._fields(definition.type, name))
        self.structs[name] = Struct(
            name,
            size=definition.type.get_size(),
            alignment=definition.type.get_align(),
            fields=fields,
            is_union=definition.kind == CursorKind.UNION_DECL,
            is_nameless=is_nameless(definition),
            location=location_of(definition),
        )

    def _fields(self, record: Type, owner: str) -> Iterator[Field]:
        for cursor in record.get_fields():
            offset, bit = divmod(cursor.get_field_offsetof(), 8)
            width = cursor.get_bitfield_width() if cursor.is_bitfield() else 0
            if not is_nameless(cursor):
                spelling = self._spell(cursor.type, f"{owner}_{cursor.spelling}")
                is_wide = width > 64
                yield Field(
                    cursor.spelling,
                    _UNSUPPORTED if is_wide else spelling,
                    offset,
                    *(() if is_wide else (bit, width)),
                )
            elif not cursor.is_bitfield():
                for field in self._fields(cursor.type.get_canonical(), owner):
                    yield replace(field, offset=offset + field.offset)

    def _spell(self, ctype: Type, name_if_nameless: str = "nameless") -> str:
        """Return the type as it was written or, if a spec cannot hold that, what it comes to."""
        forms = [(ctype, ""), (ctype.get_canonical(), "")]
        if ctype.kind in _ARRAYS:  # As in `int a[static n]`.
            forms.append((ctype.element_type, " *"))
        for form, suffix in forms:
            spelling = self._written(form, name_if_nameless) + suffix
            try:
                parse_type(spelling)
            except ValueError:
                continue
            # Any other bracket is an attribute's or an operator's, and would read as a function.
            if "(" not in spelling or "(*" in spelling or _base(form).kind in _FUNCTIONS:
                return spelling
        return _UNSUPPORTED

    def _written(self, ctype: Type, name_if_nameless: str) -> str:
        base = _base(ctype)
        spelling = _CONVENTION.sub("", ctype.spelling).replace("[]", "[0]")
        if base.kind in _FUNCTIONS:
            params = base.argument_types() if base.kind == TypeKind.FUNCTIONPROTO else ()
            for part in (base.get_result(), *params):
                self._spell(part)
            return spelling
        declaration = base.get_declaration()
        if declaration is None:
            return spelling
        named = str(base.spelling).removeprefix("const ")
        if declaration.kind == CursorKind.TYPEDEF_DECL:
            self.add_typedef(declaration)
        elif declaration.kind in RECORDS and is_nameless(declaration):
            self.add_struct(declaration, name_if_nameless)
            keyword = "union" if declaration.kind == CursorKind.UNION_DECL else "struct"
            return spelling.replace(named, f"{keyword} {name_if_nameless}")
        elif declaration.kind in RECORDS:
            self.add_struct(declaration, declaration.spelling)
        elif declaration.kind == CursorKind.ENUM_DECL and (
            is_nameless(declaration) or not self._has_enum(declaration)
        ):
            return spelling.replace(named, declaration.enum_type.get_canonical().spelling)
        return spelling


def _base(ctype: Type) -> Type:
    while ctype.kind == TypeKind.POINTER or ctype.kind in _ARRAYS:
        ctype = ctype.get_pointee() if ctype.kind == TypeKind.POINTER else ctype.element_type
    return ctype
