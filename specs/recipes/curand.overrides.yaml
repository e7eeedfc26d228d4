format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [curand.h]
  own: ["curand*.h"]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: libcurand.so.10, windows: curand64_10.dll}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[curand]=={major}.*"
  releases: {12: {wheel: nvidia/curand}}
  version: {function: curandGetProperty, form: property, macros: [CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH]}
  devices: true
  errors: {class: CurandError}

policies: {pointers: supplied, typedefs: plain, null_handles: none, no_status: value}
status:
  type: curandStatus_t
  codes:
    CURAND_STATUS_SUCCESS: 0
    CURAND_STATUS_VERSION_MISMATCH: 100
    CURAND_STATUS_NOT_INITIALIZED: 101
    CURAND_STATUS_ALLOCATION_FAILED: 102
    CURAND_STATUS_TYPE_ERROR: 103
    CURAND_STATUS_OUT_OF_RANGE: 104
    CURAND_STATUS_LENGTH_NOT_MULTIPLE: 105
    CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: 106
    CURAND_STATUS_LAUNCH_FAILURE: 201
    CURAND_STATUS_PREEXISTING_FAILURE: 202
    CURAND_STATUS_INITIALIZATION_FAILED: 203
    CURAND_STATUS_ARCH_MISMATCH: 204
    CURAND_STATUS_INTERNAL_ERROR: 999

parameters:
  # The output may be on a device, so it is the caller's to supply.
  "curandGenerate*": {outputPtr: {count: n}}
  # Where there is a `num`, an `n` is a number of trials.
  "curandGen*": {outputPtr: {count: num}}
  curandCreateGenerator: {generator: out}
  curandCreateGeneratorHost: {generator: out}
  curandGetVersion: {version: out}
  curandGetProperty: {value: out}
  curandCreatePoissonDistribution: {discrete_distribution: out}
  curandGetScrambleConstants32: {constants: out}
  curandGetScrambleConstants64: {constants: out}
