"""Enums and constants."""

from dataclasses import replace

from ...model.c_types import enum_type
from ...model.declarations import Enum, Spec
from ...model.targets import DEFAULT
from ..overrides.names import ENUM_WORDS, ModuleNames, distinct
from ..plan.module import EnumPlan, ValuePlan
from .imports import Imports


def with_unsigned_flags(enum: Enum) -> Enum:
    """C's `1 << 31` is negative, and Python's flags lose the bits of a negative member."""
    if not (enum.flags and any(member.value < 0 for member in enum.members) and enum_type(enum)):
        return enum
    size, _ = DEFAULT.integers[enum_type(enum)]
    members = (replace(each, value=each.value % (1 << 8 * size)) for each in enum.members)
    return replace(enum, members=tuple(members), type=f"uint{8 * size}_t")


def lower_enums(
    spec: Spec, names: ModuleNames, imports: Imports
) -> tuple[tuple[EnumPlan, ...], tuple[ValuePlan, ...]]:
    return (
        tuple(_enum(enum, names, imports) for enum in spec.enums),
        tuple(ValuePlan(names.constant(c.name), c.value, c.doc) for c in spec.constants),
    )


def _enum(own: Enum, names: ModuleNames, imports: Imports) -> EnumPlan:
    enum, origin, expected = imports.enum(own)
    first_names: dict[int, str] = {}
    members = []
    member_names = distinct((member.name for member in enum.members), ENUM_WORDS)
    for name, member in zip(member_names, enum.members, strict=True):
        first = first_names.setdefault(member.value, name)
        doc = "\n\n".join(filter(None, [member.doc, "Deprecated." if member.deprecated else ""]))
        members.append(ValuePlan(name, member.value, doc, "" if first == name else first))
    return EnumPlan(
        names.enum(enum.name),
        tuple(members),
        tuple(map(names.enum, enum.aliases)),
        enum.flags,
        "" if enum.is_gathered else enum.c_name or enum.name,
        enum.guard,
        enum.doc,
        origin,
        expected,
    )
