"""Finds NVIDIA's libraries. The first call of a binding imports this; it must stay light."""

import os
import sys

from ..errors import LibraryNotFoundError, SymbolNotFoundError
from . import dl as _dl

PER_THREAD_VARIABLE = "CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM"

# For each API: cuda.pathfinder's name for it, its wheel's folder before CUDA 13, and the function
# that tells its version.
_APIS = {
    "runtime": ("cudart", "cuda_runtime", "cudaRuntimeGetVersion"),
    "nvrtc": ("nvrtc", "cuda_nvrtc", "nvrtcVersion"),
    "driver": ("cuda", "", "cuDriverGetVersion"),
}


class Library:
    def __init__(self, api: str, handle: int, found_by: str) -> None:
        self.api = api
        self.handle = handle
        self.found_by = found_by
        # Absolute, since the working directory may change before the path is used.
        self.path = (path := _dl.library_path(handle)) and os.path.abspath(path)
        self.per_thread = os.environ.get(PER_THREAD_VARIABLE, "").strip().lstrip("0") != ""

    def version(self) -> tuple[int, int] | None:
        function = _dl.find_symbol(self.handle, _APIS[self.api][2])
        status, first, second = _dl.call_version(function) if function else (1, 0, 0)
        if status or not first:
            return None
        return (first, second) if self.api == "nvrtc" else (first // 1000, first % 1000 // 10)


_loaded: dict[tuple[str, int], Library] = {}


def symbol_address(api: str, cuda_version: int, symbol: str, per_thread_symbol: str) -> int:
    library = load(api, cuda_version)
    if symbol == "nvrtcCompileProgram":
        _load_builtins_beside(library.path)
    name = per_thread_symbol if library.per_thread else symbol
    if address := _dl.find_symbol(library.handle, name):
        return address
    release = f"CUDA {cuda_version // 1000}.{cuda_version % 1000 // 10}"
    advice = _install_advice(api, cuda_version // 1000, "--upgrade ")
    raise SymbolNotFoundError(
        f"{library.path} has no function {name}. The bindings were made for {release}, and that "
        f"file is older or is another library. {advice}"
    )


def load(api: str, cuda_version: int) -> Library:
    # Threads may race here: each opens the same file, and one result is kept.
    key = api, cuda_version // 1000
    return _loaded.get(key) or _loaded.setdefault(key, _Search(*key).run())


def _install_advice(api: str, major: int, pip_options: str = "") -> str:
    if api == "driver":
        return f"Install a recent NVIDIA driver that supports CUDA {major}."
    if major < 12:
        return f"Install it: pip install {pip_options}nvidia-cuda-{api}-cu{major}"
    advice = f'Install it: pip install {pip_options}"cuda-toolkit[{_APIS[api][0]}]=={major}.*"'
    return advice + (" (cuda-enums[cu13] includes it)" if major == 13 else "")


def _load_builtins_beside(path: str) -> None:
    """A compile opens NVRTC's built-ins by name. In 13.0's wheel it finds them only once loaded."""
    folder = os.path.dirname(path)
    for name in os.listdir(folder) if os.path.isdir(folder) else ():
        if "nvrtc-builtins" in name and ".alt" not in name and not name.endswith(".a"):
            try:
                _dl.open_library(os.path.join(folder, name))
            except OSError:
                continue  # NVRTC reports it, if it matters, when it compiles.


class _Search:
    def __init__(self, api: str, major: int) -> None:
        self._api = api
        self._major = major
        self._variable = f"CUDA_ENUMS_{api.upper()}_LIBRARY"
        self._file = _dl.FILE_NAMES[api][major < 12].format(major)
        self._tried: list[str] = []

    def run(self) -> Library:
        if path := os.environ.get(self._variable):
            # A path that was asked for is never passed over in silence.
            library = self._open(path, self._variable, check_version=True)
        elif self._api == "driver":
            # The driver comes only with the system: no wheel has it, and pathfinder adds nothing.
            library = self._already_loaded() or self._on_system()
        else:
            library = (
                self._already_loaded()
                or self._in_wheels()
                or self._by_pathfinder()
                or self._on_system()
            )
        if library:
            return library
        raise LibraryNotFoundError(
            f"cuda-enums could not load {self._file}. It tried:\n"
            + "".join(f"  {line}\n" for line in self._tried)
            + f"{_install_advice(self._api, self._major)}\n"
            f"Or set {self._variable} to the library's path."
        )

    def _already_loaded(self) -> Library | None:
        try:
            return Library(self._api, _dl.open_library(self._file, True), "already loaded")
        except OSError:
            self._tried.append("the libraries already in this process")
            return None

    def _in_wheels(self) -> Library | None:
        for entry in sys.path:
            root = os.path.abspath(os.path.join(entry, "nvidia"))
            if not os.path.isdir(root):
                continue
            for package in (f"cu{self._major}", _APIS[self._api][1]):
                for folder in _dl.LIBRARY_FOLDERS:
                    path = os.path.join(root, package, folder, self._file)
                    if os.path.isfile(path) and (library := self._open(path, "NVIDIA's wheel")):
                        return library
        self._tried.append("NVIDIA's wheels, in the nvidia folders on sys.path")
        return None

    def _on_system(self) -> Library | None:
        return self._open(self._file, "the system's library path")

    def _by_pathfinder(self) -> Library | None:
        try:
            from cuda.pathfinder import load_nvidia_dynamic_lib

            path = load_nvidia_dynamic_lib(_APIS[self._api][0]).abs_path
        except (ImportError, OSError, RuntimeError) as error:
            self._tried.append(f"cuda.pathfinder: {str(error).splitlines()[0][:200]}")
            return None
        return self._open(path or self._file, "cuda.pathfinder", check_version=True)

    def _open(self, path: str, found_by: str, check_version: bool = False) -> Library | None:
        try:
            library = Library(self._api, _dl.open_library(path), found_by)
        except OSError as error:
            self._tried.append(f"{found_by}: {error}")
            return None
        # The driver keeps old symbols as they were. The others change signatures under a name.
        if check_version and self._api != "driver":
            major = self._major_of(library)
            if major not in (None, self._major):
                self._tried.append(
                    f"{found_by}: refused {path}, which is from CUDA {major}; "
                    f"these bindings need CUDA {self._major}"
                )
                return None
        return library

    def _major_of(self, library: Library) -> int | None:
        """Return the CUDA release that the file claims, if it claims one that can exist."""
        majors = range(9, self._major + 10)
        # The name comes first, because older runtimes tell no version without a driver.
        name = os.path.basename(os.path.realpath(library.path)) + "."
        for major in majors:
            prefix = _dl.FILE_NAMES[self._api][0].format(major) + "."
            if major != self._major and name.startswith(prefix):
                return major
        version = library.version()
        return version[0] if version and version[0] in majors else None
