"""`import-time`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import asdict, fields
from pathlib import Path

from ..errors import InputError
from ..import_time.gate import Gate, run_gate, save_baseline
from ..import_time.probe import ImportFailed


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("import-time", help="time an import in fresh processes; exit 1 past a budget")
    parser.set_defaults(run=_run)
    option = parser.add_argument
    option("module", metavar="MODULE")
    option("--max-ms", type=float, metavar="N", help="fail if the median is over N ms")
    option("--against", metavar="OTHER", help="time this module too, in turns")
    option("--min-speedup", type=float, metavar="X", help="fail if not X times as fast as OTHER")
    option("--forbid", action="append", default=[], metavar="MODULE", help="fail if it is imported")
    option("--save", type=Path, metavar="FILE", help="write a baseline, if nothing failed")
    option("--baseline", type=Path, metavar="FILE", help="fail if slower than this baseline")
    option("--tolerance", type=float, metavar="PERCENT", help="over the baseline (default: 20)")
    option("--preload", action="append", default=[], metavar="MODULE", help="import it first")
    option("--runs", type=int, default=Gate.runs, metavar="N", help="default: %(default)s")
    option("--timeout", type=float, default=Gate.timeout, metavar="S", help="default: %(default)s")
    option("--json", action="store_true")


def _run(options: Namespace) -> int:
    gate = Gate(**{each.name: getattr(options, each.name) for each in fields(Gate)})
    try:
        report = run_gate(gate)
    except ImportFailed as failure:
        if options.json:
            verdict = {"module": failure.module, "verdict": failure.verdict}
            print(json.dumps({**verdict, "detail": failure.detail}, indent=2))
        raise InputError(str(failure)) from None
    if options.save and not report.failures:
        save_baseline(options.save, gate, report)
    verdict = {"verdict": "fail" if report.failures else "pass"}
    print(json.dumps({**verdict, **asdict(report)}, indent=2) if options.json else report)
    return int(bool(report.failures))
