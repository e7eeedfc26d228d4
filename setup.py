"""Compiles the core and the committed modules. The rest of the packaging is in pyproject.toml."""

import os
import runpy
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext

JOBS = min(os.cpu_count() or 1, 4)


class BuildExtensions(build_ext):
    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or JOBS

    def run(self) -> None:
        if self.editable_mode:
            # A folder that outlasts the install lets the next one skip what has not changed.
            self.build_lib = "build/editable"
        super().run()


cython_extensions = runpy.run_path("codegen/build/extensions.py")["cython_extensions"]
# The largest first, so that the small ones fill the other cores meanwhile.
sources = sorted(Path("cuda_enums").rglob("*.pyx"), key=lambda path: -path.stat().st_size)
setup(
    ext_modules=cython_extensions(
        {".".join(path.with_suffix("").parts): path.as_posix() for path in sources},
        "build/c",
        include_dirs=["cuda_enums", "cuda_enums/include"],
    ),
    cmdclass={"build_ext": BuildExtensions},
)
