"""Every value is the compiler's, and what has none is left out aloud."""

import enum
import platform
import re
import shlex

import pytest

from codegen.formats.files import load_spec

from ...support import (
    CASES,
    caster_options,
    cli,
    compile_only,
    header_folders,
    import_built,
    needs_cpp,
    snapshot,
    succeed,
    value_assertions,
)


def extracted(tmp_path, header, *options, name="in.h"):
    if isinstance(header, str):
        (tmp_path / name).write_text(header)
        header = tmp_path / name
    out = succeed("extract", header, "--module", "m", *options, "-o", tmp_path / "m.yaml")
    spec = load_spec(tmp_path / "m.yaml")
    values = {f"{e.name}.{m.name}": m.value for e in spec.enums for m in e.members}
    return spec, values | {each.name: each.value for each in spec.constants}, out


def test_constants(tmp_path):
    spec, values, out = extracted(tmp_path, CASES / "constants.h")
    assert values == {
        **{"kind.KIND_PLAIN": 0, "kind_": 4, "TAG_LENGTH": 3, "STAGE_TOP": 2**63},
        **{
            "STORE_RESULT_OK": 0,
            "STORE_RESULT_BUSY": 5,
            "STORE_OPEN_READ": 1,
            "STORE_OPEN_WRITE": 2,
        },
    }
    assert {each.name: each.doc for each in spec.constants}["STORE_RESULT_BUSY"] == "Try again."
    assert out.splitlines()[1:] == ["left out 4 names; --left-out lists them"]
    listed = extracted(tmp_path, CASES / "constants.h", "--left-out")[2].splitlines()[2:]
    assert [line.partition("constants.h:")[2] for line in listed] == [
        "2: VERSION_PARTS: it is a list",
        "3: HALF_STEP: it is a float",
        "4: WHERE: it has no fixed value",
        "5: NEXT_ID: it has no fixed value",
    ]


def test_families_of_defines_become_enums(tmp_path):
    options = (
        "--enum Result=STORE_RESULT_* --enum Open=STORE_OPEN_READ..STORE_OPEN_WRITE --flags Open"
    )
    strip = "--strip-prefix", "Result=STORE_RESULT_"
    extracted(tmp_path, CASES / "constants.h", *options.split(), *strip)
    (tmp_path / "m.overrides.yaml").write_text("format: 1\nenums: {Tags: 'TAG*,STAGE*,!*TOP'}")
    succeed("build", tmp_path / "m.yaml", "-o", tmp_path)
    module = import_built(tmp_path, "m")
    assert (module.Result(5).name, module.Result.BUSY.__doc__) == ("BUSY", "Try again.")
    assert issubclass(module.Open, enum.IntFlag)
    assert (list(module.Tags), module.STORE_RESULT_BUSY) == ([3], 5)


@needs_cpp
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("c23.h", {"Switch.SWITCH_OFF": 0, "Switch.SWITCH_ON": 1}),
        ("constants.h", {"kind.KIND_PLAIN": 0}),
        (
            "classes.hpp",
            {
                "Reader_kBlock": 512,
                "Writer_kBlock": 4096,
                "Unit.Top": 240,
                "kDepth": 12,
                "Face.Down": 4,
            },
        ),
    ],
)
def test_the_values_and_the_casters_of_the_cases(tmp_path, name, expected):
    spec, values, _ = extracted(
        tmp_path, CASES / name, "--language", "c++" if "pp" in name else "c"
    )
    assert values.items() >= expected.items()
    for binder in ("pybind11", "nanobind"):
        succeed("generate", tmp_path / "m.yaml", "-o", tmp_path, "--casters", binder)
        includes = f'#include "{CASES / name}"\n#include "{tmp_path}/m_{binder}.h"'
        assertions = value_assertions(spec, scoped=True)
        compile_only(includes, assertions, *caster_options(), "-std=c++20", language="c++")


@needs_cpp
@pytest.mark.parametrize(
    ("name", "text", "options"),
    [
        ("a.hpp", "#include <bits/stdc++.h>", []),
        ("a.hpp", "#include <cuda_runtime.h>", []),
        ("a.h", "#include <stdatomic.h>\n#include <tgmath.h>\n#include <immintrin.h>", []),
        (
            "a.cuh",
            "__host__ __device__ int f();\n__global__ void k(dim3 *p) { p->x = threadIdx.x; }",
            [],
        ),
        ("a.hpp", "void f() throw(int);", ["--std", "c++14"]),
    ],
)
def test_what_the_compiler_accepts_is_read(tmp_path, name, text, options):
    if "immintrin" in text and platform.machine() != "x86_64":
        pytest.skip("a header of x86")
    assert extracted(tmp_path, f"{text}\nenum E {{ A = 3 }};", *options, name=name)[1] == {"E.A": 3}


def test_cudas_includes_need_no_option_and_give_no_enums(tmp_path):
    if not (header_folders("driver")[0] / "cufile.h").exists():
        pytest.skip("install cuda-toolkit[cufile]")
    succeed("extract", "cufile.h", "--module", "m", "-o", tmp_path / "m.yaml")
    names = [each.name for each in load_spec(tmp_path / "m.yaml").enums]
    assert "CUfileOpError" in names
    assert [name for name in names if "file" not in name.lower()] == []


@pytest.mark.parametrize(
    ("text", "status", "hint"),
    [
        ("namespace n { enum class E { A }; }", 2, "pass --language c++"),
        ("#include <string>\nenum E { A };", 2, "pass --language c++"),
        ("#ifdef __cplusplus\nenum E { A };\n#endif", 0, "pass --language c++"),
        ("#include <elsewhere/e.h>", 2, "with -I"),
    ],
)
def test_the_likely_cause_is_hinted_at(tmp_path, text, status, hint):
    (tmp_path / "a.h").write_text(text)
    outcome = cli("extract", tmp_path / "a.h", "--module", "m", "-o", tmp_path / "m.yaml")
    assert (outcome.status, hint in outcome.err) == (status, True)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("namespace a { enum K { X }; } namespace b { enum K { Y }; }", []),
        ("enum K { X }; struct S { enum K { Y }; };", []),
        (
            "template <class> struct B; template <> struct B<int> { enum K { X }; }; enum K { Y };",
            [],
        ),
        ("enum E { X_A, A };", ["--strip-prefix", "X_"]),
        ("enum E { A }; enum F { B };", ["--rename", "F=E"]),
    ],
)
def test_the_advice_of_an_error_works(tmp_path, text, options):
    (tmp_path / "a.hpp").write_text(text)
    command = "extract", tmp_path / "a.hpp", "--module", "m", *options, "-o", tmp_path / "m.yaml"
    on_the_line, *in_overrides = re.findall("`([^`]+)`", cli(*command).err)
    succeed(*command, *shlex.split(on_the_line))
    succeed("generate", tmp_path / "m.yaml", "-o", tmp_path / "out")
    assert "NewName" in (tmp_path / "out" / "m.pyi").read_text()
    assert len(in_overrides) == ("--strip-prefix" not in options)
    for entry in in_overrides:
        (tmp_path / "m.overrides.yaml").write_text(f"format: 1\n{entry}")
        succeed(*command)
        succeed("generate", tmp_path / "m.yaml", "-o", tmp_path / "out")
        assert "NewName" in (tmp_path / "out" / "m.pyi").read_text()


@pytest.mark.parametrize("text", ["enum Other { B };", "name: a workflow", "format: 1\nflags: [E]"])
def test_only_a_spec_is_replaced(tmp_path, text):
    (tmp_path / "a.h").write_text("enum E { A };")
    (tmp_path / "theirs").write_text(text)
    before = snapshot(tmp_path)
    outcome = cli("extract", tmp_path / "a.h", "--module", "m", "-o", tmp_path / "theirs")
    assert (outcome.status, "not a spec" in outcome.err, snapshot(tmp_path)) == (2, True, before)


def test_targets(tmp_path):
    text = "struct S { long a; char b; }; enum E { SIGN = (char)200 }; struct S *f(void);"
    options = "--library", "libf.so", "--target", "windows-x86_64", "--target", "linux-aarch64"
    spec, _, _ = extracted(tmp_path, text, *options)
    facts = [
        (s.structs[0].size, s.enums[0].members[0].value) for s in (spec, spec.on("linux-aarch64"))
    ]
    assert facts == [(8, -56), (16, 200)]
    outcome = cli(
        "generate", tmp_path / "m.yaml", "-o", tmp_path / "out", "--target", "linux-x86_64"
    )
    assert (outcome.status, "extract it with --target linux-x86_64" in outcome.err) == (2, True)
    succeed("generate", tmp_path / "m.yaml", "-o", tmp_path / "out")
    assert '#error "m was generated for windows-x86_64' in (tmp_path / "out" / "m.pyx").read_text()
    extracted(tmp_path, text, "--target", "windows-x86_64")
    succeed("build", tmp_path / "m.yaml", "-o", tmp_path / "out")


@needs_cpp
def test_a_specializations_arguments_are_named_from_outside(tmp_path):
    (tmp_path / "a.hpp").write_text("""
        namespace n {
        struct Half {}; typedef unsigned char byte; enum Mode { FAST }; const int two = 2;
        template <class T, int N = 1> struct Box {}; template <Mode M> struct By;
        template <> struct Box<Half> { static const int depth = 1; typedef enum { X } A; };
        template <> struct Box<byte, two> { enum { depth = 2 }; enum class B { X }; };
        template <> struct Box<Box<Half *>> { enum { depth = 3 }; };
        template <> struct By<FAST> { enum { depth = 4 }; };
        }
    """)
    spec, _, _ = extracted(tmp_path, tmp_path / "a.hpp")
    assert sorted(each.value for each in spec.constants) == [1, 2, 2, 3, 4]
    compile_only(f'#include "{tmp_path}/a.hpp"', value_assertions(spec, True), language="c++")
