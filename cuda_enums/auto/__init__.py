"""The modules of the CUDA release that fits this environment. It is chosen once."""

import os

from .._core.loading import toolkits
from .._marshal import SYSTEM, is_loaded
from ._libraries import LIBRARIES

_VARIABLE = "CUDA_ENUMS_CUDA"


def _choose() -> tuple[int, str]:
    majors = toolkits.MAJORS[::-1]
    if setting := os.environ.get(_VARIABLE, "").strip():
        if setting not in map(str, majors):
            choices = " or ".join(map(str, toolkits.MAJORS))
            raise ImportError(f"{_VARIABLE} must be {choices}, not {setting!r}")
        return int(setting), f"{_VARIABLE} says so"
    places = [toolkits.Places(each, major, SYSTEM) for major in majors for each in LIBRARIES]
    for each in places:
        if is_loaded(each.file):
            return each.major, f"this process has loaded {each.file}"
    if (major := toolkits.bindings_major()) in majors:
        return major, f"cuda-bindings {major} is installed"
    for each in places:
        for path in each.in_wheels():
            return each.major, f"NVIDIA's wheel has {path}"
    for folder in toolkits.toolkit_folders():
        for each in places:
            for path in each.in_toolkits([folder]):
                return each.major, f"a toolkit has {path}"
    return majors[0], "no CUDA was found, and this is the newest"


_major, _reason = _choose()
_package = f"cuda_enums.cu{_major}"
