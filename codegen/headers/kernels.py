"""The kernels and variables of a .cu file, and the structs that go with them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from clang.cindex import Cursor, CursorKind

from ..errors import InputError
from ..formats.scalars import is_identifier
from ..model.declarations import (
    Constant,
    DeviceVariable,
    Enum,
    Initializer,
    Kernel,
    Spec,
    Typed,
)
from . import evaluation
from .constants import Omission
from .declarations import RECORDS, names_of
from .device_types import DeviceTypes, plain_name
from .enums import scope_of
from .own_files import OwnFiles
from .unit import MAIN_FILE, Source, errors, location_of

_INSTANCE = "__cuda_enums_instance_"
_NAMESPACES = (CursorKind.NAMESPACE, CursorKind.LINKAGE_SPEC)
_ON_DEVICE = (CursorKind.CUDADEVICE_ATTR, CursorKind.CUDACONSTANT_ATTR)
_STUB = re.compile(r"(\d*)__device_stub__")


def has_attribute(cursor: Cursor, *kinds: CursorKind) -> bool:
    return any(each.kind in kinds for each in cursor.get_children())


def declarations_in(parent: Cursor, own_files: OwnFiles) -> Iterator[Cursor]:
    """Yield what stands outside classes and functions."""
    for cursor in filter(own_files.accepts, parent.get_children()):
        yield from declarations_in(cursor, own_files) if cursor.kind in _NAMESPACES else [cursor]


def with_kernels(
    spec: Spec, source: Source, own_files: OwnFiles, instances: Mapping[str, str]
) -> tuple[Spec, list[Omission]]:
    """Add them to a spec that has its enums and constants. Also return what a user must hear."""
    lines = (f"auto {_INSTANCE}{n} = {each};\n" for n, each in enumerate(instances.values()))
    unit = source.parse("".join(lines))
    for error in errors(unit):
        if error.location.file and error.location.file.name == MAIN_FILE:
            expression = [*instances.values()][min(error.location.line, len(instances)) - 1]
            raise InputError(f"--instance {expression}: {error.spelling}")
    enums = tuple(_with_distinct_names(spec.enums))
    types, own = DeviceTypes(enums, own_files), [*declarations_in(unit.cursor, own_files)]
    probes = [c for c in unit.cursor.get_children() if c.spelling.startswith(_INSTANCE)]
    chosen = [
        (name, expression, _kernel_in(probe, expression))
        for (name, expression), probe in zip(instances.items(), probes, strict=True)
    ]
    plain, notes = _plain_kernels(own, [cursor for _, _, cursor in chosen])
    named = {**plain, **{name: (expression, cursor) for name, expression, cursor in chosen}}
    kernels = tuple(_kernel(name, *each, types) for name, each in named.items())
    variables = tuple(_variables(own, types))
    needed = {*types.structs}
    for cursor in own:
        is_struct = cursor.kind in (*RECORDS, CursorKind.CLASS_DECL) and cursor.is_definition()
        if is_struct and is_identifier(cursor.spelling):
            types.add_struct(cursor.type.get_canonical())
    # One that no kernel takes is of use only with its fields, and may be the host's alone.
    structs = tuple(e for e in types.structs.values() if e.name in needed or not e.opaque)
    notes += (
        Omission(each.name, f"it is passed as {each.size} bytes: {each.opaque}", location=where)
        for each in structs
        if each.opaque and (where := each.location).file
    )
    on_device = {each.c_name or each.name for each in variables}
    spec = replace(spec, enums=enums, structs=structs, kernels=kernels, device_variables=variables)
    spec = replace(spec, constants=tuple(c for c in spec.constants if c.key not in on_device))
    return replace(spec, initializers=tuple(_initializers(spec, types, source))), notes


def _with_distinct_names(enums: Sequence[Enum]) -> Iterator[Enum]:
    counts = Counter(each.name for each in enums)
    for each in enums:
        is_shared = counts[each.name] > 1 and each.c_name
        name = plain_name(each.c_name)
        yield replace(each, name=name, tag=name) if is_shared else each


def _kernel_in(probe: Cursor, expression: str) -> Cursor:
    named = (c.referenced for c in probe.walk_preorder() if c.kind == CursorKind.DECL_REF_EXPR)
    functions = [each for each in named if each.kind == CursorKind.FUNCTION_DECL]
    if not (functions and has_attribute(_template_of(functions[0]), CursorKind.CUDAGLOBAL_ATTR)):
        raise InputError(f"--instance {expression}: this is not a __global__ function")
    return functions[0]


def _template_of(function: Cursor) -> Cursor:
    return function.specialized_template or function


def _plain_kernels(
    own: Sequence[Cursor], instances: Sequence[Cursor]
) -> tuple[dict[str, tuple[str, Cursor]], list[Omission]]:
    """Return those that need no --instance, each with its name in C++, and a note on the rest."""
    kinds = CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE
    # A definition comes after its declarations, and has the parameters' names.
    kernels = {
        each.get_usr(): each
        for each in own
        if each.kind in kinds and has_attribute(each, CursorKind.CUDAGLOBAL_ATTR)
        if each.specialized_template is None
    }
    instantiated = {_template_of(each).get_usr() for each in instances}
    c_names = {usr: scope_of(each) + each.spelling for usr, each in kernels.items()}
    overloads, spellings = Counter(c_names.values()), Counter(c.spelling for c in kernels.values())
    plain, notes = {}, []
    for usr, cursor in kernels.items():
        c_name, is_template = c_names[usr], cursor.kind == CursorKind.FUNCTION_TEMPLATE
        if not is_template and overloads[c_name] == 1:
            name = cursor.spelling if spellings[cursor.spelling] == 1 else c_name
            plain[name if is_identifier(name) else plain_name(name)] = c_name, cursor
        elif usr not in instantiated:
            listed = ", ".join(each.type.spelling for each in cursor.get_arguments())
            example = f"{c_name}<...>" if is_template else f"(void (*)({listed})){c_name}"
            what = "a template" if is_template else "overloaded"
            reason = f"it is {what}, and needs --instance 'NAME={example}'"
            notes.append(Omission(c_name, reason, location=location_of(cursor)))
    return plain, notes


def _kernel(name: str, c_name: str, cursor: Cursor, types: DeviceTypes) -> Kernel:
    declared = list(cursor.get_arguments())
    # An instance's parameters are spelled in terms of the template's.
    actual = cursor.type.get_canonical().argument_types()
    params = map(Typed, names_of(declared), map(types.of_parameter, actual))
    # The host's side of a kernel is a stub, whose symbol has a prefix in its name.
    length = len("__device_stub__")
    symbol = _STUB.sub(lambda stub: stub[1] and str(int(stub[1]) - length), cursor.mangled_name)
    return Kernel(name, tuple(params), c_name, symbol, location=location_of(cursor))


def _variables(own: Sequence[Cursor], types: DeviceTypes) -> Iterator[DeviceVariable]:
    found = [
        each
        for each in own
        if each.kind == CursorKind.VAR_DECL and each.is_definition() and each.type.get_size() > 0
        # Clang itself puts constexpr ones on the device, and libclang does not show that.
        if has_attribute(each, *_ON_DEVICE) and not has_attribute(each, CursorKind.CUDASHARED_ATTR)
        if "constexpr" not in (token.spelling for token in each.get_tokens())
    ]
    counts = Counter(each.spelling for each in found)
    for each in found:
        c_name = scope_of(each) + each.spelling
        name = plain_name(each.spelling if counts[each.spelling] == 1 else c_name)
        ctype = types.of_variable(each.type)
        yield DeviceVariable(name, ctype, c_name, each.mangled_name, location=location_of(each))


def _initializers(spec: Spec, types: DeviceTypes, source: Source) -> Iterator[Initializer]:
    """A new struct has the numbers that C++ would give it. Each goes under its struct's name."""
    structs = [each for each in spec.structs if each.name in types.initialized]
    asked = {
        f"({each.c_name or each.name}{{}}).{field.name}": (each.name, field)
        for each in structs
        for field in each.fields
        if not (field.width or re.search(r"[*\[]|^struct |^_", field.type))
    }
    reals = [key for key, (_, field) in asked.items() if field.type in ("float", "double")]
    values: dict[str, object] = {**evaluation.integers(source, asked.keys() - reals)}
    values |= evaluation.floats(source, reals)
    for each in structs:
        own = (
            Constant(field.name, value)
            for key, (owner, field) in asked.items()
            if owner == each.name and isinstance(value := values[key], int | float) and value
        )
        if found := tuple(own):
            yield Initializer(each.name, found)
