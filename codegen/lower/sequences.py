"""Rules for arrays, text outputs, and values whose type an enum selects."""

from dataclasses import replace

from .context import Argument, Context, Param, Stage
from .plan import Unbindable
from .scalars import HOLDER, declare, owned, pointer


def _required(text: str, key: str) -> str:
    if not text:
        raise Unbindable(f"its override gives no `{key}`")
    return text


def _count(context: Context, param: Param) -> str:
    return context.size(_required(param.use.count, "count"))


def _selector(context: Context, param: Param, is_array: bool) -> Param:
    selector = context.param(_required(param.use.selector, "selector"))
    if (selector.use.role == "array") != is_array:
        raise Unbindable(f"its selector must be {'an array' if is_array else 'one value'}")
    return selector


def array(context: Context, param: Param) -> Argument:
    item, _ = context.values.pointee(param.type)
    chosen = {
        "_core.MAY_BE_NULL": param.use.optional,
        "_core.TAKES_ADDRESS": param.use.takes_address,
    }
    options = " | ".join(option for option, is_on in chosen.items() if is_on) or "0"
    arguments = param.name, context.kind(item), _count(context, param), options, param.label
    takes = f"_Sequence[{item.takes}] | None"
    if item.category == "struct" or param.use.takes_address:
        takes = f"{item.reads} | {'int | ' * param.use.takes_address}{takes}"
    if item.category not in ("integer", "enum", "handle") or context.is_shared(param):
        return replace(owned(param, f"_core.to_array({', '.join(arguments)})"), takes=takes)
    room = f"_room_{param.name}"
    expression = f"_core.to_numbers({', '.join(arguments)}, &{room}, {HOLDER})"
    argument = pointer(param, expression, Stage.SIZED, takes)
    return replace(argument, setup=(f"cdef _core.Room {room}", *argument.setup))


def updated_array(context: Context, param: Param) -> Argument:
    if context.values.pointee(param.type)[0].category != "struct":
        raise Unbindable("only an array of structs can be updated")
    return replace(array(context, param), after_call=(f"_core.update_items({param.owner})",))


def out_array(context: Context, param: Param) -> Argument:
    item, _ = context.values.pointee(param.type)
    count = '_core.nonnegative(_size, "the count")' if param.use.query else _count(context, param)
    argument = owned(param, f"_core.new_array({context.kind(item)}, {count})")
    if param.use.query:
        argument = replace(
            argument,
            setup=(),
            query=param.use.query,
            after_query=argument.setup,
            stage=Stage.QUERIED,
        )
    result = f"_core.items({param.owner})" + (f"[:{count}]" if param.use.trim else "")
    return replace(argument, result=result, reads=f"list[{item.reads}]")


def borrowed_array(context: Context, param: Param) -> Argument:
    """An output that points at the library's own array."""
    if param.type.depth != 2:
        raise Unbindable("its role does not fit its type")
    item, _ = context.values.pointee(param.type.pointee)
    return Argument(
        "void *",
        f"&{param.local}",
        (declare("void *", param.local, "NULL"),),
        result=f"_core.copy_items({param.local}, {context.kind(item)}, {_count(context, param)})",
        reads=f"list[{item.reads}]",
    )


def out_text(context: Context, param: Param) -> Argument:
    size = context.size(_required(param.use.size, "size"))
    return replace(owned(param, f"_core.padded_bytes({size})"), result=param.owner, reads="bytes")


def filled(context: Context, param: Param) -> Argument:
    """The caller's buffer, or new bytes without one. Another function tells the size."""
    if param is not list(context.params.values())[-1]:
        raise Unbindable("a filled buffer must be the last parameter")
    reserve = f"_core.reserve({param.owner}, _size, {param.label})"
    return Argument(
        "void *",
        param.local,
        (f"{param.owner} = _core.output_buffer({param.name}, {param.label})",),
        Stage.QUERIED,
        takes="_Buffer",
        default="None",
        result=f"_core.filled_bytes({param.owner})",
        reads="bytes",
        result_if_omitted=True,
        query=_required(param.use.query, "query"),
        after_query=(declare("void *", param.local, reserve),),
    )


def attribute(context: Context, param: Param) -> Argument:
    selector = _selector(context, param, is_array=False)
    arguments = param.name, context.choices(selector), selector.local, param.label
    return replace(owned(param, f"_core.to_attribute({', '.join(arguments)})"), takes="object")


def out_attribute(context: Context, param: Param) -> Argument:
    selector = _selector(context, param, is_array=False)
    arguments = context.choices(selector), selector.local, context.size(param.use.size or "0")
    argument = owned(param, f"_core.new_attribute({', '.join(arguments)})")
    return replace(argument, result=f"_core.attribute_value({param.owner})", reads="_Any")


def attribute_size(context: Context, param: Param) -> Argument:
    """The size of an attribute's value, which the caller need not pass."""
    value = context.param(_required(param.use.size, "size"))
    if value.use.role not in ("attribute", "out_attribute"):
        raise Unbindable("its `size` must name an attribute's value")
    c_type = context.values.pointee(param.type)[0].c_type
    setup = declare(c_type, param.local, f"_core.attribute_size({value.owner})")
    return Argument("void *", f"&{param.local}", (setup,), Stage.DERIVED)


def out_attributes(context: Context, param: Param) -> Argument:
    selector = _selector(context, param, is_array=True)
    sizes = context.param(param.use.size) if param.use.size else None
    if sizes and (sizes.use.role, sizes.use.count) != ("array", selector.use.count):
        raise Unbindable("its `size` must name an array as long as its selector")
    count = _count(context, selector)
    arguments = context.choices(selector), selector.owner, sizes.owner if sizes else "None", count
    argument = owned(param, f"_core.new_attributes({', '.join(arguments)})", Stage.SELECTED)
    return replace(argument, result=f"_core.attribute_values({param.owner})", reads="list[_Any]")


def options(context: Context, param: Param) -> Argument:
    selector = _selector(context, param, is_array=True)
    count = _count(context, selector)
    arguments = param.name, context.choices(selector), selector.owner, count, param.label
    argument = owned(param, f"_core.to_options({', '.join(arguments)})", Stage.SELECTED)
    return replace(argument, takes="_Sequence[object] | None")


def kernel_params(context: Context, param: Param) -> Argument:
    expression = f"_core.to_kernel_params({param.name}, {param.label}, {HOLDER})"
    return pointer(param, expression, Stage.SIZED, "_KernelParams")
