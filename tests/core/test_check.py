import pickle

import pytest

import cuda_enums
from cuda_enums import check, driver, from_c, nvrtc, runtime

from ..support import python, runtime_has_texts

SUCCESS = runtime.cudaError_t.cudaSuccess


def test_it_returns_nothing_the_value_or_the_values():
    assert check((SUCCESS,)) is None
    assert check(SUCCESS) is None
    assert check((SUCCESS, [5])) == [5]
    assert check((SUCCESS, 5, 6)) == (5, 6)


@pytest.mark.parametrize(
    ("status", "cls", "text"),
    [
        (
            runtime.cudaError_t(2),
            cuda_enums.CudaRuntimeError,
            "cudaErrorMemoryAllocation (2): out of memory",
        ),
        (
            from_c(runtime.cudaError_t, 9999),
            cuda_enums.CudaRuntimeError,
            "unknown error (9999): unrecognized error code",
        ),
        (nvrtc.nvrtcResult(4), cuda_enums.NvrtcError, "NVRTC_ERROR_INVALID_PROGRAM (4)"),
        (driver.CUresult(2), cuda_enums.CudaDriverError, "CUDA_ERROR_OUT_OF_MEMORY (2)"),
    ],
)
def test_a_failure_raises_an_error_that_pickles(status, cls, text):
    with pytest.raises(cuda_enums.CudaError) as caught:
        check((status, None))
    assert caught.value.status is status
    if cls is cuda_enums.CudaRuntimeError and not runtime_has_texts():
        text = text.partition(":")[0] + ": the runtime gave no description"
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (type(error), repr(error.status), error.name) == (cls, repr(status), status.name)
        assert str(error).startswith(text)


def test_it_takes_the_results_of_cuda_bindings():
    theirs = pytest.importorskip("cuda.bindings.nvrtc")
    with pytest.raises(cuda_enums.NvrtcError, match="NVRTC_ERROR_INVALID_PROGRAM"):
        check(theirs.nvrtcGetPTXSize(None))


@pytest.mark.parametrize("result", [None, (), (None,), ("",), [SUCCESS]])
def test_anything_else_is_refused(result):
    with pytest.raises(TypeError, match="a call's result"):
        check(result)


def test_every_public_name_is_there():
    out = python(
        "from cuda_enums import *; import cuda_enums; print(*cuda_enums.__all__ & globals().keys())"
    )
    assert sorted(out.split()) == cuda_enums.__all__
