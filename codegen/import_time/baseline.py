"""A saved measurement. Format 1 has gained keys, and a file without them is still one."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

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


def read_baseline(path: Path, module: str, preload: Sequence[str]) -> Baseline:
    try:
        data = json.loads(disk.read(path))
    except (ValueError, RecursionError) as error:
        location = Location(str(path), getattr(error, "lineno", 1))
        raise InputError.at(location, f"not a baseline: {error}") from None
    match data:
        case {"format": int(number)} if number != FORMAT:
            problem = f"format {number} is not known; upgrade cuda-enums to read it"
        case {"format": 1, "module": str(name), "median_ms": median} if _is_time(median):
            steady, pace, modules = (
                data.get("steady_ms", median),
                data.get("pace_ms"),
                data.get("modules"),
            )
            if name != module or data.get("preload", []) != sorted(preload):
                problem = f"this baseline is for {name}, with {data.get('preload', [])} preloaded"
            elif not (_is_time(steady) and (pace is None or (_is_time(pace) and pace))):
                problem = "steady_ms and pace_ms must be times"
            elif not (
                modules is None
                or (isinstance(modules, dict) and all(map(_is_time, modules.values())))
            ):
                problem = "modules must give a time for each name"
            else:
                python = str(data.get("python", ""))
                return Baseline(name, sorted(preload), median, python, steady, pace, modules)
        case _:
            problem = "not a baseline; make one with --save"
    raise InputError.at(Location(str(path), 1), problem)
