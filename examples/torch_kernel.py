"""Compile a kernel, and launch it on PyTorch's tensors in PyTorch's stream. This needs a GPU."""

import torch
from compile_kernel import SAXPY

from cuda_enums.driver import Kernel

x = torch.arange(1000.0, device="cuda")
y = torch.ones_like(x)

saxpy = Kernel.compile(SAXPY, "saxpy")
# A tensor of another type, or one argument too few, would be an error.
saxpy((len(x) + 127) // 128, 128, 2.5, x, y, len(x))

torch.testing.assert_close(y, 2.5 * x + 1)
print(f"saxpy is right for {len(x)} elements of a tensor")
