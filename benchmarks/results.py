"""What a row must reach, and what it gave."""

import json
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

OURS, THEIRS, OLD = "cuda-enums", "cuda.bindings 13.5.1", "cuda.bindings 13.1.1"
V2, FLOOR = "its _v2", "C by hand"
# Two timings of the same code differ by about this much, so within it a row is a tie.
TIE = 0.95


def by_python(on_3_11: float, on_newer: float) -> float:
    """Newer interpreters speed up the peers' Python code, and leave less to gain."""
    return on_3_11 if sys.version_info < (3, 12) else on_newer


@dataclass(frozen=True)
class Goal:
    """A ratio is the peer's figure over the subject's. The target is what we aim for."""

    target: float | None = None
    against: str = THEIRS
    subject: str = OURS
    ratio: float | None = None
    # What has been reached, less the noise. A ratio below it is a regression.
    floor: float | None = None

    @property
    def is_met(self) -> bool:
        return self.target is None or (self.ratio is not None and self.ratio >= self.target)

    @property
    def holds(self) -> bool:
        return self.floor is None or (self.ratio is not None and self.ratio >= self.floor)


@dataclass
class Result:
    group: str
    name: str
    unit: str
    goals: tuple[Goal, ...]
    # By peer: a figure, or the error that it gave.
    figures: dict[str, float | str] = field(default_factory=dict)
    # What changes from run to run, such as which cell is the worst.
    remark: str = ""

    def key(self, goal: Goal) -> str:
        return f"{self.group}: {self.name}, {self.unit}, against {goal.against}"


def read_results(path: Path) -> tuple[dict[str, str], list[Result]]:
    """Return the conditions of the run too."""
    data = json.loads(path.read_text())
    results = [
        Result(**{**each, "goals": tuple(Goal(**goal) for goal in each["goals"])})
        for each in data["results"]
    ]
    return data["conditions"], results


@dataclass(frozen=True)
class Row:
    group: str
    name: str
    # By peer: the setup, and the statement to time.
    code: Mapping[str, tuple[str, str]]
    goals: tuple[Goal, ...]
