"""driver.Kernel, over the real NVRTC."""

import array
import ctypes
import struct
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cuda_enums import NvrtcError, driver, nvrtc

from ..support import python, with_dlpack
from .driver import ADDRESS, AS_PTX, Launch, OnDevice, ptx_of

numpy = pytest.importorskip("numpy")
SOURCE = """
#include <cuda_fp16.h>
#include <cuda_bf16.h>
#include <cuda/std/cstdint>
#define REAL float
typedef cuda::std::int8_t tiny;
enum class Mode : unsigned char { ON = 200 };
template <class T> __global__ void saxpy(T a, const T *x, REAL *y, size_t n) {}
namespace ns {
__global__ void all(tiny, bool, __half, const __nv_bfloat16 *, Mode, int2, void **) {}
}
"""
SAXPY = "float a, const float *x, float *y, size_t n"
X = OnDevice("<f4")


def function_of(parameters):
    ptx, symbol = ptx_of(f"__global__ void k({parameters}) {{}}", "k")
    return driver.checked.cuModuleGetFunction(driver.checked.cuModuleLoadData(ptx), symbol)


@pytest.fixture
def saxpy(gpus):
    return driver.Kernel(function_of(SAXPY), SAXPY)


def test_the_compiler_tells_the_types_of_cudas_own_headers(gpus):
    kernel = driver.Kernel.compile(SOURCE, "saxpy<double>", options=["-std=c++20"])
    assert kernel.signature == "double, const double *, float *, unsigned long" + " long" * (
        struct.calcsize("l") == 4
    )
    assert type(kernel.function) is driver.CUkernel
    kernel = driver.Kernel.compile(SOURCE, "ns::all", options=[AS_PTX])
    kernel(1, 1, -1, True, 1.5, ADDRESS, 200, numpy.int32([1, 2]), None)
    assert gpus.launches[0].arguments[:3] == [b"\xff", b"\1", struct.pack("e", 1.5)]
    with pytest.raises(TypeError, match=r"4 \(const __nv_bfloat16 \*\) must hold .*bfloat16"):
        kernel(1, 1, -1, True, 1.5, OnDevice("<f2"), 200, bytes(8), None)


def test_a_failed_compilation_has_its_log(gpus):
    with pytest.raises(NvrtcError, match=r'kernel.cu\(1\): error: identifier "b" is undefined'):
        driver.Kernel.compile("__global__ void k(int *a) { *a = b; }", "k")
    with pytest.raises(NvrtcError, match='"other" is undefined'):
        driver.Kernel.compile("__global__ void k() {}", "other")


def test_the_folders_have_cudas_headers():
    assert any(Path(e, "cuda_fp16.h").exists() for e in nvrtc.include_folders())


@pytest.mark.parametrize(
    ("signature", "cause"),
    [
        (
            "double a, float *, float *, size_t",
            r"1 \(double a\) has 8 bytes, but the kernel's has 4",
        ),
        (
            "float, float *, float *",
            "has 3 parameters, but the kernel has 4: parameter 4, of 8 bytes",
        ),
        (f"{SAXPY}, int more", r"parameter 5 \(int more\) is one too many"),
    ],
)
def test_a_signature_is_compared_with_the_drivers_sizes(saxpy, signature, cause):
    with pytest.raises(TypeError, match=cause):
        driver.Kernel(saxpy.function, signature)


def test_a_driver_that_cannot_tell_is_trusted(saxpy, gpus):
    gpus.machine.parameter_status = 801
    assert driver.Kernel(saxpy.function, "Any thing").signature == "Any thing"


@pytest.mark.parametrize(
    ("place", "value", "error", "cause"),
    [
        (0, "2", TypeError, r"1 \(float a\) must be a number"),
        (0, 1e39, OverflowError, "too large"),
        (0, X, TypeError, "must be a number"),
        (1, OnDevice("<f8"), TypeError, r"2 \(const float \*x\) must hold 32-bit floats, not 64"),
        (1, OnDevice("<i4"), TypeError, "not 32-bit integers"),
        (1, OnDevice("|u1"), TypeError, "not 8-bit integers"),
        (1, OnDevice("<V4"), TypeError, "unknown type"),
        (1, OnDevice("<f4", strides=(8,)), ValueError, "contiguous"),
        (1, OnDevice("<f4", shape=(2, 2), strides=(4, 8)), ValueError, "C order.*strided=True"),
        (1, OnDevice("<f4", address=0), ValueError, "no memory"),
        (1, numpy.zeros(4, "f"), TypeError, "must be on a CUDA device"),
        (1, bytearray(4), TypeError, "argument 2"),
        (1, 1000, ValueError, "1000 is not an address"),
        (1, 2.5, TypeError, "argument 2"),
        (1, driver.CUresult(999), TypeError, "takes an address"),
        (1, driver.CUstream(ADDRESS), TypeError, "must be a CUdeviceptr"),
        (2, OnDevice("<f4", is_read_only=True), TypeError, "writable"),
        (3, 4.0, TypeError, r"4 \(size_t n\) must be an integer"),
        (3, -1, OverflowError, "from 0 to"),
        (3, numpy.array([4]), TypeError, "must be a number"),
    ],
)
def test_a_wrong_argument_raises_before_the_driver_is_called(
    saxpy, gpus, place, value, error, cause
):
    arguments = [2.5, X, X, 4]
    arguments[place] = value
    with pytest.raises(error, match=cause):
        saxpy(1, 1, *arguments)
    assert not gpus.launches


def test_the_count_the_grid_and_the_keywords_are_checked(saxpy, gpus):
    for call, error, cause in (
        (lambda: saxpy(1, 1, 2.5, X, X), TypeError, "4 arguments .*but 3 were given"),
        (lambda: saxpy(1), TypeError, "block is missing"),
        (lambda: saxpy((1, 1, 1, 1), 1, 2.5, X, X, 4), ValueError, "grid must be .* up to three"),
        (lambda: saxpy(1, 1.0, 2.5, X, X, 4), TypeError, "block must be an integer"),
        (lambda: saxpy(-1, 1, 2.5, X, X, 4), OverflowError, "grid"),
        (lambda: saxpy(1, 1, 2.5, X, X, 4, streams=0), TypeError, "not 'streams'"),
        (lambda: saxpy(1, 1, 2.5, X, X, 4, cluster=0), ValueError, "at least one block"),
        (lambda: saxpy(1, 1, 2.5, X, X, 4, attributes=[1]), TypeError, "attributes must be"),
        (lambda: saxpy.__init__(saxpy.function, SAXPY), TypeError, "twice"),
        (lambda: driver.Kernel(None, SAXPY), ValueError, "null"),
        (lambda: driver.Kernel("k", SAXPY), TypeError, "CUfunction or a CUkernel"),
        (lambda: driver.Kernel.__new__(driver.Kernel)(1, 1), TypeError, "not been made"),
    ):
        with pytest.raises(error, match=cause):
            call()
    assert not gpus.launches


def test_a_numpy_scalar_with_dlpack_is_no_array(saxpy, gpus):
    scalars = numpy.float32(2.5), numpy.uint64(ADDRESS), numpy.int64(ADDRESS), numpy.int16(4)
    saxpy(1, 1, *map(with_dlpack, scalars))
    assert b"".join(gpus.launches[0].arguments) == struct.pack("=f3Q", 2.5, ADDRESS, ADDRESS, 4)


def test_what_reaches_the_driver(saxpy, gpus):
    cooperative = driver.CUlaunchAttribute(id=2)
    cooperative.value.cooperative = 1
    arguments = numpy.float64(2.5), X, driver.CUdeviceptr(ADDRESS), ctypes.c_int(4)
    one, other = gpus.stream(0), gpus.stream(0)
    raw = [struct.pack("f", 2.5), *(struct.pack("Q", each) for each in (ADDRESS, ADDRESS, 4))]
    saxpy(0, 128, *arguments), saxpy((3, 0), 128, *arguments)
    saxpy(3, 128, *arguments)
    saxpy.__call__((8, 4), [16, 2, 3], *arguments, **{"".join("stream"): one}, shared=64)
    saxpy(4, 1, *arguments, cluster=(2, 1), attributes=[cooperative], stream=driver.CUstream(other))
    assert gpus.launches == [
        Launch((3, 1, 1), (128, 1, 1), 0, 0, raw),
        Launch((8, 4, 1), (16, 2, 3), 64, one, raw),
        Launch((4, 1, 1), (1, 1, 1), 0, other, raw, [(2, (1, 0, 0)), (4, (2, 1, 1))]),
    ]


def test_strided_lets_in_any_strides(saxpy, gpus):
    kernel = driver.Kernel(saxpy.function, SAXPY, strided=True)
    kernel(1, 1, 2.5, OnDevice("<f4", strides=(8,)), OnDevice("<f4", 0, (0,)), 4)
    assert gpus.launches[0].arguments[1:3] == [struct.pack("Q", ADDRESS), bytes(8)]


def test_a_typedef_in_a_signature_takes_exactly_its_size(gpus):
    kernel = driver.Kernel(function_of("int2 a"), "mine a")
    for each in (driver.CUmemLocation(id=2), array.array("i", [0, 2]), numpy.int64(2 << 32)):
        kernel(1, 1, each)
        assert gpus.last.arguments == [struct.pack("ii", 0, 2)]
    with pytest.raises(TypeError, match=r"1 \(mine a\) must have 8 bytes, not 4"):
        kernel(1, 1, ctypes.c_int(1))


def test_many_threads_launch_one_kernel(saxpy, gpus):
    def work(number):
        for _ in range(100):
            saxpy(number, 1, 2.5, X, X, number, cluster=number)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(1, 9)))
    seen = {(e.grid[0], e.arguments[3][0], e.attributes[0][1][0]) for e in gpus.launches}
    assert (len(gpus.launches), seen) == (800, {(each,) * 3 for each in range(1, 9)})


def test_halves_round_as_pytorchs_do(gpus):
    torch = pytest.importorskip("torch")
    kernel = driver.Kernel(function_of("short, short"), "__half, __nv_bfloat16")
    values = numpy.random.default_rng(1).normal(0, 1000, 300).tolist()
    for value in (*values, 1 + 2**-11 + 2**-40, 1 + 2**-8 + 2**-40, 1e-7, float("inf")):
        kernel(1, 1, value, value)
        tensors = (torch.tensor(value, dtype=each) for each in (torch.half, torch.bfloat16))
        assert gpus.last.arguments == [e.view(torch.int16).numpy().tobytes() for e in tensors]


def test_a_torch_tensor_is_on_a_device_and_not_recorded_where_it_is_written(saxpy, gpus):
    torch = pytest.importorskip("torch")
    from .frameworks import tensor

    x, weight = tensor(), tensor(0, torch.ones(4, requires_grad=True))
    saxpy(1, 1, 2.5, weight, x, 4)
    with pytest.raises(ValueError, match=r"argument 3 .* detach"):
        saxpy(1, 1, 2.5, x, weight, 4)
    with pytest.raises(TypeError, match="must be on a CUDA device, or pinned"):
        saxpy(1, 1, 2.5, torch.ones(4), x, 4)
    counter = tensor(0, torch.tensor(5))
    driver.Kernel(function_of("void *"), "void *")(1, 1, counter)
    assert gpus.last.arguments == [struct.pack("Q", counter.data_ptr())]


def test_each_release_has_it_and_importing_loads_none_of_its_helpers():
    code = """
        import sys
        from cuda_enums import auto, driver
        from cuda_enums.cu12 import driver as older
        print(auto.driver.Kernel is driver.Kernel, older.checked.Kernel, end=" ")
        print("cuda_enums._core.kernels" in sys.modules)
    """
    assert python(code) == "True <class 'cuda_enums.cu12.driver.Kernel'> False\n"
