format: 1
cuda_version: 13050
# The pointers of this version's functions have been checked against the headers.
reviewed: 13050

headers:
  required: [cuda_runtime_api.h, library_types.h]
  # On arm64 cuda_gl_interop.h expects its user to have included gl.h.
  optional: [cuda_profiler_api.h, GL/gl.h, cuda_gl_interop.h, cuda_egl_interop.h, cuda_vdpau_interop.h]
  # Of their many declarations the host API uses only dim3.
  support: [vector_types.h, cudart_platform.h]
  own:
    [
      "cuda_runtime*.h", "cuda_device_runtime_api.h", "cuda_*_interop.h", cuda_profiler_api.h,
      cudart_platform.h, "cuda_[bft][fp][0-9]*", cuComplex.h, "crt/*", "nv/*", builtin_types.h,
      channel_descriptor.h, device_types.h, driver_types.h, driver_functions.h, library_types.h,
      surface_types.h, texture_types.h, "vector_functions.h*", vector_types.h,
    ]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION
  per_thread_macro: CUDA_API_PER_THREAD_DEFAULT_STREAM

library:
  files: {linux: "libcudart.so.{major}", windows: "cudart64_{major}.dll"}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[cudart]=={major}.*"
  picks_release: true
  releases:
    12: {wheel: nvidia/cuda_runtime}
    11:
      files: {linux: libcudart.so.11.0, windows: cudart64_110.dll}
      wheel: nvidia/cuda_runtime
      install: nvidia-cuda-runtime-cu11
  version: {function: cudaRuntimeGetVersion, form: packed}
  per_thread_variable: CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM
  # Its streams and its other objects are the driver's, in every release.
  handles: cuda
  devices: true
  parent_module: cuda_enums.driver
  errors:
    class: CudaRuntimeError
    name: cudaGetErrorName
    text: cudaGetErrorString
    # On Windows the runtime only forwards to the driver, and without one it gives NULL.
    no_text: the runtime gave no description; check that a recent NVIDIA driver is installed
    take_last: cudaGetLastError
    peek_last: cudaPeekAtLastError

# The plain style and the fields run every correct program of cuda.bindings.
policies: {arguments: drop_in}
bit_patterns: ["cudaMemset*.value"]
status: cudaError_t
# cuda.bindings lists members by value.
order_by_value: true

# The names that cuda.bindings gives these parameters.
rename_parameters: {len: length, type: typename, input: input_}

# Handles that CUDA lets a program cast to each other. The driver's overrides use the same names.
handle_families:
  cudaStream_t: stream
  cudaFunction_t: function
  cudaKernel_t: function
  cudaExecutionContext_t: context
  cudaArray_t: array
  cudaArray_const_t: array
  cudaMipmappedArray_t: mipmapped_array
  cudaMipmappedArray_const_t: mipmapped_array
  cudaGraphicsResource_t: graphics_resource
  cudaExternalMemory_t: external_memory
  cudaExternalSemaphore_t: external_semaphore
  cudaAsyncCallbackHandle_t: async_callback

# As in cuda.bindings, these are subclasses of the driver's, and compare equal to them.
driver_handles:
  cudaStream_t: CUstream
  cudaEvent_t: CUevent
  cudaGraph_t: CUgraph
  cudaGraphNode_t: CUgraphNode
  cudaGraphExec_t: CUgraphExec
  cudaUserObject_t: CUuserObject
  cudaFunction_t: CUfunction
  cudaMemPool_t: CUmemoryPool
  cudaEglStreamConnection: CUeglStreamConnection

# No function keeps the GIL: even those that give a text may start the driver, or wait for it.
remember: [cudaGetErrorName, cudaGetErrorString]

parameters:
  cudaDeviceGetPCIBusId: {pciBusId: {role: out_text, size: len}}

  # Memory whose size the arguments give.
  cudaMemcpy: &copy {dst: &bytes {size: count}, src: *bytes}
  cudaMemcpyAsync: *copy
  cudaMemcpyPeer: *copy
  cudaMemcpyPeerAsync: *copy
  cudaGraphMemcpyNodeSetParams1D: *copy
  cudaGraphExecMemcpyNodeSetParams1D: *copy
  cudaMemcpyToSymbol: &copy_in {src: *bytes}
  cudaMemcpyToSymbolAsync: *copy_in
  cudaMemcpyToArray: *copy_in
  cudaMemcpyToArrayAsync: *copy_in
  cudaGraphMemcpyNodeSetParamsToSymbol: *copy_in
  cudaGraphExecMemcpyNodeSetParamsToSymbol: *copy_in
  cudaMemcpyFromSymbol: &copy_out {dst: *bytes}
  cudaMemcpyFromSymbolAsync: *copy_out
  cudaMemcpyFromArray: *copy_out
  cudaMemcpyFromArrayAsync: *copy_out
  cudaGraphMemcpyNodeSetParamsFromSymbol: *copy_out
  cudaGraphExecMemcpyNodeSetParamsFromSymbol: *copy_out
  cudaMemcpyWithAttributesAsync: {dst: {size: size}, src: {size: size}, attr: in}
  cudaMemcpy2D: &copy_rows
    dst: &rows_out {size: "pitched(dpitch, width, height)"}
    src: &rows_in {size: "pitched(spitch, width, height)"}
  cudaMemcpy2DAsync: *copy_rows
  cudaMemcpy2DToArray: {src: *rows_in}
  cudaMemcpy2DToArrayAsync: {src: *rows_in}
  cudaMemcpy2DFromArray: {dst: *rows_out}
  cudaMemcpy2DFromArrayAsync: {dst: *rows_out}
  cudaMemset: {devPtr: *bytes}
  cudaMemsetAsync: {devPtr: *bytes}
  cudaMemset2D: &set_rows {devPtr: {size: "pitched(pitch, width, height)"}}
  cudaMemset2DAsync: *set_rows
  cudaHostRegister: {ptr: {size: size, read_only: true}}

  # A `void *` that C does not write through.
  cudaHostUnregister: {ptr: &address {read_only: true}}
  cudaHostGetDevicePointer: {pHost: *address}
  cudaHostGetFlags: {pHost: *address}
  cudaMemPoolImportFromShareableHandle: {shareableHandle: *address}
  cudaUserObjectCreate: {ptr: *address, destroy: &once {role: callback, lifetime: once}}
  cudaDeviceRegisterAsyncNotification: &callback {userData: *address}
  cudaStreamAddCallback: {userData: *address, callback: *once}
  # In a graph it runs at every launch.
  cudaLaunchHostFunc: &host_function
    userData: *address
    fn: {role: callback, lifetime: once, unless: cudaStreamIsCapturing}
  cudaLaunchHostFunc_v2: *host_function
  cudaLogsRegisterCallback: *callback

  # Declared `void *`, but it receives an address.
  cudaGraphMemFreeNodeGetParams: {dptr_out: {role: out, type: "void *"}}

  # An output that says why the call failed.
  cudaGraphExecUpdate: {resultInfo: &why {role: out, on_failure: true}}

  # Values that go in and come back.
  cudaThreadExchangeStreamCaptureMode: {mode: inout}
  cudaLogsDumpToFile: {iterator: inout}
  cudaLogsDumpToMemory: {iterator: inout, buffer: {role: in, size: size}, size: inout}

  # Structs that the caller fills, though the pointer is not const.
  cudaStreamBeginRecaptureToGraph: {callbackData: in}
  cudaMemcpy3DWithAttributesAsync: {op: in}
  cudaMemPoolGetAccess: &location {location: in}
  cudaMemGetDefaultMemPool: *location
  cudaMemGetMemPool: *location
  cudaMemSetMemPool: *location
  cudaMemPoolImportPointer: {exportData: in}
  cudaGraphInstantiateWithParams: {instantiateParams: in}
  cudaGraphNodeSetParams: {nodeParams: in}
  cudaGraphExecNodeSetParams: {nodeParams: in}

  # Arrays that go in.
  cudaSetValidDevices: {device_arr: {role: array, count: len}}
  cudaMemcpyBatchAsync:
    sizes: &counted {role: array, count: count}
    dsts: &ranges {role: array, count: count, size: sizes}
    srcs: *ranges
    attrs: &attributes {role: array, count: numAttrs}
    attrsIdxs: *attributes
  cudaMemcpy3DBatchAsync: {opList: {role: array, count: numOps}}
  cudaMemPoolSetAccess: {descList: *counted}
  cudaMemDiscardBatchAsync: {dptrs: *ranges, sizes: *counted}
  cudaMemPrefetchBatchAsync: &prefetch
    dptrs: *ranges
    sizes: *counted
    prefetchLocs: &locations {role: array, count: numPrefetchLocs}
    prefetchLocIdxs: *locations
  cudaMemDiscardAndPrefetchBatchAsync: *prefetch
  cudaSignalExternalSemaphoresAsync: &semaphores
    extSemArray: &each_semaphore {role: array, count: numExtSems}
    paramsArray: *each_semaphore
  cudaWaitExternalSemaphoresAsync: *semaphores
  cudaDevResourceGenerateDesc: {resources: {role: array, count: nbResources}}

  # cuda.bindings takes one handle or an array's address for these. C may write to the handle.
  cudaGraphicsMapResources: &resources {resources: {role: array, count: count, takes_address: true}}
  cudaGraphicsUnmapResources: *resources
  cudaEGLStreamConsumerDisconnect: {conn: &one {role: array, count: 1, takes_address: true, optional: true}}
  cudaEGLStreamProducerDisconnect: {conn: *one}
  cudaEGLStreamConsumerAcquireFrame: {conn: *one, pCudaResource: *one, pStream: *one}
  cudaEGLStreamConsumerReleaseFrame: {conn: *one, pStream: *one}
  cudaEGLStreamProducerPresentFrame: {conn: *one, pStream: *one}
  cudaEGLStreamProducerReturnFrame: {conn: *one, eglframe: in, pStream: *one}

  # Graph dependencies. Edge data may be left out.
  cudaGraphAddKernelNode: &node {pDependencies: &dependencies {role: array, count: numDependencies}}
  cudaGraphAddMemcpyNode: *node
  cudaGraphAddMemsetNode: *node
  cudaGraphAddHostNode: *node
  cudaGraphAddChildGraphNode: *node
  cudaGraphAddEmptyNode: *node
  cudaGraphAddEventRecordNode: *node
  cudaGraphAddEventWaitNode: *node
  cudaGraphAddExternalSemaphoresSignalNode: *node
  cudaGraphAddExternalSemaphoresWaitNode: *node
  cudaGraphAddMemFreeNode: *node
  cudaGraphAddMemAllocNode: {pDependencies: *dependencies, nodeParams: in}
  cudaGraphAddMemcpyNode1D: {pDependencies: *dependencies, dst: *bytes, src: *bytes}
  cudaGraphAddMemcpyNodeToSymbol: {pDependencies: *dependencies, src: *bytes}
  cudaGraphAddMemcpyNodeFromSymbol: {pDependencies: *dependencies, dst: *bytes}
  cudaGraphAddNode:
    pDependencies: *dependencies
    dependencyData: &edge_data {role: array, count: numDependencies, optional: true}
    nodeParams: in
  cudaStreamBeginCaptureToGraph: &capture {dependencies: *dependencies, dependencyData: *edge_data}
  cudaStreamUpdateCaptureDependencies: *capture
  cudaGraphAddDependencies: &edges {from: *dependencies, to: *dependencies, edgeData: *edge_data}
  cudaGraphRemoveDependencies: *edges

  # Arrays that come out. A count that goes in and comes back gives their room.
  cudaDeviceGetHostAtomicCapabilities: &capabilities
    capabilities: {role: out_array, count: count}
    operations: *counted
  cudaDeviceGetP2PAtomicCapabilities: *capabilities
  cudaLibraryEnumerateKernels: {kernels: {role: out_array, count: numKernels}}
  cudaGLGetDevices: {pCudaDevices: {role: out_array, count: cudaDeviceCount}}
  cudaGraphGetNodes: {nodes: {role: out_array, count: numNodes}, numNodes: inout}
  cudaGraphGetRootNodes: {pRootNodes: {role: out_array, count: pNumRootNodes}, pNumRootNodes: inout}
  cudaGraphGetEdges: &all_edges
    from: &each_edge {role: out_array, count: numEdges}
    to: *each_edge
    edgeData: *each_edge
    numEdges: inout
  cudaGraphNodeGetDependencies: &all_dependencies
    pDependencies: &each_dependency {role: out_array, count: pNumDependencies}
    edgeData: *each_dependency
    pNumDependencies: inout
  cudaGraphNodeGetDependentNodes: &all_dependents
    pDependentNodes: &each_dependent {role: out_array, count: pNumDependentNodes}
    edgeData: *each_dependent
    pNumDependentNodes: inout
  cudaDevSmResourceSplitByCount: {result: {role: out_array, count: nbGroups}, nbGroups: inout}
  cudaDevSmResourceSplit:
    result: {role: out_array, count: nbGroups, optional: true}
    groupParams: {role: updated_array, count: nbGroups}
  cudaMemGetLocationInfo: {location_out: {role: updated_array, count: "blocks(size, summaryGranularity)"}}
  cudaStreamGetCaptureInfo:
    dependencies_out: &captured {role: borrowed_array, count: numDependencies_out}
    edgeData_out: *captured

  # Values whose type an enum argument selects.
  cudaMemRangeGetAttribute: {data: {role: out_attribute, selector: attribute, size: dataSize}}
  cudaMemRangeGetAttributes:
    data: {role: out_attributes, selector: attributes, size: dataSizes}
    dataSizes: &each_attribute {role: array, count: numAttributes}
    attributes: *each_attribute
  cudaMemPoolGetAttribute: &get {value: {role: out_attribute, selector: attr}}
  cudaMemPoolSetAttribute: &set {value: {role: attribute, selector: attr}}
  cudaDeviceGetGraphMemAttribute: *get
  cudaDeviceSetGraphMemAttribute: *set
  cudaMemPoolExportToShareableHandle: {shareableHandle: {role: out_attribute, selector: handleType}}
  cudaLibraryLoadData: &library
    jitOptions: {role: array, count: numJitOptions}
    jitOptionsValues: {role: options, selector: jitOptions}
    libraryOptions: {role: array, count: numLibraryOptions}
    libraryOptionValues: {role: options, selector: libraryOptions}
  cudaLibraryLoadFromFile: *library

  cudaLaunchKernel: &launch
    args: &arguments {role: kernel_params, selector: func, query: cudaFuncGetParamInfo}
  cudaLaunchKernelExC: *launch
  cudaLaunchCooperativeKernel: *launch

# Functions and parameters that CUDA 11.8 to 12.9 have, and this version has not.
other_toolkits:
  cudaGraphExecUpdate: {hErrorNode_out: *why, updateResult_out: *why}
  cudaBindTexture: {offset: out, texref: in, desc: in}
  cudaEventElapsedTime_v2: {ms: out}
  cudaGetTextureObjectTextureDesc_v2: {pTexDesc: out}
  cudaSetDoubleForDevice: {d: inout}
  cudaSetDoubleForHost: {d: inout}
  cudaGraphAddDependencies_v2: *edges
  cudaGraphRemoveDependencies_v2: *edges
  cudaGraphAddNode_v2:
    pGraphNode: out
    pDependencies: *dependencies
    dependencyData: *edge_data
    nodeParams: in
  cudaGraphGetEdges_v2: *all_edges
  cudaGraphNodeGetDependencies_v2: *all_dependencies
  cudaGraphNodeGetDependentNodes_v2: *all_dependents
  cudaGraphInstantiate: {pErrorNode: *why, pLogBuffer: {role: in, size: bufferSize}}
  cudaLaunchCooperativeKernelMultiDevice: {launchParamsList: {role: array, count: numDevices}}
  cudaMemcpyBatchAsync: {failIdx: *why}
  cudaMemcpy3DBatchAsync: {failIdx: *why}
  cudaStreamUpdateCaptureDependencies_v2: *capture
  cudaStreamGetCaptureInfo_v2: &capture_info
    captureStatus_out: out
    id_out: out
    graph_out: out
    dependencies_out: *captured
    edgeData_out: *captured
    numDependencies_out: out
  cudaStreamGetCaptureInfo_v3: *capture_info

# A pointer field that is not listed here is an address, and is never followed.
fields:
  cudaDeviceProp: {name: text}
  cudaMemsetParams: &memset {dst: {role: written, size: "pitched(pitch, width * elementSize, height)"}}
  cudaMemsetParamsV2: *memset
  cudaKernelNodeParams: {kernelParams: *arguments}
  # Its `func` may be a handle of another kind, which the query must not be given.
  cudaKernelNodeParamsV2: {kernelParams: kernel_params}
  # A width is in items, which are bytes unless one side is a CUDA array. So each size is a least.
  cudaMemcpy3DParms: &volumes
    srcPtr.ptr:
      size: >-
        (srcPos.z * srcPtr.ysize + srcPos.y) * srcPtr.pitch + srcPos.x + pitched(
        srcPtr.pitch * srcPtr.ysize, pitched(srcPtr.pitch, extent.width, extent.height), extent.depth)
    dstPtr.ptr:
      size: >-
        (dstPos.z * dstPtr.ysize + dstPos.y) * dstPtr.pitch + dstPos.x + pitched(
        dstPtr.pitch * dstPtr.ysize, pitched(dstPtr.pitch, extent.width, extent.height), extent.depth)
  cudaMemcpy3DPeerParms: *volumes
  cudaMemcpy3DBatchOp:
    src.op.ptr.ptr:
      size: >-
        pitched(
        (extent.width if src.op.ptr.rowLength == 0 else src.op.ptr.rowLength)
        * (extent.height if src.op.ptr.layerHeight == 0 else src.op.ptr.layerHeight),
        pitched(extent.width if src.op.ptr.rowLength == 0 else src.op.ptr.rowLength,
        extent.width, extent.height), extent.depth)
    dst.op.ptr.ptr:
      size: >-
        pitched(
        (extent.width if dst.op.ptr.rowLength == 0 else dst.op.ptr.rowLength)
        * (extent.height if dst.op.ptr.layerHeight == 0 else dst.op.ptr.layerHeight),
        pitched(extent.width if dst.op.ptr.rowLength == 0 else dst.op.ptr.rowLength,
        extent.width, extent.height), extent.depth)
  cudaMemAllocNodeParams: &access {accessDescs: {role: array, count: accessDescCount}}
  cudaMemAllocNodeParamsV2: *access
  cudaExternalSemaphoreSignalNodeParams: *semaphores
  cudaExternalSemaphoreSignalNodeParamsV2: *semaphores
  cudaExternalSemaphoreWaitNodeParams: *semaphores
  cudaExternalSemaphoreWaitNodeParamsV2: *semaphores
  cudaConditionalNodeParams: {phGraph_out: {role: out_array, count: size}}
  cudaLaunchConfig_st: {attrs: *attributes}
  cudaDevResource_st: {nextResource: {role: array, count: 1}}
  cudaMemcpyBatchNodeParams:
    dsts: *counted
    srcs: *counted
    sizes: *counted
    attrs: *attributes
    attrsIdxs: *attributes

# What dim3's C++ constructor does, and cuda.bindings with it.
defaults: {dim3.x: 1, dim3.y: 1, dim3.z: 1}

# From the headers' descriptions. Where those name an enum, cuda.bindings returns a plain int.
value_types:
  cudaMemRangeAttribute:
    types:
      cudaMemRangeAttributeReadMostly: int
      cudaMemRangeAttributePreferredLocation: int
      cudaMemRangeAttributeAccessedBy: int[]
      cudaMemRangeAttributeLastPrefetchLocation: int
      cudaMemRangeAttributePreferredLocationType: int
      cudaMemRangeAttributePreferredLocationId: int
      cudaMemRangeAttributeLastPrefetchLocationType: int
      cudaMemRangeAttributeLastPrefetchLocationId: int
  cudaMemPoolAttr:
    types:
      cudaMemPoolReuseFollowEventDependencies: int
      cudaMemPoolReuseAllowOpportunistic: int
      cudaMemPoolReuseAllowInternalDependencies: int
      cudaMemPoolAttrReleaseThreshold: uint64_t
      cudaMemPoolAttrReservedMemCurrent: uint64_t
      cudaMemPoolAttrReservedMemHigh: uint64_t
      cudaMemPoolAttrUsedMemCurrent: uint64_t
      cudaMemPoolAttrUsedMemHigh: uint64_t
      cudaMemPoolAttrAllocationType: int
      cudaMemPoolAttrExportHandleTypes: unsigned int
      cudaMemPoolAttrLocationId: int
      cudaMemPoolAttrLocationType: int
      cudaMemPoolAttrMaxPoolSize: uint64_t
      cudaMemPoolAttrHwDecompressEnabled: int
      cudaMemPoolAttrLocalityDomainId: int
  cudaGraphMemAttributeType:
    types:
      cudaGraphMemAttrUsedMemCurrent: uint64_t
      cudaGraphMemAttrUsedMemHigh: uint64_t
      cudaGraphMemAttrReservedMemCurrent: uint64_t
      cudaGraphMemAttrReservedMemHigh: uint64_t
  cudaMemAllocationHandleType:
    types:
      cudaMemHandleTypeNone: int
      cudaMemHandleTypePosixFileDescriptor: int
      cudaMemHandleTypeWin32: void *
      cudaMemHandleTypeWin32Kmt: unsigned int
      cudaMemHandleTypeFabric: cudaMemFabricHandle_t
  # An option's value is stored in a pointer, so a signed one is given a pointer's width.
  cudaJitOption:
    types:
      cudaJitMaxRegisters: unsigned int
      cudaJitThreadsPerBlock: unsigned int
      cudaJitWallTime: float
      cudaJitInfoLogBuffer: char *
      cudaJitInfoLogBufferSizeBytes: unsigned int
      cudaJitErrorLogBuffer: char *
      cudaJitErrorLogBufferSizeBytes: unsigned int
      cudaJitOptimizationLevel: unsigned int
      cudaJitFallbackStrategy: unsigned int
      cudaJitGenerateDebugInfo: intptr_t
      cudaJitLogVerbose: intptr_t
      cudaJitGenerateLineInfo: intptr_t
      cudaJitCacheMode: unsigned int
      cudaJitPositionIndependentCode: intptr_t
      cudaJitMinCtaPerSm: unsigned int
      cudaJitMaxThreadsPerBlock: intptr_t
      cudaJitOverrideDirectiveValues: intptr_t
    lengths:
      cudaJitInfoLogBuffer: cudaJitInfoLogBufferSizeBytes
      cudaJitErrorLogBuffer: cudaJitErrorLogBufferSizeBytes
  cudaLibraryOption:
    types:
      cudaLibraryHostUniversalFunctionAndDataTable: void *
      cudaLibraryBinaryIsPreserved: unsigned int

handwritten:
  sizeof: {file: handwritten/sizeof.pxi, stub: "(objType: type[_Handle] | type[_Struct]) -> int"}
  make_cudaExtent:
    file: handwritten/runtime_helpers.pxi
    stub: "(w: _Integer, h: _Integer, d: _Integer) -> cudaExtent"
  make_cudaPos:
    file: handwritten/runtime_helpers.pxi
    stub: "(x: _Integer, y: _Integer, z: _Integer) -> cudaPos"
  make_cudaPitchedPtr:
    file: handwritten/runtime_helpers.pxi
    stub: "(d: _Pointer, p: _Integer, xsz: _Integer, ysz: _Integer) -> cudaPitchedPtr"
  getLocalRuntimeVersion:
    file: handwritten/runtime_helpers.pxi
    stub: "() -> tuple[cudaError_t, int | _Any]"
    checked_stub: "() -> int"
