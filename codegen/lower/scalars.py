"""Rules for parameters that carry one value: in, out or both."""

import re
from dataclasses import replace

from ..model.c_types import declarator
from .context import Argument, Context, Param, Stage
from .enums import table_variable
from .plan import Unbindable
from .values import Value

HOLDER = "_core.holder(_held)"

_COUNT_LIKE = re.compile(r"(?i:count|num|size|len)|^nb?([A-Z]|$)")


def declare(c_type: str, name: str, value: str) -> str:
    return f"cdef {declarator(c_type, name)} = {value}"


def to_c(context: Context, value: Value, param: Param) -> str:
    if value.category == "handle":
        cast = "<void *><uintptr_t>" if value.c_type == "void *" else f"<{value.c_type}>"
        return f"{cast}_core.to_handle({param.name}, {context.kind(value)}, {param.label})"
    integer = "to_signed" if value.is_signed else "to_unsigned"
    converter = {"integer": integer, "enum": "to_enum", "float": "to_float"}.get(value.category)
    if not converter:
        raise Unbindable("its role does not fit its type")
    return f"<{value.c_type}>_core.{converter}({param.name}, {value.bits}, {param.label})"


def to_python(context: Context, value: Value, local: str) -> str:
    number = f"<uintptr_t>{local}" if value.c_type == "void *" else local
    if value.category == "handle":
        return f"_core.from_handle({context.kind(value)}, {number})"
    if value.category == "enum":
        sign = "signed" if value.is_signed else "unsigned"
        return f"_capi.from_{sign}({table_variable(value.reads)}, {local})"
    return f"_core.from_text({local})" if value.category == "text" else number


def pointer(param: Param, expression: str, stage: Stage, takes: str) -> Argument:
    return Argument(
        "void *", param.local, (declare("void *", param.local, expression),), stage, takes
    )


def by_value(context: Context, param: Param, value: Value) -> Argument:
    """A parameter that C takes as it is."""
    name, label = param.name, param.label
    if value.category == "address":
        return buffer(context, param)
    if value.category == "text":
        options = "_core.MAY_BE_NULL" if param.use.optional else "0"
        expression = f"_core.to_text({name}, {options}, {label}, {HOLDER})"
        takes = "_Text | None" if param.use.optional else "_Text"
        return pointer(param, expression, Stage.SCALAR, takes)
    if value.category == "struct":
        carrier = context.carrier(param.type)
        expression = f"_core.pass_struct({name}, {context.kind(value)}, 0, {label}, {HOLDER})"
        argument = pointer(param, expression, Stage.SCALAR, value.takes)
        return replace(argument, c_type=carrier, c_value=f"(<{carrier} *>{param.local})[0]")
    setup = declare(value.c_type, param.local, to_c(context, value, param))
    return Argument(value.c_type, param.local, (setup,), takes=value.takes)


def buffer(context: Context, param: Param) -> Argument:
    is_written = not (param.use.read_only or context.values.types.resolve(param.type).consts[0])
    size = context.size(param.use.size or "0")
    expression = f"_core.to_pointer({param.name}, {is_written}, {size}, {param.label}, {HOLDER})"
    return pointer(param, expression, Stage.SIZED, "_Pointer")


def default_role(context: Context, param: Param) -> str:
    """Return the role of a pointer that has no override, if it is safe to assume one."""
    value, is_const = context.values.pointee(param.type)
    if value.kind == "int8" or (is_const and value.category != "struct"):
        raise Unbindable("the overrides do not say how long it is")
    # Taking an array for one output overwrites memory. Where nobody has read the function's
    # documentation, any sign of an array, or a struct that C may read, stops the rule.
    if (context.function.name, param.c_name) not in context.reviewed:
        others = (other for other in context.params if other != param.c_name)
        is_plural = re.search(r"[^su]s(_out)?$|(?i:array|list)", param.c_name)
        may_be_input = value.category == "struct" and not is_const
        if is_plural or may_be_input or any(map(_COUNT_LIKE.search, others)):
            raise Unbindable("its role is not known: name it under `parameters` in the overrides")
    return "in" if is_const else "out"


def pointer_in(context: Context, param: Param) -> Argument:
    """A struct by pointer, or a plain buffer whatever the pointer's type."""
    value, _ = context.values.pointee(param.type)
    if value.category != "struct":
        return buffer(context, param)
    kind = context.kind(value)
    expression = (
        f"_core.pass_struct({param.name}, {kind}, _core.MAY_BE_NULL, {param.label}, {HOLDER})"
    )
    return pointer(param, expression, Stage.SCALAR, f"{value.takes} | None")


def owned(param: Param, expression: str, stage: Stage = Stage.SIZED) -> Argument:
    """An argument whose memory a Python object holds."""
    setup = (
        f"{param.owner} = {expression}",
        declare("void *", param.local, f"_core.data({param.owner})"),
    )
    return Argument("void *", param.local, setup, stage, has_owner=True)


def out(context: Context, param: Param) -> Argument:
    is_untyped = context.values.of(param.type) is not None
    # A `void *` that is an output receives an address.
    value = context.values.of(param.type) or context.values.pointee(param.type)[0]
    if is_untyped and value.category != "address":
        raise Unbindable("its role does not fit its type")
    if value.category == "struct":
        argument = owned(param, f"_core.new_struct({context.kind(value)})")
        return replace(argument, result=param.owner, reads=value.reads)
    setup = declare(value.c_type, param.local, "NULL" if value.c_type == "void *" else "0")
    result = to_python(context, value, param.local)
    argument = Argument("void *", f"&{param.local}", (setup,), result=result, reads=value.reads)
    return replace(argument, is_small=value.category in ("integer", "handle", "address"))


def inout(context: Context, param: Param) -> Argument:
    value, _ = context.values.pointee(param.type)
    if value.category == "handle":
        return replace(updated(context, param), result=param.owner, reads=value.reads)
    is_last = param is list(context.params.values())[-1]
    return replace(
        out(context, param),
        setup=(declare(value.c_type, param.local, to_c(context, value, param)),),
        takes=value.takes,
        # A count of zero asks how many there are.
        default="0" if is_last and value.category == "integer" else "",
    )


def updated(context: Context, param: Param) -> Argument:
    """A handle that C changes in place."""
    value, _ = context.values.pointee(param.type)
    if value.category != "handle":
        raise Unbindable("its role does not fit its type")
    expression = f"_core.handle_in_place({param.name}, {context.kind(value)}, {param.label})"
    return replace(owned(param, expression), takes=value.takes)
