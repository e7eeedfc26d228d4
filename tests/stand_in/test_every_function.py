"""Every function of the specs, through the stand-in. A new one needs no new test."""

import ctypes

import pytest

from codegen.formats.files import packaged_overrides
from cuda_enums import CudaError

from ..support import APIS, STATUS_CLASSES, module_of, spec_of
from .exercise import Exercise, Part, described

FUNCTIONS = [(api, each.name) for api in APIS for each in spec_of(api).functions]
# A known code is answered from memory the second time, and these return no status.
ONCE_ONLY = {name for api in APIS for name in packaged_overrides(api).remember}

# Where cuda.bindings is wrong, or takes something that the exercise does not pass.
WRAPPED = "it wraps the callback; test_launches.py compares what the callback gets"
POINTER_TO_POINTER = "it passes the address of a function pointer for the function"
NOT_COMPARABLE = {
    **dict.fromkeys(("cuStreamAddCallback", "cudaStreamAddCallback"), WRAPPED),
    "cuDeviceRegisterAsyncNotification": WRAPPED,
    "cudaDeviceRegisterAsyncNotification": WRAPPED,
    "cuLogsRegisterCallback": WRAPPED,
    "cuDeviceGetLuid": "it reads the eight bytes as text, up to a null",
    "cuTexRefSetBorderColor": "it passes one float where C reads four",
    "cuTexRefGetBorderColor": "it gives C one float to write four to",
    **dict.fromkeys(("cuVDPAUGetDevice", "cuVDPAUCtxCreate"), POINTER_TO_POINTER),
    **dict.fromkeys(("cudaVDPAUGetDevice", "cudaVDPAUSetVDPAUDevice"), POINTER_TO_POINTER),
}
# It takes these arrays as the address of their first item.
FIRST_ITEM_ONLY = {
    prefix + name: parameter
    for prefix in ("cu", "cuda")
    for name, parameter in {
        "GraphicsMapResources": "resources",
        "GraphicsUnmapResources": "resources",
        "MemBatchDecompressAsync": "paramsArray",
        "MemGetLocationInfo": "location_out",
    }.items()
}
# It takes only the alias of the type that the header names here.
ALIASES = {
    "cudaStreamSetAttribute": "cudaStreamAttrValue",
    "cudaGraphKernelNodeSetAttribute": "cudaKernelNodeAttrValue",
}


def unknown_code():
    return Part(9999, lambda slot: slot.value, 9999)


def exercises(api, module, name):
    return [Exercise(api, module, name, i) for i in range(Exercise(api, module, name).choices())]


@pytest.fixture(autouse=True)
def _no_last_error():
    module_of("runtime").cudaGetLastError()


@pytest.mark.parametrize("checked", [False, True], ids=["tuple", "checked"])
@pytest.mark.parametrize(("api", "name"), FUNCTIONS)
def test_success(libraries, api, name, checked):
    module = module_of(api)
    for exercise in exercises(api, module, name):
        if name in ONCE_ONLY:
            exercise.parts["error" if api == "runtime" else "result"] = unknown_code()
        received, call, result, outputs = exercise.run(libraries[api], checked=checked)
        if not checked:
            status, *results = result
            assert status is getattr(module, STATUS_CLASSES[api])(0)
        elif outputs:
            results = list(result) if len(outputs) > 1 else [result]
        else:
            results = []
            assert result is None
        assert received == exercise.expected()
        assert call.symbol == exercise.function.symbol
        assert call.holds_gil == (name in exercise.overrides.keep_gil)
        assert [type(result) for result in results] == [output.cls for output in outputs]
        wanted = [output.value for output in outputs]
        assert described(results, exercise.size_of) == described(wanted, exercise.size_of)


@pytest.mark.parametrize(("api", "name"), [each for each in FUNCTIONS if each[1] not in ONCE_ONLY])
def test_failure_with_keywords(libraries, api, name):
    module = module_of(api)
    statuses = getattr(module, STATUS_CLASSES[api])
    for code in (1, 9999):
        exercise = Exercise(api, module, name)
        received, _, (status, *results), outputs = exercise.run(libraries[api], code, True)
        assert received == exercise.expected()
        if exercise.function.returns == statuses.__name__:
            assert (type(status), status, status.name is None) == (statuses, code, code == 9999)
            assert_failure_outputs(results, outputs, exercise)


def assert_failure_outputs(results, outputs, exercise):
    wanted = [each.value if each.on_failure else None for each in outputs]
    assert described(list(results), exercise.size_of) == described(wanted, exercise.size_of)


@pytest.mark.parametrize(("api", "name"), [each for each in FUNCTIONS if each[1] not in ONCE_ONLY])
def test_checked_raises_on_failure(libraries, api, name):
    exercise = Exercise(api, module_of(api), name)
    received, _, error, outputs = exercise.run(libraries[api], 1, checked=True)
    assert received == exercise.expected()
    if exercise.function.returns != STATUS_CLASSES[api]:
        assert not isinstance(error, CudaError)
        return
    assert type(error).__name__ == exercise.overrides.library["errors"]["class"]
    assert (type(error.status).__name__, error.status) == (STATUS_CLASSES[api], 1)
    assert (error.function, f" from {name}" in str(error)) == (name, True)
    assert_failure_outputs(error.outputs, outputs, exercise)


@pytest.mark.parametrize(("api", "name"), [each for each in FUNCTIONS if each[0] != "nvrtc"])
def test_c_and_python_see_the_same_from_cuda_bindings(libraries, request, api, name):
    peer = request.getfixturevalue(f"their_{api}")
    if name in NOT_COMPARABLE or not hasattr(peer, name):
        pytest.skip(f"no match in cuda.bindings: {NOT_COMPARABLE.get(name, 'it has none')}")

    def observed(exercise, status):
        if name in FIRST_ITEM_ONLY:
            part = exercise.parts[FIRST_ITEM_ONLY[name]]
            memory = bytearray(part.received)
            exercise.kept.append(memory)
            part.passed = type(part.passed[0])(_ptr=address_of(memory))
        if name in ONCE_ONLY:
            exercise.parts["error"] = unknown_code()
        if name in ALIASES:
            part = exercise.parts["value"]
            exercise.kept.append(part.passed)
            part.passed = getattr(exercise.module, ALIASES[name])(part.passed.getPtr())
        received, call, result, outputs = exercise.run(libraries[api], status)
        # It drops the outputs that say why a call failed.
        results = [
            None if status and o.on_failure else r for r, o in zip(result[1:], outputs, strict=True)
        ]
        return received, call.symbol, described([result[0], *results], exercise.size_of)

    for status in (0, 1):
        pairs = zip(*(exercises(api, each, name) for each in (module_of(api), peer)), strict=True)
        for ours, theirs in pairs:
            assert observed(ours, status) == observed(theirs, status)


def address_of(memory):
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))
