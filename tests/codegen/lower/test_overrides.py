"""Rules and overrides, on functions that the committed specs do not have."""

import pytest

from codegen.formats.files import packaged_overrides, packaged_spec
from codegen.lower.overrides.unmatched import check_matches
from codegen.model.decisions import SPECS
from codegen.project import load_input

from ...support import cli, python, shared_library, succeed

NEW_FUNCTIONS = """
  nvrtcScale: {returns: nvrtcResult, params: {from: double, result: double *}}
  nvrtcFill: {returns: nvrtcResult, params: {target: int *, count: int}}
  nvrtcList: {returns: nvrtcResult, params: {values: int *}}
  nvrtcSum: {returns: nvrtcResult, params: {first: const int *}}
  nvrtcStrange: {returns: nvrtcResult, params: {value: long double}}
"""
LIBRARY = """
int nvrtcScale(double from, double *result) { *result = 2 * from; return 0; }
int nvrtcFill(int *target, int count) { while (count--) target[count] = count; return 0; }
"""


@pytest.fixture
def spec(tmp_path):
    path = tmp_path / "newer.yaml"
    path.write_text(
        (SPECS / "nvrtc.yaml").read_text().replace("module: nvrtc", "module: newer") + NEW_FUNCTIONS
    )
    return path


def write_overrides(spec, text):
    spec.with_suffix(".overrides.yaml").write_text(f"format: 1\n{text}")


def unbound(spec):
    succeed("generate", spec, "-o", spec.parent / "out")
    rows = (spec.parent / "out" / "newer_report.md").read_text().splitlines()
    return dict(row.strip("| `").split("` | ") for row in rows if row.startswith("| `"))


def test_the_committed_overrides_all_match_and_were_checked_for_this_version(api):
    assert packaged_overrides(api).cuda_version == packaged_spec(api).cuda_version
    check_matches(packaged_spec(api), packaged_overrides(api))
    assert load_input(SPECS / f"{api}.yaml").described == set(packaged_overrides(api).parameters)


def test_a_pointer_that_may_be_an_array_is_reported_and_not_guessed_at(spec):
    reasons = unbound(spec)
    assert list(reasons) == ["nvrtcFill", "nvrtcList", "nvrtcSum", "nvrtcStrange"]
    assert reasons["nvrtcFill"].startswith("`int *target`: its role is not known")
    assert "def nvrtcFill" not in (spec.parent / "out" / "newer.pyx").read_text()


def test_overrides_and_a_hand_written_binding_from_end_to_end(spec, tmp_path):
    (tmp_path / "mine.pxi").write_text("def nvrtcVersion():\n    return _SUCCESS, 1, 2\n")
    write_overrides(
        spec,
        """
parameters: {nvrtcFill: {target: {role: out_array, count: count}}}
skip: {nvrtcGetPTX: Not wanted | at all.}
handwritten: {nvrtcVersion: {file: mine.pxi, stub: "() -> tuple[nvrtcResult, int, int]"}}
""",
    )
    assert unbound(spec)["nvrtcGetPTX"] == r"Not wanted \| at all."
    succeed("build", spec, "-o", tmp_path / "out")
    out = python(
        """
        import newer
        print(newer.nvrtcFill(3)[1], newer.nvrtcScale(from_=1.5)[1], newer.nvrtcVersion()[1:])
        print(hasattr(newer, "nvrtcGetPTX"), hasattr(newer, "nvrtcGetCUBIN"))
    """,
        PYTHONPATH=tmp_path / "out",
        CUDA_ENUMS_NVRTC_LIBRARY=shared_library(tmp_path / "lib.so", LIBRARY),
    )
    assert out.splitlines() == ["[0, 1, 2] 3.0 (1, 2)", "False True"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("keep_gil: [nvrtcVersoin]", "matches no function; did you mean 'nvrtcVersion'?"),
        ("parameters: {nvrtcFill: {taget: out}}", "matches no parameter of nvrtcFill"),
        ("parameters: {nvrtcFill: {target: outt}}", "is not one of"),
        ("parameters: {nvrtcFill: {target: out_array}}", "gives no `count`"),
        ("parameters: {nvrtcFill: {count: out}}", "nvrtcFill: "),
        ("parameters: {nvrtcFill: {target: {role: array, count: cuont}}}", "not a parameter"),
        ("parameters: {nvrtcFill: {target: {role: array, count: 'exit(1)'}}}", "not understood"),
        ("parameters: {nvrtcFill: {target: {role: filled, query: nvrtcFill}}}", "last parameter"),
        ("parameters: {nvrtcList: {values: {role: out_array, query: nvrtcList}}}", "give a size"),
        ("parameters: {nvrtcFill: {target: {role: out, count: count}}}", "unknown key 'count'"),
        ("flags: [Nothing*]", "matches no enum"),
        ("rename: {nvrtcResult.NOTHING: X}", "matches no enum, member or constant"),
        ("fields: {nvrtcBundledHeadersInfo: {nothing: text}}", "matches no field"),
        ("handwritten: {f: {file: gone.pxi}}", "cannot read"),
        ("parametres: {}", "did you mean 'parameters'?"),
    ],
)
def test_a_bad_override_is_named_with_its_line(spec, text, message):
    write_overrides(spec, text)
    outcome = cli("generate", spec, "-o", spec.parent / "out")
    assert (outcome.status, (spec.parent / "out").exists()) == (2, False)
    assert outcome.err.startswith(f"{spec.with_suffix('.overrides.yaml')}:2: ")
    assert message in outcome.err


@pytest.mark.parametrize(
    "text", ["other_toolkits: {nvrtcOld: {p: out}}", "cuda_version: 12090\nkeep_gil: [nvrtcOld]"]
)
def test_an_override_for_another_toolkit_need_not_match(spec, text):
    write_overrides(spec, text)
    assert "nvrtcFill" in unbound(spec)
