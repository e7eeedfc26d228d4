"""`install()`, `cuda-enums run`, and `interop` for programs that use neither."""

import array
import ctypes
import gc
import signal
import subprocess
import sys

import pytest

from cuda_enums import driver, interop, runtime

from ..support import python

theirs = pytest.importorskip("cuda.bindings.driver")
RUN = sys.executable, "-m", "cuda_enums", "run"


def test_install_replaces_three_modules_each_when_it_is_imported():
    out = python("""
        import sys, cuda_enums
        cuda_enums.install()
        cuda_enums.install()
        from cuda.bindings import nvrtc
        print(nvrtc.__name__, "cuda_enums.driver" in sys.modules)
        import cuda.bindings.runtime
        from cuda.bindings.driver import CUstream
        from cuda.bindings import cydriver, nvvm
        from cuda.bindings.utils import get_cuda_native_handle as native
        print(cuda.bindings.runtime.__name__, CUstream.__module__, nvvm.__name__)
        print(native(CUstream(5)), native(cuda.bindings.runtime.cudaEvent_t(6)))
    """)
    assert out.splitlines() == [
        "cuda_enums.nvrtc False",
        "cuda_enums.runtime cuda_enums.driver cuda.bindings.nvvm",
        "5 6",
    ]


def test_a_late_install_names_what_was_imported():
    out = python("""
        import cuda_enums, cuda.bindings.driver
        try:
            cuda_enums.install()
        except RuntimeError as error:
            print(error, cuda.bindings.driver.__name__)
    """)
    assert "after the import of cuda.bindings.driver." in out
    assert out.endswith(" cuda.bindings.driver\n")


PROGRAM = """
import multiprocessing, subprocess, sys

def which():
    from cuda.bindings import driver
    return driver.__name__

if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(which(), pool.apply(which), sys.argv[1:], sys.customized, flush=True)
    subprocess.run([sys.executable, "-c", "import program; print(program.which())"])
    sys.exit(7)
"""


@pytest.mark.parametrize("target", [["program.py"], ["-m", "program"]])
def test_run_keeps_the_program_as_it_is_and_holds_in_children(tmp_path, monkeypatch, target):
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.customized = True")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    command = [*RUN, *target, "--help", "-m", "a b", "--"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (7, "")
    assert done.stdout.splitlines() == [
        "cuda_enums.driver cuda_enums.driver ['--help', '-m', 'a b', '--'] True",
        "cuda_enums.driver",
    ]


def test_a_signal_reaches_the_program(tmp_path):
    (tmp_path / "wait.py").write_text("print(flush=True); input()")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*RUN, tmp_path / "wait.py"], **pipes) as process:
        process.stdout.readline()
        process.terminate()
        assert process.wait(60) == -signal.SIGTERM


def test_structs_convert_both_ways_with_what_they_point_to():
    attribute = driver.CUlaunchAttribute(id=8)
    attribute.value.priority = -3
    config = driver.CUlaunchConfig(gridDimX=4, hStream=5, attrs=[attribute], numAttrs=1)
    converted = interop.to_cuda_bindings(config)
    del config, attribute
    gc.collect()
    assert isinstance(converted, theirs.CUlaunchConfig)
    back = interop.from_cuda_bindings(converted)
    assert (converted.gridDimX, converted.attrs[0].value.priority) == (4, -3)
    del converted
    gc.collect()
    assert type(back) is driver.CUlaunchConfig
    assert (back.hStream, back.attrs[0].value.priority) == (driver.CUstream(5), -3)

    copy = interop.to_cuda_bindings(driver.CUDA_MEMCPY2D(srcHost=array.array("b", b"kept")))
    gc.collect()
    assert ctypes.string_at(copy.srcHost, 4) == b"kept"


def test_every_struct_converts_both_ways(ours, theirs):
    classes = {
        name: cls
        for name, cls in vars(theirs).items()
        if isinstance(cls, type) and hasattr(cls, "getPtr") and not hasattr(cls, "__int__")
        if hasattr(ours, name) and not name.startswith("CUstreamMemOp")
    }
    assert classes
    for name in classes:
        original = getattr(ours, name)()
        back = interop.from_cuda_bindings(interop.to_cuda_bindings(original))
        assert (type(back), bytes(back)) == (type(original), bytes(original))


def test_lists_and_whole_results_convert():
    result = runtime.cudaError_t(0), [driver.CUgraphNode(1), driver.CUgraphNode(2)], 2, None
    converted = interop.to_cuda_bindings(result)
    assert converted[1] == [theirs.CUgraphNode(1), theirs.CUgraphNode(2)]
    assert interop.from_cuda_bindings(converted) == result
