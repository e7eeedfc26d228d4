format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [cupti.h]
  optional: [cupti_profiler_target.h, cupti_target.h, cupti_pcsampling.h]
  own: ["cupti*.h"]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: "libcupti.so.{major}"}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[cupti]=={major}.*"
  releases: {12: {wheel: nvidia/cuda_cupti}}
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

flags: [CUpti_ActivityFlag, CUpti_EnvironmentClocksThrottleReason, CUpti_LinkFlag]
defaults:
  "CUpti*.structSize": "{struct}_STRUCT_SIZE"
  "CUpti*Params.size": "{struct}Size"
fields:
  "CUpti_Activity*": {"const char *": text}
  CUpti_CallbackData: {functionName: text, symbolName: text}
callbacks:
  CUpti_BuffersCallbackRequestFunc: {buffer: out, size: out, maxNumRecords: out}
