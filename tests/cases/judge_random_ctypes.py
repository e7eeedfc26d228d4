"""Calls every function of a random library through `generate --ctypes`' file, on any Python."""

import faulthandler
import json
import sys
import warnings
from collections import Counter
from functools import reduce
from pathlib import Path

folder = Path(sys.argv[1])
sys.path.insert(0, str(folder))
faulthandler.enable()
warnings.simplefilter("error")

import bound  # noqa: E402

library, counts, wrong = bound.load(), Counter(), []
left_out = (folder / "bound.py").read_text().partition("# Left out:")[2]


def step(value, key):
    return value[key] if isinstance(key, int) else getattr(value, key)


def holds(struct, leaves):
    return all((reduce(step, path, struct) or 0) == value for path, value in leaves)


def filled(struct, leaves):
    for (*path, last), value in leaves:
        owner = reduce(step, path, struct)
        owner.__setitem__(last, value) if isinstance(last, int) else setattr(owner, last, value)
    return struct


def judge(kind, index, is_right):
    if function := getattr(library, f"{kind}{index}", None):
        counts[kind] += 1
        wrong.extend([] if is_right(function) else [f"{kind}{index}"])
    else:
        assert f" {kind}{index}: " in left_out
        counts[f"{kind}, left out"] += 1


def judge_all(index, leaves, before, scalars):
    def ours():
        return filled(type(getattr(library, f"at{index}")().contents)(), leaves)

    def callback(struct, *given):
        seen.append(holds(struct.contents, leaves) and [each or 0 for each in given] == scalars)
        return given[0]

    def calls_back(call):
        is_address = f" call{index}." in left_out
        return is_address or (call(callback) and seen == [True])

    seen = []
    judge("at", index, lambda at: holds(at().contents, leaves))
    judge("is", index, lambda is_right: is_right(ours()))
    judge("make", index, lambda make: holds(make(), leaves))
    judge("take", index, lambda take: take(*[1] * before, ours(), 5, 2.5))
    judge("call", index, calls_back)


for index, each in enumerate(json.loads((folder / "trials.json").read_text())):
    judge_all(index, **each)
print(json.dumps(counts))
sys.exit(f"wrong: {wrong}" if wrong else 0)
