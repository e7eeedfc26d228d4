import pytest

from ...cases.faults import GROUPS, faults
from ...support import header_folders


@pytest.mark.parametrize("name", ["roles", "ownership", "values", "arrays"])
def test_each_case(name, tmp_path):
    if name == "arrays":
        pytest.importorskip("torch")
    found = faults(GROUPS[name], tmp_path, header_folders("runtime"))
    assert found == dict.fromkeys(GROUPS[name].cases)
