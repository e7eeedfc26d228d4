import array
import copy
import ctypes
import gc
import pickle
import weakref

import pytest

from cuda_enums import driver, runtime


def raw(struct):
    return ctypes.string_at(struct.getPtr(), driver.sizeof(type(struct)))


def test_an_enum_field_gives_the_member_or_an_unnamed_one():
    properties, Type = driver.CUmemPoolProps(), driver.CUmemAllocationHandleType
    properties.handleTypes = 1
    assert properties.handleTypes is Type.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
    properties.handleTypes = Type(1) | Type(8)
    assert repr(properties.handleTypes) == "<CUmemAllocationHandleType: 9>"


def test_a_nested_struct_is_a_view_that_keeps_its_parent_alive():
    parent = driver.CUmemPoolProps()
    parent.location.id = 7
    location, address = parent.location, parent.getPtr()
    del parent
    others = [driver.CUmemPoolProps() for _ in range(100)]
    assert location.id == 7
    assert address not in [other.getPtr() for other in others]


def test_union_members_overlap():
    value = driver.CUlaunchAttributeValue()
    value.clusterDim.x = 5
    assert value.cooperative == value.priority == 5


def test_a_struct_over_an_address_uses_that_memory():
    memory = (ctypes.c_int * 2)(1, 9)
    location = driver.CUmemLocation(ctypes.addressof(memory))
    assert (location.type.name, location.id) == ("CU_MEM_LOCATION_TYPE_DEVICE", 9)
    location.id = -4
    assert memory[1] == -4


def test_a_pointer_field_keeps_its_target_through_copies_and_lets_go():
    data = array.array("b", b"abc")
    alive = weakref.ref(data)
    inner = driver.CUaccessPolicyWindow()
    inner.base_ptr = data
    attribute, config = driver.CUlaunchAttribute(), driver.CUlaunchConfig()
    attribute.value.accessPolicyWindow = inner
    config.attrs = [attribute]
    duplicate = copy.copy(config)
    del data, inner, attribute, config
    gc.collect()
    assert ctypes.string_at(duplicate.attrs[0].value.accessPolicyWindow.base_ptr, 3) == b"abc"
    assert alive() is not None
    duplicate.attrs = None
    assert alive() is None


def test_items_outlive_the_list_that_is_replaced():
    config = driver.CUlaunchConfig()
    config.attrs = [driver.CUlaunchAttribute()]
    item = config.attrs[0]
    item.id = 4
    assert config.attrs[0].id == 4
    config.attrs = [driver.CUlaunchAttribute()]
    assert (item.id, config.attrs[0].id) == (4, 0)


def test_a_pointer_that_c_set_is_read_by_its_count():
    graphs = (ctypes.c_void_p * 3)(16, 32, 48)
    params = driver.CUDA_CONDITIONAL_NODE_PARAMS()
    params.phGraph_out, params.size = ctypes.addressof(graphs), 2
    assert params.phGraph_out == [driver.CUgraph(16), driver.CUgraph(32)]


def test_a_lone_struct_is_used_in_place_and_never_read_past():
    config, attribute = driver.CUlaunchConfig(), driver.CUlaunchAttribute()
    config.attrs, config.numAttrs = attribute, 5
    assert [item.getPtr() for item in config.attrs] == [attribute.getPtr()]


def test_a_count_past_its_list_is_refused_before_the_call():
    config = driver.CUlaunchConfig()
    config.attrs, config.numAttrs = [driver.CUlaunchAttribute()], 2
    with pytest.raises(ValueError, match=r"config\.attrs has 1 items, but numAttrs is 2"):
        driver.cuLaunchKernelEx(config, 0, 0, 0)


def test_arrays_and_text():
    properties, texture = runtime.cudaDeviceProp(), driver.CUDA_TEXTURE_DESC()
    properties.name, properties.maxGridSize, properties.luid = "GPU", (1, 2, 3), b"\0bcdefgh"
    assert (properties.name, properties.maxGridSize) == (b"GPU", [1, 2, 3])
    assert properties.luid == b"\0bcdefgh"
    texture.addressMode, texture.borderColor = [1, 2, 3], [0.5, 1, 2, 3]
    assert texture.addressMode[0] is driver.CUaddress_mode.CU_TR_ADDRESS_MODE_CLAMP
    assert texture.borderColor == [0.5, 1, 2, 3]


@pytest.mark.parametrize(
    ("cls", "field", "value", "error"),
    [
        (driver.CUlaunchConfig, "gridDimX", -1, OverflowError),
        (driver.CUlaunchConfig, "gridDimX", 2**32, OverflowError),
        (driver.CUlaunchConfig, "gridDimX", float("nan"), TypeError),
        (driver.CUlaunchConfig, "hStream", driver.CUevent(1), TypeError),
        (driver.CUlaunchConfig, "attrs", [driver.CUlaunchAttribute(), 5], TypeError),
        (driver.CUgraphEdgeData, "type", 256, OverflowError),
        (driver.CUmemLocation, "type", None, TypeError),
        (driver.CUmemPoolProps, "location", driver.CUuuid(), TypeError),
        (driver.CUDA_MEMCPY2D, "dstHost", b"read-only", TypeError),
        (driver.CUDA_TEXTURE_DESC, "borderColor", [1, 2, 3, 1e39], OverflowError),
        (runtime.cudaDeviceProp, "maxGridSize", [1, 2, "3"], TypeError),
        (runtime.cudaDeviceProp, "maxGridSize", [1, 2], ValueError),
        (runtime.cudaDeviceProp, "name", b"x" * 257, ValueError),
        (runtime.cudaDeviceProp, "luid", b"short", ValueError),
    ],
)
def test_a_bad_value_leaves_the_field_as_it_was(cls, field, value, error):
    struct = cls()
    ctypes.memset(struct.getPtr(), 0x5A, driver.sizeof(cls))
    before = raw(struct)
    with pytest.raises(error, match=field):
        setattr(struct, field, value)
    assert raw(struct) == before


def test_a_misspelt_field_is_refused():
    with pytest.raises(AttributeError):
        driver.CUlaunchConfig().gridDim = 1


def test_the_repr_is_readable_and_follows_no_pointer(ours):
    assert (
        repr(runtime.make_cudaPitchedPtr(255, 2, 3, 4))
        == "ptr : 0xff\npitch : 2\nxsize : 3\nysize : 4"
    )
    classes = [v for v in vars(ours).values() if hasattr(v, "getPtr") and not hasattr(v, "__int__")]
    for cls in classes:
        struct = cls()
        ctypes.memset(struct.getPtr(), 0x41, ours.sizeof(cls))
        assert " :" in repr(struct)


def test_tensor_maps_are_aligned():
    assert {driver.CUtensorMap().getPtr() % 128 for _ in range(50)} == {0}


def test_helpers():
    extent, position = runtime.make_cudaExtent(1, 2, 3), runtime.make_cudaPos(x=4, y=5, z=6)
    assert (extent.width, extent.height, extent.depth, position.z) == (1, 2, 3, 6)
    assert runtime.getLocalRuntimeVersion() == runtime.cudaRuntimeGetVersion()
    batch = driver.CUDA_MEMCPY_BATCH_NODE_PARAMS()
    batch.set_dsts_srcs([1, 2], [3, 4])
    with pytest.raises(TypeError):
        batch.set_dsts_srcs([5], ["6"])
    assert (batch.count, [int(each) for each in batch.dsts + batch.srcs]) == (2, [1, 2, 3, 4])
    with pytest.raises(TypeError):
        driver.sizeof(int)


def test_values_that_real_programs_assign():
    numpy = pytest.importorskip("numpy")
    config, dates = driver.CUlaunchConfig(), numpy.zeros(4, "datetime64[s]")
    with pytest.warns(RuntimeWarning, match="gridDimX"):
        config.gridDimX = (1000 + 255) / 256
    config.gridDimY = numpy.True_
    assert (config.gridDimX, config.gridDimY) == (4, 1)
    assert driver.CUDA_MEMCPY2D(srcHost=dates).srcHost == dates.ctypes.data
    assert runtime.cudaDeviceProp(name=b"x" * 255).name == b"x" * 255
    with pytest.raises(ValueError, match="256 bytes with its null"):
        runtime.cudaDeviceProp(name=b"x" * 256)
    for field in ("hStream", "attrs"):
        with pytest.raises(TypeError, match=field):
            setattr(config, field, 16.0)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_struct_with_no_pointer_pickles(protocol):
    handle = runtime.cudaIpcMemHandle_t(reserved=bytes(range(64)))
    view = driver.CUmemAllocationProp(location=driver.CUmemLocation(id=-2)).location
    for struct in (handle, view, driver.CUuuid(bytes=b"u" * 16), runtime.dim3(x=0)):
        loaded = pickle.loads(pickle.dumps(struct, protocol))
        assert (type(loaded), bytes(loaded)) == (type(struct), bytes(struct))
    assert bytes(handle) == bytes(range(64))
    for struct in (driver.CUlaunchConfig(), driver.CUDA_MEMCPY2D(), runtime.cudaMemcpy3DParms()):
        with pytest.raises(TypeError, match="holds a pointer"):
            pickle.dumps(struct, protocol)
