"""What the core takes a class for. That never outlives the class, or a change to it."""

import ctypes
import gc
import weakref

import pytest

from cuda_enums import driver

from ..support import with_dlpack

INTERFACE = {"shape": (4,), "typestr": "<f4", "data": (0x7000, False)}


def test_a_class_that_changes_is_looked_at_again():
    class Base:
        pass

    class Late(Base):
        pass

    with pytest.raises(TypeError, match="location must be a CUmemLocation"):
        driver.CUmemAccessDesc(location=Late())
    location = driver.CUmemLocation(id=5)
    Base.getPtr, Base.__name__ = lambda self: location.getPtr(), "CUmemLocation"
    assert driver.CUmemAccessDesc(location=Late()).location.id == 5
    del Base.getPtr
    with pytest.raises(TypeError, match="location must be a CUmemLocation"):
        driver.CUmemAccessDesc(location=Late())


def test_classes_are_not_kept_alive_or_mistaken_for_those_before_them():
    references = []
    for index in range(3000):
        names = {"__cuda_array_interface__": INTERFACE} if index % 2 else {"__index__": lambda _: 9}
        cls = type("Made", (), names)
        assert driver.CUDA_HOST_NODE_PARAMS(userData=cls()).userData == (0x7000 if index % 2 else 9)
        references.append(weakref.ref(cls))
    del cls
    gc.collect()
    assert not any(each() for each in references)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("field", ["srcHost", "srcDevice", "srcArray", "Height"])
def test_a_numpy_scalar_with_dlpack_is_its_value_in_a_field(field):
    value = with_dlpack(pytest.importorskip("numpy").uint64(0x7000))
    assert int(getattr(driver.CUDA_MEMCPY2D(**{field: value}), field)) == 0x7000


@pytest.mark.parametrize("ctype", [None, ctypes.c_void_p, ctypes.c_int16])
def test_a_numpy_scalar_with_dlpack_is_its_value_for_a_kernel(ctype):
    value = with_dlpack(pytest.importorskip("numpy").int16(0x7000))
    params = driver.CUDA_KERNEL_NODE_PARAMS(kernelParams=((value,), (ctype,)))
    cell = ctypes.c_void_p.from_address(params.kernelParams).value
    assert ctypes.c_int16.from_address(cell).value == 0x7000
