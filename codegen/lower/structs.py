"""Structs: a value for each field, in an order that defines nested ones first."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..errors import InputError
from ..model import roles
from ..model.c_types import Array, CType, Pointer, is_base, parse_type
from ..model.decisions import Overrides
from ..model.declarations import Field, Struct
from .catalog import Catalog
from .names import STRUCT_WORDS, distinct
from .plan import FieldPlan, StructPlan, Unbindable
from .values import (
    Address,
    Arguments,
    Bits,
    Boolean,
    Characters,
    EnumValue,
    FieldValue,
    FixedArray,
    FlexibleArray,
    Float,
    Integer,
    PointerArray,
    Text,
)

_FILLER = re.compile(r"_|(reserved|pad|padding|unused)\d*$")


class Structs:
    def __init__(self, catalog: Catalog, overrides: Overrides) -> None:
        self._catalog = catalog
        self._types = catalog.types
        self._overrides = overrides
        self.plans: dict[str, StructPlan] = {}
        self.unbound: list[tuple[str, str]] = []
        for struct in catalog.structs:
            self._add(struct, ())

    def _nested(self, struct: Struct) -> Iterator[tuple[Field, Struct]]:
        for field in struct.fields:
            if nested := self._types.struct(self._types.element(parse_type(field.type))[0]):
                yield field, nested

    def _add(self, struct: Struct, outer: tuple[str, ...]) -> None:
        if struct.name in self.plans:
            return
        if struct.name in outer or len(outer) > 64:
            message = f"{struct.name} contains itself, or nests too deep"
            raise InputError.at(struct.location, message)
        for _, nested in self._nested(struct):
            self._add(nested, (*outer, struct.name))
        name, *aliases = self._catalog.class_names(struct)
        if theirs := self._catalog.imports.struct(struct):
            self.plans[struct.name] = replace(theirs, name=name, aliases=tuple(aliases))
            return
        fields = tuple(self._fields(struct))
        alignment = max(struct.alignment, struct.typedef_alignment)
        self.plans[struct.name] = StructPlan(
            name, tuple(aliases), struct.size, alignment, fields, (*self._defaults(struct),)
        )

    def _defaults(self, struct: Struct) -> Iterator[tuple[int, int]]:
        # Where fields overlap all starts as zeros, since no one member's defaults suit the others.
        if len({field.offset for field in struct.fields}) == len(struct.fields):
            for field, nested in self._nested(struct):
                yield from ((field.offset + at, n) for at, n in self.plans[nested.name].defaults)
        for field in struct.fields:
            if default := self._overrides.defaults.get(f"{struct.name}.{field.name}"):
                value = self._catalog.of(parse_type(field.type))
                if not value or value.size != 4 or not 0 <= int(default.value) < 2**32:
                    raise InputError.at(default.location, "a default is an unsigned 32-bit value")
                yield field.offset, int(default.value)

    def _fields(self, struct: Struct) -> Iterator[FieldPlan]:
        table = self._overrides.fields.get(struct.name)
        for name, field in zip(_names(struct).values(), struct.fields, strict=True):
            use = table.uses.get(field.name) if table else None
            try:
                value = self._field(struct, field, use)
            except Unbindable as reason:
                self.unbound.append((f"{struct.name}.{field.name}", f"`{field.type}`: {reason}"))
                continue
            if field.offset + value.size > struct.size:
                message = f"{field.name} ends past the end of {struct.name}"
                raise InputError.at(field.location, message)
            is_shown = not _FILLER.match(name) or len(struct.fields) == 1
            yield FieldPlan(name, field.offset, value, is_shown)

    def _field(self, struct: Struct, field: Field, use: roles.Use | None) -> FieldValue:
        ctype, owner = parse_type(field.type), f"{struct.name}.{field.name}"
        if isinstance(array := self._types.resolve(ctype), Array) and array.length <= 1:
            # Before C99 a flexible array was declared with one item.
            if isinstance(use, roles.InArray | roles.OutArray) and field is struct.fields[-1]:
                is_bytes = is_base(array.item, "char", "unsigned char")
                item = None if is_bytes else self._value(struct, array.item, None, owner)
                if count := self._count_field(struct, use):
                    return FlexibleArray(item, count)
            if not array.length:
                raise Unbindable("its length is not known: give it a `count` under `fields`")
        value = self._value(struct, ctype, use, owner)
        if not field.width:
            return value
        if isinstance(value, EnumValue) and (enum := self._types.enum(ctype)):
            # GCC and Clang keep an enum unsigned unless it has a negative member.
            is_signed = field.is_signed or any(member.value < 0 for member in enum.members)
            value = replace(value, storage=Integer(value.size, is_signed))
        if not isinstance(value, Integer | Boolean | EnumValue):
            raise Unbindable("no rule covers its type")
        return Bits(value, field.bit, field.width)

    def _value(self, struct: Struct, ctype: CType, use: roles.Use | None, owner: str) -> FieldValue:
        resolved = self._types.resolve(ctype)
        if isinstance(resolved, Array):
            element, count = self._types.element(resolved)
            # A typedef such as uint8_t says that the items are numbers.
            if is_base(element, "char", "unsigned char"):
                return Characters(count, isinstance(use, roles.Text))
            return FixedArray(self._value(struct, resolved.item, None, owner), resolved.length)
        value = self._catalog.of(ctype, owner)
        if isinstance(resolved, Pointer):
            item, _ = self._catalog.items_of(ctype)
            numbers = item if isinstance(item, Integer | Float) and item.size > 1 else None
            match use:
                case roles.InArray() | roles.OutArray():
                    counter = self._count_field(struct, use)
                    item, _ = self._catalog.pointee(ctype)
                    return PointerArray(item, counter, isinstance(use, roles.OutArray))
                case roles.KernelParams():
                    return Arguments()
                case roles.Written():
                    return Address(True, numbers)
                case roles.Text() if self._catalog.supplies_pointers:
                    return Text()
            # A pointer that no override explains is never followed.
            return Address(False, numbers) if value is None or isinstance(value, Text) else value
        if value is None:
            raise Unbindable("no rule covers its type")
        return value

    def _count_field(self, struct: Struct, use: roles.InArray | roles.OutArray) -> str:
        count = "" if use.count == "1" else use.count
        counter = next((field for field in struct.fields if field.name == count), None)
        is_integer = counter and isinstance(self._catalog.of(parse_type(counter.type)), Integer)
        if use.count != "1" and not is_integer:
            message = f"the count of {use.name} must be 1 or an integer field of {struct.name}"
            raise InputError.at(use.location, message)
        return _names(struct).get(count, "")


def _names(struct: Struct) -> dict[str, str]:
    c_names = [field.name for field in struct.fields]
    return dict(zip(c_names, distinct(c_names, STRUCT_WORDS), strict=True))
