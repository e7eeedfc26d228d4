"""Reading input files, and replacing output files all together or not at all."""

import contextlib
import os
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path

from .errors import InputError, Location

MAX_FILE_BYTES = 64 * 2**20


def read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError.at(Location(str(path)), f"cannot read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError.at(Location(str(path)), f"larger than {MAX_FILE_BYTES // 2**20} MiB")
    return data


def exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError as error:
        raise InputError.at(Location(str(path)), f"cannot look there: {error.strerror}") from None


def read_if_present(path: Path) -> bytes | None:
    return read(path) if exists(path) and path.is_file() else None


def require_own_kind(path: Path, is_own: Callable[[bytes], bool], kind: str) -> None:
    """Refuse to go on if writing there would lose a file of another kind."""
    if (data := read_if_present(path)) and data.strip() and not is_own(data):
        message = f"this file is not {kind}, so it is not replaced; move it or choose another name"
        raise InputError.at(Location(str(path)), message)


def write_all(files: Mapping[Path, bytes]) -> list[Path]:
    """Write the files that differ, and return them. All are staged before any is replaced."""
    staged: dict[Path, Path] = {}
    made_folders: list[Path] = []
    try:
        for path, data in files.items():
            if path.exists() and not path.is_file():
                raise InputError.at(Location(str(path)), "cannot write: it is not a plain file")
            if read_if_present(path) == data:
                continue
            target = path.resolve()  # Write through a link, not over it.
            for folder in reversed([parent for parent in target.parents if not parent.exists()]):
                folder.mkdir()
                made_folders.append(folder)
            staged[path] = target.with_name(f".{secrets.token_hex(8)}.tmp")
            staged[path].write_bytes(data)
        for path, temporary in staged.items():
            os.replace(temporary, path.resolve())
    except BaseException as error:
        for undo in (*(t.unlink for t in staged.values()), *(f.rmdir for f in made_folders[::-1])):
            with contextlib.suppress(OSError):
                undo()
        if isinstance(error, OSError):
            raise InputError.at(Location(str(path)), f"cannot write: {error.strerror}") from None
        raise
    return list(staged)
