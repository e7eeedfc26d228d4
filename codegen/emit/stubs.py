"""Type annotations. The names that begin with an underscore are in cuda_enums/_typing.pyi."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import assert_never

from ..lower import passing as p
from ..lower import values as v
from ..lower.plan import FunctionPlan, ModulePlan, Parameter
from ..model.roles import Place, Shape


@dataclass(frozen=True)
class Stubs:
    module: ModulePlan

    def reads(self, value: v.FieldValue) -> str:
        match value:
            case v.EnumValue(name) | v.Handle(name) | v.StructValue(name):
                return name
            case v.Callback(name):
                return name or "_Handle"
            case v.StructPointer(struct):
                return f"{struct.name} | _Any"
            case v.Text(is_decoded):
                return "_Str | _Any" if is_decoded else "_Bytes | _Any"
            case v.Boolean():
                return "_Bool"
            case v.Float():
                return "_Float"
            case v.Characters():
                return "_Str" if value.is_decoded else "_Bytes"
            case v.Bits(inner):
                return self.reads(inner)
            case v.FlexibleArray(item) | v.CountedList(item):
                return f"_List[{self.reads(item)}]" if item else "_Bytes"
            case v.FixedArray(item) | v.PointerArray(v.Handle() | v.StructValue() as item):
                return f"_List[{self.reads(item)}]"
            case v.Integer() | v.Flags() | v.Address() | v.Opaque() | v.PointerArray():
                return "_Int"
            case v.Arguments() | v.OwnAddress():
                return "_Int"
        assert_never(value)

    def takes(self, value: v.FieldValue) -> str:
        match value:
            case v.Handle(name, _, family):
                if family == "stream":
                    return "_Stream"
                if value.is_device_pointer:
                    return f'{name} | _Of[_Literal["integer"]] | _Tensor | _Number | None'
                # The class is named for the reader. The checker goes by its family.
                others = "_HasEvent | " * family.endswith("event_st") + "_Number | None"
                return f'{name} | _Of[_Literal["{family or "integer"}"]] | {others}'
            case v.Callback():
                return "_Callback"
            case v.StructValue(name):
                return f"{name} | _ForeignStruct"
            case v.Address() | v.StructPointer():
                return "_Pointer"
            case v.Opaque():
                return "_Integer | None"
            case v.Text():
                return "_Text | _Int" if value.takes_address else "_Text"
            case v.Characters():
                return "_Text" if value.is_text else "_Buffer"
            case v.Float():
                return "_Real"
            case v.EnumValue() | v.Boolean():
                return "_Index"
            case v.Bits(inner):
                return self.takes(inner)
            case v.FlexibleArray(item) | v.CountedList(item):
                return f"_Sequence[{self.takes(item)}]" if item else "_Buffer"
            case v.FixedArray(item):
                return f"_Sequence[{self.takes(item)}]"
            case v.PointerArray(item):
                return f"_Sequence[{self.takes(item)}] | {self.reads(item)} | _Int | None"
            case v.Arguments():
                return "_KernelParams"
            case v.Integer() | v.Flags() | v.OwnAddress():
                return "_Integer"
        assert_never(value)

    def _parameter(self, parameter: Parameter) -> str:
        if field := parameter.field:
            taken = self.takes(field) + " | _Text" * isinstance(field, v.StructValue)
            return taken + " | None" * (parameter.is_optional and not taken.endswith("None"))
        if isinstance(passing := parameter.argument.passing, p.ByValue):
            return self.takes(passing.value)
        pointer = parameter.argument.pointer
        if pointer.has_switch:
            return "_Bool"
        match pointer.shape:
            case Shape.MEMORY if pointer.place is not Place.DEVICE:
                if isinstance(pointer.item, v.StructValue):
                    return f'{pointer.item.name} | _Of[_Literal["integer"]] | _Memory'
                return "_Pointer" if pointer.is_raw else "_Supplied"
            case Shape.MEMORY | Shape.FUNCTION | Shape.FIELDS:
                return self.takes(pointer.value)
            case Shape.ONE:
                return self.takes(pointer.value) + " | None" * pointer.is_optional
            case Shape.SEVERAL:
                return self._sequence(pointer, pointer.value)
            case Shape.TEXT:
                if pointer.takes_address:
                    return "_Buffer | _Int" if pointer.is_filled else "_Supplied | _Text"
                return "_Text | None" if pointer.is_optional else "_Text"
            case Shape.SELECTED:
                is_array = isinstance(pointer.item, p.Selection) and pointer.item.is_array
                return "_Sequence[_Object] | None" if is_array else "_Object"
            case Shape.NUMBER:
                return "_Scalar"
            case Shape.KERNEL_ARGUMENTS:
                return "_KernelParams"
        assert_never(pointer.shape)

    def _sequence(self, pointer: p.Pointer, item: v.Value) -> str:
        if pointer.length is None:
            return (
                f"{self.reads(item)} | _Sequence[{self.reads(item)} | _Index | _Sequence[_Index]]"
            )
        is_lone = pointer.takes_address or isinstance(item, v.StructValue)
        lone = f"{self.reads(item)} | " if is_lone and not isinstance(item, v.Text) else ""
        address = "_Int | " if pointer.takes_address else ""
        return f"{lone}{address}_Sequence[{self.takes(item)}] | None"

    def _output(self, pointer: p.Pointer) -> str:
        match output := pointer.output:
            case p.Fields(gives=fields):
                types = [self.reads(value) for _, value in fields]
                return f"_Tuple[{', '.join(types)}]" if len(types) > 1 else types[0]
            case p.Selection(is_array=is_array):
                return "_List[_Any]" if is_array else "_Any"
            case v.Integer() if pointer.is_first_only and pointer.until is not None:
                return "_Int | _Any"
            case v.Handle(null_is_none=True):
                return f"{self.reads(output)} | _Any"
        return self.reads(output)

    def _result(self, function: FunctionPlan, outputs: list[str], raises: bool) -> str:
        results = function.results(raises)
        if results.has_failures:
            # An output is None on failure. `| Any` says so without making every use a mistake.
            outputs = [each if each.endswith("_Any") else f"{each} | _Any" for each in outputs]
        if results.has_status and self.module.status:
            outputs = [self.module.status.value.name, *outputs]
        is_tuple = replace(results, count=len(outputs)).is_tuple
        return f"_Tuple[{', '.join(outputs)}]" if is_tuple else "".join(outputs) or "None"

    def overloads(self, function: FunctionPlan, raises: bool) -> Iterator[str]:
        """Yield a function's signatures: two if a buffer can take the place of its output."""
        parameters = [
            f"{each.name}: {self._parameter(each)}"
            + (f" = {each.default}" if each.is_optional else "")
            for each in function.parameters
        ]
        outputs = [self._output(each.pointer) for each in function.outputs]
        if function.outputs and function.outputs[-1].pointer.is_filled:
            last = function.parameters[-1]
            parameters[-1] = f"{last.name}: None = None"
            yield f"({', '.join(parameters)}) -> {self._result(function, outputs, raises)}"
            parameters[-1], outputs = f"{last.name}: {self._parameter(last)}", []
        yield f"({', '.join(parameters)}) -> {self._result(function, outputs, raises)}"
