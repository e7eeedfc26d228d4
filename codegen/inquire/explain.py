"""What a code or a name means in each CUDA API."""

import difflib
import functools
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from ..errors import InputError
from ..formats.integers import parse_integer
from ..headers.requests import Request, extract_api
from ..model.declarations import APIS, Constant
from ..project import packaged_overrides, packaged_spec
from .info import Libraries

_MOST_SHOWN = 20


@dataclass(frozen=True)
class _Entry:
    api: str
    # Empty for a constant.
    enum: str
    member: Constant

    @property
    def is_status(self) -> bool:
        return self.enum == packaged_overrides(self.api).status


def explain(query: str, libraries: Libraries | None, show_all: bool) -> tuple[bool, list[str]]:
    """Return whether anything matched, and the lines to print."""
    entries = list(_entries())
    matches = _matches(query.strip(), entries)
    if not matches:
        return False, [f"nothing matches {query!r}", *_near_misses(query, entries)]
    matches.sort(key=lambda entry: not entry.is_status)
    # A number that is an error code is seldom meant as anything else.
    is_code = matches[0].is_status and not re.search(r"^[A-Za-z_]", query.strip())
    shown = [entry for entry in matches if entry.is_status] if is_code else matches[:_MOST_SHOWN]
    shown = matches if show_all else shown
    lines = [line for entry in shown for line in _described(entry, libraries)]
    if len(shown) < len(matches):
        lines.append(f"{len(matches) - len(shown)} more match; --all shows them")
    return True, lines


def _entries() -> Iterator[_Entry]:
    for api in APIS:
        spec = packaged_spec(api)
        for enum in spec.enums:
            yield from (_Entry(api, enum.name, member) for member in enum.members)
        yield from (_Entry(api, "", constant) for constant in spec.constants)


def _folded(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _matches(query: str, entries: list[_Entry]) -> list[_Entry]:
    if re.match(r"[-+(]*\d", query):
        try:
            number = parse_integer(query)
        except ValueError as error:
            if query.isdigit():
                raise InputError(str(error)) from None
        else:
            return [entry for entry in entries if entry.member.value == number]
    wanted = _folded(query.rpartition(".")[2])
    if not wanted:
        raise InputError("explain takes a number, a name or part of a name")
    exact = [entry for entry in entries if _folded(entry.member.name) == wanted]
    return (
        exact
        or [entry for entry in entries if _folded(entry.enum) == wanted]
        or [entry for entry in entries if wanted in _folded(entry.member.name)]
    )


def _near_misses(query: str, entries: list[_Entry]) -> Iterator[str]:
    names: dict[str, list[str]] = {}
    for entry in entries:
        names.setdefault(_folded(entry.member.name), []).append(entry.member.name)
    keys = difflib.get_close_matches(_folded(query), names, n=4)
    if near := dict.fromkeys(name for key in keys for name in names[key]):
        yield f"did you mean {', '.join(near)}?"


def _described(entry: _Entry, libraries: Libraries | None) -> Iterator[str]:
    name = ".".join(filter(None, (entry.enum, entry.member.name)))
    yield f"{entry.api}: {name} = {entry.member.value}"
    if (
        libraries
        and entry.is_status
        and (text := libraries.error_text(entry.api, entry.member.value))
    ):
        yield f"  library: {text}"
    if comment := _header_comments(entry.api).get(entry.member.name):
        yield textwrap.fill(comment, 100, initial_indent="  header:  ", subsequent_indent=" " * 11)


@functools.cache
def _header_comments(api: str) -> dict[str, str]:
    """The specs hold no prose of NVIDIA's, so comments come from the user's own headers."""
    try:
        spec = extract_api(Request(api, keep_docs=True), api)
    except InputError:
        return {}
    members = (member for enum in spec.enums for member in enum.members)
    return {m.name: " ".join(re.sub(r"\\[pe] |::", "", m.doc).split()) for m in members}
