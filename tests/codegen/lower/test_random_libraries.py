import pytest

from ...support import cli, succeed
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


@pytest.mark.parametrize("role", ["in", "inout", "{role: array, count: 3}"])
def test_a_callbacks_pointer_to_arrays_is_not_read_as_addresses(role, tmp_path):
    header, spec = tmp_path / "rows.h", tmp_path / "rows.yaml"
    header.write_text("int each_row(void (*take)(int (*rows)[3]));")
    succeed("extract", header, "--module", "rows", "--library", "librows.so", "-o", spec)
    (tmp_path / "rows.overrides.yaml").write_text(
        "format: 1\nparameters: {each_row: {take: {role: callback, lifetime: call}}}\n"
        f"callbacks: {{each_row.take: {{rows: {role}}}}}"
    )
    assert ":3: rows: it points to whole arrays" in cli("generate", spec, "-o", tmp_path).err
