"""Typedefs, structs and functions, from clang's cursors."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from clang.cindex import Cursor, CursorKind, Type, TypeKind

from ..errors import InputError
from ..model.c_types import INTEGERS
from ..model.declarations import Field, Function, Struct, Typed
from .unit import Text, location_of

RECORDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL)
_ARRAYS = (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY)


def is_nameless(cursor: Cursor) -> bool:
    return not cursor.spelling.isidentifier()


def exported_functions(cursors: Iterable[Cursor], text: Text) -> dict[str, Cursor]:
    """Return the functions that a library exports, by the name that callers write."""
    return {
        text.name_as_written(cursor): cursor
        for cursor in cursors
        if cursor.kind == CursorKind.FUNCTION_DECL and not cursor.get_definition()
    }


class Declarations:
    """Gathers declarations, and every type that they lead to."""

    def __init__(self) -> None:
        self.typedefs: dict[str, Typed] = {}
        self.structs: dict[str, Struct] = {}
        self._started: set[str] = set()

    def function(self, name: str, cursor: Cursor, per_thread_symbol: str) -> Function:
        params = [
            Typed(param.spelling or f"arg{index}", self._spell(param.type))
            for index, param in enumerate(cursor.get_arguments())
        ]
        if cursor.type.kind == TypeKind.FUNCTIONPROTO and cursor.type.is_function_variadic():
            raise InputError.at(location_of(cursor), f"{name} takes variable arguments")
        returns = self._spell(cursor.result_type)
        return Function(name, returns, tuple(params), cursor.spelling, per_thread_symbol)

    def add_typedef(self, cursor: Cursor) -> None:
        name, target = cursor.spelling, cursor.underlying_typedef_type
        if name in INTEGERS or name in self.typedefs:
            return
        if target.get_canonical().kind != TypeKind.ENUM:
            spelling = self._spell(target)
            self.typedefs[name] = Typed(name, spelling, location=location_of(cursor))

    def add_struct(self, cursor: Cursor, name: str) -> None:
        definition = cursor.get_definition()
        if definition is None or name in self._started:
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
            offset = cursor.get_field_offsetof() // 8
            if cursor.is_bitfield():
                continue  # It has no address, so no table of offsets can describe it.
            if is_nameless(cursor):
                for field in self._fields(cursor.type.get_canonical(), owner):
                    yield replace(field, offset=offset + field.offset)
            else:
                spelling = self._spell(cursor.type, f"{owner}_{cursor.spelling}")
                yield Field(cursor.spelling, spelling, offset)

    def _spell(self, ctype: Type, name_if_nameless: str = "") -> str:
        base = ctype
        while base.kind == TypeKind.POINTER or base.kind in _ARRAYS:
            base = base.get_pointee() if base.kind == TypeKind.POINTER else base.element_type
        declaration = base.get_declaration()
        spelling = str(ctype.spelling).replace("[]", "[0]")
        if declaration is None:
            return spelling
        if declaration.kind == CursorKind.TYPEDEF_DECL:
            self.add_typedef(declaration)
        elif declaration.kind in RECORDS and is_nameless(declaration):
            self.add_struct(declaration, name_if_nameless)
            keyword = "union" if declaration.kind == CursorKind.UNION_DECL else "struct"
            return spelling.replace(base.spelling, f"{keyword} {name_if_nameless}")
        elif declaration.kind in RECORDS:
            self.add_struct(declaration, declaration.spelling)
        elif declaration.kind == CursorKind.ENUM_DECL and is_nameless(declaration):
            return spelling.replace(base.spelling, declaration.enum_type.spelling)
        return spelling
