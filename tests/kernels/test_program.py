"""driver.Program, over the real NVRTC."""

import copy
import ctypes
import pickle
import runpy
import struct
import traceback
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cuda_enums import CudaError, NvrtcError, driver
from cuda_enums._core.kernels import compiler
from cuda_enums.driver import Kernel, Program
from cuda_enums.driver import checked as cuda

from ..ecosystem.test_docs import BLOCK
from ..support import CASES, EXAMPLES, ROOT, python
from .driver import OnDevice

SOURCE = """
__constant__ float weights[4];
namespace deep { __device__ const short table[2][3] = {{1}}; }
struct Row { int a; char b; };
__device__ Row rows_seen[2];
__device__ uint4 counter;
extern "C" __global__ void rows(float *x) { *x = weights[0]; }
template <class T> __global__ void columns(T *x, int n) { *x = weights[n]; }
"""
NAMES = ["rows", "columns<float>", "columns<double>"]
VARIABLES = ["weights", "deep::table", "rows_seen", "counter"]


def kernel(parameters, head="", **more):
    return Kernel.compile(f"{head}\n__global__ void k({parameters}) {{}}", "k", **more)


def address_of(variable):
    return variable.__cuda_array_interface__["data"][0]


def test_it_maps_names_to_kernels_of_one_load(gpus):
    program = Program(SOURCE, NAMES)
    program["rows"](1, 1, OnDevice()), program["columns<double>"](1, 1, OnDevice("<f8"), 3)
    assert (gpus.last.arguments[1], gpus.counts.loads) == (struct.pack("i", 3), 1)
    assert isinstance(program, Mapping) and [*dict(program)] == NAMES and "k" not in program
    assert program["columns<float>"].signature == "float *, int"
    with pytest.raises(KeyError, match="'columns' is not among"):
        program["columns"]


def test_a_variable_is_an_array_on_the_current_device(gpus):
    program = Program(SOURCE, variables=VARIABLES)
    interfaces = [program.variable(each).__cuda_array_interface__ for each in VARIABLES]
    assert [(e["typestr"], e["shape"], e["data"][1]) for e in interfaces] == [
        ("<f4", (4,), False),
        ("<i2", (2, 3), True),
        ("|u1", (16,), False),
        ("<u4", (4,), False),
    ]
    weights = program.variable("weights")
    cuda.cuMemcpyHtoD(weights, bytes(range(16)), 16)
    assert ctypes.string_at(address_of(weights), 16) == bytes(range(16))
    with pytest.raises(ValueError, match="has 16 bytes"):
        cuda.cuMemcpyHtoD(weights, bytes(32), 32)
    with gpus.context(gpus.primaries[1]):
        there = program.variable("weights")
    kernel("float *x")(1, 1, there)
    assert gpus.last.device == 1 and address_of(there) != address_of(weights)
    with ThreadPoolExecutor(1) as pool:
        assert address_of(pool.submit(program.variable, "weights").result()) == address_of(weights)
        assert not int(pool.submit(cuda.cuCtxGetCurrent).result())
    with pytest.raises(KeyError, match="'other' is not among"):
        program.variable("other")


@pytest.mark.parametrize(
    ("source", "loads"),
    [
        ('__global__ void k(float *x) { *x = sinf(*x); printf("once"); }', 1),
        ("__device__ int unused; __global__ void k(char) {}", 1),
        ("__device__ int calls; __global__ void k() { calls++; }", 3),
        ("__global__ void k(int *n) { static int calls; *n = calls++; }", 3),
    ],
)
def test_the_same_code_is_loaded_once_unless_it_has_variables(gpus, source, loads):
    for _ in range(3):
        Kernel.compile(source, "k")
    assert gpus.counts.loads == loads


def test_each_kind_of_device_gets_its_own_instructions(gpus):
    gpus.machine.architectures[:3] = 90, 80, 990
    source = """__global__ void k(float *) {
        #if __CUDA_ARCH__ == 900
            asm volatile("wgmma.fence.sync.aligned;");
        #endif
    }"""
    made = Kernel.compile(source, "k")
    for device in (0, 1, 2, 1):
        made(1, 1, OnDevice(address=gpus.allocate(device)))
    assert ([each.device for each in gpus.launches], gpus.counts.loads) == ([0, 1, 2, 1], 3)
    unlike = kernel(
        "T *x", "#if __CUDA_ARCH__ < 900\n#define T int\n#else\n#define T float\n#endif"
    )
    with pytest.raises(ValueError, match=r"for sm_80 .* other types"):
        unlike(1, 1, OnDevice(address=gpus.allocate(1)))


def test_a_device_that_is_too_old_is_named(gpus):
    gpus.machine.architectures[0] = 61
    with pytest.raises(ValueError, match=r"device 0 has compute capability 6\.1.*\[cu12\]"):
        kernel("")


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        ("__global__ void k() {}", "kk", '"kk" is undefined'),
        ("__global__ void k() {", "k", 'expected a "}"'),
        ("__global__ void k(int) {} __global__ void k(char) {}", "k", "overloaded"),
    ],
)
def test_errors_speak_only_of_the_users_text(gpus, source, name, cause):
    with pytest.raises(NvrtcError, match=cause) as raised:
        Kernel.compile(source, name)
    assert "__cuda_enums" not in "".join(traceback.format_exception(raised.value))


def test_the_log_has_warnings_and_only_the_users_kernels(gpus):
    source = "__global__ void k(int *x) { int unset; *x = unset; }"
    log = Program(source, ["k"], options=["-Xptxas", "-v"]).log
    assert "unset" in log and log.count("registers") == 1 and "__cuda_enums" not in log


def test_sources_that_the_whole_probe_cannot_serve(gpus):
    never = 'template <class T> struct Never { static_assert(!sizeof(T), ""); };'
    kernel("Never<int> *, short n", never)(1, 1, None, 7)
    assert gpus.last.arguments[1] == struct.pack("h", 7)
    overloads = "__global__ void k(int) {} __global__ void k(float *) {}"
    assert Kernel.compile(overloads, "(void (*)(float *))k").signature == "float *"


def test_the_usual_headers(gpus):
    names = sorted(each.name for each in Path(compiler._OWN_HEADERS).iterdir())
    source = "".join(f"#include <{each}>\n" for each in (*names, "cuda.h"))
    source += """using namespace std;
    __global__ void k(int32_t n, std::uint8_t *x, float *y, const __grid_constant__ CUtensorMap) {
        static_assert(std::is_same<int32_t, int>::value && INFINITY > FLT_MAX && M_PI > 3, "");
        assert(n < INT_MAX && x != NULL); printf("%d", n);
        *y = std::sqrt(*y) + NAN + numeric_limits<float>::max() + offsetof(float2, y);
    }"""
    assert Kernel.compile(source, "k").signature == "int, unsigned char *, float *, CUtensorMap_st"


def test_a_users_own_header_wins(gpus, tmp_path):
    (tmp_path / "stdint.h").write_text("typedef short mine;")
    head = "#include <stdint.h>"
    assert kernel("mine", head, options=[f"-I{tmp_path}"]).signature == "short"
    assert (
        kernel("mine", head, headers={"stdint.h": "\ufefftypedef char mine;"}).signature == "char"
    )


@pytest.mark.parametrize("options", ["-dlto", "-rdc=true", "-dc", "-dlto -arch=compute_80"])
def test_code_that_needs_linking_is_linked(gpus, options):
    kernel("int n", options=options.split())(1, 1, 5)
    assert gpus.last.arguments == [struct.pack("i", 5)]


def test_what_cannot_be_linked_or_loaded_is_refused(gpus):
    source = "extern __device__ void absent(); __global__ void k() { absent(); }"
    with pytest.raises(CudaError, match="absent"):
        Kernel.compile(source, "k", options=["-rdc=true"])
    with pytest.raises(ValueError, match="--optix-ir"):
        kernel("", options=["--optix-ir"])
    for wrong in ({"kernels": "k"}, {"options": "-G"}, {"headers": ["a.h"]}, {"variables": [1]}):
        with pytest.raises(TypeError, match=next(iter(wrong))):
            Program("", **wrong)


def test_copies_are_the_same_and_pickles_share_one_program(gpus):
    program = Program(SOURCE, NAMES, variables=["weights"], strided=True)
    held = [program, program["rows"], program["columns<float>"]]
    assert all(a is b is copy.copy(a) for a, b in zip(held, copy.deepcopy(held), strict=True))
    loaded, rows, columns = pickle.loads(pickle.dumps(held))
    assert (loaded["rows"], loaded["columns<float>"], gpus.counts.loads) == (rows, columns, 1)
    rows(1, 1, OnDevice(strides=(8,)))
    assert address_of(loaded.variable("weights")) != address_of(program.variable("weights"))
    gpus.machine.architectures[1] = 80
    columns(1, 1, OnDevice(address=gpus.allocate(1)), 1)
    assert gpus.last.device == 1
    with pytest.raises(TypeError, match="of a handle cannot be pickled"):
        pickle.dumps(Kernel(gpus.kernel(), ""))
    with pytest.raises(ValueError, match="format 2"):
        driver.Program.__new__(driver.Program).__setstate__({"format": 2})


def test_a_stored_pickle_opens_with_no_driver_and_launches_with_no_nvrtc(libcuda):
    code = f"""
        import pickle
        from cuda_enums._core.loading import loader
        program, columns = pickle.load(open({str(CASES / "pickles/program_1.pickle")!r}, "rb"))
        assert not loader._loaded
        from tests.kernels.driver import Driver, OnDevice
        gpus = Driver({str(libcuda)!r})
        columns(1, 1, OnDevice("<f8"), 7)
        print(gpus.last.arguments[1], program.variable("weights").__cuda_array_interface__["shape"])
    """
    assert python(code, CUDA_ENUMS_NVRTC_LIBRARY="/absent") == "b'\\x07\\x00\\x00\\x00' (4,)\n"


def test_the_example_launches_both_kernels_of_one_load(gpus):
    runpy.run_path(str(EXAMPLES / "blur.py"))
    assert (gpus.counts.launches, gpus.counts.loads) == (2, 1)


def test_the_docs_examples_for_pytorch_launch_forward_and_backward(libcuda):
    pytest.importorskip("torch")
    blocks = BLOCK.findall((ROOT / "docs/kernels.md").read_text())
    examples = [text for exempt, _, text in blocks if "stand-in" in exempt]
    code = f"""
        import struct, torch
        from tests.kernels import driver, frameworks
        torch.Tensor.__dlpack_c_exchange_api__ = frameworks.Tensor.__dlpack_c_exchange_api__
        gpus = driver.Driver({str(libcuda)!r})
        exec({"".join(examples)!r})
        for function in (Scale.apply, scale_op, torch.compile(scale_op, backend="aot_eager")):
            x = torch.ones(4, 6).T.requires_grad_()
            function(x, 2.5).sum().backward()
            print(x.grad.shape == x.shape, end=" ")
        print([struct.unpack("f", each.arguments[2])[0] for each in gpus.launches])
    """
    assert python(code) == f"True True True {[2.5] * 6}\n"
