"""Structs: a value for each field, in an order that defines nested ones first."""

import re
from collections.abc import Iterator

from ..errors import InputError
from ..model import roles
from ..model.c_types import Array, CType, Pointer, is_base, parse_type
from ..model.decisions import Overrides
from ..model.declarations import Field, Struct
from .catalog import Catalog
from .names import python_name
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
        fields = tuple(self._fields(struct))
        self.plans[struct.name] = StructPlan(
            name, tuple(aliases), struct.size, struct.alignment, fields, (*self._defaults(struct),)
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
        for field in struct.fields:
            use = table.uses.get(field.name) if table else None
            try:
                value = self._value(struct, parse_type(field.type), use)
                if field.width:
                    if not isinstance(value, Integer | Boolean | EnumValue):
                        raise Unbindable("no rule covers its type")
                    value = Bits(value, field.bit, field.width)
            except Unbindable as reason:
                self.unbound.append((f"{struct.name}.{field.name}", f"`{field.type}`: {reason}"))
                continue
            if field.offset + value.size > struct.size:
                message = f"{field.name} ends past the end of {struct.name}"
                raise InputError.at(field.location, message)
            name = python_name(field.name)
            is_shown = not _FILLER.match(name) or len(struct.fields) == 1
            yield FieldPlan(name, field.offset, value, is_shown)

    def _value(self, struct: Struct, ctype: CType, use: roles.Use | None) -> FieldValue:
        resolved = self._types.resolve(ctype)
        if isinstance(resolved, Array):
            element, count = self._types.element(resolved)
            # A typedef such as uint8_t says that the items are numbers.
            if is_base(element, "char", "unsigned char"):
                return Characters(count, isinstance(use, roles.Text))
            return FixedArray(self._value(struct, resolved.item, None), resolved.length)
        value = self._catalog.of(ctype)
        if isinstance(resolved, Pointer):
            match use:
                case roles.InArray() | roles.OutArray():
                    return self._pointer_array(struct, ctype, use)
                case roles.KernelParams():
                    return Arguments()
                case roles.Written():
                    return Address(is_written=True)
                case roles.Text() if self._catalog.supplies_pointers:
                    return Text()
            # A pointer that no override explains is never followed.
            return Address() if value is None or isinstance(value, Text) else value
        if value is None:
            raise Unbindable("no rule covers its type")
        return value

    def _pointer_array(
        self, struct: Struct, ctype: CType, use: roles.InArray | roles.OutArray
    ) -> PointerArray:
        count = "" if use.count == "1" else use.count
        counter = next((field for field in struct.fields if field.name == count), None)
        is_integer = counter and isinstance(self._catalog.of(parse_type(counter.type)), Integer)
        if use.count != "1" and not is_integer:
            message = f"the count of {use.name} must be 1 or an integer field of {struct.name}"
            raise InputError.at(use.location, message)
        item, _ = self._catalog.pointee(ctype)
        return PointerArray(item, python_name(count), isinstance(use, roles.OutArray))
