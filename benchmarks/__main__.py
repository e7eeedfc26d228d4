"""`make bench`. Exits 1 if a target is missed."""

import argparse
import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from . import builds, gate, measure, report, sweep
from .prepare import WORK, prepare
from .results import Goal, Result

PARTS = {
    "calls": (measure.statements, 31),
    "sweep": (sweep.sweep, 5),
    "imports": (measure.imports, 21),
    "generator": (measure.generator, 5),
    "builds": (builds.builds, 2),
    "gate": (gate.verdicts, 40),
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", action="append", choices=PARTS)
parser.add_argument("-o", "--output", type=Path, default=WORK, metavar="DIR")
parser.add_argument(
    "--beside", type=Path, metavar="JSON", help="another Python's results, for a column"
)
options = parser.parse_args()

prepare()
cores = os.sched_getaffinity(0)
results: list[Result] = []
for name in options.only or PARTS:
    os.sched_setaffinity(0, cores if name == "gate" else {max(cores)})
    results += PARTS[name][0](PARTS[name][1])

others = {}
if options.beside:
    other = json.loads(options.beside.read_text())
    others[f"Python {other['conditions']['Python']}"] = [
        Result(each["group"], each["name"], each["unit"], tuple(Goal(**g) for g in each["goals"]))
        for each in other["results"]
    ]
table = "\n".join(report.tables(results, others)) + "\n"
data = {
    "conditions": report.conditions(),
    "results": [{**asdict(r), "met": r.is_met} for r in results],
}
options.output.mkdir(parents=True, exist_ok=True)
(options.output / "results.md").write_text(table)
(options.output / "results.json").write_text(json.dumps(data, indent=2) + "\n")
(options.output / "results.svg").write_text(report.chart(results))
missed = [result.name for result in results if not result.is_met]
print(table)
print(f"Missed: {', '.join(missed)}." if missed else "Every target is met.")
print(f"Wrote results.md, results.json and results.svg to {options.output}", file=sys.stderr)
raise SystemExit(bool(missed))
