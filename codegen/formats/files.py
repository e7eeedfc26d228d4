"""Specs and overrides on disk: a user's, and those that come with the package."""

import functools
from collections.abc import Iterable
from pathlib import Path

from .. import disk
from ..errors import InputError
from ..model.decisions import APIS, OVERRIDES_SUFFIXES, RECIPES, RELEASES, SPECS, Overrides
from ..model.declarations import Import, Spec
from . import document
from .overrides import read_overrides
from .spec import SPEC, read_spec, write_spec


def load_spec(path: Path) -> Spec:
    return read_spec(disk.read(path), str(path))


def save_spec(path: Path, spec: Spec) -> bool:
    """Return whether the file changed."""
    disk.require_own_kind(path, _is_spec, "a spec")
    return bool(disk.write_all({path: write_spec(spec).encode()}))


def _is_spec(data: bytes) -> bool:
    try:
        node = document.parse(data, "")
    except InputError:
        return False
    entries = node.entries if isinstance(node, document.Mapping) else ()
    keys = {getattr(key, "text", "") for key, _ in entries}
    return {"format", "module"} <= keys <= {"format", *SPEC.record.keys}


def packaged_path(api: str, release: str = "") -> Path:
    """`release` is a set of modules, such as cu12."""
    own = SPECS / release / f"{api}.yaml"
    return own if own.exists() else SPECS / own.name


_load_once = functools.cache(load_spec)


def packaged_spec(api: str, release: str = "") -> Spec:
    return _load_once(packaged_path(api, release))


@functools.cache
def packaged_overrides(api: str) -> Overrides:
    return own_overrides(SPECS / ("recipes" if api in RECIPES else "") / f"{api}.yaml")


def overrides_path(spec_path: Path) -> Path:
    paths = [spec_path.parent / f"{spec_path.stem}{suffix}" for suffix in OVERRIDES_SUFFIXES]
    found = [path for path in paths if disk.exists(path)]
    if len(found) > 1:
        raise InputError(f"{found[1]}: {found[0].name} is there too; keep one of them")
    return (found or paths)[0]


def own_overrides(spec_path: Path) -> Overrides:
    path = overrides_path(spec_path)
    return read_overrides(disk.read(path), str(path)) if disk.exists(path) else Overrides()


def find_spec(module: str, folders: Iterable[Path]) -> Path | None:
    """Return the spec of a module: a packaged one, or one that is named after it in a folder."""
    *packages, name = module.split(".")
    if (
        packages[:1] == ["cuda_enums"]
        and name in APIS
        and packages[1:] in ([], *([r] for r in RELEASES))
    ):
        return packaged_path(name, "".join(packages[1:]))
    paths = (
        folder / f"{stem}{end}"
        for folder in folders
        for stem in (name, module)
        for end in (".yaml", ".yml")
    )
    return next(filter(disk.exists, paths), None)


def imported_spec(imported: Import, importer: Path) -> Path:
    folder = importer.parent
    path = folder / imported.path if imported.path else find_spec(imported.name, [folder])
    if not (path and disk.exists(path)):
        message = f"the spec of {imported.name} is not found; give its path as `spec`"
        raise InputError.at(imported.location, message)
    return path
