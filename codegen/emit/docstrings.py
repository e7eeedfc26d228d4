"""What `help()` and an editor say about a function, in our own words."""

from collections.abc import Iterator
from typing import assert_never

from ..lower.plan import lengths
from ..lower.plan import passing as p
from ..lower.plan import values as v
from ..lower.plan.module import Argument, FunctionPlan, ModulePlan, Policy, Results
from ..model.roles import Direction, Lifetime
from .spellings import converter

_LIFETIMES = {
    Lifetime.FOREVER: "kept until the process exits",
    Lifetime.CALL: "used during the call",
    Lifetime.ONCE: "run once",
}


def signature(function: FunctionPlan) -> str:
    names = (f"{e.name}={e.default}" if e.is_optional else e.name for e in function.parameters)
    return f"{function.name}({', '.join(names)})"


def docstring(function: FunctionPlan, module: ModulePlan) -> str:
    return "\n".join(_lines(function, module))


def _lines(function: FunctionPlan, module: ModulePlan) -> Iterator[str]:
    names = [output_name(each) for each in function.outputs]
    results = function.results(module.raises)
    yield f"{signature(function)} -> {_results(results, names)}\n"
    yield f"{'Deprecated. ' if function.is_deprecated else ''}Calls {function.prototype}."
    if function.parameters:
        yield "\nTakes:"
    for each in function.parameters:
        taken = field_noun(each.field) if each.field else takes(each.argument)
        yield f"  {each.name}: {taken}{_kept(each.argument.passing)}"
    if function.outputs:
        yield "\nGives:"
    for name, output in zip(names, function.outputs, strict=True):
        on_failure = ", on failure too" if p.comes_on_failure(output.passing) else ""
        late = ", which C may fill in later" if p.keep_of(output.passing) else ""
        yield f"  {name}: {gives(output.passing)}{on_failure}{late}"
    if results.has_failures:
        checked = _results(function.results(raises=True), names)
        yield f"\nIn `checked` it returns {checked}, and raises on failure."
    elif function.policy is Policy.STATUS:
        yield "\nIt raises on failure."


def _kept(passing: p.Passing) -> str:
    if not (keep := p.keep_of(passing)):
        return ""
    return f"; kept with {keep.handle}" if keep.handle else "; kept until the process exits"


def _results(results: Results, names: list[str]) -> str:
    text = ", ".join(["status", *names] if results.has_status else names)
    return f"({text}{',' if results.count == 1 else ''})" if results.is_tuple else text or "None"


def output_name(output: Argument) -> str:
    return "value" if output.name.startswith("_") else output.name


def noun(value: v.Value) -> str:
    match value:
        case v.EnumValue(name) | v.Handle(name) | v.StructValue(name):
            return name
        case v.StructPointer(struct):
            return f"{struct.name} or None"
        case v.Text(is_decoded):
            return "str" if is_decoded else "bytes"
        case v.Integer():
            return "int"
        case v.Boolean():
            return "bool"
        case v.Float():
            return "float"
        case v.Callback() | v.Address() | v.Opaque():
            return "address"
    assert_never(value)


def field_noun(value: v.FieldValue) -> str:
    match value:
        case v.Bits(inner):
            return noun(inner)
        case v.Characters():
            return "str" if value.is_decoded else "bytes"
        case (
            v.FixedArray(item) | v.FlexibleArray(item) | v.CountedList(item) | v.PointerArray(item)
        ):
            return f"a list of {field_noun(item)}" if item else "bytes"
        case v.Flags() | v.Arguments() | v.OwnAddress():
            return "address"
    return noun(value)


def _callable(callback: v.Callback) -> str:
    def words(value: v.Value | v.CallbackPointer) -> str:
        if not isinstance(value, v.CallbackPointer):
            return noun(value)
        if not value.item:
            return "memoryview" if value.direction is Direction.BOTH else "bytes"
        return noun(value.item) if value.length is None else f"a list of {noun(value.item)}"

    params = callback.params or ()
    taken = [
        words(e)
        for e in params
        if not isinstance(e, v.CallbackPointer) or Direction.READ in e.direction
    ]
    outputs = [
        words(each) for each in params if isinstance(each, v.CallbackPointer) and each.is_given
    ]
    given = ", ".join([noun(callback.returns), *outputs] if callback.returns else outputs)
    return f"a callable of ({', '.join(taken)})" + (f" that returns ({given})" if outputs else "")


def _value_taken(value: v.Value) -> str:
    others = {v.Handle: ", int or None", v.EnumValue: " or int"}.get(type(value), "")
    if isinstance(value, v.Handle) and value.is_device_pointer:
        others = f", an array on a device{others}"
    return noun(value) + others


def _extent(length: lengths.Size, unit: str = "bytes") -> str:
    return f" of {lengths.spelled(length)} {unit}" if length else ""


def _memory(memory: p.Memory) -> str:
    if memory.takes_text:
        return "bytes, str, an address or None"
    item = memory.item
    unit = f"items of {item.argument}" if isinstance(item, p.Selection) else "bytes"
    extent = _extent(memory.length, unit)
    own = f"{item.name}, " if isinstance(item, v.Handle | v.StructValue) else ""
    if isinstance(item, v.Integer | v.Float) and item.size > 1:
        extent += f" that holds {converter(item)}"
    array = f"{'a writable' if memory.is_written else 'a'} buffer or array"
    place = " on a device" if memory.is_on_device else ""
    place = " in host memory" if memory.is_on_host else place
    place += {"dense": " in any dense order", "strided": " with any strides"}.get(memory.order, "")
    return f"{own}{array}{extent}{place}, an address or None"


def takes(argument: Argument) -> str:
    match passing := argument.passing:
        case p.ByValue(value) | p.Updated(value) | p.InOut(value):
            return _value_taken(value)
        case p.Memory():
            return _memory(passing)
        case p.DeviceAddress(handle, size, is_written):
            array = "a writable array" if is_written else "an array"
            return f"{handle.name}, {array}{_extent(size)} on a device, int or None"
        case p.Scalar():
            return "a number, or an array or a CUdeviceptr that holds one"
        case p.StructIn(struct):
            return f"{struct.name} or None"
        case p.Array(item, count) | p.UpdatedArray(item, count):
            return f"a sequence of {lengths.spelled(count)} {noun(item)}"
        case p.Records(struct, keys):
            return f"a sequence of {struct.name}" + (f", or of ({', '.join(keys)})" if keys else "")
        case p.OutArray():
            return f"whether to ask for {argument.name}"
        case p.TextIn(is_optional):
            return "bytes, str or None" if is_optional else "bytes or str"
        case p.FilledText():
            return "a buffer to fill, or None to get bytes"
        case p.Attribute(selection) | p.OutAttribute(selection) | p.OptionValues(selection):
            return f"what {selection.argument} selects"
        case p.FunctionPointer(v.Callback(params=None)):
            return "a C function's address"
        case p.FunctionPointer(callback, lifetime):
            return f"{_callable(callback)}, {_LIFETIMES[lifetime]}, or an address"
        case p.KernelArguments():
            return "a pair (values, types), a buffer of pointers or an address"
    raise TypeError(f"{argument.name} is not a parameter in Python")


def gives(passing: p.Passing) -> str:
    match result := p.result_of(passing):
        case None:
            raise TypeError("it is not an output")
        case p.PackedStruct(gives=fields):
            return ", ".join(f"{name} ({field_noun(value)})" for name, value in fields)
        case p.Selection(argument):
            return f"what {argument} selects"
    return field_noun(result)
