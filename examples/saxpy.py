"""Compile, load, launch and check y = a * x + y. This needs a GPU."""

import ctypes
from array import array

from compile_kernel import SAXPY, compile_kernel

from cuda_enums.driver import checked as cuda

COUNT, THREADS, FACTOR = 1000, 128, 2.5

cuda.cuInit(0)
device = cuda.cuDeviceGet(0)
context = cuda.cuDevicePrimaryCtxRetain(device)
cuda.cuCtxSetCurrent(context)

Attribute = cuda.CUdevice_attribute
major, minor = (
    cuda.cuDeviceGetAttribute(attribute, device)
    for attribute in (
        Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
        Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
    )
)
_, cubin = compile_kernel(SAXPY, f"sm_{major}{minor}")
module = cuda.cuModuleLoadData(cubin)
kernel = cuda.cuModuleGetFunction(module, "saxpy")

x, y = array("f", range(COUNT)), array("f", [1.0] * COUNT)
size = COUNT * x.itemsize
stream = cuda.cuStreamCreate(0)
device_x, device_y = cuda.cuMemAlloc(size), cuda.cuMemAlloc(size)
cuda.cuMemcpyHtoDAsync(device_x, x, size, stream)
cuda.cuMemcpyHtoDAsync(device_y, y, size, stream)

arguments = (FACTOR, device_x, device_y, COUNT), (ctypes.c_float, None, None, ctypes.c_size_t)
blocks = (COUNT + THREADS - 1) // THREADS
cuda.cuLaunchKernel(kernel, blocks, 1, 1, THREADS, 1, 1, 0, stream, arguments, None)
cuda.cuMemcpyDtoHAsync(y, device_y, size, stream)
cuda.cuStreamSynchronize(stream)

for pointer in (device_x, device_y):
    cuda.cuMemFree(pointer)
cuda.cuStreamDestroy(stream)
cuda.cuModuleUnload(module)
cuda.cuDevicePrimaryCtxRelease(device)

if list(y) != [FACTOR * value + 1 for value in x]:
    raise SystemExit(f"wrong result: {y[:4].tolist()} ...")
print(f"saxpy is right for {COUNT} elements")
