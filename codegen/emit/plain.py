"""The text of a module of plain Python, which has only the enums and constants."""

import math
import re

from ..errors import InputError
from ..lower.plan.module import EnumPlan, ModulePlan

_VERSION = re.compile(r"(?i)(^|_)(version(_?(code|number|string))?|major|minor|patch)$")
_VERSIONS_SHOWN = 4


def provenance(module: ModulePlan, has_functions: bool) -> str:
    source = ", ".join(module.headers) or f"the spec of {module.name}"
    if version := module.cuda_version:
        source += f", with CUDA {version // 1000}.{version % 1000 // 10}"
    versions = [f"{c.name} = {c.value!r}" for c in module.constants if _VERSION.search(c.name)]
    what = "types and functions" if has_functions else "enums and constants"
    return "\n".join([f"The {what} of {source}.", "", *versions[:_VERSIONS_SHOWN]])


def literal(value: float | str | bytes) -> str:
    """It uses no builtin, since a constant may have the name of one."""
    if isinstance(value, str | bytes):
        data = value.encode() if isinstance(value, str) else value
        return 'b"{}"'.format(
            data.decode("latin-1").encode("unicode_escape").decode().replace('"', r"\x22")
        )
    if math.isfinite(value):
        return repr(value).replace("e+", "e")
    return "1e999 - 1e999" if math.isnan(value) else "1e999" if value > 0 else "-1e999"


def fits_a_class_body(enum: EnumPlan) -> bool:
    """A class body would turn a name such as __X into another."""
    for member in enum.members:
        if member.name.startswith(f"_{enum.name}__"):
            raise InputError(
                f"{enum.name}.{member.name}: Python's enums take it as private; rename it"
            )
    return not any(member.name.startswith("__") for member in enum.members)


def hides_an_attribute(name: str) -> bool:
    # The second is new in Python 3.12, and the output is the same on every version.
    return hasattr(int, name) or name == "is_integer"


def free_name(name: str, module: ModulePlan) -> str:
    taken = {each.name for each in module.constants}
    taken.update(each for enum in module.enums for each in (enum.name, *enum.aliases))
    while name in taken:
        name += "_"
    return name
