"""`generate --python`."""

import re
import sys

import pytest

from ...support import CASES, ROOT, assert_plain_matches, cli, python, run, snapshot, succeed

AWKWARD = r"""
format: 1
module: awkward_plain
headers: ["a\"\"\"\nraise SystemExit(1) # \\"]
enums:
  enum:
    doc: "ends in a quote \"\"\" and \\N{x} \" \u00e9 \u2028 \\"
    aliases: [float]
    members: {real: 1, to_bytes: 2, is_integer: 3, None: 4, name: 5, _x: 6, same: real}
  Hidden:
    doc: Its own.
    members: {__FIRST: {value: 1, doc: "\"\nraise SystemExit(1)"}, SECOND: 2, AGAIN: 1}
  Empty: {members: {}}
  Bits: {flags: true, members: {NONE: 0, A: 1, B: 2, BOTH: 3, TOP: 0x8000000000000000}}
constants:
  _enum: 1
  l: -9223372036854775808
  INFINITE: {float: -inf}
  LARGE: {float: 1.0e+30, doc: "a \" b"}
  TEXT: {text: "\u00e9 \" ' \\"}
  RAW: {hex: 0089ff}
"""


def lint(path):
    pytest.importorskip("mypy")
    ruff = sys.executable, "-m", "ruff"
    run(*ruff, "check", "--isolated", path, cwd=path.parent)
    run(*ruff, "format", "--isolated", "--check", path, cwd=path.parent)
    run(sys.executable, "-m", "mypy", "--strict", "--config-file=", path, cwd=path.parent)


@pytest.mark.parametrize("name", ["shapes", "awkward_plain"])
def test_it_matches_the_compiled_module_and_passes_the_linters(name, tmp_path):
    spec = tmp_path / f"{name}.yaml"
    spec.write_text((CASES / spec.name).read_text() if name == "shapes" else AWKWARD)
    succeed("build", spec, "-o", tmp_path / "built")
    lint(assert_plain_matches(spec, name, tmp_path / "plain", PYTHONPATH=tmp_path / "built"))


@pytest.mark.parametrize("api", ["runtime", "nvml"])
def test_a_shipped_module_has_one_that_needs_no_pardon(api, tmp_path):
    path = assert_plain_matches(ROOT / f"specs/{api}.yaml", f"cuda_enums.{api}", tmp_path)
    assert "with CUDA 13.5" in python(f"import {api}; print({api}.__doc__)", cwd=tmp_path)
    text = path.read_text().replace("# fmt: off\n", "").replace("# ruff: noqa\n", "")
    path.write_text(text)
    pytest.importorskip("ruff")
    ruff = sys.executable, "-m", "ruff"
    run(*ruff, "check", "--isolated", "--select", "E4,E7,E9,F,W", path, cwd=tmp_path)
    run(*ruff, "format", "--isolated", "--line-length", 200, "--diff", path, cwd=tmp_path)


def test_it_names_its_header_and_is_checked_for_drift(tmp_path):
    header, spec, out = tmp_path / "lib.h", tmp_path / "lib.yaml", tmp_path / "out"
    extract = "extract", header, "--module", "lib", "-o", spec
    generate = "generate", "--python", spec, "-o", out
    header.write_text("#define LIB_VERSION 3\nenum E { A };")
    succeed(*extract)
    succeed(*generate)
    succeed("generate", "--python", CASES / "shapes.yaml", "-o", out)
    before = snapshot(out)
    assert sorted(before) == ["lib.py", "shapes.py"]
    assert b"of lib.h.\n\nLIB_VERSION = 3\n" in before["lib.py"]
    assert (succeed(*generate, "--check"), "up to date" in succeed(*generate)) == ("", True)
    header.write_text("#define LIB_VERSION 3\nenum E { A = 1 };")
    succeed(*extract)
    outcome = cli(*generate, "--check")
    assert (outcome.status, "+    A = 1" in outcome.out, snapshot(out)) == (1, True, before)
    (out / "lib.py").write_text("mine = 1")
    assert "did not write this file" in cli(*generate).err


def test_extract_check_tells_a_changed_header(tmp_path):
    header, spec = tmp_path / "m.h", tmp_path / "m.yaml"
    header.write_text("enum color { RED, GREEN };")
    command = "extract", header, "--module", "m", "-o", spec
    assert cli(*command, "--check").status == 1 and not spec.exists()
    succeed(*command)
    spec.write_bytes(b"# Ours.\r\n" + spec.read_bytes().replace(b"\n", b"\r\n"))
    assert succeed(*command, "--check") == ""
    before = spec.read_bytes()
    header.write_text("enum color { RED, BLUE, GREEN };")
    outcome = cli(*command, "--check")
    assert outcome.status == 1 and "+      BLUE: 1" in outcome.out and spec.read_bytes() == before


@pytest.mark.parametrize("order", [1, -1])
def test_a_plain_file_beside_a_built_module_says_which_is_imported(tmp_path, order):
    (spec := tmp_path / "m.yaml").write_text("format: 1\nmodule: m\nconstants: {A: 1}")
    first, second = [("build",), ("generate", "--python")][::order]
    assert "warning" not in cli(*first, spec, "-o", tmp_path).err
    said = re.search("Python will import (.*), and not", cli(*second, spec, "-o", tmp_path).err)
    assert run(sys.executable, "-c", "import m; print(m.__file__)", cwd=tmp_path) == f"{said[1]}\n"
