"""NVML's module over the libraries of older drivers. `make sanitize` runs this too."""

import json
import sys
from collections import Counter

import pytest

from codegen.formats.files import load_spec
from codegen.headers.toolkit import find_header

from ..stand_in.old_nvml import Source
from ..support import EXAMPLES, ROOT, header_folders, run, shared_library, succeed

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("nvml")]

DRIVERS = {
    "12.2.81": "535.54.03",
    "12.2.140": "535.104.05",
    "12.4.127": "550.54.15",
    "12.8.90": "570.124.06",
    "13": "580.65.06",
}


@pytest.mark.parametrize("release", DRIVERS)
def test_each_getter_is_right_or_raises(release, packages, tmp_path):
    header = find_header("nvml.h", header_folders("nvml"))
    if release != "13":
        header = next(packages(f"nvidia-nvml-dev-cu12=={release}").rglob("nvml.h"))
    spec, folder = tmp_path / "old.yaml", f"-I{header.parent}"
    options = "--cuda-version", "12000", "-DNVML_NO_UNVERSIONED_FUNC_DEFS", folder
    succeed("extract", "--api", "nvml", "--target", "linux-x86_64", *options, "-o", spec)
    source = Source(load_spec(spec), DRIVERS[release]).text()
    library = shared_library(tmp_path / "nvml.so", source, folder, "-w", "-O0")
    environment = {"CUDA_ENUMS_NVML_LIBRARY": library, "PYTHONPATH": ROOT}

    listing = run(sys.executable, EXAMPLES / "devices.py", **environment)
    assert listing == "0: ab, 0 of 0 MiB, 3 processes\n"

    found = json.loads(run(sys.executable, "-m", "tests.stand_in.old_nvml", spec, **environment))
    assert {n: e for n, e in found.items() if e not in ("right", "SymbolNotFoundError")} == {}
    assert Counter(found.values())["right"] > 190
    assert found["device_get_gpu_instance_profile_info_v"] == "right"
    assert release.startswith("12.2") or found["device_get_gpu_fabric_info_v"] == "right"
