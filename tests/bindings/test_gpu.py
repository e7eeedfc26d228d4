"""Tests that need a GPU: `make test-gpu`. tests/stand_in runs most of them on the host."""

import array
import ctypes
import gc
import importlib
import runpy
import struct
import sys
import threading
import weakref

import pytest

import cuda_enums
from cuda_enums import check, driver, nvjitlink, runtime
from cuda_enums.driver import checked as cuda
from cuda_enums.nvrtc import checked as nvrtc

from ..support import EXAMPLES, python, run

pytestmark = pytest.mark.gpu
numpy = pytest.importorskip("numpy")
EXAMPLE = runpy.run_path(str(EXAMPLES / "compile_kernel.py"))
# Each stores the bytes of its second argument.
RECORDERS = "".join(
    f'extern "C" __global__ void record{size}({name} *out, {name} value) {{ *out = value; }}'
    for size, name in {1: "char", 2: "short", 4: "int", 8: "long long", 16: "int4"}.items()
)
DOUBLE_ALL = """__device__ float twice(float);
extern "C" __global__ void double_all(float *p) { p[threadIdx.x] = twice(p[threadIdx.x]); }"""
TWICE = "__device__ float twice(float value) { return 2 * value; }"


@pytest.fixture(scope="module", autouse=True)
def architecture():
    try:
        cuda.cuInit(0)
    except (cuda_enums.LibraryNotFoundError, cuda_enums.CudaError) as error:
        pytest.skip(f"no GPU: {str(error).splitlines()[0]}")
    cuda.cuCtxSetCurrent(cuda.cuDevicePrimaryCtxRetain(0))
    return f"sm_{cuda.cuDeviceGetAttribute(75, 0)}{cuda.cuDeviceGetAttribute(76, 0)}"


@pytest.fixture(scope="module")
def kernels(architecture):
    _, cubin = EXAMPLE["compile_kernel"](EXAMPLE["SAXPY"] + RECORDERS, architecture)
    module = cuda.cuModuleLoadData(cubin)
    return lambda name: cuda.cuModuleGetFunction(module, name)


@pytest.fixture
def stream():
    created = check(runtime.cudaStreamCreate())
    yield created
    check(runtime.cudaStreamDestroy(created))


@pytest.fixture
def memory():
    address = check(runtime.cudaMalloc(16))
    cuda.cuMemcpyHtoD(address, array.array("f", [1, 2, 3, 4]), 16)
    yield address
    check(runtime.cudaFree(address))


def download(address):
    cuda.cuCtxSynchronize()
    host = array.array("f", [0] * 4)
    cuda.cuMemcpyDtoH(host, address, 16)
    return host


def test_saxpy():
    assert run(sys.executable, EXAMPLES / "saxpy.py") == "saxpy is right for 1000 elements\n"


def test_the_example_with_two_kernels_and_a_constant():
    assert run(sys.executable, EXAMPLES / "blur.py") == "1 2 1 2 4 2 1 2 1\n"


def test_a_kernel_is_a_function(kernels, stream, memory):
    signature = "float a, const float *x, float *y, size_t n"
    compiled = driver.Kernel.compile(EXAMPLE["SAXPY"], "saxpy")
    compiled(1, 4, 1.0, memory, memory, 4, stream=stream)
    cuda.cuStreamSynchronize(stream)
    for function in (kernels("saxpy"), compiled.function, int(compiled.function)):
        driver.Kernel(function, signature)((1, 1), (4, 1, 1), 1.0, memory, memory, 4)
        with pytest.raises(TypeError, match="has 8 bytes, but the kernel's has 4"):
            driver.Kernel(function, signature.replace("float a", "double a"))
    assert download(memory).tolist() == [16, 32, 48, 64]


def test_a_kernel_gets_a_cluster_and_more_shared_memory(architecture, memory):
    kernel = driver.Kernel.compile(EXAMPLE["SAXPY"], "saxpy")
    cluster = 2 if int(architecture[3:]) >= 90 else None
    kernel(2, 2, 1.0, memory, memory, 4, shared=60_000, cluster=cluster)
    assert download(memory).tolist() == [2, 4, 6, 8]
    with pytest.raises(ValueError, match=r"has .* for this kernel"):
        kernel(1, 4, 1.0, memory, memory, 4, shared=2**30)


def test_streams_events_and_a_c_callback(stream, memory):
    start, end = check(runtime.cudaEventCreate()), check(driver.cuEventCreate(0))
    seen = []
    callback = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(seen.append)
    check(driver.cuEventRecord(start, stream))
    check(driver.cuMemsetD32Async(memory, 0x3F800000, 4, stream))
    check(runtime.cudaLaunchHostFunc(stream, ctypes.cast(callback, ctypes.c_void_p).value, 42))
    check(runtime.cudaEventRecord(end, stream))
    check(runtime.cudaStreamSynchronize(stream))
    assert check(runtime.cudaEventElapsedTime(start, end)) > 0
    assert (download(memory).tolist(), seen) == ([1.0] * 4, [42])


@pytest.mark.parametrize("launch", [cuda.cuLaunchHostFunc, runtime.checked.cudaLaunchHostFunc])
def test_python_callbacks_run_in_order_on_cudas_thread_and_are_let_go(stream, launch):
    seen, references = [], []
    for number in range(200):

        def callback(data):
            seen.append((data, threading.current_thread() is threading.main_thread()))

        references.append(weakref.ref(callback))
        launch(stream, callback, number)
    del callback
    cuda.cuStreamSynchronize(stream)
    gc.collect()
    assert seen == [(number, False) for number in range(200)]
    assert not any(reference() for reference in references)


def test_a_program_may_end_with_callbacks_pending():
    code = """
        import time
        from cuda_enums.driver import checked as cuda
        cuda.cuInit(0)
        cuda.cuCtxSetCurrent(cuda.cuDevicePrimaryCtxRetain(0))
        for _ in range(100):
            cuda.cuLaunchHostFunc(None, lambda data: time.sleep(0.005), 0)
        print("done")
    """
    assert python(code) == "done\n"


def test_a_captured_graph_replays_a_kernel_and_a_callback(kernels, stream, memory):
    config = driver.CUlaunchConfig(gridDimX=1, blockDimX=4, hStream=stream)
    config.gridDimY = config.gridDimZ = config.blockDimY = config.blockDimZ = 1
    types, seen = (ctypes.c_float, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t), []
    saxpy = kernels("saxpy")
    cuda.cuStreamBeginCapture(stream, driver.CUstreamCaptureMode(0))
    cuda.cuLaunchKernelEx(config, saxpy, ((1.0, memory, memory, 4), types), 0)
    cuda.cuLaunchHostFunc(stream, lambda data: seen.append(data), 7)
    graph = cuda.cuStreamEndCapture(stream)
    assert cuda.cuGraphGetNodes(graph) == ([], 2)
    executable = check(runtime.cudaGraphInstantiate(graph, 0))
    for _ in range(2):
        check(runtime.cudaGraphLaunch(executable, stream))
    assert (download(memory).tolist(), seen) == ([4, 8, 12, 16], [7, 7])


class Four(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_int) for name in "xyzw")


ADDRESS = 0x7F1234567000
# What cuda.bindings takes too, and then what only we take.
SHARED_ARGUMENTS = [
    lambda m: (-5, ctypes.c_int8, "b", -5),
    lambda m: (True, ctypes.c_bool, "?", True),
    lambda m: (2**16 - 1, ctypes.c_uint16, "H", 2**16 - 1),
    lambda m: (-(2**31), ctypes.c_int, "i", -(2**31)),
    lambda m: (2**63 + 1, ctypes.c_ulonglong, "Q", 2**63 + 1),
    lambda m: (1.5, ctypes.c_float, "f", 1.5),
    lambda m: (0.1, ctypes.c_double, "d", 0.1),
    lambda m: (ADDRESS, ctypes.c_void_p, "Q", ADDRESS),
    lambda m: (ctypes.c_short(7), ctypes.c_short, "h", 7),
    lambda m: (m.CUdeviceptr(ADDRESS), None, "Q", ADDRESS),
    lambda m: (m.CUresult(3), None, "i", 3),
    lambda m: (Four(1, 2, 3, 4), None, "4i", 1, 2, 3, 4),
    lambda m: (m.CUuuid(), None, "4i", 0, 0, 0, 0),
]
OWN_ARGUMENTS = [
    lambda m: (numpy.True_, ctypes.c_bool, "?", True),
    lambda m: (numpy.float16(1.5), None, "e", 1.5),
    lambda m: (numpy.array([(1, 2)], "i4,i4")[0], None, "2i", 1, 2),
    lambda m: (ctypes.c_float(1.5), ctypes.c_double, "d", 1.5),
    lambda m: (ctypes.cast(ADDRESS, ctypes.POINTER(Four)), ctypes.c_void_p, "Q", ADDRESS),
    lambda m: (None, ctypes.c_void_p, "Q", 0),
]


@pytest.mark.parametrize("package", ["cuda_enums", "cuda.bindings"])
def test_every_kind_of_kernel_argument(kernels, memory, package):
    module = pytest.importorskip(f"{package}.driver")
    for make in SHARED_ARGUMENTS + OWN_ARGUMENTS * (module is driver):
        value, ctype, *packing = make(module)
        expected, params = struct.pack(*packing), ((memory, value), (ctypes.c_void_p, ctype))
        kernel = kernels(f"record{len(expected)}")
        check(module.cuLaunchKernel(int(kernel), 1, 1, 1, 1, 1, 1, 0, 0, params, 0))
        assert download(memory).tobytes()[: len(expected)] == expected, value


def test_a_kernel_linked_from_lto_ir(architecture, memory):
    linker = nvjitlink.create(2, [f"-arch={architecture}", "-lto"])
    for source in (DOUBLE_ALL, TWICE):
        program = nvrtc.nvrtcCreateProgram(source, "part.cu", 0, [], [])
        nvrtc.nvrtcCompileProgram(program, 3, ["-dlto", "-rdc=true", f"-arch={architecture}"])
        code = nvrtc.nvrtcGetLTOIR(program)
        nvjitlink.add_data(linker, nvjitlink.InputType.LTOIR, code, len(code), "part")
    nvjitlink.complete(linker)
    module = cuda.cuModuleLoadData(nvjitlink.get_linked_cubin(linker))
    kernel = cuda.cuModuleGetFunction(module, "double_all")
    cuda.cuLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 0, None, ((memory,), (ctypes.c_void_p,)), None)
    assert download(memory).tolist() == [2, 4, 6, 8]


def test_real_error_codes():
    assert runtime.cudaMalloc(2**60) == (runtime.cudaError_t.cudaErrorMemoryAllocation, None)
    assert runtime.cudaGetLastError()[0] is runtime.cudaError_t.cudaErrorMemoryAllocation
    assert runtime.cudaGetLastError()[0] is runtime.cudaError_t.cudaSuccess
    message = r"CUDA_ERROR_INVALID_DEVICE \(101\) from cuDeviceGet: invalid"
    with pytest.raises(cuda_enums.CudaDriverError, match=message):
        cuda.cuDeviceGet(9999)


def test_device_attributes_are_those_of_cuda_bindings():
    theirs = pytest.importorskip("cuda.bindings.driver")
    for member in theirs.CUdevice_attribute:
        assert driver.cuDeviceGetAttribute(member, 0) == theirs.cuDeviceGetAttribute(member, 0)
    assert driver.cuDeviceGetName(256, 0) == theirs.cuDeviceGetName(256, 0)


WITH_CUDA_CORE = """
import ctypes, numpy
from cuda.bindings import driver
from cuda.core import Device, LaunchConfig, Program, ProgramOptions, launch
device = Device(0)
device.set_current()
stream = device.create_stream()
options = ProgramOptions(arch=f"sm_{device.arch}")
kernel = Program(SOURCE, "c++", options).compile("cubin").get_kernel("saxpy")
values = numpy.arange(4, dtype="f")
address = int(driver.cuMemAlloc(16)[1])
driver.cuMemcpyHtoD(address, values, 16)
arguments = numpy.float32(2), address, address, numpy.uint64(4)
launch(stream, LaunchConfig(grid=1, block=4), kernel, *arguments)
stream.sync()
driver.cuMemcpyDtoH(values, address, 16)
print(type(stream.handle).__module__, values)
"""


def test_cuda_core_gives_the_same_under_the_switch():
    if not importlib.util.find_spec("cuda.core"):
        pytest.skip("install cuda-core")
    program = f"SOURCE = {EXAMPLE['SAXPY']!r}\n{WITH_CUDA_CORE}"
    assert python(program) == "cuda.bindings.driver [0. 3. 6. 9.]\n"
    switched = python(f"import cuda_enums; cuda_enums.install()\n{program}")
    assert switched == "cuda_enums.driver [0. 3. 6. 9.]\n"


@pytest.fixture
def torch():
    module = pytest.importorskip("torch")
    if not (module.version.cuda or "").startswith("13."):
        pytest.skip("this PyTorch is not for CUDA 13")
    return module


def test_a_stream_and_memory_of_torch(torch, kernels):
    stream, host = torch.cuda.Stream(), array.array("f", [0] * 4)
    types = ctypes.c_float, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t
    with torch.cuda.stream(stream):
        tensor = torch.arange(4.0, device="cuda")
        params = (2.0, tensor.data_ptr(), tensor.data_ptr(), 4), types
        cuda.cuLaunchKernel(kernels("saxpy"), 1, 1, 1, 4, 1, 1, 0, stream.cuda_stream, params, None)
        tensor += 1
        cuda.cuMemcpyDtoHAsync(host, tensor.data_ptr(), 16, driver.CUstream(stream.cuda_stream))
    check(runtime.cudaStreamSynchronize(stream.cuda_stream))
    assert host.tolist() == tensor.tolist() == [1, 4, 7, 10]


def test_a_kernel_runs_in_the_current_stream_of_torch(torch):
    kernel, graph = driver.Kernel.compile(EXAMPLE["SAXPY"], "saxpy"), torch.cuda.CUDAGraph()
    tensor = torch.ones(4, device="cuda")
    kernel(1, 4, 1.0, tensor, tensor, 4)
    # A launch in any other stream would break the capture, or run only once.
    with torch.cuda.graph(graph):
        kernel(1, 4, 1.0, tensor, tensor, 4)
    graph.replay(), graph.replay()
    assert tensor.tolist() == [8] * 4
    cuda.cuEventSynchronize(torch.cuda.current_stream().record_event())
    cuda.cuStreamSynchronize(torch.Stream(device="cuda"))


def test_the_torch_example(torch):
    assert "saxpy is right" in run(sys.executable, EXAMPLES / "torch_kernel.py")


ARRAYS = {
    "torch": lambda torch: torch.arange(4.0, device="cuda"),
    "cupy": lambda cupy: cupy.arange(4, dtype="f"),
    "numba.cuda": lambda numba: numba.to_device(numpy.arange(4, dtype="f")),
    "jax.numpy": lambda jax: jax.arange(4.0).block_until_ready(),
}


@pytest.mark.parametrize("package", ARRAYS)
def test_arrays_of_torch_and_its_kin(torch, package, kernels, memory):
    given = ARRAYS[package](pytest.importorskip(package))
    floats = ctypes.POINTER(ctypes.c_float)
    params = (2.0, given, memory, 4), (ctypes.c_float, floats, None, ctypes.c_size_t)
    cuda.cuLaunchKernel(kernels("saxpy"), 1, 1, 1, 4, 1, 1, 0, 0, params, None)
    assert download(memory).tolist() == [1, 4, 7, 10]
    assert download(given).tolist() == [0, 1, 2, 3]
    with pytest.raises(ValueError, match="srcDevice has 16 bytes"):
        cuda.cuMemcpyDtoD(memory, given, 17)
    with pytest.raises(TypeError, match="srcHost must be in host memory"):
        cuda.cuMemcpyHtoD(memory, given, 16)


def test_a_tensor_of_torch_in_host_memory_must_be_pinned(torch, memory):
    pinned = torch.zeros(4, pin_memory=True)
    cuda.cuMemcpy(pinned, memory, 16)
    cuda.cuCtxSynchronize()
    assert pinned.tolist() == [1, 2, 3, 4]
    with pytest.raises(TypeError, match="or pinned"):
        cuda.cuMemcpy(torch.zeros(4), memory, 16)


def test_torch_works_in_our_stream(torch, stream):
    with torch.cuda.stream(torch.cuda.ExternalStream(int(stream))):
        tensor = torch.full((4,), 5.0, device="cuda")
    cuda.cuStreamSynchronize(stream)
    assert download(tensor.data_ptr()).tolist() == [5] * 4


def test_our_handled_failure_is_no_exception_in_torch(torch):
    code = """
        import torch
        from cuda_enums import runtime
        tensor = torch.ones(4, device="cuda")
        print(runtime.cudaMalloc(2**60)[0].name, (tensor + 1).sum().item())
        print(runtime.cudaGetLastError()[0].name)
    """
    assert python(code) == "cudaErrorMemoryAllocation 8.0\ncudaErrorMemoryAllocation\n"
