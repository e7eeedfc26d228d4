"""What a failure leaves behind, and what it gives back."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cuda_enums import CudaRuntimeError, driver, runtime

E = runtime.cudaError_t


@pytest.fixture
def last(libraries):
    """The library's own last error. As in libcudart, each thread has one."""
    errors = {}

    def answer(call):
        thread = threading.get_ident()
        if call.name == "cudaGetLastError":
            call.fail(errors.pop(thread, 0))
        elif call.name == "cudaPeekAtLastError":
            call.fail(errors.get(thread, 0))
        elif call.name == "cudaMalloc":
            call.fail(2)
            errors[thread] = 2
        elif call.name == "cudaStreamQuery":
            call.fail(600)  # Not being ready is never recorded.

    libraries["runtime"].answer = answer
    runtime.cudaGetLastError()
    return errors


def fail_checked():
    with pytest.raises(CudaRuntimeError):
        runtime.checked.cudaMalloc(1)


@pytest.mark.parametrize("fail", [lambda: runtime.cudaMalloc(1), fail_checked])
def test_a_returned_failure_leaves_the_library_and_is_still_reported(last, fail):
    fail()
    assert last == {}
    with ThreadPoolExecutor() as pool:
        assert pool.submit(runtime.cudaGetLastError).result() == (E.cudaSuccess,)
    assert runtime.cudaDeviceSynchronize() == (E.cudaSuccess,)
    for read in (
        runtime.cudaPeekAtLastError,
        runtime.cudaPeekAtLastError,
        runtime.cudaGetLastError,
    ):
        assert read() == (E.cudaErrorMemoryAllocation,)
    assert runtime.cudaGetLastError() == (E.cudaSuccess,)


def test_the_error_of_another_user_of_the_library_is_left_there(last):
    last[threading.get_ident()] = 9
    assert runtime.cudaStreamQuery(0) == (E.cudaErrorNotReady,)
    assert list(last.values()) == [9]
    assert runtime.cudaGetLastError() == (E.cudaErrorInvalidConfiguration,)
    assert runtime.cudaGetLastError() == (E.cudaSuccess,)


def test_a_success_makes_no_other_call(libraries):
    runtime.cudaDeviceSynchronize()
    assert libraries["runtime"].names == ["cudaDeviceSynchronize"]


@pytest.mark.parametrize("prefix", ["cu", "cuda"])
def test_a_split_can_be_tried_with_no_result(libraries, prefix):
    api, module = ("driver", driver) if prefix == "cu" else ("runtime", runtime)
    resource, group = (
        (driver.CUdevResource(), driver.CU_DEV_SM_RESOURCE_GROUP_PARAMS())
        if module is driver
        else (runtime.cudaDevResource(), runtime.cudaDevSmResourceGroupParams())
    )
    seen = []
    libraries[api].answer = lambda call: seen.append(bool(call["result"].value))
    split = getattr(module.checked, f"{prefix}DevSmResourceSplit")
    assert split(1, resource, 0, [group], with_result=False)[0] is None
    assert len(split(1, resource, 0, [group])[0]) == 1
    assert seen == [False, True]
