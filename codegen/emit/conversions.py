"""The Cython that carries one argument to C and its output back, and its entry in the row."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import assert_never

from ..lower.plan import lengths
from ..lower.plan import passing as p
from ..lower.plan import values as v
from ..lower.plan.module import Argument
from ..model.roles import Lifetime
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
    # What follows the setup of all the arguments.
    checks: tuple[str, ...] = ()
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
        code, keep = self._by_shape(self._passing), p.keep_of(self._passing)
        return self._kept(keep, code) if keep else code

    def _kept(self, keep: p.KeepAlive, code: Code) -> Code:
        """All that converting it made is kept, once the call has succeeded."""
        kept, places, slot = f"k_{{{self._at}}}", self._places, "None"
        setup = (
            f"{kept} = _core.held_so_far(call)",
            *code.setup,
            f"{kept} = {self._core('held_since', kept, code.owner or 'None')}",
        )
        if isinstance(keep.slot, lengths.Count):
            slot = places.local(keep.slot.name)
        elif keep.slot:
            slot = f'"{keep.slot}"'
        keeper = places.handle(keep.handle) if keep.handle else "call, -1, 0"
        after = f"_core.keep_in({keeper}, {slot}, {kept})"
        return replace(code, setup=setup, after_call=(after, *code.after_call))

    def _by_shape(self, passing: p.Passing) -> Code:
        match passing:
            case p.ByValue(value, carrier):
                code = self._by_value(value, carrier)
                return replace(code, entry=_entry(code.entry, bit_pattern=passing.is_bit_pattern))
            case p.Derived():
                return self._derived(passing)
            case p.Memory():
                return self._placed(self._memory(passing), passing.on_device_if, False)
            case p.DeviceAddress(handle, size, is_written, order):
                setup = self._declare(handle, self._core("sized_handle", self._check(size)))
                entry = _entry(converter(handle), sized=True, written=is_written, **_order(order))
                return Code((setup,), self._local, entry, c_type(handle))
            case p.Scalar():
                return self._scalar(passing)
            case p.StructIn(struct):
                return self._pointer("struct_pointer", converter(struct))
            case p.Updated(v.Handle() as handle) | p.InOut(v.Handle() as handle):
                return self._owned(self._core("updated_handle"), converter(handle), self._owner)
            case p.Updated(value) | p.InOut(value):
                return self._in_a_variable(value, self._to_c(value), converter(value))
            case p.OutValue(value):
                return self._in_a_variable(value, "0", received(value))
            case p.OutStruct():
                return self._out_struct(passing)
            case p.LateHandle():
                return self._late_handle(passing)
            case p.Array() | p.UpdatedArray() | p.Records():
                return self._array(passing)
            case p.OutArray():
                return self._out_array(passing)
            case p.BorrowedArray(item, count, until):
                copied = self._core("borrowed_items", self._local, self._places.size(count))
                setup, result = f"cdef void *{self._local} = NULL", _ended(copied, until)
                return Code((setup,), f"&{self._local}", converter(item), result=result)
            case p.GrowingList():
                return self._growing(passing)
            case p.TextIn(is_optional):
                code = self._pointer("text", _entry("none", optional=is_optional))
                return replace(code, stage=Stage.SCALAR)
            case p.OutText():
                return self._out_text(passing)
            case p.FilledText():
                return self._filled_text()
            case p.Attribute() | p.OutAttribute():
                return self._attribute(passing)
            case p.OptionValues() | p.OutAttributes():
                return self._attributes(passing)
            case p.PackedStruct():
                return self._packed(passing)
            case p.FunctionPointer(callback, lifetime):
                lasts = {"call": lifetime is Lifetime.CALL, "once": lifetime is Lifetime.ONCE}
                code = self._pointer("callback", _entry(converter(callback), **lasts))
                return replace(code, stage=Stage.DERIVED)
            case p.KernelArguments(kernel, queries):
                function = f"<uintptr_t>{self._places.local(kernel)}" if queries else "0"
                return self._pointer("kernel_arguments", "none", function)
        assert_never(passing)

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
        call = self._core(function, *arguments)
        if function in ("buffer", "kernel_arguments"):
            # The module reads a plain address itself, and calls these for all else.
            call = f"_core.address_or(_core.{function}, call, {self._at}, {', '.join(arguments)})"
        setup = f"cdef void *{self._local} = {call}"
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
        again = (f"{local} = {number}",) if derived.length_of else ()
        return replace(code, c_value=f"&{local}", c_type="void *", before_attempt=again)

    def _by_value(self, value: v.Value, carrier: v.Carrier | None) -> Code:
        if not carrier:
            setup = self._declare(value, self._to_c(value))
            return Code((setup,), self._local, converter(value), c_type(value), Stage.SCALAR)
        code, name = self._pointer("struct_value", converter(value)), c_type(carrier)
        return replace(code, c_type=name, c_value=f"(<{name} *>{self._local})[0]")

    def _check(self, size: lengths.Size) -> str:
        """The length that the caller's own memory must have."""
        spelled = self._places.size(size, is_check=True)
        asks = any(isinstance(each, lengths.Answer) for each in lengths.parts(size))
        return f"{spelled} if {self._core('is_array')} else 0" if asks else spelled

    def _memory(self, memory: p.Memory) -> Code:
        size, item = self._check(memory.length), memory.item
        words = {
            "written": memory.is_written,
            "takes_text": memory.takes_text,
            "host": memory.is_on_host,
            "device": memory.is_on_device,
            **_order(memory.order),
        }
        if isinstance(item, p.Selection):
            entry, member = _entry(_selected(item), **words), self._places.local(item.argument)
            return self._pointer("selected_pointer", entry, member, size)
        entry = _entry(converter(item) if item else "none", **words)
        function = "buffer" if memory.is_raw else "pointer"
        if memory.length and isinstance(memory.length, int):
            # A constant size goes in the row, so that more functions can share the body.
            return self._pointer(function, f"{entry} least={size}", "0")
        return self._pointer(function, entry, size)

    def _scalar(self, scalar: p.Scalar) -> Code:
        match scalar.item:
            case p.AskedType(_, question, answer):
                subject, entry = str(self._places.of[answer.argument]), _selected(answer, answer)
                code = self._pointer("asked_scalar", entry, subject, str(question))
            case p.Selection() as own:
                both = own, scalar.complex_if or own
                members = (self._places.local(each.argument) for each in both)
                code = self._pointer("selected_scalar", _selected(*both), *members)
            case value:
                code = self._pointer("scalar", converter(value))
        code = replace(code, entry=_entry(code.entry, host=scalar.is_on_host))
        return self._placed(code, scalar.on_device_if, takes_number=True)

    def _placed(self, code: Code, on_device_if: lengths.Test | None, takes_number: bool) -> Code:
        if not on_device_if:
            return code
        check = self._core("require_place", self._places.test(on_device_if))
        lines = f"if {self._core('has_place', str(takes_number))}:", f"    {check}"
        return replace(code, setup=(*lines, *code.setup))

    def _in_a_variable(self, value: v.Value, start: str, entry: str) -> Code:
        is_number = isinstance(value, v.Integer | v.Float | v.Address | v.Opaque)
        result = self._local if is_number else self._core("output", self._local)
        setup = self._declare(value, start)
        return Code((setup,), f"&{self._local}", entry, stage=Stage.SCALAR, result=result)

    def _out_struct(self, out: p.OutStruct) -> Code:
        code = self._owned(self._core("out_struct"), converter(out.struct), self._owner)
        if not out.may_grow:
            return code
        room = f"cdef void *{self._local} = {self._core('room_to_grow', self._owner)}"
        after = self._core("take_ungrown", self._owner, self._local)
        return replace(code, setup=(code.setup[0], room), after_call=(after,))

    def _late_handle(self, late: p.LateHandle) -> Code:
        result = self._owner
        if late.handle.null_is_none and (test := late.none_if):
            is_final = "_core.is_finished(call)" if test is True else self._places.test(test)
            result = f"(None if not int({result}) and {is_final} else {result})"
        return self._owned(self._core("null_handle"), converter(late.handle), result)

    def _array(self, array: p.Array | p.UpdatedArray | p.Records) -> Code:
        is_updated = not isinstance(array, p.Array)
        item = converter(array.item if isinstance(array, p.Array) else array.struct)
        if isinstance(array, p.Records):
            entry = _entry(item, optional=array.skips_empty, written=True)
            made, stage = self._core("records", f'"{" ".join(array.keys)}"'), Stage.SCALAR
        else:
            words = {"optional": array.is_optional, "takes_address": array.takes_address}
            entry, count = _entry(item, **words, written=is_updated), self._places.size(array.count)
            if not (is_updated or self._name in self._places.shared):
                code = self._pointer("sequence", entry, count)
                if isinstance(array, p.Array) and array.sizes:
                    sizes = str(self._places.of[array.sizes])
                    return replace(code, checks=(self._core("check_each_size", sizes, count),))
                return code
            made, stage = self._core("shared_array", count), Stage.SIZED
        code = self._owned(made, entry, f"_core.items({self._owner})")
        after = (f"_core.update_items({self._owner})",) if is_updated else ()
        return replace(code, after_call=after, stage=stage)

    def _out_array(self, array: p.OutArray) -> Code:
        owner, count = self._owner, array.count
        result = _ended(self._trimmed(f"_core.items({owner})", array.trimmed_to), array.until)
        is_queried = isinstance(count, p.Queried)
        made = self._core(
            "out_array", "room" if isinstance(count, p.Queried) else self._places.size(count)
        )
        if array.is_first_only and array.until is None:
            result = f"_core.first_of({result})"
        elif array.is_first_only:
            made, result = f"_core.marked({made}, {array.until})", f"_core.one_or_all({result})"
        if array.has_switch:
            switch = self._places.of[p.switch_name(self._name)]
            made = f"{made} if _core.is_wanted(call, {switch}) else None"
            result = f"(None if {owner} is None else {result})"
        code = self._owned(made, received(array.item), result)
        if not is_queried:
            return code
        room = f"cdef size_t room = {self._core('length', 'size')}"
        return replace(code, setup=(), after_query=(room, *code.setup), stage=Stage.QUERIED)

    def _trimmed(self, result: str, size: lengths.Size | None) -> str:
        return result if size is None else f"_core.trimmed({result}, {self._places.size(size)})"

    def _growing(self, growing: p.GrowingList) -> Code:
        item, owner = growing.item, self._owner
        spelled = received(v.Text(item.is_decoded) if isinstance(item, v.Characters) else item)
        result = self._core("listed", owner, f"max({self._places.local(growing.count)}, 0)")
        entry = _entry(spelled, in_bytes=growing.is_one)
        code = self._owned(self._core("out_list", str(growing.start)), entry, result)
        return replace(code, before_attempt=(f"{self._local} = _core.data({owner})",))

    def _out_text(self, text: p.OutText) -> Code:
        result = f'{self._owner}.partition(b"\\0")[0]' if text.is_trimmed else self._owner
        if text.is_decoded:
            result = f"_core.decoded({self._local})"
        return self._owned(f"_core.padded_bytes({self._places.size(text.size)})", "none", result)

    def _filled_text(self) -> Code:
        local, owner = self._local, self._owner
        return Code(
            (f"{owner} = {self._core('to_fill')}",),
            local,
            stage=Stage.QUERIED,
            result=f"_core.filled(call, {owner})",
            after_query=(f"cdef void *{local} = {self._core('room_in', owner, 'size')}",),
            owner=owner,
        )

    def _attribute(self, attribute: p.Attribute | p.OutAttribute) -> Code:
        length, result = (
            self._places.size(attribute.length),
            f"_core.attribute_value({self._owner})",
        )
        extent = (f"_core.times({length}, 1)", "0") if attribute.is_counted else ("-1", length)
        member = self._places.local(attribute.selection.argument)
        made = given = self._core("attribute_in", member, *extent)
        if isinstance(attribute, p.OutAttribute):
            made = self._core("attribute_out", member, *extent)
            result = self._trimmed(result, attribute.trimmed_to)
            if attribute.may_be_given:
                made = f"{given} if {self._core('is_given')} else {made}"
        return self._owned(made, _selected(attribute.selection), result)

    def _attributes(self, values: p.OptionValues | p.OutAttributes) -> Code:
        places, entry = self._places, _selected(values.selection)
        members, count = places.owner(values.selection.argument), places.size(values.count)
        if isinstance(values, p.OptionValues):
            code = self._owned(self._core("option_values", members, count), entry)
        else:
            sizes = places.owner(values.sizes) if values.sizes else "None"
            made = self._core("out_attributes", members, sizes, count)
            code = self._owned(made, entry, f"_core.attribute_values({self._owner})")
        return replace(code, stage=Stage.SELECTED)

    def _packed(self, packed: p.PackedStruct) -> Code:
        owner = self._owner
        fields = [f'_core.field_of({owner}, "{name}")' for name, _ in packed.gives]
        result = f"({', '.join(fields)})" if len(fields) > 1 else "".join(fields) or owner
        code = self._owned(self._core("out_struct"), converter(packed.struct), result)
        setup = [*code.setup]
        for parameter, name, _ in packed.takes:
            at = self._places.of[parameter]
            line = f'_core.pack_field(call, {at}, {owner}, "{name}")'
            is_optional = parameter in packed.optional
            setup += (f"if _core.is_given(call, {at}):", f"    {line}") if is_optional else (line,)
        taken = (value for *_, value in packed.takes)
        if any(isinstance(each, v.PointerArray | v.CountedList | v.StructValue) for each in taken):
            setup.append(self._core("check_packed", owner))
        if growing := packed.growing:
            attempt = f'_core.make_room({owner}, "{growing.name} {growing.room}")'
            code = replace(code, before_attempt=(attempt,))
        return replace(code, setup=tuple(setup))


def _ended(items: str, until: int | None) -> str:
    return items if until is None else f"_core.items_before({items}, {until})"


def _order(order: str) -> dict[str, bool]:
    return {order: True} if order else {}


def _selected(*selections: p.Selection) -> str:
    return f"selected({','.join(each.enum for each in selections)})"


def _entry(spelling: str, **words: bool) -> str:
    return " ".join([spelling, *(word for word, holds in words.items() if holds)])
