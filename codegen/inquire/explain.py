"""What a code or a name means in each CUDA API."""

import difflib
import functools
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ..emit.docstrings import docstring
from ..errors import InputError, Location
from ..formats.files import packaged_overrides, packaged_path, packaged_spec
from ..headers.requests import api_comments
from ..lower.overrides.enum_filters import shape
from ..lower.overrides.names import function_name
from ..model.c_types import Base, Types
from ..model.decisions import APIS, RECIPES
from ..model.declarations import Constant, Member
from ..model.integers import parse_integer
from ..project import plan_modules
from .info import Libraries

_MOST_SHOWN = 20


@dataclass(frozen=True)
class _Entry:
    api: str
    # Empty for a constant.
    enum: str
    member: Constant | Member

    @property
    def is_status(self) -> bool:
        status = packaged_overrides(self.api).status
        return status is not None and self.enum == status.type


def explain(query: str, libraries: Libraries | None, show_all: bool) -> tuple[bool, list[str]]:
    """Return whether anything matched, and the lines to print."""
    entries, functions = list(_entries()), _functions()
    wanted = query.strip().removesuffix("()").rpartition(".")[2]
    named = [each for each in functions if wanted in each[1:] and _is_telling(each, query)]
    named = named or [each for each in functions if _folded(each[1]) == _folded(wanted)]
    # As in C and in pynvml, a name with no version stands for the newest.
    versions = [each for each in functions if re.fullmatch(rf"{re.escape(wanted)}_v\d", each[1])]
    if named := named or sorted(versions)[-1:]:
        return True, [line for api, name, _ in named for line in _function(api, name)]
    if classes := [*_classes(wanted)]:
        return True, classes
    matches = _matches(query.strip(), entries)
    if not matches:
        names = [*(entry.member.name for entry in entries), *(name for _, name, _ in functions)]
        return False, [f"nothing matches {query!r}", *_near_misses(query, names)]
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
    for api in reversed(APIS):
        spec = packaged_spec(api)
        for enum in spec.enums:
            yield from (_Entry(api, enum.name, member) for member in enum.members)
        yield from (_Entry(api, "", constant) for constant in spec.constants)
    for api in RECIPES:
        if status := packaged_overrides(api).status:
            yield from (_Entry(api, status.type, Member(*each)) for each in status.codes.items())


def _functions() -> list[tuple[str, str, str]]:
    """Return each function's API, its name in C, and its name in Python."""
    return [
        (api, each.name, function_name(each.name, packaged_overrides(api)))
        for api in APIS
        for each in packaged_spec(api).functions
    ]


def _is_telling(function: tuple[str, str, str], query: str) -> bool:
    """A short name such as `size` is also a part of many members' names, so it needs its module."""
    api, c_name, name = function
    return c_name in query or f"{api}.{name}" in query


def _function(api: str, c_name: str) -> Iterator[str]:
    (module,) = plan_modules([packaged_path(api)])
    for function in (each for each in module.functions if each.c_name == c_name):
        yield f"{api}: {docstring(function, module)}"
    if comment := _header_comments(api).get(c_name):
        yield f"\nheader:\n{textwrap.indent(comment, '  ')}"


def _classes(wanted: str) -> Iterator[str]:
    """For a struct or an exception whose name in Python is not that of C or pynvml."""
    for api in APIS:
        spec, overrides = packaged_spec(api), packaged_overrides(api)
        errors = overrides.library.get("errors", {})
        for name, *_ in errors.get("subclasses", {}).values():
            cause = name.removesuffix("Error").removeprefix(errors["class"].removesuffix("Error"))
            if _folded(errors["class"] + cause) == _folded(wanted):
                yield f"{api}: in Python it is {api}.{name}"
        struct = overrides.class_names and Types(spec).struct(Base(wanted.removeprefix("c_")))
        if struct:
            (module,) = plan_modules([packaged_path(api)])
            yield f"{api}: in Python it is {api}.{module.exports.structs[struct.name].name}"


@functools.cache
def _python_names(api: str) -> dict[Location, list[str]]:
    """By where the spec has a member or a constant, which no renaming changes."""
    spec, names = shape(packaged_spec(api), packaged_overrides(api)), defaultdict(list)
    for enum in spec.enums:
        for member in enum.members:
            names[member.location].append(f"{enum.name}.{member.name}")
    for constant in spec.constants:
        names[constant.location].append(constant.name)
    return names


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


def _near_misses(query: str, known: list[str]) -> Iterator[str]:
    names: dict[str, list[str]] = {}
    for name in known:
        names.setdefault(_folded(name), []).append(name)
    keys = difflib.get_close_matches(_folded(query), names, n=4)
    if near := dict.fromkeys(name for key in keys for name in names[key]):
        yield f"did you mean {', '.join(near)}?"


def _class_name(entry: _Entry) -> str:
    rename = packaged_overrides(entry.api).rename.get(entry.enum)
    return rename.value if rename else entry.enum


def _described(entry: _Entry, libraries: Libraries | None) -> Iterator[str]:
    name = ".".join(filter(None, (entry.enum, entry.member.name)))
    yield f"{entry.api}: {name} = {entry.member.value!r}"
    in_python = _python_names(entry.api).get(entry.member.location) if entry.api in APIS else None
    if in_python and in_python[0] != name:
        yield f"  Python:  {entry.api}.{in_python[0]}"
    if (
        libraries
        and entry.is_status
        and entry.api in APIS
        and (text := libraries.error_text(entry.api, _class_name(entry), int(entry.member.value)))
    ):
        yield f"  library: {text}"
    if entry.api in APIS and (comment := _header_comments(entry.api).get(entry.member.name)):
        yield textwrap.fill(
            " ".join(comment.split()), 100, initial_indent="  header:  ", subsequent_indent=" " * 11
        )


@functools.cache
def _header_comments(api: str) -> dict[str, str]:
    """The specs hold no prose of NVIDIA's, so comments come from the user's own headers."""
    try:
        comments = api_comments(api)
    except InputError:
        return {}
    return {name: re.sub(r"\\([pec]|brief) |::", "", text) for name, text in comments.items()}
