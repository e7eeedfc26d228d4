"""CUDA bindings whose enums are real IntEnums at C speed.

Import `cuda_enums.runtime`, `cuda_enums.nvrtc` or `cuda_enums.driver` for the bindings.
"""

from ._check import check
from ._enum import from_c
from ._errors import (
    CudaDriverError,
    CudaError,
    CudaRuntimeError,
    LibraryError,
    LibraryNotFoundError,
    NvrtcError,
    SymbolNotFoundError,
)

__version__ = "0.1.0"
__all__ = [
    "CudaDriverError",
    "CudaError",
    "CudaRuntimeError",
    "LibraryError",
    "LibraryNotFoundError",
    "NvrtcError",
    "SymbolNotFoundError",
    "check",
    "from_c",
    "get_include",
]


def get_include() -> str:
    """Return the folder of the C and C++ support headers."""
    import os

    return os.path.join(os.path.dirname(os.path.abspath(__file__)), "include")
