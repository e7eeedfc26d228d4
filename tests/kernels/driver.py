"""What libcuda.c lets a test set and read, and arrays that claim to be on its devices."""

import ctypes
from contextlib import contextmanager
from ctypes import c_int, c_long
from dataclasses import dataclass, field

from cuda_enums.driver import checked as cuda
from cuda_enums.nvrtc import checked as nvrtc

from ..support import CC, ROOT, run

ADDRESS = 0x7F0000100000
# PTX is the quickest to make, and runs on every device.
AS_PTX = "--gpu-architecture=compute_80"
MOST_LAUNCHES = 1024


def build_driver(folder):
    folders, path = (f"-I{each}" for each in nvrtc.include_folders()), folder / "libcuda.so"
    run(*CC, "-O1", "-shared", "-fPIC", *folders, ROOT / "tests/kernels/libcuda.c", "-o", path)
    return path


def ptx_of(source, name, options=()):
    """Return the PTX and the kernel's symbol, as for code that is built elsewhere."""
    program = nvrtc.nvrtcCreateProgram(source, "k.cu", 0, [], [])
    options = [AS_PTX, *options, *(f"-I{each}" for each in nvrtc.include_folders())]
    nvrtc.nvrtcAddNameExpression(program, name)
    nvrtc.nvrtcCompileProgram(program, len(options), options)
    result = nvrtc.nvrtcGetPTX(program), nvrtc.nvrtcGetLoweredName(program, name)
    nvrtc.nvrtcDestroyProgram(program)
    return result


class OnDevice:
    """As CuPy's and Numba's arrays."""

    def __init__(self, typestr="<f4", address=ADDRESS, shape=(4,), is_read_only=False, **more):
        self.__cuda_array_interface__ = {"shape": shape, "typestr": typestr, **more}
        self.__cuda_array_interface__["data"] = address, is_read_only


def _fields(ctype, names):
    return [(name, ctype) for name in names.split()]


class _Machine(ctypes.Structure):
    _fields_ = (
        ("device_count", c_int),
        ("architectures", c_int * 4),
        *_fields(c_int, "static_shared most_threads cluster_width launch_status parameter_status"),
    )


class _Counts(ctypes.Structure):
    _fields_ = _fields(c_long, "launches loads events broken_captures queries limits_set")


class _Record(ctypes.Structure):
    _fields_ = (
        ("shape", c_long * 7),
        *_fields(c_long, "stream context device capture wait_count"),
        ("waits", c_long * 16),
        ("attribute_count", c_long),
        ("attributes", c_long * 4 * 4),
        ("count", c_long),
        ("sizes", c_long * 64),
        ("arguments", ctypes.c_ubyte * 1024 * 64),
    )


@dataclass
class Launch:
    grid: tuple
    block: tuple
    shared: int
    stream: int
    arguments: list
    # (id, the first three words of its value)
    attributes: list = field(default_factory=list)
    context: int = field(default=0, compare=False)
    device: int = field(default=0, compare=False)
    capture: int = field(default=0, compare=False)
    waits: list = field(default_factory=list)


class Driver:
    def __init__(self, path, device_count=3):
        self.library = library = ctypes.CDLL(str(path))
        library.new_context.restype = library.new_kernel.restype = ctypes.c_void_p
        self.machine, self.counts = (
            _Machine.in_dll(library, "machine"),
            _Counts.in_dll(library, "counts"),
        )
        self._records = (_Record * MOST_LAUNCHES).in_dll(library, "launches")
        for ours, fresh in (
            (self.machine, _Machine(device_count, (90,) * 4, 0, 1024)),
            (self.counts, _Counts()),
        ):
            ctypes.pointer(ours)[0] = fresh
        cuda.cuInit(0)
        self.primaries = [int(cuda.cuDevicePrimaryCtxRetain(n)) for n in range(device_count)]
        cuda.cuCtxSetCurrent(self.primaries[0])

    @contextmanager
    def context(self, handle):
        cuda.cuCtxPushCurrent(handle)
        yield
        cuda.cuCtxPopCurrent()

    def allocate(self, device):
        with self.context(self.primaries[device]):
            return int(cuda.cuMemAlloc(256))

    def stream(self, device, flags=1):
        with self.context(self.primaries[device]):
            return int(cuda.cuStreamCreate(flags))

    def kernel(self, *sizes):
        """Return a CUkernel that has parameters of those sizes, and no code."""
        listed = (c_long * len(sizes))(*sizes)
        return cuda.CUkernel(self.library.new_kernel(None, c_long(len(sizes)), listed))

    def launch(self, index):
        it = self._records[index % MOST_LAUNCHES]
        return Launch(
            tuple(it.shape[:3]),
            tuple(it.shape[3:6]),
            it.shape[6],
            it.stream,
            [ctypes.string_at(it.arguments[n], it.sizes[n]) for n in range(it.count)],
            [(each[0], tuple(each[1:])) for each in it.attributes[: it.attribute_count]],
            it.context,
            it.device,
            it.capture,
            it.waits[: it.wait_count],
        )

    @property
    def launches(self):
        return [*map(self.launch, range(self.counts.launches))]

    @property
    def last(self):
        assert self.counts.launches
        return self.launch(self.counts.launches - 1)
