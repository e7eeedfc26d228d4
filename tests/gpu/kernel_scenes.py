"""Kernels beside the frameworks, as people use them. Each scene needs a fresh process."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cuda_enums.driver import Kernel
from cuda_enums.driver import checked as cuda

from .scenes import needs

ADD = "__global__ void add(float *p, float a) { p[threadIdx.x] += a; }"
COPY = "__global__ void copy(float *to, const float *of) { to[threadIdx.x] = of[threadIdx.x]; }"
SLOW = """extern "C" __global__ void slow(float *p) {
    for (int i = 0; i < 200; i++) __nanosleep(1000000); p[threadIdx.x] = 1; }"""
kernel = Kernel.compile


@needs("torch")
def readme():
    import torch

    x = torch.ones(128, device="cuda")
    kernel(ADD, "add")(1, 128, x, 2.5)
    assert x.tolist() == [3.5] * 128


@needs("torch")
def compiled_before_any_context():
    add = kernel(ADD, "add")
    import torch

    x = torch.ones(4, device="cuda")
    add(1, 4, x, 1)
    assert x.tolist() == [2] * 4


@needs()
def no_framework_and_no_context():
    kernel('__global__ void hello() { printf("hello\\n"); }', "hello")(1, 1)
    assert not int(cuda.cuCtxGetCurrent())


@needs("torch")
def in_a_new_thread():
    import torch

    x, add = torch.ones(4, device="cuda"), kernel(ADD, "add")
    with ThreadPoolExecutor() as pool:
        pool.submit(add, 1, 4, x, 1).result()
    assert x.tolist() == [2] * 4


@needs("torch")
def in_a_backward_pass():
    import torch

    copy = kernel(COPY, "copy")
    x, given, out = (torch.ones(4, device="cuda") for _ in range(3))

    class Same(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            y = torch.empty_like(x)
            copy(1, 4, y, x)
            return y

        @staticmethod
        def backward(context, gradient):
            copy(1, 4, out, gradient)
            return out

    Same.apply(x.requires_grad_()).backward(given * 3)
    assert x.grad.tolist() == [3] * 4


@needs("torch")
def on_a_parameter():
    import torch

    weight, out = torch.nn.Linear(4, 1).cuda().weight, torch.zeros(4, device="cuda")
    kernel(COPY, "copy")(1, 4, out, weight)
    assert out.tolist() == weight[0].tolist()


@needs("torch")
def in_torchs_side_stream():
    import torch

    x, y = torch.zeros(4, device="cuda"), torch.zeros(4, device="cuda")
    copy = kernel(COPY, "copy")
    copy(1, 4, y, x), x.fill_(0), torch.cuda._sleep(1), torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(400_000_000)
        x.fill_(1)
        copy(1, 4, y, x)
    torch.cuda.synchronize()
    assert y.tolist() == [1] * 4, y


@needs("cupy")
def in_cupys_side_stream():
    import cupy

    x, y = cupy.zeros(4, "f"), cupy.zeros(4, "f")
    copy, slow = kernel(COPY, "copy"), cupy.RawKernel(SLOW, "slow")
    copy(1, 4, y, x), cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True):
        slow((1,), (4,), (x,))
        copy(1, 4, y, x)
    cupy.cuda.Device().synchronize()
    assert y.tolist() == [1] * 4, y


@needs("cupy", "jax")
def after_jaxs_pending_work():
    import cupy
    import jax

    copy, y = kernel(COPY, "copy"), cupy.zeros(4, "f")
    work = jax.jit(lambda a, n: jax.lax.fori_loop(0, 40, lambda _, b: b @ a, a)[0, :4] + n)
    unit = jax.numpy.eye(8192)
    copy(1, 4, y, work(unit, 0.0).block_until_ready()), cupy.cuda.Device().synchronize()
    result = work(unit, 5.0)
    copy(1, 4, y, result)
    cupy.cuda.Device().synchronize()
    assert y.tolist() == [6, 5, 5, 5], y


@needs("numba.cuda")
def in_numbas_stream():
    import numpy
    from numba import cuda as numba

    stream = cuda.cuStreamCreate(1) if numba.current_context() else None
    theirs = numba.external_stream(int(stream))
    x, y = (numba.to_device(numpy.zeros(4, "f"), theirs) for _ in range(2))
    copy, slow = kernel(COPY, "copy"), kernel(SLOW, "slow")
    copy(1, 4, y, x), numba.synchronize()
    slow(1, 4, x, stream=stream)
    copy(1, 4, y, x)
    numba.synchronize()
    assert y.copy_to_host().tolist() == [1] * 4


@needs("torch")
def in_torchs_graph():
    import torch

    x, add, graph = torch.zeros(4, device="cuda"), kernel(ADD, "add"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        add(1, 4, x, 1)
    graph.replay(), graph.replay()
    assert x.tolist() == [2] * 4, x


@needs("cupy")
def in_cupys_graph():
    import cupy

    x, add = cupy.zeros(4, "f"), kernel(ADD, "add")
    with cupy.cuda.Stream(non_blocking=True) as stream:
        stream.begin_capture()
        add(1, 4, x, 1)
        graph = stream.end_capture()
        graph.launch(), graph.launch()
    cupy.cuda.Device().synchronize()
    assert x.tolist() == [2] * 4, x


@needs("torch")
def under_torch_compile():
    import torch

    add = kernel(ADD, "add")

    def step(x):
        y = x * 2
        add(1, 4, y, 1)
        return y * 2

    assert (
        torch.compile(step, backend="aot_eager")(torch.ones(4, device="cuda")).tolist() == [6] * 4
    )


@needs("torch")
def a_write_that_autograd_must_see():
    import torch

    x = torch.ones(4, device="cuda", requires_grad=True)
    with pytest.raises((TypeError, ValueError)):
        kernel(ADD, "add")(1, 4, x.exp(), 100)


@needs("hopper")
def hoppers_own_instructions():
    kernel('__global__ void k() { asm volatile("wgmma.fence.sync.aligned;"); }', "k")(1, 128)


@needs("torch", "hopper")
def much_shared_memory_and_clusters():
    import torch

    x = torch.zeros(16, dtype=torch.int32, device="cuda")
    rank = kernel(
        """#include <cooperative_groups.h>
    __global__ void rank(int *p) { extern __shared__ int s[];
        s[50000] = cooperative_groups::this_cluster().block_rank();
        p[blockIdx.x] = s[50000]; }""",
        "rank",
    )
    rank(16, 1, x, shared=220_000, cluster=4)
    assert x.tolist() == [0, 1, 2, 3] * 4


@needs("torch", "hopper")
def a_cluster_of_sixteen():
    import torch

    x = torch.zeros(1, device="cuda")
    kernel(ADD, "add")(16, 1, x, 1, cluster=16)
    assert x.item() >= 1


@needs("torch")
def cub_and_half_types():
    import torch

    total = kernel(
        """#include <cub/block/block_reduce.cuh>
    #include <cuda_bf16.h>
    __global__ void total(float *out, const __nv_bfloat16 *x, __nv_bfloat16 a) {
        float sum = cub::BlockReduce<float, 128>().Sum(float(x[threadIdx.x] * a));
        if (!threadIdx.x) *out = sum; }""",
        "total",
    )
    out = torch.zeros((), device="cuda")
    total(1, 128, out, torch.ones(128, dtype=torch.bfloat16, device="cuda"), 1.5)
    assert out.item() == 192


@needs("torch")
def indices_of_another_width():
    import torch

    pick = kernel("__global__ void pick(int *out, const int *at) { *out = *at; }", "pick")
    out = torch.zeros(4, dtype=torch.int32, device="cuda")
    with pytest.raises((TypeError, ValueError)):
        pick(1, 4, out, torch.arange(4, device="cuda"))


@needs("torch")
def vectors_of_another_type():
    import torch

    vector = kernel("__global__ void v(float4 *p) { p[0].x += 1; }", "v")
    with pytest.raises((TypeError, ValueError)):
        vector(1, 1, torch.zeros(4, dtype=torch.float64, device="cuda"))


@needs("torch")
def vectors_out_of_line():
    import torch

    vector = kernel("__global__ void v(float4 *p) { *p = p[1]; }", "v")
    with pytest.raises(ValueError, match="aligned to 16"):
        vector(1, 1, torch.zeros(8, device="cuda")[1:])


@needs("torch")
def a_transposed_matrix():
    import torch

    x, y = torch.arange(6.0, device="cuda").reshape(2, 3).T, torch.zeros(3, 2, device="cuda")
    with pytest.raises((TypeError, ValueError)):
        kernel(COPY, "copy")(1, 6, y, x)


@needs("torch", "hopper")
def a_tensor_map():
    import torch

    x, out = torch.arange(1024.0, device="cuda"), torch.zeros(1, dtype=torch.int64, device="cuda")
    made = cuda.cuTensorMapEncodeTiled(7, 2, x, [32, 32], [128], [8, 8], [1, 1], 0, 0, 0, 0)
    first = kernel(
        """#include <cuda.h>
    __global__ void k(long long *out, const __grid_constant__ CUtensorMap map) {
        *out = map.opaque[0]; }""",
        "k",
    )
    first(1, 1, out, made)
    assert out.item() == x.data_ptr()


@needs("torch")
def a_block_that_is_too_large():
    import torch

    with pytest.raises(ValueError, match="at most 1024"):
        kernel(ADD, "add")(1, 2048, torch.zeros(2048, device="cuda"), 1)


@needs("torch")
def many_threads():
    import torch

    add, tensors = kernel(ADD, "add"), [torch.zeros(4, device="cuda") for _ in range(8)]

    def work(x):
        x.zero_()
        for _ in range(5000):
            add(1, 4, x, 1)

    threads = [threading.Thread(target=work, args=(x,)) for x in tensors]
    [each.start() for each in threads], [each.join() for each in threads]
    assert all(x.tolist() == [5000] * 4 for x in tensors)


@needs("torch", "two devices")
def on_the_second_device():
    import torch

    add, x, y = kernel(ADD, "add"), torch.ones(4, device="cuda:0"), torch.ones(4, device="cuda:1")
    add(1, 4, y, 1), add(1, 4, x, 2)
    assert (x.tolist(), y.tolist(), torch.cuda.current_device()) == ([3] * 4, [2] * 4, 0)
    with pytest.raises(ValueError, match="on device 1"):
        kernel(COPY, "copy")(1, 4, x, y)
