"""A kernel's function on each device, and its limits there."""

from _thread import allocate_lock

from ..errors import CudaError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .parameters import Parameter

    Sizes = tuple[int, int, int]

_INVALID_HANDLE = 400
# The members of CUfunction_attribute, and one of CUdevice_attribute.
_MOST_THREADS, _STATIC_SHARED, _DYNAMIC_SHARED, _LARGE_CLUSTERS = 0, 1, 8, 14
_REQUIRED_CLUSTER = 11, 12, 13
_DEVICES_SHARED = 97
# Every architecture has these.
_LARGEST_GRID, _LARGEST_BLOCK = (2**31 - 1, 65535, 65535), (1024, 1024, 64)
_PORTABLE_CLUSTER = 8
_limits_lock = allocate_lock()


class Function:
    """What a `Kernel` launches. `handle_on` gives a device's CUfunction or CUkernel."""

    def __init__(
        self, library: "Any", parameters: "list[Parameter]", handle_on: "Callable[[int], Any]"
    ) -> None:
        self.library, self.parameters, self.handle_on = library, parameters, handle_on
        self._is_kernel = False

    def current_handle(self) -> "Any":
        return self.handle_on(current_device(self.library.checked))

    def either(self, handle: "Any", name: str, of_function: "Any", of_kernel: "Any") -> "Any":
        """Call cuFunc or cuKernel and then `name`. An integer does not say which it is."""
        driver = self.library.checked
        if not (self._is_kernel or type(handle).__name__ == "CUkernel"):
            try:
                return getattr(driver, f"cuFunc{name}")(*of_function)
            except CudaError as error:
                if error.status != _INVALID_HANDLE:
                    raise
        answer = getattr(driver, f"cuKernel{name}")(*of_kernel)
        self._is_kernel = True
        return answer

    def _get(self, handle: "Any", device: int, which: int) -> int:
        return int(self.either(handle, "GetAttribute", (which, handle), (which, handle, device)))

    def _set(self, handle: "Any", device: int, which: int, value: int) -> None:
        self.either(handle, "SetAttribute", (handle, which, value), (which, value, handle, device))

    def prepare(
        self, device: int, grid: "Sizes", block: "Sizes", shared: int, cluster: "Sizes | None"
    ) -> tuple[int, int, int, int]:
        """Raise if no such launch can be, and else raise the limits that it needs.

        Return the handle, and the threads, the shared memory and the cluster that it now allows.
        A context of the device is current.
        """
        handle = self.handle_on(device)
        threads = self._get(handle, device, _MOST_THREADS) or _LARGEST_BLOCK[0]
        _check_shape(grid, block, cluster, threads)
        x, y, z = cluster or (self._get(handle, device, each) for each in _REQUIRED_CLUSTER)
        if x * y * z > _PORTABLE_CLUSTER:
            self._set(handle, device, _LARGE_CLUSTERS, 1)
        shared = self._allow_shared(handle, device, shared)
        return int(handle), threads, shared, max(x * y * z, _PORTABLE_CLUSTER)

    def _allow_shared(self, handle: "Any", device: int, size: int) -> int:
        # Another Kernel may have the same handle, and its limit must not be lowered.
        with _limits_lock:
            if size <= (limit := self._get(handle, device, _DYNAMIC_SHARED)):
                return limit
            whole = self.library.checked.cuDeviceGetAttribute(_DEVICES_SHARED, device)
            if whole and size > (most := whole - self._get(handle, device, _STATIC_SHARED)):
                raise ValueError(
                    f"shared is {size} bytes, but device {device} has {most} for this kernel"
                )
            self._set(handle, device, _DYNAMIC_SHARED, size)
        return size


def _check_shape(grid: "Sizes", block: "Sizes", cluster: "Sizes | None", threads: int) -> None:
    if not (count := block[0] * block[1] * block[2]):
        raise ValueError(f"block is {block}, which has no thread: for no work, give a grid of 0")
    if count > threads:
        raise ValueError(
            f"block has {count} threads, but this kernel can have at most {threads}: "
            "make the block smaller and the grid larger"
        )
    for name, sizes, largest in (("grid", grid, _LARGEST_GRID), ("block", block, _LARGEST_BLOCK)):
        if any(size > most for size, most in zip(sizes, largest, strict=True)):
            raise ValueError(f"{name} is {sizes}, but can be at most {largest}")
    if cluster and any(not part or size % part for size, part in zip(grid, cluster, strict=True)):
        raise ValueError(f"grid is {grid}, which is not a whole number of clusters of {cluster}")


def current_device(driver: "Any") -> int:
    """With no context it is the first, as in the runtime."""
    driver.cuInit(0)
    return int(driver.cuCtxGetDevice()) if int(driver.cuCtxGetCurrent()) else 0
