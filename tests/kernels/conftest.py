"""The stand-in driver with the real NVRTC. It replaces the driver for its whole process."""

import pytest

from cuda_enums._core.loading import loader

from ..stand_in.library import PER_THREAD, StandIn, build
from ..support import spec_of
from .driver import KernelDriver, ptx_of


@pytest.fixture(scope="session")
def libcuda(tmp_path_factory):
    if loader._loaded:
        pytest.fail("real libraries are loaded already: run tests/kernels by itself")
    # Loaded first, NVRTC never asks the stand-in for the driver's private tables.
    ptx_of("__global__ void k() {}", "k")
    library = StandIn(spec_of("driver"), build("driver", tmp_path_factory.mktemp("driver")))
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(PER_THREAD, raising=False)
        patch.setenv("CUDA_ENUMS_DRIVER_LIBRARY", str(library.path))
        yield library


@pytest.fixture
def device(libcuda):
    libcuda.reset()
    yield KernelDriver(libcuda)
    libcuda.verify()
