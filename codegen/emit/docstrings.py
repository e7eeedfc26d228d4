"""What `help()` and an editor say about a function, in our own words."""

from collections.abc import Iterator
from typing import assert_never

from ..lower import passing as p
from ..lower import values as v
from ..lower.plan import Argument, FunctionPlan, ModulePlan, Policy
from .kinds import kind

_LIFETIMES = {"forever": "kept for good", "call": "used during the call", "once": "run once"}


def signature(function: FunctionPlan) -> str:
    names = (f"{e.name}={e.default}" if e.is_optional else e.name for e in function.parameters)
    return f"{function.name}({', '.join(names)})"


def docstring(function: FunctionPlan, module: ModulePlan) -> str:
    return "\n".join(_lines(function, module))


def _lines(function: FunctionPlan, module: ModulePlan) -> Iterator[str]:
    names = [output_name(each) for each in function.outputs]
    kept = ["status", *names] if function.keeps_status else names
    values = f"({', '.join(kept)})" if len(kept) > 1 else kept[0] if kept else "None"
    has_twin = function.policy is not Policy.NO_STATUS and not module.raises
    results = f"({', '.join(['status', *names])}{'' if names else ','})" if has_twin else values
    yield f"{signature(function)} -> {results}\n"
    yield f"{'Deprecated. ' if function.is_deprecated else ''}Calls {function.prototype}."
    if function.parameters:
        yield "\nTakes:"
    for each in function.parameters:
        yield f"  {each.name}: {field_noun(each.field) if each.field else takes(each.argument)}"
    if function.outputs:
        yield "\nGives:"
    for name, output in zip(names, function.outputs, strict=True):
        on_failure = ", on failure too" if p.comes_on_failure(output.passing) else ""
        yield f"  {name}: {gives(output)}{on_failure}"
    if has_twin:
        yield f"\nIn `checked` it returns {values}, and raises on failure."
    elif function.policy is Policy.STATUS:
        yield "\nIt raises on failure."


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


def _amount(amount: p.Size) -> str:
    match amount:
        case p.Count(name):
            return name
        case p.Computed("less", (left, right)):
            return f"{_amount(left)} - {_amount(right)}"
        case p.Computed("times", (left, right)):
            return " * ".join(
                f"({_amount(e)})" if " - " in _amount(e) else _amount(e) for e in (left, right)
            )
        case p.Computed(function, operands):
            return f"{function}({', '.join(map(_amount, operands))})"
        case int():
            return str(amount)
    assert_never(amount)


def _callable(callback: v.Callback) -> str:
    def words(value: v.Value | v.Lent) -> str:
        if not isinstance(value, v.Lent):
            return noun(value)
        if not value.item:
            return "memoryview" if value.mode == "view" else "bytes"
        return f"a list of {noun(value.item)}" if value.factors else noun(value.item)

    modes = [(getattr(each, "mode", "in"), words(each)) for each in callback.params or ()]
    taken = ", ".join(text for mode, text in modes if mode != "out")
    outputs = [text for mode, text in modes if mode.endswith("out")]
    given = ", ".join([noun(callback.returns), *outputs] if callback.returns else outputs)
    return f"a callable of ({taken})" + (f" that returns ({given})" if outputs else "")


def takes(argument: Argument) -> str:
    if not isinstance(passing := argument.passing, p.Taken):
        return f"whether to ask for {argument.name}"
    match passing:
        case p.Scalar(value) | p.InOut(value) | p.InPlace(value):
            others = {v.Handle: ", int or None", v.EnumValue: " or int"}.get(type(value), "")
            is_array = isinstance(value, v.Handle) and value.is_device_pointer
            return noun(value) + ", an array on a device" * is_array + others
        case p.DevicePointer(value, is_written, amount):
            extent = f" of {_amount(amount)} bytes" if amount else ""
            array = "a writable array" if is_written else "an array"
            return f"{value.name}, {array}{extent} on a device, int or None"
        case p.ScalarPointer():
            return "a number, or an array or a CUdeviceptr that holds one"
        case p.Closure(callback, lifetime):
            if callback.params is None:
                return "a C function's address"
            return f"{_callable(callback)}, {_LIFETIMES[lifetime]}, or an address"
        case p.String(is_optional):
            return "bytes, str or None" if is_optional else "bytes or str"
        case p.Supplied(takes_text=True):
            return "bytes, str, an address or None"
        case p.Buffer(is_written, amount) | p.Supplied(_, is_written, amount):
            item = passing.pointee if isinstance(passing, p.Supplied) else None
            own = f"{item.name}, " if isinstance(item, v.Handle | v.StructValue) else ""
            extent = f" of {_amount(amount)} bytes" if amount else ""
            numbers = item or (passing.numbers if isinstance(passing, p.Buffer) else None)
            if isinstance(numbers, v.Integer | v.Float) and numbers.size > 1:
                extent += f" that holds {kind(numbers)}"
            memory = f"{'a writable' if is_written else 'a'} buffer or array"
            return f"{own}{memory}{extent}{' in host memory' * passing.on_host}, an address or None"
        case p.StructIn(struct, carrier):
            return struct.name if carrier else f"{struct.name} or None"
        case p.InArray(item, count):
            return f"a sequence of {_amount(count)} {noun(item)}"
        case p.Records(item, keys):
            return f"a sequence of {item.name}" + f", or of ({', '.join(keys)})" * bool(keys)
        case p.Filled():
            return "a buffer to fill, or None to get bytes"
        case p.Attribute(selection) | p.Options(selection):
            return f"what {selection.argument} selects"
        case p.KernelParams():
            return "a pair (values, types), a buffer of pointers or an address"
    assert_never(passing)


def gives(output: Argument) -> str:
    passing = output.passing
    assert isinstance(passing, p.Given)
    match passing:
        case p.Out(value) | p.InOut(value) | p.InPlace(value):
            return noun(value)
        case p.Packed(struct, _, fields):
            return (
                ", ".join(f"{name} ({field_noun(value)})" for name, value in fields) or struct.name
            )
        case p.GrowingList(item) if passing.is_one or isinstance(item, v.Text):
            return noun(item)
        case p.OutArray(item, is_first_only=True):
            return noun(item)
        case p.OutText(is_decoded=True):
            return "str"
        case p.OutArray(item) | p.BorrowedArray(item) | p.GrowingList(item) | p.Records(item):
            return f"a list of {noun(item)}"
        case p.OutAttribute(selection) | p.OutAttributes(selection):
            return f"what {selection.argument} selects"
        case p.OutText() | p.Filled():
            return "bytes"
    assert_never(passing)
