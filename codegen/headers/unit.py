"""Parsing headers with libclang, and reading the source behind a cursor."""

import functools
import os
import re
import shlex
import subprocess
import sysconfig
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from clang import cindex
from clang.cindex import Cursor, Diagnostic, SourceRange, TranslationUnit

from ..errors import InputError, Location, Problems

MAIN_FILE = "cuda-enums-input"


@dataclass(frozen=True)
class Source:
    """Headers, and how to compile them."""

    headers: tuple[Path, ...]
    include_dirs: tuple[Path, ...] = ()
    defines: tuple[str, ...] = ()
    language: str = "c"
    # Replaces the system's headers, so that the result is the same on every machine.
    stand_in_dir: Path | None = None

    def defining(self, macro: str) -> "Source":
        return replace(self, defines=(*self.defines, macro))

    def parse(self, code: str = "", with_macros: bool = False) -> TranslationUnit:
        """Parse `code` after the headers. The caller must look at the diagnostics."""
        try:
            return cindex.Index.create().parse(
                MAIN_FILE,
                self._arguments(),
                [(MAIN_FILE, code)],
                TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD if with_macros else 0,
            )
        except cindex.TranslationUnitLoadError:
            raise InputError(f"{self.headers[0]}: clang could not parse the file") from None

    def parse_cleanly(self, with_macros: bool = False) -> TranslationUnit:
        """Parse, refusing any error: clang recovers with a plausible tree and wrong values."""
        unit = self.parse(with_macros=with_macros)
        problems = Problems()
        for error in errors(unit):
            where = error.location
            file = os.path.normpath(where.file.name) if where.file else str(self.headers[-1])
            line = where.line if where.file else 0
            if file == MAIN_FILE:  # Clang reports an unclosed brace at the end of all input.
                file = str(self.headers[-1])
                line = max(len(self.headers[-1].read_bytes().splitlines()), 1)
            problems.add(Location(file, line), _spelling(error))
        problems.raise_if_any()
        return unit

    def _arguments(self) -> list[str]:
        is_cpp = self.language == "c++"
        arguments = ["-x", self.language, "-std=gnu++20" if is_cpp else "-std=gnu11"]
        arguments += ["-ferror-limit=0", "-fparse-all-comments"]
        arguments += [f"-D{define}" for define in self.defines]
        arguments += [f"-I{folder}" for folder in self.include_dirs]
        if not is_cpp:
            # Any -isystem keeps libclang-ng from putting its C++ headers before the C ones.
            arguments += ["-isystem", os.devnull]
        if self.stand_in_dir:
            arguments += ["-nostdlibinc", "-ffreestanding", "-idirafter", str(self.stand_in_dir)]
        else:
            arguments += [f"-idirafter{folder}" for folder in _compiler_include_dirs()]
        for header in self.headers:
            arguments += ["-include", str(header)]
        return arguments


@functools.cache
def _compiler_include_dirs() -> list[str]:
    """Ask the C compiler where the system's headers are: libclang's guess misses sysroots."""
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    try:
        command = [*compiler, "-x", "c", "-E", "-v", os.devnull]
        log = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    except OSError:
        return []
    return [line.strip() for line in log.splitlines() if re.fullmatch(r" /\S+", line)]


def errors(unit: TranslationUnit) -> Iterator[Diagnostic]:
    return (found for found in unit.diagnostics if found.severity >= Diagnostic.Error)


def _spelling(diagnostic: Diagnostic) -> str:
    try:
        return str(diagnostic.spelling)
    except UnicodeDecodeError as error:
        return error.object.decode("latin-1")


def location_of(cursor: Cursor) -> Location:
    where = cursor.location
    return Location(os.path.normpath(where.file.name), where.line) if where.file else Location()


class Text:
    """The bytes of the parsed files. Libclang's own strings fail on anything but UTF-8."""

    _WORD = re.compile(rb"\w+")

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self._comment_range = cindex.conf.lib["clang_Cursor_getCommentRange"]
        self._comment_range.argtypes = [Cursor]
        self._comment_range.restype = SourceRange

    def _file(self, name: str) -> bytes:
        if name not in self._files:
            self._files[name] = Path(name).read_bytes()
        return self._files[name]

    def of(self, extent: SourceRange) -> str:
        if not extent.start.file:
            return ""
        data = self._file(extent.start.file.name)[extent.start.offset : extent.end.offset]
        try:
            return data.decode()
        except UnicodeDecodeError:
            return data.decode("latin-1")

    def name_as_written(self, cursor: Cursor) -> str:
        """Return a declaration's name before macros renamed it."""
        data = self._file(cursor.location.file.name)
        word = self._WORD.match(data, cursor.location.offset)
        name = word.group().decode() if word else ""
        return name if name and cursor.spelling.startswith(name) else str(cursor.spelling)

    def comments(self, cursors: Sequence[Cursor]) -> list[str]:
        """Return each declaration's comment. Clang repeats one on the undocumented next ones."""
        seen = set()
        found = []
        for cursor in cursors:
            extent = self._comment_range(cursor)
            is_new = extent.start.offset not in seen
            seen.add(extent.start.offset)
            found.append(_without_markers(self.of(extent)) if is_new else "")
        return found


def _without_markers(comment: str) -> str:
    marker = re.compile(r"^\s*(/\*[*!]*(?!/)<?|//[/!]*<?|\*+(?!/))|\*+/\s*$")
    return "\n".join(marker.sub("", line).strip() for line in comment.splitlines()).strip()
