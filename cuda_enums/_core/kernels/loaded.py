"""A function that the caller has loaded, whose signature is compared with the driver's sizes."""

from typing import Any

from ..errors import CudaError, SymbolNotFoundError
from .function import Function
from .parameters import Parameter, of_number
from .signature import read

_INVALID_VALUE = 1
# CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER and CUDA_ERROR_NOT_SUPPORTED.
_TOO_OLD = 36, 801
# Parameters have at most 32,764 bytes.
_MOST_PARAMETERS = 2**15


def function_of(library: Any, given: Any, signature: str) -> tuple[Function, Any]:
    """Return the function and its handle."""
    parameters, handle = read(signature), _handle(library.checked, given)
    function = Function(library, parameters, lambda _: handle)
    if (sizes := sizes_of(function, handle)) is not None:
        function.parameters = _completed(parameters, sizes)
    return function, handle


def _handle(driver: Any, function: Any) -> Any:
    """A field converts as a launch's parameter does, and calls nothing."""
    try:
        number = int(driver.CUDA_KERNEL_NODE_PARAMS(func=function).func)
    except TypeError:
        found = type(function).__name__
        raise TypeError(f"function must be a CUfunction or a CUkernel, not {found}") from None
    if not number:
        raise ValueError("function is a null handle")
    cls = driver.CUkernel if type(function).__name__ == "CUkernel" else driver.CUfunction
    return function if isinstance(function, cls) else cls(number)


def sizes_of(function: Function, handle: Any) -> list[int] | None:
    """Return None if the driver is too old to tell."""
    sizes = []
    for index in range(_MOST_PARAMETERS):
        try:
            _, size = function.either(handle, "GetParamInfo", (handle, index), (handle, index))
        except (AttributeError, SymbolNotFoundError):
            return None
        except CudaError as error:
            if error.status == _INVALID_VALUE:
                break
            if error.status in _TOO_OLD:
                return None
            raise
        if not size:
            return None
        sizes.append(size)
    return sizes


def _completed(parameters: list[Parameter], sizes: list[int]) -> list[Parameter]:
    """Return them with the sizes that only the driver knows."""
    completed = []
    for index, (each, size) in enumerate(zip(parameters, sizes, strict=False)):
        own = 8 if each.is_pointer else each.size
        if not own and each.number and size in (1, 2, 4, 8):
            each = of_number(each.text, f"~int{8 * size}", False, False)
        elif not (own or each.number):
            each.size = size
        elif own != size:
            raise TypeError(
                f"parameter {index + 1} ({each.text}) has {own or 4} bytes, "
                f"but the kernel's has {size}"
            )
        completed.append(each)
    if len(parameters) != len(sizes):
        index = len(completed)
        odd = (
            f"parameter {index + 1} ({parameters[index].text}) is one too many"
            if index < len(parameters)
            else f"parameter {index + 1}, of {sizes[index]} bytes, is missing"
        )
        counts = f"{len(parameters)} parameters, but the kernel has {len(sizes)}"
        raise TypeError(f"the signature has {counts}: {odd}")
    return completed
