"""Vector, complex, 8-bit float and struct types, from the compiler and from a signature's text."""

import ctypes
import struct

import pytest

from cuda_enums import driver

from .driver import ADDRESS, AS_PTX, OnDevice

numpy = pytest.importorskip("numpy")
HEAD = """
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp8.h>
#include <cuda/std/complex>
struct Row { float a; int b; };
"""
RECORD = {"descr": [("a", "<f4"), ("b", "<i4")]}
# The alignment, the items that are taken, and those that are not.
POINTERS = {
    "float4": (16, "<f4 |V16", "<f8 <i4 |u1 <c8 >f4 |V8"),
    "int3": (4, "<i4 <u4", "<f4 <i8"),
    "uchar4": (4, "|u1", "<u4"),
    "double2": (16, "<f8 <c16", "<c8"),
    "__half2": (4, "<f2", "<f4 <u2"),
    "__nv_bfloat162": (4, "|V4", "<f2 <f4"),
    "__nv_fp8_e4m3": (1, "|u1 |i1", "<f4 <f2"),
    "__nv_fp8x4_e5m2": (4, "|u1", "<u4"),
    "cuFloatComplex": (8, "<c8 <f4", "<c16 <f8 >c8"),
    "cuda::std::complex<double>": (16, "<c16 <f8", "<c8"),
    "float": (4, "<f4", "<c8 |V4"),
}
VALUES = "cuFloatComplex z, float3 at, short2 pair, struct Row row, cuda::std::complex<double> w"


@pytest.fixture(scope="module")
def compiled(libcuda):
    pointers = ", ".join(f"{name} *" for name in (*POINTERS, "struct Row"))
    source = f"{HEAD}__global__ void k({pointers}, {VALUES}) {{}}"
    return driver.Kernel.compile(source, "k", options=[AS_PTX]), f"{pointers}, {VALUES}"


@pytest.fixture(params=["compiled", "from text"])
def launch(request, gpus, compiled):
    kernel, text = compiled
    kernel = kernel if request.param == "compiled" else driver.Kernel(kernel.function, text)
    names = [*POINTERS, "Row", "z", "at", "pair", "row", "w"]
    usual = [None] * (len(POINTERS) + 1) + [0, (0, 0, 0), (0, 0), bytes(8), 0]

    def launch(name, value):
        kernel(1, 1, *(value if n == name else e for n, e in zip(names, usual, strict=True)))
        return gpus.last.arguments[names.index(name)]

    launch.knows_structs = request.param == "compiled"
    return launch


@pytest.mark.parametrize("name", POINTERS)
def test_a_pointers_items_and_alignment(launch, name):
    alignment, right, wrong = POINTERS[name]
    for typestr in right.split():
        more = RECORD if "V" in typestr else {}
        for value in (OnDevice(typestr, ADDRESS + alignment, (12,), **more), ADDRESS + alignment):
            assert launch(name, value) == struct.pack("Q", ADDRESS + alignment)
    for typestr in wrong.split():
        with pytest.raises(TypeError, match="must hold"):
            launch(name, OnDevice(typestr, shape=(12,), **RECORD if "V" in typestr else {}))
    odd = ADDRESS + alignment // 2
    for value in (odd, driver.CUdeviceptr(odd), OnDevice(right.split()[0], odd))[: alignment - 1]:
        with pytest.raises(ValueError, match=f"must be aligned to {alignment} bytes"):
            launch(name, value)


def test_pytorchs_narrow_floats(launch):
    torch = pytest.importorskip("torch")
    from .frameworks import tensor

    e4, e5 = torch.float8_e4m3fn, torch.float8_e5m2
    for name, right, wrong in (
        ("__nv_fp8_e4m3", e4, (e5, torch.float8_e4m3fnuz, torch.bool)),
        ("__nv_fp8x4_e5m2", e5, (e4,)),
        ("__nv_bfloat162", torch.bfloat16, (torch.half,)),
        ("cuFloatComplex", torch.cfloat, (torch.cdouble,)),
    ):
        launch(name, tensor(0, torch.empty(8, dtype=right)))
        for dtype in wrong:
            with pytest.raises(TypeError, match="must hold"):
                launch(name, tensor(0, torch.empty(8, dtype=dtype)))


def test_a_pointer_to_a_struct(launch):
    for right in (OnDevice("|V8", **RECORD), OnDevice("<f4"), OnDevice("|u1", shape=(24,))):
        launch("Row", right)
    if launch.knows_structs:
        with pytest.raises(TypeError, match=r"\(Row \*\) must hold records of 8 bytes, not of 12"):
            launch("Row", OnDevice("|V12", **RECORD))
        with pytest.raises(
            ValueError, match="12 bytes, which is not a whole number of structs of 8"
        ):
            launch("Row", OnDevice("<f4", shape=(3,)))


def test_by_value(launch):
    for value in (2, 2.0, numpy.float64(2), numpy.int64(2), numpy.complex64(2), ctypes.c_double(2)):
        assert launch("z", value) == struct.pack("2f", 2, 0)
    assert launch("w", 1 + 2j) == launch("w", numpy.complex64(1 + 2j)) == struct.pack("2d", 1, 2)
    for value in (
        (1, 2, 3.5),
        [1, 2, 3.5],
        numpy.float32([1, 2, 3.5]),
        struct.pack("3f", 1, 2, 3.5),
    ):
        assert launch("at", value) == struct.pack("3f", 1, 2, 3.5)
    assert launch("row", numpy.array([(1, 2)], "f4,i4")[0]) == struct.pack("fi", 1, 2)
    for name, value, error, cause in (
        ("at", 1.0, TypeError, "a tuple of 3 numbers"),
        ("at", (1, 2), ValueError, "3 numbers, not 2"),
        ("at", numpy.int32([1, 2, 3]), TypeError, "must hold 32-bit floats"),
        ("pair", numpy.int32(1), TypeError, "a tuple of 2 numbers"),
        ("pair", (1, 2.0), TypeError, "an integer"),
        ("pair", (1, 2**15), OverflowError, "from -32768"),
        ("z", 1e39j, OverflowError, "too large"),
        ("row", numpy.float64(2), TypeError, "must be a struct"),
        ("row", numpy.complex64(2), TypeError, "must be a struct"),
        ("row", ctypes.c_int64(2), TypeError, "must be a struct"),
    ):
        with pytest.raises(error, match=cause):
            launch(name, value)


def test_the_signature_has_the_compilers_own_names(gpus):
    declared = (
        "const float4 *, a::Box<a::Box<int, 3, true>, -2, false>, enum a::Mode, void **, "
        "const char *const *, float (*)[4][2], int (*)(const a::Box<int, 3, true> &, float), "
        "const volatile unsigned short *, Incomplete *, Hidden, __int128, enum a::Mode *"
    )
    source = f"""
        namespace a {{ template <class, int, bool> struct Box {{}}; enum class Mode {{}}; }}
        struct Incomplete; namespace {{ struct Hidden {{}}; }} __global__ void k({declared}) {{}}"""
    kernel = driver.Kernel.compile(source, "k", options=[AS_PTX, "--device-int128"])
    assert kernel.signature == declared
