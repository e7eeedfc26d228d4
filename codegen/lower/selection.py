"""Selecting, renaming and ordering enums as the overrides ask."""

from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase

from ..errors import Problems
from ..formats.overrides import Overrides
from ..model.declarations import Enum, Member, Named, Spec


def names_of(enum: Enum) -> list[str]:
    return [name for name in (enum.c_name, enum.name, enum.tag, *enum.aliases) if name]


def matches(enum: Enum, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns for name in names_of(enum))


def shape(spec: Spec, overrides: Overrides) -> Spec:
    def is_wanted(names: list[str]) -> bool:
        def any_match(patterns: Iterable[str]) -> bool:
            return any(fnmatchcase(name, pattern) for pattern in patterns for name in names)

        return (not overrides.select or any_match(overrides.select)) and not any_match(
            overrides.exclude
        )

    return replace(
        spec,
        enums=tuple(_shaped(enum, overrides) for enum in spec.enums if is_wanted(names_of(enum))),
        constants=tuple(
            replace(constant, name=_renamed([constant.name], overrides) or constant.name)
            for constant in spec.constants
            if is_wanted([constant.name])
        ),
    )


def _renamed(keys: Iterable[str], overrides: Overrides) -> str:
    return next((overrides.rename[key].value for key in keys if key in overrides.rename), "")


def _shaped(enum: Enum, overrides: Overrides) -> Enum:
    prefixes = [
        each.value for each in overrides.strip_prefix.values() if matches(enum, [each.name])
    ]
    prefixes.sort(key=len, reverse=True)

    def named(member: Member) -> Member:
        name = _renamed((f"{owner}.{member.name}" for owner in names_of(enum)), overrides)
        return replace(member, name=name or _stripped(member.name, prefixes))

    members = list(map(named, enum.members) if prefixes or overrides.rename else enum.members)
    if overrides.order_by_value:
        modulus = 2**64 if enum.name in overrides.order_as_unsigned else 0
        members.sort(key=lambda member: member.value % modulus if modulus else member.value)
    name = _renamed(names_of(enum), overrides) or enum.name
    return replace(
        enum,
        name=name,
        aliases=tuple(alias for alias in enum.aliases if alias != name),
        c_name=enum.c_name or (enum.name if name != enum.name else ""),
        members=tuple(members),
        flags=enum.flags or matches(enum, overrides.flags),
    )


def _stripped(name: str, prefixes: list[str]) -> str:
    for prefix in prefixes:
        if name.startswith(prefix) and (rest := name[len(prefix) :]):
            return f"_{rest}" if rest[0].isdigit() else rest
    return name


def check_unique(spec: Spec) -> None:
    """Refuse two things of one name, which one module or one class cannot hold."""
    problems = Problems()
    owners: dict[str, Named] = {}
    named = [(name, enum) for enum in spec.enums for name in (enum.name, *enum.aliases)]
    others: tuple[Named, ...] = (*spec.constants, *spec.typedefs, *spec.functions)
    for name, thing in (*named, *((other.name, other) for other in others)):
        first = owners.setdefault(name, thing)
        if first is not thing:
            key = thing.c_name or name if isinstance(thing, Enum) else name
            problems.add(
                thing.location,
                f"'{name}' is also defined at {first.location}; rename one with "
                f"`--rename {key}=NewName`, or with `rename: {{{key}: NewName}}` in the overrides",
            )
    for enum in spec.enums:
        members: dict[str, Member] = {}
        for member in enum.members:
            if members.setdefault(member.name, member) is not member:
                problems.add(
                    member.location,
                    f"{enum.name} would have two members named '{member.name}'; rename one",
                )
    problems.raise_if_any()
