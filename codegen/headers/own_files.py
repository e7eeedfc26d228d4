"""Telling a library's own headers from those of its neighbours."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from clang.cindex import Cursor


def matches(path: Path, patterns: Sequence[str]) -> bool:
    """A pattern is of a file's name, or of its folder's and its own."""
    names = path.name, f"{path.parent.name}/{path.name}"
    return any(fnmatchcase(names["/" in pattern], pattern) for pattern in patterns)


@dataclass(frozen=True)
class OwnFiles:
    """The named headers, and what they include from their own folder or an -I folder."""

    headers: tuple[Path, ...]
    include_dirs: tuple[Path, ...] = ()
    # Patterns of the headers that give only the types that the others use.
    neighbours: tuple[str, ...] = ()
    # If the library is a known one, the patterns of all its headers.
    only: tuple[str, ...] = ()

    def accepts(self, cursor: "Cursor") -> bool:
        where = cursor.location
        return bool(where.file) and self._is_own(where.file.name, where.is_in_system_header)

    @functools.cached_property
    def _known(self) -> dict[str, bool]:
        return {}

    def _is_own(self, file: str, is_system: bool) -> bool:
        if file not in self._known:
            self._known[file] = self._judge(Path(file).resolve(), is_system)
        return self._known[file]

    def _judge(self, path: Path, is_system: bool) -> bool:
        named = [header.resolve() for header in self.headers]
        if path in named or matches(path, self.neighbours):
            return path in named
        if self.only:
            return matches(path, self.only)
        folders = {header.parent for header in named} | {d.resolve() for d in self.include_dirs}
        if not is_system:
            return any(path.is_relative_to(folder) for folder in folders)
        # A library installed beside the system's headers shares their top folder, but not its name.
        return (path.parent in folders and path.parent.name != "include") or any(
            path.is_relative_to(header.parent)
            and _stem(path.relative_to(header.parent).parts[0]) == _stem(header.name)
            for header in named
        )


def _stem(name: str) -> str:
    return re.split(r"[-_.]", name)[0]
