"""What the compiler must confirm before a spec's sizes, offsets and values go into a module."""

import math
from collections.abc import Iterator

from ...model import device_types
from ...model.c_types import Array, Base, CType, Pointer, parse_type
from ...model.declarations import Spec, Struct
from ..plan.kernels import Claims
from ..types.catalog import Catalog


def claims_of(spec: Spec, catalog: Catalog) -> Claims:
    """`spec` has C++'s own names, before any override."""
    named = [each for each in spec.structs if not each.is_nameless]
    conditions = dict(_values(spec))
    numbers = {}
    for struct in named:
        conditions |= _layout(struct, catalog)
        for field in struct.fields:
            number = device_types.number_of(_base(parse_type(field.type)).name)
            # Bytes also stand for what has no rule, and an array of pointers tells no number.
            if number not in ("", "uint8") and "*[" not in field.type:
                numbers[f"{struct.c_name or struct.name}::{field.name}"] = number
    return Claims(conditions, numbers)


def _base(ctype: CType) -> Base:
    while isinstance(ctype, Array | Pointer):
        ctype = ctype.item if isinstance(ctype, Array) else ctype.target
    return ctype if isinstance(ctype, Base) else Base("")


def _equals(expression: str, value: int) -> str:
    return f"(unsigned long long)({expression}) == {value % 2**64}ULL"


def _values(spec: Spec) -> Iterator[tuple[str, str]]:
    for enum in (each for each in spec.enums if not each.is_gathered):
        scope = (enum.c_name or enum.name).removeprefix("enum ")
        for member in enum.members:
            name = f"{scope}::{member.name}"
            yield f"the value of {name}", _equals(name, member.value)
    for each in spec.constants:
        name = each.c_name or each.name
        if isinstance(each.value, int):
            yield f"the value of {name}", _equals(name, each.value)
        elif isinstance(each.value, float) and math.isfinite(each.value):
            # A `const float` is no constant expression.
            condition = f"__builtin_constant_p({name}) ? double({name}) == {each.value!r} : true"
            yield f"the value of {name}", condition


def _layout(struct: Struct, catalog: Catalog) -> Iterator[tuple[str, str]]:
    name = struct.c_name or struct.name
    yield f"the size of {name}", f"sizeof({name}) == {struct.size}"
    for field in (each for each in struct.fields if not each.width):
        path = f"{name}::{field.name}"
        yield f"the offset of {path}", f"__builtin_offsetof({name}, {field.name}) == {field.offset}"
        item, count = catalog.types.element(parse_type(field.type))
        if (value := catalog.received(item)) and count:
            yield f"the size of {path}", f"sizeof({path}) == {value.size * count}"
