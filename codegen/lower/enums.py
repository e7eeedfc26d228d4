"""Enums and constants."""

from ..model.declarations import Enum, Spec
from .names import member_name, python_name
from .plan import EnumPlan, ValuePlan


def lower_enums(spec: Spec) -> tuple[tuple[EnumPlan, ...], tuple[ValuePlan, ...]]:
    taken = {name for enum in spec.enums for name in (enum.name, *enum.aliases)}
    taken |= {constant.name for constant in spec.constants}
    return (
        tuple(_enum(enum, taken) for enum in spec.enums),
        tuple(ValuePlan(python_name(each.name, taken), each.value) for each in spec.constants),
    )


def table_variable(enum_name: str) -> str:
    return f"{enum_name}_table"


def _enum(enum: Enum, module_names: set[str]) -> EnumPlan:
    taken = {member.name for member in enum.members}
    first_names: dict[int, str] = {}
    members = []
    for member in enum.members:
        name = member_name(member.name, taken)
        taken.add(name)
        first = first_names.setdefault(member.value, name)
        doc = "\n\n".join(filter(None, (member.doc, "Deprecated." * member.deprecated)))
        members.append(ValuePlan(name, member.value, first * (first != name), *_doc_forms(doc)))
    name = python_name(enum.name, module_names)
    return EnumPlan(
        name,
        tuple(python_name(alias, module_names) for alias in enum.aliases),
        table_variable(name),
        enum.flags,
        enum.c_name or enum.name,
        enum.guard,
        tuple(members),
        *_doc_forms(enum.doc),
    )


def _doc_forms(doc: str) -> tuple[str, str]:
    """Return the text for a table's row and for a stub. Neither can end its quotes early."""
    if not doc:
        return "", ""
    escaped = doc.encode("unicode_escape").decode().replace('"', r"\x22")
    return escaped, f'"""{escaped}"""'
