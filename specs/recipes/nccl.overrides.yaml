format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [nccl.h]
  optional: [nccl_device/host.h]
  own: ["nccl*.h", "nccl_device/*.h"]
  # Older headers have ncclBfloat16 only where the compiler has the type.
  defines: [__CUDA_BF16_TYPES_EXIST__]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: libnccl.so.2}
  wheel: "nvidia/nccl"
  install: "nvidia-nccl-cu{major}"
  any_release: true
  version: {function: ncclGetVersion, form: packed, places: [10000, 100, 1], macros: [NCCL_VERSION_CODE]}
  devices: true
  errors: {class: NcclError, text: ncclGetErrorString, reason: ncclGetLastError}

policies: {pointers: supplied, typedefs: plain, null_handles: none, no_status: value}
status:
  type: ncclResult_t
  # A communicator that does not block answers ncclInProgress.
  success: [0, 7]
  codes:
    ncclSuccess: 0
    ncclUnhandledCudaError: 1
    ncclSystemError: 2
    ncclInternalError: 3
    ncclInvalidArgument: 4
    ncclInvalidUsage: 5
    ncclRemoteError: 6
    ncclInProgress: 7
    ncclTimeout: 8

# A window is in device memory, though the header of the device API shows its fields.
opaque: [ncclWindow_vidmem]
defers: {ncclGroupStart: ncclGroupEnd}
release_with: {ncclCommDestroy: comm, ncclCommAbort: comm, ncclCommDeregister: handle}
device_pointers: ["nccl*.*buff"]

parameters:
  # A communicator keeps its config's name, and in a group it is made after the call.
  "ncclComm*": {config: {lifetime: forever}}
  # Only a reduction looks at the items. The rest move bytes.
  "nccl*":
    sendbuff: &bytes {size: count * sizeof(datatype)}
    recvbuff: *bytes
    buff: *bytes
    localbuff: *bytes
  "ncclAllReduce*": {sendbuff: &items {count: count, selector: datatype}, recvbuff: *items}
  "ncclReduce*":
    sendbuff: *items
    recvbuff: {count: count if root == ncclCommUserRank(comm) else 0, selector: datatype}
  "ncclReduceScatter*":
    sendbuff: {count: recvcount * ncclCommCount(comm), selector: datatype}
    recvbuff: {count: recvcount, selector: datatype}
  "ncclBroadcast*":
    sendbuff: {size: count * sizeof(datatype) if root == ncclCommUserRank(comm) else 0}
  "ncclAllGather*":
    sendbuff: {size: sendcount * sizeof(datatype)}
    recvbuff: {size: sendcount * sizeof(datatype) * ncclCommCount(comm)}
  "ncclAlltoAll*":
    sendbuff: &for_all {size: count * sizeof(datatype) * ncclCommCount(comm)}
    recvbuff: *for_all
  "ncclGather*":
    recvbuff: &at_the_root
      size: count * sizeof(datatype) * ncclCommCount(comm) if root == ncclCommUserRank(comm) else 0
  "ncclScatter*": {sendbuff: *at_the_root}
  ncclMemAlloc: {ptr: out}
  ncclGetVersion: {version: out}
  ncclGetUniqueId: {uniqueId: out}
  ncclCommInitRankConfig: {comm: out}
  ncclCommInitRank: {comm: out}
  ncclCommInitAll:
    comm: {role: out_array, count: ndev}
    devlist: {role: array, count: ndev, optional: true}
  ncclCommSplit: {newcomm: {role: out, lifetime: forever, none_if: color == -1}}
  ncclCommShrink:
    excludeRanksList: {role: array, count: excludeRanksCount, lifetime: forever}
    newcomm: &later {role: out, lifetime: forever}
  ncclCommGetUniqueId: {uniqueId: out}
  ncclCommGrow: {newcomm: *later}
  ncclCommInitRankScalable: {newcomm: out, commIds: {role: array, count: nId}}
  ncclCommGetAsyncError: {asyncError: out}
  ncclCommCount: {count: out}
  ncclCommCuDevice: {device: out}
  ncclCommUserRank: {rank: out}
  ncclCommRegister: {buff: {size: size, kept_by: handle}, handle: out}
  ncclCommMemStats: {value: out}
  ncclCommWindowRegister: {buff: {size: size, kept_by: comm}, win: {role: out, kept_by: comm, none_if: finished}}
  ncclWinGetUserPtr: {outUserPtr: out}
  ncclRedOpCreatePreMulSum:
    op: out
    scalar:
      role: scalar
      selector: datatype
      on_device_if: residence == ncclScalarDevice
      # On the device it is read by each reduction.
      kept_by: comm
  ncclWaitSignal: {signalDescs: {role: array, count: nDesc}}
  ncclParamBind: {out: out}
  ncclParamGetI8: {out: out}
  ncclParamGetI16: {out: out}
  ncclParamGetI32: {out: out}
  ncclParamGetI64: {out: out}
  ncclParamGetU8: {out: out}
  ncclParamGetU16: {out: out}
  ncclParamGetU32: {out: out}
  ncclParamGetU64: {out: out}
  ncclParamGetStr: {out: out}
  ncclParamGetParameter: {value: out, valueLen: out}
  ncclParamGet: {out: {size: maxLen}}
  ncclCommQueryProperties: {props: out}
  ncclDevCommCreate: {outDevComm: {lifetime: forever}, reqs: {lifetime: forever}}
  "ncclGet*DevicePointer": {outPtr: out}
  "ncclGet*LeInfo": {leId: out, leOffset: out}

value_types:
  ncclDataType_t:
    types:
      ncclInt8: int8_t
      ncclUint8: uint8_t
      ncclInt32: int32_t
      ncclUint32: uint32_t
      ncclInt64: int64_t
      ncclUint64: uint64_t
      ncclFloat16: half
      ncclFloat32: float
      ncclFloat64: double
      ncclBfloat16: bfloat16
      # A number for one of these is its bits.
      ncclFloat8e4m3: uint8_t
      ncclFloat8e5m2: uint8_t

defaults:
  ncclConfig_t: NCCL_CONFIG_INITIALIZER
  ncclCollConfig_t: NCCL_COLLCONFIG_INITIALIZER
  ncclSimInfo_t: NCCL_SIM_INFO_INITIALIZER
  ncclEncryptionConfig_t: NCCL_ENCRYPTION_CONFIG_INITIALIZER
  ncclDevCommRequirements_t: NCCL_DEV_COMM_REQUIREMENTS_INITIALIZER
  ncclCommProperties_t: NCCL_COMM_PROPERTIES_INITIALIZER
fields:
  "ncclC*onfig_t": {"const char *": text}

absent:
  ncclResetDebugInit: &withdrawn the header has withdrawn it
  pncclResetDebugInit: *withdrawn
  ncclGinOutboxCreateRequirement: &cpp only C++ can read its types
  ncclGinInboxA2ACreateRequirement: *cpp
