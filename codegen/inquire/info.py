"""What is installed: specs, libraries and headers."""

import sys
from collections.abc import Iterator
from typing import Protocol

from ..errors import InputError
from ..headers import toolkit
from ..headers.requests import api_layout, api_source, has_libclang, toolkit_version
from ..model.declarations import APIS, dotted_version
from ..project import packaged_spec


class Libraries(Protocol):
    """What only the compiled package can tell."""

    version: str

    def describe(self, api: str, cuda_version: int) -> str: ...

    def error_text(self, api: str, code: int) -> str | None: ...


def describe(libraries: Libraries | None) -> Iterator[str]:
    version = libraries.version if libraries else "(not built)"
    yield f"cuda-enums {version} on Python {sys.version.split()[0]}"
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
    if not has_libclang():
        yield "\n`extract` needs libclang-ng: install the extra cuda-enums[headers]"


def _headers(api: str) -> str:
    layout = api_layout(api)
    try:
        path = toolkit.find_header(layout.required[0], toolkit.include_dirs(layout, ()))
        if not has_libclang():
            return str(path)
        return f"{path} (CUDA {dotted_version(toolkit_version(api, api_source(api, ())))})"
    except InputError as error:
        return error.lines[0]
