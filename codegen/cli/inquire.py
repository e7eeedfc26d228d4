"""`info`, `explain` and `diff`: the commands that only read."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from ..errors import Problems
from ..inquire.diff import differences
from ..inquire.explain import explain
from ..inquire.info import describe
from ..project import load_spec


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("diff", help="compare two specs; exit 1 if a caller would break")
    parser.set_defaults(run=_diff)
    parser.add_argument("old", type=Path, metavar="OLD")
    parser.add_argument("new", type=Path, metavar="NEW")
    parser.add_argument("--json", action="store_true")
    parser = add("explain", help="say what a code or a name means in each API")
    parser.set_defaults(run=_explain)
    parser.add_argument("query", metavar="CODE_OR_NAME")
    parser.add_argument("--all", action="store_true", help="show every match, in every enum")
    add("info", help="show the specs, libraries and headers in use").set_defaults(run=_info)


def _info(options: Namespace) -> int:
    print(*describe(options.libraries), sep="\n")
    return 0


def _explain(options: Namespace) -> int:
    is_found, lines = explain(options.query, options.libraries, options.all)
    print(*lines, sep="\n")
    return int(not is_found)


def _diff(options: Namespace) -> int:
    problems = Problems()
    specs = []
    for path in (options.old, options.new):
        with problems.collect():
            specs.append(load_spec(path))
    problems.raise_if_any()
    found = differences(*specs)
    breaking = sum(difference.breaking for difference in found)
    if options.json:
        report = {"breaking": bool(breaking), "changes": [asdict(each) for each in found]}
        print(json.dumps(report, indent=2))
    else:
        print(*found, f"{len(found)} changes, {breaking} breaking", sep="\n")
    return int(bool(breaking))
