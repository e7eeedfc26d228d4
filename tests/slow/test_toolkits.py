"""Other CUDA releases."""

import json
import os
import shutil
import sys

import pytest

from codegen.formats.files import load_spec

from ..support import (
    APIS,
    QUICK,
    ROOT,
    cli,
    compile_only,
    cuda_preamble,
    layout_assertions,
    python,
    run,
    succeed,
    value_assertions,
)

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("toolkits")]

CALLS = """
import cuda_enums
print(*nvrtc.nvrtcVersion()[1:], runtime.cudaGetErrorName(700)[1].decode(), driver.CUDA_VERSION)
program = cuda_enums.check(nvrtc.nvrtcCreateProgram("__global__ void k() {}", "k.cu", 0, [], []))
cuda_enums.check(nvrtc.nvrtcCompileProgram(program, 0, []))
print(b".entry" in cuda_enums.check(nvrtc.nvrtcGetPTX(program)))
print(isinstance(runtime.cudaGetDeviceCount()[0], runtime.cudaError_t))
"""


def expected_output(release):
    major, minor = release.split(".")
    return [major, minor, "cudaErrorIllegalAddress", f"{major}0{minor}0", "True", "True"]


def extracted(toolkit, release, folder):
    _, includes = toolkit(release)
    for api in APIS:
        options = [f"-I{each}" for each in includes]
        succeed("extract", "--api", api, *options, "-o", folder / f"{api}.yaml")
        spec, (preamble, options) = load_spec(folder / f"{api}.yaml"), cuda_preamble(api, includes)
        compile_only(preamble, [*value_assertions(spec), *layout_assertions(spec)], *options)
    return [folder / f"{api}.yaml" for api in APIS]


def test_an_older_13_gives_modules_that_call_its_libraries(toolkit, tmp_path):
    succeed("build", *extracted(toolkit, "13.0", tmp_path), "-o", tmp_path)
    assert all("Not bound: 0." in path.read_text() for path in tmp_path.glob("*_report.md"))
    code = f"import driver, nvrtc, runtime\n{CALLS}"
    out = python(code, cwd=tmp_path, PYTHONPATH=toolkit("13.0")[0])
    assert out.split() == expected_output("13.0")


def test_diff_finds_the_device_attributes_that_moved(toolkit, tmp_path):
    old = extracted(toolkit, "11.8", tmp_path)[-1]
    outcome = cli("diff", old, ROOT / "specs/cu12/driver.yaml", "--json")
    moved = [
        (c["old"], c["new"])
        for c in json.loads(outcome.out)["changes"]
        if c["change"] == "renumbered" and "DEVICE_ATTRIBUTE_CAN" in c["name"]
    ]
    assert (outcome.status, moved) == (1, [(93, 122), (94, 123)])


def test_one_command_builds_the_package_for_cuda_11(toolkit, tmp_path):
    run(sys.executable, ROOT / "scripts" / "wheel_for_cuda.py", "11.8", "-o", tmp_path, **QUICK)
    (wheel,) = tmp_path.glob("cuda_enums-*+cu118-*.whl")
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    code = f"from cuda_enums import driver, nvrtc, runtime\n{CALLS}"
    out = python(code, cwd=tmp_path, PYTHONPATH=f"{tmp_path / 'site'}:{toolkit('11.8')[0]}")
    assert out.split() == expected_output("11.8")
    reports = "".join(path.read_text() for path in tmp_path.rglob("*_report.md"))
    assert all("Reference`" in row for row in reports.splitlines() if row.startswith("| `"))


def test_both_releases_compile_in_one_process(toolkit):
    code = f"""
for release in ("cu12", "cu13"):
    exec(f"from cuda_enums.{{release}} import driver, nvrtc, runtime\\n" + {CALLS!r})
"""
    out = python(code, PYTHONPATH=toolkit("12.9")[0])
    assert out.split() == expected_output("12.9") + expected_output("13.5")


@pytest.mark.parametrize(
    "tests",
    [
        ["tests/bindings/test_names_and_layouts.py", "tests/bindings/test_jit_chain.py"],
        ["tests/stand_in/test_every_function.py"],
    ],
    ids=["surface", "stand-in"],
)
def test_cuda_12_against_its_cuda_bindings(toolkit, packages, tests):
    paths = os.pathsep.join(map(str, (packages("cuda-bindings==12.9.*"), toolkit("12.9")[0])))
    command = sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests
    assert " passed" in run(*command, cwd=ROOT, PYTHONPATH=paths, CUDA_ENUMS_CUDA=12)
