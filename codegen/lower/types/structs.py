"""Structs: a value for each field, in an order that defines nested ones first."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from ...errors import InputError, Location, Unbindable
from ...model.c_types import Array, CType, Pointer, is_base, is_const, parse_type
from ...model.decisions import Overrides, is_pattern, matches_any
from ...model.declarations import Field, Spec, Struct
from ...model.roles import Direction, Shape, Sizing, Use
from ..overrides.expressions import parse_size
from ..overrides.names import field_names
from ..overrides.options import reject_unused_options
from ..plan.lengths import Count, Size
from ..plan.module import ExtentCheck, FieldPlan, KernelCheck, StructPlan
from ..plan.values import (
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
    Handle,
    Integer,
    OwnAddress,
    PointerArray,
    StructPointer,
    Text,
)
from .catalog import Catalog
from .defaults import Defaults
from .field_checks import FieldScope

_PLAIN = Use("")
_OF_MEMORY = {"size", "count", "order", "on_host"}
_MISFIT = "its role does not fit its type"
_FILLER = re.compile(r"_|(reserved|pad|padding|unused)\d*$")


class Structs:
    def __init__(self, spec: Spec, catalog: Catalog, overrides: Overrides) -> None:
        self._own_defaults = Defaults(spec, catalog, overrides)
        self._catalog = catalog
        self._types, self._decodes = catalog.types, catalog.policies.texts == "str"
        self._overrides = overrides
        self.plans: dict[str, StructPlan] = {}
        self.unbound: list[tuple[str, str]] = []
        # The roles that fitted at least one field.
        self.fitted: set[tuple[Location, str]] = set()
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
        self._checks: list[ExtentCheck | KernelCheck | None] = [*self._nested_checks(struct)]
        fields = tuple(self._fields(struct))
        alignment = max(struct.alignment, struct.typedef_alignment)
        self.plans[struct.name] = StructPlan(
            name,
            tuple(aliases),
            struct.size,
            alignment,
            fields,
            (*self._own_defaults.words(struct, self._nested_defaults(struct)),),
            facts=self._catalog.imports.struct_facts(struct),
            checks=tuple(filter(None, self._checks)),
        )

    def _nested_defaults(self, struct: Struct) -> Iterator[tuple[int, int]]:
        starts = Counter(field.offset for field in struct.fields)
        for field, nested in self._nested(struct):
            # Where fields overlap all starts as zeros: no one member's defaults suit the others.
            if starts[field.offset] == 1 and (words := self.plans[nested.name].defaults):
                for index in range(self._types.element(parse_type(field.type))[1]):
                    start = field.offset + index * nested.size
                    yield from ((start + at, word) for at, word in words)

    def _candidates(self, struct: Struct, field: Field) -> list[Use]:
        """As for parameters, an entry by exact names goes first, and then the last pattern."""
        if (table := self._overrides.fields.get(struct.name)) and field.name in table.uses:
            return [table.uses[field.name]]
        uses = [
            (is_pattern(table.name) or is_pattern(use.name), use)
            for table in self._overrides.fields.values()
            if any(fnmatchcase(name, table.name) for name in self._catalog.c_names(struct))
            for use in table.uses.values()
            if (use.name == field.type if " " in use.name else fnmatchcase(field.name, use.name))
        ]
        exact = [use for is_family, use in uses if not is_family]
        return exact[-1:] or [Use(field.name), *(use for _, use in uses)]

    def _described(self, struct: Struct, field: Field) -> tuple[FieldValue, Use]:
        """A role from a pattern applies only where it fits."""
        *others, last = reversed(self._candidates(struct, field))
        for use in (*others, last):
            try:
                value = self._field(struct, field, use)
                reject_unused_options(use, _applicable_options(value))
                check = FieldScope(struct, self._catalog, self._overrides).check(field.name, use)
            except Unbindable as reason:
                if use is last and use.location.file:
                    raise InputError.at(use.location, f"{field.name}: {reason}") from None
                if use is last:
                    raise
            else:
                self.fitted.add((use.location, use.name))
                self._checks.append(check)
                break
        return value, use

    def _nested_checks(self, struct: Struct) -> Iterator[ExtentCheck | KernelCheck | None]:
        """A key with dots gives the size of a buffer in a nested struct."""
        names, scope = (
            self._catalog.c_names(struct),
            FieldScope(struct, self._catalog, self._overrides),
        )
        for table in self._overrides.fields.values():
            nested = [use for use in table.uses.values() if "." in use.name]
            for use in (
                nested if nested and any(fnmatchcase(each, table.name) for each in names) else ()
            ):
                try:
                    if use.role or not (use.size or use.count):
                        raise Unbindable("a name with dots takes only a `size` or a `count`")
                    reject_unused_options(use, ("size", "count"))
                    yield scope.check(use.name, use)
                except Unbindable as reason:
                    raise InputError.at(use.location, f"{use.name}: {reason}") from None
                self.fitted.add((use.location, use.name))

    def _options(
        self, struct: Struct, field: Field, value: FieldValue, use: Use
    ) -> tuple[str, ...]:
        if isinstance(value, Integer) and self._overrides.bit_patterns:
            paths = (f"{name}.{field.name}" for name in self._catalog.c_names(struct))
            is_bits = any(matches_any(path, self._overrides.bit_patterns) for path in paths)
            return ("bit_pattern",) if is_bits else ()
        is_written = isinstance(value, Handle) and use.facts.shape is Shape.MEMORY
        words = "written" if is_written else "", "host" if use.on_host else "", use.order
        return tuple(filter(None, words))

    def _fields(self, struct: Struct) -> Iterator[FieldPlan]:
        if self._overrides.address_field:
            yield FieldPlan(self._overrides.address_field, 0, OwnAddress(), False)
        for name, field in zip(
            field_names(struct, self._overrides).values(), struct.fields, strict=True
        ):
            try:
                value, use = self._described(struct, field)
            except Unbindable as reason:
                self.unbound.append((f"{struct.name}.{field.name}", f"`{field.type}`: {reason}"))
                continue
            if field.offset + value.size > struct.size:
                message = f"{field.name} ends past the end of {struct.name}"
                raise InputError.at(field.location, message)
            is_shown = not _FILLER.match(name) or len(struct.fields) == 1
            yield FieldPlan(
                name, field.offset, value, is_shown, self._options(struct, field, value, use)
            )

    def _field(self, struct: Struct, field: Field, use: Use) -> FieldValue:
        ctype, owner = parse_type(field.type), f"{struct.name}.{field.name}"
        if use.facts.sizing is Sizing.BY_C:
            return self._list(struct, ctype, use)
        if isinstance(array := self._types.resolve(ctype), Array) and array.length <= 1:
            # Before C99 a flexible array was declared with one item.
            if use.facts.shape is Shape.SEVERAL and field is struct.fields[-1]:
                is_bytes = is_base(array.item, "char", "unsigned char")
                item = None if is_bytes else self._value(struct, array.item, _PLAIN, owner)
                return FlexibleArray(item, self._length(struct, use))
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
            raise Unbindable("its type is not supported")
        return Bits(value, field.bit, field.width)

    def _list(self, struct: Struct, ctype: CType, use: Use) -> CountedList:
        resolved, pointee = self._types.resolve(ctype), self._types.pointee(ctype)
        if not (pointee and isinstance(count := self._length(struct, use), Count)):
            raise Unbindable("a list is an array or a pointer, and has a field as its count")
        is_bytes = is_base(self._types.resolve(pointee), "void", "char", "unsigned char")
        item = None if is_bytes else self._value(struct, pointee, _PLAIN, "")
        room = resolved.length if isinstance(resolved, Array) else None
        return CountedList(item, count.name, room)

    def _value(self, struct: Struct, ctype: CType, use: Use, owner: str) -> FieldValue:
        resolved, shape = self._types.resolve(ctype), use.facts.shape
        if isinstance(resolved, Pointer):
            return self._pointer(struct, ctype, use, owner)
        if isinstance(resolved, Array):
            element, count = self._types.element(resolved)
            # A typedef such as uint8_t says that the items are numbers.
            if is_base(element, "char", "unsigned char") and shape in (None, Shape.TEXT):
                is_str = self._decodes and is_base(element, "char")
                return Characters(count, is_str or shape is Shape.TEXT, is_str)
            if not shape:
                return FixedArray(self._value(struct, resolved.item, use, owner), resolved.length)
        value = self._catalog.of(ctype, owner)
        is_on_device = isinstance(value, Handle) and value.is_device_pointer
        if shape and not (is_on_device and shape is Shape.MEMORY):
            raise Unbindable(_MISFIT)
        if not value:
            raise Unbindable("its type is not supported")
        return value

    def _pointer(self, struct: Struct, ctype: CType, use: Use, owner: str) -> FieldValue:
        item, size = self._catalog.items_of(ctype)
        known: Integer | Float | Address | None
        known = item if isinstance(item, Integer | Float) and item.size > 1 else None
        if self._catalog.supplies_pointers and isinstance(item, Address | Text | StructPointer):
            known = Address()  # As for a parameter, a c_void_p is then the place for that pointer.
        match use.facts.shape:
            case Shape.SEVERAL:
                is_output = use.facts.direction is Direction.WRITE
                item = self._catalog.pointee(ctype)
                return PointerArray(item, self._length(struct, use), is_output)
            case Shape.KERNEL_ARGUMENTS:
                return Arguments()
            case Shape.MEMORY:
                return Address(True, known)
            case Shape.TEXT:
                if size:
                    raise Unbindable(_MISFIT)
                return Text(self._decodes)
        # A pointer that no override explains is never followed.
        if self._catalog.is_device_code:
            target = self._types.pointee(ctype)
            return Address(not (use.read_only or (target and is_const(target))), known)
        value = self._catalog.of(ctype, owner)
        return Address(False, known) if value is None or isinstance(value, Text) else value

    def _length(self, struct: Struct, use: Use) -> Size:
        def count(name: str) -> Count:
            field = next((each for each in struct.fields if each.name == name), None)
            if not isinstance(value := field and self._catalog.of(parse_type(field.type)), Integer):
                raise Unbindable(f"its count `{name}` is not an integer field of {struct.name}")
            return Count(field_names(struct, self._overrides)[name], value.is_signed)

        if not use.count:
            raise Unbindable("its override gives no `count`")
        return parse_size(use.count, count)


def _applicable_options(value: FieldValue) -> set[str]:
    match value:
        case Address(is_written) | PointerArray(is_output=is_written):
            options = {"optional", "takes_address"} | (set() if is_written else {"read_only"})
            return options | ({"count"} if isinstance(value, PointerArray) else _OF_MEMORY)
        case Handle(is_device_pointer=True):
            return {"size", "order"}
        case FlexibleArray():
            return {"count"}
        case Arguments():
            return {"optional", "takes_address", "read_only", "selector", "query"}
        case Text() | CountedList() | Characters(is_text=True):
            return {"trim"}
    return set()
