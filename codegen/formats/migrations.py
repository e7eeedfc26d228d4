"""Earlier spellings in overrides, turned into today's. Nothing after the reading knows of them."""

import fnmatch
from dataclasses import replace
from typing import Any

from ..errors import InputError
from ..model.decisions import Overrides, Uses, is_pattern
from ..model.declarations import Function, Spec
from ..model.roles import Direction, Shape, Use

# By role. An integer for a `scalar` is always the number now.
UNUSED_OPTIONS = {"scalar": ("integer_addresses",)}


def drop_unused_options(role: str, options: dict[str, Any]) -> None:
    for name in UNUSED_OPTIONS.get(role, ()):
        options.pop(name, None)


def without_unused_keys(overrides: Overrides) -> Overrides:
    library = {key: each for key, each in overrides.library.items() if key != "pathfinder"}
    return replace(overrides, library=library)  # type: ignore[arg-type]


def with_selected_functions(overrides: Overrides, spec: Spec) -> Overrides:
    """A pattern under `select` that matches only functions belongs under `functions`."""
    if not overrides.select:
        return overrides
    values = [*overrides.enums, *(name for each in spec.enums for name in each.names)]
    values += (name for each in spec.constants for name in each.names)
    functions = [each.name for each in spec.functions]
    moved = {
        key: each
        for key, each in overrides.select.items()
        if fnmatch.filter(functions, key) and not fnmatch.filter(values, key)
    }
    select = {key: each for key, each in overrides.select.items() if key not in moved}
    return replace(overrides, select=select, functions={**overrides.functions, **moved})


def with_kept_by(overrides: Overrides, spec: Spec, is_strict: bool) -> Overrides:
    """`retain_for: {FUNCTION: HANDLE}` is `kept_by: HANDLE` on each parameter that can have it."""
    parameters = dict(overrides.parameters)
    by_name = {each.name: each for each in spec.functions}
    for name, handle in overrides.retain_for.items():
        if name not in by_name:
            if is_strict:
                raise InputError.at(handle.location, f"'{name}' matches no function")
        elif handle.value in ("return", *(each.name for each in by_name[name].params)):
            parameters |= _tables_for(by_name[name], handle.value, overrides)
        else:
            raise InputError.at(handle.location, f"'{handle.value}' is not a parameter of {name}")
    return replace(overrides, parameters=parameters, retain_for={})


def _tables_for(function: Function, handle: str, overrides: Overrides) -> dict[str, Uses]:
    """A role by a pattern applies where it fits, so each is offered with `kept_by` and without."""
    name, own = function.name, overrides.parameters.get(function.name, Uses(function.name, {}))
    exact = {key: _kept(use, handle) for key, use in overrides.uses_of(name).items()}
    only_this, tables, for_handle = f"[{name[0]}]{name[1:]}", {}, Use(handle)
    spellings = [each.type for each in function.params if each.name == handle]
    matching = (e for e in overrides.parameters.values() if fnmatch.fnmatchcase(name, e.name))
    for index, table in enumerate((Uses(only_this, {"*": Use("*")}), *matching)):
        uses = [e for e in table.uses.values() if is_pattern(table.name) or is_pattern(e.name)]
        offered = (each for use in uses for each in (use, _kept(use, handle)))
        by_place = {str(at): each for at, each in enumerate(offered)}
        tables[f"{only_this} {index}"] = replace(table, name=only_this, uses=by_place)
        for use in uses if index else ():
            if use.name in spellings or fnmatch.fnmatchcase(handle, use.name):
                for_handle = use
    exact = {key: use for key, use in exact.items() if not is_pattern(key)}
    exact[handle] = overrides.uses_of(name).get(handle, for_handle)
    return {**tables, name: replace(own, uses=exact)}


def _kept(use: Use, handle: str) -> Use:
    facts = use.facts
    is_copied_back = facts.direction is Direction.BOTH and facts.shape is not Shape.MEMORY
    is_kept_already = use.kept_by or use.lifetime or facts.shape is Shape.FUNCTION
    if facts.is_returned or facts.is_derived or is_copied_back or is_kept_already:
        return use
    return use if use.name == "return" else replace(use, kept_by=handle)
