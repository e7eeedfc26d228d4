"""Compile a kernel, and launch it on PyTorch's tensors in PyTorch's stream. This needs a GPU."""

from ctypes import POINTER, c_float, c_size_t

import torch
from compile_kernel import SAXPY, compile_kernel

from cuda_enums.driver import checked as cuda

x = torch.arange(1000.0, device="cuda")
y = torch.ones_like(x)

_, cubin = compile_kernel(SAXPY, "sm_{}{}".format(*torch.cuda.get_device_capability()))
kernel = cuda.cuModuleGetFunction(cuda.cuModuleLoadData(cubin), "saxpy")

# With POINTER(c_float), a tensor of any other type is an error.
arguments = (2.5, x, y, len(x)), (c_float, POINTER(c_float), POINTER(c_float), c_size_t)
stream = torch.cuda.current_stream().cuda_stream
cuda.cuLaunchKernel(kernel, (len(x) + 127) // 128, 1, 1, 128, 1, 1, 0, stream, arguments, None)

torch.testing.assert_close(y, 2.5 * x + 1)
print(f"saxpy is right for {len(x)} elements of a tensor")
