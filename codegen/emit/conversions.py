"""The Cython that carries one argument to C and its output back, and its entry in the row."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import assert_never

from ..lower import passing as p
from ..lower import values as v
from ..lower.plan import Argument, FunctionPlan
from .kinds import c_type, kind, received


class Stage(IntEnum):
    """When an argument is converted. Each stage may read the results of the ones before."""

    SCALAR = 0
    SIZED = 1
    SELECTED = 2
    DERIVED = 3
    QUERIED = 4


@dataclass(frozen=True)
class Code:
    setup: tuple[str, ...]
    c_value: str
    # Its kind and its options in the function's row.
    entry: str = "-"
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


class Places:
    """Each argument's place in the row. Code names one as `{place}`, so that bodies compare."""

    def __init__(self, function: FunctionPlan) -> None:
        taken = [each.name for each in function.parameters]
        others = (each.name for each in (*function.arguments, function.returned) if each)
        self.names = list(dict.fromkeys([*taken, *others]))
        self.of = {name: at for at, name in enumerate(self.names)}

    def local(self, name: str) -> str:
        return f"c_{{{self.of[name]}}}"

    def owner(self, name: str) -> str:
        return f"o_{{{self.of[name]}}}"

    def size(self, amount: p.Size) -> str:
        match amount:
            case p.Count(name, is_signed):
                local = self.local(name)
                return f"_core.length(call, {self.of[name]}, {local})" if is_signed else local
            case p.Computed(function, operands):
                return f"_core.{function}({', '.join(map(self.size, operands))})"
            case int():
                return str(amount)
        assert_never(amount)


class Conversion:
    def __init__(self, argument: Argument, places: Places) -> None:
        self._name, self._passing, self._places = argument.name, argument.passing, places
        self._local, self._owner = places.local(argument.name), places.owner(argument.name)
        self._at = places.of[argument.name]

    def code(self) -> Code:
        match passing := self._passing:
            case p.Scalar(value):
                setup = self._declare(value, self._to_c(value))
                return Code((setup,), self._local, kind(value), c_type(value), Stage.SCALAR)
            case p.Closure(callback, lifetime):
                entry = _entry(kind(callback), call=lifetime == "call", once=lifetime == "once")
                return replace(self._pointer("callback", entry), stage=Stage.DERIVED)
            case p.String(is_optional):
                code = self._pointer("text", _entry("-", optional=is_optional))
                return replace(code, stage=Stage.SCALAR)
            case p.Buffer(is_written, amount, numbers):
                entry = _entry(
                    kind(numbers) if numbers else "-", written=is_written, host=passing.on_host
                )
                return self._sized("pointer" if numbers else "buffer", entry, amount)
            case p.Supplied(pointee, is_written, amount, takes_text):
                item = kind(pointee) if pointee else "-"
                entry = _entry(
                    item, written=is_written, takes_text=takes_text, host=passing.on_host
                )
                return self._sized("pointer", entry, amount)
            case p.DevicePointer(value, is_written, amount):
                setup = self._declare(value, self._core("sized_handle", self._places.size(amount)))
                entry = _entry(kind(value), sized=True, written=is_written)
                return Code((setup,), self._local, entry, c_type(value))
            case p.ScalarPointer(number, enums, selectors, question):
                if number:
                    return self._pointer("scalar", kind(number))
                entry, members = f"<{','.join(enums)}>", map(self._places.local, selectors)
                if question is None:
                    return self._pointer("selected_scalar", entry, *members)
                subject = str(self._places.of[selectors[0]])
                return self._pointer("asked_scalar", entry, subject, str(question))
            case p.StructIn(struct, carrier):
                if not carrier:
                    return self._pointer("struct_pointer", kind(struct))
                code, name = self._pointer("struct_value", kind(struct)), c_type(carrier)
                return replace(code, c_type=name, c_value=f"(<{name} *>{self._local})[0]")
            case p.Out(v.StructValue() as struct):
                return self._owned(self._core("out_struct"), kind(struct), self._owner)
            case p.Out(value) | p.InOut(value):
                start = self._to_c(value) if isinstance(passing, p.InOut) else "0"
                entry = kind(value) if isinstance(passing, p.InOut) else received(value)
                setup, result = self._declare(value, start), self._to_python(value)
                return Code((setup,), f"&{self._local}", entry, stage=Stage.SCALAR, result=result)
            case p.InPlace(value):
                return self._owned(self._core("updated_handle"), kind(value), self._owner)
            case p.KernelParams():
                return self._pointer("kernel_arguments", "-")
            case p.InArray() | p.OutArray() | p.BorrowedArray() | p.OutText() | p.Filled():
                return self._sequence(passing)
            case p.Attribute() | p.OutAttribute() | p.OutAttributes() | p.Options():
                return self._selected(passing)
            case p.Fixed() | p.GrowingList() | p.Records() | p.Packed():
                return self._bundle(passing)
            case p.AttributeSize(value, attribute):
                size = f"_core.attribute_size({self._places.owner(attribute)})"
                code = Code((self._declare(value, size),), f"&{self._local}", stage=Stage.DERIVED)
                return (
                    code
                    if passing.is_by_pointer
                    else replace(code, c_value=self._local, c_type=c_type(value))
                )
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

    def _to_python(self, value: v.Value) -> str:
        is_number = isinstance(value, v.Integer | v.Float | v.Address | v.Opaque)
        return self._local if is_number else self._core("output", self._local)

    def _pointer(self, function: str, entry: str, *arguments: str) -> Code:
        setup = f"cdef void *{self._local} = {self._core(function, *arguments)}"
        return Code((setup,), self._local, entry)

    def _sized(self, function: str, entry: str, amount: p.Size) -> Code:
        """A constant size goes in the row, so that more functions can share the body."""
        if isinstance(amount, int):
            return self._pointer(function, f"{entry} least={amount}" if amount else entry, "0")
        return self._pointer(function, entry, self._places.size(amount))

    def _owned(self, expression: str, entry: str, result: str = "") -> Code:
        setup = (
            f"{self._owner} = {expression}",
            f"cdef void *{self._local} = _core.data({self._owner})",
        )
        return Code(setup, self._local, entry, result=result, owner=self._owner)

    def _sequence(
        self, passing: p.InArray | p.OutArray | p.BorrowedArray | p.OutText | p.Filled
    ) -> Code:
        local, owner, size = self._local, self._owner, self._places.size
        match passing:
            case p.InArray(item, count, is_optional, takes_address):
                entry = _entry(
                    kind(item),
                    optional=is_optional,
                    takes_address=takes_address,
                    written=passing.is_updated,
                )
                if not (passing.is_shared or passing.is_updated):
                    return self._pointer("sequence", entry, size(count))
                after = (f"_core.update_items({owner})",) if passing.is_updated else ()
                code = self._owned(self._core("shared_array", size(count)), entry)
                return replace(code, after_call=after)
            case p.OutArray(item, count, is_trimmed, is_optional):
                length = self._core("length", "size") if count is None else size(count)
                made = self._core("out_array", length)
                result = f"_core.items({owner})" + (f"[:{length}]" if is_trimmed else "")
                result += "[0]" * passing.is_first_only
                if passing.until is not None:
                    result = f"_core.items_until({result}, {passing.until})"
                if is_optional:
                    switch = self._places.of[p.switch_name(self._name)]
                    made = f"{made} if _core.is_wanted(call, {switch}) else None"
                    result = f"(None if {owner} is None else {result})"
                code = self._owned(made, received(item), result)
                if count is None:
                    return replace(code, setup=(), after_query=code.setup, stage=Stage.QUERIED)
                return code
            case p.BorrowedArray(item, count):
                result = self._core("borrowed_items", local, size(count))
                return Code((f"cdef void *{local} = NULL",), f"&{local}", kind(item), result=result)
            case p.OutText(amount, is_trimmed):
                result = f'{owner}.partition(b"\\0")[0]' if is_trimmed else owner
                if passing.is_decoded:
                    result = f"_core.decoded({local})"
                return self._owned(f"_core.padded_bytes({size(amount)})", "-", result)
            case p.Filled():
                return Code(
                    (f"{owner} = {self._core('to_fill')}",),
                    local,
                    stage=Stage.QUERIED,
                    result=f"_core.filled(call, {owner})",
                    after_query=(f"cdef void *{local} = {self._core('room_in', owner, 'size')}",),
                    owner=owner,
                )
        assert_never(passing)

    def _bundle(self, passing: p.Fixed | p.GrowingList | p.Records | p.Packed) -> Code:
        local, owner, places = self._local, self._owner, self._places
        match passing:
            case p.Fixed(value, source, is_by_pointer):
                is_count = isinstance(source, str)
                number = (
                    f"_core.length_of_list({places.owner(str(source))})"
                    if is_count
                    else str(source)
                )
                return Code(
                    (self._declare(value, number),),
                    f"&{local}" if is_by_pointer else local,
                    c_type="void *" if is_by_pointer else c_type(value),
                    stage=Stage.DERIVED if is_count else Stage.SCALAR,
                    before_attempt=(f"{local} = {number}",) * (is_count and is_by_pointer),
                )
            case p.GrowingList(item, count, start, is_one):
                entry = _entry(received(item), in_bytes=is_one or isinstance(item, v.Text))
                result = self._core("listed", owner, places.local(count))
                code = self._owned(self._core("out_list", str(start)), entry, result)
                return replace(code, before_attempt=(f"{local} = _core.data({owner})",))
            case p.Records(item, keys):
                made = self._core("records", f'"{" ".join(keys)}"')
                code = self._owned(made, kind(item), f"_core.items({owner})")
                return replace(code, after_call=(f"_core.update_items({owner})",))
            case p.Packed(struct, takes, gives, _, growing):
                fields = [f'_core.field_of({owner}, "{name}")' for name, _ in gives]
                result = f"({', '.join(fields)})" if len(fields) > 1 else "".join(fields) or owner
                code = self._owned(self._core("out_struct"), kind(struct), result)
                setup = [
                    f'_core.pack_field(call, {places.of[parameter]}, {owner}, "{name}")'
                    for parameter, name, _ in takes
                ]
                names = " ".join(growing or ())
                attempt = (f'_core.make_room({owner}, "{names}")',) * bool(growing)
                return replace(code, setup=(*code.setup, *setup), before_attempt=attempt)
        assert_never(passing)

    def _selected(self, passing: p.Selected) -> Code:
        owner, places, selection = self._owner, self._places, passing.selection
        entry, count = f"<{selection.enum}>", places.size(selection.count)
        member, members = places.local(selection.argument), places.owner(selection.argument)
        match passing:
            case p.Attribute():
                return self._owned(self._core("attribute", member), entry)
            case p.OutAttribute(_, amount):
                made = self._core("out_attribute", member, places.size(amount))
                return self._owned(made, entry, f"_core.attribute_value({owner})")
            case p.OutAttributes(_, sizes):
                lengths = places.owner(sizes) if sizes else "None"
                made = self._core("out_attributes", members, lengths, count)
                code = self._owned(made, entry, f"_core.attribute_values({owner})")
            case p.Options():
                code = self._owned(self._core("option_values", members, count), entry)
            case _:
                assert_never(passing)
        return replace(code, stage=Stage.SELECTED)


def _entry(spelling: str, **options: bool) -> str:
    return " ".join([spelling, *(name for name, is_on in options.items() if is_on)])
