"""Which shared libraries a pattern names."""

from fnmatch import fnmatchcase
from pathlib import Path


def is_named(path: str, pattern: str) -> bool:
    """The system lists a file's real path, and people know it by a link or with no version."""
    file = Path(path.removesuffix(" (deleted)"))
    stem = file.name.partition(".")[0]
    others = (each for each in file.parent.glob("*") if each.name.startswith(stem))
    names = [str(file), file.name, *(each.name for each in others if each.resolve() == file)]
    return any(fnmatchcase(name, each) for name in names for each in (pattern, f"{pattern}.*"))
