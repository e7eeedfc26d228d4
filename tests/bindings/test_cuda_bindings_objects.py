"""cuda.bindings' own handles and structs."""

import ctypes
import random

import pytest

from cuda_enums import driver, runtime

THEIRS = {
    driver: pytest.importorskip("cuda.bindings.driver"),
    runtime: pytest.importorskip("cuda.bindings.runtime"),
}


def shared_structs(module):
    """Yield our class and theirs, for each struct that has one size in both."""
    for name, ours in vars(module).items():
        if hasattr(ours, "_take") and hasattr(theirs := getattr(THEIRS[module], name, 0), "getPtr"):
            try:
                if THEIRS[module].sizeof(theirs) == module.sizeof(ours):
                    yield ours, theirs
            except TypeError:
                continue


@pytest.mark.parametrize("module", THEIRS)
def test_every_struct_gives_its_bytes_each_time(module):
    seeded, pairs = random.Random(1), list(shared_structs(module))
    for ours, theirs in pairs:
        size = module.sizeof(ours)
        elsewhere = ctypes.create_string_buffer(size)
        for source in (theirs(), theirs(), theirs(_ptr=ctypes.addressof(elsewhere))):
            content, copy = seeded.randbytes(size), ours()
            ctypes.memmove(source.getPtr(), content, size)
            copy._take(source)
            assert bytes(copy) == content, ours
            ctypes.memset(source.getPtr(), 0, size)
        del source, copy
    assert len(pairs) > 50


@pytest.mark.parametrize("module", THEIRS)
def test_every_handle_field_gets_the_value_each_time(module):
    seeded, count = random.Random(1), 0
    for struct in (ours() for ours, _ in shared_structs(module)):
        for name in (name for name in vars(type(struct)) if not name.startswith("_")):
            cls = type(getattr(struct, name))
            theirs = getattr(THEIRS[module], cls.__name__, None)
            if theirs is None or not hasattr(cls, "getPtr") or not hasattr(cls, "__int__"):
                continue
            stored = ctypes.c_uint64(seeded.getrandbits(31))
            values = [theirs(seeded.getrandbits(8 * module.sizeof(cls) - 1)) for _ in range(2)]
            for value in (*values, theirs(_ptr=ctypes.addressof(stored))):
                setattr(struct, name, value)
                assert int(getattr(struct, name)) == int(value), (struct, name)
            setattr(struct, name, 0)
            count += 1
    assert count > 20


def test_a_subclass_of_theirs_is_asked():
    class Another(THEIRS[driver].CUstream):
        def __int__(self):
            return 9

    config = driver.CUlaunchConfig()
    for stream, expected in [(THEIRS[driver].CUstream(7), 7), (Another(7), 9)] * 2:
        config.hStream = stream
        assert int(config.hStream) == expected


def test_a_handle_of_another_width_keeps_its_value_and_its_range():
    copy = driver.CUDA_MEMCPY2D()
    for _ in range(2):
        copy.srcArray = THEIRS[driver].CUdevice(3)
        assert int(copy.srcArray) == 3
        with pytest.raises(OverflowError, match="srcArray"):
            copy.srcArray = THEIRS[driver].CUdevice(-3)
