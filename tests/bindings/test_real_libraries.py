"""NVIDIA's own runtime and NVRTC, which run without a GPU."""

import importlib
import inspect
import pickle
import runpy
import sys

import pytest

from codegen.formats.files import packaged_overrides
from cuda_enums import NvrtcError, check, nvrtc, runtime

from ..support import APIS, EXAMPLES, IS_WINDOWS, JIT_APIS, python, run, runtime_has_texts

EXAMPLE = runpy.run_path(str(EXAMPLES / "compile_kernel.py"))
NO_TEXTS = "this runtime gives NULL for every text"
UNKNOWN_CODES = [19, 997, 1023, 1024, 9999, 2**31 - 1]


@pytest.mark.parametrize(
    ("api", "name", "codes"),
    [
        ("runtime", "cudaGetErrorName", runtime.cudaError_t),
        ("runtime", "cudaGetErrorString", runtime.cudaError_t),
        ("nvrtc", "nvrtcGetErrorString", nvrtc.nvrtcResult),
    ],
)
def test_names_and_strings_are_those_of_cuda_bindings(ours, theirs, name, codes):
    if ours is runtime and not runtime_has_texts():
        pytest.skip(f"{NO_TEXTS}, and cuda.bindings crashes on that")
    for code in [*codes, *UNKNOWN_CODES] * 2:
        result = getattr(ours, name)(code)
        assert result == getattr(theirs, name)(int(code))
        assert result[0] is codes(0)
    # Some builds of cuda.bindings refuse a negative code.
    assert getattr(ours, name)(-1) == getattr(theirs, name)(9999)


@pytest.mark.parametrize(
    ("api", "name", "arguments"),
    [
        ("runtime", "cudaRuntimeGetVersion", ()),
        ("runtime", "cudaDriverGetVersion", ()),
        ("runtime", "cudaGetDeviceCount", ()),
        ("runtime", "cudaDeviceGetCacheConfig", ()),
        ("runtime", "cudaDeviceGetAttribute", (1, 0)),
        ("runtime", "cudaDeviceGetPCIBusId", (20, 0)),
        ("runtime", "cudaCreateChannelDesc", (8, 16, 0, 0, 1)),
        ("nvrtc", "nvrtcVersion", ()),
        ("nvrtc", "nvrtcGetSupportedArchs", ()),
        ("nvrtc", "nvrtcGetBundledHeadersInfo", ()),
        ("nvrtc", "nvrtcDestroyProgram", (None,)),
    ],
)
def test_results_are_those_of_cuda_bindings(ours, theirs, name, arguments):
    assert repr(getattr(ours, name)(*arguments)) == repr(getattr(theirs, name)(*arguments))


@pytest.fixture
def program():
    created = check(nvrtc.nvrtcCreateProgram(EXAMPLE["SAXPY"], None, 0, None, None))
    check(nvrtc.nvrtcCompileProgram(created, 0, None))
    yield created
    check(nvrtc.nvrtcDestroyProgram(created))
    assert int(created) == 0


def test_the_example_runs():
    out = run(sys.executable, EXAMPLES / "compile_kernel.py")
    for part in (".entry saxpy", "CUBIN: ", "NVRTC_ERROR_COMPILATION", '"b" is undefined'):
        assert part in out


def test_the_demo_runs():
    assert "<cudaError_t.cudaErrorIllegalAddress: 700>" in run(sys.executable, EXAMPLES / "demo.py")


def test_the_ptx_is_that_of_cuda_bindings():
    theirs = pytest.importorskip("cuda.bindings.nvrtc")
    # Ours goes first: under ASan, NVRTC finds its built-ins only once our loader has opened them.
    ptx, cubin = EXAMPLE["compile_kernel"](EXAMPLE["SAXPY"])
    program = check(theirs.nvrtcCreateProgram(EXAMPLE["SAXPY"].encode(), b"kernel.cu", 0, [], []))
    check(theirs.nvrtcCompileProgram(program, 1, [b"--gpu-architecture=sm_80"]))
    expected = bytearray(check(theirs.nvrtcGetPTXSize(program)))
    check(theirs.nvrtcGetPTX(program, expected))
    assert ptx == expected == check(nvrtc.nvrtcGetPTX(program))
    assert cubin.startswith(b"\x7fELF")
    check(nvrtc.nvrtcDestroyProgram(program))
    assert int(program) == 0


def test_each_kind_of_buffer_is_filled(program):
    ptx = check(nvrtc.nvrtcGetPTX(program))
    for buffer in (b" " * len(ptx), bytearray(len(ptx)), memoryview(bytearray(len(ptx) + 9))):
        assert nvrtc.nvrtcGetPTX(program, buffer) == (nvrtc.nvrtcResult.NVRTC_SUCCESS,)
        assert bytes(buffer)[: len(ptx)] == ptx


def test_filled_bytes_hash_as_their_new_content(program):
    ptx = check(nvrtc.nvrtcGetPTX(program))
    buffer = b" " * len(ptx)
    hash(buffer)
    check(nvrtc.nvrtcGetPTX(program, buffer))
    assert hash(buffer) == hash(ptx)


def test_shared_bytes_are_never_written(program):
    size = check(nvrtc.nvrtcGetProgramLogSize(program))
    assert size == 1
    check(nvrtc.nvrtcGetProgramLog(program, b" " * size))
    assert check(nvrtc.nvrtcGetProgramLog(program)) == b"\0"
    assert bytes([32])[0] == 32
    assert check(nvrtc.nvrtcGetLTOIR(program)) == b""
    check(nvrtc.nvrtcGetLTOIR(program, b""))


def test_headers_lowered_names_and_text_of_either_type():
    header = "e.h" if IS_WINDOWS else "é.h"  # There NVRTC finds only plain names.
    source = f'#include "{header}"\ntemplate <int N> __global__ void k(T *p) {{ *p = N; }}'
    program = check(nvrtc.nvrtcCreateProgram(source, b"k.cu", 1, ["typedef int T;"], (header,)))
    check(nvrtc.nvrtcAddNameExpression(program, "k<3>"))
    check(nvrtc.nvrtcCompileProgram(program, 2, [b"--std=c++17", "-lineinfo"]))
    assert check(nvrtc.nvrtcGetLoweredName(program, bytearray(b"k<3>"))) == b"_Z1kILi3EEvPi"
    assert (
        nvrtc.nvrtcCompileProgram(program, 1, ["--nonsense"])[0].name
        == "NVRTC_ERROR_INVALID_OPTION"
    )
    check(nvrtc.nvrtcDestroyProgram(program))


def test_a_failed_compile_carries_its_log():
    cuda = nvrtc.checked
    program = cuda.nvrtcCreateProgram("__global__ void k() { é; }", "k.cu", 0, [], [])
    with pytest.raises(NvrtcError) as caught:
        cuda.nvrtcCompileProgram(program, 0, [])
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert error.log.encode() + b"\0" == cuda.nvrtcGetProgramLog(program)
        assert str(error).startswith(
            "NVRTC_ERROR_COMPILATION (6) from nvrtcCompileProgram\nk.cu(1)"
        )
        assert str(error).count("NVRTC_ERROR_COMPILATION") == 1
    assert cuda.nvrtcDestroyProgram(program) is None


def test_checked_shares_the_modules_classes_and_names(ours):
    names = {name for name in vars(ours) if not name.startswith("_")} - {"checked"}
    assert names <= set(dir(ours.checked))
    for name in names:
        if not inspect.isroutine(getattr(ours, name)):
            assert getattr(ours.checked, name) is getattr(ours, name)
    assert importlib.import_module(f"{ours.__name__}.checked") is ours.checked


@pytest.mark.skipif(not runtime_has_texts(), reason=NO_TEXTS)
def test_an_error_members_doc_is_the_librarys_text():
    text = runtime.cudaError_t.cudaErrorIllegalAddress.__doc__
    assert text == check(runtime.cudaGetErrorString(700)).decode()


INSIDE_A_COMPILE = """
import ctypes, faulthandler, threading
from cuda_enums.nvrtc import checked as nvrtc
faulthandler.dump_traceback_later(60, exit=True)
inside, answered = threading.Event(), threading.Event()

def flow(*_):
    inside.set()
    answered.wait()
    return 0

program = nvrtc.nvrtcCreateProgram("__global__ void k() {}", "k.cu", 0, [], [])
nvrtc.nvrtcSetFlowCallback(program, flow, None)
thread = threading.Thread(target=nvrtc.nvrtcCompileProgram, args=(program, 0, []))
thread.start()
inside.wait()
for code in (4, 999):
    for name in NAMES:
        getattr(nvrtc, name)(*[code] * ("Error" in name))
answered.set()
thread.join()
print("done")
"""


def test_the_calls_that_keep_the_gil_do_not_wait_for_a_compile():
    kept = {api: list(packaged_overrides(api).keep_gil) for api in (*APIS, *JIT_APIS)}
    assert [api for api, names in kept.items() if names] == ["nvrtc"]
    assert python(f"NAMES = {kept['nvrtc']}\n{INSIDE_A_COMPILE}") == "done\n"
