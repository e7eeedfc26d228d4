"""Threads, processes, and the interpreter's start and end."""

import sys
import sysconfig

import pytest

from ..support import linux_only, python, run


def test_threads_race_for_the_first_call_and_for_lookups(shapes_folder):
    out = python(
        """
        import sys, threading
        from concurrent.futures import ThreadPoolExecutor
        import cuda_enums, shapes
        from cuda_enums import driver, nvrtc, runtime

        sys.setswitchinterval(1e-6)
        barrier, E = threading.Barrier(16), runtime.cudaError_t
        shared = driver.CUDA_MEMCPY2D()

        def work(index):
            barrier.wait()
            assert cuda_enums.check(nvrtc.nvrtcVersion())[0] == 13
            for step in range(2000):
                code = step % 19
                name = nvrtc.nvrtcGetErrorString(code)[1].decode()
                assert name == nvrtc.nvrtcResult(code).name
                assert nvrtc.nvrtcGetNumSupportedArchs()[1] > 0
                assert E(700) is E.cudaErrorIllegalAddress
                assert cuda_enums.from_c(E, 20_000 + step).value == 20_000 + step
                assert (shapes.Access.READ | step).value == step | 1
                shared.srcHost = bytearray(8)
                assert shared.srcHost
            return index

        with ThreadPoolExecutor(16) as pool:
            print(sum(pool.map(work, range(16))))
    """,
        PYTHONPATH=shapes_folder,
    )
    assert int(out) == 120


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="this build has a GIL")
def test_the_gil_stays_off(shapes_folder):
    out = python(
        """
        import sys, cuda_enums, shapes
        from cuda_enums import driver, nvrtc, runtime
        cuda_enums.check(nvrtc.nvrtcVersion())
        print(sys._is_gil_enabled())
    """,
        PYTHONPATH=shapes_folder,
    )
    assert out.strip() == "False"


@pytest.mark.parametrize("method", [pytest.param("fork", marks=linux_only), "spawn"])
def test_child_processes_call_and_return_members(method, tmp_path):
    script = tmp_path / "parent.py"
    script.write_text(f"""
import multiprocessing
from cuda_enums import nvrtc
if __name__ == "__main__":
    nvrtc.nvrtcVersion()
    with multiprocessing.get_context({method!r}).Pool(1) as pool:
        status, text = pool.apply(nvrtc.nvrtcGetErrorString, [nvrtc.nvrtcResult(6)])
    print(status is nvrtc.nvrtcResult.NVRTC_SUCCESS, text.decode())
""")
    assert run(sys.executable, script).split() == ["True", "NVRTC_ERROR_COMPILATION"]


def test_importing_again_gives_the_same_classes():
    out = python("""
        import gc, importlib, sys
        from cuda_enums import nvrtc
        first = nvrtc.nvrtcResult
        importlib.reload(nvrtc)
        del nvrtc
        for name in [name for name in sys.modules if name.startswith("cuda_enums")]:
            del sys.modules[name]
        gc.collect()
        import cuda_enums.nvrtc as again
        print(again.nvrtcVersion()[0] is first.NVRTC_SUCCESS)
    """)
    assert out.strip() == "True"


def test_live_objects_and_late_calls_at_shutdown():
    out = python("""
        import os
        from cuda_enums import driver, from_c, nvrtc

        class Owner:
            def __init__(self):
                self.program = nvrtc.nvrtcCreateProgram("", "a.cu", 0, [], [])[1]
                self.destroy, self.write = nvrtc.nvrtcDestroyProgram, os.write
                nvrtc.nvrtcDestroyProgram(None)

            def __del__(self):
                self.write(1, self.destroy(self.program)[0].name.encode())

        owner, config, unknown = Owner(), driver.CUlaunchConfig(), from_c(driver.CUresult, 12345)
        config.attrs = [driver.CUlaunchAttribute()]
        view = config.attrs[0].value
    """)
    assert out == "NVRTC_SUCCESS"


def test_a_second_interpreter_is_refused_cleanly():
    name = "_interpreters" if sys.version_info >= (3, 13) else "_xxsubinterpreters"
    pytest.importorskip(name)
    out = python(f"""
        import sys, {name} as interpreters
        from cuda_enums import nvrtc
        other = interpreters.create()
        try:
            failure = interpreters.run_string(
                other, f"import sys; sys.path[:] = {{sys.path}}; import cuda_enums.nvrtc"
            )
        except Exception as error:
            failure = error
        interpreters.destroy(other)
        print("ImportError" in repr(failure), nvrtc.nvrtcVersion()[0].name)
    """)
    assert out.split() == ["True", "NVRTC_SUCCESS"]


def test_the_exit_imports_nothing():
    code = """
        import atexit, sys
        atexit.register(lambda: print(*sorted(sys.modules.keys() - before)))
        from cuda_enums import driver
        before = set(sys.modules)
    """
    assert python(code).strip() == ""


@pytest.mark.parametrize("keeper", ["owner", "driver.owner"])
def test_a_finalizer_at_exit_can_make_the_first_call_and_the_first_callback(keeper):
    out = python(f"""
        import os, sys, cuda_enums
        from cuda_enums import driver, nvrtc

        class Owner:
            def __del__(
                self, write=os.write, package=cuda_enums, params=driver.CUDA_HOST_NODE_PARAMS,
                version=nvrtc.nvrtcVersion, size=nvrtc.checked.nvrtcGetPTXSize
            ):
                write(1, b"%d %d " % (package.check(version())[0], int(params(fn=abs).fn) > 0))
                try:
                    size(None)
                except RuntimeError as error:
                    write(1, error.name.encode())

        {keeper} = Owner()
    """)
    assert out == "13 1 NVRTC_ERROR_INVALID_PROGRAM"
