format: 1
# The roles are model-labelled, from the headers of CUDA 12.9 and 13.

headers:
  required: [nvtx3/nvToolsExt.h]
  optional:
    - nvtx3/nvToolsExtCuda.h
    - nvtx3/nvToolsExtCudaRt.h
    - nvtx3/nvToolsExtSync.h
    - nvtx3/nvToolsExtPayload.h
    - nvtx3/nvToolsExtCounters.h
    - nvtx3/nvToolsExtMem.h
    - nvtx3/nvToolsExtMemCudaRt.h
  own: ["nvToolsExt*.h"]
  # Or else the headers define every function themselves.
  defines: [NVTX_NO_IMPL]
  version_header: cuda_runtime_api.h
  version_macro: CUDART_VERSION

library:
  files: {linux: libnvtx3interop.so.1}
  wheel: "nvidia/cu{major}"
  install: "cuda-toolkit[nvtx]=={major}.*"
  releases: {12: {wheel: nvidia/nvtx}}
  any_release: true
  devices: true

policies: {pointers: supplied, typedefs: plain, null_handles: none, no_status: value}

defaults:
  "nvtxEventAttributes_t.version": NVTX_VERSION
  "nvtxResourceAttributes_t.version": NVTX_VERSION
  "nvtxSyncUserAttributes_t.version": NVTX_VERSION
  "nvtx*Attributes_t.size": sizeof
  "nvtx*.structSize": sizeof
  "nvtxMem*.extCompatID": NVTX_EXT_COMPATID_MEM
fields:
  "nvtx*": {"const char *": text}

absent:
  nvtxNameClCommandQueueA: &opencl its header needs OpenCL's
  nvtxNameClCommandQueueW: *opencl
  nvtxNameClContextA: *opencl
  nvtxNameClContextW: *opencl
  nvtxNameClDeviceA: *opencl
  nvtxNameClDeviceW: *opencl
  nvtxNameClEventA: *opencl
  nvtxNameClEventW: *opencl
  nvtxNameClMemObjectA: *opencl
  nvtxNameClMemObjectW: *opencl
  nvtxNameClProgramA: *opencl
  nvtxNameClProgramW: *opencl
  nvtxNameClSamplerA: *opencl
  nvtxNameClSamplerW: *opencl
