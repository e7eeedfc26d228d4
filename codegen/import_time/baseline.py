"""A saved measurement. Format 1 has gained keys, and a file without them is still one."""

import json
import reprlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from .. import disk
from ..errors import InputError, Location

FORMAT = 1


@dataclass(frozen=True)
class Baseline:
    module: str
    preload: list[str]
    median_ms: float
    python: str
    steady_ms: float
    pace_ms: float | None
    # Each module that the import loaded, with its own milliseconds.
    modules: dict[str, float] | None
    first_use: str | None = None

    def save(self, path: Path) -> None:
        text = json.dumps({"format": FORMAT, **asdict(self)}, indent=2)
        disk.write_all({path: f"{text}\n".encode()})


def is_baseline(data: bytes) -> bool:
    try:
        return {"format", "module", "median_ms"}.issubset(json.loads(data).keys())
    except (ValueError, RecursionError, AttributeError):
        return False


def _is_time(value: object) -> bool:
    return type(value) in (int, float) and isinstance(value, int | float) and 0 <= value < 2**63


# What each key must hold. The first three are required.
_KEYS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "format": ("a whole number", lambda value: type(value) is int),
    "module": ("a module's name", lambda value: type(value) is str),
    "median_ms": ("a time", _is_time),
    "preload": ("a list of module names", lambda value: type(value) is list),
    "steady_ms": ("a time", _is_time),
    "pace_ms": ("a time above zero", lambda value: value is None or (_is_time(value) and value)),
    "modules": (
        "a time for each name",
        lambda value: value is None or (type(value) is dict and all(map(_is_time, value.values()))),
    ),
}


def _problems(data: Any, module: str, preload: list[str], first_use: str | None) -> Iterator[str]:
    if not isinstance(data, dict):
        yield "not a baseline; make one with --save"
    if type(number := data.get("format")) is int and number != FORMAT:
        yield f"format {number} is not known; upgrade cuda-enums to read it"
    for key in list(_KEYS)[:3]:
        if key not in data:
            yield f"not a baseline, since it has no {key}; make one with --save"
    for key, (what, is_right) in _KEYS.items():
        if key in data and not is_right(data[key]):
            yield f"{key} must be {what}, not {reprlib.repr(data[key])}"
    if (data["module"], data.get("preload", [])) != (module, preload):
        yield f"this baseline is for {data['module']}, with {data.get('preload', [])} preloaded"
    if data.get("first_use") != first_use:
        yield f"its first use is {data.get('first_use')!r}, not {first_use!r}; save it again"


def read_baseline(
    path: Path, module: str, preload: Sequence[str], first_use: str | None
) -> Baseline:
    try:
        data = json.loads(disk.read(path))
    except (ValueError, RecursionError) as error:
        location = Location(str(path), getattr(error, "lineno", 1))
        raise InputError.at(location, f"not a baseline: {error}") from None
    for problem in _problems(data, module, sorted(preload), first_use):
        raise InputError.at(Location(str(path), 1), problem)
    median, python = data["median_ms"], str(data.get("python", ""))
    steady, pace = data.get("steady_ms", median), data.get("pace_ms")
    return Baseline(
        module, sorted(preload), median, python, steady, pace, data.get("modules"), first_use
    )
