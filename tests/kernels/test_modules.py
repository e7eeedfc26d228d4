"""From a .cu file to a module, whose kernels launch over the tests' driver."""

import pickle
import shutil
import struct
import sys
from pathlib import Path

import pytest

from cuda_enums import driver, nvrtc
from cuda_enums._core.kernels.compiler import Compiler, Source

from ..support import CASES, CC, EXAMPLES, ROOT, cli, import_built, python, run, snapshot, succeed
from . import random_modules
from .driver import ADDRESS, OnDevice

pytest.importorskip("clang")
OVERRIDES = """format: 1
rename: {all: everything}
skip: {skipped: it is not ready}
parameters:
  blur: {x: {count: n, order: dense}, y: {size: w.n * 8}}
  twin_p: {p: {read_only: true}}
"""


def extract(source, *options):
    spec = source.with_suffix(".yaml")
    return cli("extract", source, "--kernels", "--module", source.stem, "-o", spec, *options)


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, libcuda):
    folder = shutil.copytree(CASES / "kernels", tmp_path_factory.mktemp("mixed") / "source")
    (folder / "mixed.overrides.yaml").write_text(OVERRIDES)
    instances = "--instance=fill_f64=fill<double>", "--instance=twin_p=(void (*)(float *))twin"
    said = extract(folder / "mixed.cu", "-DSCALE=2", *instances).out
    succeed("build", folder / "mixed.yaml", "-o", folder, "--arch", "90a")
    module = import_built(folder, "mixed")
    module.said, module.folder = said, folder
    return module


def test_what_is_left_out_is_reported(mixed):
    assert "unused: it is a template, and needs --instance" in mixed.said
    assert "twin: it is overloaded, and needs --instance 'NAME=(void (*)(int))twin'" in mixed.said
    report = (mixed.folder / "mixed_report.md").read_text()
    assert "`Secret`, 12 bytes: its field hidden is not public" in report and "not ready" in report
    assert not {"main", "host_helper", "on_the_host", "skipped", "all"} & {*dir(mixed)}


def test_enums_constants_structs_and_variables(mixed, gpus):
    assert (mixed.BLOCK, mixed.PI, mixed.a_Mode(-1).name, mixed.Edge.wrap) == (128, 3.25, "OFF", 1)
    window = mixed.Window(id=7, at=(1, 2, 3), gain=0.5, bits=5)
    assert (window.id, window.sigma, window.at, window.gain) == (7, 1.5, [1, 2, 3], 0.5)
    facts = [each.__cuda_array_interface__ for each in (mixed.weights, mixed.limit)]
    assert [(e["shape"], e["typestr"], e["data"][1]) for e in facts] == [
        ((2, 3), "<f4", False),
        ((), "<i4", True),
    ]
    assert (
        type(mixed.blur) is driver.Kernel and pickle.loads(pickle.dumps(mixed.blur)) is mixed.blur
    )


def test_a_structs_arrays_are_checked_and_say_where_the_kernel_runs(mixed, gpus):
    stream = gpus.stream(1)
    window = mixed.Window(taps=OnDevice(address=gpus.allocate(1), stream=stream))
    mixed.blur(1, 1, window, None, None, 0)
    assert (gpus.last.device, gpus.last.stream) == (1, stream)
    with pytest.raises(ValueError, match=r"argument 2 .* on device 0, but argument 1 \(Window w\)"):
        mixed.blur(1, 1, window, OnDevice(address=gpus.allocate(0)), None, 0)
    for fields, cause in (
        ({"taps": bytearray(4)}, "on a CUDA device"),
        ({"taps": OnDevice("<f8")}, "32-bit floats"),
        ({"out": OnDevice(is_read_only=True)}, "writable"),
    ):
        with pytest.raises(TypeError, match=cause):
            mixed.Window(**fields)


def test_overrides_apply_and_messages_have_names(mixed, gpus):
    x, transposed = OnDevice(), OnDevice(shape=(2, 2), strides=(4, 8))
    mixed.blur(1, 1, mixed.Window(n=2), transposed, x, 4)
    mixed.twin_p(1, 1, OnDevice(is_read_only=True))
    for arguments, error, cause in (
        ((mixed.Window(), x, x, 5), ValueError, r"\(const float \*x\) has 16 bytes, but 20 are"),
        ((mixed.Window(n=3), x, x, 4), ValueError, r"\(float \*y\) has 16 bytes, but 24 are"),
        ((mixed.Window(), x, transposed, 4), ValueError, "C order"),
        ((mixed.Base(), x, x, 4), TypeError, r"\(Window w\) must be a Window, not Base"),
        ((mixed.Window(), x, x), TypeError, "blur takes a grid, a block and 4 arguments"),
    ):
        with pytest.raises(error, match=cause):
            mixed.blur(1, 1, *arguments)
    assert gpus.counts.launches == 2


def test_each_kind_of_parameter(mixed, gpus):
    box, mode, other = mixed.Box_short_3(items=[1, 2, 3]), mixed.a_Mode.OFF, mixed.b_Mode.X
    rest = (1, 2), 1j, ADDRESS, driver.CUtensorMap()
    mixed.everything(1, 1, bytes(12), box, mode, other, *rest)
    packed = struct.pack("=12x3h2i2e2fQ128x", 1, 2, 3, -1, 5, 1, 2, 0, 1, ADDRESS)
    assert b"".join(gpus.last.arguments) == packed
    with pytest.raises(TypeError, match="a_Mode, not b_Mode"):
        mixed.everything(1, 1, bytes(12), box, other, other, *rest)


def test_a_device_with_no_code_is_told_the_option(mixed, gpus):
    gpus.machine.architectures[2] = 86
    with pytest.raises(ValueError, match=r"no code for device 2.*--arch 86"):
        mixed.fill_f64(1, 1, OnDevice("<f8", gpus.allocate(2)), 1)


def test_mypy_refuses_a_wrong_call(mixed):
    pytest.importorskip("mypy")
    calls = "mixed.Window(), x, x, 4", "mixed.Window(), x, x", "mixed.Edge.wrap, x, x, 4"
    lines = ["import mixed", "x = mixed.weights", *(f"mixed.blur(1, 1, {e})" for e in calls)]
    (mixed.folder / "use.py").write_text("\n".join(lines))
    with pytest.raises(AssertionError, match="Found 2 errors") as failure:
        run(sys.executable, "-m", "mypy", "--strict", "use.py", cwd=mixed.folder, MYPYPATH=ROOT)
    assert "use.py:4: error: Too few" in str(failure.value) and "use.py:5" in str(failure.value)


@pytest.fixture
def example(tmp_path):
    return shutil.copytree(EXAMPLES / "stencil", tmp_path / "stencil")


def test_the_example_needs_only_the_driver_and_serves_every_architecture(example, libcuda):
    options = "--kernels", "--instance=fill=fill<float>", "--module=stencil.ops", "--check"
    succeed("extract", example / "ops.cu", *options, "-o", example / "ops.yaml")
    succeed("build", example / "ops.yaml", "-o", example)
    code = f"""
        import runpy, stencil.ops
        assert "libcuda" not in open("/proc/self/maps").read()
        from tests.kernels.driver import Driver
        gpus = Driver({str(libcuda)!r})
        gpus.machine.architectures[0] = {{}}
        runpy.run_module("stencil")
        print(gpus.counts.launches, gpus.counts.loads, gpus.last.arguments[0].hex())
    """
    for capability in (75, 89, 990):
        out = python(
            code.format(capability), PYTHONPATH=example, CUDA_ENUMS_NVRTC_LIBRARY="/absent"
        )
        assert out.endswith(f"3 1 {struct.pack('if', 1, 2).hex()}\n")
    succeed("generate", example / "ops.yaml", "-o", example, "--check")
    (example / "ops.cu").write_text((example / "ops.cu").read_text().replace("0.5f", "0.75f"))
    assert (
        "is older than its spec"
        in cli("generate", example / "ops.yaml", "-o", example, "--check").out
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("clamp, wrap", "wrap, clamp", "the value of Edge::clamp differs"),
        ("Edge edge;", "int more; Edge edge;", "the offset of Window::gain differs"),
        ("float gain", "int gain", "the type of Window::gain differs"),
        ("ramp(float *x", "ramp(int *x", "the signature of ramp differs"),
        ("const float *__restrict__ x", "float *x", "the signature of blur differs"),
        ("float weights[3]", "float weights[4]", "the type of weights differs"),
        ("void ramp", "void slope", '"ramp" is undefined'),
    ],
)
def test_a_stale_spec_is_refused(example, old, new, cause):
    (example / "ops.cu").write_text((example / "ops.cu").read_text().replace(old, new))
    before, outcome = (
        snapshot(example),
        cli("build", example / "ops.yaml", "-o", example, "--arch=90"),
    )
    assert cause in outcome.err and "run extract again" in outcome.err
    assert outcome.status == 2 and snapshot(example) == before


def test_bad_input_names_its_place_and_writes_nothing(example):
    source, build = example / "ops.cu", ("build", example / "ops.yaml", "-o", example)
    text = source.read_text()
    assert "not a __global__" in extract(source, "--instance=f=inside", "--std=c++17").err
    assert "--instance fil<int>: " in extract(source, "--instance=f=fil<int>", "--std=c++17").err
    assert "this NVRTC has 75" in cli(*build, "--arch=35").err
    assert "not a fat binary" in cli(*build, "--code", source).err
    source.write_text(text.replace("x[i] = i;", "x[i] = j;"))
    before = snapshot(example)
    assert 'ops.cu(25): error: identifier "j"' in cli(*build, "--arch=90").err
    assert snapshot(example) == before
    source.write_text(text.replace("Edge edge;", "Edgy edge;"))
    assert "ops.cu:5: unknown type name" in extract(source, "--std=c++17").err


def test_code_that_was_built_elsewhere_is_compared_by_the_driver(example, gpus):
    text = (example / "ops.cu").read_text()
    text = text.replace("float gain = 1;", "float gain = 1; int more;")
    build = Compiler(13).compile(Source(text, ["fill<float>"], [], [], {}), "sm_90").build
    (example / "ops.cubin").write_bytes(build.image)
    spec = example / "ops.yaml"
    spec.write_text(spec.read_text().replace("stencil.ops", "elsewhere"))
    succeed("build", spec, "-o", example, "--code", example / "ops.cubin")
    ops = import_built(example, "elsewhere")
    ops.ramp(1, 1, None, 0), ops.fill(1, 1, None, 1, 0)
    with pytest.raises(TypeError, match="blur has other parameters in its code"):
        ops.blur(1, 1, ops.Window(), None, None, 0)
    gpus.machine.architectures[1] = 80
    with pytest.raises(ValueError, match="no code for device 1"):
        ops.ramp(1, 1, OnDevice(address=gpus.allocate(1)), 0)


def test_200_random_kernels_get_the_bytes_that_the_compiler_lays_out(gpus, tmp_path):
    source = random_modules.Source(1, driver)
    kernels = source.kernels(200)
    Path(tmp_path, "drawn.cu").write_text(source.device_code(kernels))
    Path(tmp_path, "host.cc").write_text(source.host_program(kernels))
    folders = (f"-I{each}" for each in nvrtc.include_folders())
    run(*CC, "-w", "-Wno-narrowing", *folders, tmp_path / "host.cc", "-o", tmp_path / "host.exe")
    laid_out = map(bytes.fromhex, run(tmp_path / "host.exe").split())
    assert extract(tmp_path / "drawn.cu").status == 0
    succeed("build", tmp_path / "drawn.yaml", "-o", tmp_path, "--arch=90")
    module = import_built(tmp_path, "drawn")
    for index, parameters in enumerate(kernels):
        getattr(module, f"k{index}")(1, 1, *(make(module) for _, make, _ in parameters))
        assert gpus.last.arguments == [next(laid_out) for _ in parameters], index
