"""One real job for NVML and for each recipe, checked against PyTorch or pynvml."""

import os
import runpy

import pytest

import cuda_enums
from cuda_enums import nvml, runtime
from cuda_enums.driver import checked as cuda

from ..support import EXAMPLES, import_built, succeed

pytestmark = pytest.mark.gpu
FLOAT = runtime.cudaDataType.CUDA_R_32F


@pytest.fixture(scope="module", autouse=True)
def torch():
    try:
        cuda.cuInit(0)
    except (cuda_enums.LibraryNotFoundError, cuda_enums.CudaError) as error:
        pytest.skip(f"no GPU: {str(error).splitlines()[0]}")
    module = pytest.importorskip("torch")
    module.manual_seed(0)
    return module


@pytest.fixture
def made(tmp_path):
    def make(api):
        pytest.importorskip("clang.cindex")
        succeed("extract", "--api", api, "-o", tmp_path / f"{api}.yaml")
        succeed("build", tmp_path / f"{api}.yaml", "-o", tmp_path)
        return import_built(tmp_path, api).checked

    return make


@pytest.fixture
def matrices(torch):
    return [torch.rand(shape, device="cuda") for shape in ((3, 4), (4, 5), (3, 5))]


def test_nvml_agrees_with_pynvml(torch):
    pynvml = pytest.importorskip("pynvml")
    nvml.init_v2()
    pynvml.nvmlInit()
    ours, theirs = nvml.device_get_handle_by_index_v2(0), pynvml.nvmlDeviceGetHandleByIndex(0)
    assert nvml.device_get_name(ours) == pynvml.nvmlDeviceGetName(theirs)
    assert nvml.device_get_uuid(ours) == pynvml.nvmlDeviceGetUUID(theirs)
    assert (
        nvml.device_get_memory_info_v2(ours).total == pynvml.nvmlDeviceGetMemoryInfo(theirs).total
    )
    clocks = nvml.device_get_supported_memory_clocks(ours)
    assert clocks == pynvml.nvmlDeviceGetSupportedMemoryClocks(theirs)
    pids = [each.pid for each in nvml.device_get_compute_running_processes_v3(ours)]
    assert pids == [each.pid for each in pynvml.nvmlDeviceGetComputeRunningProcesses(theirs)]


def test_an_sgemm(torch, made, matrices):
    blas, (a, b, c) = made("cublas"), matrices
    handle, wanted = blas.cublasCreate(), 2 * a @ b + 3 * c
    blas.cublasSetStream(handle, torch.cuda.current_stream())
    # cuBLAS goes by columns, so it is given the product of the transposes.
    blas.cublasSgemm(handle, 0, 0, 5, 3, 4, 2, b, 5, a, 4, 3.0, c, 5)
    torch.testing.assert_close(c, wanted)
    with pytest.raises(blas.CublasError, match="INVALID_VALUE"):
        blas.cublasSgemm(handle, 0, 0, -1, 3, 4, 2, b, 5, a, 4, 3.0, c, 5)
    blas.cublasDestroy(handle)


def test_a_matmul_of_cublaslt(torch, made, matrices):
    lt, (a, b, c) = made("cublaslt"), matrices
    handle, wanted = lt.cublasLtCreate(), 2 * a @ b + 3 * c
    plan = lt.cublasLtMatmulDescCreate(lt.cublasComputeType_t.CUBLAS_COMPUTE_32F, FLOAT)
    a_is, b_is, c_is = (
        lt.cublasLtMatrixLayoutCreate(FLOAT, each.shape[1], each.shape[0], each.shape[1])
        for each in matrices
    )
    lt.cublasLtMatmul(handle, plan, 2, b, b_is, a, a_is, 3.0, c, c_is, c, c_is, None, None, 0, 0)
    torch.testing.assert_close(c, wanted)


def test_an_fft(torch, made):
    fft = made("cufft")
    signal = torch.rand(64, dtype=torch.complex64, device="cuda")
    spectrum = torch.empty_like(signal)
    plan = fft.cufftPlan1d(64, fft.cufftType.CUFFT_C2C, 1)
    fft.cufftExecC2C(plan, signal, spectrum, fft.CUFFT_FORWARD)
    torch.testing.assert_close(spectrum, torch.fft.fft(signal))


def test_random_numbers_are_the_same_on_the_host(torch, made):
    rand = made("curand")
    tensors = torch.zeros(256, device="cuda"), torch.ones(256)
    makers = rand.curandCreateGenerator, rand.curandCreateGeneratorHost
    for make, tensor in zip(makers, tensors, strict=True):
        generator = make(rand.curandRngType_t.CURAND_RNG_PSEUDO_XORWOW)
        rand.curandSetPseudoRandomGeneratorSeed(generator, 7)
        rand.curandGenerateUniform(generator, tensor, 256)
    torch.testing.assert_close(tensors[0].cpu(), tensors[1])


def test_a_sparse_product(torch, made, matrices):
    sparse, dense = made("cusparse"), matrices[0].triu()
    csr, x, y = dense.to_sparse_csr(), torch.rand(4, device="cuda"), torch.zeros(3, device="cuda")
    parts, index = (csr.crow_indices(), csr.col_indices(), csr.values()), sparse.cusparseIndexType_t
    wide = index.CUSPARSE_INDEX_64I
    matrix = sparse.cusparseCreateCsr(3, 4, len(parts[2]), *parts, wide, wide, 0, FLOAT)
    x_is, y_is = (sparse.cusparseCreateDnVec(len(each), each, FLOAT) for each in (x, y))
    arguments = sparse.cusparseCreate(), 0, 2, matrix, x_is, 0, y_is, FLOAT, 0
    size = sparse.cusparseSpMV_bufferSize(*arguments)
    sparse.cusparseSpMV(*arguments, torch.empty(size + 1, dtype=torch.uint8, device="cuda"))
    torch.testing.assert_close(y, 2 * dense @ x)


def test_the_all_reduce_example(made, capsys):
    made("nccl")
    runpy.run_path(str(EXAMPLES / "all_reduce.py"))
    assert capsys.readouterr().out == "[0.0, 1.0, 2.0, 3.0]\n"


def test_kernel_timings(torch, made):
    made("cupti")
    kernel_timings = runpy.run_path(str(EXAMPLES / "kernel_timings.py"))["kernel_timings"]
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    torch.cuda._sleep(1)

    def work():
        start.record()
        torch.cuda._sleep(200_000_000)
        end.record()
        end.synchronize()

    ((name, nanoseconds),) = kernel_timings(work)
    assert "spin_kernel" in name
    assert nanoseconds / 1e6 == pytest.approx(start.elapsed_time(end), rel=0.3)


def test_a_file_is_read_into_a_tensor(torch, made, tmp_path):
    files = made("cufile")
    (tmp_path / "data").write_bytes(bytes(range(256)) * 16)
    tensor = torch.zeros(4096, dtype=torch.uint8, device="cuda")
    description = files.CUfileDescr_t()
    description.type = files.CUfileFileHandleType.CU_FILE_HANDLE_TYPE_OPAQUE_FD
    description.handle.fd = os.open(tmp_path / "data", os.O_RDONLY)
    try:
        handle = files.cuFileHandleRegister(description)
    except files.CuFileError as error:
        pytest.skip(f"cuFile cannot use this file system: {error}")
    assert files.cuFileRead(handle, tensor, 4096, 0, 0) == 4096
    assert tensor.tolist() == list(range(256)) * 16
