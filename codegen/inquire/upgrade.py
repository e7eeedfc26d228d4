"""Two specs or two sets of modules, compared, and where the changes break a program."""

import ast
import os
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from .. import disk
from ..errors import InputError, Location, Problems
from ..formats.files import overrides_path, packaged_path
from ..model.decisions import APIS, RELEASES
from ..project import load_input
from .diff import Difference, differences
from .surface import Surface
from .usage import FORMER_NAMES, Program

_NOT_SOURCES = ("__pycache__", "node_modules", "site-packages")
_WITHOUT_FORMER_NAMES = 13000


@dataclass(frozen=True)
class Use:
    file: str
    line: int
    difference: Difference

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {str(self.difference).removeprefix('! ')}"


@dataclass
class Upgrade:
    """Both mappings are by the module's API, or else by its name."""

    old: dict[str, Surface] = field(default_factory=dict)
    changes: dict[str, list[Difference]] = field(default_factory=dict)
    new_version: int = 0

    def named(self, module: str, difference: Difference) -> Difference:
        is_one = len(self.changes) == 1
        return difference if is_one else replace(difference, name=f"{module}.{difference.name}")

    def listed(self) -> list[Difference]:
        return [self.named(module, each) for module, own in self.changes.items() for each in own]

    def uses(self, roots: Sequence[Path], skipped: list[str]) -> list[Use]:
        """Add to `skipped` a line for each file that cannot be read."""
        breaking = {
            (module, each.name): self.named(module, each)
            for module, own in self.changes.items()
            for each in own
            if each.breaking
        }
        if self.new_version >= _WITHOUT_FORMER_NAMES:
            for name, api in FORMER_NAMES.items():
                removal = Difference("renamed", "module", name, None, f"cuda.bindings.{api}", True)
                breaking |= {(api, name): removal} if api in self.old else {}
        program = Program(dict(_parsed(roots, skipped)), self.old)
        found = (
            Use(str(path), line, breaking[module, name])
            for path, line, module, name in program.references()
            if (module, name) in breaking
        )
        return sorted(set(found), key=lambda use: (use.file, use.line, use.difference.name))


def compare(old: str, new: str) -> Upgrade:
    """Each is the path of a spec, or the name of a set of modules."""
    problems = Problems()
    given: dict[str, Surface] = {}
    for name, other in ((old, new), (new, old)):
        with problems.collect():
            # A file that is named like a set is what it has always been.
            if name not in RELEASES or os.path.isfile(name):
                # An old copy of a spec is often saved without its overrides.
                beside = name if disk.exists(overrides_path(Path(name))) else other
                given[name] = Surface(load_input(Path(name), beside=Path(beside)))
    problems.raise_if_any()
    specs = [given[name].spec for name in (old, new) if name in given]
    if len(specs) == 1 and not specs[0].api:
        raise InputError.at(specs[0].location, "only a CUDA API's spec compares with a release")
    upgrade = Upgrade()
    for module in [specs[0].api or specs[0].module] if specs else APIS:
        before, after = (
            given.get(name) or Surface(load_input(packaged_path(module, name)))
            for name in (old, new)
        )
        upgrade.old[module], upgrade.changes[module] = before, list(differences(before, after))
        upgrade.new_version = after.spec.cuda_version
    return upgrade


def _files(root: Path, skipped: list[str]) -> Iterator[Path]:
    if not disk.exists(root):
        raise InputError.at(Location(str(root)), "no such file or folder")
    if not root.is_dir():
        yield root
        return

    def note(error: OSError) -> None:
        skipped.append(f"{error.filename}: cannot read: {error.strerror}")

    for folder, folders, names in os.walk(root, onerror=note):
        folders[:] = sorted(n for n in folders if not n.startswith(".") and n not in _NOT_SOURCES)
        yield from (Path(folder, name) for name in sorted(names) if name.endswith(".py"))


def _parsed(roots: Sequence[Path], skipped: list[str]) -> Iterator[tuple[Path, ast.Module]]:
    paths = dict.fromkeys(path for root in roots for path in _files(root, skipped))
    if not paths:
        raise InputError("--source: there is no Python file there")
    for path in paths:
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(disk.read(path), str(path))
        except InputError as error:
            skipped.append(str(error))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            location = Location(str(path), getattr(error, "lineno", 0) or 0)
            skipped.append(f"{location}: does not parse: {getattr(error, 'msg', error)}")
        else:
            yield path, tree
