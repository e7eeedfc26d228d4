"""A function that the driver has loaded, and what the driver says of it."""

import threading
from collections.abc import Callable
from typing import Any

from ..errors import CudaError, SymbolNotFoundError
from .signature import Compiled, Parameter, read, size_of

_INVALID_VALUE, _INVALID_HANDLE = 1, 400
# CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER and CUDA_ERROR_NOT_SUPPORTED.
_TOO_OLD = 36, 801
_STATIC_SHARED, _MOST_DYNAMIC_SHARED = 1, 8
_DEFAULT_SHARED = 48 * 1024
# Parameters have at most 32,764 bytes.
_MOST_PARAMETERS = 2**15
_limits_lock = threading.Lock()


class Loaded:
    def __init__(self, library: Any, function: Any, signature: str | Compiled) -> None:
        self._driver = driver = library.checked
        is_compiled = isinstance(signature, Compiled)
        parameters = signature.parameters if isinstance(signature, Compiled) else read(signature)
        self.function = self._handle(function)
        self._is_kernel = type(self.function).__name__ == "CUkernel"
        if not is_compiled and (sizes := self._sizes(driver)) is not None:
            parameters = _checked(parameters, sizes)
        self.parameters = parameters
        self.signature = ", ".join(each.text for each in parameters)

    def _handle(self, function: Any) -> Any:
        """A field converts as a launch's parameter does, and calls nothing."""
        driver = self._driver
        try:
            number = int(driver.CUDA_KERNEL_NODE_PARAMS(func=function).func)
        except TypeError:
            found = type(function).__name__
            raise TypeError(f"function must be a CUfunction or a CUkernel, not {found}") from None
        if not number:
            raise ValueError("function is a null handle")
        name = "CUkernel" if type(function).__name__ == "CUkernel" else "CUfunction"
        cls = getattr(driver, name)
        return function if isinstance(function, cls) else cls(number)

    def _either(self, of_function: Callable[[], Any], of_kernel: Callable[[], Any]) -> Any:
        """An integer does not say which it is."""
        if not self._is_kernel:
            try:
                return of_function()
            except CudaError as error:
                if error.status != _INVALID_HANDLE:
                    raise
        answer = of_kernel()
        self._is_kernel = True
        return answer

    def _sizes(self, driver: Any) -> list[int] | None:
        """Return None if the driver is too old to tell."""
        sizes, function = [], self.function
        for index in range(_MOST_PARAMETERS):
            try:
                _, size = self._either(
                    lambda: driver.cuFuncGetParamInfo(function, index),  # noqa: B023
                    lambda: driver.cuKernelGetParamInfo(function, index),  # noqa: B023
                )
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

    def allow(self, size: int) -> tuple[int, bool]:
        """Allow that much shared memory. Return the limit, and whether it had to be raised."""
        driver, function = self._driver, self.function

        def attribute(which: int) -> int:
            return int(
                self._either(
                    lambda: driver.cuFuncGetAttribute(which, function),
                    lambda: driver.cuKernelGetAttribute(which, function, driver.cuCtxGetDevice()),
                )
            )

        # Another kernel object may have the same function, and its limit must not be lowered.
        with _limits_lock:
            if size <= (limit := _DEFAULT_SHARED - attribute(_STATIC_SHARED)):
                return limit, False
            if size <= (limit := attribute(_MOST_DYNAMIC_SHARED)):
                return limit, False
            which = _MOST_DYNAMIC_SHARED
            self._either(
                lambda: driver.cuFuncSetAttribute(function, which, size),
                lambda: driver.cuKernelSetAttribute(which, size, function, driver.cuCtxGetDevice()),
            )
        return size, True


def _checked(parameters: list[Parameter], sizes: list[int]) -> list[Parameter]:
    """Return them with the sizes that only the driver knows."""
    completed = []
    for index, (each, size) in enumerate(zip(parameters, sizes, strict=False)):
        if each.number and not each.size and size in (1, 2, 4, 8):
            each = each._replace(number=f"~int{8 * size}")
        if (own := each.size or size_of(each.number) or size) != size:
            raise TypeError(
                f"parameter {index + 1} ({each.text}) has {own} bytes, but the kernel's has {size}"
            )
        completed.append(each._replace(size=size))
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
