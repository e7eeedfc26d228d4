"""Structs: a value for each field, in an order that defines nested ones first."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from ..errors import InputError
from ..model import roles
from ..model.c_types import Array, CType, Pointer, is_base, parse_type
from ..model.decisions import Overrides
from ..model.declarations import Field, Spec, Struct
from .catalog import Catalog
from .defaults import Defaults
from .names import field_names
from .plan import FieldPlan, StructPlan, Unbindable
from .values import (
    Address,
    Arguments,
    Bits,
    Boolean,
    Characters,
    CountedList,
    EnumValue,
    FieldValue,
    FixedArray,
    FlexibleArray,
    Float,
    Integer,
    OwnAddress,
    PointerArray,
    Text,
)

_FILLER = re.compile(r"_|(reserved|pad|padding|unused)\d*$")


class Structs:
    def __init__(self, spec: Spec, catalog: Catalog, overrides: Overrides) -> None:
        self._own_defaults = Defaults(spec, catalog, overrides)
        self._catalog = catalog
        self._types, self._decodes = catalog.types, catalog.policies.texts == "str"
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
        yield from self._own_defaults.words(struct)

    def _use(self, struct: Struct, field: Field) -> roles.Use | None:
        """As for parameters, an entry by exact names goes first, and then the last pattern."""
        if (table := self._overrides.fields.get(struct.name)) and field.name in table.uses:
            return table.uses[field.name]
        uses = (
            use
            for table in self._overrides.fields.values()
            if any(fnmatchcase(name, table.name) for name in self._catalog.c_names(struct))
            for use in table.uses.values()
            if (use.name == field.type if " " in use.name else fnmatchcase(field.name, use.name))
        )
        return [None, *uses][-1]

    def _fields(self, struct: Struct) -> Iterator[FieldPlan]:
        if self._overrides.address_field:
            yield FieldPlan(self._overrides.address_field, 0, OwnAddress(), False)
        for name, field in zip(
            field_names(struct, self._overrides).values(), struct.fields, strict=True
        ):
            use = self._use(struct, field)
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
        if isinstance(use, roles.Listed):
            return self._list(struct, ctype, use)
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

    def _list(self, struct: Struct, ctype: CType, use: roles.Listed) -> CountedList:
        resolved, pointee = self._types.resolve(ctype), self._types.pointee(ctype)
        if not (pointee and (count := self._count_field(struct, use))):
            raise Unbindable("a list is an array or a pointer, and has a field as its count")
        is_bytes = is_base(self._types.resolve(pointee), "void", "char", "unsigned char")
        item = None if is_bytes else self._value(struct, pointee, None, "")
        return CountedList(item, count, resolved.length if isinstance(resolved, Array) else None)

    def _value(self, struct: Struct, ctype: CType, use: roles.Use | None, owner: str) -> FieldValue:
        resolved = self._types.resolve(ctype)
        if isinstance(resolved, Array):
            element, count = self._types.element(resolved)
            # A typedef such as uint8_t says that the items are numbers.
            if is_base(element, "char", "unsigned char"):
                is_str = self._decodes and is_base(element, "char")
                return Characters(count, is_str or isinstance(use, roles.Text), is_str)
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
                case roles.Text() if self._catalog.supplies_pointers or self._decodes:
                    return Text(self._decodes)
            # A pointer that no override explains is never followed.
            return Address(False, numbers) if value is None or isinstance(value, Text) else value
        if value is None:
            raise Unbindable("no rule covers its type")
        return value

    def _count_field(
        self, struct: Struct, use: roles.InArray | roles.OutArray | roles.Listed
    ) -> str:
        count = "" if use.count == "1" else use.count
        counter = next((field for field in struct.fields if field.name == count), None)
        is_integer = counter and isinstance(self._catalog.of(parse_type(counter.type)), Integer)
        if use.count != "1" and not is_integer:
            message = f"the count of {use.name} must be 1 or an integer field of {struct.name}"
            raise InputError.at(use.location, message)
        return field_names(struct, self._overrides).get(count, "")
