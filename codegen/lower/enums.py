"""Enums and constants."""

from ..model.declarations import Enum, Spec
from .imports import Imports
from .names import ENUM_WORDS, ModuleNames, distinct
from .plan import EnumPlan, ValuePlan


def lower_enums(
    spec: Spec, names: ModuleNames, imports: Imports
) -> tuple[tuple[EnumPlan, ...], tuple[ValuePlan, ...]]:
    return (
        tuple(_enum(*imports.enum(enum), names) for enum in spec.enums),
        tuple(ValuePlan(names.constant(c.name), c.value, c.doc) for c in spec.constants),
    )


def _enum(enum: Enum, origin: str, names: ModuleNames) -> EnumPlan:
    first_names: dict[int, str] = {}
    members = []
    member_names = distinct((member.name for member in enum.members), ENUM_WORDS)
    for name, member in zip(member_names, enum.members, strict=True):
        first = first_names.setdefault(member.value, name)
        doc = "\n\n".join(filter(None, [member.doc, "Deprecated." * member.deprecated]))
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
    )
