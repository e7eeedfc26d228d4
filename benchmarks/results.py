"""What a row must reach, and what it gave."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field

OURS, THEIRS, OLD = "cuda-enums", "cuda.bindings 13.5.1", "cuda.bindings 13.1.1"
V2, BY_HAND = "its _v2", "C by hand"
BASE, FASTEST = "the base commit", "the fastest peer"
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

    @property
    def is_met(self) -> bool:
        return self.target is None or (self.ratio is not None and self.ratio >= self.target)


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


@dataclass(frozen=True)
class Row:
    group: str
    name: str
    # By peer: the setup, and the statement to time.
    code: Mapping[str, tuple[str, str]]
    goals: tuple[Goal, ...]
