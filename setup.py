"""Compiles the core and the modules. The rest of the packaging is in pyproject.toml."""

import hashlib
import multiprocessing
import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

sys.path.insert(0, str(Path(__file__).parent))

from codegen import disk
from codegen.build.extensions import cython_extensions
from codegen.errors import InputError
from codegen.model.targets import host
from codegen.project import package_files

JOBS = min(os.cpu_count() or 1, 8)
PACKAGE = Path("cuda_enums")
LAST_DIGEST = Path("build/c/sources.sha256")


class BuildExtensions(build_ext):
    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or JOBS

    def run(self) -> None:
        if self.editable_mode or self.inplace:
            # A folder that outlasts the install lets the next one skip what has not changed.
            self.build_lib = "build/editable"
        super().run()

    def build_extension(self, extension: Extension) -> None:
        super().build_extension(extension)
        print(f"compiled {extension.name}\n", end="", flush=True)


def tree_digest(target: str) -> bytes:
    """Of all that the generator reads and writes."""
    digest = hashlib.sha256(target.encode())
    for folder in (Path("codegen"), Path("specs"), Path("templates"), PACKAGE):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.suffix not in (".pyc", ".so", ".pyd"):
                digest.update(f"{path}\0".encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest().encode()


def write_sources(target: str) -> dict[str, str]:
    """Generate the modules, and return each extension's source."""
    # pip runs this file up to three times for one build.
    if disk.read_if_present(LAST_DIGEST) != tree_digest(target):
        disk.write_all({PACKAGE / name: data for name, data in package_files(target).items()})
        disk.write_all({LAST_DIGEST: tree_digest(target)})
    # The largest first, so that the small ones fill the other cores meanwhile.
    paths = sorted(PACKAGE.rglob("*.pyx"), key=lambda path: -path.stat().st_size)
    paths.sort(key=lambda path: path.stem != "_marshalling")
    return {".".join(path.with_suffix("").parts): path.as_posix() for path in paths}


def extensions(target: str) -> list[Extension]:
    try:
        sources = write_sources(target)
    except InputError as error:
        raise SystemExit(str(error)) from None
    # A worker that is not forked would import the build's front end again.
    jobs = JOBS if multiprocessing.get_start_method() == "fork" else 0
    return cython_extensions(sources, "build/c", ["cuda_enums", "cuda_enums/include"], jobs)


if __name__ == "__main__":
    setup(ext_modules=extensions(host()), cmdclass={"build_ext": BuildExtensions})
