format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [cublasLt.h]
  own: [cublasLt.h]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: "libcublasLt.so.{major}", windows: "cublasLt64_{major}.dll"}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[cublas]=={major}.*"
  releases: {12: {wheel: nvidia/cublas}}
  version: {function: cublasLtGetProperty, form: property, macros: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]}
  devices: true
  errors: {class: CublasLtError, text: cublasLtGetStatusString}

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

release_with:
  cublasLtMatrixLayoutDestroy: matLayout
  cublasLtMatmulDescDestroy: matmulDesc
  cublasLtEmulationDescDestroy: emulationDesc

device_pointers: ["cublasLt*.[ABCD]", "cublasLtMatmul.workspace"]

parameters:
  # A layout or a leading dimension tells how a matrix lies.
  "cublasLt*": {"[ABCD]": {order: dense}}
  cublasLtCreate: {lightHandle: out}
  cublasLtGetProperty: {value: out}
  cublasLtHeuristicsCacheGetCapacity: {capacity: out}
  cublasLtMatmul:
    alpha:
      role: scalar
      selector: computeDesc
      query: cublasLtMatmulDescGetAttribute
      member: CUBLASLT_MATMUL_DESC_SCALE_TYPE
      on_device_if: cublasLtMatmulDescGetAttribute(computeDesc, CUBLASLT_MATMUL_DESC_POINTER_MODE) in (1, 2, 3, 4)
    beta:
      role: scalar
      selector: computeDesc
      query: cublasLtMatmulDescGetAttribute
      member: CUBLASLT_MATMUL_DESC_SCALE_TYPE
      on_device_if: cublasLtMatmulDescGetAttribute(computeDesc, CUBLASLT_MATMUL_DESC_POINTER_MODE) in (1, 2)
    workspace: {size: workspaceSizeInBytes}
  cublasLtMatrixTransform:
    alpha: &transform
      role: scalar
      selector: transformDesc
      query: cublasLtMatrixTransformDescGetAttribute
      member: CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE
      on_device_if: cublasLtMatrixTransformDescGetAttribute(transformDesc, CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE) in (1, 2)
    beta: *transform
  "cublasLtMatmulAlgo*Attribute": {buf: {size: sizeInBytes}}
  cublasLtMatrixLayoutCreate: {matLayout: out}
  cublasLtGroupedMatrixLayoutCreate: {matLayout: out, "*_array": {kept_by: matLayout}}
  cublasLtMatrixLayoutSetAttribute:
    buf: {role: attribute, selector: attr, kept_by: matLayout}
    sizeInBytes: &size {role: attribute_size, size: buf}
  cublasLtMatrixLayoutGetAttribute:
    buf: &got {role: out_attribute, selector: attr}
    sizeInBytes: *size
    sizeWritten: &unwanted {role: fixed, value: 0}
  cublasLtMatmulDescCreate: {matmulDesc: out}
  cublasLtMatmulDescSetAttribute:
    buf: {role: attribute, selector: attr, kept_by: matmulDesc}
    sizeInBytes: *size
  cublasLtMatmulDescGetAttribute: {buf: *got, sizeInBytes: *size, sizeWritten: *unwanted}
  cublasLtMatrixTransformDescCreate: {transformDesc: out}
  cublasLtMatrixTransformDescSetAttribute: {buf: &given {role: attribute, selector: attr}, sizeInBytes: *size}
  cublasLtMatrixTransformDescGetAttribute: {buf: *got, sizeInBytes: *size, sizeWritten: *unwanted}
  cublasLtEmulationDescCreate: {emulationDesc: out}
  cublasLtEmulationDescSetAttribute:
    buf: {role: attribute, selector: attr, kept_by: emulationDesc}
    sizeInBytes: *size
  cublasLtEmulationDescGetAttribute: {buf: *got, sizeInBytes: *size, sizeWritten: *unwanted}
  cublasLtMatmulPreferenceCreate: {pref: out}
  cublasLtMatmulPreferenceSetAttribute: {buf: *given, sizeInBytes: *size}
  cublasLtMatmulPreferenceGetAttribute: {buf: *got, sizeInBytes: *size, sizeWritten: *unwanted}
  cublasLtMatmulAlgoGetHeuristic:
    heuristicResultsArray: &found {role: out_array, count: requestedAlgoCount, trim: returnAlgoCount}
    returnAlgoCount: out
  cublasLtMatmulAlgoGetIds:
    algoIdsArray: *found
    returnAlgoCount: out
  cublasLtMatmulAlgoInit: {algo: out}
  cublasLtMatmulAlgoCheck: {result: out}

flags: [cublasLtPointerModeMask_t]
value_types:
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
  cublasLtMatrixLayoutAttribute_t:
    types:
      CUBLASLT_MATRIX_LAYOUT_TYPE: uint32_t
      CUBLASLT_MATRIX_LAYOUT_ORDER: int32_t
      CUBLASLT_MATRIX_LAYOUT_ROWS: uint64_t
      CUBLASLT_MATRIX_LAYOUT_COLS: uint64_t
      CUBLASLT_MATRIX_LAYOUT_LD: int64_t
      CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: int32_t
      CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: int64_t
      CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET: int64_t
      CUBLASLT_MATRIX_LAYOUT_BATCH_MODE: uint32_t
      CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY: void *
      CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY: void *
      CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY: void *
      CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH: int32_t
      CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH: int32_t
  cublasLtMatmulDescAttributes_t:
    types:
      CUBLASLT_MATMUL_DESC_COMPUTE_TYPE: int32_t
      CUBLASLT_MATMUL_DESC_SCALE_TYPE: cudaDataType
      CUBLASLT_MATMUL_DESC_POINTER_MODE: int32_t
      CUBLASLT_MATMUL_DESC_TRANSA: int32_t
      CUBLASLT_MATMUL_DESC_TRANSB: int32_t
      CUBLASLT_MATMUL_DESC_TRANSC: int32_t
      CUBLASLT_MATMUL_DESC_FILL_MODE: int32_t
      CUBLASLT_MATMUL_DESC_EPILOGUE: uint32_t
      CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: int32_t
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: int32_t
      CUBLASLT_MATMUL_DESC_BIAS_POINTER: void *
      CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: int64_t
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: dense array
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: int64_t
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: int64_t
      CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE: int64_t
      CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET: int32_t
      CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: void *
      CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: void *
      CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: void *
      CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: void *
      CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: void *
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: void *
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER: void *
      CUBLASLT_MATMUL_DESC_FAST_ACCUM: int8_t
      CUBLASLT_MATMUL_DESC_A_SCALE_MODE: int32_t
      CUBLASLT_MATMUL_DESC_B_SCALE_MODE: int32_t
      CUBLASLT_MATMUL_DESC_C_SCALE_MODE: int32_t
      CUBLASLT_MATMUL_DESC_D_SCALE_MODE: int32_t
      CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE: int32_t
      CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER: void *
      CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE: int32_t
      CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR: void *
      CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE: int64_t
      CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE: int64_t
      CUBLASLT_MATMUL_DESC_BATCH_INVARIANCE_FLAGS: uint32_t
  cublasLtMatrixTransformDescAttributes_t:
    types:
      CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: cudaDataType
      CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: int32_t
      CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: int32_t
      CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: int32_t
  cublasLtEmulationDescAttributes_t:
    types:
      CUBLASLT_EMULATION_DESC_STRATEGY: int32_t
      CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT: int32_t
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL: int32_t
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT: int32_t
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET: int32_t
      CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER: void *
  cublasLtMatmulPreferenceAttributes_t:
    types:
      CUBLASLT_MATMUL_PREF_SEARCH_MODE: uint32_t
      CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: uint64_t
      CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK: uint32_t
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: uint32_t
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: uint32_t
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: uint32_t
      CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: uint32_t
      CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT: float
      CUBLASLT_MATMUL_PREF_IMPL_MASK: uint64_t
      CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM: int64_t
      CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS: int64_t
      CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS: int64_t
      CUBLASLT_MATMUL_PREF_A_EQUALS_B: int32_t
