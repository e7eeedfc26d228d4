"""The caller's own buffers, arrays and structs, which are not copied."""

from dataclasses import replace

from ...errors import Unbindable
from ...model.c_types import Array
from ...model.decisions import matches_any
from ..plan.lengths import Computed
from ..plan.passing import DeviceAddress, Memory, StructIn
from ..plan.values import Float, Handle, Integer, StructValue, Text
from .attribute_types import selection_of
from .scope import Param, Scope


def any_memory(scope: Scope, param: Param) -> Memory:
    """It has at least one item."""
    use, (item, least) = param.use, scope.catalog.items_of(param.type)
    memory = Memory(
        item,
        scope.size(use.size) if use.size else least,
        is_written=not (use.read_only or scope.is_const(param)),
        is_on_host=use.on_host,
        order=use.order,
        takes_text=isinstance(scope.catalog.of(param.type), Text),
        is_on_device=not (use.on_host or use.on_device_if)
        and matches_any(f"{scope.function}.{param.c_name}", scope.overrides.device_pointers),
        on_device_if=scope.test(use.on_device_if),
    )
    if not use.count:
        return memory
    count = scope.size(use.count)
    if use.size:
        raise Unbindable("it has both a `count` and a `size`")
    if use.selector and not item:
        return replace(memory, item=selection_of(scope, use.selector), length=count)
    if not item or isinstance(scope.catalog.types.resolve(param.type), Array):
        raise Unbindable("its items have no known size: give it a `size` or a `selector`")
    return replace(memory, length=Computed("times", (count, least or item.size)))


def buffer(scope: Scope, param: Param) -> Memory:
    """The same as cuda.bindings has it, where only numbers have a type."""
    memory = replace(any_memory(scope, param), takes_text=False)
    if param.use.count:
        return memory
    memory = replace(memory, length=scope.size(param.use.size or "0"))
    has_numbers = isinstance(memory.item, Integer | Float) and memory.item.size > 1
    return memory if has_numbers else replace(memory, item=None, is_raw=True)


def read(scope: Scope, param: Param) -> Memory | StructIn:
    scope.require_pointer(param)
    if scope.catalog.supplies_pointers or param.use.takes_address:
        return any_memory(scope, param)
    value = scope.catalog.of(scope.catalog.types.pointee(param.type) or param.type)
    return StructIn(value) if isinstance(value, StructValue) else buffer(scope, param)


def written(scope: Scope, param: Param) -> Memory | DeviceAddress:
    if isinstance(value := scope.by_value(param), Handle) and value.is_device_pointer:
        return DeviceAddress(value, scope.size(param.use.size or "0"), True, param.use.order)
    scope.require_pointer(param)
    scope.require_writable(param)
    return replace(any_memory(scope, param), is_written=True)
