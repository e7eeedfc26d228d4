"""A function's parameters, as the options of one of them name the others."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from ...errors import Unbindable
from ...model import c_types
from ...model.decisions import Overrides
from ...model.roles import Shape, Sizing, Use
from ..overrides.enum_filters import value_types_of
from ..overrides.expressions import parse_size, parse_test
from ..plan.lengths import Answer, Count, SelectedSize, Size, Test
from ..plan.module import StructPlan
from ..plan.values import Address, EnumValue, Handle, Integer, Opaque, StructPointer, Value
from ..types.catalog import Catalog

MISFIT = "its role does not fit its type"
# What overrides call a function's result, and what the plan calls it.
RETURNED, RETURNED_ARGUMENT = "return", "_returned"


@dataclass(frozen=True)
class Param:
    c_name: str
    name: str
    type: c_types.CType
    use: Use


@dataclass(frozen=True)
class Scope:
    function: str
    params: Mapping[str, Param]
    catalog: Catalog
    overrides: Overrides
    structs: Mapping[str, StructPlan]
    # Its parameters that have been checked against their documentation, by their names in C.
    reviewed: Container[str]
    # The C type that it returns.
    returns: c_types.CType

    def param(self, c_name: str) -> Param:
        if c_name not in self.params:
            raise Unbindable(f"its override names `{c_name}`, which is not a parameter")
        return self.params[c_name]

    def pointee(self, param: Param) -> c_types.CType | None:
        """What it points to, with no typedef."""
        pointee = self.catalog.types.pointee(param.type)
        return pointee and self.catalog.types.resolve(pointee)

    def is_const(self, param: Param) -> bool:
        return bool((pointee := self.pointee(param)) and c_types.is_const(pointee))

    def is_bytes(self, param: Param) -> bool:
        return bool((pointee := self.pointee(param)) and c_types.is_base(pointee, "char"))

    def require_pointer(self, param: Param) -> None:
        if not self.pointee(param):
            raise Unbindable("only a pointer can have a role")

    def require_pointers(self, param: Param) -> None:
        pointee = self.pointee(param) or param.type
        if not (self.catalog.types.pointee(pointee) or isinstance(self.by_value(param), Address)):
            raise Unbindable("its role is for an array of pointers")

    def require_writable(self, param: Param) -> None:
        if self.is_const(param):
            raise Unbindable("it points to const, so C cannot write there")

    def trimmed_to(self, use: Use) -> Size | None:
        expression = use.count if use.trim is True else use.trim
        return self.size(expression, is_after_call=True) if expression else None

    def by_value(self, param: Param) -> Value | None:
        is_function = isinstance(self.catalog.types.resolve(param.type), c_types.Signature)
        ctype = c_types.Pointer(param.type) if is_function else param.type
        return self.catalog.of(ctype, f"{self.function}.{param.c_name}")

    def value_of(self, param: Param) -> Value:
        """Its own value, or else that of what it points to."""
        return self.catalog.of(param.type) or self.catalog.pointee(param.type)

    def selecting_enum(self, param: Param) -> str:
        """Return the name in Python of a parameter's enum, which must select types."""
        value, types = self.value_of(param), self.catalog.types
        enum = types.enum(types.pointee(param.type) or param.type)
        if not (isinstance(value, EnumValue) and enum and value_types_of(enum, self.overrides)):
            raise Unbindable(f"the overrides give no value types for `{param.c_name}`")
        return value.name

    def size(self, expression: str, is_after_call: bool = False) -> Size:
        return parse_size(expression, lambda n: self._count(n, is_after_call), self)

    def test(self, expression: str) -> Test | None:
        return parse_test(expression, self) if expression else None

    def operand(self, c_name: str) -> int | Count:
        if c_name not in self.params and c_name in self.catalog.numbers:
            return self.catalog.numbers[c_name]
        if isinstance(value := self.catalog.of((param := self.param(c_name)).type), EnumValue):
            return Count(param.name, value.storage.is_signed)
        return self._count(c_name, is_after_call=False)

    def answer(self, function: str, c_name: str, question: int | None) -> Answer:
        if (param := self.param(c_name)).use.role:
            raise Unbindable(f"`{function}` needs a handle or a number, and `{c_name}` is neither")
        return Answer(self.catalog.names.function(function), function, param.name, question)

    def handle(self, c_name: str) -> str:
        """Return the name in Python of a handle, or of a struct's address that serves as one."""
        if c_name == RETURNED and isinstance(self.catalog.received(self.returns), Handle | Opaque):
            return RETURNED_ARGUMENT
        param = self.param(c_name)
        use, pointee = param.use, self.catalog.types.pointee(param.type) or param.type
        is_output = use.role == "out" or not (
            use.role or self.catalog.supplies_pointers or self.catalog.of(param.type)
        )
        value = self.catalog.received(pointee if is_output else param.type)
        is_known = use.role in ("", "out") and not use.lifetime and use.kept_by in ("", c_name)
        # Some libraries' handles are plain numbers or addresses.
        is_handle = isinstance(value, Handle | Opaque | StructPointer | Address | Integer)
        if not (is_known and is_handle):
            raise Unbindable(f"`{c_name}` is not a handle")
        return param.name

    def list_counted_by(self, param: Param) -> Param | None:
        sizings = Sizing.BY_C, Sizing.BY_LIST
        lists = (each for each in self.params.values() if each.use.facts.sizing in sizings)
        return next((each for each in lists if each.use.count == param.c_name), None)

    def _count(self, c_name: str, is_after_call: bool) -> Count:
        value = self.value_of(param := self.param(c_name))
        stored = value.storage if isinstance(value, Handle) and not value.family else value
        use, is_by_value = param.use, bool(self.catalog.of(param.type))
        is_assumed = not (use.role or is_by_value or self.catalog.supplies_pointers)
        is_output = is_assumed or (use.facts.shape is Shape.ONE and use.role == "out")
        is_in_hand = is_by_value or is_assumed or use.facts.shape is Shape.ONE or use.value
        if not (isinstance(stored, Integer) and is_in_hand):
            raise Unbindable(f"its override takes a count from `{c_name}`, which is not an integer")
        is_derived = use.facts.is_derived and not use.value
        if listed := self.list_counted_by(param):
            is_derived = listed.use.facts.sizing is Sizing.BY_C
        if (is_output or is_derived) and not is_after_call:
            raise Unbindable(f"its length needs `{c_name}`, which the caller does not give")
        return Count(param.name, stored.is_signed)

    def selected_size(self, c_name: str) -> SelectedSize:
        if not self.catalog.of((param := self.param(c_name)).type):
            raise Unbindable(f"`sizeof({c_name})` needs one enum value")
        return SelectedSize(param.name, self.selecting_enum(param))
