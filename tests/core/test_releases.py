"""CUDA 12's and CUDA 13's modules in one install, and the choice between them."""

import pickle
import subprocess
import sys

import pytest

import cuda_enums
from cuda_enums import check, driver, nvrtc, runtime
from cuda_enums.cu12 import driver as driver12
from cuda_enums.cu12 import nvrtc as nvrtc12
from cuda_enums.cu12 import runtime as runtime12

from ..support import (
    APIS,
    IS_WINDOWS,
    JIT_APIS,
    ROOT,
    library_file,
    on_the_library_path,
    run,
    shared_library,
)

CHOICE = "from cuda_enums.auto import driver; print(driver.CUDA_VERSION // 1000)"
PLACES = ("CUDA_ENUMS_CUDA", "CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX")


def chosen(site, before="", **environment):
    """Without site-packages, so that only what the test makes is installed."""
    code = f"import sys; sys.path += [{str(ROOT)!r}, {str(site)!r}]\n{before}\n{CHOICE}"
    return int(run(sys.executable, "-S", "-c", code, **dict.fromkeys(PLACES) | environment))


def test_each_source_of_the_choice_outranks_those_after_it(tmp_path):
    def library(folder, major):
        return shared_library(
            tmp_path
            / folder.replace("lib", "bin" if IS_WINDOWS else "lib")
            / library_file("runtime", major),
            "int unused;",
        )

    assert chosen(tmp_path) == 13
    home = {"CUDA_HOME": library("home/lib", 12).parent.parent}
    assert chosen(tmp_path, **home) == 12
    library("nvidia/cu13/lib", 13)
    assert chosen(tmp_path, **home) == 13
    (tmp_path / "cuda" / "bindings").mkdir(parents=True)
    (tmp_path / "cuda_bindings-12.9.4.dist-info").mkdir()
    assert chosen(tmp_path, **home) == 12
    load = f"import ctypes; ctypes.CDLL({str(library('other', 13))!r})"
    assert chosen(tmp_path, load, **home) == 13
    assert chosen(tmp_path, load, CUDA_ENUMS_CUDA=12) == 12


def test_the_choice_sees_the_systems_path_and_conda(tmp_path):
    folder = tmp_path / ("Library/bin" if IS_WINDOWS else "lib")
    shared_library(folder / library_file("nvrtc", 12), "int unused;")
    assert chosen(tmp_path, **on_the_library_path(folder)) == 12
    assert chosen(tmp_path, CONDA_PREFIX=tmp_path) == 12


def test_a_bad_value_of_the_variable_is_named(monkeypatch):
    monkeypatch.setenv("CUDA_ENUMS_CUDA", "11")
    done = subprocess.run([sys.executable, "-c", CHOICE], capture_output=True, text=True)
    assert "ImportError: CUDA_ENUMS_CUDA must be 12 or 13, not '11'" in done.stderr


@pytest.mark.parametrize("api", [*APIS, *JIT_APIS])
def test_every_path_leads_to_one_module(api):
    code = f"""
import cuda_enums.auto.{api} as auto, cuda_enums.cu13.{api} as newer, cuda_enums.{api} as top
import cuda_enums.cu12.{api} as older
from cuda_enums.auto.{api} import checked
print(auto is older, checked is older.checked, newer is top, older is top)
"""
    assert run(sys.executable, "-c", code, CUDA_ENUMS_CUDA=12) == "True True True False\n"


def test_members_pickles_and_exceptions_serve_both():
    status = runtime12.cudaError_t.cudaErrorInvalidValue
    assert pickle.loads(pickle.dumps(status)) is status is not runtime.cudaError_t(1)
    with pytest.raises(cuda_enums.CudaRuntimeError, match="cudaErrorInvalidValue"):
        check((status,))


def test_the_drivers_objects_pass_between_them_and_a_program_does_not():
    config = driver12.CUlaunchConfig(hStream=runtime.cudaStream_t(5))
    assert config.hStream == driver.CUstream(5) == runtime12.cudaStream_t(5)
    copy = driver.CUDA_MEMCPY3D_PEER(srcContext=driver12.CUcontext(6))
    copy.srcDevice = driver12.CUdeviceptr(7)
    assert (int(copy.srcContext), int(copy.srcDevice)) == (6, 7)
    for maker, taker in ((nvrtc, nvrtc12), (nvrtc12, nvrtc)):
        with pytest.raises(TypeError, match="belongs to another library"):
            taker.nvrtcGetPTXSize(maker.nvrtcProgram(8))
