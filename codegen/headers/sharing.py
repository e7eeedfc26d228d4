"""Which modules a new spec imports its types from."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ..errors import InputError
from ..formats.files import find_spec, imported_spec, load_spec, packaged_overrides, packaged_spec
from ..model.decisions import APIS, RECIPES, RELEASES
from ..model.declarations import Import, Spec
from .own_files import matches


def neighbours_of(headers: Sequence[Path]) -> tuple[str, ...]:
    """Return the patterns of the headers of each known library that none of these belongs to."""
    groups = (
        layout.own for api in (*APIS, *RECIPES) if (layout := packaged_overrides(api).headers)
    )
    others = (group for group in groups if not any(matches(each, group) for each in headers))
    return tuple(pattern for group in others for pattern in group)


def named_import(name: str, output: Path) -> tuple[Import, list[Spec]]:
    """`name` is a module's, or its spec's path. Its own imports' specs come after its own."""
    folders = [output.parent, Path(), *map(Path, sys.path)]
    folders += (top / name for top in (output.parent, output.resolve().parent.parent, Path()))
    path = Path(name) if name.endswith((".yaml", ".yml")) else find_spec(name, folders)
    if not path:
        raise InputError(f"--import: no {name}.yaml was found; give the path of that module's spec")
    specs = list(_with_imports(path, set()))
    if name.startswith("cuda_enums.") and path.name != name:
        return Import(name), specs
    return Import(specs[0].module, Path(os.path.relpath(path, output.parent)).as_posix()), specs


def _with_imports(path: Path, seen: set[Path]) -> Iterator[Spec]:
    if path.resolve() not in seen:
        seen.add(path.resolve())
        yield (spec := load_spec(path))
        for each in spec.imports:
            yield from _with_imports(imported_spec(each, path), seen)


def without_imported(spec: Spec, imported: Sequence[tuple[Import, list[Spec]]]) -> Spec:
    """Functions and constants stay in the module that has them."""
    others = (other for _, specs in imported for other in specs)
    theirs = {each.name for other in others for each in (*other.functions, *other.constants)}
    return replace(
        spec,
        imports=(*(each for each, _ in imported), *spec.imports),
        functions=tuple(each for each in spec.functions if each.name not in theirs),
        constants=tuple(each for each in spec.constants if each.name not in theirs),
    )


def with_cuda_imports(
    spec: Spec, headers: Sequence[Path], versions: Callable[[Sequence[str]], list[int]]
) -> Spec:
    """`versions` gives the values of those macros that the headers define."""
    apis = list(_used_apis(spec, headers))
    if not apis:
        return spec
    macros = [layout.version_macro for api in apis if (layout := packaged_overrides(api).headers)]
    version = spec.cuda_version or (versions(macros) or [packaged_spec(apis[0]).cuda_version])[0]
    release = f"cu{version // 1000}"
    names = (f"cuda_enums.{release}.{api}" for api in apis if release in RELEASES)
    return replace(spec, imports=tuple(map(Import, names)))


def _used_apis(spec: Spec, headers: Sequence[Path]) -> Iterator[str]:
    files = {Path(each.location.file) for each in (*spec.enums, *spec.structs, *spec.typedefs)}
    for api in APIS:
        overrides = packaged_overrides(api)
        own = overrides.headers.own if overrides.headers else ()
        if overrides.library.get("devices") and not any(matches(each, own) for each in headers):
            # A header may declare CUDA's handles itself, to spare including anything.
            handles = {*overrides.handle_families, *overrides.driver_handles}
            is_declared = any(
                each.name in handles and "struct" in each.type for each in spec.typedefs
            )
            if is_declared or any(matches(file, own) for file in files):
                yield api
