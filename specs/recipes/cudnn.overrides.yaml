format: 1
# The roles are model-labelled, from the headers of cuDNN 9.29. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [cudnn.h]
  own: ["cudnn*.h"]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: libcudnn.so.9, windows: cudnn64_9.dll}
  wheel: nvidia/cudnn
  install: "nvidia-cudnn-cu{major}"
  any_release: true
  version: {function: cudnnGetProperty, form: property, macros: [CUDNN_MAJOR, CUDNN_MINOR, CUDNN_PATCHLEVEL]}
  # It opens its parts by name.
  preload: {"*": libcudnn_}
  devices: true
  errors: {class: CudnnError, text: cudnnGetErrorString, reason: cudnnGetLastErrorString}

policies: {pointers: supplied, typedefs: plain, null_handles: none, no_status: value}
status:
  type: cudnnStatus_t
  codes:
    CUDNN_STATUS_SUCCESS: 0
    CUDNN_STATUS_NOT_INITIALIZED: 1001
    CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: 1002
    CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: 1003
    CUDNN_STATUS_DEPRECATED: 1004
    CUDNN_STATUS_LICENSE_ERROR: 1005
    CUDNN_STATUS_RUNTIME_IN_PROGRESS: 1006
    CUDNN_STATUS_RUNTIME_FP_OVERFLOW: 1007
    CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: 1008
    CUDNN_STATUS_BAD_PARAM: 2000
    CUDNN_STATUS_BAD_PARAM_NULL_POINTER: 2002
    CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: 2003
    CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: 2004
    CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: 2005
    CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: 2006
    CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: 2007
    CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: 2008
    CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: 2009
    CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: 2010
    CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: 2011
    CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: 2012
    CUDNN_STATUS_NOT_SUPPORTED: 3000
    CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: 3001
    CUDNN_STATUS_NOT_SUPPORTED_SHAPE: 3002
    CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: 3003
    CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: 3004
    CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: 3005
    CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: 3006
    CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: 3007
    CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: 3008
    CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: 3009
    CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: 3010
    CUDNN_STATUS_NOT_SUPPORTED_PADDING: 3011
    CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: 3012
    CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: 3013
    CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: 3014
    CUDNN_STATUS_INTERNAL_ERROR: 4000
    CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: 4001
    CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: 4002
    CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: 4003
    CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: 4004
    CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: 4005
    CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: 4006
    CUDNN_STATUS_EXECUTION_FAILED: 5000
    CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: 5001
    CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: 5002
    CUDNN_STATUS_EXECUTION_FAILED_CUDART: 5003
    CUDNN_STATUS_EXECUTION_FAILED_CURAND: 5004
    CUDNN_STATUS_INVALID_VALUE: 2001

release_with: {cudnnBackendDestroyDescriptor: descriptor, cudnnDestroyDropoutDescriptor: dropoutDesc}
device_pointers: ["cudnn*.[xywb]", "cudnn*.d[xywb]", "cudnn*.[ABC]", "cudnn*.*Space", "cudnn*.workspace", "cudnn*Descriptor.states"]

parameters:
  # A factor is a double for a tensor of doubles and else a float, which no argument tells.
  "cudnn*":
    # A descriptor tells how a tensor lies, as with channels last.
    "void *": &tensor {order: dense}
    "const void *": *tensor
    "alpha*": &factor {on_host: true, size: 4}
    "beta*": *factor
    workSpace: {size: workSpaceSizeInBytes}
    reserveSpace: {size: reserveSpaceSizeInBytes}
  "cudnnSet*": {"*A": &each {role: array, count: nbDims}, axes: *each}
  "cudnn*DropoutDescriptor": {states: {size: stateSizeInBytes, kept_by: dropoutDesc, slot: states}}
  cudnnSetTensorTransformDescriptor:
    "*A": {role: array, count: nbDims, optional: true}
  cudnnSetConvolutionNdDescriptor: {"*A": {role: array, count: arrayLength}}
  cudnnSetRNNDataDescriptor: {seqLengthArray: {role: array, count: batchSize}}
  cudnnSetSeqDataDescriptor: {seqLengthArray: {role: array, count: seqLengthArraySize}}
  cudnnGetLastErrorString:
    message: {role: out_text, size: 4096, trim: true}
    max_size: {role: fixed, value: 4096}
  cudnnBackendSetAttribute:
    arrayOfElements: {role: attribute, selector: attributeType, count: elementCount, kept_by: descriptor, slot: attributeName}
  cudnnBackendGetAttribute:
    elementCount: out
    # Descriptors come back in those that the caller gives.
    arrayOfElements: {role: out_attribute, selector: attributeType, count: requestedElementCount, trim: elementCount, optional: true}
  cudnnQueryRuntimeError: {rstatus: out}
  cudnnGetProperty: {value: out}
  cudnnCreate: {handle: out}
  cudnnGetStream: {streamId: out}
  cudnnGetCallback: {mask: out, udata: out, fptr: out}
  cudnnBackendCreateDescriptor: {descriptor: out}
  cudnnGetExecutionPlanWorkspaceSize: {workspaceSizeInBytes: out}
  cudnnCreateTensorDescriptor: {tensorDesc: out}
  cudnnGetTensor4dDescriptor:
    dataType: out
    n: out
    c: out
    h: out
    w: out
    nStride: out
    cStride: out
    hStride: out
    wStride: out
  cudnnGetTensorNdDescriptor:
    dataType: out
    nbDims: out
    dimA: {role: out_array, count: nbDimsRequested, trim: nbDims}
    strideA: {role: out_array, count: nbDimsRequested, trim: nbDims}
  cudnnGetTensorSizeInBytes: {size: out}
  cudnnCreateTensorTransformDescriptor: {transformDesc: out}
  cudnnGetTensorTransformDescriptor:
    destFormat: out
    padBeforeA: {role: out_array, count: nbDimsRequested}
    padAfterA: {role: out_array, count: nbDimsRequested}
    foldA: {role: out_array, count: nbDimsRequested}
    direction: out
  cudnnCreateOpTensorDescriptor: {opTensorDesc: out}
  cudnnGetOpTensorDescriptor: {opTensorOp: out, opTensorCompType: out, opTensorNanOpt: out}
  cudnnCreateReduceTensorDescriptor: {reduceTensorDesc: out}
  cudnnGetReduceTensorDescriptor:
    reduceTensorOp: out
    reduceTensorCompType: out
    reduceTensorNanOpt: out
    reduceTensorIndices: out
    reduceTensorIndicesType: out
  cudnnGetReductionIndicesSize: {sizeInBytes: out}
  cudnnGetReductionWorkspaceSize: {sizeInBytes: out}
  cudnnCreateFilterDescriptor: {filterDesc: out}
  cudnnGetFilter4dDescriptor: {dataType: out, format: out, k: out, c: out, h: out, w: out}
  cudnnGetFilterNdDescriptor:
    dataType: out
    format: out
    nbDims: out
    filterDimA: {role: out_array, count: nbDimsRequested, trim: nbDims}
  cudnnGetFilterSizeInBytes: {size: out}
  cudnnCreatePoolingDescriptor: {poolingDesc: out}
  cudnnGetPooling2dDescriptor:
    mode: out
    maxpoolingNanOpt: out
    windowHeight: out
    windowWidth: out
    verticalPadding: out
    horizontalPadding: out
    verticalStride: out
    horizontalStride: out
  cudnnGetPoolingNdDescriptor:
    mode: out
    maxpoolingNanOpt: out
    nbDims: out
    windowDimA: {role: out_array, count: nbDimsRequested, trim: nbDims}
    paddingA: {role: out_array, count: nbDimsRequested, trim: nbDims}
    strideA: {role: out_array, count: nbDimsRequested, trim: nbDims}
  cudnnGetPoolingNdForwardOutputDim: {outputTensorDimA: {role: out_array, count: nbDims}}
  cudnnGetPooling2dForwardOutputDim: {n: out, c: out, h: out, w: out}
  cudnnCreateActivationDescriptor: {activationDesc: out}
  cudnnGetActivationDescriptor: {mode: out, reluNanOpt: out, coef: out}
  cudnnGetActivationDescriptorSwishBeta: {swish_beta: out}
  cudnnCreateLRNDescriptor: {normDesc: out}
  cudnnGetLRNDescriptor: {lrnN: out, lrnAlpha: out, lrnBeta: out, lrnK: out}
  cudnnCreateSpatialTransformerDescriptor: {stDesc: out}
  cudnnCreateDropoutDescriptor: {dropoutDesc: out}
  cudnnDropoutGetStatesSize: {sizeInBytes: out}
  cudnnDropoutGetReserveSpaceSize: {sizeInBytes: out}
  cudnnGetDropoutDescriptor: {dropout: out, states: out, seed: out}
  cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize: {sizeInBytes: out}
  cudnnGetBatchNormalizationBackwardExWorkspaceSize: {sizeInBytes: out}
  cudnnGetBatchNormalizationTrainingExReserveSpaceSize: {sizeInBytes: out}
  cudnnGetNormalizationForwardTrainingWorkspaceSize: {sizeInBytes: out}
  cudnnGetNormalizationBackwardWorkspaceSize: {sizeInBytes: out}
  cudnnGetNormalizationTrainingReserveSpaceSize: {sizeInBytes: out}
  cudnnCreateRNNDescriptor: {rnnDesc: out}
  cudnnGetRNNDescriptor_v8:
    algo: out
    cellMode: out
    biasMode: out
    dirMode: out
    inputMode: out
    dataType: out
    mathPrec: out
    mathType: out
    inputSize: out
    hiddenSize: out
    projSize: out
    numLayers: out
    dropoutDesc: out
    auxFlags: out
  cudnnGetRNNTempSpaceSizes: {workSpaceSize: out, reserveSpaceSize: out}
  cudnnGetRNNWeightSpaceSize: {weightSpaceSize: out}
  cudnnGetRNNWeightParams: {mAddr: out, bAddr: out}
  cudnnCreateRNNDataDescriptor: {rnnDataDesc: out}
  cudnnGetRNNDataDescriptor:
    dataType: out
    layout: out
    maxSeqLength: out
    batchSize: out
    vectorSize: out
    seqLengthArray: {role: out_array, count: arrayLengthRequested, trim: batchSize}
  cudnnCreateSeqDataDescriptor: {seqDataDesc: out}
  cudnnCreateAttnDescriptor: {attnDesc: out}
  cudnnGetAttnDescriptor:
    attnMode: out
    nHeads: out
    smScaler: out
    dataType: out
    computePrec: out
    mathType: out
    attnDropoutDesc: out
    postDropoutDesc: out
    qSize: out
    kSize: out
    vSize: out
    qProjSize: out
    kProjSize: out
    vProjSize: out
    oProjSize: out
    qoMaxSeqLength: out
    kvMaxSeqLength: out
    maxBatchSize: out
    maxBeamSize: out
  cudnnGetMultiHeadAttnBuffers:
    weightSizeInBytes: out
    workSpaceSizeInBytes: out
    reserveSpaceSizeInBytes: out
  cudnnGetMultiHeadAttnWeights: {wAddr: out}
  cudnnCreateCTCLossDescriptor: {ctcLossDesc: out}
  cudnnGetCTCLossDescriptor: {compType: out}
  cudnnGetCTCLossDescriptorEx: {compType: out, normMode: out, gradMode: out}
  cudnnGetCTCLossDescriptor_v8: {compType: out, normMode: out, gradMode: out, maxLabelLength: out}
  cudnnGetCTCLossDescriptor_v9:
    compType: out
    normMode: out
    ctcGradMode: out
    maxLabelLength: out
  cudnnGetCTCLossWorkspaceSize: {sizeInBytes: out}
  cudnnGetCTCLossWorkspaceSize_v8: {sizeInBytes: out}
  cudnnCreateConvolutionDescriptor: {convDesc: out}
  cudnnGetConvolutionMathType: {mathType: out}
  cudnnGetConvolutionGroupCount: {groupCount: out}
  cudnnGetConvolutionReorderType: {reorderType: out}
  cudnnGetConvolution2dDescriptor:
    pad_h: out
    pad_w: out
    u: out
    v: out
    dilation_h: out
    dilation_w: out
    mode: out
    computeType: out
  cudnnGetConvolutionNdDescriptor:
    arrayLength: out
    padA: {role: out_array, count: arrayLengthRequested, trim: arrayLength}
    strideA: {role: out_array, count: arrayLengthRequested, trim: arrayLength}
    dilationA: {role: out_array, count: arrayLengthRequested, trim: arrayLength}
    mode: out
    computeType: out
  cudnnGetConvolution2dForwardOutputDim: {n: out, c: out, h: out, w: out}
  cudnnGetConvolutionNdForwardOutputDim: {tensorOuputDimA: {role: out_array, count: nbDims}}
  cudnnGetConvolutionForwardAlgorithmMaxCount: {count: out}
  cudnnGetConvolutionForwardAlgorithm_v7:
    returnedAlgoCount: out
    perfResults: {role: out_array, count: requestedAlgoCount, trim: returnedAlgoCount}
  cudnnFindConvolutionForwardAlgorithm:
    returnedAlgoCount: out
    perfResults: {role: out_array, count: requestedAlgoCount, trim: returnedAlgoCount}
  cudnnFindConvolutionForwardAlgorithmEx:
    returnedAlgoCount: out
    perfResults: {role: out_array, count: requestedAlgoCount, trim: returnedAlgoCount}
  cudnnGetConvolutionForwardWorkspaceSize: {sizeInBytes: out}
  cudnnGetConvolutionBackwardDataAlgorithmMaxCount: {count: out}
  cudnnFindConvolutionBackwardDataAlgorithm:
    returnedAlgoCount: out
    perfResults: {role: out_array, count: requestedAlgoCount, trim: returnedAlgoCount}
  cudnnFindConvolutionBackwardDataAlgorithmEx:
    returnedAlgoCount: out
    perfResults: {role: out_array, count: requestedAlgoCount, trim: returnedAlgoCount}
  cudnnGetConvolutionBackwardDataAlgorithm_v7:
    returnedAlgoCount: out
    perfResults: {role: out_array, count: requestedAlgoCount, trim: returnedAlgoCount}
  cudnnGetConvolutionBackwardDataWorkspaceSize: {sizeInBytes: out}
  cudnnGetConvolutionBackwardFilterAlgorithmMaxCount: {count: out}
  cudnnFindConvolutionBackwardFilterAlgorithm:
    returnedAlgoCount: out
    perfResults: {role: out_array, count: requestedAlgoCount, trim: returnedAlgoCount}
  cudnnFindConvolutionBackwardFilterAlgorithmEx:
    returnedAlgoCount: out
    perfResults: {role: out_array, count: requestedAlgoCount, trim: returnedAlgoCount}
  cudnnGetConvolutionBackwardFilterAlgorithm_v7:
    returnedAlgoCount: out
    perfResults: {role: out_array, count: requestedAlgoCount, trim: returnedAlgoCount}
  cudnnGetConvolutionBackwardFilterWorkspaceSize: {sizeInBytes: out}
  cudnnCreateFusedOpsConstParamPack: {constPack: out}
  cudnnCreateFusedOpsVariantParamPack: {varPack: out}
  cudnnCreateFusedOpsPlan: {plan: out}
  cudnnMakeFusedOpsPlan: {workspaceSizeInBytes: out}

value_types:
  cudnnBackendAttributeType_t:
    types:
      CUDNN_TYPE_HANDLE: cudnnHandle_t
      CUDNN_TYPE_DATA_TYPE: cudnnDataType_t
      CUDNN_TYPE_BOOLEAN: bool
      CUDNN_TYPE_INT64: int64_t
      CUDNN_TYPE_FLOAT: float
      CUDNN_TYPE_DOUBLE: double
      CUDNN_TYPE_VOID_PTR: dense array
      CUDNN_TYPE_CONVOLUTION_MODE: cudnnConvolutionMode_t
      CUDNN_TYPE_HEUR_MODE: cudnnBackendHeurMode_t
      CUDNN_TYPE_KNOB_TYPE: cudnnBackendKnobType_t
      CUDNN_TYPE_NAN_PROPOGATION: cudnnNanPropagation_t
      CUDNN_TYPE_NUMERICAL_NOTE: cudnnBackendNumericalNote_t
      CUDNN_TYPE_LAYOUT_TYPE: cudnnBackendLayoutType_t
      CUDNN_TYPE_ATTRIB_NAME: cudnnBackendAttributeName_t
      CUDNN_TYPE_POINTWISE_MODE: cudnnPointwiseMode_t
      CUDNN_TYPE_BACKEND_DESCRIPTOR: cudnnBackendDescriptor_t
      CUDNN_TYPE_GENSTATS_MODE: cudnnGenStatsMode_t
      CUDNN_TYPE_BN_FINALIZE_STATS_MODE: cudnnBnFinalizeStatsMode_t
      CUDNN_TYPE_REDUCTION_OPERATOR_TYPE: cudnnReduceTensorOp_t
      CUDNN_TYPE_BEHAVIOR_NOTE: cudnnBackendBehaviorNote_t
      CUDNN_TYPE_TENSOR_REORDERING_MODE: cudnnBackendTensorReordering_t
      CUDNN_TYPE_RESAMPLE_MODE: cudnnResampleMode_t
      CUDNN_TYPE_PADDING_MODE: cudnnPaddingMode_t
      CUDNN_TYPE_INT32: int32_t
      CUDNN_TYPE_CHAR: "char[]"
      CUDNN_TYPE_SIGNAL_MODE: cudnnSignalMode_t
      CUDNN_TYPE_FRACTION: cudnnFraction_t
      CUDNN_TYPE_NORM_MODE: cudnnBackendNormMode_t
      CUDNN_TYPE_NORM_FWD_PHASE: cudnnBackendNormFwdPhase_t
      CUDNN_TYPE_RNG_DISTRIBUTION: cudnnRngDistribution_t
      CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE: cudnnMoeGroupedMatmulMode_t
      CUDNN_TYPE_RESHAPE_MODE: cudnnBackendReshapeMode_t
      CUDNN_TYPE_OPERATIONGRAPH_MODE: cudnnBackendOperationGraphMode_t
      CUDNN_TYPE_CUDA_GRAPH_RETENTION: cudnnCudaGraphRetention_t
