"""How one argument travels between Python and C: a class for each shape. Names are Python's."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...model.roles import Lifetime
from .lengths import Answer, Count, SelectedSize, Size, Test, parts
from .values import (
    Callback,
    Carrier,
    Characters,
    FieldValue,
    FixedArray,
    Handle,
    Integer,
    StructValue,
    Value,
)


@dataclass(frozen=True)
class ByValue:
    value: Value
    # For a struct.
    carrier: Carrier | None = None
    # Its bits are copied into memory, so not even the drop-in truncates a float for it.
    is_bit_pattern: bool = False


@dataclass(frozen=True)
class Derived:
    """A number that the caller does not give."""

    value: Integer
    is_by_pointer: bool
    constant: int = 0
    # Or else the argument whose items it counts, or whose size it is.
    length_of: str = ""
    size_of: str = ""


@dataclass(frozen=True)
class Selection:
    """An argument whose member, or each of whose members, selects a type."""

    argument: str
    enum: str


@dataclass(frozen=True)
class KeepAlive:
    """C goes on using the memory after the call."""

    # The handle that it lives as long as. With none it lives until the process exits.
    handle: str = ""
    # The name under which a later call replaces it.
    slot: str | int | Count = ""


@dataclass(frozen=True, kw_only=True)
class Keepable:
    keep: KeepAlive | None = None


@dataclass(frozen=True, kw_only=True)
class Output:
    # C writes it even if the call fails.
    on_failure: bool = False


# The caller's own memory.


@dataclass(frozen=True)
class Memory(Keepable):
    """A buffer, an array, a struct or an address, which is not copied."""

    item: Value | Selection | None
    # In items if an enum selects their type, and otherwise in bytes.
    length: Size
    is_written: bool
    is_on_host: bool = False
    takes_text: bool = False
    # As in cuda.bindings, an object is its own bytes there, even one of ctypes' pointers.
    is_raw: bool = False
    # `dense` or `strided`, if an array need not be in C order.
    order: str = ""
    is_on_device: bool = False
    # It is on a device if this holds, and otherwise on the host.
    on_device_if: Test | None = None


@dataclass(frozen=True)
class DeviceAddress(Keepable):
    """An integer type that holds the address of `size` bytes on a device."""

    handle: Handle
    size: Size
    is_written: bool
    order: str = ""


@dataclass(frozen=True)
class AskedType:
    """A type that the library tells: what `function` gives for the argument and the question."""

    function: str
    question: int
    answer: Selection


@dataclass(frozen=True)
class Scalar(Keepable):
    """A number, or else memory that holds one."""

    item: FieldValue | Selection | AskedType
    # Another argument that makes it complex by selecting a complex type.
    complex_if: Selection | None = None
    is_on_host: bool = False
    on_device_if: Test | None = None


# One value.


@dataclass(frozen=True)
class StructIn(Keepable):
    struct: StructValue


@dataclass(frozen=True)
class Updated(Keepable):
    """A handle that C changes in place."""

    value: Value


@dataclass(frozen=True)
class InOut(Output):
    value: Value


@dataclass(frozen=True)
class OutValue(Output):
    value: Value


@dataclass(frozen=True)
class OutStruct(Output):
    struct: StructValue
    may_grow: bool = False
    # The classes of its earlier versions.
    older: tuple[str, ...] = ()


@dataclass(frozen=True)
class LateHandle(Keepable, Output):
    """A handle that C may write after the call has returned."""

    handle: Handle
    # When a null stays so. True is once the library has done the call's work.
    none_if: Test | bool = False


# Several values.


@dataclass(frozen=True)
class Array(Keepable):
    """A sequence, which is copied."""

    item: Value
    count: Size
    is_optional: bool = False
    takes_address: bool = False
    # For addresses, the argument that lists the bytes at each.
    sizes: str = ""


@dataclass(frozen=True)
class UpdatedArray:
    """A sequence of structs, to which C's changes are copied back."""

    struct: StructValue
    count: Size
    is_returned: bool = False
    is_optional: bool = False
    takes_address: bool = False


@dataclass(frozen=True)
class Records:
    """The same, where the sequence's length sets the count."""

    struct: StructValue
    # The fields that a caller may give in place of each struct.
    keys: tuple[str, ...]
    is_returned: bool = False
    # No call is made for an empty list.
    skips_empty: bool = False


@dataclass(frozen=True)
class Queried:
    """A length that a function of the same leading arguments tells. It has its name in C."""

    function: str


@dataclass(frozen=True)
class OutArray(Output):
    item: Value
    count: Size | Queried
    # What cuts it short: a count that comes back, a value, or its first item.
    trimmed_to: Size | None = None
    until: int | None = None
    is_first_only: bool = False
    # A parameter says whether it is wanted.
    has_switch: bool = False


@dataclass(frozen=True)
class BorrowedArray:
    """The library's own array, which is copied."""

    item: Value
    count: Size
    until: int | None = None


@dataclass(frozen=True)
class GrowingList:
    """C tells its length. The call is made again, with more room, until all of it fits."""

    # Text and a struct of varying size are one value, whose bytes are counted.
    item: Value | Characters
    is_one: bool
    # The argument in which C gets the room and leaves the length.
    count: str
    start: int = 0


# Text.


@dataclass(frozen=True)
class TextIn(Keepable):
    is_optional: bool = False


@dataclass(frozen=True)
class OutText(Output):
    size: Size
    is_decoded: bool
    is_trimmed: bool


@dataclass(frozen=True)
class FilledText:
    """Written to the caller's buffer, or else to new bytes, which then come back."""

    size: Queried


# Values whose type an enum selects.


@dataclass(frozen=True)
class Attribute(Keepable):
    selection: Selection
    # In items if it is counted, and otherwise in bytes.
    length: Size
    is_counted: bool


@dataclass(frozen=True)
class OutAttribute:
    selection: Selection
    length: Size
    is_counted: bool
    trimmed_to: Size | None = None
    # Some attributes are objects that the caller has made, for C to fill in.
    may_be_given: bool = False


@dataclass(frozen=True)
class OptionValues(Keepable):
    """A value for each member of an array, each stored in a pointer."""

    selection: Selection
    count: Size


@dataclass(frozen=True)
class OutAttributes:
    selection: Selection
    count: Size
    # The argument with the size of each value.
    sizes: str = ""


# The rest.


@dataclass(frozen=True)
class GrowingField:
    """As a GrowingList, in a struct. `room` is the field that counts it."""

    name: str
    room: str


@dataclass(frozen=True)
class PackedStruct:
    """A struct whose fields stand for arguments and results."""

    struct: StructValue
    # (parameter, field, value), and (field, value). With none of the latter, the whole comes back.
    takes: tuple[tuple[str, str, FieldValue], ...]
    gives: tuple[tuple[str, FieldValue], ...]
    is_returned: bool
    # The parameters that may be left out.
    optional: frozenset[str] = frozenset()
    growing: GrowingField | None = None
    older: tuple[str, ...] = ()


@dataclass(frozen=True)
class FunctionPointer:
    callback: Callback
    lifetime: Lifetime
    # The function, by its name in C, that says whether it may run more than once.
    unless: str = ""


@dataclass(frozen=True)
class KernelArguments(Keepable):
    # The argument with the kernel, and the functions that tell its parameters' sizes.
    kernel: str = ""
    queries: tuple[str, ...] = ()


Passing = (
    ByValue
    | Derived
    | Memory
    | DeviceAddress
    | Scalar
    | StructIn
    | Updated
    | InOut
    | OutValue
    | OutStruct
    | LateHandle
    | Array
    | UpdatedArray
    | Records
    | OutArray
    | BorrowedArray
    | GrowingList
    | TextIn
    | OutText
    | FilledText
    | Attribute
    | OutAttribute
    | OptionValues
    | OutAttributes
    | PackedStruct
    | FunctionPointer
    | KernelArguments
)


def result_of(passing: Passing) -> FieldValue | Selection | PackedStruct | None:
    """What comes back in Python, if anything does."""
    match passing:
        case InOut(value) | OutValue(value) | OutStruct(value) | LateHandle(value):
            return value
        case OutArray(item, is_first_only=True) | GrowingList(item, is_one=True):
            return item
        case OutArray(item) | BorrowedArray(item) | GrowingList(item):
            return FixedArray(item, None)
        case UpdatedArray(struct, is_returned=True) | Records(struct, is_returned=True):
            return FixedArray(struct, None)
        case OutText(is_decoded=is_decoded):
            return Characters(0, is_text=True, is_decoded=is_decoded)
        case FilledText():
            return Characters(0, is_text=True)
        case OutAttribute(selection) | OutAttributes(selection):
            return selection
        case PackedStruct(is_returned=True):
            return passing if passing.gives else passing.struct
    return None


def keep_of(passing: Passing) -> KeepAlive | None:
    return passing.keep if isinstance(passing, Keepable) else None


def comes_on_failure(passing: Passing) -> bool:
    return isinstance(passing, Output) and passing.on_failure


def older_versions(passing: Passing) -> tuple[str, ...]:
    return passing.older if isinstance(passing, OutStruct | PackedStruct) else ()


def _terms(passing: Passing) -> Iterator[Size]:
    """Yield each part of its lengths and conditions."""
    for field in vars(passing).values():
        if isinstance(field, Size | Test):
            yield from parts(field)


def answers(passing: Passing) -> list[Answer]:
    """What it asks the library."""
    return [each for each in _terms(passing) if isinstance(each, Answer)]


def selected_sizes(passing: Passing) -> list[SelectedSize]:
    return [each for each in _terms(passing) if isinstance(each, SelectedSize)]


def selecting_enums(passing: Passing) -> Iterator[str]:
    """Yield each enum whose value types the argument needs."""
    for field in (*vars(passing).values(), *selected_sizes(passing)):
        selection = field.answer if isinstance(field, AskedType) else field
        if isinstance(selection, Selection | SelectedSize):
            yield selection.enum


def switch_name(argument: str) -> str:
    """The parameter that says whether an optional output is wanted."""
    return f"with_{argument}"
