"""Headers to specs."""

import enum
import shutil

import pytest

from codegen.formats.files import load_spec
from codegen.headers import requests as extraction
from codegen.headers.toolkit import include_dirs
from codegen.model.decisions import SPECS

from ...support import (
    CASES,
    DTYPE_HEADER,
    cli,
    compile_only,
    import_built,
    needs_cpp,
    snapshot,
    succeed,
    value_assertions,
)

AWKWARD = CASES / "awkward.h"


@pytest.fixture
def extract(tmp_path):
    def run(header, *options, name="in put.h"):
        if isinstance(header, str | bytes):
            (tmp_path / name).write_bytes(header if isinstance(header, bytes) else header.encode())
            header = tmp_path / name
        succeed("extract", header, "--module", "m", *options, "-o", tmp_path / "m.yaml")
        return load_spec(tmp_path / "m.yaml")

    return run


def members(spec):
    return {each.name: {m.name: m.value for m in each.members} for each in spec.enums}


def constants(spec):
    return {constant.name: constant.value for constant in spec.constants}


def test_the_committed_spec_is_what_the_headers_give(api, tmp_path):
    succeed("extract", "--api", api, "-o", tmp_path / "s.yaml")
    text = (tmp_path / "s.yaml").read_text()
    assert text == (SPECS / f"{api}.yaml").read_text()
    assert "doc:" not in text


def test_an_awkward_header_from_end_to_end(extract, tmp_path):
    spec = extract(AWKWARD, "-D", "WITH_EXTRA")
    compile_only(f'#include "{AWKWARD}"', value_assertions(spec), "-DWITH_EXTRA")
    succeed("build", tmp_path / "m.yaml", "-o", tmp_path)
    module = import_built(tmp_path, "m")
    status = module.status_t
    assert module.status_alias_t is status
    assert status.STATUS_FINE is status.STATUS_OK
    assert status.STATUS_OK.__doc__ == 'Trailing doc, with "quotes", a \\ backslash and """ in it.'
    assert status.STATUS_BUSY.__doc__ == "Leading doc, with {{ braces }} and an accent: déjà vu."
    assert (status.STATUS_UNDOCUMENTED.__doc__, status.STATUS_OLD.__doc__) == (None, "Deprecated.")
    assert (module.high_bit.HIGH_ALL, module.wide.WIDE_TOP) == (2**32 - 1, 2**64 - 1)
    assert [m.name for m in module.python_words] == [
        "None_",
        "True_",
        "lambda_",
        "name_",
        "value_",
        "real",
        "mro_",
    ]
    assert (module.from_macro.CODE_EXTRA, module.LOOSE_CONSTANT, module.inner.INNER_B) == (
        300,
        7,
        1,
    )
    assert len(module.yaml_words) == 7
    compile((tmp_path / "m.pyi").read_text(), "m.pyi", "exec")


@needs_cpp
def test_scoped_enums(extract):
    spec = extract(DTYPE_HEADER)
    assert [each.c_name for each in spec.enums] == [
        "engine::DType",
        "engine::Layout",
        "engine::Stream::Priority",
    ]
    assert spec.enums[0].type == "uint8_t"
    compile_only(f'#include "{DTYPE_HEADER}"', value_assertions(spec, scoped=True), language="c++")


def test_cpp_details(extract):
    spec = extract(
        """
        #define LIMIT (1 << 4)
        extern "C" { enum Plain { ONE = 1 }; }
        enum class Later : int;
        enum class Flag : bool { kNo, kYes };
        enum Byte : unsigned char { kTop = 255 };
        using Alias = Flag;
        class Owner { enum Hidden { kSecret }; public: enum Shown { kOpen }; using type = Flag; };
        template <int N> struct Template { enum { kValue = N }; };
        """,
        "--language",
        "c++",
    )
    assert members(spec) == {
        "Plain": {"ONE": 1},
        "Alias": {"kNo": 0, "kYes": 1},
        "Byte": {"kTop": 255},
        "Shown": {"kOpen": 0},
    }
    assert constants(spec) == {"LIMIT": 16}


def test_only_integer_macros_become_constants(extract):
    spec = extract("""
        enum { SELF = 4 };
        #define SELF SELF
        #define OPEN (
        #define BLOCK_OF_OPEN OPEN OPEN
        #define SUM (1 + \\
                     2) /* a comment; with "quotes" */
        #define NEGATIVE -SUM
        #define WIDE 0xFFFFFFFFFFFFFFFFull
        #define POINTER ((void *)2)
        #define LETTER ';'
        #define EMPTY
        #define TEXT "text"
        #define SAME_TEXT TEXT
        #define REAL 2.0
        #define TYPE unsigned int
        #define CALL function()
        #define WITH_ARGUMENT(x) 1
        #define GONE 1
        #undef GONE
        int function(void);
        extern int variable;
        #define VARIABLE variable
        #define ADDRESS (&variable)
    """)
    assert constants(spec) == {
        "SELF": 4,
        "SUM": 3,
        "NEGATIVE": -3,
        "WIDE": 2**64 - 1,
        "POINTER": 2,
        "LETTER": 59,
    }


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda t: t.encode("utf-8-sig"),
        lambda t: t.encode("latin-1"),
        lambda t: t.replace("\n", "\r\n").encode(),
    ],
    ids=["utf-8", "bom", "latin-1", "crlf"],
)
def test_headers_as_people_save_them(extract, encode):
    spec = extract(
        encode("/**\n * Café.\n * More.\n */\nenum E {\n A = 1, // é\n B\n};\n#define C \\\n 3\n")
    )
    (found,) = spec.enums
    assert (found.doc, [m.doc for m in found.members]) == ("Café.\nMore.", ["é", ""])
    assert (members(spec), constants(spec)) == ({"E": {"A": 1, "B": 2}}, {"C": 3})


def test_it_follows_own_includes_and_never_the_systems(extract, tmp_path):
    (tmp_path / "near.h").write_text("enum Near { NEAR };")
    far = tmp_path.parent / f"{tmp_path.name} far"
    far.mkdir()
    (far / "far.h").write_text("enum Far { FAR }; /* doc */")
    header = '#include <signal.h>\n#include <sys/wait.h>\n#include "near.h"\n#include <far.h>\n'
    spec = extract(header, "-I", far, "--no-docs")
    assert (members(spec), constants(spec)) == ({"Near": {"NEAR": 0}, "Far": {"FAR": 0}}, {})


SHAPING = """
enum vk_mode { VK_MODE_2D = 1, VK_MODE_NONE = 2, OTHER = 4 };
enum vk_hidden { VK_HIDDEN };
enum unrelated { UNRELATED };
"""


def test_options_shape_the_spec(extract):
    options = (
        "--select vk_* --exclude *hidden --strip-prefix VK_ --strip-prefix VK_MODE_ --flags vk_mode"
    )
    spec = extract(
        SHAPING, *options.split(), "--rename", "vk_mode=Mode", "--rename", "vk_mode.OTHER=REST"
    )
    assert members(spec) == {"Mode": {"_2D": 1, "NONE": 2, "REST": 4}}
    assert (spec.enums[0].flags, spec.enums[0].c_name) == (True, "vk_mode")


def test_overrides_shape_the_module_and_survive_extraction(extract, tmp_path):
    (tmp_path / "m.overrides.yaml").write_text(
        "format: 1\nselect: [vk_mode]\nflags: [vk_mode]\n"
        "strip_prefix: {'*': VK_MODE_}\nrename: {vk_mode: Mode}"
    )
    for _ in range(2):
        assert len(extract(SHAPING).enums) == 3
    succeed("generate", tmp_path / "m.yaml", "-o", tmp_path)
    names = {}
    exec((tmp_path / "m.pyi").read_text(), names)
    assert issubclass(names["Mode"], enum.IntFlag)
    assert list(names["Mode"].__members__) == ["_2D", "NONE", "OTHER"]
    assert "unrelated" not in names


def test_two_enums_of_one_name_must_be_renamed(extract, tmp_path):
    header = tmp_path / "two.hpp"
    header.write_text(
        "namespace a { enum class Kind { X }; }\nnamespace b { enum class Kind { Y }; }"
    )
    outcome = cli("extract", header, "--module", "m", "-o", tmp_path / "m.yaml")
    assert outcome.status == 2
    assert outcome.err.startswith(f"{header}:2: 'Kind' is also defined at {header}:1")
    assert "--rename b::Kind=NewName" in outcome.err
    expected = {"Kind": {"X": 0}, "Other": {"Y": 0}}
    assert members(extract(header, "--rename", "b::Kind=Other")) == expected
    (tmp_path / "m.overrides.yaml").write_text("format: 1\nrename: {b::Kind: Other}")
    assert members(extract(header)) == expected
    succeed("generate", tmp_path / "m.yaml", "-o", tmp_path)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("\nenum E { A = 5, B = MISSING + 1 };", [], "bad.h:2: use of undeclared identifier"),
        ('#include "gone.h"\nenum E { A };', [], "bad.h:1: 'gone.h' file not found"),
        ("enum E { A,\n", [], "bad.h:1: expected"),
        ("#error caf\xe9", [], "bad.h:1: caf"),
        ("enum E { A$ };", [], "bad.h:1: 'A$' is not a plain name"),
        ("enum E : __int128 { A = (__int128)1 << 100 };", [], "bad.h:1: E is wider than 64 bits"),
        ("enum E { X_A, A };", ["--strip-prefix", "X_"], "two members named 'A'"),
        ("enum E { A };", ["--select", "F"], "--select: 'F' matches no enum"),
        ("enum E { A };", ["--rename", "E"], "--rename: 'E' is not of the form"),
        (
            "enum E { A };",
            ["-I", "/no/such/folder"],
            "/no/such/folder: this -I folder does not exist",
        ),
        ("enum E { A };", ["--module", "a/b"], "not a module name"),
        ("enum E { A };", ["--api", "driver"], "either headers or --api"),
        (None, [], "bad.h: cannot read"),
    ],
)
def test_a_bad_header_is_shown_and_changes_nothing(tmp_path, text, options, message):
    if text:
        (tmp_path / "bad.h").write_bytes(text.encode("latin-1"))
    (tmp_path / "m.yaml").write_text("the spec from before")
    before = snapshot(tmp_path)
    outcome = cli(
        "extract", tmp_path / "bad.h", "--module", "m", *options, "-o", tmp_path / "m.yaml"
    )
    assert (outcome.status, snapshot(tmp_path)) == (2, before)
    assert message in outcome.err


@pytest.fixture
def toolkit(tmp_path):
    source = include_dirs(extraction.api_layout("driver"), ())[0]
    return shutil.copytree(source, tmp_path / "include")


def test_a_toolkit_without_its_optional_headers(toolkit, tmp_path):
    for pattern in ("*GL*", "*gl_*", "*VDPAU*", "*vdpau*", "*rofiler*"):
        for path in toolkit.glob(pattern):
            path.unlink()
    for api, enums in (("runtime", 88), ("driver", 123)):
        assert f"({enums} enums" in succeed(
            "extract", "--api", api, "-I", toolkit, "-o", tmp_path / "s.yaml"
        )
        succeed("generate", tmp_path / "s.yaml", "-o", tmp_path / "out")


def test_a_toolkit_without_crt_is_an_error(toolkit, tmp_path):
    shutil.rmtree(toolkit / "crt")
    outcome = cli("extract", "--api", "runtime", "-I", toolkit, "-o", tmp_path / "s.yaml")
    assert (outcome.status, "'crt/host_defines.h' file not found" in outcome.err) == (2, True)


def test_nvrtc_needs_to_be_told_its_version(toolkit, tmp_path):
    (toolkit / "cuda.h").unlink()
    command = "extract", "--api", "nvrtc", "-I", toolkit, "--docs", "-o", tmp_path / "s.yaml"
    assert "--cuda-version" in cli(*command).err
    succeed(*command, "--cuda-version", "13040")
    assert load_spec(tmp_path / "s.yaml").cuda_version == 13040
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "libnvrtc-builtins.so.12.9").touch()
    succeed(*command)
    assert load_spec(tmp_path / "s.yaml").cuda_version == 12090
    assert load_spec(tmp_path / "s.yaml").enums[0].doc


def test_a_typedef_whose_name_is_left_out_still_aligns_its_struct(extract):
    header = "typedef struct { int x; } a$b __attribute__((aligned(32))); int f(a$b *p);"
    (struct,) = extract(header, "--library", "libf.so").structs
    assert struct.typedef_alignment == 32
