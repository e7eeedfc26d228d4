"""cuda.bindings judges every function of NVML: both run over one library that fills all it can."""

import ctypes
import inspect
import pickle
import re
import zlib

import numpy
import pytest

from codegen.formats.files import packaged_overrides
from codegen.model.c_types import Array, Base, Pointer, Types, is_base, is_const, parse_type
from codegen.model.targets import TARGETS, host
from cuda_enums import SymbolNotFoundError, nvml

from ..support import IS_WINDOWS, python, shared_library, spec_of
from .library import StandIn, build

theirs = pytest.importorskip("cuda.bindings.nvml")
SPEC, COUNT, TOO_SHORT = spec_of("nvml"), 3, 7
TYPES = Types(SPEC)
IS_COUNT = re.compile(r"(?i)count$|^num|size$|length|^totalBwModes")
SHARED = [
    name
    for name, each in vars(theirs).items()
    if callable(each) and not isinstance(each, type) and not name.startswith(("_", "check_"))
]
STRUCTS = [n for n, each in vars(theirs).items() if hasattr(each, "from_ptr") and n[0] != "_"]
# Why the two differ. docs/nvml.md lists each.
DIFFERENT = {
    "device_get_gsp_firmware_version": "theirs returns the first character, as a number",
    "vgpu_type_get_name": "theirs keeps the closing null",
    "device_get_supported_performance_states": "theirs returns items that C did not write",
    "device_get_gpu_fabric_info_v4": "theirs has only the first of the cliques",
    "device_set_hostname_v1": "theirs does not end the name with a null",
    "device_set_nvlink_device_low_power_threshold": "theirs never passes the threshold",
}
# Inputs that theirs has no parameter for, with the values that it passes.
REQUIRED_HERE = {
    "get_cper": {"cursor": nvml.CPERCursor_v1()},
    "get_memory_limits_v1": {"name_space": None},
    "get_accounting_stats_v2": {"pid": 0},
    "set_nvlink_bw_mode_async": {"bw_mode": 0},
    "telemetry_samples": {"telemetry_samples": []},
    "get_vgpu_scheduler_state": {"engine_id": 0},
    "get_vgpu_scheduler_log": {"engine_id": 0},
}


@pytest.fixture(scope="module")
def library(libraries, tmp_path_factory):
    stand_in = StandIn(SPEC, build("nvml", tmp_path_factory.mktemp("nvml")))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUDA_ENUMS_NVML_LIBRARY", str(stand_in.path))
        nvml.init_v2()
    return stand_in


def size_of(ctype):
    match resolved := TYPES.resolve(ctype):
        case Array(item, length):
            return length * size_of(item)
        case Pointer():
            return 8
    if struct := TYPES.struct(resolved):
        return struct.size
    return 8 if resolved.name == "double" else TARGETS[host()].integers.get(resolved.name, (4,))[0]


def fill(address, ctype, name, inputs, is_written=True):
    """Note what the caller has put there, and then write a value that goes by the name."""
    resolved = TYPES.resolve(ctype)
    if struct := TYPES.struct(resolved):
        for field in struct.fields[: 1 if struct.is_union else None]:
            fill(address + field.offset, parse_type(field.type), field.name, inputs, is_written)
    elif isinstance(resolved, Array) and is_base(resolved.item, "char"):
        inputs[name] = ctypes.string_at(address, resolved.length).partition(b"\0")[0] or None
        ctypes.memmove(address, b"ab\0", 3 * is_written)
    elif isinstance(resolved, Array):
        for index in range(min(resolved.length, COUNT + 1)):
            at = address + index * size_of(resolved.item)
            fill(at, resolved.item, f"{name}{index}", inputs, is_written)
    elif isinstance(resolved, Pointer) and not is_handle(resolved):
        start = ctypes.c_void_p.from_address(address).value
        item = Base("char") if is_base(resolved.target, "void") else resolved.target
        if start and is_written and not is_const(item):
            fill(start, Array(item, COUNT), name, inputs)
    else:
        size = size_of(resolved)
        if not IS_COUNT.search(name):
            inputs[name] = int.from_bytes(ctypes.string_at(address, size), "little") or None
        number = COUNT if IS_COUNT.search(name) else 1 + zlib.crc32(name.encode()) % 30
        if (is_written and name != "version") or (is_written and not inputs[name]):
            ctypes.memmove(address, number.to_bytes(8, "little"), size)


def is_handle(pointer):
    return (
        isinstance(pointer.target, Base)
        and "_st" in pointer.target.name
        and not TYPES.struct(pointer.target)
    )


def answering(inputs):
    def answer(call):
        if call.name == "nvmlErrorString":
            return call.result.set(bytes(ctypes.c_char_p(b"a text")))
        if call.name == "nvmlSystemGetCudaDriverVersion" and inputs:
            return call["cudaDriverVersion"].store(13050, 4)
        uses = packaged_overrides("nvml").uses_of(call.name)
        function = next(each for each in SPEC.functions if each.name == call.name)
        inputs.clear()
        for param in function.params:
            ctype, slot = TYPES.resolve(parse_type(param.type)), call[param.name]
            role = getattr(uses.get(param.name), "role", "")
            if not isinstance(ctype, Pointer) or is_handle(ctype):
                inputs[param.name] = (
                    None if re.search("(?i)^(length|size)$", param.name) else slot.value
                )
            elif not slot.value:
                call.fail(0 if "PossiblePlacements" in call.name else TOO_SHORT)
            elif is_base(ctype.target, "char"):
                inputs[param.name] = is_const(ctype.target) and ctypes.string_at(slot.value)
                slot.write(b"" if is_const(ctype.target) else b"ab\0")
            else:
                is_many = role in ("list", "out_array", "records") and not getattr(
                    uses[param.name], "one", 0
                )
                target = Array(ctype.target, COUNT) if is_many else ctype.target
                # Only a field of this name is the caller's to set.
                name = param.name.replace("version", "number")
                is_written = not is_const(ctype.target)
                # Theirs does not clear an output, which may hold an earlier call's argument.
                is_output = is_written and role in ("", "out") and not TYPES.struct(ctype.target)
                fill(slot.value, target, name, {} if is_output else inputs, is_written)

    return answer


def argument(module, function, name, kept):
    struct = re.search(rf"  {name}: (\w+), a .*buffer", getattr(nvml, function).__doc__)
    if struct:
        kept.append(getattr(nvml, struct[1])())
        if module is theirs and not re.search(
            rf"intptr_t {name}\b", getattr(theirs, function).__doc__
        ):
            return getattr(theirs, struct[1]).from_ptr(kept[-1].ptr)
        return kept[-1].ptr
    if name in ("values", "counters"):
        cls = module.FieldValue if name == "values" else module.PRMCounter_v1
        return [cls() for _ in range(COUNT)] if module is nvml else cls(COUNT)
    if function == "device_get_handle_by_uuidv" and name == "uuid":
        return b"u" * 40
    texts = {"serial": "s", "uuid": "u", "pci_bus_id": "p", "hostname": "h"}
    texts |= {"type": 1, "power_scope": 1, "nonce": bytes(range(1, 33)), "in_data": b"abc"}
    return texts.get(
        name, COUNT if IS_COUNT.search(name) else 7000 + zlib.crc32(name.encode()) % 999
    )


def agree(ours, other):
    """Whatever theirs has, ours has too. For an array of theirs, ours is a list or bytes."""
    other = getattr(other, "memview", other)
    if isinstance(other, numpy.ndarray | numpy.void) and hasattr(ours, "ptr"):
        # A struct inside one of their arrays has no class.
        assert bytes(ours) == other.tobytes()
    elif isinstance(other, numpy.ndarray) and isinstance(ours, str):
        assert ours.encode() == other.tobytes().partition(b"\0")[0]
    elif hasattr(other, "from_ptr") and not isinstance(ours, list):
        for name, each in vars(type(other)).items():
            if inspect.isgetsetdescriptor(each) and name[0] != "_" and name not in ("ptr", "data"):
                agree(getattr(ours, name), getattr(other, name))
    elif isinstance(other, numpy.ndarray) and other.ndim > 1 and len(other) == 1 != len(ours):
        agree(ours, other[0])
    elif isinstance(ours, list | tuple | bytes) and hasattr(other, "__len__"):
        assert len(ours) == len(other), (ours, other)
        for index, each in enumerate(ours):
            agree(each, other[index])
    else:
        assert ours == other or (ours is None and not other), (ours, other)


def meant(inputs):
    """It leaves its outputs uninitialised, so only arguments and versions are compared."""
    return {
        name: value
        for name, value in inputs.items()
        if (name == "version" and value >> 24 in range(1, 9) and value >> 16 & 255 < 2)
        or (isinstance(value, int) and (value in range(7000, 7999) or (name, value) == ("type", 1)))
        or value in (b"s", b"u", b"p", b"h")
    }


def observed(library, module, name):
    inputs, kept = {}, []
    library.answer = answering(inputs)
    parameters = inspect.signature(getattr(nvml, name)).parameters
    parameters = [key for key, each in parameters.items() if each.default is each.empty]
    ours_alone = next((each for part, each in REQUIRED_HERE.items() if part in name), {})
    given = {e: argument(module, name, e, kept) for e in parameters if e not in ours_alone}
    given |= {e: ours_alone[e] for e in parameters if e in ours_alone and module is nvml}
    result = getattr(module, name)(**given)
    library.verify()
    return result, {key: value for key, value in inputs.items() if value}, kept


@pytest.mark.parametrize("name", SHARED)
def test_c_and_python_see_the_same(library, name):
    result, inputs, _ = observed(library, nvml, name)
    try:
        their_result, their_inputs, _ = observed(library, theirs, name)
        # Ours also gives a version to a struct that it forgets.
        assert {"version": 0} | meant(inputs) == {
            "version": meant(inputs).get("version", 0)
        } | meant(their_inputs)
        agree(result, their_result)
    except Exception:
        if name not in DIFFERENT:
            raise
    else:
        # Its stack may happen to have the null.
        assert name not in DIFFERENT or name == "device_set_hostname_v1"


def test_every_name_member_and_constant_is_here():
    for name, each in vars(theirs).items():
        if name.startswith("_") or name.endswith("dtype"):
            continue
        ours = getattr(nvml, name)
        if hasattr(each, "__members__"):
            for key, member in each.__members__.items():
                # Its header is older than ours, so it counts fewer.
                is_count = key.endswith(("COUNT", "MAX"))
                # MSVC's enums are signed, so there its 0x80000000 is negative.
                value = 2**31 if IS_WINDOWS and member == -(2**31) else member
                assert ours[key] >= value if is_count else ours[key] == value, (name, key)
        elif isinstance(each, int | str):
            assert ours == each, name


@pytest.mark.parametrize("name", STRUCTS)
def test_every_field_is_here(name):
    other, ours = getattr(theirs, name), getattr(nvml, name)
    fields = [n for n, e in vars(other).items() if inspect.isgetsetdescriptor(e) and n[0] != "_"]
    assert fields and {*fields} - {*dir(ours)} <= {"data"}
    if hasattr(other, "__len__"):
        assert [len(ours(count)) for count in (0, 1, 3)] == [len(other(n)) for n in (0, 1, 3)]


def test_a_count_of_structs_is_used_as_their_array_is(library):
    def answer(call):
        ours = nvml.FieldValue(call["values"].value)
        ours.value.ui_val, ours.nvml_return = ours.field_id + 1, 0

    library.answer = answer
    for module in (theirs, nvml):
        one, two = module.FieldValue(1), module.FieldValue(2)
        one.field_id, two.field_id = 5, [7, 8]
        two[1].scope_id = 3
        assert [*two.field_id, *two.scope_id] == [7, 8, 0, 3] and two[1].ptr > two.ptr
        assert module.device_get_field_values(1, one)[0].value.ui_val[0] == 6
    assert one.value.ui_val + 1 == 7 and pickle.loads(pickle.dumps(one.value.ui_val)) == 6


@pytest.mark.parametrize("name", ["device_get_field_values", "device_clear_field_values"])
def test_an_empty_list_of_fields_is_no_call(library, name):
    library.answer = lambda call: call.fail(2) if "Field" in call.name else None
    for module in (theirs, nvml):
        for empty in ([], module.FieldValue(0)):
            assert not len(getattr(module, name)(1, empty) or ())


def test_the_caller_gives_the_fields_that_go_in(library):
    seen = {}
    library.answer = answering(seen)
    nvml.device_get_accounting_stats_v2(1, pid=77)
    assert seen["pid"] == 77
    nvml.device_set_nvlink_bw_mode_async_v1(1, 3)
    assert (seen["bwMode"], seen["bSetBest"]) == (3, None)
    assert nvml.device_get_memory_limits_v1(1, "/a/b").name_space == "/a/b"
    nvml.device_get_vgpu_scheduler_log_v2(1, engine_id=2)
    assert seen["engineId"] == 2
    cursor = nvml.CPERCursor_v1(cper_type_mask=1)
    nvml.system_get_cper_v1(cursor, room := bytearray(8), 8)
    assert seen["cperTypeMask"] == 1 and any(room)
    with pytest.raises(ValueError, match="buffer"):
        nvml.system_get_cper_v1(cursor, room, 9)
    samples = [nvml.NvlinkTelemetrySample_v1(link_id=each) for each in (4, 5, 6)]
    assert len(nvml.device_get_nv_link_telemetry_samples_v1(1, samples).telemetry_samples) == 3


def test_masks_are_flags_and_a_missing_value_can_be_told():
    reasons = nvml.ClocksEventReasons
    assert reasons.EVENT_REASON_SW_POWER_CAP in reasons(0x24) and nvml.EventType(2**40) == 2**40
    assert [*map(nvml.is_available, (0, 2**32, -1, 2**32 - 1, 2**64 - 1))] == [1, 1, 0, 0, 0]


def test_one_except_catches_a_missing_driver():
    code = """
        import pickle, cuda_enums
        from cuda_enums import nvml
        try:
            nvml.init_v2()
        except nvml.NvmlError as error:
            error = pickle.loads(pickle.dumps(error))
            assert isinstance(error, cuda_enums.LibraryNotFoundError) and "not load" in str(error)
            print(error.status.name, isinstance(error, nvml.LibraryNotFoundError))
    """
    assert python(code, CUDA_ENUMS_NVML_LIBRARY="/none.so") == "ERROR_LIBRARY_NOT_FOUND True\n"


@pytest.mark.parametrize("code", [each for each in nvml.Return if each], ids=lambda each: each.name)
def test_each_failure_has_its_exception(library, code):
    def raised(module):
        with pytest.raises(module.NvmlError) as caught:
            module.device_get_count_v2()
        return type(caught.value).__name__, caught.value.status

    library.answer = lambda call: answering({})(call) if "String" in call.name else call.fail(code)
    assert raised(nvml) == raised(theirs)


@pytest.mark.parametrize("status", [TOO_SHORT, 0])
def test_a_list_comes_back_whole_though_it_grows(library, status):
    def answer(call):
        room, count = int.from_bytes(call["count"].read(4), "little"), next(counts)
        call["count"].store(count, 4)
        if count > room:
            return call.fail(status)
        call["pids"].write(b"".join(pid.to_bytes(4, "little") for pid in range(count)))

    library.answer, counts = answer, iter([2, 9, 40, 38])
    assert nvml.device_get_accounting_pids(1) == list(range(38))


def test_a_library_that_always_wants_more_does_not_hang(library):
    library.answer = lambda call: call.fail(TOO_SHORT) if "Pids" in call.name else None
    with pytest.raises(nvml.InsufficientSizeError):
        nvml.device_get_accounting_pids(1)


def test_a_function_that_the_driver_lacks_spoils_no_other(tmp_path):
    older = shared_library(
        tmp_path / "older.so", "int nvmlDeviceGetCount_v2(int *n) { *n = 2; return 0; }"
    )
    code = """
        import sys, cuda_enums
        from cuda_enums.cu12 import nvml
        try:
            nvml.device_get_pdi(1)
        except cuda_enums.LibraryError as error:
            assert isinstance(error, nvml.FunctionNotFoundError)
            print(type(error).__name__, nvml.device_get_count_v2(), "numpy" in sys.modules)
    """
    assert (
        python(code, CUDA_ENUMS_NVML_LIBRARY=older) == f"{SymbolNotFoundError.__name__} 2 False\n"
    )
