format: 1
cuda_version: 13050
# The pointers of this version's functions have been checked against the header.
reviewed: 13050

headers:
  required: [nvvm.h]
  # The header states no version of its own.
  version_header: cuda.h
  version_macro: CUDA_VERSION

library:
  files: {linux: "libnvvm.so.4", windows: "nvvm64_40_0.dll"}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[nvvm]=={major}.*"
  releases:
    12:
      files: {linux: libnvvm.so, windows: nvvm64_40_0.dll}
      wheel: nvidia/cuda_nvcc/nvvm
      install: "cuda-toolkit[nvcc]==12.*"
  toolkit_folder: nvvm
  errors:
    class: nvvmError
    text: nvvmGetErrorString
    logs: {nvvmCompileProgram: nvvmGetProgramLog, nvvmVerifyProgram: nvvmGetProgramLog}

# The names and the style of cuda.bindings' module.
# The plain style and the fields run every correct program of cuda.bindings.
policies: {arguments: drop_in}
status: nvvmResult
raises: true
integer_handles: true
function_names: {strip_prefix: [nvvm], snake_case: true}
rename: {nvvmResult: Result}
strip_prefix: {nvvmResult: NVVM_}

parameters:
  nvvmGetErrorString: {return: str}
  nvvmDestroyProgram: {prog: updated}
  nvvmAddModuleToProgram: &module {buffer: {role: in, size: size}, name: {optional: true}}
  nvvmLazyAddModuleToProgram: *module
  nvvmCompileProgram: &options {options: {role: array, count: numOptions, takes_address: true}}
  nvvmVerifyProgram: *options
  nvvmGetCompiledResult: {buffer: {role: filled, query: nvvmGetCompiledResultSize}}
  nvvmGetProgramLog: {buffer: {role: filled, query: nvvmGetProgramLogSize}}
