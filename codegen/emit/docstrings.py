"""What `help()` and an editor say about a function, in our own words."""

from collections.abc import Iterator
from typing import assert_never

from ..lower import lengths
from ..lower import passing as p
from ..lower import values as v
from ..lower.plan import Argument, FunctionPlan, ModulePlan, Policy, Results
from ..model.roles import Direction, Lifetime, Place, Shape
from .spellings import converter

_LIFETIMES = {
    Lifetime.FOREVER: "kept for good",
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
        on_failure = ", on failure too" if output.pointer.on_failure else ""
        late = ", which C may fill in later" * output.pointer.is_kept
        yield f"  {name}: {gives(output.pointer)}{on_failure}{late}"
    if results.has_failures:
        checked = _results(function.results(raises=True), names)
        yield f"\nIn `checked` it returns {checked}, and raises on failure."
    elif function.policy is Policy.STATUS:
        yield "\nIt raises on failure."


def _kept(passing: p.Passing) -> str:
    if not (isinstance(passing, p.Pointer) and passing.is_kept):
        return ""
    return f"; kept with {passing.kept_by}" if passing.kept_by else "; kept for good"


def _results(results: Results, names: list[str]) -> str:
    text = ", ".join(["status"] * results.has_status + names)
    return f"({text}{',' * (results.count == 1)})" if results.is_tuple else text or "None"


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


def _amount(pointer: p.Pointer) -> str:
    return lengths.spelled(pointer.length) if isinstance(pointer.length, lengths.Size) else ""


def _callable(callback: v.Callback) -> str:
    def words(value: v.Value | v.Lent) -> str:
        if not isinstance(value, v.Lent):
            return noun(value)
        if not value.item:
            return "memoryview" if value.direction is Direction.BOTH else "bytes"
        return noun(value.item) if value.length is None else f"a list of {noun(value.item)}"

    params = callback.params or ()
    taken = [words(e) for e in params if not isinstance(e, v.Lent) or Direction.READ in e.direction]
    outputs = [words(each) for each in params if isinstance(each, v.Lent) and each.is_given]
    given = ", ".join([noun(callback.returns), *outputs] if callback.returns else outputs)
    return f"a callable of ({', '.join(taken)})" + f" that returns ({given})" * bool(outputs)


def _value_taken(value: v.Value) -> str:
    others = {v.Handle: ", int or None", v.EnumValue: " or int"}.get(type(value), "")
    is_array = isinstance(value, v.Handle) and value.is_device_pointer
    return noun(value) + ", an array on a device" * is_array + others


def _memory(pointer: p.Pointer) -> str:
    item, is_written = pointer.item, Direction.WRITE in pointer.direction
    unit = f"items of {item.argument}" if isinstance(item, p.Selection) else "bytes"
    extent = f" of {_amount(pointer)} {unit}" if pointer.length else ""
    if pointer.place is Place.DEVICE:
        array = "a writable array" if is_written else "an array"
        return f"{noun(pointer.value)}, {array}{extent} on a device, int or None"
    own = f"{item.name}, " if isinstance(item, v.Handle | v.StructValue) else ""
    if isinstance(item, v.Integer | v.Float) and item.size > 1:
        extent += f" that holds {converter(item)}"
    memory = f"{'a writable' if is_written else 'a'} buffer or array"
    place = " in host memory" * (pointer.place is Place.HOST)
    return f"{own}{memory}{extent}{place}, an address or None"


def takes(argument: Argument) -> str:
    if isinstance(argument.passing, p.ByValue):
        return _value_taken(argument.passing.value)
    pointer = argument.pointer
    if pointer.has_switch:
        return f"whether to ask for {argument.name}"
    match pointer.shape:
        case Shape.MEMORY:
            return _memory(pointer)
        case Shape.ONE | Shape.FIELDS:
            return _value_taken(pointer.value) + " or None" * pointer.is_optional
        case Shape.SEVERAL:
            keys = f", or of ({', '.join(pointer.keys)})" * bool(pointer.keys)
            return f"a sequence of {f'{_amount(pointer)} {noun(pointer.value)}'.strip()}{keys}"
        case Shape.TEXT:
            if pointer.is_filled:
                return "a buffer to fill, or None to get bytes"
            if pointer.takes_address:
                return "bytes, str, an address or None"
            return "bytes, str or None" if pointer.is_optional else "bytes or str"
        case Shape.SELECTED:
            return gives(pointer)
        case Shape.NUMBER:
            return "a number, or an array or a CUdeviceptr that holds one"
        case Shape.FUNCTION:
            callback = pointer.item
            assert isinstance(callback, v.Callback)
            if callback.params is None:
                return "a C function's address"
            return f"{_callable(callback)}, {_LIFETIMES[pointer.lifetime]}, or an address"
        case Shape.KERNEL_ARGUMENTS:
            return "a pair (values, types), a buffer of pointers or an address"
    assert_never(pointer.shape)


def gives(pointer: p.Pointer) -> str:
    match output := pointer.output:
        case p.Fields(gives=fields):
            return ", ".join(f"{name} ({field_noun(value)})" for name, value in fields)
        case p.Selection(argument):
            return f"what {argument} selects"
    return field_noun(output)
