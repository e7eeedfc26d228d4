"""The check that keeps the core's floors in order."""

import runpy
import shutil

import pytest

from ..support import ROOT

floors = runpy.run_path(str(ROOT / "scripts" / "floors.py"))


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("cdef int f(int buffer): return buffer", ""),
        ("def f():\n    text = 1\n    return text", ""),
        ("cdef int f(): return lease(1, 2, 3, 4)", "lease"),
        ("cdef class A:\n    cdef Library library", "Library"),
        ("cdef int f(x): return (<Details>x).form", "Details"),
        ("cdef int f(Record *record): pass", "Record"),
        ("cdef int a = AFTER_STATUS", "AFTER_STATUS"),
        ("def f(): base_kinds[1] = 2", "base_kinds"),
    ],
)
def test_a_name_from_above_is_found(tmp_path, code, name):
    for floor in ("4_composites", "5_calls", "6_tables"):
        shutil.copytree(floors["MARSHALLING"] / floor, tmp_path / floor)
    (tmp_path / "1_base").mkdir()
    (tmp_path / "1_base/new.pxi").write_text(f"{code}\n")
    assert [each.split()[2] for each in floors["violations"](tmp_path)] == [f"{name},"] * bool(name)
