"""Values that are more than a number: named arrays, texts that callbacks give, nested defaults."""

import pytest

from ...small_library import SmallLibrary, failures

HEADER = """
typedef enum { TRIPLE, NAME, COMPLEX, THREE } key;
typedef int triple[3];
typedef char name[4];
typedef struct { unsigned size; } inner;
typedef struct { inner ready, blank; } outer;
void get(key which, void *values, int count);
double last(key which, const void *values, int count);
const char *ask(void (*one)(const char **text));
"""
SOURCE = """
#include <string.h>
static const char *asked;
void get(key which, void *values, int count) {
    for (int i = 0; i < count * (which == TRIPLE ? 3 : which == COMPLEX ? 2 : 1); i++) {
        if (which == NAME) strcpy(((name *)values)[i], i ? "two" : "one");
        else if (which == COMPLEX) ((float *)values)[i] = i;
        else ((int *)values)[i] = i;
    }
}
double last(key which, const void *values, int count) {
    return which == TRIPLE ? ((triple *)values)[count - 1][2] : ((name *)values)[count - 1][0];
}
const char *ask(void (*one)(const char **text)) { return one(&asked), asked; }
"""
OVERRIDES = """
defaults: {inner.size: sizeof, outer.blank: 0}
value_types:
  key: {types: {TRIPLE: triple, NAME: name, COMPLEX: complex float, THREE: "int[3]"}}
parameters:
  get: {values: {role: out_attribute, selector: which, count: count}}
  last: {values: {role: attribute, selector: which, count: count}}
  ask: {return: text, one: {role: callback, lifetime: call}}
callbacks:
  ask.one: {text: out}
"""
CASES = {
    "a_count_is_of_whole_named_arrays": """
assert m.get(m.key.TRIPLE, 2) == [[0, 1, 2], [3, 4, 5]] and m.get(m.key.TRIPLE, 0) == []
assert m.get(m.key.NAME, 2) == [b"one", b"two"] and m.get(m.key.COMPLEX, 2) == [[0, 1], [2, 3]]
assert m.last(m.key.TRIPLE, [[0, 1, 2], [3, 4, 5]], 2) == 5
assert m.last(m.key.NAME, ["a", "b"], 2) == ord("b")
assert raises(ValueError, m.last, m.key.TRIPLE, [[0, 1, 2]], 2)""",
    "a_count_takes_the_place_of_brackets": "assert m.get(m.key.THREE, 5) == [0, 1, 2, 3, 4]",
    "equal_texts_from_a_callback_are_kept_once": """
import tracemalloc
m.ask(lambda: "The first callback imports ctypes.")
tracemalloc.start()
for _ in range(200):
    assert len(m.ask(lambda: "x" * int("10000"))) == 10000
assert tracemalloc.get_traced_memory()[0] < 100_000""",
    "a_default_of_0_blanks_a_nested_struct": """
assert (m.outer().ready.size, m.outer().blank.size) == (4, 0)""",
}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return failures(
        SmallLibrary(HEADER, SOURCE, OVERRIDES, CASES), tmp_path_factory.mktemp("whole")
    )


@pytest.mark.xdist_group("whole")
@pytest.mark.parametrize("name", CASES)
def test_each_case(found, name):
    assert found[name] is None
