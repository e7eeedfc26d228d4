"""An earlier spelling in overrides gives the module that today's does."""

import pytest

from ...support import cli, succeed

HEADER = """
typedef struct job job; typedef enum { OK, BUSY } rc; enum color { RED };
typedef struct { unsigned size; } sized; typedef struct { sized a; sized b[2]; sized c; } pair;
rc job_start(job **j, const long *items, int n, void *log, int (*done)(int), int *id);
job *job_open(const void *data); rc job_stop(job *j); int other(pair *p);
"""
ROLES = "'job_*': {'job **': out}, job_start: {id: out, items: {role: array, count: n%s}%s}"


@pytest.fixture
def generated(tmp_path):
    (tmp_path / "m.h").write_text(HEADER)
    spec = tmp_path / "m.yaml"
    succeed("extract", tmp_path / "m.h", "--module", "m", "--library", "libm.so", "-o", spec)

    def generate(overrides):
        (tmp_path / "m.overrides.yaml").write_text(f"format: 1\nstatus: rc\n{overrides}\n")
        outcome = cli("generate", spec, "-o", tmp_path)
        return outcome.err if outcome.status else (tmp_path / "m.pyx").read_text()

    return generate


@pytest.mark.parametrize(
    ("earlier", "today"),
    [
        (
            f"retain_for: {{job_start: j}}\nparameters: {{{ROLES % ('', '')}}}",
            f"parameters: {{{ROLES % (', kept_by: j', ', log: {kept_by: j}')}}}",
        ),
        ("retain_for: {job_open: return}", "parameters: {job_open: {data: {kept_by: return}}}"),
        ("select: [color, 'job_*']", "select: [color]\nfunctions: ['job_*']"),
        ("library: {pathfinder: m, advice: Ask.}", "library: {advice: Ask.}"),
    ],
)
def test_both_give_one_module(generated, earlier, today):
    assert generated(earlier) == generated(today) != generated("")
    assert generated(today).startswith("# Generated")


def test_a_wrong_name_is_refused_with_its_line(generated):
    assert "m.overrides.yaml:3: 'nope' matches no function" in generated("retain_for: {nope: j}")
    assert ":3: 'k' is not a parameter of job_stop" in generated("retain_for: {job_stop: k}")


def test_a_default_of_zero_is_written_over_a_nested_one(generated):
    text = generated("defaults: {sized.size: sizeof, pair.a: 0, pair.b: 0}")
    assert text.count(" = 4\n") == 2 and "    12 = 4\n" in text
