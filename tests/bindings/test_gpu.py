"""Tests that need a GPU."""

import array
import ctypes
import runpy
import sys

import pytest

import cuda_enums
from cuda_enums import check, driver, runtime

from ..support import EXAMPLES, run

pytestmark = pytest.mark.gpu


@pytest.fixture(autouse=True)
def _gpu():
    status, count = runtime.cudaGetDeviceCount()
    if not count:
        pytest.skip(f"no GPU: cudaGetDeviceCount gives {status.name}")
    check(runtime.cudaSetDevice(0))


@pytest.fixture
def stream():
    created = check(runtime.cudaStreamCreate())
    yield created
    check(runtime.cudaStreamDestroy(created))


@pytest.fixture
def memory():
    address = check(runtime.cudaMalloc(16))
    yield address
    check(runtime.cudaFree(address))


def download(address):
    host = array.array("f", [0] * 4)
    check(driver.cuMemcpyDtoH(host, address, 16))
    return host.tolist()


def test_saxpy():
    assert run(sys.executable, EXAMPLES / "saxpy.py") == "saxpy is right for 1000 elements\n"


def test_streams_events_and_callbacks(stream, memory):
    start, end = check(runtime.cudaEventCreate()), check(driver.cuEventCreate(0))
    seen = []
    callback = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(seen.append)
    check(driver.cuEventRecord(start, stream))
    check(driver.cuMemsetD32Async(memory, 0x3F800000, 4, stream))
    check(runtime.cudaLaunchHostFunc(stream, ctypes.cast(callback, ctypes.c_void_p).value, 42))
    check(runtime.cudaEventRecord(end, stream))
    check(runtime.cudaStreamSynchronize(stream))
    assert check(runtime.cudaEventElapsedTime(start, end)) > 0
    assert (download(memory), seen) == ([1.0] * 4, [42])


def test_a_captured_graph_replays_a_kernel(stream, memory):
    example = runpy.run_path(str(EXAMPLES / "compile_kernel.py"))
    properties = check(runtime.cudaGetDeviceProperties(0))
    _, cubin = example["compile_kernel"](
        example["SAXPY"], f"sm_{properties.major}{properties.minor}"
    )
    kernel = check(driver.cuModuleGetFunction(check(driver.cuModuleLoadData(cubin)), "saxpy"))
    check(driver.cuMemcpyHtoD(memory, array.array("f", [1, 2, 3, 4]), 16))
    config = driver.CUlaunchConfig()
    config.gridDimX = config.gridDimY = config.gridDimZ = config.blockDimY = config.blockDimZ = 1
    config.blockDimX, config.hStream = 4, stream
    types = ctypes.c_float, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t
    check(driver.cuStreamBeginCapture(stream, driver.CUstreamCaptureMode(0)))
    check(driver.cuLaunchKernelEx(config, kernel, ((1.0, memory, memory, 4), types), 0))
    graph = check(driver.cuStreamEndCapture(stream))
    (node,), _ = check(driver.cuGraphGetNodes(graph, 1))
    assert (
        check(driver.cuGraphNodeGetType(node)) is driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_KERNEL
    )
    executable = check(runtime.cudaGraphInstantiate(graph, 0))
    for _ in range(2):
        check(runtime.cudaGraphLaunch(executable, stream))
    check(runtime.cudaStreamSynchronize(stream))
    assert download(memory) == [4, 8, 12, 16]


def test_real_error_codes():
    assert runtime.cudaMalloc(2**60) == (runtime.cudaError_t.cudaErrorMemoryAllocation, None)
    assert runtime.cudaGetLastError()[0] is runtime.cudaError_t.cudaErrorMemoryAllocation
    with pytest.raises(cuda_enums.CudaDriverError, match=r"CUDA_ERROR_INVALID_DEVICE.*invalid"):
        check(driver.cuDeviceGet(9999))


def test_device_attributes_are_those_of_cuda_bindings():
    theirs = pytest.importorskip("cuda.bindings.driver")
    for attribute in driver.CUdevice_attribute:
        assert driver.cuDeviceGetAttribute(attribute, 0) == theirs.cuDeviceGetAttribute(
            attribute, 0
        )
    assert driver.cuDeviceGetName(256, 0) == theirs.cuDeviceGetName(256, 0)
