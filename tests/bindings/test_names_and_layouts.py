"""Names, values and layouts: against cuda.bindings 13.5.1, and against the C compiler."""

import ctypes
import enum
import inspect
import pydoc

import pytest
import yaml

from codegen.formats.files import packaged_overrides, packaged_spec
from cuda_enums import driver, nvrtc, runtime

from ..support import (
    APIS,
    CASES,
    JIT_APIS,
    MAJOR,
    ROOT,
    compile_only,
    cuda_preamble,
    layout_assertions,
    spec_of,
    value_assertions,
)

# What only we have, and then what cuda.bindings leaves lying about.
STRAY = {
    "Kernel",
    "include_folders",
    "Any",
    "Optional",
    "ctypes",
    "cuda",
    "cudaBindingsRuntimeGlobal",
    "cudaBindingsDriverGlobal",
}

ONLY_READ = {("CUmemDecompressParams", "dstActBytes"), ("CUmemDecompressParams_st", "dstActBytes")}


def public(module):
    names = {name for name in vars(module) if not name.startswith(("_", "anon_"))} - STRAY
    return {name: getattr(module, name) for name in sorted(names)}


def enums(module):
    classes = ((name, cls) for name, cls in public(module).items() if hasattr(cls, "__members__"))
    return {
        name: [(k, int(m), m.name) for k, m in cls.__members__.items()] for name, cls in classes
    }


def test_enums_have_the_same_names_order_and_values(ours, theirs):
    assert enums(ours) == enums(theirs)
    for name in enums(ours):
        assert issubclass(getattr(ours, name), enum.IntEnum)
        assert [m.name for m in getattr(ours, name)] == [m.name for m in getattr(theirs, name)]


def test_there_are_227_enum_classes():
    assert [len(enums(module)) for module in (runtime, nvrtc, driver)] == [95, 1, 131]


def test_constants_are_the_same(ours, theirs):
    def constants(module):
        return {name: value for name, value in public(module).items() if type(value) is int}

    expected = constants(theirs)
    if "RESOURCE_ABI_EXTERNAL_BYTES" in expected and MAJOR == 12:
        expected["RESOURCE_ABI_EXTERNAL_BYTES"] = 48  # As in 12.9's header. It has 42.
    assert constants(ours) == expected


def test_every_name_exists_with_the_same_parameters(ours, theirs):
    assert not public(theirs).keys() - public(ours).keys()
    for name, function in public(theirs).items():
        if callable(function) and not isinstance(function, type):
            mine, wanted = (
                inspect.signature(f).parameters for f in (getattr(ours, name), function)
            )
            switches = [
                key for key in mine if key.startswith("with_") and mine[key].default is True
            ]
            assert list(mine) == [*wanted, *switches], name
            defaults = {key: p.default for key, p in wanted.items() if p.default is not p.empty}
            assert defaults == {key: mine[key].default for key in defaults}, name


def test_every_field_exists_and_reads_the_same(ours, theirs):
    def compare(mine, wanted, path):
        for name in (name for name in dir(wanted) if not name.startswith("_")):
            value = getattr(mine, name)
            try:
                expected = getattr(wanted, name)
            except ValueError as error:  # cuda.bindings raises on a value that is no member.
                assert (value.name, str(error)[:1]) == (None, str(int(value))), f"{path}.{name}"
                continue
            if callable(expected) or name == "dstActBytes":  # A pointer to device memory.
                continue
            if hasattr(expected, "getPtr") and not hasattr(expected, "__int__"):
                assert value.getPtr() - mine.getPtr() == expected.getPtr() - wanted.getPtr()
                compare(value, expected, f"{path}.{name}")
            elif isinstance(expected, list):
                assert [type(v).__name__ for v in value] == [type(v).__name__ for v in expected]
                assert [v for v in value if type(v) is int] == [
                    v for v in expected if type(v) is int
                ]
            else:
                assert repr(value) == repr(expected), f"{path}.{name}"

    structs = {
        n: c
        for n, c in public(theirs).items()
        if hasattr(c, "getPtr") and not hasattr(c, "__int__")
    }
    assert structs or ours.__name__ == "cuda_enums.cu12.nvrtc"
    for name, cls in structs.items():
        mine = getattr(ours, name)()
        # The members of one union can be made only over an address.
        wanted = cls(mine.getPtr()) if name.startswith("CUstreamMemOp") else cls()
        if name == "cudaKernelNodeParamsV2":  # Its sizes start at 1 in their 12, and at 0 in 13.
            for size in wanted.gridDim, wanted.blockDim:
                size.x = size.y = size.z = 1
        compare(mine, wanted, name)


def fields_of(module, cls):
    """Yield the fields that hold one number, member or handle. The others have tests elsewhere."""
    struct = getattr(module, cls.__name__)()
    for name in (each for each in dir(cls) if not each.startswith("_")):
        value = getattr(struct, name)
        if hasattr(value, "__int__") and (cls.__name__, name) not in ONLY_READ:
            yield name, value


def test_writing_a_field_changes_the_same_bytes(api, ours, theirs):
    compared = 0
    for name, cls in public(theirs).items():
        if not hasattr(cls, "getPtr") or hasattr(cls, "__int__"):
            continue
        size = ours.sizeof(getattr(ours, name))
        for field, before in fields_of(ours, cls):
            written = []
            for module in (ours, theirs):
                memory = ctypes.create_string_buffer(4096 + size)
                struct = getattr(module, name)(ctypes.addressof(memory))
                if isinstance(before, enum.IntEnum):
                    value = list(getattr(module, type(before).__name__))[-1]
                else:
                    value = 3.5 if type(before) is float else 3
                setattr(struct, field, value)
                written.append(memory.raw)
            assert written[0] == written[1], f"{name}.{field}"
            compared += any(written[0])
    fewest = {13: (300, 5, 900), 12: (290, 0, 850)}[MAJOR]
    assert compared >= fewest[APIS.index(api)]


def test_sizes_are_the_same(api, ours, theirs):
    def their_size(cls):
        try:
            return theirs.sizeof(cls)
        except TypeError as error:
            assert "Unknown type" in str(error)

    sizes = {n: their_size(cls) for n, cls in public(theirs).items() if hasattr(cls, "getPtr")}
    sizes.pop("VdpGetProcAddress", None)  # It gives the size of a function.
    known = {name: size for name, size in sizes.items() if size is not None}
    assert {name: ours.sizeof(getattr(ours, name)) for name in known} == known
    assert len(known) > 0.75 * len(sizes)


@pytest.mark.parametrize("api", [*APIS, *JIT_APIS])
def test_the_c_compiler_confirms_the_spec(api):
    preamble, options = cuda_preamble(api)
    spec = spec_of(api)
    compile_only(preamble, [*value_assertions(spec), *layout_assertions(spec)], *options)


def test_the_c_compiler_would_notice_a_wrong_value():
    preamble, options = cuda_preamble("nvrtc")
    lines = [
        line.replace("== 6ULL", "== 7ULL") for line in value_assertions(packaged_spec("nvrtc"))
    ]
    with pytest.raises(AssertionError, match="NVRTC_ERROR_COMPILATION"):
        compile_only(preamble, lines, *options)


def test_the_modules_hold_what_the_spec_says(api, ours):
    spec = spec_of(api)
    for each in spec.enums:
        members = {name: int(m) for name, m in getattr(ours, each.name).__members__.items()}
        assert members == {member.name: member.value for member in each.members}
    for struct in spec.structs:
        cls = getattr(ours, f"_{struct.name}" if struct.is_nameless else struct.name)
        assert (ours.sizeof(cls), cls().getPtr() % struct.alignment) == (struct.size, 0)
        assert {field.name for field in struct.fields} <= set(dir(cls))
    for function in spec.functions:
        assert function.name in pydoc.render_doc(getattr(ours, function.name))
        assert inspect.signature(getattr(ours, function.name)) is not None


def test_there_is_no_dict_table(api, ours):
    assert not [name for name in vars(ours) if "_dict_" in name]
    assert "_dict_" not in (ROOT / "cuda_enums" / f"{api}.pyx").read_text()


def test_no_pointer_that_is_known_to_be_more_than_one_output_is_taken_for_one():
    roles = yaml.safe_load((CASES / "pointer-roles.yaml").read_text())
    checked = 0
    for api, prefix in zip(APIS, ("cuda", "nvrtc", "cu"), strict=True):
        params = {
            f.name: [p.name for p in f.params if "struct" not in p.type]
            for f in packaged_spec(api).functions
        }
        for function, names in (entry for table in roles.values() for entry in table.items()):
            uses = packaged_overrides(api).uses_of(prefix + function)
            for name in set(names) & set(params.get(prefix + function, ())):
                assert uses[name].role not in ("", "out")
                checked += 1
    assert checked > 100
