"""The stubs, as type checkers see them."""

import re
import subprocess
import sys

import pytest

from ..support import APIS, ROOT, run

PROGRAM = """
from typing import assert_type

from cuda_enums import check, driver, nvrtc, runtime

assert_type(runtime.cudaGetDeviceCount(), tuple[runtime.cudaError_t, int | None])
assert_type(check(driver.cuMemAlloc(8)), driver.CUdeviceptr)
assert_type(check(nvrtc.nvrtcVersion()), tuple[int, int])
assert_type(check(nvrtc.nvrtcGetPTX(1)), bytes)
assert_type(check(nvrtc.nvrtcGetPTX(1, bytearray(9))), None)
config = driver.CUlaunchConfig()
config.hStream = runtime.cudaStream_t(1)
config.attrs = [driver.CUlaunchAttribute()]
assert_type(config.attrs[0].id, driver.CUlaunchAttributeID)
runtime.cudaError_t.cudaErrorIlegalAddress  # wrong
driver.cuMemAlloc("8")  # wrong
driver.cuMemAlloc(8.5)  # wrong
config.gridDim = 1  # wrong
"""


@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_it_finds_the_mistakes_and_infers_the_results(checker, tmp_path):
    pytest.importorskip(checker)
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "cuda_enums").symlink_to(ROOT / "cuda_enums")
    options = ["--strict"] if checker == "mypy" else ["--pythonpath", sys.executable]
    command = [sys.executable, "-m", checker, *options, "program.py"]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    flagged = set(map(int, re.findall(r"program\.py:(\d+)\S*(?: -)? error", out)))
    assert flagged == {n for n, line in enumerate(PROGRAM.splitlines(), 1) if "# wrong" in line}, (
        out
    )


def test_stubtest(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "cuda_enums").symlink_to(ROOT / "cuda_enums")
    modules = [f"cuda_enums.{api}" for api in APIS]
    assert "Success" in run(sys.executable, "-m", "mypy.stubtest", *modules, cwd=tmp_path)
