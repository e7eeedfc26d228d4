format: 1
cuda_version: 13050
# The pointers of this version's functions have been checked against the header.
reviewed: 13050

headers:
  required: [nvJitLink.h]
  # Its inline functions call symbols that hold a minor version, but have symbols of their own too.
  exports_inline: true
  # The header states no version of its own.
  version_header: cuda.h
  version_macro: CUDA_VERSION

library:
  files: {linux: "libnvJitLink.so.{major}", windows: "nvJitLink_{major}0_0.dll"}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[nvjitlink]=={major}.*"
  releases: {12: {wheel: nvidia/nvjitlink}}
  # Before 12.3 the library has only these.
  older_symbols: "__{symbol}_{major}_0"
  version: {function: nvJitLinkVersion, form: pair}
  errors:
    class: nvJitLinkError
    frees: {nvJitLinkCreate: nvJitLinkDestroy}
    logs:
      nvJitLinkCreate: nvJitLinkGetErrorLog
      nvJitLinkAddData: nvJitLinkGetErrorLog
      nvJitLinkAddFile: nvJitLinkGetErrorLog
      nvJitLinkComplete: nvJitLinkGetErrorLog

# The names and the style of cuda.bindings' module.
# The plain style and the fields run every correct program of cuda.bindings.
policies: {arguments: drop_in}
status: nvJitLinkResult
raises: true
integer_handles: true
function_names: {strip_prefix: [nvJitLink], snake_case: true}
rename: {nvJitLinkResult: Result, nvJitLinkInputType: InputType}
strip_prefix: {nvJitLinkResult: NVJITLINK_, nvJitLinkInputType: NVJITLINK_INPUT_}

parameters:
  nvJitLinkCreate:
    handle: {role: out, on_failure: true}
    options: {role: array, count: numOptions, takes_address: true}
  nvJitLinkDestroy: {handle: updated}
  nvJitLinkAddData: {data: {size: size}, name: {optional: true}}
  nvJitLinkGetLinkedCubin: {cubin: {role: filled, query: nvJitLinkGetLinkedCubinSize}}
  nvJitLinkGetLinkedPtx: {ptx: {role: filled, query: nvJitLinkGetLinkedPtxSize}}
  nvJitLinkGetLinkedLTOIR: {ltoir: {role: filled, query: nvJitLinkGetLinkedLTOIRSize}}
  nvJitLinkGetErrorLog: {log: {role: filled, query: nvJitLinkGetErrorLogSize}}
  nvJitLinkGetInfoLog: {log: {role: filled, query: nvJitLinkGetInfoLogSize}}
