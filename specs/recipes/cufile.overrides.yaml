format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [cufile.h]
  own: [cufile.h]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: libcufile.so.0}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[cufile]=={major}.*"
  releases: {12: {wheel: nvidia/cufile}}
  version: {function: cuFileGetVersion, form: packed, places: [1000, 10]}
  devices: true
  errors: {class: CuFileError}

policies: {pointers: supplied, typedefs: plain, null_handles: none, no_status: value}
status:
  type: CUfileError_t
  field: err
  negative: [cuFileRead, cuFileWrite, cuFileReadv, cuFileWritev]
  codes:
    CU_FILE_SUCCESS: 0
    CU_FILE_DRIVER_NOT_INITIALIZED: 5001
    CU_FILE_DRIVER_INVALID_PROPS: 5002
    CU_FILE_DRIVER_UNSUPPORTED_LIMIT: 5003
    CU_FILE_DRIVER_VERSION_MISMATCH: 5004
    CU_FILE_DRIVER_VERSION_READ_ERROR: 5005
    CU_FILE_DRIVER_CLOSING: 5006
    CU_FILE_PLATFORM_NOT_SUPPORTED: 5007
    CU_FILE_IO_NOT_SUPPORTED: 5008
    CU_FILE_DEVICE_NOT_SUPPORTED: 5009
    CU_FILE_NVFS_DRIVER_ERROR: 5010
    CU_FILE_CUDA_DRIVER_ERROR: 5011
    CU_FILE_CUDA_POINTER_INVALID: 5012
    CU_FILE_CUDA_MEMORY_TYPE_INVALID: 5013
    CU_FILE_CUDA_POINTER_RANGE_ERROR: 5014
    CU_FILE_CUDA_CONTEXT_MISMATCH: 5015
    CU_FILE_INVALID_MAPPING_SIZE: 5016
    CU_FILE_INVALID_MAPPING_RANGE: 5017
    CU_FILE_INVALID_FILE_TYPE: 5018
    CU_FILE_INVALID_FILE_OPEN_FLAG: 5019
    CU_FILE_DIO_NOT_SET: 5020
    CU_FILE_INVALID_VALUE: 5022
    CU_FILE_MEMORY_ALREADY_REGISTERED: 5023
    CU_FILE_MEMORY_NOT_REGISTERED: 5024
    CU_FILE_PERMISSION_DENIED: 5025
    CU_FILE_DRIVER_ALREADY_OPEN: 5026
    CU_FILE_HANDLE_NOT_REGISTERED: 5027
    CU_FILE_HANDLE_ALREADY_REGISTERED: 5028
    CU_FILE_DEVICE_NOT_FOUND: 5029
    CU_FILE_INTERNAL_ERROR: 5030
    CU_FILE_GETNEWFD_FAILED: 5031
    CU_FILE_NVFS_SETUP_ERROR: 5033
    CU_FILE_IO_DISABLED: 5034
    CU_FILE_BATCH_SUBMIT_FAILED: 5035
    CU_FILE_GPU_MEMORY_PINNING_FAILED: 5036
    CU_FILE_BATCH_FULL: 5037
    CU_FILE_ASYNC_NOT_SUPPORTED: 5038
    CU_FILE_INTERNAL_BATCH_SETUP_ERROR: 5039
    CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR: 5040
    CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR: 5041
    CU_FILE_INTERNAL_BATCH_CANCEL_ERROR: 5042
    CU_FILE_NOMEM_ERROR: 5043
    CU_FILE_IO_ERROR: 5044
    CU_FILE_INTERNAL_BUF_REGISTER_ERROR: 5045
    CU_FILE_HASH_OPR_ERROR: 5046
    CU_FILE_INVALID_CONTEXT_ERROR: 5047
    CU_FILE_NVFS_INTERNAL_DRIVER_ERROR: 5048
    CU_FILE_BATCH_NOCOMPAT_ERROR: 5049

release_with: {cuFileHandleDeregister: fh, cuFileBufDeregister: bufPtr_base}

parameters:
  cuFileHandleRegister: {fh: out}
  cuFileRead: {bufPtr_base: &buffer {size: bufPtr_offset + size}}
  cuFileWrite: {bufPtr_base: *buffer}
  cuFileBufRegister: {bufPtr_base: {size: length, kept_by: bufPtr_base}}
  # These are read and written when the stream gets there.
  "cuFile*Async":
    "*_p": {role: scalar, on_host: true, kept_by: fh}
    "bytes_*_p": {on_host: true, kept_by: fh}
  "cuFile*v": {iov: {count: iovcnt}}
  "cuFile*SlabArray": {"*_values": {count: len}}
  cuFileDriverGetProperties: {props: &growing {role: out, may_grow: true}}
  cuFileBatchIOSetUp: {batch_idp: out}
  cuFileBatchIOSubmit: {iocbp: {role: array, count: nr}}
  cuFileBatchIOGetStatus: {nr: inout, iocbp: {role: out_array, count: nr, trim: true}}
  cuFileGetVersion: {version: out}
  cuFileGetParameterSizeT: {value: out}
  cuFileGetParameterBool: {value: out}
  cuFileGetParameterString: {desc_str: {role: out_text, size: len, trim: true}}
  cuFileGetParameterMinMaxValue: {min_value: out, max_value: out}
  cuFileGetStatsLevel: {level: out}
  cuFileGetStatsL1: {stats: *growing}
  cuFileGetStatsL2: {stats: *growing}
  cuFileGetStatsL3: {stats: *growing}
  cuFileGetBARSizeInKB: {barSize: out}
  cuFileDriverGetP2PFlags: {p2p_flags: out}

flags: [CUfileP2PFlags_t]
defaults: {CUfileIOParams_t.mode: 1}
