"""`make bench BASE=commit`: our own side of each row, in turns with that commit's."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from . import sweep
from .measure import (
    FIRST_CALLS,
    NOW_MS,
    Sampler,
    Workers,
    environment_for,
    in_fresh_process,
    in_turns,
)
from .results import BASE, OURS, Goal, Result
from .rows import OVER_THE_IDLE_DRIVER, PEER_SETUP, ROWS

# Two builds of the same code differ by up to a tenth, so a row must be slower by more than that.
THRESHOLD = 0.87
_ROUNDS, _CONFIRMATIONS = 11, 2


def compared(group: str, name: str, unit: str, samplers: Mapping[str, Sampler]) -> Result:
    """One row in many is slow by chance, so a slow one is measured again, at length."""
    for rounds in (_ROUNDS, *[3 * _ROUNDS] * _CONFIRMATIONS):
        result = in_turns(Result(group, name, unit, (Goal(THRESHOLD, BASE),)), samplers, rounds)
        if not any(failures([result])):
            break
    return result


def failures(results: Sequence[Result]) -> Iterator[str]:
    """A row that only this commit can run is new, and one that it cannot run has broken."""
    for result in results:
        (goal,) = result.goals
        if isinstance(error := result.figures[OURS], str):
            yield f"Broken: {result.group}: {result.name}: {error}"
        elif goal.ratio and not goal.is_met:
            yield f"Slower by {1 / goal.ratio - 1:.0%}: {result.group}: {result.name}"


def _timed(
    base: Path, rows: Iterator[tuple[str, str, str, bool, tuple[str, str]]]
) -> Iterator[Result]:
    with Workers() as workers:
        for group, name, setup, is_idle, code in rows:
            if re.search(os.environ.get("ROWS", ""), name):
                samplers = {p: workers.sampler(setup, is_idle, code, p, base) for p in (OURS, BASE)}
                yield compared(group, name, "ns", samplers)


def statements(base: Path) -> Iterator[Result]:
    rows = (
        (row.group, row.name, PEER_SETUP[OURS], row.group in OVER_THE_IDLE_DRIVER, row.code[OURS])
        for row in ROWS
        if OURS in row.code
    )
    return _timed(base, rows)


def cells(base: Path, is_whole: bool) -> Iterator[Result]:
    rows = (
        (
            "The sweep",
            f"{e.family}: {e.name}",
            sweep.SETUPS[OURS],
            True,
            sweep.code_of(e, e.statement),
        )
        for e in sweep.chosen_cells(is_whole)
    )
    return _timed(base, rows)


def imports(base: Path) -> Iterator[Result]:
    codes = {f"import {api}": f"import cuda_enums.{api}" for api in (*FIRST_CALLS, "nvml")}
    for api, call in FIRST_CALLS.items():
        codes[f"import {api} and call"] = f"from cuda_enums import {api}; {api}.{call}"
    for name, code in codes.items():
        samplers = {
            peer: in_fresh_process(
                environment_for(peer, "cuInit" in code, base), "import enum", code, NOW_MS
            )
            for peer in (OURS, BASE)
        }
        yield compared("Import", name, "ms", samplers)
