"""A driver and a runtime that compute on the host, as far as the GPU tests and numba-cuda go.

All work is done at once. A kernel is a Python function here, found by its name.
"""

import ctypes
import functools
import itertools
import os
import struct
import threading

from ..support import spec_of
from .library import StandIn

INVALID_VALUE, INVALID_DEVICE, NOT_SUPPORTED, OUT_OF_MEMORY = 1, 101, 801, 2
ATTRIBUTES = {75: 8, 76: 0, 97: 2**17}  # The compute capability, and the shared memory.
# The runtime's functions that take the same arguments as one of the driver's.
RUNTIME_NAMES = {"cudaMalloc": "cuMemAlloc", "cudaGraphInstantiate": "cuGraphInstantiate"}


def environment(paths, folder):
    """Return the variables under which a Python, and each of its children, has this device."""
    (folder / "sitecustomize.py").write_text(f"import {__name__} as host; host.attach()")
    root = __file__.rpartition("tests")[0]
    return {
        "PYTHONPATH": os.pathsep.join([str(folder), root]),
        "CUDA_ENUMS_DRIVER_LIBRARY": paths["driver"],
        "CUDA_ENUMS_RUNTIME_LIBRARY": paths["runtime"],
        "CUDA_ENUMS_NVRTC_LIBRARY": None,
    }


def attach():
    global device
    device = Device()


def floats(address, count):
    return (ctypes.c_float * count).from_address(address)


def saxpy(threads, arguments):
    factor, x, y, count = arguments("f", "Q", "Q", "Q")
    for index in range(min(count, threads)):
        floats(y, count)[index] += factor * floats(x, count)[index]


def double(threads, arguments):
    values = floats(*arguments("Q"), threads)
    values[:] = [2 * value for value in values]


def record(size, threads, arguments):
    ctypes.memmove(*arguments("Q", f"{size}s"), size)


KERNELS = {"saxpy": saxpy, "double_all": double}
KERNELS |= {f"record{size}": functools.partial(record, size) for size in (1, 2, 4, 8, 16)}


class Device:
    def __init__(self):
        self.numbers, self.objects = itertools.count(0x1000, 16), {}
        self.context, self.captured, self.last_error, self.launches = 0, None, 0, []
        self.libraries = {
            api: StandIn(spec_of(api), os.environ[f"CUDA_ENUMS_{api.upper()}_LIBRARY"])
            for api in ("driver", "runtime")
        }
        self.libraries["driver"].answer_get_proc_address()
        self.find_function = self.libraries["driver"].answer
        for library in self.libraries.values():
            library.answer, library.ignored = self.answer, set()

    def answer(self, call):
        self.find_function(call)
        names = call.name, RUNTIME_NAMES.get(call.name, call.name.replace("cuda", "cu", 1))
        method = getattr(self, names[0], None) or getattr(self, names[1], lambda *_: 0)
        if call.name in ("cudaGetErrorName", "cudaGetErrorString"):
            return
        call.fail(NOT_SUPPORTED)  # This stays if the method raises.
        status = method(*call.arguments.values()) or 0
        call.fail(status)
        if status and call.name.startswith("cuda") and "LastError" not in call.name:
            self.last_error = status

    def new(self, slot, value=None):
        self.objects[number := next(self.numbers)] = value
        slot.store(number)

    def enqueue(self, work):
        work() if self.captured is None else self.captured.append(work)

    def cudaPeekAtLastError(self):
        return self.last_error

    def cudaGetLastError(self):
        error, self.last_error = self.last_error, 0
        return error

    def cuGetExportTable(self, *_):
        return NOT_SUPPORTED  # The real NVRTC asks any driver that is loaded for private tables.

    def cuGetErrorString(self, error, text):
        self.objects["text"] = ctypes.create_string_buffer(b"invalid device ordinal")
        text.store(ctypes.addressof(self.objects["text"]))

    def cuDriverGetVersion(self, version):
        version.store(13050, 4)

    def cuDeviceGetCount(self, count):
        count.store(1, 4)

    def cuDeviceGet(self, device, ordinal):
        return INVALID_DEVICE if ordinal.value else device.store(0, 4)

    def cuDeviceGetAttribute(self, value, attribute, device):
        value.store(ATTRIBUTES.get(attribute.value, 1024), 4)

    def cuDeviceGetName(self, name, length, device):
        name.write(b"Host\0")

    def cuDevicePrimaryCtxRetain(self, context, device):
        context.store(0x800)

    def cuCtxSetCurrent(self, context):
        self.context = context.value

    cuCtxPushCurrent = cuCtxSetCurrent

    def cuCtxGetCurrent(self, context):
        context.store(self.context)

    def cuCtxGetDevice(self, device):
        device.store(0, 4)

    def cuStreamCreate(self, handle, *_):
        self.new(handle)

    cuEventCreate = cuStreamCreate

    def cuEventElapsedTime(self, milliseconds, start, end):
        milliseconds.write(struct.pack("f", 0.5))

    def cuMemAlloc(self, address, size):
        if size.value > 2**40:
            return OUT_OF_MEMORY
        memory = ctypes.create_string_buffer(size.value)
        self.objects[ctypes.addressof(memory)] = memory
        return address.store(ctypes.addressof(memory))

    def cuMemcpy(self, target, source, size, *_):
        ctypes.memmove(target.value, source.value, size.value)

    cuMemcpyHtoD = cuMemcpyDtoH = cuMemcpyHtoDAsync = cuMemcpyDtoHAsync = cuMemcpy

    def cuMemsetD32Async(self, target, word, count, stream):
        target.write(word.raw * count.value)

    def cuModuleLoadData(self, module, image, *_):
        assert image.read(4) == b"\x7fELF"
        self.new(module)

    cuLibraryLoadData = cuModuleLoadData

    def cuModuleGetFunction(self, function, module, name):
        self.new(function, ctypes.string_at(name.value).decode())

    cuLibraryGetKernel = cuModuleGetFunction

    def cuFuncGetParamInfo(self, function, index, offset, size):
        if self.objects[function.value] != "saxpy":
            return NOT_SUPPORTED
        return size.store((4, 8, 8, 8)[index.value]) if index.value < 4 else INVALID_VALUE

    cuKernelGetParamInfo = cudaFuncGetParamInfo = cuFuncGetParamInfo

    def cuKernelGetFunction(self, function, kernel):
        function.write(kernel.raw)

    def cuLaunchKernel(self, function, *slots):
        self.launch(function, slots[0].value * slots[3].value, slots[8])

    def cuLaunchKernelEx(self, config, function, params, extra):
        sizes = struct.unpack("6I", config.read(24))
        self.launch(function, sizes[0] * sizes[3], params)

    def launch(self, function, threads, params):
        name, address, copies = self.objects[function.value], params.value, []

        def arguments(*codes):
            pointers = (ctypes.c_void_p * len(codes)).from_address(address)
            copies[:] = copies or [
                struct.unpack(code, ctypes.string_at(pointer, struct.calcsize(code)))[0]
                for code, pointer in zip(codes, pointers, strict=True)
            ]
            return copies

        self.launches.append((name, threads))
        if kernel := KERNELS.get(name):
            if self.captured is not None:
                kernel(0, arguments)  # A graph copies the arguments now.
            self.enqueue(lambda: kernel(threads, arguments))

    def cuLaunchHostFunc(self, stream, function, data):
        target, given = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(function.value), [data.value]

        def work():
            thread = threading.Thread(target=target, args=given)
            thread.start()
            thread.join()

        self.enqueue(work)

    def cuStreamBeginCapture(self, stream, mode):
        self.captured = []

    def cuStreamIsCapturing(self, stream, status):
        status.store(self.captured is not None, 4)

    def cuStreamEndCapture(self, stream, graph):
        self.new(graph, self.captured)
        self.captured = None

    def cuGraphGetNodes(self, graph, nodes, count):
        count.store(len(self.objects[graph.value]))

    def cuGraphInstantiate(self, executable, graph, flags):
        executable.write(graph.raw)

    def cuGraphLaunch(self, executable, stream):
        for work in self.objects[executable.value]:
            work()
