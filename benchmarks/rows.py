"""What is measured: each row's statement for each peer, and the ratio that it must reach."""

from collections.abc import Mapping
from dataclasses import dataclass, field

OURS, THEIRS, OLD = "cuda-enums", "cuda.bindings 13.5.1", "cuda.bindings 13.1.1"
# Two timings of the same code differ by about this much, so within it a row is a tie.
TIE = 0.95


@dataclass(frozen=True)
class Row:
    group: str
    name: str
    # By peer: the setup, and the statement to time.
    code: Mapping[str, tuple[str, str]]
    target: float | None = None
    against: str = THEIRS
    subject: str = OURS


@dataclass
class Result:
    group: str
    name: str
    unit: str
    target: float | None
    against: str = THEIRS
    subject: str = OURS
    # By peer: a figure, or the error that it gave.
    figures: dict[str, float | str] = field(default_factory=dict)
    ratio: float | None = None

    @property
    def is_met(self) -> bool:
        return self.target is None or (self.ratio is not None and self.ratio >= self.target)


def _bindings(package: str) -> str:
    return f"from {package} import driver, nvrtc, runtime\nE = runtime.cudaError_t"


_CTYPES = """
import ctypes
from cuda.pathfinder import load_nvidia_dynamic_lib
from floor import empty, repeat_from_c
runtime, nvrtc = (ctypes.CDLL(load_nvidia_dynamic_lib(n).abs_path) for n in ("cudart", "nvrtc"))
runtime.cudaGetErrorName.restype = nvrtc.nvrtcGetErrorString.restype = ctypes.c_char_p
address = lambda function: ctypes.cast(function, ctypes.c_void_p).value
"""
_OUR_MEMBERS = "from cuda_enums.runtime import cudaError_t as E\n"
PEER_SETUP = {
    OURS: _bindings("cuda_enums"),
    THEIRS: _bindings("cuda.bindings"),
    OLD: _bindings("cuda.bindings"),
    "IntEnum": "from stdlib_enum import E",
    "IntFlag": "import enum; F = enum.IntFlag('F', 'READ WRITE')",
    "cpdef enum": "from cpdef_enum import E, echo",
    "py::enum_": "from pybind11_enum import E, echo",
    "py::native_enum": "from pybind11_native import E, echo",
    "nb::enum_": "from nanobind_enum import E, echo",
    "pybind11 caster": f"{_OUR_MEMBERS}from pybind11_caster import echo",
    "nanobind caster": f"{_OUR_MEMBERS}from nanobind_caster import echo",
    "ctypes": _CTYPES,
    "from C": _CTYPES,
    "empty call": _CTYPES,
}
_BINDINGS = (OURS, THEIRS, OLD)
_ENUMS = (*_BINDINGS, "IntEnum", "cpdef enum", "py::enum_", "py::native_enum", "nb::enum_")
# The real runtime cannot run over the idle driver, so these rows get processes of their own.
DRIVER_GROUP = "Driver calls, over a libcuda that does nothing"


def _enum_row(name: str, statement: str, target: float | None) -> Row:
    setup = "C = E; m = C(700); other = C(1)"
    return Row("Enums", name, dict.fromkeys(_ENUMS, (setup, statement)), target)


def _call_row(module: str, name: str, argument: str, target: float, label: str = "") -> Row:
    function = f"{module}.{name}"
    code = dict.fromkeys(
        _BINDINGS, (f"f = {function}; m = {argument or None}", f"f({'m' * bool(argument)})")
    )
    is_version = name == "nvrtcVersion"
    ctypes_call = "f(a, b)" if is_version else f"f({'4' * bool(argument)})"
    code["ctypes"] = (
        f"f = {function}; a, b = (ctypes.pointer(ctypes.c_int()) for _ in 'ab')",
        ctypes_call,
    )
    code["from C"] = "", f"repeat_from_c(address({function}), {is_version}, count)"
    code["empty call"] = "f = empty", "f()"
    return Row("Runtime and NVRTC calls", label or name, code, target)


_DRIVER_SETUP = """
import ctypes
d = driver
f = d.{name}
stream, device, kernel = d.CUstream(0x7F0000001000), d.CUdevice(0), d.CUfunction(0x7F0000002000)
a, b = d.CUdeviceptr(0x7F0000100000), d.CUdeviceptr(0x7F0000200000)
attribute = d.CUdevice_attribute(16)
pair = (2.0, a, b, 1000), (ctypes.c_float, None, None, ctypes.c_size_t)
u64, u32 = d.cuuint64_t, d.cuuint32_t
dims, strides, box, steps = [u64(64), u64(64)], [u64(256)], [u32(8), u32(8)], [u32(1), u32(1)]
dtype, interleave = d.CUtensorMapDataType(7), d.CUtensorMapInterleave(0)
swizzle, l2 = d.CUtensorMapSwizzle(0), d.CUtensorMapL2promotion(0)
fill = d.CUtensorMapFloatOOBfill(0)
"""


def _driver_row(name: str, arguments: str, label: str = "") -> Row:
    code = _DRIVER_SETUP.format(name=name), f"f({arguments})"
    return Row(DRIVER_GROUP, label or name, dict.fromkeys(_BINDINGS, code), None if label else TIE)


def _struct_row(name: str, setup: str, statement: str, target: float | None = None) -> Row:
    return Row("Structs", name, dict.fromkeys(_BINDINGS, (setup, statement)), target)


def _caster_row(caster: str, against: str, target: float) -> Row:
    code = dict.fromkeys((caster, against, "cpdef enum"), ("f = echo; m = E(700)", "f(m)"))
    return Row(
        "A member into C++ and back", f"{caster} against {against}", code, target, against, caster
    )


def _flag_row(statement: str) -> Row:
    setup = "r, w = F.READ, F.WRITE; both = r | w"
    code = {
        OURS: (f"from bench_flags import F; {setup}", statement),
        "IntFlag": (setup, statement),
    }
    return Row("Flags, against the stdlib's IntFlag", statement, code, 5, "IntFlag")


ROWS = (
    _enum_row("E(700)", "C(700)", 6),
    _enum_row(".value", "m.value", 15),
    _enum_row(".name", "m.name", 10),
    _enum_row("700 in E", "700 in C", 2),
    _enum_row('E["name"]', "C['cudaErrorIllegalAddress']", None),
    _enum_row("E.member", "C.cudaErrorIllegalAddress", TIE),
    _enum_row("==", "m == other", TIE),
    _enum_row("hash", "hash(m)", TIE),
    _enum_row("int()", "int(m)", TIE),
    _enum_row("repr", "repr(m)", None),
    _call_row("runtime", "cudaGetErrorName", "E(4)", 4),
    _call_row("nvrtc", "nvrtcGetErrorString", "nvrtc.nvrtcResult(4)", 3.5),
    _call_row("runtime", "cudaGetLastError", "", 3, "failing cudaGetLastError"),
    _call_row("nvrtc", "nvrtcVersion", "", 1.5),
    _driver_row("cuCtxGetCurrent", ""),
    _driver_row("cuDeviceGetAttribute", "attribute, device"),
    _driver_row("cuStreamSynchronize", "stream"),
    _driver_row("cuMemAlloc", "4096"),
    _driver_row("cuMemcpyDtoDAsync", "a, b, 4096, stream"),
    _driver_row("cuLaunchKernel", "kernel, 8, 1, 1, 128, 1, 1, 0, stream, 0x7F0000003000, 0"),
    _driver_row(
        "cuTensorMapEncodeTiled",
        "dtype, 2, 0x7F0000100000, dims, strides, box, steps, interleave, swizzle, l2, fill",
    ),
    _driver_row(
        "cuLaunchKernel",
        "kernel, 8, 1, 1, 128, 1, 1, 0, stream, pair, 0",
        "cuLaunchKernel, (values, types)",
    ),
    _struct_row("read an enum field", "s = driver.CUmemLocation()", "s.type", 3),
    _struct_row("read an int field", "s = driver.CUmemLocation()", "s.id"),
    _struct_row("write an int field", "s = driver.CUmemLocation()", "s.id = 1"),
    _struct_row(
        "read a nested struct's field", "s = driver.CUmemAllocationProp()", "s.location.id"
    ),
    _struct_row("make a struct", "S = driver.CUlaunchConfig", "S()"),
    _flag_row("r | w"),
    _flag_row("both & w"),
    _flag_row("r in both"),
    _caster_row("pybind11 caster", "py::enum_", 3.5),
    _caster_row("pybind11 caster", "py::native_enum", 15),
    _caster_row("nanobind caster", "nb::enum_", TIE),
)
