"""The C++ types that kernels take, as the C types that a spec can hold."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from clang.cindex import AccessSpecifier, Cursor, CursorKind, Type, TypeKind

from ..errors import Location
from ..formats.scalars import is_identifier
from ..formats.spec import MAX_STRUCT_SIZE
from ..model import device_types
from ..model.declarations import Enum, Field, Struct
from .own_files import OwnFiles
from .unit import location_of

_POINTERS = (TypeKind.POINTER, TypeKind.LVALUEREFERENCE)
_ARRAYS = (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY)
_CHARACTERS = {"wchar_t": "int", "char8_t": "uint8_t", "char16_t": "uint16_t"}
_CHARACTERS |= {"char32_t": "uint32_t"}
# Inline and unnamed namespaces, which no source spells out.
_UNSPELLED = re.compile(r"\b(?:__\d+|THRUST_\w+_NS)::|\(anonymous namespace\)::")


class NoLayout(Exception):
    """Why a struct's fields cannot be offered."""


def cpp_name(ctype: Type) -> str:
    spelling = re.sub(r"^((const|volatile) )+", "", ctype.get_canonical().spelling)
    return _UNSPELLED.sub("", spelling)


def plain_name(cpp: str) -> str:
    """`a::Box<int, 3>` becomes `a_Box_int_3`."""
    return re.sub(r"\W+", "_", cpp, flags=re.ASCII).strip("_")


class DeviceTypes:
    """Spells types, and gathers the structs that they lead to."""

    def __init__(self, enums: Sequence[Enum], own_files: OwnFiles) -> None:
        self._own_files = own_files
        self._enums = {(e.location, *(m.name for m in e.members)): e for e in enums}
        self._taken = {name for each in enums for name in each.names}
        self._names: dict[str, str] = {}
        self.structs: dict[str, Struct] = {}
        # The structs in which a constructor or a field's own initializer gives values.
        self.initialized: list[str] = []

    def of_parameter(self, ctype: Type) -> str:
        """Vectors, halves and complex types keep their names, by which the core knows them."""
        ctype = ctype.get_canonical()
        if ctype.kind not in (*_POINTERS, *_ARRAYS):
            return self._named(ctype)
        target = ctype.get_pointee() if ctype.kind in _POINTERS else ctype.element_type
        is_const = _is_const(target) or (ctype.kind in _ARRAYS and ctype.is_const_qualified())
        target, _ = _items(target)
        if target.kind == TypeKind.POINTER:
            return "void *const *" if is_const else "void **"
        is_const = is_const or target.kind == TypeKind.FUNCTIONPROTO
        name = self._named(target) if target.get_size() > 0 and not _is_code(target) else "void"
        return f"const {name} *" if is_const else f"{name} *"

    def of_variable(self, ctype: Type) -> str:
        item, shape = _items(ctype.get_canonical())
        name = "uint64_t" if item.kind == TypeKind.POINTER else self._named(item)
        return f"{'const ' if _is_const(ctype.get_canonical()) else ''}{name}{shape}"

    def _named(self, ctype: Type) -> str:
        name = cpp_name(ctype)
        if ctype.kind == TypeKind.ENUM:
            return self._enum(ctype.get_declaration())
        if not (parts := device_types.components(name, ctype.get_size())):
            return f"struct {self.add_struct(ctype)}"
        if ctype.kind != TypeKind.RECORD:
            return _CHARACTERS.get(name, name)
        return name if is_identifier(name) else f"_Complex {parts[0]}"

    def _enum(self, cursor: Cursor) -> str:
        cursor = cursor.get_definition() or cursor
        members = (c.spelling for c in cursor.get_children() if not c.kind.is_attribute())
        own = [e for e in members if e and " " not in e and "::" not in e]
        for start in (0, 1):  # The first child may be the type that holds it.
            if enum := self._enums.get((location_of(cursor), *own[start:])):
                return f"enum {enum.tag or enum.name}"
        return self._named(cursor.enum_type.get_canonical())

    def add_struct(self, ctype: Type, name_if_nameless: str = "") -> str:
        """Return its name in the spec. Any type that has no rule is taken for one."""
        if (c_name := cpp_name(ctype)) in self._names:
            return self._names[c_name]
        is_nameless = "(unnamed" in c_name or "(anonymous" in c_name or "(lambda" in c_name
        name = name_if_nameless or "unnamed" if is_nameless else plain_name(_unscoped(c_name))
        name = plain_name(c_name) if name in self._taken and not is_nameless else name
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        self._names[c_name] = name
        declaration = ctype.get_declaration() if ctype.kind == TypeKind.RECORD else None
        facts: dict[str, Any] = {"c_name": "" if is_nameless or c_name == name else c_name}
        try:
            if declaration is None or not self._own_files.accepts(declaration):
                raise NoLayout("the source's own files do not define it")
            facts["fields"] = tuple(self._fields(name, ctype))
            facts["is_union"] = declaration.kind == CursorKind.UNION_DECL
            if not (is_nameless or ctype.is_pod()):
                self.initialized.append(name)
        except NoLayout as reason:
            facts["opaque"] = str(reason)
        size = min(ctype.get_size(), MAX_STRUCT_SIZE)
        where = Location() if declaration is None else location_of(declaration)
        self.structs[name] = Struct(
            name, size, ctype.get_align(), is_nameless=is_nameless, location=where, **facts
        )
        return name

    def _fields(self, owner: str, record: Type) -> Iterator[Field]:
        members = [*_members(record)]
        names = [cursor.spelling for cursor, _ in members]
        if len({*names}) < len(names) or not all(map(is_identifier, names)):
            raise NoLayout("two of its fields have one name, or a name is not plain")
        for cursor, bits in members:
            name, (offset, bit) = cursor.spelling, divmod(bits, 8)
            spelling = self._of_field(cursor.type.get_canonical(), f"{owner}_{name}")
            width = cursor.get_bitfield_width() if cursor.is_bitfield() else 0
            yield Field(name, spelling, offset, bit, width)

    def _of_field(self, ctype: Type, name_if_nameless: str) -> str:
        """Here a vector is an array of its components, and a pointer to one points to those."""
        item, shape = _items(ctype)
        if item.kind == TypeKind.POINTER:
            target, _ = _items(item.get_pointee())
            parts = device_types.components(cpp_name(target), max(target.get_size(), 0))
            name = parts[0] if parts and target.kind == TypeKind.RECORD else "void"
            name = self._named(target) if parts and target.kind != TypeKind.RECORD else name
            return f"{'const ' if _is_const(item.get_pointee()) else ''}{name} *{shape}"
        parts = device_types.components(cpp_name(item), item.get_size())
        if item.kind == TypeKind.ENUM or (parts and item.kind != TypeKind.RECORD):
            return self._named(item) + shape
        if parts:
            return f"{parts[0]}{shape}{f'[{parts[1]}]' if parts[1] > 1 else ''}"
        name = self.add_struct(item, name_if_nameless)
        if self.structs[name].opaque:
            return f"unsigned char{shape}[{item.get_size()}]"
        return f"struct {name}{shape}"


def _unscoped(c_name: str) -> str:
    return re.sub(r"\b\w+::", "", c_name)


def _is_code(ctype: Type) -> bool:
    return bool(ctype.kind == TypeKind.FUNCTIONPROTO)


def _is_const(ctype: Type) -> bool:
    return bool(ctype.is_const_qualified() or _items(ctype)[0].is_const_qualified())


def _items(ctype: Type) -> tuple[Type, str]:
    """Return what is under any arrays, and their brackets."""
    shape = ""
    while ctype.kind in _ARRAYS:
        shape += f"[{max(ctype.get_array_size(), 0)}]"
        ctype = ctype.element_type
    return ctype, shape


def _members(record: Type) -> Iterator[tuple[Cursor, int]]:
    """Yield each field with its offset in bits: a base's and a nameless member's too."""
    declaration = record.get_declaration()
    if record.get_size() > MAX_STRUCT_SIZE:
        raise NoLayout("it is too large")
    if any(each.is_virtual_method() for each in record.get_methods()):
        raise NoLayout("it has virtual functions")
    for base in record.get_bases():
        if base.is_virtual_base() or base.access_specifier != AccessSpecifier.PUBLIC:
            raise NoLayout("it has a base that is virtual or not public")
        start = base.get_base_offsetof(declaration)
        yield from ((c, start + at) for c, at in _members(base.type.get_canonical()))
    for cursor in record.get_fields():
        if cursor.access_specifier != AccessSpecifier.PUBLIC:
            raise NoLayout(f"its field {cursor.spelling} is not public")
        if cursor.type.get_canonical().kind == TypeKind.LVALUEREFERENCE:
            raise NoLayout(f"its field {cursor.spelling} is a reference")
        offset = cursor.get_field_offsetof()
        if cursor.spelling and "(" not in cursor.spelling:
            yield cursor, offset
        elif not cursor.is_bitfield():
            yield from ((c, offset + at) for c, at in _members(cursor.type.get_canonical()))
