format: 1
module: cu12.nvfatbin
api: nvfatbin
cuda_version: 12090
target: linux-x86_64
other_targets:
  linux-aarch64: {}
  windows-x86_64: {}
enums:
  nvFatbinResult:
    guard: nvFatbin_INCLUDED
    members:
      NVFATBIN_SUCCESS: 0
      NVFATBIN_ERROR_INTERNAL: 1
      NVFATBIN_ERROR_ELF_ARCH_MISMATCH: 2
      NVFATBIN_ERROR_ELF_SIZE_MISMATCH: 3
      NVFATBIN_ERROR_MISSING_PTX_VERSION: 4
      NVFATBIN_ERROR_NULL_POINTER: 5
      NVFATBIN_ERROR_COMPRESSION_FAILED: 6
      NVFATBIN_ERROR_COMPRESSED_SIZE_EXCEEDED: 7
      NVFATBIN_ERROR_UNRECOGNIZED_OPTION: 8
      NVFATBIN_ERROR_INVALID_ARCH: 9
      NVFATBIN_ERROR_INVALID_NVVM: 10
      NVFATBIN_ERROR_EMPTY_INPUT: 11
      NVFATBIN_ERROR_MISSING_PTX_ARCH: 12
      NVFATBIN_ERROR_PTX_ARCH_MISMATCH: 13
      NVFATBIN_ERROR_MISSING_FATBIN: 14
      NVFATBIN_ERROR_INVALID_INDEX: 15
      NVFATBIN_ERROR_IDENTIFIER_REUSE: 16
      NVFATBIN_ERROR_INTERNAL_PTX_OPTION: 17
typedefs:
  nvFatbinHandle: struct _nvFatbinHandle *
functions:
  nvFatbinGetErrorString:
    returns: const char *
    params:
      result: nvFatbinResult
  nvFatbinCreate:
    returns: nvFatbinResult
    params:
      handle_indirect: nvFatbinHandle *
      options: const char **
      optionsCount: size_t
  nvFatbinDestroy:
    returns: nvFatbinResult
    params:
      handle_indirect: nvFatbinHandle *
  nvFatbinAddPTX:
    returns: nvFatbinResult
    params:
      handle: nvFatbinHandle
      code: const char *
      size: size_t
      arch: const char *
      identifier: const char *
      optionsCmdLine: const char *
  nvFatbinAddCubin:
    returns: nvFatbinResult
    params:
      handle: nvFatbinHandle
      code: const void *
      size: size_t
      arch: const char *
      identifier: const char *
  nvFatbinAddLTOIR:
    returns: nvFatbinResult
    params:
      handle: nvFatbinHandle
      code: const void *
      size: size_t
      arch: const char *
      identifier: const char *
      optionsCmdLine: const char *
  nvFatbinAddIndex:
    returns: nvFatbinResult
    params:
      handle: nvFatbinHandle
      code: const void *
      size: size_t
      identifier: const char *
  nvFatbinAddReloc:
    returns: nvFatbinResult
    params:
      handle: nvFatbinHandle
      code: const void *
      size: size_t
  nvFatbinSize:
    returns: nvFatbinResult
    params:
      handle: nvFatbinHandle
      size: size_t *
  nvFatbinGet:
    returns: nvFatbinResult
    params:
      handle: nvFatbinHandle
      buffer: void *
  nvFatbinVersion:
    returns: nvFatbinResult
    params:
      major: unsigned int *
      minor: unsigned int *
