format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13. Outputs are listed by name, so
# that a function of a newer release leaves its pointers to the caller.

headers:
  required: [cufft.h]
  optional: [cufftXt.h, cufft_device.h]
  defines: [CUFFT_ENABLE_EXPERIMENTAL_API, bool=_Bool]
  own: ["cufft*.h", cudalibxt.h]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: libcufft.so.12, windows: cufft64_12.dll}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[cufft]=={major}.*"
  releases: {12: {wheel: nvidia/cufft, files: {linux: libcufft.so.11, windows: cufft64_11.dll}}}
  version: {function: cufftGetProperty, form: property, macros: [CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH]}
  devices: true
  errors: {class: CufftError}

policies: {pointers: supplied, typedefs: plain, null_handles: none, no_status: value}
status:
  type: cufftResult
  codes:
    CUFFT_SUCCESS: 0
    CUFFT_INVALID_PLAN: 1
    CUFFT_ALLOC_FAILED: 2
    CUFFT_INVALID_TYPE: 3
    CUFFT_INVALID_VALUE: 4
    CUFFT_INTERNAL_ERROR: 5
    CUFFT_EXEC_FAILED: 6
    CUFFT_SETUP_FAILED: 7
    CUFFT_INVALID_SIZE: 8
    CUFFT_UNALIGNED_DATA: 9
    CUFFT_INVALID_DEVICE: 11
    CUFFT_NO_WORKSPACE: 13
    CUFFT_NOT_IMPLEMENTED: 14
    CUFFT_NOT_SUPPORTED: 16
    CUFFT_MISSING_DEPENDENCY: 17
    CUFFT_NVRTC_FAILURE: 18
    CUFFT_NVJITLINK_FAILURE: 19
    CUFFT_NVSHMEM_FAILURE: 20
    CUFFT_INCOMPLETE_PARAMETER_LIST: 10
    CUFFT_PARSE_ERROR: 12
    CUFFT_LICENSE_ERROR: 15

release_with: {cufftDestroy: plan}
device_pointers: ["cufft*Exec*.[io]data", cufftXtExec.input, cufftXtExec.output, cufftSetWorkArea.workArea]

parameters:
  cufftSetWorkArea: {workArea: {kept_by: plan, slot: work_area}}
  # The plan tells how the data lies.
  "cufft*Exec*": {"[io]data": &laid_out {order: dense}, input: *laid_out, output: *laid_out}
  cufftPlan1d: {plan: out}
  cufftPlan2d: {plan: out}
  cufftPlan3d: {plan: out}
  cufftPlanMany:
    plan: out
    n: &shape {role: array, count: rank}
    inembed: &layout {role: array, count: rank, optional: true}
    onembed: *layout
  # With several GPUs there is a size for each, and they come back as a list.
  cufftMakePlan1d: {workSize: &sizes {role: out_array, count: 64, first: true, until: 0xFFFFFFFFFFFFFFFF}}
  cufftMakePlan2d: {workSize: *sizes}
  cufftMakePlan3d: {workSize: *sizes}
  cufftMakePlanMany: {n: *shape, inembed: *layout, onembed: *layout, workSize: *sizes}
  cufftMakePlanMany64: {n: *shape, inembed: *layout, onembed: *layout, workSize: *sizes}
  cufftGetSizeMany64: {n: *shape, inembed: *layout, onembed: *layout, workSize: *sizes}
  cufftEstimate1d: {workSize: out}
  cufftEstimate2d: {workSize: out}
  cufftEstimate3d: {workSize: out}
  cufftEstimateMany: {n: *shape, inembed: *layout, onembed: *layout, workSize: out}
  cufftCreate: {handle: out}
  cufftGetSize1d: {workSize: *sizes}
  cufftGetSize2d: {workSize: *sizes}
  cufftGetSize3d: {workSize: *sizes}
  cufftGetSizeMany: {n: *shape, inembed: *layout, onembed: *layout, workArea: *sizes}
  cufftGetSize: {workSize: *sizes}
  cufftGetVersion: {version: out}
  cufftGetProperty: {value: out}
  cufftGetPlanPropertyInt64: {returnPtrValue: out}
  cufftXtSetGPUs: {whichGPUs: {role: array, count: nGPUs}}
  cufftXtMalloc: {descriptor: out}
  cufftXtMakePlanMany: {n: *shape, inembed: *layout, onembed: *layout, workSize: *sizes}
  cufftXtGetSizeMany: {n: *shape, inembed: *layout, onembed: *layout, workSize: *sizes}
