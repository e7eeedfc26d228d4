"""The recipes and NVRTC over the wheels that PyTorch 2.11 brings, beside conda-forge's headers."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from cuda_enums import _toolkits

from ..support import QUICK, ROOT, run

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("pytorch")]
# By release: the wheels with the runtime's and NVRTC's, and then each recipe's.
WHEELS = {
    "13.0": (
        ("nvidia-cuda-runtime==13.0.96", "nvidia-cuda-nvrtc==13.0.88"),
        {
            "cupti": "nvidia-cuda-cupti==13.0.85",
            "cufile": "nvidia-cufile==1.15.1.6",
            "nvtx": "nvidia-nvtx==13.0.85",
            "nccl": "nvidia-nccl-cu13==2.28.9",
            "curand": "nvidia-curand==10.4.0.35",
            "cublas": "nvidia-cublas==13.1.0.3",
            "cublaslt": "nvidia-cublas==13.1.0.3",
            "cufft": "nvidia-cufft==12.0.0.61",
            "cusparse": "nvidia-cusparse==12.6.3.3",
            "cudnn": "nvidia-cudnn-cu13==9.19.0.56",
        },
    ),
    "12.8": (
        ("nvidia-cuda-runtime-cu12==12.8.90", "nvidia-cuda-nvrtc-cu12==12.8.93"),
        {
            "cupti": "nvidia-cuda-cupti-cu12==12.8.90",
            "cufile": "nvidia-cufile-cu12==1.13.1.3",
            "nvtx": "nvidia-nvtx-cu12==12.8.90",
            "nccl": "nvidia-nccl-cu12==2.28.9",
            "curand": "nvidia-curand-cu12==10.3.9.90",
            "cublas": "nvidia-cublas-cu12==12.8.4.1",
            "cublaslt": "nvidia-cublas-cu12==12.8.4.1",
            "cufft": "nvidia-cufft-cu12==11.3.3.83",
            "cusparse": "nvidia-cusparse-cu12==12.5.8.93",
            "cudnn": "nvidia-cudnn-cu12==9.19.0.56",
        },
    ),
}
ALL = bool(os.environ.get("CUDA_ENUMS_TEST_LARGE"))
RECIPES = [*WHEELS["13.0"][1]] if ALL else ["cupti", "cufile"]


@pytest.fixture(scope="module", params=WHEELS)
def beside(request, packages, conda, tmp_path_factory):
    """Return the release, and the variables of a Python that has only those of NVIDIA's wheels."""
    release, others = request.param, tmp_path_factory.mktemp("site")
    own, recipes = WHEELS[release]
    site = packages(*own, *dict.fromkeys(recipes[each] for each in RECIPES))
    for each in Path(sysconfig.get_path("purelib")).iterdir():
        if not each.name.startswith(("nvidia", "cuda_bindings", "cuda_toolkit")):
            (others / each.name).symlink_to(each)
    parts = (f"cuda-{each}_linux-64={release}" for each in ("cudart-dev", "crt-dev", "cccl"))
    toolkit = conda(next(parts), "--no-deps", *parts)
    path = os.pathsep.join(map(str, (site, others, ROOT)))
    return release, {"PYTHONPATH": path, "CUDA_HOME": str(toolkit), **QUICK}


@pytest.mark.parametrize("api", RECIPES)
def test_a_recipe_builds_by_the_docs_commands(beside, api, tmp_path):
    options, python = {"cwd": tmp_path, **beside[1]}, (sys.executable, "-S")
    run(*python, "-m", "codegen", "extract", "--api", api, "-o", f"{api}.yaml", **options)
    run(*python, "-m", "codegen", "build", f"{api}.yaml", "-o", ".", **options)
    assert int(run(*python, "-c", f"import {api}; print(len(dir({api})))", **options)) > 30


def test_nvrtc_finds_the_toolkits_parts_and_else_names_the_install(beside):
    release, environment = beside
    code = f"""if True:
        from cuda_enums._core.kernels.compiler import Compiler, Source
        text = "#include <cooperative_groups.h>\\n#include <mma.h>\\n__global__ void k() {{}}"
        Compiler({release[:2]}).compile(Source(text, ["k"], [], [], {{}}), "sm_80")
    """
    run(sys.executable, "-S", "-c", code, **environment)
    if _toolkits.headers_version(["/usr/local/cuda/include"]) // 1000 == int(release[:2]):
        return  # No variable hides that toolkit, so no part can be missing on this machine.
    alone = os.environ | environment | {"CUDA_HOME": ""}
    for command in (
        ("-c", code),
        ("-m", "codegen", "extract", "--api", "cufile", "-o", "x.yaml"),
    ):
        done = subprocess.run([sys.executable, "-S", *command], env=alone, capture_output=True)
        assert f'cccl,profiler]=={release}.*"' in done.stderr.decode()
