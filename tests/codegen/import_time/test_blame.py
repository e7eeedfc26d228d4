"""Whose import it was, and the gate as CI uses it."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from codegen.import_time import assert_import_time

from ...support import cli

LAZY = """
import importlib.util, sys
spec = importlib.util.find_spec("heavy")
spec.loader = importlib.util.LazyLoader(spec.loader)
heavy = sys.modules["heavy"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(heavy)
"""
SLEEP = "import time; time.sleep({})"


def write(files, folder=Path()):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    write({"app/__init__.py": "\nfrom . import util", "app/util.py": "from .stats import *"})
    write({"app/stats.py": SLEEP.format(0.1), "heavy/__init__.py": "from . import inner"})
    write({"heavy/inner.py": SLEEP.format(0.3)})


def gate(arguments):
    return cli("import-time", "--runs", "1", *arguments.split())


def chains(arguments):
    blame = json.loads(gate(f"{arguments} --json").out)["blame"]
    return [[f"{step['file']}:{step['line']}" for step in each["chain"]] for each in blame]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("import heavy.inner", 1),
        ("import sys\nif sys.platform:\n    from heavy import inner", 3),
        ("import importlib\nimportlib.import_module('heavy')", 2),
        ("def load():\n    __import__('heavy')\nload()", 2),
        (f"{LAZY}heavy.inner", 7),
    ],
    ids=["plain", "conditional", "importlib", "in a function", "lazy and used"],
)
def test_the_chain_names_each_statement(text, line):
    write({"app/stats.py": text})
    expected = ["app/__init__.py:2", "app/util.py:1", f"app/stats.py:{line}"]
    assert chains("app --forbid heavy") == [expected]
    with pytest.raises(AssertionError, match=f"app.stats imports heavy at app/stats.py:{line}"):
        assert_import_time("app", forbid=["heavy"], runs=1)


@pytest.mark.parametrize(
    ("text", "forbidden", "status"),
    [
        (LAZY, "heavy", 0),
        ("import importlib.util\nimportlib.util.find_spec('absent')", "absent", 0),
        ("try:\n    import absent\nexcept ImportError:\n    pass", "absent", 1),
        ("try:\n    import absent.part\nexcept ImportError:\n    pass", "absent.part", 1),
    ],
)
def test_what_counts_as_an_import(text, forbidden, status):
    write({"app/stats.py": text})
    assert gate(f"app --forbid {forbidden}").status == status


@pytest.mark.parametrize("reference", ["--baseline saved.json", "--base base"])
def test_a_new_slow_import_is_blamed_and_other_packages_are_folded(reference):
    assert gate("app --save saved.json").status == 0
    shutil.copytree("app", "base/src/app")
    assert gate(f"app {reference} --tolerance 200 --max-new-modules 0").status == 0
    write({"app/util.py": "from .stats import *\nimport heavy"})
    outcome = gate(f"app {reference} --max-new-modules 1")
    assert outcome.status == 1
    for part in ("new modules: heavy (2)", "2 new modules, over the budget of 1", "\nheavy adds "):
        assert part in outcome.out
    tree = outcome.out.partition("their imports):\n")[2]
    assert [line[12:] for line in tree.splitlines()] == [
        "app",
        "  app.util",
        "    heavy",
        "    app.stats",
    ]
    assert chains(f"app {reference}") == [["app/__init__.py:2", "app/util.py:2"]]


def test_a_base_that_could_not_differ_is_refused(monkeypatch, tmp_path):
    Path("empty").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "app is not in this folder" in gate("app --base empty").err
    assert "the base imports the same file" in gate(f"app --base {sys.executable}").out
    assert gate("app --base nowhere").status == 2


def test_only_the_first_run_compiles(monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    # The compiler warns of this, and the warning leaves a mark.
    mark = (
        "import warnings\n"
        "def mark(*a):\n"
        "    with open('log', 'a') as log: log.write('x')\n"
        "warnings.showwarning = mark"
    )
    write({"mark.py": mark})
    write({"app/stats.py": "1 is 1"})
    assert gate("app --preload mark --runs 3").status == 0
    assert (Path("log").read_text(), list(Path().rglob("__pycache__"))) == ("x", [])


def test_a_baseline_of_another_python_gets_a_warning():
    gate("app --save saved.json")
    write(
        {
            "saved.json": json.dumps(
                {**json.loads(Path("saved.json").read_text()), "python": "3.1.4"}
            )
        }
    )
    assert "warning: the baseline is from Python 3.1.4" in gate("app --baseline saved.json").out


@pytest.mark.parametrize("option", ["--save", "--importtime-log"])
def test_only_a_file_of_its_own_kind_is_replaced(option):
    write({"package.json": '{"name": "mine"}'})
    assert gate(f"app {option} package.json").status == 2
    assert Path("package.json").read_text() == '{"name": "mine"}'
    assert [gate(f"app {option} own").status for _ in range(2)] == [0, 0]


def test_the_log_is_what_tuna_reads():
    gate("app --importtime-log log")
    lines = Path("log").read_text().splitlines()
    assert lines[0].startswith("import time: self [us] | cumulative")
    assert [line.split()[-1] for line in lines[1:]] == ["app.stats", "app.util", "app"]


CONFIGURATION = """
[tool.cuda-enums.import-time]
forbid = ["json"]

[tool.cuda-enums.import-time.modules]
"app.util" = { max-ms = 60000, baseline = "{module}.json", tolerance = 1000 }
heavy = { max-ms = 100 }
"""


def test_a_bare_command_runs_the_configuration():
    write({"pyproject.toml": CONFIGURATION})
    assert gate("app.util --save {module}.json").status == 0
    report = json.loads(gate("--json").out)
    assert [report["verdict"], *(each["verdict"] for each in report["modules"])] == [
        "fail",
        "pass",
        "fail",
    ]
    assert gate("heavy app --max-ms 60000").status == 0
    assert gate("heavy absent").status == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("max-ms = 100", "max_ms = 100", ":7: heavy: unknown key 'max_ms'; did you mean 'max-ms'?"),
        ("max-ms = 100", 'max-ms = "100"', ":7: heavy: max-ms must be a number, not '100'"),
        ("max-ms = 100", "runs = true", ":7: heavy: runs must be a whole number"),
        ("max-ms = 100", "max-ms = -1", ":7: heavy: max-ms must be a number that is not negative"),
        ('["json"]', '"json"', ":3: forbid must be a list of module names"),
        ('"app.util"', "app.util", ":6: app: unknown key 'util'; a dotted name needs quotes"),
        ("heavy = {", "heavy = {{", ": not TOML in UTF-8: "),
    ],
)
def test_a_bad_configuration_is_named_with_its_cause(old, new, message):
    write({"pyproject.toml": CONFIGURATION.replace(old, new)})
    outcome = gate("")
    assert (outcome.status, outcome.err.startswith(f"pyproject.toml{message}")) == (2, True), (
        outcome.err
    )


def test_github_gets_an_annotation_and_a_table_in_which_a_path_stays_text(tmp_path, monkeypatch):
    folder = "a,b|<i>\n::warning::c"
    write({"mine.py": "\nimport heavy"}, Path(folder))
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    write({"on_path.py": f"import os, sys; sys.path.append(os.path.abspath({folder!r}))"})
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    lines = gate("mine --preload on_path --forbid heavy").out.splitlines()
    token = lines[0].removeprefix("::stop-commands::")
    (annotation,) = lines[lines.index(f"::{token}::") + 1 :]
    assert annotation.startswith("::error file=a%2Cb|<i>%0A%3A%3Awarning%3A%3Ac/mine.py,line=2,")
    _, _, row = Path("summary.md").read_text().strip().splitlines()
    assert (row.count("|"), "<i>" in row, "**fail**" in row) == (6, False, True)


def test_a_named_module_gets_the_shared_limits():
    write({"pyproject.toml": '[tool.cuda-enums.import-time]\nforbid = ["app.stats"]'})
    assert (gate("app").status, gate("json").status) == (1, 0)
    write({"pyproject.toml": "[tool.cuda-enums.import-time]\nmax-modules = -1"})
    assert gate("app").err.startswith("pyproject.toml:2: max-modules must be a number")


@pytest.mark.parametrize(
    "table", ["tool.cuda_enums.import-time", "tool.cuda-enums.import_time", "cuda-enums.importtime"]
)
def test_a_misspelt_table_is_refused(table):
    write({"pyproject.toml": f"\n[{table}]\nmax-modules = 1"})
    message = f"pyproject.toml:2: [{table}] must be spelt [tool.cuda-enums.import-time]\n"
    assert gate("app").err == message


def test_a_gate_with_no_limit_says_so():
    assert "warning: no limit was given" in gate("json --against csv").out
    assert "no limit" not in gate("json --max-modules 0").out + gate("json --save a.json").out


@pytest.mark.parametrize("site", ["repository/.venv/site-packages", "outside"])
def test_the_annotation_is_on_the_last_line_in_the_repository(tmp_path, monkeypatch, site):
    write({f"{site}/installed.py": "import mine", f"{site}/other.py": "import csv"})
    write({"repository/mine.py": "\nimport other"})
    monkeypatch.chdir("repository")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / site))
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path / "repository"))
    assert "::error file=mine.py,line=2," in gate("installed --forbid csv").out
    assert "::error title=import other::" in gate("other --forbid csv").out


def test_without_the_systems_count_of_waits_no_such_time_is_claimed():
    write({"no_proc.py": "import sys; sys.modules['__main__'].system.open = lambda *_: open('')"})
    out = gate("app --preload no_proc --base . --tolerance 1e6").out
    assert ("without other processes" in out, "does not report waits" in out) == (False, True)
