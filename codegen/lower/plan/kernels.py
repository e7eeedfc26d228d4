"""The plan of a module's kernels and variables, and of the code that they are in."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .lengths import Size
from .values import EnumValue, StructValue


@dataclass(frozen=True)
class KernelParameter:
    name: str
    # The arguments of the core's `Parameter`.
    facts: Mapping[str, Any]
    # By value: the module's class for it.
    value: EnumValue | StructValue | None = None
    # For a pointer: the bytes that its array must have, and the orders that it may be in.
    size: Size | None = None
    order: str = ""


@dataclass(frozen=True)
class KernelPlan:
    name: str
    c_name: str
    symbol: str
    parameters: tuple[KernelParameter, ...]


@dataclass(frozen=True)
class VariablePlan:
    name: str
    c_name: str
    symbol: str
    item: Mapping[str, Any]
    shape: tuple[int, ...]


@dataclass(frozen=True)
class Claims:
    """What the spec says of the source, for the compiler to confirm."""

    # By what each is about, a condition in C++.
    conditions: Mapping[str, str]
    # By field, as STRUCT::FIELD, the core's name of its numbers.
    numbers: Mapping[str, str]


@dataclass(frozen=True)
class DeviceCode:
    source: str
    include_dirs: tuple[str, ...]
    defines: tuple[str, ...]
    standard: str
    # Of the source and of the headers that it includes in quotes.
    digest: str
    kernels: tuple[KernelPlan, ...]
    variables: tuple[VariablePlan, ...]
    claims: Claims
    # (name, size, why) for the structs that go as bytes.
    opaque: tuple[tuple[str, int, str], ...]
