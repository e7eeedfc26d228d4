"""An option applies or is refused. None is ever ignored."""

from collections.abc import Container

from ...errors import Unbindable
from ...model.roles import Use

# Stands for a `trim` that names a parameter, where the option's own name is for `trim: true`.
TRIM_TO = "trim to"


def reject_unused_options(use: Use, applicable: Container[str]) -> None:
    for option in use.stated:
        is_named_trim = option == "trim" and use.trim is not True
        is_needed = option in use.facts.needs.split()
        if not is_needed and (TRIM_TO if is_named_trim else option) not in applicable:
            what = f"the role {use.role}" if use.role else "no role"
            raise Unbindable(f"`{option}` has no meaning for its type with {what}")
