"""How often the import-time gate is wrong, at its default settings, with every core kept busy."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from .prepare import cli
from .results import OURS, Goal, Result

# The first is the one that the gate's pace exponent was fitted on. NumPy has large C extensions.
_MODULES = ("rich.console", "asyncio", "numpy")
_GROUP = "The import-time gate"
# Work that takes half as long again as the import so far, however fast the machine is just then.
_START = "import time as _time; _start = _time.thread_time()\n"
_SLOWDOWN = """
_end = _time.thread_time() * 1.5 - _start * 0.5
while _time.thread_time() < _end: pass
"""


def _checkout(folder: Path, module: str, is_slow: bool) -> Path:
    folder.mkdir(parents=True)
    (folder / "scored.py").write_text(f"{_START}import {module}{_SLOWDOWN * is_slow}")
    return folder


def _fails(folder: Path, *options: str | Path) -> bool:
    command = cli("import-time", "scored", *options)
    status = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=False).returncode
    assert status in (0, 1)
    return bool(status)


def _result(name: str, unit: str, figure: float, limit: float) -> Result:
    goal = Goal(1, "limit", ratio=limit / figure if figure else float("inf"))
    return Result(_GROUP, name, unit, (goal,), {OURS: figure, "limit": limit})


def verdicts(checks: int) -> Iterator[Result]:
    yield from _scores(_MODULES[0], checks, ("--baseline", "--base"))
    # Only a baseline rests on the pace.
    for module in _MODULES[1:]:
        yield from _scores(module, checks // 2, ("--baseline",))


def _scores(module: str, checks: int, options: tuple[str, ...]) -> Iterator[Result]:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folders = (_checkout(scratch / n, module, n == "slow") for n in ("base", "same", "slow"))
        base, same, slow = folders
        _fails(base, "--save", scratch / "baseline.json")
        paths = {"--baseline": scratch / "baseline.json", "--base": base}
        for option in options:
            start = time.perf_counter()
            _fails(slow, option, paths[option])
            seconds = time.perf_counter() - start
            yield _result(f"{module}, {option}: a check when idle", "s", seconds, 15)
        for _ in range(os.cpu_count() or 1):
            stack.callback(subprocess.Popen([sys.executable, "-c", "while True: pass"]).kill)
        for option in options:
            title = f"{module}, {option}"
            alarms = sum(_fails(same, option, paths[option]) for _ in range(checks))
            yield _result(f"{title}: false alarms in {checks}", "count", alarms, 1)
            missed = sum(not _fails(slow, option, paths[option]) for _ in range(checks // 2))
            yield _result(f"{title}: slowdowns missed in {checks // 2}", "count", missed, 1)
