"""Pointers to several values, which are lists in Python."""

from ...errors import Unbindable
from ...model.roles import Direction, Lifetime, Sizing, Use
from ..overrides.expressions import parse_number
from ..plan.passing import (
    Array,
    BorrowedArray,
    GrowingList,
    OutArray,
    Passing,
    Queried,
    Records,
    UpdatedArray,
)
from ..plan.values import (
    Address,
    Characters,
    EnumValue,
    Handle,
    Integer,
    Opaque,
    StructValue,
    Text,
    Value,
)
from .packed_structs import key_fields
from .scope import MISFIT, Param, Scope


def array(scope: Scope, param: Param) -> Passing:
    use, facts = param.use, param.use.facts
    if facts.lifetime is Lifetime.BORROWED:
        item = scope.catalog.pointee(scope.catalog.types.pointee(param.type) or param.type)
        scope.require_writable(param)
        return BorrowedArray(item, scope.size(use.count, is_after_call=True), _end(use, item))
    item = scope.catalog.pointee(param.type)
    if facts.direction is Direction.READ:
        item = Text(takes_address=use.takes_address) if isinstance(item, Text) else item
        return Array(
            item, scope.size(use.count), use.optional, use.takes_address, _sizes(scope, use, item)
        )
    scope.require_writable(param)
    if facts.sizing is Sizing.BY_C:
        return _growing(scope, param, item)
    if facts.direction is Direction.WRITE:
        return _output(scope, use, item)
    if not isinstance(item, StructValue):
        raise Unbindable("only an array of structs can be updated")
    if facts.sizing is Sizing.BY_LIST:
        scope.param(use.count)
        return Records(item, key_fields(scope, param), use.returned, skips_empty=use.optional)
    return UpdatedArray(item, scope.size(use.count), use.returned, use.optional, use.takes_address)


def constant_of(text: str, item: Integer | EnumValue | Opaque) -> int:
    storage = item.storage if isinstance(item, EnumValue) else item
    values = storage.values if isinstance(storage, Integer) else Integer(item.size, False).values
    if (constant := parse_number(text)) not in values:
        raise Unbindable(f"{text} is not from {values[0]} to {values[-1]}")
    return constant


def _sizes(scope: Scope, use: Use, item: Value) -> str:
    if not use.size:
        return ""
    sizes, is_address = scope.param(use.size), isinstance(item, Address)
    if use.takes_address or not (
        is_address or (isinstance(item, Handle) and item.is_device_pointer)
    ):
        raise Unbindable("only a list of addresses can have a `size`")
    if sizes.use.role != "array" or sizes.use.count != use.count or sizes.use.takes_address:
        raise Unbindable("its `size` must name an array with the same count")
    return sizes.name


def _end(use: Use, item: Value) -> int | None:
    if not use.until:
        return None
    if not isinstance(item, Integer | EnumValue | Opaque):
        raise Unbindable("`until` ends a list of integers")
    return constant_of(use.until, item)


def _output(scope: Scope, use: Use, item: Value) -> OutArray:
    if not (use.count or use.query):
        raise Unbindable("its override gives no `count`")
    return OutArray(
        item,
        Queried(use.query) if use.query else scope.size(use.count),
        scope.trimmed_to(use),
        _end(use, item),
        is_first_only=use.first,
        has_switch=use.optional,
        on_failure=use.on_failure,
    )


def _growing(scope: Scope, param: Param, item: Value) -> GrowingList:
    start, count = parse_number(param.use.start or "0"), scope.param(param.use.count).name
    if param.use.one:
        if not isinstance(item, StructValue):
            raise Unbindable(MISFIT)
        return GrowingList(item, True, count, max(start, item.size))
    if scope.is_bytes(param):
        text = Characters(0, is_text=True, is_decoded=scope.catalog.policies.texts == "str")
        return GrowingList(text, True, count, start)
    return GrowingList(item, False, count, start)
