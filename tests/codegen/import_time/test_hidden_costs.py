"""What an import can hide from the gate: laziness, shared libraries, threads and a first use."""

import json
import sys
from pathlib import Path

import pytest

from ...support import cli, shared_library
from .test_blame import LAZY, SLEEP, write

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists mapped files")


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    write({"heavy.py": SLEEP.format(0.3) + "\nvalue = 1", "other.py": ""})


def gate(*arguments):
    return cli("import-time", "--runs", "1", *arguments)


def report(*arguments):
    return json.loads(gate(*arguments, "--json").out)


def test_the_callers_lazy_mode_is_not_used(monkeypatch):
    monkeypatch.setenv("PYTHON_LAZY_IMPORTS", "all")
    write({"app.py": "import heavy"})
    found = report("app", "--forbid", "heavy")
    assert found["verdict"] == "fail"
    assert found["lazy_imports"] == ("normal" if sys.version_info >= (3, 15) else None)


def test_a_deferred_import_is_listed_and_its_first_use_is_timed():
    write({"app.py": "lazy import heavy" if sys.version_info >= (3, 15) else LAZY})
    outcome = gate("app", "--forbid", "heavy", "--max-ms", "250")
    assert outcome.status == 0 and "deferred: heavy\n" in outcome.out
    found = report("app", "--first-use", "app.heavy.value", "--max-ms", "250")
    assert (found["verdict"], found["deferred"]) == ("fail", [])
    table = "[tool.cuda-enums.import-time.modules]"
    write({"pyproject.toml": f'{table}\napp = {{first-use = "app.heavy.value", max-ms = 250}}'})
    assert gate().status == 1


def test_a_first_use_that_cannot_run_or_be_compared_is_bad_input():
    write({"app.py": ""})
    assert "not valid Python" in gate("app", "--first-use", "app.(").err
    assert "raised: AttributeError" in gate("app", "--first-use", "app.absent").err
    assert gate("app", "--save", "b.json").status == 0
    assert "first use" in gate("app", "--first-use", "app", "--baseline", "b.json").err


@on_linux
@pytest.mark.parametrize("pattern", ["libbig", "libbig.so.1", "libbi*", "*/libbig.so.550.1"])
def test_a_forbidden_library_is_blamed_on_its_line(pattern):
    Path("libbig.so.1").symlink_to(shared_library(Path("libbig.so.550.1").resolve(), "int a;"))
    write({"app/__init__.py": "import other\nfrom . import gpu"})
    write({"app/gpu.py": "import ctypes\n\nctypes.CDLL('./libbig.so.1')\nimport heavy"})
    found = report("app", "--forbid-library", pattern)
    assert found["failures"][0].startswith("app.gpu loads ")
    places = [(each["file"], each["line"]) for each in found["blame"][0]["chain"]]
    assert places == [("app/__init__.py", 2), ("app/gpu.py", 3)]
    assert gate("app", "--forbid-library", "libbi").status == 0


@on_linux
def test_a_library_that_an_extension_needs_is_seen():
    write({"app.py": "import cuda_enums.nvrtc"})
    assert "cuda_enums._marshalling loads" in gate("app", "--forbid-library", "_marshalling").out


def test_a_module_that_the_base_lacks_is_new_and_still_checked():
    write({"app/__init__.py": "", "app/new.py": "import other", "base/app/__init__.py": ""})
    outcome = gate("app.new", "--base", "base", "--max-new-modules", "0")
    assert outcome.status == 0 and "app.new is new" in outcome.out
    assert gate("app.new", "--base", "base", "--forbid", "other").status == 1


@pytest.mark.parametrize(
    ("target", "line"), [("load", 3), ("importlib.import_module, args=['other']", 5)]
)
def test_an_import_in_a_thread_gets_its_line(target, line):
    source = "import importlib, threading\ndef load():\n    import other\n"
    write({"app.py": f"{source}it = threading.Thread(target={target})\nit.start(); it.join()"})
    (step,) = report("app", "--forbid", "other")["blame"][0]["chain"]
    assert (step["importer"], step["file"], step["line"]) == ("app", "app.py", line)


def test_one_line_gets_one_annotation(monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", ".")
    write({"app.py": "import heavy, other", "top.py": "import app"})
    out = gate("app", "top", "--forbid", "heavy", "--forbid", "other", "--max-ms", "9").out
    (line,) = [each for each in out.splitlines() if each.startswith("::error file=app.py")]
    assert "heavy is forbidden" in line and "other is forbidden" in line
