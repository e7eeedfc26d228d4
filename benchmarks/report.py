"""Results as Markdown tables and as a chart."""

import math
import os
import platform
import re
from collections.abc import Iterator, Sequence
from html import escape
from importlib.metadata import version
from itertools import zip_longest
from pathlib import Path

from .results import BASE, BY_HAND, FASTEST, THEIRS, TIE, Goal, Result


def conditions() -> dict[str, str]:
    cpu = dict(re.findall(r"^(.+?)\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    packages = ("cuda-enums", "cuda-bindings", "cuda-toolkit", "Cython", "pybind11", "nanobind")
    return {
        "machine": f"{cpu.get('model name', platform.machine())}, {os.cpu_count()} cores",
        "system": f"{platform.system()} {platform.machine()}",
        "Python": platform.python_version(),
        "compiler": platform.python_compiler(),
        **{package: version(package) for package in packages},
    }


def _figure(figure: float | str | None) -> str:
    if figure is None or isinstance(figure, str):
        return "raises" if figure else ""
    return f"{figure:.1f}" if figure < 100 and isinstance(figure, float) else f"{figure:,.0f}"


def _ratio(goal: Goal, ratio: float) -> str:
    is_cost = goal.against == BY_HAND or (goal.target is not None and goal.target < TIE)
    is_speed_up = not is_cost or goal.against in (BASE, THEIRS, FASTEST)
    return f"{ratio:.3g}x" if is_speed_up else f"costs {1 / ratio:.3g}x"


def _cell(goal: Goal) -> str:
    """Return the ratio, and in brackets its goal."""
    if goal.against == "limit":
        return "met" if goal.is_met else "missed"
    if not goal.ratio:
        return ""
    if not goal.target or goal.against == BASE:
        return _ratio(goal, goal.ratio)
    return f"{_ratio(goal, goal.ratio)} (goal {_ratio(goal, goal.target).split()[-1]})"


def distances(results: Sequence[Result]) -> Iterator[str]:
    """Yield a line for each goal that is not reached."""
    for result in results:
        for goal in result.goals:
            if goal.target and not goal.is_met:
                gap = 1 - (goal.ratio or 0) / goal.target
                yield f"{gap:.0%} short of its goal: {result.key(goal)}"


def tables(results: Sequence[Result]) -> Iterator[str]:
    yield "; ".join(f"{key}: {value}" for key, value in conditions().items()) + "."
    for group in dict.fromkeys(result.group for result in results):
        rows = [result for result in results if result.group == group]
        peers = list(dict.fromkeys(peer for row in rows for peer in row.figures))
        ratios = [
            f"ratio to {peer.pop()}" if len(peer) == 1 else "ratio"
            for goals in zip_longest(*(row.goals for row in rows))
            if (peer := {goal.against for goal in goals if goal})
        ]
        yield f"\n### {group}\n"
        yield f"| | unit | {' | '.join([*peers, *ratios])} |"
        yield f"|---|---|{'--:|' * len([*peers, *ratios])}"
        for row in rows:
            cells = [_figure(row.figures.get(peer)) for peer in peers]
            cells += [*map(_cell, row.goals), *[""] * (len(ratios) - len(row.goals))]
            name = f"{row.name} {row.remark}".strip().replace("|", "\\|")
            yield f"| {name} | {row.unit} | {' | '.join(cells)} |"


def chart(results: Sequence[Result]) -> str:
    """Speed-ups over cuda.bindings on a log scale, so that a loss shows as large as a gain."""
    firsts = ((result.name.replace("`", ""), result.goals[0]) for result in results)
    rows = [(name, goal.ratio) for name, goal in firsts if goal.against == THEIRS and goal.ratio]
    height = 20 * len(rows) + 70

    def x(ratio: float) -> float:
        return round(400 + 200 * math.log10(ratio), 1)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 840 {height}" '
        'font-family="sans-serif" font-size="12">',
        f'<rect width="840" height="{height}" fill="white"/>',
        f'<text x="10" y="20" font-size="14">Speed-up over {THEIRS} (log scale)</text>',
    ]
    for tick in (0.5, 1, 2, 5, 10, 20, 50):
        parts.append(f'<path d="M{x(tick)} 50V{height - 10}" stroke="#ccc"/>')
        parts.append(f'<text x="{x(tick)}" y="44" text-anchor="middle">{tick}x</text>')
    for index, (name, ratio) in enumerate(rows):
        y, (left, right) = 56 + 20 * index, sorted((x(1), x(ratio)))
        colour = "#2a6f97" if ratio >= TIE else "#c8553d"
        parts.append(f'<text x="250" y="{y + 11}" text-anchor="end">{escape(name)}</text>')
        parts.append(
            f'<rect x="{left}" y="{y}" width="{right - left:.1f}" height="14" fill="{colour}"/>'
        )
        parts.append(f'<text x="{right + 4:.1f}" y="{y + 11}">{ratio:.3g}x</text>')
    return "\n".join([*parts, "</svg>\n"])
