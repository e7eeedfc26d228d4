"""Libraries that are built on cuda.bindings, unedited, under `cuda-enums run`."""

import os
import sys

import pytest

from ..stand_in import host
from ..stand_in.library import build
from ..support import run

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("toolkits")]

CUDA_CORE = """
import hashlib
from cuda.bindings import nvrtc
from cuda.core import Linker, LinkerOptions, Program, ProgramOptions
sources = (
    '__device__ int twice(int); extern "C" __global__ void k(int *p) { *p = twice(*p); }',
    "__device__ int twice(int n) { return 2 * n; }",
)
options = ProgramOptions(arch="sm_80", relocatable_device_code=True, link_time_optimization=True)
parts = [Program(source, "c++", options).compile("ltoir") for source in sources]
linking = LinkerOptions(arch="sm_80", link_time_optimization=True)
cubin = Linker(*parts, options=linking).link("cubin")
print(nvrtc.__name__, nvrtc.nvrtcVersion()[1], hashlib.sha256(cubin.code).hexdigest())
try:
    Program("nonsense", "c++", options).compile("ltoir")
except Exception as error:
    print("NVRTC_ERROR_COMPILATION" in str(error))
"""
NUMBA = """
import numpy
from cuda.bindings import driver
from numba import cuda, float32
from tests.stand_in.host import device

def scale(values):
    values[cuda.threadIdx.x] *= 2

print(driver.__name__, ".entry" in cuda.compile_ptx(scale, (float32[:],), cc=(8, 0))[0])
values = cuda.to_device(numpy.arange(4, dtype="f"), stream := cuda.stream())
cuda.jit(scale)[2, 32, stream](values)
((name, threads),) = device.launches
print("scale" in name, threads, values.copy_to_host())
"""
CUTE = """
import cutlass.cute as cute
from cuda.bindings import driver

@cute.kernel
def kernel():
    cute.printf("hello")

@cute.jit
def launch(stream: driver.CUstream):
    kernel().launch(grid=(1, 1, 1), block=(1, 1, 1), stream=stream)

print(driver.__name__, callable(cute.compile(launch, driver.CUstream(0))))
"""


def output(program, folder, *paths, switch=True, **environment):
    (folder / "program.py").write_text(program)
    command = sys.executable, *["-m", "cuda_enums", "run"] * switch, "program.py"
    paths = [*map(str, paths), *filter(None, [environment.get("PYTHONPATH")])]
    return run(*command, cwd=folder, **environment | {"PYTHONPATH": os.pathsep.join(paths)}).split()


@pytest.mark.parametrize("major", [12, 13])
def test_cuda_core_links_the_same_cubin(toolkit, packages, tmp_path, major):
    paths = (packages("cuda-bindings==12.9.*"), toolkit("12.9")[0]) if major == 12 else ()
    # This environment has CUDA 13 too, and cuda.bindings takes whichever is loaded.
    files = [str(path) for top in paths for path in top.glob("nvidia/nv*/lib/libnvJitLink.so.12")]
    files += [str(path) for top in paths for path in top.rglob("libnvrtc.so.12")]
    program = f"import ctypes\nfor file in {files}: ctypes.CDLL(file)\n{CUDA_CORE}"
    theirs, *expected = output(program, tmp_path, *paths, switch=False)
    ours, *given = output(program, tmp_path, *paths)
    assert (theirs, ours.replace(".cu12", "")) == ("cuda.bindings.nvrtc", "cuda_enums.nvrtc")
    assert given == expected
    assert (given[0], given[-1]) == (str(major), "True")


def test_numba_cuda_compiles_and_launches_over_the_stand_in(packages, tmp_path):
    site = packages("numba-cuda==0.30.*", "nvidia-cuda-cccl==13.3.*")
    libraries = {api: build(api, tmp_path) for api in ("driver", "runtime")}
    # It takes the place of numba.cuda from a .pth file, which only a site folder runs.
    program = f"import site; site.addsitedir({str(site)!r})\n{NUMBA}"
    out = output(program, tmp_path, **host.environment(libraries, tmp_path))
    assert out == ["cuda_enums.driver", "True", "True", "64", "[0.", "1.", "2.", "3.]"]


def test_cute_compiles_a_function_that_takes_a_stream(packages, tmp_path):
    parts = ("", "-libs-base", "-libs-core", "-libs-cu12")
    site = packages(*(f"nvidia-cutlass-dsl{part}==4.9.*" for part in parts))
    program = f"import site; site.addsitedir({str(site)!r})\n{CUTE}"
    assert output(program, tmp_path, CUTE_DSL_ARCH="sm_90a") == ["cuda_enums.driver", "True"]
