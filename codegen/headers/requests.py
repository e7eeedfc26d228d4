"""From headers to a spec: the steps around the parser."""

import importlib.metadata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from .. import disk
from ..errors import InputError, Location, Problems
from ..formats.overrides import Headers, Overrides
from ..formats.reading import is_identifier
from ..lower.selection import check_unique, names_of, shape
from ..lower.unmatched import check_matches
from ..model.declarations import Spec
from ..project import SPECS, packaged_overrides
from . import toolkit

if TYPE_CHECKING:
    from .unit import Source

STAND_INS = SPECS / "include"


@dataclass(frozen=True)
class Request:
    module: str
    include_dirs: Sequence[Path] = ()
    defines: Sequence[str] = ()
    keep_docs: bool = False
    # The command's options, which go into the spec, and the overrides file beside the spec.
    options: Overrides = field(default_factory=Overrides)
    overrides: Overrides = field(default_factory=Overrides)


def has_libclang() -> bool:
    try:
        importlib.metadata.version("libclang-ng")
    except importlib.metadata.PackageNotFoundError:
        return False
    return True


def _check(request: Request, headers: Sequence[Path]) -> None:
    if not has_libclang():
        raise InputError("reading headers needs libclang-ng: install the extra cuda-enums[headers]")
    problems = Problems()
    for header in headers:
        with problems.collect():
            disk.read(header)
    for folder in request.include_dirs:
        if not folder.is_dir():
            problems.add(Location(str(folder)), "this -I folder does not exist")
    problems.raise_if_any()


def extract_headers(request: Request, headers: Sequence[Path], language: str) -> Spec:
    _check(request, headers)
    from .unit import Source
    from .walk import extract_enums

    source = Source(tuple(headers), tuple(request.include_dirs), tuple(request.defines), language)
    return _finished(extract_enums(source, request.module, request.keep_docs), request)


def api_layout(api: str) -> Headers:
    return packaged_overrides(api).headers or Headers()


def api_source(api: str, include_dirs: Sequence[Path], defines: Sequence[str] = ()) -> "Source":
    from .unit import Source

    layout = api_layout(api)
    folders = toolkit.include_dirs(layout, include_dirs)
    headers = toolkit.api_headers(layout, [*folders, STAND_INS])
    return Source(tuple(headers), tuple(folders), tuple(defines), stand_in_dir=STAND_INS)


def extract_api(request: Request, api: str, cuda_version: int = 0) -> Spec:
    _check(request, ())
    from . import walk

    layout = api_layout(api)
    source = api_source(api, request.include_dirs, request.defines)
    spec = walk.extract_api(
        source, request.module, request.keep_docs, layout.support, layout.per_thread_macro
    )
    version = cuda_version or toolkit_version(api, source, spec)
    return _finished(replace(spec, api=api, cuda_version=version), request)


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
    return version


def _finished(spec: Spec, request: Request) -> Spec:
    check_matches(spec, request.options)
    spec = shape(spec, request.options)
    # A spec cannot hold two enums of one name, so for those the overrides file acts already.
    names = [enum.name for enum in spec.enums]
    if len(set(names)) < len(names):
        clashing = {n for e in spec.enums if names.count(e.name) > 1 for n in names_of(e)[:1]}
        renames = {key: each for key, each in request.overrides.rename.items() if key in clashing}
        spec = shape(spec, Overrides(rename=renames))
    check_unique(spec)
    problems = Problems()
    values = (*spec.constants, *(member for enum in spec.enums for member in enum.members))
    for named in (*spec.enums, *values):
        if not is_identifier(named.name):
            problems.add(named.location, f"{named.name!r} is no plain name; exclude or rename it")
    problems.raise_if_any()
    return spec
