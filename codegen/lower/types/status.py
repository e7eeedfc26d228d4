"""Which functions return a status, and which statuses are a success."""

from collections.abc import Mapping

from ...errors import InputError, Unbindable
from ...model.c_types import Base, is_base, parse_type
from ...model.decisions import Status, matches_any
from ...model.declarations import Function
from ..plan.module import EnumPlan, Policy, StatusPlan, StructPlan, ValuePlan
from ..plan.values import EnumValue, Handle, Integer, StructValue
from .by_value import carrier
from .catalog import Catalog


class Statuses:
    def __init__(
        self, status: Status | None, catalog: Catalog, structs: Mapping[str, StructPlan]
    ) -> None:
        self._status = status
        self._catalog = catalog
        # The class for an integer status that no enum names.
        self.own_enum: EnumPlan | None = None
        try:
            self.plan = self._plan(status, structs) if status else None
        except Unbindable as reason:
            assert status
            raise InputError.at(status.location, f"the status {status.type}: {reason}") from None

    def _plan(self, status: Status, structs: Mapping[str, StructPlan]) -> StatusPlan:
        ctype = parse_type(status.type)
        value = self._catalog.of(ctype)
        value = value.storage if isinstance(value, Handle) and not value.family else value
        if not status.success:
            raise Unbindable("`success` must list at least one code")
        if isinstance(value, StructValue) and (struct := self._catalog.types.struct(ctype)):
            fields = structs[struct.name].fields
            codes = [each for each in fields if isinstance(each.value, Integer | EnumValue)]
            chosen = [each for each in codes if status.field in ("", each.name)]
            if not chosen:
                raise Unbindable(f"it has no integer or enum field {status.field}".rstrip())
            return StatusPlan(value, carrier(self._catalog, ctype), status.success, chosen[0])
        if status.field:
            raise Unbindable("`field` is only for a status that is a struct")
        if isinstance(value, Integer):
            value = EnumValue(self._enum_for_integers(status), value)
        if not isinstance(value, EnumValue):
            raise Unbindable("it is not among the enums, integer types or structs")
        return StatusPlan(
            value,
            value.storage,
            status.success,
            too_short=status.too_short,
            wrong_version=status.wrong_version,
        )

    def _enum_for_integers(self, status: Status) -> str:
        if not status.enum:
            self.own_enum = EnumPlan("Status", (ValuePlan("SUCCESS", status.success[0]),))
            return self.own_enum.name
        if not (enum := self._catalog.types.enum(Base(status.enum))):
            raise Unbindable(f"there is no enum {status.enum}")
        return self._catalog.names.enum(enum.name)

    def policy(self, function: Function) -> Policy:
        if self._status and not matches_any(function.name, self._status.excluded):
            wanted, returns = parse_type(self._status.type), parse_type(function.returns)
            value = self._catalog.of(wanted)
            # Another typedef of the same integer is no status, but one of the same enum is.
            is_alias = isinstance(value, EnumValue | StructValue) and value == self._catalog.of(
                returns
            )
            if is_alias or (isinstance(wanted, Base) and is_base(returns, wanted.name)):
                return Policy.STATUS
        is_bare = self._catalog.policies.no_status == "value"
        has_none = is_bare or not self.plan or bool(self.plan.field)
        return Policy.NO_STATUS if has_none else Policy.ASSUMED_SUCCESS

    def is_kept(self, function: str) -> bool:
        return bool(self._status and matches_any(function, self._status.kept))

    def may_be_negative(self, function: str) -> bool:
        return bool(self._status and matches_any(function, self._status.negative))
