"""The rules for structs that stand for arguments and results."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..errors import Unbindable
from ..model.c_types import Base, CType
from ..model.decisions import Overrides
from ..model.integers import parse_integer
from ..model.roles import Use
from .catalog import Catalog
from .names import code_name, field_names
from .passing import Fields, Growing, Pointer
from .plan import FieldPlan, StructPlan
from .values import CountedList, StructValue


def number(text: str) -> int:
    try:
        return parse_integer(text)
    except ValueError as error:
        raise Unbindable(str(error)) from None


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


@dataclass(frozen=True)
class Bundles:
    catalog: Catalog
    overrides: Overrides
    structs: Mapping[str, StructPlan]

    def _struct(self, ctype: CType) -> tuple[StructValue, dict[str, FieldPlan]]:
        """Return its fields too, by their names in C."""
        struct, value = self.catalog.types.struct(ctype), self.catalog.of(ctype)
        if not (struct and isinstance(value, StructValue)):
            raise Unbindable("it points to no struct")
        plans = {each.name: each for each in self.structs[struct.name].fields}
        names = field_names(struct, self.overrides)
        return value, {c_name: plans[name] for c_name, name in names.items() if name in plans}

    def keys(self, ctype: CType, use: Use) -> tuple[str, ...]:
        _, fields = self._struct(self.catalog.types.pointee(ctype) or ctype)
        return tuple(_field(fields, name).name for name in _names(use.keys))

    def packed(self, ctype: CType, use: Use, pointer: Pointer) -> Pointer:
        pointee = Base(use.type) if use.type else self.catalog.types.pointee(ctype) or ctype
        value, fields = self._struct(pointee)
        if value.size < self.catalog.items_of(ctype)[1]:
            raise Unbindable(f"{value.name} is smaller than what it points to")
        takes, optional = [], _names(use.may_take)
        for c_name, _, parameter in (each.partition("=") for each in _names(use.takes) + optional):
            field = _field(fields, c_name.strip())
            if not (name := code_name(parameter.strip() or field.name)).isidentifier():
                raise Unbindable(f"`{parameter}` is no name")
            takes.append((name, field.name, field.value))
        given = [_field(fields, name) for name in _names(use.gives) if use.gives != "all"]
        growing = None
        if use.list:
            listed = _field(fields, use.list)
            if not isinstance(listed.value, CountedList) or listed.value.room is not None:
                raise Unbindable(f"`{use.list}` must be a pointer with the role `list`")
            room = _field(fields, use.room).name if use.room else listed.value.count_field
            growing = Growing(room, field=listed.name)
        gives = tuple((each.name, each.value) for each in given)
        left_out = frozenset(name for name, _, _ in takes[len(takes) - len(optional) :])
        pointer = replace(
            pointer, item=Fields(value, tuple(takes), gives, left_out), length=growing
        )
        return replace(pointer, is_returned=bool(use.gives), older=self.older(use))

    def older(self, use: Use) -> tuple[str, ...]:
        if use.older and not (self.overrides.status and self.overrides.status.wrong_version):
            raise Unbindable("`older` needs a status with a `wrong_version` code")
        return tuple(self._struct(Base(name))[0].name for name in _names(use.older))


def _field(fields: Mapping[str, FieldPlan], name: str) -> FieldPlan:
    if name not in fields:
        raise Unbindable(f"its struct has no field `{name}`")
    return fields[name]
