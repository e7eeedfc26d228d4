import runpy

import pytest

from ...support import CASES, python, shared_library, succeed

SMALL = runpy.run_path(CASES / "small_libraries.py")


@pytest.mark.parametrize("name", SMALL["CASES"])
def test_it_is_bound_rightly_or_reported(tmp_path, name):
    header, source, overrides, check = SMALL["CASES"][name]
    (tmp_path / "m.h").write_text(f"{header}\n")
    (tmp_path / "m.overrides.yaml").write_text(f"format: 1\n{overrides}\n")
    library = shared_library(tmp_path / "libcase.so", f'#include "m.h"\n{source}\n', "-O2", "-w")
    options = "--module", "m", "--library", library, "--left-out", "-o", tmp_path / "m.yaml"
    (tmp_path / "said").write_text(succeed("extract", tmp_path / "m.h", *options))
    succeed("build", tmp_path / "m.yaml", "-o", tmp_path)
    python(SMALL["PRELUDE"] + check, cwd=tmp_path)
