import pytest

from .random_library import trial


@pytest.mark.parametrize("seed", [1, 2])
def test_gcc_agrees_with_every_value(tmp_path, seed):
    counts = trial(tmp_path, seed, 120)
    assert counts["at"] == counts["is"] == 120
    assert counts["call"] > 115
    assert counts["take"] == counts["make"] > 80
