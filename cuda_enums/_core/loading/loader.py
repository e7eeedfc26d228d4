"""Finds a library from its description. The first call imports this; it must stay light."""

import os

from ... import _marshalling as dl
from ... import _toolkits as toolkits
from ..._toolkits import MAJORS
from ..errors import LibraryError, LibraryNotFoundError, SymbolNotFoundError
from .dependencies import beside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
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
        extra = f" (cuda-enums[cu{self.major}] includes it)" if self.is_packaged() else ""
        return f'Install it: pip install {pip_options}"{self.text(self.facts["install"])}"{extra}'

    def is_packaged(self) -> bool:
        from importlib.util import find_spec

        name = self.description["name"]
        is_possible = self.major in MAJORS and name.isidentifier()
        return is_possible and bool(find_spec(f"cuda_enums.cu{self.major}.{name}"))

    def is_numbered_as_cuda(self) -> bool:
        probe = self.facts.get("version", {})
        return probe.get("form") in ("packed", "pair") and not {"places", "macros"} & {*probe}

    def built_for(self) -> tuple[int, ...] | None:
        cuda = self.description["version_made_for"]
        if cuda and self.is_numbered_as_cuda():
            return _parts(cuda, (1000, 10))
        return tuple(self.description.get("built_for", ())) or None

    def release(self) -> str:
        """Name what the bindings were made for."""
        if (version := self.built_for()) and not self.is_numbered_as_cuda():
            return f"version {_dotted(version)}"
        cuda = self.description["version_made_for"]
        return f"CUDA {_dotted(_parts(cuda, (1000, 10)))}" if cuda else "its header"

    def loaded_handle(self) -> int:
        return _handle_if_loaded(self.file)


def _handle_if_loaded(file: str) -> int:
    try:
        return dl.open_library(file, True)
    except OSError:
        return 0


class LoadedLibrary:
    def __init__(self, wanted: Wanted, handle: int, found_by: str) -> None:
        self.wanted = wanted
        self.handle = handle
        self.found_by = found_by
        # Absolute, since the working directory may change before the path is used.
        self.path = (path := dl.library_path(handle)) and os.path.abspath(path)
        self.per_thread = _is_on(os.environ.get(wanted.facts.get("per_thread_variable", ""), ""))

    def version(self) -> tuple[int, ...] | None:
        probe = self.wanted.facts.get("version", {})
        if not (function := probe and dl.find_symbol(self.handle, probe["function"])):
            return None
        if probe["form"] == "property":
            answers = [dl.call_version(function, part) for part in range(3)]
            return None if any(each[0] for each in answers) else tuple(each[1] for each in answers)
        status, first, second = dl.call_version(function)
        if probe["form"] == "returned":
            status, first = 0, status
        if status or first <= 0:
            return None
        is_pair = probe["form"] == "pair"
        return (first, second) if is_pair else _parts(first, probe.get("places", (1000, 10)))

    def find(self, symbol: str) -> int:
        older = self.wanted.text(self.wanted.facts.get("older_symbols")).replace("{symbol}", symbol)
        return (
            dl.find_symbol(self.handle, symbol)
            or (older and dl.find_symbol(self.handle, older))
            or 0
        )

    def address_of(self, symbol: str, description: "dict[str, Any] | None" = None) -> int:
        """Modules made from several releases' headers may share it, and each has its own."""
        wanted = Wanted(description) if description else self.wanted
        if part := wanted.facts.get("preload", {}).get(symbol):
            _load_beside(self.path, part)
        substitute = wanted.facts.get("substitutes", {}).get(symbol)
        if substitute and self._needs(substitute) and (address := self.find(substitute["symbol"])):
            return address
        if address := self.find(symbol):
            return address
        version, built_for, release = self.version(), wanted.built_for(), wanted.release()
        found, advice = "is older or is another library", wanted.advice("--upgrade ")
        if self.found_by == _LOADED_BY_ANOTHER and "install" in wanted.facts:
            advice = (
                "Another package loaded it first, and may pin it. Upgrade that package to a build "
                f"for {release}, or set {wanted.variable} to the path of a newer copy."
            )
        if version:
            found = f"is version {_dotted(version)}"
        if version and built_for and version >= built_for:
            advice = "It is no older, so it has dropped the function or was built without it."
        raise SymbolNotFoundError(
            f"{self.path} has no function {symbol}. The bindings were made for {release}, and that "
            f"file {found}. {advice}".rstrip()
        )

    def _needs(self, substitute: "dict[str, str]") -> bool:
        def numbers(version: str) -> list[int]:
            return [int(part) for part in version.split(".")[:2] if part.isdecimal()]

        if "if_lacking" in substitute and not self.find(substitute["if_lacking"]):
            return True
        function = "if_told_by" in substitute and self.find(substitute["if_told_by"])
        version = numbers(dl.call_version_text(function)) if function else []
        return bool(version) and numbers(substitute["from"]) <= version <= numbers(substitute["to"])

    def outgrown(self, description: "dict[str, Any]", struct: str) -> LibraryError:
        version = f", version {_dotted(known)}," if (known := self.version()) else ""
        return LibraryError(
            f"{self.path}{version} has a longer {struct} than the bindings, which were made for "
            f"{Wanted(description).release()}. Extract and build them again from its own headers."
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
    """Load what a library needs, and the helpers with `part` in their names, which it opens by
    name. Then the system does not look for them in LD_LIBRARY_PATH."""
    helpers = list(helpers_beside(path, part)) if part else []
    for each in beside(path, helpers, dl.is_loaded):
        try:
            dl.open_library(each)
        except OSError:
            continue  # The library reports it, if it matters.


def _parts(number: int, places: "Sequence[int]") -> tuple[int, ...]:
    rests = number, *(number % place for place in places)
    return tuple(rest // place for rest, place in zip(rests, places, strict=False))


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


_loaded: dict[tuple[str, int, str], LoadedLibrary] = {}


def load(description: "dict[str, Any]", path: str = "") -> LoadedLibrary:
    # Threads may race here: each opens the same file, and one result is kept.
    wanted = Wanted(description)
    key = description["name"], wanted.major, wanted.file
    library = _loaded.get(key) or _loaded.setdefault(key, _Search(wanted).run(path))
    if path and library.handle != _handle_if_loaded(path):
        raise LibraryError(f"{path} cannot be chosen, since {library.path} is loaded already")
    return library


def load_packaged(api: str, cuda_version: int) -> LoadedLibrary:
    """Load the library of one of the package's modules, for any release."""
    description = __import__(f"cuda_enums.{api}", fromlist=["_library"])._library.description
    return load({**description, "version_made_for": cuda_version})


class _Search:
    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._tried: list[str] = []

    def run(self, chosen: str) -> LoadedLibrary:
        wanted = self._wanted
        if path := chosen or os.environ.get(wanted.variable):
            # A path that was asked for is never passed over in silence.
            library = self._open(path, "load()" if chosen else wanted.variable, check_version=True)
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

    def _attempts(self) -> "Iterator[LoadedLibrary | None]":
        wanted = self._wanted
        if not wanted.file:
            return
        if os.path.dirname(wanted.file):
            yield self._open(wanted.file, "its path")
            return
        handle = wanted.loaded_handle()
        # Where releases share a name, our own modules for two of them each need their own file.
        is_for_another = not wanted.facts.get("any_release") and any(
            each.handle == handle and each.wanted.major not in (wanted.major, 0) and wanted.major
            for each in list(_loaded.values())
        )
        if handle and not is_for_another:
            yield LoadedLibrary(wanted, handle, _LOADED_BY_ANOTHER)
        yield from (self._open(path, toolkits.WHEEL) for path in wanted.in_wheels())
        if handle:
            yield LoadedLibrary(wanted, handle, _LOADED_BY_ANOTHER)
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
        name, own = self._wanted.description["name"], self._wanted
        for other in (Wanted(own.description, major) for major in MAJORS):
            if other.file == own.file:
                continue
            paths = [path for _, _, path in toolkits.search([other])]
            paths += map(dl.library_path, filter(None, [other.loaded_handle()]))
            advice = "extract the module again, from its headers"
            if other.is_packaged():
                advice = (
                    f"write `from cuda_enums.cu{other.major} import {name}`, "
                    f"or set CUDA_ENUMS_CUDA={other.major} if you import from cuda_enums.auto"
                )
            for path in paths[:1]:
                yield f"It found CUDA {other.major}'s, {path}. For that one {advice}."

    def _open(self, path: str, found_by: str, check_version: bool = False) -> LoadedLibrary | None:
        wanted = self._wanted
        try:
            if os.path.dirname(path) and found_by != toolkits.SYSTEM_PATH:
                _load_beside(path, wanted.facts.get("preload", {}).get("*", ""))
            library = LoadedLibrary(wanted, dl.open_library(path), found_by)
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

    def _major_of(self, library: LoadedLibrary) -> int | None:
        """Return the CUDA release that the file claims, if it claims one that can exist."""
        wanted = self._wanted
        majors = range(9, wanted.major + 10)
        # The name comes first, because older libraries tell no version without a driver.
        name = os.path.basename(os.path.realpath(library.path)) + "."
        for major in majors:
            file = Wanted(wanted.description, major).file
            if name.startswith(f"{file}.") and not name.startswith(f"{wanted.file}."):
                return major
        version = library.version() if wanted.is_numbered_as_cuda() else None
        return version[0] if version and version[0] in majors else None
