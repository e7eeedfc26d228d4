"""A module's kernels: as data for the core, as stubs, and their code as a C header."""

import struct
from collections.abc import Mapping
from typing import Any

from ..lower.plan.kernels import DeviceCode, KernelParameter
from ..lower.plan.values import EnumValue
from . import spellings


def description(code: DeviceCode) -> dict[str, Any]:
    """cuda_enums/_core/kernels/built.py reads this."""
    return {
        "kernels": {each.name: [*map(_parameter, each.parameters)] for each in code.kernels},
        "variables": {each.name: (_stated(each.item), [*each.shape]) for each in code.variables},
    }


def _stated(facts: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in facts.items() if value}


def _parameter(parameter: KernelParameter) -> dict[str, Any]:
    own = {
        "cls": parameter.value and parameter.value.name,
        "least": parameter.size is not None and spellings.length(parameter.size),
        "order": parameter.order,
    }
    return _stated({**parameter.facts, **own})


def takes(parameter: KernelParameter) -> str:
    facts = parameter.facts
    if facts["is_pointer"]:
        return "_DevicePointer"
    if parameter.value:
        is_enum = isinstance(parameter.value, EnumValue)
        return parameter.value.name + ("" if is_enum else " | _Buffer")
    if not facts["number"] or facts["number"].startswith("float8"):
        return "_Struct | _ForeignStruct | _Buffer"
    number = "_Real" if "int" not in facts["number"] and facts["number"] != "bool" else "_Index"
    if facts["lanes"] == 1:
        return number
    parts = f"_Tuple[{', '.join([number] * facts['lanes'])}] | _List[_Any] | _Buffer"
    return f"_builtins.complex | {parts}" if facts["is_complex"] else parts


def words_of(image: bytes) -> list[str]:
    """Lines of 64-bit words, which align the code for the driver. A null ends any PTX."""
    padded = image + bytes(8 - len(image) % 8)
    words = [f"{word:#x}," for (word,) in struct.iter_unpack("<Q", padded)]
    return ["".join(words[at : at + 16]) for at in range(0, len(words), 16)]
