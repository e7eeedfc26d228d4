"""From headers to a spec: the steps around the parser."""

import importlib.metadata
import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

from .. import disk
from ..errors import InputError, Location, Problems
from ..formats.files import packaged_overrides
from ..formats.migrations import with_selected_functions
from ..formats.scalars import is_identifier
from ..lower.overrides.enum_filters import check_unique, shape
from ..lower.overrides.unmatched import check_matches
from ..lower.overrides.versions import from_macros
from ..lower.plan.kernels import DeviceCode
from ..model.decisions import APIS, RECIPES, SPECS, Headers, Overrides
from ..model.declarations import Import, Spec
from ..model.targets import TARGETS, host
from . import sharing, toolkit
from .own_files import OwnFiles

if TYPE_CHECKING:
    from .constants import Omission
    from .unit import Source

STAND_INS = SPECS / "include"

_DEVICE_SUFFIXES = (".cuh", ".cu")
_CPP_SUFFIXES = (".hpp", ".hh", ".hxx", ".h++", ".cpp", ".cc", *_DEVICE_SUFFIXES)
_DEVICE_HEADERS = ("cuda_runtime.h", "device_launch_parameters.h")


@dataclass(frozen=True)
class Request:
    module: str
    include_dirs: Sequence[Path] = ()
    defines: Sequence[str] = ()
    # None keeps all comments but NVIDIA's.
    keep_docs: bool | None = False
    # The command's options, which go into the spec, and the overrides file beside the spec.
    options: Overrides = field(default_factory=Overrides)
    overrides: Overrides = field(default_factory=Overrides)
    language: str = ""
    standard: str = ""
    targets: Sequence[str] = ()
    library: str = ""
    status: str = ""
    imports: Sequence[tuple[Import, list[Spec]]] = ()
    cuda_version: int = 0
    # For kernels: the spec's folder, and by name each template's instance.
    folder: Path = Path()
    instances: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Extracted:
    spec: Spec
    omissions: Sequence["Omission"]
    # If it has no function: the files that have the most.
    elsewhere: Sequence[tuple[str, int]] = ()
    # The omissions that are always shown.
    notes: Sequence["Omission"] = ()


def has_libclang() -> bool:
    try:
        importlib.metadata.version("libclang-ng")
    except importlib.metadata.PackageNotFoundError:
        return False
    return True


def _check(request: Request) -> None:
    if not has_libclang():
        raise InputError("reading headers needs libclang-ng: install the extra cuda-enums[headers]")
    problems = Problems()
    for folder in request.include_dirs:
        if not (disk.exists(folder) and folder.is_dir()):
            problems.add(Location(str(folder)), "this -I folder does not exist")
    problems.raise_if_any()


def extract_headers(request: Request, named: Sequence[Path]) -> Extracted:
    _check(request)
    from .unit import Source, compiler_include_dirs
    from .walk import Extraction

    marks = {api_layout(api).version_header for api in APIS}
    system_dirs = toolkit.system_dirs(marks, [header.parent for header in named])
    # A header that is not there is looked for as `#include <...>` would.
    folders = [*request.include_dirs, *system_dirs, *map(Path, compiler_include_dirs())]
    headers = [h if disk.exists(h) else toolkit.find_header(str(h), folders) or h for h in named]
    problems = Problems()
    for header in headers:
        with problems.collect():
            disk.read(header)
    problems.raise_if_any()
    suffixes = {header.suffix.lower() for header in headers}
    is_cpp = "++" in request.standard or not suffixes.isdisjoint(_CPP_SUFFIXES)
    implicit = filter(None, (toolkit.find_header(name, system_dirs) for name in _DEVICE_HEADERS))
    given = {folder.resolve() for folder in request.include_dirs}
    source = Source(
        tuple(headers),
        tuple(request.include_dirs),
        tuple(request.defines),
        request.language or ("c++" if is_cpp else "c"),
        request.standard,
        system_dirs=tuple(folder for folder in system_dirs if folder.resolve() not in given),
        device_headers=None if suffixes.isdisjoint(_DEVICE_SUFFIXES) else tuple(implicit),
    )
    if request.library and source.language != "c":
        raise InputError("--library binds a C interface; pass --language c if the header has one")

    def extract(target: str) -> Extracted:
        own_files = OwnFiles(source.headers, source.include_dirs, sharing.neighbours_of(headers))
        extraction = Extraction(replace(source, target=target), request.keep_docs, own_files)
        spec = Spec(request.module, library=request.library, status=request.status, target=target)
        spec = replace(spec, headers=tuple(header.name for header in headers))
        if not spec.library:
            return Extracted(extraction.enums_and_constants(spec), extraction.omissions)
        spec = sharing.with_cuda_imports(
            extraction.interface(spec),
            headers,
            lambda names: (
                [request.cuda_version] if request.cuda_version else extraction.macro_values(names)
            ),
        )
        version = from_macros(spec, request.overrides, extraction.macro_values)
        spec = replace(spec, library_version=".".join(map(str, version)))
        elsewhere = [] if spec.functions else extraction.other_functions().most_common(3)
        return Extracted(spec, extraction.omissions, elsewhere)

    return _for_each_target(request, extract)


def _kernel_source(
    path: Path, include_dirs: Sequence[Path], defines: Sequence[str], standard: str
) -> tuple["Source", OwnFiles]:
    from .unit import Source

    system_dirs = toolkit.system_dirs(_DEVICE_HEADERS[:1], include_dirs)
    if not system_dirs:
        extra = f"cuda-enums[cu{toolkit.installed_major()}]"
        raise InputError.at(Location(str(path)), f"it needs CUDA's headers: install {extra}")
    cudas = {each.resolve() for each in system_dirs}
    source = Source(
        (path,),
        tuple(each for each in include_dirs if each.resolve() not in cudas),
        tuple(defines),
        "c++",
        standard,
        system_dirs=tuple(system_dirs),
        # By their bare names, so that clang finds them among the system's and not the user's.
        device_headers=tuple(map(Path, _DEVICE_HEADERS)),
        has_kernels=True,
    )
    return source, OwnFiles(source.headers, source.include_dirs)


def extract_kernels(request: Request, path: Path) -> Extracted:
    _check(request)
    from .kernels import with_kernels
    from .walk import Extraction

    disk.read(path)
    source, own = _kernel_source(path, request.include_dirs, request.defines, request.standard)
    extraction = Extraction(source, request.keep_docs, own)
    paths = [
        Path(os.path.relpath(e, request.folder)).as_posix() for e in (path, *source.include_dirs)
    ]
    # It names no target, since NVRTC confirms the layouts wherever the module is built.
    spec = Spec(request.module, source=paths[0], include_dirs=tuple(paths[1:]))
    spec = replace(spec, defines=source.defines, standard=request.standard)
    spec = extraction.enums_and_constants(spec)
    source = replace(source, standard=extraction.standard)
    spec, notes = with_kernels(spec, source, own, request.instances)
    return Extracted(_finished(spec, request), extraction.omissions, notes=notes)


def without_host_code(code: DeviceCode) -> dict[str, bytes]:
    from .host_code import device_parts

    folders = [*map(Path, code.include_dirs)]
    return device_parts(*_kernel_source(Path(code.source), folders, code.defines, code.standard))


def api_layout(api: str) -> Headers:
    overrides = packaged_overrides(api)
    layout = overrides.headers or Headers()
    install = layout.install or (overrides.library.get("install", "") if api in RECIPES else "")
    return replace(layout, install=install.replace("{major}", str(toolkit.installed_major())))


def api_source(api: str, include_dirs: Sequence[Path], defines: Sequence[str] = ()) -> "Source":
    from .unit import Source

    layout = api_layout(api)
    folders, defines = toolkit.include_dirs(layout, include_dirs), (*layout.defines, *defines)
    headers = toolkit.api_headers(layout, [*folders, STAND_INS])
    if api in RECIPES:
        # A header's name may have a folder in it.
        near = [*include_dirs, headers[0].parents[layout.required[0].count("/")]]
        system_dirs = toolkit.system_dirs([layout.version_header], near)
        if not system_dirs:
            extra = f"cuda-enums[cu{toolkit.installed_major()}]"
            message = f"it needs CUDA's own headers too: install the extra {extra}"
            raise InputError.at(Location(str(headers[0])), message)
        return Source(tuple(headers), tuple(dict.fromkeys([*near, *system_dirs])), tuple(defines))
    return Source(tuple(headers), tuple(folders), tuple(defines), stand_in_dir=STAND_INS)


def extract_api(request: Request, api: str, cuda_version: int = 0) -> Extracted:
    _check(request)
    from .walk import Extraction

    layout = api_layout(api)
    source = replace(
        api_source(api, request.include_dirs, request.defines), standard=request.standard
    )

    is_recipe = api in RECIPES
    source, unread = _readable(source, len(layout.required)) if is_recipe else (source, [])
    own_files = OwnFiles(source.headers, source.include_dirs, layout.support)
    if is_recipe:
        own_files = replace(own_files, only=layout.own)

    def extract(target: str) -> Extracted:
        extraction = Extraction(
            replace(source, target=target), request.keep_docs or False, own_files
        )
        spec = Spec(request.module, api, target=target)
        spec = extraction.interface(spec, None if is_recipe else layout, layout.as_cpp)
        spec = replace(spec, cuda_version=cuda_version or toolkit_version(api, source, spec))
        if is_recipe:
            spec = sharing.with_cuda_imports(spec, source.headers, extraction.macro_values)
            version = from_macros(spec, packaged_overrides(api), extraction.macro_values)
            version = version or wheel_version(source.headers[0])
            spec = replace(spec, library_version=".".join(map(str, version)))
        return Extracted(spec, [*unread, *extraction.omissions])

    # Where stand-ins replace the system's headers, every target can be read on any machine.
    targets = request.targets or ([] if is_recipe else list(TARGETS))
    return _for_each_target(replace(request, targets=targets), extract)


def _readable(source: "Source", required: int) -> tuple["Source", list["Omission"]]:
    """In some releases an optional header is for C++ alone."""
    from .constants import Omission
    from .unit import errors

    def is_c(*headers: Path) -> bool:
        return not any(
            errors(replace(source, headers=(*source.headers[:required], *headers)).parse())
        )

    optional = source.headers[required:]
    unread = [] if not optional or is_c(*optional) else [e for e in optional if not is_c(e)]
    omissions = [Omission(e.name, "it is no C", location=Location(str(e))) for e in unread]
    return replace(source, headers=tuple(e for e in source.headers if e not in unread)), omissions


def wheel_version(header: Path) -> tuple[int, ...]:
    """For a library whose headers tell no version: the first two parts of its wheel's."""
    sites = [str(each.parent) for each in header.parents if each.name == "nvidia"]
    for wheel in importlib.metadata.distributions(path=sites):
        if any(each.name == header.name for each in wheel.files or ()):
            return tuple(int(each) for each in wheel.version.split(".")[:2] if each.isdigit())
    return ()


def api_comments(api: str) -> dict[str, str]:
    """Return the comments of an API's functions and members, from the user's own headers."""
    _check(Request(api))
    from .walk import Extraction

    source = api_source(api, ())
    return Extraction(source, True, OwnFiles(source.headers, source.include_dirs)).comments()


def toolkit_version(api: str, source: "Source", spec: Spec | None = None) -> int:
    from .walk import macro_value

    layout = api_layout(api)
    constants = {constant.name: constant.value for constant in spec.constants} if spec else {}
    version = constants.get(layout.version_macro)
    if not version and (header := toolkit.find_header(layout.version_header, source.include_dirs)):
        version = macro_value(replace(source, headers=(header,)), layout.version_macro)
    version = version or toolkit.version_from_library(layout, source.include_dirs)
    if not version:
        raise InputError.at(
            Location(str(source.headers[0])),
            f"its CUDA version is not known: add the folder of {layout.version_header} with -I, "
            "or pass --cuda-version",
        )
    return int(version)


def _for_each_target(request: Request, extract: Callable[[str], Extracted]) -> Extracted:
    targets = request.targets or [host() if host() in TARGETS else ""]
    results = [extract(target) for target in dict.fromkeys(targets)]
    specs = (_finished(result.spec, request) for result in results)
    return replace(results[0], spec=reduce(Spec.with_target, specs))


def _finished(spec: Spec, request: Request) -> Spec:
    spec = sharing.without_imported(spec, request.imports)
    request = replace(request, options=with_selected_functions(request.options, spec))
    check_matches(spec, request.options)
    own = packaged_overrides(spec.api).under(request.overrides) if spec.api else request.overrides
    spec = shape(spec, request.options, own)
    # A spec cannot hold two enums of one name, so for those the overrides file acts already.
    counts = Counter(enum.name for enum in spec.enums)
    clashing = {enum.names[0] for enum in spec.enums if counts[enum.name] > 1}
    renames = {key: each for key, each in request.overrides.rename.items() if key in clashing}
    spec = shape(spec, Overrides(rename=renames))
    check_unique(spec, Overrides())
    problems = Problems()
    functions = {function.name for function in spec.functions}
    for rename in request.options.rename.values():
        if rename.name in functions:
            problems.add(rename.location, "a function is renamed in the overrides, under `rename`")
    values = (*spec.constants, *(member for enum in spec.enums for member in enum.members))
    for named in (*spec.enums, *values):
        if not is_identifier(named.name):
            problems.add(
                named.location,
                f"{named.name!r} is not a plain name; rename it, or exclude it or its enum",
            )
    problems.raise_if_any()
    return spec
