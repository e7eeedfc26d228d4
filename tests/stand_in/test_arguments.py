"""The forms that each kind of argument takes, and those that are refused before C is called."""

import array
import ctypes
import gc
import os
import sys
import threading
import weakref

import pytest

from cuda_enums import check, driver, nvrtc, runtime

from ..support import python
from .library import PER_THREAD

numpy = pytest.importorskip("numpy")


def received(library, name, call, read=lambda slot: slot.value):
    seen = []
    library.answer = lambda c_call: seen.append(read(c_call[name]))
    call()
    library.verify()
    return seen[-1]


class HasStream:
    def __cuda_stream__(self):
        return 0, 77


class HasOldStream:
    __cuda_stream__ = (0, 77)


def test_a_handle_takes_every_form(libcuda, their_driver):
    own = [driver.CUstream(77), runtime.cudaStream_t(77), their_driver.CUstream(77)]
    for stream in (*own, 77, numpy.uint64(77), HasStream(), HasOldStream()):
        assert received(libcuda, "hStream", lambda s=stream: driver.cuStreamQuery(s)) == 77
    assert received(libcuda, "hStream", lambda: driver.cuStreamQuery(None)) == 0
    assert received(libcuda, "dptr", lambda: driver.cuMemFree(their_driver.CUdeviceptr(9))) == 9
    assert received(libcuda, "hArray", lambda: driver.cuArrayDestroy(runtime.cudaArray_t(8))) == 8


def test_cuda_bindings_takes_our_handles_and_members(libcuda, their_driver):
    def call():
        their_driver.cuFuncSetCacheConfig(driver.CUfunction(5), driver.CUfunc_cache(2))

    assert [received(libcuda, name, call) for name in ("hfunc", "config")] == [5, 2]


def test_an_enum_takes_any_integer(libcuda, their_driver):
    for limit in (driver.CUlimit(2), their_driver.CUlimit(2), 2, numpy.int8(2)):
        assert received(libcuda, "limit", lambda each=limit: driver.cuCtxGetLimit(each)) == 2


def test_a_pointer_takes_addresses_and_buffers_without_a_copy(libcuda):
    block = numpy.zeros((2, 4), order="F")
    address = block.ctypes.data
    forms = [
        block,
        memoryview(block),
        block.T,
        address,
        numpy.uint64(address),
        driver.CUdeviceptr(address),
    ]
    for form in forms:
        assert received(libcuda, "dstHost", lambda f=form: driver.cuMemcpyDtoH(f, 0, 64)) == address
    assert received(libcuda, "dstHost", lambda: driver.cuMemcpyDtoH(None, 0, 64)) == 0
    text = received(
        libcuda, "srcHost", lambda: driver.cuMemcpyHtoD(0, b"abc", 3), lambda s: s.read(3)
    )
    assert text == b"abc"


def test_a_buffer_cannot_be_resized_during_the_call(libcuda):
    data = bytearray(8)

    def answer(call):
        with pytest.raises(BufferError):
            data.extend(bytes(1000))

    libcuda.answer = answer
    driver.cuMemcpyDtoH(data, 0, 8)
    data.clear()


def test_an_array_takes_any_sequence_of_any_length(libcuda):
    for count in (1, 8, 9, 500):
        values = list(range(1, count + 1))
        for form in (
            values,
            tuple(values),
            numpy.array(values),
            array.array("q", values),
            range(1, count + 1),
        ):

            def call(nodes=form, count=count):
                driver.cuGraphAddEmptyNode(1, nodes, count)

            raw = received(libcuda, "dependencies", call, lambda slot, n=count: slot.read(8 * n))
            assert raw == array.array("Q", values).tobytes()
    for empty in (None, [], ()):
        assert (
            received(libcuda, "dependencies", lambda e=empty: driver.cuGraphAddEmptyNode(1, e, 0))
            == 0
        )


def test_counts_can_be_asked_for(libcuda):
    libcuda.answer = lambda call: call["numNodes"].store(0 if call["nodes"].value else 3)
    assert check(driver.cuGraphGetNodes(1)) == ([], 3)


def test_results_are_not_overwritten_by_later_calls(libcuda):
    addresses = iter(range(1, 100))
    libcuda.answer = lambda call: call["dptr"].store(next(addresses))
    whole = [driver.cuMemAlloc(1) for _ in range(3)]
    parts = [driver.cuMemAlloc(1)[1] for _ in range(3)]
    assert [int(each) for each in (*(result[1] for result in whole), *parts)] == [1, 2, 3, 4, 5, 6]


def test_structs_of_either_binding(libcuda, their_driver):
    for module in (driver, their_driver):
        location = module.CUmemLocation()
        location.id = 7
        by_pointer = received(libcuda, "location", lambda s=location: driver.cuMemGetMemPool(s, 1))
        assert by_pointer == location.getPtr()
        by_value = received(libcuda, "location", lambda s=location: driver.cuMemAdvise(0, 0, 1, s))
        assert by_value == 7 << 32
        access = driver.CUmemAccessDesc()
        access.location = location
        assert access.location.id == 7
    uuid = runtime.cudaUUID_t()
    assert (
        received(libcuda, "pExportTableId", lambda: driver.cuGetExportTable(uuid)) == uuid.getPtr()
    )


def test_c_updates_the_structs_of_a_list(libcuda):
    locations = [driver.CUmemLocation(), driver.CUmemLocation()]
    libcuda.answer = lambda call: call["location_out"].write(
        array.array("i", [1, 5, 1, 6]).tobytes()
    )
    driver.cuMemGetLocationInfo(0, 3, 2, 1, locations)
    assert [location.id for location in locations] == [5, 6]


def test_a_linker_keeps_its_options_until_it_is_destroyed(libcuda):
    Option, log, seen = driver.CUjit_option, array.array("b", bytes(16)), {}
    options = [Option.CU_JIT_INFO_LOG_BUFFER, Option.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES]
    options += [Option.CU_JIT_GLOBAL_SYMBOL_NAMES, Option.CU_JIT_LOG_VERBOSE]

    def create(call):
        seen["values"] = (ctypes.c_ssize_t * 4).from_address(call["optionValues"].value)
        call["stateOut"].store(123)

    libcuda.answer = create
    state = check(driver.cuLinkCreate(4, options, [log, 16, ["a", b"b"], -1]))
    alive, address = weakref.ref(log), log.buffer_info()[0]
    del log
    gc.collect()
    buffer, size, names, verbose = seen["values"]
    assert (buffer, size, verbose) == (address, 16, -1)
    assert list((ctypes.c_char_p * 2).from_address(names)) == [b"a", b"b"]
    assert alive() is not None
    libcuda.reset()
    driver.cuLinkDestroy(state)
    assert alive() is None


def test_nvrtc_asks_the_size_before_it_fills_a_buffer(libraries):
    library = libraries["nvrtc"]
    library.answer = lambda call: call["ptxSizeRet"].store(9)
    with pytest.raises(ValueError, match="ptx has 8 bytes, but 9 are needed"):
        nvrtc.nvrtcGetPTX(1, bytearray(8))
    assert library.names == ["nvrtcGetPTXSize"]


READ_ONLY = memoryview(bytes(8))
REFUSED = [
    (TypeError, "limit", driver.cuCtxGetLimit, [1.0]),
    (TypeError, "limit", driver.cuCtxGetLimit, ["1"]),
    (TypeError, "limit", driver.cuCtxGetLimit, [None]),
    (TypeError, "limit", driver.cuCtxGetLimit, [numpy.float32(1)]),
    (OverflowError, "limit", driver.cuCtxGetLimit, [2**32]),
    (OverflowError, "limit", driver.cuCtxGetLimit, [-(2**31) - 1]),
    (OverflowError, "Flags", driver.cuInit, [-1]),
    (OverflowError, "Flags", driver.cuInit, [10**5000]),
    (OverflowError, "ordinal", driver.cuDeviceGet, [2**31]),
    (OverflowError, "bytesize", driver.cuMemAlloc, [2**64]),
    (OverflowError, "uc", driver.cuMemsetD8, [0, 256, 1]),
    (TypeError, "bytesize", driver.cuMemAlloc, [2.0**54]),
    (TypeError, "bytesize", driver.cuMemAlloc, [float("inf")]),
    (TypeError, "dptr", driver.cuMemFree, [8.0]),
    (TypeError, "dstHost", driver.cuMemcpyDtoH, [8.0, 0, 1]),
    (TypeError, "value", driver.cuParamSetf, [0, 0, "1"]),
    (TypeError, "hStream", driver.cuStreamQuery, [driver.CUevent(1)]),
    (TypeError, "hStream", driver.cuStreamQuery, [driver.CUdeviceptr(1)]),
    (TypeError, "hStream", driver.cuStreamQuery, [1.5]),
    (TypeError, "hStream", driver.cuStreamQuery, [type("S", (), {"__cuda_stream__": (1, 5)})()]),
    (OverflowError, "hStream", driver.cuStreamQuery, [-1]),
    (TypeError, "pciBusId", driver.cuDeviceGetByPCIBusId, [None]),
    (ValueError, "pciBusId", driver.cuDeviceGetByPCIBusId, ["a\0b"]),
    (ValueError, "length", driver.cuDeviceGetName, [-1, 0]),
    (TypeError, "srcHost", driver.cuMemcpyHtoD, [0, "text", 1]),
    (ValueError, "srcHost", driver.cuMemcpyHtoD, [0, b"abc", 5]),
    (ValueError, "srcHost", driver.cuMemcpyHtoD, [0, bytearray(3), 4]),
    (ValueError, "srcHost", driver.cuMemcpyHtoD, [0, numpy.zeros(8)[::2], 1]),
    (TypeError, "dstHost", driver.cuMemcpyDtoH, [b"12345678", 0, 8]),
    (TypeError, "dstHost", driver.cuMemcpyDtoH, [READ_ONLY, 0, 8]),
    (ValueError, "dst", runtime.cudaMemcpy2D, [bytearray(19), 8, 0, 8, 4, 3, 0]),
    (ValueError, "dst", runtime.cudaMemcpy2D, [bytearray(19), 2**63, 0, 8, 4, 3, 0]),
    (ValueError, "buffer", driver.cuLogsDumpToMemory, [None, bytearray(4), 5, 0]),
    (ValueError, "dependencies", driver.cuGraphAddEmptyNode, [1, [1], 2]),
    (ValueError, "dependencies", driver.cuGraphAddEmptyNode, [1, None, 1]),
    (TypeError, "dependencies", driver.cuGraphAddEmptyNode, [1, [1, "2"], 2]),
    (TypeError, "dependencies", driver.cuGraphAddEmptyNode, [1, b"12345678", 1]),
    (TypeError, "dependencies", driver.cuGraphAddEmptyNode, [1, {1}, 1]),
    (
        ValueError,
        "edgeData",
        driver.cuGraphAddDependencies,
        [1, [1, 2], [3, 4], [driver.CUgraphEdgeData()], 2],
    ),
    (ValueError, "resources", driver.cuGraphicsMapResources, [2, driver.CUgraphicsResource(1), 0]),
    (
        ValueError,
        "paramsArray",
        driver.cuMemBatchDecompressAsync,
        [driver.CUmemDecompressParams(), 2, 0, 0],
    ),
    (ValueError, "numOptions", nvrtc.nvrtcCompileProgram, [1, -1, []]),
    (TypeError, "options", nvrtc.nvrtcCompileProgram, [1, 1, "-G"]),
    (TypeError, "ptx", nvrtc.nvrtcGetPTX, [1, READ_ONLY]),
    (TypeError, "ptx", nvrtc.nvrtcGetPTX, [1, "text"]),
    (TypeError, "pCopy", driver.cuMemcpy2D, [driver.CUDA_MEMCPY3D()]),
    (TypeError, "pCopy", driver.cuMemcpy2D, [4096]),
    (TypeError, "location", driver.cuMemAdvise, [0, 0, 1, None]),
    (ValueError, "CUpointer_attribute: 999", driver.cuPointerGetAttribute, [999, 0]),
    (TypeError, "value", driver.cuMemPoolSetAttribute, [1, 4, "1"]),
    (ValueError, "optionValues", driver.cuModuleLoadDataEx, [b"", 2, [3, 4], [bytearray(4), 5]]),
    (TypeError, "optionValues", driver.cuModuleLoadDataEx, [b"", 1, [3], [b"read-only"]]),
    (ValueError, "optionValues", driver.cuModuleLoadDataEx, [b"", 1, [0], []]),
    (TypeError, "fn", driver.cuLaunchHostFunc, [0, "print", None]),
    (MemoryError, "cannot allocate", driver.cuGraphGetNodes, [1, 2**62]),
]


@pytest.mark.parametrize(
    ("error", "named", "function", "arguments"),
    REFUSED,
    ids=lambda v: v if isinstance(v, str) else "",
)
def test_bad_input_is_refused_before_c_is_called(libraries, error, named, function, arguments):
    with pytest.raises(error, match=named):
        function(*arguments)
    assert not any(library.names for library in libraries.values())


def test_a_blocking_call_lets_other_threads_run(libcuda):
    entered, released = threading.Event(), threading.Event()

    def answer(call):
        entered.set()
        call.fail(0 if released.wait(30) else 1)
        # Waiting in Python lets other threads run even if the binding kept the GIL.
        assert not call.holds_gil

    libcuda.answer = answer
    results = []
    thread = threading.Thread(target=lambda: results.append(driver.cuCtxSynchronize()))
    thread.start()
    assert entered.wait(30)
    released.set()
    thread.join()
    assert results == [(driver.CUresult.CUDA_SUCCESS,)]


@pytest.mark.parametrize("setting", ["1", "0", "", "false"])
@pytest.mark.parametrize("api", ["runtime", "driver"])
def test_the_per_thread_default_stream_picks_the_headers_symbols(libraries, api, setting):
    # The first call also asks the library for its version.
    api_call = "cudaGetLastError()" if api == "runtime" else "cuInit(0)"
    out = python(
        f"""
        from cuda_enums import {api} as module
        from tests.stand_in.exercise import Exercise
        from tests.stand_in.library import StandIn
        from tests.support import spec_of
        library = StandIn(spec_of({api!r}), {str(libraries[api].path)!r})
        module.{api_call}
        for name in library.functions:
            print(name, Exercise({api!r}, module, name).run(library)[1].symbol)
    """,
        **{PER_THREAD: setting},
        PYTHONPATH=os.pathsep.join(sys.path),
    )
    symbols = dict(line.split() for line in out.splitlines())
    copy, synchronize = (
        ("cudaMemcpy", "cudaStreamSynchronize")
        if api == "runtime"
        else ("cuMemcpy", "cuStreamSynchronize")
    )
    suffixes = ("_ptds", "_ptsz") if setting == "1" else ("", "")
    assert (symbols[copy], symbols[synchronize]) == (copy + suffixes[0], synchronize + suffixes[1])
    chosen = "per_thread_symbol" if setting == "1" else "symbol"
    assert symbols == {
        name: getattr(each, chosen) for name, each in libraries[api].functions.items()
    }


def test_sizes_as_real_programs_compute_them(libcuda):
    for size in (8.0, numpy.float32(8), ctypes.c_int(8)):
        assert received(libcuda, "bytesize", lambda s=size: driver.cuMemAlloc(s)) == 8
    assert received(libcuda, "Flags", lambda: driver.cuInit(numpy.True_)) == 1
    with pytest.warns(RuntimeWarning, match=r"bytesize .* 8\.5 is truncated to 8"):
        assert received(libcuda, "bytesize", lambda: driver.cuMemAlloc(8.5)) == 8
    text = received(
        libcuda, "srcHost", lambda: driver.cuMemcpyHtoD(0, b"abc", 4), lambda s: s.read(4)
    )
    assert text == b"abc\0"


@pytest.mark.parametrize("nested", [False, True])
def test_a_field_assigned_during_a_call_frees_nothing_that_c_may_read(libcuda, nested):
    config, alive = driver.CUlaunchConfig(), []
    config.attrs = [driver.CUlaunchAttribute()]

    def assign():
        data = array.array("b", b"abc")
        alive.append(weakref.ref(data))
        attribute = config.attrs[0] if nested else driver.CUlaunchAttribute()
        attribute.value.accessPolicyWindow.base_ptr = data
        if not nested:
            config.attrs = [attribute]

    def answer(call):
        assign()
        assign()
        assert all(each() is not None for each in alive)

    assign()
    libcuda.answer = answer
    driver.cuLaunchKernelEx(config, 0, 0, 0)
    assert [each() is not None for each in alive] == [False, False, True]


def test_an_output_starts_as_zeros_and_is_never_one_that_is_still_held(libcuda):
    before = []

    def answer(call):
        before.append(call["uuid"].read(16))
        call["uuid"].write(bytes([len(before)]) * 16)

    libcuda.answer = answer
    driver.cuDeviceGetUuid(0)
    held = driver.checked.cuDeviceGetUuid(0)
    assert [driver.checked.cuDeviceGetUuid(0).bytes[0] for _ in range(2)] == [3, 4]
    assert (held.bytes[0], before) == (2, [bytes(16)] * 4)
