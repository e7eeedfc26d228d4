"""The driver and the runtime. A scene that needs the peer must print the same on it as on us."""

import ctypes
import enum
import importlib
import threading

import numpy as np

from .scenes import PEER, needs

cu = rt = nv = context = None


def ok(result):
    status, *outputs = result
    assert status == 0, status
    return outputs[0] if len(outputs) == 1 else outputs


def plain(value):
    if isinstance(value, (tuple, list)):
        return [plain(item) for item in value]
    if isinstance(value, (bool, bytes, float, type(None))):
        return value
    if isinstance(value, (int, enum.Enum)) or hasattr(value, "__int__"):
        return "address" if int(value) > 2**40 else int(value)
    return type(value).__name__.split("_")[0]


def compiled(source, *options, ptx=False):
    program = ok(nv.nvrtcCreateProgram(source.encode(), b"k.cu", 0, [], []))
    options = [b"-arch=compute_90" if ptx else b"-arch=sm_90a", *options]
    ok(nv.nvrtcCompileProgram(program, len(options), options))
    kind = "PTX" if ptx else "CUBIN"
    code = bytearray(ok(getattr(nv, f"nvrtcGet{kind}Size")(program)))
    ok(getattr(nv, f"nvrtcGet{kind}")(program, code))
    return bytes(code)


def kernel(source):
    return ok(cu.cuModuleGetFunction(ok(cu.cuModuleLoadData(compiled(source))), b"k"))


def upload(array):
    address = ok(cu.cuMemAlloc(array.nbytes))
    ok(cu.cuMemcpyHtoD(address, array, array.nbytes))
    return address


def download(address, count, dtype="f"):
    ok(cu.cuCtxSynchronize())
    array = np.empty(count, dtype)
    ok(cu.cuMemcpyDtoH(array, address, array.nbytes))
    return array.tolist()


def each(members, call):
    for member in sorted(members, key=int):
        try:
            print(int(member), plain(call(member)))
        except Exception as error:
            print(int(member), "refused" if isinstance(error, (TypeError, ValueError)) else error)


ADD = """extern "C" __global__ void k(float *p, float a) {
    p[blockIdx.x * blockDim.x + threadIdx.x] += a; }"""


@needs("hopper", PEER)
def attributes():
    address, function = ok(cu.cuMemAlloc(64)), kernel(ADD)
    pool, stream = ok(cu.cuDeviceGetDefaultMemPool(0)), ok(cu.cuStreamCreate(1))
    steady = [m for m in cu.CUpointer_attribute if not m.name.endswith(("_ID", "CONTEXT"))]
    each(steady, lambda m: cu.cuPointerGetAttribute(m, address))
    each(cu.CUmemPool_attribute, lambda m: cu.cuMemPoolGetAttribute(pool, m))
    each(rt.cudaMemPoolAttr, lambda m: rt.cudaMemPoolGetAttribute(pool, m))
    each(cu.CUfunction_attribute, lambda m: cu.cuFuncGetAttribute(m, function))
    each(cu.CUlimit, cu.cuCtxGetLimit)
    each(rt.cudaDeviceAttr, lambda m: rt.cudaDeviceGetAttribute(m, 0))
    each(cu.CUcoredumpSettings, cu.cuCoredumpGetAttribute)
    each(cu.CUgraphMem_attribute, lambda m: cu.cuDeviceGetGraphMemAttribute(0, m))
    each(cu.CUstreamAttrID, lambda m: cu.cuStreamGetAttribute(stream, m))


@needs("hopper", PEER)
def properties():
    found = ok(rt.cudaGetDeviceProperties(0))
    from cuda.bindings import runtime

    for name in dir(runtime.cudaDeviceProp):
        if not name.startswith(("_", "getPtr", "reserved")):
            print(name, plain(getattr(found, name)))
    print(found.uuid.bytes, cu.cuDeviceGetName(64, 0)[1], rt.cudaDeviceGetPCIBusId(20, 0)[1])


@needs("hopper", PEER)
def tensor_map():
    function = kernel("""struct alignas(128) Map { char bytes[128]; };
    extern "C" __global__ void k(float *out, const __grid_constant__ Map map) {
      __shared__ alignas(128) float tile[64]; __shared__ alignas(8) unsigned long long bar;
      unsigned b = __cvta_generic_to_shared(&bar), t = __cvta_generic_to_shared(tile);
      asm volatile("mbarrier.init.shared.b64 [%0], 1; fence.proxy.async;" :: "r"(b));
      asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], 256;" :: "r"(b));
      asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                   " [%0], [%1, {8, 8}], [%2];" :: "r"(t), "l"(&map), "r"(b) : "memory");
      for (unsigned done = 0, n = 0; !done && n < 100000; n++)
        asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], 0;"
                     "selp.u32 %0, 1, 0, p; }" : "=r"(done) : "r"(b) : "memory");
      for (int i = 0; i < 64; i++) out[i] = tile[i]; }""")
    source, out = upload(np.arange(1024, dtype="f")), ok(cu.cuMemAlloc(256))
    u64, u32 = cu.cuuint64_t, cu.cuuint32_t
    made = ok(
        cu.cuTensorMapEncodeTiled(
            cu.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_FLOAT32,
            2,
            int(source),
            [u64(32)] * 2,
            [u64(128)],
            [u32(8)] * 2,
            [u32(1)] * 2,
            cu.CUtensorMapInterleave(0),
            cu.CUtensorMapSwizzle(0),
            cu.CUtensorMapL2promotion(0),
            cu.CUtensorMapFloatOOBfill(0),
        )
    )
    ok(cu.cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, 0, ((out, made), (None, None)), 0))
    print(download(out, 64))


@needs("hopper", PEER)
def clusters():
    function = kernel(
        'extern "C" __global__ void k(int *p) '
        '{ asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(p[blockIdx.x])); }'
    )
    out, attribute, config = ok(cu.cuMemAlloc(32)), cu.CUlaunchAttribute(), cu.CUlaunchConfig()
    attribute.id = cu.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION
    size = attribute.value.clusterDim
    size.x, size.y, size.z = 4, 1, 1
    config.gridDimY = config.gridDimZ = config.blockDimX = config.blockDimY = config.blockDimZ = 1
    config.gridDimX, config.attrs, config.numAttrs = 8, [attribute], 1
    ok(cu.cuLaunchKernelEx(config, function, ((out,), (None,)), 0))
    print(download(out, 8, "i"), plain(cu.cuOccupancyMaxActiveClusters(function, config)))
    print(
        plain([cu.cuFuncGetParamInfo(function, n) for n in (0, 1)]), cu.cuFuncGetName(function)[1]
    )


@needs("hopper", PEER)
def graph_by_hand():
    data, host = upload(np.zeros(4, "f")), ok(cu.cuMemAllocHost(16))
    graph, params = ok(cu.cuGraphCreate(0)), cu.CUDA_KERNEL_NODE_PARAMS()
    params.func, params.kernelParams = kernel(ADD), ((data, 2.0), (None, ctypes.c_float))
    params.gridDimX = params.gridDimY = params.gridDimZ = params.blockDimY = params.blockDimZ = 1
    params.blockDimX = 4
    first = ok(cu.cuGraphAddKernelNode(graph, None, 0, params))
    copy = cu.CUDA_MEMCPY3D()
    copy.srcMemoryType, copy.dstMemoryType = cu.CUmemorytype(2), cu.CUmemorytype(1)
    copy.srcDevice, copy.dstHost, copy.WidthInBytes, copy.Height, copy.Depth = data, host, 16, 1, 1
    second = ok(cu.cuGraphAddMemcpyNode(graph, [first], 1, copy, context))
    executable = ok(cu.cuGraphInstantiate(graph, 0))
    ok(cu.cuGraphLaunch(executable, 0))
    params.kernelParams = (data, 5.0), (None, ctypes.c_float)
    ok(cu.cuGraphExecKernelNodeSetParams(executable, first, params))
    ok(cu.cuGraphLaunch(executable, 0))
    print(download(data, 4), (ctypes.c_float * 4).from_address(int(host))[:])
    back = ok(cu.cuGraphKernelNodeGetParams(first))
    print(
        back.blockDimX,
        plain(back.kernelParams),
        ok(cu.cuGraphMemcpyNodeGetParams(second)).WidthInBytes,
    )
    ok(cu.cuGraphKernelNodeSetParams(first, back))
    print(plain(cu.cuGraphGetEdges(graph, 1)), plain(cu.cuGraphGetNodes(graph, 4)))
    print(plain(cu.cuGraphNodeGetDependencies(second, 1)), plain(cu.cuGraphGetRootNodes(graph)))


@needs("hopper", PEER)
def capture_info():
    stream, data = ok(cu.cuStreamCreate(1)), upload(np.zeros(4, "f"))
    print(
        plain(cu.cuStreamGetCaptureInfo(stream)[:2]), plain(rt.cudaStreamGetCaptureInfo(stream)[:2])
    )
    ok(cu.cuStreamBeginCapture(stream, cu.CUstreamCaptureMode(0)))
    ok(cu.cuMemsetD32Async(data, 1, 4, stream))
    for found in cu.cuStreamGetCaptureInfo(stream), rt.cudaStreamGetCaptureInfo(stream):
        print(plain(found[:2]), plain(found[4:]))
    print(plain(rt.cudaStreamSynchronize(stream)), plain(rt.cudaStreamEndCapture(stream)))
    print(plain(rt.cudaGetLastError()), plain(rt.cudaGetLastError()))


@needs("hopper", PEER)
def textures():
    kind = rt.cudaChannelFormatKind.cudaChannelFormatKindFloat
    array = ok(rt.cudaMallocArray(ok(rt.cudaCreateChannelDesc(32, 0, 0, 0, kind)), 4, 2, 0))
    ok(
        rt.cudaMemcpy2DToArray(
            array, 0, 0, np.arange(8, dtype="f"), 16, 16, 2, rt.cudaMemcpyKind(1)
        )
    )
    resource, description = rt.cudaResourceDesc(), rt.cudaTextureDesc()
    resource.res.array.array = array
    description.addressMode = [rt.cudaTextureAddressMode(1)] * 3
    description.filterMode = rt.cudaTextureFilterMode(1)
    texture, out = (
        ok(rt.cudaCreateTextureObject(resource, description, None)),
        ok(cu.cuMemAlloc(16)),
    )
    function = kernel(
        'extern "C" __global__ void k(float *p, cudaTextureObject_t t) '
        "{ p[threadIdx.x] = tex2D<float>(t, threadIdx.x, 1); }"
    )
    ok(cu.cuLaunchKernel(function, 1, 1, 1, 4, 1, 1, 0, 0, ((out, texture), (None, None)), 0))
    print(download(out, 4), plain(ok(rt.cudaGetTextureObjectTextureDesc(texture)).addressMode))
    print(plain(rt.cudaArrayGetInfo(array)))


@needs("hopper", PEER)
def jit_link():
    log, errors = bytearray(2000), bytearray(2000)
    names = "INFO_LOG_BUFFER INFO_LOG_BUFFER_SIZE_BYTES "
    names += "ERROR_LOG_BUFFER ERROR_LOG_BUFFER_SIZE_BYTES LOG_VERBOSE"
    options = [getattr(cu.CUjit_option, f"CU_JIT_{name}") for name in names.split()]
    values = [log, 2000, errors, 2000, 1]
    state, ptx = ok(cu.cuLinkCreate(5, options, values)), compiled(ADD, ptx=True)
    print(
        plain(cu.cuLinkAddData(state, cu.CUjitInputType(1), b"junk\0", 5, b"bad", 0, [], [])),
        errors[:30],
    )
    ok(cu.cuLinkAddData(state, cu.CUjitInputType(1), ptx, len(ptx), b"k", 0, [], []))
    cubin, size = ok(cu.cuLinkComplete(state))
    library = ok(cu.cuLibraryLoadData(cubin, [], [], 0, [], [], 0))
    found, data = ok(cu.cuLibraryGetKernel(library, b"k")), upload(np.zeros(4, "f"))
    ok(cu.cuLaunchKernel(found, 1, 1, 1, 4, 1, 1, 0, 0, ((data, 3.0), (None, ctypes.c_float)), 0))
    print(
        size,
        b"registers" in log,
        download(data, 4),
        plain(cu.cuLibraryEnumerateKernels(1, library)),
    )


@needs("hopper", PEER)
def shared_memory():
    prop, access = cu.CUmemAllocationProp(), cu.CUmemAccessDesc()
    handle_type = cu.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
    prop.type, prop.requestedHandleTypes = cu.CUmemAllocationType(1), handle_type
    prop.location.type = access.location.type = cu.CUmemLocationType(1)
    access.flags = cu.CUmemAccess_flags(3)
    size = ok(cu.cuMemGetAllocationGranularity(prop, cu.CUmemAllocationGranularity_flags(0)))
    descriptor = ok(
        cu.cuMemExportToShareableHandle(ok(cu.cuMemCreate(size, prop, 0)), handle_type, 0)
    )
    handle = ok(cu.cuMemImportFromShareableHandle(descriptor, handle_type))
    address = ok(cu.cuMemAddressReserve(size, 0, 0, 0))
    ok(cu.cuMemMap(address, size, 0, handle, 0))
    ok(cu.cuMemSetAccess(address, size, [access], 1))
    ok(cu.cuMemsetD32(address, 7, 2))
    print(
        type(descriptor),
        download(address, 2, "i"),
        plain(cu.cuMemGetAccess(access.location, address)),
    )
    print(
        plain(cu.cuMemRetainAllocationHandle(int(address))),
        len(ok(rt.cudaIpcGetMemHandle(ok(rt.cudaMalloc(64)))).__repr__()) > 0,
    )


@needs("hopper", PEER)
def batches():
    stream, attribute = ok(cu.cuStreamCreate(1)), cu.CUmemcpyAttributes()
    attribute.srcAccessOrder = cu.CUmemcpySrcAccessOrder(1)
    sources = [upload(np.full(2, n, "f")) for n in range(3)]
    targets = [ok(cu.cuMemAlloc(8)) for _ in sources]
    print(plain(cu.cuMemcpyBatchAsync(targets, sources, [8] * 3, 3, [attribute], [0], 1, stream)))
    print([download(target, 2) for target in targets])
    operation = cu.CUstreamBatchMemOpParams()
    write = operation.writeValue
    write.operation, write.address, write.value = (
        cu.CUstreamBatchMemOpType(2),
        targets[0],
        cu.cuuint32_t(9),
    )
    print(plain(cu.cuStreamBatchMemOp(stream, 1, [operation], 0)), download(targets[0], 1, "i"))


@needs("hopper", PEER)
def green_contexts():
    whole = ok(cu.cuDeviceGetDevResource(0, cu.CUdevResourceType(1)))
    groups, count, rest = ok(cu.cuDevSmResourceSplitByCount(2, whole, 0, 16))
    green = ok(cu.cuGreenCtxCreate(ok(cu.cuDevResourceGenerateDesc(groups[:1], 1)), 0, 1))
    stream = ok(cu.cuGreenCtxStreamCreate(green, 1, 0))
    print(whole.sm.smCount, [g.sm.smCount for g in groups], count, rest.sm.smCount)
    print(int(ok(cu.cuStreamGetGreenCtx(stream))) == int(green))


@needs("hopper", PEER)
def last_errors():
    stream = ok(rt.cudaStreamCreate())
    spin = kernel(
        'extern "C" __global__ void k() { for (int i = 0; i < 200; i++) __nanosleep(1000000); }'
    )
    ok(cu.cuLaunchKernel(spin, 1, 1, 1, 1, 1, 1, 0, stream, 0, 0))
    print(plain([rt.cudaStreamQuery(stream), rt.cudaPeekAtLastError(), rt.cudaGetLastError()]))
    print(plain([rt.cudaSetDevice(99), rt.cudaStreamQuery(stream), rt.cudaGetLastError()]))
    print(
        plain(
            [
                rt.cudaMalloc(2**60),
                rt.cudaSetDevice(99),
                rt.cudaGetLastError(),
                rt.cudaGetLastError(),
            ]
        )
    )
    thread = threading.Thread(
        target=lambda: print(plain([rt.cudaGetLastError(), rt.cudaSetDevice(99)]))
    )
    thread.start(), thread.join()
    print(plain(rt.cudaGetLastError()))
    ok(
        cu.cuLaunchKernel(
            kernel('extern "C" __global__ void k(int n) { assert(n); }'),
            1,
            1,
            1,
            1,
            1,
            1,
            0,
            0,
            ((0,), (ctypes.c_int,)),
            0,
        )
    )
    print(
        plain(
            [
                rt.cudaDeviceSynchronize(),
                rt.cudaGetLastError(),
                rt.cudaGetLastError(),
                rt.cudaMalloc(4),
            ]
        )
    )


@needs("hopper", PEER)
def newer_than_the_driver():
    for call in (lambda: cu.cuFuncGetParamCount(kernel(ADD)), lambda: rt.cudaFuncGetParamCount(0)):
        try:
            print(plain(call()))
        except RuntimeError:
            print("RuntimeError")


@needs("hopper")
def only_callbacks():
    seen, stream, c = [], ok(cu.cuStreamCreate(1)), cu.checked
    c.cuStreamAddCallback(stream, lambda *given: seen.append(plain(given[1:])), 5, 0)
    c.cuStreamSynchronize(stream)
    c.cuUserObjectRelease(c.cuUserObjectCreate(6, seen.append, 1, 1), 1)
    assert c.cuOccupancyMaxPotentialBlockSize(kernel(ADD), lambda threads: threads * 4, 0, 0)[1] > 0
    graph = c.cuGraphCreate(0)
    c.cuGraphAddHostNode(graph, None, 0, cu.CUDA_HOST_NODE_PARAMS(fn=seen.append, userData=7))
    executable = c.cuGraphInstantiate(graph, 0)
    for _ in range(2):
        c.cuGraphLaunch(executable, stream)
    c.cuStreamSynchronize(stream)
    threading.Event().wait(0.3)
    assert sorted(map(str, seen)) == ["6", "7", "7", "[0, 5]"], seen


@needs("hopper", "torch")
def only_callbacks_beside_torch():
    import torch

    seen, tensor = [], torch.ones(2**20, device="cuda")
    for number in range(300):
        cu.checked.cuLaunchHostFunc(torch.cuda.current_stream().cuda_stream, seen.append, number)
        tensor += 1
    assert tensor[0].item() == 301 and seen == list(range(300))


@needs("hopper")
def only_runtime_launch():
    c = rt.checked
    found = c.cudaLibraryGetKernel(c.cudaLibraryLoadData(compiled(ADD), [], [], 0, [], [], 0), "k")
    data = upload(np.zeros(4, "f"))
    c.cudaLaunchKernel(
        found, rt.dim3(), rt.dim3(x=4), ((data, 3.0), (None, ctypes.c_float)), 0, None
    )
    assert download(data, 4) == [3] * 4


@needs("hopper")
def only_cuda_12_set():
    from cuda_enums.cu12.driver import checked as old

    other = old.cuCtxCreate(0, 0)
    address = old.cuMemAlloc(16)
    old.cuMemsetD32(address, 3, 4)
    assert download(address, 4, "i") == [3] * 4
    old.cuCtxDestroy(other)


def prepare(package):
    global cu, rt, nv, context
    cu, rt, nv = (importlib.import_module(f"{package}.{n}") for n in ("driver", "runtime", "nvrtc"))
    ok(cu.cuInit(0))
    context = ok(cu.cuDevicePrimaryCtxRetain(0))
    ok(cu.cuCtxSetCurrent(context))
