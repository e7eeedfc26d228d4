import pytest

from . import random_ownership, random_roles
from .random_library import trial


@pytest.mark.parametrize("seed", [1, 2])
def test_gcc_agrees_with_every_value(tmp_path, seed):
    counts = trial(tmp_path, seed, 120)
    assert counts["at"] == counts["is"] == 120
    assert counts["call"] > 115
    assert counts["take"] == counts["make"] > 80


def test_a_drawn_role_is_refused_or_gives_the_values_of_c(tmp_path):
    counts = random_roles.trial(tmp_path, 1, 500)
    assert counts["right"] + counts["refused"] == 500 and counts["right"] > 350


def test_targets_live_as_long_as_the_model_says(tmp_path):
    assert random_ownership.trial(random_ownership.built(tmp_path), range(300)) == 300
