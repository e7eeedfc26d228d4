"""Nothing that pure Python can do crashes. Each attempt runs in a process of its own."""

import pytest

from ..support import python

PREAMBLE = """
import copy, enum, gc, pickle, sys
import cuda_enums
from cuda_enums import driver, nvrtc, runtime
E, S, H = runtime.cudaError_t, driver.CUlaunchConfig, driver.CUstream
Meta, m = type(E), E(1)
def attempt(code):
    try:
        return repr(eval(code))
    except Exception as error:
        return type(error).__name__
"""

ATTEMPTS = {
    "int.__new__(E, 5) + 1": "6",
    "int.__new__(E, 5).name": "AttributeError",
    "repr(int.__new__(E, 5))": "AttributeError",
    "int.__new__(E, 1 << 4000)": "ValueError",
    "E.from_bytes(b'x' * 400)": "ValueError",
    "object.__new__(E)": "TypeError",
    "Meta('X', (enum.IntEnum,), {})": "TypeError",
    "Meta()": "TypeError",
    "type.__new__(Meta, 'X', (int,), {})": "TypeError",
    "type('Sub', (E,), {})": "TypeError",
    "Meta.__base__.__new__(Meta, 'Sub', (E,), {})": "TypeError",
    "5 in Meta.__base__('X', (int,), {})": "False",
    "Meta.__base__('X', (), {})['a']": "KeyError",
    "cuda_enums.from_c(Meta.__base__('X', (int,), {}), 5)": "TypeError",
    "cuda_enums.from_c(Meta.__base__.__new__(Meta, 'X', (enum.IntEnum,), {}), 5)": "TypeError",
    "setattr(E, 'cudaSuccess', 1)": "AttributeError",
    "delattr(E, 'cudaSuccess')": "AttributeError",
    "setattr(m, '_value_', 5)": "AttributeError",
    "setattr(m, '__class__', enum.IntEnum('X', 'A'))": "TypeError",
    "setattr(enum.IntEnum('X', 'A').A, '__class__', E)": "TypeError",
    "vars(E)['value'].__get__(5)": "TypeError",
    "vars(E)['_name_'].__set__(5, 'x')": "AttributeError",
    "E._member_map_.clear(), E._value2member_map_.clear(), gc.collect(), E(2).value": "2",
    "type.__delattr__(E, 'cudaSuccess'), gc.collect(), E(0).name": "'cudaSuccess'",
    "setattr(E, '__name__', 'Other'), gc.collect(), m": "<Other.cudaErrorInvalidValue: 1>",
    "H.__mro__[1]()": "TypeError",
    "S.__mro__[1]()": "TypeError",
    "S.__mro__[2].__new__(S)": "TypeError",
    "object.__new__(S)": "TypeError",
    "type('X', (H,), {'_converter': S._converter})()": "TypeError",
    "type('X', (H,), {'_converter': type(H._converter)()})(5)": "TypeError",
    "type('X', (S,), {'_converter': type(S._converter)()})().gridDimX": "TypeError",
    "type(vars(S)['attrs'])().__get__(S())": "TypeError",
    "vars(S)['attrs'].__get__(driver.CUuuid())": "TypeError",
    "vars(S)['attrs'].__set__(5, [])": "TypeError",
    "delattr(S(), 'attrs')": "AttributeError",
    "setattr(s := driver.CUuuid(), '__class__', S), s.numAttrs": "TypeError",
    "type('X', (H,), {})(5), gc.collect(), 1": "1",
    "pickle.dumps(H(5))": "TypeError",
}


@pytest.mark.parametrize("code", ATTEMPTS)
def test_it_works_or_raises(code):
    last = f"({code},)[-1]"
    assert python(f"{PREAMBLE}\nprint(attempt({last!r}))").strip() == ATTEMPTS[code]


def test_every_class_of_the_core_survives_being_made_by_hand():
    out = python(
        """
        from cuda_enums import _enum, _marshalling, driver
        modules = _enum, _marshalling
        classes = {v for m in modules for v in vars(m).values() if isinstance(v, type)}
        for cls in classes:
            for use in (
                repr,
                lambda made: made.__get__(driver.CUresult(0), driver.CUresult),
                lambda made: made.__set__(driver.CUuuid(), 1),
                lambda made: repr(type("X", (driver.CUuuid,), {"_converter": made})()),
                lambda it: driver.cuMemFree(type("X", (driver.CUstream,), {"_converter": it})(1)),
                lambda made: driver.cuMemFreeHost(made),
            ):
                try:
                    use(cls.__new__(cls))
                except Exception:
                    pass
        print(len(classes))
    """,
        CUDA_ENUMS_DRIVER_LIBRARY="/nowhere",
    )
    assert int(out) > 10


def test_a_subclass_can_be_finalised_after_its_constructor_fails():
    out = python(
        """
        import copy
        from cuda_enums import driver

        for base in (driver.CUstream, driver.CUmemLocation):
            class Owner(base):
                def __del__(self):
                    for use in (repr, hash, copy.copy, driver.cuMemFreeHost, lambda s: s.id):
                        try:
                            use(self)
                        except Exception:
                            pass
                    print("finalised")

            for arguments in ([1, 2, 3], ["text"]):
                try:
                    Owner(*arguments)
                except TypeError:
                    pass
    """,
        CUDA_ENUMS_DRIVER_LIBRARY="/nowhere",
    )
    assert out.split() == ["finalised"] * 4


def test_an_index_that_raises_or_empties_the_list():
    out = python("""
        from cuda_enums import driver, runtime

        class Empties:
            def __index__(self):
                numbers.clear()
                return 7

        class Raises:
            def __index__(self):
                raise KeyError("mine")

        properties = runtime.cudaDeviceProp()
        numbers = [Empties(), 10**3, 10**4]
        properties.maxGridSize = numbers
        print(properties.maxGridSize)
        numbers = [1, Empties(), *range(1000, 1005)]
        print(runtime.cudaSetValidDevices(numbers, 7)[0] in runtime.cudaError_t)
        try:
            runtime.cudaSetValidDevices([1, Raises()], 2)
        except KeyError as error:
            print(error)
    """)
    assert out.splitlines() == ["[7, 1000, 10000]", "True", "'mine'"]
