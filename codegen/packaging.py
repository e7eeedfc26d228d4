"""For the setup.py of a project that ships generated enums."""

import os
from collections.abc import Iterable
from pathlib import Path

from setuptools import Extension

from . import disk
from .build.device_code import CodeOptions, check_options, code_header, stamp_of
from .build.extensions import cython_extensions
from .build.folder import OutputFolder
from .emit.render import code_header_name, module_path
from .errors import InputError
from .lower.plan.module import ModulePlan
from .model.targets import host
from .project import generate, input_files, plan_modules, spec_files

__all__ = ["spec_extensions"]
_BUILD = "build/cuda-enums"


def spec_extensions(
    specs: Iterable[str | os.PathLike[str]],
    *,
    output: str | os.PathLike[str] = ".",
    casters: Iterable[str] = (),
    arch: Iterable[str | int] = (),
    code: str | os.PathLike[str] | None = None,
) -> list[Extension]:
    """Generate each spec's module below `output`, and return the extensions for `setup()`.

    `output` is the folder that holds the top package, so that the stubs land inside it.
    `arch` and `code` are for kernels, as `build`'s --arch and --code are.
    """
    if isinstance(specs, str | os.PathLike) or isinstance(arch, str):
        raise TypeError("specs and arch must be lists")
    try:
        paths = [Path(spec) for spec in specs]
        plans = plan_modules(paths, host())
        check_options(
            plans, options := CodeOptions([*map(str, arch)], Path(code) if code else None)
        )
        headers = {plan.name: _code_header(plan, options) for plan in plans}
        OutputFolder(Path(output), generate(plans, list(casters)), spec_files(plans)).write()
    except InputError as error:
        raise SystemExit(str(error)) from None
    # Setuptools refuses absolute paths to sources.
    folder = Path(os.path.relpath(output))
    sources = {plan.name: (folder / f"{module_path(plan.name)}.pyx").as_posix() for plan in plans}
    extensions = cython_extensions(sources, _BUILD, own_headers=_BUILD)
    # That puts them in an sdist. Without its overrides, a spec would build other signatures.
    inputs = [Path(os.path.relpath(each)).as_posix() for p in paths for each in input_files(p)]
    inputs += [Path(os.path.relpath(code)).as_posix()] if code else []
    for extension in extensions:
        extension.depends = [*extension.depends, *inputs, *headers[extension.name]]
    return extensions


def _code_header(plan: ModulePlan, options: CodeOptions) -> list[str]:
    """Return its path, if the module has one. Pip runs setup.py several times for one wheel."""
    if not plan.code:
        return []
    path = Path(_BUILD, code_header_name(plan.name))
    first_line = (disk.read_if_present(path) or b"").partition(b"\n")[0]
    if stamp_of(plan.code, options).encode() not in first_line:
        disk.write_all({path: code_header(plan, plan.code, options)})
    return [path.as_posix()]
