"""The check that keeps the core's layers in order."""

import runpy

import pytest

from ..support import ROOT

layers = runpy.run_path(str(ROOT / "scripts" / "core_layers.py"))


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("cdef int f(int buffer): return buffer", ""),
        ("def f():\n    text = 1\n    return text", ""),
        ("cdef int f(): return lease(1, 2, 3, 4)", "lease"),
        ("cdef class A:\n    cdef BoundLibrary library", "BoundLibrary"),
        ("cdef int f(x): return (<FunctionInfo>x).name", "FunctionInfo"),
        ("cdef int f(Record *record): pass", "Record"),
        ("cdef int a = AFTER_STATUS", "AFTER_STATUS"),
        ("def f(): base_converters[1] = 2", "base_converters"),
    ],
)
def test_a_name_from_a_later_folder_is_found(tmp_path, code, name):
    (tmp_path / "first").mkdir()
    (tmp_path / "first/new.pxi").write_text(f"{code}\n")
    later = ("calls/libraries", "calls/functions", "calls/arguments", "callbacks/closures")
    later += ("tables/base_converters",)
    paths = ["first/new.pxi", *(ROOT / f"cuda_enums/_core/{each}.pxi" for each in later)]
    (tmp_path / "core.pyx").write_text("".join(f'include "{path}"\n' for path in paths))
    found = [each.split()[2] for each in layers["violations"](tmp_path / "core.pyx")]
    assert found == ([f"{name},"] if name else [])
