"""Each recipe, on the real headers of both releases."""

import functools
import os
import re
import runpy
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from codegen.formats.files import load_spec, packaged_overrides
from codegen.headers.own_files import matches
from codegen.model.decisions import RECIPES

from ..cases.ordinary_uses import LIBRARIES
from ..small_library import failures
from ..stand_in.library import build_for
from ..support import (
    CASES,
    CC,
    EXAMPLES,
    ROOT,
    assert_ctypes_file_is_sound,
    assert_plain_matches,
    compile_only,
    cuda_preamble,
    header_folders,
    layout_assertions,
    library_file,
    python,
    run,
    shared_library,
    succeed,
    value_assertions,
)

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("recipes")]

WHEELS = {
    "nccl": ("nvidia-nccl-cu12", "nvidia-nccl-cu13"),
    "cupti": ("nvidia-cuda-cupti-cu12", "nvidia-cuda-cupti==13.*"),
    "cufile": ("nvidia-cufile-cu12", "nvidia-cufile==1.20.*"),
    "curand": ("nvidia-curand-cu12", "nvidia-curand==10.4.*"),
    "nvtx": ("nvidia-nvtx-cu12", "nvidia-nvtx==13.*"),
    "cudnn": ("nvidia-cudnn-cu12", "nvidia-cudnn-cu13"),
}
# Their wheels come to gigabytes. These have the headers, and stubs that export the same names.
CONDA = {
    "cublas": ("libcublas-dev=12.9", "libcublas-dev=13"),
    "cublaslt": ("libcublas-dev=12.9", "libcublas-dev=13"),
    "cufft": ("libcufft-dev=11.4.1", "libcufft-dev=12"),
    "cusparse": ("libcusparse-dev=12.5.10", "libcusparse-dev=12.7"),
}
large = pytest.mark.skipif(
    not os.environ.get("CUDA_ENUMS_TEST_LARGE"), reason="it needs gigabytes: see `make test-large`"
)
both_releases = pytest.mark.parametrize("major", [12, 13])


@dataclass
class Made:
    api: str
    folder: Path
    includes: list
    library: Path
    path: str

    @property
    def spec(self):
        return load_spec(self.folder / f"{self.api}.yaml")

    def python(self, code, **environment):
        return python(code, cwd=self.folder, PYTHONPATH=self.path, **environment)


@pytest.fixture(scope="module")
def made(toolkit, packages, conda, tmp_path_factory):
    @functools.cache
    def make(api, major, wheel=None):
        site, includes = toolkit("12.9") if major == 12 else (ROOT, header_folders("runtime"))
        folder, file = tmp_path_factory.mktemp(api), library_file(api, major)
        if wheel or api in WHEELS:
            top, options = packages(wheel or WHEELS[api][major - 12]), []
            library = next(top.rglob(file))
        else:
            top = conda(CONDA[api][major - 12], "--no-deps")
            library = next(top.rglob(f"stubs/{file.partition('.')[0]}.so")).resolve()
            options = [f"-I{library.parents[2] / 'include'}"]
        includes = [*top.glob("nvidia/*/include"), *top.glob("targets/*/include"), *includes]
        path, spec = os.pathsep.join(map(str, (top, site, ROOT))), folder / f"{api}.yaml"
        extract = sys.executable, "-m", "codegen", "extract", "--api", api, "-o", spec
        run(*extract, *options, PYTHONPATH=path)
        succeed("build", spec, "-o", folder)
        return Made(api, folder, includes, library, path)

    return make


@both_releases
@pytest.mark.parametrize(
    "api", [pytest.param(e, marks=large) if e == "cudnn" else e for e in RECIPES]
)
def test_a_recipe_is_true_to_its_headers_and_library(made, api, major, tmp_path):
    module = made(api, major)
    spec, (preamble, options) = module.spec, preamble_in_c(api, module, tmp_path)
    assert spec.cuda_version // 1000 == major
    in_c = replace(spec, functions=seen_by_c(spec))
    compile_only(preamble, [*value_assertions(spec), *layout_assertions(in_c)], *options)

    symbols = run("nm", "-D", "--defined-only", "--without-symbol-versions", module.library)
    # The text is not preprocessed, so that no condition hides a function. The libraries also export
    # functions that no header declares.
    own = packaged_overrides(api).headers.own
    headers = [e for top in module.includes for e in top.rglob("*.h") if matches(e, own)]
    text = "".join(each.read_text(errors="replace") for each in headers)
    text = re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", text)
    exported = set(re.findall(r" [TW] (\w+)", symbols)) & set(re.findall(r"(\w+)\s*\(", text))
    names = module.python(f"import {api}; print(*dir({api}))").split()
    bound = {n for each in spec.functions if each.name in names for n in (each.name, each.symbol)}
    reported = re.findall(r"(?m)^\| `(\w+)` \| \w", next(module.folder.glob("*.md")).read_text())
    assert len(exported) > 20 and exported - bound - {*reported} == set()

    if status := packaged_overrides(api).status:
        members = {each.name: each.value for enum in spec.enums for each in enum.members}
        shared = {name: members[name] for name in status.codes if name in members}
        assert len(shared) > 0.7 * len(status.codes) and shared.items() <= status.codes.items()

    (module.folder / "cuda_enums").symlink_to(ROOT / "cuda_enums")
    assert "Success" in run(sys.executable, "-m", "mypy.stubtest", api, cwd=module.folder)
    assert_ctypes_file_is_sound(module.folder / f"{api}.yaml")


@pytest.mark.parametrize("api", ["nccl", "cupti"])
def test_the_plain_module_matches_the_compiled_one(made, api, tmp_path):
    folder = made(api, 13).folder
    path = assert_plain_matches(folder / f"{api}.yaml", api, tmp_path, PYTHONPATH=folder)
    assert re.search(rf"of {api}.h, with CUDA 13.5.\n\n.*(MAJOR|API_VERSION) = ", path.read_text())
    run(sys.executable, "-m", "mypy", "--strict", path, cwd=tmp_path)


def preamble_in_c(api, module, folder):
    """One of cuFFT's headers has default arguments, which a C compiler does not take."""
    preamble, options = cuda_preamble(api, module.includes)
    for header in re.findall(r'"(.*/cufft_device.h)"', preamble):
        text = Path(header).read_text().replace(" = -1)", ")")
        preamble = preamble.replace(header, str(write(folder / "cufft_device.h", text)))
    return preamble, options


def seen_by_c(spec):
    has_halves = re.compile("_Float16|__bf16").search
    return tuple(e for e in spec.functions if not any(has_halves(p.type) for p in e.params))


def write(path, text):
    path.write_text(text)
    return path


IN_C = r"""
#include <stdio.h>
#include <curand.h>
int main(void) {
    curandGenerator_t generator;
    float uniform[4];
    double normal[4];
    curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
    curandSetPseudoRandomGeneratorSeed(generator, 1ULL << 40);
    curandGenerateUniform(generator, uniform, 4);
    curandGenerateNormalDouble(generator, normal, 4, -1.5, 3);
    for (int i = 0; i < 4; i++) printf("%.17g %.17g\n", uniform[i], normal[i]);
}
"""
IN_PYTHON = """
import array, pytest
from curand import checked as curand
generator = curand.curandCreateGeneratorHost(curand.curandRngType_t.CURAND_RNG_PSEUDO_PHILOX4_32_10)
curand.curandSetPseudoRandomGeneratorSeed(generator, 1 << 40)
uniform, normal = array.array("f", [0] * 4), array.array("d", [0] * 4)
curand.curandGenerateUniform(generator, uniform, 4)
curand.curandGenerateNormalDouble(generator, normal, 4, -1.5, 3)
for pair in zip(uniform, normal):
    print("%.17g %.17g" % pair)
pytest.raises(ValueError, curand.curandGenerateUniform, generator, uniform, 5)
pytest.raises(TypeError, curand.curandGenerateUniform, generator, normal, 4)
pytest.raises(curand.CurandError, curand.curandCreateGeneratorHost, 7777)
"""


@both_releases
def test_curand_gives_the_numbers_that_c_gets(made, major, tmp_path):
    module = made("curand", major)
    options = *(f"-I{each}" for each in module.includes), f"-Wl,-rpath,{module.library.parent}"
    run(*CC, write(tmp_path / "main.c", IN_C), module.library, *options, "-o", tmp_path / "main")
    assert module.python(IN_PYTHON) == run(tmp_path / "main") != "0 0\n" * 4


@both_releases
def test_nccl_starts_a_config_as_c_does_and_raises_with_its_text(made, major, tmp_path):
    module = made("nccl", major)
    source = """#include <string.h>
        #include <nccl.h>
        static const ncclConfig_t config = NCCL_CONFIG_INITIALIZER;
        int differs(void *other) { return memcmp(other, &config, sizeof config); }"""
    judge = shared_library(tmp_path / "judge.so", source, *(f"-I{e}" for e in module.includes))
    code = f"""
        import ctypes, pickle, pytest
        from nccl import checked as nccl
        assert nccl.ncclGetVersion() == nccl.NCCL_VERSION_CODE
        assert not ctypes.CDLL({str(judge)!r}).differs(bytes(nccl.ncclConfig_t()))
        pytest.raises(nccl.NcclError, nccl.ncclCommCount, None).match("invalid argument")
        # Other ranks get it through a pickle, and it has nulls inside.
        unique = nccl.ncclUniqueId()
        ctypes.memset(unique.getPtr() + 5, 7, 1)
        assert bytes(pickle.loads(pickle.dumps(unique))) == bytes(5) + b"\\7" + bytes(122)
    """
    module.python(code)


CUPTI = r"""
#include <cupti.h>
#define LATEST CUpti_ActivityKernel%d
static CUpti_BuffersCallbackRequestFunc request;
static CUpti_BuffersCallbackCompleteFunc complete;
CUptiResult cuptiActivityRegisterCallbacks(
    CUpti_BuffersCallbackRequestFunc first, CUpti_BuffersCallbackCompleteFunc second
) { return request = first, complete = second, 0; }
CUptiResult cuptiActivityEnable(CUpti_ActivityKind kind) { return 0; }
CUptiResult cuptiActivityDisable(CUpti_ActivityKind kind) { return 0; }
CUptiResult cuptiActivityFlushAll(uint32_t flag) {
    LATEST *records;
    size_t size, most;
    request((uint8_t **)&records, &size, &most);
    for (int i = 0; i < 3; i++)
        records[i] = (LATEST){
            .kind = i == 1 ? CUPTI_ACTIVITY_KIND_MEMCPY : CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL,
            .start = 1ULL << 60, .end = (1ULL << 60) + 10 + i, .name = i ? "last" : "first",
        };
    return complete(0, 0, (uint8_t *)records, size, 3 * sizeof *records), 0;
}
CUptiResult cuptiActivityGetNextRecord(uint8_t *buffer, size_t used, CUpti_Activity **record) {
    uint8_t *next = *record ? (uint8_t *)*record + sizeof(LATEST) : buffer;
    return next < buffer + used ? *record = (void *)next, 0 : CUPTI_ERROR_MAX_LIMIT_REACHED;
}
"""


@both_releases
def test_cuptis_records_are_read_with_no_ctypes(made, major, tmp_path):
    module = made("cupti", major)
    names = " ".join(each.name for each in module.spec.structs)
    latest = max(map(int, re.findall(r"CUpti_ActivityKernel(\d+)\b", names)))
    options = (f"-I{each}" for each in module.includes)
    library = shared_library(tmp_path / "cupti.so", CUPTI % latest, *options)
    code = f"""
        import runpy
        print(runpy.run_path({str(EXAMPLES / "kernel_timings.py")!r})["kernel_timings"](int))
    """
    assert (
        module.python(code, CUDA_ENUMS_CUPTI_LIBRARY=library) == "[('first', 10), ('last', 12)]\n"
    )
    # With no driver, CUPTI 13 fails every call, so ctypes says what to expect.
    code = f"""
        import ctypes, cupti
        text, real = ctypes.c_char_p(), ctypes.CDLL({str(module.library)!r})
        status = real.cuptiGetResultString(0, ctypes.byref(text))
        assert cupti.cuptiGetResultString(0) == (status, text.value)
    """
    module.python(code)


@pytest.mark.parametrize("api", ["cublas", "cublaslt", "cufft", "curand", "cusparse"])
def test_nvmath_gets_the_same_outputs(made, packages, api, tmp_path):
    module = made(api, 13)
    preamble, options = preamble_in_c(api, module, tmp_path)
    functions = [e for e in seen_by_c(module.spec) if e.name == e.symbol and not e.is_inline]
    library = build_for(functions, preamble, options, tmp_path / library_file(api, 13))
    driver = "int cuDriverGetVersion(int *version) { return *version = 13050, 0; }"
    # nvmath-python loads these first.
    for name in {"libcuda.so.1", "libcublasLt.so.13", "libnvJitLink.so.13"} - {library.name}:
        shared_library(tmp_path / name, driver)
    path = os.pathsep.join([module.path, str(packages("nvmath-python==1.1.*"))])
    judge = sys.executable, "-m", "tests.stand_in.judge_recipe", f"{api}.yaml", library
    assert int(run(*judge, cwd=module.folder, PYTHONPATH=path, LD_LIBRARY_PATH=tmp_path)) >= 15


@pytest.mark.parametrize("api", ["nccl", "cusparse", "cublas", "cufile"])
def test_each_case(made, api, tmp_path):
    found = failures(LIBRARIES[api], tmp_path, made(api, 13).includes)
    assert found == dict.fromkeys(LIBRARIES[api].cases)


def test_ten_thousand_buffers_for_cupti_leave_memory_flat(made, tmp_path):
    module = made("cupti", 13)
    options = (f"-I{each}" for each in module.includes)
    library = shared_library(tmp_path / "cupti.so", CUPTI % 9, *options)
    code = """
        import resource
        from cupti import checked as cupti
        request = lambda: (bytearray(b"x" * 2**18), 2**18, 0)
        cupti.cuptiActivityRegisterCallbacks(request, lambda *arguments: None)
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        for _ in range(10_000):
            cupti.cuptiActivityFlushAll(0)
        assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 5000
    """
    module.python(code, CUDA_ENUMS_CUPTI_LIBRARY=library)


@both_releases
def test_nvtx_marks_ranges_with_no_tool_attached(made, major):
    code = """
        import nvtx
        event = nvtx.nvtxEventAttributes_t()
        event.message.ascii, event.messageType = "step", 1
        assert (event.version, event.size) == (3, nvtx.NVTX_EVENT_ATTRIB_STRUCT_SIZE)
        assert nvtx.nvtxRangePushEx(event) == nvtx.nvtxRangePushA("in") == nvtx.nvtxRangePop() < 0
    """
    made("nvtx", major).python(code)


@large
@pytest.mark.parametrize("is_module_older", [True, False])
def test_nccl_runs_over_another_release(made, is_module_older):
    old, new = made("nccl", 12, "nvidia-nccl-cu12==2.21.5"), made("nccl", 13)
    module, other = (old, new) if is_module_older else (new, old)
    code = f"""
        import cuda_enums, pytest
        from nccl import checked as nccl
        library = cuda_enums.library(nccl)
        library.load({str(other.library)!r})
        assert sorted([library.version, library.built_for])[0] == (2, 21, 5)
        assert (library.built_for < library.version) is {is_module_older}
        assert nccl.ncclDataType_t.ncclBfloat16 == 9 and library.has("ncclCommSplit")
        nccl.ncclGroupStart(), nccl.ncclGroupEnd()
        pytest.raises(nccl.NcclError, nccl.ncclCommCount, None).match("(?s)invalid argument.*NULL")
        if not {is_module_older}:
            assert not library.has("ncclCommShrink")
            failure = pytest.raises(cuda_enums.SymbolNotFoundError, nccl.ncclCommRevoke, None, 0)
            assert "is version 2.21.5" in str(failure.value)
            assert "includes" not in str(failure.value)
    """
    module.python(code)


ATTRIBUTES_OF_CUBLASLT = """
import array, weakref
from cublaslt import checked as lt
compute = lt.cublasComputeType_t.CUBLAS_COMPUTE_32F
emulation = lt.cublasLtEmulationDescCreate()
made = {
    "MatrixLayout": lt.cublasLtMatrixLayoutCreate(0, 4, 4, 4),
    "MatmulDesc": lt.cublasLtMatmulDescCreate(compute, 0),
    "MatrixTransformDesc": lt.cublasLtMatrixTransformDescCreate(0),
    "EmulationDesc": emulation,
    "MatmulPreference": lt.cublasLtMatmulPreferenceCreate(),
}
grouped = lt.cublasLtGroupedMatrixLayoutCreate(0, 1, 0x7000, 0x7000, 0x7000)
for name, descriptor in made.items():
    put, get = (getattr(lt, f"cublasLt{name}{verb}Attribute") for verb in ("Set", "Get"))
    for member in getattr(lt, f"cublasLt{name}Attribute{'s' * (name != 'MatrixLayout')}_t"):
        target = grouped if member.name.startswith("CUBLASLT_GROUPED") else descriptor
        is_address = member.name.endswith(("_POINTER", "_ARRAY"))
        value = 0x7F00_0000_1000 if is_address else 1
        value = emulation.getPtr() if member.name.endswith("DESCRIPTOR") else value
        value = compute if member.name.endswith("COMPUTE_TYPE") else value
        put(target, member, value)
        found = get(target, member)
        assert found == value, (member, found)
        print(member.name)
bias = array.array("f", [0])
which = lt.cublasLtMatmulDescAttributes_t.CUBLASLT_MATMUL_DESC_BIAS_POINTER
alive = weakref.ref(bias)
lt.cublasLtMatmulDescSetAttribute(made["MatmulDesc"], which, bias)
del bias
assert alive() is not None
lt.cublasLtMatmulDescSetAttribute(made["MatmulDesc"], which, None)
assert alive() is None
"""


@large
def test_every_attribute_of_cublaslt_is_read_back(made):
    module = made("cublaslt", 13, "nvidia-cublas==13.*")
    assert len(module.python(ATTRIBUTES_OF_CUBLASLT).split()) > 70


@large
def test_a_tensor_descriptor_of_cudnn_is_read_back(made):
    code = """
        import cuda_enums, pytest
        from cudnn import checked as dnn
        assert cuda_enums.library(dnn).version == cuda_enums.library(dnn).built_for
        name, kind = dnn.cudnnBackendAttributeName_t, dnn.cudnnBackendAttributeType_t
        tensor = dnn.cudnnBackendDescriptorType_t.CUDNN_BACKEND_TENSOR_DESCRIPTOR
        tensor, half = dnn.cudnnBackendCreateDescriptor(tensor), dnn.cudnnDataType_t.CUDNN_DATA_HALF
        attributes = [
            (name.CUDNN_ATTR_TENSOR_DATA_TYPE, kind.CUDNN_TYPE_DATA_TYPE, [half]),
            (name.CUDNN_ATTR_TENSOR_DIMENSIONS, kind.CUDNN_TYPE_INT64, [2, 3, 4, 5]),
            (name.CUDNN_ATTR_TENSOR_STRIDES, kind.CUDNN_TYPE_INT64, [60, 20, 5, 1]),
            (name.CUDNN_ATTR_TENSOR_UNIQUE_ID, kind.CUDNN_TYPE_INT64, [7]),
            (name.CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, kind.CUDNN_TYPE_INT64, [16]),
        ]
        for which, of, values in attributes:
            dnn.cudnnBackendSetAttribute(tensor, which, of, len(values), values)
        wrong = tensor, attributes[1][0], kind.CUDNN_TYPE_FLOAT, 1, [1]
        assert pytest.raises(dnn.CudnnError, dnn.cudnnBackendSetAttribute, *wrong).value.log
        dnn.cudnnBackendFinalize(tensor)
        # The library does not give the alignment back.
        for which, of, values in attributes[:-1]:
            room = 8 if len(values) > 1 else 1
            assert dnn.cudnnBackendGetAttribute(tensor, which, of, room) == (len(values), values)
        plain = dnn.cudnnCreateTensorDescriptor()
        dnn.cudnnSetTensorNdDescriptor(plain, half, 4, [2, 3, 4, 5], [60, 20, 5, 1])
        assert dnn.cudnnGetTensorNdDescriptor(plain, 8) == (half, 4, [2, 3, 4, 5], [60, 20, 5, 1])
    """
    made("cudnn", 13).python(code)


def test_nccls_file_for_ctypes_makes_an_all_reduce(made, tmp_path):
    module = made("nccl", 13)
    source = """#include <nccl.h>
        ncclResult_t ncclCommInitRank(ncclComm_t *comm, int n, ncclUniqueId id, int rank) {
            return *comm = (ncclComm_t)0x7f0000001000, id.internal[127] != 5 || rank != 1;
        }
        ncclResult_t ncclAllReduce(const void *mine, void *all, size_t count, ncclDataType_t type,
                                   ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream) {
            while (count--) ((float *)all)[count] = 2 * ((float *)mine)[count];
            return comm != (ncclComm_t)0x7f0000001000 || type != ncclFloat32 || op != ncclSum;
        }"""
    library = shared_library(tmp_path / "lib.so", source, *(f"-I{e}" for e in module.includes))
    succeed("generate", "--ctypes", module.folder / "nccl.yaml", "-o", tmp_path)
    code = f"""if True:
        import ctypes, nccl
        library, comm, unique = nccl.load({str(library)!r}), nccl.ncclComm_t(), nccl.ncclUniqueId()
        unique.internal[127], mine, total = 5, (ctypes.c_float * 2)(1, 2), (ctypes.c_float * 2)()
        library.ncclCommInitRank(comm, 2, unique, 1)
        how = nccl.ncclDataType_t.ncclFloat32, nccl.ncclRedOp_t.ncclSum
        library.ncclAllReduce(mine, total, 2, *how, comm, None)
        print(*total, nccl.ncclConfig_t().size == ctypes.sizeof(nccl.ncclConfig_t))
    """
    assert run(sys.executable, "-S", "-c", code, cwd=tmp_path) == "2.0 4.0 True\n"


def test_netlibs_blas_never_overruns_the_smallest_array_that_is_taken(made, conda, tmp_path):
    module, judge = made("cublas", 13), CASES / "judge_blas.py"
    netlib = next(conda("libblas=*=*netlib").rglob("libblas.so.3"))
    source = runpy.run_path(str(judge))["source"](module.spec)
    library = shared_library(tmp_path / "lib.so", source, netlib, f"-Wl,-rpath,{netlib.parent}")
    environment = {"PYTHONPATH": module.path, "CUDA_ENUMS_CUBLAS_LIBRARY": library}
    code = f"import runpy; runpy.run_path({str(judge)!r}, run_name='__main__')"
    assert int(run(sys.executable, "-c", code, 40, cwd=module.folder, **environment)) > 1500
