"""Finding a CUDA toolkit's headers."""

import os
import re
import runpy
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..errors import InputError
from ..model.decisions import CORE, Headers

# The loader's own search, run as a file: importing it would import the compiled package.
_SEARCH = runpy.run_path(str(CORE / "_toolkits.py"))


def find_header(name: str, folders: Iterable[Path]) -> Path | None:
    return next((folder / name for folder in folders if os.path.isfile(folder / name)), None)


def _completed(folders: Iterable[Path]) -> list[Path]:
    return [*map(Path, _SEARCH["completed"]([*map(str, folders)]))]


def advice_for(folders: Iterable[Path]) -> str:
    return str(_SEARCH["advice_for"]([*map(str, folders)]))


def _installed_toolkits() -> Iterator[list[Path]]:
    """Yield each toolkit's include folders: NVIDIA's wheels first, as the loader has it."""
    roots = [Path(site, "nvidia") for site in _SEARCH["wheel_sites"]()]
    # Before CUDA 13 each wheel has a folder of its own.
    patterns = ("*/include", "*/*/include")
    folders = (folder for root in roots for each in patterns for folder in sorted(root.glob(each)))
    separate = [folder for folder in folders if not re.fullmatch(r"cu\d+", folder.parent.name)]
    for root in roots:
        yield from ([folder] for folder in sorted(root.glob("cu[0-9]*/include"), reverse=True))
        if any(root in folder.parents for folder in separate):
            yield separate
    for top in _SEARCH["toolkit_folders"]():
        yield [Path(top, "include"), *sorted(Path(top).glob("*/include"))]


def system_dirs(marks: Iterable[str], near: Sequence[Path]) -> list[Path]:
    """Return the folders of the first toolkit with one of these headers, or none."""
    toolkits = list(_installed_toolkits())
    # A library's wheel goes with the other wheels of its own release.
    own = [folders for folders in toolkits if not set(folders).isdisjoint(near)]
    for folders in (*own, near, *toolkits):
        if any(find_header(mark, folders) for mark in marks):
            return _completed(folders)
    return []


def include_dirs(headers: Headers, given: Sequence[Path]) -> list[Path]:
    wanted = headers.required[0]
    if given:
        if find_header(wanted, given):
            return list(given)
        raise InputError(f"{wanted} is in none of the -I folders: {', '.join(map(str, given))}")
    for folders in _installed_toolkits():
        if find_header(wanted, folders):
            return _completed(folders)
    advice = (
        f'pip install "{headers.install}"'
        if headers.install
        else "install the extra cuda-enums[cu13]"
    )
    raise InputError(f"{wanted} was not found: {advice}, or name its folder with -I")


def installed_major() -> int:
    """Return the release of NVIDIA's wheels here, for advice. With none it is the newest."""
    roots = [Path(site, "nvidia") for site in _SEARCH["wheel_sites"]()]
    is_older = any((root / "cuda_runtime").is_dir() for root in roots)
    return int(_SEARCH["MAJORS"][0 if is_older else -1])


def api_headers(headers: Headers, folders: Sequence[Path]) -> list[Path]:
    found = {name: find_header(name, folders) for name in (*headers.required, *headers.optional)}
    for name in headers.required:
        if not found[name]:
            places = f"not found in {', '.join(map(str, folders))}"
            raise InputError(f"{name}: {places}", *filter(None, [advice_for(folders)]))
    return [path for path in found.values() if path]


def version_from_library(headers: Headers, folders: Sequence[Path]) -> int | None:
    """Read the version off a library's file name, for a header that does not state one."""
    if headers.versioned_file:
        for folder in folders:
            for path in sorted(folder.resolve().parent.glob(f"lib*/{headers.versioned_file}*")):
                if numbers := re.match(r"(\d+)\.(\d+)", path.name[len(headers.versioned_file) :]):
                    return 1000 * int(numbers[1]) + 10 * int(numbers[2])
    return None
