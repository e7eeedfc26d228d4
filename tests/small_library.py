"""Takes a small C library from its header to a module, and runs Python cases on it."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from .support import shared_library, succeed


class SmallLibrary(NamedTuple):
    # The text of a header, or a recipe's name.
    header: str
    source: str
    overrides: str
    # By name, Python that passes when the binding `m` is right. It may use what PRELUDE defines.
    cases: dict[str, str]


PRELUDE = """
import ctypes, os, subprocess, sys, m
def raises(error, function, *arguments):
    try: function(*arguments)
    except error: return True
def unbound(name):
    "It is missing from the module, and the report or --left-out says why."
    return not hasattr(m, name) and name in open("m_report.md").read() + open("said").read()
def refused(overrides):
    open("m.overrides.yaml", "w").write("format: 1\\n" + overrides + "\\n")
    command = [sys.executable, "-m", "cuda_enums", "generate", "m.yaml", "-o", "other"]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode and "m.overrides.yaml" in done.stderr and "Traceback" not in done.stderr
"""


def failures(library: SmallLibrary, folder: Path, folders=()) -> dict[str, str | None]:
    """Return for each case the last line that went wrong, or None."""
    is_recipe, includes = library.header.isidentifier(), [f"-I{each}" for each in folders]
    (folder / "m.h").write_text("" if is_recipe else library.header + "\n")
    (folder / "m.overrides.yaml").write_text(f"format: 1\n{library.overrides}\n")
    source = f'#include "m.h"\n{library.source}\n'
    file = shared_library(folder / "libcase.so", source, "-O2", "-w", *includes)
    what = ["--api", library.header] if is_recipe else [folder / "m.h", "--library", file]
    options = *includes, "--module", "m", "--left-out", "-o", folder / "m.yaml"
    (folder / "said").write_text(succeed("extract", *what, *options))
    succeed("build", folder / "m.yaml", "-o", folder)
    variable = f"CUDA_ENUMS_{library.header.upper() if is_recipe else 'M'}_LIBRARY"

    def failure(code: str) -> str | None:
        command, environment = [sys.executable, "-c", PRELUDE + code], {variable: str(file)}
        done = subprocess.run(
            command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
        )
        lines = done.stderr.strip().splitlines() or [f"exit {done.returncode}"]
        return lines[-1] if done.returncode else None

    return {name: failure(code) for name, code in library.cases.items()}
