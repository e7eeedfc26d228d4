"""What has no stdlib twin: values from C, names, docs and the lookup tables."""

import copy
import enum
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuda_enums import from_c, runtime

from ..support import CASES, python

ANY_VALUE = st.integers(-(2**63), 2**64 - 1)
SHAPES = ["Color", "Extremes", "Top", "Edge", "Far", "Sparse", "Empty"]


def test_values_are_those_of_the_spec(shapes):
    assert [member.value for member in shapes.Extremes] == [
        *(-(2**63), 1 - 2**63, -1, 0, 2**30 - 1, 2**30, 2**63 - 1, 2**63, 2**64 - 1)
    ]
    assert shapes.Color.CRIMSON is shapes.Color.RED
    assert shapes.Colour is shapes.Color
    assert (shapes.LIMIT, shapes.class_) == (-5, 1)


@pytest.mark.parametrize("name", SHAPES)
def test_the_tables_agree_with_a_dict_around_every_member(shapes, name):
    cls = getattr(shapes, name)
    known = {member.value: member for member in cls}
    steps = (-(2**64), -(2**63), -2, -1, 0, 1, 2, 2**32, 2**63, 2**64)
    for value in {base + step for base in (0, *known) for step in steps}:
        assert (value in cls) == (value in known)
        if value in known:
            assert cls(value) is from_c(cls, value) is known[value]
        elif -(2**63) <= value < 2**64:
            assert (from_c(cls, value).name, from_c(cls, value).value) == (None, value)
        else:
            with pytest.raises(OverflowError):
                from_c(cls, value)


@given(ANY_VALUE)
def test_any_value_from_c_keeps_its_value(shapes, value):
    for cls in (shapes.Extremes, shapes.Sparse, shapes.Mixed):
        member = from_c(cls, value)
        assert (type(member), int(member), member.value) == (cls, value, value)
        assert pickle.loads(pickle.dumps(member)).value == value


def test_an_unknown_value_is_an_unnamed_member():
    unknown = from_c(runtime.cudaError_t, 9999)
    assert isinstance(unknown, runtime.cudaError_t)
    assert (unknown.name, unknown.value, unknown) == (None, 9999, 9999)
    assert repr(unknown) == str(unknown) == f"{unknown}" == "<cudaError_t: 9999>"
    assert runtime.cudaError_t(unknown) is copy.deepcopy(unknown) is unknown
    assert unknown not in runtime.cudaError_t
    with pytest.raises(ValueError, match="9999 is not a valid cudaError_t"):
        runtime.cudaError_t(9999)


def test_flags_from_c_are_named_if_every_bit_is_known(shapes):
    assert from_c(shapes.Access, 3) is shapes.Access.READ | shapes.Access.WRITE
    assert from_c(shapes.Access, 1 << 20 | 1).name is None
    assert from_c(shapes.Access, -1).value == -1


def test_flags_work_beside_a_mask_with_unnamed_bits(shapes):
    low, top, everything = shapes.Masked.LOW, shapes.Masked.TOP, shapes.Masked.ALL
    assert (low | top) & ~low is top
    assert (everything ^ low, everything & 6) == (0xFFFFFFFE, 6)


def test_reserved_names_get_an_underscore(shapes):
    assert list(shapes.Words.__members__) == [
        *("None_", "lambda_", "name__", "name_", "value_", "mro_", "_order__", "__doc___")
    ]


def test_a_member_named_like_an_attribute_of_int_does_not_hide_it(shapes):
    real = shapes.Numeric.real
    assert (real.name, real.value, real.real, real.bit_length()) == ("real", 5, 5, 3)
    assert shapes.Numeric.bit_length is shapes.Numeric(6)


def test_docs_stay_text(shapes):
    expected = 'Quotes """, a \\ backslash, {{ braces }}, */, ??/ and déjà vu.\nA second line\\'
    assert shapes.Color.__doc__ == expected
    assert shapes.Color.BLUE.__doc__ == "The third one."
    assert shapes.Color.OLD.__doc__ == "Deprecated."


def test_from_c_refuses_other_classes_and_values():
    for cls, value in ((enum.IntEnum("E", "A"), 1), (None, 1), (runtime.cudaError_t, 1.0)):
        with pytest.raises(TypeError):
            from_c(cls, value)


def test_pickles_are_small_and_name_no_private_module():
    for member in (runtime.cudaError_t(700), from_c(runtime.cudaError_t, 9999)):
        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            data = pickle.dumps(member, protocol)
            assert len(data) < 100
            assert b"._" not in data
            assert repr(pickle.loads(data)) == repr(member)


def test_the_first_releases_pickles_load_in_a_new_process():
    out = python(f"""
        import pathlib, pickle
        for path in sorted(pathlib.Path({str(CASES)!r}).glob("pickles/cuda-enums-0.1-*")):
            known, unknown, error = pickle.loads(path.read_bytes())
            print(repr(known), repr(unknown), type(error).__name__, repr(error.status), error)
    """)
    line = (
        "<CUresult.CUDA_ERROR_ILLEGAL_ADDRESS: 700> <cudaError_t: 9999> "
        "CudaRuntimeError <cudaError_t: 9999> unknown error (9999): a description"
    )
    assert out.splitlines() == [line] * 6


def test_it_loads_the_pickles_of_an_intenum_that_it_replaced(shapes):
    old = python("""
        import enum, pickle, sys, types
        sys.modules["shapes"] = shapes = types.ModuleType("shapes")
        shapes.Color = enum.IntEnum("Color", {"RED": 0, "GREEN": 16}, module="shapes")
        for protocol in range(6):
            print(pickle.dumps(shapes.Color.GREEN, protocol).hex())
    """)
    assert [pickle.loads(bytes.fromhex(line)) for line in old.split()] == [shapes.Color.GREEN] * 6
    assert pickle.loads(bytes.fromhex(old.split()[0])) is shapes.Color.GREEN
