"""What one module's import is held to, from the command line or from pyproject.toml."""

import ast
import math
import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from .. import disk
from ..errors import InputError, Location, Problems

TABLE = "tool.cuda-enums.import-time"
PLACEHOLDER = "{module}"
_TABLE_NAME = "(?i)import.?time"
_ANY = "any"


@dataclass(frozen=True)
class Gate:
    module: str
    max_ms: float | None = None
    against: str | None = None
    min_speedup: float | None = None
    forbid: Sequence[str] = ()
    baseline: Path | None = None
    tolerance: float | None = None
    preload: Sequence[str] = ()
    runs: int = 9
    timeout: float = 60
    base: Path | None = None
    max_modules: int | None = None
    max_new_modules: int | None = None
    save: Path | None = None
    importtime_log: Path | None = None
    first_use: str | None = None
    forbid_library: Sequence[str] = ()

    @property
    def forbidden(self) -> list[str]:
        return [name.removesuffix(".*") for name in self.forbid]

    @property
    def has_limit(self) -> bool:
        numbers = self.max_ms, self.min_speedup, self.max_modules
        given = self.forbid, self.forbid_library, self.baseline, self.base
        return any(given) or numbers != (None, None, None)

    def problems(self) -> Iterator[tuple[str, str]]:
        """Yield each option that could check nothing, with the cause."""
        names = {"module": [self.module], "against": filter(None, [self.against])}
        for option, given in {**names, "forbid": self.forbidden, "preload": self.preload}.items():
            for name in given:
                if not all(part.isidentifier() for part in name.split(".")):
                    yield option, f"{name!r} is not a module name"
        for option in ("max_ms", "tolerance", "min_speedup", "max_modules", "max_new_modules"):
            if (number := getattr(self, option)) is not None and not 0 <= number < math.inf:
                yield option, f"{flag(option)} must be a number that is not negative"
        if not all(each.strip() for each in self.forbid_library):
            yield "forbid_library", "--forbid-library needs a pattern of a file's name"
        try:
            if self.first_use is not None and not ast.parse(self.first_use).body:
                yield "first_use", "--first-use needs a statement"
        except (SyntaxError, ValueError) as error:
            yield "first_use", f"--first-use is not valid Python: {error}"
        for option in ("runs", "timeout"):
            if not 0 < getattr(self, option) < math.inf:
                yield option, f"{flag(option)} must be positive"

    def check(self) -> None:
        causes = [cause for _, cause in self.problems()]
        if self.min_speedup is not None and not self.against:
            causes.append("--min-speedup needs --against")
        for option in ("tolerance", "max_new_modules"):
            if getattr(self, option) is not None and not (self.baseline or self.base):
                causes.append(f"{flag(option)} needs --baseline or --base")
        if self.forbid_library and not os.path.exists("/proc/self/maps"):
            causes.append("--forbid-library needs a system that lists mapped files, as Linux does")
        if causes:
            raise InputError(*causes)


OPTIONS = tuple(each.name for each in fields(Gate))[1:]
_OUTPUTS = ("save", "importtime_log")
_PATHS = ("baseline", *_OUTPUTS)
_NUMBER, _WHOLE = ("a number", (int, float)), ("a whole number", (int,))
_KEYS: dict[str, tuple[str, tuple[type, ...]]] = {
    **dict.fromkeys(("max-ms", "min-speedup", "tolerance", "timeout"), _NUMBER),
    **dict.fromkeys(("runs", "max-modules", "max-new-modules"), _WHOLE),
    **dict.fromkeys(("forbid", "preload"), ("a list of module names", (list,))),
    "forbid-library": ("a list of patterns", (list,)),
    **dict.fromkeys(("against", "baseline", "first-use"), ("a string", (str,))),
}


def flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def gates(modules: Sequence[str], given: Mapping[str, Any]) -> list[Gate]:
    """Return those of the named modules, or else of the configured ones. `given` goes first."""
    shared, configured = _configured()
    if not (names := list(dict.fromkeys(modules or configured))):
        raise InputError(f"name a module, or list some under [{TABLE}.modules] in pyproject.toml")
    for option in _PATHS:
        if len(names) > 1 and option in given and PLACEHOLDER not in str(given[option]):
            raise InputError(f"{flag(option)} needs {PLACEHOLDER} in its path, for several modules")
    return [_combined(configured.get(name, replace(shared, module=name)), given) for name in names]


def _over(lower: Mapping[str, Any], upper: Mapping[str, Any]) -> dict[str, Any]:
    """What is forbidden adds up."""
    sums = {key: [*lower.get(key, ()), *upper.get(key, ())] for key in ("forbid", "forbid_library")}
    return {**lower, **upper, **sums}


def _combined(configured: Gate, given: Mapping[str, Any]) -> Gate:
    gate = replace(configured, **_over(vars(configured), given))
    changes: dict[str, Any] = {
        option: Path(str(path).replace(PLACEHOLDER, gate.module))
        for option in _PATHS
        if (path := getattr(gate, option))
    }
    if gate.save and "baseline" not in given and (path := changes.get("baseline")):
        # The first --save is what makes a configured baseline.
        changes["baseline"] = path if disk.exists(path) else None
    if not (changes.get("baseline") or gate.base):
        # These wait in the configuration for a run that has something to compare with.
        changes |= {option: given.get(option) for option in ("tolerance", "max_new_modules")}
    return replace(gate, **changes)


def _configured() -> tuple[Gate, dict[str, Gate]]:
    """Return the limits that all modules share, and each listed module's."""
    candidates = (folder / "pyproject.toml" for folder in (Path(), *Path.cwd().parents))
    if not (path := next(filter(Path.is_file, candidates), None)):
        return Gate(_ANY), {}
    data = disk.read(path)
    if not re.search(_TABLE_NAME.encode(), data.replace(b"\0", b"")):
        return Gate(_ANY), {}
    try:
        text = data.decode("utf-8-sig")
        table: Any = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError.at(Location(str(path)), f"not TOML in UTF-8: {error}") from None
    for name in _table_names(table):
        if name != TABLE and re.fullmatch(r"(?i)(tools?\.)?cuda.?enums\.import.?time", name):
            start = re.search(_TABLE_NAME, text)
            line = text.count("\n", 0, start.start() if start else 0) + 1
            raise InputError.at(Location(str(path), line), f"[{name}] must be spelt [{TABLE}]")
    for key in TABLE.split("."):
        table = table.get(key, {}) if isinstance(table, dict) else table
    return _Configuration(path, text).read(table)


def _table_names(table: object, depth: int = 3) -> Iterator[str]:
    if depth and isinstance(table, dict):
        for key, inner in table.items():
            yield key
            yield from (f"{key}.{name}" for name in _table_names(inner, depth - 1))


class _Configuration:
    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text, self._problems = path, text, Problems()

    def _refuse(self, module: str, key: str, cause: str) -> None:
        """TOML's reader keeps no lines, so the key is looked for after its table's name."""
        start = self._text.find("import-time")
        start = max(self._text.find(module, start), start)
        found = re.compile(rf"(?<![\w-]){re.escape(key)}(?![\w-])").search(self._text, start)
        line = self._text.count("\n", 0, found.start() if found else start) + 1
        self._problems.add(
            Location(str(self._path), line), f"{module}: {cause}" if module else cause
        )

    def read(self, table: object) -> tuple[Gate, dict[str, Gate]]:
        modules = table.pop("modules", {}) if isinstance(table, dict) else {}
        shared = self._options("", table)
        if not isinstance(modules, dict):
            self._refuse("", "modules", "modules must be a table, by each module's name")
            modules = {}
        found, common = {}, Gate(_ANY, **shared)
        for option, cause in common.problems():
            self._refuse("", flag(option)[2:], cause.removeprefix("--"))
        for name, limits in modules.items():
            own = self._options(name, limits)
            found[name] = gate = Gate(name, **_over(shared, own))
            for option, cause in gate.problems():
                if (option, cause) not in common.problems():
                    self._refuse(name, flag(option)[2:], cause.removeprefix("--"))
            if gate.min_speedup is not None and not gate.against:
                self._refuse(name, "min-speedup", "min-speedup needs against")
        self._problems.raise_if_any()
        return common, found

    def _options(self, module: str, table: object) -> dict[str, Any]:
        if not isinstance(table, dict):
            self._refuse(module, module or "import-time", "expected a table of limits")
            return {}
        options = {}
        for key, value in table.items():
            if key not in _KEYS:
                hint = (
                    self._problems.suggestion(key, [*_KEYS, "modules"])
                    or f"; the keys are {', '.join(_KEYS)}"
                )
                if isinstance(value, dict) and module:
                    hint = f'; a dotted name needs quotes: "{module}.{key}"'
                self._refuse(module, key, f"unknown key {key!r}{hint}")
                continue
            what, types = _KEYS[key]
            if type(value) in types and (
                type(value) is not list or all(type(v) is str for v in value)
            ):
                options[key.replace("-", "_")] = (
                    self._path.parent / value if key == "baseline" else value
                )
            else:
                self._refuse(module, key, f"{key} must be {what}, not {value!r}")
        return options
