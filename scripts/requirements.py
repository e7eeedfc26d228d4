"""Prints what the package and its generator need, so that pyproject.toml says it only once."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path(__file__).parent.with_name("pyproject.toml").read_text())["project"]
print(*project["dependencies"], *project["optional-dependencies"]["headers"], sep="\n")
