"""A library's C interface as ctypes can have it. Types are Python expressions."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Member:
    name: str
    type: str


@dataclass(frozen=True)
class BitField:
    name: str
    # From the start of the struct.
    bit: int
    width: int
    is_signed: bool


@dataclass(frozen=True)
class Class:
    name: str
    is_union: bool
    # None while it is only declared, for pointers to it. A `Completion` follows.
    members: tuple[Member, ...] | None
    pack: int = 0
    anonymous: tuple[str, ...] = ()
    bit_fields: tuple[BitField, ...] = ()
    # Bytes are those of a field that is no number.
    defaults: tuple[tuple[str, int | float | bytes], ...] = ()
    # The fields whose types ctypes lacks.
    hidden: tuple[str, ...] = ()


@dataclass(frozen=True)
class Completion:
    name: str
    members: tuple[Member, ...]


@dataclass(frozen=True)
class Alias:
    name: str
    type: str


@dataclass(frozen=True)
class Prototype:
    name: str
    symbol: str
    returns: str
    params: tuple[Member, ...]
    is_status: bool
    # The class of a result that is an enum's member.
    enum: str = ""


@dataclass(frozen=True)
class CtypesPlan:
    # Each comes after all that it names.
    definitions: tuple[Class | Completion | Alias, ...]
    functions: tuple[Prototype, ...]
    # (name, reason)
    left_out: tuple[tuple[str, str], ...]
