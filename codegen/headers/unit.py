"""Parsing headers with libclang, and reading the source behind a cursor."""

import functools
import os
import re
import shlex
import subprocess
import sysconfig
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from pathlib import Path
from typing import Any

from clang import cindex
from clang.cindex import Cursor, Diagnostic, SourceRange, TranslationUnit

from ..errors import InputError, Location
from ..model.decisions import SPECS
from ..model.targets import TARGETS, host
from . import toolkit

MAIN_FILE = "cuda-enums-input"

_ERRORS_SHOWN = 20
_OF_CUDA = re.compile(r"'(nv/|crt/|cuda/|cub/|thrust/|cuda_profiler_api).*file not found")
# Without --std: the default, and then those to try if it does not fit.
_STANDARDS = {"c": ("gnu11", "gnu23"), "c++": ("gnu++20", "gnu++17", "gnu++23", "gnu++14")}
# GCC lets these pass, and none of them changes a value.
_TOLERATED = (
    *("implicit-int", "implicit-function-declaration", "int-conversion", "register"),
    *("incompatible-pointer-types", "incompatible-function-pointer-types", "return-mismatch"),
    *("reserved-user-defined-literal", "missing-template-arg-list-after-template-kw"),
    "invalid-specialization",
)
# What a device compiler has built in.
_DEVICE_WORDS = (
    *(f"__{word}__=" for word in ("host", "device", "global", "shared", "constant", "managed")),
    *("__forceinline__=inline", "__noinline__=", "__grid_constant__=", "__launch_bounds__(...)="),
    "__align__(n)=__attribute__((aligned(n)))",
)
_AS_CUDA = ("-x", "cuda", "--cuda-host-only", "-nocudainc", "-nocudalib", "-D__CUDACC__")


@dataclass(frozen=True)
class Source:
    """Headers, and how to compile them."""

    headers: tuple[Path, ...]
    include_dirs: tuple[Path, ...] = ()
    defines: tuple[str, ...] = ()
    language: str = "c"
    standard: str = ""
    target: str = ""
    # Searched last, and never the source of a declaration.
    system_dirs: tuple[Path, ...] = ()
    # For device code: the headers that its compiler includes by itself.
    device_headers: tuple[Path, ...] | None = None
    # Replaces the system's headers, so that the result is the same on every machine.
    stand_in_dir: Path | None = None
    # It is read as CUDA, which tells kernels from other functions.
    has_kernels: bool = False

    def defining(self, macro: str) -> "Source":
        return replace(self, defines=(*self.defines, macro))

    def parse(
        self, code: str = "", with_macros: bool = False, with_bodies: bool = False
    ) -> TranslationUnit:
        """Parse `code` after the headers. The caller must look at the diagnostics."""
        options = TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD if with_macros else 0
        # Clang still reads the bodies that a constant can depend on.
        if self.language == "c++" and not with_bodies:
            options |= TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
        try:
            return cindex.Index.create().parse(
                MAIN_FILE, self._arguments(), [(MAIN_FILE, code)], options
            )
        except cindex.TranslationUnitLoadError:
            cause = f"; is {self.standard} a standard of {self.language}?" if self.standard else ""
            raise InputError(f"{self.headers[0]}: clang could not parse the file{cause}") from None

    def parse_cleanly(self, with_macros: bool = False) -> tuple["Source", TranslationUnit]:
        """Parse, refusing any error: clang recovers with a plausible tree and wrong values.

        Also return the source with the standard that fitted.
        """
        first = None
        for standard in [self.standard] if self.standard else _STANDARDS[self.language]:
            unit = (source := replace(self, standard=standard)).parse(with_macros=with_macros)
            if not any(self._errors(unit)):
                self._refuse_ignored_layouts(unit)
                return source, unit
            first = first or unit
        found = list(islice(self._errors(first), _ERRORS_SHOWN))
        lines = (f"{self._location(error)}: {_spelling(error)}" for error in found)
        raise InputError(*dict.fromkeys(lines), *self._hints(found))

    def _errors(self, unit: TranslationUnit) -> Iterator[Diagnostic]:
        """CUDA's headers are not written for clang. The build has NVRTC confirm what is read."""
        return (
            each
            for each in errors(unit)
            if not (self.has_kernels and each.location.is_in_system_header)
            or each.severity == Diagnostic.Fatal
        )

    def _refuse_ignored_layouts(self, unit: TranslationUnit) -> None:
        for warning in unit.diagnostics:
            if "scalar_storage_order" in _spelling(warning):
                message = "scalar_storage_order is not supported: its fields would be read wrongly"
                raise InputError.at(self._location(warning), message)

    def _location(self, error: Diagnostic) -> Location:
        where, last = error.location, self.headers[-1]
        if where.file and where.file.name == MAIN_FILE:
            # Clang reports an unclosed brace at the end of all input.
            return Location(str(last), max(len(last.read_bytes().splitlines()), 1))
        if where.file and os.path.exists(where.file.name):
            return Location(_tidied(where.file.name), where.line)
        return Location(str(last))

    def _hints(self, found: Sequence[Diagnostic]) -> Iterator[str]:
        is_missing = any("file not found" in _spelling(error) for error in found[:1])
        is_of_cpp = is_missing and not re.search(r"\.h' file", _spelling(found[0]))
        if self.language == "c" and not self.stand_in_dir and (is_of_cpp or not is_missing):
            as_cpp = replace(self, language="c++", standard="").parse()
            if {*map(_spelling, errors(as_cpp))}.isdisjoint(map(_spelling, found[:1])) and all(
                "file not found" in _spelling(error) for error in errors(as_cpp)
            ):
                yield "hint: this looks like C++; pass --language c++"
                return
        advice = toolkit.advice_for([*self.include_dirs, *self.system_dirs])
        if any(_OF_CUDA.search(_spelling(error)) for error in found):
            yield f"hint: {advice or 'that header comes with the extra cuda-enums[cu12] or [cu13]'}"
        elif any("file not found" in _spelling(error) for error in found):
            yield "hint: name the folder of the missing header with -I"

    def _arguments(self) -> list[str]:
        arguments = ["-x", self.language, f"-std={self.standard or _STANDARDS[self.language][0]}"]
        arguments += ["-ferror-limit=0", "-fparse-all-comments", *(f"-Wno-{w}" for w in _TOLERATED)]
        triple = TARGETS[self.target].triple if self.target not in ("", host()) else ""
        if triple:
            arguments += [
                "-nostdlibinc",
                *(TARGETS[self.target].abi_options or ("-target", triple)),
            ]
        device_words = () if self.device_headers is None or self.has_kernels else _DEVICE_WORDS
        arguments += _AS_CUDA if self.has_kernels else ()
        arguments += [f"-D{define}" for define in (*device_words, *self.defines)]
        arguments += [f"-I{folder}" for folder in self.include_dirs]
        # Any -isystem keeps libclang-ng from mixing its own C++ headers with the system's.
        arguments += ["-isystem", os.devnull]
        if self.stand_in_dir:
            arguments += ["-nostdlibinc", "-ffreestanding", "-idirafter", str(self.stand_in_dir)]
        else:
            folders = compiler_include_dirs(self.language, triple)
            arguments += [] if folders else ["-ffreestanding"]
            # The C++ library wraps C's headers, so it must be searched before them.
            arguments += [f"-isystem{each}" for each in folders if triple and "c++" in each]
            # With no headers for that target, ours stand in for C's library.
            found = (*self.system_dirs, *(folders or [str(SPECS / "include")]))
            arguments += [f"-idirafter{folder}" for folder in found]
        for header in (*(self.device_headers or ()), *self.headers):
            arguments += ["-include", str(header)]
        return arguments


@functools.cache
def compiler_include_dirs(language: str = "c", triple: str = "") -> list[str]:
    """Ask the C compiler where the system's headers are: libclang's guess misses sysroots."""
    own = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    command = [
        *shlex.split(f"{triple}-gcc" if triple else own),
        "-x",
        language,
        "-E",
        "-v",
        os.devnull,
    ]
    try:
        log = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    except OSError:
        return []
    return [line.strip() for line in log.splitlines() if re.fullmatch(r" /\S+", line)]


@functools.cache
def _tidied(path: str) -> str:
    """Dropping a `..` gives another file if it follows a link."""
    return os.path.realpath(path) if ".." in Path(path).parts else os.path.normpath(path)


@functools.cache
def libclang(name: str, argument: Any, result: Any) -> Any:
    """Return a function of one argument that libclang's Python module leaves out."""
    function = cindex.conf.lib[name]
    function.argtypes, function.restype = [argument], result
    return function


def errors(unit: TranslationUnit) -> Iterator[Diagnostic]:
    return (found for found in unit.diagnostics if found.severity >= Diagnostic.Error)


def _spelling(diagnostic: Diagnostic) -> str:
    try:
        return str(diagnostic.spelling)
    except UnicodeDecodeError as error:
        return _decoded(error.object)


def location_of(cursor: Cursor) -> Location:
    where = cursor.location
    return Location(_tidied(where.file.name), where.line) if where.file else Location()


class Text:
    """The bytes of the parsed files. Libclang's own strings fail on anything but UTF-8."""

    _WORD = re.compile(rb"\w+")
    _AFTER = re.compile(rb"[ \t]*(/\*.*?\*/|//[^\n]*)", re.DOTALL)

    _NOTICE = re.compile(rb"(?i)copyright[^\n]{0,80}nvidia|nvidia corporation")

    def __init__(self, keeps_all: bool = True) -> None:
        self._keeps_all = keeps_all
        self._may_copy = functools.cache(self._is_free)
        self._files: dict[str, bytes] = {}
        self._comment_range = libclang("clang_Cursor_getCommentRange", Cursor, SourceRange)

    def _file(self, name: str) -> bytes:
        if name not in self._files:
            self._files[name] = Path(name).read_bytes()
        return self._files[name]

    def _is_free(self, file: str) -> bool:
        """NVIDIA's licence forbids passing its comments on, so only a request copies them."""
        return self._keeps_all or not self._NOTICE.search(self._file(file), 0, 3000)

    def of(self, extent: SourceRange) -> str:
        if not extent.start.file:
            return ""
        return _decoded(self._file(extent.start.file.name)[extent.start.offset : extent.end.offset])

    def macro_comment(self, macro: Cursor) -> str:
        """Clang attaches no comment to a macro: take the one after it, or else the one above."""
        data, extent = self._file(macro.location.file.name), macro.extent
        if not self._may_copy(macro.location.file.name):
            return ""
        if after := self._AFTER.match(data, extent.end.offset):
            return _without_markers(_decoded(after[1]))
        line = data.rfind(b"\n", 0, extent.start.offset) + 1
        above = data[max(line - 4000, 0) : line]
        if re.search(rb"\*/[ \t\r]*\n\Z", above[-80:]):
            before, opening, comment = above.rpartition(b"/*")
            is_alone = opening and not before.rpartition(b"\n")[2].strip()
            return _without_markers(_decoded(opening + comment)) if is_alone else ""
        lines = takewhile(lambda each: each.lstrip().startswith(b"//"), above.splitlines()[::-1])
        return _without_markers(_decoded(b"\n".join([*lines][::-1])))

    def name_as_written(self, cursor: Cursor) -> str:
        """Return a declaration's name before macros renamed it."""
        data = self._file(cursor.location.file.name)
        word = self._WORD.match(data, cursor.location.offset)
        name = word.group().decode() if word else ""
        is_stem = (
            name
            and cursor.spelling.startswith(name)
            and re.fullmatch(r"\w+", cursor.spelling, re.A)
        )
        return name if is_stem else str(cursor.spelling)

    def comments(self, cursors: Sequence[Cursor]) -> list[str]:
        """Return each declaration's comment. Clang repeats one on the undocumented next ones."""
        seen = set()
        found = []
        for cursor in cursors:
            extent = self._comment_range(cursor)
            is_new = extent.start.offset not in seen
            is_new = is_new and extent.start.file and self._may_copy(extent.start.file.name)
            seen.add(extent.start.offset)
            found.append(_without_markers(self.of(extent)) if is_new else "")
        return found


def _decoded(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _without_markers(comment: str) -> str:
    marker = re.compile(r"^\s*(/\*[*!]*(?!/)<?|//[/!]*<?|\*+(?!/))|\*+/\s*$")
    return "\n".join(marker.sub("", line).strip() for line in comment.splitlines()).strip()
