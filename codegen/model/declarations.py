"""What a spec says: the facts of a C library's headers."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from ..errors import InputError, Location

SMALLEST_VALUE = -(2**63)
LARGEST_VALUE = 2**64 - 1


@dataclass(frozen=True)
class Named:
    name: str
    location: Location = field(default=Location(), compare=False, kw_only=True)


@dataclass(frozen=True)
class Constant(Named):
    # Bytes are for a text that has a null or is no UTF-8.
    value: int | float | str | bytes
    doc: str = ""
    # How C or C++ names it, where that is not `name`.
    c_name: str = ""

    @property
    def names(self) -> list[str]:
        return [name for name in (self.name, self.c_name, self.c_name.rpartition("::")[2]) if name]

    @property
    def key(self) -> str:
        """The name that no other constant has."""
        return self.c_name if "::" in self.c_name else self.name


@dataclass(frozen=True)
class Member(Named):
    value: int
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
    # C has no name for it, as when it was made from constants.
    is_gathered: bool = False

    @property
    def names(self) -> list[str]:
        return [name for name in (self.c_name, self.name, self.tag, *self.aliases) if name]

    def ordered_as(self, other: "Enum") -> "Enum":
        """The members that the other lacks come last."""
        places = {member.name: at for at, member in enumerate(other.members)}
        members = sorted(self.members, key=lambda member: places.get(member.name, len(places)))
        return replace(self, members=tuple(members))


@dataclass(frozen=True)
class Typed(Named):
    """A name with a C type: a typedef, a parameter or a field."""

    type: str


@dataclass(frozen=True)
class Function(Named):
    returns: str
    params: tuple[Typed, ...] = ()
    symbol: str = ""
    per_thread_symbol: str = ""
    deprecated: bool = False
    is_variadic: bool = False
    # Defined in the header, so that the library has no symbol for it.
    is_inline: bool = False
    # Why a plain C call to its symbol would be wrong.
    unsupported: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "symbol", self.symbol or self.name)
        object.__setattr__(self, "per_thread_symbol", self.per_thread_symbol or self.symbol)


@dataclass(frozen=True)
class Field(Typed):
    offset: int
    # For a bit-field: its first bit in the byte at `offset`, and its number of bits.
    bit: int = 0
    width: int = 0
    # For one of an enum type: its storage is signed, whatever the members are.
    is_signed: bool = False


@dataclass(frozen=True)
class Struct(Named):
    size: int
    alignment: int
    fields: tuple[Field, ...] = ()
    is_union: bool = False
    # True for the type of one field, which has no name in C.
    is_nameless: bool = False
    # Its members' own alignment if that is less, and a typedef's if that is more.
    natural_alignment: int = 0
    typedef_alignment: int = 0
    # These change the registers that it travels in.
    has_hidden_members: bool = False
    is_transparent: bool = False
    # How C++ names it, where that is not `name`.
    c_name: str = ""
    # Why its fields are not listed, so that a kernel takes it as bytes.
    opaque: str = ""


@dataclass(frozen=True)
class Kernel(Named):
    params: tuple[Typed, ...] = ()
    # An expression in C++ for it, such as a template's instance.
    c_name: str = ""
    symbol: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "c_name", self.c_name or self.name)
        object.__setattr__(self, "symbol", self.symbol or self.name)


@dataclass(frozen=True)
class DeviceVariable(Typed):
    c_name: str = ""
    symbol: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "c_name", self.c_name or self.name)
        object.__setattr__(self, "symbol", self.symbol or self.name)


@dataclass(frozen=True)
class ParameterNames(Named):
    """Those of a callback, which is named by its typedef, or as FUNCTION.NAME or STRUCT.NAME."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Initializer(Named):
    """A macro of values in braces. Each is under its field's name, or else its position."""

    values: tuple[Constant, ...]


@dataclass(frozen=True, kw_only=True)
class Declarations:
    enums: tuple[Enum, ...] = ()
    constants: tuple[Constant, ...] = ()
    typedefs: tuple[Typed, ...] = ()
    structs: tuple[Struct, ...] = ()
    functions: tuple[Function, ...] = ()
    callbacks: tuple[ParameterNames, ...] = ()
    variables: tuple[Typed, ...] = ()
    # The structs that are too large to be listed.
    oversized: tuple[Typed, ...] = ()
    initializers: tuple[Initializer, ...] = ()
    kernels: tuple[Kernel, ...] = ()
    device_variables: tuple[DeviceVariable, ...] = ()


SECTIONS = tuple(section.name for section in fields(Declarations))


@dataclass(frozen=True)
class Variant(Named, Declarations):
    """What differs on another target: declarations to replace or add, and those that it lacks."""

    # Each as SECTION.NAME.
    absent: tuple[str, ...] = ()


@dataclass(frozen=True)
class Import(Named):
    # From this spec's folder. One of the package's own modules needs none.
    path: str = ""


@dataclass(frozen=True)
class Spec(Declarations):
    module: str
    # One of the libraries that come with overrides of ours, or else any library's file.
    api: str = ""
    cuda_version: int = 0
    # The library's own, with dots.
    library_version: str = ""
    # The names of the headers that it was extracted from, unless its api tells them.
    headers: tuple[str, ...] = ()
    # It has only chosen functions, so overrides may name what it lacks.
    is_partial: bool = False
    library: str = ""
    status: str = ""
    # For kernels: the .cu file and how to compile it. Paths are from the spec's folder.
    source: str = ""
    include_dirs: tuple[str, ...] = ()
    defines: tuple[str, ...] = ()
    standard: str = ""
    # The modules whose classes it uses for the types that they have.
    imports: tuple[Import, ...] = ()
    target: str = ""
    other_targets: tuple[Variant, ...] = ()
    location: Location = field(default=Location(), compare=False)

    @property
    def has_layouts(self) -> bool:
        return bool(self.functions or self.structs or self.typedefs or self.source)

    @property
    def release(self) -> str:
        return f"cu{self.cuda_version // 1000}"

    def on(self, target: str) -> "Spec":
        """Return the spec as it stands on a target, or refuse if it cannot be right there."""
        for variant in self.other_targets:
            if variant.name == target:
                sections: dict[str, Any] = {}
                for section in SECTIONS:
                    merged = {e.name: e for each in (self, variant) for e in getattr(each, section)}
                    sections[section] = tuple(
                        each for n, each in merged.items() if f"{section}.{n}" not in variant.absent
                    )
                return replace(self, target=target, other_targets=(), **sections)
        if self.target not in ("", target) and self.has_layouts:
            message = f"this spec is for {self.target}; extract it with --target {target}"
            raise InputError.at(self.location, message)
        return self

    def with_target(self, other: "Spec") -> "Spec":
        """Add what differs in the same headers' spec for another target."""
        sections: dict[str, Any] = {}
        absent = []
        for section in SECTIONS:
            own, theirs = ({e.name: e for e in getattr(each, section)} for each in (self, other))
            sections[section] = tuple(each for n, each in theirs.items() if own.get(n) != each)
            absent += [f"{section}.{name}" for name in own if name not in theirs]
        variant = Variant(other.target, tuple(absent), **sections)
        return replace(self, other_targets=(*self.other_targets, variant))


def dotted_version(cuda_version: int) -> str:
    """Turn 13050 into '13.5'."""
    return f"{cuda_version // 1000}.{cuda_version % 1000 // 10}"
