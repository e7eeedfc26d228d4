format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [cupti.h]
  optional:
    - cupti_profiler_target.h
    - cupti_target.h
    - cupti_pcsampling.h
    - cupti_range_profiler.h
    - cupti_profiler_host.h
    - cupti_pmsampling.h
    - cupti_sass_metrics.h
  own: ["cupti*.h"]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: "libcupti.so.{major}"}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[cupti]=={major}.*"
  version: {function: cuptiGetVersion, form: packed, places: [10000, 100, 1], macros: [CUPTI_API_VERSION]}
  releases:
    12:
      wheel: nvidia/cuda_cupti
      version: {function: cuptiGetVersion, form: packed, places: [1], macros: [CUPTI_API_VERSION]}
  devices: true
  errors: {class: CuptiError, text: cuptiGetResultString}

policies: {pointers: supplied, typedefs: plain, null_handles: none, no_status: value}
status:
  type: CUptiResult
  codes:
    CUPTI_SUCCESS: 0
    CUPTI_ERROR_INVALID_PARAMETER: 1
    CUPTI_ERROR_INVALID_DEVICE: 2
    CUPTI_ERROR_INVALID_CONTEXT: 3
    CUPTI_ERROR_INVALID_EVENT_DOMAIN_ID: 4
    CUPTI_ERROR_INVALID_EVENT_ID: 5
    CUPTI_ERROR_INVALID_EVENT_NAME: 6
    CUPTI_ERROR_INVALID_OPERATION: 7
    CUPTI_ERROR_OUT_OF_MEMORY: 8
    CUPTI_ERROR_HARDWARE: 9
    CUPTI_ERROR_PARAMETER_SIZE_NOT_SUFFICIENT: 10
    CUPTI_ERROR_API_NOT_IMPLEMENTED: 11
    CUPTI_ERROR_MAX_LIMIT_REACHED: 12
    CUPTI_ERROR_NOT_READY: 13
    CUPTI_ERROR_NOT_COMPATIBLE: 14
    CUPTI_ERROR_NOT_INITIALIZED: 15
    CUPTI_ERROR_INVALID_METRIC_ID: 16
    CUPTI_ERROR_INVALID_METRIC_NAME: 17
    CUPTI_ERROR_QUEUE_EMPTY: 18
    CUPTI_ERROR_INVALID_HANDLE: 19
    CUPTI_ERROR_INVALID_STREAM: 20
    CUPTI_ERROR_INVALID_KIND: 21
    CUPTI_ERROR_INVALID_EVENT_VALUE: 22
    CUPTI_ERROR_DISABLED: 23
    CUPTI_ERROR_INVALID_MODULE: 24
    CUPTI_ERROR_INVALID_METRIC_VALUE: 25
    CUPTI_ERROR_HARDWARE_BUSY: 26
    CUPTI_ERROR_NOT_SUPPORTED: 27
    CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED: 28
    CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_DEVICE: 29
    CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_NON_P2P_DEVICES: 30
    CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_WITH_MPS: 31
    CUPTI_ERROR_CDP_TRACING_NOT_SUPPORTED: 32
    CUPTI_ERROR_VIRTUALIZED_DEVICE_NOT_SUPPORTED: 33
    CUPTI_ERROR_CUDA_COMPILER_NOT_COMPATIBLE: 34
    CUPTI_ERROR_INSUFFICIENT_PRIVILEGES: 35
    CUPTI_ERROR_OLD_PROFILER_API_INITIALIZED: 36
    CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE: 37
    CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED: 38
    CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED: 39
    CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES: 40
    CUPTI_ERROR_CONFIDENTIAL_COMPUTING_NOT_SUPPORTED: 41
    CUPTI_ERROR_CMP_DEVICE_NOT_SUPPORTED: 42
    CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED: 43
    CUPTI_ERROR_SLI_DEVICE_NOT_SUPPORTED: 44
    CUPTI_ERROR_WSL_DEVICE_NOT_SUPPORTED: 45
    CUPTI_ERROR_INVALID_CHIP_NAME: 46
    CUPTI_ERROR_HES_TRACE_NOT_SUPPORTED_ON_MPS: 47
    CUPTI_ERROR_UNKNOWN: 999

parameters:
  cuptiGetResultString: {str: out}
  cuptiGetErrorMessage: {str: out}
  cuptiGetVersion: {version: out}
  cuptiSubscribe: {subscriber: out}
  cuptiSubscribe_v2: {subscriber: out}
  cuptiGetCallbackState: {enable: out}
  cuptiGetCallbackName: {name: out}
  cuptiDeviceGetNumEventDomains: {numDomains: out}
  cuptiGetNumEventDomains: {numDomains: out}
  cuptiEventDomainGetNumEvents: {numEvents: out}
  cuptiEventGetIdFromName: {event: out}
  cuptiEventGroupCreate: {eventGroup: out}
  cuptiGetNumMetrics: {numMetrics: out}
  cuptiDeviceGetNumMetrics: {numMetrics: out}
  cuptiMetricGetIdFromName: {metric: out}
  cuptiMetricGetNumEvents: {numEvents: out}
  cuptiMetricGetNumProperties: {numProp: out}
  cuptiGetTimestamp: {timestamp: out}
  cuptiGetContextId: {contextId: out}
  cuptiGetStreamId: {streamId: out}
  cuptiGetStreamIdEx: {streamId: out}
  cuptiGetDeviceId: {deviceId: out}
  cuptiGetGraphNodeId: {nodeId: out}
  cuptiGetGraphId: {pId: out}
  cuptiGetGraphExecId: {pId: out}
  cuptiActivityGetStructSize: {activityStructSize: out}
  cuptiIsTracingSessionRunning: {isRunning: out}
  cuptiActivityGetNumDroppedRecords: {dropped: out}
  cuptiActivityGetNextRecord: {record: inout}
  cuptiGetAutoBoostState: {state: out}
  cuptiGetThreadIdType: {type: out}
  cuptiComputeCapabilitySupported: {support: out}
  cuptiDeviceSupported: {support: out}
  cuptiDeviceVirtualizationMode: {mode: out}
  cuptiActivityPopExternalCorrelationId: {lastId: out}
  cuptiGetTimestamp_v2: {timestamp: out}
  cuptiActivityGetNumDroppedRecords_v2: {dropped: out}
  cuptiActivityGetNextRecord_v2: {record: inout}
  cuptiActivityPopExternalCorrelationId_v2: {lastId: out}
  "cuptiActivitySetAttribute*":
    valueSize: {role: scalar, on_host: true}
    value: {role: scalar, selector: attr, on_host: true}

value_types:
  CUpti_ActivityAttribute:
    types:
      CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE: size_t
      CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_CDP: size_t
      CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_POOL_LIMIT: size_t
      CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_SIZE: size_t
      CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_LIMIT: size_t
      CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_PRE_ALLOCATE_VALUE: size_t
      CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_PRE_ALLOCATE_VALUE: size_t
      CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_DEVICE_GRAPHS: size_t
      CUPTI_ACTIVITY_ATTR_HES_BUFFER_SIZE: size_t
      CUPTI_ACTIVITY_ATTR_ZEROED_OUT_ACTIVITY_BUFFER: uint8_t
      CUPTI_ACTIVITY_ATTR_MEM_ALLOCATION_TYPE_HOST_PINNED: uint8_t
      CUPTI_ACTIVITY_ATTR_PER_THREAD_ACTIVITY_BUFFER: uint8_t
      CUPTI_ACTIVITY_ATTR_USER_DEFINED_RECORDS: uint8_t
      CUPTI_ACTIVITY_ATTR_MULTIPLE_SUBSCRIBER_STATE: uint8_t
      CUPTI_ACTIVITY_ATTR_ENABLE_HES: uint8_t
      CUPTI_ACTIVITY_ATTR_ENABLE_ALLOCATION_SOURCE_TRACKING: uint8_t
      CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LATENCY_TIMESTAMPS: uint8_t
      CUPTI_ACTIVITY_ATTR_ENABLE_ALL_SYNC_RECORDS: uint8_t
      CUPTI_ACTIVITY_ATTR_ENABLE_CUDA_EVENT_DEVICE_TIMESTAMPS: uint8_t
      CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LAUNCH_ATTRIBUTES: uint8_t
      CUPTI_ACTIVITY_ATTR_ENABLE_DEVICE_GRAPH_TRACE: uint8_t
      CUPTI_ACTIVITY_ATTR_ENABLE_MULTI_SUBSCRIBER_GRAPH_TRACE: uint8_t
      CUPTI_ACTIVITY_ATTR_ENABLE_CIG_MODE: uint8_t
      CUPTI_ACTIVITY_ATTR_THREAD_ID_TYPE: CUpti_ActivityThreadIdType

flags: [CUpti_ActivityFlag, CUpti_EnvironmentClocksThrottleReason, CUpti_LinkFlag]
defaults:
  # Those that have a constant for their size get that.
  "CUpti*.structSize": sizeof
  "CUpti_*.structSize": "{struct}_STRUCT_SIZE"
  CUpti_ActivityPCSamplingConfig.size: sizeof
  CUpti_PCSamplingPCData.size: sizeof
  CUpti_PCSamplingData.size: sizeof
  "CUpti*Params.size": "{struct}Size"
fields:
  "CUpti_Activity*": {"const char *": text}
  CUpti_CallbackData: {functionName: text, symbolName: text}
callbacks:
  CUpti_BuffersCallbackRequestFunc: &request {buffer: {role: out, size: size}, size: out, maxNumRecords: out}
  CUpti_BuffersCallbackRequestFunc_v2: *request
  CUpti_BuffersCallbackCompleteFunc: &complete {buffer: {releases: true}}
  CUpti_BuffersCallbackCompleteFunc_v2: *complete

absent:
  cuptiOpenACCInitialize: &runtime it is for a compiler's runtime to call, and its header needs that runtime's
  cuptiOpenMpInitialize: *runtime
  cuptiOpenMpInitialize_v2: *runtime
  cuptiProfilerHostConfigAddMetrics: &cpp in this release its header is for C++ alone
  cuptiProfilerHostDeinitialize: *cpp
  cuptiProfilerHostEvaluateToGpuValues: *cpp
  cuptiProfilerHostGetBaseMetrics: *cpp
  cuptiProfilerHostGetConfigImage: *cpp
  cuptiProfilerHostGetConfigImageSize: *cpp
  cuptiProfilerHostGetMaxNumHardwareMetricsPerPass: *cpp
  cuptiProfilerHostGetMetricProperties: *cpp
  cuptiProfilerHostGetNumOfPasses: *cpp
  cuptiProfilerHostGetRangeName: *cpp
  cuptiProfilerHostGetSubMetrics: *cpp
  cuptiProfilerHostGetSupportedChips: *cpp
  cuptiProfilerHostInitialize: *cpp
