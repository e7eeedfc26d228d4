"""Times every cell beside the fastest of cuda.bindings and its `_v2` that accepts it."""

import json
import os
import random
import re
import statistics
import sys
from collections.abc import Iterator
from dataclasses import replace

from .cells import COUNTS, KEPT_ALIVE, PRELUDE, WITH_THEIR_OBJECTS, Cell, every_cell
from .measure import Workers, in_turns
from .prepare import WORK
from .results import FASTEST, OURS, THEIRS, TIE, V2, Goal, Result

_MEANS = {"launches": 2, "lists": 2, "scalars": 2, "fields": TIE}
_LEAST = {KEPT_ALIVE: 0.8, WITH_THEIR_OBJECTS: 0.3}
_SETUP = f"{PRELUDE}\nfrom cuda.bindings._v2 import driver as v2\n"
_SETUP += "from {} import driver as d, nvrtc as n"
SETUPS = {
    OURS: _SETUP.replace("{}", "cuda_enums"),
    THEIRS: _SETUP.replace("{}", "cuda.bindings"),
    V2: _SETUP.replace("{}", "cuda.bindings"),
}
# The least of many noisy ratios is too low, so each one below this is measured again, at length.
_DOUBTFUL = 1.1
_USUAL_COUNT = 8


def _measured(cell: Cell, workers: Workers, rounds: int) -> Result:
    """Each peer is met in its own style: `_v2` raises, and so does `checked`."""
    checked = re.sub(r"^([dn])\.", r"\1.checked.", cell.statement)
    figures: dict[str, float | str] = {}
    ratio = None
    for peer, ours, theirs in (
        (THEIRS, cell.statement, cell.statement),
        (V2, checked, cell.v2_statement),
    ):
        samplers = {
            name: workers.sampler(SETUPS[name], True, code_of(cell, statement))
            for name, statement in ((OURS, ours), (peer, theirs))
        }
        # Only the plain style takes a float for an integer.
        is_refused = peer == V2 and "whole float" in cell.name
        if not theirs or is_refused or isinstance(samplers[peer](), str):
            continue
        result = in_turns(Result("", "", "ns", (Goal(None, peer),)), samplers, rounds)
        found = result.goals[0].ratio
        assert found, f"{cell.name}: {result.figures}"
        if ratio is None or found < ratio:
            ratio, figures = found, {OURS: result.figures[OURS], FASTEST: result.figures[peer]}
    goal = Goal(_LEAST.get(cell.apart, TIE), FASTEST, ratio=ratio)
    return Result("The sweep", f"{cell.family}: {cell.name}", "ns", (goal,), figures)


def code_of(cell: Cell, statement: str) -> tuple[str, str]:
    """Looking a function up is no part of a cell."""
    function, is_call, arguments = statement.partition("(")
    return (
        (f"{cell.setup}; f = {function}", f"f({arguments}") if is_call else (cell.setup, statement)
    )


def _ratio(result: Result) -> float:
    return result.goals[0].ratio or 0


def chosen_cells(is_whole: bool) -> list[Cell]:
    """Short of the whole sweep, a list or a launch has one length."""
    seed = int(os.environ.get("SEED") or random.randrange(10**6))
    print(f"sweeping with SEED={seed}", file=sys.stderr)
    other_counts = "|".join(str(count) for count in COUNTS if count != _USUAL_COUNT)
    is_other = re.compile(rf"(^|: )({other_counts}) (x|structs)|in ({other_counts})$|random").search
    return [cell for cell in every_cell(seed) if is_whole or not is_other(cell.name)]


def sweep(rounds: int, is_whole: bool) -> Iterator[Result]:
    families: dict[str, list[Result]] = {}
    apart: dict[str, str] = {}
    with Workers() as workers:
        for cell in chosen_cells(is_whole):
            if re.search(os.environ.get("ROWS", ""), f"{cell.family}: {cell.name}"):
                result = _measured(cell, workers, rounds)
                if 0 < _ratio(result) < _DOUBTFUL:
                    result = _measured(cell, workers, 5 * rounds)
                if _ratio(result):
                    families.setdefault(cell.family, []).append(result)
                    apart[result.name] = cell.apart
    every = {each.name: [_ratio(each), each.figures] for rows in families.values() for each in rows}
    (WORK / "cells.json").write_text(json.dumps(every, indent=1))
    if os.environ.get("ROWS"):
        return  # A mean or a worst cell of only some would mislead.
    yield _mean("all", [each for results in families.values() for each in results])
    for family, results in families.items():
        yield _mean(family, results)
        for reason in dict.fromkeys(apart[each.name] for each in results):
            worst = min((each for each in results if apart[each.name] == reason), key=_ratio)
            name = f"{family}: the worst {reason}".strip()
            yield replace(worst, name=name, remark=f"({worst.name.partition(': ')[2]})")


def _mean(family: str, results: list[Result]) -> Result:
    goal = Goal(_MEANS.get(family), FASTEST, ratio=statistics.geometric_mean(map(_ratio, results)))
    return Result("The sweep", f"{family}: geometric mean", "ns", (goal,), {}, f"of {len(results)}")
