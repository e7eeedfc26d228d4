format: 1
cuda_version: 13050
# The roles are model-labelled, from this version's header and from what cuda.bindings does.
reviewed: 13050

headers:
  required: [nvml.h]
  own: [nvml.h]
  install: "cuda-toolkit[nvml]=={major}.*"
  # The header states no version of CUDA.
  version_header: cuda.h
  version_macro: CUDA_VERSION

library:
  # It comes only with the driver, and keeps old symbols as they were.
  files: {linux: libnvidia-ml.so.1, windows: nvml.dll}
  any_release: true
  version: {function: nvmlSystemGetCudaDriverVersion, form: packed}
  advice: Install a recent NVIDIA driver.
  # In early drivers of the 535 series the items of `_v3` are longer. Those of `_v2` never were.
  substitutes:
    nvmlDeviceGetComputeRunningProcesses_v3:
      symbol: nvmlDeviceGetComputeRunningProcesses_v2
      if_lacking: nvmlDeviceGetRunningProcessDetailList
      if_told_by: nvmlSystemGetDriverVersion
      from: "535.43"
      to: "535.86"
    nvmlDeviceGetGraphicsRunningProcesses_v3:
      symbol: nvmlDeviceGetGraphicsRunningProcesses_v2
      if_lacking: nvmlDeviceGetRunningProcessDetailList
      if_told_by: nvmlSystemGetDriverVersion
      from: "535.43"
      to: "535.86"
    nvmlDeviceGetMPSComputeRunningProcesses_v3:
      symbol: nvmlDeviceGetMPSComputeRunningProcesses_v2
      if_lacking: nvmlDeviceGetRunningProcessDetailList
      if_told_by: nvmlSystemGetDriverVersion
      from: "535.43"
      to: "535.86"
  # As cuda.bindings' arrays do: `FieldValue(3)`, and `value.ui_val[0]`.
  struct_arrays: true
  indexed: [Value]
  errors:
    class: NvmlError
    text: nvmlErrorString
    no_library: 12
    no_function: 13
    subclasses:
      1: [UninitializedError]
      2: [InvalidArgumentError]
      3: [NotSupportedError]
      4: [NoPermissionError]
      5: [AlreadyInitializedError]
      6: [NotFoundError]
      7: [InsufficientSizeError]
      8: [InsufficientPowerError]
      9: [DriverNotLoadedError]
      10: [NvmlTimeoutError, TimeoutError]
      11: [IrqIssueError]
      12: [LibraryNotFoundError]
      13: [FunctionNotFoundError]
      14: [CorruptedInforomError]
      15: [GpuIsLostError]
      16: [ResetRequiredError]
      17: [OperatingSystemError]
      18: [LibRmVersionMismatchError]
      19: [InUseError]
      20: [NvmlMemoryError, MemoryError]
      21: [NoDataError]
      22: [VgpuEccNotSupportedError]
      23: [InsufficientResourcesError]
      24: [FreqNotSupportedError]
      25: [ArgumentVersionMismatchError]
      26: [DeprecatedError]
      27: [NotReadyError]
      28: [GpuNotFoundError]
      29: [InvalidStateError]
      30: [ResetTypeNotSupportedError]
      999: [UnknownError]

# The names and the style of cuda.bindings' module.
# Older drivers call a version that they do not know an invalid argument.
status: {type: nvmlReturn_t, too_short: [7], wrong_version: [2, 25]}
raises: true
integer_handles: true
policies: {typedefs: plain, no_status: value, texts: str, arguments: drop_in}
function_names: {strip_prefix: [nvml], snake_case: true}
class_names: {strip_prefix: [nvml], strip_suffix: [_t], snake_case: true}
address_field: ptr
rename_fields:
  device: device_
  min: min_
  max: max_
  bar1Size: bar1size
  nvmlGpuInstancePlacement_st.size: size_
  nvmlComputeInstancePlacement_st.size: size_
  nvmlGpuDynamicPstatesInfo_st.flags: flags_
  nvmlNvlinkNvlePrivateInfo_v1_t.data: data_
  nvmlPerfMetricControllerSample_t.data: data_

defaults:
  # A struct's version is the macro of its name, which also holds its size.
  "nvml*_t.version": "{struct}"
  nvmlGpmMetricsGet_t.version: NVML_GPM_METRICS_GET_VERSION
  nvmlGpmSupport_t.version: NVML_GPM_SUPPORT_VERSION
  # The driver leaves a field that it does not know as it was.
  nvmlFieldValue_t.nvmlReturn: 999

parameters:
  # Text. 1024 bytes are more than any of the header's sizes.
  "nvml*Get*":
    "char *": {role: out_text, size: 1024}
    length: &room {role: fixed, value: 1024}
  "nvmlVgpu*Get*": {size: *room}
  nvmlDeviceGetPgpuMetadataString: {pgpuMetadata: {role: list, count: bufferSize, start: 1024}}
  nvmlVgpuInstanceGetRuntimeStateSize: {pState: {role: packed, gives: size}}
  nvmlSystemGetDriverBranch:
    branchInfo: {role: packed, gives: branch}
    length: {role: fixed, value: 80}

  # Structs that the caller fills, which cuda.bindings takes by address.
  "nvml*Set*":
    info: &given {role: in, takes_address: true}
    setBwMode: *given
    pScheduler: *given
    pSchedulerState: *given
    vgpuVersion: *given
    powerMizerMode: *given
    limits: *given
    setNvleReady: *given
    encryptionKey: *given
    state: *given
    config: *given
    control: *given
    requestedProfiles: *given
  "nvml*WithPlacement": {placement: *given}
  "nvmlDevicePowerSmoothing*": {profile: *given}
  nvmlDeviceModifyDrainState: &by_pci {pciInfo: *given}
  nvmlDeviceQueryDrainState: *by_pci
  nvmlDeviceRemoveGpu_v2: *by_pci
  nvmlDeviceDiscoverGpus: *by_pci
  nvmlDeviceLockNvlinkRemapTable_v1: {remapTableLockInfo: *given}
  nvmlGetVgpuCompatibility: {vgpuMetadata: *given, pgpuMetadata: *given}
  nvmlGpmMetricsGet: {metricsGet: *given}
  nvmlDeviceWorkloadPowerProfileClearRequestedProfiles: {requestedProfiles: *given}
  nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1: {updateProfiles: *given}
  nvmlDeviceSetTemperatureThreshold: {temp: scalar}

  # Lists.
  nvmlSystemGetHicVersion: {hwbcEntries: {role: list, count: hwbcCount}}
  nvmlSystemGetTopologyGpuSet: &devices {deviceArray: &list {role: list, count: count}}
  nvmlDeviceGetTopologyNearestGpus: *devices
  nvmlUnitGetDevices: {devices: {role: list, count: deviceCount}}
  nvmlDeviceGetSupportedMemoryClocks: &clocks {clocksMHz: *list}
  nvmlDeviceGetSupportedGraphicsClocks: *clocks
  nvmlDeviceGetEncoderSessions: {sessionInfos: &sessions {role: list, count: sessionCount}}
  nvmlDeviceGetFBCSessions: &session_info {sessionInfo: *sessions}
  nvmlVgpuInstanceGetEncoderSessions: *session_info
  nvmlVgpuInstanceGetFBCSessions: *session_info
  nvmlDeviceGetComputeRunningProcesses_v3: &processes {infos: {role: list, count: infoCount}}
  nvmlDeviceGetGraphicsRunningProcesses_v3: *processes
  nvmlDeviceGetMPSComputeRunningProcesses_v3: *processes
  nvmlDeviceGetSamples: {samples: {role: list, count: sampleCount}}
  nvmlDeviceGetAccountingPids: &pids {pids: *list}
  nvmlVgpuInstanceGetAccountingPids: *pids
  nvmlDeviceGetRetiredPages: {addresses: &pages {role: list, count: pageCount}}
  nvmlDeviceGetRetiredPages_v2: {addresses: *pages, timestamps: *pages}
  nvmlDeviceGetProcessUtilization: {utilization: {role: list, count: processSamplesCount}}
  nvmlDeviceGetSupportedVgpus: &types {vgpuTypeIds: &vgpus {role: list, count: vgpuCount}}
  nvmlDeviceGetCreatableVgpus: *types
  nvmlDeviceGetActiveVgpus: {vgpuInstances: *vgpus}
  nvmlDeviceGetVgpuUtilization: {utilizationSamples: {role: list, count: vgpuInstanceSamplesCount}}
  nvmlDeviceGetVgpuProcessUtilization:
    utilizationSamples: {role: list, count: vgpuProcessSamplesCount}
  nvmlDeviceGetGpuInstancePossiblePlacements_v2: &placements {placements: *list}
  nvmlGpuInstanceGetComputeInstancePossiblePlacements: *placements
  # These cannot be asked for a count. A GPU has at most eight instances.
  nvmlDeviceGetGpuInstances: {gpuInstances: &instances {role: list, count: count, start: 64}}
  nvmlGpuInstanceGetComputeInstances: {computeInstances: *instances}
  nvmlVgpuInstanceGetMetadata: {vgpuMetadata: &metadata {role: list, count: bufferSize, one: true}}
  nvmlDeviceGetVgpuMetadata: {pgpuMetadata: *metadata}
  nvmlDeviceGetMemoryAffinity: {nodeSet: {role: out_array, count: nodeSetSize}}
  nvmlDeviceGetCpuAffinity: &cpus {cpuSet: {role: out_array, count: cpuSetSize}}
  nvmlDeviceGetCpuAffinityWithinScope: *cpus
  nvmlDeviceGetSupportedPerformanceStates:
    pstates: {role: out_array, count: 16, until: 32}
    size: {role: fixed, value: 64}
  nvmlDeviceGetFieldValues:
    values: {role: records, count: valuesCount, keys: "fieldId, scopeId", returned: true, optional: true}
  nvmlDeviceClearFieldValues:
    values: {role: records, count: valuesCount, keys: "fieldId, scopeId", optional: true}

  # Structs that stand for arguments and results.
  nvmlDeviceGetTemperatureV:
    temperature: {role: packed, takes: sensorType=sensorType, gives: temperature}
  nvmlDeviceGetRunningProcessDetailList:
    plist: {role: packed, takes: mode, gives: all, list: procArray}
  nvmlDeviceGetProcessesUtilizationInfo:
    procesesUtilInfo: {role: packed, takes: lastSeenTimeStamp, gives: all, list: procUtilArray}
  nvmlDeviceSetHostname_v1: {hostname: {role: packed, takes: value=hostname}}
  nvmlDeviceGetHostname_v1: {hostname: {role: packed, gives: value}}
  nvmlGpuInstanceGetCreatableVgpus: {pVgpus: {role: packed, gives: all, list: vgpuTypeIds}}
  nvmlGpuInstanceGetActiveVgpus:
    pVgpuInstanceInfo: {role: packed, gives: all, list: vgpuInstances}
  nvmlGpuInstanceGetVgpuTypeCreatablePlacements:
    pCreatablePlacementInfo: {role: packed, takes: vgpuTypeId, gives: all, list: placementIds}
  nvmlDeviceGetVgpuTypeCreatablePlacements: &placement_list
    pPlacementList: {role: packed, takes: mode, gives: all, list: placementIds, older: nvmlVgpuPlacementList_v1_t}
  nvmlDeviceGetVgpuTypeSupportedPlacements: *placement_list
  nvmlDeviceGetVgpuInstancesUtilizationInfo:
    vgpuUtilInfo: {role: packed, may_take: lastSeenTimeStamp, gives: all, list: vgpuUtilArray}
  nvmlDeviceGetVgpuProcessesUtilizationInfo:
    vgpuProcUtilInfo: {role: packed, takes: lastSeenTimeStamp, gives: all, list: vgpuProcUtilArray}
  nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts:
    errorCounts: {role: packed, gives: all, list: entries}
  nvmlSystemEventSetCreate: {request: {role: packed, gives: set}}
  nvmlSystemEventSetFree: {request: {role: packed, takes: set=event_set}}
  nvmlSystemRegisterEvents: {request: {role: packed, takes: "eventTypes, set=event_set"}}
  nvmlSystemEventSetWait:
    request: {role: packed, takes: "set=event_set, timeoutms=timeout_ms, dataSize=buffer_size", gives: data, list: data, room: dataSize}
  nvmlDeviceGetFanSpeedRPM: {fanSpeed: {role: packed, takes: fan, gives: speed}}
  nvmlDeviceGetMarginTemperature: {marginTempInfo: {role: packed, gives: marginTemperature}}
  nvmlDeviceGetClockOffsets: {info: {role: packed, takes: "type=clock_type, pstate", gives: all}}
  nvmlVgpuInstanceGetPlacementId: {pPlacement: {role: packed, gives: placementId}}
  nvmlDeviceGetCapabilities: {caps: {role: packed, gives: capMask}}
  nvmlDeviceGetConfComputeGpuAttestationReport:
    gpuAtstReport: {role: packed, takes: nonce, gives: all}
  nvmlDeviceSetDramEncryptionMode:
    dramEncryption: {role: packed, takes: encryptionState=dram_encryption}
  nvmlDeviceGetHandleByUUIDV: {uuid: {role: packed, takes: "type, value=uuid"}}
  nvmlDeviceGetPdi: {pdi: {role: packed, gives: value}}
  nvmlDeviceGetPerformanceModes: {perfModes: {role: packed, gives: str}}
  nvmlDeviceGetCurrentClockFreqs: {currentClockFreqs: {role: packed, gives: str}}
  nvmlDeviceGetUnrepairableMemoryFlag_v1:
    unrepairableMemoryStatus: {role: packed, gives: bUnrepairableMemory}
  nvmlDeviceGetVgpuHeterogeneousMode: {pHeterogeneousMode: {role: packed, gives: mode}}
  nvmlDeviceSetVgpuHeterogeneousMode: {pHeterogeneousMode: {role: packed, takes: mode}}
  nvmlGpuInstanceGetVgpuHeterogeneousMode: {pHeterogeneousMode: {role: packed, gives: mode}}
  nvmlGpuInstanceSetVgpuHeterogeneousMode: {pHeterogeneousMode: {role: packed, takes: mode}}
  nvmlDeviceReadPRMCounters_v1: {counterList: {role: packed, takes: counters, gives: counters}}
  nvmlDeviceReadWritePRM_v1: {buffer: {role: packed, takes: inData, gives: "status, outData"}}
  nvmlDeviceSetNvLinkDeviceLowPowerThreshold:
    info: {role: packed, takes: lowPwrThreshold=threshold}
  nvmlDeviceSetPowerManagementLimit_v2:
    powerValue: {role: packed, takes: "powerScope, powerValueMw"}
  nvmlDeviceSetRusdSettings_v1: {settings: {role: packed, takes: pollMask}}
  nvmlSystemGetConfComputeKeyRotationThresholdInfo:
    pKeyRotationThrInfo: {role: packed, gives: attackerAdvantage}
  nvmlSystemSetConfComputeKeyRotationThresholdInfo:
    pKeyRotationThrInfo: {role: packed, takes: maxAttackerAdvantage}
  nvmlVgpuTypeGetMaxInstancesPerGpuInstance:
    pMaxInstance: {role: packed, takes: vgpuTypeId, gives: maxInstancePerGI}
  nvmlEventSetWait_v3: {params: {role: packed, takes: timeoutMs, gives: all}}
  nvmlEventSetGetContextInfo_v1: {params: {role: packed, takes: index, gives: all}}
  nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1:
    params: {role: packed, takes: index, gives: all}
  nvmlEventSetGetContextData_v1: {params: {role: packed, takes: index, gives: data, list: data}}
  nvmlDeviceGetDramEncryptionMode:
    current: &encryption {role: packed, gives: encryptionState}
    pending: *encryption
  nvmlDeviceGetGpuInstanceProfileInfoV: &profile
    info: {role: packed, type: nvmlGpuInstanceProfileInfo_v3_t, gives: all, older: nvmlGpuInstanceProfileInfo_v2_t}
  nvmlDeviceGetGpuInstanceProfileInfoByIdV: *profile

  # Structs that older drivers know only in an earlier version.
  nvmlDeviceGetGpuFabricInfoV: {gpuFabricInfo: {role: out, older: nvmlGpuFabricInfo_v2_t}}
  nvmlDeviceGetPlatformInfo: {platformInfo: {role: out, older: nvmlPlatformInfo_v1_t}}
  nvmlDeviceGetNvLinkInfo: {info: {role: out, older: nvmlNvLinkInfo_v1_t}}

  # Inputs that cuda.bindings has no parameters for.
  nvmlSystemGetCPER_v1: {cper: {role: packed, takes: cursor, may_take: "buffer, bufferSize", gives: all}}
  nvmlDeviceGetMemoryLimits_v1: {limits: {role: packed, takes: nameSpace, gives: all}}
  nvmlDeviceGetAccountingStats_v2: {stats: {role: packed, takes: pid, gives: all}}
  nvmlDeviceSetNvlinkBwModeAsync_v1:
    setBwModeAsync: {role: packed, takes: bwMode, may_take: bSetBest, gives: all}
  nvmlDeviceGetNvLinkTelemetrySamples_v1:
    samples: {role: packed, takes: telemetrySamples, gives: all}
  nvmlGpuInstanceGetVgpuSchedulerState: &state
    pSchedulerStateInfo: &of_an_engine {role: packed, takes: engineId, gives: all}
  nvmlGpuInstanceGetVgpuSchedulerState_v2: *state
  nvmlDeviceGetVgpuSchedulerState_v2: *state
  nvmlGpuInstanceGetVgpuSchedulerLog: &log {pSchedulerLogInfo: *of_an_engine}
  nvmlGpuInstanceGetVgpuSchedulerLog_v2: *log
  nvmlDeviceGetVgpuSchedulerLog_v2: *log

fields:
  "nvml*MemoryLimits_v1_t": {nameSpace: text}
  nvmlProcessDetailList_v1_t: {procArray: {role: list, count: numProcArrayEntries}}
  nvmlProcessesUtilizationInfo_v1_t: {procUtilArray: {role: list, count: processSamplesCount}}
  nvmlEccSramUniqueUncorrectedErrorCounts_v1_t: {entries: {role: list, count: entryCount}}
  nvmlVgpuPlacementList_v2_t: {placementIds: {role: list, count: count}}
  nvmlVgpuInstancesUtilizationInfo_v1_t: {vgpuUtilArray: {role: list, count: vgpuInstanceCount}}
  nvmlVgpuProcessesUtilizationInfo_v1_t: {vgpuProcUtilArray: {role: list, count: vgpuProcessCount}}
  nvmlVgpuTypeIdInfo_v1_t: {vgpuTypeIds: {role: list, count: vgpuCount}}
  nvmlActiveVgpuInstanceInfo_v1_t: {vgpuInstances: {role: list, count: vgpuCount}}
  nvmlVgpuCreatablePlacementInfo_v1_t: {placementIds: {role: list, count: count}}
  nvmlEventSetGetContextData_v1_t: {data: {role: list, count: dataSize}}
  nvmlSystemEventSetWaitRequest_v1_t: {data: {role: list, count: numEvent}}
  nvmlNvlinkTelemetrySamples_v1_t: {telemetrySamples: {role: list, count: telemetryCount}}
  nvmlNvlinkTelemetrySample_v1_t: {samples: {role: out_array, count: sampleCount}}
  nvmlGetCPER_v1_t: {buffer: {role: out_array, count: bufferSize}}
  nvmlPRMCounterList_v1_t: {counters: {role: list, count: numCounters}}
  nvmlPRMTLV_v1_t: {inData: {role: list, count: dataSize}, outData: {role: list, count: dataSize}}
  nvmlConfComputeGpuCertificate_st:
    certChain: {role: list, count: certChainSize}
    attestationCertChain: {role: list, count: attestationCertChainSize}
  nvmlConfComputeGpuAttestationReport_st:
    attestationReport: {role: list, count: attestationReportSize}
    cecAttestationReport: {role: list, count: cecAttestationReportSize}
  nvmlNvlinkSupportedBwModes_v1_t: {bwModes: {role: list, count: totalBwModes}}
  nvmlNvlinkNvlePrivateInfo_v1_t: {data: {role: list, count: size}}
  nvmlNvlinkGetRemapTableInfo_v1_t:
    flaRemapTabAddr: {role: list, count: remapTabSize}
    gpaRemapTabAddr: {role: list, count: remapTabSize}
  nvmlBridgeChipHierarchy_st: {bridgeChipInfo: {role: list, count: bridgeCount}}
  nvmlClkMonStatus_status: {clkMonList: {role: list, count: clkMonListSize}}
  nvmlNvlinkFirmwareInfo_t: {firmwareVersion: {role: list, count: numValidEntries}}
  nvmlGridLicensableFeatures_st:
    gridLicensableFeatures: {role: list, count: licensableFeaturesCount}
  nvmlPwrModelMetricsPfpp1x_t: {estimatedMetrics: {role: list, count: numVfPoints}}
  nvmlPwrModelMetricsDlppm1xDramclkEstimates_t:
    estimatedMetrics: {role: list, count: numEstimatedMetrics}
  nvmlPerfMetricsSample_t: {controllerData: {role: list, count: numControllerData}}
  nvmlPerfMetricsSamples_v1_t: {samples: {role: list, count: numSamples}}

handwritten:
  check_status: {file: handwritten/nvml_helpers.pxi, stub: "(status: int) -> int"}
  check_status_size: {file: handwritten/nvml_helpers.pxi, stub: "(status: int) -> int"}
  is_available: {file: handwritten/nvml_helpers.pxi, stub: "(value: int) -> bool"}

constants:
  # That of cuda.bindings. The header's is NVML_NVLINK_MAX_LINKS.
  NVLINK_MAX_LINKS: 18
flags: [EventType, SystemEventType, ClocksEventReasons, NvFBCSessionFlag, InitFlag, RUSD,
  PcieAtomicsCap, GpuInstanceProfileCaps, ComputeInstanceProfileCaps, nvmlVgpuVmCompatibility_t,
  nvmlVgpuPgpuCompatibilityLimitCode_t, nvmlNvLinkUtilizationCountPktTypes_t, nvmlCPERType_t]

# The rest gives enums the names that cuda.bindings has.
enums:
  AffinityScope: "NVML_AFFINITY_SCOPE_*"
  FieldId: "NVML_FI_*, !NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0,
    !NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1, !NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2,
    !NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2, !NVML_FI_DEV_NVLINK_COUNT_RAW_BER_V2,
    !NVML_FI_DEV_NVLINK_PLR_XMIT_BLOCKS, !NVML_FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS,
    !NVML_FI_DEV_NVLINK_GET_DATA_RATE, !NVML_FI_DEV_MMA_STALL_PERCENT,
    !NVML_FI_DEV_MCLK_SWITCH_TYPE, !NVML_FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS,
    !NVML_FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED, !NVML_FI_DEV_REMAPPED_ROWS_COR_INACTIVE,
    !NVML_FI_DEV_REMAPPED_ROWS_UNC_INACTIVE, !NVML_FI_DEV_GPU_TEMP,
    !NVML_FI_PWR_SMOOTHING_LIMITED_TIME, !NVML_FI_DEV_NVLINK_GET_ADMIN_STATE, !NVML_FI_MAX"
  RUSD: "NVML_RUSD_POLL_*"
  PowerMizerMode: "NVML_POWER_MIZER_MODE_*"
  DeviceArch: "NVML_DEVICE_ARCH_*, !NVML_DEVICE_ARCH_RUBIN"
  BusType: "NVML_BUS_TYPE_*"
  FanControlPolicy: "NVML_FAN_POLICY_*"
  PowerSource: "NVML_POWER_SOURCE_*"
  PcieLinkMaxSpeed: "NVML_PCIE_LINK_MAX_SPEED_*"
  AdaptiveClockingInfoStatus: "NVML_ADAPTIVE_CLOCKING_INFO_STATUS_*"
  PcieAtomicsCap: "NVML_PCIE_ATOMICS_*"
  PowerScope: NVML_POWER_SCOPE_GPU..NVML_POWER_SCOPE_MEMORY
  GridLicenseExpiryEnum: "NVML_GRID_LICENSE_EXPIRY_*"
  VgpuVirtualizationCapMigration: "NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_*"
  VgpuPgpuVirtualizationCapMigration: "NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_*"
  VgpuSchedulerPolicy: "NVML_VGPU_SCHEDULER_POLICY_*"
  VgpuSchedulerArr: "NVML_VGPU_SCHEDULER_ARR_*"
  VgpuSchedulerEngineType:
    NVML_VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS..NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC1
  GridLicenseState: "NVML_GRID_LICENSE_STATE_*"
  NvlinkLowPowerThresholdUnit: "NVML_NVLINK_LOW_POWER_THRESHOLD_UNIT_*"
  NvlinkPowerState: "NVML_NVLINK_POWER_STATE_*"
  NvlinkLowPowerThreshold:
    NVML_NVLINK_LOW_POWER_THRESHOLD_MIN..NVML_NVLINK_LOW_POWER_THRESHOLD_DEFAULT
  C2CPowerState: "NVML_C2C_POWER_STATE_*"
  EventType: nvmlEventTypeNone..nvmlEventTypeGpuRecoveryAction
  SystemEventType: "nvmlSystemEventTypeGpuDriver*"
  ClocksEventReasons: "nvmlClocks*, !nvmlClocksThrottleReasonUserDefinedClocks,
    !nvmlClocksEventReasonAll, !nvmlClocksThrottleReasonGpuIdle,
    !nvmlClocksThrottleReasonApplicationsClocksSetting, !nvmlClocksThrottleReasonSyncBoost,
    !nvmlClocksThrottleReasonSwPowerCap, !nvmlClocksThrottleReasonSwThermalSlowdown,
    !nvmlClocksThrottleReasonDisplayClockSetting, !nvmlClocksThrottleReasonNone,
    !nvmlClocksThrottleReasonAll"
  NvFBCSessionFlag: "NVML_NVFBC_SESSION_FLAG_*"
  CCSystemCpuCaps: NVML_CC_SYSTEM_CPU_CAPS_NONE..NVML_CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM
  CCSystemGpus: NVML_CC_SYSTEM_GPUS_CC_NOT_CAPABLE..NVML_CC_SYSTEM_GPUS_CC_CAPABLE
  CCSystemDevtoolsMode: "NVML_CC_SYSTEM_DEVTOOLS_MODE_O*"
  CCSystemEnvironment: "NVML_CC_SYSTEM_ENVIRONMENT_*"
  CCSystemFeature: NVML_CC_SYSTEM_FEATURE_DISABLED..NVML_CC_SYSTEM_FEATURE_ENABLED
  CCSystemMultiGpu: "NVML_CC_SYSTEM_MULTIGPU_*"
  CCAcceptingClientRequests: "NVML_CC_ACCEPTING_CLIENT_REQUESTS_*"
  GpuFabricState: "NVML_GPU_FABRIC_STATE_*"
  GpuFabricHealthMaskDegradedBw: "NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_*"
  GpuFabricHealthMaskRouteRecovery: "NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_*"
  GpuFabricHealthMaskRouteUnhealthy: "NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_*"
  GpuFabricHealthMaskAccessTimeout: "NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_*"
  GpuFabricHealthMaskIncorrectConfiguration:
    NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED..NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION
  GpuFabricHealthSummary: "NVML_GPU_FABRIC_HEALTH_SUMMARY_*"
  InitFlag: "NVML_INIT_FLAG_NO_*"
  NvlinkState: "NVML_NVLINK_STATE_*"
  NvlinkFirmwareUcodeType: "NVML_NVLINK_FIRMWARE_UCODE_TYPE_*"
  DeviceMig: "NVML_DEVICE_MIG_*"
  GpuInstanceProfile: NVML_GPU_INSTANCE_PROFILE_1_SLICE..NVML_GPU_INSTANCE_PROFILE_COUNT
  GpuInstanceProfileCaps: "NVML_GPU_INSTANCE_PROFILE_CAPS_*"
  ComputeInstanceProfileCaps: "NVML_COMPUTE_INSTANCE_PROFILE_CAPS_GFX*"
  ComputeInstanceProfile:
    NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE..NVML_COMPUTE_INSTANCE_PROFILE_COUNT
  ComputeInstanceEngineProfile: "NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_*"
  PowerSmoothingProfileParam: "NVML_POWER_SMOOTHING_PROFILE_PARAM_*"
  VgpuPgpu: "NVML_VGPU_PGPU_H*"

strip_prefix:
  nvmlBridgeChipType_t: NVML_BRIDGE_CHIP_
  nvmlNvLinkUtilizationCountUnits_t: NVML_NVLINK_COUNTER_UNIT_
  nvmlNvLinkUtilizationCountPktTypes_t: NVML_NVLINK_COUNTER_PKTFILTER_
  nvmlNvLinkCapability_t: NVML_NVLINK_CAP_
  nvmlNvLinkErrorCounter_t: NVML_NVLINK_ERROR_
  nvmlIntNvLinkDeviceType_t: NVML_NVLINK_DEVICE_TYPE_
  nvmlGpuTopologyLevel_t: NVML_TOPOLOGY_
  nvmlGpuP2PStatus_t: NVML_P2P_STATUS_
  nvmlGpuP2PCapsIndex_t: NVML_P2P_CAPS_INDEX_
  nvmlSamplingType_t: NVML_
  nvmlPcieUtilCounter_t: NVML_PCIE_UTIL_
  nvmlValueType_t: NVML_VALUE_TYPE_
  nvmlPerfPolicyType_t: NVML_PERF_POLICY_
  nvmlThermalTarget_t: NVML_THERMAL_TARGET_
  nvmlThermalController_t: NVML_THERMAL_CONTROLLER_
  nvmlCoolerControl_t: NVML_THERMAL_COOLER_SIGNAL_
  nvmlCoolerTarget_t: NVML_THERMAL_COOLER_TARGET_
  nvmlUUIDType_t: NVML_UUID_TYPE_
  nvmlEnableState_t: NVML_FEATURE_
  nvmlBrandType_t: NVML_BRAND_
  nvmlTemperatureThresholds_t: NVML_TEMPERATURE_THRESHOLD_
  nvmlTemperatureSensors_t: NVML_TEMPERATURE_
  nvmlComputeMode_t: NVML_COMPUTEMODE_
  nvmlMemoryErrorType_t: NVML_MEMORY_ERROR_TYPE_
  nvmlNvlinkVersion_t: NVML_NVLINK_
  nvmlEccCounterType_t: NVML_
  nvmlClockType_t: NVML_CLOCK_
  nvmlClockId_t: NVML_CLOCK_ID_
  nvmlDriverModel_t: NVML_DRIVER_
  nvmlPstates_t: NVML_
  nvmlGpuOperationMode_t: NVML_GOM_
  nvmlInforomObject_t: NVML_INFOROM_
  nvmlReturn_t: NVML_
  nvmlMemoryLocation_t: NVML_MEMORY_LOCATION_
  nvmlPageRetirementCause_t: NVML_PAGE_RETIREMENT_CAUSE_
  nvmlRestrictedAPI_t: NVML_RESTRICTED_API_
  nvmlGpuUtilizationDomainId_t: NVML_GPU_UTILIZATION_DOMAIN_
  nvmlGpuVirtualizationMode_t: NVML_GPU_VIRTUALIZATION_MODE_
  nvmlHostVgpuMode_t: NVML_HOST_VGPU_MODE_
  nvmlVgpuVmIdType_t: NVML_VGPU_VM_ID_
  nvmlVgpuGuestInfoState_t: NVML_VGPU_INSTANCE_GUEST_INFO_STATE_
  nvmlGridLicenseFeatureCode_t: NVML_GRID_LICENSE_FEATURE_CODE_
  nvmlVgpuCapability_t: NVML_VGPU_CAP_
  nvmlVgpuDriverCapability_t: NVML_VGPU_DRIVER_CAP_
  nvmlDeviceGpuRecoveryAction_t: NVML_GPU_RECOVERY_ACTION_
  nvmlFanState_t: NVML_FAN_
  nvmlLedColor_t: NVML_LED_COLOR_
  nvmlEncoderType_t: NVML_ENCODER_QUERY_
  nvmlFBCSessionType_t: NVML_FBC_SESSION_TYPE_
  nvmlDetachGpuState_t: NVML_DETACH_GPU_
  nvmlPcieLinkState_t: NVML_PCIE_LINK_
  nvmlClockLimitId_t: NVML_CLOCK_LIMIT_ID_
  nvmlVgpuVmCompatibility_t: NVML_VGPU_VM_COMPATIBILITY_
  nvmlVgpuPgpuCompatibilityLimitCode_t: NVML_VGPU_COMPATIBILITY_LIMIT_
  nvmlGpmMetricId_t: NVML_GPM_METRIC_
  nvmlPowerProfileType_t: NVML_POWER_PROFILE_
  nvmlDeviceAddressingModeType_t: NVML_DEVICE_ADDRESSING_MODE_
  nvmlPRMCounterId_t: NVML_PRM_COUNTER_ID_
  nvmlPowerProfileOperation_t: NVML_POWER_PROFILE_OPERATION_
  nvmlProcessMode_t: NVML_PROCESS_MODE_
  nvmlCPERType_t: NVML_
  nvmlGpuOperationalEventLogLevel_t: NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_
  nvmlOperationalEventSeverity_t: NVML_OPERATIONAL_EVENT_SEVERITY_
  nvmlEventDataType_t: NVML_EVENT_DATA_TYPE_
  nvmlGpuOperationalEventContextType_t: NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_
  nvmlNvlinkTelemetrySampleType_t: NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_
  AffinityScope: NVML_AFFINITY_SCOPE_
  FieldId: NVML_FI_
  RUSD: NVML_RUSD_
  PowerMizerMode: NVML_POWER_MIZER_MODE_
  DeviceArch: NVML_DEVICE_ARCH_
  BusType: NVML_BUS_TYPE_
  FanControlPolicy: NVML_FAN_POLICY_
  PowerSource: NVML_POWER_SOURCE_
  PcieLinkMaxSpeed: NVML_PCIE_LINK_MAX_
  AdaptiveClockingInfoStatus: NVML_ADAPTIVE_CLOCKING_INFO_STATUS_
  PcieAtomicsCap: NVML_PCIE_ATOMICS_CAP_
  PowerScope: NVML_POWER_SCOPE_
  GridLicenseExpiryEnum: NVML_GRID_LICENSE_EXPIRY_
  VgpuVirtualizationCapMigration: NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_
  VgpuPgpuVirtualizationCapMigration: NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_
  VgpuSchedulerPolicy: NVML_VGPU_SCHEDULER_POLICY_
  VgpuSchedulerArr: NVML_VGPU_SCHEDULER_ARR_
  VgpuSchedulerEngineType: NVML_VGPU_SCHEDULER_ENGINE_TYPE_
  GridLicenseState: NVML_GRID_LICENSE_STATE_
  NvlinkLowPowerThresholdUnit: NVML_NVLINK_LOW_POWER_THRESHOLD_
  NvlinkPowerState: NVML_NVLINK_POWER_STATE_
  NvlinkLowPowerThreshold: NVML_NVLINK_LOW_POWER_THRESHOLD_
  C2CPowerState: NVML_C2C_POWER_STATE_
  NvFBCSessionFlag: NVML_NVFBC_SESSION_FLAG_
  CCSystemCpuCaps: NVML_CC_SYSTEM_CPU_CAPS_
  CCSystemGpus: NVML_CC_SYSTEM_GPUS_
  CCSystemDevtoolsMode: NVML_CC_SYSTEM_DEVTOOLS_MODE_
  CCSystemEnvironment: NVML_CC_SYSTEM_ENVIRONMENT_
  CCSystemFeature: NVML_CC_SYSTEM_FEATURE_
  CCSystemMultiGpu: NVML_CC_SYSTEM_MULTIGPU_
  CCAcceptingClientRequests: NVML_CC_ACCEPTING_CLIENT_REQUESTS_
  GpuFabricState: NVML_GPU_FABRIC_STATE_
  GpuFabricHealthMaskDegradedBw: NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_
  GpuFabricHealthMaskRouteRecovery: NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_
  GpuFabricHealthMaskRouteUnhealthy: NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_
  GpuFabricHealthMaskAccessTimeout: NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_
  GpuFabricHealthMaskIncorrectConfiguration: NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_
  GpuFabricHealthSummary: NVML_GPU_FABRIC_HEALTH_SUMMARY_
  InitFlag: NVML_INIT_FLAG_
  NvlinkState: NVML_NVLINK_STATE_
  NvlinkFirmwareUcodeType: NVML_NVLINK_FIRMWARE_UCODE_TYPE_
  DeviceMig: NVML_DEVICE_MIG_
  GpuInstanceProfile: NVML_GPU_INSTANCE_
  GpuInstanceProfileCaps: NVML_GPU_INSTANCE_PROFILE_CAPS_
  ComputeInstanceProfileCaps: NVML_COMPUTE_INSTANCE_PROFILE_CAPS_
  ComputeInstanceProfile: NVML_COMPUTE_INSTANCE_
  ComputeInstanceEngineProfile: NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_
  PowerSmoothingProfileParam: NVML_POWER_SMOOTHING_PROFILE_PARAM_
  VgpuPgpu: NVML_VGPU_PGPU_

rename:
  FanControlPolicy.NVML_FAN_POLICY_TEMPERATURE_CONTINOUS_SW: TEMPERATURE_CONTINUOUS_SW
  NvlinkPowerState.NVML_NVLINK_POWER_STATE_LOW: LOW_SPEED
  nvmlBridgeChipType_t: BridgeChipType
  nvmlNvLinkUtilizationCountUnits_t: NvLinkUtilizationCountUnits
  nvmlNvLinkUtilizationCountPktTypes_t: NvLinkUtilizationCountPktTypes
  nvmlNvLinkCapability_t: NvLinkCapability
  nvmlNvLinkErrorCounter_t: NvLinkErrorCounter
  nvmlIntNvLinkDeviceType_t: IntNvLinkDeviceType
  nvmlGpuTopologyLevel_t: GpuTopologyLevel
  nvmlGpuP2PStatus_t: GpuP2PStatus
  nvmlGpuP2PCapsIndex_t: GpuP2PCapsIndex
  nvmlSamplingType_t: SamplingType
  nvmlPcieUtilCounter_t: PcieUtilCounter
  nvmlValueType_t: ValueType
  nvmlPerfPolicyType_t: PerfPolicyType
  nvmlThermalTarget_t: ThermalTarget
  nvmlThermalController_t: ThermalController
  nvmlCoolerControl_t: CoolerControl
  nvmlCoolerTarget_t: CoolerTarget
  nvmlUUIDType_t: UUIDType
  nvmlEnableState_t: EnableState
  nvmlBrandType_t: BrandType
  nvmlTemperatureThresholds_t: TemperatureThresholds
  nvmlTemperatureSensors_t: TemperatureSensors
  nvmlComputeMode_t: ComputeMode
  nvmlMemoryErrorType_t: MemoryErrorType
  nvmlNvlinkVersion_t: NvlinkVersion
  nvmlNvlinkVersion_t.NVML_NVLINK_VERSION_INVALID: NVLINK_VERSION_INVALID
  nvmlNvlinkVersion_t.NVML_NVLINK_VERSION_1_0: NVLINK_VERSION_1_0
  nvmlNvlinkVersion_t.NVML_NVLINK_VERSION_2_0: NVLINK_VERSION_2_0
  nvmlNvlinkVersion_t.NVML_NVLINK_VERSION_2_2: NVLINK_VERSION_2_2
  nvmlNvlinkVersion_t.NVML_NVLINK_VERSION_3_0: NVLINK_VERSION_3_0
  nvmlNvlinkVersion_t.NVML_NVLINK_VERSION_3_1: NVLINK_VERSION_3_1
  nvmlNvlinkVersion_t.NVML_NVLINK_VERSION_4_0: NVLINK_VERSION_4_0
  nvmlNvlinkVersion_t.NVML_NVLINK_VERSION_5_0: NVLINK_VERSION_5_0
  nvmlNvlinkVersion_t.NVML_NVLINK_VERSION_6_0: NVLINK_VERSION_6_0
  nvmlEccCounterType_t: EccCounterType
  nvmlClockType_t: ClockType
  nvmlClockId_t: ClockId
  nvmlDriverModel_t: DriverModel
  nvmlPstates_t: Pstates
  nvmlGpuOperationMode_t: GpuOperationMode
  nvmlInforomObject_t: InforomObject
  nvmlReturn_t: Return
  nvmlMemoryLocation_t: MemoryLocation
  nvmlPageRetirementCause_t: PageRetirementCause
  nvmlRestrictedAPI_t: RestrictedAPI
  nvmlGpuUtilizationDomainId_t: GpuUtilizationDomainId
  nvmlGpuVirtualizationMode_t: GpuVirtualizationMode
  nvmlHostVgpuMode_t: HostVgpuMode
  nvmlVgpuVmIdType_t: VgpuVmIdType
  nvmlVgpuGuestInfoState_t: VgpuGuestInfoState
  nvmlGridLicenseFeatureCode_t: GridLicenseFeatureCode
  nvmlVgpuCapability_t: VgpuCapability
  nvmlVgpuDriverCapability_t: VgpuDriverCapability
  nvmlDeviceVgpuCapability_t: DeviceVgpuCapability
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU: FRACTIONAL_MULTI_VGPU
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES:
    HETEROGENEOUS_TIMESLICE_PROFILES
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES:
    HETEROGENEOUS_TIMESLICE_SIZES
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW: READ_DEVICE_BUFFER_BW
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW: WRITE_DEVICE_BUFFER_BW
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING: DEVICE_STREAMING
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU: MINI_QUARTER_GPU
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU: COMPUTE_MEDIA_ENGINE_GPU
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_WARM_UPDATE: WARM_UPDATE
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS: HOMOGENEOUS_PLACEMENTS
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED:
    MIG_TIMESLICING_SUPPORTED
  nvmlDeviceVgpuCapability_t.NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED: MIG_TIMESLICING_ENABLED
  nvmlDeviceGpuRecoveryAction_t: DeviceGpuRecoveryAction
  nvmlFanState_t: FanState
  nvmlLedColor_t: LedColor
  nvmlEncoderType_t: EncoderType
  nvmlFBCSessionType_t: FBCSessionType
  nvmlDetachGpuState_t: DetachGpuState
  nvmlPcieLinkState_t: PcieLinkState
  nvmlClockLimitId_t: ClockLimitId
  nvmlVgpuVmCompatibility_t: VgpuVmCompatibility
  nvmlVgpuPgpuCompatibilityLimitCode_t: VgpuPgpuCompatibilityLimitCode
  nvmlGpmMetricId_t: GpmMetricId
  nvmlPowerProfileType_t: PowerProfileType
  nvmlDeviceAddressingModeType_t: DeviceAddressingModeType
  nvmlPRMCounterId_t: PRMCounterId
  nvmlPowerProfileOperation_t: PowerProfileOperation
  nvmlProcessMode_t: ProcessMode
  nvmlCPERType_t: CPERType
  nvmlGpuOperationalEventLogLevel_t: GpuOperationalEventLogLevel
  nvmlOperationalEventSeverity_t: OperationalEventSeverity
  nvmlEventDataType_t: EventDataType
  nvmlGpuOperationalEventContextType_t: GpuOperationalEventContextType
  nvmlNvlinkTelemetrySampleType_t: NvlinkTelemetrySampleType
  PcieAtomicsCap.NVML_PCIE_ATOMICS_OPS_MAX: MAX
  EventType.nvmlEventTypeNone: NONE
  EventType.nvmlEventTypeSingleBitEccError: SINGLE_BIT_ECC_ERROR
  EventType.nvmlEventTypeDoubleBitEccError: DOUBLE_BIT_ECC_ERROR
  EventType.nvmlEventTypePState: PSTATE
  EventType.nvmlEventTypeXidCriticalError: XID_CRITICAL_ERROR
  EventType.nvmlEventTypeClock: CLOCK
  EventType.nvmlEventTypePowerSourceChange: POWER_SOURCE_CHANGE
  EventType.nvmlEventMigConfigChange: MIG_CONFIG_CHANGE
  EventType.nvmlEventTypeSingleBitEccErrorStorm: SINGLE_BIT_ECC_ERROR_STORM
  EventType.nvmlEventTypeDramRetirementEvent: DRAM_RETIREMENT_EVENT
  EventType.nvmlEventTypeDramRetirementFailure: DRAM_RETIREMENT_FAILURE
  EventType.nvmlEventTypeNonFatalPoisonError: NON_FATAL_POISON_ERROR
  EventType.nvmlEventTypeFatalPoisonError: FATAL_POISON_ERROR
  EventType.nvmlEventTypeGpuUnavailableError: GPU_UNAVAILABLE_ERROR
  EventType.nvmlEventTypeGpuRecoveryAction: GPU_RECOVERY_ACTION
  SystemEventType.nvmlSystemEventTypeGpuDriverUnbind: GPU_DRIVER_UNBIND
  SystemEventType.nvmlSystemEventTypeGpuDriverBind: GPU_DRIVER_BIND
  ClocksEventReasons.nvmlClocksEventReasonGpuIdle: EVENT_REASON_GPU_IDLE
  ClocksEventReasons.nvmlClocksEventReasonApplicationsClocksSetting:
    EVENT_REASON_APPLICATIONS_CLOCKS_SETTING
  ClocksEventReasons.nvmlClocksEventReasonSwPowerCap: EVENT_REASON_SW_POWER_CAP
  ClocksEventReasons.nvmlClocksThrottleReasonHwSlowdown: THROTTLE_REASON_HW_SLOWDOWN
  ClocksEventReasons.nvmlClocksEventReasonSyncBoost: EVENT_REASON_SYNC_BOOST
  ClocksEventReasons.nvmlClocksEventReasonSwThermalSlowdown: EVENT_REASON_SW_THERMAL_SLOWDOWN
  ClocksEventReasons.nvmlClocksThrottleReasonHwThermalSlowdown: THROTTLE_REASON_HW_THERMAL_SLOWDOWN
  ClocksEventReasons.nvmlClocksThrottleReasonHwPowerBrakeSlowdown:
    THROTTLE_REASON_HW_POWER_BRAKE_SLOWDOWN
  ClocksEventReasons.nvmlClocksEventReasonDisplayClockSetting: EVENT_REASON_DISPLAY_CLOCK_SETTING
  ClocksEventReasons.nvmlClocksEventReasonBoardLimit: EVENT_REASON_BOARD_LIMIT
  ClocksEventReasons.nvmlClocksEventReasonReliability: EVENT_REASON_RELIABILITY
  ClocksEventReasons.nvmlClocksEventReasonNone: EVENT_REASON_NONE
  nvmlDeviceGetP2PStatus: device_get_p2p_status
  nvmlDeviceGetNvLinkState: device_get_nvlink_state
  nvmlDeviceGetNvLinkVersion: device_get_nvlink_version
  nvmlDeviceGetNvLinkCapability: device_get_nvlink_capability
  nvmlDeviceGetNvLinkRemotePciInfo_v2: device_get_nvlink_remote_pci_info_v2
  nvmlDeviceGetNvLinkErrorCounter: device_get_nvlink_error_counter
  nvmlDeviceResetNvLinkErrorCounters: device_reset_nvlink_error_counters
  nvmlDeviceGetNvLinkRemoteDeviceType: device_get_nvlink_remote_device_type
  nvmlDeviceGetNvLinkInfo_v3: device_get_nvlink_info_v3
  nvmlDeviceGetNvLinkInfo: device_get_nvlink_info
  nvmlDeviceSetNvLinkDeviceLowPowerThreshold: device_set_nvlink_device_low_power_threshold
  NVML_MAX_GPU_UTILIZATIONS: MAX_GPU_UTILIZATIONS
  NVML_GRID_LICENSE_FEATURE_MAX_COUNT: GRID_LICENSE_FEATURE_MAX_COUNT

aliases:
  DeviceVgpuCapability.COUNT: NVML_DEVICE_VGPU_CAP_COUNT
  DeviceVgpuCapability.DEVICE_VGPU_CAP_COUNT: NVML_DEVICE_VGPU_CAP_COUNT
  BridgeChipType.BRIDGE_CHIP_PLX: PLX
  BridgeChipType.BRIDGE_CHIP_BRO4: BRO4
  NvLinkUtilizationCountUnits.NVLINK_COUNTER_UNIT_CYCLES: CYCLES
  NvLinkUtilizationCountUnits.NVLINK_COUNTER_UNIT_PACKETS: PACKETS
  NvLinkUtilizationCountUnits.NVLINK_COUNTER_UNIT_BYTES: BYTES
  NvLinkUtilizationCountUnits.NVLINK_COUNTER_UNIT_RESERVED: RESERVED
  NvLinkUtilizationCountUnits.NVLINK_COUNTER_UNIT_COUNT: COUNT
  NvLinkUtilizationCountPktTypes.NVLINK_COUNTER_PKTFILTER_NOP: NOP
  NvLinkUtilizationCountPktTypes.NVLINK_COUNTER_PKTFILTER_READ: READ
  NvLinkUtilizationCountPktTypes.NVLINK_COUNTER_PKTFILTER_WRITE: WRITE
  NvLinkUtilizationCountPktTypes.NVLINK_COUNTER_PKTFILTER_RATOM: RATOM
  NvLinkUtilizationCountPktTypes.NVLINK_COUNTER_PKTFILTER_NRATOM: NRATOM
  NvLinkUtilizationCountPktTypes.NVLINK_COUNTER_PKTFILTER_FLUSH: FLUSH
  NvLinkUtilizationCountPktTypes.NVLINK_COUNTER_PKTFILTER_RESPDATA: RESPDATA
  NvLinkUtilizationCountPktTypes.NVLINK_COUNTER_PKTFILTER_RESPNODATA: RESPNODATA
  NvLinkUtilizationCountPktTypes.NVLINK_COUNTER_PKTFILTER_ALL: ALL
  NvLinkCapability.NVLINK_CAP_P2P_SUPPORTED: P2P_SUPPORTED
  NvLinkCapability.NVLINK_CAP_SYSMEM_ACCESS: SYSMEM_ACCESS
  NvLinkCapability.NVLINK_CAP_P2P_ATOMICS: P2P_ATOMICS
  NvLinkCapability.NVLINK_CAP_SYSMEM_ATOMICS: SYSMEM_ATOMICS
  NvLinkCapability.NVLINK_CAP_SLI_BRIDGE: SLI_BRIDGE
  NvLinkCapability.NVLINK_CAP_VALID: VALID
  NvLinkCapability.NVLINK_CAP_COUNT: COUNT
  NvLinkErrorCounter.NVLINK_ERROR_DL_REPLAY: DL_REPLAY
  NvLinkErrorCounter.NVLINK_ERROR_DL_RECOVERY: DL_RECOVERY
  NvLinkErrorCounter.NVLINK_ERROR_DL_CRC_FLIT: DL_CRC_FLIT
  NvLinkErrorCounter.NVLINK_ERROR_DL_CRC_DATA: DL_CRC_DATA
  NvLinkErrorCounter.NVLINK_ERROR_DL_ECC_DATA: DL_ECC_DATA
  NvLinkErrorCounter.NVLINK_ERROR_COUNT: COUNT
  IntNvLinkDeviceType.NVLINK_DEVICE_TYPE_GPU: GPU
  IntNvLinkDeviceType.NVLINK_DEVICE_TYPE_IBMNPU: IBMNPU
  IntNvLinkDeviceType.NVLINK_DEVICE_TYPE_SWITCH: SWITCH
  IntNvLinkDeviceType.NVLINK_DEVICE_TYPE_UNKNOWN: UNKNOWN
  GpuTopologyLevel.TOPOLOGY_INTERNAL: INTERNAL
  GpuTopologyLevel.TOPOLOGY_SINGLE: SINGLE
  GpuTopologyLevel.TOPOLOGY_MULTIPLE: MULTIPLE
  GpuTopologyLevel.TOPOLOGY_HOSTBRIDGE: HOSTBRIDGE
  GpuTopologyLevel.TOPOLOGY_NODE: NODE
  GpuTopologyLevel.TOPOLOGY_SYSTEM: SYSTEM
  GpuP2PStatus.P2P_STATUS_OK: OK
  GpuP2PStatus.P2P_STATUS_CHIPSET_NOT_SUPPORED: CHIPSET_NOT_SUPPORED
  GpuP2PStatus.P2P_STATUS_CHIPSET_NOT_SUPPORTED: CHIPSET_NOT_SUPPORED
  GpuP2PStatus.P2P_STATUS_GPU_NOT_SUPPORTED: GPU_NOT_SUPPORTED
  GpuP2PStatus.P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED: IOH_TOPOLOGY_NOT_SUPPORTED
  GpuP2PStatus.P2P_STATUS_DISABLED_BY_REGKEY: DISABLED_BY_REGKEY
  GpuP2PStatus.P2P_STATUS_NOT_SUPPORTED: NOT_SUPPORTED
  GpuP2PStatus.P2P_STATUS_UNKNOWN: UNKNOWN
  GpuP2PCapsIndex.P2P_CAPS_INDEX_READ: READ
  GpuP2PCapsIndex.P2P_CAPS_INDEX_WRITE: WRITE
  GpuP2PCapsIndex.P2P_CAPS_INDEX_NVLINK: NVLINK
  GpuP2PCapsIndex.P2P_CAPS_INDEX_ATOMICS: ATOMICS
  GpuP2PCapsIndex.P2P_CAPS_INDEX_PCI: PCI
  GpuP2PCapsIndex.P2P_CAPS_INDEX_PROP: PCI
  GpuP2PCapsIndex.P2P_CAPS_INDEX_UNKNOWN: UNKNOWN
  PcieUtilCounter.PCIE_UTIL_TX_BYTES: TX_BYTES
  PcieUtilCounter.PCIE_UTIL_RX_BYTES: RX_BYTES
  PcieUtilCounter.PCIE_UTIL_COUNT: COUNT
  PerfPolicyType.PERF_POLICY_POWER: POWER
  PerfPolicyType.PERF_POLICY_THERMAL: THERMAL
  PerfPolicyType.PERF_POLICY_SYNC_BOOST: SYNC_BOOST
  PerfPolicyType.PERF_POLICY_BOARD_LIMIT: BOARD_LIMIT
  PerfPolicyType.PERF_POLICY_LOW_UTILIZATION: LOW_UTILIZATION
  PerfPolicyType.PERF_POLICY_RELIABILITY: RELIABILITY
  PerfPolicyType.PERF_POLICY_TOTAL_APP_CLOCKS: TOTAL_APP_CLOCKS
  PerfPolicyType.PERF_POLICY_TOTAL_BASE_CLOCKS: TOTAL_BASE_CLOCKS
  PerfPolicyType.PERF_POLICY_COUNT: COUNT
  CoolerControl.THERMAL_COOLER_SIGNAL_NONE: NONE
  CoolerControl.THERMAL_COOLER_SIGNAL_TOGGLE: TOGGLE
  CoolerControl.THERMAL_COOLER_SIGNAL_VARIABLE: VARIABLE
  CoolerControl.THERMAL_COOLER_SIGNAL_COUNT: COUNT
  CoolerTarget.THERMAL_NONE: NONE
  CoolerTarget.THERMAL_GPU: GPU
  CoolerTarget.THERMAL_MEMORY: MEMORY
  CoolerTarget.THERMAL_POWER_SUPPLY: POWER_SUPPLY
  CoolerTarget.THERMAL_GPU_RELATED: GPU_RELATED
  EnableState.FEATURE_DISABLED: DISABLED
  EnableState.FEATURE_ENABLED: ENABLED
  BrandType.BRAND_UNKNOWN: UNKNOWN
  BrandType.BRAND_QUADRO: QUADRO
  BrandType.BRAND_TESLA: TESLA
  BrandType.BRAND_NVS: NVS
  BrandType.BRAND_GRID: GRID
  BrandType.BRAND_GEFORCE: GEFORCE
  BrandType.BRAND_TITAN: TITAN
  BrandType.BRAND_NVIDIA_VAPPS: NVIDIA_VAPPS
  BrandType.BRAND_NVIDIA_VPC: NVIDIA_VPC
  BrandType.BRAND_NVIDIA_VCS: NVIDIA_VCS
  BrandType.BRAND_NVIDIA_VWS: NVIDIA_VWS
  BrandType.BRAND_NVIDIA_CLOUD_GAMING: NVIDIA_CLOUD_GAMING
  BrandType.BRAND_NVIDIA_VGAMING: NVIDIA_CLOUD_GAMING
  BrandType.BRAND_QUADRO_RTX: QUADRO_RTX
  BrandType.BRAND_NVIDIA_RTX: NVIDIA_RTX
  BrandType.BRAND_NVIDIA: NVIDIA
  BrandType.BRAND_GEFORCE_RTX: GEFORCE_RTX
  BrandType.BRAND_TITAN_RTX: TITAN_RTX
  BrandType.BRAND_NVIDIA_DLA: NVIDIA_DLA
  BrandType.BRAND_NVIDIA_NPU: NVIDIA_NPU
  BrandType.BRAND_NVIDIA_VGAMEDEV: NVIDIA_VGAMEDEV
  BrandType.BRAND_COUNT: COUNT
  TemperatureThresholds.TEMPERATURE_THRESHOLD_SHUTDOWN: SHUTDOWN
  TemperatureThresholds.TEMPERATURE_THRESHOLD_SLOWDOWN: SLOWDOWN
  TemperatureThresholds.TEMPERATURE_THRESHOLD_MEM_MAX: MEM_MAX
  TemperatureThresholds.TEMPERATURE_THRESHOLD_GPU_MAX: GPU_MAX
  TemperatureThresholds.TEMPERATURE_THRESHOLD_ACOUSTIC_MIN: ACOUSTIC_MIN
  TemperatureThresholds.TEMPERATURE_THRESHOLD_ACOUSTIC_CURR: ACOUSTIC_CURR
  TemperatureThresholds.TEMPERATURE_THRESHOLD_ACOUSTIC_MAX: ACOUSTIC_MAX
  TemperatureThresholds.TEMPERATURE_THRESHOLD_GPS_CURR: GPS_CURR
  TemperatureThresholds.TEMPERATURE_THRESHOLD_COUNT: COUNT
  TemperatureSensors.TEMPERATURE_GPU: GPU
  TemperatureSensors.TEMPERATURE_GPU_MAX: GPU_MAX
  TemperatureSensors.TEMPERATURE_COUNT: COUNT
  ComputeMode.COMPUTEMODE_DEFAULT: DEFAULT
  ComputeMode.COMPUTEMODE_EXCLUSIVE_THREAD: EXCLUSIVE_THREAD
  ComputeMode.COMPUTEMODE_PROHIBITED: PROHIBITED
  ComputeMode.COMPUTEMODE_EXCLUSIVE_PROCESS: EXCLUSIVE_PROCESS
  ComputeMode.COMPUTEMODE_COUNT: COUNT
  NvlinkVersion.VERSION_INVALID: NVLINK_VERSION_INVALID
  NvlinkVersion.VERSION_1_0: NVLINK_VERSION_1_0
  NvlinkVersion.VERSION_2_0: NVLINK_VERSION_2_0
  NvlinkVersion.VERSION_2_2: NVLINK_VERSION_2_2
  NvlinkVersion.VERSION_3_0: NVLINK_VERSION_3_0
  NvlinkVersion.VERSION_3_1: NVLINK_VERSION_3_1
  NvlinkVersion.VERSION_4_0: NVLINK_VERSION_4_0
  NvlinkVersion.VERSION_5_0: NVLINK_VERSION_5_0
  NvlinkVersion.VERSION_6_0: NVLINK_VERSION_6_0
  EccCounterType.COUNT: ECC_COUNTER_TYPE_COUNT
  ClockType.CLOCK_GRAPHICS: GRAPHICS
  ClockType.CLOCK_SM: SM
  ClockType.CLOCK_MEM: MEM
  ClockType.CLOCK_VIDEO: VIDEO
  ClockType.CLOCK_COUNT: COUNT
  DriverModel.DRIVER_WDDM: WDDM
  DriverModel.DRIVER_WDM: WDM
  DriverModel.DRIVER_MCDM: MCDM
  GpuOperationMode.GOM_ALL_ON: ALL_ON
  GpuOperationMode.GOM_COMPUTE: COMPUTE
  GpuOperationMode.GOM_LOW_DP: LOW_DP
  InforomObject.INFOROM_OEM: OEM
  InforomObject.INFOROM_ECC: ECC
  InforomObject.INFOROM_POWER: POWER
  InforomObject.INFOROM_DEN: DEN
  InforomObject.INFOROM_COUNT: COUNT
  GpuUtilizationDomainId.GPU_UTILIZATION_DOMAIN_GPU: GPU
  GpuUtilizationDomainId.GPU_UTILIZATION_DOMAIN_FB: FB
  GpuUtilizationDomainId.GPU_UTILIZATION_DOMAIN_VID: VID
  GpuUtilizationDomainId.GPU_UTILIZATION_DOMAIN_BUS: BUS
  VgpuVmIdType.VGPU_VM_ID_DOMAIN_ID: DOMAIN_ID
  VgpuVmIdType.VGPU_VM_ID_UUID: UUID
  VgpuGuestInfoState.VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED: UNINITIALIZED
  VgpuGuestInfoState.VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED: INITIALIZED
  VgpuCapability.VGPU_CAP_NVLINK_P2P: NVLINK_P2P
  VgpuCapability.VGPU_CAP_GPUDIRECT: GPUDIRECT
  VgpuCapability.VGPU_CAP_MULTI_VGPU_EXCLUSIVE: MULTI_VGPU_EXCLUSIVE
  VgpuCapability.VGPU_CAP_EXCLUSIVE_TYPE: EXCLUSIVE_TYPE
  VgpuCapability.VGPU_CAP_EXCLUSIVE_SIZE: EXCLUSIVE_SIZE
  VgpuCapability.VGPU_CAP_COUNT: COUNT
  VgpuDriverCapability.VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU: HETEROGENEOUS_MULTI_VGPU
  VgpuDriverCapability.VGPU_DRIVER_CAP_WARM_UPDATE: WARM_UPDATE
  VgpuDriverCapability.VGPU_DRIVER_CAP_COUNT: COUNT
  DeviceVgpuCapability.DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU: FRACTIONAL_MULTI_VGPU
  DeviceVgpuCapability.DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES:
    HETEROGENEOUS_TIMESLICE_PROFILES
  DeviceVgpuCapability.DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES: HETEROGENEOUS_TIMESLICE_SIZES
  DeviceVgpuCapability.DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW: READ_DEVICE_BUFFER_BW
  DeviceVgpuCapability.DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW: WRITE_DEVICE_BUFFER_BW
  DeviceVgpuCapability.DEVICE_VGPU_CAP_DEVICE_STREAMING: DEVICE_STREAMING
  DeviceVgpuCapability.DEVICE_VGPU_CAP_MINI_QUARTER_GPU: MINI_QUARTER_GPU
  DeviceVgpuCapability.DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU: COMPUTE_MEDIA_ENGINE_GPU
  DeviceVgpuCapability.DEVICE_VGPU_CAP_WARM_UPDATE: WARM_UPDATE
  DeviceVgpuCapability.DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS: HOMOGENEOUS_PLACEMENTS
  DeviceVgpuCapability.DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED: MIG_TIMESLICING_SUPPORTED
  DeviceVgpuCapability.DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED: MIG_TIMESLICING_ENABLED
  DeviceGpuRecoveryAction.GPU_RECOVERY_ACTION_NONE: NONE
  DeviceGpuRecoveryAction.GPU_RECOVERY_ACTION_GPU_RESET: GPU_RESET
  DeviceGpuRecoveryAction.GPU_RECOVERY_ACTION_NODE_REBOOT: NODE_REBOOT
  DeviceGpuRecoveryAction.GPU_RECOVERY_ACTION_DRAIN_P2P: DRAIN_P2P
  DeviceGpuRecoveryAction.GPU_RECOVERY_ACTION_DRAIN_AND_RESET: DRAIN_AND_RESET
  DeviceGpuRecoveryAction.GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN: RECOVER_IMEX_DOMAIN
  DeviceGpuRecoveryAction.GPU_RECOVERY_ACTION_BUS_RESET: BUS_RESET
  DeviceGpuRecoveryAction.GPU_RECOVERY_ACTION_SYSTEM_REBOOT: SYSTEM_REBOOT
  FanState.FAN_NORMAL: NORMAL
  FanState.FAN_FAILED: FAILED
  EncoderType.ENCODER_QUERY_H264: H264
  EncoderType.ENCODER_QUERY_HEVC: HEVC
  EncoderType.ENCODER_QUERY_AV1: AV1
  EncoderType.ENCODER_QUERY_UNKNOWN: UNKNOWN
  DetachGpuState.DETACH_GPU_KEEP: KEEP
  DetachGpuState.DETACH_GPU_REMOVE: REMOVE
  PcieLinkState.PCIE_LINK_KEEP: KEEP
  PcieLinkState.PCIE_LINK_SHUT_DOWN: SHUT_DOWN
  VgpuPgpuCompatibilityLimitCode.VGPU_COMPATIBILITY_LIMIT_NONE: NONE
  VgpuPgpuCompatibilityLimitCode.VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER: HOST_DRIVER
  VgpuPgpuCompatibilityLimitCode.VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER: GUEST_DRIVER
  VgpuPgpuCompatibilityLimitCode.VGPU_COMPATIBILITY_LIMIT_GPU: GPU
  VgpuPgpuCompatibilityLimitCode.VGPU_COMPATIBILITY_LIMIT_OTHER: OTHER
  GpmMetricId.GPM_METRIC_GRAPHICS_UTIL: GRAPHICS_UTIL
  GpmMetricId.GPM_METRIC_SM_UTIL: SM_UTIL
  GpmMetricId.GPM_METRIC_SM_OCCUPANCY: SM_OCCUPANCY
  GpmMetricId.GPM_METRIC_INTEGER_UTIL: INTEGER_UTIL
  GpmMetricId.GPM_METRIC_ANY_TENSOR_UTIL: ANY_TENSOR_UTIL
  GpmMetricId.GPM_METRIC_DFMA_TENSOR_UTIL: DFMA_TENSOR_UTIL
  GpmMetricId.GPM_METRIC_HMMA_TENSOR_UTIL: HMMA_TENSOR_UTIL
  GpmMetricId.GPM_METRIC_DMMA_TENSOR_UTIL: DMMA_TENSOR_UTIL
  GpmMetricId.GPM_METRIC_IMMA_TENSOR_UTIL: IMMA_TENSOR_UTIL
  GpmMetricId.GPM_METRIC_DRAM_BW_UTIL: DRAM_BW_UTIL
  GpmMetricId.GPM_METRIC_FP64_UTIL: FP64_UTIL
  GpmMetricId.GPM_METRIC_FP32_UTIL: FP32_UTIL
  GpmMetricId.GPM_METRIC_FP16_UTIL: FP16_UTIL
  GpmMetricId.GPM_METRIC_PCIE_TX_PER_SEC: PCIE_TX_PER_SEC
  GpmMetricId.GPM_METRIC_PCIE_RX_PER_SEC: PCIE_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVDEC_0_UTIL: NVDEC_0_UTIL
  GpmMetricId.GPM_METRIC_NVDEC_1_UTIL: NVDEC_1_UTIL
  GpmMetricId.GPM_METRIC_NVDEC_2_UTIL: NVDEC_2_UTIL
  GpmMetricId.GPM_METRIC_NVDEC_3_UTIL: NVDEC_3_UTIL
  GpmMetricId.GPM_METRIC_NVDEC_4_UTIL: NVDEC_4_UTIL
  GpmMetricId.GPM_METRIC_NVDEC_5_UTIL: NVDEC_5_UTIL
  GpmMetricId.GPM_METRIC_NVDEC_6_UTIL: NVDEC_6_UTIL
  GpmMetricId.GPM_METRIC_NVDEC_7_UTIL: NVDEC_7_UTIL
  GpmMetricId.GPM_METRIC_NVJPG_0_UTIL: NVJPG_0_UTIL
  GpmMetricId.GPM_METRIC_NVJPG_1_UTIL: NVJPG_1_UTIL
  GpmMetricId.GPM_METRIC_NVJPG_2_UTIL: NVJPG_2_UTIL
  GpmMetricId.GPM_METRIC_NVJPG_3_UTIL: NVJPG_3_UTIL
  GpmMetricId.GPM_METRIC_NVJPG_4_UTIL: NVJPG_4_UTIL
  GpmMetricId.GPM_METRIC_NVJPG_5_UTIL: NVJPG_5_UTIL
  GpmMetricId.GPM_METRIC_NVJPG_6_UTIL: NVJPG_6_UTIL
  GpmMetricId.GPM_METRIC_NVJPG_7_UTIL: NVJPG_7_UTIL
  GpmMetricId.GPM_METRIC_NVOFA_0_UTIL: NVOFA_0_UTIL
  GpmMetricId.GPM_METRIC_NVOFA_1_UTIL: NVOFA_1_UTIL
  GpmMetricId.GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC: NVLINK_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC: NVLINK_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L0_RX_PER_SEC: NVLINK_L0_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L0_TX_PER_SEC: NVLINK_L0_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L1_RX_PER_SEC: NVLINK_L1_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L1_TX_PER_SEC: NVLINK_L1_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L2_RX_PER_SEC: NVLINK_L2_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L2_TX_PER_SEC: NVLINK_L2_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L3_RX_PER_SEC: NVLINK_L3_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L3_TX_PER_SEC: NVLINK_L3_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L4_RX_PER_SEC: NVLINK_L4_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L4_TX_PER_SEC: NVLINK_L4_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L5_RX_PER_SEC: NVLINK_L5_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L5_TX_PER_SEC: NVLINK_L5_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L6_RX_PER_SEC: NVLINK_L6_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L6_TX_PER_SEC: NVLINK_L6_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L7_RX_PER_SEC: NVLINK_L7_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L7_TX_PER_SEC: NVLINK_L7_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L8_RX_PER_SEC: NVLINK_L8_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L8_TX_PER_SEC: NVLINK_L8_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L9_RX_PER_SEC: NVLINK_L9_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L9_TX_PER_SEC: NVLINK_L9_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L10_RX_PER_SEC: NVLINK_L10_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L10_TX_PER_SEC: NVLINK_L10_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L11_RX_PER_SEC: NVLINK_L11_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L11_TX_PER_SEC: NVLINK_L11_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L12_RX_PER_SEC: NVLINK_L12_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L12_TX_PER_SEC: NVLINK_L12_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L13_RX_PER_SEC: NVLINK_L13_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L13_TX_PER_SEC: NVLINK_L13_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L14_RX_PER_SEC: NVLINK_L14_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L14_TX_PER_SEC: NVLINK_L14_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L15_RX_PER_SEC: NVLINK_L15_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L15_TX_PER_SEC: NVLINK_L15_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L16_RX_PER_SEC: NVLINK_L16_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L16_TX_PER_SEC: NVLINK_L16_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L17_RX_PER_SEC: NVLINK_L17_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L17_TX_PER_SEC: NVLINK_L17_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_TOTAL_TX_PER_SEC: C2C_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_TOTAL_RX_PER_SEC: C2C_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_DATA_TX_PER_SEC: C2C_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_DATA_RX_PER_SEC: C2C_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC: C2C_LINK0_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC: C2C_LINK0_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC: C2C_LINK0_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC: C2C_LINK0_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC: C2C_LINK1_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC: C2C_LINK1_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC: C2C_LINK1_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC: C2C_LINK1_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC: C2C_LINK2_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC: C2C_LINK2_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC: C2C_LINK2_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC: C2C_LINK2_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC: C2C_LINK3_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC: C2C_LINK3_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC: C2C_LINK3_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC: C2C_LINK3_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC: C2C_LINK4_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC: C2C_LINK4_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC: C2C_LINK4_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC: C2C_LINK4_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC: C2C_LINK5_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC: C2C_LINK5_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC: C2C_LINK5_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC: C2C_LINK5_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC: C2C_LINK6_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC: C2C_LINK6_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC: C2C_LINK6_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC: C2C_LINK6_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC: C2C_LINK7_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC: C2C_LINK7_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC: C2C_LINK7_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC: C2C_LINK7_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC: C2C_LINK8_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC: C2C_LINK8_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC: C2C_LINK8_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC: C2C_LINK8_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC: C2C_LINK9_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC: C2C_LINK9_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC: C2C_LINK9_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC: C2C_LINK9_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC: C2C_LINK10_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC: C2C_LINK10_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC: C2C_LINK10_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC: C2C_LINK10_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC: C2C_LINK11_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC: C2C_LINK11_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC: C2C_LINK11_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC: C2C_LINK11_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC: C2C_LINK12_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC: C2C_LINK12_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC: C2C_LINK12_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC: C2C_LINK12_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC: C2C_LINK13_TOTAL_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC: C2C_LINK13_TOTAL_RX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC: C2C_LINK13_DATA_TX_PER_SEC
  GpmMetricId.GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC: C2C_LINK13_DATA_RX_PER_SEC
  GpmMetricId.GPM_METRIC_HOSTMEM_CACHE_HIT: HOSTMEM_CACHE_HIT
  GpmMetricId.GPM_METRIC_HOSTMEM_CACHE_MISS: HOSTMEM_CACHE_MISS
  GpmMetricId.GPM_METRIC_PEERMEM_CACHE_HIT: PEERMEM_CACHE_HIT
  GpmMetricId.GPM_METRIC_PEERMEM_CACHE_MISS: PEERMEM_CACHE_MISS
  GpmMetricId.GPM_METRIC_DRAM_CACHE_HIT: DRAM_CACHE_HIT
  GpmMetricId.GPM_METRIC_DRAM_CACHE_MISS: DRAM_CACHE_MISS
  GpmMetricId.GPM_METRIC_NVENC_0_UTIL: NVENC_0_UTIL
  GpmMetricId.GPM_METRIC_NVENC_1_UTIL: NVENC_1_UTIL
  GpmMetricId.GPM_METRIC_NVENC_2_UTIL: NVENC_2_UTIL
  GpmMetricId.GPM_METRIC_NVENC_3_UTIL: NVENC_3_UTIL
  GpmMetricId.GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED: GR0_CTXSW_CYCLES_ELAPSED
  GpmMetricId.GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE: GR0_CTXSW_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_GR0_CTXSW_REQUESTS: GR0_CTXSW_REQUESTS
  GpmMetricId.GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ: GR0_CTXSW_CYCLES_PER_REQ
  GpmMetricId.GPM_METRIC_GR0_CTXSW_ACTIVE_PCT: GR0_CTXSW_ACTIVE_PCT
  GpmMetricId.GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED: GR1_CTXSW_CYCLES_ELAPSED
  GpmMetricId.GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE: GR1_CTXSW_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_GR1_CTXSW_REQUESTS: GR1_CTXSW_REQUESTS
  GpmMetricId.GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ: GR1_CTXSW_CYCLES_PER_REQ
  GpmMetricId.GPM_METRIC_GR1_CTXSW_ACTIVE_PCT: GR1_CTXSW_ACTIVE_PCT
  GpmMetricId.GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED: GR2_CTXSW_CYCLES_ELAPSED
  GpmMetricId.GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE: GR2_CTXSW_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_GR2_CTXSW_REQUESTS: GR2_CTXSW_REQUESTS
  GpmMetricId.GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ: GR2_CTXSW_CYCLES_PER_REQ
  GpmMetricId.GPM_METRIC_GR2_CTXSW_ACTIVE_PCT: GR2_CTXSW_ACTIVE_PCT
  GpmMetricId.GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED: GR3_CTXSW_CYCLES_ELAPSED
  GpmMetricId.GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE: GR3_CTXSW_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_GR3_CTXSW_REQUESTS: GR3_CTXSW_REQUESTS
  GpmMetricId.GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ: GR3_CTXSW_CYCLES_PER_REQ
  GpmMetricId.GPM_METRIC_GR3_CTXSW_ACTIVE_PCT: GR3_CTXSW_ACTIVE_PCT
  GpmMetricId.GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED: GR4_CTXSW_CYCLES_ELAPSED
  GpmMetricId.GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE: GR4_CTXSW_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_GR4_CTXSW_REQUESTS: GR4_CTXSW_REQUESTS
  GpmMetricId.GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ: GR4_CTXSW_CYCLES_PER_REQ
  GpmMetricId.GPM_METRIC_GR4_CTXSW_ACTIVE_PCT: GR4_CTXSW_ACTIVE_PCT
  GpmMetricId.GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED: GR5_CTXSW_CYCLES_ELAPSED
  GpmMetricId.GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE: GR5_CTXSW_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_GR5_CTXSW_REQUESTS: GR5_CTXSW_REQUESTS
  GpmMetricId.GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ: GR5_CTXSW_CYCLES_PER_REQ
  GpmMetricId.GPM_METRIC_GR5_CTXSW_ACTIVE_PCT: GR5_CTXSW_ACTIVE_PCT
  GpmMetricId.GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED: GR6_CTXSW_CYCLES_ELAPSED
  GpmMetricId.GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE: GR6_CTXSW_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_GR6_CTXSW_REQUESTS: GR6_CTXSW_REQUESTS
  GpmMetricId.GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ: GR6_CTXSW_CYCLES_PER_REQ
  GpmMetricId.GPM_METRIC_GR6_CTXSW_ACTIVE_PCT: GR6_CTXSW_ACTIVE_PCT
  GpmMetricId.GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED: GR7_CTXSW_CYCLES_ELAPSED
  GpmMetricId.GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE: GR7_CTXSW_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_GR7_CTXSW_REQUESTS: GR7_CTXSW_REQUESTS
  GpmMetricId.GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ: GR7_CTXSW_CYCLES_PER_REQ
  GpmMetricId.GPM_METRIC_GR7_CTXSW_ACTIVE_PCT: GR7_CTXSW_ACTIVE_PCT
  GpmMetricId.GPM_METRIC_NVLINK_L18_RX_PER_SEC: NVLINK_L18_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L18_TX_PER_SEC: NVLINK_L18_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L19_RX_PER_SEC: NVLINK_L19_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L19_TX_PER_SEC: NVLINK_L19_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L20_RX_PER_SEC: NVLINK_L20_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L20_TX_PER_SEC: NVLINK_L20_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L21_RX_PER_SEC: NVLINK_L21_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L21_TX_PER_SEC: NVLINK_L21_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L22_RX_PER_SEC: NVLINK_L22_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L22_TX_PER_SEC: NVLINK_L22_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L23_RX_PER_SEC: NVLINK_L23_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L23_TX_PER_SEC: NVLINK_L23_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L24_RX_PER_SEC: NVLINK_L24_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L24_TX_PER_SEC: NVLINK_L24_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L25_RX_PER_SEC: NVLINK_L25_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L25_TX_PER_SEC: NVLINK_L25_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L26_RX_PER_SEC: NVLINK_L26_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L26_TX_PER_SEC: NVLINK_L26_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L27_RX_PER_SEC: NVLINK_L27_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L27_TX_PER_SEC: NVLINK_L27_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L28_RX_PER_SEC: NVLINK_L28_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L28_TX_PER_SEC: NVLINK_L28_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L29_RX_PER_SEC: NVLINK_L29_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L29_TX_PER_SEC: NVLINK_L29_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L30_RX_PER_SEC: NVLINK_L30_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L30_TX_PER_SEC: NVLINK_L30_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L31_RX_PER_SEC: NVLINK_L31_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L31_TX_PER_SEC: NVLINK_L31_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L32_RX_PER_SEC: NVLINK_L32_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L32_TX_PER_SEC: NVLINK_L32_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L33_RX_PER_SEC: NVLINK_L33_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L33_TX_PER_SEC: NVLINK_L33_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L34_RX_PER_SEC: NVLINK_L34_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L34_TX_PER_SEC: NVLINK_L34_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L35_RX_PER_SEC: NVLINK_L35_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L35_TX_PER_SEC: NVLINK_L35_TX_PER_SEC
  GpmMetricId.GPM_METRIC_SM_CYCLES_ELAPSED: SM_CYCLES_ELAPSED
  GpmMetricId.GPM_METRIC_SM_CYCLES_ACTIVE: SM_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_MMA_CYCLES_ACTIVE: MMA_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_DMMA_CYCLES_ACTIVE: DMMA_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_HMMA_CYCLES_ACTIVE: HMMA_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_IMMA_CYCLES_ACTIVE: IMMA_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_DFMA_CYCLES_ACTIVE: DFMA_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_PCIE_TX: PCIE_TX
  GpmMetricId.GPM_METRIC_PCIE_RX: PCIE_RX
  GpmMetricId.GPM_METRIC_INTEGER_CYCLES_ACTIVE: INTEGER_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_FP64_CYCLES_ACTIVE: FP64_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_FP32_CYCLES_ACTIVE: FP32_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_FP16_CYCLES_ACTIVE: FP16_CYCLES_ACTIVE
  GpmMetricId.GPM_METRIC_NVLINK_L0_RX: NVLINK_L0_RX
  GpmMetricId.GPM_METRIC_NVLINK_L0_TX: NVLINK_L0_TX
  GpmMetricId.GPM_METRIC_NVLINK_L1_RX: NVLINK_L1_RX
  GpmMetricId.GPM_METRIC_NVLINK_L1_TX: NVLINK_L1_TX
  GpmMetricId.GPM_METRIC_NVLINK_L2_RX: NVLINK_L2_RX
  GpmMetricId.GPM_METRIC_NVLINK_L2_TX: NVLINK_L2_TX
  GpmMetricId.GPM_METRIC_NVLINK_L3_RX: NVLINK_L3_RX
  GpmMetricId.GPM_METRIC_NVLINK_L3_TX: NVLINK_L3_TX
  GpmMetricId.GPM_METRIC_NVLINK_L4_RX: NVLINK_L4_RX
  GpmMetricId.GPM_METRIC_NVLINK_L4_TX: NVLINK_L4_TX
  GpmMetricId.GPM_METRIC_NVLINK_L5_RX: NVLINK_L5_RX
  GpmMetricId.GPM_METRIC_NVLINK_L5_TX: NVLINK_L5_TX
  GpmMetricId.GPM_METRIC_NVLINK_L6_RX: NVLINK_L6_RX
  GpmMetricId.GPM_METRIC_NVLINK_L6_TX: NVLINK_L6_TX
  GpmMetricId.GPM_METRIC_NVLINK_L7_RX: NVLINK_L7_RX
  GpmMetricId.GPM_METRIC_NVLINK_L7_TX: NVLINK_L7_TX
  GpmMetricId.GPM_METRIC_NVLINK_L8_RX: NVLINK_L8_RX
  GpmMetricId.GPM_METRIC_NVLINK_L8_TX: NVLINK_L8_TX
  GpmMetricId.GPM_METRIC_NVLINK_L9_RX: NVLINK_L9_RX
  GpmMetricId.GPM_METRIC_NVLINK_L9_TX: NVLINK_L9_TX
  GpmMetricId.GPM_METRIC_NVLINK_L10_RX: NVLINK_L10_RX
  GpmMetricId.GPM_METRIC_NVLINK_L10_TX: NVLINK_L10_TX
  GpmMetricId.GPM_METRIC_NVLINK_L11_RX: NVLINK_L11_RX
  GpmMetricId.GPM_METRIC_NVLINK_L11_TX: NVLINK_L11_TX
  GpmMetricId.GPM_METRIC_NVLINK_L12_RX: NVLINK_L12_RX
  GpmMetricId.GPM_METRIC_NVLINK_L12_TX: NVLINK_L12_TX
  GpmMetricId.GPM_METRIC_NVLINK_L13_RX: NVLINK_L13_RX
  GpmMetricId.GPM_METRIC_NVLINK_L13_TX: NVLINK_L13_TX
  GpmMetricId.GPM_METRIC_NVLINK_L14_RX: NVLINK_L14_RX
  GpmMetricId.GPM_METRIC_NVLINK_L14_TX: NVLINK_L14_TX
  GpmMetricId.GPM_METRIC_NVLINK_L15_RX: NVLINK_L15_RX
  GpmMetricId.GPM_METRIC_NVLINK_L15_TX: NVLINK_L15_TX
  GpmMetricId.GPM_METRIC_NVLINK_L16_RX: NVLINK_L16_RX
  GpmMetricId.GPM_METRIC_NVLINK_L16_TX: NVLINK_L16_TX
  GpmMetricId.GPM_METRIC_NVLINK_L17_RX: NVLINK_L17_RX
  GpmMetricId.GPM_METRIC_NVLINK_L17_TX: NVLINK_L17_TX
  GpmMetricId.GPM_METRIC_NVLINK_L18_RX: NVLINK_L18_RX
  GpmMetricId.GPM_METRIC_NVLINK_L18_TX: NVLINK_L18_TX
  GpmMetricId.GPM_METRIC_NVLINK_L19_RX: NVLINK_L19_RX
  GpmMetricId.GPM_METRIC_NVLINK_L19_TX: NVLINK_L19_TX
  GpmMetricId.GPM_METRIC_NVLINK_L20_RX: NVLINK_L20_RX
  GpmMetricId.GPM_METRIC_NVLINK_L20_TX: NVLINK_L20_TX
  GpmMetricId.GPM_METRIC_NVLINK_L21_RX: NVLINK_L21_RX
  GpmMetricId.GPM_METRIC_NVLINK_L21_TX: NVLINK_L21_TX
  GpmMetricId.GPM_METRIC_NVLINK_L22_RX: NVLINK_L22_RX
  GpmMetricId.GPM_METRIC_NVLINK_L22_TX: NVLINK_L22_TX
  GpmMetricId.GPM_METRIC_NVLINK_L23_RX: NVLINK_L23_RX
  GpmMetricId.GPM_METRIC_NVLINK_L23_TX: NVLINK_L23_TX
  GpmMetricId.GPM_METRIC_NVLINK_L24_RX: NVLINK_L24_RX
  GpmMetricId.GPM_METRIC_NVLINK_L24_TX: NVLINK_L24_TX
  GpmMetricId.GPM_METRIC_NVLINK_L25_RX: NVLINK_L25_RX
  GpmMetricId.GPM_METRIC_NVLINK_L25_TX: NVLINK_L25_TX
  GpmMetricId.GPM_METRIC_NVLINK_L26_RX: NVLINK_L26_RX
  GpmMetricId.GPM_METRIC_NVLINK_L26_TX: NVLINK_L26_TX
  GpmMetricId.GPM_METRIC_NVLINK_L27_RX: NVLINK_L27_RX
  GpmMetricId.GPM_METRIC_NVLINK_L27_TX: NVLINK_L27_TX
  GpmMetricId.GPM_METRIC_NVLINK_L28_RX: NVLINK_L28_RX
  GpmMetricId.GPM_METRIC_NVLINK_L28_TX: NVLINK_L28_TX
  GpmMetricId.GPM_METRIC_NVLINK_L29_RX: NVLINK_L29_RX
  GpmMetricId.GPM_METRIC_NVLINK_L29_TX: NVLINK_L29_TX
  GpmMetricId.GPM_METRIC_NVLINK_L30_RX: NVLINK_L30_RX
  GpmMetricId.GPM_METRIC_NVLINK_L30_TX: NVLINK_L30_TX
  GpmMetricId.GPM_METRIC_NVLINK_L31_RX: NVLINK_L31_RX
  GpmMetricId.GPM_METRIC_NVLINK_L31_TX: NVLINK_L31_TX
  GpmMetricId.GPM_METRIC_NVLINK_L32_RX: NVLINK_L32_RX
  GpmMetricId.GPM_METRIC_NVLINK_L32_TX: NVLINK_L32_TX
  GpmMetricId.GPM_METRIC_NVLINK_L33_RX: NVLINK_L33_RX
  GpmMetricId.GPM_METRIC_NVLINK_L33_TX: NVLINK_L33_TX
  GpmMetricId.GPM_METRIC_NVLINK_L34_RX: NVLINK_L34_RX
  GpmMetricId.GPM_METRIC_NVLINK_L34_TX: NVLINK_L34_TX
  GpmMetricId.GPM_METRIC_NVLINK_L35_RX: NVLINK_L35_RX
  GpmMetricId.GPM_METRIC_NVLINK_L35_TX: NVLINK_L35_TX
  GpmMetricId.GPM_METRIC_NVLINK_L36_RX: NVLINK_L36_RX
  GpmMetricId.GPM_METRIC_NVLINK_L36_TX: NVLINK_L36_TX
  GpmMetricId.GPM_METRIC_NVLINK_L37_RX: NVLINK_L37_RX
  GpmMetricId.GPM_METRIC_NVLINK_L37_TX: NVLINK_L37_TX
  GpmMetricId.GPM_METRIC_NVLINK_L38_RX: NVLINK_L38_RX
  GpmMetricId.GPM_METRIC_NVLINK_L38_TX: NVLINK_L38_TX
  GpmMetricId.GPM_METRIC_NVLINK_L39_RX: NVLINK_L39_RX
  GpmMetricId.GPM_METRIC_NVLINK_L39_TX: NVLINK_L39_TX
  GpmMetricId.GPM_METRIC_NVLINK_L40_RX: NVLINK_L40_RX
  GpmMetricId.GPM_METRIC_NVLINK_L40_TX: NVLINK_L40_TX
  GpmMetricId.GPM_METRIC_NVLINK_L41_RX: NVLINK_L41_RX
  GpmMetricId.GPM_METRIC_NVLINK_L41_TX: NVLINK_L41_TX
  GpmMetricId.GPM_METRIC_NVLINK_L42_RX: NVLINK_L42_RX
  GpmMetricId.GPM_METRIC_NVLINK_L42_TX: NVLINK_L42_TX
  GpmMetricId.GPM_METRIC_NVLINK_L43_RX: NVLINK_L43_RX
  GpmMetricId.GPM_METRIC_NVLINK_L43_TX: NVLINK_L43_TX
  GpmMetricId.GPM_METRIC_NVLINK_L44_RX: NVLINK_L44_RX
  GpmMetricId.GPM_METRIC_NVLINK_L44_TX: NVLINK_L44_TX
  GpmMetricId.GPM_METRIC_NVLINK_L45_RX: NVLINK_L45_RX
  GpmMetricId.GPM_METRIC_NVLINK_L45_TX: NVLINK_L45_TX
  GpmMetricId.GPM_METRIC_NVLINK_L46_RX: NVLINK_L46_RX
  GpmMetricId.GPM_METRIC_NVLINK_L46_TX: NVLINK_L46_TX
  GpmMetricId.GPM_METRIC_NVLINK_L47_RX: NVLINK_L47_RX
  GpmMetricId.GPM_METRIC_NVLINK_L47_TX: NVLINK_L47_TX
  GpmMetricId.GPM_METRIC_NVLINK_L48_RX: NVLINK_L48_RX
  GpmMetricId.GPM_METRIC_NVLINK_L48_TX: NVLINK_L48_TX
  GpmMetricId.GPM_METRIC_NVLINK_L49_RX: NVLINK_L49_RX
  GpmMetricId.GPM_METRIC_NVLINK_L49_TX: NVLINK_L49_TX
  GpmMetricId.GPM_METRIC_NVLINK_L50_RX: NVLINK_L50_RX
  GpmMetricId.GPM_METRIC_NVLINK_L50_TX: NVLINK_L50_TX
  GpmMetricId.GPM_METRIC_NVLINK_L51_RX: NVLINK_L51_RX
  GpmMetricId.GPM_METRIC_NVLINK_L51_TX: NVLINK_L51_TX
  GpmMetricId.GPM_METRIC_NVLINK_L52_RX: NVLINK_L52_RX
  GpmMetricId.GPM_METRIC_NVLINK_L52_TX: NVLINK_L52_TX
  GpmMetricId.GPM_METRIC_NVLINK_L53_RX: NVLINK_L53_RX
  GpmMetricId.GPM_METRIC_NVLINK_L53_TX: NVLINK_L53_TX
  GpmMetricId.GPM_METRIC_NVLINK_L54_RX: NVLINK_L54_RX
  GpmMetricId.GPM_METRIC_NVLINK_L54_TX: NVLINK_L54_TX
  GpmMetricId.GPM_METRIC_NVLINK_L55_RX: NVLINK_L55_RX
  GpmMetricId.GPM_METRIC_NVLINK_L55_TX: NVLINK_L55_TX
  GpmMetricId.GPM_METRIC_NVLINK_L56_RX: NVLINK_L56_RX
  GpmMetricId.GPM_METRIC_NVLINK_L56_TX: NVLINK_L56_TX
  GpmMetricId.GPM_METRIC_NVLINK_L57_RX: NVLINK_L57_RX
  GpmMetricId.GPM_METRIC_NVLINK_L57_TX: NVLINK_L57_TX
  GpmMetricId.GPM_METRIC_NVLINK_L58_RX: NVLINK_L58_RX
  GpmMetricId.GPM_METRIC_NVLINK_L58_TX: NVLINK_L58_TX
  GpmMetricId.GPM_METRIC_NVLINK_L59_RX: NVLINK_L59_RX
  GpmMetricId.GPM_METRIC_NVLINK_L59_TX: NVLINK_L59_TX
  GpmMetricId.GPM_METRIC_NVLINK_L60_RX: NVLINK_L60_RX
  GpmMetricId.GPM_METRIC_NVLINK_L60_TX: NVLINK_L60_TX
  GpmMetricId.GPM_METRIC_NVLINK_L61_RX: NVLINK_L61_RX
  GpmMetricId.GPM_METRIC_NVLINK_L61_TX: NVLINK_L61_TX
  GpmMetricId.GPM_METRIC_NVLINK_L62_RX: NVLINK_L62_RX
  GpmMetricId.GPM_METRIC_NVLINK_L62_TX: NVLINK_L62_TX
  GpmMetricId.GPM_METRIC_NVLINK_L63_RX: NVLINK_L63_RX
  GpmMetricId.GPM_METRIC_NVLINK_L63_TX: NVLINK_L63_TX
  GpmMetricId.GPM_METRIC_NVLINK_L64_RX: NVLINK_L64_RX
  GpmMetricId.GPM_METRIC_NVLINK_L64_TX: NVLINK_L64_TX
  GpmMetricId.GPM_METRIC_NVLINK_L65_RX: NVLINK_L65_RX
  GpmMetricId.GPM_METRIC_NVLINK_L65_TX: NVLINK_L65_TX
  GpmMetricId.GPM_METRIC_NVLINK_L66_RX: NVLINK_L66_RX
  GpmMetricId.GPM_METRIC_NVLINK_L66_TX: NVLINK_L66_TX
  GpmMetricId.GPM_METRIC_NVLINK_L67_RX: NVLINK_L67_RX
  GpmMetricId.GPM_METRIC_NVLINK_L67_TX: NVLINK_L67_TX
  GpmMetricId.GPM_METRIC_NVLINK_L68_RX: NVLINK_L68_RX
  GpmMetricId.GPM_METRIC_NVLINK_L68_TX: NVLINK_L68_TX
  GpmMetricId.GPM_METRIC_NVLINK_L69_RX: NVLINK_L69_RX
  GpmMetricId.GPM_METRIC_NVLINK_L69_TX: NVLINK_L69_TX
  GpmMetricId.GPM_METRIC_NVLINK_L70_RX: NVLINK_L70_RX
  GpmMetricId.GPM_METRIC_NVLINK_L70_TX: NVLINK_L70_TX
  GpmMetricId.GPM_METRIC_NVLINK_L71_RX: NVLINK_L71_RX
  GpmMetricId.GPM_METRIC_NVLINK_L71_TX: NVLINK_L71_TX
  GpmMetricId.GPM_METRIC_NVLINK_L36_RX_PER_SEC: NVLINK_L36_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L36_TX_PER_SEC: NVLINK_L36_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L37_RX_PER_SEC: NVLINK_L37_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L37_TX_PER_SEC: NVLINK_L37_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L38_RX_PER_SEC: NVLINK_L38_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L38_TX_PER_SEC: NVLINK_L38_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L39_RX_PER_SEC: NVLINK_L39_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L39_TX_PER_SEC: NVLINK_L39_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L40_RX_PER_SEC: NVLINK_L40_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L40_TX_PER_SEC: NVLINK_L40_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L41_RX_PER_SEC: NVLINK_L41_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L41_TX_PER_SEC: NVLINK_L41_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L42_RX_PER_SEC: NVLINK_L42_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L42_TX_PER_SEC: NVLINK_L42_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L43_RX_PER_SEC: NVLINK_L43_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L43_TX_PER_SEC: NVLINK_L43_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L44_RX_PER_SEC: NVLINK_L44_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L44_TX_PER_SEC: NVLINK_L44_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L45_RX_PER_SEC: NVLINK_L45_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L45_TX_PER_SEC: NVLINK_L45_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L46_RX_PER_SEC: NVLINK_L46_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L46_TX_PER_SEC: NVLINK_L46_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L47_RX_PER_SEC: NVLINK_L47_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L47_TX_PER_SEC: NVLINK_L47_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L48_RX_PER_SEC: NVLINK_L48_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L48_TX_PER_SEC: NVLINK_L48_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L49_RX_PER_SEC: NVLINK_L49_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L49_TX_PER_SEC: NVLINK_L49_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L50_RX_PER_SEC: NVLINK_L50_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L50_TX_PER_SEC: NVLINK_L50_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L51_RX_PER_SEC: NVLINK_L51_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L51_TX_PER_SEC: NVLINK_L51_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L52_RX_PER_SEC: NVLINK_L52_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L52_TX_PER_SEC: NVLINK_L52_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L53_RX_PER_SEC: NVLINK_L53_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L53_TX_PER_SEC: NVLINK_L53_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L54_RX_PER_SEC: NVLINK_L54_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L54_TX_PER_SEC: NVLINK_L54_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L55_RX_PER_SEC: NVLINK_L55_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L55_TX_PER_SEC: NVLINK_L55_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L56_RX_PER_SEC: NVLINK_L56_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L56_TX_PER_SEC: NVLINK_L56_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L57_RX_PER_SEC: NVLINK_L57_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L57_TX_PER_SEC: NVLINK_L57_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L58_RX_PER_SEC: NVLINK_L58_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L58_TX_PER_SEC: NVLINK_L58_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L59_RX_PER_SEC: NVLINK_L59_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L59_TX_PER_SEC: NVLINK_L59_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L60_RX_PER_SEC: NVLINK_L60_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L60_TX_PER_SEC: NVLINK_L60_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L61_RX_PER_SEC: NVLINK_L61_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L61_TX_PER_SEC: NVLINK_L61_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L62_RX_PER_SEC: NVLINK_L62_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L62_TX_PER_SEC: NVLINK_L62_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L63_RX_PER_SEC: NVLINK_L63_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L63_TX_PER_SEC: NVLINK_L63_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L64_RX_PER_SEC: NVLINK_L64_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L64_TX_PER_SEC: NVLINK_L64_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L65_RX_PER_SEC: NVLINK_L65_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L65_TX_PER_SEC: NVLINK_L65_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L66_RX_PER_SEC: NVLINK_L66_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L66_TX_PER_SEC: NVLINK_L66_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L67_RX_PER_SEC: NVLINK_L67_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L67_TX_PER_SEC: NVLINK_L67_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L68_RX_PER_SEC: NVLINK_L68_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L68_TX_PER_SEC: NVLINK_L68_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L69_RX_PER_SEC: NVLINK_L69_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L69_TX_PER_SEC: NVLINK_L69_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L70_RX_PER_SEC: NVLINK_L70_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L70_TX_PER_SEC: NVLINK_L70_TX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L71_RX_PER_SEC: NVLINK_L71_RX_PER_SEC
  GpmMetricId.GPM_METRIC_NVLINK_L71_TX_PER_SEC: NVLINK_L71_TX_PER_SEC
  GpmMetricId.GPM_METRIC_MAX: MAX
  PowerProfileType.POWER_PROFILE_MAX_P: MAX_P
  PowerProfileType.POWER_PROFILE_MAX_Q: MAX_Q
  PowerProfileType.POWER_PROFILE_COMPUTE: COMPUTE
  PowerProfileType.POWER_PROFILE_MEMORY_BOUND: MEMORY_BOUND
  PowerProfileType.POWER_PROFILE_NETWORK: NETWORK
  PowerProfileType.POWER_PROFILE_BALANCED: BALANCED
  PowerProfileType.POWER_PROFILE_LLM_INFERENCE: LLM_INFERENCE
  PowerProfileType.POWER_PROFILE_LLM_TRAINING: LLM_TRAINING
  PowerProfileType.POWER_PROFILE_RBM: RBM
  PowerProfileType.POWER_PROFILE_DCPCIE: DCPCIE
  PowerProfileType.POWER_PROFILE_HMMA_SPARSE: HMMA_SPARSE
  PowerProfileType.POWER_PROFILE_HMMA_DENSE: HMMA_DENSE
  PowerProfileType.POWER_PROFILE_SYNC_BALANCED: SYNC_BALANCED
  PowerProfileType.POWER_PROFILE_HPC: HPC
  PowerProfileType.POWER_PROFILE_MIG: MIG
  PowerProfileType.POWER_PROFILE_MAX_Q_1: MAX_Q_1
  PowerProfileType.POWER_PROFILE_NETWORK_BOUND: NETWORK_BOUND
  PowerProfileType.POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE: HIGH_THROUGHPUT_INFERENCE
  PowerProfileType.POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE: MEDIUM_THROUGHPUT_INFERENCE
  PowerProfileType.POWER_PROFILE_LOW_LATENCY_INFERENCE: LOW_LATENCY_INFERENCE
  PowerProfileType.POWER_PROFILE_TRAINING: TRAINING
  PowerProfileType.POWER_PROFILE_INFERENCE: INFERENCE
  PowerProfileType.POWER_PROFILE_MAX_Q_2: MAX_Q_2
  PowerProfileType.POWER_PROFILE_MAX_Q_3: MAX_Q_3
  PowerProfileType.POWER_PROFILE_LOW_PRIORITY_BACKGROUND: LOW_PRIORITY_BACKGROUND
  PowerProfileType.POWER_PROFILE_MAX: MAX
  DeviceAddressingModeType.DEVICE_ADDRESSING_MODE_NONE: NONE
  DeviceAddressingModeType.DEVICE_ADDRESSING_MODE_HMM: HMM
  DeviceAddressingModeType.DEVICE_ADDRESSING_MODE_ATS: ATS
  EventDataType.EVENT: NVML_EVENT
  EncoderQuery: EncoderType
