"""What a C value can be in Python. Parameters, results and fields all go by these."""

from dataclasses import dataclass

from ...model.roles import Direction
from ...model.targets import POINTER_SIZE
from .lengths import Size


@dataclass(frozen=True)
class Integer:
    size: int
    is_signed: bool

    @property
    def values(self) -> range:
        count = 1 << 8 * self.size
        return range(-count // 2, count // 2) if self.is_signed else range(count)


@dataclass(frozen=True)
class Boolean:
    size: int = 1


@dataclass(frozen=True)
class Float:
    size: int
    # Of two bytes: the upper half of a float, and not IEEE's.
    is_brain_float: bool = False


@dataclass(frozen=True)
class EnumValue:
    name: str
    storage: Integer

    @property
    def size(self) -> int:
        return self.storage.size


@dataclass(frozen=True)
class PointerSized:
    @property
    def size(self) -> int:
        return POINTER_SIZE


@dataclass(frozen=True)
class Handle:
    """A class for a pointer or an integer. Pointers of one family stand for each other."""

    name: str
    storage: Integer
    family: str = ""
    # The class of another module that it extends.
    parent: str = ""
    null_is_none: bool = False
    is_device_pointer: bool = False
    # MODULE.NAME, if another module defines the class.
    origin: str = ""

    @property
    def size(self) -> int:
        return self.storage.size


@dataclass(frozen=True)
class Callback(PointerSized):
    # Its handle class, if it has a typedef.
    name: str = ""
    # None if a Python callable cannot stand for it.
    params: tuple["Value | CallbackPointer", ...] | None = None
    returns: "Value | None" = None


@dataclass(frozen=True)
class Address(PointerSized):
    is_written: bool = False
    # In a field, the numbers or the pointer that it points to.
    item: "Integer | Float | Address | None" = None
    # In a callback: C is done with what an earlier callback gave it there.
    is_released: bool = False
    # As an attribute's value: the library is told the array's layout in another way.
    is_any_dense_order: bool = False


@dataclass(frozen=True)
class Opaque(PointerSized):
    """A handle as a plain integer."""


@dataclass(frozen=True)
class Text(PointerSized):
    is_decoded: bool = False
    takes_address: bool = False


@dataclass(frozen=True)
class StructValue:
    name: str
    size: int


@dataclass(frozen=True)
class StructPointer(PointerSized):
    struct: StructValue
    is_const: bool = False


Value = (
    Integer
    | Boolean
    | Float
    | EnumValue
    | Handle
    | Callback
    | Address
    | Opaque
    | Text
    | StructValue
    | StructPointer
)


@dataclass(frozen=True)
class CallbackPointer:
    """A pointer that C gives a callback, with a role."""

    # None for bytes.
    item: Value | None
    # What the callable does. Bytes that it both reads and writes are a memoryview.
    direction: Direction
    # It names other parameters as `arg0` and so on. None for one item.
    length: Size | None = None
    # For bytes that the callable returns: they need a null after them.
    is_text: bool = False
    # For an address that the callable gives: the bytes that C may write there.
    extent: Size | None = None

    @property
    def is_given(self) -> bool:
        """Whether the callable returns it."""
        is_view = self.direction == Direction.BOTH and not self.item
        return Direction.WRITE in self.direction and not is_view


@dataclass(frozen=True)
class Bits:
    """A bit-field."""

    value: Integer | Boolean | EnumValue
    bit: int
    width: int

    @property
    def size(self) -> int:
        return (self.bit + self.width + 7) // 8


@dataclass(frozen=True)
class Flags:
    """32 bits, given as a signed or as an unsigned number."""

    size: int = 4


@dataclass(frozen=True)
class Characters:
    size: int
    is_text: bool
    is_decoded: bool = False


@dataclass(frozen=True)
class FixedArray:
    item: "FieldValue"
    # None for as many as fit.
    length: int | None

    @property
    def size(self) -> int:
        return self.item.size * (self.length or 0)


@dataclass(frozen=True)
class FlexibleArray:
    """The items after a struct's end. Another field counts them."""

    # None for bytes.
    item: "FieldValue | None"
    length: Size
    size: int = 0


@dataclass(frozen=True)
class CountedList:
    """As many items as another field says, which assigning them sets."""

    # None for bytes.
    item: "FieldValue | None"
    count_field: str
    # How many the struct itself has room for. None for a pointer.
    room: int | None

    @property
    def size(self) -> int:
        return (
            POINTER_SIZE if self.room is None else self.room * (self.item.size if self.item else 1)
        )


@dataclass(frozen=True)
class OwnAddress:
    """No field of C's: it reads as the struct's address."""

    size: int = 0


@dataclass(frozen=True)
class PointerArray(PointerSized):
    item: Value
    length: Size = 1
    is_output: bool = False


@dataclass(frozen=True)
class Arguments(PointerSized):
    """A kernel's arguments."""


FieldValue = (
    Value
    | Bits
    | Flags
    | Characters
    | FixedArray
    | FlexibleArray
    | CountedList
    | OwnAddress
    | PointerArray
    | Arguments
)


@dataclass(frozen=True)
class Carrier:
    """Runs of numbers that travel in the same registers as a struct that is passed by value."""

    runs: tuple[tuple[Integer | Float, int], ...]
    # Zero unless it is more than its numbers have.
    alignment: int = 0
