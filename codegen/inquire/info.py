"""What is installed: specs, libraries and headers."""

import sys
from collections.abc import Iterator, Sequence
from typing import Protocol

from ..errors import InputError
from ..formats.files import packaged_spec
from ..headers import toolkit
from ..headers.requests import api_layout, api_source, has_libclang, toolkit_version
from ..model.decisions import APIS, RECIPES, RELEASES
from ..model.declarations import dotted_version


class Libraries(Protocol):
    """What only the compiled package can tell."""

    version: str

    def describe(self, api: str, cuda_version: int) -> str: ...

    def error_text(self, api: str, status_class: str, code: int) -> str | None: ...

    def automatic_choice(self) -> str: ...

    def run_switched(self, arguments: Sequence[str]) -> int: ...


def describe(libraries: Libraries | None) -> Iterator[str]:
    version = libraries.version if libraries else "(not built)"
    yield f"cuda-enums {version} on Python {sys.version.split()[0]}"
    if libraries:
        yield f"cuda_enums.auto: {libraries.automatic_choice()}"
    for api in APIS:
        spec = packaged_spec(api)
        yield f"\n{api}"
        yield (
            f"  spec:    CUDA {dotted_version(spec.cuda_version)} ({spec.cuda_version}), "
            f"{len(spec.enums)} enums, {len(spec.functions)} functions"
        )
        library = libraries.describe(api, spec.cuda_version) if libraries else "not looked for"
        yield f"  library: {library}".replace("\n", "\n           ")
        yield f"  headers: {_headers(api)}"
        for other in (packaged_spec(api, release) for release in RELEASES):
            if other.release != spec.release:
                library = libraries.describe(api, other.cuda_version) if libraries else ""
                made_for = f"made for CUDA {dotted_version(other.cuda_version)}"
                yield f"  {other.release}:    {made_for}; {library.partition(chr(10))[0]}".rstrip(
                    "; "
                )
    yield "\nrecipes, for `extract --api`"
    yield from (f"  {f'{api}:':9} {_headers(api)}" for api in RECIPES)
    if not has_libclang():
        yield "\n`extract` needs libclang-ng: install the extra cuda-enums[headers]"


def _headers(api: str) -> str:
    layout = api_layout(api)
    try:
        path = toolkit.find_header(layout.required[0], toolkit.include_dirs(layout, ()))
        if api in RECIPES or not has_libclang():
            return str(path)
        return f"{path} (CUDA {dotted_version(toolkit_version(api, api_source(api, ())))})"
    except InputError as error:
        return error.lines[0]
