"""What the gate does differently on Windows. It is here because `make cross` runs this folder."""

import pytest

from codegen.import_time import assert_import_time, github
from codegen.import_time.blame import Blame, Step
from codegen.import_time.report import Report

from ..support import IS_WINDOWS


def test_a_crash_is_called_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Under `make sanitize`, the sanitizer would catch the fault and exit.
    monkeypatch.setenv("ASAN_OPTIONS", "detect_leaks=0:handle_segv=0")
    # On Windows a raised SIGSEGV is a plain exit with status 3, so it takes a real fault.
    crash = "_read_null" if IS_WINDOWS else "_sigsegv"
    (tmp_path / "crash.py").write_text(f"import faulthandler; faulthandler.{crash}()")
    (tmp_path / "leave.py").write_text("import os; os._exit(-1)")
    for module, verdict in (("crash", "crashed"), ("leave", "exited")):
        with pytest.raises(AssertionError, match=f"{module}: {verdict}: "):
            assert_import_time(module, runs=1)


def test_a_file_on_another_drive_is_passed_over(tmp_path):
    elsewhere = "Q:/app/stats.py" if IS_WINDOWS else "/elsewhere/app/stats.py"
    chain = [Step("app", "app.stats", str(tmp_path / "app.py"), 4)]
    chain.append(Step("app.stats", "numpy", elsewhere, 9))
    report = Report("app", 1, [1], failures=["no"], blame=[Blame("forbidden", "numpy", chain)])
    (annotation,) = github.annotations([report], str(tmp_path))
    assert annotation.startswith("::error file=app.py,line=4,")
