format: 1
# The pointers of this version's functions have been checked against the header.
cuda_version: 13050

headers:
  required: [nvrtc.h]
  # nvrtc.h states no version of its own.
  version_header: cuda.h
  version_macro: CUDA_VERSION
  versioned_file: libnvrtc-builtins.so.

status: nvrtcResult
# cuda.bindings lists members by value.
order_by_value: true

# These read constants, so they cannot block.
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
  # NVRTC only hands the payload back to the callback.
  nvrtcSetFlowCallback: {payload: {read_only: true}}

# CUDA 11 and 12 have this one.
other_toolkits:
  nvrtcGetNVVM: {nvvm: {role: filled, query: nvrtcGetNVVMSize}}

handwritten:
  sizeof: {file: handwritten/sizeof.pxi, stub: "(objType: type[_Handle] | type[_Struct]) -> int"}
