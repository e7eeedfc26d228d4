"""Seeded random headers, with C that checks and makes every struct in them. gcc is the judge.

Usage, for a long run or for another target: python -m tests.codegen.lower.random_library --help
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from codegen.lower.overrides.names import STRUCT_WORDS, distinct

from ...support import CASES, CC, ROOT, run, succeed

# fmt: off
WORDS = [
    "address", "string", "text", "bytes", "callback", "stream", "opaque", "str", "int32", "flags32",
    "kernel_params", "from", "from_", "None", "lambda", "getPtr", "_converter", "_ptr",
    "name", "value",
    "checked", "property", "type", "call", "status", "function", "size", "_library", "cdef",
    "arg1", "self", "list", "Status", "CudaError", "a$b",
]
# fmt: on
INTEGERS = {
    **{f"signed {name}": (bits, True) for name, bits in (("char", 8), ("short", 16), ("int", 32))},
    **{
        f"unsigned {name}": (bits, False)
        for name, bits in (("char", 8), ("short", 16), ("int", 32))
    },
    "long": (64, True),
    "unsigned long long": (64, False),
    "_Bool": (1, False),
}
ENUMS = {"enum plus": [0, 1, 5, 7], "enum both": [-4, -1, 0, 3], "enum tiny": [0, 2, 7]}
PRELUDE = """
enum plus { P0, P1, P5 = 5, P7 = 7 };
enum both { B4 = -4, B1 = -1, B0, B3 = 3 };
enum __attribute__((packed)) tiny { T0, T2 = 2, T7 = 7 };
"""
# What comes before a struct: nothing, or enough to leave it too few registers.
BEFORE = [[], [], ["long"] * 5, ["double"] * 7, ["long"] * 7 + ["double"] * 8 + ["signed int"]]


class Library:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.header, self.source = [PRELUDE], ['#include "random.h"']
        # Each struct's spelling, and its leaves: (path in C, path in Python, C type, bits).
        self.structs, self.trials = [], []
        self.tags = self.random.sample(WORDS, len(WORDS))
        self.typedefs = self.random.sample(WORDS, len(WORDS))

    def chance(self, share):
        return self.random.random() < share

    def value(self, ctype, bits=0):
        if ctype in ENUMS:
            return self.random.choice(ENUMS[ctype])
        if ctype in ("float", "double"):
            return self.random.randrange(-(2**20), 2**20) / 4
        width, is_signed = INTEGERS.get(ctype, (47, False))
        count = 2 ** (bits or width)
        low = -count // 2 if is_signed else 0
        return self.random.choice([low, low + count - 1, self.random.randrange(low, low + count)])

    def scalar(self):
        if self.chance(0.4):
            return self.random.choice(["float", "float", "double"])
        return self.random.choice([*INTEGERS, *ENUMS, "void *"])

    def attribute(self, share):
        choices = ["packed", "packed", *(f"aligned({2**power})" for power in range(1, 6))]
        return f" __attribute__(({self.random.choice(choices)}))" * self.chance(share)

    def member(self, names, depth):
        """Return its declaration and its leaves."""
        if self.chance(0.04):
            return self.random.choice(["int : 0;", "int : 32;", "char : 3;", "struct {};"]), []
        if depth < 2 and self.chance(0.08):
            keyword, body, leaves = self.record(names, depth + 1)
            return f"{keyword} {{ {body} }};", leaves
        name = f"f{len(names)}"
        name = (
            word if (word := self.random.choice(WORDS)) not in names and self.chance(0.3) else name
        )
        names.append(name)
        if self.chance(0.12):
            ctype = self.random.choice([*INTEGERS, *ENUMS])
            bits = self.random.randint(*((3, 8) if ctype in ENUMS else (1, INTEGERS[ctype][0])))
            return f"{ctype} {name} : {bits};", [(f".{name}", [name], ctype, bits)]
        ctype = self.scalar()
        leaves = [("", [], ctype, 0)]
        if small := self.chance(0.2) and [each for each in self.structs[-30:] if len(each[1]) < 5]:
            ctype, leaves = self.random.choice(small)
        if ctype == "unsigned char" or self.chance(0.85):
            leaves = [(f".{name}{c}", [name, *path], *rest) for c, path, *rest in leaves]
            return f"{ctype} {name}{self.attribute(0.03)};", leaves
        length = self.random.randint(1, 4)
        return f"{ctype} {name}[{length}];", [
            (f".{name}[{index}]{c}", [name, index, *path], *rest)
            for index in range(length)
            for c, path, *rest in leaves
        ]

    def record(self, names, depth=0):
        members = [self.member(names, depth) for _ in range(self.random.choice([1, 2, 2, 3, 4, 6]))]
        body = " ".join(text for text, _ in members)
        if self.chance(0.15):
            return "union", body, self.random.choice(members)[1]
        return "struct", body, [leaf for _, leaves in members for leaf in leaves]

    def add_struct(self, index):
        names = []
        keyword, body, leaves = self.record(names)
        plain = [name.replace("$", "_") for name in names]
        in_python = dict(zip(names, distinct(plain, STRUCT_WORDS), strict=True))
        leaves = [(c, [in_python[path[0]], *path[1:]], *rest) for c, path, *rest in leaves]
        if self.chance(0.5):
            ctype = f"{keyword} {self.tags.pop() if self.tags else f's{index}'}"
            text = f"{ctype} {{ {body} }}{self.attribute(0.15)};"
        else:
            ctype = self.typedefs.pop() if self.typedefs else f"s{index}"
            outer = " __attribute__((aligned(32)))" * (is_raised := self.chance(0.03))
            text = f"typedef {keyword} {{ {body} }}{self.attribute(0.15)} {ctype}{outer};"
        if self.chance(0.05):
            text = f"#pragma pack(push, {self.random.choice([1, 2, 4])})\n{text}\n#pragma pack(pop)"
        self.header.append(text)
        # C has no arrays of a type that is aligned to more than its size.
        if ctype.startswith(keyword) or not is_raised:
            self.structs.append((ctype, leaves))
        self.add_functions(index, ctype, leaves)

    def add_functions(self, index, ctype, leaves):
        def literal(leaf_type, value):
            return f"({leaf_type}){value if isinstance(value, float) else f'{value % 2**64}ULL'}"

        values = [self.value(leaf_type, bits) for _, _, leaf_type, bits in leaves]
        pairs = [(c, literal(t, v)) for (c, _, t, _), v in zip(leaves, values, strict=True)]
        before = self.random.choice(BEFORE)
        params = "".join(f"{each} p{at}, " for at, each in enumerate(before))
        scalars = [self.scalar() for _ in range(self.random.randint(1, 12))]
        given = [self.value(each) for each in scalars]
        passed = ", ".join(map(literal, scalars, given))
        is_right = "".join(f"(*v){c} == {value} && " for c, value in pairs)
        filling = "".join(f"v{c} = {value}; " for c, value in pairs)
        for prototype, body in (
            (f"{ctype} *at{index}(void)", f"static {ctype} v; {filling}return &v;"),
            (
                f"int is{index}(const {ctype} *v)",
                f"volatile long a = (long)v; return {is_right}a % _Alignof({ctype}) == 0;",
            ),
            (f"{ctype} make{index}(void)", f"return *at{index}();"),
            (
                f"int take{index}({params}{ctype} v, long after, double last)",
                f"static {ctype} s; s = v; return is{index}(&s) && after == 5 && last == 2.5;",
            ),
            (
                f"int call{index}({scalars[0]} (*f)({ctype} *, {', '.join(scalars)}))",
                f"return f(at{index}(), {passed}) == {literal(scalars[0], given[0])};",
            ),
        ):
            self.header.append(f"{prototype};")
            self.source.append(f"{prototype} {{ {body} }}")
        paths = [[path, value] for (_, path, _, _), value in zip(leaves, values, strict=True)]
        self.trials.append({"leaves": paths, "before": len(before), "scalars": given})


def trial(folder, seed, count, target="", compiler=CC, python=sys.executable, form=""):
    """Return how often each function was right or unbound. A wrong value raises."""
    library = Library(seed)
    for index in range(count):
        library.add_struct(index)
    (folder / "random.h").write_text("\n".join(library.header))
    (folder / "random.c").write_text("\n".join(library.source))
    (folder / "trials.json").write_text(json.dumps(library.trials))
    shared, spec = folder / "librandom.so", folder / "bound.yaml"
    run(*compiler, "-O1", "-w", "-Wno-psabi", "-shared", "-fPIC", folder / "random.c", "-o", shared)
    options = ("--target", target) if target else ()
    succeed(
        "extract",
        folder / "random.h",
        "--module",
        "bound",
        "--library",
        shared,
        *options,
        "-o",
        spec,
    )
    if form == "ctypes":
        succeed("generate", "--ctypes", spec, "-o", folder)
    elif target:
        succeed("generate", spec, *options, "-o", folder)
        run(sys.executable, "-m", "cython", f"-I{ROOT}", folder / "bound.pyx")
        headers = run(
            python, "-c", "import sysconfig; print(sysconfig.get_path('include'))"
        ).strip()
        includes = f"-I{headers}", f"-I{ROOT / 'cuda_enums/include'}"
        run(
            *compiler,
            "-w",
            "-shared",
            "-fPIC",
            *includes,
            folder / "bound.c",
            "-o",
            folder / "bound.so",
        )
    else:
        succeed("build", spec, "-o", folder)
    judge = CASES / f"judge_random{'_ctypes' * (form == 'ctypes')}.py"
    judged = subprocess.run([python, judge, folder], capture_output=True, text=True)
    assert judged.returncode == 0, f"seed {seed}: {judged.stdout}{judged.stderr}"
    return Counter(json.loads(judged.stdout))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("structs", type=int)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--target", default="")
    parser.add_argument("--cc", default="cc")
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--form", choices=["ctypes"], default="")
    options, counts = parser.parse_args(), Counter()
    for seed in range(options.seed, options.seed + options.structs // 500):
        with tempfile.TemporaryDirectory() as name:
            how = options.target, [options.cc], options.python, options.form
            counts += trial(Path(name), seed, 500, *how)
    print(dict(counts))
