format: 1
cuda_version: 13050
# The pointers of this version's functions have been checked against the headers.
reviewed: 13050

headers:
  required: [cuda.h]
  # cudaVDPAU.h expects its user to have included vdpau.h.
  optional: [cudaProfiler.h, cudaEGL.h, cudaGL.h, vdpau/vdpau.h, cudaVDPAU.h]
  own: [cuda.h, "cuda[A-Z]*.h"]
  version_header: cuda.h
  version_macro: CUDA_VERSION
  per_thread_macro: CUDA_API_PER_THREAD_DEFAULT_STREAM

library:
  # It comes only with the system, and keeps old symbols as they were.
  files: {linux: libcuda.so.1, windows: nvcuda.dll}
  any_release: true
  advice: Install a recent NVIDIA driver that supports CUDA {major}.
  version: {function: cuDriverGetVersion, form: packed}
  per_thread_variable: CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM
  handles: cuda
  devices: true
  errors: {class: CudaDriverError, name: cuGetErrorName, text: cuGetErrorString}

# The plain style and the fields run every correct program of cuda.bindings.
policies: {arguments: drop_in}
bit_patterns: ["cuMemset*.u[csi]", "CUDA_MEMSET_NODE_PARAMS*.value"]
status: CUresult
# cuda.bindings lists members by value, and takes this enum's 1 << 31 for the largest.
order_by_value: true
order_as_unsigned: [CUCoredumpGenerationFlags]

# The names that cuda.bindings gives these parameters.
rename_parameters: {len: length, type: typename, input: input_, format: pformat, bytes: numbytes}

# Handles that CUDA lets a program cast to each other. The runtime's overrides use the same names.
handle_families:
  CUstream: stream
  CUfunction: function
  CUkernel: function
  CUcontext: context
  CUgreenCtx: context
  CUarray: array
  CUmipmappedArray: mipmapped_array
  CUgraphicsResource: graphics_resource
  CUexternalMemory: external_memory
  CUexternalSemaphore: external_semaphore
  CUasyncCallbackHandle: async_callback

device_pointers: [CUdeviceptr, CUdeviceptr_v2]

# No function keeps the GIL: any that fails writes to the log, and waits for its callbacks.

release_with: {cuLinkDestroy: state}

parameters:
  # What only the host can read.
  "cu*Load*": {image: &on_host {on_host: true}, fatCubin: *on_host, code: *on_host}

  # Text of a length that the caller chooses. A LUID is always 8 bytes.
  cuDeviceGetName: {name: {role: out_text, size: len}}
  cuDeviceGetPCIBusId: {pciBusId: {role: out_text, size: len}}
  cuDeviceGetLuid: {luid: {role: out_text, size: 8}}

  # Memory whose size an argument gives.
  cuMemcpyHtoD: &host_to_device
    dstDevice: &to_device {role: written, size: ByteCount}
    srcHost: &host {size: ByteCount, on_host: true}
  cuMemcpyHtoDAsync: *host_to_device
  cuMemcpyHtoA: &from_host {srcHost: *host}
  cuMemcpyHtoAAsync: *from_host
  cuMemcpyDtoH: &device_to_host {dstHost: *host, srcDevice: &from_device {size: ByteCount}}
  cuMemcpyDtoHAsync: *device_to_host
  cuMemcpyAtoH: &to_host {dstHost: *host}
  cuMemcpyAtoHAsync: *to_host
  cuMemcpy: &unified {dst: *to_device, src: *from_device}
  cuMemcpyAsync: *unified
  cuMemcpyDtoD: &between_devices {dstDevice: *to_device, srcDevice: *from_device}
  cuMemcpyDtoDAsync: *between_devices
  cuMemcpyPeer: *between_devices
  cuMemcpyPeerAsync: *between_devices
  cuMemcpyDtoA: {srcDevice: *from_device}
  cuMemcpyAtoD: {dstDevice: *to_device}
  "cuMemsetD8*": {dstDevice: {role: written, size: N}}
  "cuMemsetD16*": {dstDevice: {role: written, size: 2 * N}}
  "cuMemsetD32*": {dstDevice: {role: written, size: 4 * N}}
  "cuMemsetD2D8*": {dstDevice: {role: written, size: "pitched(dstPitch, Width, Height)"}}
  "cuMemsetD2D16*": {dstDevice: {role: written, size: "pitched(dstPitch, 2 * Width, Height)"}}
  "cuMemsetD2D32*": {dstDevice: {role: written, size: "pitched(dstPitch, 4 * Width, Height)"}}
  cuMemHostRegister: {p: {size: bytesize, read_only: true}}
  cuParamSetv: {ptr: {size: numbytes, read_only: true}}
  cuLogicalEndpointBindAddr: {ptr: {size: size}}

  # A `void *` that C does not write through.
  cuMemHostUnregister: &host_address {p: &address {read_only: true}}
  cuMemHostGetDevicePointer: *host_address
  cuMemHostGetFlags: *host_address
  cuMemImportFromShareableHandle: {osHandle: *address}
  cuMemPoolImportFromShareableHandle: {handle: *address}
  cuMemRetainAllocationHandle: {addr: *address}
  cuUserObjectCreate: {ptr: *address, destroy: &once {role: callback, lifetime: once}}
  cuDeviceRegisterAsyncNotification: &callback {userData: *address}
  cuStreamAddCallback: {userData: *address, callback: *once}
  cuStreamBeginRecaptureToGraph: *callback
  # In a graph it runs at every launch.
  cuLaunchHostFunc: &host_function
    userData: *address
    fn: {role: callback, lifetime: once, unless: cuStreamIsCapturing}
  cuLaunchHostFunc_v2: *host_function
  cuCoredumpRegisterStartCallback: *callback
  cuCoredumpRegisterCompleteCallback: *callback
  cuLogsRegisterCallback: *callback
  "cuOccupancyMaxPotentialBlockSize*": {blockSizeToDynamicSMemSize: {role: callback, lifetime: call}}

  # An output that says why the call failed.
  cuGraphExecUpdate: {resultInfo: &why {role: out, on_failure: true}}

  # Values that go in and come back.
  cuThreadExchangeStreamCaptureMode: {mode: inout}
  cuLogsDumpToFile: {iterator: inout}
  cuLogsDumpToMemory: {iterator: inout, buffer: {role: in, size: size}, size: inout}

  # Structs that the caller fills, though the pointer is not const.
  cuCtxCreate: {ctxCreateParams: in}
  cuMemcpyWithAttributesAsync: {attr: in}
  cuMemcpy3DWithAttributesAsync: {op: in}
  cuMemPoolGetAccess: &location {location: in}
  cuMemGetDefaultMemPool: *location
  cuMemGetMemPool: *location
  cuMemSetMemPool: *location
  cuMemPoolImportPointer: {shareData: in}
  cuStreamBeginCaptureToCig: {streamCigCaptureParams: in}
  cuGraphInstantiateWithParams: {instantiateParams: in}
  cuGraphNodeSetParams: &node_params {nodeParams: in}
  cuGraphNodeSetParams_v2: *node_params
  cuGraphExecNodeSetParams: *node_params
  cuTensorMapReplaceAddress: {tensorMap: in, globalAddress: {read_only: true, order: strided}}
  cuTensorMapSetAllocationClass: {tensorMap: in}
  cuCheckpointProcessLock: &checkpoint {args: in}
  cuCheckpointProcessCheckpoint: *checkpoint
  cuCheckpointProcessRestore: *checkpoint
  cuCheckpointProcessUnlock: *checkpoint

  # Arrays that go in.
  cuMemcpyBatchAsync:
    sizes: &counted {role: array, count: count}
    dsts: &ranges {role: array, count: count, size: sizes}
    srcs: *ranges
    attrs: &attributes {role: array, count: numAttrs}
    attrsIdxs: *attributes
  cuMemcpy3DBatchAsync: &operations {opList: {role: array, count: numOps}}
  cuFabricCpyBatchAsync: *operations
  cuMemBatchDecompressAsync: {paramsArray: *counted, errorIndex: *why}
  cuMemMapArrayAsync: {mapInfoList: *counted}
  cuMemSetAccess: {desc: *counted}
  cuMemPoolSetAccess: {map: *counted}
  cuMemDiscardBatchAsync: {dptrs: *ranges, sizes: *counted}
  cuMemPrefetchBatchAsync: &prefetch
    dptrs: *ranges
    sizes: *counted
    prefetchLocs: &locations {role: array, count: numPrefetchLocs}
    prefetchLocIdxs: *locations
  cuMemDiscardAndPrefetchBatchAsync: *prefetch
  cuSignalExternalSemaphoresAsync: &semaphores
    extSemArray: &each_semaphore {role: array, count: numExtSems}
    paramsArray: *each_semaphore
  cuWaitExternalSemaphoresAsync: *semaphores
  cuStreamBatchMemOp: {paramArray: *counted}
  cuLaunchCooperativeKernelMultiDevice: {launchParamsList: {role: array, count: numDevices}}
  cuTexRefSetBorderColor: {pBorderColor: {role: array, count: 4}}
  cuDevResourceGenerateDesc: {resources: {role: array, count: nbResources}}
  cuTensorMapEncodeTiled:
    globalAddress: &described {read_only: true, order: strided}
    globalDim: &rank {role: array, count: tensorRank}
    globalStrides: &outer_dimensions {role: array, count: tensorRank - 1}
    boxDim: *rank
    elementStrides: *rank
  cuTensorMapEncodeIm2col:
    globalAddress: *described
    globalDim: *rank
    globalStrides: *outer_dimensions
    pixelBoxLowerCorner: &spatial_dimensions {role: array, count: tensorRank - 2}
    pixelBoxUpperCorner: *spatial_dimensions
    elementStrides: *rank
  cuTensorMapEncodeIm2colWide:
    globalAddress: *described
    globalDim: *rank
    globalStrides: *outer_dimensions
    elementStrides: *rank

  # cuda.bindings takes one handle or an array's address for these. C may write to the handle.
  cuGraphicsMapResources: &resources {resources: {role: array, count: count, takes_address: true}}
  cuGraphicsUnmapResources: *resources
  cuEGLStreamConsumerDisconnect: {conn: &one {role: array, count: 1, takes_address: true, optional: true}}
  cuEGLStreamProducerDisconnect: {conn: *one}
  cuEGLStreamConsumerAcquireFrame: {conn: *one, pCudaResource: *one, pStream: *one}
  cuEGLStreamConsumerReleaseFrame: {conn: *one, pStream: *one}
  cuEGLStreamProducerPresentFrame: {conn: *one, pStream: *one}
  cuEGLStreamProducerReturnFrame: {conn: *one, eglframe: in, pStream: *one}

  # Graph dependencies. Edge data may be left out.
  cuGraphAddKernelNode: &node {dependencies: &dependencies {role: array, count: numDependencies}}
  cuGraphAddMemcpyNode: *node
  cuGraphAddMemsetNode: *node
  cuGraphAddHostNode: *node
  cuGraphAddChildGraphNode: *node
  cuGraphAddEmptyNode: *node
  cuGraphAddEventRecordNode: *node
  cuGraphAddEventWaitNode: *node
  cuGraphAddExternalSemaphoresSignalNode: *node
  cuGraphAddExternalSemaphoresWaitNode: *node
  cuGraphAddBatchMemOpNode: *node
  cuGraphAddMemFreeNode: *node
  cuGraphAddMemAllocNode: {dependencies: *dependencies, nodeParams: in}
  cuGraphAddNode: &any_node
    dependencies: *dependencies
    dependencyData: &edge_data {role: array, count: numDependencies, optional: true}
    nodeParams: in
  cuGraphAddNode_v3: *any_node
  cuStreamBeginCaptureToGraph: &capture {dependencies: *dependencies, dependencyData: *edge_data}
  cuStreamUpdateCaptureDependencies: *capture
  cuGraphAddDependencies: &edges {from: *dependencies, to: *dependencies, edgeData: *edge_data}
  cuGraphRemoveDependencies: *edges

  # Arrays that come out. A count that goes in and comes back gives their room.
  cuDeviceGetHostAtomicCapabilities: &capabilities
    capabilities: {role: out_array, count: count}
    operations: *counted
  cuDeviceGetP2PAtomicCapabilities: *capabilities
  cuDeviceGetCliqueInfo: {cliqueInfo: {role: out_array, count: count, trim: true}, count: inout}
  cuModuleEnumerateFunctions: {functions: {role: out_array, count: numFunctions}}
  cuLibraryEnumerateKernels: {kernels: {role: out_array, count: numKernels}}
  cuTexRefGetBorderColor: {pBorderColor: {role: out_array, count: 4}}
  cuGLGetDevices: {pCudaDevices: {role: out_array, count: cudaDeviceCount}}
  cuGraphGetNodes: {nodes: {role: out_array, count: numNodes}, numNodes: inout}
  cuGraphGetRootNodes: {rootNodes: {role: out_array, count: numRootNodes}, numRootNodes: inout}
  cuGraphGetEdges: &all_edges
    from: &each_edge {role: out_array, count: numEdges}
    to: *each_edge
    edgeData: *each_edge
    numEdges: inout
  cuGraphNodeGetDependencies: &all_dependencies
    dependencies: &each_dependency {role: out_array, count: numDependencies}
    edgeData: *each_dependency
    numDependencies: inout
  cuGraphNodeGetDependentNodes: &all_dependents
    dependentNodes: &each_dependent {role: out_array, count: numDependentNodes}
    edgeData: *each_dependent
    numDependentNodes: inout
  cuDevSmResourceSplitByCount: {result: {role: out_array, count: nbGroups}, nbGroups: inout}
  cuDevSmResourceSplit:
    result: {role: out_array, count: nbGroups, optional: true}
    groupParams: {role: updated_array, count: nbGroups}
  cuMemGetLocationInfo: {location_out: {role: updated_array, count: "blocks(size, summaryGranularity)"}}
  cuStreamGetCaptureInfo:
    dependencies_out: &captured {role: borrowed_array, count: numDependencies_out}
    edgeData_out: *captured

  # Values whose type an enum argument selects.
  cuPointerGetAttribute: {data: {role: out_attribute, selector: attribute}}
  cuPointerSetAttribute: {value: {role: attribute, selector: attribute}}
  cuPointerGetAttributes:
    attributes: &each_attribute {role: array, count: numAttributes}
    data: {role: out_attributes, selector: attributes}
  cuMemRangeGetAttribute: {data: {role: out_attribute, selector: attribute, size: dataSize}}
  cuMemRangeGetAttributes:
    data: {role: out_attributes, selector: attributes, size: dataSizes}
    dataSizes: *each_attribute
    attributes: *each_attribute
  cuMemPoolGetAttribute: &get {value: {role: out_attribute, selector: attr}}
  cuMemPoolSetAttribute: &set {value: {role: attribute, selector: attr}}
  cuDeviceGetGraphMemAttribute: *get
  cuDeviceSetGraphMemAttribute: *set
  cuMemExportToShareableHandle: {shareableHandle: &exported {role: out_attribute, selector: handleType}}
  cuMemPoolExportToShareableHandle: {handle_out: *exported}
  cuMemGetHandleForAddressRange: {handle: *exported}
  cuLogicalEndpointExport: {handle: *exported}
  cuCoredumpGetAttribute: &get_coredump
    value: {role: out_attribute, selector: attrib}
    size: &size_of_value {role: attribute_size, size: value}
  cuCoredumpGetAttributeGlobal: *get_coredump
  cuCoredumpSetAttribute: &set_coredump
    value: {role: attribute, selector: attrib}
    size: *size_of_value
  cuCoredumpSetAttributeGlobal: *set_coredump

  # Options of the compiler and the linker.
  cuModuleLoadDataEx: &jit
    options: &options {role: array, count: numOptions}
    optionValues: &option_values {role: options, selector: options}
  # The linker writes to its options until it is destroyed.
  cuLinkCreate:
    options: {role: array, count: numOptions, kept_by: stateOut}
    optionValues: {role: options, selector: options, kept_by: stateOut}
  cuLinkAddFile: *jit
  cuLinkAddData:
    data: {size: size, read_only: true}
    name: {optional: true}
    options: *options
    optionValues: *option_values
  cuLibraryLoadData: &library
    jitOptions: {role: array, count: numJitOptions}
    jitOptionsValues: {role: options, selector: jitOptions}
    libraryOptions: {role: array, count: numLibraryOptions}
    libraryOptionValues: {role: options, selector: libraryOptions}
  cuLibraryLoadFromFile: *library

  # `extra` is an array that the caller has built.
  cuLaunchKernel: &launch
    kernelParams: &arguments
      {role: kernel_params, selector: f, query: &sizes "cuFuncGetParamInfo, cuKernelGetParamInfo"}
    extra: {role: in, read_only: true}
  cuLaunchKernelEx: *launch
  cuLaunchCooperativeKernel: {kernelParams: *arguments}

# Functions and parameters that CUDA 11.8 to 12.9 have, and this version has not.
other_toolkits:
  cuGraphExecUpdate: {hErrorNode_out: *why, updateResult_out: *why}
  cuCtxCreate_v3: {pctx: out, paramsArray: {role: array, count: numParams}}
  cuCtxCreate_v4: {pctx: out, ctxCreateParams: in}
  cuDevSmResourceSplitByCount: {remaining: out}
  cuDeviceGetUuid_v2: {uuid: out}
  cuEventElapsedTime_v2: {pMilliseconds: out}
  cuGraphAddDependencies_v2: *edges
  cuGraphRemoveDependencies_v2: *edges
  cuGraphAddNode_v2:
    phGraphNode: out
    dependencies: *dependencies
    dependencyData: *edge_data
    nodeParams: in
  cuGraphGetEdges_v2: *all_edges
  cuGraphNodeGetDependencies_v2: *all_dependencies
  cuGraphNodeGetDependentNodes_v2: *all_dependents
  cuGraphInstantiate: {phErrorNode: *why, logBuffer: {role: in, size: bufferSize}}
  cuMemcpyBatchAsync: {failIdx: *why}
  cuMemcpy3DBatchAsync: {failIdx: *why}
  cuStreamBatchMemOp_v2: {paramArray: *counted}
  cuStreamUpdateCaptureDependencies_v2: *capture
  cuStreamGetCaptureInfo_v2: &capture_info
    captureStatus_out: out
    id_out: out
    graph_out: out
    dependencies_out: *captured
    edgeData_out: *captured
    numDependencies_out: out
  cuStreamGetCaptureInfo_v3: *capture_info

# A pointer field that is not listed here is an address, and is never followed.
fields:
  CUDA_KERNEL_NODE_PARAMS_st: {kernelParams: {role: kernel_params, selector: func, query: *sizes}}
  CUDA_KERNEL_NODE_PARAMS_v2_st: &kernel
    kernelParams: {role: kernel_params, selector: "func, kern", query: *sizes}
  CUDA_KERNEL_NODE_PARAMS_v3_st: *kernel
  CUDA_LAUNCH_PARAMS_st: {kernelParams: {role: kernel_params, selector: function, query: *sizes}}

  # A copy uses the one pointer of each side that its memory type names.
  CUDA_MEMCPY2D_st:
    srcHost:
      on_host: true
      size: >-
        srcY * srcPitch + srcXInBytes + pitched(srcPitch, WidthInBytes, Height)
        if srcMemoryType == CU_MEMORYTYPE_HOST else 0
    srcDevice:
      size: >-
        srcY * srcPitch + srcXInBytes + pitched(srcPitch, WidthInBytes, Height)
        if srcMemoryType in (CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_UNIFIED) else 0
    dstHost:
      role: written
      on_host: true
      size: >-
        dstY * dstPitch + dstXInBytes + pitched(dstPitch, WidthInBytes, Height)
        if dstMemoryType == CU_MEMORYTYPE_HOST else 0
    dstDevice:
      role: written
      size: >-
        dstY * dstPitch + dstXInBytes + pitched(dstPitch, WidthInBytes, Height)
        if dstMemoryType in (CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_UNIFIED) else 0
  CUDA_MEMCPY3D_st: &volumes
    srcHost:
      on_host: true
      size: >-
        (srcZ * srcHeight + srcY) * srcPitch + srcXInBytes
        + pitched(srcPitch * srcHeight, pitched(srcPitch, WidthInBytes, Height), Depth)
        if srcMemoryType == CU_MEMORYTYPE_HOST else 0
    srcDevice:
      size: >-
        (srcZ * srcHeight + srcY) * srcPitch + srcXInBytes
        + pitched(srcPitch * srcHeight, pitched(srcPitch, WidthInBytes, Height), Depth)
        if srcMemoryType in (CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_UNIFIED) else 0
    dstHost:
      role: written
      on_host: true
      size: >-
        (dstZ * dstHeight + dstY) * dstPitch + dstXInBytes
        + pitched(dstPitch * dstHeight, pitched(dstPitch, WidthInBytes, Height), Depth)
        if dstMemoryType == CU_MEMORYTYPE_HOST else 0
    dstDevice:
      role: written
      size: >-
        (dstZ * dstHeight + dstY) * dstPitch + dstXInBytes
        + pitched(dstPitch * dstHeight, pitched(dstPitch, WidthInBytes, Height), Depth)
        if dstMemoryType in (CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_UNIFIED) else 0
  CUDA_MEMCPY3D_PEER_st: *volumes
  # These count in items, which are bytes unless the other side is a CUDA array. So this is a least.
  CUDA_MEMCPY3D_BATCH_OP_st:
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
  CUDA_MEMSET_NODE_PARAMS_st: &memset
    dst: {role: written, size: "pitched(pitch, width * elementSize, height)"}
  CUDA_MEMSET_NODE_PARAMS_v2_st: *memset
  CUmemDecompressParams_st: {src: {size: srcNumBytes}, dst: {role: written, size: dstNumBytes}}

  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st: {paramArray: *counted}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st: {paramArray: *counted}
  CUDA_CONDITIONAL_NODE_PARAMS: {phGraph_out: {role: out_array, count: size}}
  CUlaunchConfig_st: {attrs: *attributes}
  CUctxCreateParams_st:
    execAffinityParams: {role: array, count: numExecAffinityParams}
    cigParams: &single {role: array, count: 1}
  CUstreamCigCaptureParams_st: {streamCigParams: *single}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st: *semaphores
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st: *semaphores
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_st: *semaphores
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st: *semaphores
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st: &access {accessDescs: {role: array, count: accessDescCount}}
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st: *access
  CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st:
    dsts: *counted
    srcs: *counted
    sizes: *counted
    attrs: *attributes
    attrsIdxs: *attributes
  CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st: *operations
  CUcheckpointCustomStorageInfo_st: {perDeviceData: {role: array, count: deviceCount}}
  CUcheckpointRestoreArgs_st: {gpuPairs: {role: array, count: gpuPairsCount}}
  CUdevResource_st: {nextResource: *single}

# From the headers' descriptions. Where those name an enum, cuda.bindings returns a plain int.
value_types:
  CUpointer_attribute:
    types:
      CU_POINTER_ATTRIBUTE_CONTEXT: CUcontext
      CU_POINTER_ATTRIBUTE_MEMORY_TYPE: unsigned int
      CU_POINTER_ATTRIBUTE_DEVICE_POINTER: CUdeviceptr
      CU_POINTER_ATTRIBUTE_HOST_POINTER: void *
      CU_POINTER_ATTRIBUTE_P2P_TOKENS: CUDA_POINTER_ATTRIBUTE_P2P_TOKENS
      CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: bool
      CU_POINTER_ATTRIBUTE_BUFFER_ID: unsigned long long
      CU_POINTER_ATTRIBUTE_IS_MANAGED: bool
      CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: int
      CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE: bool
      CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: CUdeviceptr
      CU_POINTER_ATTRIBUTE_RANGE_SIZE: size_t
      CU_POINTER_ATTRIBUTE_MAPPED: bool
      CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: unsigned long long
      CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: unsigned int
      CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: unsigned int
      CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: CUmemoryPool
      CU_POINTER_ATTRIBUTE_MAPPING_SIZE: size_t
      CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR: CUdeviceptr
      CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID: unsigned long long
      CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE: bool
      CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL: int
  CUmem_range_attribute:
    types:
      CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: int
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: int
      CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: int[]
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: int
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE: int
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID: int
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE: int
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID: int
  CUmemPool_attribute:
    types:
      CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES: int
      CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC: int
      CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES: int
      CU_MEMPOOL_ATTR_RELEASE_THRESHOLD: cuuint64_t
      CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: cuuint64_t
      CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: cuuint64_t
      CU_MEMPOOL_ATTR_USED_MEM_CURRENT: cuuint64_t
      CU_MEMPOOL_ATTR_USED_MEM_HIGH: cuuint64_t
      CU_MEMPOOL_ATTR_ALLOCATION_TYPE: int
      CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES: unsigned int
      CU_MEMPOOL_ATTR_LOCATION_ID: int
      CU_MEMPOOL_ATTR_LOCATION_TYPE: int
      CU_MEMPOOL_ATTR_MAX_POOL_SIZE: cuuint64_t
      CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED: int
      CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID: int
  CUgraphMem_attribute:
    types:
      CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT: cuuint64_t
      CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: cuuint64_t
      CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT: cuuint64_t
      CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: cuuint64_t
  CUmemAllocationHandleType:
    types:
      CU_MEM_HANDLE_TYPE_NONE: int
      CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: int
      CU_MEM_HANDLE_TYPE_WIN32: void *
      CU_MEM_HANDLE_TYPE_WIN32_KMT: unsigned int
      CU_MEM_HANDLE_TYPE_FABRIC: CUmemFabricHandle
  CUmemRangeHandleType:
    types:
      CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD: int
  CUlogicalEndpointIpcHandleType:
    types:
      CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE: CUlogicalEndpointFabricHandle
      CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC: CUlogicalEndpointFabricHandle
  CUcoredumpSettings:
    types:
      CU_COREDUMP_ENABLE_ON_EXCEPTION: bool
      CU_COREDUMP_TRIGGER_HOST: bool
      CU_COREDUMP_LIGHTWEIGHT: bool
      CU_COREDUMP_ENABLE_USER_TRIGGER: bool
      CU_COREDUMP_FILE: char[1024]
      CU_COREDUMP_PIPE: char[1024]
      CU_COREDUMP_GENERATION_FLAGS: flags
  # An option's value is stored in a pointer, so a signed one is given a pointer's width.
  CUjit_option:
    types:
      CU_JIT_MAX_REGISTERS: unsigned int
      CU_JIT_THREADS_PER_BLOCK: unsigned int
      CU_JIT_WALL_TIME: float
      CU_JIT_INFO_LOG_BUFFER: char *
      CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: unsigned int
      CU_JIT_ERROR_LOG_BUFFER: char *
      CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: unsigned int
      CU_JIT_OPTIMIZATION_LEVEL: unsigned int
      CU_JIT_TARGET_FROM_CUCONTEXT: unsigned int
      CU_JIT_TARGET: unsigned int
      CU_JIT_FALLBACK_STRATEGY: unsigned int
      CU_JIT_GENERATE_DEBUG_INFO: intptr_t
      CU_JIT_LOG_VERBOSE: intptr_t
      CU_JIT_GENERATE_LINE_INFO: intptr_t
      CU_JIT_CACHE_MODE: unsigned int
      CU_JIT_GLOBAL_SYMBOL_NAMES: const char **
      CU_JIT_GLOBAL_SYMBOL_ADDRESSES: void **
      CU_JIT_GLOBAL_SYMBOL_COUNT: unsigned int
      CU_JIT_LTO: intptr_t
      CU_JIT_FTZ: intptr_t
      CU_JIT_PREC_DIV: intptr_t
      CU_JIT_PREC_SQRT: intptr_t
      CU_JIT_FMA: intptr_t
      CU_JIT_REFERENCED_KERNEL_NAMES: const char **
      CU_JIT_REFERENCED_KERNEL_COUNT: unsigned int
      CU_JIT_REFERENCED_VARIABLE_NAMES: const char **
      CU_JIT_REFERENCED_VARIABLE_COUNT: unsigned int
      CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES: intptr_t
      CU_JIT_POSITION_INDEPENDENT_CODE: intptr_t
      CU_JIT_MIN_CTA_PER_SM: unsigned int
      CU_JIT_MAX_THREADS_PER_BLOCK: intptr_t
      CU_JIT_OVERRIDE_DIRECTIVE_VALUES: intptr_t
      CU_JIT_SPLIT_COMPILE: unsigned int
      CU_JIT_BINARY_LOADER_THREAD_COUNT: unsigned int
    lengths:
      CU_JIT_INFO_LOG_BUFFER: CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES
      CU_JIT_ERROR_LOG_BUFFER: CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES
      CU_JIT_GLOBAL_SYMBOL_NAMES: CU_JIT_GLOBAL_SYMBOL_COUNT
      CU_JIT_GLOBAL_SYMBOL_ADDRESSES: CU_JIT_GLOBAL_SYMBOL_COUNT
      CU_JIT_REFERENCED_KERNEL_NAMES: CU_JIT_REFERENCED_KERNEL_COUNT
      CU_JIT_REFERENCED_VARIABLE_NAMES: CU_JIT_REFERENCED_VARIABLE_COUNT
  CUlibraryOption:
    types:
      CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: void *
      CU_LIBRARY_BINARY_IS_PRESERVED: unsigned int

handwritten:
  sizeof: {file: handwritten/sizeof.pxi, stub: "(objType: type[_Handle] | type[_Struct]) -> int"}
  Kernel: {file: handwritten/kernel.pxi, extends: _Kernel, requires: [CUlaunchConfig]}
  Program: {file: handwritten/program.pxi, extends: _Program, requires: [CUlaunchConfig]}
  # cuda.bindings sets these two fields only through this method.
  set_dsts_srcs:
    file: handwritten/driver_helpers.pxi
    method_of: CUDA_MEMCPY_BATCH_NODE_PARAMS
    requires: [CUDA_MEMCPY_BATCH_NODE_PARAMS]
    stub: "(self, dsts: _Sequence[_Integer], srcs: _Sequence[_Integer]) -> None"
