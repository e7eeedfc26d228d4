"""Reading and writing specs."""

import codecs
import dataclasses
import json
import os
import re
import sys

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from codegen.errors import InputError
from codegen.formats import spec as spec_module
from codegen.formats.overrides import OVERRIDES
from codegen.formats.reference import overrides_reference
from codegen.formats.spec import read_spec, write_spec
from codegen.model.decisions import SPECS
from codegen.model.declarations import Constant, Enum, Member, Spec
from codegen.model.roles import Options

from ...support import APIS, CASES, ROOT, cli, run, snapshot

TYPED = (CASES / "typed_by_hand.yaml").read_text()
HEAD = "format: 1\nmodule: m\nenums:\n  E:\n    members:\n"


def members(data):
    return {member.name: member.value for member in read_spec(data, "s.yaml").enums[0].members}


@pytest.mark.parametrize(
    "data",
    [
        TYPED.encode(),
        TYPED.replace("\n", "\r\n").encode(),
        TYPED.replace("\n", "  \r").encode(),
        TYPED.encode("utf-8-sig"),
        TYPED.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + TYPED.encode("utf-16-be"),
        f"{TYPED}...\n---\n".encode(),
    ],
    ids=["plain", "crlf", "cr", "bom", "utf-16", "utf-16-be", "markers"],
)
def test_a_spec_as_people_type_and_save_it(data):
    assert members(data) == {
        **{"ON": 1, "OFF": 0, "NO": 2, "NULL": 3, "Y": 4, "HEX": 255, "SHIFTED": 8, "QUOTED": 12},
        **{"GROUPED": 1000, "SUFFIXED": 16, "NEGATIVE": -1, "ENABLED": 1},
    }


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0b101", 5),
        ("0o17", 15),
        ("+3", 3),
        ("-0x10", -16),
        ("00", 0),
        ("1ULL << 63", 2**63),
        ("(1u) << (4)", 16),
        ("((7))", 7),
        ("5lu", 5),
    ],
)
def test_integers(text, value):
    assert members(f"{HEAD}      A: {text}".encode()) == {"A": value}


def test_an_alias_before_its_target_stays_an_alias():
    assert list(
        members(f"{HEAD}      A: B\n      C: 5\n      B: D\n      D: 7".encode()).items()
    ) == [*(("C", 5), ("D", 7), ("B", 7), ("A", 7))]


LAUGHS = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)
STRUCT = "format: 1\nmodule: m\nstructs:\n  S: {size: 4, alignment: 4, fields: {a: {FIELD}}}"
BAD = [
    (HEAD + "      A: 1\n      A: 2", 7, "duplicate key 'A', first on line 6"),
    (HEAD.replace("members", "membres") + "      A: 1", 5, "did you mean 'members'?"),
    (HEAD + "      A: 1.5", 6, "not an integer"),
    (HEAD + "      A: 1e3", 6, "not an integer"),
    (HEAD + "      A:", 6, "empty"),
    (HEAD + "      A: [1]", 6, "single value"),
    (HEAD + "      A: {doc: text}", 6, "missing key 'value'"),
    (HEAD + "      A: 010", 6, "ambiguous"),
    (HEAD + "      A: -1u", 6, "ambiguous"),
    (HEAD + "      A: B\n      B: A", 6, "cycle"),
    (HEAD + "      RED: 1\n      A: RDE", 7, "did you mean 'RED'?"),
    (HEAD + "      2D: 1", 6, "not a C identifier"),
    (HEAD + '      "a\\nimport os": 1', 6, "not a C identifier"),
    (HEAD + "      A: 0x10000000000000000", 6, "64 bits"),
    (HEAD + "      A: -0x8000000000000001", 6, "64 bits"),
    (HEAD + "      A: " + "9" * 5000, 6, "64 bits"),
    (HEAD + "      A: 1 << 99999999999", 6, "shift count"),
    (HEAD + "      A: __import__('os').getpid()", 6, "not an integer"),
    (HEAD + "      A: !!python/object/apply:os.getpid []", 6, "tags are not allowed"),
    (HEAD + "      A: 256\n    type: uint8_t", 6, "does not fit in uint8_t"),
    (HEAD + "      A: 1\n    flags: maybe", 7, "true or false"),
    (HEAD + "      A: 1\nconstants: {E: 1}", 7, "also defined at"),
    (HEAD + "\tA: 1", 6, "there is a tab here"),
    ("format:\xa01\nmodule: m", 2, "a no-break space"),
    (HEAD + "      A: [1", 7, "invalid YAML"),
    (HEAD + "      A: \0", 6, "does not allow the character"),
    (HEAD + "      A: 1 # caf\udce9", 6, "UTF-8"),
    (HEAD + "      A: 1\n---\nformat: 1", 8, "one YAML document"),
    (HEAD + "      A: *nothing", 6, "anchor"),
    ("format: 2\nnew: thing", 1, "upgrade cuda-enums"),
    ("format: 1\nmodule: ../evil", 2, "not a module name"),
    ("format: 1\nmodule: a.class", 2, "not a module name"),
    ("format: 1", 1, "missing key 'module'"),
    ("format: 1\nmodule: m\nfunctions: {}", 1, "missing key 'api'"),
    ("format: 1\nmodule: m\ntypedefs: {T: 'int); evil('}", 3, "not a C type"),
    (
        STRUCT.replace("FIELD", "offset: 2, type: int"),
        4,
        "past the end",
    ),
    (
        STRUCT.replace("FIELD", "offset: 0, type: S"),
        4,
        "contains itself",
    ),
    ("- a list", 1, "expected a mapping"),
    ("", 1, "empty"),
    ("[" * 40 + "]" * 40, 1, "nested deeper"),
    ("[" * 100_000, 1, "nest"),
    (LAUGHS, 5, "aliases expand"),
]


@pytest.mark.parametrize(("text", "line", "cause"), BAD, ids=[cause for *_, cause in BAD])
def test_a_bad_spec_is_named_with_its_line_and_changes_nothing(tmp_path, text, line, cause):
    path = tmp_path / "bad.yaml"
    path.write_bytes(text.encode(errors="surrogateescape"))
    before = snapshot(tmp_path)
    outcome = cli("generate", CASES / "shapes.yaml", path, "-o", tmp_path / "out")
    assert outcome.status == 2
    assert any(
        each.startswith(f"{path}:{line}: ") and cause in each for each in outcome.err.splitlines()
    )
    assert snapshot(tmp_path) == before


def test_every_problem_is_reported_at_once(tmp_path):
    (tmp_path / "a.yaml").write_text(
        HEAD + "      A: 1.5\n      B: 010\n      C: A\n    colour: red"
    )
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(2**26 + 1)
    outcome = cli(
        "generate",
        *(tmp_path / name for name in ("a.yaml", "gone.yaml", "huge.yaml")),
        "-o",
        tmp_path,
    )
    places = sorted(line.partition(": ")[0].rpartition("/")[2] for line in outcome.err.splitlines())
    assert places == ["a.yaml:6", "a.yaml:7", "a.yaml:9", "gone.yaml", "huge.yaml"]


NAMES = st.from_regex(r"[A-Za-z_][A-Za-z0-9_]{0,6}", fullmatch=True) | st.sampled_from(
    ["ON", "null", "No"]
)
VALUES = st.integers(-(2**63), 2**64 - 1) | st.integers(0, 3)
DOCS = st.just("") | st.text(st.characters(exclude_categories=["Cs"])).filter(str.strip)


def unique(strategy):
    return st.lists(strategy, max_size=4, unique_by=lambda each: each.name).map(tuple)


MEMBERS = unique(st.builds(Member, NAMES, VALUES, DOCS, st.booleans()))
ENUMS = unique(
    st.builds(Enum, NAMES, MEMBERS, aliases=st.tuples(NAMES), flags=st.booleans(), doc=DOCS)
)


@given(
    st.builds(
        Spec, st.just("a.b"), enums=ENUMS, constants=unique(st.builds(Constant, NAMES, VALUES))
    )
)
def test_any_model_survives_writing_and_reading(spec):
    assert read_spec(write_spec(spec).encode(), "s.yaml") == spec


@given(
    st.binary(max_size=12) | st.text(":-[]{}&*!|>'\"%\n 0aé", max_size=12).map(str.encode),
    st.integers(0, 1200),
    st.integers(0, 9),
)
def test_any_bytes_give_a_model_or_a_clean_error(noise, start, length):
    sample = (SPECS / "nvrtc.yaml").read_bytes()[:1600]
    for data in (noise, sample[:start] + noise + sample[start + length :]):
        try:
            assert isinstance(read_spec(data, "s.yaml"), Spec)
        except InputError as error:
            assert all(line.startswith("s.yaml:") for line in error.lines)


def test_the_schema_agrees_with_the_reader():
    jsonschema = pytest.importorskip("jsonschema")
    schema = json.loads((SPECS / "spec.schema.json").read_text())
    assert schema == spec_module.SPEC.schema()
    validator = jsonschema.Draft202012Validator(schema)
    for path in (*(SPECS / f"{api}.yaml" for api in APIS), *CASES.glob("[st]*.yaml")):
        validator.validate(json.loads(json.dumps(yaml.safe_load(path.read_text()))))
    for text in (HEAD + "      A: 1.5", HEAD + "      A: 1\n    flag: true", "format: 1"):
        assert not validator.is_valid(yaml.safe_load(text))


def test_the_overrides_have_a_schema_too():
    jsonschema = pytest.importorskip("jsonschema")
    schema = json.loads((SPECS / "overrides.schema.json").read_text())
    assert schema == OVERRIDES.schema()
    validator = jsonschema.Draft202012Validator(schema)
    for path in SPECS.glob("*.overrides.yaml"):
        validator.validate(json.loads(json.dumps(yaml.safe_load(path.read_text()))))
    assert not validator.is_valid(
        {"format": 1, "parameters": {"f": {"p": {"role": "out", "count": "n"}}}}
    )


def test_the_reference_is_current_and_has_every_key_of_the_schema():
    page = (SPECS.parent / "docs/overrides-reference.md").read_text()
    assert page == overrides_reference()
    schema = OVERRIDES.schema()
    forms = [form for each in schema["$defs"].values() for form in each.get("anyOf", [each])]
    keys = {key for form in (schema, *forms) for key in form.get("properties", ())}
    keys |= {each.name for each in dataclasses.fields(Options)}
    rows = set(re.findall(r"^\| \**`(\w+)`", page, re.MULTILINE))
    assert keys - rows == {"format", "role", "integer_addresses"}


def rows(count, row):
    return "".join(row.format(index) for index in range(count))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (
            lambda: (
                f"{HEAD}      A: {{value: 0, doc: &d {'x' * 200_000}}}\n"
                + rows(10_000, "      M{0}: {{value: {0}, doc: *d}}\n")
            ),
            "aliases expand",
        ),
        (lambda: f"[{'1,' * 5_000_001}]", "more than"),
        (lambda: rows(1_200_000, "{0}: [1,2,3]\n"), "more than"),
        (lambda: HEAD + rows(20_000, "      MEMBER_{0}: MEMBRE_{0}\n"), "stopped after 100"),
    ],
    ids=["aliases", "a long list", "many nodes", "many errors"],
)
def test_a_limit_is_met_within_a_gigabyte(tmp_path, make, cause):
    if "asan" in os.environ.get("LD_PRELOAD", ""):
        pytest.skip("the sanitizer reserves terabytes")
    (tmp_path / "big.yaml").write_text(make())
    command = (
        f"ulimit -v 1000000; {sys.executable} -m codegen generate $0/big.yaml -o $0 2>&1; echo $?"
    )
    *_, message, status = run("bash", "-c", command, tmp_path, cwd=ROOT).splitlines()
    assert (status, cause in message) == ("2", True)
