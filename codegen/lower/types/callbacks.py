"""What a Python callable gets from C, and gives back."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ...errors import InputError, Unbindable
from ...model.c_types import Array, CType, Signature, Types, is_base, is_const
from ...model.decisions import Overrides
from ...model.declarations import Spec
from ...model.roles import Direction, Shape, Use
from ..overrides.expressions import parse_size
from ..overrides.options import reject_unused_options
from ..plan.lengths import Count, Size
from ..plan.values import Address, Callback, CallbackPointer, Integer, StructValue, Text, Value

_DATA = re.compile(
    r"(?i)p?(s|at|str|string|text|chars|bytes|data|buf|buffer|chunk|msg|message|ptr|p)"
)
_LENGTH = re.compile(r"(?i)len|length")
_SIZE = re.compile(r"(?i)size|n|count|(n|num)_?bytes")
_ITEMS = re.compile(r"(?i)nmemb|nitems")


@dataclass
class Callbacks:
    spec: Spec
    overrides: Overrides
    types: Types
    # The value of a type that C hands over.
    received: Callable[[CType], Value | None]
    # For the report: how each text that may have a length is read.
    readings: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._names = {each.name: each.names for each in self.spec.callbacks}
        self._is_inside = False

    def value(self, name: str, signature: Signature, owners: Sequence[str]) -> Callback:
        """`owners` are what the spec and the overrides may call it, the most specific first."""
        if signature.is_variadic or self._is_inside:
            return Callback(name)
        self._is_inside = True
        try:
            return self._value(name, signature, owners)
        finally:
            self._is_inside = False

    def _value(self, name: str, signature: Signature, owners: Sequence[str]) -> Callback:
        values = [self.received(param) for param in signature.params]
        returns = self.received(signature.returns)
        known = [value for value in values if value and not isinstance(value, StructValue)]
        is_void = is_base(self.types.resolve(signature.returns), "void")
        if len(known) < len(values) or not (is_void or returns) or isinstance(returns, StructValue):
            return Callback(name)
        owner = next(
            (each for each in owners if each in self._names), owners[0] if owners else name
        )
        names = self._names.get(owner, ())
        if len(names) != len(known):
            names = tuple(f"arg{index}" for index in range(len(known)))
        tables = [
            self.overrides.callbacks[each] for each in owners if each in self.overrides.callbacks
        ]
        uses = {key: use for table in reversed(tables) for key, use in table.uses.items()}
        for use in uses.values():
            if use.name not in names:
                raise InputError.at(use.location, f"'{use.name}' is none of {', '.join(names)}")
        by_name = dict(zip(names, known, strict=True))
        # The size of an address that the callable gives may be another of its outputs.
        given = by_name | {
            each: item
            for each, ctype in zip(names, signature.params, strict=True)
            if each in uses and uses[each].role == "out" and (pointee := self.types.pointee(ctype))
            if (item := self.received(pointee))
        }
        params = (
            self._with_role(uses[each], ctype, given if uses[each].role == "out" else by_name)
            if each in uses
            else self._guessed(owner, each, by_name)
            for each, ctype in zip(names, signature.params, strict=True)
        )
        returns = Text(takes_address=True) if isinstance(returns, Text) else returns
        return Callback(name, tuple(params), returns)

    def _guessed(
        self, owner: str, name: str, values: Mapping[str, Value]
    ) -> Value | CallbackPointer:
        """Only text is read at all with no role, and so only text can be read too far."""
        names, value = list(values), values[name]
        at = names.index(name)
        integers = [each for each in names if isinstance(values[each], Integer)]
        beside = [each for each in (*names[at + 1 : at + 2], *names[:at][-1:]) if each in integers]
        if not isinstance(value, Text):
            return value
        own = re.compile(rf"(?i){name}_?(len|length|size)|(n|cb|len_?){name}")
        lengths = [each for each in integers if own.fullmatch(each)]
        for each in beside:
            is_after = names.index(each) > at
            # One before it may be that of an earlier pointer, and `name, size` may be a file's.
            if is_after or not any(isinstance(values[e], Text | Address) for e in names[:at][-2:]):
                is_data = _DATA.fullmatch(name)
                if (_LENGTH.fullmatch(each) and (is_after or is_data)) or (
                    is_data and is_after and _SIZE.fullmatch(each)
                ):
                    lengths.append(each)
        if not lengths:
            if beside:
                doubt = f"**doubtful:** up to its null, though `{beside[0]}` may be its length"
                self.readings[f"{owner}: {name}"] = doubt
            return value
        factors = [lengths[0], *filter(_ITEMS.fullmatch, integers)]
        self.readings[f"{owner}: {name}"] = f"`{' * '.join(factors)}` bytes"
        return CallbackPointer(None, Direction.READ, _length(" * ".join(factors), values))

    def _with_role(
        self, use: Use, ctype: CType, values: Mapping[str, Value]
    ) -> Value | CallbackPointer:
        try:
            value = self._pointer(use, ctype, values)
            reject_unused_options(use, _applicable_options(value))
            return value
        except Unbindable as reason:
            raise InputError.at(use.location, f"{use.name}: {reason}") from None

    def _pointer(
        self, use: Use, ctype: CType, values: Mapping[str, Value]
    ) -> Value | CallbackPointer:
        """A role's direction is the callable's: an output is what it gives back."""
        facts = use.facts
        if not (pointee := self.types.pointee(ctype)):
            raise Unbindable("only a pointer can have a role")
        is_read_only = is_const(self.types.resolve(pointee))
        direction = facts.direction or Direction.READ
        if is_read_only and Direction.WRITE in direction:
            raise Unbindable("it points to const, so nothing can be written there")
        if facts.shape is Shape.TEXT and direction is Direction.READ:
            if (item := self.received(pointee)) and item.size > 1:
                raise Unbindable("it points to no characters")
            return Text(is_decoded=use.role == "str")
        is_counted = facts.shape is Shape.ONE or (facts.shape and not use.size)
        if is_counted and isinstance(self.types.resolve(pointee), Array):
            raise Unbindable("it points to whole arrays: give their bytes as a `size`")
        if use.size and facts.shape is Shape.ONE:
            if not isinstance(self.received(pointee), Address):
                raise Unbindable("an output with a `size` must be an address")
            return CallbackPointer(Address(), direction, extent=_length(use.size, values))
        if use.size:
            is_copied = is_read_only or use.read_only
            direction = facts.direction or (Direction.READ if is_copied else Direction.BOTH)
            is_text = facts.shape is Shape.TEXT and is_base(self.types.resolve(pointee), "char")
            return CallbackPointer(None, direction, _length(use.size, values), is_text)
        if not facts.shape:
            return Address(is_released=use.releases)
        if not (item := self.received(pointee)):
            raise Unbindable("the type that it points to is not supported")
        if is_base(self.types.resolve(pointee), "char") and facts.shape is Shape.ONE:
            raise Unbindable("it is text, and its role has room for one value")
        if facts.shape is Shape.SEVERAL and not use.count:
            raise Unbindable("its override gives no `count`")
        return CallbackPointer(item, direction, _length(use.count, values) if use.count else None)


def _applicable_options(value: Value | CallbackPointer) -> set[str]:
    """A null pointer is None anyway, and text ends at its null."""
    if not isinstance(value, CallbackPointer):
        return {"optional", "read_only", "trim" if isinstance(value, Text) else "releases"}
    options = {"optional", "read_only"} if value.direction is Direction.READ else {"optional"}
    return options | {"count" if value.item and value.length is not None else "size"}


def _length(expression: str, values: Mapping[str, Value]) -> Size:
    def count(name: str) -> Count:
        if not isinstance(value := values.get(name), Integer):
            raise Unbindable(f"`{name}` is not an integer parameter")
        return Count(f"arg{list(values).index(name)}", value.is_signed)

    return parse_size(expression, count)
