format: 1
module: nvjitlink
api: nvjitlink
cuda_version: 13050
target: linux-x86_64
other_targets:
  linux-aarch64: {}
  windows-x86_64: {}
enums:
  nvJitLinkResult:
    guard: nvJitLink_INCLUDED
    members:
      NVJITLINK_SUCCESS: 0
      NVJITLINK_ERROR_UNRECOGNIZED_OPTION: 1
      NVJITLINK_ERROR_MISSING_ARCH: 2
      NVJITLINK_ERROR_INVALID_INPUT: 3
      NVJITLINK_ERROR_PTX_COMPILE: 4
      NVJITLINK_ERROR_NVVM_COMPILE: 5
      NVJITLINK_ERROR_INTERNAL: 6
      NVJITLINK_ERROR_THREADPOOL: 7
      NVJITLINK_ERROR_UNRECOGNIZED_INPUT: 8
      NVJITLINK_ERROR_FINALIZE: 9
      NVJITLINK_ERROR_NULL_INPUT: 10
      NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS: 11
      NVJITLINK_ERROR_INCORRECT_INPUT_TYPE: 12
      NVJITLINK_ERROR_ARCH_MISMATCH: 13
      NVJITLINK_ERROR_OUTDATED_LIBRARY: 14
      NVJITLINK_ERROR_MISSING_FATBIN: 15
      NVJITLINK_ERROR_UNRECOGNIZED_ARCH: 16
      NVJITLINK_ERROR_UNSUPPORTED_ARCH: 17
      NVJITLINK_ERROR_LTO_NOT_ENABLED: 18
  nvJitLinkInputType:
    guard: nvJitLink_INCLUDED
    members:
      NVJITLINK_INPUT_NONE: 0
      NVJITLINK_INPUT_CUBIN: 1
      NVJITLINK_INPUT_PTX: 2
      NVJITLINK_INPUT_LTOIR: 3
      NVJITLINK_INPUT_FATBIN: 4
      NVJITLINK_INPUT_OBJECT: 5
      NVJITLINK_INPUT_LIBRARY: 6
      NVJITLINK_INPUT_INDEX: 7
      NVJITLINK_INPUT_ANY: 10
typedefs:
  nvJitLinkHandle: struct nvJitLink *
functions:
  nvJitLinkCreate:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle *
      numOptions: uint32_t
      options: const char **
  nvJitLinkDestroy:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle *
  nvJitLinkAddData:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      inputType: nvJitLinkInputType
      data: const void *
      size: size_t
      name: const char *
  nvJitLinkAddFile:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      inputType: nvJitLinkInputType
      fileName: const char *
  nvJitLinkComplete:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
  nvJitLinkGetLinkedCubinSize:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      size: size_t *
  nvJitLinkGetLinkedCubin:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      cubin: void *
  nvJitLinkGetLinkedPtxSize:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      size: size_t *
  nvJitLinkGetLinkedPtx:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      ptx: char *
  nvJitLinkGetLinkedLTOIRSize:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      size: size_t *
  nvJitLinkGetLinkedLTOIR:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      ltoir: void *
  nvJitLinkGetErrorLogSize:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      size: size_t *
  nvJitLinkGetErrorLog:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      log: char *
  nvJitLinkGetInfoLogSize:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      size: size_t *
  nvJitLinkGetInfoLog:
    returns: nvJitLinkResult
    params:
      handle: nvJitLinkHandle
      log: char *
  nvJitLinkVersion:
    returns: nvJitLinkResult
    params:
      major: unsigned int *
      minor: unsigned int *
