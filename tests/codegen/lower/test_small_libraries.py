"""Small libraries that are easy to bind wrongly, and ordinary uses that are easy to get wrong."""

import pytest

from ...cases.ordinary_uses import LIBRARIES
from ...cases.small_libraries import CASES
from ...small_library import SmallLibrary, failures
from ...support import header_folders


@pytest.mark.parametrize("name", CASES)
def test_it_is_bound_rightly_or_reported(tmp_path, name):
    *parts, check = CASES[name]
    library = SmallLibrary(*parts, {name: f"from array import array\n{check}"})
    assert failures(library, tmp_path) == {name: None}


@pytest.mark.parametrize("name", ["roles", "ownership", "values", "arrays", "defaults"])
def test_ordinary_uses(name, tmp_path):
    if name in ("arrays", "defaults"):
        pytest.importorskip("torch")
    found = failures(LIBRARIES[name], tmp_path, header_folders("runtime"))
    assert found == dict.fromkeys(LIBRARIES[name].cases)
