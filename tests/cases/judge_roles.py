"""Runs the checks of tests/codegen/lower/random_roles.py, and prints how many there were."""

import array
import ctypes
import gc
import json
import sys
import traceback
import warnings
from pathlib import Path

sys.path.insert(0, sys.argv[1])
import roles as m

WORDS = [b"", b"one", b"two and a good deal more than fits in a pointer"]
BASE = 0x7F0000001000
# By item: its code in `array`, and its value for an index.
ITEMS = {
    "i8": ("b", lambda i: i % 256 - 128),
    "u8": ("B", lambda i: 255 - i % 256),
    "char": ("b", lambda i: ord("a") + i % 26),
    "i16": ("h", lambda i: -(i % 30000)),
    "u32": ("I", lambda i: 2**32 - 1 - i),
    "i64": ("q", lambda i: i - 2**62),
    "u64": ("Q", lambda i: 2**64 - 1 - i),
    "float": ("f", lambda i: i / 4),
    "double": ("d", lambda i: i / -8),
    "bool": ("B", lambda i: bool(i % 2)),
    "color": ("i", lambda i: m.color.BLUE if i % 2 else m.color.GREEN),
    "bits": ("I", lambda i: m.bits.TOP | i % 4),
    "thing": ("Q", lambda i: m.thing(BASE + 16 * i)),
    "address": ("Q", lambda i: BASE + i),
    "text": ("Q", lambda i: bytes(bytearray(WORDS[i % 3]))),
    "plain": ("", lambda i: m.plain(id=i, weight=i)),
    "sized": ("", lambda i: m.sized(id=i)),
    "nested": ("", lambda i: m.nested(id=i)),
    "named": ("", lambda i: m.named(id=i, name=WORDS[i % 3].decode())),
    "triple": ("", lambda i: [0, 0, i]),
}
warnings.simplefilter("error")
unraisable, current = [], []
sys.unraisablehook = lambda report: unraisable.append(report.exc_value)


def make(item, index):
    return ITEMS[item][1](index)


def items(item, count, start=0):
    return [make(item, start + index) for index in range(count)]


def size_of(item):
    if code := ITEMS[item][0]:
        return array.array(code).itemsize
    return 12 if item == "triple" else m.sizeof(getattr(m, item))


def buffer_or_items(item, count):
    is_number = ITEMS[item][0] and item not in ("thing", "address", "text")
    return array.array(ITEMS[item][0], items(item, count)) if is_number else items(item, count)


def memory(item, count, start):
    """What a caller supplies for a pointer with no shape."""
    value = make(item, start)
    if item in ("text", "triple"):
        return (ctypes.c_char_p * 1)(value) if item == "text" else array.array("i", value)
    return array.array(ITEMS[item][0], [value]) if ITEMS[item][0] and item != "thing" else value


def described(value, item=None):
    if item == "text" and type(value) is int:
        return bytes, ctypes.string_at(value)  # A field with no role `text` is never followed.
    if hasattr(value, "id"):
        return type(value), value.id, getattr(value, "name", None) or repr(value).split("0x")[0]
    return type(value), value


def same(item, found, start, count=None):
    expected = items(item, len(found) if count is None else count, start)
    if isinstance(found, (array.array, bytes)):
        assert list(found) == expected
    else:
        assert [described(each, item) for each in found] == [*map(described, expected)], found[:4]


def outputs(function, *arguments):
    try:
        return function(*arguments)
    except RuntimeError as error:
        return error.outputs if len(error.outputs) > 1 else error.outputs[0]


def refuses(function, *arguments):
    try:
        function(*arguments)
    except (TypeError, ValueError, OverflowError, RuntimeWarning):
        return
    raise AssertionError(f"it took {arguments!r:.200}")


def call_current(*given):
    return current[0](*given)


def calls_once(function, callback, fails=False):
    calls = []
    current[:] = [lambda *given: calls.append(1) or callback(*given)]
    # One that is kept until the process exits must be the same each time.
    function(call_current)
    current.clear()
    assert (len(calls), len(unraisable)) == (1, fails), unraisable
    unraisable.clear()


def judged(name, item, check):
    exec(check, {**globals(), "f": getattr(m.checked, name), "X": item})
    assert not m.count_wrong(), "C got a wrong value"


checks, failures = json.loads(Path(sys.argv[1], "checks.json").read_text()), 0
for name, (item, check, draw) in checks.items():
    try:
        judged(name, item, check)
    except Exception:
        failures += 1
        m.count_wrong(), unraisable.clear()
        print(item, draw, *traceback.format_exc().splitlines()[-1:], sep="\n  ", file=sys.stderr)
if failures:
    sys.exit(f"{failures} draws are wrong")
# A second run of them all must keep nothing more.
gc.collect()
before = len(gc.get_objects()) + sys.getallocatedblocks()
for name, (item, check, _) in checks.items():
    judged(name, item, check)
gc.collect()
growth = len(gc.get_objects()) + sys.getallocatedblocks() - before
assert growth < 100, f"{growth} more objects are alive"
print(len(checks))
