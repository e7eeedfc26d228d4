"""The kernels and variables of a generated module, whose code is inside it. It needs no NVRTC."""

import sys

from ..errors import CudaError
from .code import Build, Code, Variable
from .function import Function
from .parameters import Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NO_CODE_FOR_THE_DEVICE = 209


class Built:
    def __init__(self, name: str, image: memoryview, contents: str) -> None:
        """`contents` is as templates/code.h.j2 writes it."""
        (major, *self._targets), *pairs = map(str.split, contents.splitlines())
        self._name, self._build = name, Build(image, dict(pairs), True)
        __import__(module := f"cuda_enums.cu{major}.driver")
        self.driver = sys.modules[module]
        self._code = Code(self.driver._library, self._build_for)

    def _build_for(self, device: int, capability: int) -> Build:
        if self._targets and not any(_runs_on(each, capability) for each in self._targets):
            raise self._lacks(device, capability)
        return self._build

    def _lacks(self, device: int, capability: int) -> ValueError:
        return ValueError(
            f"{self._name} has no code for device {device}, whose compute capability is "
            f"{capability / 10}: build it with --arch {capability}, or nvcc's -arch=sm_{capability}"
        )

    def function(self, name: str, described: "list[dict[str, Any]]") -> Function:
        function = self._code.function(name, [Parameter(**each) for each in described])
        if not self._targets:
            self._confirm_at_first_use(name, function)
        return function

    def _confirm_at_first_use(self, name: str, function: Function) -> None:
        """Of code that nvcc built, only the driver can tell whether it fits."""
        unchecked = function.handle_on

        def handle_on(device: int) -> "Any":
            from .code import capability_of
            from .loaded import sizes_of

            driver = self.driver.checked
            try:
                driver.cuKernelGetAttribute(0, handle := unchecked(device), device)
            except CudaError as error:
                if error.status != _NO_CODE_FOR_THE_DEVICE:
                    raise
                raise self._lacks(device, capability_of(driver, device)) from None
            own = [8 if each.is_pointer else each.size for each in function.parameters]
            if sizes_of(function, handle) not in (None, own):
                raise TypeError(
                    f"{self._name}.{name} has other parameters in its code than in its spec: "
                    "run extract and nvcc on the same source, and build again"
                )
            return handle

        function.handle_on = handle_on

    def variable(self, name: str, item: "dict[str, Any]", shape: list[int]) -> Variable:
        """It is that of whichever device is current when it is used."""
        return Variable(name, lambda: self._code.interface_of(name, Parameter(**item), shape))


def _runs_on(target: str, capability: int) -> bool:
    family, _, number = target.partition("_")
    own = int(number.rstrip("af"))
    if family == "compute" or number.endswith("a"):
        return own <= capability if family == "compute" else own == capability
    return own <= capability and own // 10 == capability // 10
