"""NCCL and cuDNN, beside PyTorch."""

import time

from .beside_torch import DRY, GPU, close, empty, rand, refuses, side_stream, start, stream, true
from .scenes import needs

# NCCL listens for its own bootstrap. Keep that on the loopback.
LOCAL = {"NCCL_SOCKET_IFNAME": "lo", "NCCL_IB_DISABLE": "1", "NCCL_RAS_ENABLE": "0"}


@needs("torch", "nccl", **LOCAL)
def nccl_one_rank():
    torch = start()
    import pickle

    import nccl as module

    import cuda_enums

    nccl, kinds = module.checked, module.ncclDataType_t
    comm = nccl.ncclCommInitRank(1, pickle.loads(pickle.dumps(nccl.ncclGetUniqueId())), 0)
    DRY or true(
        cuda_enums.library(module).version == torch.cuda.nccl.version()[:3],
        cuda_enums.library(module).version,
    )
    for dtype, kind in (
        (torch.float32, kinds.ncclFloat32),
        (torch.bfloat16, kinds.ncclBfloat16),
        (torch.int64, kinds.ncclInt64),
    ):
        mine = torch.arange(64, device=GPU).to(dtype)
        total, wanted = torch.zeros_like(mine), mine * 2
        with side_stream(torch):
            mine.mul_(2)
            nccl.ncclAllReduce(
                mine, total, 64, kind, module.ncclRedOp_t.ncclSum, comm, stream(torch)
            )
        close(total, wanted)
    mine, total = rand(torch, 64), torch.zeros(64, device=GPU)
    triple = nccl.ncclRedOpCreatePreMulSum(
        3.0, kinds.ncclFloat32, module.ncclScalarResidence_t.ncclScalarHostImmediate, comm
    )
    nccl.ncclAllReduce(mine, total, 64, kinds.ncclFloat32, triple, comm, stream(torch))
    close(total, 3 * mine)
    nccl.ncclRedOpDestroy(triple, comm)
    nccl.ncclGroupStart()
    nccl.ncclSend(mine, 64, kinds.ncclFloat32, 0, comm, stream(torch))
    nccl.ncclRecv(total, 64, kinds.ncclFloat32, 0, comm, stream(torch))
    nccl.ncclGroupEnd()
    close(total, mine)
    refuses(
        lambda: (
            nccl.ncclAllGather(mine, total, 65, kinds.ncclFloat32, comm, 0)
            if not DRY
            else int(None)
        ),
        "a short buffer was taken",
    )
    try:
        nccl.ncclBroadcast(mine, total, 64, kinds.ncclFloat32, 5, comm, 0)
        true(False, "root 5 was taken")
    except module.NcclError as error:
        assert "root" in str(error), error
    nccl.ncclCommDestroy(comm)


@needs("torch", "nccl", **LOCAL)
def nccl_split_in_a_group_and_no_blocking():
    torch = start()
    from nccl import checked as nccl

    def finish(comm):
        while nccl.ncclCommGetAsyncError(comm) is nccl.ncclResult_t.ncclInProgress:
            time.sleep(0.01)

    parent = nccl.ncclCommInitRank(1, nccl.ncclGetUniqueId(), 0)
    nccl.ncclGroupStart()
    child = nccl.ncclCommSplit(parent, 0, 0, None)
    nccl.ncclGroupEnd()
    true(int(child) and nccl.ncclCommCount(child) == 1, child)
    assert nccl.ncclCommSplit(parent, -1, 0, None) is None
    comm = nccl.ncclCommInitRankConfig(
        1, nccl.ncclGetUniqueId(), 0, nccl.ncclConfig_t(blocking=0, commName="mine")
    )
    finish(comm)
    mine, total = rand(torch, 64), torch.zeros(64, device=GPU)
    nccl.ncclAllGather(mine, total, 64, nccl.ncclDataType_t.ncclFloat32, comm, stream(torch))
    finish(comm)
    close(total, mine)
    for each in (child, parent, comm):
        nccl.ncclCommAbort(each)


@needs("torch", "cudnn")
def cudnn_convolution():
    torch = start()
    import array

    from cudnn import checked as dnn

    x, w, y = rand(torch, 2, 3, 8, 8), rand(torch, 4, 3, 3, 3), rand(torch, 2, 4, 8, 8)
    handle, x_is, y_is, w_is, how = (
        dnn.cudnnCreate(),
        dnn.cudnnCreateTensorDescriptor(),
        dnn.cudnnCreateTensorDescriptor(),
        dnn.cudnnCreateFilterDescriptor(),
        dnn.cudnnCreateConvolutionDescriptor(),
    )
    dnn.cudnnSetStream(handle, stream(torch))
    for it, tensor in ((x_is, x), (y_is, y)):
        dnn.cudnnSetTensorNdDescriptor(it, 0, 4, tensor.shape, tensor.stride())
    dnn.cudnnSetFilter4dDescriptor(w_is, 0, 0, *w.shape)
    dnn.cudnnSetConvolution2dDescriptor(
        how, 1, 1, 1, 1, 1, 1, dnn.cudnnConvolutionMode_t.CUDNN_CROSS_CORRELATION, 0
    )
    true(dnn.cudnnGetConvolution2dForwardOutputDim(how, x_is, w_is) == (2, 4, 8, 8))
    _count, found = dnn.cudnnGetConvolutionForwardAlgorithm_v7(handle, x_is, w_is, how, y_is, 4)
    algo = 0 if DRY else next(each.algo for each in found if each.status == 0)
    size = dnn.cudnnGetConvolutionForwardWorkspaceSize(handle, x_is, w_is, how, y_is, algo)
    dnn.cudnnConvolutionForward(
        handle,
        array.array("f", [2]),
        x_is,
        x,
        w_is,
        w,
        how,
        algo,
        empty(torch, size),
        size,
        array.array("f", [0]),
        y_is,
        y,
    )
    close(y.cpu(), 2 * torch.conv2d(x.cpu(), w.cpu(), padding=1), 1e-2)


@needs("torch", "cudnn")
def cudnn_graph_api_convolution():
    torch = start()
    from cudnn import checked as dnn

    names, types, kinds = (
        dnn.cudnnBackendAttributeName_t,
        dnn.cudnnBackendAttributeType_t,
        dnn.cudnnBackendDescriptorType_t,
    )

    def new(kind):
        return dnn.cudnnBackendCreateDescriptor(kinds[f"CUDNN_BACKEND_{kind}_DESCRIPTOR"])

    def made(kind, prefix, **attributes):
        it = new(kind)
        for name, (type_, *values) in attributes.items():
            dnn.cudnnBackendSetAttribute(
                it,
                names[f"CUDNN_ATTR_{prefix}_{name}"],
                types[f"CUDNN_TYPE_{type_}"],
                len(values),
                values,
            )
        dnn.cudnnBackendFinalize(it)
        return it

    tensors = [
        rand(torch, *shape).contiguous(memory_format=torch.channels_last)
        for shape in ((2, 8, 8, 8), (8, 8, 3, 3), (2, 8, 8, 8))
    ]
    x, w, y = (
        made(
            "TENSOR",
            "TENSOR",
            DATA_TYPE=("DATA_TYPE", 0),
            DIMENSIONS=("INT64", *t.shape),
            STRIDES=("INT64", *t.stride()),
            UNIQUE_ID=("INT64", at + 1),
            BYTE_ALIGNMENT=("INT64", 16),
        )
        for at, t in enumerate(tensors)
    )
    ones, D, handle = ("INT64", 1, 1), "BACKEND_DESCRIPTOR", dnn.cudnnCreate()
    how = made(
        "CONVOLUTION",
        "CONVOLUTION",
        COMP_TYPE=("DATA_TYPE", 0),
        CONV_MODE=("CONVOLUTION_MODE", 1),
        SPATIAL_DIMS=("INT64", 2),
        PRE_PADDINGS=ones,
        POST_PADDINGS=ones,
        DILATIONS=ones,
        FILTER_STRIDES=ones,
    )
    step = made(
        "OPERATION_CONVOLUTION_FORWARD",
        "OPERATION_CONVOLUTION_FORWARD",
        X=(D, x),
        W=(D, w),
        Y=(D, y),
        CONV_DESC=(D, how),
        ALPHA=("FLOAT", 1.0),
        BETA=("FLOAT", 0.0),
    )
    graph = made("OPERATIONGRAPH", "OPERATIONGRAPH", OPS=(D, step), HANDLE=("HANDLE", handle))
    search = made(
        "ENGINEHEUR",
        "ENGINEHEUR",
        OPERATION_GRAPH=(D, graph),
        MODE=("HEUR_MODE", dnn.cudnnBackendHeurMode_t.CUDNN_HEUR_MODE_A),
    )
    _, configs = dnn.cudnnBackendGetAttribute(
        search,
        names.CUDNN_ATTR_ENGINEHEUR_RESULTS,
        types.CUDNN_TYPE_BACKEND_DESCRIPTOR,
        8,
        [new("ENGINECFG") for _ in range(8)],
    )
    plan = failure = None
    for config in configs or [None] * DRY:
        try:
            plan = made(
                "EXECUTION_PLAN",
                "EXECUTION_PLAN",
                HANDLE=("HANDLE", handle),
                ENGINE_CONFIG=(D, config),
            )
            break
        except dnn.CudnnError as error:
            failure = error
    true(plan is not None, f"no plan of {len(configs)}: {failure}")
    _, sizes = dnn.cudnnBackendGetAttribute(
        plan, names.CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, types.CUDNN_TYPE_INT64, 1
    )
    pack = made(
        "VARIANT_PACK",
        "VARIANT_PACK",
        UNIQUE_IDS=("INT64", 1, 2, 3),
        DATA_POINTERS=("VOID_PTR", *tensors),
        WORKSPACE=("VOID_PTR", empty(torch, sum(sizes))),
    )
    dnn.cudnnBackendExecute(handle, plan, pack)
    close(tensors[2].cpu(), torch.conv2d(tensors[0].cpu(), tensors[1].cpu(), padding=1), 1e-2)
