"""`python -m stencil` blurs a ramp. This needs a GPU, and no framework."""

import array

from cuda_enums.driver import checked as cuda

from . import ops

cuda.cuInit(0)
cuda.cuCtxSetCurrent(cuda.cuDevicePrimaryCtxRetain(0))
result = array.array("f", [0] * 4)
x, y = cuda.cuMemAlloc(16), cuda.cuMemAlloc(16)

ops.ramp(1, 4, x, 4)
ops.fill(1, 4, y, -1.0, 4)
ops.blur(1, 4, ops.Window(edge=ops.Edge.wrap, gain=2), x, y, 4)
cuda.cuMemcpyDtoH(result, y, 16)
print(*result)
