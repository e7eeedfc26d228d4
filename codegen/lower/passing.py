"""The ways in which one argument travels between Python and C. Names are Python's."""

from dataclasses import dataclass
from typing import Literal

from .values import Callback, Carrier, FieldValue, Float, Handle, Integer, StructValue, Value


@dataclass(frozen=True)
class Count:
    """The value of another argument."""

    argument: str
    is_signed: bool


@dataclass(frozen=True)
class Computed:
    function: str
    operands: tuple["Size", ...]


Size = int | Count | Computed


@dataclass(frozen=True)
class Scalar:
    value: Value


@dataclass(frozen=True)
class Closure:
    callback: Callback
    lifetime: Literal["forever", "call", "once"]


@dataclass(frozen=True)
class String:
    is_optional: bool


@dataclass(frozen=True)
class Buffer:
    is_written: bool
    size: Size
    numbers: Integer | Float | None = None
    on_host: bool = False


@dataclass(frozen=True)
class Supplied:
    """A pointer with no role: any memory that the caller has, of at least one item."""

    pointee: Value | None
    is_written: bool
    size: Size
    takes_text: bool = False
    on_host: bool = False


@dataclass(frozen=True)
class DevicePointer:
    """An address on a device, where an array in its place is checked."""

    value: Handle
    is_written: bool
    size: Size


@dataclass(frozen=True)
class ScalarPointer:
    """A number that goes by pointer, or the address of one."""

    value: FieldValue | None
    # Without a value: the enums that select its type and make it complex, and their arguments.
    enums: tuple[str, ...] = ()
    selectors: tuple[str, ...] = ()
    # Unless None, the library is asked for this attribute of the first selector.
    question: int | None = None


@dataclass(frozen=True)
class StructIn:
    struct: StructValue
    # Without one it goes by pointer.
    carrier: Carrier | None = None


@dataclass(frozen=True)
class Out:
    value: Value
    on_failure: bool = False
    # For a struct that the function returns.
    carrier: Carrier | None = None


@dataclass(frozen=True)
class InOut:
    value: Value
    is_returned: bool = True
    on_failure: bool = False


@dataclass(frozen=True)
class InPlace:
    """A handle that C changes."""

    value: Handle
    is_returned: bool
    on_failure: bool = False


@dataclass(frozen=True)
class InArray:
    item: Value
    count: Size
    is_optional: bool
    takes_address: bool
    # Something but the C call itself uses its memory.
    is_shared: bool
    is_updated: bool


@dataclass(frozen=True)
class OutArray:
    item: Value
    # None if the function's query tells it.
    count: Size | None
    is_trimmed: bool
    is_optional: bool
    until: int | None = None
    is_first_only: bool = False


@dataclass(frozen=True)
class BorrowedArray:
    item: Value
    count: Size


@dataclass(frozen=True)
class OutText:
    size: Size
    is_trimmed: bool
    is_decoded: bool = False


@dataclass(frozen=True)
class Filled:
    """The caller's buffer, or new bytes without one. The function's query tells the size."""


@dataclass(frozen=True)
class Selection:
    """An argument, of one member or an array of them, that selects types."""

    argument: str
    enum: str
    count: Size = 1


@dataclass(frozen=True)
class Attribute:
    selection: Selection


@dataclass(frozen=True)
class OutAttribute:
    selection: Selection
    size: Size


@dataclass(frozen=True)
class OutAttributes:
    selection: Selection
    sizes: str


@dataclass(frozen=True)
class AttributeSize:
    value: Integer
    attribute: str
    is_by_pointer: bool = True


@dataclass(frozen=True)
class Options:
    selection: Selection


@dataclass(frozen=True)
class KernelParams:
    pass


@dataclass(frozen=True)
class Fixed:
    """A number that the caller does not give."""

    value: Integer
    # A constant, or else the argument whose items it counts.
    source: int | str
    is_by_pointer: bool


@dataclass(frozen=True)
class GrowingList:
    """The call is made again, with more room, until all the items fit."""

    # Text for characters.
    item: Value
    count: str
    start: int
    is_one: bool


@dataclass(frozen=True)
class Records:
    """Structs that C fills in. Each may be given as the values of its keys."""

    item: StructValue
    keys: tuple[str, ...]
    is_returned: bool


@dataclass(frozen=True)
class Packed:
    """A struct that is made for the call."""

    struct: StructValue
    # (parameter, field, value), and (field, value). With `is_returned` the whole comes back.
    takes: tuple[tuple[str, str, FieldValue], ...]
    gives: tuple[tuple[str, FieldValue], ...]
    is_returned: bool
    # The field whose list grows, and the one that has its room.
    growing: tuple[str, str] | None


Taken = (
    Scalar
    | Closure
    | String
    | Buffer
    | Supplied
    | DevicePointer
    | ScalarPointer
    | StructIn
    | InOut
    | InPlace
    | InArray
    | Filled
    | Attribute
    | Options
    | KernelParams
    | Records
)
Selected = Attribute | OutAttribute | OutAttributes | Options
Given = (
    Out
    | InOut
    | InPlace
    | OutArray
    | BorrowedArray
    | OutText
    | Filled
    | OutAttribute
    | OutAttributes
    | GrowingList
    | Records
    | Packed
)
Passing = Taken | Given | AttributeSize | Fixed


def is_output(passing: Passing) -> bool:
    if isinstance(passing, Packed):
        return passing.is_returned or bool(passing.gives)
    if isinstance(passing, InOut | InPlace | Records):
        return passing.is_returned
    return isinstance(passing, Given)


def comes_on_failure(passing: Passing) -> bool:
    return isinstance(passing, Out | InOut | InPlace) and passing.on_failure


def switch_name(argument: str) -> str:
    """The parameter that says whether an optional output is wanted."""
    return f"with_{argument}"


def grows(passing: Passing) -> bool:
    return isinstance(passing, GrowingList) or (
        isinstance(passing, Packed) and bool(passing.growing)
    )
