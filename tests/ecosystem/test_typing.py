"""The stubs, as type checkers see them."""

import re
import subprocess
import sys

import pytest

from ..support import APIS, JIT_APIS, ROOT, run

PROGRAM = """
from typing import Any, assert_type

import numpy
from cuda_enums import check, driver, nvjitlink, nvrtc, runtime
from cuda_enums.auto import driver as automatic
from cuda_enums.cu12 import runtime as older
from cuda_enums.cu13.nvrtc import nvrtcVersion
from cuda_enums.driver import checked as cuda

assert_type(runtime.cudaGetDeviceCount(), tuple[runtime.cudaError_t, int | Any])
status, count = runtime.cudaGetDeviceCount()
range(count)
address: driver.CUdeviceptr = check(driver.cuMemAlloc(8))
version: tuple[int, int] = check(nvrtcVersion())
ptx: bytes = check(nvrtc.nvrtcGetPTX(1))
text: str = check(nvrtc.nvrtcGetPTX(1))  # wrong
assert_type(check(nvrtc.nvrtcGetPTX(1, bytearray(9))), None)
assert_type(cuda.cuMemAlloc(numpy.int64(8)), driver.CUdeviceptr)
assert_type(automatic.checked.cuMemGetInfo(), tuple[int, int])
assert_type(nvrtc.checked.nvrtcGetPTX(1), bytes)
assert_type(nvjitlink.version(), tuple[int, int])
assert_type(older.cudaDeviceProp().clockRate, int)
config = driver.CUlaunchConfig(gridDimX=4)
config.hStream = runtime.cudaStream_t(1)
config.attrs = [driver.CUlaunchAttribute()]
assert_type(config.attrs[0].id, driver.CUlaunchAttributeID)
runtime.cudaError_t.cudaErrorIlegalAddress  # wrong
driver.cuMemAlloc("8")  # wrong
driver.cuMemAlloc(8.5)  # wrong
config.gridDim = 1  # wrong

class Foreign:
    # The shape of cuda.bindings' handles. It has no stubs, so its own pass anywhere.
    def __int__(self) -> int: return 0
    def getPtr(self) -> int: return 0

stream, event = cuda.cuStreamCreate(0), cuda.cuEventCreate(0)
cuda.cuEventRecord(event, stream)
cuda.cuEventRecord(runtime.cudaEvent_t(1), runtime.cudaStream_t(1))
cuda.cuEventRecord(numpy.uint64(1), 0)
cuda.cuEventRecord(Foreign(), None)
cuda.cuMemcpyDtoH(numpy.zeros(4), address, 32)
cuda.cuLaunchHostFunc(stream, print, 42)
cuda.cuEventRecord(stream, stream)  # wrong
driver.cuEventRecord(event, event)  # wrong
nvrtc.nvrtcGetPTX(stream)  # wrong
cuda.cuMemcpy2D(config)  # wrong
cuda.cuCtxAttach(0)  # wrong: deprecated
"""


@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_it_finds_the_mistakes_and_infers_the_results(checker, tmp_path):
    pytest.importorskip(checker)
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "cuda_enums").symlink_to(ROOT / "cuda_enums")
    (tmp_path / "pyrightconfig.json").write_text('{"reportDeprecated": "error"}')
    options = (
        ["--strict", "--enable-error-code=deprecated"]
        if checker == "mypy"
        else ["--pythonpath", sys.executable]
    )
    command = [sys.executable, "-m", checker, *options, "program.py"]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    flagged = set(map(int, re.findall(r"program\.py:(\d+)\S*(?: -)? error", out)))
    assert flagged == {n for n, line in enumerate(PROGRAM.splitlines(), 1) if "# wrong" in line}, (
        out
    )


def test_stubtest(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "cuda_enums").symlink_to(ROOT / "cuda_enums")
    modules = [f"cuda_enums.{api}" for api in (*APIS, *JIT_APIS, "cu12.runtime")]
    assert "Success" in run(sys.executable, "-m", "mypy.stubtest", *modules, cwd=tmp_path)
