"""Type annotations. The names that begin with an underscore are in cuda_enums/_typing.pyi."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

from ..lower import passing as p
from ..lower import values as v
from ..lower.plan import Argument, FunctionPlan, ModulePlan, Parameter, Policy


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
                return "_Str" if is_decoded else "_Bytes | _Any"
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
                return f'{name} | _Of[_Literal["{family or "integer"}"]] | _Number | None'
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
            return self.takes(field) + " | _Text" * isinstance(field, v.StructValue)
        if not isinstance(passing := parameter.argument.passing, p.Taken):
            return "_Bool"  # It says whether an output is wanted.
        match passing:
            case p.Scalar(value) | p.InOut(value) | p.InPlace(value) | p.Closure(value):
                return self.takes(value)
            case p.DevicePointer(value):
                return self.takes(value)
            case p.ScalarPointer():
                return "_Scalar"
            case p.String(is_optional):
                return "_Text | None" if is_optional else "_Text"
            case p.Supplied(pointee, takes_text=takes_text):
                if isinstance(pointee, v.StructValue):
                    return f'{pointee.name} | _Of[_Literal["integer"]] | _Memory'
                return "_Supplied | _Text" if takes_text else "_Supplied"
            case p.StructIn(struct, carrier):
                return self.takes(struct) + ("" if carrier else " | None")
            case p.InArray(item):
                is_lone = passing.takes_address or isinstance(item, v.StructValue)
                lone = f"{self.reads(item)} | " if is_lone and not isinstance(item, v.Text) else ""
                address = "_Int | " if passing.takes_address else ""
                return f"{lone}{address}_Sequence[{self.takes(item)}] | None"
            case p.Records(item):
                return f"{item.name} | _Sequence[{item.name} | _Index | _Sequence[_Index]]"
            case p.Filled():
                return "_Buffer | _Int"
            case p.Attribute():
                return "_Object"
            case p.Options():
                return "_Sequence[_Object] | None"
            case p.KernelParams():
                return "_KernelParams"
            case p.Buffer():
                return "_Pointer"
        assert_never(passing)

    def _output(self, output: Argument) -> str:
        passing = output.passing
        assert isinstance(passing, p.Given)
        match passing:
            case p.Out(value) | p.InOut(value) | p.InPlace(value):
                is_nullable = isinstance(value, v.Handle) and value.null_is_none
                return self.reads(value) + (" | _Any" if is_nullable else "")
            case p.Packed(struct, _, fields):
                types = [self.reads(value) for _, value in fields] or [struct.name]
                return f"_Tuple[{', '.join(types)}]" if len(types) > 1 else types[0]
            case p.GrowingList(item) if passing.is_one or isinstance(item, v.Text):
                return self.reads(item)
            case p.OutArray(item, is_first_only=True):
                return self.reads(item)
            case p.OutText(is_decoded=True):
                return "_Str"
            case p.OutArray(item) | p.BorrowedArray(item) | p.GrowingList(item) | p.Records(item):
                return f"_List[{self.reads(item)}]"
            case p.OutAttribute():
                return "_Any"
            case p.OutAttributes():
                return "_List[_Any]"
            case p.OutText() | p.Filled():
                return "_Bytes"
        assert_never(passing)

    def _result(self, function: FunctionPlan, outputs: list[str], raises: bool) -> str:
        status = [self.module.status.value.name] if self.module.status else []
        if function.policy is not Policy.NO_STATUS and not raises:
            # An output is None on failure. `| Any` says so without making every use a mistake.
            maybe = (each if each.endswith("_Any") else f"{each} | _Any" for each in outputs)
            return f"_Tuple[{', '.join([*status, *maybe])}]"
        kept = [*status, *outputs] if function.keeps_status else outputs
        return f"_Tuple[{', '.join(kept)}]" if len(kept) > 1 else kept[0] if kept else "None"

    def overloads(self, function: FunctionPlan, raises: bool) -> Iterator[str]:
        """Yield a function's signatures: two if a buffer can take the place of its output."""
        parameters = [
            f"{each.name}: {self._parameter(each)}"
            + (f" = {each.default}" if each.is_optional else "")
            for each in function.parameters
        ]
        outputs = [self._output(each) for each in function.outputs]
        if function.outputs and isinstance(function.outputs[-1].passing, p.Filled):
            last = function.parameters[-1]
            parameters[-1] = f"{last.name}: None = None"
            yield f"({', '.join(parameters)}) -> {self._result(function, outputs, raises)}"
            parameters[-1], outputs = f"{last.name}: {self._parameter(last)}", []
        yield f"({', '.join(parameters)}) -> {self._result(function, outputs, raises)}"
