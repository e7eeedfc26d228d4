"""From each parameter's C type and role to the facts of how it is passed."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace
from typing import assert_never

from ..errors import Unbindable
from ..model.c_types import Array, is_base, is_const
from ..model.roles import Direction, Lifetime, Place, Shape, Sizing, Use
from .bundles import Bundles, number
from .by_value import carrier
from .keeping import with_lifetime
from .lengths import Computed, Size
from .options import honoured
from .parameters import Param, Parameters
from .passing import Asked, ByValue, Derived, Growing, Passing, Pointer, text
from .selected import number_at, selection_of, type_named
from .values import (
    Address,
    Callback,
    EnumValue,
    Float,
    Handle,
    Integer,
    Opaque,
    StructValue,
    Text,
    Value,
)

_COUNT_LIKE = re.compile(r"(?i:count|num|size|len)|^nb?([A-Z]|$)")
_MISFIT = "its role does not fit its type"


def _true_of(passing: Passing) -> set[str]:
    """The options that hold whether or not they are stated."""
    if not isinstance(passing, Pointer):
        is_handle = isinstance(passing, ByValue) and isinstance(passing.value, Handle | Opaque)
        return {"optional", "takes_address", "read_only"} if is_handle else set()
    holding = {
        "read_only": passing.direction is Direction.READ,
        "optional": passing.is_optional,
        "takes_address": passing.takes_address,
        "trim": passing.is_trimmed or isinstance(passing.length, Growing),
        "on_host": passing.place is Place.HOST,
        "lifetime": passing.shape is Shape.FUNCTION,
        "start": isinstance(passing.length, Growing),
        "type": passing.shape is Shape.ONE,
    }
    return {option for option, holds in holding.items() if holds}


def _constant(text: str, item: Integer | EnumValue | Opaque) -> int:
    storage = item.storage if isinstance(item, EnumValue) else item
    values = storage.values if isinstance(storage, Integer) else Integer(item.size, False).values
    if (constant := number(text)) not in values:
        raise Unbindable(f"{text} is not from {values[0]} to {values[-1]}")
    return constant


@dataclass(frozen=True)
class Rules(Parameters):
    """The rules for the parameters of one function."""

    reviewed: Container[tuple[str, str]]
    bundles: Bundles

    def passing(self, param: Param) -> Passing:
        passing = honoured(param.use, lambda use: self._lasting(replace(param, use=use)), _true_of)
        if isinstance(passing, Pointer):
            self._require_declared_length(param, passing)
        return passing

    def _lasting(self, param: Param) -> Passing:
        passing = self._passing(param)
        return with_lifetime(self, param, passing) if isinstance(passing, Pointer) else passing

    def _passing(self, param: Param) -> Passing:
        facts = param.use.facts
        if counted := self._counted_by(param):
            return counted
        if facts.is_derived:
            return self._derived(param)
        if not (facts.direction and facts.shape):
            return self._supplied(param) if facts.shape else self._by_default(param)
        pointer = Pointer(
            facts.direction, facts.shape, lifetime=facts.lifetime, is_returned=facts.is_returned
        )
        if facts.shape not in (Shape.MEMORY, Shape.FUNCTION):
            self._require_pointer(param)
        match facts.shape:
            case Shape.MEMORY:
                return self._written(param)
            case Shape.ONE:
                return self._one(param, pointer)
            case Shape.SEVERAL:
                return self._several(param, pointer)
            case Shape.TEXT:
                return self._text(param, pointer)
            case Shape.SELECTED:
                return self._selected(param, pointer)
            case Shape.NUMBER:
                return self._number_or_memory(param, pointer)
            case Shape.FIELDS:
                return self.bundles.packed(param.type, param.use, pointer)
            case Shape.FUNCTION:
                return self._function(param)
            case Shape.KERNEL_ARGUMENTS:
                self._require_pointers(param)
                return replace(pointer, is_optional=True, takes_address=True)
        assert_never(facts.shape)

    def _require_pointer(self, param: Param) -> None:
        if not self.catalog.types.pointee(param.type):
            raise Unbindable("only a pointer can have a role")

    def _require_pointers(self, param: Param) -> None:
        pointee = self.catalog.types.pointee(param.type) or param.type
        if not (self.catalog.types.pointee(pointee) or isinstance(self.by_value(param), Address)):
            raise Unbindable("its role is for an array of pointers")

    def _require_declared_length(self, param: Param, pointer: Pointer) -> None:
        """A parameter that is declared as an array promises C that much."""
        declared, length = self.catalog.types.resolve(param.type), pointer.length
        if isinstance(declared, Array) and declared.length > 1:
            is_one = pointer.shape in (Shape.NUMBER, Shape.FIELDS)
            is_stated = pointer.shape in (Shape.SEVERAL, Shape.TEXT)
            if is_one or (is_stated and isinstance(length, int) and 0 < length < declared.length):
                raise Unbindable(
                    f"it is declared with {declared.length} items, and would get fewer"
                )

    def _counted_by(self, param: Param) -> Derived | None:
        """A list's count is no argument in Python."""
        if not (other := self.list_counted_by(param)):
            return None
        derived = replace(self._number(param), length_of=other.name)
        if derived.is_by_pointer != (other.use.facts.sizing is Sizing.BY_C):
            raise Unbindable("a list's count is a pointer, and that of records is not")
        return derived

    def _number(self, param: Param) -> Derived:
        pointee = self.catalog.types.pointee(param.type)
        if not isinstance(value := self.catalog.of(pointee or param.type), Integer):
            raise Unbindable("it is no integer")
        return Derived(value, bool(pointee))

    def _derived(self, param: Param) -> Derived:
        if param.use.value:
            derived = self._number(param)
            return replace(derived, constant=_constant(param.use.value, derived.value))
        value = self.param(param.use.size)
        if value.use.facts.shape is not Shape.SELECTED or value.use.facts.sizing != Sizing.STATED:
            raise Unbindable("its `size` must name an attribute's value")
        return replace(self._number(param), size_of=value.name)

    def _by_default(self, param: Param) -> Passing:
        """With no role, its type and the module's policy say what it is."""
        value, pointee = self.by_value(param), self.catalog.types.pointee(param.type)
        is_untyped = pointee and is_base(self.catalog.types.resolve(pointee), "void")
        if isinstance(value, Callback):
            return self._function(param)
        if isinstance(value, StructValue):
            return ByValue(value, carrier(self.catalog, param.type))
        if isinstance(value, Handle) and value.is_device_pointer and param.use.size:
            return self._on_device(param, value, Direction.READ)
        if self.catalog.supplies_pointers and pointee:
            if is_untyped or not isinstance(value, Handle | Opaque):
                return self._memory(param)
        elif isinstance(value, Address):
            return self._buffer(param)
        elif isinstance(value, Text):
            return self._string(param)
        if value and param.use.size:
            raise Unbindable("only a buffer can have a size")
        return ByValue(value) if value else self._assumed(param)

    def _assumed(self, param: Param) -> Pointer:
        """A pointer with no role, in a library whose every pointer is meant to be described."""
        pointee = self.catalog.types.pointee(param.type)
        if not (pointee and (value := self.catalog.of(pointee))):
            raise Unbindable("no rule covers its type")
        is_struct, is_input = isinstance(value, StructValue), self._is_const(param)
        if value == Integer(1, True) or self._is_bytes(param) or (is_input and not is_struct):
            raise Unbindable("the overrides do not say how long it is")
        # Taking an array for one output overwrites memory. Where nobody has read the function's
        # documentation, any sign of an array, or a struct that C may read, stops the rule.
        if (self.function, param.c_name) not in self.reviewed:
            others = (other for other in self.params if other != param.c_name)
            is_plural = re.search(r"[^su]s(_out)?$|(?i:array|list)", param.c_name)
            if is_plural or (is_struct and not is_input) or any(map(_COUNT_LIKE.search, others)):
                raise Unbindable(
                    "its role is not known: name it under `parameters` in the overrides"
                )
        if is_input:
            return Pointer(Direction.READ, Shape.ONE, value, is_optional=True)
        if param.use.size:
            raise Unbindable("it has a size but no role")
        return self._one(param, Pointer(Direction.WRITE, Shape.ONE, is_returned=True))

    def _is_const(self, param: Param) -> bool:
        pointee = self.catalog.types.pointee(param.type)
        return bool(pointee and is_const(self.catalog.types.resolve(pointee)))

    def _is_bytes(self, param: Param) -> bool:
        pointee = self.catalog.types.pointee(param.type)
        return bool(pointee and is_base(self.catalog.types.resolve(pointee), "char"))

    def _placed(self, param: Param, pointer: Pointer) -> Pointer:
        """Complete a pointer that takes the caller's own memory."""
        place = Place.HOST if param.use.on_host else pointer.place
        return replace(pointer, place=place, is_optional=True, takes_address=True)

    def _number_or_memory(self, param: Param, pointer: Pointer) -> Pointer:
        return replace(
            self._placed(param, pointer),
            item=number_at(self, param),
            on_device_if=self.test(param.use.on_device_if),
            has_integer_addresses=param.use.integer_addresses,
        )

    def _supplied(self, param: Param) -> Pointer:
        self._require_pointer(param)
        if self.catalog.supplies_pointers or param.use.takes_address:
            return self._memory(param)
        value = self.catalog.of(self.catalog.types.pointee(param.type) or param.type)
        if isinstance(value, StructValue):
            return Pointer(Direction.READ, Shape.ONE, value, is_optional=True)
        return self._buffer(param)

    def _memory(self, param: Param) -> Pointer:
        """Any memory that the caller has, of at least one item."""
        item, least = self.catalog.items_of(param.type)
        is_read = param.use.read_only or self._is_const(param)
        is_text = isinstance(self.catalog.of(param.type), Text)
        pointer = Pointer(
            Direction.READ if is_read else Direction.BOTH,
            Shape.TEXT if is_text else Shape.MEMORY,
            item,
            self.size(param.use.size) if param.use.size else least,
        )
        return self._placed(param, self._counted(param, pointer) if param.use.count else pointer)

    def _counted(self, param: Param, pointer: Pointer) -> Pointer:
        """Memory whose length is given in items."""
        count, (item, least) = self.size(param.use.count), self.catalog.items_of(param.type)
        if param.use.size:
            raise Unbindable("it has both a `count` and a `size`")
        if param.use.selector and not item:
            return replace(pointer, item=selection_of(self, param.use.selector), length=count)
        if not item or isinstance(self.catalog.types.resolve(param.type), Array):
            raise Unbindable("its items have no known size: give it a `size` or a `selector`")
        return replace(pointer, length=Computed("times", (count, least or item.size)))

    def _buffer(self, param: Param) -> Pointer:
        """The same as cuda.bindings has it, where only numbers have a type."""
        memory = replace(self._memory(param), shape=Shape.MEMORY)
        if param.use.count:
            return memory
        memory = replace(memory, length=self.size(param.use.size or "0"))
        has_numbers = isinstance(memory.item, Integer | Float) and memory.item.size > 1
        return memory if has_numbers else replace(memory, item=None, is_raw=True)

    def _on_device(self, param: Param, address: Handle, direction: Direction) -> Pointer:
        length = self.size(param.use.size or "0")
        pointer = Pointer(direction, Shape.MEMORY, address, length, place=Place.DEVICE)
        return replace(pointer, is_optional=True, takes_address=True)

    def _written(self, param: Param) -> Pointer:
        if isinstance(value := self.by_value(param), Handle) and value.is_device_pointer:
            return self._on_device(param, value, Direction.BOTH)
        self._require_pointer(param)
        self._require_writable(param)
        return replace(self._memory(param), direction=Direction.BOTH)

    def _require_writable(self, param: Param) -> None:
        if self._is_const(param):
            raise Unbindable("it points to const, so C cannot write there")

    def _function(self, param: Param) -> Pointer:
        if not isinstance(callback := self.by_value(param), Callback):
            raise Unbindable(_MISFIT)
        lifetime = Lifetime(param.use.lifetime or "forever")
        return Pointer(
            Direction.READ,
            Shape.FUNCTION,
            callback,
            lifetime=lifetime,
            unless=param.use.unless if lifetime is Lifetime.ONCE else "",
            is_optional=True,
            takes_address=True,
        )

    def _string(self, param: Param) -> Pointer:
        use = param.use
        if use.size or use.takes_address:
            return replace(self._memory(param), direction=Direction.READ, shape=Shape.TEXT)
        return Pointer(Direction.READ, Shape.TEXT, place=Place.HOST, is_optional=use.optional)

    def _text(self, param: Param, pointer: Pointer) -> Pointer:
        use, is_str = param.use, self.catalog.policies.texts == "str"
        if pointer.direction is Direction.READ:
            if not self._is_const(param) or self.catalog.items_of(param.type)[1]:
                raise Unbindable("text that goes in is a pointer to const characters")
            return self._string(param)
        self._require_writable(param)
        if use.size:
            pointer = replace(pointer, item=text(is_str), length=self.size(use.size))
            is_trimmed = use.trim is True or is_str
            return replace(pointer, is_trimmed=is_trimmed, on_failure=use.on_failure)
        if param.c_name != list(self.params)[-1]:
            raise Unbindable("a filled buffer must be the last parameter")
        # The caller's buffer, or new bytes without one.
        pointer = replace(pointer, item=text(False), length=Asked(use.query))
        return replace(pointer, is_optional=True, takes_address=True)

    def _item(self, param: Param) -> Value:
        """What a pointer to one value leads to. Behind `void *`, only a `type` can tell."""
        if not (own := self.catalog.of(param.type)) and not param.use.type:
            return self.catalog.pointee(param.type)
        if not isinstance(own, Address):
            raise Unbindable(_MISFIT)
        if param.use.type:
            if isinstance(item := type_named(self.catalog, param.use.type), Value):
                return item
        # Copies of our own overrides, as they were released, give an address no `type`.
        elif (self.function, param.c_name) in self.reviewed:
            return own
        raise Unbindable("it points to void: give it the `type` of one value")

    def _one(self, param: Param, pointer: Pointer) -> Pointer:
        if isinstance(self.catalog.types.resolve(param.type), Array) or self._is_bytes(param):
            raise Unbindable("it is an array, and its role has room for one value")
        self._require_writable(param)
        item = self._item(param)
        if pointer.direction is Direction.BOTH and not isinstance(item, Handle | Opaque):
            is_number = not isinstance(item, StructValue | Address | Text | Callback)
            if not (is_number and pointer.is_returned):
                raise Unbindable(_MISFIT)
        if isinstance(item, StructValue):
            older = () if param.use.may_grow else self.bundles.older(param.use)
            pointer = replace(pointer, may_grow=param.use.may_grow, older=older)
        return replace(pointer, item=item, on_failure=param.use.on_failure)

    def _several(self, param: Param, pointer: Pointer) -> Pointer:
        use, types = param.use, self.catalog.types
        if pointer.lifetime is Lifetime.BORROWED:
            item = self.catalog.pointee(types.pointee(param.type) or param.type)
        else:
            item = self.catalog.pointee(param.type)
        if Direction.WRITE in pointer.direction:
            self._require_writable(param)
        if use.facts.sizing is Sizing.BY_C:
            return self._growing(param, replace(pointer, item=item))
        if pointer.direction is Direction.WRITE:
            return self._output_array(use, replace(pointer, item=item), item)
        if pointer.direction is Direction.BOTH and not isinstance(item, StructValue):
            raise Unbindable("only an array of structs can be updated")
        pointer = replace(pointer, item=item, is_returned=use.returned)
        if use.facts.sizing is Sizing.BY_LIST:
            self.param(use.count)
            return replace(
                pointer, keys=self.bundles.keys(param.type, use), is_optional=use.optional
            )
        return replace(
            pointer,
            item=Text(takes_address=use.takes_address) if isinstance(item, Text) else item,
            length=self.size(use.count),
            is_optional=use.optional,
            takes_address=use.takes_address,
        )

    def _output_array(self, use: Use, pointer: Pointer, item: Value) -> Pointer:
        if not (use.count or use.query):
            raise Unbindable("its override gives no `count`")
        until, is_borrowed = None, pointer.lifetime is Lifetime.BORROWED
        if use.until:
            if (use.first and is_borrowed) or not isinstance(item, Integer | EnumValue | Opaque):
                raise Unbindable("`until` ends a list of integers")
            until = _constant(use.until, item)
        return replace(
            pointer,
            length=Asked(use.query) if use.query else self.size(use.count, is_borrowed),
            is_trimmed=is_borrowed or bool(use.query),
            trimmed_to=None if is_borrowed else self._trimmed_to(use),
            until=until,
            is_first_only=use.first,
            is_optional=use.optional and not is_borrowed,
            on_failure=use.on_failure,
        )

    def _trimmed_to(self, use: Use) -> Size | None:
        expression = use.count if use.trim is True else use.trim
        return self.size(expression, is_after_call=True) if expression else None

    def _growing(self, param: Param, pointer: Pointer) -> Pointer:
        start = number(param.use.start or "0")
        if param.use.one:
            if not isinstance(pointer.item, StructValue):
                raise Unbindable(_MISFIT)
            start, pointer = max(start, pointer.item.size), replace(pointer, shape=Shape.ONE)
        elif self._is_bytes(param):
            item = text(self.catalog.policies.texts == "str")
            pointer = replace(pointer, shape=Shape.TEXT, item=item)
        return replace(pointer, length=Growing(self.param(param.use.count).name, start))

    def _selected(self, param: Param, pointer: Pointer) -> Pointer:
        use = param.use
        if pointer.direction is Direction.WRITE:
            self._require_writable(param)
        selection = selection_of(self, use.selector, use.facts.sizing is Sizing.BY_SELECTOR)
        if not selection.is_array:
            pointer = replace(pointer, item=replace(selection, is_counted=bool(use.count)))
            trimmed_to = self._trimmed_to(use) if pointer.is_returned else None
            length = self.size(use.count or use.size or "0")
            if pointer.is_returned and use.optional:
                # Some attributes are objects that the caller has made, for C to fill in.
                pointer = replace(pointer, direction=Direction.BOTH, is_optional=True)
            return replace(pointer, length=length, trimmed_to=trimmed_to)
        self._require_pointers(param)
        count = self.size(self.param(use.selector).use.count)
        if use.size:
            sizes = self.param(use.size)
            if sizes.use.role != "array" or self.size(sizes.use.count) != count:
                raise Unbindable("its `size` must name an array as long as its selector")
            selection = replace(selection, sizes=sizes.name)
        return replace(pointer, item=selection, length=count)
