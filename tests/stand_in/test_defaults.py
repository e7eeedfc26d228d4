"""A mistake that can be known before the call raises, in each release of both modules."""

import ctypes as c
import gc
import importlib
import itertools
import operator
import random
import weakref

import pytest

from cuda_enums import LibraryNotFoundError, driver, nvml, nvrtc, runtime

np = pytest.importorskip("numpy")
ADDRESS = 0x70000


class OnDevice:
    def __init__(self, size, is_read_only=False):
        interface = {"shape": (size,), "typestr": "|u1", "data": (ADDRESS, is_read_only)}
        self.__cuda_array_interface__ = interface


@pytest.fixture(params=["cu12", "cu13"])
def d(request):
    return importlib.import_module(f"cuda_enums.{request.param}.driver")


@pytest.fixture
def r(d):
    return importlib.import_module(d.__name__.replace("driver", "runtime"))


def is_taken(function, *arguments):
    """The arguments are checked before the library is looked for, and only CUDA 13's is here."""
    try:
        function(*arguments)
    except LibraryNotFoundError:
        return True
    except (TypeError, ValueError):
        return False
    return True


def test_only_the_plain_style_and_fields_truncate_a_float(d, r):
    for module, name in ((d, "cuMemAlloc"), (r, "cudaMalloc")):
        for number in (8.0, np.float32(8)):
            assert is_taken(getattr(module, name), number)
            assert not is_taken(getattr(module.checked, name), number)
        with pytest.warns(RuntimeWarning, match="truncated"):
            assert is_taken(getattr(module, name), 8.5)
    assert d.CUlaunchConfig(gridDimX=4.0).gridDimX == r.dim3(x=4.0).x == 4
    for style, expected in ((d, True), (d.checked, False)):
        assert is_taken(style.cuMemPoolSetAttribute, 8, 1, 1.0) == expected
    batch = [ADDRESS], [ADDRESS], [8.0], 1, [], [], 0, 8
    assert is_taken(driver.cuMemcpyBatchAsync, *batch)
    assert not is_taken(driver.checked.cuMemcpyBatchAsync, *batch)


def test_a_memset_takes_no_float_but_zero(d, r):
    for module, name in ((d, "cuMemsetD32"), (d, "cuMemsetD8"), (r, "cudaMemset")):
        taken = [is_taken(getattr(module, name), ADDRESS, e, 4) for e in (0.0, -0.0, 1.0, 1.5, 1)]
        assert taken == [True, False, False, False, True]
        assert not is_taken(getattr(module.checked, name), ADDRESS, 0.0, 4)
    for struct in (d.CUDA_MEMSET_NODE_PARAMS, r.cudaMemsetParams):
        assert struct(value=0.0).value == 0
        with pytest.raises(TypeError, match="the float's bits"):
            struct(value=1.0)


def test_only_the_plain_style_takes_a_host_buffer_in_fortran_order(d, r):
    x = np.ones((2, 3, 4), "f")
    arrays = x, np.asfortranarray(x), x.transpose(1, 0, 2), x[:, ::2], np.ones((1, 4), "f").T
    for module, name, more in ((d, "cuMemcpyHtoD", ()), (r, "cudaMemcpy", (1,))):
        for style, in_fortran in ((module, True), (module.checked, False)):
            taken = [is_taken(getattr(style, name), ADDRESS, each, 16, *more) for each in arrays]
            assert taken == [True, in_fortran, False, False, True]


def test_c_does_not_write_behind_pytorchs_autograd(d, r, torch):
    x = torch.ones(4, requires_grad=True) * 1
    for module, name, more in ((d, "cuMemcpyDtoH", ()), (r, "cudaMemcpy", (2,))):
        for copy in (getattr(module, name), getattr(module.checked, name)):
            with pytest.raises(ValueError, match=r"detach\(\)"):
                copy(x, ADDRESS, 16, *more)
            assert is_taken(copy, x.detach(), ADDRESS, 16, *more)
            with torch.no_grad():
                assert is_taken(copy, x, ADDRESS, 16, *more)
    assert is_taken(d.cuMemcpyHtoD, ADDRESS, x, 16)
    with pytest.raises(ValueError, match="detach"):
        d.CUDA_MEMCPY2D(dstHost=x)


def test_what_a_torch_tensor_with_no_dimensions_and_a_ctypes_pointer_are(libraries, torch):
    data, seen = np.arange(2.0), []
    pointer, number = data.ctypes.data_as(c.c_void_p), torch.tensor(ADDRESS)
    for api, module, name, more in (
        ("driver", driver, "cuMemcpyHtoD", ()),
        ("runtime", runtime, "cudaMemcpy", (1,)),
    ):
        libraries[api].answer = lambda call: seen.append([*call.arguments.values()][1].value)
        getattr(module.checked, name)(ADDRESS, pointer, 8, *more)
        getattr(module.checked, name)(ADDRESS, number, 8, *more)
        getattr(module, name)(ADDRESS, pointer, 8, *more)
        with pytest.warns(RuntimeWarning, match="the address that it holds"):
            getattr(module, name)(ADDRESS, number, 8, *more)
        assert seen[-4:] == [data.ctypes.data, number.data_ptr(), c.addressof(pointer), ADDRESS]
    assert not is_taken(driver.checked.cuMemFree, np.array(ADDRESS))
    assert not is_taken(driver.checked.cuMemFree, number)
    assert not is_taken(driver.checked.cuMemcpyDtoH, c.byref(c.c_int()), ADDRESS, 8)


def test_only_the_plain_style_writes_into_bytes():
    program = nvrtc.nvrtcProgram(8)
    assert not is_taken(nvrtc.checked.nvrtcGetPTX, program, b" " * 64)
    assert is_taken(nvrtc.nvrtcGetPTX, program, b" " * 64)


def test_a_count_that_was_never_assigned_follows_its_list(d, r):
    for config, attribute in (
        (d.CUlaunchConfig, d.CUlaunchAttribute()),
        (r.cudaLaunchConfig_t, r.cudaLaunchAttribute()),
    ):
        made = config(attrs=[attribute] * 2)
        for items, count in (([attribute] * 3, 3), (attribute, 1), ([], 0), (None, 0)):
            made.attrs = items
            assert made.numAttrs == count
        assert config(numAttrs=0, attrs=[attribute]).numAttrs == 0
        assigned = config(attrs=[attribute] * 2, numAttrs=1).__copy__()
        assigned.attrs = [attribute] * 3
        assert assigned.numAttrs == 1


def test_one_count_cannot_follow_lists_of_two_lengths(d):
    waits = [d.CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS()]
    node = d.CUDA_EXT_SEM_WAIT_NODE_PARAMS(extSemArray=[8, 16], paramsArray=waits)
    with pytest.raises(ValueError, match="has 2 items, but only 1 would be used: assign numExt"):
        d.cuGraphExternalSemaphoresWaitNodeSetParams(8, node)
    node.numExtSems = 1
    assert is_taken(d.cuGraphExternalSemaphoresWaitNodeSetParams, 8, node)


def last_byte(start, sizes, pitch, rows):
    """Count the slow way."""
    corners = itertools.product(*(range(a, a + n) for a, n in zip(start, sizes, strict=True)))
    return max(x + pitch * (y + rows * z) for x, y, z in corners)


@pytest.mark.parametrize("side", ["src", "dst"])
def test_a_copys_buffer_must_hold_its_last_byte(d, r, side):
    seeded = random.Random(side)
    for _ in range(40):
        start, sizes = ([seeded.randint(low, 3) for _ in "xyz"] for low in (0, 1))
        pitch, rows = (start[axis] + sizes[axis] + seeded.randint(0, 2) for axis in (0, 1))
        flat = {"XInBytes": start[0], "Y": start[1], "Pitch": pitch}
        whole = {"WidthInBytes": sizes[0], "Height": sizes[1]}
        place, array = seeded.choice([("Host", bytearray), ("Device", OnDevice)])

        def of_driver(struct, size, own, **more):
            own = own | {place: array(size), "MemoryType": 1 if place == "Host" else 2}  # noqa: B023
            own = {side + key: each for key, each in own.items()}
            return struct(**own, **whole, **more)  # noqa: B023

        needed = last_byte([*start[:2], 0], [*sizes[:2], 1], pitch, rows) + 1
        for size in (needed - 1, needed):
            assert is_taken(d.cuMemcpy2D, of_driver(d.CUDA_MEMCPY2D, size, flat)) == (
                size == needed
            )
        needed = last_byte(start, sizes, pitch, rows) + 1
        for size in (needed - 1, needed):
            own = flat | {"Z": start[2], "Height": rows}
            copy = of_driver(d.CUDA_MEMCPY3D, size, own, Depth=sizes[2])
            node = d.CUgraphNodeParams()
            node.memcpy.copyParams = copy
            parms = r.cudaMemcpy3DParms(extent=r.make_cudaExtent(*sizes))
            setattr(parms, f"{side}Pos", r.make_cudaPos(*start))
            setattr(parms, f"{side}Ptr", r.make_cudaPitchedPtr(array(size), pitch, pitch, rows))
            calls = (d.cuMemcpy3D, copy), (d.cuGraphNodeSetParams, 8, node), (r.cudaMemcpy3D, parms)
            assert [is_taken(*call) for call in calls] == [size == needed] * 3


def test_the_other_buffers_that_a_copy_describes(d, r):
    unused = d.CUDA_MEMCPY2D(srcHost=b"x", srcMemoryType=2, WidthInBytes=8, Height=1)
    assert is_taken(d.cuMemcpy2D, unused)
    assert not is_taken(lambda: d.CUDA_MEMCPY2D(srcHost=OnDevice(8)))
    assert not is_taken(lambda: d.CUDA_MEMCPY2D(dstDevice=OnDevice(8, is_read_only=True)))
    for size in (23, 24):
        fill = r.cudaMemsetParams(dst=OnDevice(size), pitch=16, width=2, elementSize=4, height=2)
        batch = driver.CUDA_MEMCPY3D_BATCH_OP(extent=driver.CUextent3D(width=4, height=3, depth=2))
        batch.dst.op.ptr.ptr = OnDevice(size)
        taken = [
            is_taken(r.cudaGraphMemsetNodeSetParams, 8, fill),
            is_taken(driver.cuMemcpy3DBatchAsync, 1, [batch], 0, 8),
            is_taken(driver.cuMemcpyBatchAsync, [OnDevice(size)], [ADDRESS], [24], 1, [], [], 0, 8),
            is_taken(runtime.cudaMemcpyBatchAsync, [ADDRESS], [bytes(size)], [24], 1, [], [], 0, 8),
        ]
        assert taken == [size == 24] * 4


@pytest.fixture
def kernels(libraries):
    """By handle, the sizes of each kernel's parameters."""
    sizes = {}

    def answer(call):
        if call.name.endswith("GetParamInfo"):
            kernel, index, offset, size = call.arguments.values()
            if index.value >= len(sizes[kernel.value]):
                return call.fail(1)
            offset.store(16 * index.value), size.store(sizes[kernel.value][index.value])

    for library in libraries.values():
        library.ignored, library.answer = set(), answer
    return sizes


HANDLES = itertools.count(0x9000, 16)
LAUNCHES = {
    "plain": lambda d, f, pair: d.cuLaunchKernel(f, 1, 1, 1, 1, 1, 1, 0, 0, pair, 0),
    "config": lambda d, f, pair: d.checked.cuLaunchKernelEx(d.CUlaunchConfig(), f, pair, 0),
    "node": lambda d, f, pair: d.cuGraphKernelNodeSetParams(
        8, d.CUDA_KERNEL_NODE_PARAMS(kern=f, kernelParams=pair)
    ),
    "runtime": lambda d, f, pair: runtime.cudaLaunchKernel(
        f, runtime.dim3(), runtime.dim3(), pair, 0, 0
    ),
}


@pytest.mark.parametrize("launch", LAUNCHES.values(), ids=LAUNCHES)
def test_a_pair_is_compared_with_its_kernel(kernels, d, launch):
    records = [np.zeros((), [("a", "f", count)])[()] for count in (4, 3)]
    for sizes, values, types, expected in (
        ([4], (2.5,), (c.c_float,), True),
        ([4], (2.5,), (c.c_double,), False),
        ([4], (np.float64(2),), (None,), False),
        ([4], (7,), (c.c_size_t,), True),
        ([8], (7,), (c.c_int,), False),
        ([8], [d.CUdevice(7)], [None], False),
        ([4, 8], (1,), (c.c_int,), False),
        ([4], (), (), False),
        ([4], (1, 2), (c.c_int, c.c_int), True),
        ([8], (np.zeros(4),), (c.c_void_p,), False),
    ):
        kernels[handle := next(HANDLES)] = sizes
        assert [is_taken(launch, d, handle, (values, types)) for _ in "12"] == [expected] * 2
    kernels[handle] = [16]
    assert [is_taken(launch, d, handle, ((each,), (None,))) for each in records] == [True, False]


def test_a_launch_asks_once_and_again_before_it_refuses(kernels, libcuda):
    launch, handle = LAUNCHES["plain"], next(HANDLES)
    kernels[handle] = [4]
    for number in range(5):
        launch(driver, handle, ((number,), (c.c_int,)))
    assert libcuda.names.count("cuFuncGetParamInfo") == 2
    kernels[handle] = [8]  # Another kernel has the handle now.
    assert is_taken(launch, driver, handle, ((2.5,), (c.c_double,)))


def test_a_kernel_launched_with_other_types_gets_their_bytes_or_refuses(kernels, libcuda):
    """What was worked out for one launch's types must not leak into the next."""
    seeded, launch, asking = random.Random(5), LAUNCHES["plain"], libcuda.answer
    values = {c.c_int8: [7, -7, 200], c.c_int: [7, -7, 2**31], c.c_uint64: [7, 2**40, 2**64]}
    values |= {c.c_float: [1.5, 2, 1e300], c.c_void_p: [4096, None, -1], c.c_short: [9, True, 0.5]}

    def answer(call):
        if call.name != "cuLaunchKernel":
            return asking(call)
        cells = (c.c_void_p * len(types)).from_address(call.arguments["kernelParams"].value)
        seen[:] = map(c.string_at, cells, map(c.sizeof, types))

    libcuda.answer, seen = answer, []
    kernels[handle := next(HANDLES)] = sizes = [1, 4, 4, 8]
    types = [c.c_int8, c.c_float, c.c_int, c.c_void_p]
    for _ in range(600):
        types[seeded.randrange(4)] = seeded.choice([*values])
        picks = seeded.choices(range(3), [12, 4, 1], k=4)
        given = [values[ctype][pick] for ctype, pick in zip(types, picks, strict=True)]
        is_right = 2 not in picks and all(map(operator.ge, map(c.sizeof, types), sizes))
        try:
            launch(driver, handle, (tuple(given), tuple(types)))
        except (OverflowError, TypeError):
            assert not is_right
        else:
            assert is_right
            assert seen == [bytes(ctype(each)) for ctype, each in zip(types, given, strict=True)]


def test_a_callback_that_can_no_longer_run_is_let_go(d, r):
    def survives(use):
        def callback(data):
            return 0

        alive = weakref.ref(callback)
        use(callback)
        del callback
        gc.collect()
        return alive() is not None

    def in_a_cycle(callback):
        callback.struct = d.CUDA_HOST_NODE_PARAMS(fn=callback)

    def in_a_copy(callback):
        node = d.CUgraphNodeParams()
        node.host = d.CUDA_HOST_NODE_PARAMS_v2(fn=callback)
        d.cuGraphNodeSetParams(8, node)

    assert not survives(lambda f: d.cuOccupancyMaxPotentialBlockSize(8, f, 0, 0))
    assert not survives(lambda f: repr(d.CUDA_HOST_NODE_PARAMS(fn=f)))
    assert not survives(lambda f: r.cudaHostNodeParams(fn=f))
    assert not survives(in_a_cycle)
    assert survives(lambda f: d.cuGraphHostNodeSetParams(8, d.CUDA_HOST_NODE_PARAMS(fn=f)))
    assert survives(lambda f: d.CUDA_HOST_NODE_PARAMS(fn=f).getPtr())
    assert survives(lambda f: d.CUDA_HOST_NODE_PARAMS(fn=f).fn)
    assert survives(in_a_copy)


def test_nvml_needs_its_inputs_and_room_for_a_null():
    for function in (
        nvml.device_set_nvlink_bw_mode_async_v1,
        nvml.device_get_accounting_stats_v2,
        nvml.device_get_memory_limits_v1,
        nvml.device_get_vgpu_scheduler_log_v2,
    ):
        with pytest.raises(TypeError, match="is missing its argument"):
            function(8)
    with pytest.raises(ValueError, match="64 bytes with its null"):
        nvml.device_set_hostname_v1(8, "x" * 64)
    with pytest.raises(TypeError, match="must be an integer"):
        nvml.checked.device_get_accounting_stats_v2(8, 4.0)


def test_a_long_list_field_is_made_once_until_it_changes():
    config = driver.CUlaunchConfig(attrs=[driver.CUlaunchAttribute(id=n) for n in range(50)])
    first = config.attrs
    assert first is config.attrs and isinstance(first, list)
    first.reverse()
    assert [each.id for each in config.attrs] == [*range(50)]
    config.attrs = [driver.CUlaunchAttribute(id=1)] * 50
    assert {each.id for each in config.attrs} == {1}
