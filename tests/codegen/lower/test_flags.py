"""Flags with `1 << 31`, which is negative in C."""

import itertools
import operator
import pickle
import runpy

import pytest

from ...support import bound, shared_library, succeed

HEADER = """
typedef enum { LOW = 1, MIDDLE = 2, TOP = 1 << 31, ALL = -1 } bits;
unsigned take(bits b); int as_int(int b); bits combine(char how, bits a, bits b);
"""
SOURCE = """
unsigned take(bits b) { return b; } int as_int(int b) { return b; }
bits combine(char how, bits a, bits b) { return how == '|' ? a | b : how == '&' ? a & b : a ^ b; }
"""
# As release 5f78d48 wrote them: TOP, ALL, and TOP | LOW as it came from C.
STORED = {
    b"ctop_bit\nbits\n(I-2147483648\ntR.": 2**31,
    b"ctop_bit\nbits\n(I-1\ntR.": 2**32 - 1,
    b"ccuda_enums\nfrom_c\n(ctop_bit\nbits\nI-2147483647\ntR.": 2**31 + 1,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("top_bit")


@pytest.fixture(scope="module")
def m(folder):
    (folder / "m.h").write_text(HEADER)
    library = shared_library(folder / "libm.so", HEADER + SOURCE)
    return bound(folder, folder / "m.h", "top_bit", library, overrides="format: 1\nflags: [bits]")


def test_operations_give_the_bits_of_c_in_both_modules(m, folder):
    succeed("generate", "--python", folder / "top_bit.yaml", "-o", folder / "plain")
    operators = {b"|": operator.or_, b"&": operator.and_, b"^": operator.xor}
    for bits in (m.bits, runpy.run_path(folder / "plain/top_bit.py")["bits"]):
        values = [*bits.__members__.values(), bits.TOP | bits.LOW, ~bits.LOW]
        for (how, function), a, b in itertools.product(operators.items(), values, values):
            assert m.take(function(a, b)) == function(a, b) == m.combine(how[0], a, b)
        assert (bits.TOP | bits.LOW) & ~bits.LOW is bits.TOP
        assert m.as_int(bits.TOP) == -(2**31)


def test_stored_pickles_open(m):
    assert {data: pickle.loads(data) for data in STORED} == STORED
