"""Reports in the forms that GitHub Actions shows. Names and paths stay text in each."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from .probe import ImportFailed
from .report import Report, title


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


def _in_repository(file: str, workspace: str) -> str | None:
    """An environment may lie in the repository's folder, but is no part of it."""
    path, top = Path(file).resolve(), Path(workspace).resolve()
    if not (file and path.is_relative_to(top)):
        return None
    inside = path.relative_to(top)
    is_installed = {"site-packages", "dist-packages"}.intersection(inside.parts)
    return None if is_installed else inside.as_posix()


def annotations(reports: Sequence[Report], workspace: str) -> Iterator[str]:
    """Yield one for each line that is the last in the repository of some cause's chain."""
    texts: dict[tuple[str, int], list[str]] = {}
    modules: dict[tuple[str, int], list[str]] = {}
    for report in reports:
        is_placed = False
        for blame in report.blame:
            own = [(f, s.line) for s in blame.chain if (f := _in_repository(s.file, workspace))]
            if own:
                is_placed, lines = True, [title(blame), *map(str, blame.chain), *report.failures]
                texts.setdefault(own[-1], []).extend(lines)
                modules.setdefault(own[-1], []).append(report.module)
        if report.failures and not is_placed:
            yield _error("", [report.module], report.failures)
    for (file, line), lines in texts.items():
        yield _error(f"file={_property(file)},line={line},", modules[file, line], lines)


def _error(place: str, modules: list[str], lines: list[str]) -> str:
    heading, text = ", ".join(dict.fromkeys(modules)), "\n".join(dict.fromkeys(lines))
    return f"::error {place}title={_property(f'import {heading}')}::{_data(text)}"


def _cell(lines: Sequence[str]) -> str:
    return "<br>".join(re.sub(r"[^\w ,]|_", lambda m: f"&#{ord(m[0])};", line) for line in lines)


def summary(results: Sequence[Report | ImportFailed]) -> str:
    rows = ["| import | ms | reference, ms | modules | verdict |", "|---|--:|--:|--:|---|"]
    for each in results:
        if isinstance(each, ImportFailed):
            cells = ["", "", "", _cell([f"{each.verdict}: {each.detail}"])]
        else:
            reference = each.baseline_ms if each.base_ms is None else each.base_ms
            time = each.median_ms if reference is None else each.steady_ms
            chains = [str(step) for blame in each.blame for step in blame.chain]
            verdict = _cell([*each.failures, *dict.fromkeys(chains), *each.warnings])
            count = f"{each.module_count}" + (
                f" ({len(each.new_modules)} new)" if each.new_modules else ""
            )
            cells = [f"{time:.1f}", "" if reference is None else f"{reference:.1f}", count]
            cells.append(f"{'**fail**' if each.failures else 'pass'} {verdict}".rstrip())
        rows.append(f"| {' | '.join([_cell([each.module]), *cells])} |")
    return "\n" + "\n".join(rows) + "\n"
