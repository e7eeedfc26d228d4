"""An option is honoured or refused, and never ignored."""

from collections.abc import Callable, Container
from typing import TypeVar

from ..errors import Unbindable
from ..model.roles import Use

Lowered = TypeVar("Lowered")


def honoured(
    use: Use, lower: Callable[[Use], Lowered], true_of: Callable[[Lowered], Container[str]]
) -> Lowered:
    """Lower a use, and refuse each option that neither changes the result nor is true of it."""
    result = lower(use)
    for option in use.stated:
        is_so = option in true_of(result) and (option != "trim" or use.trim is True)
        if not is_so and option not in use.facts.needs.split():
            try:
                is_ignored = lower(use.without(option)) == result
            except Unbindable:
                continue
            if is_ignored:
                what = f"the role {use.role}" if use.role else "no role"
                raise Unbindable(f"`{option}` has no meaning for its type with {what}")
    return result
