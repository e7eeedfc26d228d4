"""The rules for lists that C sizes, and for structs that stand for arguments and results."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..model import roles
from ..model.c_types import Base, CType, is_base
from ..model.decisions import Overrides
from ..model.integers import parse_integer
from . import passing
from .catalog import Catalog
from .names import code_name, field_names
from .plan import FieldPlan, StructPlan, Unbindable
from .values import CountedList, Integer, StructValue, Text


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

    def fixed(self, ctype: CType, source: int | str) -> passing.Fixed:
        pointee = self.catalog.types.pointee(ctype)
        if not isinstance(value := self.catalog.of(pointee or ctype), Integer):
            raise Unbindable("it is no integer")
        return passing.Fixed(value, source, bool(pointee))

    def growing(self, ctype: CType, use: roles.Listed, count: str) -> passing.GrowingList:
        item, is_const = self.catalog.pointee(ctype)
        if is_const or (use.one and not isinstance(item, StructValue)):
            raise Unbindable("its role does not fit its type")
        if is_base(self.catalog.types.pointee(ctype) or ctype, "char"):
            item = Text(is_decoded=self.catalog.policies.texts == "str")
        start = max(number(use.start or "0"), item.size * use.one)
        return passing.GrowingList(item, count, start, use.one)

    def _struct(self, ctype: CType) -> tuple[StructValue, dict[str, FieldPlan]]:
        """Return its fields too, by their names in C."""
        struct, value = self.catalog.types.struct(ctype), self.catalog.of(ctype)
        if not (struct and isinstance(value, StructValue)):
            raise Unbindable("it points to no struct")
        plans = {each.name: each for each in self.structs[struct.name].fields}
        names = field_names(struct, self.overrides)
        return value, {c_name: plans[name] for c_name, name in names.items() if name in plans}

    def records(self, ctype: CType, use: roles.Records) -> passing.Records:
        value, fields = self._struct(self.catalog.types.pointee(ctype) or ctype)
        keys = tuple(_field(fields, name).name for name in _names(use.keys))
        return passing.Records(value, keys, use.returned)

    def packed(self, ctype: CType, use: roles.Packed) -> passing.Packed:
        pointee = Base(use.type) if use.type else self.catalog.types.pointee(ctype) or ctype
        value, fields = self._struct(pointee)
        takes = []
        for c_name, _, parameter in (each.partition("=") for each in _names(use.takes)):
            field = _field(fields, c_name)
            if not (name := code_name(parameter or field.name)).isidentifier():
                raise Unbindable(f"`{parameter}` is no name")
            takes.append((name, field.name, field.value))
        given = [_field(fields, name) for name in _names(use.gives) if use.gives != "all"]
        growing = None
        if use.list:
            listed = _field(fields, use.list)
            if not isinstance(listed.value, CountedList) or listed.value.room is not None:
                raise Unbindable(f"`{use.list}` must be a pointer with the role `list`")
            room = _field(fields, use.room).name if use.room else listed.value.count_field
            growing = listed.name, room
        gives = tuple((each.name, each.value) for each in given)
        return passing.Packed(value, tuple(takes), gives, use.gives == "all", growing)


def _field(fields: Mapping[str, FieldPlan], name: str) -> FieldPlan:
    if name not in fields:
        raise Unbindable(f"its struct has no field `{name}`")
    return fields[name]
