"""`info`, `explain` and `diff`: the commands that only read."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from ..inquire.diff import LAYOUT
from ..inquire.explain import explain
from ..inquire.info import describe
from ..inquire.upgrade import compare
from ..model.decisions import RELEASES


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("diff", help="compare two specs or releases; exit 1 if a caller would break")
    parser.set_defaults(run=_diff)
    option = parser.add_argument
    for name in ("old", "new"):
        option(name, metavar=name.upper(), help=f"a spec, {' or '.join(RELEASES)}")
    option(
        "--source", action="append", type=Path, metavar="PATH", help="show only what breaks here"
    )
    option("--layout", action="store_true", help="list offsets, sizes and padding too")
    option("--json", action="store_true")
    parser = add("explain", help="say what a code, a name or a function means in each API")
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
    upgrade = compare(options.old, options.new)
    changes, more = upgrade.listed(), {}
    if options.source:
        skipped: list[str] = []
        uses = upgrade.uses(options.source, skipped)
        for line in skipped:
            print(f"{line}; skipped", file=sys.stderr)
        changes = list(dict.fromkeys(use.difference for use in uses))
        places = [{"file": use.file, "line": use.line, "name": use.difference.name} for use in uses]
        more = {"uses": places, "skipped": skipped}
        count = f"{len(uses)} uses break" if len(uses) > 1 else f"{len(uses) or 'no'} use breaks"
        lines = [*map(str, uses), count]
    else:
        shown = [each for each in changes if options.layout or each.kind != LAYOUT]
        lines = [*map(str, shown)]
        if hidden := len(changes) - len(shown):
            lines.append(
                f"{hidden} changes of layout, which Python does not see; --layout lists them"
            )
        lines.append(f"{len(shown)} changes, {sum(each.breaking for each in shown)} breaking")
    is_breaking = any(each.breaking for each in changes)
    report = {"breaking": is_breaking, "changes": [asdict(each) for each in changes], **more}
    print(json.dumps(report, indent=2) if options.json else "\n".join(lines))
    return int(is_breaking)
