"""How generated code spells a value: as a converter for the core, and as a C type.

The grammar of converters is in cuda_enums/_core/tables/reader.pxi.
"""

from typing import assert_never

from ..lower.plan import lengths
from ..lower.plan import values as v
from ..lower.plan.module import ExtentCheck, KernelCheck
from ..model.roles import Direction


def converter(value: v.FieldValue) -> str:
    match value:
        case v.Integer(size, is_signed):
            return f"{'' if is_signed else 'u'}int{8 * size}"
        case v.Boolean():
            return "bool"
        case v.Float(is_brain_float=True):
            return "bfloat16"
        case v.Float(size):
            return {4: "float", 8: "double"}.get(size, f"float{8 * size}")
        case v.EnumValue(name, storage):
            return f"enum({name},{converter(storage)})"
        case v.Handle(name) | v.StructValue(name):
            return f"class({name})"
        case v.Callback(name, None):
            return f"class({name})" if name else "callback"
        case v.Callback(name, params, returns):
            parts = [converter(v.Callback(name)), converter(returns) if returns else "void"]
            return f"callable({','.join([*parts, *map(_callback_parameter, params or ())])})"
        case v.Address(is_written, item) if item:
            return f"{'writes' if is_written else 'reads'}({converter(item)})"
        case v.Address(is_released=True):
            return "released_address"
        case v.Address(is_any_dense_order=True):
            return "dense_address"
        case v.Address(is_written):
            return "written_address" if is_written else "address"
        case v.Opaque():
            return "opaque"
        case v.Text(is_decoded=True):
            return "str"
        case v.Text():
            return "text_or_address" if value.takes_address else "text"
        case v.StructPointer(struct, is_const):
            return f"{'const_' if is_const else ''}struct_pointer({converter(struct)})"
        case v.Bits(inner, bit, width):
            return f"bits({converter(inner)},{bit},{width})"
        case v.Flags():
            return "flags32"
        case v.Characters(size, is_text=False):
            return f"array(bytes,{size})"
        case v.Characters(size):
            return f"{'decoded' if value.is_decoded else 'string'}({size})"
        case v.CountedList(item, _, room):
            return f"list({_item(item)})" if room is None else f"list({_item(item)},{room})"
        case v.OwnAddress():
            return "own_address"
        case v.FixedArray(item, None):
            return f"open_array({converter(item)})"
        case v.FixedArray(item, count):
            return f"array({converter(item)},{count})"
        case v.FlexibleArray(item):
            return f"flexible({_item(item)})"
        case v.PointerArray(item):
            return f"{'out_items' if value.is_output else 'items'}({converter(item)})"
        case v.Arguments():
            return "kernel_params"
    assert_never(value)


def _item(value: v.FieldValue | None) -> str:
    return converter(value) if value else "bytes"


def received(value: v.Value) -> str:
    """The converter of what C hands over, where a null handle may be None."""
    is_nullable = isinstance(value, v.Handle) and value.null_is_none
    return f"nullable({converter(value)})" if is_nullable else converter(value)


def _callback_parameter(value: v.Value | v.CallbackPointer) -> str:
    if not isinstance(value, v.CallbackPointer):
        return received(value)
    is_read = value.direction is Direction.READ
    item = received(value.item) if is_read and value.item else _item(value.item)
    if value.extent is not None:
        return f"room({item},{length(value.extent)})"
    modes = {Direction.READ: "in", Direction.WRITE: "out_text" if value.is_text else "out"}
    mode = modes.get(value.direction, "inout" if value.item else "view")
    return f"{mode}({item})" if value.length is None else f"{mode}({item},{length(value.length)})"


def length(size: lengths.Size) -> str:
    """Spell the length of a field's or a callback's pointer."""
    if isinstance(size, lengths.Computed):
        return f"{size.function}({','.join(map(length, size.operands))})"
    if isinstance(size, lengths.Conditional):
        parts = size.test.operand, size.then, size.otherwise, *size.test.values
        return f"if_in({','.join(map(length, parts))})"
    return lengths.spelled(size)


def check(check: ExtentCheck | KernelCheck) -> str:
    if isinstance(check, ExtentCheck):
        return f"check {check.field} size {length(check.size)}"
    return f"check {check.field} kernel {','.join(check.kernels)} {','.join(check.queries)}"


def count(value: v.FieldValue) -> str:
    """Spell what counts a field's items, if anything does."""
    if isinstance(value, v.CountedList):
        return value.count_field
    if isinstance(value, v.FlexibleArray) or (
        isinstance(value, v.PointerArray) and value.length != 1
    ):
        return length(value.length)
    return ""


def c_type(value: v.Value | v.Carrier) -> str:
    match value:
        case v.Carrier(runs, alignment):
            numbers = "_".join(f"{converter(number)}x{count}" for number, count in runs)
            return f"_Carrier{alignment or ''}_{numbers}"
        case v.Integer():
            return f"{converter(value)}_t"
        case v.Boolean():
            return "uint8_t"
        case v.Float():
            return converter(value)
        case v.EnumValue(_, storage) | v.Handle(_, storage):
            return c_type(storage)
        case v.Callback() | v.Address() | v.Opaque() | v.Text() | v.StructPointer():
            return "uintptr_t"
        case v.StructValue():
            raise TypeError("a struct travels in its carrier")
    assert_never(value)


def table(enum_name: str) -> str:
    return f"{enum_name}_table"
