"""Each kind of value by each ctypes type: the right bytes, or a TypeError."""

import ctypes
import struct
from ctypes import POINTER, c_void_p

import pytest

from cuda_enums import driver

numpy = pytest.importorskip("numpy")


class Pair(ctypes.Structure):
    _fields_ = (("first", ctypes.c_int), ("second", ctypes.c_int))


INTEGERS = [getattr(ctypes, f"c_{u}int{bits}") for u in ("", "u") for bits in (8, 16, 32, 64)]
FLOATS = [ctypes.c_float, ctypes.c_double]
POINTERS = [c_void_p, ctypes.c_char_p, POINTER(Pair)]
NUMBERS = [*INTEGERS, *FLOATS, ctypes.c_bool]
TYPES = [*INTEGERS, *FLOATS, *POINTERS, ctypes.c_bool, Pair, None]
SLOT, ARRAY, PAIR = ctypes.c_uint64(77), numpy.arange(3), Pair(1, 2)
RECORD = numpy.array([(1, 2)], "i4,i4")[0]


def number(value, types):
    return {each: bytes(c_void_p(value) if each in POINTERS else each(value)) for each in types}


def whole(value):
    return number(value, [*INTEGERS, *FLOATS, *POINTERS, ctypes.c_bool])


def table(module):
    """Return each value, with its bytes under every type that takes it."""
    location = module.CUmemLocation()
    location.id = 9
    truth = number(1, [*INTEGERS, *FLOATS, ctypes.c_bool])
    handle = number(77, [*INTEGERS, *POINTERS]) | {None: bytes(SLOT)}
    if module is driver:
        handle = whole(77) | handle
    over = handle | number(ctypes.addressof(SLOT), POINTERS)
    pair = {Pair: bytes(PAIR), None: bytes(PAIR)}
    rows = {
        "int": (77, whole(77)),
        "bool": (True, whole(1)),
        "float": (1.5, number(1.5, FLOATS)),
        "None": (None, number(0, POINTERS)),
        "text": ("77", {}),
        "member": (module.CUresult(3), number(3, NUMBERS) | {None: struct.pack("i", 3)}),
        "numpy bool": (numpy.True_, truth | {None: b"\1"}),
        "c_bool": (ctypes.c_bool(True), truth | {None: b"\1"}),
        "array": (ARRAY, {}),
        "record": (RECORD, pair),
        "Structure": (PAIR, pair),
        "byref": (ctypes.byref(SLOT), {}),
        "handle": (module.CUdeviceptr(77), handle),
        "handle over an address": (module.CUdeviceptr(_ptr=ctypes.addressof(SLOT)), over),
        "struct": (location, number(location.getPtr(), POINTERS) | {None: struct.pack("ii", 0, 9)}),
    }
    for each in (numpy.int16(77), SLOT, c_void_p(77), ctypes.cast(77, POINTER(ctypes.c_float))):
        rows[type(each).__name__] = each, whole(77) | {None: memoryview(each).tobytes()}
    for each in (numpy.float32(1.5), numpy.float64(1.5), ctypes.c_float(1.5)):
        rows[type(each).__name__] = each, number(1.5, FLOATS) | {None: memoryview(each).tobytes()}
    return rows


def packed(module, value, ctype, size):
    params = module.CUDA_KERNEL_NODE_PARAMS()
    params.kernelParams = (value,), (ctype,)
    return ctypes.string_at(c_void_p.from_address(params.kernelParams).value, size)


@pytest.mark.parametrize("source", ["cuda_enums", "cuda.bindings"])
@pytest.mark.parametrize("row", table(driver))
def test_every_cell(source, row):
    value, cells = table(pytest.importorskip(f"{source}.driver"))[row]
    for ctype in TYPES:
        if ctype in cells:
            assert packed(driver, value, ctype, len(cells[ctype])) == cells[ctype], ctype
        else:
            with pytest.raises(TypeError, match="kernelParams"):
                packed(driver, value, ctype, 0)


def test_cuda_bindings_gives_the_same_bytes_where_both_take_the_pair():
    theirs, differing, compared = pytest.importorskip("cuda.bindings.driver"), set(), 0
    for row, (value, cells) in table(theirs).items():
        for ctype, expected in cells.items():
            try:
                found = packed(theirs, value, ctype, len(expected))
            except TypeError:
                continue
            compared += 1
            if found != expected:
                differing.add((row, ctype))
    # It passes where the handle is stored, which no kernel can read.
    assert differing == {("handle", c_void_p)}
    assert compared > 55
