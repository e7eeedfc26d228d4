"""For the setup.py of a project that ships generated enums."""

import os
from collections.abc import Iterable
from pathlib import Path

from setuptools import Extension

from .build.extensions import cython_extensions
from .build.folder import OutputFolder
from .emit.render import module_path
from .errors import InputError
from .model.targets import host
from .project import generate, plan_modules

__all__ = ["spec_extensions"]


def spec_extensions(
    specs: Iterable[str | os.PathLike[str]],
    *,
    output: str | os.PathLike[str] = ".",
    casters: Iterable[str] = (),
) -> list[Extension]:
    """Generate each spec's module below `output`, and return the extensions for `setup()`.

    `output` is the folder that holds the top package, so that the stubs land inside it.
    """
    if isinstance(specs, str | os.PathLike):
        raise TypeError("specs must be a list of paths")
    try:
        plans = plan_modules([Path(spec) for spec in specs], host())
        OutputFolder(Path(output), generate(plans, list(casters))).write()
    except InputError as error:
        raise SystemExit(str(error)) from None
    # Setuptools refuses absolute paths to sources.
    folder = Path(os.path.relpath(output))
    sources = {plan.name: (folder / f"{module_path(plan.name)}.pyx").as_posix() for plan in plans}
    return cython_extensions(sources, "build/cuda-enums")
