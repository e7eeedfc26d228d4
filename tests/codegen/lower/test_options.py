"""Every pair of role and option, on every type that the role fits."""

import dataclasses
import functools
import json
import re

import pytest

from codegen.emit.render import render
from codegen.errors import InputError
from codegen.formats.overrides import read_overrides
from codegen.formats.spec import read_spec
from codegen.lower.module import Input, lower
from codegen.model.roles import CALLBACK_ROLES, FIELD_ROLES, ROLES, Options

SPEC = """
format: 1
module: m
library: libm.so
enums:
  result: {members: {OK: 0, SHORT: 1}}
  kind: {members: {INT: 0, FLOAT: 1}}
typedefs: {thing: struct thing_st *, item: struct item, action: void (*)(void)}
structs:
  item:
    size: 16
    alignment: 8
    fields: {id: {type: int, offset: 0}, n: {type: int, offset: 4}, more: {type: int *, offset: 8}}
  owner:
    size: 40
    alignment: 8
    fields: {n: {type: int, offset: 0}, p: {type: "TYPE", offset: 8}, end: {type: int, offset: 36}}
callbacks: {g.take: [n, p]}
functions:
  size_of: {returns: result, params: {k: kind, size: int *}}
  ask: {returns: result, params: {k: kind, answer: int *}}
  g: {returns: void, params: {take: "void (*)(int, TYPE)"}}
  f:
    returns: result
    params: {k: kind, k2: kind, ks: const kind *, sizes: int *, n: int, room: int *, v: void *,
      h: thing, p: "TYPE"}
"""
TYPES = ("int", "thing", "action", "void *", "char *", "const char *", "int *", "const int *")
TYPES += ("int **", "void **", "thing *", "item *", "const item *", "char[8]", "int[4]")
VALUES = {
    **dict.fromkeys(("count", "size"), "n + 1"),
    **dict.fromkeys(("keys", "takes", "may_take", "gives", "room"), "id"),
    **dict.fromkeys(("start", "until", "value"), "100"),
    **dict.fromkeys(("query", "unless"), "size_of"),
    **{"type": "double", "selector": "k", "complex_if": "k2", "member": "INT"},
    **dict.fromkeys(("none_if", "on_device_if"), "n == 1"),
    **{"list": "more", "lifetime": "call", "older": "item", "kept_by": "h", "slot": "first"},
    "order": "dense",
}
# What a role is given in every trial, where the values above do not suit it.
NEEDS = {
    "out_array": {"count": "n"},
    "list": {"count": "room"},
    "records": {"count": "n"},
    "options": {"selector": "ks"},
    "out_attributes": {"selector": "ks"},
    "attribute_size": {"size": "v"},
}
# Released files may say of a pointer what is so anyway. By option, where it is so.
ALREADY_SO = {
    "read_only": r"\(, (thing|action|const .*)\)|\((array|text|str|attribute|options|scalar|"
    r"callback|kernel_params),|\(in, (const |item|action)|fields\(, .*\*\)|callbacks\((in)?,",
    "optional": r"\(, (thing|action|.*[*\]])\)|\((in|written|scalar|callback|kernel_params|filled|"
    r"text|str),|fields\((out_)?array|callbacks",
    "takes_address": r"\(, (thing|action|.*[*\]])\)|\((in|written|scalar|callback|kernel_params|"
    r"filled),|fields\((out_)?array",
    "trim": r"\((list|borrowed_array),|(fields|callbacks)\((text|str),",
    "on_host": r"\(, const char \*\)",
}


@functools.cache
def spec_with(ctype):
    return read_spec(SPEC.replace("TYPE", ctype).encode(), "m.yaml")


def generated(section, ctype, role, options, policy):
    spec = spec_with(ctype)
    use = json.dumps({"role": role, **options} if role else options)
    entries = {"parameters": "", "fields": "", "callbacks": "", section: f"p: {use}"}
    text = f"""format: 1
status: {{type: result, too_short: [1], wrong_version: [1]}}
policies: {{pointers: {policy}}}
value_types: {{kind: {{types: {{INT: int, FLOAT: complex float}}}}}}
parameters:
  size_of: {{size: out}}
  f: {{ks: {{role: array, count: n}}, sizes: {{role: array, count: n}},
    v: {{role: attribute, selector: k}}, room: {{role: fixed, value: 1}},
    {entries["parameters"]} }}
fields:
  item: {{more: {{role: list, count: n}}}}
  owner: {{ {entries["fields"]} }}
callbacks:
  g.take: {{ {entries["callbacks"]} }}
"""
    if section != "parameters":
        text += "skip: {f: unused}"
    overrides = read_overrides(text.encode(), "m.overrides.yaml")
    plan = lower(Input(spec, overrides, described=frozenset("f"), described_structs=("owner",)))
    return render(plan)["m.pyx"]


CASES = [
    *(("parameters", role, policy) for role in ROLES for policy in ("supplied", "outputs")),
    *(("fields", role, "supplied") for role in FIELD_ROLES),
    *(("callbacks", role, "supplied") for role in CALLBACK_ROLES),
]


@pytest.mark.parametrize(("section", "role", "policy"), CASES)
def test_an_option_changes_the_module_or_is_refused(section, role, policy):
    needed = {name: VALUES[name] for name in ROLES[role].needs.split()} | NEEDS.get(role, {})
    if section != "parameters" and role == "list":
        needed = {"count": "n"}
    line = {"parameters": 9, "fields": 12, "callbacks": 14}[section]
    ignored, fitting = [], 0
    for ctype in TYPES:
        try:
            plain = generated(section, ctype, role, needed, policy)
        except InputError:
            continue
        fitting += 1
        for option in (each.name for each in dataclasses.fields(Options)):
            value = "2 * n" if option in needed else VALUES.get(option, True)
            try:
                changed = generated(section, ctype, role, needed | {option: value}, policy)
            except InputError as error:
                assert str(error).startswith(f"m.overrides.yaml:{line}: "), (ctype, option)
                continue
            where = f"{section}({role}, {ctype})"
            if changed == plain and not re.search(ALREADY_SO.get(option, "$^"), where):
                ignored.append(f"{option} on {where}")
    assert fitting and not ignored


@pytest.mark.parametrize("role", ["packed", "scalar", "attribute"])
def test_a_count_is_never_dropped(role):
    options = {"count": "nonsense", **({"selector": "k"} if role == "attribute" else {})}
    with pytest.raises(InputError, match=r"m\.overrides\.yaml:9: .*(count|nonsense)"):
        generated("parameters", "item *", role, options, "supplied")


@pytest.mark.parametrize("ctype", ["char *", "void *", "const int *", "int[4]", "int"])
@pytest.mark.parametrize("policy", ["supplied", "outputs"])
def test_no_policy_turns_a_guard_off(ctype, policy):
    with pytest.raises(InputError, match=r"m\.overrides\.yaml:9: f: "):
        generated("parameters", ctype, "out", {}, policy)


def test_names_may_be_a_list():
    forms = ({"gives": each} for each in ("id, n", ["id", "n"]))
    with_commas, as_list = (
        generated("parameters", "item *", "packed", each, "supplied") for each in forms
    )
    assert with_commas == as_list and b'"id"), _core.field_of(o_p, "n")' in as_list
    texts = (f"format: 1\nenums: {{E: {each}}}".encode() for each in ("'A*, !AB'", "[A*, '!AB']"))
    assert [read_overrides(each, "").enums["E"].value for each in texts] == ["A*, !AB"] * 2
