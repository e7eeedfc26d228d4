"""`diff cu12 cu13`, and what it finds in a program."""

import json
import re

import pytest

from ...support import cli

FILES = {
    "compat.py": """
try:
    from cuda.bindings import driver as cuda
    import cuda.bindings.runtime as cudart
except ImportError:
    cuda = cudart = None
""",
    "main.py": """
import cuda.bindings.nvrtc
from cuda_enums.auto.driver import checked, cuMemAdvise_v2  # cuMemAdvise_v2
from cuda_enums.cu12 import runtime
from .compat import cudart
raise SystemExit("this must never run")

def helper(result):
    return result[1]

class Device:
    def clock(self):
        return self.total

    def __init__(self, runtime):
        runtime.cudaThreadExit()
        status, found = cudart.cudaGetDeviceProperties(0)
        self.properties = found
        self.total = found.totalGlobalMem + found.clockRate  # cudaDeviceProp.clockRate

    def mode(self):
        return self.properties.computeMode  # cudaDeviceProp.computeMode

def describe(given: runtime.cudaDeviceProp, other):
    other.clockRate
    helper(runtime.cudaGetDeviceProperties(0)).deviceOverlap  # cudaDeviceProp.deviceOverlap
    return given.memoryClockRate  # cudaDeviceProp.memoryClockRate

context = checked.cuCtxCreate(0, checked.cuDeviceGet(0))  # cuCtxCreate
checked.cuDevSmResourceSplitByCount(1, None, 0, 1)
checked.cuDevSmResourceSplitByCount(1, None, useFlags=0)  # cuDevSmResourceSplitByCount.useFlags
cuda.bindings.nvrtc.nvrtcGetNVVM(0)  # nvrtcGetNVVM
Scope = runtime.cudaCGScope
Scope.cudaCGScopeGrid, runtime.CUDART_VERSION, getattr(runtime, "cudaThreadExit", None)
Scope.cudaCGScopeMultiGrid  # cudaCGScope.cudaCGScopeMultiGrid
"cudaThreadExit()"
""",
    "star.py": """
from cuda.cudart import *  # cudart
cudaMalloc(1)
cudaThreadSynchronize()  # cudaThreadSynchronize
""",
    "broken.py": "def (:",
}


@pytest.fixture
def app(tmp_path):
    (tmp_path / "app").mkdir()
    for name, text in FILES.items():
        (tmp_path / "app" / name).write_text(text)
    return tmp_path / "app"


def test_each_use_that_breaks_is_named_with_its_line(app):
    outcome = cli("diff", "cu12", "cu13", "--source", app)
    expected = [
        (name, str(number), line.partition("  # ")[2])
        for name, text in FILES.items()
        for number, line in enumerate(text.splitlines(), 1)
        if "  # " in line
    ]
    assert re.findall(r"(\w+\.py):(\d+): \w+ \w+ \w+\.([\w.]+)", outcome.out) == expected
    assert (outcome.status, outcome.out.splitlines()[-1]) == (1, f"{len(expected)} uses break")
    assert re.fullmatch(r".*broken\.py:1: does not parse: .*; skipped\n", outcome.err)


def test_a_program_that_nothing_breaks_passes(app):
    outcome = cli("diff", "cu12", "cu13", "--source", app / "compat.py", "--json")
    assert (outcome.status, json.loads(outcome.out)["uses"]) == (0, [])
    assert cli("diff", "cu12", "cu13", "--source", app / "gone").status == 2


def test_layouts_are_one_line_unless_asked_for():
    brief, full = (cli("diff", "cu12", "cu13", *more).out for more in ([], ["--layout"]))
    assert "! removed field runtime.cudaDeviceProp.clockRate\n" in brief
    assert "  changed layout runtime.cudaDeviceProp: 1032 bytes" in full
    assert [
        line for line in brief.splitlines() if re.search(r"layout|\.reserved| at \d", line)
    ] == [brief.splitlines()[-2]]


def test_an_old_copy_is_seen_through_the_overrides_of_the_new(tmp_path):
    for name, value in (("old", 1), ("new", 2)):
        text = f"format: 1\nmodule: m\nenums: {{E: {{members: {{E_A: 0, E_B: {value}}}}}}}"
        (tmp_path / f"{name}.yaml").write_text(text)
    (tmp_path / "new.overrides.yaml").write_text("format: 1\nstrip_prefix: {E: E_}")
    (tmp_path / "use.py").write_text("from pack import m\nm.E.A\nm.E['B']")
    out = cli("diff", tmp_path / "old.yaml", tmp_path / "new.yaml", "--source", tmp_path).out
    assert out == f"{tmp_path}/use.py:3: renumbered member E.B: 1 -> 2\n1 use breaks\n"


def test_the_module_names_that_13_dropped_break(tmp_path):
    text = "from cuda import cudart, bindings\nimport cuda.nvrtc\nfrom cuda.cuda import cuInit"
    (tmp_path / "old.py").write_text(text)
    out = cli("diff", "cu12", "cu13", "--source", tmp_path).out
    found = re.findall(r":(\d): renamed module cuda\.(\w+): cuda\.bindings\.(\w+)", out)
    assert found == [("1", "cudart", "runtime"), ("2", "nvrtc", "nvrtc"), ("3", "cuda", "driver")]
    assert cli("diff", "cu13", "cu12", "--source", tmp_path).status == 0
