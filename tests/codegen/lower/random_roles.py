"""Draws roles, builds those that the generator takes, and has C judge them.

Usage: python -m tests.codegen.lower.random_roles DRAWS
"""

import json
import os
import random
import re
import shlex
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import yaml

from codegen.errors import InputError
from codegen.formats.files import load_spec
from codegen.formats.overrides import read_overrides
from codegen.lower.module import Input, lower

from ...support import CASES, run, shared_library, succeed
from .role_contracts import CONTRACTS, COUNTS, FORMS, ITEMS, value_type

TYPES = """
#include <stddef.h>
#ifndef DEFINE
#define DEFINE(...)
#endif
typedef enum { OK, ALSO_OK = 3, SHORT = 5, FAILED = 9 } result;
typedef enum { RED, GREEN = 7, BLUE = -4 } color;
typedef enum { LOW = 1, MIDDLE = 2, TOP = 1 << 31 } bits;
typedef struct thing_st *thing;
typedef struct { int id; double weight; } plain;
typedef struct { unsigned size; short id; } sized;
typedef struct { unsigned on : 1, off : 1; sized two[2]; int id; } nested;
typedef struct { const char *name; int id; } named;
typedef int triple[3];
int count_wrong(void);
"""
HELPERS = """
#include <stdlib.h>
#include <string.h>
#define DEFINE(...) __VA_ARGS__
#define each(count) for (long i = 0; i < (long)(count); i++)
static int wrong;
static const char *words[] = {"", "one", "two and a good deal more than fits in a pointer"};
#include "roles.h"
int count_wrong(void) { int count = wrong; wrong = 0; return count; }
#define ITEM(X, T, HOLDS, FILL, IS_NEW) \\
    static void is_##X(T const *p, long i) { wrong += !(HOLDS); } \\
    static void fill_##X(T *p, long i, int is_new) { wrong += is_new && !(IS_NEW); FILL; }
#define READY(s) ((s).size == sizeof(sized))
#define BOTH_READY (READY(p->two[0]) && READY(p->two[1]))
ITEM(text, const char *, !strcmp(*p, words[i % 3]), *p = words[i % 3], 1)
ITEM(plain, plain, p->id == i && p->weight == i, (p->id = i, p->weight = i), 1)
ITEM(sized, sized, p->id == i && READY(*p), (p->id = i, p->size = sizeof *p), READY(*p))
ITEM(nested, nested, p->id == i && BOTH_READY,
     (p->id = i, p->two[0].size = p->two[1].size = sizeof(sized)), BOTH_READY)
ITEM(named, named, p->id == i && !strcmp(p->name, words[i % 3]),
     (p->id = i, p->name = words[i % 3]), 1)
ITEM(triple, triple, (*p)[2] == i, (*p)[2] = i, 1)
"""
SELECTED = {
    value_type(name, form): f"{ctype}{form}" for name, (ctype, _) in ITEMS.items() for form in FORMS
}
COMMON = {
    "format": 1,
    "flags": ["bits"],
    "status": {"type": "result", "success": [0, 3], "too_short": [5]},
    "defaults": {"sized.size": "sizeof"},
    "value_types": {"kind": {"types": SELECTED}},
    "fields": {"named": {"name": "text"}},
    "parameters": {},
    "callbacks": {},
}


def drawn(seeded, name):
    """Return a draw with its own names and types in it, and its item."""
    item, count = seeded.choice([*ITEMS]), seeded.choice([*COUNTS])
    n = seeded.choice([0, 1, 5, COUNTS[count]])
    draw = seeded.choice(CONTRACTS)(seeded, item, n, COUNTS[count])
    words = {"T": f"{item}_t", "N": count, "is": f"is_{item}", "fill": f"fill_{item}"}
    words["STATUS"] = seeded.choice(["OK", "ALSO_OK"])

    def in_c(text):
        text = re.sub(r"\bF(?=\b|_)", name, text)
        return re.sub(r"\b(T|N|is|fill|STATUS)\b", lambda match: words[match[0]], text)

    # Only a typedef lets `T const *` be spelled for a pointer or an array.
    texts = {key: in_c(getattr(draw, key)) for key in ("declaration", "body", "before")}
    if item not in ("text", "address", "triple"):
        texts = {key: each.replace(f"{item}_t", ITEMS[item][0]) for key, each in texts.items()}
    else:
        spelled = f"__typeof__({ITEMS[item][0]})" if item != "triple" else "triple"
        plain = ITEMS[item][0]
        texts["body"] = texts["body"].replace(f"{item}_t", spelled)
        texts |= {key: texts[key].replace(f"{item}_t", plain) for key in ("declaration", "before")}
    draw = replace(draw, **texts, check=draw.check.replace("F_s", f"{name}_s"))
    return draw, item


def overrides_for(draws):
    overrides = json.loads(json.dumps(COMMON))
    for name, draw in draws.items():
        entries = json.loads(json.dumps(draw.parameters).replace("F_size", f"{name}_size"))
        overrides["parameters"][name] = entries
        if "_size" in draw.before:
            overrides["parameters"][f"{name}_size"] = {"n": "out"}
        if draw.fields:
            overrides["fields"][f"{name}_s"] = draw.fields
        if draw.callbacks:
            overrides["callbacks"][f"{name}.take"] = draw.callbacks
    return yaml.dump(overrides, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper))


def refusal(spec, name, draw):
    """Return why the generator refuses one draw, if it does."""

    def own(declarations):
        owners = (re.match(r"(f\d+)?", each.name)[0] for each in declarations)
        return tuple(
            e for e, owner in zip(declarations, owners, strict=True) if owner in ("", name)
        )

    part = replace(
        spec, functions=own(spec.functions), structs=own(spec.structs), typedefs=own(spec.typedefs)
    )
    overrides = read_overrides(overrides_for({name: draw}).encode(), "roles.overrides.yaml")
    try:
        lower(Input(part, overrides, described=frozenset(overrides.parameters)))
    except InputError as error:
        assert re.match(r"roles\.overrides\.yaml:\d+: .*\w+ \w+", str(error)), error
        return str(error)
    return None


def trial(folder, seed, count):
    """Return how many draws were refused, and how many were right."""
    seeded = random.Random(seed)
    pairs = {f"f{index}": drawn(seeded, f"f{index}") for index in range(count)}
    header = [TYPES, f"typedef enum {{ {', '.join(SELECTED)} }} kind;"]
    header += [f"{draw.before} {draw.declaration};" for draw, _ in pairs.values()]
    (folder / "roles.h").write_text("\n".join(header) + "\n")
    spec, library = folder / "roles.yaml", folder / "libroles.so"
    succeed("extract", folder / "roles.h", "--module", "roles", "--library", library, "-o", spec)
    whole = load_spec(spec)
    taken = {name: draw for name, (draw, _) in pairs.items() if not refusal(whole, name, draw)}
    source = [HELPERS]
    for name, (ctype, value) in ITEMS.items():
        if value and name != "text":
            source.append(f"ITEM({name}, {ctype}, *p == ({ctype})({value}), *p = {value}, 1)")
    source += [f"{draw.declaration} {{ {draw.body} }}" for draw in taken.values()]
    # Under `make sanitize` these flags let C's own overruns show.
    shared_library(library, "\n".join(source), "-w", *shlex.split(os.environ.get("CFLAGS", "")))
    (folder / "roles.overrides.yaml").write_text(overrides_for(taken))
    succeed("build", spec, "-o", folder)
    checks = {name: (pairs[name][1], draw.check, repr(draw)) for name, draw in taken.items()}
    (folder / "checks.json").write_text(json.dumps(checks))
    right = int(run(sys.executable, CASES / "judge_roles.py", folder))
    return Counter(refused=count - len(taken), right=right)


if __name__ == "__main__":
    counts = Counter()
    for seed in range(100, 100 + int(sys.argv[1]) // 500):
        with tempfile.TemporaryDirectory() as name:
            counts += trial(Path(name), seed, 500)
    print(dict(counts))
