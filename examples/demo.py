"""Real calls that return enums. None of this needs a GPU."""

import enum

import cuda_enums
from cuda_enums import driver, nvrtc, runtime

print("cudaRuntimeGetVersion() ", runtime.cudaRuntimeGetVersion())
print("nvrtcVersion()          ", nvrtc.nvrtcVersion())

status, count = runtime.cudaGetDeviceCount()
print("cudaGetDeviceCount()    ", (status, count))
print("  .name, .value         ", status.name, status.value)
print("  a real IntEnum        ", isinstance(status, enum.IntEnum))

error = runtime.cudaError_t(700)
print("cudaError_t(700)        ", error)
print("cudaGetErrorString(700) ", runtime.cudaGetErrorString(error))
print("a code from the future  ", cuda_enums.from_c(runtime.cudaError_t, 9999))

try:
    cuda_enums.check(nvrtc.nvrtcGetPTX(None))
except cuda_enums.NvrtcError as failure:
    print("check(nvrtcGetPTX(None))", f"raises NvrtcError: {failure}")

try:
    print("cuInit(0)               ", driver.cuInit(0))
except cuda_enums.LibraryNotFoundError:
    print("cuInit(0)                raises LibraryNotFoundError: this machine has no NVIDIA driver")
