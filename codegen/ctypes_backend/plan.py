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
    # The fields that hold a handle, each with its class; an enum; and text that ends at its null.
    handles: tuple[Member, ...] = ()
    enums: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()


@dataclass(frozen=True)
class HandleClass:
    name: str
    family: str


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
    # The same, unless a class body would mangle it.
    method: str
    symbol: str
    # Its result's type in ctypes, and for a type checker.
    returns: str
    annotation: str
    # Each with its annotation, and each as it is checked.
    parameters: tuple[str, ...]
    arguments: tuple[str, ...]
    # What the method makes of `result`, if C returns anything.
    result: str


Definition = Class | HandleClass | Completion | Alias


@dataclass(frozen=True)
class CtypesPlan:
    # Each comes after all that it names.
    definitions: tuple[Definition, ...]
    functions: tuple[Prototype, ...]
    # (name, reason)
    left_out: tuple[tuple[str, str], ...]
