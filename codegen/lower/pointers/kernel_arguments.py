"""A kernel's arguments, as an array of pointers."""

from ...errors import Unbindable
from ..plan.passing import KernelArguments
from ..plan.values import Address, Handle, Opaque
from ..types.field_checks import kernel_queries
from .scope import Param, Scope


def kernel_arguments(scope: Scope, param: Param) -> KernelArguments:
    scope.require_pointers(param)
    if not (param.use.selector or param.use.query):
        return KernelArguments()
    queries = kernel_queries(scope.catalog, param.use)
    kernel = scope.param(param.use.selector)
    is_before = [*scope.params].index(kernel.c_name) < [*scope.params].index(param.c_name)
    if not (is_before and isinstance(scope.by_value(kernel), Address | Handle | Opaque)):
        raise Unbindable("its `selector` must name a kernel's handle that comes before it")
    return KernelArguments(kernel.name, queries)
