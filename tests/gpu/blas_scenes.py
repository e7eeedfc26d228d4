"""cuBLAS and cuBLASLt, beside PyTorch."""

import ctypes

from .beside_torch import (
    BF16,
    C32,
    DRY,
    F16,
    F32,
    F64,
    GPU,
    close,
    empty,
    rand,
    refuses,
    side_stream,
    start,
    stream,
    true,
)
from .scenes import needs


# cuBLAS goes by columns, so it is given the product of the transposes.
@needs("torch", "cublas")
def cublas_gemm_in_a_side_stream():
    torch = start()
    from cublas import checked as blas

    a, b, c = rand(torch, 64, 32), rand(torch, 32, 48), rand(torch, 64, 48)
    handle, wanted = blas.cublasCreate(), 4 * a @ b + 3 * c
    with side_stream(torch):
        a.mul_(2)
        blas.cublasSetStream(handle, stream(torch))
        blas.cublasSgemm(handle, 0, 0, 48, 64, 32, 2, b, 48, a, 32, 3.0, c, 48)
    close(c, wanted)
    blas.cublasDestroy(handle)


@needs("torch", "cublas")
def cublas_halves_complex_and_batches():
    torch = start()
    from cublas import checked as blas

    handle, how = blas.cublasCreate(), blas.cublasComputeType_t
    for dtype, code, compute, alpha in (
        (torch.bfloat16, BF16, how.CUBLAS_COMPUTE_32F, 1.5),
        (torch.float16, F16, how.CUBLAS_COMPUTE_16F, 1.5),
        (torch.float64, F64, how.CUBLAS_COMPUTE_64F, 1.5),
        (torch.complex64, C32, how.CUBLAS_COMPUTE_32F, 1 + 2j),
    ):
        a, b, c = (rand(torch, 16, 16, dtype=dtype) for _ in range(3))
        wanted = alpha * (a @ b) + 2 * c
        blas.cublasGemmEx(
            handle, 0, 0, 16, 16, 16, alpha, b, code, 16, a, code, 16, 2, c, code, 16, compute, -1
        )
        close(c, wanted, 3e-2)
    for call, dtype, alpha in (
        (blas.cublasHgemm, torch.float16, 0.5),
        (blas.cublasCgemm, torch.complex64, 2j),
    ):
        a, b, c = (rand(torch, 16, 16, dtype=dtype) for _ in range(3))
        call(handle, 0, 0, 16, 16, 16, alpha, b, 16, a, 16, 0, c, 16)
        close(c, alpha * (a @ b), 3e-2)
    a, b, c = (rand(torch, 3, 8, 8) for _ in range(3))
    at, bt, ct = (
        torch.tensor([each.data_ptr() for each in batch], device=GPU) for batch in (a, b, c)
    )
    blas.cublasSgemmBatched(handle, 0, 0, 8, 8, 8, 1, bt, 8, at, 8, 0, ct, 8, 3)
    close(c, a @ b)


@needs("torch", "cublas")
def cublas_pointer_modes():
    torch = start()
    from cublas import checked as blas

    handle, x, y, on_host = (
        blas.cublasCreate(),
        rand(torch, 100),
        rand(torch, 100),
        ctypes.c_float(),
    )
    blas.cublasSdot(handle, 100, x, 1, y, 1, on_host)
    close(torch.tensor(on_host.value), (x @ y).cpu())
    blas.cublasSetPointerMode(handle, 1)
    if DRY:  # A library that does nothing stays in the host's mode.
        return
    result = torch.zeros((), device=GPU)
    blas.cublasSdot(handle, 100, x, 1, y, 1, result)
    close(result, x @ y)
    wanted = y + result * x
    blas.cublasSaxpy(handle, 100, result, x, 1, y, 1)
    close(y, wanted)
    refuses(
        lambda: blas.cublasSaxpy(handle, 100, 2.0, x, 1, y, 1), "a number was taken in device mode"
    )


@needs("torch", "cublas")
def cublas_with_torchs_handle_in_its_graph():
    torch = start()
    from cublas import checked as blas

    a, b, c = (rand(torch, 32, 32) for _ in range(3))

    def work():
        blas.cublasSgemm(
            1 << 40 if DRY else torch.cuda.current_blas_handle(),
            0,
            0,
            32,
            32,
            32,
            1,
            b,
            32,
            a,
            32,
            0,
            c,
            32,
        )

    work()
    if not DRY:
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            work()
        a.add_(1), graph.replay()
    close(c, a @ b)


@needs("torch", "cublas")
def guard_cublas_result_on_the_device_in_host_mode():
    torch = start()
    from cublas import checked as blas

    handle, x, result = blas.cublasCreate(), rand(torch, 100), torch.zeros(1, device=GPU)
    try:
        blas.cublasSdot(handle, 100, x, 1, x, 1, result)
    except (TypeError, ValueError):
        return
    close(result[0], x @ x)


@needs("torch", "cublas")
def guard_cublas_alpha_on_the_device_in_host_mode():
    torch = start()
    from cublas import checked as blas

    handle, x, y = blas.cublasCreate(), rand(torch, 100), torch.zeros(100, device=GPU)
    try:
        blas.cublasSaxpy(handle, 100, x.max(), x, 1, y, 1)
    except (TypeError, ValueError):
        return
    close(y, x.max() * x)


@needs("torch", "cublaslt")
def cublaslt_heuristic_bias_and_relu():
    torch = start()
    from cublaslt import checked as lt

    of, (m, n, k) = lt.cublasLtMatmulDescAttributes_t, (64, 128, 32)
    x, w, out = (
        rand(torch, *shape, dtype=torch.bfloat16) - 0.5 for shape in ((m, k), (n, k), (m, n))
    )
    bias = rand(torch, n, dtype=torch.bfloat16) - 0.5
    wanted = torch.relu(2 * (x.float() @ w.float().T) + bias).bfloat16()
    handle, plan = (
        lt.cublasLtCreate(),
        lt.cublasLtMatmulDescCreate(lt.cublasComputeType_t.CUBLAS_COMPUTE_32F, F32),
    )
    lt.cublasLtMatmulDescSetAttribute(plan, of.CUBLASLT_MATMUL_DESC_TRANSA, 1)
    lt.cublasLtMatmulDescSetAttribute(
        plan, of.CUBLASLT_MATMUL_DESC_EPILOGUE, lt.cublasLtEpilogue_t.CUBLASLT_EPILOGUE_RELU_BIAS
    )
    lt.cublasLtMatmulDescSetAttribute(plan, of.CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias)
    del bias  # The descriptor keeps it.
    [torch.full((n,), 99.0, dtype=torch.bfloat16, device=GPU) for _ in range(32)]
    w_is, x_is, out_is = (
        lt.cublasLtMatrixLayoutCreate(BF16, t.shape[1], t.shape[0], t.shape[1]) for t in (w, x, out)
    )
    wish = lt.cublasLtMatmulPreferenceCreate()
    lt.cublasLtMatmulPreferenceSetAttribute(
        wish,
        lt.cublasLtMatmulPreferenceAttributes_t.CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
        32 << 20,
    )
    found, count = lt.cublasLtMatmulAlgoGetHeuristic(
        handle, plan, w_is, x_is, out_is, out_is, wish, 4
    )
    true(len(found) == count > 0, (found, count))
    algo = (lt.cublasLtMatmulHeuristicResult_t() if DRY else found[0]).algo
    del found
    lt.cublasLtMatmul(
        handle,
        plan,
        2,
        w,
        w_is,
        x,
        x_is,
        0,
        out,
        out_is,
        out,
        out_is,
        algo,
        empty(torch, 32 << 20),
        32 << 20,
        stream(torch),
    )
    close(out, wanted, 3e-2)


@needs("torch", "cublaslt")
def cublaslt_fp8_with_scales():
    torch = start()
    from cublaslt import checked as lt

    of, e4m3 = lt.cublasLtMatmulDescAttributes_t, 28
    x, w = (rand(torch, 64, 64).to(torch.float8_e4m3fn) for _ in range(2))
    out, plan = (
        torch.zeros(64, 64, dtype=torch.bfloat16, device=GPU),
        lt.cublasLtMatmulDescCreate(lt.cublasComputeType_t.CUBLAS_COMPUTE_32F, F32),
    )
    lt.cublasLtMatmulDescSetAttribute(plan, of.CUBLASLT_MATMUL_DESC_TRANSA, 1)
    lt.cublasLtMatmulDescSetAttribute(plan, of.CUBLASLT_MATMUL_DESC_FAST_ACCUM, 1)
    lt.cublasLtMatmulDescSetAttribute(
        plan, of.CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, torch.tensor(2.0, device=GPU)
    )
    lt.cublasLtMatmulDescSetAttribute(
        plan, of.CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, torch.tensor(0.25, device=GPU)
    )
    small, large = (lt.cublasLtMatrixLayoutCreate(code, 64, 64, 64) for code in (e4m3, BF16))
    lt.cublasLtMatmul(
        lt.cublasLtCreate(),
        plan,
        1.0,
        w,
        small,
        x,
        small,
        0.0,
        out,
        large,
        out,
        large,
        None,
        empty(torch, 32 << 20),
        32 << 20,
        stream(torch),
    )
    close(out, (0.5 * x.float() @ w.float().T).bfloat16(), 3e-2)
