format: 1
cuda_version: 13050
# The pointers of this version's functions have been checked against the header.
reviewed: 13050

headers:
  required: [nvFatbin.h]
  # The header states no version of its own.
  version_header: cuda.h
  version_macro: CUDA_VERSION

library:
  files: {linux: "libnvfatbin.so.{major}", windows: "nvfatbin_{major}0_0.dll"}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[nvfatbin]=={major}.*"
  releases: {12: {wheel: nvidia/nvfatbin}}
  version: {function: nvFatbinVersion, form: pair}
  errors: {class: nvFatbinError, text: nvFatbinGetErrorString, frees: {nvFatbinCreate: nvFatbinDestroy}}

# The names and the style of cuda.bindings' module.
# The plain style and the fields run every correct program of cuda.bindings.
policies: {arguments: drop_in}
status: nvFatbinResult
raises: true
integer_handles: true
function_names: {strip_prefix: [nvFatbin], snake_case: true}
rename: {nvFatbinResult: Result}
strip_prefix: {nvFatbinResult: NVFATBIN_}
rename_parameters: {handle_indirect: handle}

parameters:
  nvFatbinGetErrorString: {return: str}
  nvFatbinCreate:
    handle_indirect: {role: out, on_failure: true}
    options: {role: array, count: optionsCount, takes_address: true}
  nvFatbinDestroy: {handle_indirect: updated}
  "nvFatbinAdd*": {code: {role: in, size: size}}
  nvFatbinGet: {buffer: {role: filled, query: nvFatbinSize}}
