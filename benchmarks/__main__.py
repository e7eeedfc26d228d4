"""`make bench`: beside the peers, or with --base beside another commit."""

import argparse
import json
import os
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path

from . import builds, compiles, measure, regressions, report, sweep
from .prepare import WORK, prepare, prepare_base
from .results import Result

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument(
    "--only",
    action="append",
    choices=("calls", "sweep", "imports", "compiles", "generator", "builds"),
)
parser.add_argument("--whole", action="store_true", help="every cell, and the largest build")
parser.add_argument("--base", metavar="COMMIT", help="exit 1 if a row is slower than there")
parser.add_argument("-o", "--output", type=Path, default=WORK, metavar="DIR")
options = parser.parse_args()

prepare()
if options.base:
    base = prepare_base(options.base)
    parts = {
        "calls": partial(regressions.statements, base),
        "sweep": partial(regressions.cells, base, options.whole),
        "imports": partial(regressions.imports, base),
    }
else:
    parts = {
        "calls": partial(measure.statements, 21),
        "sweep": partial(sweep.sweep, 5, options.whole),
        "imports": partial(measure.imports, 11),
        "compiles": partial(compiles.compiles, 7),
        "generator": partial(measure.generator, 2),
        "builds": partial(builds.builds, options.whole),
    }
if unknown := set(options.only or ()) - parts.keys():
    parser.error(f"--base does not compare {' or '.join(sorted(unknown))}")
os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
results: list[Result] = [each for name in options.only or parts for each in parts[name]()]

table = "\n".join(report.tables(results)) + "\n"
data = {"conditions": report.conditions(), "results": [asdict(result) for result in results]}
options.output.mkdir(parents=True, exist_ok=True)
(options.output / "results.md").write_text(table)
(options.output / "results.json").write_text(json.dumps(data, indent=2) + "\n")
(options.output / "results.svg").write_text(report.chart(results))
print(f"Wrote results.md, results.json and results.svg to {options.output}", file=sys.stderr)
if not options.base:
    print(table, *report.distances(results), sep="\n")
    raise SystemExit
slower = [*regressions.failures(results)]
print(table, *slower or [f"No row is slower than at {options.base}."], sep="\n")
raise SystemExit(bool(slower))
