"""From each parameter's C type and role to the way in which it is passed."""

import ast
import re
from collections.abc import Container, Mapping
from dataclasses import dataclass

from ..model import roles
from ..model.c_types import Array, Base, CType, Pointer, Signature, is_base, is_const
from ..model.decisions import Overrides
from . import passing
from .bundles import Bundles, number
from .by_value import carrier
from .catalog import Catalog
from .passing import Computed, Count, Passing, Selection, Size
from .plan import Unbindable
from .selection import value_types_of
from .values import (
    Address,
    Callback,
    EnumValue,
    FixedArray,
    Float,
    Handle,
    Integer,
    Opaque,
    StructValue,
    Text,
    Value,
)

_SIZE_FUNCTIONS = {"blocks": 2, "pitched": 3}
_COUNT_LIKE = re.compile(r"(?i:count|num|size|len)|^nb?([A-Z]|$)")
_MISFIT = "its role does not fit its type"


@dataclass(frozen=True)
class Param:
    c_name: str
    name: str
    type: CType
    use: roles.Use


@dataclass(frozen=True)
class Rules:
    """The rules for the parameters of one function."""

    function: str
    params: Mapping[str, Param]
    catalog: Catalog
    overrides: Overrides
    reviewed: Container[tuple[str, str]]
    bundles: Bundles

    def rule(self, param: Param) -> Passing:
        use, catalog = param.use, self.catalog
        for other in self.params.values():
            if (
                isinstance(other.use, roles.Listed | roles.Records)
                and other.use.count == param.c_name
            ):
                fixed = self.bundles.fixed(param.type, other.name)
                if fixed.is_by_pointer != isinstance(other.use, roles.Listed):
                    raise Unbindable("a list's count is a pointer, and that of records is not")
                return fixed
        if isinstance(use, roles.AttributeSize) and not catalog.types.pointee(param.type):
            return self._selected(param)
        if isinstance(use, roles.Fixed):
            return self.bundles.fixed(param.type, number(use.value))
        if isinstance(use, roles.Plain):
            return self._plain(param, use)
        if isinstance(use, roles.Callback):
            if not isinstance(callback := self._by_value(param), Callback):
                raise Unbindable(_MISFIT)
            return passing.Closure(callback, use.lifetime)
        if isinstance(use, roles.Written):
            if isinstance(value := self._by_value(param), Handle) and value.is_device_pointer:
                return passing.DevicePointer(value, True, self._size(use.size or "0"))
            raise Unbindable(_MISFIT)
        if not catalog.types.pointee(param.type):
            raise Unbindable("only a pointer can have a role")
        match use:
            case roles.In():
                return self._in(param, use)
            case roles.Out():
                return self._out(param, use.on_failure)
            case roles.InOut() | roles.Updated():
                return self._in_and_out(param, is_returned=isinstance(use, roles.InOut))
            case roles.InArray():
                return self._in_array(param, use)
            case roles.OutArray():
                if not (use.count or use.query):
                    raise Unbindable("its override gives no `count`")
                count = None if use.query else self._size(use.count)
                return passing.OutArray(
                    self._written(param),
                    count,
                    use.trim,
                    use.optional,
                    number(use.until) if use.until else None,
                    use.first,
                )
            case roles.BorrowedArray():
                item, _ = catalog.pointee(catalog.types.pointee(param.type) or param.type)
                return passing.BorrowedArray(item, self._size(use.count))
            case roles.OutText():
                is_str = catalog.policies.texts == "str"
                return passing.OutText(self._size(use.size), use.trim or is_str, is_str)
            case roles.Filled():
                if param is not list(self.params.values())[-1]:
                    raise Unbindable("a filled buffer must be the last parameter")
                return passing.Filled()
            case roles.Listed():
                return self.bundles.growing(param.type, use, self.param(use.count).name)
            case roles.Records():
                self.param(use.count)
                return self.bundles.records(param.type, use)
            case roles.Packed():
                return self.bundles.packed(param.type, use)
            case roles.Scalar():
                return self._scalar(param, use)
            case roles.KernelParams():
                return passing.KernelParams()
        return self._selected(param)

    def _by_value(self, param: Param) -> Value | None:
        is_function = isinstance(self.catalog.types.resolve(param.type), Signature)
        ctype = Pointer(param.type) if is_function else param.type
        return self.catalog.of(ctype, f"{self.function}.{param.c_name}")

    def _plain(self, param: Param, use: roles.Plain) -> Passing:
        value, pointee = self._by_value(param), self.catalog.types.pointee(param.type)
        is_untyped = pointee and is_base(self.catalog.types.resolve(pointee), "void")
        if isinstance(value, Callback):
            return passing.Closure(value, "forever")
        if isinstance(value, StructValue):
            return passing.StructIn(value, carrier(self.catalog, param.type))
        if isinstance(value, Handle) and value.is_device_pointer and use.size:
            return passing.DevicePointer(value, False, self._size(use.size))
        if self.catalog.supplies_pointers and pointee:
            if is_untyped or not isinstance(value, Handle | Opaque):
                return self._supplied(param, use)
        elif isinstance(value, Address):
            return self._buffer(param, use)
        elif isinstance(value, Text):
            return passing.String(use.optional)
        if value:
            if use.size and self.catalog.supplies_pointers:
                raise Unbindable("only a buffer can have a size")
            return passing.Scalar(value)
        return self._assumed(param, use)

    def _is_written(self, param: Param, use: roles.Plain | roles.In) -> bool:
        pointee = self.catalog.types.pointee(param.type)
        return not (use.read_only or (pointee and is_const(self.catalog.types.resolve(pointee))))

    def _buffer(self, param: Param, use: roles.Plain | roles.In) -> passing.Buffer:
        item, _ = self.catalog.items_of(param.type)
        numbers = item if isinstance(item, Integer | Float) and item.size > 1 else None
        return passing.Buffer(
            self._is_written(param, use), self._size(use.size or "0"), numbers, use.on_host
        )

    def _supplied(self, param: Param, use: roles.Plain | roles.In) -> Passing:
        item, least = self.catalog.items_of(param.type)
        is_text = isinstance(self.catalog.of(param.type), Text)
        size = self._size(use.size) if use.size else least
        return passing.Supplied(item, self._is_written(param, use), size, is_text, use.on_host)

    def _assumed(self, param: Param, use: roles.Plain) -> Passing:
        """A pointer with no role, in a library whose every pointer is meant to be described."""
        value, is_input = self.catalog.pointee(param.type)
        is_struct = isinstance(value, StructValue)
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
        if isinstance(value, StructValue) and is_input:
            return passing.StructIn(value)
        if use.size:
            raise Unbindable("it has a size but no role")
        return self._out(param, on_failure=False)

    def _is_bytes(self, param: Param) -> bool:
        pointee = self.catalog.types.pointee(param.type)
        return bool(pointee and is_base(self.catalog.types.resolve(pointee), "char"))

    def _in(self, param: Param, use: roles.In) -> Passing:
        pointee = self.catalog.types.pointee(param.type) or param.type
        if self.catalog.supplies_pointers or use.takes_address:
            return self._supplied(param, use)
        value = self.catalog.of(pointee)
        return (
            passing.StructIn(value) if isinstance(value, StructValue) else self._buffer(param, use)
        )

    def _written(self, param: Param) -> Value:
        value, is_input = self.catalog.pointee(param.type)
        if is_input and self.catalog.supplies_pointers:
            raise Unbindable("it points to const, so C cannot write there")
        return value

    def _one_written(self, param: Param) -> Value:
        is_array = isinstance(self.catalog.types.resolve(param.type), Array)
        if is_array or (self.catalog.supplies_pointers and self._is_bytes(param)):
            raise Unbindable("it is an array, and its role has room for one value")
        return self._written(param)

    def _out(self, param: Param, on_failure: bool) -> passing.Out:
        # A `void *` that is an output receives an address.
        value = self.catalog.of(param.type)
        if value and (self.catalog.supplies_pointers or not isinstance(value, Address)):
            raise Unbindable(_MISFIT)
        return passing.Out(value or self._one_written(param), on_failure)

    def _in_and_out(self, param: Param, is_returned: bool) -> Passing:
        value = self._one_written(param)
        if isinstance(value, Handle):
            return passing.InPlace(value, is_returned, getattr(param.use, "on_failure", False))
        is_number = not isinstance(value, StructValue | Address | Text | Callback)
        if not (is_number and (is_returned or isinstance(value, Opaque))):
            raise Unbindable(_MISFIT)
        return passing.InOut(value, is_returned, getattr(param.use, "on_failure", False))

    def _in_array(self, param: Param, use: roles.InArray) -> passing.InArray:
        item, _ = self.catalog.pointee(param.type)
        is_updated = isinstance(use, roles.UpdatedArray)
        if is_updated and not isinstance(item, StructValue):
            raise Unbindable("only an array of structs can be updated")
        is_shared = any(
            param.c_name in (getattr(other.use, "selector", ""), getattr(other.use, "size", ""))
            for other in self.params.values()
        )
        item = Text(takes_address=use.takes_address) if isinstance(item, Text) else item
        count = self._size(use.count)
        return passing.InArray(item, count, use.optional, use.takes_address, is_shared, is_updated)

    def _scalar(self, param: Param, use: roles.Scalar) -> passing.ScalarPointer:
        catalog = self.catalog
        if use.query:
            return self._asked_scalar(use)
        if use.selector:
            names = use.selector, use.complex_if or use.selector
            chosen = [self._selection(each, is_array=False) for each in names]
            return passing.ScalarPointer(
                None, tuple(each.enum for each in chosen), tuple(each.argument for each in chosen)
            )
        try:
            value = catalog.selected(use.type) if use.type else catalog.number_at(param.type)
        except ValueError as error:
            raise Unbindable(str(error)) from None
        if not isinstance(value.item if isinstance(value, FixedArray) else value, Integer | Float):
            raise Unbindable("it points to no known number: give it a `type` or a `selector`")
        return passing.ScalarPointer(value)

    def _asked_scalar(self, use: roles.Scalar) -> passing.ScalarPointer:
        subject = self.param(use.selector)
        for table in self.overrides.value_types.values():
            questions = self.catalog.types.enum(Base(table.name))
            if questions and use.member in table.types:
                answer = self.catalog.selected(table.types[use.member].value)
                for member in questions.members:
                    if member.name == use.member and isinstance(answer, EnumValue):
                        return passing.ScalarPointer(
                            None, (answer.name,) * 2, (subject.name,), member.value
                        )
        raise Unbindable(f"no value types make `{use.member}` an enum")

    def _selected(self, param: Param) -> Passing:
        """The roles of values whose type an enum argument selects."""
        match use := param.use:
            case roles.Attribute():
                return passing.Attribute(self._selection(use.selector, is_array=False))
            case roles.OutAttribute():
                selection = self._selection(use.selector, is_array=False)
                return passing.OutAttribute(selection, self._size(use.size or "0"))
            case roles.Options():
                return passing.Options(self._selection(use.selector, is_array=True))
            case roles.OutAttributes():
                selection = self._selection(use.selector, is_array=True)
                if not use.size:
                    return passing.OutAttributes(selection, "")
                sizes = self.param(use.size)
                if getattr(self.rule(sizes), "count", None) != selection.count:
                    raise Unbindable("its `size` must name an array as long as its selector")
                return passing.OutAttributes(selection, sizes.name)
            case roles.AttributeSize():
                value, size = self.param(use.size), self.value_of(param)
                if not isinstance(value.use, roles.Attribute | roles.OutAttribute):
                    raise Unbindable("its `size` must name an attribute's value")
                if isinstance(size, Integer):
                    return passing.AttributeSize(size, value.name, not self.catalog.of(param.type))
        raise Unbindable(_MISFIT)

    def _selection(self, c_name: str, is_array: bool) -> Selection:
        selector = self.param(c_name)
        if (type(selector.use) is roles.InArray) != is_array:
            raise Unbindable(f"its selector must be {'an array' if is_array else 'one value'}")
        value = self.value_of(selector)
        enum = self.catalog.types.enum(self.catalog.types.pointee(selector.type) or selector.type)
        if not (isinstance(value, EnumValue) and enum and value_types_of(enum, self.overrides)):
            raise Unbindable(f"the overrides give no value types for `{c_name}`")
        count = self._size(selector.use.count) if isinstance(selector.use, roles.InArray) else 1
        return Selection(selector.name, value.name, count)

    def param(self, c_name: str) -> Param:
        if c_name not in self.params:
            raise Unbindable(f"its override names `{c_name}`, which is no parameter")
        return self.params[c_name]

    def value_of(self, param: Param) -> Value:
        return self.catalog.of(param.type) or self.catalog.pointee(param.type)[0]

    def _size(self, expression: str) -> Size:
        """Translate a count or a size from the overrides. It is parsed, never evaluated."""
        try:
            return self._size_of(ast.parse(expression, mode="eval").body)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise Unbindable(f"its override's size `{expression}` is not understood") from None

    def _size_of(self, node: ast.expr) -> Size:
        match node:
            case ast.Constant(value=int(amount)) if amount < 2**32:
                return int(amount)
            case ast.Name(id=name):
                return self._count(self.param(name))
            case ast.BinOp(left=left, op=ast.Sub(), right=right):
                return Computed("less", (self._size_of(left), self._size_of(right)))
            case ast.BinOp(left=left, op=ast.Mult(), right=right):
                return Computed("times", (self._size_of(left), self._size_of(right)))
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]):
                if _SIZE_FUNCTIONS.get(name) == len(args):
                    return Computed(name, tuple(map(self._size_of, args)))
        raise ValueError

    def _count(self, param: Param) -> Count:
        value = self.value_of(param)
        stored = value.storage if isinstance(value, Handle) and not value.family else value
        is_held = self.catalog.of(param.type) or isinstance(
            param.use, roles.InOut | roles.Out | roles.Fixed
        )
        is_assumed = isinstance(param.use, roles.Plain) and not self.catalog.supplies_pointers
        if not (isinstance(stored, Integer) and (is_held or is_assumed)):
            raise Unbindable(f"its override takes a count from `{param.c_name}`, no integer")
        return Count(param.name, stored.is_signed)
