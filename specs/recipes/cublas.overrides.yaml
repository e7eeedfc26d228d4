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

# cublasXt takes memory of either place.
device_pointers:
  - "cublas[!X]*.[ABCxy]"
  - "cublas[!X]*.AP"
  - "cublas[!X]*.[ABCxy]array"
  - "cublas*.devicePtr"
  - "cublas*.workspace"

parameters:
  # A scalar is a number or an address, so these are safe for a function that nobody has reviewed.
  "cublas*":
    alpha: &scalar {role: scalar, on_device_if: cublasGetPointerMode_v2(handle) == 1}
    beta: *scalar
    x: {count: "strided(n, incx)"}
    y: {count: "strided(n, incy)"}
    "[ABC]": {order: dense}
    "[ABCxy]array": {count: batchCount}
    AP: {count: "blocks(n * (n + 1), 2)"}
    result: &by_mode {on_device_if: cublasGetPointerMode_v2(handle) == 1}
    param: {count: 5, on_device_if: cublasGetPointerMode_v2(handle) == 1}
  "cublas*Ex*":
    x: {count: "strided(n, incx)", selector: xType}
    y: {count: "strided(n, incy)", selector: yType}
    result: {count: 1, selector: resultType, on_device_if: cublasGetPointerMode_v2(handle) == 1}
  # A matrix of r rows and c columns spans pitched(its leading dimension, r, c) items.
  "cublas*gemm*":
    A: {count: "pitched(lda, m, k) if transa == 0 else pitched(lda, k, m)", order: dense}
    B: {count: "pitched(ldb, k, n) if transb == 0 else pitched(ldb, n, k)", order: dense}
    C: {count: "pitched(ldc, m, n)", order: dense}
  "cublas*[gG]emm*Ex*":
    A: {count: "pitched(lda, m, k) if transa == 0 else pitched(lda, k, m)", selector: Atype, order: dense}
    B: {count: "pitched(ldb, k, n) if transb == 0 else pitched(ldb, n, k)", selector: Btype, order: dense}
    C: {count: "pitched(ldc, m, n)", selector: Ctype, order: dense}
  "cublas*gemm*StridedBatched*":
    A: {count: "pitched(1, pitched(lda, m, k) if transa == 0 else pitched(lda, k, m), strided(batchCount, strideA))", order: dense}
    B: {count: "pitched(1, pitched(ldb, k, n) if transb == 0 else pitched(ldb, n, k), strided(batchCount, strideB))", order: dense}
    C: {count: "pitched(1, pitched(ldc, m, n), strided(batchCount, strideC))", order: dense}
  "cublasGemmStridedBatchedEx*":
    A: {count: "pitched(1, pitched(lda, m, k) if transa == 0 else pitched(lda, k, m), strided(batchCount, strideA))", selector: Atype, order: dense}
    B: {count: "pitched(1, pitched(ldb, k, n) if transb == 0 else pitched(ldb, n, k), strided(batchCount, strideB))", selector: Btype, order: dense}
    C: {count: "pitched(1, pitched(ldc, m, n), strided(batchCount, strideC))", selector: Ctype, order: dense}
  "cublas*geam*":
    A: {count: "pitched(lda, m, n) if transa == 0 else pitched(lda, n, m)", order: dense}
    B: {count: "pitched(ldb, m, n) if transb == 0 else pitched(ldb, n, m)", order: dense}
    C: {count: "pitched(ldc, m, n)", order: dense}
  "cublas*gemv*":
    A: {count: "pitched(lda, m, n)", order: dense}
  "cublas?ger*":
    A: {count: "pitched(lda, m, n)", order: dense}
    x: {count: "strided(m, incx)"}
  "cublas?dgmm*":
    A: {count: "pitched(lda, m, n)", order: dense}
    C: {count: "pitched(ldc, m, n)", order: dense}
    x: {count: "strided(m, incx) if mode == 0 else strided(n, incx)"}
  "cublas?gbmv*":
    A: {count: "pitched(lda, kl + ku + 1, n)", order: dense}
  "cublas?[sht]b[ms]v*":
    A: {count: "pitched(lda, k + 1, n)", order: dense}
  "cublas?[sht][yer][ms]v*":
    A: {count: "pitched(lda, n, n)", order: dense}
  "cublas?[sh][ye]r*":
    A: {count: "pitched(lda, n, n)", order: dense}
  "cublas?t[pr]tt[rp]":
    A: {count: "pitched(lda, n, n)", order: dense}
  "cublas*[sh][ye]r*k*":
    A: {count: "pitched(lda, n, k) if trans == 0 else pitched(lda, k, n)", order: dense}
    B: {count: "pitched(ldb, n, k) if trans == 0 else pitched(ldb, k, n)", order: dense}
    C: {count: "pitched(ldc, n, n)", order: dense}
  "cublas?[sh][ye]rk*Ex*":
    A: {count: "pitched(lda, n, k) if trans == 0 else pitched(lda, k, n)", selector: Atype, order: dense}
    C: {count: "pitched(ldc, n, n)", selector: Ctype, order: dense}
  "cublas*[sht][yer][ms]m*":
    A: {count: "pitched(lda, m, m) if side == 0 else pitched(lda, n, n)", order: dense}
    B: {count: "pitched(ldb, m, n)", order: dense}
    C: {count: "pitched(ldc, m, n)", order: dense}
  # These take arrays of pointers.
  "cublas?trsmBatched*": {"[AB]": {count: batchCount}}
  "cublas?getr[fi]Batched":
    "[AC]": {count: batchSize}
    P: {count: n * batchSize}
    info: {count: batchSize}
  "cublas*g[eb]mv*":
    x: {count: "strided(n, incx) if trans == 0 else strided(m, incx)"}
    y: {count: "strided(m, incy) if trans == 0 else strided(n, incy)"}
  "cublas*gemvStridedBatched*":
    A: {count: "pitched(1, pitched(lda, m, n), strided(batchCount, strideA))", order: dense}
    x: {count: "pitched(1, strided(n, incx) if trans == 0 else strided(m, incx), strided(batchCount, stridex))"}
    y: {count: "pitched(1, strided(m, incy) if trans == 0 else strided(n, incy), strided(batchCount, stridey))"}
  "cublasSetVector*":
    x: &from_host {size: "strided(n, incx) * elemSize", on_host: true}
    hostPtr: *from_host
    devicePtr: {size: "strided(n, incy) * elemSize"}
  "cublasGetVector*":
    x: &from_device {size: "strided(n, incx) * elemSize"}
    devicePtr: *from_device
    y: &to_host {size: "strided(n, incy) * elemSize", on_host: true}
    hostPtr: *to_host
  "cublasSetMatrix*":
    A: {size: "pitched(lda, rows, cols) * elemSize", order: dense, on_host: true}
    B: {size: "pitched(ldb, rows, cols) * elemSize", order: dense}
  "cublasGetMatrix*":
    A: {size: "pitched(lda, rows, cols) * elemSize", order: dense}
    B: {size: "pitched(ldb, rows, cols) * elemSize", order: dense, on_host: true}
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
  "cublas*rotg*": {"[abcs]": *by_mode}
  "cublas*rotmg*": {"[dxy][12]": *by_mode}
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
      CUDA_R_8I: int8_t
      CUDA_R_8U: uint8_t
      CUDA_R_8F_E4M3: uint8_t
      CUDA_R_8F_E5M2: uint8_t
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
