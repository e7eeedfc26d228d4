"""What it costs to build a library whose functions are all unlike, so that none shares a body."""

import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .measure import child_cost
from .prepare import cli
from .results import OURS, Goal, Result

_TYPES = ("int", "unsigned", "long", "size_t", "short", "float", "double", "thing *")
_TYPES += ("const char *", "void *", "const float *", "int *", "mode", "point", "const point *")
_PREAMBLE = """
typedef struct thing thing;
typedef enum { OFF, ON } mode;
typedef struct { int x, y; } point;
"""
_CFFI = """
import sys, cffi
header = open(f"{sys.argv[1]}/unlike.h").read()
builder = cffi.FFI()
builder.cdef(header.partition("\\n")[2])
builder.set_source("by_cffi", header, extra_compile_args=["-O2", "-g0"])
builder.compile(sys.argv[1])
"""


def write_header(folder: Path, count: int) -> Path:
    """Each function has a different list of three to nine parameters."""
    seeded, lists = random.Random(count), dict[str, None]()
    while len(lists) < count:
        types = seeded.choices(_TYPES, k=seeded.randint(3, 9))
        lists[", ".join(f"{each} p{index}" for index, each in enumerate(types))] = None
    functions = "".join(f"int f{index}({each});\n" for index, each in enumerate(lists))
    folder.mkdir(exist_ok=True)
    (folder / "unlike.h").write_text(f"#include <stddef.h>{_PREAMBLE}{functions}")
    return folder / "unlike.h"


def _build(folder: Path, count: int) -> tuple[float, float]:
    """Return seconds and MiB."""
    header, spec = write_header(folder, count), folder / "unlike.yaml"
    options = "--module", "unlike", "--library", "libunlike.so", "-o", spec
    reading, _ = child_cost(cli("extract", header, *options))
    building, memory = child_cost(cli("build", spec, "-o", folder))
    return (reading + building) / 1e3, memory


def builds(is_whole: bool) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name:
        few, many = Path(name, "few"), Path(name, "many")
        seconds = _build(few, 500)[0]
        peer = child_cost([sys.executable, "-c", _CFFI, str(few)])[0]
        figures: dict[str, float | str] = {OURS: seconds, "cffi": peer / 1e3}
        goal = Goal(None, "cffi", ratio=peer / 1e3 / seconds)
        yield Result("Build", "500 functions, from the header", "s", (goal,), figures)
        if not is_whole:
            return
        more, memory = _build(many, 5000)
        goal = Goal(1 / 12, "500 functions", ratio=seconds / more)
        yield Result("Build", "5,000 functions", "s", (goal,), {OURS: more, goal.against: seconds})
        goal = Goal(1, "limit", ratio=2048 / memory)
        yield Result("Build", "5,000 functions", "MiB", (goal,), {OURS: memory, "limit": 2048})
