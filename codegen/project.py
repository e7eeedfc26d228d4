"""From the paths of specs to generated files, with each spec's overrides."""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from importlib.machinery import PathFinder
from pathlib import Path
from typing import TypeVar

from . import disk
from .emit.render import render, render_alias, render_auto, render_plain
from .errors import InputError, Location, Problems
from .formats.files import (
    find_spec,
    imported_spec,
    load_spec,
    overrides_path,
    own_overrides,
    packaged_overrides,
    packaged_spec,
)
from .formats.migrations import with_kept_by, with_selected_functions
from .lower.module import Input, lower
from .lower.overrides.unmatched import check_matches
from .lower.plan.module import Exports, ModulePlan, Policy
from .model.decisions import APIS, OVERRIDES_SUFFIXES, RELEASES, SPECS, Handwritten, Overrides
from .model.declarations import Import, Spec

_Made = TypeVar("_Made")
_INCLUDE = re.compile(r'#\s*include\s*[<"]([^">\n]+)')
_SIZEOF = Handwritten(
    "sizeof",
    "handwritten/sizeof.pxi",
    "(objType: _builtins.type[_Handle] | _builtins.type[_Struct]) -> _Int",
    location=Location(str(SPECS / "sizeof")),
)


def load_input(
    path: Path, target: str = "", beside: Path | None = None, importers: tuple[Path, ...] = ()
) -> Input:
    """Read a spec and its overrides, for a target or else for the spec's own.

    `beside` names the spec whose overrides to take. They then need not all match.
    """
    problems = Problems()
    with problems.collect():
        spec = load_spec(path)
    with problems.collect():
        own = own_overrides(beside or path)
    problems.raise_if_any()
    # Overrides that name another CUDA version are bound to match only in part.
    is_strict = not beside and own.cuda_version in (0, spec.cuda_version)
    own = with_selected_functions(own, spec)
    if is_strict:
        check_matches(spec, own)
    _check_parent(spec, own, path)
    spec = spec.on(target) if target else spec
    overrides = packaged_overrides(spec.api).under(own) if spec.api else own
    overrides = with_kept_by(overrides, spec, is_strict)
    if (spec.structs or spec.typedefs) and spec.api not in APIS:
        overrides = Overrides(handwritten={_SIZEOF.name: _SIZEOF}).under(overrides)
    imported = [_exports(each, spec, (*importers, path)) for each in spec.imports]
    return Input(
        spec,
        overrides,
        _reviewed(spec, own),
        frozenset(own.parameters if is_strict else ()),
        {name: _handwritten_text(each) for name, each in overrides.handwritten.items()},
        # An import's own imports come after all that the spec itself names.
        (*(each[0] for each in imported), *(e for each in imported for e in each[1:])),
        tuple(own.fields if is_strict else ()),
        _digest(source_files(spec, path)) if spec.source else "",
    )


def source_files(spec: Spec, path: Path) -> list[Path]:
    """Return the source of a spec's kernels, and what that includes of the project's own."""
    folders = [path.parent / each for each in spec.include_dirs]
    files = [each for each in [path.parent / spec.source] if each.is_file()]
    for file in files:
        for name in _INCLUDE.findall(disk.read(file).decode(errors="replace")):
            found = next((e / name for e in (file.parent, *folders) if (e / name).is_file()), None)
            if found and found.resolve() not in map(Path.resolve, files):
                files.append(found)
    return files


def _digest(files: Iterable[Path]) -> str:
    """A checkout with other line endings has the same."""
    lines = (line for each in files for line in disk.read(each).splitlines())
    return hashlib.sha256(b"\n".join(lines)).hexdigest()[:16]


def _exports(imported: Import, spec: Spec, importers: tuple[Path, ...]) -> tuple[Exports, ...]:
    path = imported_spec(imported, importers[-1])
    if path.resolve() in [each.resolve() for each in importers]:
        raise InputError.at(
            imported.location, f"{imported.name} and {spec.module} import each other"
        )
    plan = lower(source := load_input(path, spec.target, importers=importers))
    if imported.path and plan.import_name != imported.name:
        raise InputError.at(imported.location, f"{path} is the spec of {plan.import_name}")
    return plan.exports, *source.imported


def _check_parent(spec: Spec, own: Overrides, path: Path) -> None:
    """The core never imports it, so a misspelt one would only show in classes' names."""
    parent = own.library.get("parent_module", spec.module)
    folders = [os.path.join(top, *parent.split(".")[:-1]) for top in (str(path.parent), *sys.path)]
    if not (
        parent == spec.module
        or find_spec(parent, [path.parent])
        or PathFinder.find_spec(parent.rpartition(".")[2], folders)
    ):
        message = f"parent_module: {parent} is not installed, and has no spec beside this one"
        raise InputError.at(Location(str(overrides_path(path))), message)


def input_files(path: Path) -> list[Path]:
    """Return the files beside the package that a spec's module is made from."""
    overrides = overrides_path(path)
    handwritten = (
        overrides.parent / each.file for each in own_overrides(path).handwritten.values()
    )
    spec = load_spec(path)
    imported = (path.parent / each.path for each in spec.imports if each.path)
    others = (each for other in imported for each in input_files(other))
    files = path, overrides, *handwritten, *others, *source_files(spec, path)
    return [each for each in files if each.is_file()]


def check_status(spec: Spec) -> None:
    """Refuse a spec whose status no function returns."""
    functions = lower(Input(replace(spec, location=Location("--status")))).functions
    if not any(function.policy is Policy.STATUS for function in functions):
        raise InputError(f"--status: no function returns {spec.status}")


def _reviewed(spec: Spec, own: Overrides) -> frozenset[tuple[str, str]]:
    """An overrides file vouches for the spec beside it, if that is of the version that it names."""
    if spec.api not in APIS:
        return frozenset()
    # In a file that does not say `reviewed`, the version that it was written for says so.
    if (own.reviewed or own.cuda_version) != spec.cuda_version:
        # A wheel of another release keeps the reviewed specs in that folder.
        spec = packaged_spec(spec.api, "reviewed")
        if spec.cuda_version != packaged_overrides(spec.api).reviewed:
            return frozenset()
    return frozenset((each.name, param.name) for each in spec.functions for param in each.params)


def _handwritten_text(binding: Handwritten) -> str:
    path = Path(binding.location.file).parent / binding.file
    if not path.is_file() and (SPECS / binding.file).is_file():
        path = SPECS / binding.file  # A copy of the packaged overrides still finds their files.
    try:
        return disk.read(path).decode("utf-8-sig").replace("\r\n", "\n")
    except (InputError, UnicodeDecodeError) as error:
        raise InputError.at(binding.location, f"{binding.name}: {error}") from None


def for_each_spec(
    paths: Sequence[Path], target: str, step: Callable[[Input], _Made]
) -> list[_Made]:
    """One run reports the problems of all the specs."""
    problems = Problems()
    made: dict[str, tuple[Path, _Made]] = {}
    beside_specs = {overrides_path(path).resolve() for path in paths}
    for path in {path.resolve(): path for path in paths}.values():
        # `specs/*.yaml` names the overrides too.
        if path.name.endswith(OVERRIDES_SUFFIXES):
            if path.resolve() not in beside_specs:
                problems.add(Location(str(path)), "these are overrides; name the spec beside them")
            continue
        with problems.collect():
            source = load_input(path, target)
            first, _ = made.setdefault(source.spec.module, (path, step(source)))
            if first != path:
                problems.add(source.spec.location, f"{first} has the same module name")
    problems.raise_if_any()
    return [each for _, each in made.values()]


def plan_modules(paths: Sequence[Path], target: str = "") -> list[ModulePlan]:
    return for_each_spec(paths, target, lower)


def spec_files(plans: Iterable[ModulePlan]) -> dict[str, Path]:
    return {plan.name: Path(plan.spec_file) for plan in plans}


def generate(plans: Iterable[ModulePlan], binders: Sequence[str] = ()) -> dict[str, bytes]:
    return {name: data for plan in plans for name, data in render(plan, binders).items()}


def generate_plain(plans: Iterable[ModulePlan]) -> dict[str, bytes]:
    return {name: data for plan in plans for name, data in render_plain(plan).items()}


def package_files(target: str) -> dict[str, bytes]:
    """Return what the package's own build adds to it: the sets of modules, and `auto`."""
    specs = [*(SPECS / f"{api}.yaml" for api in APIS), *sorted(SPECS.glob("cu*/*.yaml"))]
    files = generate(plan_modules(specs, target))
    for api in APIS:
        files |= render_alias(f"auto/{api}", api, "")
        # A library that is the same for every release has one module for all.
        is_shared = packaged_overrides(api).library.get("any_release")
        for release in RELEASES if is_shared else {packaged_spec(api).release} & {*RELEASES}:
            if f"{release}/{api}.pyx" not in files:
                files |= render_alias(f"{release}/{api}", api, "cuda_enums")
    libraries = (packaged_overrides(api).library | {"name": api} for api in APIS)
    deciding = [each for each in libraries if each.get("picks_release")]
    top = packaged_spec(deciding[0]["name"]).cuda_version // 1000
    return {**files, "auto/__init__.py": render_auto(deciding, top)}
