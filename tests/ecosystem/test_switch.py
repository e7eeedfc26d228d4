"""`install()`, `cuda-enums run`, and `interop` for programs that use neither."""

import array
import ctypes
import gc
import os
import signal
import subprocess
import sys

import pytest

from cuda_enums import driver, interop, runtime

from ..support import QUICK, header_folders, python, run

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


@pytest.mark.parametrize(
    "options", [[], ["-u", "-X", "utf8=0", "-Wignore::ImportWarning"], ["-BWerror", "-X", "E"]]
)
def test_run_starts_what_python_starts(tmp_path, options):
    code = """import os, sys
print(sys.flags, sys.warnoptions, sys._xoptions, sys.stdout.write_through, sys.argv)
print([each for each in sys.path if "startup" not in each], os.environ.get("LC_CTYPE"))"""
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "main.py").write_text(code)
    arguments = *options, "app/main.py", "-S"
    environment = {"PYTHONPATH": ":/x", **dict.fromkeys(("LANG", "LC_ALL", "LC_CTYPE"))}
    wanted = run(sys.executable, *arguments, cwd=tmp_path, **environment)
    assert run(*RUN, *arguments, cwd=tmp_path, **environment) == wanted


@pytest.mark.parametrize("options", [["-I"], ["-uS"], ["-X", "dev", "-E"]])
def test_an_option_that_would_lose_the_switch_is_refused(options):
    done = subprocess.run([*RUN, *options, "-c", "pass"], capture_output=True, text=True)
    assert (done.returncode, "would skip the switch" in done.stderr) == (2, True)


WHICH = "from cuda.bindings import driver; print(driver.__name__)"


def test_run_starts_a_console_script_by_name(tmp_path):
    (tmp_path / "launch").write_text(f"#!{sys.executable}\n{WHICH}")
    (tmp_path / "launch").chmod(0o755)
    assert run(*RUN, "launch", PATH=tmp_path) == "cuda_enums.driver\n"


def test_the_switch_holds_in_a_worker_whose_path_is_made_from_sys_path():
    code = f"""import os, subprocess, sys
os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)
subprocess.run([sys.executable, "-c", {WHICH!r}])"""
    assert run(*RUN, "-c", code) == "cuda_enums.driver\n"


def test_a_launchers_sitecustomize_runs_though_it_takes_itself_off_the_path(tmp_path):
    text = "import os, sys; del os.environ['PYTHONPATH']; sys.instrumented = True"
    (tmp_path / "sitecustomize.py").write_text(text)
    code = f"import sys; print(sys.instrumented); {WHICH}"
    assert run(*RUN, "-c", code, PYTHONPATH=tmp_path) == "True\ncuda_enums.driver\n"


def test_an_extension_that_needs_their_classes_is_told_why_it_fails(tmp_path):
    (tmp_path / "user.pyx").write_text("from cuda.bindings.nvrtc cimport nvrtcProgram")
    flags = " ".join([QUICK["CXXFLAGS"], *(f"-I{each}" for each in header_folders("nvrtc"))])
    build = sys.executable, "-m", "Cython.Build.Cythonize", "-i", "--cplus", "user.pyx"
    run(*build, cwd=tmp_path, CXXFLAGS=flags, CFLAGS=flags)
    python("import user", cwd=tmp_path)
    done = subprocess.run([*RUN, "-c", "import user"], cwd=tmp_path, capture_output=True, text=True)
    assert "ImportError: this extension cimports cuda.bindings." in done.stderr


def test_a_release_that_cimports_itself_is_refused(tmp_path):
    for folder in ("cuda/bindings", "cuda_bindings-12.9.0.dist-info"):
        (tmp_path / folder).mkdir(parents=True)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    done = subprocess.run([*RUN, "-c", "pass"], env=environment, capture_output=True, text=True)
    assert "12.9.1 to 13.x, but version 12.9.0 is installed" in done.stderr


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


def test_their_v2_mixes_with_our_modules_as_with_their_own():
    pytest.importorskip("cuda.bindings._v2.nvrtc")
    out = python("""
        import pytest, cuda_enums
        cuda_enums.install()
        from cuda.bindings import driver, nvrtc
        from cuda.bindings._v2 import driver as driver2, nvrtc as nvrtc2
        _, ours = nvrtc.nvrtcCreateProgram(b"", b"a.cu", 0, [], [])
        nvrtc2.compile_program(int(ours), [])
        assert nvrtc.nvrtcGetPTXSize(nvrtc2.create_program(b"", b"b.cu"))[0] == 0
        assert driver.CUmemLocation(type=driver2.MemLocationType(1)).type == 1
        pytest.raises(TypeError, nvrtc2.compile_program, ours, [])
        pytest.raises(TypeError, driver2.mem_get_access, driver.CUmemLocation(), 5)
        with pytest.raises(TypeError) as refusal:
            driver.CUmemAllocationProp(location=driver2.MemLocation_v1())
        print(refusal.value)
    """)
    assert "must be a CUmemLocation" in out and "cuda.bindings._v2" in out and "getPtr" in out
