"""Where the headers are that go with the NVRTC in use."""

import os
import re
from collections.abc import Iterator
from typing import Any

from ... import _toolkits as toolkits
from ..loading import loader

# CUDA 12's wheels each have a folder of their own.
_OTHER_WHEELS = "cuda_cccl", "cuda_nvcc"


def _candidates(path: str, major: int) -> Iterator[str]:
    beside = os.path.dirname(os.path.dirname(os.path.realpath(path)))
    yield from (beside, os.path.dirname(beside))
    for site in toolkits.wheel_sites():
        yield from (os.path.join(site, "nvidia", name) for name in (f"cu{major}", "cuda_runtime"))
    yield from toolkits.toolkit_folders()
    yield "/usr"


def _major_in(folder: str) -> int:
    try:
        with open(os.path.join(folder, "cuda_runtime_api.h"), "rb") as header:
            found = re.search(rb"#define\s+CUDART_VERSION\s+(\d+)", header.read())
    except OSError:
        return 0
    return int(found[1]) // 1000 if found else 0


def folders(library: Any) -> list[str]:
    loaded = loader.load(library.description)
    for top in _candidates(loaded.path, major := loaded.wanted.major):
        if _major_in(include := os.path.join(top, "include")) == major:
            others = (os.path.join(os.path.dirname(top), each, "include") for each in _OTHER_WHEELS)
            return [include, *filter(os.path.isdir, (os.path.join(include, "cccl"), *others))]
    return []
