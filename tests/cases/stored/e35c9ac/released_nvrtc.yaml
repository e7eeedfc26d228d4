format: 1
module: released_nvrtc
api: nvrtc
cuda_version: 13050
enums:
  nvrtcResult:
    guard: __NVRTC_H__
    members:
      NVRTC_SUCCESS: 0
      NVRTC_ERROR_OUT_OF_MEMORY: 1
      NVRTC_ERROR_PROGRAM_CREATION_FAILURE: 2
      NVRTC_ERROR_INVALID_INPUT: 3
      NVRTC_ERROR_INVALID_PROGRAM: 4
      NVRTC_ERROR_INVALID_OPTION: 5
      NVRTC_ERROR_COMPILATION: 6
      NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: 7
      NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: 8
      NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: 9
      NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: 10
      NVRTC_ERROR_INTERNAL_ERROR: 11
      NVRTC_ERROR_TIME_FILE_WRITE_FAILED: 12
      NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: 13
      NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: 14
      NVRTC_ERROR_PCH_CREATE: 15
      NVRTC_ERROR_CANCELLED: 16
      NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: 17
      NVRTC_ERROR_BUSY: 18
constants:
  NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS: 0
  NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE: 1
  NVRTC_INSTALL_HEADERS_NO_WAIT: 2
typedefs:
  nvrtcProgram: struct _nvrtcProgram *
  nvrtcBundledHeadersInfo: struct nvrtcBundledHeadersInfo
structs:
  nvrtcBundledHeadersInfo:
    size: 40
    alignment: 8
    fields:
      available: {offset: 0, type: int}
      compressedSize: {offset: 8, type: size_t}
      uncompressedSize: {offset: 16, type: size_t}
      cudaVersionMajor: {offset: 24, type: int}
      cudaVersionMinor: {offset: 28, type: int}
      numFiles: {offset: 32, type: unsigned int}
functions:
  nvrtcGetErrorString:
    returns: const char *
    params:
      result: nvrtcResult
  nvrtcVersion:
    returns: nvrtcResult
    params:
      major: int *
      minor: int *
  nvrtcGetNumSupportedArchs:
    returns: nvrtcResult
    params:
      numArchs: int *
  nvrtcGetSupportedArchs:
    returns: nvrtcResult
    params:
      supportedArchs: int *
  nvrtcCreateProgram:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram *
      src: const char *
      name: const char *
      numHeaders: int
      headers: const char *const *
      includeNames: const char *const *
  nvrtcDestroyProgram:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram *
  nvrtcCompileProgram:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      numOptions: int
      options: const char *const *
  nvrtcGetPTXSize:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      ptxSizeRet: size_t *
  nvrtcGetPTX:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      ptx: char *
  nvrtcGetCUBINSize:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      cubinSizeRet: size_t *
  nvrtcGetCUBIN:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      cubin: char *
  nvrtcGetLTOIRSize:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      LTOIRSizeRet: size_t *
  nvrtcGetLTOIR:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      LTOIR: char *
  nvrtcGetOptiXIRSize:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      optixirSizeRet: size_t *
  nvrtcGetOptiXIR:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      optixir: char *
  nvrtcGetProgramLogSize:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      logSizeRet: size_t *
  nvrtcGetProgramLog:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      log: char *
  nvrtcAddNameExpression:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      name_expression: const char *const
  nvrtcGetLoweredName:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      name_expression: const char *const
      lowered_name: const char **
  nvrtcGetPCHHeapSize:
    returns: nvrtcResult
    params:
      ret: size_t *
  nvrtcSetPCHHeapSize:
    returns: nvrtcResult
    params:
      size: size_t
  nvrtcGetPCHCreateStatus:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
  nvrtcGetPCHHeapSizeRequired:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      size: size_t *
  nvrtcSetFlowCallback:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      callback: int (*)(void *, void *)
      payload: void *
  nvrtcGetTileIRSize:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      TileIRSizeRet: size_t *
  nvrtcGetTileIR:
    returns: nvrtcResult
    params:
      prog: nvrtcProgram
      TileIR: char *
  nvrtcInstallBundledHeaders:
    returns: nvrtcResult
    params:
      installPath: const char *
      flags: unsigned int
      errorLog: const char **
  nvrtcGetBundledHeadersInfo:
    returns: nvrtcResult
    params:
      info: nvrtcBundledHeadersInfo *
      errorLog: const char **
  nvrtcRemoveBundledHeaders:
    returns: nvrtcResult
    params:
      installPath: const char *
      errorLog: const char **
