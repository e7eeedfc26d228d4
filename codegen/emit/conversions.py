"""The Cython that carries one argument to C and its output back, and its entry in the row."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import assert_never

from ..lower import lengths
from ..lower import passing as p
from ..lower import values as v
from ..lower.plan import Argument
from ..model.roles import Direction, Lifetime, Place, Shape
from .places import Places
from .spellings import c_type, converter, received


class Stage(IntEnum):
    """When an argument is converted. Each stage may read the results of the ones before."""

    SCALAR = 0
    COUNTED = 1
    SIZED = 2
    SELECTED = 3
    DERIVED = 4
    QUERIED = 5


@dataclass(frozen=True)
class Code:
    setup: tuple[str, ...]
    c_value: str
    # Its converter and its options in the function's row.
    entry: str = "none"
    c_type: str = "void *"
    stage: Stage = Stage.SIZED
    result: str = ""
    # What follows the function's query, and what follows a success.
    after_query: tuple[str, ...] = ()
    after_call: tuple[str, ...] = ()
    # For a list that grows: what precedes each attempt.
    before_attempt: tuple[str, ...] = ()
    # The variable with the object that owns its memory, unless the call holds that.
    owner: str = ""


class Conversion:
    def __init__(self, argument: Argument, places: Places) -> None:
        self._name, self._passing, self._places = argument.name, argument.passing, places
        self._local, self._owner = places.local(argument.name), places.owner(argument.name)
        self._at = places.of[argument.name]

    def code(self) -> Code:
        match passing := self._passing:
            case p.ByValue(value, carrier) if carrier:
                code, name = self._pointer("struct_value", converter(value)), c_type(carrier)
                return replace(code, c_type=name, c_value=f"(<{name} *>{self._local})[0]")
            case p.ByValue(value):
                setup = self._declare(value, self._to_c(value))
                return Code((setup,), self._local, converter(value), c_type(value), Stage.SCALAR)
            case p.Derived():
                return self._derived(passing)
            case p.Pointer(length=p.Growing() as growing):
                return self._growing(passing, growing)
            case p.Pointer(length=p.Asked()) if not passing.is_filled:
                code = self._by_shape(passing)
                room = f"cdef size_t room = {self._core('length', 'size')}"
                return replace(code, setup=(), after_query=(room, *code.setup), stage=Stage.QUERIED)
            case p.Pointer():
                code = self._by_shape(passing)
                return self._kept(passing, code) if passing.is_kept else code
        assert_never(passing)

    def _kept(self, pointer: p.Pointer, code: Code) -> Code:
        """All that converting it made is kept, once the call has succeeded."""
        kept, places, slot = f"k_{{{self._at}}}", self._places, "None"
        setup = (
            f"{kept} = _core.held_so_far(call)",
            *code.setup,
            f"{kept} = {self._core('held_since', kept, code.owner or 'None')}",
        )
        if isinstance(pointer.slot, lengths.Count):
            slot = places.local(pointer.slot.name)
        elif pointer.slot:
            slot = f'"{pointer.slot}"'
        keeper = places.handle(pointer.kept_by) if pointer.kept_by else "call, -1, 0"
        after = f"_core.keep_in({keeper}, {slot}, {kept})"
        return replace(code, setup=setup, after_call=(after, *code.after_call))

    def _by_shape(self, pointer: p.Pointer) -> Code:
        match pointer.shape:
            case Shape.MEMORY:
                return self._memory(pointer)
            case Shape.ONE:
                return self._one(pointer, pointer.value)
            case Shape.SEVERAL:
                if pointer.direction is Direction.WRITE:
                    return self._list_out(pointer, pointer.value)
                return self._list_in(pointer, pointer.value)
            case Shape.TEXT:
                return self._text(pointer)
            case Shape.SELECTED:
                assert isinstance(pointer.item, p.Selection)
                return self._selected(pointer, pointer.item)
            case Shape.NUMBER:
                return self._number(pointer)
            case Shape.FIELDS:
                assert isinstance(pointer.item, p.Fields)
                return self._fields(pointer.item)
            case Shape.FUNCTION:
                entry = _entry(converter(pointer.value), pointer)
                return replace(self._pointer("callback", entry), stage=Stage.DERIVED)
            case Shape.KERNEL_ARGUMENTS:
                return self._pointer("kernel_arguments", "none")
        assert_never(pointer.shape)

    def _core(self, function: str, *arguments: str) -> str:
        return f"_core.{function}({', '.join(['call', str(self._at), *arguments])})"

    def _declare(self, value: v.Value, start: str) -> str:
        return f"cdef {c_type(value)} {self._local} = {start}"

    def _to_c(self, value: v.Value) -> str:
        if isinstance(value, v.Float):
            return self._core("real")
        is_wide_handle = isinstance(value, v.Handle) and value.size == 8
        return self._core("handle" if is_wide_handle else "integer")

    def _pointer(self, function: str, entry: str, *arguments: str) -> Code:
        setup = f"cdef void *{self._local} = {self._core(function, *arguments)}"
        return Code((setup,), self._local, entry)

    def _owned(self, expression: str, entry: str, result: str = "") -> Code:
        setup = (
            f"{self._owner} = {expression}",
            f"cdef void *{self._local} = _core.data({self._owner})",
        )
        return Code(setup, self._local, entry, result=result, owner=self._owner)

    def _derived(self, derived: p.Derived) -> Code:
        local, value, stage = self._local, derived.value, Stage.DERIVED
        if derived.size_of:
            size = f"_core.attribute_size({self._places.owner(derived.size_of)})"
            number = self._core("counted", size)
        elif derived.length_of:
            length = f"_core.length_of_list({self._places.owner(derived.length_of)})"
            # A list may have more room than its count can tell.
            room = f"min({length}, <size_t>{value.values[-1]})"
            number = room if derived.is_by_pointer else self._core("counted", length)
            stage = Stage.DERIVED if derived.is_by_pointer else Stage.COUNTED
        else:
            number, stage = f"{derived.constant}{'LL' if value.is_signed else 'ULL'}", Stage.SCALAR
        code = Code((self._declare(value, number),), local, converter(value), c_type(value), stage)
        if not derived.is_by_pointer:
            return code
        again = (f"{local} = {number}",) * bool(derived.length_of)
        return replace(code, c_value=f"&{local}", c_type="void *", before_attempt=again)

    def _memory(self, pointer: p.Pointer) -> Code:
        size = self._places.size(pointer.length, is_check=True)
        if pointer.answers:
            size = f"{size} if {self._core('is_array')} else 0"
        if isinstance(item := pointer.item, p.Selection):
            entry, member = (
                _entry(f"selected({item.enum})", pointer),
                self._places.local(item.argument),
            )
            return self._pointer("selected_pointer", entry, member, size)
        entry = _entry(converter(pointer.value) if item else "none", pointer)
        if pointer.place is Place.DEVICE:
            setup = self._declare(pointer.value, self._core("sized_handle", size))
            return Code((setup,), self._local, entry, c_type(pointer.value))
        function = "buffer" if pointer.is_raw else "pointer"
        if pointer.length and isinstance(pointer.length, int):
            # A constant size goes in the row, so that more functions can share the body.
            return self._pointer(function, f"{entry} least={size}", "0")
        return self._pointer(function, entry, size)

    def _one(self, pointer: p.Pointer, value: v.Value) -> Code:
        is_read = Direction.READ in pointer.direction
        if isinstance(value, v.StructValue):
            if is_read:
                return self._pointer("struct_pointer", converter(value))
            code = self._owned(self._core("out_struct"), converter(value), self._owner)
            if not pointer.may_grow:
                return code
            room = f"cdef void *{self._local} = {self._core('room_to_grow', self._owner)}"
            after = self._core("take_ungrown", self._owner, self._local)
            return replace(code, setup=(code.setup[0], room), after_call=(after,))
        if pointer.is_kept and not is_read:
            return self._late_handle(pointer, value)
        if is_read and isinstance(value, v.Handle):
            return self._owned(self._core("updated_handle"), converter(value), self._owner)
        is_number = isinstance(value, v.Integer | v.Float | v.Address | v.Opaque)
        return Code(
            (self._declare(value, self._to_c(value) if is_read else "0"),),
            f"&{self._local}",
            converter(value) if is_read else received(value),
            stage=Stage.SCALAR,
            result=self._local if is_number else self._core("output", self._local),
        )

    def _late_handle(self, pointer: p.Pointer, handle: v.Value) -> Code:
        result = self._owner
        if isinstance(handle, v.Handle) and handle.null_is_none and (test := pointer.none_if):
            is_final = "_core.is_finished(call)" if test is True else self._places.test(test)
            result = f"(None if not int({result}) and {is_final} else {result})"
        return self._owned(self._core("null_handle"), converter(handle), result)

    def _list_in(self, pointer: p.Pointer, item: v.Value) -> Code:
        entry, count = _entry(converter(item), pointer), self._places.size(pointer.length)
        is_updated = pointer.direction is Direction.BOTH
        if pointer.length is None:
            made = self._core("records", f'"{" ".join(pointer.keys)}"')
        elif is_updated or self._name in self._places.shared:
            made = self._core("shared_array", count)
        else:
            return self._pointer("sequence", entry, count)
        code = self._owned(made, entry, f"_core.items({self._owner})")
        after = (f"_core.update_items({self._owner})",) * is_updated
        stage = Stage.SCALAR if pointer.length is None else Stage.SIZED
        return replace(code, after_call=after, stage=stage)

    def _list_out(self, pointer: p.Pointer, item: v.Value) -> Code:
        local, owner, count = self._local, self._owner, self._places.size(pointer.length)
        if is_borrowed := pointer.lifetime is Lifetime.BORROWED:
            result = self._core("borrowed_items", local, count)
        else:
            result = self._trimmed(f"_core.items({owner})", pointer)
        if pointer.until is not None:
            result = f"_core.items_before({result}, {pointer.until})"
        if pointer.is_first_only:
            result = f"_core.{'first_of' if pointer.until is None else 'one_or_all'}({result})"
        if is_borrowed:
            return Code(
                (f"cdef void *{local} = NULL",), f"&{local}", converter(item), result=result
            )
        made = self._core("out_array", count)
        if pointer.is_first_only and pointer.until is not None:
            made = f"_core.marked({made}, {pointer.until})"
        if pointer.has_switch:
            switch = self._places.of[p.switch_name(self._name)]
            made = f"{made} if _core.is_wanted(call, {switch}) else None"
            result = f"(None if {owner} is None else {result})"
        return self._owned(made, received(item), result)

    def _trimmed(self, result: str, pointer: p.Pointer) -> str:
        if pointer.trimmed_to is None:
            return result
        return f"_core.trimmed({result}, {self._places.size(pointer.trimmed_to)})"

    def _text(self, pointer: p.Pointer) -> Code:
        local, owner = self._local, self._owner
        if pointer.direction is Direction.READ:
            if pointer.takes_address:
                return self._memory(pointer)
            code = self._pointer("text", "none optional" if pointer.is_optional else "none")
            return replace(code, stage=Stage.SCALAR)
        if pointer.is_filled:
            return Code(
                (f"{owner} = {self._core('to_fill')}",),
                local,
                stage=Stage.QUERIED,
                result=f"_core.filled(call, {owner})",
                after_query=(f"cdef void *{local} = {self._core('room_in', owner, 'size')}",),
                owner=owner,
            )
        result = f'{owner}.partition(b"\\0")[0]' if pointer.is_trimmed else owner
        if pointer.item == p.text(is_decoded=True):
            result = f"_core.decoded({local})"
        return self._owned(
            f"_core.padded_bytes({self._places.size(pointer.length)})", "none", result
        )

    def _growing(self, pointer: p.Pointer, growing: p.Growing) -> Code:
        owner = self._owner
        if isinstance(pointer.item, p.Fields):
            attempt = f'_core.make_room({owner}, "{growing.field} {growing.count}")'
            return replace(self._fields(pointer.item), before_attempt=(attempt,))
        if pointer.shape is Shape.TEXT:
            entry = converter(v.Text(pointer.item == p.text(is_decoded=True)))
        else:
            entry = received(pointer.value)
        entry += " in_bytes" * (pointer.shape is not Shape.SEVERAL)
        result = self._core("listed", owner, f"max({self._places.local(growing.count)}, 0)")
        code = self._owned(self._core("out_list", str(growing.start)), entry, result)
        return replace(code, before_attempt=(f"{self._local} = _core.data({owner})",))

    def _fields(self, bundle: p.Fields) -> Code:
        owner = self._owner
        fields = [f'_core.field_of({owner}, "{name}")' for name, _ in bundle.gives]
        result = f"({', '.join(fields)})" if len(fields) > 1 else "".join(fields) or owner
        code = self._owned(self._core("out_struct"), converter(bundle.struct), result)
        setup: list[str] = []
        for parameter, name, _ in bundle.takes:
            at = self._places.of[parameter]
            line = f'_core.pack_field(call, {at}, {owner}, "{name}")'
            is_optional = parameter in bundle.optional
            setup += (f"if _core.is_given(call, {at}):", f"    {line}") if is_optional else (line,)
        if any(
            isinstance(e, v.PointerArray | v.CountedList | v.StructValue) for *_, e in bundle.takes
        ):
            setup.append(self._core("check_packed", owner))
        return replace(code, setup=(*code.setup, *setup))

    def _number(self, pointer: p.Pointer) -> Code:
        code = self._scalar(pointer.item)
        words = " host" * (pointer.place is Place.HOST)
        words += " integer_addresses" * pointer.has_integer_addresses
        setup = code.setup
        if test := pointer.on_device_if:
            is_wrong = f"{self._core('is_given_number')} and {self._places.test(test)}"
            setup = (f"if {is_wrong}:", f"    {self._core('refuse_number')}", *setup)
        return replace(code, setup=setup, entry=code.entry + words)

    def _scalar(self, item: v.FieldValue | p.Selection | p.Fields | None) -> Code:
        if not isinstance(item, p.Selection):
            assert item and not isinstance(item, p.Fields)
            return self._pointer("scalar", converter(item))
        other = item.complex_if or item
        entry = f"selected({item.enum},{other.enum})"
        if item.asks:
            subject = str(self._places.of[item.argument])
            return self._pointer("asked_scalar", entry, subject, str(item.question))
        members = (self._places.local(each.argument) for each in (item, other))
        return self._pointer("selected_scalar", entry, *members)

    def _selected(self, pointer: p.Pointer, selection: p.Selection) -> Code:
        owner, places, is_read = self._owner, self._places, pointer.direction is Direction.READ
        entry, length = f"selected({selection.enum})", places.size(pointer.length)
        if not selection.is_array:
            extent = (f"_core.times({length}, 1)", "0") if selection.is_counted else ("-1", length)
            function = "attribute_in" if is_read else "attribute_out"
            made = self._core(function, places.local(selection.argument), *extent)
            if pointer.direction is Direction.BOTH:
                given = self._core("attribute_in", places.local(selection.argument), *extent)
                made = f"{given} if {self._core('is_given')} else {made}"
            return self._owned(
                made, entry, self._trimmed(f"_core.attribute_value({owner})", pointer)
            )
        members = places.owner(selection.argument)
        if is_read:
            code = self._owned(self._core("option_values", members, length), entry)
        else:
            sizes = places.owner(selection.sizes) if selection.sizes else "None"
            made = self._core("out_attributes", members, sizes, length)
            code = self._owned(made, entry, f"_core.attribute_values({owner})")
        return replace(code, stage=Stage.SELECTED)


def _entry(spelling: str, pointer: p.Pointer) -> str:
    """The facts that the core goes by, for memory, lists and functions that the caller gives."""
    is_list, is_function = pointer.shape is Shape.SEVERAL, pointer.shape is Shape.FUNCTION
    words = {
        "sized": pointer.place is Place.DEVICE,
        "optional": is_list and pointer.is_optional,
        "takes_address": is_list and pointer.takes_address,
        "written": Direction.WRITE in pointer.direction,
        "takes_text": pointer.shape is Shape.TEXT,
        "host": pointer.place is Place.HOST,
        "call": is_function and pointer.lifetime is Lifetime.CALL,
        "once": pointer.lifetime is Lifetime.ONCE,
    }
    return " ".join([spelling, *(word for word, holds in words.items() if holds)])
