"""A driver for kernels that the real NVRTC compiled. It takes their sizes from the PTX."""

import ctypes
import re
import struct
from dataclasses import dataclass, field

from cuda_enums.nvrtc import checked as nvrtc

INVALID_VALUE, INVALID_HANDLE = 1, 400
# With this a kernel's code is PTX, which the stand-in can read.
AS_PTX = "--gpu-architecture=compute_80"


def ptx_of(source, name, options=()):
    """Return the PTX and the kernel's symbol, as for code that is built elsewhere."""
    program = nvrtc.nvrtcCreateProgram(source, "k.cu", 0, [], [])
    options = [AS_PTX, *options, *(f"-I{each}" for each in nvrtc.include_folders())]
    nvrtc.nvrtcAddNameExpression(program, name)
    nvrtc.nvrtcCompileProgram(program, len(options), options)
    result = nvrtc.nvrtcGetPTX(program), nvrtc.nvrtcGetLoweredName(program, name)
    nvrtc.nvrtcDestroyProgram(program)
    return result


def parameter_sizes(ptx, symbol):
    listed = re.search(rf"\.entry {re.escape(symbol)}\s*\((.*?)\)", ptx, re.DOTALL)[1]
    pattern = r"\.param (?:\.align \d+ )?\.[a-z]+(\d+) [^,\[]*(?:\[(\d+)\])?"
    return [int(bits) // 8 * int(count or 1) for bits, count in re.findall(pattern, listed)]


@dataclass
class Launch:
    grid: tuple
    block: tuple
    shared: int
    stream: int
    arguments: list
    # (id, the first three words of its value)
    attributes: list = field(default_factory=list)


class KernelDriver:
    def __init__(self, library):
        library.answer = self.answer
        self.codes, self.functions, self.launches = [], {}, []
        self.static_shared, self.shared_limits, self.device, self.failure = 0, {}, 0, 0

    def answer(self, call):
        call.fail(getattr(self, call.name, lambda *_: 0)(*call.arguments.values()) or 0)

    def cuCtxGetDevice(self, device):
        device.store(self.device, 4)

    def cuDeviceGetAttribute(self, value, attribute, device):
        value.store({75: 8, 76: 6}[attribute.value], 4)

    def cuModuleLoadData(self, module, image, *_):
        self.codes.append(ctypes.string_at(image.value))
        module.store(len(self.codes))

    cuLibraryLoadData = cuModuleLoadData

    def add(self, handle, module, name, is_kernel):
        code, symbol = self.codes[module.value - 1], ctypes.string_at(name.value).decode()
        sizes = [] if code.startswith(b"\x7fELF") else parameter_sizes(code.decode(), symbol)
        self.functions[number := 0x10000 + len(self.functions)] = sizes, is_kernel
        handle.store(number)

    def cuModuleGetFunction(self, function, module, name):
        self.add(function, module, name, False)

    def cuLibraryGetKernel(self, kernel, library, name):
        self.add(kernel, library, name, True)

    def parameter(self, as_kernel, function, index, offset, size):
        sizes, is_kernel = self.functions[function.value]
        if is_kernel != as_kernel:
            return INVALID_HANDLE
        return size.store(sizes[index.value]) if index.value < len(sizes) else INVALID_VALUE

    def cuFuncGetParamInfo(self, *slots):
        return self.parameter(False, *slots)

    def cuKernelGetParamInfo(self, *slots):
        return self.parameter(True, *slots)

    def shared_limit(self, function):
        return self.shared_limits.get((function.value, self.device), 49152 - self.static_shared)

    def cuFuncGetAttribute(self, value, attribute, function, device=None):
        value.store({1: self.static_shared, 8: self.shared_limit(function)}[attribute.value], 4)

    cuKernelGetAttribute = cuFuncGetAttribute

    def cuFuncSetAttribute(self, function, attribute, value):
        assert attribute.value == 8
        self.shared_limits[function.value, self.device] = value.value

    def cuKernelSetAttribute(self, attribute, value, kernel, device):
        self.cuFuncSetAttribute(kernel, attribute, value)

    def launch(self, function, params, sizes, shared, stream, attributes=()):
        if self.failure or shared > self.shared_limit(function):
            return self.failure or INVALID_VALUE
        lengths, _ = self.functions[function.value]
        pointers = (ctypes.c_void_p * len(lengths)).from_address(params.value)
        arguments = [*map(ctypes.string_at, pointers, lengths)]
        self.launches.append(Launch(sizes[:3], sizes[3:], shared, stream, arguments, [*attributes]))
        return 0

    def cuLaunchKernel(self, function, *slots):
        numbers = tuple(each.value for each in slots)
        return self.launch(function, slots[8], numbers[:6], *numbers[6:8])

    def cuLaunchKernelEx(self, config, function, params, extra):
        from cuda_enums import driver

        it = driver.CUlaunchConfig(config.value)
        sizes = tuple(
            getattr(it, f"{what}Dim{axis}") for what in ("grid", "block") for axis in "XYZ"
        )
        attributes = ((each.id, struct.unpack_from("3I", bytes(each.value))) for each in it.attrs)
        return self.launch(function, params, sizes, it.sharedMemBytes, int(it.hStream), attributes)
