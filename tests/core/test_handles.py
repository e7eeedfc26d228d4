import ctypes

import pytest

from cuda_enums import driver, runtime

from ..support import python


def handle_classes(module):
    classes = (value for value in vars(module).values() if isinstance(value, type))
    return [cls for cls in classes if hasattr(cls, "getPtr") and hasattr(cls, "__int__")]


def test_every_handle_behaves_as_cuda_bindings_own(ours, theirs):
    def behaviour(cls):
        handle, size = cls(0x1234), ours.sizeof(getattr(ours, cls.__name__))
        stored = ctypes.string_at(handle.getPtr(), min(size, 4))
        stream = handle.__cuda_stream__() if hasattr(handle, "__cuda_stream__") else None
        over = cls(_ptr=handle.getPtr())
        same = int(cls()), int(handle), int(cls(init_value=5)), int(over), bool(cls(0)), stored
        return (*same, stream, handle == 0x1234, handle == cls(1))

    assert handle_classes(theirs)
    for their_class in handle_classes(theirs):
        our_class = getattr(ours, their_class.__name__)
        assert behaviour(our_class) == behaviour(their_class)
        # cuda.bindings takes this function type for an integer.
        if their_class.__name__ != "VdpGetProcAddress":
            assert repr(our_class(77)) == repr(their_class(77))
        if "__eq__" in vars(their_class):
            assert hash(our_class(77)) == hash(their_class(77))
        assert our_class(77) == our_class(77)


def test_runtime_handles_extend_the_drivers():
    assert isinstance(runtime.cudaStream_t(5), driver.CUstream)
    assert {driver.CUstream(5): "found"}[runtime.cudaStream_t(5)] == "found"
    assert driver.CUstream(5) != driver.CUevent(5)


@pytest.mark.parametrize(("first", "second"), [("runtime", "driver"), ("driver", "runtime")])
def test_neither_module_imports_the_other(first, second):
    out = python(f"""
        import sys, cuda_enums.{first}
        print("cuda_enums.{second}" in sys.modules)
        from cuda_enums import driver, runtime
        print(issubclass(runtime.cudaEvent_t, driver.CUevent), driver.CUevent.__module__)
    """)
    assert out.split() == ["False", "True", "cuda_enums.driver"]


def test_a_handle_over_an_address_reads_and_writes_it():
    storage = ctypes.c_int(-2)
    assert int(driver.CUdevice(_ptr=ctypes.addressof(storage))) == -2
    driver.CUdevice(3, ctypes.addressof(storage))
    assert storage.value == 3


@pytest.mark.parametrize(
    ("cls", "value", "error"),
    [
        (driver.CUstream, -1, OverflowError),
        (driver.CUstream, 2**64, OverflowError),
        (driver.CUdevice, 2**31, OverflowError),
        (driver.cuuint32_t, 2**32, OverflowError),
        (driver.CUstream, 1.0, TypeError),
        (driver.CUstream, "1", TypeError),
    ],
)
def test_a_bad_value_is_refused(cls, value, error):
    with pytest.raises(error, match="init_value"):
        cls(value)
