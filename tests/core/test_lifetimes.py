"""What a struct's pointers lead to lives as long as it is needed, and no longer."""

import array
import copy
import ctypes
import gc
import sys
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from cuda_enums import driver, runtime


@pytest.mark.parametrize("pick", [lambda items: items, lambda items: items[0]])
def test_editing_a_list_field_in_a_loop_keeps_memory_flat(pick):
    config = driver.CUlaunchConfig(attrs=[driver.CUlaunchAttribute()] * 3, numAttrs=3)
    tracemalloc.start()
    try:
        for priority in range(5000):
            attributes = config.attrs
            attributes[0].value.priority = priority
            config.attrs = pick(attributes)
        assert tracemalloc.get_traced_memory()[0] < 50_000
    finally:
        tracemalloc.stop()
    assert config.attrs[0].value.priority == 4999


class Arguments(ctypes.Structure):
    _fields_ = (("value", ctypes.c_int),)


class Params(driver.CUDA_KERNEL_NODE_PARAMS):
    pass


@pytest.mark.parametrize(
    ("ctype", "through_a_buffer"), [(None, False), (None, True), (ctypes.c_void_p, False)]
)
def test_a_struct_in_its_own_parameters_is_collected(ctype, through_a_buffer):
    params = value = Params()
    if through_a_buffer:
        value = Arguments()
        value.params = params
    params.kernelParams = (value,), (ctype,)
    alive = weakref.ref(params)
    del params, value
    gc.collect()
    assert alive() is None


def test_foreign_memory_keeps_a_target_until_that_pointer_is_written_again():
    outer, data = driver.CUDA_MEMCPY2D(), array.array("b", b"abc")
    alive = weakref.ref(data)
    driver.CUDA_MEMCPY2D(_ptr=outer.getPtr(), srcHost=data)
    del data
    gc.collect()
    assert outer.srcHost == alive().buffer_info()[0]
    driver.CUDA_MEMCPY2D(outer.getPtr()).srcHost = None
    assert (outer.srcHost, alive()) == (0, None)


def test_a_copy_of_foreign_memory_keeps_its_targets_too():
    outer = driver.CUlaunchConfig(numAttrs=1)
    driver.CUlaunchConfig(outer.getPtr()).attrs = [driver.CUlaunchAttribute(id=4)]
    duplicate = copy.copy(driver.CUlaunchConfig(outer.getPtr()))
    driver.CUlaunchConfig(outer.getPtr()).attrs = [driver.CUlaunchAttribute(id=5)]
    assert (duplicate.attrs[0].id, outer.attrs[0].id) == (4, 5)


def test_threads_copy_and_assign_one_struct():
    shared = driver.CUlaunchAttribute()

    def work(byte):
        for _ in range(3000):
            shared.value.accessPolicyWindow = driver.CUaccessPolicyWindow(base_ptr=bytearray(byte))
            duplicate = copy.copy(shared)
            assert ctypes.string_at(duplicate.value.accessPolicyWindow.base_ptr, 64) in blocks

    blocks = [bytes([number]) * 64 for number in range(1, 5)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, blocks))


def test_a_pointer_set_since_by_the_owner_is_left_alone():
    outer = driver.CUDA_MEMCPY2D()
    inner = driver.CUDA_MEMCPY2D(_ptr=outer.getPtr(), srcHost=bytearray(3))
    outer.srcHost = 4096
    del inner
    assert outer.srcHost == 4096


def test_a_target_assigned_through_an_item_lives_with_the_item():
    attribute, data = driver.CUlaunchAttribute(), array.array("b", b"abc")
    alive = weakref.ref(data)
    driver.CUlaunchConfig(attrs=attribute, numAttrs=1).attrs[
        0
    ].value.accessPolicyWindow.base_ptr = data
    del data
    assert alive() is not None


@pytest.mark.parametrize(("arguments", "error"), [((256,), ValueError), ((8, 8), TypeError)])
def test_a_size_is_not_taken_for_an_address(arguments, error):
    with pytest.raises(error, match=rf"dim3\(x={arguments[0]}\)"):
        runtime.dim3(*arguments)
    with pytest.raises(ValueError, match="not an address"):
        driver.CUstream(1, 256)


def test_fields_are_keywords():
    grid = runtime.dim3(x=4, y=2)
    assert (grid.x, grid.y, grid.z) == (4, 2, 1)
    with pytest.raises(TypeError, match="no field 'w'"):
        runtime.dim3(w=1)


def test_a_subclass_keeps_its_own_arguments():
    class Grid(runtime.dim3):
        def __init__(self, x, y=1):
            super().__init__(x=x)
            self.y = y

    class View(runtime.dim3):
        def __init__(self, address):
            super().__init__(address)

    class Stream(driver.CUstream):
        def __init__(self, value, priority):
            self.priority = priority

    grid = Grid(256, y=2)
    assert (grid.x, grid.y, grid.z, View(grid.getPtr()).x) == (256, 2, 1, 256)
    assert int(Stream(16, 3)) == 16


def test_a_view_that_was_kept_outlives_its_struct():
    config, attribute = driver.CUlaunchConfig(hStream=5), driver.CUlaunchAttribute()
    stream, size = config.hStream, attribute.value.clusterDim
    config.hStream, attribute.value.clusterDim.x = 6, 7
    del config, attribute
    others = [(driver.CUlaunchConfig(), driver.CUlaunchAttribute()) for _ in range(50)]
    assert (int(stream), size.x, len(others)) == (6, 7, 50)


def test_views_keep_no_cycle_and_no_target_alive():
    data = array.array("b", b"abc")
    alive, cyclic = weakref.ref(data), driver.CUDA_MEMCPY2D(srcHost=data)
    cyclic.dstHost = cyclic
    assert int(cyclic.srcArray) == 0
    del cyclic, data
    gc.collect()
    assert alive() is None


def collect_in_a_cycle(structs):
    structs.append(structs)
    del structs
    gc.collect()


def test_a_handle_outlives_a_struct_that_the_collector_took():
    copies = [driver.CUDA_MEMCPY2D(srcArray=5)]
    handle = copies[0].srcArray
    collect_in_a_cycle([copies.pop()])
    others = [driver.CUDA_MEMCPY2D(srcArray=6) for _ in range(50)]
    assert (int(handle), len(others)) == (5, 50)


def test_a_struct_made_after_a_collection_has_memory_of_its_own():
    gc.collect()
    original = driver.CUDA_MEMCPY2D(Height=5)
    collect_in_a_cycle([copy.copy(original)])
    made = copy.copy(original)
    others = [driver.CUDA_MEMCPY2D(Height=6) for _ in range(50)]
    assert (made.Height, len(others)) == (5, 50)


def test_a_list_is_refilled_in_place_only_if_nothing_else_has_it():
    def attributes(*ids):
        return [driver.CUlaunchAttribute(id=each) for each in ids]

    config = driver.CUlaunchConfig(attrs=attributes(1, 2))
    first = bytes(config)
    config.attrs = attributes(3, 4)
    is_refilled = bytes(config) == first
    assert is_refilled or not getattr(sys, "_is_gil_enabled", lambda: True)()
    views = config.attrs
    config.attrs = attributes(5, 6)
    twin = copy.copy(config)
    config.attrs = attributes(7, 8)
    with pytest.raises(TypeError):
        config.attrs = [*attributes(9), None]
    found = [[each.id for each in items] for items in (views, twin.attrs, config.attrs)]
    assert found == [[3, 4], [5, 6], [7, 8]]


def test_a_struct_of_numbers_is_one_allocation_that_its_items_keep_alive():
    before = sys.getallocatedblocks()
    maps = [driver.CUtensorMap() for _ in range(1000)]
    assert sys.getallocatedblocks() - before < 1100
    assert all(each.getPtr() % 64 == 0 for each in maps)
    maps[0].opaque = range(16)
    items = maps[0].opaque
    del maps
    junk = [driver.CUtensorMap() for _ in range(1000)]
    assert [*map(int, items)] == [*range(16)] and not any(bytes(junk[0]))
