"""Modules that use CUDA's types and each other's, and scalars that go by pointer."""

import ctypes
import struct
import sys
from pathlib import Path

import pytest

from codegen.formats.files import load_spec
from cuda_enums import CudaRuntimeError, driver, runtime

from ...support import (
    assert_true_to_its_header,
    bound,
    cli,
    header_folders,
    import_built,
    python,
    shared_library,
    succeed,
)

numpy = pytest.importorskip("numpy")
BASE = """
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <library_types.h>
#include <cuComplex.h>
typedef struct base_context *base_handle;
typedef enum { BASE_OK, BASE_FAILED } base_status;
struct base_job { cudaStream_t stream; dim3 grid; CUdeviceptr data; cudaDataType type; };
base_handle base_create_v2(void);
#define base_create base_create_v2
cudaError_t base_run(cudaStream_t stream, dim3 grid, CUdeviceptr data, cudaStream_t *same);
long base_address(const float *values);
void base_notify(void (*notify)(CUstream stream, cudaError_t status));
long base_real_v2(const float *alpha);
#define base_real base_real_v2
cuDoubleComplex base_complex(const cuDoubleComplex *alpha);
long base_any(const void *alpha, cudaDataType type, cudaDataType result);
"""
SOURCE = """
#include "base.h"
base_handle base_create(void) { return (base_handle)64; }
cudaError_t base_run(cudaStream_t stream, dim3 grid, CUdeviceptr data, cudaStream_t *same) {
    *same = stream;
    return grid.y - 1 + data;
}
long base_address(const float *values) { return (long)values; }
void base_notify(void (*notify)(CUstream, cudaError_t)) { notify((CUstream)16, 700); }
long base_real(const float *alpha) { return (long)alpha >> 32 == 1 ? (long)alpha : *alpha; }
cuDoubleComplex base_complex(const cuDoubleComplex *alpha) { return *alpha; }
long base_any(const void *alpha, cudaDataType type, cudaDataType result) { return *(long *)alpha; }
base_status extra_use(base_handle handle, struct base_job *job) { return (long)handle != 64; }
"""
OVERRIDES = """
format: 1
status: cudaError_t
parameters:
  base_run: {same: out}
  base_real_v2: {alpha: scalar}
  base_complex: {alpha: scalar}
  base_any: {alpha: {role: scalar, selector: type, complex_if: result}}
value_types:
  cudaDataType:
    types: {CUDA_R_16F: half, CUDA_R_16BF: bfloat16, CUDA_R_32F: float, CUDA_C_32F: complex float}
"""
EXTRA = '#include "base.h"\nbase_status extra_use(base_handle handle, struct base_job *job);'
INCLUDES = [f"-I{each}" for each in header_folders("runtime")]
Type = runtime.cudaDataType


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    (folder / "base.h").write_text(BASE)
    (folder / "extra.h").write_text(EXTRA)
    shared_library(folder / "libbase.so", SOURCE, *INCLUDES)
    return folder


@pytest.fixture(scope="module")
def base(folder):
    return bound(folder, folder / "base.h", "base", folder / "libbase.so", overrides=OVERRIDES)


def test_cudas_types_are_our_classes_with_no_option(base, folder):
    stream, seen = runtime.cudaStream_t(16), []
    status, same = base.base_run(stream, runtime.dim3(), driver.CUdeviceptr(0))
    assert (status, type(same), same) == (0, runtime.cudaStream_t, stream)
    job = base.base_job(stream=driver.CUstream(16), type=1)
    assert (type(job.grid), job.grid.x, type(job.data)) == (runtime.dim3, 1, driver.CUdeviceptr)
    assert job.type is Type.CUDA_R_64F
    base.base_notify(lambda *given: seen.extend(map(type, given)))
    assert seen == [driver.CUstream, runtime.cudaError_t]
    assert {each.name[:5] for each in load_spec(folder / "base.yaml").functions} == {"base_"}
    assert_true_to_its_header(base, folder / "base.h", *INCLUDES)


def test_a_status_of_cudas_raises_as_cuda_does(base):
    with pytest.raises(
        CudaRuntimeError, match=r"cudaErrorInvalidValue \(1\) from base_run: invalid"
    ):
        base.checked.base_run(0, runtime.dim3(), 1)
    assert runtime.cudaError_t._library_ is runtime._library


def test_its_pointers_may_be_on_a_device(base):
    class OnDevice:
        __cuda_array_interface__ = {"shape": (2,), "typestr": "<f4", "data": (2**32, False)}  # noqa: RUF012

    for function in (base.base_address, base.base_real):
        assert function(OnDevice()) == function(driver.CUdeviceptr(2**32)) == 2**32


def test_a_scalar_is_its_value_under_either_name(base):
    forms = 2, 2.0, 2 + 0j, numpy.int64(2), numpy.float64(2), numpy.float32([2]), ctypes.c_float(2)
    assert {f(each) for each in forms for f in (base.base_real, base.base_real_v2)} == {2}
    for wrong in (1j, numpy.float64([2]), "2"):
        with pytest.raises(TypeError, match="alpha"):
            base.base_real(wrong)
    for each in (1 + 2j, numpy.complex128([1 + 2j]), base.cuDoubleComplex(x=1, y=2)):
        result = base.base_complex(each)
        assert (result.x, result.y) == (1, 2)


@pytest.mark.parametrize(
    ("value", "selected", "result", "expected"),
    [
        (1.5, Type.CUDA_R_16F, 0, struct.pack("e", 1.5)),
        (1.004, Type.CUDA_R_16BF, 0, b"\x81\x3f"),
        (1.00390625, Type.CUDA_R_16BF, 0, b"\x80\x3f"),
        (1 + 2j, Type.CUDA_R_32F, Type.CUDA_C_32F, struct.pack("ff", 1, 2)),
        (3, Type.CUDA_C_32F, 0, struct.pack("ff", 3, 0)),
    ],
)
def test_an_enum_selects_a_scalars_type(base, value, selected, result, expected):
    assert struct.pack("q", base.base_any(value, selected, result)).startswith(expected)


def test_a_scalar_of_unknown_type_is_refused(base):
    with pytest.raises(ValueError, match="CUDA_R_8I"):
        base.base_any(1, Type.CUDA_R_8I, 0)


def extract_extra(folder, *options):
    library = "--module", "extra", "--library", folder / "libbase.so"
    return cli("extract", folder / "extra.h", *library, *options, "-o", folder / "extra.yaml")


def test_a_module_imports_a_users_own(base, folder, tmp_path):
    assert extract_extra(folder, "--import", "base").status == 0
    succeed("build", folder / "extra.yaml", "-o", tmp_path)
    assert sys.modules["base"] is base
    extra = import_built(tmp_path, "extra")
    assert extra.extra_use(base.base_create(), base.base_job()) is base.base_status.BASE_OK
    assert not hasattr(extra, "base_run")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            "BASE_FAILED: 1",
            "BASE_FAILED: 2",
            "base_status of extra does not match base.base_status",
        ),
        ("{offset: 24, type: CUdeviceptr}", "{offset: 0, type: CUdeviceptr}", "data is at 0 here"),
        ("spec: base.yaml", "spec: gone.yaml", "the spec of base is not found"),
        ("spec: base.yaml", "spec: extra.yaml", "import each other"),
    ],
)
def test_a_mismatch_names_both(base, folder, tmp_path, old, new, cause):
    extract_extra(folder, "--import", folder / "base.yaml")
    spec = folder / "extra.yaml"
    spec.write_text(spec.read_text().replace(old, new))
    outcome = cli("generate", spec, "-o", tmp_path)
    assert (outcome.status, cause in outcome.err) == (2, True), outcome.err


def extracted(folder, files, *options):
    for name, text in files.items():
        (folder / name).write_text(text)
    library = "--module", "m", "--library", "m", "-o", folder / "m.yaml"
    outcome = cli("extract", folder / next(iter(files)), *library, *options)
    return load_spec(folder / "m.yaml") if outcome.status == 0 else None, outcome.err


def test_an_enum_from_another_header_stays_an_enum(tmp_path):
    header = "#include <sys/wait.h>\nint f(idtype_t type);"
    spec, _ = extracted(tmp_path, {"m.h": header})
    assert [each.name for each in spec.enums] == ["idtype_t"]


def test_a_librarys_parts_are_its_own_and_cudas_are_not(tmp_path):
    files = {
        "tool.h": "#include <tool_part.h>",
        "tool_part.h": "#include <cuda.h>\nint f(CUcontext);",
    }
    spec, _ = extracted(tmp_path, files, f"-I{tmp_path}", *INCLUDES)
    assert [each.name for each in (*spec.functions, *spec.imports)] == [
        "f",
        "cuda_enums.cu13.driver",
    ]


def test_with_no_function_it_says_where_they_were(tmp_path):
    _, said = extracted(tmp_path, {"m.h": "#include <stdio.h>\nenum e { A };"})
    assert " in /usr/include/stdio.h" in said


@pytest.mark.parametrize(
    ("version", "advice"),
    [
        ("", "cuda-enums[cu12] or [cu13]"),
        ("#define CUDART_VERSION 11080", "cccl,profiler]==11.8.*"),
    ],
)
def test_a_missing_nv_target_names_its_package(tmp_path, version, advice):
    files = {"m.h": '#include "nv/target"', "cuda.h": "", "cuda_runtime_api.h": version}
    assert advice in extracted(tmp_path, files)[1]


@pytest.mark.parametrize(("options", "doc"), [((), ""), (("--docs",), "Theirs.")])
def test_nvidias_comments_are_copied_only_on_request(tmp_path, options, doc):
    header = "/* Copyright 2020 NVIDIA Corporation. */\n#pragma once\nenum e { A /**< Theirs. */ };"
    spec, _ = extracted(tmp_path, {"m.h": header}, *options)
    assert spec.enums[0].members[0].doc == doc


def test_nvidias_wheel_comes_before_a_system_copy(tmp_path):
    for folder, number in (("site/nvidia/tool/lib", 1), ("system", 2)):
        shared_library(tmp_path / folder / "libtool.so.1", f"int f(void) {{ return {number}; }}")
    (tmp_path / "tool.h").write_text("int f(void);")
    module = bound(tmp_path, tmp_path / "tool.h", "tool", "libtool.so.1")
    paths = {"LD_LIBRARY_PATH": tmp_path / "system", "PYTHONPATH": tmp_path / "site"}
    assert (
        python("import tool; print(tool.f())", cwd=Path(module.__file__).parent, **paths) == "1\n"
    )
