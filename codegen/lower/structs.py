"""Structs: a row for each field, in an order that defines nested ones first."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace

from ..errors import InputError
from ..formats.overrides import Overrides, Use
from ..model.c_types import CType, parse_type
from ..model.declarations import Field, Struct
from .names import python_name
from .plan import FieldPlan, StructPlan, Unbindable
from .values import ADDRESS, POINTER_SIZE, Value, Values, kind_variable

_FILLER = re.compile(r"_|(reserved|pad|padding|unused)\d*$")


def lower_structs(values: Values, overrides: Overrides) -> tuple[StructPlan, ...]:
    return tuple(_Lowering(values, overrides).plans())


def nested_structs(values: Values, struct: Struct) -> Iterator[tuple[Field, Struct]]:
    for field in struct.fields:
        element = replace(values.types.resolve(parse_type(field.type)), lengths=())
        if nested := values.struct_of(element):
            yield field, nested


class _Lowering:
    def __init__(self, values: Values, overrides: Overrides) -> None:
        self._values = values
        self._overrides = overrides
        self._defaults: dict[str, list[tuple[int, str]]] = {}

    def plans(self) -> Iterator[StructPlan]:
        for struct in self._values.structs.values():
            yield from self._with_nested(struct, ())

    def _with_nested(self, struct: Struct, outer: tuple[str, ...]) -> Iterator[StructPlan]:
        if struct.name in self._defaults:
            return
        if struct.name in outer or len(outer) > 64:
            raise InputError.at(
                struct.location, f"{struct.name} contains itself, or nests too deep"
            )
        for _, nested in nested_structs(self._values, struct):
            yield from self._with_nested(nested, (*outer, struct.name))
        name, *aliases = self._values.class_names(struct)
        fields = tuple(filter(None, (self._field(struct, field) for field in struct.fields)))
        defaults = self._defaults[struct.name] = list(self._defaults_of(struct))
        rows = tuple(f"{offset} = {value}" for offset, value in defaults)
        size, alignment = struct.size, struct.alignment
        yield StructPlan(name, tuple(aliases), kind_variable(name), size, alignment, fields, rows)

    def _defaults_of(self, struct: Struct) -> Iterator[tuple[int, str]]:
        # Where fields overlap all starts as zeros, since no one member's defaults suit the others.
        if len({field.offset for field in struct.fields}) == len(struct.fields):
            for field, nested in nested_structs(self._values, struct):
                yield from ((field.offset + at, value) for at, value in self._defaults[nested.name])
        for field in struct.fields:
            if default := self._overrides.defaults.get(f"{struct.name}.{field.name}"):
                value = self._values.of(parse_type(field.type))
                if not value or value.size != 4 or not 0 <= int(default.value) < 2**32:
                    raise InputError.at(default.location, "a default is an unsigned 32-bit value")
                yield field.offset, default.value

    def _field(self, struct: Struct, field: Field) -> FieldPlan | None:
        uses = self._overrides.fields.get(struct.name)
        use = uses.uses.get(field.name, Use("")) if uses else Use("")
        try:
            value, count = self._value(struct, parse_type(field.type), use)
        except Unbindable:
            return None
        if field.offset + value.size > struct.size:
            raise InputError.at(field.location, f"{field.name} ends past the end of {struct.name}")
        name = python_name(field.name)
        is_hidden = _FILLER.match(name) and len(struct.fields) > 1
        row = f"{field.offset} {'-' if is_hidden else ''}{name} {value.kind} {count}".rstrip()
        return FieldPlan(name, row, value.reads, value.takes)

    def _value(self, struct: Struct, ctype: CType, use: Use) -> tuple[Value, str]:
        """Return the field's value, and the name of the field that counts its items."""
        resolved = self._values.types.resolve(ctype)
        if resolved.lengths:
            return self._fixed_array(struct, ctype if ctype.lengths else resolved, use), ""
        value = self._values.of(ctype)
        if use.role == "array" and resolved.depth:
            return self._pointer_array(struct, ctype, use)
        if use.role == "kernel_params" and resolved.depth:
            return replace(ADDRESS, kind="kernel_params", takes="_KernelParams"), ""
        if use.role == "written" and resolved.depth:
            return replace(ADDRESS, kind="written_address"), ""
        if value and value.category != "text":
            return value, ""
        if resolved.depth:
            # A pointer that no override explains is never followed.
            return ADDRESS, ""
        raise Unbindable

    def _fixed_array(self, struct: Struct, ctype: CType, use: Use) -> Value:
        length, *inner = ctype.lengths
        if ctype.base in ("char", "unsigned char") and not ctype.depth:
            kind, takes = ("string", "_Text") if use.role == "text" else ("bytes", "_Buffer")
            size = math.prod(ctype.lengths)
            return Value("array", f"{kind}[{size}]", size, "", "_Bytes", takes)
        item, _ = self._value(struct, replace(ctype, lengths=tuple(inner)), Use(""))
        reads, takes = f"list[{item.reads}]", f"_Sequence[{item.takes}]"
        return Value("array", f"{item.kind}[{length}]", item.size * length, "", reads, takes)

    def _pointer_array(self, struct: Struct, ctype: CType, use: Use) -> tuple[Value, str]:
        item, _ = self._values.pointee(ctype)
        count = "" if use.count == "1" else use.count
        counter = next((field for field in struct.fields if field.name == count), None)
        counter_value = counter and self._values.of(parse_type(counter.type))
        if use.count != "1" and not (counter_value and counter_value.category == "integer"):
            message = f"the count of {use.name} must be 1 or an integer field of {struct.name}"
            raise InputError.at(use.location, message)
        reads = f"list[{item.reads}]" if item.category in ("handle", "struct") else "int"
        takes = f"_Sequence[{item.takes}] | int | None"
        value = Value("array", f"{item.kind}*", POINTER_SIZE, "", reads, takes)
        return value, python_name(count)
