"""cuda.bindings judges every function of NVML: both run over one library that fills all it can."""

import ctypes
import inspect
import re
import zlib

import numpy
import pytest

from codegen.formats.files import packaged_overrides
from codegen.model.c_types import Array, Base, Pointer, Types, is_base, is_const, parse_type
from codegen.model.targets import TARGETS, host
from cuda_enums import SymbolNotFoundError, nvml

from ..support import python, shared_library, spec_of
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
# Why the two differ. docs/migrating.md lists each.
DIFFERENT = {
    "device_get_gsp_firmware_version": "theirs returns the first character, as a number",
    "vgpu_type_get_name": "theirs keeps the closing null",
    "device_get_supported_performance_states": "theirs returns items that C did not write",
    "device_get_gpu_fabric_info_v4": "theirs has only the first of the cliques",
    "device_set_hostname_v1": "theirs does not end the name with a null",
    "device_set_nvlink_device_low_power_threshold": "theirs never passes the threshold",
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
    result = getattr(module, name)(
        **{each: argument(module, name, each, kept) for each in parameters}
    )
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


def test_every_name_is_here():
    lacking = {name for name in dir(theirs) if not name.startswith("_") and not hasattr(nvml, name)}
    assert {name for name in lacking if not name.endswith("dtype")} == set()
    for name, cls in vars(theirs).items():
        if hasattr(cls, "__members__") and not name.startswith("_"):
            ours = getattr(nvml, name).__members__
            # Its header is older than ours, so it counts fewer.
            wanted = {
                key: each
                for key, each in cls.__members__.items()
                if not key.endswith(("COUNT", "MAX"))
            }
            assert {key: ours.get(key) for key in wanted} == wanted, name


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
            print(type(error).__name__, nvml.device_get_count_v2(), "numpy" in sys.modules)
    """
    assert (
        python(code, CUDA_ENUMS_NVML_LIBRARY=older) == f"{SymbolNotFoundError.__name__} 2 False\n"
    )
