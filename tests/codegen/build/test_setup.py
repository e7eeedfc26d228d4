"""The package's own build generates its modules only when something has changed."""

import runpy

from ...support import ROOT


def test_the_modules_are_generated_again_after_any_edit_and_only_then(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_sources, runs = runpy.run_path(str(ROOT / "setup.py"))["write_sources"], []
    generated = {"m.pyx": b"generated"}
    monkeypatch.setitem(
        write_sources.__globals__, "package_files", lambda target: runs.append(target) or generated
    )
    (tmp_path / "specs").mkdir()
    for _ in range(2):
        assert write_sources("one") == {"cuda_enums.m": "cuda_enums/m.pyx"}
    assert runs == ["one"]
    for edited in ("specs/new.yaml", "cuda_enums/m.pyx"):
        (tmp_path / edited).write_text("edited")
        write_sources("one")
    write_sources("other")
    assert runs == ["one"] * 3 + ["other"]
    assert (tmp_path / "cuda_enums/m.pyx").read_text() == "generated"
