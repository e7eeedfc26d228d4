"""Random sequences of assigning, viewing, copying, calling and dropping, against a plain model.

Usage: python -m tests.codegen.lower.random_ownership SEQUENCES
"""

# ruff: noqa: E501
import array
import copy
import gc
import os
import random
import shlex
import sys
import tempfile
import weakref
from dataclasses import dataclass, field
from pathlib import Path

from ...support import bound, shared_library

HEADER = """
typedef struct { int *data; const char *name; } leaf;
typedef struct { leaf own; leaf *kids; int count; int *results; } tree;
long weigh_leaf(const leaf *it);
long weigh(const tree *it);
long weigh_all(const tree *all, int count);
void swap(leaf *first, leaf *second);
void swap_data(leaf *first, leaf *second);
void assign(leaf *to, leaf from);
void reverse(leaf *all, int count);
void reverse_kids(const tree *it);
leaf copied(const leaf *it);
void copy_into(const tree *from, tree *to);
long weigh_after(const tree *it, void (*step)(void));
void answer(tree *it, int value);
tree *foreign(int index);
"""
SOURCE = """
#include <stdlib.h>
#include "owned.h"
long weigh_leaf(const leaf *it) { return (it->data ? *it->data : 0) + (it->name ? atol(it->name) : 0); }
long weigh(const tree *it) {
    long sum = weigh_leaf(&it->own);
    for (int i = 0; i < it->count; i++) sum += (i + 2) * weigh_leaf(it->kids + i);
    return sum;
}
long weigh_all(const tree *all, int count) { return count ? weigh(all) + weigh_all(all + 1, count - 1) : 0; }
void swap(leaf *first, leaf *second) { leaf it = *first; *first = *second; *second = it; }
void swap_data(leaf *first, leaf *second) { int *it = first->data; first->data = second->data; second->data = it; }
void assign(leaf *to, leaf from) { *to = from; }
void reverse(leaf *all, int count) { for (int i = 0; i < count / 2; i++) swap(all + i, all + count - 1 - i); }
void reverse_kids(const tree *it) { reverse(it->kids, it->count); }
leaf copied(const leaf *it) { return *it; }
void copy_into(const tree *from, tree *to) { *to = *from; }
long weigh_after(const tree *it, void (*step)(void)) { tree before = *it; step(); return weigh(&before); }
void answer(tree *it, int value) { *it->results = value; }
tree *foreign(int index) { static tree all[2]; return all + index; }
"""
OVERRIDES = """
format: 1
fields:
  leaf: {name: text}
  tree: {kids: {role: array, count: count}, results: {role: out_array, count: 1}}
parameters:
  weigh_all: {all: {role: array, count: count}}
  reverse: {all: {role: updated_array, count: count}}
  copy_into: {to: out}
  weigh_after: {step: {role: callback, lifetime: call}}
"""


@dataclass(eq=False)
class Leaf:
    data: int = 0
    name: int = 0
    # What its bytes are part of, which lives as long as it does.
    whole: object = None
    # A pointer that C has cleared keeps its last target until it is written again.
    stale: int = 0

    @property
    def weight(self):
        return self.data + self.name

    def put(self, data):
        """As C does."""
        self.data, self.stale = data, 0 if data else self.data or self.stale


@dataclass(eq=False)
class Tree:
    own: Leaf = field(default_factory=Leaf)
    kids: list = field(default_factory=list)
    is_foreign: bool = False

    def __post_init__(self):
        self.own.whole = self

    @property
    def weight(self):
        return self.own.weight + sum((i + 2) * kid.weight for i, kid in enumerate(self.kids))


class Sequence:
    """Each step is a method, which does the same to real structs and to their models."""

    def __init__(self, m, seed):
        self.m, self.seeded, self.targets = m, random.Random(seed), {}
        self.foreign = [Tree(is_foreign=True), Tree(is_foreign=True)]
        self.leaves, self.trees = [], []

    def leaf(self, may_be_foreign=True):
        own = [e for e in self.leaves if may_be_foreign or not getattr(e[1].whole, "is_foreign", 0)]
        return self.seeded.choice(own) if own else self.step_new_leaf()

    def tree(self):
        return self.seeded.choice(self.trees) if self.trees else self.step_new_tree()

    def step_new_leaf(self):
        self.leaves.append((self.m.leaf(), Leaf()))
        return self.leaves[-1]

    def step_new_tree(self):
        index = self.seeded.randrange(6)
        pair = (
            (self.m.foreign(index), self.foreign[index]) if index < 2 else (self.m.tree(), Tree())
        )
        self.trees.append(pair)
        return pair

    def step_assign_data(self, pair=None):
        real, model = pair or self.leaf()
        model.data, model.stale = self.seeded.choice([0, len(self.targets) + 1] * 2), 0
        real.data = target = array.array("i", [model.data] * 50) if model.data else None
        if model.data:
            self.targets[model.data] = weakref.ref(target)

    def step_assign_name(self):
        real, model = self.leaf()
        model.name = self.seeded.randrange(10**6)
        real.name = f"{model.name} and enough to be on the heap"

    def step_assign_leaf(self):
        (real, model), (source, given) = self.tree(), self.leaf()
        real.own = source
        model.own.data, model.own.name, model.own.stale = given.data, given.name, given.stale

    def step_assign_kids(self, pair=None):
        real, model = pair or self.tree()
        given = [self.leaf() for _ in range(self.seeded.randrange(4))]
        real.kids, real.count = [each for each, _ in given], len(given)
        model.kids = [Leaf(each.data, each.name, None, each.stale) for _, each in given]
        for kid in model.kids:
            kid.whole = model.kids

    def step_view(self):
        real, model = self.tree()
        views = [(real.own, model.own), *zip(real.kids, model.kids, strict=True)]
        self.leaves.append(self.seeded.choice(views))

    def step_copy(self):
        (real, model), (tree, shape) = self.leaf(), self.tree()
        self.leaves.append((copy.copy(real), Leaf(model.data, model.name, None, model.stale)))
        own = Leaf(shape.own.data, shape.own.name, None, shape.own.stale)
        self.trees.append((copy.copy(tree), Tree(own, shape.kids)))

    def step_copy_in_c(self):
        (real, model), (tree, shape) = self.leaf(), self.tree()
        self.leaves.append((self.m.copied(real), Leaf(model.data, model.name)))
        own = Leaf(shape.own.data, shape.own.name)
        self.trees.append((self.m.copy_into(tree), Tree(own, shape.kids)))

    def step_swap(self):
        (first, a), (second, b) = self.leaf(False), self.leaf(False)
        is_whole, data = self.seeded.random() < 0.5, (b.data, a.data)
        (self.m.swap if is_whole else self.m.swap_data)(first, second)
        if a is not b:
            a.put(data[0]), b.put(data[1])
            a.name, b.name = (b.name, a.name) if is_whole else (a.name, b.name)

    def step_assign_in_c(self):
        (real, model), (source, given) = self.leaf(False), self.leaf()
        self.m.assign(real, source)
        model.put(given.data)
        model.name = given.name

    def reversed_in_c(self, models):
        for model, (data, name) in zip(
            models, [(e.data, e.name) for e in models][::-1], strict=True
        ):
            model.put(data)
            model.name = name

    def step_reverse(self):
        pairs = {id(model): (real, model) for real, model in (self.leaf(False) for _ in range(3))}
        self.m.reverse([real for real, _ in pairs.values()], len(pairs))
        self.reversed_in_c([model for _, model in pairs.values()])

    def step_reverse_kids(self):
        real, model = self.tree()
        self.m.reverse_kids(real)
        self.reversed_in_c(model.kids)

    def step_assign_during_a_call(self):
        real, model = pair = self.tree()
        weight, known = model.weight, len(self.targets)

        def step():
            self.step_assign_kids(pair)
            for _ in range(8):
                self.step_assign_data((real.own, model.own))
            recent = list(self.targets.values())[known:]
            alive.append(sum(each() is not None for each in recent))

        alive = []
        assert self.m.weigh_after(real, step) == weight
        assert alive[0] <= 2

    def step_weigh_a_list(self):
        pairs = [self.tree() for _ in range(self.seeded.randrange(1, 4))]
        given = pairs[0][0] if len(pairs) == 1 else [real for real, _ in pairs]
        assert self.m.weigh_all(given, len(pairs)) == sum(model.weight for _, model in pairs)

    def step_answer(self):
        (real, _), results = self.tree(), array.array("i", [0])
        real.results = results
        self.m.answer(real, 7)
        assert results[0] == 7

    def step_drop(self):
        for held in (self.leaves, self.trees):
            held[:] = [each for each in held if self.seeded.random() < 0.6]

    def reachable(self):
        pending = [*self.foreign, *(model for _, model in (*self.leaves, *self.trees))]
        seen = {}
        while pending:
            each = pending.pop()
            if each is not None and id(each) not in seen:
                seen[id(each)] = each
                if isinstance(each, Leaf):
                    pending.append(each.whole)
                else:
                    pending += each if isinstance(each, list) else (each.own, each.kids)
        leaves = (each for each in seen.values() if isinstance(each, Leaf))
        return {number for each in leaves for number in (each.data, each.stale)} - {0}

    def check(self):
        assert {n for n, each in self.targets.items() if each() is not None} == self.reachable()
        _overwriting = [b"9" * size for size in range(30, 70)]
        assert [self.m.weigh_leaf(real) for real, _ in self.leaves] == [
            model.weight for _, model in self.leaves
        ]
        assert [self.m.weigh(real) for real, _ in self.trees] == [m.weight for _, m in self.trees]

    def run(self):
        steps, done = [name for name in dir(self) if name.startswith("step_")], []
        try:
            for name in self.seeded.choices(steps, k=30):
                done.append(name)
                getattr(self, name)()
                self.check()
        except AssertionError as error:
            raise AssertionError(f"after {done}: {error}") from None
        finally:
            for real in map(self.m.foreign, range(2)):
                real.own, real.kids, real.count, real.results = self.m.leaf(), None, 0, None
        self.leaves, self.trees, self.foreign = [], [], []
        self.check()


def built(folder):
    (folder / "owned.h").write_text(HEADER)
    flags = shlex.split(os.environ.get("CFLAGS", ""))
    library = shared_library(folder / "libowned.so", SOURCE, *flags)
    return bound(folder, folder / "owned.h", "owned", library, overrides=OVERRIDES)


def trial(m, seeds):
    """The collector is off, so whatever goes is let go at once."""
    gc.disable()
    try:
        for seed in seeds:
            Sequence(m, seed).run()
    finally:
        gc.enable()
    return len(seeds)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(trial(built(Path(name)), range(1000, 1000 + int(sys.argv[1]))), "sequences are right")
