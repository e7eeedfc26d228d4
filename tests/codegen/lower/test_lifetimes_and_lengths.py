"""What a header's types cannot say: lifetimes, lengths by other arguments, and versions."""

import pytest

from ...small_library import SmallLibrary, failures

HEADER = """
#include <stddef.h>
#define LIB_VERSION 10203
typedef enum { OK, FAILED, BUSY, BAD_VALUE = 7 } result;
typedef enum { BYTES, INTS, REALS, NEWER } type;
typedef enum { ON_HOST, ON_DEVICE } mode;
typedef struct box *box_t;
typedef struct { const char *name; } config;
typedef struct { long first; } stats;
typedef void (*request)(unsigned char **buffer, size_t *size);
typedef void (*complete)(unsigned char *buffer);
int version(void);
const char *last_reason(box_t box);
result begin(void);
result end(void);
result make(box_t *made, void *values);
result set_values(box_t box, void *values);
result add_values(box_t box, void *values);
result destroy(box_t box);
result split(int color, box_t *made, config *how);
result window(int is_possible, box_t *made);
const char *kept_name(void);
result ranks(box_t box, int *count);
result get_mode(box_t box, mode *found);
result gather(box_t box, void *all, size_t count, type of, int root);
float dot(int n, const float *x, int step);
double scaled(box_t box, const double *factor);
long stored(void *value, type of);
long transfer(int outcome);
result get_stats(stats *found);
result get_grown(stats *found);
void sizes(int count, size_t *each);
int cycle(request ask, complete done);
result absent(void);
"""
SOURCE = """
#include <errno.h>
#include <string.h>
static box_t *pending; static int depth; static const char *name;
int version(void) { return 10105; }
const char *last_reason(box_t box) { return box ? "" : "the cable is loose"; }
result begin(void) { return depth++, OK; }
result end(void) { if (!--depth && pending) *pending = (box_t)0x2000, pending = 0; return OK; }
result make(box_t *made, void *values) { return *made = (box_t)0x1000, OK; }
result set_values(box_t box, void *values) { return OK; }
result add_values(box_t box, void *values) { return OK; }
result destroy(box_t box) { return box ? OK : FAILED; }
result split(int color, box_t *made, config *how) {
    name = how ? how->name : 0;
    return color < 0 ? OK : (pending = made, BUSY);
}
result window(int is_possible, box_t *made) { if (is_possible) pending = made; return OK; }
const char *kept_name(void) { return name; }
result ranks(box_t box, int *count) { return *count = 3, box ? OK : FAILED; }
result get_mode(box_t box, mode *found) { return *found = box == (box_t)0x3000, OK; }
result gather(box_t box, void *all, size_t count, type of, int root) { return OK; }
float dot(int n, const float *x, int step) { return n; }
double scaled(box_t box, const double *factor) { return box == (box_t)0x3000 ? 0 : *factor; }
long stored(void *value, type of) { return of == REALS ? *(float *)value : *(int *)value; }
long transfer(int outcome) { return errno = EBADF, outcome; }
result get_stats(stats *found) { return found->first = 5, OK; }
result get_grown(stats *found) { return memset(found, 0, sizeof(stats) + 112), OK; }
void sizes(int count, size_t *each) { while (count--) each[count] = 10 * count; }
int cycle(request ask, complete done) {
    unsigned char *buffer = (void *)1; size_t size = 0;
    ask(&buffer, &size);
    if (buffer) memset(buffer, 1, size), done(buffer);
    return buffer != 0;
}
"""
OVERRIDES = """
status: {type: result, success: [0, 2], negative: [transfer]}
library:
  errors: {class: Error, reason: last_reason}
  version: {function: version, form: returned, places: [10000, 100, 1], macros: [LIB_VERSION]}
value_types: {type: {types: {BYTES: uint8_t, INTS: int, REALS: float}}}
defers: {begin: end}
release_with: {destroy: box}
fields: {config: {name: text}}
callbacks:
  request: {buffer: {role: out, size: size}, size: out}
  complete: {buffer: {releases: true}}
parameters:
  make: {made: out, values: {kept_by: made, slot: values}}
  set_values: {values: {kept_by: box, slot: values}}
  add_values: {values: {kept_by: box}}
  split: {made: {role: out, lifetime: forever, none_if: color == -1}, how: {lifetime: forever}}
  window: {made: {role: out, lifetime: forever, none_if: finished}}
  ranks: {count: out}
  get_mode: {found: out}
  gather: {all: {count: count * ranks(box) if root == 0 else 0, selector: of}}
  dot: {x: {count: "strided(n, step)"}}
  scaled: {factor: {role: scalar, on_device_if: get_mode(box) == ON_DEVICE}}
  stored: {value: {role: scalar, selector: of}}
  get_stats: {found: {role: out, may_grow: true}}
  get_grown: {found: {role: out, may_grow: true}}
  sizes: {each: {role: out_array, count: 8, first: true, until: 0xFFFFFFFFFFFFFFFF}}
"""
START = """
import array, ctypes, gc, sys, weakref, cuda_enums, pytest
c, library = m.checked, cuda_enums.library(m)
def floats(count): return array.array("f", [0] * count)
def tracked(call):
    values = floats(1)
    return weakref.ref(values), call(values)
"""
CASES = {
    "a_slot_keeps_only_its_last_array": """
first, box = tracked(c.make)
assert first() is not None and raises(BufferError, first().append, 1)
second, _ = tracked(lambda values: c.set_values(box, values))
assert first() is None and raises(m.Error, c.destroy, None) and second() is not None
c.set_values(box, 0x7000)
assert second() is None""",
    "with_no_slot_each_array_is_kept_once": """
(first, _), (second, _) = (tracked(lambda values: c.add_values(9, values)) for _ in "12")
count = sys.getrefcount(first())
c.add_values(9, first())
assert second() is not None and sys.getrefcount(first()) == count
c.destroy(9)
assert first() is second() is None""",
    "a_handle_is_written_later": """
c.begin(); made = c.split(0, None); status = library.last_status
assert int(made) == 0 and status is m.result.BUSY and c.split(-1, None) is None
c.end()
assert int(made) == 0x2000 and library.last_status is m.result.OK
c.begin(); c.split(0, None); gc.collect(); c.end()""",
    "a_null_is_none_once_the_work_is_done": """
assert c.window(False) is None
c.begin(); made = c.window(True); c.end()
assert int(made) == 0x2000 and c.window(False) is None""",
    "text_in_a_kept_struct_outlives_its_field": """
how = m.config(name="a" * 100); c.split(-1, how); how.name = "b"; del how
junk = [bytes([66]) * size for size in range(90, 140)]
assert c.kept_name() == b"a" * 100""",
    "memory_is_checked_by_a_type_and_an_answer": """
c.gather(1, floats(6), 2, m.type.REALS, 0), c.gather(1, floats(0), 2, m.type.REALS, 1)
assert raises(ValueError, c.gather, 1, floats(5), 2, m.type.REALS, 0)
assert raises(TypeError, c.gather, 1, floats(6), 2, m.type.INTS, 0)
assert raises(TypeError, c.gather, 1, array.array("q", [0] * 6), 2, m.type.INTS, 0)
c.gather(1, floats(2), 2, m.type.BYTES, 0), c.gather(1, bytearray(24), 2, m.type.INTS, 0)
c.gather(1, floats(0), 2, m.type.NEWER, 0), c.gather(None, floats(2), 2, m.type.REALS, 0)""",
    "a_vector_spans_its_steps": """
for n, step, needed in (3, 2, 5), (3, -2, 5), (3, 0, 1), (1, 9, 1), (0, 1, 0), (-1, 1, 0):
    assert c.dot(n, floats(needed), step) == n
    assert not needed or raises(ValueError, c.dot, n, floats(needed - 1), step)""",
    "a_number_cannot_be_read_on_the_device": """
assert c.scaled(1, 2.5) == 2.5 and c.scaled(0x3000, ctypes.c_void_p(0x70000)) == 0
pytest.raises(TypeError, c.scaled, 0x3000, array.array("d", [1])).match("on a CUDA device")
pytest.raises(TypeError, c.scaled, 0x3000, 2.5).match("factor is read on the device")""",
    "an_integer_is_a_number_whatever_its_size": """
cell = ctypes.c_int(2**23)
assert c.stored(4096, m.type.INTS) == 4096 and c.stored(3.0, m.type.REALS) == 3
assert c.stored(cell, 1) == c.stored(ctypes.c_void_p(ctypes.addressof(cell)), 1) == 2**23
assert c.stored(m.mode.ON_DEVICE, 1) == 1 and c.stored(2**23, 1) == 2**23
assert raises(OverflowError, c.stored, 2**40, 1)""",
    "a_negative_count_raises": """
assert c.transfer(5) == 5 and m.transfer(-7) == -7
assert pytest.raises(m.Error, c.transfer, -7).value.status is m.result.BAD_VALUE
pytest.raises(m.Error, c.transfer, -1).match("EBADF.*Bad file")""",
    "the_reason_is_in_the_exception": """
pytest.raises(m.Error, c.destroy, None).match("the cable is loose")""",
    "a_grown_struct_raises": """
assert c.get_stats().first == 5
pytest.raises(cuda_enums.LibraryError, c.get_grown).match("1.1.5, has a longer stats.*1.2.3")""",
    "one_size_or_all": "assert c.sizes(1) == 0 and c.sizes(3) == [0, 10, 20]",
    "a_callbacks_buffer_is_checked_and_goes": """
made, sys.unraisablehook = [], lambda failure: made.append(failure.exc_type)
def ask(): return made.append(weakref.ref(values := floats(2))) or (values, 8)
assert c.cycle(ask, lambda buffer: None) and made.pop()() is None
assert not c.cycle(lambda: (floats(1), 8), print) and not c.cycle(lambda: (bytes(8), 8), print)
assert made == [ValueError, TypeError]""",
    "the_library_tells_its_versions": """
assert library.built_for == (1, 2, 3) and "not loaded" in repr(library)
assert library.version == (1, 1, 5) and library.path.endswith("libcase.so")
assert library.has("dot") and not (library.has("absent") or library.has("config"))
assert cuda_enums.library(c).path == library.path and raises(TypeError, cuda_enums.library, sys)
pytest.raises(cuda_enums.SymbolNotFoundError, c.absent).match("1.2.3.* is version 1.1.5")""",
    "a_file_is_chosen_once": """
import pathlib, shutil
copy = pathlib.Path(shutil.copy("libcase.so", "libcopy.so")).resolve()
assert raises(cuda_enums.LibraryNotFoundError, library.load, "./none.so")
library.load(copy), library.load(copy)
assert library.path == str(copy)
assert raises(cuda_enums.LibraryError, library.load, "./libcase.so")""",
    "a_dependency_comes_from_beside_its_library": """
import os
os.mkdir("own"), os.mkdir("path")
def link(file, source, *options):
    command = "cc", "-shared", "-fPIC", "-xc", "-", "-o", file, *options
    subprocess.run(command, input=source, text=True, check=True)
for folder, number in ("own", 10000), ("path", 20000):
    link(f"{folder}/libpart.so", f"int part(void) {{ return {number}; }}", "-Wl,-soname,libpart.so")
link("own/lib.so", "int part(void); int version(void) { return part(); }", "-Lown", "-lpart")
environment = os.environ | {"LD_LIBRARY_PATH": "path", "CUDA_ENUMS_M_LIBRARY": "own/lib.so"}
command = sys.executable, "-c", "import m; assert m.version() == 10000"
subprocess.run(command, env=environment, check=True)""",
}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    cases = {name: START + code for name, code in CASES.items()}
    return failures(
        SmallLibrary(HEADER, SOURCE, OVERRIDES, cases), tmp_path_factory.mktemp("contracts")
    )


@pytest.mark.xdist_group("contracts")
@pytest.mark.parametrize("name", CASES)
def test_each_case(found, name):
    assert found[name] is None
