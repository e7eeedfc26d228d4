"""Selecting, renaming and ordering enums as the overrides ask."""

import json
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from ...errors import InputError, Problems
from ...model.decisions import Overrides, Setting, ValueTypes, matches_any
from ...model.declarations import (
    Constant,
    DeviceVariable,
    Enum,
    Function,
    Kernel,
    Member,
    Named,
    Spec,
)
from .dependencies import narrowed
from .names import function_name


def matches(enum: Enum, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns for name in enum.names)


def gathered(spec: Spec, overrides: Overrides) -> Spec:
    """Add an enum for each family of constants that the overrides name."""
    enums = (
        Enum(each.name, (*_family(spec, each),), is_gathered=True, location=each.location)
        for each in overrides.enums.values()
    )
    return replace(spec, enums=(*spec.enums, *(each for each in enums if each.members)))


def _family(spec: Spec, setting: Setting) -> Iterator[Member]:
    """Read patterns with commas between: NAME*, FIRST..LAST in the header's order, or !NAME*."""
    names = [constant.name for constant in spec.constants if isinstance(constant.value, int)]
    chosen: set[str] = set()
    for pattern in (part.strip() for part in setting.value.split(",")):
        first, is_range, last = pattern.removeprefix("!").partition("..")
        if is_range and first in names and last in names:
            found = names[names.index(first) : names.index(last) + 1]
        else:
            found = [name for name in names if not is_range and fnmatchcase(name, first)]
        if not (found or spec.is_partial):
            raise InputError.at(setting.location, f"'{pattern}' matches no integer constant")
        chosen = chosen - {*found} if pattern.startswith("!") else chosen | {*found}
    for each in spec.constants:
        if each.name in chosen and isinstance(each.value, int):
            yield Member(each.name, each.value, each.doc, location=each.location)


def shape(spec: Spec, overrides: Overrides, whole: Overrides | None = None) -> Spec:
    """`whole` are all the overrides that the module will have, if these are only some."""

    def is_wanted(names: list[str]) -> bool:
        def any_match(patterns: Iterable[str]) -> bool:
            return any(fnmatchcase(name, pattern) for pattern in patterns for name in names)

        is_selected = bool(patterns) or not overrides.select or any_match(overrides.select)
        return is_selected and not any_match(overrides.exclude)

    spec = gathered(spec, overrides)
    added = (
        Constant(e.name, int(e.value), location=e.location) for e in overrides.constants.values()
    )
    spec = replace(spec, constants=(*spec.constants, *added))
    if patterns := tuple(overrides.functions):
        spec = narrowed(spec, patterns, overrides.select, whole or overrides)
    new_names = {setting.value for setting in overrides.rename.values()}

    def named(constant: Constant) -> Constant:
        # A name that was asked for goes before a constant's own.
        own = f"{constant.name}_" if constant.name in new_names else constant.name
        name = _renamed([constant.key, constant.name], overrides) or own
        return (
            constant
            if name == constant.name
            else replace(constant, name=name, c_name=constant.c_name or constant.name)
        )

    return replace(
        spec,
        enums=tuple(
            _shaped(enum, overrides, spec.is_partial)
            for enum in spec.enums
            if is_wanted(enum.names)
        ),
        constants=tuple(named(c) for c in spec.constants if is_wanted(c.names)),
        structs=tuple(
            each for each in spec.structs if not matches_any(each.name, overrides.opaque)
        ),
    )


def _renamed(keys: Iterable[str], overrides: Overrides) -> str:
    return next((overrides.rename[key].value for key in keys if key in overrides.rename), "")


def _shaped(enum: Enum, overrides: Overrides, is_partial: bool) -> Enum:
    settings = [each for each in overrides.strip_prefix.values() if matches(enum, [each.name])]
    prefixes = sorted((each.value for each in settings), key=len, reverse=True)

    def named(member: Member) -> Member:
        name = _renamed((f"{owner}.{member.name}" for owner in enum.names), overrides)
        return replace(member, name=name or _stripped(member.name, prefixes))

    members = list(map(named, enum.members) if prefixes or overrides.rename else enum.members)
    first_names: dict[str, str] = {}
    for old, new in zip(enum.members, members, strict=True):
        if first_names.setdefault(new.name, old.name) != old.name:
            # An option shapes the spec itself, before any overrides can apply.
            is_option = any(not each.location.line for each in settings)
            advice = _rename_advice(f"{enum.names[0]}.{old.name}", is_option)
            message = f"{enum.name} would have two members named '{new.name}'; {advice}"
            raise InputError.at(old.location, message)
    if overrides.order_by_value:
        modulus = 2**64 if enum.name in overrides.order_as_unsigned else 0
        members.sort(key=lambda member: member.value % modulus if modulus else member.value)
    name = _renamed(enum.names, overrides) or enum.name
    members += [*_aliases(name, members, overrides, is_partial)]
    return replace(
        enum,
        name=name,
        aliases=(
            *(alias for alias in enum.aliases if alias != name),
            *(
                e.name
                for e in overrides.aliases.values()
                if e.value == name and e.name.isidentifier()
            ),
        ),
        c_name=enum.c_name or (enum.name if name != enum.name else ""),
        members=tuple(members),
        flags=enum.flags or matches(enum, overrides.flags),
    )


def _aliases(
    enum: str, members: list[Member], overrides: Overrides, is_partial: bool
) -> Iterator[Member]:
    """An entry is `ENUM.NEW: MEMBER`, by the names in Python."""
    for setting in overrides.aliases.values():
        owner, _, name = setting.name.partition(".")
        if owner == enum and name:
            by_name = {member.name: member for member in members}
            if is_partial and setting.value not in by_name:
                continue
            if setting.value not in by_name or name in by_name or not name.isidentifier():
                message = f"'{name}' must be a new name, for a member that {enum} has"
                raise InputError.at(setting.location, message)
            yield replace(by_name[setting.value], name=name, doc="")


def _stripped(name: str, prefixes: list[str]) -> str:
    for prefix in prefixes:
        if name.startswith(prefix) and (rest := name[len(prefix) :]):
            return f"_{rest}" if rest[0].isdigit() else rest
    return name


def check_unique(spec: Spec, overrides: Overrides) -> None:
    """Refuse two things of one name, which one module or one class cannot hold."""
    problems = Problems()
    owners: dict[str, Named] = {}
    named: list[tuple[str, Named]] = [(n, e) for e in spec.enums for n in (e.name, *e.aliases)]
    named += [(each.name, each) for each in spec.constants]
    named += [
        (function_name(each.name, overrides), each)
        for each in (*spec.functions, *spec.kernels, *spec.device_variables)
    ]
    # A typedef's class steps aside by itself, in a library where no program expects its name.
    named += [] if spec.library else [(each.name, each) for each in spec.typedefs]
    for name, thing in named:
        if (first := owners.setdefault(name, thing)) is not thing:
            keys = [key for each in (thing, first) if (key := _rename_key(each, name))]
            # A scoped name tells the two apart.
            advice = (
                _rename_advice(max(keys, key=lambda key: key != name)) if keys else "remove one"
            )
            if isinstance(thing, Function | Kernel | DeviceVariable):
                advice = f"rename it with `rename: {{{thing.name}: NewName}}` in the overrides"
            problems.add(thing.location, f"'{name}' is also defined at {first.location}; {advice}")
    problems.raise_if_any()


def _rename_key(thing: Named, name: str) -> str:
    if isinstance(thing, Enum | Constant) and thing.name == name:
        return thing.key if isinstance(thing, Constant) else thing.c_name or name
    return ""


def _rename_advice(key: str, only_option: bool = False) -> str:
    option = f"rename one with `--rename {shlex.quote(f'{key}=NewName')}`"
    entry = f"`rename: {{{json.dumps(key)}: NewName}}`"
    return option if only_option else f"{option}, or with {entry} in the overrides"


def value_types_of(enum: Enum, overrides: Overrides) -> ValueTypes | None:
    return next(filter(None, map(overrides.value_types.get, enum.names)), None)
