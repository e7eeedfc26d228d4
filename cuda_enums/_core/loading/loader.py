"""Finds a library from its description. The first call imports this; it must stay light."""

import os

from ... import _marshal as dl
from ... import _toolkits as toolkits
from ..._toolkits import MAJORS
from ..errors import LibraryNotFoundError, SymbolNotFoundError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_LOADED_BY_ANOTHER = "already loaded"


class Wanted(toolkits.Places):
    """The `library` block of a module's overrides, for one major version."""

    def __init__(self, description: "dict[str, Any]", major: int | None = None) -> None:
        major = description["version_made_for"] // 1000 if major is None else major
        super().__init__(description, major, dl.SYSTEM)
        self.description = description
        name = description["name"].upper()
        names = dict.fromkeys((name.replace(".", "_"), name.rpartition(".")[2]))
        variables = [f"CUDA_ENUMS_{each}_LIBRARY" for each in names]
        self.variable = next(filter(os.environ.get, variables), variables[0])

    def advice(self, pip_options: str = "") -> str:
        if "install" not in self.facts:
            return self.text(self.facts.get("advice"))
        extra = f" (cuda-enums[cu{self.major}] includes it)" if self.major in MAJORS else ""
        return f'Install it: pip install {pip_options}"{self.text(self.facts["install"])}"{extra}'

    def loaded_handle(self) -> int:
        try:
            return dl.open_library(self.file, True)
        except OSError:
            return 0


class Library:
    def __init__(self, wanted: Wanted, handle: int, found_by: str) -> None:
        self.wanted = wanted
        self.handle = handle
        self.found_by = found_by
        # Absolute, since the working directory may change before the path is used.
        self.path = (path := dl.library_path(handle)) and os.path.abspath(path)
        self.per_thread = _is_on(os.environ.get(wanted.facts.get("per_thread_variable", ""), ""))

    def version(self) -> tuple[int, int] | None:
        probe = self.wanted.facts.get("version", {})
        function = probe and dl.find_symbol(self.handle, probe["function"])
        status, first, second = dl.call_version(function) if function else (1, 0, 0)
        if status or not first:
            return None
        return (first, second) if probe["form"] == "pair" else (first // 1000, first % 1000 // 10)

    def address_of(self, symbol: str) -> int:
        wanted = self.wanted
        if part := wanted.facts.get("preload", {}).get(symbol):
            _load_beside(self.path, part)
        older = wanted.text(wanted.facts.get("older_symbols")).replace("{symbol}", symbol)
        for name in filter(None, (symbol, older)):
            if address := dl.find_symbol(self.handle, name):
                return address
        version = wanted.description["version_made_for"]
        release = f"CUDA {version // 1000}.{version % 1000 // 10}" if version else "its header"
        advice = wanted.advice("--upgrade ")
        if self.found_by == _LOADED_BY_ANOTHER and "install" in wanted.facts:
            advice = (
                "Another package loaded it first, and may pin it. Upgrade that package to a build "
                f"for {release}, or set {wanted.variable} to the path of a newer copy."
            )
        raise SymbolNotFoundError(
            f"{self.path} has no function {symbol}. The bindings were made for {release}, and that "
            f"file is older or is another library. {advice}".rstrip()
        )


def _is_on(setting: str) -> bool:
    setting = setting.strip().lower()
    try:
        return int(setting, 0) != 0
    except ValueError:
        return setting.strip("0") not in ("", "false", "no", "off")


def helpers_beside(path: str, part: str) -> "Iterator[str]":
    for helper in toolkits.subfolders(os.path.dirname(path)):
        name = os.path.basename(helper)
        if part in name and ".alt" not in name and not name.endswith(".a"):
            yield helper


def _load_beside(path: str, part: str) -> None:
    """A library may open its helpers by name, and find them in a wheel only once loaded."""
    for helper in helpers_beside(path, part):
        try:
            dl.open_library(helper)
        except OSError:
            continue  # The library reports it, if it matters.


_loaded: dict[tuple[str, int, str], Library] = {}


def load(description: "dict[str, Any]") -> Library:
    # Threads may race here: each opens the same file, and one result is kept.
    wanted = Wanted(description)
    key = description["name"], wanted.major, wanted.file
    return _loaded.get(key) or _loaded.setdefault(key, _Search(wanted).run())


def load_packaged(api: str, cuda_version: int) -> Library:
    """Load the library of one of the package's modules, for any release."""
    description = __import__(f"cuda_enums.{api}", fromlist=["_library"])._library.description
    return load({**description, "version_made_for": cuda_version})


class _Search:
    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._tried: list[str] = []

    def run(self) -> Library:
        wanted = self._wanted
        if path := os.environ.get(wanted.variable):
            # A path that was asked for is never passed over in silence.
            library = self._open(path, wanted.variable, check_version=True)
        else:
            library = next(filter(None, self._attempts()), None)
        if library:
            return library
        lines = (
            f"cuda-enums could not load {wanted.file or wanted.description['name']}. It tried:",
            *(f"  {line}" for line in self._tried),
            *self._other_releases(),
            wanted.advice(),
            f"{'Or set' if wanted.advice() else 'Set'} {wanted.variable} to the library's path.",
        )
        raise LibraryNotFoundError("\n".join(filter(None, lines)))

    def _attempts(self) -> "Iterator[Library | None]":
        wanted = self._wanted
        if not wanted.file:
            return
        if os.path.dirname(wanted.file):
            yield self._open(wanted.file, "its path")
            return
        # Where releases share a name, a loaded copy may be of any, and a wheel's is not.
        others = (Wanted(wanted.description, each).file for each in MAJORS if each != wanted.major)
        is_telling = "file" in wanted.facts or not any(
            other.startswith(wanted.file) or wanted.file.startswith(other) for other in others
        )
        if is_telling and (handle := wanted.loaded_handle()):
            yield Library(wanted, handle, _LOADED_BY_ANOTHER)
        yield from (self._open(path, toolkits.WHEEL) for path in wanted.in_wheels())
        if handle := wanted.loaded_handle():
            yield Library(wanted, handle, _LOADED_BY_ANOTHER)
        self._tried.append("the libraries already in this process")
        if "wheel" in wanted.facts:
            self._tried.append("NVIDIA's wheels, in the nvidia folders on sys.path")
        else:
            # For the driver and for a user's library, the system's own choice goes first.
            yield self._open(wanted.file, toolkits.SYSTEM_PATH)
        for _, place, path in toolkits.search([wanted]):
            yield self._open(path, place, check_version=True) if place != toolkits.WHEEL else None
        if "wheel" in wanted.facts:
            yield self._open(wanted.file, toolkits.SYSTEM_PATH)

    def _other_releases(self) -> "Iterator[str]":
        from importlib.util import find_spec

        name, own = self._wanted.description["name"], self._wanted
        for other in (Wanted(own.description, major) for major in MAJORS):
            if other.file == own.file:
                continue
            paths = [path for _, _, path in toolkits.search([other])]
            paths += map(dl.library_path, filter(None, [other.loaded_handle()]))
            advice = "extract the module again, from its headers"
            if name.isidentifier() and find_spec(f"cuda_enums.cu{other.major}.{name}"):
                advice = (
                    f"write `from cuda_enums.cu{other.major} import {name}`, "
                    f"or set CUDA_ENUMS_CUDA={other.major} if you import from cuda_enums.auto"
                )
            for path in paths[:1]:
                yield f"It found CUDA {other.major}'s, {path}. For that one {advice}."

    def _open(self, path: str, found_by: str, check_version: bool = False) -> Library | None:
        wanted = self._wanted
        try:
            library = Library(wanted, dl.open_library(path), found_by)
        except OSError as error:
            self._tried.append(f"{found_by}: {error}")
            return None
        # Most libraries change signatures under a symbol from one major version to the next.
        if check_version and wanted.major and not wanted.facts.get("any_release"):
            major = self._major_of(library)
            if major not in (None, wanted.major):
                self._tried.append(
                    f"{found_by}: refused {path}, which is from CUDA {major}; "
                    f"these bindings need CUDA {wanted.major}"
                )
                return None
        return library

    def _major_of(self, library: Library) -> int | None:
        """Return the CUDA release that the file claims, if it claims one that can exist."""
        wanted = self._wanted
        majors = range(9, wanted.major + 10)
        # The name comes first, because older libraries tell no version without a driver.
        name = os.path.basename(os.path.realpath(library.path)) + "."
        for major in majors:
            file = Wanted(wanted.description, major).file
            if name.startswith(f"{file}.") and not name.startswith(f"{wanted.file}."):
                return major
        version = library.version()
        return version[0] if version and version[0] in majors else None
