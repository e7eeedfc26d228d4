"""cuFFT, cuRAND and cuSPARSE, beside PyTorch."""

import sys
import weakref

from .beside_torch import DRY, F32, GPU, close, empty, rand, refuses, start, stream, true
from .scenes import needs


@needs("torch", "cufft")
def cufft_complex_real_and_half():
    torch = start()
    from cufft import checked as fft

    x = rand(torch, 256, dtype=torch.complex64)
    y, plan = torch.empty_like(x), fft.cufftPlan1d(256, fft.cufftType.CUFFT_C2C, 1)
    fft.cufftSetStream(plan, stream(torch))
    fft.cufftExecC2C(plan, x, y, fft.CUFFT_FORWARD)
    close(y, torch.fft.fft(x))
    x, y = rand(torch, 3, 16, 32), torch.empty(3, 16, 17, dtype=torch.complex64, device=GPU)
    fft.cufftExecR2C(
        fft.cufftPlanMany(2, [16, 32], None, 1, 0, None, 1, 0, fft.cufftType.CUFFT_R2C, 3), x, y
    )
    close(y, torch.fft.rfft2(x))
    x, y, plan = (
        rand(torch, 64, 2, dtype=torch.float16),
        rand(torch, 64, 2, dtype=torch.float16),
        fft.cufftCreate(),
    )
    size = fft.cufftXtMakePlanMany(plan, 1, [64], None, 1, 64, 6, None, 1, 64, 6, 1, 6)
    true(type(size) is int, f"workSize is {size!r}")
    fft.cufftXtExec(plan, x, y, fft.CUFFT_FORWARD)
    close(torch.view_as_complex(y.float()), torch.fft.fft(torch.view_as_complex(x.float())), 5e-2)


@needs("torch", "cufft")
def cufft_work_area_is_kept():
    torch = start()
    from cufft import checked as fft

    n, plan = 1_000_003, fft.cufftCreate()
    x = rand(torch, n, dtype=torch.complex128)
    y, wanted = torch.empty_like(x), torch.fft.fft(x)
    fft.cufftSetAutoAllocation(plan, 0)
    size = fft.cufftMakePlan1d(plan, n, fft.cufftType.CUFFT_Z2Z, 1)
    true(type(size) is int and size > 0, f"workSize is {size!r}")
    size = 64 if DRY else size
    DRY or torch.cuda.empty_cache()
    area = empty(torch, size)
    alive = weakref.ref(area)
    fft.cufftSetWorkArea(plan, area)
    del area
    bystander = empty(torch, size).zero_()
    fft.cufftExecZ2Z(plan, x, y, fft.CUFFT_FORWARD)
    close(y, wanted)
    assert alive() is not None, (
        f"the work area was freed: {int(bystander.count_nonzero())} bytes were overwritten"
    )


@needs("torch", "curand")
def curand_matches_the_host():
    torch = start()
    from curand import checked as rand_

    made = []
    for make, device in (
        (rand_.curandCreateGenerator, GPU),
        (rand_.curandCreateGeneratorHost, "cpu"),
    ):
        generator = make(rand_.curandRngType_t.CURAND_RNG_PSEUDO_XORWOW)
        rand_.curandSetPseudoRandomGeneratorSeed(generator, 2**63 + 7)
        bits, normal = (
            torch.zeros(4096, dtype=torch.int32, device=device),
            torch.zeros(1 << 18, device=device),
        )
        rand_.curandGenerate(generator, bits, len(bits))
        rand_.curandGenerateNormal(generator, normal, len(normal), 3, 2)
        true(
            abs(normal.mean() - 3) < 0.03 and abs(normal.std() - 2) < 0.03,
            (normal.mean(), normal.std()),
        )
        refuses(
            lambda: rand_.curandGenerateUniform(generator, normal, len(normal) + 1),  # noqa: B023
            "a short buffer was taken",
        )
        made.append(bits.cpu())
    true(made[0].any() and torch.equal(*made))


def csr(torch, sparse, dense, index=None):
    it, index = dense.to_sparse_csr(), index or torch.int32
    code = sparse.cusparseIndexType_t[
        "CUSPARSE_INDEX_32I" if index is torch.int32 else "CUSPARSE_INDEX_64I"
    ]
    # These copies have no other name, so the descriptor must keep them.
    parts = (
        it.crow_indices().to(index, copy=True),
        it.col_indices().to(index, copy=True),
        it.values().clone(),
    )
    return sparse.cusparseCreateCsr(*dense.shape, len(parts[2]), *parts, code, code, 0, F32)


@needs("torch", "cusparse")
def cusparse_spmv_and_triangular_solve():
    torch = start()
    from cusparse import checked as sparse

    dense, x, y = (
        rand(torch, 40, 40).tril() + 4 * torch.eye(40, device=GPU),
        rand(torch, 40),
        rand(torch, 40),
    )
    wanted, matrix, handle = (
        2 * dense @ x + 0.5 * y,
        csr(torch, sparse, dense, torch.int64),
        sparse.cusparseCreate(),
    )
    [torch.zeros(size, device=GPU) for size in (82, 820, 1640) * 8]
    x_is, y_is = (sparse.cusparseCreateDnVec(40, each, F32) for each in (x, y))
    given = handle, 0, 2, matrix, x_is, 0.5, y_is, F32, 0
    sparse.cusparseSpMV(*given, empty(torch, sparse.cusparseSpMV_bufferSize(*given)))
    close(y, wanted)
    sparse.cusparseSpMatSetAttribute(
        matrix,
        sparse.cusparseSpMatAttribute_t.CUSPARSE_SPMAT_FILL_MODE,
        sparse.cusparseFillMode_t.CUSPARSE_FILL_MODE_LOWER,
        4,
    )
    given = handle, 0, 1, matrix, x_is, y_is, F32, 0, sparse.cusparseSpSV_createDescr()
    sparse.cusparseSpSV_analysis(*given, empty(torch, sparse.cusparseSpSV_bufferSize(*given)))
    sparse.cusparseSpSV_solve(*given)
    close(dense @ y, x)


@needs("torch", "cusparse")
def cusparse_spgemm_buffers_are_kept():
    torch = start()
    from cusparse import checked as sparse

    a, b, narrow = (
        rand(torch, 30, 30).triu(),
        rand(torch, 30, 30).triu(),
        sparse.cusparseIndexType_t.CUSPARSE_INDEX_32I,
    )
    rows = torch.zeros(31, dtype=torch.int32, device=GPU)
    product = sparse.cusparseCreateCsr(30, 30, 0, rows, None, None, narrow, narrow, 0, F32)
    given = (
        sparse.cusparseCreate(),
        0,
        0,
        1,
        csr(torch, sparse, a),
        csr(torch, sparse, b),
        0,
        product,
        F32,
        0,
        sparse.cusparseSpGEMM_createDescr(),
    )
    buffers = []
    for step in (sparse.cusparseSpGEMM_workEstimation, sparse.cusparseSpGEMM_compute):
        size = step(*given, 0, None)
        buffers.append(empty(torch, size))
        before = sys.getrefcount(buffers[-1])
        step(*given, size, buffers[-1])
        is_kept = sys.getrefcount(buffers[-1]) > before
    count = sparse.cusparseSpMatGetSize(product)[2]
    columns, values = (
        torch.zeros(count, dtype=torch.int32, device=GPU),
        torch.zeros(count, device=GPU),
    )
    sparse.cusparseCsrSetPointers(product, rows, columns, values)
    sparse.cusparseSpGEMM_copy(*given)
    DRY or close(torch.sparse_csr_tensor(rows, columns, values, (30, 30)).to_dense(), a @ b)
    assert is_kept, "the module does not keep the buffer that cusparseSpGEMM_copy reads"


@needs("torch", "cusparse")
def guard_cusparse_torchs_int64_indices_called_32():
    torch = start()
    from cusparse import checked as sparse

    it, narrow = rand(torch, 4, 4).to_sparse_csr(), sparse.cusparseIndexType_t.CUSPARSE_INDEX_32I
    refuses(
        lambda: sparse.cusparseCreateCsr(
            4, 4, 16, it.crow_indices(), it.col_indices(), it.values(), narrow, narrow, 0, F32
        ),
        "taken in silence",
    )
