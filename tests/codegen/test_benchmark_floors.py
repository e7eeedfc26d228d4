"""How the benchmark judges its figures. Nothing is timed here."""

import json
from dataclasses import asdict

from benchmarks import floors, report
from benchmarks.results import Goal, Result


def run(ratio, name="a call"):
    return [Result("Calls", name, "ns", (Goal(4, "a peer", ratio=ratio),))]


def test_a_row_fails_under_its_floor_and_not_under_its_goal(tmp_path, monkeypatch):
    monkeypatch.setattr(floors, "FILE", tmp_path / "floors.json")
    floors.FILE.write_text("{}")
    for ratio in (2, 3):
        data = {"conditions": {"Python": "3.11.7"}, "results": [*map(asdict, run(ratio))]}
        (tmp_path / f"{ratio}.json").write_text(json.dumps(data))
    floors.record([tmp_path / "2.json", tmp_path / "3.json"])

    def failures(results, version="3.11.2"):
        return "".join(floors.failures(floors.with_floors(results, version)))

    assert failures(run(1.81)) == ""
    assert "is 1.79, under its floor of 1.8" in failures(run(1.79))
    assert "under its floor" in failures(run(None))
    assert "has no floor" in failures(run(9, "another")) and "no floor" in failures(
        run(9), "3.12.0"
    )
    assert [*report.distances(run(3))] == [
        "25% short of its goal: Calls: a call, ns, against a peer"
    ]
