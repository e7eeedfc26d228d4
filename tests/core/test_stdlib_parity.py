"""One behaviour suite, run on every generated enum and on its stdlib twin."""

import copy
import enum
import inspect
import json
import operator
import pickle
import pydoc
import sys
import types
import warnings

import pytest

from codegen.formats.files import packaged_spec
from cuda_enums import driver, nvrtc, runtime

MODULES = {"runtime": runtime, "nvrtc": nvrtc, "driver": driver}
FLAGS = ["Access", "Mixed"]
SHAPES = ["Color", "Extremes", "Top", "Edge", "Far", "Sparse", "Words", *FLAGS]
CUDA = [f"{api}.{each.name}" for api in MODULES for each in packaged_spec(api).enums]

OF_CLASS = """
len(E); bool(E); list(E); list(reversed(E)); repr(E); str(E); dir(E); dict(E.__members__)
E.__name__; E.__qualname__; E.__bases__; E.__mro__[1:]; isinstance(E, enum.EnumType)
E._member_names_; E._member_map_; E._value2member_map_; E._member_type_; type(E.__members__)
E["nothing"]; E[0]; E[[]]; E.nothing; E.name; E.value; E._value_; E.__objclass__
E(None); E("0"); E([]); E(0.5); E(True); E(1.0); E(-77); E(123456); E(); E(value=first.value)
setattr(E, first.name, 1); delattr(E, first.name); setattr(E, "__members__", {})
(setattr(E, "extra", 3), E.extra, delattr(E, "extra")); types.new_class("Sub", (E,))
copy.copy(E) is E; copy.deepcopy(E) is E; sorted(E); enum.unique(E) is E; (E | None).__args__[1]
[name for name, _ in inspect.getmembers(E)]; bool(pydoc.render_doc(E))
"""
OF_MEMBER = """
m.name; m.value; m._name_; m._value_; m._sort_order_; m.__objclass__ is E; repr(m)
E(m) is m; E(m.value) is m; E[m.name] is m; getattr(E, m.name) is m; m in E; isinstance(m, int)
int(m); float(m); bool(m); hash(m); operator.index(m); m == m.value; m != first; m < first
m + 1; -m; m | 2; 2 | m; m & first; m ^ first; ~m; m.real; m.bit_length(); {m.value: 1}[m]
f"{m:d}"; f"{m:#x}"; f"{m:>30}"; f"{m:.2f}"; f"{m:s}"; f"{m!r}"; "%d" % m; json.dumps([m, {m: 1}])
copy.copy(m) is m; copy.deepcopy(m) is m; setattr(m, "name", "x"); setattr(m, "value", 1)
delattr(m, "value"); (setattr(m, "note", 4), m.note, delattr(m, "note")); m.nothing
sorted(name for name in dir(m) if not name.startswith("_")); len(m); list(m); first in m
"""
OF_FLAG_PAIR = """
a | b; a & b; a ^ b; ~(a | b); (a | b).name; list(a | b); len(a | b); a in (a | b); (a | b) in a
(a | b) is (b | a); a | 64; 64 | a; (a | 64).name; a & -2; a ^ True; a | 1.0; 1.0 | a; 1 in a
a | other; other | a; a | plain; plain | a; E(a.value | b.value) is (a | b); other in a
"""


def expressions(text):
    parts = (part.strip() for line in text.splitlines() for part in line.split(";"))
    return {part: compile(part, part, "eval") for part in parts if part}


SUITES = [expressions(text) for text in (OF_CLASS, OF_MEMBER, OF_FLAG_PAIR)]


def plain_data(value):
    if isinstance(value, enum.Enum):
        return type(value).__name__, value.name, value.value
    if isinstance(value, dict):
        return [(key, plain_data(item)) for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [plain_data(item) for item in value]
    return type(value), value


def observe(suite, **names):
    scope = {**vars(sys.modules[__name__]), **names}
    seen = {}
    for text, code in suite.items():
        try:
            seen[text] = plain_data(eval(code, scope))
        except Exception as error:
            # A failed lookup's message is one that users see.
            seen[text] = type(error), str(error) if isinstance(error, ValueError | KeyError) else ""
    return seen


def twin_of(cls):
    # Flags remember the combinations that earlier tests made, and the twin has none yet.
    for value in cls._value2member_map_.keys() - {m.value for m in cls.__members__.values()}:
        del cls._value2member_map_[value]
    for member in cls.__members__.values():
        vars(member).pop("_inverted_", None)
    pairs = [(name, member.value) for name, member in cls.__members__.items()]
    return cls.__base__(cls.__name__, pairs)


@pytest.fixture(params=[*SHAPES, *CUDA])
def generated(request, shapes):
    api, _, name = request.param.rpartition(".")
    return getattr(MODULES.get(api, shapes), name)


def test_it_behaves_as_its_twin(generated):
    def behaviour(cls):
        first = next(iter(cls))
        members = cls.__members__.values()
        return [
            observe(SUITES[0], E=cls, first=first),
            *(observe(SUITES[1], E=cls, first=first, m=member) for member in members),
        ]

    twin = twin_of(generated)
    for ours, stdlib in zip(behaviour(generated), behaviour(twin), strict=True):
        assert ours == stdlib


@pytest.mark.parametrize("name", FLAGS)
def test_flags_combine_as_the_twins_do(shapes, name):
    def behaviour(cls):
        strangers = {"other": enum.IntFlag("Other", "X Y").Y, "plain": enum.IntEnum("P", "X").X}
        members = cls.__members__.values()
        return [observe(SUITES[2], E=cls, a=a, b=b, **strangers) for a in members for b in members]

    generated = getattr(shapes, name)
    twin = twin_of(generated)
    for ours, stdlib in zip(behaviour(generated), behaviour(twin), strict=True):
        assert ours == stdlib


def test_it_differs_only_as_designed(generated):
    for member in generated.__members__.values():
        text = f"<{generated.__name__}.{member.name}: {member.value}>"
        assert str(member) == f"{member}" == format(member) == "%s" % member == text  # noqa: UP031
        with warnings.catch_warnings(action="error"):
            assert member.value in generated
    assert "text" not in generated
    assert [] not in generated
    assert (-12345 in generated) <= issubclass(generated, enum.IntFlag)


def test_members_pickle_by_value(generated):
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        members = list(generated.__members__.values())
        loaded = pickle.loads(pickle.dumps([generated, *members], protocol))
        assert all(map(operator.is_, loaded, [generated, *members]))


def test_the_suite_notices_a_difference():
    one, other = enum.IntEnum("E", "A B"), enum.IntEnum("E", "A C")
    assert observe(SUITES[0], E=one, first=one.A) != observe(SUITES[0], E=other, first=other.A)
    names = {"E": one, "first": one.A, "m": one.A}
    assert "NameError" not in repr([observe(suite, **names) for suite in SUITES[:2]])


# The expressions above use these.
USED = (copy, inspect, json, pydoc, types)
