"""The `cuda-enums` command: the generator's, with what only the compiled package can tell."""

import importlib
from collections.abc import Sequence

from . import __version__, from_c
from ._core import switch
from ._core.errors import LibraryError, library_text
from ._core.loading import loader


class _Libraries:
    version = __version__

    def describe(self, api: str, cuda_version: int) -> str:
        try:
            library = loader.load_packaged(api, cuda_version)
        except LibraryError as error:
            return f"not found\n{error}"
        version = library.version()
        release = f"CUDA {version[0]}.{version[1]}" if version else "version unknown"
        return f"{library.path} ({release}; {library.found_by})"

    def error_text(self, api: str, status_class: str, code: int) -> str | None:
        module = importlib.import_module(f"cuda_enums.{api}")
        return library_text(from_c(getattr(module, status_class), code), "text")

    def automatic_choice(self) -> str:
        try:
            from . import auto
        except ImportError as error:
            return str(error)
        return f"CUDA {auto._major}, because {auto._reason}"

    def run_switched(self, arguments: Sequence[str]) -> int:
        return switch.run(arguments)


def main() -> int:
    cli = importlib.import_module("cuda_enums.codegen.cli")
    status: int = cli.main(libraries=_Libraries())
    return status


if __name__ == "__main__":
    raise SystemExit(main())
