format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [nccl.h]
  own: ["nccl*.h"]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: libnccl.so.2}
  wheel: "nvidia/nccl"
  install: "nvidia-nccl-cu{major}"
  any_release: true
  devices: true
  errors: {class: NcclError, text: ncclGetErrorString}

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

parameters:
  ncclMemAlloc: {ptr: out}
  ncclGetVersion: {version: out}
  ncclGetUniqueId: {uniqueId: out}
  ncclCommInitRankConfig: {comm: out}
  ncclCommInitRank: {comm: out}
  ncclCommInitAll:
    comm: {role: out_array, count: ndev}
    devlist: {role: array, count: ndev, optional: true}
  ncclCommSplit: {newcomm: out}
  ncclCommShrink: {excludeRanksList: {role: array, count: excludeRanksCount}, newcomm: out}
  ncclCommGetUniqueId: {uniqueId: out}
  ncclCommGrow: {newcomm: out}
  ncclCommInitRankScalable: {newcomm: out, commIds: {role: array, count: nId}}
  ncclCommGetAsyncError: {asyncError: out}
  ncclCommCount: {count: out}
  ncclCommCuDevice: {device: out}
  ncclCommUserRank: {rank: out}
  ncclCommRegister: {handle: out}
  ncclCommMemStats: {value: out}
  ncclCommWindowRegister: {win: out}
  ncclWinGetUserPtr: {outUserPtr: out}
  ncclRedOpCreatePreMulSum: {op: out}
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

defaults:
  ncclConfig_t: NCCL_CONFIG_INITIALIZER
  ncclCollConfig_t: NCCL_COLLCONFIG_INITIALIZER
  ncclSimInfo_t: NCCL_SIM_INFO_INITIALIZER
  ncclEncryptionConfig_t: NCCL_ENCRYPTION_CONFIG_INITIALIZER
fields:
  "ncclC*onfig_t": {"const char *": text}
