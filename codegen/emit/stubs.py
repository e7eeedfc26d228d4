"""Type annotations. The names that begin with an underscore are in cuda_enums/_typing.pyi."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import assert_never

from ..lower.plan import passing as p
from ..lower.plan import values as v
from ..lower.plan.module import FunctionPlan, ModulePlan, PythonParameter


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
                others = f"{'_HasEvent | ' if family.endswith('event_st') else ''}_Number | None"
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

    def _parameter(self, parameter: PythonParameter) -> str:
        if field := parameter.field:
            taken = self.takes(field) + (" | _Text" if isinstance(field, v.StructValue) else "")
            lacks_none = parameter.is_optional and not taken.endswith("None")
            return f"{taken} | None" if lacks_none else taken
        match passing := parameter.argument.passing:
            case p.ByValue(value) | p.Updated(value) | p.InOut(value):
                return self.takes(value)
            case p.DeviceAddress(value) | p.FunctionPointer(value):
                return self.takes(value)
            case p.Memory(takes_text=True):
                return "_Supplied | _Text"
            case p.Memory(v.StructValue(name)):
                return f'{name} | _Of[_Literal["integer"]] | _Memory'
            case p.Memory():
                return "_Pointer" if passing.is_raw else "_Supplied"
            case p.Scalar():
                return "_Scalar"
            case p.StructIn(struct):
                return f"{self.takes(struct)} | None"
            case p.Array(item) | p.UpdatedArray(item):
                return self._sequence(item, passing.takes_address)
            case p.Records(struct):
                return f"{struct.name} | _Sequence[{struct.name} | _Index | _Sequence[_Index]]"
            case p.OutArray():
                return "_Bool"
            case p.TextIn(is_optional):
                return "_Text | None" if is_optional else "_Text"
            case p.FilledText():
                return "_Buffer | _Int"
            case p.Attribute() | p.OutAttribute():
                return "_Object"
            case p.OptionValues():
                return "_Sequence[_Object] | None"
            case p.KernelArguments():
                return "_KernelParams"
        raise TypeError(f"{parameter.name} is not a parameter in Python")

    def _sequence(self, item: v.Value, takes_address: bool) -> str:
        is_lone = takes_address or isinstance(item, v.StructValue)
        lone = f"{self.reads(item)} | " if is_lone and not isinstance(item, v.Text) else ""
        address = "_Int | " if takes_address else ""
        return f"{lone}{address}_Sequence[{self.takes(item)}] | None"

    def _output(self, passing: p.Passing) -> str:
        match result := p.result_of(passing):
            case None:
                raise TypeError("it is not an output")
            case p.PackedStruct(gives=fields):
                types = [self.reads(value) for _, value in fields]
                return f"_Tuple[{', '.join(types)}]" if len(types) > 1 else types[0]
            case p.Selection():
                return "_List[_Any]" if isinstance(passing, p.OutAttributes) else "_Any"
            case v.Integer() if isinstance(passing, p.OutArray) and passing.until is not None:
                return "_Int | _Any"
            case v.Handle(null_is_none=True):
                return f"{self.reads(result)} | _Any"
        return self.reads(result)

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
        outputs = [self._output(each.passing) for each in function.outputs]
        if function.outputs and isinstance(function.outputs[-1].passing, p.FilledText):
            last = function.parameters[-1]
            parameters[-1] = f"{last.name}: None = None"
            yield f"({', '.join(parameters)}) -> {self._result(function, outputs, raises)}"
            parameters[-1], outputs = f"{last.name}: {self._parameter(last)}", []
        yield f"({', '.join(parameters)}) -> {self._result(function, outputs, raises)}"
