"""Memory that C goes on using after the call."""

from dataclasses import replace

from ...errors import Unbindable
from ..plan import passing as p
from ..plan.lengths import Count
from ..plan.values import Handle
from .scope import Param, Scope

FINISHED = "finished"


def with_lifetime(scope: Scope, param: Param, passing: p.Passing) -> p.Passing:
    use = param.use
    if not (use.kept_by or use.lifetime == "forever"):
        return passing
    match passing:
        case p.Keepable():
            return replace(passing, keep=_keep(scope, param, passing))
        # Only an object can follow what C writes later.
        case p.OutValue(Handle() as handle):
            none_if = use.none_if == FINISHED or scope.test(use.none_if) or False
            keep = _keep(scope, param, passing)
            return p.LateHandle(handle, none_if, keep=keep, on_failure=passing.on_failure)
        case _ if p.result_of(passing):
            raise Unbindable("of the outputs, only a handle can be written after the call")
        case p.PackedStruct() | p.UpdatedArray() | p.Records():
            raise Unbindable("it is copied back when the call returns, so C cannot keep it")
    return passing


def _keep(scope: Scope, param: Param, passing: p.Passing) -> p.KeepAlive:
    use = param.use
    if not use.kept_by:
        return p.KeepAlive()
    if use.slot and not use.slot.isidentifier():
        raise Unbindable(f"the slot `{use.slot}` is not a name")
    other = scope.params.get(use.slot)
    is_by_value = other and other is not param and not scope.pointee(other)
    slot = scope.operand(use.slot) if is_by_value else use.slot
    if not slot and isinstance(passing, p.Attribute):
        slot = Count(passing.selection.argument, is_signed=True)
    return p.KeepAlive(scope.handle(use.kept_by), slot)
