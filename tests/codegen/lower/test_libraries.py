"""`extract --library`, on a small library that has one of everything."""

import array
import ctypes
import gc
import sys
import threading
import weakref
from pathlib import Path

import pytest

import cuda_enums
from cuda_enums import check

from ...support import CASES, bound, cli, python, shared_library

HEADER = CASES / "toolbox.h"
OVERRIDES = """
format: 1
function_names: {strip_prefix: [box_]}
status: {type: box_status, success: [1]}
parameters:
  "box_t*": {"int *": out}
  box_fill: {buffer: {size: size}}
  box_visit: {visitor: {role: callback, lifetime: call}}
  box_later: {function: {role: callback, lifetime: once}}
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("library") / "libtoolbox.so"
    return shared_library(path, (CASES / "toolbox.c").read_text(), f"-I{CASES}", "-pthread")


@pytest.fixture(scope="module")
def plain(library, tmp_path_factory):
    return bound(tmp_path_factory.mktemp("plain"), HEADER, "plain_box", library)


@pytest.fixture(scope="module")
def box(library, tmp_path_factory):
    return bound(tmp_path_factory.mktemp("box"), HEADER, "box", library, overrides=OVERRIDES)


def test_numbers_text_and_constants(plain):
    assert plain.box_nothing() is None
    assert (plain.box_nameless(5, 7), plain.box_renamed(), plain.box_next(65534)) == (-2, 2, 65535)
    assert (plain.box_not(0), plain.box_not(2)) == (True, False)
    assert type(plain.box_not(0)) is bool
    assert plain.box_negate(2**40) == -(2**40)
    assert (plain.box_name(1), plain.box_name(0)) == (b"box", None)
    assert (plain.BOX_TITLE, plain.BOX_RATIO) == (b'a "box"\n', 2.5)
    assert not hasattr(plain, "checked")


def test_structs_by_value_and_by_pointer(plain):
    point = plain.box_flip(plain.box_point(x=1.5, y=-2))
    mixed = plain.box_double(plain.box_mixed(weight=0.25, count=-3))
    large = plain.box_reverse(plain.box_large(values=[1, 2, 3, 4, 5]))
    assert (point.x, point.y, mixed.weight, mixed.count) == (-2, 1.5, 0.5, -6)
    assert large.values == [5, 4, 3, 2, 1]
    assert plain.box_flip(plain.box_origin()).x == 2
    assert plain.box_seconds(plain.timespec(tv_sec=2**33)) == 2**33


def test_bit_fields(plain):
    bits = plain.box_bits(low=7, signed_bits=-16, on=True, size=-1, done=True)
    assert plain.box_read_bits(bits) == 7000 - 160 + 1
    assert (bits.low, bits.signed_bits, bits.on, bits.size, bits.done) == (7, -16, True, -1, True)
    for name, value in (("low", 8), ("signed_bits", 16)):
        with pytest.raises(OverflowError, match=name):
            setattr(bits, name, value)


def test_a_pointer_with_no_role_is_the_callers_to_supply(plain):
    handle, number, numbers = plain.box_new(4), ctypes.c_int(), array.array("i", [0])
    for form in (number, ctypes.byref(number), ctypes.addressof(number), numbers):
        assert plain.box_take(handle, form) is plain.box_status.BOX_OK
    assert (number.value, numbers[0], plain.box_new(0)) == (2, 1, None)
    assert plain.box_sum(array.array("i", [1, 2, 3])) == 6


@pytest.mark.parametrize(
    ("call", "error", "named"),
    [
        (lambda m: m.box_sum(array.array("i", [1, 2])), ValueError, "values has 8 bytes"),
        (lambda m: m.box_take(m.box_new(1), bytearray(3)), ValueError, "value has 3 bytes"),
        (lambda m: m.box_take(m.box_new(1), b"1234"), TypeError, "writable"),
        (lambda m: m.box_take(m.box_origin(), None), TypeError, "from"),
        (lambda m: m.box_read_bits(m.box_large()), TypeError, "bits"),
        (lambda m: m.box_flip(None), TypeError, "point"),
        (lambda m: m.box_next(2**16), OverflowError, "id"),
        (lambda m: m.box_visit("print", None), TypeError, "visitor"),
        (lambda m: m.box_missing(), cuda_enums.SymbolNotFoundError, "no function box_missing"),
    ],
)
def test_a_wrong_call_raises(plain, call, error, named):
    with pytest.raises(error, match=named):
        call(plain)


def test_what_is_not_bound_is_reported(plain):
    report = Path(plain.__file__).with_name("plain_box_report.md").read_text()
    rows = [row.split("`")[1] for row in report.splitlines() if row.startswith("| `")]
    assert rows == ["box_format", "box_inline", "box_precise"]


def test_the_variable_names_another_library(plain, tmp_path):
    other = shared_library(tmp_path / "other.so", "int box_renamed_v2(void) { return 3; }")
    code = """
        import cuda_enums, plain_box
        try:
            print(plain_box.box_renamed())
        except cuda_enums.LibraryNotFoundError as error:
            print(error)
    """
    folder = Path(plain.__file__).parent
    assert python(code, cwd=folder, CUDA_ENUMS_PLAIN_BOX_LIBRARY=other) == "3\n"
    assert "nowhere.so" in python(code, cwd=folder, CUDA_ENUMS_PLAIN_BOX_LIBRARY="nowhere.so")


def test_a_status_whose_success_is_not_zero(box):
    handle = box.new(2)
    assert box.take(handle) == (box.box_status.BOX_OK, 2)
    assert check(box.take(handle)) == 1
    assert box.take(handle) == (box.box_status.BOX_EMPTY, None)
    with pytest.raises(cuda_enums.CudaError, match=r"^BOX_EMPTY \(0\)$"):
        check(box.take(handle))
    with pytest.raises(cuda_enums.CudaError, match=r"^BOX_BROKEN \(-3\) from box_take$"):
        box.checked.take(None)
    assert (box.checked.box_point, box.checked.renamed()) == (box.box_point, 2)


def test_a_size_checks_the_buffer(box):
    buffer = bytearray(3)
    box.checked.fill(buffer, 2)
    with pytest.raises(ValueError, match="buffer has 3 bytes, but 4"):
        box.fill(buffer, 4)
    assert buffer == b"xx\0"


def test_two_libraries_handles_of_one_name_stay_apart(box, tmp_path):
    (tmp_path / "other.h").write_text("typedef struct box box; box *box_new(int);")
    library = shared_library(tmp_path / "other.so", "void *box_new(int n) { return &box_new; }")
    other = bound(tmp_path, tmp_path / "other.h", "other_box", library)
    with pytest.raises(TypeError, match="another library"):
        box.take(other.box_new(1))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("box_next: {id: out}", "only a pointer"),
        ("box_sum: {values: out}", "it is an array"),
        ("box_read_bits: {bits: out}", "const"),
        ("box_take: {value: {role: out, count: n}}", "count"),
        ("box_take: {value: callback}", "does not fit"),
        ("'box_n*': {'*': out}", "fits no parameter"),
    ],
)
def test_a_role_that_does_not_fit_is_refused_with_its_line(plain, tmp_path, entry, cause):
    spec = tmp_path / "m.yaml"
    spec.write_text(Path(plain.__file__).with_name("plain_box.yaml").read_text())
    (tmp_path / "m.overrides.yaml").write_text(f"format: 1\nparameters:\n  {entry}\n")
    outcome = cli("generate", spec, "-o", tmp_path / "out")
    assert (outcome.status, "m.overrides.yaml:3: " in outcome.err) == (2, True)
    assert cause in outcome.err


class Recorder:
    def __init__(self, calls):
        self.calls = calls

    def __call__(self, *arguments):
        self.calls.append((*arguments, threading.current_thread() is threading.main_thread()))
        return -5


def test_a_callback_gets_its_arguments_as_results_come(plain):
    calls = []
    assert plain.box_visit(Recorder(calls), 42) == -5
    assert calls == [(42, b"text", 1.5, -3, True)]
    assert calls[0][3] is plain.box_status.BOX_BROKEN


@pytest.mark.parametrize(
    ("result", "error"), [(lambda: 1 / 0, ZeroDivisionError), (str, TypeError)]
)
def test_a_callbacks_exception_is_reported_and_c_gets_zero(plain, monkeypatch, result, error):
    seen = []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: seen.append(report.exc_type))
    assert (plain.box_visit(lambda *_: result(), None), seen) == (0, [error])


def test_a_callback_lives_as_long_as_its_role_says(plain, box):
    def is_alive_after(call):
        recorder = Recorder(calls)
        reference = weakref.ref(recorder)
        call(recorder)
        del recorder
        gc.collect()
        return reference

    calls = []
    assert is_alive_after(lambda f: box.visit(f, None))() is None
    once = is_alive_after(box.later)
    assert once() is not None
    box.run_in_a_thread()
    assert (calls[-1], once()) == ((7, False), None)
    for_good = is_alive_after(plain.box_later)
    plain.box_run_in_a_thread()
    assert (len(calls), for_good() is not None) == (3, True)


def test_callbacks_that_run_once_do_not_leak(box):
    def blocks_after(count):
        for _ in range(count):
            box.later(lambda number: None)
            box.run_in_a_thread()
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(100)
    assert blocks_after(2000) - before < 100


def test_a_foreign_thread_may_go_on_calling_while_python_exits(plain):
    code = """
        import threading, plain_box
        called = threading.Event()
        plain_box.box_call_for_ever(lambda number: called.set())
        print(called.wait(60))
    """
    for _ in range(10):
        assert python(code, cwd=Path(plain.__file__).parent) == "True\n"


def test_each_policy_can_be_set_alone(library, tmp_path):
    overrides = """
        format: 1
        status: {type: box_status, success: [1]}
        policies: {typedefs: classes, no_status: success, null_handles: handle}
    """
    box = bound(tmp_path, HEADER, "policy_box", library, overrides=overrides)
    status, following = box.box_next(1)
    assert (status.name, type(following), int(following)) == ("BOX_OK", box.box_id, 2)
    assert box.checked.box_sum(array.array("i", [1, 2, 3])) == 6
