"""A program that PyInstaller has frozen."""

import sys

import pytest

from ..support import ROOT, run

pytestmark = pytest.mark.slow

PROGRAM = """
import sys, cuda_enums
from cuda_enums.auto.nvrtc import checked as nvrtc
program = nvrtc.nvrtcCreateProgram("__global__ void k() {}", "k.cu", 0, [], [])
try:
    nvrtc.nvrtcCompileProgram(program, 1, ["--no-such-option"])
except cuda_enums.NvrtcError as error:
    print(error.name)
nvrtc.nvrtcCompileProgram(program, 0, [])
print(sys.frozen, b".entry" in nvrtc.nvrtcGetPTX(program))
"""


def test_it_compiles_a_kernel_with_the_nvrtc_that_it_carries(packages, tmp_path):
    tools = packages("pyinstaller", "pyinstaller-hooks-contrib", "altgraph")
    (tmp_path / "program.py").write_text(PROGRAM)
    freeze = sys.executable, "-m", "PyInstaller", "--paths", ROOT, "program.py"
    run(*freeze, cwd=tmp_path, PYTHONPATH=tools)
    assert run(tmp_path / "dist/program/program") == "NVRTC_ERROR_INVALID_OPTION\nTrue True\n"
    assert not list(tmp_path.glob("dist/**/libnvJitLink*"))
