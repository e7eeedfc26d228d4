"""How often the import-time gate is wrong, at its default settings, with every core kept busy."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from .prepare import cli
from .results import OURS, Goal, Result

_MODULE = "rich.console"
_GROUP = "The import-time gate"
# Work that takes half as long again as the import so far, however fast the machine is just then.
_START = "import time as _time; _start = _time.process_time()\n"
_SLOWDOWN = """
_end = _time.process_time() * 1.5 - _start * 0.5
while _time.process_time() < _end: pass
"""


def _checkout(folder: Path, is_slow: bool) -> Path:
    spec = importlib.util.find_spec("rich")
    assert spec and spec.origin
    package = shutil.copytree(Path(spec.origin).parent, folder / "rich")
    if is_slow:
        first, last = package / "__init__.py", package / "console.py"
        first.write_text(_START + first.read_text())
        last.write_text(f"{last.read_text()}\nfrom . import _start, _time{_SLOWDOWN}")
    return folder


def _fails(folder: Path, *options: str | Path) -> bool:
    command = cli("import-time", _MODULE, *options)
    status = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=False).returncode
    assert status in (0, 1)
    return bool(status)


def _result(name: str, unit: str, figure: float, limit: float) -> Result:
    goal = Goal(1, "limit", ratio=limit / figure if figure else float("inf"))
    return Result(_GROUP, name, unit, (goal,), {OURS: figure, "limit": limit})


def verdicts(checks: int) -> Iterator[Result]:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        base, same, slow = (_checkout(scratch / n, n == "slow") for n in ("base", "same", "slow"))
        _fails(base, "--save", scratch / "baseline.json")
        ways = {"--baseline": scratch / "baseline.json", "--base": base}
        for option, path in ways.items():
            start = time.perf_counter()
            _fails(slow, option, path)
            yield _result(f"{option}: a check when idle", "s", time.perf_counter() - start, 15)
        for _ in range(os.cpu_count() or 1):
            stack.callback(subprocess.Popen([sys.executable, "-c", "while True: pass"]).kill)
        for option, path in ways.items():
            alarms = sum(_fails(same, option, path) for _ in range(checks))
            yield _result(f"{option}: false alarms in {checks}", "count", alarms, checks // 40)
            missed = sum(not _fails(slow, option, path) for _ in range(checks // 2))
            yield _result(
                f"{option}: slowdowns missed in {checks // 2}", "count", missed, checks // 40
            )
