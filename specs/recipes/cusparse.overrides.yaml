format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [cusparse.h]
  own: ["cusparse*.h"]
  defines: [CUSPARSE_ENABLE_EXPERIMENTAL_API]
  # Only C++ sees the functions on halves. Their class is not needed for a pointer to one.
  as_cpp: [__CUDA_FP16_H__, __half=_Float16]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: libcusparse.so.12, windows: cusparse64_12.dll}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[cusparse]=={major}.*"
  releases: {12: {wheel: nvidia/cusparse}}
  version: {function: cusparseGetProperty, form: property, macros: [CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH]}
  devices: true
  errors: {class: CusparseError, text: cusparseGetErrorString}

policies: {pointers: supplied, typedefs: plain, null_handles: none, no_status: value}
status:
  type: cusparseStatus_t
  codes:
    CUSPARSE_STATUS_SUCCESS: 0
    CUSPARSE_STATUS_NOT_INITIALIZED: 1
    CUSPARSE_STATUS_ALLOC_FAILED: 2
    CUSPARSE_STATUS_INVALID_VALUE: 3
    CUSPARSE_STATUS_ARCH_MISMATCH: 4
    CUSPARSE_STATUS_MAPPING_ERROR: 5
    CUSPARSE_STATUS_EXECUTION_FAILED: 6
    CUSPARSE_STATUS_INTERNAL_ERROR: 7
    CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: 8
    CUSPARSE_STATUS_ZERO_PIVOT: 9
    CUSPARSE_STATUS_NOT_SUPPORTED: 10
    CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: 11

release_with:
  cusparseDestroySpVec: spVecDescr
  cusparseDestroyDnVec: dnVecDescr
  cusparseDestroySpMat: spMatDescr
  cusparseDestroyDnMat: dnMatDescr
  cusparseSpSV_destroyDescr: descr
  cusparseSpSM_destroyDescr: descr
  cusparseSpMVOp_destroyDescr: desc
  cusparseSpGEMM_destroyDescr: descr

device_pointers:
  - "cusparse[CS][rep]*.*[vV]alue*"
  - "cusparse*Set*.*[vV]alues"
  - "cusparseCreate*.indices"
  - "cusparseCreate*.*Offsets"
  - "cusparseCreate*.*Ind"
  - "cusparse*SetPointers.c*"
  - "cusparse*.externalBuffer*"

parameters:
  # A scalar is a number or an address, so these are safe for a function that nobody has reviewed.
  "cusparse*":
    alpha: &scalar {role: scalar, on_device_if: cusparseGetPointerMode(handle) == 1}
    beta: *scalar
    "[ABCX]": {order: dense}
  "cusparse[SD][pD][MSGD]*":
    alpha: &computed {role: scalar, selector: computeType, on_device_if: cusparseGetPointerMode(handle) == 1}
    beta: *computed
  # A descriptor points to its arrays until it is given others.
  "cusparse*SpVec*":
    indices: {kept_by: spVecDescr, slot: indices}
    values: {kept_by: spVecDescr, slot: values}
  "cusparse*DnVec*": {values: {kept_by: dnVecDescr, slot: values}}
  "cusparse*DnMat*": {values: {kept_by: dnMatDescr, slot: values, order: dense}}
  "cusparse[CS]*":
    "*Row[OIs]*": &rows {kept_by: spMatDescr, slot: rows}
    "*Rows": *rows
    sellSliceOffsets: *rows
    "*Col[OIu]*": {kept_by: spMatDescr, slot: columns}
    "*[vV]alue*": {kept_by: spMatDescr, slot: values}
  # When it is made, it is also told their lengths and types.
  "cusparseCreate*SpVec":
    indices: {count: nnz, selector: idxType, kept_by: spVecDescr, slot: indices}
    values: {count: nnz, selector: valueType, kept_by: spVecDescr, slot: values}
  "cusparseCreate*DnVec":
    values: {count: size, selector: valueType, kept_by: dnVecDescr, slot: values}
  "cusparseCreate*DnMat":
    values:
      count: pitched(ld, rows, cols) if order == CUSPARSE_ORDER_COL else pitched(ld, cols, rows)
      selector: valueType
      order: dense
      kept_by: dnMatDescr
      slot: values
  "cusparseCreate*":
    csrRowOffsets: {count: rows + 1, selector: csrRowOffsetsType, kept_by: spMatDescr, slot: rows}
    csrColInd: {count: nnz, selector: csrColIndType, kept_by: spMatDescr, slot: columns}
    cscColOffsets: {count: cols + 1, selector: cscColOffsetsType, kept_by: spMatDescr, slot: columns}
    cscRowInd: {count: nnz, selector: cscRowIndType, kept_by: spMatDescr, slot: rows}
    cooRowInd: {count: nnz, selector: cooIdxType, kept_by: spMatDescr, slot: rows}
    cooColInd: {count: nnz, selector: cooIdxType, kept_by: spMatDescr, slot: columns}
    "c[so][rco]Values": {count: nnz, selector: valueType, kept_by: spMatDescr, slot: values}
    bsrRowOffsets: {count: brows + 1, selector: bsrRowOffsetsType, kept_by: spMatDescr, slot: rows}
    bsrColInd: {count: bnnz, selector: bsrColIndType, kept_by: spMatDescr, slot: columns}
    bsrValues: {count: bnnz * rowBlockSize * colBlockSize, selector: valueType, kept_by: spMatDescr, slot: values}
    ellColInd: {count: "blocks(rows, ellBlockSize) * blocks(ellCols, ellBlockSize)", selector: ellIdxType, kept_by: spMatDescr, slot: columns}
    ellValue: {count: rows * ellCols, selector: valueType, kept_by: spMatDescr, slot: values}
    sellSliceOffsets: {count: "blocks(rows, sliceSize) + 1", selector: sellSliceOffsetsType, kept_by: spMatDescr, slot: rows}
    sellColInd: {count: sellValuesSize, selector: sellColIndType, kept_by: spMatDescr, slot: columns}
    sellValues: {count: sellValuesSize, selector: valueType, kept_by: spMatDescr, slot: values}
  # Later steps of a product still use the buffers of earlier ones.
  "cusparseSpGEMM*":
    externalBuffer1: {kept_by: spgemmDescr, slot: buffer1}
    externalBuffer2: {kept_by: spgemmDescr, slot: buffer2}
    externalBuffer3: {kept_by: spgemmDescr, slot: buffer3}
    externalBuffer4: {kept_by: spgemmDescr, slot: buffer4}
    externalBuffer5: {kept_by: spgemmDescr, slot: buffer5}
  "cusparseSpM[VM]_preprocess": {externalBuffer: {kept_by: matA}}
  cusparseSDDMM_preprocess: {externalBuffer: {kept_by: matC}}
  cusparseSpMatGetAttribute: {data: {size: dataSize}}
  cusparseSpMatSetAttribute: {data: {role: scalar, selector: attribute}}
  cusparseSpSV_analysis: {externalBuffer: {kept_by: spsvDescr, slot: buffer}}
  cusparseSpSM_analysis: {externalBuffer: {kept_by: spsmDescr, slot: buffer}}
  "cusparseH*_bufferSizeExt": {pBufferSizeInBytes: out}
  cusparseSpMVOp_bufferSize: {bufferSize: out}
  cusparseSpMVOp_createDescr: {desc: out, buffer: {kept_by: desc}}
  cusparseSpMVOp_createPlan: {plan: out}
  cusparseCreate: {handle: out}
  cusparseGetVersion: {version: out}
  cusparseGetProperty: {value: out}
  cusparseGetStream: {streamId: out}
  cusparseGetPointerMode: {mode: out}
  cusparseCreateMatDescr: {descrA: out}
  cusparseCreateCsric02Info: {info: out}
  cusparseCreateBsric02Info: {info: out}
  cusparseCreateCsrilu02Info: {info: out}
  cusparseCreateBsrilu02Info: {info: out}
  cusparseCreateBsrsv2Info: {info: out}
  cusparseCreateBsrsm2Info: {info: out}
  cusparseCreateCsru2csrInfo: {info: out}
  cusparseCreateColorInfo: {info: out}
  cusparseCreatePruneInfo: {info: out}
  cusparseSgemvi_bufferSize: {pBufferSize: out}
  cusparseDgemvi_bufferSize: {pBufferSize: out}
  cusparseCgemvi_bufferSize: {pBufferSize: out}
  cusparseZgemvi_bufferSize: {pBufferSize: out}
  cusparseSbsrsv2_bufferSize: {pBufferSizeInBytes: out}
  cusparseDbsrsv2_bufferSize: {pBufferSizeInBytes: out}
  cusparseCbsrsv2_bufferSize: {pBufferSizeInBytes: out}
  cusparseZbsrsv2_bufferSize: {pBufferSizeInBytes: out}
  cusparseSbsrsv2_bufferSizeExt: {pBufferSize: out}
  cusparseDbsrsv2_bufferSizeExt: {pBufferSize: out}
  cusparseCbsrsv2_bufferSizeExt: {pBufferSize: out}
  cusparseZbsrsv2_bufferSizeExt: {pBufferSize: out}
  cusparseSbsrsm2_bufferSize: {pBufferSizeInBytes: out}
  cusparseDbsrsm2_bufferSize: {pBufferSizeInBytes: out}
  cusparseCbsrsm2_bufferSize: {pBufferSizeInBytes: out}
  cusparseZbsrsm2_bufferSize: {pBufferSizeInBytes: out}
  cusparseSbsrsm2_bufferSizeExt: {pBufferSize: out}
  cusparseDbsrsm2_bufferSizeExt: {pBufferSize: out}
  cusparseCbsrsm2_bufferSizeExt: {pBufferSize: out}
  cusparseZbsrsm2_bufferSizeExt: {pBufferSize: out}
  cusparseScsrilu02_bufferSize: {pBufferSizeInBytes: out}
  cusparseDcsrilu02_bufferSize: {pBufferSizeInBytes: out}
  cusparseCcsrilu02_bufferSize: {pBufferSizeInBytes: out}
  cusparseZcsrilu02_bufferSize: {pBufferSizeInBytes: out}
  cusparseScsrilu02_bufferSizeExt: {pBufferSize: out}
  cusparseDcsrilu02_bufferSizeExt: {pBufferSize: out}
  cusparseCcsrilu02_bufferSizeExt: {pBufferSize: out}
  cusparseZcsrilu02_bufferSizeExt: {pBufferSize: out}
  cusparseSbsrilu02_bufferSize: {pBufferSizeInBytes: out}
  cusparseDbsrilu02_bufferSize: {pBufferSizeInBytes: out}
  cusparseCbsrilu02_bufferSize: {pBufferSizeInBytes: out}
  cusparseZbsrilu02_bufferSize: {pBufferSizeInBytes: out}
  cusparseSbsrilu02_bufferSizeExt: {pBufferSize: out}
  cusparseDbsrilu02_bufferSizeExt: {pBufferSize: out}
  cusparseCbsrilu02_bufferSizeExt: {pBufferSize: out}
  cusparseZbsrilu02_bufferSizeExt: {pBufferSize: out}
  cusparseScsric02_bufferSize: {pBufferSizeInBytes: out}
  cusparseDcsric02_bufferSize: {pBufferSizeInBytes: out}
  cusparseCcsric02_bufferSize: {pBufferSizeInBytes: out}
  cusparseZcsric02_bufferSize: {pBufferSizeInBytes: out}
  cusparseScsric02_bufferSizeExt: {pBufferSize: out}
  cusparseDcsric02_bufferSizeExt: {pBufferSize: out}
  cusparseCcsric02_bufferSizeExt: {pBufferSize: out}
  cusparseZcsric02_bufferSizeExt: {pBufferSize: out}
  cusparseSbsric02_bufferSize: {pBufferSizeInBytes: out}
  cusparseDbsric02_bufferSize: {pBufferSizeInBytes: out}
  cusparseCbsric02_bufferSize: {pBufferSizeInBytes: out}
  cusparseZbsric02_bufferSize: {pBufferSizeInBytes: out}
  cusparseSbsric02_bufferSizeExt: {pBufferSize: out}
  cusparseDbsric02_bufferSizeExt: {pBufferSize: out}
  cusparseCbsric02_bufferSizeExt: {pBufferSize: out}
  cusparseZbsric02_bufferSizeExt: {pBufferSize: out}
  cusparseSgtsv2_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseDgtsv2_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseCgtsv2_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseZgtsv2_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseSgtsv2_nopivot_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseDgtsv2_nopivot_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseCgtsv2_nopivot_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseZgtsv2_nopivot_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseSgtsv2StridedBatch_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseDgtsv2StridedBatch_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseCgtsv2StridedBatch_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseZgtsv2StridedBatch_bufferSizeExt: {bufferSizeInBytes: out}
  cusparseSgtsvInterleavedBatch_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseDgtsvInterleavedBatch_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseCgtsvInterleavedBatch_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseZgtsvInterleavedBatch_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseSgpsvInterleavedBatch_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseDgpsvInterleavedBatch_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseCgpsvInterleavedBatch_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseZgpsvInterleavedBatch_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseScsrgeam2_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseDcsrgeam2_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseCcsrgeam2_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseZcsrgeam2_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseSgebsr2gebsc_bufferSize: {pBufferSizeInBytes: out}
  cusparseDgebsr2gebsc_bufferSize: {pBufferSizeInBytes: out}
  cusparseCgebsr2gebsc_bufferSize: {pBufferSizeInBytes: out}
  cusparseZgebsr2gebsc_bufferSize: {pBufferSizeInBytes: out}
  cusparseSgebsr2gebsc_bufferSizeExt: {pBufferSize: out}
  cusparseDgebsr2gebsc_bufferSizeExt: {pBufferSize: out}
  cusparseCgebsr2gebsc_bufferSizeExt: {pBufferSize: out}
  cusparseZgebsr2gebsc_bufferSizeExt: {pBufferSize: out}
  cusparseScsr2gebsr_bufferSize: {pBufferSizeInBytes: out}
  cusparseDcsr2gebsr_bufferSize: {pBufferSizeInBytes: out}
  cusparseCcsr2gebsr_bufferSize: {pBufferSizeInBytes: out}
  cusparseZcsr2gebsr_bufferSize: {pBufferSizeInBytes: out}
  cusparseScsr2gebsr_bufferSizeExt: {pBufferSize: out}
  cusparseDcsr2gebsr_bufferSizeExt: {pBufferSize: out}
  cusparseCcsr2gebsr_bufferSizeExt: {pBufferSize: out}
  cusparseZcsr2gebsr_bufferSizeExt: {pBufferSize: out}
  cusparseSgebsr2gebsr_bufferSize: {pBufferSizeInBytes: out}
  cusparseDgebsr2gebsr_bufferSize: {pBufferSizeInBytes: out}
  cusparseCgebsr2gebsr_bufferSize: {pBufferSizeInBytes: out}
  cusparseZgebsr2gebsr_bufferSize: {pBufferSizeInBytes: out}
  cusparseSgebsr2gebsr_bufferSizeExt: {pBufferSize: out}
  cusparseDgebsr2gebsr_bufferSizeExt: {pBufferSize: out}
  cusparseCgebsr2gebsr_bufferSizeExt: {pBufferSize: out}
  cusparseZgebsr2gebsr_bufferSizeExt: {pBufferSize: out}
  cusparseXcoosort_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseXcsrsort_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseXcscsort_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseScsru2csr_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseDcsru2csr_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseCcsru2csr_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseZcsru2csr_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseSpruneDense2csr_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseDpruneDense2csr_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseSpruneCsr2csr_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseDpruneCsr2csr_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseSpruneDense2csrByPercentage_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseDpruneDense2csrByPercentage_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseSpruneCsr2csrByPercentage_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseDpruneCsr2csrByPercentage_bufferSizeExt: {pBufferSizeInBytes: out}
  cusparseCsr2cscEx2_bufferSize: {bufferSize: out}
  cusparseCreateSpVec: {spVecDescr: out}
  cusparseCreateConstSpVec: {spVecDescr: out}
  cusparseSpVecGet:
    size: out
    nnz: out
    indices: out
    values: out
    idxType: out
    idxBase: out
    valueType: out
  cusparseConstSpVecGet:
    size: out
    nnz: out
    indices: out
    values: out
    idxType: out
    idxBase: out
    valueType: out
  cusparseSpVecGetIndexBase: {idxBase: out}
  cusparseSpVecGetValues: {values: out}
  cusparseConstSpVecGetValues: {values: out}
  cusparseCreateDnVec: {dnVecDescr: out}
  cusparseCreateConstDnVec: {dnVecDescr: out}
  cusparseDnVecGet: {size: out, values: out, valueType: out}
  cusparseConstDnVecGet: {size: out, values: out, valueType: out}
  cusparseDnVecGetValues: {values: out}
  cusparseConstDnVecGetValues: {values: out}
  cusparseSpMatGetFormat: {format: out}
  cusparseSpMatGetIndexBase: {idxBase: out}
  cusparseSpMatGetValues: {values: out}
  cusparseConstSpMatGetValues: {values: out}
  cusparseSpMatGetSize: {rows: out, cols: out, nnz: out}
  cusparseSpMatGetStridedBatch: {batchCount: out}
  cusparseCreateCsr: {spMatDescr: out}
  cusparseCreateConstCsr: {spMatDescr: out}
  cusparseCreateCsc: {spMatDescr: out}
  cusparseCreateConstCsc: {spMatDescr: out}
  cusparseCsrGet:
    rows: out
    cols: out
    nnz: out
    csrRowOffsets: out
    csrColInd: out
    csrValues: out
    csrRowOffsetsType: out
    csrColIndType: out
    idxBase: out
    valueType: out
  cusparseConstCsrGet:
    rows: out
    cols: out
    nnz: out
    csrRowOffsets: out
    csrColInd: out
    csrValues: out
    csrRowOffsetsType: out
    csrColIndType: out
    idxBase: out
    valueType: out
  cusparseCscGet:
    rows: out
    cols: out
    nnz: out
    cscColOffsets: out
    cscRowInd: out
    cscValues: out
    cscColOffsetsType: out
    cscRowIndType: out
    idxBase: out
    valueType: out
  cusparseConstCscGet:
    rows: out
    cols: out
    nnz: out
    cscColOffsets: out
    cscRowInd: out
    cscValues: out
    cscColOffsetsType: out
    cscRowIndType: out
    idxBase: out
    valueType: out
  cusparseCreateBsr: {spMatDescr: out}
  cusparseCreateConstBsr: {spMatDescr: out}
  cusparseCreateCoo: {spMatDescr: out}
  cusparseCreateConstCoo: {spMatDescr: out}
  cusparseCooGet:
    rows: out
    cols: out
    nnz: out
    cooRowInd: out
    cooColInd: out
    cooValues: out
    idxType: out
    idxBase: out
    valueType: out
  cusparseConstCooGet:
    rows: out
    cols: out
    nnz: out
    cooRowInd: out
    cooColInd: out
    cooValues: out
    idxType: out
    idxBase: out
    valueType: out
  cusparseCreateBlockedEll: {spMatDescr: out}
  cusparseCreateConstBlockedEll: {spMatDescr: out}
  cusparseBlockedEllGet:
    rows: out
    cols: out
    ellBlockSize: out
    ellCols: out
    ellColInd: out
    ellValue: out
    ellIdxType: out
    idxBase: out
    valueType: out
  cusparseConstBlockedEllGet:
    rows: out
    cols: out
    ellBlockSize: out
    ellCols: out
    ellColInd: out
    ellValue: out
    ellIdxType: out
    idxBase: out
    valueType: out
  cusparseCreateSlicedEll: {spMatDescr: out}
  cusparseCreateConstSlicedEll: {spMatDescr: out}
  cusparseCreateDnMat: {dnMatDescr: out}
  cusparseCreateConstDnMat: {dnMatDescr: out}
  cusparseDnMatGet: {rows: out, cols: out, ld: out, values: out, type: out, order: out}
  cusparseConstDnMatGet: {rows: out, cols: out, ld: out, values: out, type: out, order: out}
  cusparseDnMatGetValues: {values: out}
  cusparseConstDnMatGetValues: {values: out}
  cusparseDnMatGetStridedBatch: {batchCount: out, batchStride: out}
  cusparseSpVV_bufferSize: {bufferSize: out}
  cusparseSparseToDense_bufferSize: {bufferSize: out}
  cusparseDenseToSparse_bufferSize: {bufferSize: out}
  cusparseSpMV_bufferSize: {bufferSize: out}
  cusparseSpSV_createDescr: {descr: out}
  cusparseSpSV_bufferSize: {bufferSize: out}
  cusparseSpSM_createDescr: {descr: out}
  cusparseSpSM_bufferSize: {bufferSize: out}
  cusparseSpMM_bufferSize: {bufferSize: out}
  cusparseSpGEMM_createDescr: {descr: out}
  cusparseSpGEMM_workEstimation: {bufferSize1: inout}
  cusparseSpGEMM_getNumProducts: {num_prods: out}
  cusparseSpGEMM_estimateMemory: {bufferSize3: inout, bufferSize2: out}
  cusparseSpGEMM_compute: {bufferSize2: inout}
  cusparseSpGEMMreuse_workEstimation: {bufferSize1: inout}
  cusparseSpGEMMreuse_nnz: {bufferSize2: inout, bufferSize3: inout, bufferSize4: inout}
  cusparseSpGEMMreuse_copy: {bufferSize5: inout}
  cusparseSDDMM_bufferSize: {bufferSize: out}
  cusparseSpMMOp_createPlan: {plan: out, SpMMWorkspaceSize: out}

value_types:
  cusparseIndexType_t:
    types: {CUSPARSE_INDEX_16U: uint16_t, CUSPARSE_INDEX_32I: int32_t, CUSPARSE_INDEX_64I: int64_t}
  cusparseSpMatAttribute_t:
    types: {CUSPARSE_SPMAT_FILL_MODE: cusparseFillMode_t, CUSPARSE_SPMAT_DIAG_TYPE: cusparseDiagType_t}
  cudaDataType:
    types:
      CUDA_R_16F: half
      CUDA_R_16BF: bfloat16
      CUDA_R_32F: float
      CUDA_R_64F: double
      CUDA_R_32I: int
      CUDA_R_8I: int8_t
      CUDA_C_16F: complex half
      CUDA_C_16BF: complex bfloat16
      CUDA_C_32F: complex float
      CUDA_C_64F: complex double
