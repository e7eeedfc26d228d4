"""How one argument travels between Python and C. Names are Python's."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..model.roles import Direction, Lifetime, Place, Shape
from .lengths import Answer, Count, SelectedSize, Size, Test, parts
from .values import Carrier, Characters, FieldValue, FixedArray, Integer, StructValue, Value


@dataclass(frozen=True)
class Asked:
    """A length that a function of the same leading arguments tells. It has its name in C."""

    function: str


@dataclass(frozen=True)
class Growing:
    """A length that C tells. The call is made again, with more room, until all the items fit."""

    # The argument, or for a struct the field, in which C gets the room and leaves the length.
    count: str
    start: int = 0
    # For a struct, the field with the list.
    field: str = ""


@dataclass(frozen=True)
class Selection:
    """An argument, of one member or an array of them, that selects types."""

    argument: str
    enum: str
    is_array: bool = False
    # For one member: whether the pointer's length is of items, and not of bytes.
    is_counted: bool = False
    # For an array of members, the argument with the size of each value.
    sizes: str = ""
    # Another that makes a number complex.
    complex_if: "Selection | None" = None
    # The member is what this function, by its name in C, gives for the argument and the question.
    asks: str = ""
    question: int = 0


@dataclass(frozen=True)
class Fields:
    """A struct whose fields stand for arguments and results."""

    struct: StructValue
    # (parameter, field, value), and (field, value). With none of the latter, the whole comes back.
    takes: tuple[tuple[str, str, FieldValue], ...] = ()
    gives: tuple[tuple[str, FieldValue], ...] = ()
    # The parameters that may be left out.
    optional: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Pointer:
    """The five facts, and what the caller may give and gets back."""

    direction: Direction
    shape: Shape
    # What it points to, if that is known. On a device, the handle that is the address.
    item: FieldValue | Selection | Fields | None = None
    # Of items if there are several or an enum selects them, and else of bytes.
    length: Size | Asked | Growing | None = None
    lifetime: Lifetime = Lifetime.CALL
    place: Place = Place.EITHER

    is_returned: bool = False
    on_failure: bool = False
    is_optional: bool = False
    takes_address: bool = False
    # As in cuda.bindings, an object is its own bytes there, even one of ctypes' pointers.
    is_raw: bool = False
    # What cuts an output short: a null, a count that comes back, a value, or its first item.
    is_trimmed: bool = False
    trimmed_to: Size | None = None
    until: int | None = None
    is_first_only: bool = False
    # The fields that a caller may give in place of each struct.
    keys: tuple[str, ...] = ()
    # The function, by its name in C, that says whether a callback may run more than once.
    unless: str = ""
    # The handle with which it lives, and its name there if a later call replaces it.
    kept_by: str = ""
    slot: str | int | Count = ""
    # For a handle that C may write later: when a null stays so. True is once the work is done.
    none_if: Test | bool = False
    may_grow: bool = False
    # The classes of its struct's earlier versions.
    older: tuple[str, ...] = ()
    # For a number: when C reads it on the device, and whether a large integer is its address.
    on_device_if: Test | None = None
    has_integer_addresses: bool = False

    @property
    def is_kept(self) -> bool:
        """Whether C uses this memory after the call."""
        is_lasting = self.lifetime in (Lifetime.FOREVER, Lifetime.HANDLE)
        return is_lasting and self.shape is not Shape.FUNCTION

    @property
    def skips_empty(self) -> bool:
        """Whether the call is not made for an empty list."""
        return self.shape is Shape.SEVERAL and self.length is None and self.is_optional

    @property
    def answers(self) -> list[Answer]:
        """What it asks the library."""
        wholes = self.length, self.trimmed_to, self.none_if, self.on_device_if
        found = (e for whole in wholes if isinstance(whole, Size | Test) for e in parts(whole))
        return [each for each in found if isinstance(each, Answer)]

    @property
    def value(self) -> Value:
        """Its item, for the shapes in which that is a plain value."""
        assert isinstance(self.item, Value)
        return self.item

    @property
    def is_taken(self) -> bool:
        """Whether it is a parameter in Python."""
        is_given = Direction.READ in self.direction or self.takes_address
        return is_given and self.shape is not Shape.FIELDS

    @property
    def is_filled(self) -> bool:
        """Whether the caller may give the room for this output, which then does not come back."""
        return self.direction is Direction.WRITE and self.takes_address

    @property
    def has_switch(self) -> bool:
        """Whether a parameter says if this output is wanted."""
        return self.is_optional and not self.is_taken

    @property
    def output(self) -> FieldValue | Selection | Fields:
        """What comes back in Python, if it is returned."""
        item = self.item
        assert item
        if isinstance(item, Fields):
            return item if item.gives else item.struct
        if self.shape is Shape.SEVERAL and not (isinstance(item, Selection) or self.is_first_only):
            return FixedArray(item, None)
        return item


@dataclass(frozen=True)
class ByValue:
    value: Value
    # For a struct.
    carrier: Carrier | None = None


@dataclass(frozen=True)
class Derived:
    """A number that the caller does not give."""

    value: Integer
    is_by_pointer: bool
    constant: int = 0
    # Or else the argument whose items it counts, or whose size it is.
    length_of: str = ""
    size_of: str = ""


Passing = Pointer | ByValue | Derived


def selecting_enums(passing: Passing) -> Iterator[str]:
    """Yield each enum whose value types the argument needs."""
    if isinstance(passing, Pointer):
        if isinstance(item := passing.item, Selection):
            yield from (each.enum for each in (item, item.complex_if) if each)
        if isinstance(passing.length, Size):
            yield from (e.enum for e in parts(passing.length) if isinstance(e, SelectedSize))


def text(is_decoded: bool) -> Characters:
    """The item of text that C writes."""
    return Characters(0, is_text=True, is_decoded=is_decoded)


def switch_name(argument: str) -> str:
    """The parameter that says whether an optional output is wanted."""
    return f"with_{argument}"
