"""Finds overrides that match nothing: a misspelt one would otherwise be ignored in silence."""

from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase

from ..errors import Problems, suggestion
from ..formats.overrides import Overrides
from ..model.declarations import Named, Spec
from .selection import matches, names_of


def check_matches(spec: Spec, overrides: Overrides) -> None:
    problems = Problems()

    def require(entries: Iterable[Named], known: Collection[str], what: str) -> None:
        for entry in entries:
            if entry.name not in known:
                message = f"'{entry.name}' matches no {what}{suggestion(entry.name, known)}"
                problems.add(entry.location, message)

    enum_names = {name for enum in spec.enums for name in names_of(enum)}
    top_names = enum_names | {constant.name for constant in spec.constants}
    for patterns, names in (
        ((*overrides.select.values(), *overrides.exclude.values()), top_names),
        ((*overrides.flags.values(), *overrides.strip_prefix.values()), enum_names),
    ):
        for pattern in patterns:
            if not any(fnmatchcase(name, pattern.name) for name in names):
                require([pattern], names, "enum")
    for prefix in overrides.strip_prefix.values():
        members = [m for enum in spec.enums if matches(enum, [prefix.name]) for m in enum.members]
        if members and not any(member.name.startswith(prefix.value) for member in members):
            problems.add(prefix.location, f"no member's name starts with '{prefix.value}'")
    if overrides.rename:
        paths = {f"{n}.{m.name}" for e in spec.enums for n in names_of(e) for m in e.members}
        require(overrides.rename.values(), top_names | paths, "enum, member or constant")
    require(overrides.order_as_unsigned.values(), enum_names, "enum")

    typedefs = {typedef.name for typedef in spec.typedefs}
    require(overrides.handle_families.values(), typedefs, "typedef")
    require(overrides.driver_handles.values(), typedefs, "typedef")

    params = {function.name: [p.name for p in function.params] for function in spec.functions}
    for table in (
        overrides.keep_gil,
        overrides.remember,
        overrides.skip,
        overrides.retain_for,
        overrides.release_with,
        overrides.parameters,
    ):
        require(table.values(), params, "function")
    every_param = {name for names in params.values() for name in names}
    require(overrides.rename_parameters.values(), every_param, "parameter")

    fields = {struct.name: [field.name for field in struct.fields] for struct in spec.structs}
    require(overrides.fields.values(), fields, "struct")
    field_paths = {f"{struct}.{field}" for struct, names in fields.items() for field in names}
    require(overrides.defaults.values(), field_paths, "field")
    for uses, known, what in (
        (overrides.parameters, params, "parameter"),
        (overrides.fields, fields, "field"),
    ):
        for entry in uses.values():
            if entry.name in known:
                require(entry.uses.values(), known[entry.name], f"{what} of {entry.name}")

    require(overrides.value_types.values(), enum_names, "enum")
    for enum in spec.enums:
        if value_types := overrides.value_types.get(enum.name):
            entries = (*value_types.types.values(), *value_types.lengths.values())
            require(entries, [member.name for member in enum.members], f"member of {enum.name}")
    problems.raise_if_any()
