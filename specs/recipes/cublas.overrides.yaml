format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [cublas_v2.h]
  optional: [cublasXt.h]
  own: [cublas.h, cublas_v2.h, cublas_api.h, cublasXt.h]
  # Only C++ sees the functions on halves. Their classes are not needed for a pointer to one.
  as_cpp: [__CUDA_FP16_H__, __CUDA_BF16_H__, __half=_Float16, __nv_bfloat16=__bf16]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: "libcublas.so.{major}", windows: "cublas64_{major}.dll"}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[cublas]=={major}.*"
  releases: {12: {wheel: nvidia/cublas}}
  version: {function: cublasGetProperty, form: property, macros: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]}
  devices: true
  errors: {class: CublasError, text: cublasGetStatusString}

policies: {pointers: supplied, typedefs: plain, null_handles: none, no_status: value}
status:
  type: cublasStatus_t
  codes:
    CUBLAS_STATUS_SUCCESS: 0
    CUBLAS_STATUS_NOT_INITIALIZED: 1
    CUBLAS_STATUS_ALLOC_FAILED: 3
    CUBLAS_STATUS_INVALID_VALUE: 7
    CUBLAS_STATUS_ARCH_MISMATCH: 8
    CUBLAS_STATUS_MAPPING_ERROR: 11
    CUBLAS_STATUS_EXECUTION_FAILED: 13
    CUBLAS_STATUS_INTERNAL_ERROR: 14
    CUBLAS_STATUS_NOT_SUPPORTED: 15
    CUBLAS_STATUS_LICENSE_ERROR: 16

release_with: {cublasDestroy_v2: handle}

parameters:
  # A scalar is a number or an address, so these are safe for a function that nobody has reviewed.
  "cublas*":
    alpha: &scalar {role: scalar, on_device_if: cublasGetPointerMode_v2(handle) == 1}
    beta: *scalar
    x: {count: "strided(n, incx)"}
    y: {count: "strided(n, incy)"}
    "[ABC]": {order: dense}
  "cublas*Ex*":
    x: {count: "strided(n, incx)", selector: xType}
    y: {count: "strided(n, incy)", selector: yType}
  "cublas*g[eb]mv*":
    x: {count: "strided(n, incx) if trans == 0 else strided(m, incx)"}
    y: {count: "strided(m, incy) if trans == 0 else strided(n, incy)"}
  "cublas?ger*": {x: {count: "strided(m, incx)"}}
  "cublas?dgmm*": {x: {count: "strided(m, incx) if mode == 0 else strided(n, incx)"}}
  "cublas[GS]etVector*":
    x: &from {size: "strided(n, incx) * elemSize"}
    y: &to {size: "strided(n, incy) * elemSize"}
  "cublasSetVector*": {hostPtr: *from, devicePtr: *to}
  "cublasGetVector*": {devicePtr: *from, hostPtr: *to}
  "cublasScalEx*":
    alpha: &typed {role: scalar, selector: alphaType, on_device_if: cublasGetPointerMode_v2(handle) == 1}
  "cublasAxpyEx*": {alpha: *typed}
  "cublasGemm*Ex*":
    alpha: &computed
      role: scalar
      selector: computeType
      complex_if: Ctype
      on_device_if: cublasGetPointerMode_v2(handle) == 1
    beta: *computed
  # Each group has a scalar of its own.
  "cublas*GroupedBatched*": {alpha: in, beta: in}
  "cublas*rot*": {c: *scalar, s: *scalar}
  "cublas*rotg*": {c: in, s: in}
  "cublasRotEx*":
    c: &rotation {role: scalar, selector: csType, on_device_if: cublasGetPointerMode_v2(handle) == 1}
    s: *rotation
  # Its handle has no pointer mode.
  "cublasXt*": {alpha: scalar, beta: scalar}
  cublasXtCreate: {handle: out}
  cublasXtDeviceSelect: {deviceId: &devices {role: array, count: nbDevices}}
  cublasXtGetNumBoards: {deviceId: *devices, nbBoards: out}
  cublasXtMaxBoards: {nbGpuBoards: out}
  cublasXtGetBlockDim: {blockDim: out}
  cublasXtGetPinningMemMode: {mode: out}
  cublasSetWorkspace_v2: {workspace: {size: workspaceSizeInBytes, kept_by: handle, slot: workspace}}
  cublasSetFixedPointEmulationMantissaBitCountPointer: {mantissaBitCount: {kept_by: handle, slot: bits}}
  cublasCreate_v2: {handle: out}
  cublasGetVersion_v2: {version: out}
  cublasGetProperty: {value: out}
  cublasGetStream_v2: {streamId: out}
  cublasGetPointerMode_v2: {mode: out}
  cublasGetAtomicsMode: {mode: out}
  cublasGetMathMode: {mode: out}
  cublasGetSmCountTarget: {smCountTarget: out}
  cublasGetEmulationStrategy: {emulationStrategy: out}
  cublasGetEmulationSpecialValuesSupport: {mask: out}
  cublasGetFixedPointEmulationMantissaControl: {mantissaControl: out}
  cublasGetFixedPointEmulationMaxMantissaBitCount: {maxMantissaBitCount: out}
  cublasGetFixedPointEmulationMantissaBitOffset: {mantissaBitOffset: out}
  cublasGetFixedPointEmulationMantissaBitCountPointer: {mantissaBitCount: out}
  cublasGetLoggerCallback: {userCallback: out}

flags: [cublasMath_t]
value_types:
  cublasComputeType_t:
    types:
      CUBLAS_COMPUTE_16F: half
      CUBLAS_COMPUTE_16F_PEDANTIC: half
      CUBLAS_COMPUTE_32F: float
      CUBLAS_COMPUTE_32F_PEDANTIC: float
      CUBLAS_COMPUTE_32F_FAST_16F: float
      CUBLAS_COMPUTE_32F_FAST_16BF: float
      CUBLAS_COMPUTE_32F_FAST_TF32: float
      CUBLAS_COMPUTE_32F_EMULATED_16BFX9: float
      CUBLAS_COMPUTE_64F: double
      CUBLAS_COMPUTE_64F_PEDANTIC: double
      CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: double
      CUBLAS_COMPUTE_32I: int
      CUBLAS_COMPUTE_32I_PEDANTIC: int
  cudaDataType:
    types:
      CUDA_R_16F: half
      CUDA_R_16BF: bfloat16
      CUDA_R_32F: float
      CUDA_R_64F: double
      CUDA_R_32I: int
      CUDA_C_16F: complex half
      CUDA_C_16BF: complex bfloat16
      CUDA_C_32F: complex float
      CUDA_C_64F: complex double

absent:
  cublasAlloc: &legacy it is of the first API, whose header excludes cublas_v2.h
  cublasFree: *legacy
  cublasGetError: *legacy
  cublasInit: *legacy
  cublasSetKernelStream: *legacy
  cublasShutdown: *legacy
