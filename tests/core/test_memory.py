"""Nothing leaks, on success or on failure."""

import contextlib
import copy
import ctypes
import gc
import itertools
import pickle
import sys
import tracemalloc

import pytest

from cuda_enums import check, driver, from_c, nvrtc, runtime

REPEATS = 2000
E = runtime.cudaError_t
SOME_BYTES = bytearray(64)


def assign(struct, **fields):
    for name, value in fields.items():
        setattr(struct, name, value)
    return [repr(struct), copy.copy(struct), *(getattr(struct, name) for name in fields)]


def compile_nothing(*options):
    program = check(nvrtc.nvrtcCreateProgram("", b"a.cu", 1, ["int a;"], [b"a.h"]))
    try:
        check(nvrtc.nvrtcGetProgramLog(program, *options))
    finally:
        nvrtc.nvrtcDestroyProgram(program)


def cycle():
    params = driver.CUDA_HOST_NODE_PARAMS()
    params.userData = params


def launch(values, types):
    return assign(driver.CUDA_KERNEL_NODE_PARAMS(), kernelParams=(values, types))


WORKS = {
    "lookup": lambda s: (E(700), E["cudaSuccess"], 700 in E, 12345 in E, [] in E, E(value=1)),
    "member": lambda s: (E(1).name, E(1).value, E(1)._name_, repr(E(1)), f"{E(1):d}"),
    "unnamed": lambda s: pickle.loads(pickle.dumps(from_c(s.Extremes, 2**63 + 5))),
    "flags": lambda s: (s.Access.READ | s.Access.RUN, 3 & s.Access.READ, s.Access.READ ^ True),
    "handle": lambda s: (hash(driver.CUstream(2**40)), repr(driver.CUdeviceptr(5))),
    "call": lambda s: (nvrtc.nvrtcVersion(), nvrtc.nvrtcGetNumSupportedArchs()),
    "remembered": lambda s: (nvrtc.nvrtcGetErrorString(4), nvrtc.nvrtcGetErrorString(999)),
    "failure": lambda s: nvrtc.nvrtcGetPTX(None),
    "array out": lambda s: nvrtc.nvrtcGetSupportedArchs(),
    "text": lambda s: (compile_nothing(), compile_nothing(SOME_BYTES), compile_nothing(b" ")),
    "buffer field": lambda s: assign(driver.CUDA_MEMCPY2D(), srcHost=SOME_BYTES, dstArray=5),
    "array field": lambda s: assign(driver.CUlaunchConfig(), attrs=[driver.CUlaunchAttribute()]),
    "nested": lambda s: assign(driver.CUmemPoolProps(), location=driver.CUmemLocation()),
    "kernel": lambda s: launch((1, 2.0, ctypes.c_int(3)), (ctypes.c_int, ctypes.c_float, None)),
    "cycle": lambda s: cycle(),
    "checked": lambda s: (nvrtc.checked.nvrtcVersion(), nvrtc.checked.nvrtcGetSupportedArchs()),
    "keywords": lambda s: (nvrtc.nvrtcGetPTX(prog=None), runtime.dim3(x=2**20)),
    "pickle": lambda s: pickle.loads(pickle.dumps(driver.CUuuid())),
    "views": lambda s: driver.CUlaunchAttribute().value.clusterDim.x,
}
FAILS = {
    "value": lambda s: E(12345),
    "name": lambda s: E["nothing"],
    "huge": lambda s: from_c(E, 2**64),
    "huge flag": lambda s: s.Access(2**200),
    "flag operand": lambda s: s.Access.READ | "a",
    "type": lambda s: nvrtc.nvrtcGetErrorString("a"),
    "range": lambda s: nvrtc.nvrtcGetErrorString(2**40),
    "check": lambda s: check(nvrtc.nvrtcGetPTX(None)),
    "checked": lambda s: nvrtc.checked.nvrtcGetPTX(None),
    "with a log": lambda s: nvrtc.checked.nvrtcCompileProgram(None, 1, ["a"]),
    "keywords": lambda s: nvrtc.nvrtcGetPTX(None, prog=None),
    "late argument": lambda s: nvrtc.nvrtcCreateProgram("a", "b", 2, ["c", "d"], ["e", 5]),
    "short list": lambda s: nvrtc.nvrtcCompileProgram(0, 2, ["a"]),
    "short buffer": lambda s: runtime.cudaMemcpy(SOME_BYTES, b"a", 3, 0),
    "read-only": lambda s: compile_nothing(memoryview(b"abc")),
    "handle": lambda s: driver.cuStreamQuery(driver.CUevent(5)),
    "field": lambda s: assign(runtime.cudaDeviceProp(), maxGridSize=[1, 2, "3"]),
    "kernel": lambda s: launch((SOME_BYTES, 1), (ctypes.c_void_p, None)),
    "options": lambda s: driver.cuModuleLoadDataEx(b"", 2, [3, 4], [SOME_BYTES, 99]),
}


def growth(operation):
    """Return the growth in blocks or, in a debug build, in references too."""

    def gauge():
        for _ in range(REPEATS):
            with contextlib.suppress(Exception):
                operation()
        getattr(sys, "_clear_internal_caches", sys._clear_type_cache)()
        gc.collect()
        return sys.getallocatedblocks(), getattr(sys, "gettotalrefcount", int)()

    # A leak shows in every round. What the test runner's threads allocate shows in one.
    return min(
        max(abs(new - old) for old, new in zip(before, after, strict=True))
        for before, after in itertools.pairwise([gauge() for _ in range(3)])
    )


@pytest.mark.parametrize("name", WORKS)
def test_success_leaks_nothing(shapes, name):
    WORKS[name](shapes)
    assert growth(lambda: WORKS[name](shapes)) < REPEATS // 10


@pytest.mark.parametrize("name", FAILS)
def test_failure_leaks_nothing(shapes, name):
    with pytest.raises((TypeError, ValueError, KeyError, OverflowError, RuntimeError)):
        FAILS[name](shapes)
    assert growth(lambda: FAILS[name](shapes)) < REPEATS // 10
    SOME_BYTES.append(SOME_BYTES.pop())  # Raises if a buffer was never released.


@pytest.mark.skipif(not sys.getallocatedblocks(), reason="the allocator counts no blocks")
def test_the_gauge_sees_a_leak():
    kept = []
    assert growth(lambda: kept.append(object())) >= REPEATS * 0.9


def test_a_million_unknown_codes_do_not_grow_memory(shapes):
    tracemalloc.start()
    try:
        for code in range(100_000, 1_100_000):
            from_c(E if code % 8 else shapes.Access, code)
        assert tracemalloc.get_traced_memory()[0] < 100_000
    finally:
        tracemalloc.stop()
