"""Calls every function of a random library. It needs only the module, so it runs on any target."""

import faulthandler
import json
import sys
from collections import Counter
from functools import reduce
from pathlib import Path

folder = Path(sys.argv[1])
sys.path.insert(0, str(folder))
faulthandler.enable()

import bound  # noqa: E402

report, counts, wrong = (folder / "bound_report.md").read_text(), Counter(), []


def step(value, key):
    return value[key] if isinstance(key, int) else getattr(value, key)


def holds(struct, leaves):
    return all(reduce(step, path, struct) == value for path, value in leaves)


def filled(struct, leaves):
    for (*path, last), value in leaves:
        if isinstance(last, int):
            items = reduce(step, path, struct)
            items[last] = value
            *path, last = path
            value = items
        setattr(reduce(step, path, struct), last, value)
    return struct


def judge(kind, index, is_right):
    if function := getattr(bound, f"{kind}{index}", None):
        counts[kind] += 1
        wrong.extend([] if is_right(function) else [f"{kind}{index}"])
    else:
        assert f"`{kind}{index}`" in report
        counts[f"{kind}, unbound"] += 1


def judge_all(index, leaves, before, scalars):
    theirs = getattr(bound, f"at{index}")()
    ours = filled(type(theirs)(), leaves)

    def callback(struct, *given):
        seen.append(holds(struct, leaves) and list(given) == scalars)
        return given[0]

    seen = []
    judge("at", index, lambda at: holds(theirs, leaves))
    judge("is", index, lambda is_right: is_right(ours))
    judge("make", index, lambda make: holds(make(), leaves))
    judge("take", index, lambda take: take(*[1] * before, ours, 5, 2.5))
    judge("call", index, lambda call: call(callback) and seen == [True])


for index, each in enumerate(json.loads((folder / "trials.json").read_text())):
    judge_all(index, **each)
print(json.dumps(counts))
sys.exit(f"wrong: {wrong}" if wrong else 0)
