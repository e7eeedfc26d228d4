"""Where NVIDIA's wheels and toolkits are. The generator uses it too, so it stands alone.

It is not in `_core`, because importing that package would cost `auto` more than its choice does.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

# The major versions that the package has modules for.
MAJORS = (12, 13)
_LIBRARY_FOLDERS = {"windows": ("bin/x86_64", "bin/x64", "bin"), "linux": ("lib", "lib64")}
_LINKER_CACHE = "/etc/ld.so.cache"
WHEEL, SYSTEM_PATH, TOOLKIT = "NVIDIA's wheel", "the system's library path", "a toolkit"


def wheel_sites() -> list[str]:
    """Return the folders on sys.path that hold any of NVIDIA's wheels."""
    entries = (os.path.abspath(entry) for entry in sys.path)
    return [entry for entry in entries if os.path.isdir(os.path.join(entry, "nvidia"))]


def subfolders(folder: str) -> list[str]:
    names = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    return [os.path.join(folder, name) for name in names]


def toolkit_folders() -> list[str]:
    """Return the folders that may hold a toolkit's `include` and `lib`, the best first."""
    folders = []
    for variable in ("CUDA_PATH", "CUDA_HOME", "CONDA_PREFIX"):
        if prefix := os.environ.get(variable):
            # Conda keeps a toolkit in the second on Windows, and in the third on Linux.
            folders += [prefix, os.path.join(prefix, "Library")]
            folders += subfolders(os.path.join(prefix, "targets"))
    return [*folders, "/usr/local/cuda"]


def headers_version(folders: list[str]) -> int:
    """Return that of the runtime's headers among them, as CUDA writes it, or else 0."""
    for path in (os.path.join(each, "cuda_runtime_api.h") for each in folders):
        if os.path.isfile(path):
            with open(path, "rb") as header:
                lines = (line.split() for line in header if b"CUDART_VERSION" in line)
                return next(
                    (int(e[2]) for e in lines if e[:2] == [b"#define", b"CUDART_VERSION"]), 0
                )
    return 0


def missing_parts(folders: list[str]) -> list[str]:
    """Return the extras of cuda-toolkit that would bring what the runtime's headers lack."""
    compiler = "crt" if headers_version(folders) >= 13000 else "nvcc"
    marks = {compiler: "crt/host_defines.h", "cccl": "nv/target", "profiler": "cuda_profiler_api.h"}
    return [
        part
        for part, mark in marks.items()
        if not any(os.path.isfile(os.path.join(each, mark)) for each in folders)
    ]


def completed(folders: list[str]) -> list[str]:
    """Add CCCL's own folder, and a toolkit of the same major release if any part is missing.

    PyTorch's wheels bring the runtime's headers, but neither crt/ nor CCCL.
    """

    def with_cccl(listed: list[str]) -> list[str]:
        return [
            e for each in listed for e in (each, os.path.join(each, "cccl")) if os.path.isdir(e)
        ]

    folders, major = with_cccl(folders), headers_version(folders) // 1000
    for top in toolkit_folders() if major else ():
        more = with_cccl([os.path.join(top, "include")])
        if missing_parts(folders) and headers_version(more) // 1000 == major:
            folders += more
    return [*dict.fromkeys(folders)]


def advice_for(folders: list[str]) -> str:
    """The minor release is that of the wheels here, so that pip leaves PyTorch's pins alone."""
    version, parts = headers_version(folders), ",".join(missing_parts(folders))
    command = f'pip install "cuda-toolkit[{parts}]=={version // 1000}.{version % 1000 // 10}.*"'
    return f"some of CUDA's headers are not here: {command}" if version and parts else ""


def _path_folders(system: str) -> list[str]:
    variable = "PATH" if system == "windows" else "LD_LIBRARY_PATH"
    return [each.strip('"') for each in os.environ.get(variable, "").split(os.pathsep) if each]


def _default_folders(system: str) -> list[str]:
    """Return where the system looks unasked. To ask it would load the library."""
    folders = []
    if os.path.isdir(f"{sys.prefix}/conda-meta"):
        folders.append(f"{sys.prefix}/{'Library/bin' if system == 'windows' else 'lib'}")
    if system != "windows" and os.path.isfile(_LINKER_CACHE):
        with open(_LINKER_CACHE, "rb") as cache:
            paths = [each for each in cache.read().split(b"\0") if each[:1] == b"/"]
        folders += map(os.fsdecode, dict.fromkeys([each.rpartition(b"/")[0] for each in paths]))
    return folders


def bindings_version() -> tuple[int, ...]:
    """Return the version of the installed cuda-bindings, or nothing, and import nothing."""
    for entry in sys.path:
        if os.path.isdir(f"{entry or '.'}/cuda/bindings"):
            # Until 12.8 that package came in the distribution cuda-python.
            prefixes = "cuda_bindings-", "cuda_python-"
            names = sorted([name for name in os.listdir(entry or ".") if name.startswith(prefixes)])
            parts = names[0].partition("-")[2].split(".")[:3] if names else []
            numbers = (part[: len(part) - len(part.lstrip("0123456789"))] for part in parts)
            return tuple([int(each) for each in numbers if each])
    return ()


class Places:
    """Where one major version of a library may be, by the `library` block of its overrides."""

    def __init__(self, description: "dict[str, Any]", major: int, system: str) -> None:
        self.major, self.system = major, system
        self.facts = {**description, **description.get("releases", {}).get(major, {})}
        self.file = description.get("file") or self.text(self.facts.get("files", {}).get(system))

    def text(self, template: str | None) -> str:
        return (template or "").replace("{major}", str(self.major))

    def _files_in(self, tops: list[str]) -> list[str]:
        folders = _LIBRARY_FOLDERS[self.system]
        paths = (f"{top}/{folder}/{self.file}" for top in tops for folder in folders)
        return [os.path.normpath(path) for path in paths if os.path.isfile(path)]

    def in_wheels(self) -> list[str]:
        sites = wheel_sites()
        if "file" in self.facts:
            return self._files_in([each for top in sites for each in subfolders(f"{top}/nvidia")])
        wheel = self.text(self.facts.get("wheel"))
        return self._files_in([f"{site}/{wheel}" for site in sites if wheel])

    def in_folder(self, folder: str) -> list[str]:
        path = os.path.join(folder, self.file)
        # A library with a folder of its own is seldom on the path, but its toolkit's others are.
        beside = self.in_toolkit(f"{folder}/..") if "toolkit_folder" in self.facts else []
        return [path] if os.path.isfile(path) else beside

    def in_toolkit(self, top: str) -> list[str]:
        if self.facts.get("any_release") and "wheel" not in self.facts:
            return []  # It comes with the driver, and a toolkit has only a stub.
        return self._files_in([f"{top}/{self.facts.get('toolkit_folder', '')}"])


def search(libraries: list[Places]) -> "Iterator[tuple[Places, str, str]]":
    """Yield each file that is here, and where it is, the best first. It loads nothing."""
    for each in libraries:
        yield from ((each, WHEEL, path) for path in each.in_wheels())
    system, (*named, default) = libraries[0].system, toolkit_folders()
    # What the environment names goes before what the machine has.
    for place, look, folders in (
        (SYSTEM_PATH, Places.in_folder, _path_folders(system)),
        (TOOLKIT, Places.in_toolkit, named),
        (SYSTEM_PATH, Places.in_folder, _default_folders(system)),
        (TOOLKIT, Places.in_toolkit, [default]),
    ):
        for folder in folders:
            yield from ((each, place, path) for each in libraries for path in look(each, folder))


def choose_release(
    libraries: "list[dict[str, Any]]", system: str, is_loaded: "Callable[[str], bool]"
) -> tuple[int, str]:
    """Return the major version that fits this environment, and why."""
    majors, variable = MAJORS[::-1], "CUDA_ENUMS_CUDA"
    if setting := os.environ.get(variable, "").strip():
        if setting not in map(str, majors):
            choices = " or ".join(map(str, MAJORS))
            raise ImportError(f"{variable} must be {choices}, not {setting!r}")
        return int(setting), f"{variable} says so"
    places = [Places(each, major, system) for major in majors for each in libraries]
    for each in places:
        if is_loaded(each.file):
            return each.major, f"this process has loaded {each.file}"
    for major in bindings_version()[:1]:
        if major in majors:
            return major, f"cuda-bindings {major} is installed"
    for each, place, path in search(places):
        return each.major, f"{place} has {path}"
    return majors[0], "no CUDA was found, and this is the newest"
