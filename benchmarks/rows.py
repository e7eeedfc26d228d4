"""What is measured: each row's statement for each peer, and the ratio that it must reach."""

import sysconfig
from importlib.util import find_spec

from .prepare import CURAND
from .results import BY_HAND, OLD, OURS, THEIRS, TIE, V2, Goal, Row, by_python
from .tensors import TENSOR_GROUP, TVM, tensor_rows


def _bindings(package: str) -> str:
    return f"from {package} import driver, nvrtc, runtime\nE = runtime.cudaError_t"


_CTYPES = """
import ctypes
from cuda.pathfinder import load_nvidia_dynamic_lib
from from_c import empty, repeat_from_c
runtime, nvrtc = (ctypes.CDLL(load_nvidia_dynamic_lib(n).abs_path) for n in ("cudart", "nvrtc"))
runtime.cudaGetErrorName.restype = nvrtc.nvrtcGetErrorString.restype = ctypes.c_char_p
address = lambda function: ctypes.cast(function, ctypes.c_void_p).value
"""
_OUR_MEMBERS = "from cuda_enums.runtime import cudaError_t as E\n"
_ONE_KERNEL, _NO_CLUSTER, _TWO_DEVICES = "C for this kernel", "no cluster", "two devices"
_FROM_TEXT, _ASKING = "from a signature", "only asking each"
_CORE_SETUP = """
import numpy
from cuda.core import Kernel, LaunchConfig, Stream, launch
queue, k = Stream.from_handle(stream), Kernel.from_handle(kernel)
config = LaunchConfig(grid=8, block=128)
x, n = numpy.float32(2), numpy.int32(1000)
"""
PEER_SETUP = {
    _ONE_KERNEL: "import by_hand",
    _FROM_TEXT: _bindings("cuda_enums"),
    _NO_CLUSTER: _bindings("cuda_enums"),
    _TWO_DEVICES: (
        "import ctypes; ctypes.c_int.in_dll(ctypes.CDLL('libcuda.so.1'), 'devices').value = 2\n"
        + _bindings("cuda_enums")
    ),
    _ASKING: "import from_c",
    "cuda.core": "",
    TVM: "import torch, tvm_ffi",
    OURS: _bindings("cuda_enums"),
    "data_ptr()": _bindings("cuda_enums"),
    THEIRS: _bindings("cuda.bindings"),
    OLD: _bindings("cuda.bindings"),
    V2: "from cuda.bindings._v2 import driver, nvrtc",
    BY_HAND: "import by_hand",
    "by hand": "",
    "pynvml": "import pynvml",
    "nvmath-python": "",
    "cffi": "from zstd_by_cffi import lib",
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
CHECKED_GROUP = "Driver calls that raise"
DRIVER_GROUP = "Driver calls that return a status"
LAUNCH_GROUP = "Launches"
THEIR_GROUP = "cuda.bindings' objects as arguments"
TOOLKIT_GROUP = "The rest of the toolkit"
# The real runtime cannot run over the idle driver, so these rows get processes of their own.
OVER_THE_IDLE_DRIVER = (
    CHECKED_GROUP,
    DRIVER_GROUP,
    LAUNCH_GROUP,
    TENSOR_GROUP,
    THEIR_GROUP,
    TOOLKIT_GROUP,
)
# A mean is over the first goal of every row in its group.
MEANS = {
    CHECKED_GROUP: Goal(1 / 1.08, BY_HAND),
    DRIVER_GROUP: Goal(2),
    TENSOR_GROUP: Goal(None, "data_ptr()"),
}


def _enum_row(name: str, statement: str, target: float | None) -> Row:
    setup = "C = E; m = C(700); other = C(1)"
    return Row("Enums", name, dict.fromkeys(_ENUMS, (setup, statement)), (Goal(target),))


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
    goals = [Goal(target)]
    if module == "nvrtc":
        function = "version" if is_version else "get_error_string"
        code[V2] = f"f = nvrtc.{function}", f"f({'4' * bool(argument)})"
        goals.append(Goal(TIE, V2))
    return Row("Runtime and NVRTC calls", label or name, code, tuple(goals))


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
    code = dict.fromkeys(_BINDINGS, (_DRIVER_SETUP.format(name=name), f"f({arguments})"))
    return Row(DRIVER_GROUP, label or name, code, (Goal(TIE),))


# Every peer gets the same plain integers.
_CHECKED_SETUP = """
import array, ctypes
stream, kernel, a, b = 0x7F0000001000, 0x7F0000002000, 0x7F0000100000, 0x7F0000200000
four = (2.0, a, b, 1000), (ctypes.c_float, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
sixteen = four[0] * 4, four[1] * 4
many = four[0] * 128, four[1] * 128
lists = dims, strides, box, steps = [64, 64], [256], [8, 8], [1, 1]
arrays = [array.array(code, items) for code, items in zip("QQII", lists)]
"""
_V2_NAMES = {
    "cuDeviceGetAttribute": "device_get_attribute",
    "cuStreamSynchronize": "stream_synchronize",
    "cuMemAlloc": "mem_alloc_v2",
    "cuMemcpyDtoDAsync": "memcpy_dtod_async_v2",
    "cuLaunchKernel": "launch_kernel",
    "cuTensorMapEncodeTiled": "tensor_map_encode_tiled",
}
# It takes the addresses of arrays, so it has no list to read.
_V2_ARRAYS = "dims, strides, box, steps = (each.buffer_info()[0] for each in arrays)\n"


def _checked_row(name: str, arguments: str, label: str = "") -> Row:
    functions = {
        OURS: f"f = driver.checked.{name}",
        V2: f"{_V2_ARRAYS}f = driver.{_V2_NAMES[name]}",
        BY_HAND: f"f = by_hand.{name}",
    }
    code = {peer: (_CHECKED_SETUP + text, f"f({arguments})") for peer, text in functions.items()}
    goals = Goal(1 / 1.25, BY_HAND), Goal(TIE, V2)
    return Row(CHECKED_GROUP, label or name, code, goals)


def _kernel_row(count: int) -> Row:
    """C by hand takes a pair, for any kernel. The other peer is written for this one alone."""
    pair, types = {4: "four", 16: "sixteen"}[count], ["float, const float *, float *, int"]
    arguments = ", ".join(["8, 128", *["2.0, a, b, 1000"] * (count // 4)])
    setups = {
        OURS: f"f = driver.Kernel(kernel, {', '.join(types * (count // 4))!r})",
        BY_HAND: "f = by_hand.cuLaunchKernel",
        _ONE_KERNEL: f"f = by_hand.kernel_{count}",
        "cuda.core": _CORE_SETUP,
    }
    statements = {
        **dict.fromkeys((OURS, _ONE_KERNEL), f"f({arguments})"),
        BY_HAND: f"f({_LAUNCH.format(pair)})",
        "cuda.core": f"launch(queue, config, k, {', '.join(['x, a, b, n'] * (count // 4))})",
    }
    code = {peer: (_CHECKED_SETUP + text, statements[peer]) for peer, text in setups.items()}
    goals = Goal(1, BY_HAND), Goal(None, _ONE_KERNEL), Goal(None, "cuda.core")
    return Row(LAUNCH_GROUP, f"Kernel, {count} arguments", code, goals)


def _cluster_row() -> Row:
    setup, statement = _kernel_row(4).code[OURS]
    code = {OURS: (setup, f"{statement[:-1]}, cluster=2)"), _NO_CLUSTER: (setup, statement)}
    return Row(LAUNCH_GROUP, "Kernel, with a cluster", code, (Goal(1 / 1.2, _NO_CLUSTER),))


def _two_devices_row() -> Row:
    """With more than one, a launch asks the driver which is current."""
    code = _kernel_row(4).code
    peers = {OURS: code[OURS], _TWO_DEVICES: code[OURS], BY_HAND: code[BY_HAND]}
    goals = Goal(None, OURS, _TWO_DEVICES), Goal(None, BY_HAND, _TWO_DEVICES)
    return Row(LAUNCH_GROUP, "Kernel, on a machine with two devices", peers, goals)


def _module_row() -> Row:
    call = "f(8, 128, a, 1000)"
    code = {
        OURS: (f"{_CHECKED_SETUP}from bench_kernels import ramp as f", call),
        _FROM_TEXT: (f"{_CHECKED_SETUP}f = driver.Kernel(kernel, 'float *x, int n')", call),
    }
    return Row(LAUNCH_GROUP, "Kernel, of a .cu file's module", code, (Goal(TIE, _FROM_TEXT),))


def _interface_row() -> Row:
    """CuPy's and Numba's arrays come this way. Here the interface costs nothing to make."""
    setup = f"""{_CHECKED_SETUP}
class Array:
    __cuda_array_interface__ = dict(shape=(64, 64), typestr="<f4", data=(a, False), stream=1)
f, x = driver.Kernel(kernel, "float *, float *, const float *, const float *"), Array()
"""
    address = "x.__cuda_array_interface__['data'][0]"
    code = {
        OURS: (setup, "f(8, 128, x, x, x, x)"),
        "data_ptr()": (setup, f"f(8, 128, {', '.join([address] * 4)})"),
    }
    name = "Kernel, four arrays by __cuda_array_interface__"
    return Row(LAUNCH_GROUP, name, code, (Goal(None, "data_ptr()"),))


_THREADS_SETUP = """
import os, sys
from concurrent.futures import ThreadPoolExecutor
assert not sys._is_gil_enabled()
# As in a module: the threads find the kernel among the globals.
exec("def launch(count):\\n    for _ in range(count): {}", shared := dict(locals()))
launch = shared["launch"]
# All else in the benchmark keeps to one core.
pool = ThreadPoolExecutor(8, "", os.sched_setaffinity, (0, range(os.cpu_count())))
"""


def _threads_row() -> Row:
    code = {
        peer: (f"{setup}\n{_THREADS_SETUP.format(call)}", "[*pool.map(launch, [4000] * 8)]")
        for peer, (setup, call) in _kernel_row(4).code.items()
        if peer in (OURS, BY_HAND)
    }
    name = "Kernel, 4,000 times in each of eight threads with no GIL"
    return Row(LAUNCH_GROUP, name, code, (Goal(TIE, BY_HAND),))


def _their_list_row(name: str, item: str, call: str) -> Row:
    """We can only ask each item for its address, where cuda.bindings reads its own memory."""
    setup = f"from cuda.bindings import driver as d; items = [d.{item} for _ in range(512)]"
    code = dict.fromkeys((OURS, THEIRS), (setup, f"driver.{call}"))
    code[_ASKING] = setup, f"from_c.ask_{name}(items)"
    goals = Goal(0.3), Goal(None, THEIRS, _ASKING)
    return Row(THEIR_GROUP, f"a list of 512 of cuda.bindings' own {name}", code, goals)


def _config_row() -> Row:
    def code(config: str, function: str, *fields: str) -> tuple[str, str]:
        values = zip(fields, (8, 128, "stream"), strict=True)
        filling = "".join(f"c.{field} = {value}; " for field, value in values)
        return f"{_CHECKED_SETUP}c, f = {config}(), {function}", f"{filling}f(c, kernel, four, 0)"

    ours = "driver.CUlaunchConfig", "driver.checked.cuLaunchKernelEx"
    theirs = "driver.LaunchConfig", "driver.launch_kernel_ex"
    peers = {
        OURS: code(*ours, "gridDimX", "blockDimX", "hStream"),
        V2: code(*theirs, "grid_dim_x", "block_dim_x", "h_stream"),
    }
    name = "cuLaunchKernelEx, filling its config"
    return Row(LAUNCH_GROUP, name, peers, (Goal(TIE, V2),))


def _ctypes_row() -> Row:
    call = "library.ncclSend(0x7F0000100000, 4096, 7, 1, 0x7F0000001000, 0x7F0000002000)"
    setups = {
        OURS: "import nccl_for_ctypes as m; library = m.load('libnccl.so.2')",
        "by hand": "import nccl_by_hand as m; library = m.WithMethods('libnccl.so.2')",
    }
    name, code = "`generate --ctypes`: six arguments", {p: (e, call) for p, e in setups.items()}
    return Row(TOOLKIT_GROUP, name, code, (Goal(1 / 1.3, "by hand"),))


def _struct_row(name: str, setup: str, statement: str, target: float = TIE) -> Row:
    code = dict.fromkeys(_BINDINGS, (setup, statement))
    return Row("Handles and structs", name, code, (Goal(target),))


def _caster_row(caster: str, against: str, target: float) -> Row:
    code = dict.fromkeys((caster, against, "cpdef enum"), ("f = echo; m = E(700)", "f(m)"))
    goals = (Goal(target, against, caster),)
    return Row("A member into C++ and back", f"{caster} against {against}", code, goals)


def _flag_row(statement: str) -> Row:
    setup = "r, w = F.READ, F.WRITE; both = r | w"
    code = {
        OURS: (f"from bench_flags import F; {setup}", statement),
        "IntFlag": (setup, statement),
    }
    return Row("Flags", statement, code, (Goal(5, "IntFlag"),))


def _zstd_row(name: str, arguments: str, c_types: str, over_cffi: float) -> Row:
    declaring = f"""
from ctypes import c_int, c_size_t, c_void_p
lib = ctypes.CDLL("libzstd.so.1")
lib.ZSTD_createCCtx.restype = c_void_p
lib.{name}.argtypes, lib.{name}.restype = [{c_types}], c_size_t
"""
    setups = {OURS: "import bench_zstd as lib\n", "cffi": "", "ctypes": declaring}
    shared = f"f, context, frame = lib.{name}, lib.ZSTD_createCCtx(), bytes(18)"
    code = {peer: (setup + shared, f"f({arguments})") for peer, setup in setups.items()}
    return Row("Another library", name, code, (Goal(over_cffi, "cffi"), Goal(4, "ctypes")))


def _nvml_row(name: str, in_pynvml: str) -> Row:
    setup = "from {} import nvml; nvml.init_v2(); f, device = nvml.{}, 0x7F0000001000"
    by_pynvml = f"pynvml.nvmlInit(); f, device = pynvml.{in_pynvml}, pynvml.c_nvmlDevice_t()"
    setups = {
        OURS: setup.format("cuda_enums", name),
        THEIRS: setup.format("cuda.bindings", name),
        "pynvml": by_pynvml,
    }
    code = {peer: (text, "f(device)") for peer, text in setups.items()}
    return Row(TOOLKIT_GROUP, f"nvml.{name}", code, (Goal(TIE), Goal(TIE, "pynvml")))


def _curand_row() -> Row:
    setups = {
        OURS: "from curand import checked as c\n"
        "f, generator = c.curandSetGeneratorOffset, c.curandCreateGeneratorHost(100)",
        "nvmath-python": f"import ctypes; ctypes.CDLL('{CURAND}/nvidia/cu13/lib/libcurand.so.10')\n"
        "from nvmath.bindings import curand as c\n"
        "f, generator = c.set_generator_offset, c.create_generator_host(100)",
    }
    path = f"import sys; sys.path.append({str(CURAND)!r})\n"
    code = {peer: (path + text, "f(generator, 8)") for peer, text in setups.items()}
    return Row(TOOLKIT_GROUP, "curandSetGeneratorOffset", code, (Goal(TIE, "nvmath-python"),))


_LAUNCH = "kernel, 8, 1, 1, 128, 1, 1, 0, stream, {}, 0"
_CONFIG = "s = driver.CUlaunchConfig(); h = driver.CUstream(0x7F0000001000)"
ROWS = (
    _enum_row("E(700)", "C(700)", by_python(6, 4)),
    _enum_row(".value", "m.value", by_python(15, 4)),
    _enum_row(".name", "m.name", by_python(10, 4)),
    _enum_row("700 in E", "700 in C", 2),
    _enum_row('E["name"]', "C['cudaErrorIllegalAddress']", None),
    _enum_row("E.member", "C.cudaErrorIllegalAddress", TIE),
    _enum_row("==", "m == other", TIE),
    _enum_row("hash", "hash(m)", TIE),
    _enum_row("int()", "int(m)", TIE),
    _enum_row("repr", "repr(m)", TIE),
    _call_row("runtime", "cudaGetErrorName", "E(4)", 4),
    _call_row("nvrtc", "nvrtcGetErrorString", "nvrtc.nvrtcResult(4)", 3.5),
    _call_row("runtime", "cudaGetLastError", "", by_python(3, 2.5), "failing cudaGetLastError"),
    _call_row("nvrtc", "nvrtcVersion", "", 1.5),
    _checked_row("cuDeviceGetAttribute", "16, 0"),
    _checked_row("cuStreamSynchronize", "stream"),
    _checked_row("cuMemAlloc", "4096"),
    _checked_row("cuMemcpyDtoDAsync", "a, b, 4096, stream"),
    _checked_row("cuLaunchKernel", _LAUNCH.format("a"), "cuLaunchKernel, by address"),
    _checked_row("cuLaunchKernel", _LAUNCH.format("four"), "cuLaunchKernel, 4 arguments"),
    _checked_row("cuLaunchKernel", _LAUNCH.format("sixteen"), "cuLaunchKernel, 16 arguments"),
    _checked_row("cuLaunchKernel", _LAUNCH.format("many"), "cuLaunchKernel, 512 arguments"),
    _checked_row("cuTensorMapEncodeTiled", "7, 2, a, dims, strides, box, steps, 0, 0, 0, 0"),
    _kernel_row(4),
    _kernel_row(16),
    _cluster_row(),
    _two_devices_row(),
    _module_row(),
    _interface_row(),
    _config_row(),
    *([_threads_row()] if sysconfig.get_config_var("Py_GIL_DISABLED") else ()),
    _their_list_row("structs", "CUmemAccessDesc()", "cuMemSetAccess(0, 64, items, 512)"),
    _their_list_row("handles", "CUgraphNode(2**46)", "cuGraphAddEmptyNode(4, items, 512)"),
    _ctypes_row(),
    # PyTorch has no wheel for the newest CPython.
    *(tensor_rows() if find_spec("torch") else ()),
    _driver_row("cuCtxGetCurrent", ""),
    _driver_row("cuDeviceGetAttribute", "attribute, device"),
    _driver_row("cuStreamSynchronize", "stream"),
    _driver_row("cuMemAlloc", "4096"),
    _driver_row("cuMemcpyDtoDAsync", "a, b, 4096, stream"),
    _driver_row("cuLaunchKernel", _LAUNCH.format("0x7F0000003000")),
    _driver_row(
        "cuTensorMapEncodeTiled",
        "dtype, 2, 0x7F0000100000, dims, strides, box, steps, interleave, swizzle, l2, fill",
    ),
    _driver_row(
        "cuLaunchKernel",
        _LAUNCH.format("pair"),
        "cuLaunchKernel, (values, types)",
    ),
    _struct_row(
        "CUstream(address)", "S = driver.CUstream", "S(0x7F0000001000)", by_python(1.5, 1.2)
    ),
    _struct_row("read an enum field", "s = driver.CUmemLocation()", "s.type", 3),
    _struct_row("read an int field", "s = driver.CUmemLocation()", "s.id"),
    _struct_row("write an int field", "s = driver.CUmemLocation()", "s.id = 1"),
    _struct_row(
        "read a nested struct's field", "s = driver.CUmemAllocationProp()", "s.location.id"
    ),
    _struct_row(
        "write a nested struct's field",
        "s = driver.CUlaunchAttribute()",
        "s.value.clusterDim.x = 2",
    ),
    _struct_row("read a handle field", _CONFIG, "s.hStream"),
    _struct_row("write a handle field", _CONFIG, "s.hStream = h"),
    _struct_row("make a struct", "S = driver.CUlaunchConfig", "S()"),
    _zstd_row("ZSTD_CCtx_setParameter", "context, 100, 3", "c_void_p, c_int, c_int", 1.5),
    _zstd_row("ZSTD_findFrameCompressedSize", "frame, 18", "c_void_p, c_size_t", TIE),
    _zstd_row("ZSTD_compressBound", "4096", "c_size_t", TIE),
    _nvml_row("device_get_power_usage", "nvmlDeviceGetPowerUsage"),
    _nvml_row("device_get_utilization_rates", "nvmlDeviceGetUtilizationRates"),
    _curand_row(),
    _flag_row("r | w"),
    _flag_row("both & w"),
    _flag_row("r in both"),
    _caster_row("pybind11 caster", "py::enum_", 3.5),
    _caster_row("pybind11 caster", "py::native_enum", by_python(15, 10)),
    _caster_row("nanobind caster", "nb::enum_", TIE),
)
