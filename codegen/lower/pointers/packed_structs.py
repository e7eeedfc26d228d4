"""Structs that stand for arguments and results."""

from collections.abc import Mapping

from ...errors import Unbindable
from ...model.c_types import Base, CType
from ...model.roles import Use
from ..overrides.names import code_name, field_names
from ..plan.module import FieldPlan
from ..plan.passing import GrowingField, PackedStruct
from ..plan.values import CountedList, StructValue
from .scope import Param, Scope


def packed_struct(scope: Scope, param: Param) -> PackedStruct:
    use = param.use
    value, fields = _struct(scope, Base(use.type) if use.type else scope.pointee(param))
    if value.size < scope.catalog.items_of(param.type)[1]:
        raise Unbindable(f"{value.name} is smaller than what it points to")
    takes, optional = [], _names(use.may_take)
    for c_name, _, parameter in (each.partition("=") for each in _names(use.takes) + optional):
        field = _field(fields, c_name.strip())
        if not (name := code_name(parameter.strip() or field.name)).isidentifier():
            raise Unbindable(f"`{parameter}` is not a name")
        takes.append((name, field.name, field.value))
    given = [_field(fields, name) for name in _names(use.gives) if use.gives != "all"]
    return PackedStruct(
        value,
        tuple(takes),
        tuple((each.name, each.value) for each in given),
        is_returned=bool(use.gives),
        optional=frozenset(name for name, _, _ in takes[len(takes) - len(optional) :]),
        growing=_growing(use, fields) if use.list else None,
        older=older_versions(scope, use),
    )


def key_fields(scope: Scope, param: Param) -> tuple[str, ...]:
    _, fields = _struct(scope, scope.pointee(param))
    return tuple(_field(fields, name).name for name in _names(param.use.keys))


def older_versions(scope: Scope, use: Use) -> tuple[str, ...]:
    status = scope.overrides.status
    if use.older and not (status and status.wrong_version):
        raise Unbindable("`older` needs a status with a `wrong_version` code")
    return tuple(_struct(scope, Base(name))[0].name for name in _names(use.older))


def _growing(use: Use, fields: Mapping[str, FieldPlan]) -> GrowingField:
    listed = _field(fields, use.list)
    if not isinstance(listed.value, CountedList) or listed.value.room is not None:
        raise Unbindable(f"`{use.list}` must be a pointer with the role `list`")
    room = _field(fields, use.room).name if use.room else listed.value.count_field
    return GrowingField(listed.name, room)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _struct(scope: Scope, ctype: CType | None) -> tuple[StructValue, dict[str, FieldPlan]]:
    """Return its fields too, by their names in C."""
    struct, value = ctype and scope.catalog.types.struct(ctype), ctype and scope.catalog.of(ctype)
    if not (struct and isinstance(value, StructValue)):
        raise Unbindable("it points to no struct")
    plans = {each.name: each for each in scope.structs[struct.name].fields}
    names = field_names(struct, scope.overrides)
    return value, {c_name: plans[name] for c_name, name in names.items() if name in plans}


def _field(fields: Mapping[str, FieldPlan], name: str) -> FieldPlan:
    if name not in fields:
        raise Unbindable(f"its struct has no field `{name}`")
    return fields[name]
