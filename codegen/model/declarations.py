"""What a spec says: the facts of a C library's headers."""

from dataclasses import dataclass, field

from ..errors import Location

APIS = ("runtime", "nvrtc", "driver")
SMALLEST_VALUE = -(2**63)
LARGEST_VALUE = 2**64 - 1


@dataclass(frozen=True)
class Named:
    name: str
    location: Location = field(default=Location(), compare=False, kw_only=True)


@dataclass(frozen=True)
class Constant(Named):
    value: int


@dataclass(frozen=True)
class Member(Constant):
    doc: str = ""
    deprecated: bool = False


@dataclass(frozen=True)
class Enum(Named):
    members: tuple[Member, ...]
    tag: str = ""
    aliases: tuple[str, ...] = ()
    flags: bool = False
    # The integer type that holds it in C, where the values do not imply it.
    type: str = ""
    doc: str = ""
    # How C++ names it, where that is not `name`: in a scope, or before a renaming.
    c_name: str = ""
    # The macro which shows that its header was included, for an API of several headers.
    guard: str = ""


@dataclass(frozen=True)
class Typed(Named):
    """A name with a C type: a typedef, a parameter or a field."""

    type: str


@dataclass(frozen=True)
class Function(Named):
    returns: str
    params: tuple[Typed, ...]
    symbol: str
    per_thread_symbol: str


@dataclass(frozen=True)
class Field(Typed):
    offset: int


@dataclass(frozen=True)
class Struct(Named):
    size: int
    alignment: int
    fields: tuple[Field, ...]
    is_union: bool = False
    # True for the type of one field, which has no name in C.
    is_nameless: bool = False


@dataclass(frozen=True)
class Spec:
    module: str
    api: str = ""
    cuda_version: int = 0
    enums: tuple[Enum, ...] = ()
    constants: tuple[Constant, ...] = ()
    typedefs: tuple[Typed, ...] = ()
    structs: tuple[Struct, ...] = ()
    functions: tuple[Function, ...] = ()
    location: Location = field(default=Location(), compare=False)


def dotted_version(cuda_version: int) -> str:
    """Turn 13050 into '13.5'."""
    return f"{cuda_version // 1000}.{cuda_version % 1000 // 10}"
