"""A module as Python sees it, in a form that can be compared."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..emit import docstrings, spellings
from ..lower.module import Input, lower
from ..lower.overrides.enum_filters import shape
from ..lower.plan import passing, values
from ..lower.plan.module import FunctionPlan, StructPlan
from ..model.c_types import Array, Base, CType, Pointer, Types, parse_type


@dataclass(frozen=True)
class FieldFacts:
    python_type: str
    layout: str
    is_padding: bool
    # The class of the struct that it is, or whose list it is.
    struct: str


class Surface:
    def __init__(self, source: Input) -> None:
        self.spec, self.plan = shape(source.spec, source.overrides), lower(source)
        self.constants = {each.name: each.value for each in self.plan.constants}
        self.handles = {each.name: spellings.converter(each.storage) for each in self.plan.handles}
        self.functions = {each.name: each for each in self.plan.functions}
        self.structs = {n: each for each in self.plan.structs for n in (each.name, *each.aliases)}
        self._nameless = {f"_{each.name}" for each in self.spec.structs if each.is_nameless}
        self._types = Types(self.spec)
        self._declared = {each.name: each for each in self.spec.functions}

    def kernels(self) -> dict[str, str]:
        """Their arguments go by position, so their parameters' names are left out."""
        signatures = {}
        for kernel in self.plan.code.kernels if self.plan.code else ():
            types = (re.sub(r"\s*\w+$", "", each.facts["text"]) for each in kernel.parameters)
            signatures[kernel.name] = f"({', '.join(types)})"
        return signatures

    def variables(self) -> dict[str, str]:
        return {
            each.name: each.item["text"] + "".join(f"[{length}]" for length in each.shape)
            for each in (self.plan.code.variables if self.plan.code else ())
        }

    def classes(self) -> dict[str, StructPlan]:
        return {name: each for name, each in self.structs.items() if name not in self._nameless}

    def fields(self, struct: StructPlan) -> Mapping[str, FieldFacts]:
        """A field of a struct that has no name goes by its path, as in `value.size`."""
        return dict(self._fields(struct, "", 0))

    def _fields(
        self, struct: StructPlan, path: str, start: int
    ) -> Iterator[tuple[str, FieldFacts]]:
        for field in struct.fields:
            item, lists = field.value, 0
            while isinstance(item, values.FixedArray | values.PointerArray):
                item, lists = item.item, lists + 1
            inner = item.name if isinstance(item, values.StructValue) else ""
            noun = "struct" if inner in self._nameless else docstrings.field_noun(item)
            spelled = re.sub(r"class\((\w+)\)", r"\1", spellings.converter(field.value))
            spelled = "struct" if inner in self._nameless else spelled
            layout = f"{spelled} at {start + field.offset}"
            name, is_padding = path + field.name, not field.is_shown
            yield name, FieldFacts("list of " * lists + noun, layout, is_padding, inner)
            if inner in self._nameless and not is_padding:
                yield from self._fields(self.structs[inner], f"{name}.", start + field.offset)

    def c_signature(self, function: FunctionPlan) -> list[str]:
        """It ignores how the types are spelled."""
        declared = self._declared[function.c_name]
        types = (declared.returns, *(param.type for param in declared.params))
        return [self._plain(parse_type(spelling), 0) for spelling in types]

    def _plain(self, ctype: CType, depth: int) -> str:
        match self._types.resolve(ctype) if depth < 32 else None:
            case Pointer(target) | Array(target):
                return f"{self._plain(target, depth + 1)} *"
            case Base(name):
                return enum.name if (enum := self._types.enum(ctype)) else name
        return "(function)"


def parameter_types(function: FunctionPlan) -> list[str]:
    return [_taken_type(each.argument.passing) for each in function.parameters]


def _taken_type(how: passing.Passing) -> str:
    match how:
        case passing.ByValue(values.Handle(family="")) | passing.DeviceAddress():
            return "int"  # An integer's handle class takes any other, and a plain number.
    return _type_of(how)


def result_types(function: FunctionPlan) -> list[str]:
    status = ["status"] * function.results(raises=False).has_status
    return [*status, *(_type_of(each.passing) for each in function.outputs)]


def _type_of(how: passing.Passing) -> str:
    match how:
        case passing.ByValue(value) | passing.StructIn(value) | passing.Updated(value):
            return docstrings.noun(value)
        case passing.Array(item) | passing.UpdatedArray(item) | passing.Records(item):
            return f"list of {docstrings.noun(item)}"
        case passing.TextIn() | passing.Memory(takes_text=True):
            return "bytes"
        case passing.FunctionPointer():
            return "callable"
        case passing.Memory() | passing.KernelArguments():
            return "address"
    if isinstance(result := passing.result_of(how), values.FieldValue):
        return docstrings.field_noun(result).removeprefix("a ")
    return "object"


def python_signature(function: FunctionPlan) -> str:
    parameters = (
        f"{each.name}: {kind}" + (f" = {each.default}" if each.is_optional else "")
        for each, kind in zip(function.parameters, parameter_types(function), strict=True)
    )
    return f"({', '.join(parameters)}) -> ({', '.join(result_types(function))})"
