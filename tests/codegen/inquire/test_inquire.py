"""`diff`, `explain` and `info`."""

import json
import sys

import pytest

from cuda_enums import driver

from ...support import EXAMPLES, cli, run

OLD = """
format: 1
module: m
api: nvrtc
cuda_version: 13000
enums:
  Kept: {members: {SAME: 1, MOVED: 2, GONE: 3, OLD_NAME: 4}}
  OldName: {members: {ONLY: 1}}
  Gone: {members: {LOST: 1}}
constants: {LIMIT: 1}
typedefs: {Count: int}
structs:
  S: {size: 8, alignment: 4, fields: {a: {offset: 0, type: int}, b: {offset: 4, type: int}}}
functions:
  respelled: {returns: enum Kept, params: {n: int}}
  changed: {returns: Kept, params: {n: int}}
  gone: {returns: Kept}
  old_name: {returns: Kept, symbol: shared_v2}
"""
EDITS = {
    "MOVED: 2, GONE: 3, OLD_NAME: 4": "MOVED: 7, NEW_NAME: 4, FRESH: 5",
    "OldName": "NewName",
    "  Gone: {members: {LOST: 1}}\n": "",
    "LIMIT: 1": "LIMIT: 2",
    "size: 8": "size: 12",
    "offset: 4": "offset: 8",
    "enum Kept, params: {n: int}": "Kept, params: {n: Count}",
    "changed: {returns: Kept, params: {n: int": (
        "changed: {returns: Kept, params: {n: int, m: float"
    ),
    "gone: {": "fresh: {",
    "old_name": "new_name",
}


def diff(tmp_path, edits, *options):
    new = OLD
    for before, after in edits.items():
        new = new.replace(before, after)
    (tmp_path / "old.yaml").write_text(OLD)
    (tmp_path / "new.yaml").write_text(new)
    return cli("diff", tmp_path / "old.yaml", tmp_path / "new.yaml", *options)


def test_diff_reports_each_kind_of_change(tmp_path):
    outcome = diff(tmp_path, EDITS)
    assert outcome.status == 1
    assert outcome.out.splitlines() == [
        "! renumbered member Kept.MOVED: 2 -> 7",
        "! removed member Kept.GONE: 3",
        "! renamed member Kept.OLD_NAME: OLD_NAME -> NEW_NAME",
        "  added member Kept.FRESH: 5",
        "! renamed enum OldName: OldName -> NewName",
        "! removed enum Gone",
        "! renumbered constant LIMIT: 1 -> 2",
        "! changed function changed: (n: int) -> (Kept) becomes (n: int, m: float) -> (Kept)",
        "! removed function gone",
        "! renamed function old_name: old_name -> new_name",
        "  added function fresh",
        "2 changes of layout, which Python does not see; --layout lists them",
        "11 changes, 9 breaking",
    ]
    report = json.loads(diff(tmp_path, EDITS, "--json").out)
    moved = {"change": "renumbered", "kind": "member", "name": "Kept.MOVED", "old": 2, "new": 7}
    assert (report["breaking"], report["changes"][0]) == (True, {**moved, "breaking": True})


@pytest.mark.parametrize("edits", [{}, {"SAME: 1": "SAME: 1, ALIAS: SAME, MORE: 9"}])
def test_diff_passes_additions(tmp_path, edits):
    assert diff(tmp_path, edits).status == 0


def test_diff_sees_kernels_and_their_variables(tmp_path):
    old = (EXAMPLES / "stencil/ops.yaml").read_text()
    new = old.replace("value: float", "value: double").replace("float[3]", "float[5]")
    new = new.replace("  ramp:", "  rise:").replace("window: struct", "renamed: struct")
    for name, text in {"old.yaml": old, "new.yaml": new, "ops.cu": ""}.items():
        (tmp_path / name).write_text(text)
    assert cli("diff", tmp_path / "old.yaml", tmp_path / "new.yaml").out.splitlines() == [
        "! removed kernel ramp: (float *, int)",
        "! changed kernel fill: (float *, float, int) -> (float *, double, int)",
        "  added kernel rise: (float *, int)",
        "! changed variable weights: float[3] -> float[5]",
        "4 changes, 3 breaking",
    ]


def test_diff_refuses_a_bad_spec(tmp_path):
    assert diff(tmp_path, {"SAME: 1": "SAME: 1.5"}).status == 2


def command(*arguments):
    return run(sys.executable, "-m", "cuda_enums", *arguments)


def test_explain_gives_the_members_the_librarys_text_and_the_headers():
    out = command("explain", "700")
    assert "runtime: cudaError_t.cudaErrorIllegalAddress = 700" in out
    assert "driver: CUresult.CUDA_ERROR_ILLEGAL_ADDRESS = 700" in out
    assert "  library: an illegal memory access" in out
    assert out.count("  header:  ") == 2


@pytest.mark.parametrize(
    "query",
    ["0x2BC", "cudaErrorIllegalAddress", "illegal_ADDRESS", "CUresult.cuda_error_illegal_address"],
)
def test_explain_takes_numbers_names_and_parts(query):
    outcome = cli("explain", query)
    assert (outcome.status, outcome.out.count(" = 700\n")) == (0, 2)


def test_explain_puts_errors_first_and_can_show_all():
    brief, full = cli("explain", "2").out, cli("explain", "2", "--all").out
    assert "more match; --all shows them" in brief
    assert "cudaMemcpyDeviceToHost" in full
    assert "cudaMemcpyDeviceToHost =" not in brief


def test_explain_suggests_near_misses():
    outcome = cli("explain", "cudaErrorIlegalAdress")
    assert (outcome.status, "did you mean cudaErrorIllegalAddress" in outcome.out) == (1, True)
    assert cli("explain", "987654").status == 1


def test_info_shows_specs_libraries_and_headers():
    out = command("info")
    assert out.count("spec:    CUDA 13.5") == 7
    assert "libcudart.so.13 (CUDA 13.5; NVIDIA's wheel)" in out
    assert "nvrtc.h (CUDA 13.5)" in out
    assert "cuda_enums.auto: CUDA 13, because " in out


@pytest.mark.parametrize("query", ["cuLaunchKernel", "driver.cuLaunchKernel", "culaunchkernel"])
def test_explain_shows_a_function_with_the_headers_comment(query):
    ours, _, header = cli("explain", query).out.partition("\nheader:\n")
    assert ours == f"driver: {driver.cuLaunchKernel.__doc__}\n"
    assert "gridDimX" in header


@pytest.mark.parametrize(
    ("query", "in_python"),
    [
        ("NVML_TEMPERATURE_GPU", "nvml.TemperatureSensors.GPU"),
        ("NVML_FI_DEV_POWER_INSTANT", "nvml.FieldId.DEV_POWER_INSTANT"),
        ("nvmlInit", "init_v2()"),
        ("nvmlDeviceGetComputeRunningProcesses", "device_get_compute_running_processes_v3("),
        ("NVMLError_NotSupported", "nvml.NotSupportedError"),
        ("c_nvmlMemory_t", "nvml.Memory"),
    ],
)
def test_explain_gives_the_python_name_for_one_of_c_or_pynvml(query, in_python):
    assert in_python in run(sys.executable, "-m", "codegen", "explain", query)
