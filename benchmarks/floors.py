"""Each row's floor. Usage: python -m benchmarks.floors RESULTS.json... records them from runs."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from .results import Goal, Result, read_results

# By Python, then by row, then by processor.
FILE = Path(__file__).with_name("floors.json")
# The least noise that a row is taken to have: a statement's, and a whole process's.
_NOISE = {"ns": 0.10}
_NOISE_OF_PROCESSES = 0.15


def _python(conditions: Mapping[str, str]) -> str:
    return ".".join(conditions["Python"].split(".")[:2])


def with_floors(results: Sequence[Result], conditions: Mapping[str, str]) -> list[Result]:
    floors = json.loads(FILE.read_text()).get(_python(conditions), {})

    def floored(result: Result, goal: Goal) -> Goal:
        """A processor with no floor gets the lowest one. A limit with none is its own."""
        recorded = floors.get(result.key(goal), {})
        lowest = min(recorded.values(), default=1 if goal.against == "limit" else None)
        return replace(goal, floor=recorded.get(conditions["processor"], lowest))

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


def _floor(runs: Sequence[tuple[Result, Goal]]) -> float:
    """A row may fall below its lowest run by as much as its runs differ."""
    (result, goal), ratios = runs[0], [each.ratio for _, each in runs if each.ratio]
    lowest, noise = min(ratios), _NOISE.get(result.unit, _NOISE_OF_PROCESSES)
    # A limit is a time or a count and no peer, so being far within it says little.
    is_limit = goal.against == "limit"
    floor = min(lowest * (1 - noise), 1 if is_limit else lowest * lowest / max(ratios))
    return float(f"{floor:.3g}")


def record(paths: Sequence[Path]) -> None:
    reached: dict[tuple[str, str, str], list[tuple[Result, Goal]]] = {}
    for conditions, results in map(read_results, paths):
        for result in results:
            for goal in result.goals:
                if goal.ratio:
                    key = _python(conditions), result.key(goal), conditions["processor"]
                    reached.setdefault(key, []).append((result, goal))
    floors = json.loads(FILE.read_text())
    for (python, row, processor), runs in reached.items():
        floors.setdefault(python, {}).setdefault(row, {})[processor] = _floor(runs)
    FILE.write_text(json.dumps(floors, indent=1) + "\n")


if __name__ == "__main__":
    record([Path(each) for each in sys.argv[1:]])
