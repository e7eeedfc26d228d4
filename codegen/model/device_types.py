"""The rules of a kernel's types, which are the core's own. docs/kernels.md states them."""

import runpy
from typing import Any

from .decisions import CORE

# Run as a file: importing it would import the compiled package.
_RULES = runpy.run_path(str(CORE / "_core" / "kernels" / "parameters.py"))
_IN_C = {"float16": "_Float16", "bfloat16": "__bf16", "float": "float", "double": "double"}


def described(
    text: str, name: str, is_pointer: bool, is_const: bool, size: int = 0, alignment: int = 0
) -> dict[str, Any]:
    """Return the arguments of the core's `Parameter`, for a type by its name in C++."""
    return dict(vars(_RULES["of_type"](text, name, is_pointer, is_const, size, alignment)))


def components(name: str, size: int) -> tuple[str, int] | None:
    """For a struct that stands for numbers, such as float3: their type in C, and how many."""
    facts = described(name, name, False, False, size)
    if not (number := facts["number"]):
        return None
    return _IN_C.get(number, "uint8_t" if "float8" in number else f"{number}_t"), facts["lanes"]


def number_of(c_type: str) -> str:
    """Return the core's name for a number that a spec spells so, or else ""."""
    if c_type in _IN_C.values():
        return next(number for number, each in _IN_C.items() if each == c_type)
    is_sized = c_type.startswith(("int", "uint")) and c_type.endswith("_t")
    return c_type.removesuffix("_t") if is_sized else str(_RULES["NUMBERS"].get(c_type, ""))
