"""nvJitLink, NVVM and nvFatbin on the real libraries, with cuda.bindings as the judge."""

import inspect
import pickle

import pytest

from cuda_enums import CudaError, check

from ..support import JIT_APIS, MAJOR, module_of

KERNEL = b'__device__ int twice(int); extern "C" __global__ void k(int *p) { *p = twice(*p); }'
FUNCTION = b"__device__ int twice(int n) { return 2 * n; }"
IR = b"""
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-\
f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
define void @k() { ret void }
!nvvm.annotations = !{!0}
!0 = !{void ()* @k, !"kernel", i32 1}
!nvvmir.version = !{!1}
!1 = !{i32 2, i32 0}
"""


def their(api):
    return pytest.importorskip(f"cuda.bindings.{api}")


def fetched(get_size, get, handle):
    buffer = bytearray(get_size(handle))
    get(handle, buffer)
    return bytes(buffer)


def lto_ir(nvrtc, source):
    program = check(nvrtc.nvrtcCreateProgram(source, b"k.cu", 0, [], []))
    check(nvrtc.nvrtcCompileProgram(program, 3, [b"-dlto", b"-rdc=true", b"-arch=compute_80"]))
    code = bytearray(check(nvrtc.nvrtcGetLTOIRSize(program)))
    check(nvrtc.nvrtcGetLTOIR(program, code))
    return bytes(code)


def link_and_pack(module):
    nvrtc, link, fatbin = map(module, ("nvrtc", "nvjitlink", "nvfatbin"))
    linker = link.create(2, ["-arch=sm_80", "-lto"])
    for code in (lto_ir(nvrtc, KERNEL), lto_ir(nvrtc, FUNCTION)):
        link.add_data(linker, link.InputType.LTOIR, code, len(code), "part")
    link.complete(linker)
    cubin = fetched(link.get_linked_cubin_size, link.get_linked_cubin, linker)
    link.destroy(linker)
    packer = fatbin.create(["-compress=false"], 1)
    fatbin.add_cubin(packer, cubin, len(cubin), "80", "k")
    packed = fetched(fatbin.size, fatbin.get, packer)
    fatbin.destroy(packer)
    return cubin, packed


def compile_ir(nvvm):
    program = nvvm.create_program()
    nvvm.add_module_to_program(program, IR, len(IR), "k.ll")
    nvvm.verify_program(program, 0, [])
    nvvm.compile_program(program, 1, ["-arch=compute_80"])
    ptx = fetched(nvvm.get_compiled_result_size, nvvm.get_compiled_result, program)
    nvvm.destroy_program(program)
    return ptx


def test_the_chain_works():
    cubin, packed = link_and_pack(module_of)
    assert (cubin[:4], cubin in packed) == (b"\x7fELF", True)
    assert b".entry k" in compile_ir(module_of("nvvm"))


def test_the_bytes_are_those_of_cuda_bindings():
    assert compile_ir(module_of("nvvm")) == compile_ir(their("nvvm"))
    assert link_and_pack(module_of) == link_and_pack(their)


@pytest.mark.parametrize("api", JIT_APIS)
def test_the_names_are_those_of_cuda_bindings(ours, theirs):
    own = {
        name: value
        for name, value in vars(theirs).items()
        if getattr(value, "__module__", "") == theirs.__name__ and not name.startswith("_")
    }
    assert len(own) > 10
    for name, value in own.items():
        # Its modules for CUDA 12 have CUDA 13's names too, which no CUDA 12 library knows.
        if MAJOR == 12 and name.startswith(("llvm_version", "add_tile_ir", "get_linked_ltoir")):
            continue
        mine = getattr(ours, name)
        if hasattr(value, "__members__"):
            members = {key: int(member) for key, member in value.__members__.items()}
            last = max(mine) if MAJOR == 12 else max(members.values())
            assert {k: n for k, n in members.items() if n <= last} == dict(mine.__members__)
        elif isinstance(value, type):
            assert issubclass(mine, Exception)
        else:
            assert list(inspect.signature(mine).parameters) == list(
                inspect.signature(value).parameters
            ), name


@pytest.mark.parametrize(
    ("api", "error", "call"),
    [
        ("nvjitlink", "nvJitLinkError", lambda module: module.create(1, ["-nonsense"])),
        ("nvvm", "nvvmError", lambda module: module.get_program_log_size(0)),
        ("nvfatbin", "nvFatbinError", lambda module: module.create(["-nonsense"], 1)),
    ],
)
def test_the_exceptions_are_those_of_cuda_bindings(ours, theirs, error, call):
    with pytest.raises(getattr(ours, error)) as mine:
        call(ours)
    with pytest.raises(getattr(theirs, error)) as wanted:
        call(theirs)
    assert mine.value.status is ours.Result(wanted.value.status)
    assert str(wanted.value).partition(":")[0] in str(mine.value)
    assert str(pickle.loads(pickle.dumps(mine.value))) == str(mine.value)


@pytest.mark.parametrize("api", JIT_APIS)
def test_the_versions_are_those_of_cuda_bindings(ours, theirs):
    assert ours.version() == theirs.version()


def test_a_failed_link_carries_its_log_and_outputs_need_no_buffer():
    link = module_of("nvjitlink")
    code = lto_ir(module_of("nvrtc"), KERNEL)
    linker = link.create(2, [b"-arch=sm_80", b"-lto"])
    with pytest.raises(ValueError, match="data has"):
        link.add_data(linker, link.InputType.LTOIR, code, len(code) + 9, "part")
    link.add_data(linker, link.InputType.LTOIR, code, len(code), "part")
    with pytest.raises(CudaError, match="twice") as caught:
        link.complete(linker)
    assert caught.value.log.encode() in link.get_error_log(linker)
    link.destroy(linker)


@pytest.mark.parametrize(
    ("api", "count"), [("nvjitlink", "num_options"), ("nvfatbin", "options_count")]
)
def test_a_failed_create_frees_its_handle_and_keeps_its_log(api, count, monkeypatch):
    module, freed = module_of(api), []
    destroy = module.checked.destroy
    monkeypatch.setattr(module.checked, "destroy", lambda each: freed.append(destroy(each)))
    with pytest.raises(CudaError) as caught:
        module.create(options=["-no-such-option"], **{count: 1})
    assert (freed, caught.value.outputs) == ([None], (None,))
    assert api == "nvfatbin" or "-no-such-option" in caught.value.log


def test_data_for_the_linker_needs_no_name():
    linker = module_of("nvjitlink")
    handle, ptx = (
        linker.create(1, ["-arch=sm_90"]),
        b".version 8.0\n.target sm_90\n.address_size 64\0",
    )
    linker.add_data(handle, linker.InputType.PTX, ptx, len(ptx), None)
    linker.complete(handle)
    assert linker.get_linked_cubin(handle).startswith(b"\x7fELF")
    linker.destroy(handle)
