"""How generated code spells a value: as a kind for the core, and as a C type.

The grammar of kinds is in cuda_enums/_core/marshalling/6_tables/reader.pxi.
"""

from typing import assert_never

from ..lower import lengths
from ..lower import values as v
from ..model.roles import Direction


def kind(value: v.FieldValue) -> str:
    match value:
        case v.Integer(size, is_signed):
            return f"{'' if is_signed else 'u'}int{8 * size}"
        case v.Boolean():
            return "bool"
        case v.Float(size):
            return {4: "float", 8: "double"}.get(
                size, f"{'b' * value.is_brain_float}float{8 * size}"
            )
        case v.EnumValue(name, storage):
            return f"{name}:{kind(storage)}"
        case v.Handle(name) | v.StructValue(name):
            return f".{name}"
        case v.Callback(name, None):
            return f".{name}" if name else "callback"
        case v.Callback(name, params, returns):
            signature = [kind(returns) if returns else "void", *map(_lent, params or ())]
            return f"{kind(v.Callback(name))}({','.join(signature)})"
        case v.Address(is_written, item):
            if item:
                return f"{kind(item)}{'%%' if is_written else '%'}"
            return "written_" * is_written + "released_" * value.is_released + "address"
        case v.Opaque():
            return "opaque"
        case v.Text():
            return (
                "str" if value.is_decoded else "text_or_address" if value.takes_address else "text"
            )
        case v.StructPointer(struct, is_const):
            return f"{kind(struct)}{'!' if is_const else '^'}"
        case v.Bits(inner, bit, width):
            return f"{kind(inner)}@{bit}+{width}"
        case v.Flags():
            return "flags32"
        case v.Characters(size, is_text):
            if not is_text:
                return f"bytes[{size}]"
            return f"{'decoded' if value.is_decoded else 'string'}[{size or ''}]"
        case v.CountedList(item, _, room):
            return f"{kind(item) if item else 'bytes'}[:{'' if room is None else room}]"
        case v.OwnAddress():
            return "own_address"
        case v.FixedArray(item, length):
            return f"{kind(item)}[{'' if length is None else length}]"
        case v.FlexibleArray(item):
            return f"{kind(item) if item else 'bytes'}[...]"
        case v.PointerArray(item):
            return f"{kind(item)}{'&' if value.is_output else '*'}"
        case v.Arguments():
            return "kernel_params"
    assert_never(value)


def received(value: v.Value) -> str:
    """The kind of what C hands over, where a null handle may be None."""
    return kind(value) + ("?" if isinstance(value, v.Handle) and value.null_is_none else "")


def _lent(value: v.Value | v.Lent) -> str:
    if not isinstance(value, v.Lent):
        return received(value)
    is_read = value.direction is Direction.READ
    item = (received if is_read else kind)(value.item) if value.item else "bytes"
    modes = {Direction.READ: "in", Direction.WRITE: "out"}
    mode = (
        "text" if value.is_text else modes.get(value.direction, "inout" if value.item else "view")
    )
    if value.extent is not None:
        return f"{item}|room|{length(value.extent)}"
    return "|".join([item, mode, *([] if value.length is None else [length(value.length)])])


def length(size: lengths.Size) -> str:
    """Spell the length of a field's or a callback's pointer: each function after its operands."""
    return "|".join(
        f"@{each.function}" if isinstance(each, lengths.Computed) else lengths.spelled(each)
        for each in lengths.parts(size)
    )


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
            numbers = "_".join(f"{kind(number)}x{count}" for number, count in runs)
            return f"_Carrier{alignment or ''}_{numbers}"
        case v.Integer():
            return f"{kind(value)}_t"
        case v.Boolean():
            return "uint8_t"
        case v.Float():
            return kind(value)
        case v.EnumValue(_, storage) | v.Handle(_, storage):
            return c_type(storage)
        case v.Callback() | v.Address() | v.Opaque() | v.Text() | v.StructPointer():
            return "uintptr_t"
        case v.StructValue():
            raise TypeError("a struct travels in its carrier")
    assert_never(value)


def table(enum_name: str) -> str:
    return f"{enum_name}_table"
