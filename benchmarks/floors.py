"""Each row's floor. Usage: python -m benchmarks.floors RESULTS.json... records them from runs."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from .results import Goal, Result, read_results

FILE = Path(__file__).with_name("floors.json")
# How far a ratio may fall below the lowest of some runs: a statement's, and a whole process's.
_NOISE = {"ns": 0.10}
_NOISE_OF_PROCESSES = 0.15


def _minor(version: str) -> str:
    return ".".join(version.split(".")[:2])


def with_floors(results: Sequence[Result], version: str) -> list[Result]:
    floors = json.loads(FILE.read_text()).get(_minor(version), {})

    def floored(result: Result, goal: Goal) -> Goal:
        """A limit is its own floor, unless one is recorded."""
        own = 1 if goal.against == "limit" else None
        return replace(goal, floor=floors.get(result.key(goal), own))

    return [replace(each, goals=tuple(floored(each, g) for g in each.goals)) for each in results]


def failures(results: Sequence[Result]) -> Iterator[str]:
    """A row with no floor could never fail, so that is a failure too."""
    for result in results:
        for goal in result.goals:
            if goal.floor is None and (goal.ratio or goal.target):
                yield f"{result.key(goal)} has no floor"
            elif not goal.holds:
                ratio = f"{goal.ratio or 0:.3g}"
                yield f"{result.key(goal)} is {ratio}, under its floor of {goal.floor}"


def _floor(result: Result, goal: Goal, ratio: float) -> float:
    floor = ratio * (1 - _NOISE.get(result.unit, _NOISE_OF_PROCESSES))
    # A limit is a time or a count and no peer, so being far within it says little.
    return float(f"{min(floor, 1) if goal.against == 'limit' else floor:.3g}")


def record(paths: Sequence[Path]) -> None:
    reached: dict[str, dict[str, float]] = {}
    for version, results in map(read_results, paths):
        own = reached.setdefault(_minor(version), {})
        for result in results:
            for goal in result.goals:
                if goal.ratio:
                    floor = _floor(result, goal, goal.ratio)
                    own[result.key(goal)] = min(floor, own.get(result.key(goal), floor))
    floors = json.loads(FILE.read_text())
    floors |= {version: floors.get(version, {}) | own for version, own in reached.items()}
    FILE.write_text(json.dumps(floors, indent=1) + "\n")


if __name__ == "__main__":
    record([Path(each) for each in sys.argv[1:]])
