"""The Cython that carries one argument to C, and its output back."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import assert_never

from ..lower import passing as p
from ..lower import values as v
from ..lower.plan import Argument, FunctionPlan
from .kinds import c_type, kind, received, table

_HOLDER = "_core.holder(_held)"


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
    c_type: str = "void *"
    stage: Stage = Stage.SCALAR
    result: str = ""
    # What follows the function's query, and what follows a success.
    after_query: tuple[str, ...] = ()
    after_call: tuple[str, ...] = ()
    # Its memory is held in the function's `_held`, or by an object in a variable of its own.
    is_held: bool = False
    has_owner: bool = False


@dataclass
class Definitions:
    """What the functions of a module use, and the module must therefore define."""

    kinds: dict[str, str] = field(default_factory=dict)
    carriers: dict[str, v.Carrier] = field(default_factory=dict)

    def kind(self, spelling: str) -> str:
        name = spelling if spelling.isidentifier() else str(len(self.kinds))
        return self.kinds.setdefault(spelling, f"_kind_{name}")

    def carrier(self, carrier: v.Carrier) -> str:
        self.carriers[c_type(carrier)] = carrier
        return c_type(carrier)


def size(amount: p.Size) -> str:
    match amount:
        case p.Count(name, is_signed):
            return f'_core.nonnegative(_c_{name}, "{name}")' if is_signed else f"_c_{name}"
        case p.Computed(function, operands):
            return f"_core.{function}({', '.join(map(size, operands))})"
    return str(amount)


class Conversion:
    def __init__(self, argument: Argument, function: FunctionPlan, needs: Definitions) -> None:
        self._passing, self._needs = argument.passing, needs
        self._local, self._owner = f"_c_{argument.name}", f"_o_{argument.name}"
        self._label, self._room = f'"{argument.name}"', f"_room_{argument.name}"
        positions = {each.argument: at for at, each in enumerate(function.parameters)}
        self._raw = f"_given[{positions.get(argument)}]"
        self._given = f"<object>{self._raw}"

    def code(self) -> Code:
        given, label, passing = self._given, self._label, self._passing
        match passing:
            case p.Scalar(value):
                return Code((self._declare(value, self._to_c(value)),), self._local, c_type(value))
            case p.Closure():
                return self._closure(passing)
            case p.String(is_optional):
                options = "_core.MAY_BE_NULL" if is_optional else "0"
                return self._held(f"to_text({given}, {options}, {label}", Stage.SCALAR)
            case p.Buffer(is_written, amount):
                return self._address(f"to_pointer({given}, {is_written}, {size(amount)}, {label}")
            case p.Supplied(pointee, is_written, amount, takes_text):
                options = _options(IS_WRITTEN=is_written, TAKES_TEXT=takes_text)
                item = self._kind(pointee) if pointee else "None"
                return self._address(
                    f"to_supplied({given}, {item}, {options}, {size(amount)}, {label}"
                )
            case p.StructIn(struct, carrier):
                options = "0" if carrier else "_core.MAY_BE_NULL"
                code = self._held(f"pass_struct({given}, {self._kind(struct)}, {options}, {label}")
                if not carrier:
                    return code
                name = self._needs.carrier(carrier)
                return replace(code, c_type=name, c_value=f"(<{name} *>{self._local})[0]")
            case p.Out(v.StructValue() as struct):
                code = self._owned(f"_core.new_struct({self._kind(struct)})")
                return replace(code, result=self._owner)
            case p.Out(value) | p.InOut(value):
                start = self._to_c(value) if isinstance(passing, p.InOut) else "0"
                result = self._to_python(value)
                return Code((self._declare(value, start),), f"&{self._local}", result=result)
            case p.InPlace(value):
                code = self._owned(f"_core.handle_in_place({given}, {self._kind(value)}, {label})")
                return replace(code, result=self._owner)
            case p.KernelParams():
                code = self._address(f"to_arguments({given}, &{self._room}, {label}")
                return replace(code, setup=(f"cdef _core.Cells {self._room}", *code.setup))
            case p.InArray() | p.OutArray() | p.BorrowedArray() | p.OutText() | p.Filled():
                return self._sequence(passing)
            case _:
                return self._selected(passing)

    def _kind(self, value: v.Value) -> str:
        return self._needs.kind(kind(value))

    def _declare(self, value: v.Value, start: str) -> str:
        return f"cdef {c_type(value)} {self._local} = {start}"

    def _to_c(self, value: v.Value) -> str:
        """An expression that reads the usual cases in line, and leaves the rest to the core."""
        given, label = self._given, self._label
        bits, test = 8 * value.size, f"_core.fits({self._raw}, {_largest(value)}, &_n)"
        match value:
            case v.Float():
                return f"<{c_type(value)}>_core.to_float({given}, {bits}, {label})"
            case v.Boolean():
                return f"_core.to_bool({given}, {label})"
            case v.Integer(_, is_signed):
                slow = f"to_{'signed' if is_signed else 'unsigned'}({given}, {bits}, {label})"
            case v.EnumValue():
                slow = f"to_enum({given}, {bits}, {label})"
            case v.Handle():
                arguments = f"{self._raw}, <PyObject *>{self._kind(value)}, {value.size}, &_n"
                test = f"_core.is_handle({arguments}) or {test}"
                slow = f"to_handle({given}, {self._kind(value)}, {label})"
            case _:
                slow = f"to_opaque({given}, {label})"
        return f"<{c_type(value)}>(_n if {test} else <uint64_t>_core.{slow})"

    def _to_python(self, value: v.Value) -> str:
        local = self._local
        match value:
            case v.Handle() | v.Callback():
                handle = f"_core.from_handle({self._kind(value)}, {local})"
                is_nullable = isinstance(value, v.Handle) and value.null_is_none
                return f"({handle} if {local} else None)" if is_nullable else handle
            case v.EnumValue(name, storage):
                sign = "signed" if storage.is_signed else "unsigned"
                return f"_capi.from_{sign}({table(name)}, {local})"
            case v.Text(is_decoded):
                return f"_core.{'decoded' if is_decoded else 'from_text'}(<void *>{local})"
            case v.StructPointer(struct):
                return f"_core.struct_at({self._kind(struct)}, <void *>{local})"
            case v.Boolean():
                return f"({local} != 0)"
        return local

    def _held(self, call: str, stage: Stage = Stage.SIZED) -> Code:
        setup = f"cdef void *{self._local} = _core.{call}, {_HOLDER})"
        return Code((setup,), self._local, stage=stage, is_held=True)

    def _address(self, call: str) -> Code:
        test = f"_core.fits({self._raw}, {2**64 - 1:#x}ULL, &_n)"
        address = f"<void *><uintptr_t>_n if {test} else _core.{call}, {_HOLDER})"
        setup = f"cdef void *{self._local} = {address}"
        return Code((setup,), self._local, stage=Stage.SIZED, is_held=True)

    def _owned(self, expression: str, stage: Stage = Stage.SIZED) -> Code:
        setup = (
            f"{self._owner} = {expression}",
            f"cdef void *{self._local} = _core.data({self._owner})",
        )
        return Code(setup, self._local, stage=stage, has_owner=True)

    def _closure(self, closure: p.Closure) -> Code:
        lifetime = f"_core.{closure.lifetime.upper()}"
        if closure.unless:
            lifetime = f"_core.once_unless({self._given}, &_f_{closure.unless}, _given[0])"
        arguments = self._given, self._kind(closure.callback), lifetime, self._label
        setup = (
            f"{self._owner} = _core.lease({', '.join(arguments)})",
            f"cdef void *{self._local} = _core.leased_address({self._owner})",
        )
        return Code(
            setup, self._local, stage=Stage.DERIVED, after_call=(f"_core.commit({self._owner})",)
        )

    def _sequence(
        self, passing: p.InArray | p.OutArray | p.BorrowedArray | p.OutText | p.Filled
    ) -> Code:
        given, label, local, owner = self._given, self._label, self._local, self._owner
        match passing:
            case p.InArray(item, count):
                options = _options(
                    MAY_BE_NULL=passing.is_optional, TAKES_ADDRESS=passing.takes_address
                )
                arguments = f"{given}, {self._kind(item)}, {size(count)}, {options}, {label}"
                if passing.is_shared or not isinstance(item, v.Integer | v.EnumValue | v.Handle):
                    after = (f"_core.update_items({owner})",) if passing.is_updated else ()
                    return replace(self._owned(f"_core.to_array({arguments})"), after_call=after)
                setup = (
                    f"cdef _core.Room {self._room}",
                    f"cdef void *{local} = &{self._room}",
                    f"if not _core.all_fit({self._raw}, {size(count)}, {_largest(item)}, "
                    f"{item.size}, {local}):",
                    f"    {local} = _core.to_numbers({arguments}, &{self._room}, {_HOLDER})",
                )
                return Code(setup, local, stage=Stage.SIZED, is_held=True)
            case p.OutArray(item, count, is_trimmed, is_optional):
                length = '_core.nonnegative(_size, "the count")' if count is None else size(count)
                made = f"_core.new_array({self._needs.kind(received(item))}, {length})"
                result = f"_core.items({owner})" + (f"[:{length}]" if is_trimmed else "")
                if is_optional:
                    made, result = (
                        f"{made} if {given} else None",
                        f"(None if {owner} is None else {result})",
                    )
                code = replace(self._owned(made), result=result)
                if count is None:
                    return replace(code, setup=(), after_query=code.setup, stage=Stage.QUERIED)
                return code
            case p.BorrowedArray(item, count):
                result = f"_core.copy_items({local}, {self._kind(item)}, {size(count)})"
                return Code((f"cdef void *{local} = NULL",), f"&{local}", result=result)
            case p.OutText(amount, is_trimmed):
                result = f'{owner}.partition(b"\\0")[0]' if is_trimmed else owner
                return replace(self._owned(f"_core.padded_bytes({size(amount)})"), result=result)
            case p.Filled():
                return Code(
                    (f"{owner} = _core.output_buffer({given}, {label})",),
                    local,
                    stage=Stage.QUERIED,
                    result=f"_core.filled_bytes({owner})",
                    after_query=(f"cdef void *{local} = _core.reserve({owner}, _size, {label})",),
                )
        assert_never(passing)

    def _selected(self, passing: p.Selected | p.AttributeSize) -> Code:
        if isinstance(passing, p.AttributeSize):
            setup = self._declare(passing.value, f"_core.attribute_size(_o_{passing.attribute})")
            return Code((setup,), f"&{self._local}", stage=Stage.DERIVED)
        given, label, owner, selection = self._given, self._label, self._owner, passing.selection
        choices, count = f"_choices_{selection.enum}", size(selection.count)
        member, members = f"_c_{selection.argument}", f"_o_{selection.argument}"
        match passing:
            case p.Attribute():
                return self._owned(f"_core.to_attribute({given}, {choices}, {member}, {label})")
            case p.OutAttribute(_, amount):
                code = self._owned(f"_core.new_attribute({choices}, {member}, {size(amount)})")
                return replace(code, result=f"_core.attribute_value({owner})")
            case p.OutAttributes(_, sizes):
                arguments = f"{choices}, {members}, {f'_o_{sizes}' if sizes else None}, {count}"
                code = self._owned(f"_core.new_attributes({arguments})", Stage.SELECTED)
                return replace(code, result=f"_core.attribute_values({owner})")
            case p.Options():
                made = f"_core.to_options({given}, {choices}, {members}, {count}, {label})"
                return self._owned(made, Stage.SELECTED)
        assert_never(passing)


def _largest(value: v.Value) -> str:
    number = value.storage if isinstance(value, v.EnumValue | v.Handle) else value
    return f"{2 ** (8 * value.size - getattr(number, 'is_signed', False)) - 1:#x}ULL"


def _options(**chosen: bool) -> str:
    return " | ".join(f"_core.{name}" for name, is_on in chosen.items() if is_on) or "0"
