"""Each recipe, on the real headers of both releases."""

import functools
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from codegen.formats.files import load_spec, packaged_overrides
from codegen.model.decisions import RECIPES

from ..stand_in.library import build_for
from ..support import (
    CC,
    EXAMPLES,
    ROOT,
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
}
# Their wheels come to gigabytes. These have the headers, and stubs that export the same names.
CONDA = {
    "cublas": ("libcublas-dev=12.9", "libcublas-dev=13"),
    "cublaslt": ("libcublas-dev=12.9", "libcublas-dev=13"),
    "cufft": ("libcufft-dev=11.4.1", "libcufft-dev=12"),
    "cusparse": ("libcusparse-dev=12.5.10", "libcusparse-dev=12.7"),
}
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
    def make(api, major):
        site, includes = toolkit("12.9") if major == 12 else (ROOT, header_folders("runtime"))
        folder, file = tmp_path_factory.mktemp(api), library_file(api, major)
        if api in WHEELS:
            top, options = packages(WHEELS[api][major - 12]), []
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
@pytest.mark.parametrize("api", RECIPES)
def test_a_recipe_is_true_to_its_headers_and_library(made, api, major):
    module = made(api, major)
    spec, (preamble, options) = module.spec, cuda_preamble(api, module.includes)
    assert spec.cuda_version // 1000 == major
    compile_only(preamble, [*value_assertions(spec), *layout_assertions(spec)], *options)

    symbols = run("nm", "-D", "--defined-only", "--without-symbol-versions", module.library)
    text = run(*CC, "-E", "-xc", *options, write(module.folder / "all.c", preamble))
    # The libraries also export functions that no header declares.
    exported = set(re.findall(r" [TW] (\w+)", symbols)) & set(re.findall(r"(\w+) *\(", text))
    names = module.python(f"import {api}; print(*dir({api}.checked))").split()
    bound = {n for each in spec.functions if each.name in names for n in (each.name, each.symbol)}
    assert len(exported & bound) >= 0.98 * len(exported) > 20, exported - bound

    codes = packaged_overrides(api).status.codes
    members = {each.name: each.value for enum in spec.enums for each in enum.members}
    shared = {name: members[name] for name in codes if name in members}
    assert len(shared) > 0.7 * len(codes) and shared.items() <= dict(codes).items()

    (module.folder / "cuda_enums").symlink_to(ROOT / "cuda_enums")
    assert "Success" in run(sys.executable, "-m", "mypy.stubtest", api, cwd=module.folder)


@pytest.mark.parametrize("api", ["nccl", "cupti"])
def test_the_plain_module_matches_the_compiled_one(made, api, tmp_path):
    folder = made(api, 13).folder
    path = assert_plain_matches(folder / f"{api}.yaml", api, tmp_path, PYTHONPATH=folder)
    assert re.search(rf"of {api}.h, with CUDA 13.5.\n\n.*(MAJOR|API_VERSION) = ", path.read_text())
    run(sys.executable, "-m", "mypy", "--strict", path, cwd=tmp_path)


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
    preamble, options = cuda_preamble(api, module.includes)
    functions = [e for e in module.spec.functions if e.name == e.symbol and not e.is_inline]
    library = build_for(functions, preamble, options, tmp_path / library_file(api, 13))
    driver = "int cuDriverGetVersion(int *version) { return *version = 13050, 0; }"
    # nvmath-python loads these first.
    for name in {"libcuda.so.1", "libcublasLt.so.13", "libnvJitLink.so.13"} - {library.name}:
        shared_library(tmp_path / name, driver)
    path = os.pathsep.join([module.path, str(packages("nvmath-python==1.1.*"))])
    judge = sys.executable, "-m", "tests.stand_in.judge_recipe", f"{api}.yaml", library
    assert int(run(*judge, cwd=module.folder, PYTHONPATH=path, LD_LIBRARY_PATH=tmp_path)) >= 15
