"""Pointers to characters."""

from dataclasses import replace

from ...errors import Unbindable
from ...model.roles import Direction
from ..plan.passing import FilledText, Memory, OutText, Passing, Queried, TextIn
from .memory import any_memory
from .scope import Param, Scope


def text_in(scope: Scope, param: Param) -> Memory | TextIn:
    if param.use.size or param.use.takes_address:
        return replace(any_memory(scope, param), is_written=False, takes_text=True)
    return TextIn(param.use.optional)


def text(scope: Scope, param: Param) -> Passing:
    use, is_str = param.use, scope.catalog.policies.texts == "str"
    if use.facts.direction is Direction.READ:
        if not scope.is_const(param) or scope.catalog.items_of(param.type)[1]:
            raise Unbindable("text that goes in is a pointer to const characters")
        return text_in(scope, param)
    scope.require_writable(param)
    if use.size:
        is_trimmed = use.trim is True or is_str
        return OutText(scope.size(use.size), is_str, is_trimmed, on_failure=use.on_failure)
    if param.c_name != list(scope.params)[-1]:
        raise Unbindable("a filled buffer must be the last parameter")
    return FilledText(Queried(use.query))
