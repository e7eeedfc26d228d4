"""`generate --ctypes`, and specs of chosen functions."""

import sys

import pytest

from codegen.formats.files import load_spec
from codegen.model.decisions import APIS, SPECS
from codegen.model.targets import TARGETS

from ...support import cli, header_folders, run, shared_library, succeed
from ..lower.random_library import trial

HEADER = """
#include <stddef.h>
#define LIMIT 3
#define CONFIG_START { 7, 0.5f }
typedef enum { OK, BAD } result;
typedef enum { RED, GREEN } color;
typedef enum { UNUSED } other;
typedef struct node { struct node *next; int (*visit)(struct node *); int value; } node;
typedef struct { int version; float ratio; const char *name; } config;
typedef struct { char tag; config inner[2]; } outer;
typedef struct { char internal[64]; } id;
typedef union { double d; float f; } either;
typedef struct { int a; } __attribute__((aligned(64))) wide;
typedef struct box *box_t;
int total(node *first);
result open_box(box_t *made, const outer *how, id which);
const char *text(result code);
color favorite(int which);
int of_either(either value);
int of_wide(wide *value);
int absent(void);
"""
SOURCE = """
#include "m.h"
int total(node *first) { return first ? first->visit(first) + total(first->next) : 0; }
result open_box(box_t *made, const outer *how, id which) {
    *made = (box_t)0x7f0000001000;
    return how->inner[1].version != 7 || how->inner[1].ratio != 0.5f || which.internal[63] != 9;
}
const char *text(result code) { return "it is bad"; }
color favorite(int which) { return which; }
"""
OVERRIDES = """format: 1
status: result
library: {errors: {class: BoxError, text: text}}
defaults: {config: CONFIG_START}
"""


def extracted(folder, *options):
    (folder / "m.h").write_text(HEADER)
    (folder / "m.overrides.yaml").write_text(OVERRIDES)
    library = shared_library(folder / "libm.so", SOURCE, f"-I{folder}")
    spec = folder / "m.yaml"
    succeed("extract", folder / "m.h", "--module", "m", "--library", library, *options, "-o", spec)
    return spec


def alone(code, folder):
    return run(sys.executable, "-S", "-c", code, cwd=folder, PYTHONPATH="")


def assert_clean(path):
    bare = path.with_name("bare.py")
    bare.write_text(path.read_text().replace("# ruff: noqa\n", ""))
    run(sys.executable, "-m", "ruff", "check", "--isolated", bare)
    run(sys.executable, "-m", "mypy", "--strict", path.name, cwd=path.parent)


def test_the_file_calls_a_library_with_only_the_standard_library(tmp_path):
    succeed("generate", "--ctypes", extracted(tmp_path), "-o", tmp_path)
    code = """if True:
        import ctypes, pickle, m
        library, visit = m.load(), dict(m.node._fields_)["visit"](lambda each: each[0].value)
        last = m.node(value=4, visit=visit)
        print(library.total(m.node(ctypes.pointer(last), visit, 5)))
        box, which = m.box_t(), m.id()
        try:
            library.open_box(box, m.outer(), which)
        except m.BoxError as error:
            print(pickle.loads(pickle.dumps(error)), error.status is m.result.BAD)
        which.internal[63] = 9
        print(repr(library.open_box(box, m.outer(), which)), hex(box.value))
        wrapped = type("Wrapped", (), {"_as_parameter_": ctypes.pointer(last)})()
        assert library.total(wrapped) == 4
        print(repr(library.favorite(1)), library.favorite(8), m.config(ratio=2).version)
        print(*(hasattr(library, e) for e in ("total", "absent", "of_either", "of_wide", "no")))
    """
    assert alone(code, tmp_path).splitlines() == [
        "9",
        "BAD (1) from open_box: it is bad True",
        "<result.OK: 0> 0x7f0000001000",
        "<color.GREEN: 1> 8 7",
        "True False False False False",
    ]
    text = (tmp_path / "m.py").read_text()
    assert "of_either: ctypes may pass either wrongly" in text
    assert "of_wide: wide is aligned to 64 bytes" in text


@pytest.mark.parametrize("seed", [1, 2])
def test_gcc_agrees_with_every_value(tmp_path, seed):
    counts = trial(tmp_path, seed, 300, form="ctypes")
    assert counts["at"] == counts["is"] > 270 and counts["make"] > 90 < counts["take"]


def test_the_file_passes_ruff_and_mypy(tmp_path):
    pytest.importorskip("mypy")
    succeed("generate", "--ctypes", extracted(tmp_path), "-o", tmp_path)
    assert_clean(tmp_path / "m.py")
    trial(tmp_path, 3, 150, form="ctypes")
    assert_clean(tmp_path / "bound.py")


def test_the_file_refuses_another_platform(tmp_path):
    spec, arm = tmp_path / "n.yaml", ("--target", "linux-aarch64")
    folders = (f"-I{each}" for each in header_folders("nvrtc"))
    succeed("extract", "--api", "nvrtc", "--functions", "nvrtcVersion", *folders, "-o", spec)
    succeed("generate", "--ctypes", spec, *arm, "-o", tmp_path)
    code = "try: import nvrtc\nexcept ImportError as error: print(error)"
    assert "has the layouts of linux-aarch64" in alone(code, tmp_path)


@pytest.mark.parametrize("option", ["--functions", "--select"])
def test_chosen_functions_keep_only_what_they_need(tmp_path, option):
    spec = load_spec(path := extracted(tmp_path, option, "open_*", "--select", "LIMIT"))
    names = [e.name for part in (spec.functions, spec.enums, spec.structs) for e in part]
    assert sorted(names) == ["config", "id", "open_box", "outer", "result", "text"]
    assert [each.name for each in (*spec.constants, *spec.initializers)] == [
        "LIMIT",
        "CONFIG_START",
    ]
    succeed("build", path, "-o", tmp_path / "built")


def test_a_pattern_of_enums_keeps_the_functions_unless_told(tmp_path):
    assert len(load_spec(extracted(tmp_path, "--select", "color")).functions) == 7
    spec = load_spec(extracted(tmp_path, "--select", "color", "--no-functions"))
    assert [each.name for each in spec.enums] == ["color"] and not spec.has_layouts
    wrong = "--library", "x.so", "--functions", "opne_box", "-o", tmp_path / "x.yaml"
    assert "open_box" in cli("extract", tmp_path / "m.h", "--module", "m", *wrong).err


@pytest.mark.parametrize(
    ("api", "function"),
    [
        ("runtime", "cudaMemcpy*"),
        ("driver", "cuLaunchKernelEx"),
        ("nvml", "nvmlDeviceGetGpu*InfoV"),
    ],
)
def test_a_few_functions_of_cuda_give_both_forms(tmp_path, api, function):
    spec, folders = tmp_path / "few.yaml", (f"-I{each}" for each in header_folders(api))
    options = "--module", "few", "--target", "linux-x86_64", "--functions", function, *folders
    succeed("extract", "--api", api, *options, "-o", spec)
    assert len(spec.read_text().splitlines()) < 800
    succeed("generate", spec, "-o", tmp_path / "compiled")
    assert "Not bound: 0." in (tmp_path / "compiled/few_report.md").read_text()
    succeed("generate", "--ctypes", spec, "-o", tmp_path)
    assert (
        alone("import few; print(any(e[0] != '_' for e in dir(few.Library)))", tmp_path) == "True\n"
    )


def test_one_file_serves_three_targets_and_repeats_only_what_differs(tmp_path):
    pytest.importorskip("mypy")
    targets = [f"--target={each}" for each in TARGETS]
    succeed("generate", "--ctypes", SPECS / "runtime.yaml", targets[0], "-o", tmp_path)
    one = (tmp_path / "runtime.py").read_text()
    succeed("generate", "--ctypes", SPECS / "runtime.yaml", *targets, "-o", tmp_path)
    several = (tmp_path / "runtime.py").read_text()
    assert "libcudart.so" in several and "cudart64_" in several and len(several) < 1.1 * len(one)
    code = """if True:
        import ctypes, os, sys
        {}
        import runtime
        print(runtime._TARGET, ctypes.sizeof(runtime.cudaMemcpy3DParms))
    """
    as_arm = "os.uname = lambda: type('', (), dict(machine='aarch64'))"
    as_windows = "os.name, sys.version = 'nt', 'AMD64'"
    assert alone(code.format(as_arm), tmp_path) == "linux-aarch64 160\n"
    assert alone(code.format(as_windows), tmp_path) == "windows-x86_64 160\n"
    run(sys.executable, "-m", "mypy", "--strict", "runtime.py", cwd=tmp_path)
    assert "one --target" in cli("generate", SPECS / "nvrtc.yaml", *targets, "-o", tmp_path).err


def test_every_shipped_module_imports_and_passes_mypy(tmp_path):
    pytest.importorskip("mypy")
    succeed("generate", "--ctypes", *(SPECS / f"{each}.yaml" for each in APIS), "-o", tmp_path)
    assert alone(f"import {', '.join(APIS)}; print(driver.CUresult(1).name)", tmp_path)
    assert "Success" in run(sys.executable, "-m", "mypy", "--strict", ".", cwd=tmp_path)
    code = """if True:
        import runtime
        library = runtime.load()
        try:
            library.cudaMemAdvise(4096, 8, 1, runtime.cudaMemLocation(id=1))
        except runtime.CudaRuntimeError as error:
            print(error.function, type(library.cudaGetLastError()).__name__)
    """
    site = next(e for e in header_folders("nvrtc")[0].parents if e.name == "nvidia").parent
    out = run(sys.executable, "-S", "-c", code, cwd=tmp_path, PYTHONPATH=site)
    assert out == "cudaMemAdvise cudaError_t\n"


def test_callbacks_stay_alive_get_all_their_bytes_and_give_zero_if_they_raise(tmp_path):
    header = """
        typedef long (*sink)(const char *data, int length, int size, const char *more);
        typedef struct { int a; } pair; typedef void (*by_value)(pair);
        void keep(sink), skip(by_value); long emit(void);
    """
    source = r"""#include "m.h"
        static sink kept; void keep(sink f) { kept = f; }
        long emit(void) { return kept ? kept("ab\0cd", 5, 3, "x\0y") : -7; }
    """
    (tmp_path / "m.h").write_text(header)
    library = shared_library(tmp_path / "libm.so", source, f"-I{tmp_path}")
    spec = tmp_path / "m.yaml"
    succeed("extract", tmp_path / "m.h", "--module", "m", "--library", library, "-o", spec)
    succeed("generate", "--ctypes", spec, "-o", tmp_path)
    code = """if True:
        import gc, m
        library = m.load()
        for make in (m.sink, lambda each: each):
            library.keep(make(lambda data, n, size, more: print(data + more[:size]) or 6))
            gc.collect()
            others = [m.sink(lambda *_: 999) for _ in range(9)]
            print(library.emit())
        for each in (m.sink(lambda *_: 1 / 0), lambda *_: 2**70, None):
            library.keep(each)
            print(library.emit())
    """
    assert alone(code, tmp_path).split() == [r"b'ab\x00cdx\x00y'", "6"] * 2 + ["0", "0", "-7"]
    assert "by_value: a callback here is only an address" in (tmp_path / "m.py").read_text()


def test_a_struct_that_doubles_twenty_times_is_generated(tmp_path):
    doubled = "".join(f"typedef union {{ s{n} a, b; }} s{n + 1};" for n in range(20))
    (tmp_path / "m.h").write_text(f"typedef struct {{ char c[40]; }} s0; {doubled} int f(s20);")
    spec = tmp_path / "m.yaml"
    succeed("extract", tmp_path / "m.h", "--module", "m", "--library", "libm.so.6", "-o", spec)
    succeed("generate", "--ctypes", spec, "-o", tmp_path)
    assert alone("import ctypes, m; print(ctypes.sizeof(m.s20))", tmp_path) == "40\n"
