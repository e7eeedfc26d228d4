"""Compile a kernel to PTX and CUBIN with NVRTC, and show a compile error. No GPU is needed."""

from cuda_enums import NvrtcError
from cuda_enums.nvrtc import checked as nvrtc

SAXPY = """
extern "C" __global__ void saxpy(float a, const float *x, float *y, size_t n) {
    size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}
"""


def compile_kernel(source: str, architecture: str = "sm_80") -> tuple[bytes, bytes]:
    """Return the PTX and the CUBIN. A failure carries the compiler's log."""
    program = nvrtc.nvrtcCreateProgram(source, "kernel.cu", 0, [], [])
    try:
        nvrtc.nvrtcCompileProgram(program, 1, [f"--gpu-architecture={architecture}"])
        return nvrtc.nvrtcGetPTX(program), nvrtc.nvrtcGetCUBIN(program)
    finally:
        nvrtc.nvrtcDestroyProgram(program)


if __name__ == "__main__":
    ptx, cubin = compile_kernel(SAXPY)
    print(ptx.rstrip(b"\0").decode())
    print(f"PTX: {len(ptx)} bytes. CUBIN: {len(cubin)} bytes.\n")
    try:
        compile_kernel(SAXPY.replace("a * x", "b * x"))
    except NvrtcError as error:
        print(error)
