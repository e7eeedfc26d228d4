"""Every function of the specs, through the stand-in. A new one needs no new test."""

import ctypes
import importlib

import pytest

from codegen.project import packaged_overrides, packaged_spec
from cuda_enums import driver

from ..support import APIS, STATUS_CLASSES
from .exercise import Exercise, described

FUNCTIONS = [(api, each.name) for api in APIS for each in packaged_spec(api).functions]
# A known code is answered from memory the second time, and these return no status.
ONCE_ONLY = {name for api in APIS for name in packaged_overrides(api).remember}

# Where cuda.bindings is wrong, or takes something that the exercise does not pass.
WRAPPED = "it wraps the callback; test_launches.py compares what the callback gets"
NOT_COMPARABLE = {
    "cuStreamAddCallback": WRAPPED,
    "cuDeviceRegisterAsyncNotification": WRAPPED,
    "cuLogsRegisterCallback": WRAPPED,
    "cuDeviceGetLuid": "it reads the eight bytes as text, up to a null",
    "cuTexRefSetBorderColor": "it passes one float where C reads four",
    "cuTexRefGetBorderColor": "it gives C one float to write four to",
    "cuVDPAUGetDevice": "it passes the address of a function pointer for the function",
    "cuVDPAUCtxCreate": "it passes the address of a function pointer for the function",
}
# It takes these arrays as the address of their first item.
FIRST_ITEM_ONLY = {
    "cuGraphicsMapResources": "resources",
    "cuGraphicsUnmapResources": "resources",
    "cuMemBatchDecompressAsync": "paramsArray",
    "cuMemGetLocationInfo": "location_out",
}


def exercises(api, module, name):
    return [Exercise(api, module, name, i) for i in range(Exercise(api, module, name).choices())]


@pytest.mark.parametrize(("api", "name"), FUNCTIONS)
def test_success(libraries, api, name):
    module = importlib.import_module(f"cuda_enums.{api}")
    for exercise in exercises(api, module, name):
        received, call, (status, *results), outputs = exercise.run(libraries[api])
        assert received == exercise.expected()
        assert call.symbol == exercise.function.symbol
        assert call.holds_gil == (name in exercise.overrides.keep_gil)
        assert status is getattr(module, STATUS_CLASSES[api])(0)
        assert [type(result) for result in results] == [output.cls for output in outputs]
        wanted = [output.value for output in outputs]
        assert described(results, exercise.size_of) == described(wanted, exercise.size_of)


@pytest.mark.parametrize(("api", "name"), [each for each in FUNCTIONS if each[1] not in ONCE_ONLY])
def test_failure_with_keywords(libraries, api, name):
    module = importlib.import_module(f"cuda_enums.{api}")
    statuses = getattr(module, STATUS_CLASSES[api])
    for code in (1, 9999):
        exercise = Exercise(api, module, name)
        received, _, (status, *results), outputs = exercise.run(libraries[api], code, True)
        assert received == exercise.expected()
        if exercise.function.returns == statuses.__name__:
            assert (type(status), status, status.name is None) == (statuses, code, code == 9999)
            assert results == [None] * len(outputs)


@pytest.mark.parametrize("name", [name for api, name in FUNCTIONS if api == "driver"])
def test_c_and_python_see_the_same_from_cuda_bindings(libcuda, their_driver, name):
    if name in NOT_COMPARABLE or not hasattr(their_driver, name):
        pytest.skip(NOT_COMPARABLE.get(name, "cuda.bindings lacks it"))

    def observed(exercise, status):
        if name in FIRST_ITEM_ONLY:
            part = exercise.parts[FIRST_ITEM_ONLY[name]]
            memory = bytearray(part.received)
            exercise.kept.append(memory)
            part.passed = type(part.passed[0])(_ptr=address_of(memory))
        received, call, result, _ = exercise.run(libcuda, status)
        return received, call.symbol, described(list(result), exercise.size_of)

    for status in (0, 1):
        pairs = zip(
            *(exercises("driver", each, name) for each in (driver, their_driver)), strict=True
        )
        for ours, theirs in pairs:
            assert observed(ours, status) == observed(theirs, status)


def address_of(memory):
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))
