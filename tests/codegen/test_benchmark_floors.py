"""How the benchmark judges its figures. Nothing is timed here."""

import json
from dataclasses import asdict

import pytest

from benchmarks import floors, report
from benchmarks.results import Goal, Result


def run(ratio, name="a call", against="a peer"):
    return [Result("Calls", name, "ns", (Goal(4, against, ratio=ratio),))]


def failures(results, python="3.11.2", processor="older"):
    conditions = {"Python": python, "processor": processor}
    return "".join(floors.failures(floors.with_floors(results, conditions)))


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.setattr(floors, "FILE", tmp_path / "floors.json")
    floors.FILE.write_text("{}")

    def record(processor, *ratios, **row):
        conditions = {"Python": "3.11.7", "processor": processor}
        for ratio in ratios:
            data = {"conditions": conditions, "results": [*map(asdict, run(ratio, **row))]}
            (tmp_path / f"{ratio}.json").write_text(json.dumps(data))
        floors.record([tmp_path / f"{ratio}.json" for ratio in ratios])

    return record


def test_a_row_fails_under_its_floor_and_not_under_its_goal(record):
    record("older", 2, 2.1)
    assert failures(run(1.81)) == ""
    assert "is 1.79, under its floor of 1.8" in failures(run(1.79))
    assert "under its floor" in failures(run(None))
    assert "has no floor" in failures(run(9, "another"))
    assert "has no floor" in failures(run(9), python="3.12.0")
    assert [*report.distances(run(3))] == [
        "25% short of its goal: Calls: a call, ns, against a peer"
    ]


def test_a_row_whose_runs_differ_more_has_that_much_room(record):
    record("older", 2.5, 2, 2.2)
    assert failures(run(1.61)) == ""
    assert "under its floor of 1.6" in failures(run(1.59))


def test_a_limit_that_every_run_kept_is_its_own_floor(record):
    record("older", 2, float("inf"), against="limit")
    assert failures(run(1, against="limit")) == ""
    assert "under its floor of 1" in failures(run(0.99, against="limit"))


def test_each_processor_keeps_its_floors_and_another_gets_the_lowest(record):
    record("older", 3)
    record("newer", 2)
    for processor, floor in {"older": 2.7, "newer": 1.8, "another": 1.8}.items():
        assert failures(run(1), processor=processor).endswith(f"its floor of {floor}")
