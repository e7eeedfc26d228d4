"""Where the headers are that go with the NVRTC in use."""

import os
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


def folders(library: Any) -> list[str]:
    loaded = loader.load(library.description)
    for top in _candidates(loaded.path, major := loaded.wanted.major):
        if toolkits.headers_version([include := os.path.join(top, "include")]) // 1000 == major:
            others = (os.path.join(os.path.dirname(top), each, "include") for each in _OTHER_WHEELS)
            return toolkits.completed([include, *others])
    return []
