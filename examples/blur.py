"""Two kernels that share a constant, from one compile. This needs a GPU, and no framework."""

import array

from cuda_enums.driver import Program
from cuda_enums.driver import checked as cuda

SOURCE = """
__constant__ float weights[3];

__device__ float weighted(const float *centre, int step, int at, int length) {
    return weights[0] * (at > 0 ? centre[-step] : 0) + weights[1] * *centre
         + weights[2] * (at + 1 < length ? centre[step] : 0);
}
__global__ void rows(float *out, const float *in, int side) {
    int i = blockIdx.x * side + threadIdx.x;
    out[i] = weighted(in + i, 1, threadIdx.x, side);
}
__global__ void columns(float *out, const float *in, int side) {
    int i = blockIdx.x * side + threadIdx.x;
    out[i] = weighted(in + i, side, blockIdx.x, side);
}
"""
SIDE = 3

cuda.cuInit(0)
cuda.cuCtxSetCurrent(cuda.cuDevicePrimaryCtxRetain(0))
program = Program(SOURCE, ["rows", "columns"], variables=["weights"])
cuda.cuMemcpyHtoD(program.variable("weights"), array.array("f", [1, 2, 1]), 12)

image = array.array("f", [0, 0, 0, 0, 1, 0, 0, 0, 0])
size = len(image) * image.itemsize
x, y = cuda.cuMemAlloc(size), cuda.cuMemAlloc(size)
cuda.cuMemcpyHtoD(x, image, size)
program["rows"](SIDE, SIDE, y, x, SIDE)
program["columns"](SIDE, SIDE, x, y, SIDE)
cuda.cuMemcpyDtoH(image, x, size)
print(*(f"{each:g}" for each in image))
