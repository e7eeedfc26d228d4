"""Time PyTorch's kernels with CUPTI. It needs a GPU, and the module from two commands:

cuda-enums extract --api cupti -o cupti.yaml
cuda-enums build cupti.yaml -o .
"""

import mmap
from collections.abc import Callable
from typing import Any

import cupti
from cupti import checked

KERNEL = cupti.CUpti_ActivityKind.CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL


def kernel_timings(work: Callable[[], object]) -> list[tuple[str, int]]:
    """Return the name and nanoseconds of each kernel that `work` runs and waits for."""
    timings, buffers = [], []

    def on_request() -> tuple[mmap.mmap, int, int]:
        buffers.append(mmap.mmap(-1, 1 << 20))
        return buffers[-1], len(buffers[-1]), 0

    def on_full(context: Any, stream: int, buffer: int, size: int, used: int) -> None:
        status, record = cupti.cuptiActivityGetNextRecord(buffer, used, None)
        while status is cupti.CUptiResult.CUPTI_SUCCESS:
            if record.kind is KERNEL:
                # Later versions of this record add fields at its end.
                kernel = cupti.CUpti_ActivityKernel9(record.getPtr())
                timings.append((kernel.name.decode(), kernel.end - kernel.start))
            status, record = cupti.cuptiActivityGetNextRecord(buffer, used, record)

    checked.cuptiActivityRegisterCallbacks(on_request, on_full)
    checked.cuptiActivityEnable(KERNEL)
    try:
        work()
    finally:
        checked.cuptiActivityDisable(KERNEL)
        checked.cuptiActivityFlushAll(cupti.CUpti_ActivityFlag.CUPTI_ACTIVITY_FLAG_FLUSH_FORCED)
    return timings


if __name__ == "__main__":
    import torch

    matrix = torch.rand(2048, 2048, device="cuda")
    for name, nanoseconds in kernel_timings(lambda: (matrix @ matrix).cpu()):
        print(f"{nanoseconds / 1000:.0f} us {name}")
