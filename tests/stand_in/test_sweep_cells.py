"""What C gets in every cell of the benchmark's sweep, from us and from cuda.bindings."""

import ctypes
import importlib
import warnings

import pytest

from benchmarks.cells import PRELUDE, TEXT, every_cell
from codegen.model.c_types import Base, Types
from cuda_enums import driver, nvrtc

from ..support import spec_of

pytest.importorskip("numpy")
FAMILIES = ["launches", "lists", "scalars", "fields"]


def shown(address, expected):
    """Return the bytes there, or None for a pointer to the text."""
    if expected is not None:
        return ctypes.string_at(address, len(expected))
    text = ctypes.string_at(ctypes.c_void_p.from_address(address).value, len(TEXT))
    return None if text == TEXT else text


def items_at(slot, cell):
    start = ctypes.c_void_p.from_address(slot).value
    if cell.target[1] == "kernelParams":
        addresses = (ctypes.c_void_p * len(cell.expected)).from_address(start)
    elif cell.family == "lists" or cell.target[1] == "attrs":
        size = len(cell.expected[0] or bytes(8))
        addresses = range(start, start + size * len(cell.expected), size)
    else:
        addresses = [slot]
    return tuple(map(shown, addresses, cell.expected))


def received(cell, names, libraries):
    exec(cell.setup, names)
    if cell.family == "fields":
        exec(cell.statement, names)
        struct = Types(spec_of("driver")).struct(Base(cell.target[0]))
        offset = next(each.offset for each in struct.fields if each.name == cell.target[1])
        return items_at(names["s"].getPtr() + offset, cell)
    seen = []
    library = libraries["nvrtc" if cell.statement.startswith("n.") else "driver"]
    library.answer = lambda call: seen.append(items_at(call[cell.target[1]].address, cell))
    exec(cell.statement, names)
    library.verify()
    return seen[-1]


@pytest.mark.parametrize("family", FAMILIES)
def test_c_gets_the_right_bytes(libraries, their_driver, family):
    ours = {"d": driver, "n": nvrtc, "v2": type("V2", (), {"LaunchConfig": object})}
    exec(PRELUDE, ours)
    theirs = ours | {"d": their_driver, "n": importlib.import_module("cuda.bindings.nvrtc")}
    cells, compared = [each for each in every_cell(seed=1) if each.family == family], 0
    for cell in cells:
        assert received(cell, ours, libraries) == cell.expected, cell.name
        # Its NVRTC is the real one, whatever stands in.
        if not cell.statement.startswith("n."):
            try:
                with warnings.catch_warnings(action="ignore"):
                    found = received(cell, theirs, libraries)
            except (TypeError, AttributeError):
                continue
            assert found == cell.expected, cell.name
            compared += 1
    assert compared > len(cells) / 3
