"""From the paths of specs to generated files, with each spec's overrides."""

import functools
from collections.abc import Iterable, Sequence
from pathlib import Path

from . import disk
from .emit.render import render
from .errors import InputError, Location, Problems
from .formats.overrides import Handwritten, Overrides, read_overrides
from .formats.spec import read_spec
from .lower.module import Input, lower
from .lower.plan import ModulePlan
from .lower.unmatched import check_matches
from .model.declarations import Spec

SPECS = Path(__file__).resolve().parent.parent / "specs"

_OVERRIDES_SUFFIX = ".overrides.yaml"


def load_spec(path: Path) -> Spec:
    return read_spec(disk.read(path), str(path))


@functools.cache
def packaged_spec(api: str) -> Spec:
    return load_spec(SPECS / f"{api}.yaml")


@functools.cache
def packaged_overrides(api: str) -> Overrides:
    path = SPECS / f"{api}{_OVERRIDES_SUFFIX}"
    return read_overrides(disk.read(path), str(path))


def overrides_path(spec_path: Path) -> Path:
    return spec_path.parent / f"{spec_path.stem}{_OVERRIDES_SUFFIX}"


def own_overrides(spec_path: Path) -> Overrides:
    path = overrides_path(spec_path)
    return read_overrides(disk.read(path), str(path)) if path.exists() else Overrides()


def load_input(path: Path) -> Input:
    problems = Problems()
    with problems.collect():
        spec = load_spec(path)
    with problems.collect():
        own = own_overrides(path)
    problems.raise_if_any()
    # Overrides that name another CUDA version are bound to match only in part.
    is_strict = own.cuda_version in (0, spec.cuda_version)
    if is_strict:
        check_matches(spec, own)
    overrides = packaged_overrides(spec.api).under(own) if spec.api else own
    return Input(
        spec,
        overrides,
        _reviewed(spec, own),
        frozenset(own.parameters if is_strict else ()),
        {name: _handwritten_text(each) for name, each in overrides.handwritten.items()},
    )


def _reviewed(spec: Spec, own: Overrides) -> frozenset[tuple[str, str]]:
    """An overrides file vouches for the spec beside it, if that is of the version that it names."""
    if not spec.api:
        return frozenset()
    if own.cuda_version != spec.cuda_version:
        spec = packaged_spec(spec.api)
        if spec.cuda_version != packaged_overrides(spec.api).cuda_version:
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


def plan_modules(paths: Sequence[Path]) -> list[ModulePlan]:
    problems = Problems()
    plans: dict[str, tuple[Path, ModulePlan]] = {}
    beside_specs = {overrides_path(path).resolve() for path in paths}
    for path in {path.resolve(): path for path in paths}.values():
        # `specs/*.yaml` names the overrides too.
        if path.name.endswith(_OVERRIDES_SUFFIX):
            if path.resolve() not in beside_specs:
                problems.add(Location(str(path)), "these are overrides; name the spec beside them")
            continue
        with problems.collect():
            source = load_input(path)
            first, _ = plans.setdefault(source.spec.module, (path, lower(source)))
            if first != path:
                problems.add(source.spec.location, f"{first} has the same module name")
    problems.raise_if_any()
    return [plan for _, plan in plans.values()]


def generate(plans: Iterable[ModulePlan], binders: Sequence[str] = ()) -> dict[str, bytes]:
    return {name: data for plan in plans for name, data in render(plan, binders).items()}
