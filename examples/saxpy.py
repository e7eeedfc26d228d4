"""Compile, load, launch and check y = a * x + y. This needs a GPU."""

import ctypes
from array import array

from compile_kernel import SAXPY, compile_kernel

from cuda_enums import check, driver

COUNT, THREADS, FACTOR = 1000, 128, 2.5

check(driver.cuInit(0))
device = check(driver.cuDeviceGet(0))
context = check(driver.cuDevicePrimaryCtxRetain(device))
check(driver.cuCtxSetCurrent(context))

Attribute = driver.CUdevice_attribute
major, minor = (
    check(driver.cuDeviceGetAttribute(attribute, device))
    for attribute in (
        Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
        Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
    )
)
_, cubin = compile_kernel(SAXPY, f"sm_{major}{minor}")
module = check(driver.cuModuleLoadData(cubin))
kernel = check(driver.cuModuleGetFunction(module, "saxpy"))

x, y = array("f", range(COUNT)), array("f", [1.0] * COUNT)
size = COUNT * x.itemsize
stream = check(driver.cuStreamCreate(0))
device_x, device_y = check(driver.cuMemAlloc(size)), check(driver.cuMemAlloc(size))
check(driver.cuMemcpyHtoDAsync(device_x, x, size, stream))
check(driver.cuMemcpyHtoDAsync(device_y, y, size, stream))

arguments = (FACTOR, device_x, device_y, COUNT), (ctypes.c_float, None, None, ctypes.c_size_t)
blocks = (COUNT + THREADS - 1) // THREADS
check(driver.cuLaunchKernel(kernel, blocks, 1, 1, THREADS, 1, 1, 0, stream, arguments, None))
check(driver.cuMemcpyDtoHAsync(y, device_y, size, stream))
check(driver.cuStreamSynchronize(stream))

for pointer in (device_x, device_y):
    check(driver.cuMemFree(pointer))
check(driver.cuStreamDestroy(stream))
check(driver.cuModuleUnload(module))
check(driver.cuDevicePrimaryCtxRelease(device))

if list(y) != [FACTOR * value + 1 for value in x]:
    raise SystemExit(f"wrong result: {y[:4].tolist()} ...")
print(f"saxpy is right for {COUNT} elements")
