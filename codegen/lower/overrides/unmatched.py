"""Finds overrides that match nothing: a misspelt one would otherwise be ignored in silence."""

import fnmatch
from collections.abc import Collection, Iterable
from dataclasses import replace

from ...errors import Problems
from ...model.c_types import Base, Types
from ...model.decisions import Overrides, is_pattern
from ...model.declarations import Named, Spec
from .dependencies import NONE
from .enum_filters import gathered, matches


def check_matches(spec: Spec, overrides: Overrides) -> None:
    problems = Problems()
    spec = gathered(spec, overrides)

    def require(entries: Iterable[Named], known: Collection[str], what: str) -> None:
        for entry in entries:
            if entry.name not in known:
                hint = problems.suggestion(entry.name, known)
                problems.add(entry.location, f"'{entry.name}' matches no {what}{hint}")

    def require_matches(patterns: Iterable[Named], known: Collection[str], what: str) -> None:
        for pattern in patterns:
            if not (is_pattern(pattern.name) and fnmatch.filter(known, pattern.name)):
                require([pattern], known, what)

    enum_names = {name for enum in spec.enums for name in enum.names}
    top_names = enum_names | {name for c in spec.constants for name in c.names}
    functions = {function.name for function in spec.functions}
    require_matches(overrides.select.values(), top_names, "enum")
    require_matches(overrides.exclude.values(), top_names, "enum")
    require_matches(
        (e for e in overrides.functions.values() if e.name != NONE), functions, "function"
    )
    require_matches(
        (*overrides.flags.values(), *overrides.strip_prefix.values()), enum_names, "enum"
    )
    for prefix in overrides.strip_prefix.values():
        members = [m for enum in spec.enums if matches(enum, [prefix.name]) for m in enum.members]
        if members and not any(member.name.startswith(prefix.value) for member in members):
            problems.add(prefix.location, f"no member's name starts with '{prefix.value}'")
    if overrides.rename:
        paths = {f"{n}.{m.name}" for e in spec.enums for n in e.names for m in e.members}
        paths |= {each.name for each in (*spec.functions, *spec.kernels, *spec.device_variables)}
        require(overrides.rename.values(), top_names | paths, "enum, member or constant")
    in_python = enum_names | {each.value for each in overrides.rename.values()}
    owners = (
        replace(each, name=each.name.rpartition(".")[0] or each.value)
        for each in overrides.aliases.values()
    )
    require(owners, in_python, "enum")
    require(overrides.order_as_unsigned.values(), enum_names, "enum")

    typedefs = {typedef.name for typedef in spec.typedefs}
    require(overrides.handle_families.values(), typedefs, "typedef")
    require(overrides.driver_handles.values(), typedefs, "typedef")

    params = {function.name: [p.name for p in function.params] for function in spec.functions}
    params |= {kernel.name: [p.name for p in kernel.params] for kernel in spec.kernels}
    for table in (
        overrides.keep_gil,
        overrides.remember,
        overrides.release_with,
        overrides.defers,
    ):
        require(table.values(), params, "function")
    require_matches((*overrides.skip.values(), *overrides.parameters.values()), params, "function")
    if status := overrides.status:
        patterns = (
            Named(each, location=status.location)
            for each in (*status.excluded, *status.kept, *status.negative)
        )
        require_matches(patterns, params, "function")
    every_param = {name for names in params.values() for name in names}
    require(overrides.rename_parameters.values(), every_param, "parameter")

    types = Types(spec)
    fields = {struct.name: [field.name for field in struct.fields] for struct in spec.structs}
    fields |= {
        each.name: fields[s.name] for each in spec.typedefs if (s := types.struct(Base(each.name)))
    }
    require_matches(overrides.fields.values(), fields, "struct")
    require_matches(overrides.opaque.values(), [each.name for each in spec.structs], "struct")
    field_paths = {f"{struct}.{field}" for struct, names in fields.items() for field in names}
    every_field = {name for names in fields.values() for name in names}
    require(overrides.rename_fields.values(), field_paths | every_field, "field")
    parameter_paths = {f"{function}.{name}" for function, names in params.items() for name in names}
    require(overrides.callbacks.values(), typedefs | field_paths | parameter_paths, "callback")
    require_matches(overrides.device_pointers.values(), typedefs | parameter_paths, "typedef")
    require_matches(overrides.bit_patterns.values(), field_paths | parameter_paths, "integer")
    require_matches(overrides.defaults.values(), field_paths | {*fields}, "field")
    for uses, known, what in (
        (overrides.parameters, params, "parameter"),
        (overrides.fields, fields, "field"),
    ):
        for entry in uses.values():
            if entry.name in known:
                named = (use for use in entry.uses.values() if not is_pattern(use.name))
                require(named, [*known[entry.name], "return"], f"{what} of {entry.name}")

    require(overrides.value_types.values(), enum_names, "enum")
    for enum in spec.enums:
        if value_types := overrides.value_types.get(enum.name):
            entries = (*value_types.types.values(), *value_types.lengths.values())
            require(entries, [member.name for member in enum.members], f"member of {enum.name}")
    problems.raise_if_any()
