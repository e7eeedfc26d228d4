"""Enums and constants."""

from ..model.declarations import Enum, Spec
from .names import member_name, python_name
from .plan import EnumPlan, ValuePlan


def lower_enums(spec: Spec) -> tuple[tuple[EnumPlan, ...], tuple[ValuePlan, ...]]:
    taken = {name for enum in spec.enums for name in (enum.name, *enum.aliases)}
    taken |= {constant.name for constant in spec.constants}
    return (
        tuple(_enum(enum, taken) for enum in spec.enums),
        tuple(
            ValuePlan(python_name(each.name, taken), each.value, each.doc)
            for each in spec.constants
        ),
    )


def _enum(enum: Enum, module_names: set[str]) -> EnumPlan:
    taken = {member.name for member in enum.members}
    first_names: dict[int, str] = {}
    members = []
    for member in enum.members:
        name = member_name(member.name, taken)
        taken.add(name)
        first = first_names.setdefault(member.value, name)
        doc = "\n\n".join(
            [*filter(None, [member.doc]), *(["Deprecated."] if member.deprecated else [])]
        )
        members.append(ValuePlan(name, member.value, doc, "" if first == name else first))
    return EnumPlan(
        python_name(enum.name, module_names),
        tuple(members),
        tuple(python_name(alias, module_names) for alias in enum.aliases),
        enum.flags,
        "" if enum.is_gathered else enum.c_name or enum.name,
        enum.guard,
        enum.doc,
    )
