"""The `cuda-enums` command: the generator's, with what only the compiled package can tell."""

import importlib

from . import __version__, from_c
from ._core.errors import LibraryError, error_for
from ._core.loading import loader

_STATUS_CLASSES = {"runtime": "cudaError_t", "nvrtc": "nvrtcResult", "driver": "CUresult"}


class _Libraries:
    version = __version__

    def describe(self, api: str, cuda_version: int) -> str:
        try:
            library = loader.load(api, cuda_version)
        except LibraryError as error:
            return f"not found\n{error}"
        version = library.version()
        release = f"CUDA {version[0]}.{version[1]}" if version else "version unknown"
        return f"{library.path} ({release}; {library.found_by})"

    def error_text(self, api: str, code: int) -> str | None:
        module = importlib.import_module(f"cuda_enums.{api}")
        status_class = getattr(module, _STATUS_CLASSES[api])
        return error_for(from_c(status_class, code)).description


def main() -> int:
    cli = importlib.import_module("cuda_enums.codegen.cli")
    status: int = cli.main(libraries=_Libraries())
    return status


if __name__ == "__main__":
    raise SystemExit(main())
