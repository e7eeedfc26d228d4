"""From each parameter's C type and role to the rule that says how it is passed."""

import re
from collections.abc import Callable
from dataclasses import replace

from ...errors import Unbindable
from ...model.c_types import Array, is_base
from ...model.decisions import matches_any
from ...model.roles import Direction, Shape, Sizing
from ..overrides.options import reject_unused_options
from ..plan import passing as p
from ..plan.values import Address, Callback, Handle, Integer, Opaque, StructValue, Text
from ..pointers import memory
from ..pointers.applicable_options import applicable_options
from ..pointers.arrays import array, constant_of
from ..pointers.attribute_types import attribute
from ..pointers.function_pointers import function_pointer
from ..pointers.keep_alive import with_lifetime
from ..pointers.kernel_arguments import kernel_arguments
from ..pointers.packed_structs import packed_struct
from ..pointers.scalars import scalar
from ..pointers.scope import Param, Scope
from ..pointers.single_values import single_value
from ..pointers.text import text, text_in
from ..types.by_value import carrier

_COUNT_LIKE = re.compile(r"(?i:count|num|size|len)|^nb?([A-Z]|$)")


_RULES: dict[Shape, Callable[[Scope, Param], p.Passing]] = {
    Shape.ONE: single_value,
    Shape.SEVERAL: array,
    Shape.TEXT: text,
    Shape.SELECTED: attribute,
    Shape.NUMBER: scalar,
    Shape.FIELDS: packed_struct,
    Shape.KERNEL_ARGUMENTS: kernel_arguments,
}


def passing_of(scope: Scope, param: Param) -> p.Passing:
    passing = with_lifetime(scope, param, _by_role(scope, param))
    reject_unused_options(param.use, applicable_options(passing))
    _require_declared_length(scope, param, passing)
    return passing


def _by_role(scope: Scope, param: Param) -> p.Passing:
    facts = param.use.facts
    if listed := scope.list_counted_by(param):
        return _count_of(scope, param, listed)
    if facts.is_derived:
        return _derived(scope, param)
    if facts.shape is None:
        return _by_default(scope, param)
    if facts.shape is Shape.MEMORY:
        return (memory.written if facts.direction is Direction.BOTH else memory.read)(scope, param)
    if facts.shape is Shape.FUNCTION:
        return function_pointer(scope, param)
    scope.require_pointer(param)
    return _RULES[facts.shape](scope, param)


def _require_declared_length(scope: Scope, param: Param, passing: p.Passing) -> None:
    """A parameter that is declared as an array promises C that much."""
    match passing:
        case p.Scalar() | p.PackedStruct():
            length = 1
        case p.Array(count=int(count)) | p.UpdatedArray(count=int(count)):
            length = count
        case p.OutArray(count=int(count)) | p.BorrowedArray(count=int(count)):
            length = count
        case p.OutText(int(size)) | p.Memory(length=int(size), takes_text=True):
            length = size
        case _:
            return
    declared = scope.catalog.types.resolve(param.type)
    if isinstance(declared, Array) and 0 < length < declared.length:
        raise Unbindable(f"it is declared with {declared.length} items, and would get fewer")


def _number(scope: Scope, param: Param) -> p.Derived:
    pointee = scope.catalog.types.pointee(param.type)
    if not isinstance(value := scope.catalog.of(pointee or param.type), Integer):
        raise Unbindable("it is not an integer")
    return p.Derived(value, bool(pointee))


def _count_of(scope: Scope, param: Param, listed: Param) -> p.Derived:
    """A list's count is no argument in Python."""
    derived = replace(_number(scope, param), length_of=listed.name)
    if derived.is_by_pointer != (listed.use.facts.sizing is Sizing.BY_C):
        raise Unbindable("a `list` needs a pointer as its count, and `records` a number")
    return derived


def _derived(scope: Scope, param: Param) -> p.Derived:
    if param.use.value:
        derived = _number(scope, param)
        return replace(derived, constant=constant_of(param.use.value, derived.value))
    value = scope.param(param.use.size)
    if value.use.facts.shape is not Shape.SELECTED or value.use.facts.sizing != Sizing.STATED:
        raise Unbindable("its `size` must name an attribute's value")
    return replace(_number(scope, param), size_of=value.name)


def _by_default(scope: Scope, param: Param) -> p.Passing:
    """With no role, its type and the module's policy say what it is."""
    value, pointee = scope.by_value(param), scope.pointee(param)
    if isinstance(value, Callback):
        return function_pointer(scope, param)
    if isinstance(value, StructValue):
        return p.ByValue(value, carrier(scope.catalog, param.type))
    if (
        isinstance(value, Handle)
        and value.is_device_pointer
        and (param.use.size or param.use.order)
    ):
        return p.DeviceAddress(value, scope.size(param.use.size or "0"), False, param.use.order)
    if scope.catalog.supplies_pointers and pointee:
        if is_base(pointee, "void") or not isinstance(value, Handle | Opaque):
            return memory.any_memory(scope, param)
    elif isinstance(value, Address):
        return memory.buffer(scope, param)
    elif isinstance(value, Text):
        return text_in(scope, param)
    if value and param.use.size:
        raise Unbindable("only a buffer can have a size")
    if isinstance(value, Integer):
        path = f"{scope.function}.{param.c_name}"
        return p.ByValue(value, is_bit_pattern=matches_any(path, scope.overrides.bit_patterns))
    return p.ByValue(value) if value else _assumed(scope, param)


def _assumed(scope: Scope, param: Param) -> p.Passing:
    """A pointer with no role, in a library whose every pointer is meant to be described."""
    pointee = scope.catalog.types.pointee(param.type)
    if not (pointee and (value := scope.catalog.of(pointee))):
        raise Unbindable("its type is not supported")
    is_struct, is_input = isinstance(value, StructValue), scope.is_const(param)
    if value == Integer(1, True) or scope.is_bytes(param) or (is_input and not is_struct):
        raise Unbindable("the overrides do not say how long it is")
    # Taking an array for one output overwrites memory. Where nobody has read the function's
    # documentation, any sign of an array, or a struct that C may read, stops the rule.
    if param.c_name not in scope.reviewed:
        others = (other for other in scope.params if other != param.c_name)
        is_plural = re.search(r"[^su]s(_out)?$|(?i:array|list)", param.c_name)
        if is_plural or (is_struct and not is_input) or any(map(_COUNT_LIKE.search, others)):
            raise Unbindable("its role is not known: name it under `parameters` in the overrides")
    if is_input and isinstance(value, StructValue):
        return p.StructIn(value)
    if param.use.size:
        raise Unbindable("it has a size but no role")
    return single_value(scope, param)
