"""Kernel parameters, callbacks, and the GPU tests."""

import array
import ctypes
import gc
import struct
import sys
import threading
from importlib.util import find_spec

import pytest

from cuda_enums import check, driver, runtime

from ..support import IS_WINDOWS, library_file, python, run, shared_library
from . import host


class Pair(ctypes.Structure):
    _fields_ = (("first", ctypes.c_int), ("second", ctypes.c_int))


def arguments_at(address, sizes):
    pointers = (ctypes.c_void_p * len(sizes)).from_address(address)
    return [ctypes.string_at(pointer, size) for pointer, size in zip(pointers, sizes, strict=True)]


def typed_arguments(module):
    location = module.CUmemLocation()
    location.id = 9
    return [
        (-5, ctypes.c_int, struct.pack("i", -5)),
        (200, ctypes.c_uint8, b"\xc8"),
        (2**63 + 1, ctypes.c_ulonglong, struct.pack("Q", 2**63 + 1)),
        (1.5, ctypes.c_float, struct.pack("f", 1.5)),
        (2, ctypes.c_double, struct.pack("d", 2)),
        (True, ctypes.c_bool, b"\1"),
        (b"x", ctypes.c_char, b"x"),
        (4096, ctypes.c_void_p, struct.pack("P", 4096)),
        (ctypes.c_short(7), ctypes.c_short, struct.pack("h", 7)),
        (Pair(1, 2), None, struct.pack("ii", 1, 2)),
        (module.CUdeviceptr(8192), None, struct.pack("Q", 8192)),
        (module.CUresult(3), None, struct.pack("i", 3)),
        (location, None, struct.pack("ii", 0, 9)),
    ]


def launch_directly(module, params):
    return module.cuLaunchKernel(1, 1, 1, 1, 1, 1, 1, 0, 0, params, 0)


def launch_with_config(module, params):
    return module.cuLaunchKernelEx(module.CUlaunchConfig(), 1, params, 0)


def launch_as_node(module, params):
    node = module.CUDA_KERNEL_NODE_PARAMS()
    node.kernelParams = params
    gc.collect()
    return module.cuGraphAddKernelNode(1, None, 0, node)


@pytest.mark.parametrize("launch", [launch_directly, launch_with_config, launch_as_node])
@pytest.mark.parametrize("form", ["pair", "address", "buffer"])
def test_each_form_reaches_c_as_from_cuda_bindings(libcuda, their_driver, launch, form):
    for module, source in ((driver, driver), (driver, their_driver), (their_driver, their_driver)):
        values, types, expected = zip(*typed_arguments(source), strict=True)
        cells = [ctypes.create_string_buffer(raw) for raw in expected]
        pointers = array.array("Q", map(ctypes.addressof, cells))
        seen = []

        def answer(call, seen=seen, expected=expected):
            if "nodeParams" in call.arguments:
                address = driver.CUDA_KERNEL_NODE_PARAMS(call["nodeParams"].value).kernelParams
            else:
                address = call["kernelParams"].value
            seen.extend(arguments_at(address, [len(raw) for raw in expected]))

        libcuda.answer = answer
        forms = {"pair": (values, types), "address": pointers.buffer_info()[0], "buffer": pointers}
        launch(module, forms[form])
        libcuda.verify()
        assert seen == list(expected)


@pytest.mark.parametrize(
    ("params", "error"),
    [
        (((1, 2), (ctypes.c_int,)), ValueError),
        (((1,), (None,)), TypeError),
        (((1,), (int,)), TypeError),
        (((1,), ("int",)), TypeError),
        (((1.5,), (ctypes.c_int,)), TypeError),
        (((256,), (ctypes.c_uint8,)), OverflowError),
        (((array.array("f", [1]),), (None,)), TypeError),
        ((1, 2, 3), TypeError),
        ("text", TypeError),
    ],
)
def test_bad_parameters_are_refused(libcuda, params, error):
    with pytest.raises(error, match="kernelParams"):
        launch_directly(driver, params)
    assert not libcuda.names


def test_a_tensor_map_takes_plain_ints_and_is_aligned(libcuda):
    seen = []
    libcuda.answer = lambda c: seen.append(
        (c["tensorMap"].value, c["globalDim"].read(16), c["boxDim"].read(8))
    )
    arguments = 7, 2, 4096, [64, 2**40], [256], [8, 16], [1, 1], 0, 0, 0, 0
    tensor_map = check(driver.cuTensorMapEncodeTiled(*arguments))
    assert seen == [(tensor_map.getPtr(), struct.pack("QQ", 64, 2**40), struct.pack("II", 8, 16))]
    assert tensor_map.getPtr() % 128 == 0


CALLING_FROM_A_THREAD = """
#include <pthread.h>
static void (*pending)(void *), *data;
static void *run(void *unused) { pending(data); return 0; }
int cuLaunchHostFunc(void *stream, void (*function)(void *), void *user) {
    pending = function, data = user;
    return 0;
}
int cuStreamSynchronize(void *stream) {
    pthread_t thread;
    return pthread_create(&thread, 0, run, 0) || pthread_join(thread, 0);
}
"""


def test_a_callback_runs_on_the_drivers_thread_while_a_call_waits_for_it(tmp_path):
    options = ["-pthread", "-static"] if IS_WINDOWS else ["-pthread"]
    library = shared_library(tmp_path / library_file("driver"), CALLING_FROM_A_THREAD, *options)
    out = python(
        """
        import ctypes, faulthandler, threading
        from cuda_enums import check, driver
        faulthandler.dump_traceback_later(60, exit=True)

        @ctypes.CFUNCTYPE(None, ctypes.c_void_p)
        def callback(data):
            print(data, threading.current_thread() is threading.main_thread())

        address = ctypes.cast(callback, ctypes.c_void_p).value
        over_the_callback = driver.CUhostFn(_ptr=ctypes.addressof(callback))
        for form in (address, driver.CUhostFn(address), over_the_callback):
            check(driver.cuLaunchHostFunc(0, form, 42))
            check(driver.cuStreamSynchronize(0))
    """,
        CUDA_ENUMS_DRIVER_LIBRARY=library,
    )
    assert out.split() == ["42", "False"] * 3


@pytest.mark.parametrize(
    ("name", "parameter", "arguments", "user_data_index"),
    [
        ("cuStreamAddCallback", "callback", lambda f: (5, f, 42, 0), 2),
        ("cuDeviceRegisterAsyncNotification", "callbackFunc", lambda f: (0, f, 42), 1),
        ("cuLogsRegisterCallback", "callbackFunc", lambda f: (f, 42), 0),
    ],
)
def test_a_callback_gets_what_it_gets_from_cuda_bindings(
    libcuda, their_driver, name, parameter, arguments, user_data_index
):
    prototype, calls = ctypes.CFUNCTYPE(None, *[ctypes.c_int] * 3), []
    callback = prototype(lambda *given: calls.append(given))

    def answer(call):
        given = [1, 2, 3]
        given[user_data_index] = call["userData"].value
        function = ctypes.CFUNCTYPE(None, *[ctypes.c_size_t] * 3)(call[parameter].value)
        thread = threading.Thread(target=function, args=given)
        thread.start()
        thread.join()

    libcuda.answer = answer
    for module in (driver, their_driver):
        getattr(module, name)(*arguments(ctypes.cast(callback, ctypes.c_void_p).value))
    assert calls[0][user_data_index] == 42
    assert calls == [calls[0]] * 2


def test_the_runtime_launches_too(libraries):
    seen = []
    libraries["runtime"].answer = lambda c: (
        c.name == "cudaLaunchKernel"
        and seen.append((c["gridDim"].raw, arguments_at(c["args"].value, [4])))
    )
    grid = runtime.dim3()
    grid.x = 4
    runtime.cudaLaunchKernel(
        runtime.cudaKernel_t(1), grid, runtime.dim3(), ((7,), (ctypes.c_int,)), 0, 0
    )
    assert seen == [(struct.pack("3I", 4, 1, 1), [struct.pack("i", 7)])]


def test_the_gpu_tests_pass_on_a_device_that_computes_on_the_host(libraries, tmp_path):
    # It has no variables, and knows kernels only by their plain names.
    wanted = "not torch and not two_kernels"
    wanted += "" if find_spec("cuda.core") else " and not cuda_core"
    command = sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-k", wanted
    paths = {api: library.path for api, library in libraries.items()}
    out = run(*command, "tests/bindings/test_gpu.py", **host.environment(paths, tmp_path))
    assert " passed" in out
    assert "skipped" not in out
