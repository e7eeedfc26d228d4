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
from .project import generate, input_files, plan_modules, spec_files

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
        paths = [Path(spec) for spec in specs]
        plans = plan_modules(paths, host())
        OutputFolder(Path(output), generate(plans, list(casters)), spec_files(plans)).write()
    except InputError as error:
        raise SystemExit(str(error)) from None
    # Setuptools refuses absolute paths to sources.
    folder = Path(os.path.relpath(output))
    sources = {plan.name: (folder / f"{module_path(plan.name)}.pyx").as_posix() for plan in plans}
    extensions = cython_extensions(sources, "build/cuda-enums")
    # That puts them in an sdist. Without its overrides, a spec would build other signatures.
    inputs = [Path(os.path.relpath(each)).as_posix() for p in paths for each in input_files(p)]
    for extension in extensions:
        extension.depends = [*extension.depends, *inputs]
    return extensions
