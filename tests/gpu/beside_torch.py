"""What the libraries' scenes share. Those named guard_* make a likely mistake."""

import os

# The scenes then need no GPU, and only their own calls are checked, over idle libraries.
DRY = bool(os.environ.get("CUDA_ENUMS_DRY_SCENES"))
GPU = "cpu" if DRY else "cuda"
F32, F64, F16, C32, BF16 = 0, 1, 2, 4, 14  # cudaDataType


def start():
    import torch

    if DRY:
        from ..kernels.frameworks import Tensor

        # Every tensor then says that it is on a GPU.
        torch.Tensor.__dlpack_c_exchange_api__ = Tensor.__dlpack_c_exchange_api__
    torch.manual_seed(0)
    torch.zeros(1, device=GPU)
    return torch


def stream(torch):
    return 0 if DRY else torch.cuda.current_stream()


def rand(torch, *shape, **options):
    return torch.rand(*shape, device=GPU, **options)


def empty(torch, size):
    return torch.empty(max(size, 16), dtype=torch.uint8, device=GPU)


def close(got, wanted, tolerance=1e-3):
    import torch

    if not DRY:
        torch.cuda.synchronize()
        torch.testing.assert_close(got, wanted, rtol=tolerance, atol=tolerance)


def true(condition, why=""):
    assert DRY or condition, why


def refuses(call, why):
    try:
        call()
    except (TypeError, ValueError):
        return
    raise AssertionError(why)


def side_stream(torch):
    """A stream that is busy, so that work which lands in another one runs too early."""
    import contextlib

    @contextlib.contextmanager
    def busy():
        torch.cuda.synchronize()
        with torch.cuda.stream(torch.cuda.Stream()):
            torch.cuda._sleep(300_000_000)
            yield

    return contextlib.nullcontext() if DRY else busy()
