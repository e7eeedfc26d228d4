"""NVIDIA's own libcuda, which answers a little even with no GPU."""

import pytest

from ..support import CASES, python

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("toolkits")]


def test_names_and_errors(real_libcuda):
    out = python(
        """
        import cuda_enums
        from cuda_enums import driver
        print(driver.cuGetErrorName(9999), driver.cuDriverGetVersion()[1] >= 13000)
        known = [code for code in driver.CUresult if driver.cuGetErrorName(code)[1]]
        assert len(known) > 90
        assert all(driver.cuGetErrorName(code)[1].decode() == code.name for code in known)
        assert isinstance(driver.cuInit(0)[0], driver.CUresult)
        try:
            cuda_enums.check(driver.cuDeviceGet(9999))
        except cuda_enums.CudaDriverError as error:
            print(bool(error.description))
    """,
        CUDA_ENUMS_DRIVER_LIBRARY=real_libcuda,
    )
    assert out.splitlines() == ["(<CUresult.CUDA_ERROR_INVALID_VALUE: 1>, None) True", "True"]


@pytest.mark.parametrize(
    "call",
    [
        "runtime.cudaGetLastError()",
        "runtime.cudaPeekAtLastError()",
        "runtime.cudaGetErrorName(1)",
        "runtime.cudaGetErrorString(1)",
        "runtime.cudaRuntimeGetVersion()",
        "runtime.cudaMalloc(1)",
        "driver.cuGetErrorName(9999)",
        "driver.cuGetErrorString(9999)",
    ],
)
def test_no_call_hangs_while_a_log_callback_runs(real_libcuda, call):
    program = (CASES / "log_callback_hang.py").read_text()
    watched = "import faulthandler; faulthandler.dump_traceback_later(30, exit=True)\n"
    program = watched + program.replace("runtime.cudaGetLastError()", call)
    out = python(f"{program}print(inside.is_set())", LD_LIBRARY_PATH=real_libcuda.parent)
    assert out == "done\nTrue\n"


def test_a_python_function_as_the_log_callback(real_libcuda):
    code = """
        from cuda_enums.driver import checked as cuda, cuGetErrorName
        cuda.cuLogsRegisterCallback(lambda data, level, *_: print(data, level.name), 42)
        cuGetErrorName(9999)
    """
    lines = python(code, LD_LIBRARY_PATH=real_libcuda.parent).splitlines()
    assert set(lines) == {"42 CU_LOG_LEVEL_ERROR"}
