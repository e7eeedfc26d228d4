"""How Cython sources become setuptools extensions. The project's own setup.py uses this too."""

import os
import sys

from Cython.Build import cythonize
from setuptools import Extension

from ..emit.render import DIRECTIVES
from ..model.decisions import CORE

_MACROS: list[tuple[str, str | None]] = [
    # Unpacking compressed strings would cost import time.
    ("CYTHON_COMPRESS_STRINGS", "0"),
    ("CYTHON_CLINE_IN_TRACEBACK", "0"),
]


def _flags(name: str) -> list[str]:
    if sys.platform == "win32":
        return []
    # These follow CFLAGS on the command line, so they must not undo a choice made there.
    chosen = os.environ.get("CFLAGS", "").split()
    # The converters gain from more inlining. A generated module would only build more slowly.
    level = "-O3" if name.endswith("._marshalling") else "-O2"
    defaults = [flag for flag in (level, "-g0") if not any(c.startswith(flag[:2]) for c in chosen)]
    # Stores that are joined into one vector make the loads right after them wait.
    speed = "-fno-plt", "-fno-tree-slp-vectorize"
    return [*defaults, "-fvisibility=hidden", *speed, "-Wno-unused-function"]


def cython_extensions(
    sources: dict[str, str],
    build_dir: str,
    include_dirs: list[str] | None = None,
    jobs: int = 0,
    own_headers: str = "",
) -> list[Extension]:
    """Translate `sources`, given by module name, to C below `build_dir`."""
    extensions = [
        Extension(
            name,
            [source],
            include_dirs=include_dirs or [str(CORE / "include"), *filter(None, [own_headers])],
            define_macros=_MACROS,
            # Much of a call is inlined from these.
            depends=sorted(map(str, (CORE / "include").glob("*.h"))),
            extra_compile_args=_flags(name),
        )
        for name, source in sources.items()
    ]
    translated: list[Extension] = cythonize(  # type: ignore[no-untyped-call]
        extensions,
        nthreads=jobs,
        build_dir=build_dir,
        include_path=[".", str(CORE.parent)],
        compiler_directives=dict(DIRECTIVES),
    )
    return translated
