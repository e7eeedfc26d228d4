"""`make bench`. Exits 1 if a row is under its floor."""

import argparse
import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from . import builds, floors, gate, measure, report, sweep
from .prepare import WORK, prepare
from .results import Result, read_results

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

conditions = report.conditions()
results = floors.with_floors(results, conditions)
others = {}
if options.beside:
    beside, other = read_results(options.beside)
    others[f"Python {beside['Python']}"] = other
table = "\n".join(report.tables(results, others)) + "\n"
data = {"conditions": conditions, "results": [asdict(result) for result in results]}
options.output.mkdir(parents=True, exist_ok=True)
(options.output / "results.md").write_text(table)
(options.output / "results.json").write_text(json.dumps(data, indent=2) + "\n")
(options.output / "results.svg").write_text(report.chart(results))
failures = [*floors.failures(results)]
print(table, *report.distances(results), "", *failures or ["Every row holds its floor."], sep="\n")
print(f"Wrote results.md, results.json and results.svg to {options.output}", file=sys.stderr)
raise SystemExit(bool(failures))
