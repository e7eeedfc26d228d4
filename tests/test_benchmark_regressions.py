"""How the benchmark judges a row against another commit. Nothing is timed here."""

import itertools

import pytest

from benchmarks import regressions
from benchmarks.results import BASE, OURS


def verdict(ours, base):
    samplers = {OURS: iter(ours).__next__, BASE: itertools.repeat(base).__next__}
    return "".join(regressions.failures([regressions.compared("Calls", "f", "ns", samplers)]))


@pytest.mark.parametrize(
    ("ours", "base", "expected"),
    [
        (50, 100, ""),
        (110, 100, ""),
        (130, 100, "Slower by 30%: Calls: f"),
        (100, "AttributeError: it is new", ""),
        ("TypeError: no", 100, "Broken: Calls: f: TypeError: no"),
    ],
)
def test_a_steady_row(ours, base, expected):
    assert verdict(itertools.repeat(ours), base) == expected


def test_a_row_that_was_slow_only_at_first_is_no_regression():
    assert verdict(itertools.chain([200] * 12, itertools.repeat(100)), 100) == ""
