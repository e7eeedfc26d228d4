"""What users stored with interface version 1 and format 1. The samples are never regenerated."""

import shutil
import sys

import pytest

from ...support import CASES, QUICK, python, run, succeed

RELEASED = CASES / "released"
SETUP = """
from Cython.Build import cythonize
from setuptools import Extension, setup
extension = Extension("released_nvrtc", ["released_nvrtc.pyx"], include_dirs=["."])
setup(packages=[], ext_modules=cythonize(extension), script_args=["build_ext", "--inplace"])
"""
CALLS = """
import pickle, cuda_enums, released_nvrtc as old
from cuda_enums import check, nvrtc
program = check(old.nvrtcCreateProgram("__global__ void k() {}", "k.cu", 0, [], []))
check(old.nvrtcCompileProgram(program, 1, ["-lineinfo"]))
assert b".entry" in check(old.nvrtcGetPTX(program)) == check(nvrtc.nvrtcGetPTX(program))
assert check(old.nvrtcGetSupportedArchs()) == check(nvrtc.nvrtcGetSupportedArchs())
assert pickle.loads(pickle.dumps(old.nvrtcResult(6))) is old.nvrtcResult.NVRTC_ERROR_COMPILATION
try:
    check(old.nvrtcGetPTXSize(None))
except cuda_enums.NvrtcError as error:
    print(error.name, error.status.value)
"""


def as_built_then(folder):
    """Its C comes from that release's generated files and declarations of the core."""
    scratch = shutil.copytree(RELEASED / "core", folder / "scratch")
    (scratch / "cuda_enums" / "__init__.py").touch()
    shutil.copytree(RELEASED / "generated", scratch, dirs_exist_ok=True)
    run(sys.executable, "-P", "-c", SETUP, cwd=scratch, **QUICK)
    for path in (*scratch.glob("*.so"), *scratch.glob("*.pyd")):
        shutil.copy(path, folder)


def from_its_spec(folder):
    succeed("build", RELEASED / "released_nvrtc.yaml", "-o", folder)


@pytest.mark.parametrize("build", [as_built_then, from_its_spec])
def test_it_still_works(tmp_path, build):
    build(tmp_path)
    assert python(CALLS, cwd=tmp_path) == "NVRTC_ERROR_INVALID_PROGRAM 4\n"
