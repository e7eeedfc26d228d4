"""Generated enums in other people's extensions: pybind11, nanobind, Cython and C."""

import enum
import shutil
import sys

import pytest

import cuda_enums
from codegen.formats.files import packaged_spec
from codegen.model.decisions import SPECS

from ..support import (
    EXAMPLES,
    QUICK,
    caster_options,
    compile_only,
    cuda_preamble,
    import_built,
    needs_cpp,
    python,
    run,
    succeed,
)

pytestmark = needs_cpp

BINDERS = ["pybind11", "nanobind"]
OPTIONS = caster_options()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = shutil.copytree(EXAMPLES / "casters", tmp_path_factory.mktemp("casters") / "example")
    succeed(
        "extract",
        folder / "dtype.hpp",
        "--module",
        "engine_enums",
        "-o",
        folder / "engine_enums.yaml",
    )
    run(sys.executable, "setup.py", "build_ext", "--inplace", cwd=folder, **QUICK)
    return folder


@pytest.fixture(scope="module")
def enums(folder):
    return import_built(folder, "engine_enums")


@pytest.mark.parametrize("language", [*BINDERS, "cython", "c"])
def test_members_cross_both_ways(folder, enums, language):
    extension = import_built(folder, f"with_{language}")
    assert extension.widen(enums.DType.kByte) is enums.DType.kInt32
    assert extension.widen(7) is enums.DType.kFloat8E4M3
    assert extension.layout_from_file(-1) is enums.Layout.kUnknown
    assert extension.layout_from_file(2**40) is enums.Layout.kHuge
    assert repr(extension.layout_from_file(-77)) == "<Layout: -77>"
    for wrong in (enums.Layout.kByte, enum.IntEnum("Other", "A").A, 1.0, "0", None):
        with pytest.raises(TypeError):
            extension.widen(wrong)
    for too_far in (-1, 2**64, *[256] * (language in BINDERS)):
        with pytest.raises((TypeError, OverflowError)):
            extension.widen(too_far)


@pytest.mark.parametrize("binder", BINDERS)
def test_overloads_and_signatures(folder, enums, binder):
    extension = import_built(folder, f"with_{binder}")
    values = enums.DType.kByte, enums.Layout.kByte, "text", 2**40
    assert [extension.describe(each) for each in values] == [
        "a dtype",
        "a layout",
        "text",
        "a layout",
    ]
    assert "-> engine_enums.DType" in extension.widen.__doc__


@pytest.mark.parametrize("binder", BINDERS)
def test_a_missing_module_is_an_import_error(folder, binder):
    out = python(
        f"""
        import sys, with_{binder} as extension
        sys.modules["engine_enums"] = None
        try:
            extension.layout_from_file(1)
        except Exception as error:
            print(repr(error), repr(error.__cause__))
    """,
        PYTHONPATH=folder,
    )
    assert "ModuleNotFoundError" in out


@pytest.mark.parametrize(
    ("binder", "binding"),
    [
        ("pybind11", 'pybind11::enum_<engine::DType>(m, "DType").value("k", engine::DType::kByte)'),
        ("pybind11", 'pybind11::native_enum<engine::DType>(m, "DType", "enum.Enum").finalize()'),
        ("nanobind", 'nanobind::enum_<engine::DType>(m, "DType")'),
    ],
)
def test_binding_an_enum_again_does_not_compile(folder, binder, binding):
    includes = f'#include "dtype.hpp"\n#include "engine_enums_{binder}.h"'
    line = f"void bind({binder}::module_ &m) {{ {binding}; }}"
    with pytest.raises(AssertionError, match="crosses to Python through a cuda-enums caster"):
        compile_only(includes, [line], f"-I{folder}", *OPTIONS, language="c++")


def test_a_cpp_extension_returns_cuda_error_t(tmp_path):
    succeed("generate", SPECS / "runtime.yaml", "-o", tmp_path, "--casters", "pybind11")
    (tmp_path / "mine.cpp").write_text("""
        #include <cuda_runtime_api.h>
        #include "runtime_pybind11.h"
        PYBIND11_MODULE(mine, m) {
            m.def("next", [](cudaError_t error) { return cudaError_t(error + 1); });
        }
    """)
    options = *OPTIONS, *cuda_preamble("runtime")[1]
    run("c++", "-shared", "-fPIC", *options, tmp_path / "mine.cpp", "-o", tmp_path / "mine.so")
    out = python(
        "import mine; print(mine.next(mine.next(699)), mine.next(9998))", PYTHONPATH=tmp_path
    )
    assert out.strip() == "<cudaError_t.cudaErrorLaunchOutOfResources: 701> <cudaError_t: 9999>"


def test_every_cuda_enum_has_a_caster(api, tmp_path):
    succeed("generate", SPECS / f"{api}.yaml", "-o", tmp_path, "--casters", "nanobind")
    preamble, options = cuda_preamble(api)
    lines = [
        f"static_assert(std::is_base_of_v<cuda_enums::BoundTwice, nanobind::enum_<{each.name}>>);"
        for each in packaged_spec(api).enums
    ]
    compile_only(
        f'{preamble}#include "{tmp_path}/{api}_nanobind.h"',
        lines,
        *OPTIONS,
        *options,
        language="c++",
    )


def test_a_c_module_from_a_newer_release_gets_an_import_error(folder, tmp_path):
    header = tmp_path / "cuda_enums.h"
    header.write_text(
        shutil.copy(f"{cuda_enums.get_include()}/cuda_enums.h", header)
        .read_text()
        .replace("VERSION 4", "VERSION 99")
    )
    run(
        "cc",
        "-shared",
        "-fPIC",
        f"-I{tmp_path}",
        OPTIONS[1],
        folder / "with_c.c",
        "-o",
        tmp_path / "with_c.so",
    )
    out = python(
        "try: import with_c\nexcept ImportError as e: print(e)", PYTHONPATH=f"{tmp_path}:{folder}"
    )
    assert "needs version 99" in out


@pytest.mark.parametrize("layout", ["flat", "src"])
def test_a_project_builds_its_specs_in_setup_py(tmp_path, layout):
    project = shutil.copytree(EXAMPLES / "paint", tmp_path / "project")
    if layout == "src":
        shutil.move(project / "paint", project / "src" / "paint")
        setup, settings = project / "setup.py", project / "pyproject.toml"
        setup.write_text(setup.read_text().replace('.yaml"]', '.yaml"], output="src"'))
        settings.write_text(settings.read_text() + 'package-dir = {"" = "src"}\n')
    site = tmp_path / "site"
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-build-isolation",
        "--no-deps",
        "--target",
        site,
        project,
        **QUICK,
    )
    out = python(
        "from paint.colors import *; print(Color(16), Access(3), Color.__module__)", PYTHONPATH=site
    )
    assert out.strip() == "<Color.GREEN: 16> <Access.READ|WRITE: 3> paint.colors"
    assert (site / "paint" / "colors.pyi").exists()
