"""Compiled code with its kernels and variables, which is loaded when a device first needs it."""

from _thread import RLock

from .function import Function, current_device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .parameters import Parameter

_MAJOR, _MINOR = 75, 76
# By the driver's module and the image. Nothing is unloaded, since a graph may hold a kernel.
_shared_libraries: "dict[tuple[object, object], Any]" = {}
_TYPESTRS = {"bool": "|b1", "float16": "<f2", "float": "<f4", "double": "<f8"}


class Build:
    """An image for the driver, and by name the symbols of its kernels and variables."""

    def __init__(self, image: bytes | memoryview, symbols: dict[str, str], has_state: bool) -> None:
        self.image, self.symbols = image, symbols
        # Two programs must never share a variable, even one that neither of them names.
        self.has_state = has_state


def capability_of(driver: "Any", device: int) -> int:
    """As in an architecture's name: 90 for 9.0."""
    major, minor = (driver.cuDeviceGetAttribute(each, device) for each in (_MAJOR, _MINOR))
    return int(10 * major + minor)


class Code:
    def __init__(self, library: "Any", build_for: "Callable[[int, int], Build]") -> None:
        """`build_for` takes a device and its capability."""
        self._library, self._build_for = library, build_for
        self._loaded: dict[Build, Any] = {}
        self._lock = RLock()

    def load_on(self, device: int) -> "tuple[Any, dict[str, str]]":
        """Return a CUlibrary, which belongs to no context, and its symbols."""
        driver = self._library.checked
        with self._lock:
            build = self._build_for(device, capability_of(driver, device))
            if build not in self._loaded:
                self._loaded[build] = self._load(build)
            return self._loaded[build], build.symbols

    def _load(self, build: Build) -> "Any":
        key = self._library, build.image
        if not build.has_state and key in _shared_libraries:
            return _shared_libraries[key]
        loaded = self._library.checked.cuLibraryLoadData(build.image, [], [], 0, [], [], 0)
        return loaded if build.has_state else _shared_libraries.setdefault(key, loaded)

    def function(self, name: str, parameters: "list[Parameter]") -> Function:
        handles: dict[int, Any] = {}

        def handle_on(device: int) -> "Any":
            if device not in handles:
                loaded, symbols = self.load_on(device)
                handles[device] = self._library.checked.cuLibraryGetKernel(loaded, symbols[name])
            return handles[device]

        return Function(self._library, parameters, handle_on)

    def interface_of(self, name: str, item: "Parameter", shape: list[int]) -> "dict[str, Any]":
        """Describe a variable on the current device, in the CUDA array interface."""
        driver = self._library.checked
        loaded, symbols = self.load_on(device := current_device(driver))
        has_context = int(driver.cuCtxGetCurrent())
        if not has_context:
            driver.cuCtxPushCurrent(driver.cuDevicePrimaryCtxRetain(device))
        try:
            address, size = driver.cuLibraryGetGlobal(loaded, symbols[name])
        finally:
            if not has_context:
                driver.cuCtxPopCurrent()
        typestr, lanes = _typestr(item)
        return {
            "version": 3,
            "data": (int(address), item.is_const),
            "typestr": typestr or "|u1",
            "shape": (*shape, *lanes) if typestr else (size,),
            "strides": None,
            "stream": None,
        }


def _typestr(item: "Parameter") -> tuple[str, tuple[int, ...]]:
    """Return the interface's name for it, if there is one, and a vector's own dimension."""
    width, lanes = item.size // item.lanes, (item.lanes,) if item.lanes > 1 else ()
    if item.is_complex and "omplex" in item.text and width > 2:
        return f"<c{item.size}", ()
    if "int" in item.number:
        return f"{'<' if width > 1 else '|'}{'u' if item.number[0] == 'u' else 'i'}{width}", lanes
    return _TYPESTRS.get(item.number, ""), lanes


class Variable:
    """A `__device__` or `__constant__` variable, which goes wherever an array does."""

    def __init__(self, name: str, describe: "Callable[[], dict[str, Any]]") -> None:
        self._name, self._describe = name, describe

    @property
    def __cuda_array_interface__(self) -> "dict[str, Any]":
        return self._describe()

    def __repr__(self) -> str:
        return f"<variable {self._name}>"
