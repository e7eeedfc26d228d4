"""Pointers to functions."""

from ...errors import Unbindable
from ...model.roles import Lifetime
from ..plan.passing import FunctionPointer
from ..plan.values import Callback
from .scope import MISFIT, Param, Scope


def function_pointer(scope: Scope, param: Param) -> FunctionPointer:
    if not isinstance(callback := scope.by_value(param), Callback):
        raise Unbindable(MISFIT)
    lifetime = Lifetime(param.use.lifetime or "forever")
    return FunctionPointer(
        callback, lifetime, param.use.unless if lifetime is Lifetime.ONCE else ""
    )
