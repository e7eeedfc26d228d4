"""The files that an ELF library needs, where its own package has them."""

import os
from io import FileIO  # At exit, `open` is gone.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_ELF_64_LITTLE = b"\x7fELF\2\1"
_LOAD, _DYNAMIC = 1, 2
_NEEDED, _STRINGS, _RPATH, _RUNPATH = 1, 5, 15, 29
_LONGEST = 4096
# A toolkit has only a stub of these, and the right ones come with the driver.
_OF_THE_DRIVER = ("libcuda.so", "libnvidia-")


def beside(path: str, helpers: list[str], is_loaded: "Callable[[str], bool]") -> list[str]:
    """Return what is not loaded yet, each after what it needs. The helpers come last."""
    seen, order = {path}, []

    def visit(library: str) -> None:
        names, folders = _needs(library)
        for name in names:
            paths = filter(os.path.isfile, (os.path.join(folder, name) for folder in folders))
            if not name.startswith(_OF_THE_DRIVER) and not is_loaded(name):
                add(next(paths, path))

    def add(library: str) -> None:
        if library not in seen:
            seen.add(library)
            visit(library)
            order.append(library)

    visit(path)
    for helper in helpers:
        add(helper)
    return order


def _needs(path: str) -> tuple[list[str], list[str]]:
    """Return the names, and the folders that the file gives from its own."""
    try:
        with FileIO(path) as file:
            entries = _dynamic_texts(file)
    except (OSError, ValueError, OverflowError):
        entries = []  # Loading it says what is wrong.
    own = os.path.dirname(path)
    listed = (each for tag, text in entries if tag != _NEEDED for each in text.split(":"))
    relative = (each.replace("${ORIGIN}", "$ORIGIN") for each in listed)
    folders = [own + each[7:] for each in relative if each.startswith("$ORIGIN")]
    return [text for tag, text in entries if tag == _NEEDED], [*folders, own]


def _dynamic_texts(file: FileIO) -> list[tuple[int, str]]:
    def words(offset: int, count: int) -> list[int]:
        file.seek(offset)
        data = file.read(8 * min(count, _LONGEST))
        return [int.from_bytes(data[at : at + 8], "little") for at in range(0, len(data), 8)]

    header = file.read(64)
    if not header.startswith(_ELF_64_LITTLE):
        return []
    table, count = int.from_bytes(header[32:40], "little"), int.from_bytes(header[56:58], "little")
    rows = (words(table + 56 * index, 5) for index in range(count))
    segments = [(kind & 0xFFFFFFFF, at, address, size) for kind, at, address, _, size in rows]
    dynamic = [
        e for kind, at, _, size in segments if kind == _DYNAMIC for e in words(at, size // 8)
    ]
    entries = list(zip(dynamic[::2], dynamic[1::2], strict=False))
    strings = dict(entries).get(_STRINGS, 0)
    found = []
    for kind, at, address, size in segments:
        for tag, value in entries if kind == _LOAD and 0 <= strings - address < size else ():
            if tag in (_NEEDED, _RPATH, _RUNPATH):
                file.seek(at + strings - address + value)
                found.append((tag, os.fsdecode(file.read(_LONGEST).partition(b"\0")[0])))
    return found
