"""`import-time`."""

import json
import os
import secrets
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from ..import_time import github
from ..import_time.gate import check_inputs, run_gate
from ..import_time.limits import OPTIONS, Gate, gates
from ..import_time.probe import ImportFailed
from ..import_time.report import Report


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    text = "time imports in fresh processes; exit 1 past a budget"
    parser = add("import-time", help=text, argument_default=SUPPRESS)
    parser.set_defaults(run=_run, json=False)
    option = parser.add_argument
    option("modules", nargs="*", default=[], metavar="MODULE", help="default: as in pyproject.toml")
    option("--max-ms", type=float, metavar="N", help="fail if the median is over N ms")
    option("--against", metavar="OTHER", help="time this module too, in turns")
    option("--min-speedup", type=float, metavar="X", help="fail if not X times as fast as OTHER")
    option("--forbid", action="append", metavar="MODULE", help="fail if it is imported, or tried")
    option("--forbid-library", action="append", metavar="PATTERN", help="fail if it loads the file")
    option("--first-use", metavar="STATEMENT", help="run and time it with the import")
    option("--save", type=Path, metavar="FILE", help="write a baseline, if nothing failed")
    option("--baseline", type=Path, metavar="FILE", help="fail if slower than this baseline")
    option("--base", type=Path, metavar="DIR_OR_PYTHON", help="fail if slower than it is there")
    option("--tolerance", type=float, metavar="PERCENT", help="over either (default: 20)")
    option("--max-modules", type=int, metavar="N", help="fail if it loads more modules")
    option("--max-new-modules", type=int, metavar="N", help="fail if more of them are new")
    option("--preload", action="append", metavar="MODULE", help="import it first")
    option("--runs", type=int, metavar="N", help=f"default: {Gate.runs}, and more if it is close")
    option("--timeout", type=float, metavar="S", help=f"default: {Gate.timeout}")
    option("--importtime-log", type=Path, metavar="FILE", help="write the log that tuna draws")
    option("--json", action="store_true")


def _run(options: Namespace) -> int:
    chosen = gates(options.modules, {k: v for k, v in vars(options).items() if k in OPTIONS})
    for gate in chosen:
        check_inputs(gate)
    results: list[Report | ImportFailed] = []
    with _as_plain_text(options.json):
        for gate in chosen:
            try:
                results.append(run_gate(gate))
            except ImportFailed as failure:
                results.append(failure)
                print(failure, file=sys.stderr)
            else:
                if not options.json:
                    print(results[-1], flush=True)
    status = max(2 if isinstance(r, ImportFailed) else int(bool(r.failures)) for r in results)
    if options.json:
        reports = list(map(_as_json, results))
        whole = {"verdict": ("pass", "fail", "error")[status], "modules": reports}
        print(json.dumps(whole if len(reports) > 1 else reports[0], indent=2))
    if _is_github():
        _tell_github(results, options.json)
    return status


def _as_json(result: Report | ImportFailed) -> dict[str, object]:
    if isinstance(result, ImportFailed):
        return {"module": result.module, "verdict": result.verdict, "detail": result.detail}
    return {"verdict": "fail" if result.failures else "pass", **asdict(result)}


def _is_github() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def _command(line: str, keeps_stdout: bool) -> None:
    print(line, file=sys.stderr if keeps_stdout else sys.stdout, flush=True)


@contextmanager
def _as_plain_text(keeps_stdout: bool) -> Iterator[None]:
    """GitHub's runner would obey a command in a path or in an exception's message."""
    token = secrets.token_hex(16)
    if _is_github():
        _command(f"::stop-commands::{token}", keeps_stdout)
    try:
        yield
    finally:
        if _is_github():
            _command(f"::{token}::", keeps_stdout)


def _tell_github(results: list[Report | ImportFailed], keeps_stdout: bool) -> None:
    reports = [each for each in results if isinstance(each, Report)]
    for line in github.annotations(reports, os.environ.get("GITHUB_WORKSPACE") or "."):
        _command(line, keeps_stdout)
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(github.summary(results))
