"""The driver of libcuda.c with the real NVRTC. It replaces the driver for its whole process."""

import pytest

from cuda_enums._core.loading import loader

from ..stand_in.library import PER_THREAD
from .driver import Driver, build_driver


@pytest.fixture(scope="session")
def libcuda(tmp_path_factory):
    if loader._loaded:
        pytest.fail("real libraries are loaded already: run tests/kernels by itself")
    path = build_driver(tmp_path_factory.mktemp("driver"))
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(PER_THREAD, raising=False)
        patch.setenv("CUDA_ENUMS_DRIVER_LIBRARY", str(path))
        yield path


@pytest.fixture
def gpus(libcuda):
    """Three devices, of which the first is current."""
    driver = Driver(libcuda)
    yield driver
    assert (driver.counts.broken_captures, driver.counts.events) == (0, 0)
    assert driver.library.context_depth() <= 1
