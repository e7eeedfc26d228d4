"""The same calls and assignments, right and wrong, in a compiled module and in its ctypes file."""

import array
import ctypes
import random
import runpy
import sys
import types
from collections import Counter

import pytest

from ...support import bound, run, shared_library, succeed

numpy = pytest.importorskip("numpy")
# Python's words, the file's own, and those that a class body would mangle.
AWKWARD = """
    type list dict len id isinstance object str bytes max hash super property ctypes os sys Any
    Callable result value self name lambda None _Handle _pointer _int32 _calls __time_t __x_ __pad
    target TypeError abs filter slice tuple _array _word _Checked _TARGET cls async
""".split()  # noqa: SIM905
INTEGERS = ["signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long"]
NUMBERS = [*INTEGERS, "unsigned long", "float", "double", "_Bool"]
EDGES = [
    sign * 2**n + d for n in (7, 8, 15, 16, 31, 32, 63, 64) for sign in (1, -1) for d in (0, -1)
]
WRONG = [None, "5", b"5", 1.0, 2.5, 1e39, [1], object()]


class Library:
    """Its functions give back what they are given, or the first item that a pointer leads to."""

    def __init__(self, seeded):
        self.seeded, names = seeded, seeded.sample(AWKWARD, len(AWKWARD))
        self.enum, self.struct, *self.handles = (names.pop() for _ in range(4))
        typedefs = {names.pop(): seeded.choice(NUMBERS) for _ in range(6)}
        lines = [f"typedef {ctype} {name};" for name, ctype in typedefs.items()]
        lines += [f"typedef enum {{ RED, GREEN = 5 }} {self.enum};"]
        lines += (f"typedef struct tag{n} *{each};" for n, each in enumerate(self.handles))
        plain = [*NUMBERS, *typedefs, self.enum, *self.handles]
        self.fields = {f"f{n}": each for n, each in enumerate(plain)}
        self.fields |= {each: seeded.choice(NUMBERS) for each in seeded.sample(names, 6)}
        listed = "".join(f"{ctype} {name}; " for name, ctype in self.fields.items())
        lines += [
            f"typedef struct {{ {listed} short row[3]; char key[4]; int bits: 5; }} {self.struct};"
        ]
        self.fields |= {"row": "[]", "key": "char[]", "bits": "int", "misspelt": "int"}
        pointers = [
            f"{const}{each} *" for each in ("int", "double", "void") for const in ("", "const ")
        ]
        self.functions, source = {}, []
        for index, ctype in enumerate([*plain, *pointers, "const char *"]):
            name, parameter = names.pop() if index % 2 else f"echo{index}", seeded.choice(AWKWARD)
            # C's own library has some of these names.
            returns, value = (
                ("int", f"{parameter} ? *(char *){parameter} : -1")
                if "*" in ctype
                else (ctype, parameter)
            )
            lines.append(f'{returns} {name}({ctype} {parameter}) __asm__("echo_{index}");')
            value = value.replace(parameter, "given")
            source.append(f"{returns} {name}({ctype} given) {{ return {value}; }}")
            self.functions[name] = ctype
        self.header, self.source = "\n".join(lines), "\n".join(['#include "m.h"', *source])

    def value(self, ctype):
        """Return a function from one form's functions to a value."""
        choose = self.seeded.choice
        if ctype in self.handles:
            other = choose(self.handles)
            maker = next(name for name, each in self.functions.items() if each == other)
            number = choose([0x5000, 2**63, -1, 2**64, None, "5", 2.5])
            return choose([lambda _: number, lambda functions: functions(maker)(0x7000)])
        if ctype.endswith("*"):
            buffers = [array.array(code, [7] * 4) for code in "iqdf"]
            cells = [
                ctypes.c_int(3),
                ctypes.c_double(2),
                (ctypes.c_int * 2)(9),
                bytearray(b"ab" * 8),
            ]
            others = [None, b"12345678", "text", 2.5, -1, [1], numpy.ones((4, 4), "i")[:, ::2]]
            made = choose(
                [*buffers, *cells, *others, ctypes.byref(cells[0]), ctypes.pointer(cells[1])]
            )
        elif ctype == "[]":
            made = choose(
                [[1, 2, 3], (4, 5, -6), [1, 2, 2**15], [1, 2, 3, 4], [1, 2, 2.5], 7, None]
            )
        elif ctype == "char[]":
            made = choose([b"\7\0\1\2", b"abcd", b"abcde", 5, None])
        else:
            usual = [0, 1, -1, 15, 16, True, numpy.int64(5), numpy.uint8(1)]
            # For an enum only the file takes one, as ctypes always has.
            usual += [] if ctype == self.enum else [ctypes.c_int(1)]
            made = choose(choose([usual, usual, EDGES, WRONG]))
        return lambda _: made


def python_name(owner, name):
    """Both forms put underscores after a name that cannot be had."""
    return next((each for each in (name, f"{name}_") if hasattr(owner, each)), name)


def outcome(action):
    try:
        result = action()
    except (AttributeError, OverflowError, TypeError, ValueError):
        return "raises"
    if isinstance(result, list | ctypes.Array):
        return list(result)
    return result if isinstance(result, float | bytes) else int(result or 0)


def assigned(struct, field, value):
    setattr(struct, name := python_name(struct, field), value)
    return getattr(struct, name)


@pytest.mark.parametrize("seed", [1, 2])
def test_2500_calls_and_assignments_agree(tmp_path, seed):
    drawn = Library(seeded := random.Random(seed))
    (tmp_path / "m.h").write_text(drawn.header)
    library = shared_library(tmp_path / "libm.so", drawn.source, f"-I{tmp_path}", "-fno-builtin")
    compiled = bound(tmp_path, tmp_path / "m.h", f"parity{seed}", library)
    succeed("generate", "--ctypes", tmp_path / f"parity{seed}.yaml", "-o", tmp_path / "plain")
    path = tmp_path / f"plain/parity{seed}.py"
    plain = types.SimpleNamespace(**runpy.run_path(str(path)))
    forms, counts, differences = ((compiled, compiled), (plain, plain.load())), Counter(), set()
    for _ in range(2500):
        is_call = seeded.random() < 0.6
        name, ctype = seeded.choice([*(drawn.functions if is_call else drawn.fields).items()])
        make, outcomes = drawn.value(ctype), []
        for module, owner in forms:

            def function(name, owner=owner):
                return getattr(owner, python_name(owner, name))

            value, struct = make(function), getattr(module, python_name(module, drawn.struct))()
            action = (function(name), value) if is_call else (assigned, struct, name, value)
            outcomes.append(outcome(lambda action=action: action[0](*action[1:])))
        counts[outcomes[0] == "raises"] += 1
        if outcomes[0] != outcomes[1]:
            differences.add(f"{name}, {ctype}: {value!r} gives {outcomes}")
    assert not differences, "\n".join(sorted(differences))
    assert min(counts.values()) > 600
    pytest.importorskip("mypy")
    assert "Success" in run(sys.executable, "-m", "mypy", "--strict", path.name, cwd=path.parent)
