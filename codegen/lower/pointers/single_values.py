"""Pointers to one value that C writes."""

from ...errors import Unbindable
from ...model.c_types import Array
from ...model.roles import Direction
from ..plan.passing import InOut, OutStruct, OutValue, Updated
from ..plan.values import Address, Callback, Handle, Opaque, StructValue, Text, Value
from .attribute_types import type_named
from .packed_structs import older_versions
from .scope import MISFIT, Param, Scope


def single_value(scope: Scope, param: Param) -> InOut | OutStruct | OutValue | Updated:
    if isinstance(scope.catalog.types.resolve(param.type), Array) or scope.is_bytes(param):
        raise Unbindable("it is an array, and its role has room for one value")
    scope.require_writable(param)
    use, item = param.use, _item(scope, param)
    if use.facts.direction is not Direction.BOTH:
        if not isinstance(item, StructValue):
            return OutValue(item, on_failure=use.on_failure)
        older = () if use.may_grow else older_versions(scope, use)
        return OutStruct(item, use.may_grow, older, on_failure=use.on_failure)
    if use.facts.is_returned and not isinstance(item, StructValue | Address | Text | Callback):
        return InOut(item, on_failure=use.on_failure)
    if not isinstance(item, Handle | Opaque):
        raise Unbindable(MISFIT)
    return Updated(item)


def _item(scope: Scope, param: Param) -> Value:
    """Behind `void *`, only a `type` can tell."""
    if not (own := scope.catalog.of(param.type)) and not param.use.type:
        return scope.catalog.pointee(param.type)
    if not isinstance(own, Address):
        raise Unbindable(MISFIT)
    if param.use.type:
        if isinstance(item := type_named(scope.catalog, param.use.type), Value):
            return item
    # In a reviewed function, such a value is known to be an address.
    elif param.c_name in scope.reviewed:
        return own
    raise Unbindable("it points to void: give it the `type` of one value")
