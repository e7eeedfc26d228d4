"""Arrays as pointers: real tensors in host memory, and objects that claim to be on a device."""

import ctypes
import gc
import sys
import weakref
from contextlib import nullcontext

import pytest

from cuda_enums import driver, nvrtc, runtime

from ..support import python

numpy = pytest.importorskip("numpy")
cuda, cudart = driver.checked, runtime.checked
ADDRESS = 0x7F0000100000
# Made once: each PYFUNCTYPE is a new class, which the leak test would count.
CAPSULE_POINTER = ctypes.PYFUNCTYPE(ctypes.c_size_t, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
NAME, DESTRUCTOR = b"dltensor_versioned", ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda _: None)
NEW_CAPSULE = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_size_t, ctypes.c_char_p, ctypes.c_void_p
)(("PyCapsule_New", ctypes.pythonapi))


class WithInterface:
    """As CuPy's and Numba's arrays."""

    def __init__(self, shape=(4, 2), typestr="<f4", strides=None, is_read_only=False):
        self.__cuda_array_interface__ = {
            "shape": shape,
            "typestr": typestr,
            "strides": strides,
            "data": (ADDRESS, is_read_only),
            "version": 3,
            "stream": 1,
        }


class WithDLPack:
    """NumPy's own capsule, with another device written into it."""

    def __init__(self, array, device=2, is_versioned=True):
        self.array, self.device, self.is_versioned = array, device, is_versioned

    def __dlpack_device__(self):
        return self.device, 0

    def __dlpack__(self, stream=None, **options):
        assert stream == (-1 if self.device == 2 else None), "it must not wait for a stream"
        if options and not self.is_versioned:
            raise TypeError
        capsule = self.array.__dlpack__(**options)
        name, offset = (b"dltensor_versioned", 40) if options else (b"dltensor", 8)
        ctypes.c_int.from_address(CAPSULE_POINTER(capsule, name) + offset).value = self.device
        return capsule


@pytest.fixture
def seen(libraries):
    """The last call's arguments as integers, with a launch's first three read from their cells."""

    def answer(call):
        last.update({name: slot.value for name, slot in call.arguments.items()})
        if cells := last.pop("kernelParams", 0):
            pointers = (ctypes.POINTER(ctypes.c_size_t) * 3).from_address(cells)
            last["cells"] = [each[0] for each in pointers]

    last = {}
    for library in libraries.values():
        library.answer = answer
    return last


def launch(array):
    types = None, ctypes.c_void_p, ctypes.POINTER(ctypes.c_float)
    cuda.cuLaunchKernel(5, 1, 1, 1, 1, 1, 1, 0, 7, ((array,) * 3, types), 0)


def on_device(form):
    array = numpy.zeros((4, 2), "f")
    if form == "interface":
        return WithInterface(), ADDRESS
    return WithDLPack(array, is_versioned=form == "dlpack"), array.ctypes.data


FORMS = ["interface", "dlpack", "old dlpack"]


@pytest.mark.parametrize("form", FORMS)
def test_an_array_on_a_device_goes_wherever_a_pointer_does(seen, form):
    array, address = on_device(form)
    cuda.cuMemcpyDtoD(array, array, 32)
    cudart.cudaMemset(array, 0, 32)
    launch(array)
    assert [seen["dstDevice"], seen["srcDevice"], seen["devPtr"], *seen["cells"]] == [address] * 6
    copy, where = driver.CUDA_MEMCPY2D(srcDevice=array), runtime.cudaPitchedPtr(ptr=array)
    assert (int(copy.srcDevice), where.ptr) == (address, address)


def test_a_field_keeps_its_array_until_it_is_assigned():
    array = WithInterface()
    copy, reference = driver.CUDA_MEMCPY2D(srcDevice=array), weakref.ref(array)
    del array
    assert reference()
    copy.srcDevice = 0
    assert not reference()


@pytest.mark.parametrize(
    ("array", "error", "cause"),
    [
        (WithInterface((7,)), ValueError, "has 28 bytes, but 32"),
        (WithInterface(strides=(16, 4)), ValueError, "must be contiguous.*address"),
        (WithInterface(strides=(4, 16)), ValueError, "must be contiguous in C order"),
        (WithInterface((8,), strides=(-4,)), ValueError, "must be contiguous"),
        (WithInterface(is_read_only=True), TypeError, "must be a writable array"),
        *(
            (WithInterface(typestr=each), ValueError, "gives no array")
            for each in (None, "", "<", b"<f4", "<f4x", "<f-4", "<f" + "9" * 30)
        ),
        (WithDLPack(numpy.zeros(16)[::2]), ValueError, "must be contiguous"),
        (WithDLPack(numpy.frombuffer(bytes(32))), TypeError, "must be a writable array"),
        (
            WithDLPack(numpy.zeros(8), device=1),
            TypeError,
            "must be on a CUDA device.* in host memory",
        ),
        (numpy.zeros(8), TypeError, "must be on a CUDA device"),
        (numpy.array([5]), TypeError, "must be on a CUDA device"),
    ],
)
def test_a_wrong_array_raises_before_c_is_called(libcuda, array, error, cause):
    with pytest.raises(error, match=f"^dstDevice {cause}"):
        cuda.cuMemsetD32(array, 0, 8)
    assert not libcuda.names


def test_pinned_memory_is_fine(seen):
    cuda.cuMemsetD8(pinned := WithDLPack(numpy.zeros(4), device=3), 0, 32)
    assert seen["dstDevice"] == pinned.array.ctypes.data


def test_where_only_the_host_can_read_a_device_is_refused():
    for call in (
        lambda array: cuda.cuMemcpyHtoD(ADDRESS, array, 4),
        cuda.cuModuleLoadData,
        lambda array: nvrtc.nvrtcSetFlowCallback(0, 0, array),
    ):
        with pytest.raises(
            TypeError, match="must be in host memory, but this WithInterface is on a CUDA"
        ):
            call(WithInterface())


def test_a_typed_pointer_argument_checks_the_items():
    with pytest.raises(TypeError, match="must hold 32-bit floats, not 64-bit floats"):
        launch(WithInterface(typestr="<f8"))


def test_one_integer_on_a_device_is_an_address_only_for_the_drop_in(seen):
    class One(WithInterface):
        def __int__(self):
            return 9999

    with pytest.warns(RuntimeWarning, match="dptr is one integer"):
        driver.cuMemFree(One((), "<i8"))
    assert seen["dptr"] == 9999
    cuda.cuMemFree(One((), "<i8"))
    assert seen["dptr"] == ADDRESS


def test_pytorch(seen):
    torch = pytest.importorskip("torch")
    tensor = torch.zeros(3, 4)
    for each in (tensor, tensor[1:], torch.tensor([5]), torch.tensor(5.0)):
        cudart.cudaMemcpy(each, each, 4, 0)
        assert seen["dst"] == seen["src"] == each.data_ptr()
    with pytest.raises(TypeError, match="argument 1 must be on a CUDA device"):
        launch(tensor)
    with pytest.warns(RuntimeWarning, match="taken as the address"):
        driver.cuMemFree(torch.tensor(ADDRESS))
    assert seen["dptr"] == ADDRESS
    for wrong, error, cause in (
        (tensor.T, ValueError, "C order"),
        (tensor[:, :2], ValueError, "contiguous"),
        (tensor[0], ValueError, "has 16 bytes"),
        (torch.zeros(9, dtype=torch.cfloat).conj(), ValueError, "conj"),
        (torch.zeros(9).to_sparse(), ValueError, "gives no array"),
        (torch.zeros(9, device="meta"), (TypeError, ValueError), "src"),
    ):
        with pytest.raises(error, match=cause):
            cudart.cudaMemcpy(ADDRESS, wrong, 20, 0)
    with pytest.raises(TypeError, match="dptr must be on a CUDA device, or pinned"):
        cuda.cuMemFree(torch.tensor([5]))


def test_numpy_agrees_on_what_is_in_c_order(seen):
    seeded, verdicts = numpy.random.default_rng(1), set()
    for _ in range(500):
        array = numpy.zeros(seeded.integers(0, 4, seeded.integers(1, 5)), "f")
        array = array[
            tuple(slice(None, None, seeded.choice([1, 1, 1, 2, -1])) for _ in array.shape)
        ]
        array = array.transpose(seeded.permutation(array.ndim))
        verdicts.add(is_dense := array.flags.c_contiguous)
        with nullcontext() if is_dense else pytest.raises(ValueError, match="contiguous"):
            cudart.cudaFree(array)
        for each in (WithInterface(array.shape, strides=array.strides), WithDLPack(array)):
            with nullcontext() if is_dense else pytest.raises(ValueError, match="contiguous"):
                cuda.cuMemFree(each)
    assert verdicts == {True, False}


def test_jax(seen):
    array = pytest.importorskip("jax.numpy").arange(8.0)
    cuda.cuMemcpyHtoD(ADDRESS, array, 32)
    assert seen["srcHost"] == array.unsafe_buffer_pointer()
    with pytest.raises(TypeError, match="dstHost must be a writable"):
        cuda.cuMemcpyDtoH(array, ADDRESS, 32)


def test_an_array_of_jax_is_never_written_and_gets_no_stream(seen):
    array = pytest.importorskip("jax.numpy").ones(8, "bfloat16")
    cuda.cuMemcpyHtoD(ADDRESS, array, 16)
    assert seen["srcHost"] == array.unsafe_buffer_pointer()
    with pytest.raises(TypeError, match="dstHost must be a writable"):
        cuda.cuMemcpyDtoH(array, ADDRESS, 16)

    class OnAGpu(WithDLPack):
        __module__ = "jaxlib._jax"

        def __dlpack__(self, **options):
            assert "stream" not in options
            return super().__dlpack__(stream=-1, **options)

    cuda.cuMemFree(OnAGpu(numpy.zeros(2)))


def test_torch_tensors_with_no_memory_and_errors_in_one_line():
    torch = pytest.importorskip("torch")
    whole = torch.ones(1 << 20)
    part = whole[1 << 19 :]
    whole.untyped_storage().resize_(0)
    for each in (whole, part, torch._efficientzerotensor(4)):
        with pytest.raises(ValueError, match="devPtr has items but no memory"):
            cudart.cudaFree(each)
    cudart.cudaFree(torch.ones(0))
    with pytest.raises(ValueError, match=r"gives no array: RuntimeError: [^\n]*meta$"):
        cudart.cudaFree(torch.ones(4, device="meta"))


def test_numpys_bfloat16_from_jax_is_no_float():
    array = numpy.ones(4, pytest.importorskip("ml_dtypes").bfloat16)
    pair = [WithInterface((4,), array.dtype.str)], [ctypes.POINTER(ctypes.c_float)]
    with pytest.raises(TypeError, match="not items of an unknown type"):
        cuda.cuLaunchKernel(5, 1, 1, 1, 1, 1, 1, 0, 7, pair, 0)


def test_an_object_goes_by_the_protocol_that_fits(seen):
    class Managed(WithDLPack):
        """As cuda.core's buffers, which are no buffer after all."""

        def __buffer__(self, flags):
            raise NotImplementedError

    class Pinned(bytearray):
        def __dlpack_device__(self):
            return 3, 0

        def __dlpack__(self, **options):
            return WithDLPack(numpy.frombuffer(self), 3).__dlpack__(**options)

    managed, pinned = Managed(numpy.zeros(4), 13), Pinned(32)
    managed.__dlpack__ = lambda stream, **options: WithDLPack.__dlpack__(managed, **options)
    for each, array in ((managed, managed.array), (pinned, numpy.frombuffer(pinned))):
        cuda.cuMemcpyHtoD(each, each, 32)
        assert seen["dstDevice"] == seen["srcHost"] == array.ctypes.data


def test_an_error_outlasts_a_capsule_whose_destructor_runs_python():
    class AsWarps:
        def __dlpack_device__(self):
            return 2, 0

        def __dlpack__(self, **options):
            self.inner = WithDLPack(numpy.zeros(8)[::2]).__dlpack__(-1, max_version=(1, 0))
            return NEW_CAPSULE(CAPSULE_POINTER(self.inner, NAME), NAME, DESTRUCTOR)

    for use in (cuda.cuMemFree, lambda each: driver.CUDA_MEMCPY2D(srcDevice=each)):
        with pytest.raises(ValueError, match="contiguous"):
            use(AsWarps())


def test_streams_and_events_of_any_release(seen):
    stream, event = (type(name, (), {"ptr": 0x7000})() for name in ("ExternalStream", "Event"))
    older = type("Older", (), {"cuda_stream": 0x8000, "cuda_event": 0x9000})()
    cuda.cuEventRecord(event, older)
    assert (seen["hEvent"], seen["hStream"]) == (0x7000, 0x8000)
    cudart.cudaEventRecord(older, stream)
    assert (seen["event"], seen["stream"]) == (0x9000, 0x7000)
    for wrong in ((stream, stream), (event, event)):
        with pytest.raises(TypeError, match="must be a CU"):
            cuda.cuEventRecord(*wrong)
    with pytest.raises(ValueError, match="until it has been recorded"):
        cuda.cuEventSynchronize(type("Event", (), {"cuda_event": 0})())


def test_the_generic_streams_and_events_of_torch(seen):
    torch = pytest.importorskip("torch")
    with pytest.raises(TypeError, match="hStream must be of a CUDA device, not of cpu"):
        cuda.cuStreamSynchronize(torch.Stream(device="cpu"))
    facts = {"device": torch.device("cuda"), "native_handle": 0x7000, "event_id": 0x8000}
    event, stream = (type("Mine", (e,), facts)(device="cpu") for e in (torch.Event, torch.Stream))
    cuda.cuEventRecord(event, stream)
    assert (seen["hEvent"], seen["hStream"]) == (0x8000, 0x7000)


def test_the_old_way_names_the_argument_and_refuses_what_a_gpu_would_miss():
    def launch_with(value, ctype):
        cuda.cuLaunchKernel(5, 1, 1, 1, 1, 1, 1, 0, 7, ((1, value), (ctypes.c_int, ctype)), 0)

    with pytest.raises(OverflowError, match=r"^kernelParams argument 2 must be from"):
        launch_with(300, ctypes.c_int8)
    with pytest.raises(TypeError, match="in host memory"):
        launch_with(numpy.zeros(4), ctypes.c_void_p)


@pytest.mark.parametrize("form", [*FORMS, "torch", "jax.numpy"])
def test_nothing_leaks_in_100_000_calls(libcuda, form):
    array = on_device(form)[0] if form in FORMS else pytest.importorskip(form).zeros(8)
    watched = getattr(array, "array", array)
    # The hook would take a hundred times as long as the calls.
    hook = ctypes.c_void_p.in_dll(libcuda.library, "hook")
    saved, hook.value = hook.value, None

    def measured(count):
        for _ in range(count):
            cuda.cuTensorMapReplaceAddress(None, array)
            runtime.cudaPitchedPtr(ptr=array)
        gc.collect()
        return sys.getallocatedblocks(), sys.getrefcount(watched)

    try:
        before, after = measured(100), measured(50_000)
    finally:
        hook.value = saved
    assert (after[0] - before[0] < 1000, after[1]) == (True, before[1])


def test_no_array_package_is_imported():
    code = """
        import sys
        from cuda_enums import driver
        class Array: __cuda_array_interface__ = {"shape": (), "typestr": "<f4", "data": (64, 0)}
        print(driver.CUDA_MEMCPY2D(srcDevice=Array()).srcDevice)
        print({"torch", "numpy", "jax", "cupy", "numba"} & set(sys.modules))
    """
    assert python(code) == "<CUdeviceptr 64>\nset()\n"
