"""The sweep: each kind of value that a parameter, an item, a field or a kernel argument takes.

A cell is source text over `d` and `n`, a binding's driver and NVRTC modules, so that each binding
gets its own classes. The tests run the same cells, and check what C receives.
"""

import random
import struct
from collections.abc import Iterator
from dataclasses import dataclass

COUNTS = (1, 8, 9, 32, 33, 512)
ADDRESS = 0x7F0000100000
WITH_THEIR_OBJECTS = "with cuda.bindings' own objects"
# cuda.bindings frees or overwrites the old list, under any view or call that still reads it.
KEPT_ALIVE = "where only we keep memory alive"
PRELUDE = f"""
import array, ctypes, numpy as np
from ctypes import *
from cuda.bindings import driver as theirs
A = {ADDRESS}
class Pair(Structure): _fields_ = ("first", c_int), ("second", c_int)
class HasStream:
    def __cuda_stream__(self): return 0, A
class HasIndex:
    def __index__(self): return 7
def located(module, struct="CUmemLocation"):
    made = getattr(module, struct)()
    (made if struct == "CUmemLocation" else made.location).id = 9
    return made
"""


@dataclass(frozen=True)
class Cell:
    family: str
    name: str
    # It binds `x`, and whatever else the statement uses.
    setup: str
    statement: str
    # The same for cuda.bindings' `_v2`, as `v2`, if that has it.
    v2_statement: str = ""
    # The C function and the parameter that get `x`, or the struct's class and its field.
    target: tuple[str, str] = ("", "")
    # What C must get: for each item, or alone. None for the address of a buffer that holds `TEXT`.
    expected: tuple[bytes | None, ...] = ()

    @property
    def apart(self) -> str:
        """What sets it apart from its family, whose worst cell it would otherwise always be."""
        if "cuda.bindings" in self.name:
            return WITH_THEIR_OBJECTS
        return KEPT_ALIVE if self.target[1] in ("attrs", "kernelParams") and self.is_field else ""

    @property
    def is_field(self) -> bool:
        return self.family == "fields"


def _bytes(code: str, *values: float) -> bytes:
    return struct.pack(code, *values)


TEXT = b"some text"
_ADDRESS, _LOCATION = _bytes("Q", ADDRESS), _bytes("ii", 0, 9)
_INT = "7", "c_int", _bytes("i", 7)
KERNEL_ARGUMENTS: dict[str, tuple[str, str, bytes | None]] = {
    "int": _INT,
    "negative int": ("-7", "c_short", _bytes("h", -7)),
    "63-bit int": ("2**62", "c_longlong", _bytes("q", 2**62)),
    "64-bit int": ("2**64 - 1", "c_uint64", b"\xff" * 8),
    "float": ("1.5", "c_float", _bytes("f", 1.5)),
    "double": ("1.5", "c_double", _bytes("d", 1.5)),
    "int for a float": ("2", "c_float", _bytes("f", 2)),
    "bool": ("True", "c_bool", b"\1"),
    "char": ("b'x'", "c_char", b"x"),
    "address": ("A", "c_void_p", _ADDRESS),
    "None for a pointer": ("None", "c_void_p", bytes(8)),
    "typed pointer": ("A", "POINTER(c_float)", _ADDRESS),
    "handle": ("d.CUdeviceptr(A)", "None", _ADDRESS),
    "enum member": ("d.CUresult(3)", "None", _bytes("i", 3)),
    "enum member for an int": ("d.CUresult(3)", "c_int", _bytes("i", 3)),
    "struct": ("located(d)", "None", _LOCATION),
    "tensor map": ("d.CUtensorMap()", "None", bytes(128)),
    "ctypes number": ("c_int(7)", "c_int", _bytes("i", 7)),
    "ctypes number, no type": ("c_double(1.5)", "None", _bytes("d", 1.5)),
    "ctypes struct": ("Pair(1, 2)", "None", _bytes("ii", 1, 2)),
    "NumPy integer": ("np.int32(7)", "c_int", _bytes("i", 7)),
    "NumPy float": ("np.float32(1.5)", "c_float", _bytes("f", 1.5)),
    "NumPy scalar, no type": ("np.int64(7)", "None", _bytes("q", 7)),
    "cuda.bindings' handle": ("theirs.CUdeviceptr(A)", "None", _ADDRESS),
    "cuda.bindings' struct": ("located(theirs)", "None", _LOCATION),
}
_LAUNCH = "(5, 1, 1, 1, 1, 1, 1, 0, 7, x, 0)"


def _mixes(odd: str, plain: str) -> Iterator[tuple[str, list[str]]]:
    for count in COUNTS:
        yield f"{count} x {odd}", [odd] * count
        if count > 1 and odd != plain:
            before = count // 2
            yield f"one {odd} in {count}", [*[plain] * before, odd, *[plain] * (count - before - 1)]


def _launch(name: str, kinds: list[str]) -> Cell:
    values, types, expected = zip(*(KERNEL_ARGUMENTS[each] for each in kinds), strict=True)
    setup = f"x = ({', '.join(values)},), ({', '.join(types)},)"
    calls = f"d.cuLaunchKernel{_LAUNCH}", f"v2.launch_kernel{_LAUNCH}"
    return Cell("launches", name, setup, *calls, ("cuLaunchKernel", "kernelParams"), expected)


def launches(seed: int) -> Iterator[Cell]:
    for kind in KERNEL_ARGUMENTS:
        yield from (_launch(*mix) for mix in _mixes(kind, "int"))
    seeded = random.Random(seed)
    for index in range(20):
        palette = seeded.sample([each for each in KERNEL_ARGUMENTS if "cuda.b" not in each], 4)
        kinds = seeded.choices(["int", "address", "float", *palette], k=seeded.randint(1, 48))
        yield _launch(f"random mix {index} of seed {seed}", kinds)


_SEVEN = _bytes("Q", 7)
# For each call, with `{}` for the count: where its list goes, and the items, the plain one first.
_LISTS: list[tuple[str, str, tuple[str, str], dict[str, tuple[str, bytes | None]]]] = [
    (
        "d.cuGraphAddEmptyNode(4, x, {})",
        "v2.graph_add_empty_node(4, x, {})",
        ("cuGraphAddEmptyNode", "dependencies"),
        {
            "handle": ("d.CUgraphNode(A)", _ADDRESS),
            "int for a handle": ("A", _ADDRESS),
            "NumPy integer for a handle": ("np.uint64(A)", _ADDRESS),
            "None for a handle": ("None", bytes(8)),
            "cuda.bindings' handle": ("theirs.CUgraphNode(A)", _ADDRESS),
        },
    ),
    (
        "d.cuMemDiscardBatchAsync(addresses, x, {}, 0, 7)",
        "",
        ("cuMemDiscardBatchAsync", "sizes"),
        {
            "int": ("7", _SEVEN),
            "64-bit int": ("2**64 - 1", b"\xff" * 8),
            "bool": ("True", _bytes("Q", 1)),
            "whole float": ("7.0", _SEVEN),
            "NumPy integer": ("np.int64(7)", _SEVEN),
            "object with __index__": ("HasIndex()", _SEVEN),
        },
    ),
    (
        "d.cuMemSetAccess(A, 64, x, {})",
        "v2.mem_set_access(A, 64, x, {})",
        ("cuMemSetAccess", "desc"),
        {
            "struct": ("located(d, 'CUmemAccessDesc')", _LOCATION + bytes(4)),
            "cuda.bindings' struct": ("located(theirs, 'CUmemAccessDesc')", _LOCATION + bytes(4)),
        },
    ),
    (
        "n.nvrtcCompileProgram(0, {}, x)",
        "",
        ("nvrtcCompileProgram", "options"),
        {
            "bytes": (repr(TEXT), None),
            "str": (repr(TEXT.decode()), None),
            "bytearray": (f"bytearray({TEXT})", None),
        },
    ),
]


def lists() -> Iterator[Cell]:
    for call, v2_call, target, items in _LISTS:
        for kind in items:
            for name, kinds in _mixes(kind, next(iter(items))):
                values, expected = zip(*(items[each] for each in kinds), strict=True)
                setup = f"x = [{', '.join(values)}]; addresses = [d.CUdeviceptr(A)] * {len(kinds)}"
                calls = call.format(len(kinds)), v2_call.format(len(kinds))
                yield Cell("lists", f"{target[1]}: {name}", setup, *calls, target, expected)


_INTEGERS = {
    "int": "7",
    "whole float": "7.0",
    "NumPy integer": "np.int64(7)",
    "object with __index__": "HasIndex()",
    "enum member": "d.CUlimit(7)",
    "integer handle": "d.cuuint64_t(7)",
}
_ENUMS = {"member": "d.{}(1)", "int": "1", "NumPy integer": "np.int32(1)"}
_STREAMS = {
    "handle": "d.CUstream(A)",
    "int": "A",
    "NumPy integer": "np.uint64(A)",
    "cuda.bindings' handle": "theirs.CUstream(A)",
    "object with __cuda_stream__": "HasStream()",
}
_BUFFERS = {
    "bytes": repr(TEXT),
    "bytearray": f"bytearray({TEXT})",
    "memoryview": f"memoryview({TEXT})",
    "array": f"array.array('b', {TEXT})",
    "NumPy array": f"np.frombuffer({TEXT}, 'b')",
}
_TEXTS = {"bytes": repr(TEXT), "str": repr(TEXT.decode()), "bytearray": f"bytearray({TEXT})"}
_STRUCTS = {"struct": "located(d)", "cuda.bindings' struct": "located(theirs)"}


def _each(values: dict[str, str], of: str = "") -> dict[str, str]:
    return {kind: value.format(of) for kind, value in values.items()}


# A call, its name in `_v2`, the parameter that gets `x`, the values, and what C gets for them all.
_SCALARS: list[tuple[str, str, str, dict[str, str], bytes | None]] = [
    ("cuMemAlloc(x)", "mem_alloc_v2", "bytesize", _INTEGERS, _SEVEN),
    ("cuMemAlloc(x)", "mem_alloc_v2", "bytesize", {"63-bit int": "2**62"}, _bytes("Q", 2**62)),
    ("cuDeviceGet(x)", "device_get", "ordinal", {"negative int": "-1"}, _bytes("i", -1)),
    ("cuCtxGetLimit(x)", "ctx_get_limit", "limit", _each(_ENUMS, "CUlimit"), _bytes("i", 1)),
    (
        "cuParamSetf(5, 0, x)",
        "param_setf",
        "value",
        {"float": "2.0", "int": "2", "NumPy float": "np.float32(2)"},
        _bytes("f", 2),
    ),
    ("cuStreamSynchronize(x)", "stream_synchronize", "hStream", _STREAMS, _ADDRESS),
    ("cuStreamSynchronize(x)", "stream_synchronize", "hStream", {"None": "None"}, bytes(8)),
    ("cuMemcpyHtoD(A, x, 4)", "memcpy_htod_v2", "srcHost", _BUFFERS, None),
    ("cuMemcpyHtoD(A, x, 4)", "memcpy_htod_v2", "srcHost", {"address": "A"}, _ADDRESS),
    ("cuModuleGetFunction(5, x)", "module_get_function", "name", _TEXTS, None),
    ("cuMemAdvise(A, 8, advice, x)", "", "location", _STRUCTS, _LOCATION),
]


def scalars() -> Iterator[Cell]:
    for call, v2_name, parameter, values, expected in _SCALARS:
        function, _, arguments = call.partition("(")
        for kind, value in values.items():
            yield Cell(
                "scalars",
                f"{parameter}: {kind}",
                f"x, advice = {value}, d.CUmem_advise(1)",
                f"d.{call}",
                v2_name and f"v2.{v2_name}({arguments}",
                (function, parameter),
                (expected,),
            )


_FIELDS: list[tuple[str, str, dict[str, str], bytes | None]] = [
    ("CUlaunchConfig", "gridDimX", _INTEGERS, _bytes("I", 7)),
    ("CUlaunchConfig", "hStream", _STREAMS, _ADDRESS),
    ("CUmemLocation", "type", _each(_ENUMS, "CUmemLocationType"), _bytes("i", 1)),
    ("CUDA_TEXTURE_DESC", "mipmapLevelBias", {"float": "2.0", "int": "2"}, _bytes("f", 2)),
    ("CUDA_TEXTURE_DESC", "borderColor", {"list": "[2.0] * 4"}, _bytes("f", 2) * 4),
    ("CUmemAccessDesc", "location", _STRUCTS, _LOCATION),
    ("CUDA_MEMCPY2D", "srcHost", _BUFFERS, None),
    ("CUDA_MEMCPY2D", "srcHost", {"address": "A"}, _ADDRESS),
    ("CUDA_MEMCPY2D", "srcDevice", {"handle": "d.CUdeviceptr(A)", "int": "A"}, _ADDRESS),
]
_V2_FIELDS = {"gridDimX": "grid_dim_x", "hStream": "h_stream"}


def fields() -> Iterator[Cell]:
    def cell(
        cls: str, field: str, name: str, value: str, expected: tuple[bytes | None, ...]
    ) -> Cell:
        setup = f"s, x = d.{cls}(), {value}; config = v2.LaunchConfig()"
        v2_statement = f"config.{_V2_FIELDS[field]} = x" if field in _V2_FIELDS else ""
        statements = f"s.{field} = x", v2_statement
        return Cell("fields", f"{field}: {name}", setup, *statements, (cls, field), expected)

    for cls, field, values, expected in _FIELDS:
        yield from (cell(cls, field, kind, value, (expected,)) for kind, value in values.items())
    for count in COUNTS:
        attributes = f"[d.CUlaunchAttribute()] * {count}"
        yield cell("CUlaunchConfig", "attrs", f"{count} structs", attributes, (bytes(72),) * count)
    for odd in ("int", "bool", "handle", "tensor map"):
        for name, kinds in _mixes(odd, "int"):
            launch = _launch(name, kinds)
            pair = f"({launch.setup.removeprefix('x = ')})"
            yield cell("CUDA_KERNEL_NODE_PARAMS", "kernelParams", name, pair, launch.expected)


def every_cell(seed: int) -> list[Cell]:
    return [*launches(seed), *lists(), *scalars(), *fields()]
