"""What a row must reach, and what it gave."""

import sys
from dataclasses import dataclass, field

OURS, THEIRS, OLD = "cuda-enums", "cuda.bindings 13.5.1", "cuda.bindings 13.1.1"
V2, FLOOR = "its _v2", "C by hand"
# Two timings of the same code differ by about this much, so within it a row is a tie.
TIE = 0.95


def by_python(on_3_11: float, on_newer: float) -> float:
    """Newer interpreters speed up the peers' Python code, and leave less to gain."""
    return on_3_11 if sys.version_info < (3, 12) else on_newer


@dataclass(frozen=True)
class Goal:
    """A ratio is the peer's figure over the subject's, and must be at least the target."""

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

    @property
    def is_met(self) -> bool:
        return all(goal.is_met for goal in self.goals)
