"""The kinds of fault that tests/cases/small_libraries.py has one sample of each."""

import ctypes
import gc
import os
import sys
import tarfile
import weakref
from array import array
from pathlib import Path

import pytest

from codegen.formats.files import load_spec

from ...support import CASES, EXAMPLES, bound, cli, python, run, shared_library, succeed

numpy = pytest.importorskip("numpy")
SOURCE = r"""
#include <pthread.h>
#include <string.h>
#define __asm__(text)
#include "traps.h"
void write_twice(size_t (*write)(const char *, size_t, size_t)) { write("a\0cdefgh", 2, 3); }
void visit_file(void (*visit)(const char *, long)) { visit("a.txt", 1L << 40); }
void run_hook(struct hooks *hooks, int len) { hooks->on_text("hello", len); }
int read_all(reader read) { char b[6] = ""; return read(b, 2, 3) + b[5]; }
int exchange(int (*ask)(const short *, int, double *, int *, char *)) {
    short items[] = {-1, 2, 3}; double result = 0; int counter = 10; char text[4] = "zzz";
    return ask(items, 2, &result, &counter, text) + result * 2 + counter + 100 * strlen(text);
}
size_t length_of(const char *(*name)(void)) { return strlen(name()); }
int descend(int (*next)(int), int depth) { return next(depth + 1); }
static void *enter(void *wait) { ((void (*)(void))wait)(); return 0; }
void block_in_thread(void (*wait)(void)) { pthread_t t; pthread_create(&t, 0, enter, wait); }
float first_float(const float *values) { return values[0]; }
int first_int(const int *values) { return values[0]; }
int first_byte(const unsigned char *values) { return values[0]; }
const struct outer *constant(void) { static const struct outer it = {{1, 2}}; return &it; }
void move(struct point *point) { point->x++; }
int x_of(const struct point *point) { return point->x; }
struct packet *packet(void) { static struct packet it = {3, "a\0cd"}; return &it; }
struct callback *new_callback(void) { return (void *)64; }
outcome count(int *needed) { *needed += 5; return SHORT; }
int checked(void) { return 4; }
int with_dollar(int a) { return a; }
int of_either(either value) { return *value.number; }
pair conjugate(pair value) { value.im = -value.im; return value; }
job *start(const void *data) { return (job *)data; }
int peek(job *job) { return *(char *)job; }
void stop(job *job) {}
"""
OVERRIDES = """
format: 1
status: outcome
library: {errors: {class: LibraryError}}
parameters:
  count: {needed: {role: inout, on_failure: true}}
  descend: {next: {role: callback, lifetime: call}}
callbacks:
  reader: {buffer: {size: size * nmemb}}
  exchange.ask:
    items: {role: array, count: n}
    result: out
    counter: inout
    text: {role: out_text, size: 4}
fields: {packet: {data: {role: array, count: length}}}
retain_for: {start: return}
release_with: {stop: job}
"""


@pytest.fixture(scope="module")
def m(tmp_path_factory):
    folder = tmp_path_factory.mktemp("traps")
    library = shared_library(folder / "libtraps.so", SOURCE, f"-I{CASES}", "-w", "-pthread")
    return bound(folder, CASES / "traps.h", "traps", library, overrides=OVERRIDES)


@pytest.fixture
def report(m):
    return Path(m.__file__).with_name("traps_report.md").read_text()


@pytest.fixture
def unraisable(monkeypatch):
    seen = []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: seen.append(report.exc_value))
    return seen


def test_text_is_read_by_its_length_where_the_names_are_plain(m, report):
    seen = []
    m.write_twice(lambda data, *_: seen.append(data))
    m.visit_file(lambda name, size: seen.append(name))
    hooks = m.hooks(on_text=lambda text, length: seen.append(text))
    m.run_hook(hooks, 2), m.run_hook(hooks, -1)
    assert seen == [b"a\0cdef", b"a.txt", b"he", b"hello"]
    assert "`write_twice.write: ptr`, `size * nmemb` bytes" in report
    assert "`visit_file.visit: name`, **doubtful:**" in report


def test_a_callbacks_buffer_is_lent_for_the_call(m):
    def read(buffer, size, count):
        views.append(buffer)
        buffer[:] = bytes(range(6))
        return 10

    views = []
    assert m.read_all(read) == 15
    with pytest.raises(ValueError, match="released"):
        views[0][0]


def test_a_callback_returns_its_outputs(m, unraisable):
    assert m.exchange(lambda items, n, counter: (sum(items), 1.5, counter + 1, "ab")) == 215
    m.exchange(lambda *_: 1)
    m.exchange(lambda *_: (1, 1.5, 1, "too long"))
    assert ["4 values" in str(unraisable[0]), "room for 4" in str(unraisable[1])] == [True, True]


def test_a_callback_may_return_text_that_it_made(m):
    assert m.length_of(lambda: "ab" * len(sys.argv[:1]) * 3) == 6


@pytest.mark.parametrize("extra", range(4))
def test_recursion_that_is_too_deep_is_reported(m, unraisable, extra):
    def deeper(depth, extra=extra):
        return deeper(depth, extra - 1) if extra else m.descend(deeper, depth)

    assert deeper(0) == 0
    assert RecursionError in map(type, unraisable)


def test_a_ctypes_function_for_one_call_is_not_kept(m):
    function = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)(abs)
    assert m.descend(function, -8) == 7
    reference = weakref.ref(function)
    del function
    gc.collect()
    assert reference() is None


def test_a_forked_child_does_not_wait_for_its_parents_callbacks(m):
    code = """
        import os, sys, threading, time, traps
        began, may_end = threading.Event(), threading.Event()
        traps.block_in_thread(lambda: began.set() or may_end.wait() and None)
        began.wait()
        if not os.fork():
            time.sleep = lambda seconds: os._exit(1)
            sys.exit(0)
        print(os.wait()[1])
        may_end.set()
    """
    assert python(code, cwd=Path(m.__file__).parent) == "0\n"


def test_items_of_the_right_type_or_raw_are_taken(m):
    two = numpy.float32([2, 0])
    forms = two, two.view("complex64"), two.view("uint8"), two.tobytes(), (ctypes.c_float * 1)(2)
    assert [m.first_float(each) for each in forms] == [2] * 5
    assert m.first_int(numpy.uint32([7])) == m.first_byte(numpy.int64([7])) == 7


@pytest.mark.parametrize(
    ("values", "found"),
    [
        (numpy.array([2.0]), "64-bit floats"),
        (numpy.int32([2]), "32-bit integers"),
        (numpy.float16([2, 2]), "16-bit floats"),
        (numpy.array([2], ">f4"), "big-endian 32-bit floats"),
        (numpy.array([2j]), "128-bit complex numbers"),
        (numpy.array([None]), "objects"),
        (ctypes.byref(ctypes.c_double(2)), "64-bit floats"),
        (ctypes.pointer(ctypes.c_int(2)), "32-bit integers"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_other_items_are_refused(m, values, found):
    with pytest.raises(TypeError, match=f"values must hold 32-bit floats, not {found}"):
        m.first_float(values)


def test_integers_of_another_width_raise(m):
    with pytest.raises(TypeError, match="32-bit integers, not 64-bit integers"):
        m.first_int(numpy.int64([7]))


def test_a_field_and_a_parameter_agree_on_ctypes_pointers(m):
    number = ctypes.c_float(2)
    address = ctypes.addressof(number)
    for each in (ctypes.c_void_p(address), ctypes.pointer(number), ctypes.byref(number)):
        assert m.signal(samples=each).samples == int(m.start(each)) == address
        assert m.first_float(each) == 2


def test_a_field_checks_its_items_too(m):
    assert m.signal(samples=array("f", [1])).samples
    for value, error in ((array("d", [1]), TypeError), (4095, ValueError)):
        with pytest.raises(error, match="samples"):
            m.signal(samples=value)


def test_a_const_result_is_read_only_all_the_way_down(m):
    point = m.constant().at
    for write in (lambda: setattr(point, "x", 2), lambda: m.move(point)):
        with pytest.raises(TypeError, match="read-only"):
            write()
    assert m.x_of(point) == 1


def test_flexible_arrays(m, report):
    assert m.packet().data == b"a\0c"
    with pytest.raises(ValueError, match="length is 100"):
        _ = m.struct_packet(length=100).data
    assert "`unsized.items`" in report


def test_names_of_the_cores_own(m, report):
    assert (m.checked_(), m.checked.with_dollar(a_b=3), int(m.new_callback())) == (4, 3, 64)
    assert "a$b" not in dir(m)
    with pytest.raises(TypeError, match="next must be"):
        m.descend(m.new_callback(), 0)
    with pytest.raises(m.LibraryError) as caught:
        m.checked.count(1)
    assert (caught.value.outputs, m.count(2)) == ((6,), (m.outcome.SHORT, 7))


def test_only_what_is_known_to_be_right_is_bound(m, report):
    assert m.of_either(m.either(number=array("i", [9]))) == 9
    assert m.conjugate(m.pair(re=1, im=2)).im == -2
    assert "| `of_mixed` | `mixed value`: it passes by value a transparent union" in report
    assert "| `versioned` | it needs the symbol version versioned@V1" in report


def test_a_handle_keeps_a_buffer(m):
    data = array("b", [42])
    reference, job = weakref.ref(data), m.start(data)
    del data
    assert (m.peek(job), reference() is None) == (42, False)
    m.stop(job)
    assert reference() is None


def test_two_classes_of_one_name_are_told_apart(m, tmp_path):
    (tmp_path / "other.h").write_text("struct point { char c; }; int f(struct point *);")
    other = bound(tmp_path, tmp_path / "other.h", "other_points", "libother.so")
    with pytest.raises(TypeError, match=r"be a traps\.point, not other_points\.point"):
        m.x_of(other.point())


def extracted(folder, header, *options):
    (folder / "m.h").write_text(header)
    succeed(
        "extract",
        folder / "m.h",
        "--module",
        "m",
        "--library",
        "m",
        *options,
        "-o",
        folder / "m.yaml",
    )
    return load_spec(folder / "m.yaml")


def test_windows_has_the_types_of_msvc(tmp_path):
    header = """
        enum wide { ALL = 0xFFFFFFFF }; enum small { A, B, C, D };
        struct s { long double x; enum small e : 2; };
    """
    spec = extracted(tmp_path, header, "--target", "windows-x86_64")
    bits = spec.structs[0].fields[1]
    assert (spec.enums[0].members[0].value, bits.offset, bits.is_signed) == (-1, 8, True)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("m.overrides.yml", "skip: {g: no}", "'g' matches no function"),
        ("m.overrides.yaml", "library: {parent_module: no.where}", "no.where is not installed"),
        ("m.overrides.yaml", "callbacks: {f.take: {dat: text}}", "'dat' is none of data"),
        ("m.overrides.yaml", "callbacks: {f.take: {data: out}}", "const"),
        ("m.overrides.yaml", "callbacks: {f.tak: {data: text}}", "did you mean 'f.take'"),
    ],
)
def test_no_override_is_ignored(tmp_path, name, text, cause):
    extracted(tmp_path, "void f(void (*take)(const char *data));")
    (tmp_path / name).write_text(f"format: 1\n{text}\n")
    outcome = cli("generate", tmp_path / "m.yaml", "-o", tmp_path)
    assert (outcome.status, cause in outcome.err) == (2, True), outcome.err


def test_an_sdist_has_the_spec_and_its_overrides(tmp_path):
    for name in ("setup.py", "pyproject.toml", "colors.yaml", "paint/__init__.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes((EXAMPLES / "paint" / name).read_bytes())
    (tmp_path / "colors.overrides.yaml").write_text("format: 1\norder_by_value: true\n")
    run(sys.executable, "setup.py", "--quiet", "sdist", cwd=tmp_path)
    with tarfile.open(next((tmp_path / "dist").iterdir())) as sdist:
        names = {os.path.basename(name) for name in sdist.getnames()}
    assert {"colors.yaml", "colors.overrides.yaml"} <= names


def test_ctrl_c_in_a_callback_is_raised_when_its_call_returns(m, unraisable):
    def interrupted(depth):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        m.descend(interrupted, 0)
    assert (m.descend(abs, 1), unraisable) == (2, [])


def test_a_handle_keeps_a_struct_and_not_all_that_it_ever_pointed_to(m):
    given, signal = [], m.signal()
    job = m.start(signal)
    for _ in range(100):
        signal.samples = samples = array("f", [1])
        given.append(weakref.ref(samples))
    assert sum(each() is not None for each in given) == 1
    m.stop(job)


def test_a_module_has_sizeof(m):
    assert (m.sizeof(m.point), m.checked.sizeof(m.job)) == (8, 8)


def test_a_struct_that_is_too_large_is_reported(tmp_path):
    extracted(tmp_path, "typedef struct { char all[1 << 25]; } huge; int f(huge *it);")
    succeed("generate", tmp_path / "m.yaml", "-o", tmp_path)
    assert "too large to have a class" in (report := (tmp_path / "m_report.md").read_text())
    assert "`struct huge`" in report
