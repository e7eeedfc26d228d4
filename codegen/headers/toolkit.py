"""Finding a CUDA toolkit's headers."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..errors import InputError, Location
from ..formats.overrides import Headers


def find_header(name: str, folders: Iterable[Path]) -> Path | None:
    return next((folder / name for folder in folders if (folder / name).is_file()), None)


def _installed_toolkits() -> Iterator[list[Path]]:
    """Yield each toolkit's include folders: NVIDIA's wheels first, as the loader has it."""
    roots = [root for entry in sys.path if (root := Path(entry, "nvidia").absolute()).is_dir()]
    for root in roots:
        yield from ([folder] for folder in sorted(root.glob("cu[0-9]*/include"), reverse=True))
    # Before CUDA 13 each wheel has a folder of its own.
    yield [folder for root in roots for folder in sorted(root.glob("cuda_*/include"))]
    for variable in ("CUDA_PATH", "CUDA_HOME", "CONDA_PREFIX"):
        if prefix := os.environ.get(variable):
            yield [Path(prefix, "include")]
            yield from ([folder] for folder in sorted(Path(prefix).glob("targets/*/include")))
    yield [Path("/usr/local/cuda/include")]


def include_dirs(headers: Headers, given: Sequence[Path]) -> list[Path]:
    wanted = headers.required[0]
    if given:
        if find_header(wanted, given):
            return list(given)
        raise InputError(f"{wanted} is in none of the -I folders: {', '.join(map(str, given))}")
    for folders in _installed_toolkits():
        if find_header(wanted, folders):
            return folders
    raise InputError(
        f"{wanted} was not found: install the extra cuda-enums[cu13], or name its folder with -I"
    )


def api_headers(headers: Headers, folders: Sequence[Path]) -> list[Path]:
    found = {name: find_header(name, folders) for name in (*headers.required, *headers.optional)}
    for name in headers.required:
        if not found[name]:
            raise InputError.at(Location(name), f"not found in {', '.join(map(str, folders))}")
    return [path for path in found.values() if path]


def version_from_library(headers: Headers, folders: Sequence[Path]) -> int | None:
    """Read the version off a library's file name, for a header that does not state one."""
    if headers.versioned_file:
        for folder in folders:
            for path in sorted(folder.resolve().parent.glob(f"lib*/{headers.versioned_file}*")):
                if numbers := re.match(r"(\d+)\.(\d+)", path.name[len(headers.versioned_file) :]):
                    return 1000 * int(numbers[1]) + 10 * int(numbers[2])
    return None
