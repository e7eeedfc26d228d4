"""CUDA bindings whose enums are real IntEnums at C speed.

Import `cuda_enums.driver`, `.runtime`, `.nvrtc`, `.nvjitlink`, `.nvvm`, `.nvfatbin` or `.nvml` for
CUDA 13, the same names from `cuda_enums.cu12` for CUDA 12, or from `cuda_enums.auto` for whichever
is here.
"""

from ._enum import from_c

TYPE_CHECKING = False  # Importing typing would cost more than this whole package.
if TYPE_CHECKING:
    from types import ModuleType

    from ._core.check import check
    from ._core.errors import (
        CudaDriverError,
        CudaError,
        CudaRuntimeError,
        LibraryError,
        LibraryNotFoundError,
        NvrtcError,
        SymbolNotFoundError,
    )
    from ._core.loading.library import Library
else:

    def __getattr__(name: str) -> object:
        """Load `check` and the exceptions on first use, then get out of the interpreter's way."""
        if name not in __all__:
            raise AttributeError(f"module 'cuda_enums' has no attribute {name!r}")
        # At exit, the core leaves a way to import in a finalizer.
        globals().get("_allow_imports", tuple)()
        from ._core import check, errors

        globals().update({each: getattr(errors, each) for each in __all__ if "Error" in each})
        globals()["check"] = check.check
        globals().pop("__getattr__", None)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.2.0"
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
    "install",
    "library",
]


def get_include() -> str:
    """Return the folder of the C and C++ support headers."""
    import os

    return os.path.join(os.path.dirname(os.path.abspath(__file__)), "include")


def library(module: "ModuleType") -> "Library":
    """Return the shared library behind a module: which file it is, and what it has."""
    from ._core.loading.library import Library

    return Library(module)


def install() -> None:
    """From now on, `cuda.bindings.driver`, `.runtime` and `.nvrtc` are our modules.

    Raise RuntimeError if one of them has been imported already. A second call does nothing.
    """
    from ._core import switch

    switch.install()
