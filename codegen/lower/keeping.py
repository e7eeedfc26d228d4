"""The rules for memory that C goes on using after the call."""

from dataclasses import replace

from ..errors import Unbindable
from ..model.roles import Direction, Lifetime, Shape
from .lengths import Count
from .parameters import Param, Parameters
from .passing import Pointer, Selection
from .values import Handle

FINISHED = "finished"


def with_lifetime(params: Parameters, param: Param, pointer: Pointer) -> Pointer:
    use = param.use
    if pointer.shape is Shape.FUNCTION or not (use.kept_by or use.lifetime == "forever"):
        return pointer
    if pointer.is_returned:
        # Only an object can follow what C writes later.
        is_handle = pointer.shape is Shape.ONE and isinstance(pointer.item, Handle)
        if not (is_handle and pointer.direction is Direction.WRITE):
            raise Unbindable("of the outputs, only a handle can be written after the call")
        is_finished = use.none_if == FINISHED
        pointer = replace(pointer, none_if=is_finished or params.test(use.none_if) or False)
    elif pointer.shape is Shape.FIELDS or (
        pointer.shape is Shape.SEVERAL and Direction.WRITE in pointer.direction
    ):
        raise Unbindable("it is copied back when the call returns, so C cannot keep it")
    if not use.kept_by:
        return replace(pointer, lifetime=Lifetime.FOREVER)
    if use.slot and not use.slot.isidentifier():
        raise Unbindable(f"the slot `{use.slot}` is no name")
    handle = params.handle(use.kept_by)
    is_parameter = use.slot in params.params and params.params[use.slot] is not param
    is_by_value = is_parameter and not params.catalog.types.pointee(params.params[use.slot].type)
    slot = params.operand(use.slot) if is_by_value else use.slot
    if not slot and isinstance(item := pointer.item, Selection) and pointer.shape is Shape.SELECTED:
        slot = "" if item.is_array else Count(item.argument, is_signed=True)
    return replace(pointer, lifetime=Lifetime.HANDLE, kept_by=handle, slot=slot)
