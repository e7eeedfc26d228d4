format: 1
cuda_version: 13050
# The pointers of this version's functions have been checked against the header.
reviewed: 13050

headers:
  required: [nvrtc.h]
  # nvrtc.h states no version of its own.
  version_header: cuda.h
  version_macro: CUDA_VERSION
  versioned_file: libnvrtc-builtins.so.

library:
  files: {linux: "libnvrtc.so.{major}", windows: "nvrtc64_{major}0_0.dll"}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[nvrtc]=={major}.*"
  picks_release: true
  releases:
    12: {wheel: nvidia/cuda_nvrtc}
    11:
      files: {linux: libnvrtc.so.11.2, windows: nvrtc64_112_0.dll}
      wheel: nvidia/cuda_nvrtc
      install: nvidia-cuda-nvrtc-cu11
  version: {function: nvrtcVersion, form: pair}
  preload: {nvrtcCompileProgram: nvrtc-builtins}
  # A program belongs to the copy of the library that made it.
  handles: "nvrtc{major}"
  errors:
    class: NvrtcError
    name: nvrtcGetErrorString
    text: nvrtcGetErrorString
    logs: {nvrtcCompileProgram: nvrtcGetProgramLog}

# The plain style and the fields run every correct program of cuda.bindings.
policies: {arguments: drop_in}
status: nvrtcResult
# cuda.bindings lists members by value.
order_by_value: true

# tests/bindings/test_real_libraries.py shows that these do not wait for a compile.
keep_gil: [nvrtcGetErrorString, nvrtcVersion, nvrtcGetNumSupportedArchs]
remember: [nvrtcGetErrorString]

parameters:
  nvrtcGetSupportedArchs: {supportedArchs: {role: out_array, query: nvrtcGetNumSupportedArchs}}
  nvrtcCreateProgram:
    name: {optional: true}
    headers: {role: array, count: numHeaders}
    includeNames: {role: array, count: numHeaders}
  # It clears the caller's handle, which makes a second destroy harmless.
  nvrtcDestroyProgram: {prog: updated}
  nvrtcCompileProgram: {options: {role: array, count: numOptions}}
  nvrtcGetPTX: {ptx: {role: filled, query: nvrtcGetPTXSize}}
  nvrtcGetCUBIN: {cubin: {role: filled, query: nvrtcGetCUBINSize}}
  nvrtcGetLTOIR: {LTOIR: {role: filled, query: nvrtcGetLTOIRSize}}
  nvrtcGetOptiXIR: {optixir: {role: filled, query: nvrtcGetOptiXIRSize}}
  nvrtcGetTileIR: {TileIR: {role: filled, query: nvrtcGetTileIRSize}}
  nvrtcGetProgramLog: {log: {role: filled, query: nvrtcGetProgramLogSize}}
  nvrtcInstallBundledHeaders: &logged {errorLog: {role: out, on_failure: true}}
  nvrtcRemoveBundledHeaders: *logged
  nvrtcGetBundledHeadersInfo: *logged
  # NVRTC only hands the payload back to the callback.
  nvrtcSetFlowCallback: {payload: {read_only: true}}

# CUDA 11 and 12 have this one.
other_toolkits:
  nvrtcGetNVVM: {nvvm: {role: filled, query: nvrtcGetNVVMSize}}

handwritten:
  sizeof: {file: handwritten/sizeof.pxi, stub: "(objType: type[_Handle] | type[_Struct]) -> int"}
  include_folders: {file: handwritten/nvrtc_helpers.pxi, stub: "() -> list[str]"}
