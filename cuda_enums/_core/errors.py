"""The exceptions. They name `cuda_enums` as their module, which is where pickles find them."""

import sys


class LibraryError(RuntimeError):
    """A CUDA library cannot be used."""

    __module__ = "cuda_enums"


class LibraryNotFoundError(LibraryError):
    """No library of the right version could be loaded."""

    __module__ = "cuda_enums"


class SymbolNotFoundError(LibraryError):
    """The loaded library lacks a function."""

    __module__ = "cuda_enums"


class CudaError(RuntimeError):
    """A call failed. `name` and `description` are None where nothing could supply them."""

    __module__ = "cuda_enums"

    def __init__(
        self, status: int, name: str | None = None, description: str | None = None
    ) -> None:
        super().__init__(status, name, description)
        self.status = status
        self.name = name
        self.description = description

    def __str__(self) -> str:
        title = f"{self.name or 'unknown error'} ({self.status:d})"
        return f"{title}: {self.description}" if self.description else title


class CudaRuntimeError(CudaError):
    """A call to the CUDA runtime failed."""

    __module__ = "cuda_enums"


class CudaDriverError(CudaError):
    """A call to the CUDA driver failed."""

    __module__ = "cuda_enums"


class NvrtcError(CudaError):
    """A call to NVRTC failed."""

    __module__ = "cuda_enums"


# By the name of the status class, so that modules built for other toolkits are covered too:
# the exception, and the functions that give a code's name and description.
_APIS = {
    "cudaError_t": (CudaRuntimeError, "cudaGetErrorName", "cudaGetErrorString"),
    "CUresult": (CudaDriverError, "cuGetErrorName", "cuGetErrorString"),
    "nvrtcResult": (NvrtcError, "nvrtcGetErrorString", "nvrtcGetErrorString"),
}


def error_for(status: int) -> CudaError:
    error_class, name_call, description_call = _APIS.get(type(status).__name__, (CudaError, "", ""))
    name = getattr(status, "name", None) or _ask_library(name_call, status)
    # A library that does not know the code answers with a sentence.
    name = name if name and name.isidentifier() else None
    return error_class(status, name, _ask_library(description_call, status))


def _ask_library(function_name: str, status: int) -> str | None:
    function = getattr(sys.modules.get(type(status).__module__), function_name, None)
    try:
        text = function(status)[1] if function else None
    except RuntimeError:  # The status is worth more than the news that a library is missing.
        return None
    return text.decode(errors="replace") if text else None
