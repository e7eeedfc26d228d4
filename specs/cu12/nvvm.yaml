format: 1
module: cu12.nvvm
api: nvvm
cuda_version: 12090
target: linux-x86_64
other_targets:
  linux-aarch64: {}
  windows-x86_64: {}
enums:
  nvvmResult:
    guard: NVVM_H
    members:
      NVVM_SUCCESS: 0
      NVVM_ERROR_OUT_OF_MEMORY: 1
      NVVM_ERROR_PROGRAM_CREATION_FAILURE: 2
      NVVM_ERROR_IR_VERSION_MISMATCH: 3
      NVVM_ERROR_INVALID_INPUT: 4
      NVVM_ERROR_INVALID_PROGRAM: 5
      NVVM_ERROR_INVALID_IR: 6
      NVVM_ERROR_INVALID_OPTION: 7
      NVVM_ERROR_NO_MODULE_IN_PROGRAM: 8
      NVVM_ERROR_COMPILATION: 9
      NVVM_ERROR_CANCELLED: 10
typedefs:
  nvvmProgram: struct _nvvmProgram *
functions:
  nvvmGetErrorString:
    returns: const char *
    params:
      result: nvvmResult
  nvvmVersion:
    returns: nvvmResult
    params:
      major: int *
      minor: int *
  nvvmIRVersion:
    returns: nvvmResult
    params:
      majorIR: int *
      minorIR: int *
      majorDbg: int *
      minorDbg: int *
  nvvmCreateProgram:
    returns: nvvmResult
    params:
      prog: nvvmProgram *
  nvvmDestroyProgram:
    returns: nvvmResult
    params:
      prog: nvvmProgram *
  nvvmAddModuleToProgram:
    returns: nvvmResult
    params:
      prog: nvvmProgram
      buffer: const char *
      size: size_t
      name: const char *
  nvvmLazyAddModuleToProgram:
    returns: nvvmResult
    params:
      prog: nvvmProgram
      buffer: const char *
      size: size_t
      name: const char *
  nvvmCompileProgram:
    returns: nvvmResult
    params:
      prog: nvvmProgram
      numOptions: int
      options: const char **
  nvvmVerifyProgram:
    returns: nvvmResult
    params:
      prog: nvvmProgram
      numOptions: int
      options: const char **
  nvvmGetCompiledResultSize:
    returns: nvvmResult
    params:
      prog: nvvmProgram
      bufferSizeRet: size_t *
  nvvmGetCompiledResult:
    returns: nvvmResult
    params:
      prog: nvvmProgram
      buffer: char *
  nvvmGetProgramLogSize:
    returns: nvvmResult
    params:
      prog: nvvmProgram
      bufferSizeRet: size_t *
  nvvmGetProgramLog:
    returns: nvvmResult
    params:
      prog: nvvmProgram
      buffer: char *
