"""For an installed wheel: a kernel through NVRTC and nvJitLink, of whichever release is there."""

from cuda_enums.auto import nvjitlink, runtime
from cuda_enums.auto.nvrtc import checked as nvrtc

program = nvrtc.nvrtcCreateProgram('extern "C" __global__ void k() {}', "k.cu", 0, [], [])
nvrtc.nvrtcCompileProgram(program, 0, [])
ptx, linker = nvrtc.nvrtcGetPTX(program), nvjitlink.create(1, ["-arch=sm_80"])
nvjitlink.add_data(linker, nvjitlink.InputType.PTX, ptx, len(ptx), "k")
nvjitlink.complete(linker)
assert nvjitlink.get_linked_cubin(linker).startswith(b"\x7fELF")
print(*nvrtc.nvrtcVersion(), runtime.CUDART_VERSION)
