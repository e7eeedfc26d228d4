"""Specs to files: staleness, ownership and determinism."""

import os
import select
import shutil
import signal
import subprocess
import sys

import pytest

from codegen import disk
from codegen.emit import render
from codegen.lower import module
from codegen.model.decisions import SPECS
from cuda_enums import _marshalling
from cuda_enums._core import errors

from ...support import APIS, CASES, JIT_APIS, ROOT, cli, python, run, snapshot, succeed


@pytest.fixture
def spec(tmp_path):
    def write(module, members="A: 1"):
        path = tmp_path / f"{module}.yaml"
        path.write_text(f"format: 1\nmodule: {module}\nenums:\n  E:\n    members: {{{members}}}")
        return path

    return write


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_the_generator_and_the_core_agree():
    header = (ROOT / "cuda_enums" / "include" / "cuda_enums.h").read_text()
    assert f"#define CUDA_ENUMS_INTERFACE_VERSION {render.ENUM_INTERFACE}\n" in header
    assert _marshalling.INTERFACE == render.CORE_INTERFACE
    assert tuple(errors.CALL_ERRORS) == module.CORE_ERRORS


def test_the_snapshot_is_current():
    succeed("generate", SPECS / "nvrtc.yaml", "-o", CASES / "snapshot", "--check")


def test_no_byte_depends_on_the_hash_seed_the_locale_or_the_folder(tmp_path):
    for seed, locale in (("1", "C"), ("2", "C.UTF-8")):
        folder = tmp_path / seed
        folder.mkdir()
        environment = {"PYTHONHASHSEED": seed, "LC_ALL": locale, "PYTHONPATH": ROOT, "cwd": folder}
        for api in (*APIS, *JIT_APIS):
            run(
                sys.executable,
                "-m",
                "codegen",
                "extract",
                "--api",
                api,
                "-o",
                f"{api}.yaml",
                **environment,
            )
        run(
            sys.executable,
            "-m",
            "codegen",
            "generate",
            *sorted(folder.iterdir()),
            "-o",
            "out",
            **environment,
        )
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")
    for name, data in snapshot(tmp_path / "1" / "out").items():
        assert name.startswith(".") or data == (ROOT / "cuda_enums" / name).read_bytes()


def test_the_generator_never_imports_the_compiled_package():
    out = python("import sys, codegen.cli; print('cuda_enums' in sys.modules)", PYTHONPATH=ROOT)
    assert out.strip() == "False"


@pytest.mark.parametrize("damage", ["spec", "edit", "delete", "leftover"])
def test_check_catches_what_is_stale_and_writes_nothing(spec, out, damage):
    specs = [spec("one"), spec("two")]
    succeed("generate", *specs, "-o", out)
    succeed("generate", *specs, "-o", out, "--check")
    if damage == "spec":
        spec("one", "A: 2")
    elif damage == "edit":
        (out / "one.pyi").write_text((out / "one.pyi").read_text() + "edited by hand")
    elif damage == "delete":
        (out / "one.pxd").unlink()
    else:
        specs.pop(0).unlink()
    before = snapshot(out)
    outcome = cli("generate", *specs, "-o", out, "--check")
    assert (outcome.status, snapshot(out)) == (1, before)
    assert f"--- {out}/one." in outcome.out
    succeed("generate", *specs, "-o", out)
    succeed("generate", *specs, "-o", out, "--check")


def test_an_unchanged_file_is_not_rewritten(spec, out):
    succeed("generate", spec("one"), "-o", out)
    os.utime(out / "one.pxd", (0, 0))
    succeed("generate", spec("one", "A: 2"), "-o", out)
    assert (out / "one.pxd").stat().st_mtime == 0


def test_leftovers_go_and_other_files_stay(spec, out):
    succeed("build", spec("old"), spec("pack.kept"), "-o", out)
    (out / "old.pyi").write_text("# now written by hand")
    shutil.copy(out / "old.pyx", out / "my_copy.pyx")
    spec("old").unlink()
    succeed("generate", spec("pack.kept"), "-o", out)
    assert sorted(path.name for path in out.iterdir()) == [
        ".cuda-enums-files",
        "my_copy.pyx",
        "old.pyi",
        "pack",
    ]
    code = "import pickle, pack.kept as m; print(pickle.loads(pickle.dumps(m.E.A)), m.E.__module__)"
    assert python(code, PYTHONPATH=out).strip() == "<E.A: 1> pack.kept"


def test_the_module_of_another_spec_stays_until_that_no_longer_gives_it(spec, out):
    first, second = spec("first"), spec("first_checked")
    succeed("build", first, "-o", out, "--casters", "pybind11")
    of_first = {name: data for name, data in snapshot(out).items() if name[0] != "."}
    succeed("generate", second, "-o", out)
    succeed("generate", second, "-o", out, "--check")
    assert of_first.items() <= snapshot(out).items()
    succeed("generate", first, "-o", out, "--check", "--casters", "pybind11")
    text = first.read_text()
    first.write_text("in the middle: of: an edit")
    succeed("generate", second, "-o", out)
    assert of_first.items() <= snapshot(out).items()
    first.write_text(text.replace("first", "renamed"))
    succeed("generate", second, "-o", out)
    assert {name.partition(".")[0] for name in snapshot(out)} == {"", "first_checked"}


def test_a_manifest_cannot_reach_outside_its_folder(spec, out, tmp_path):
    succeed("generate", spec("one"), "-o", out)
    victim = tmp_path / "victim.so"
    victim.touch()
    (out / ".cuda-enums-files").write_text(f"../victim.so\n{victim}\n")
    succeed("generate", spec("one"), "-o", out)
    assert victim.exists()


def test_a_file_of_someone_else_is_not_replaced(spec, out):
    out.mkdir()
    (out / "one.pyi").write_text("mine")
    outcome = cli("generate", spec("one"), "-o", out)
    assert (outcome.status, snapshot(out)) == (2, {"one.pyi": b"mine"})
    assert "did not write this file" in outcome.err


def test_a_failed_write_changes_nothing(spec, out, monkeypatch):
    succeed("generate", spec("one"), "-o", out)
    before, write_bytes = snapshot(out), disk.Path.write_bytes

    def fill_the_disk(path, data):
        if b"class E" in data:
            raise OSError(28, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(disk.Path, "write_bytes", fill_the_disk)
    outcome = cli("generate", spec("a.b"), spec("one", "A: 2"), "-o", out)
    assert (outcome.status, snapshot(out)) == (2, before)
    assert "cannot write: No space left" in outcome.err


def test_two_specs_of_one_module_are_refused(spec, out, tmp_path):
    outcome = cli(
        "generate", spec("one"), shutil.copy(spec("one"), tmp_path / "copy.yaml"), "-o", out
    )
    assert (outcome.status, "copy.yaml:2:" in outcome.err) == (2, True)


def test_a_build_shows_progress_and_the_compilers_message(spec, out, tmp_path, monkeypatch):
    compiler = tmp_path / "cc"
    compiler.write_text("#!/bin/sh\necho 'the compiler complains' >&2\nexit 1\n")
    compiler.chmod(0o755)
    monkeypatch.setenv("CC", str(compiler))
    outcome = cli("build", spec("one"), "-o", out)
    assert (outcome.status, out.exists()) == (2, False)
    assert outcome.err.startswith("compiling one\n")
    assert "the compiler complains" in outcome.err


def test_a_module_that_needs_a_newer_core_says_so(spec, out, monkeypatch):
    monkeypatch.setattr("codegen.emit.render.ENUM_INTERFACE", 99)
    succeed("build", spec("future"), "-o", out)
    message = python(
        "try: import future\nexcept ImportError as error: print(error)", PYTHONPATH=out
    )
    assert "future needs version 99" in message
    assert "upgrade cuda-enums" in message


@pytest.mark.parametrize("change", [-1, 1])
def test_a_module_for_another_core_says_to_build_it_again(out, monkeypatch, change):
    monkeypatch.setattr(render, "CORE_INTERFACE", render.CORE_INTERFACE + change)
    succeed("build", *CASES.glob("stored/e35c9ac/*.yaml"), "-o", out)
    for name in ("released_nvrtc", "cuda_enums._marshal"):
        code = f"try: import {name}\nexcept ImportError as error: print(error)"
        assert "generate and build it again" in python(code, PYTHONPATH=out)


def test_a_listed_file_that_the_user_has_replaced_stays(spec, out):
    succeed("generate", spec("one"), "-o", out)
    (out / "one.pyi").write_text("# now written by hand")
    before = snapshot(out)
    assert (cli("generate", spec("one", "A: 2"), "-o", out).status, snapshot(out)) == (2, before)


def test_check_reports_a_built_module_that_is_older_than_its_spec(spec, out):
    succeed("build", spec("one"), "-o", out)
    succeed("generate", spec("one"), "-o", out, "--check")
    succeed("generate", spec("one", "A: 2"), "-o", out)
    outcome = cli("generate", spec("one", "A: 2"), "-o", out, "--check")
    assert (outcome.status, ".so is older than its spec" in outcome.out) == (1, True)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_compiler_running(spec, out, tmp_path, number):
    compiler, pipe = tmp_path / "cc", tmp_path / "pipe"
    os.mkfifo(pipe)
    compiler.write_text(f"#!/bin/sh\nexec > {pipe}\necho started\nsleep 300\n")
    compiler.chmod(0o755)
    command = [sys.executable, "-m", "codegen", "build", spec("one"), "-o", out]
    environment = {**os.environ, "CC": str(compiler)}
    # Under nohup the command would inherit an ignored signal, and rightly go on.
    inherited = signal.signal(number, signal.SIG_DFL)
    process = subprocess.Popen(command, cwd=ROOT, env=environment)
    signal.signal(number, inherited)
    with pipe.open() as reader:
        assert reader.readline() == "started\n"
        process.send_signal(number)
        # The pipe ends when the last process that holds it does.
        assert select.select([reader], [], [], 60)[0]
        assert (reader.read(), process.wait(60), out.exists()) == ("", 128 + number, False)


def test_an_unreadable_folder_gets_a_message(spec, tmp_path):
    outcome = cli("generate", spec("one"), "-o", tmp_path / ("x" * 300) / "out")
    assert (outcome.status, "File name too long" in outcome.err) == (2, True)
