"""A function: its parameters' rules, put together around the call."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ..c_types import parse_type
from ..model import Function
from . import scalars, sequences
from .context import Argument, Context, Param
from .enums import table_variable
from .names import code_name
from .plan import CallPlan, FunctionPlan, Step, Unbindable

_REMEMBERED_CODES = 1024
_RULES: Mapping[str, Callable[[Context, Param], Argument]] = {
    "in": scalars.pointer_in,
    "out": scalars.out,
    "inout": scalars.inout,
    "updated": scalars.updated,
    "array": sequences.array,
    "out_array": sequences.out_array,
    "updated_array": sequences.updated_array,
    "borrowed_array": sequences.borrowed_array,
    "out_text": sequences.out_text,
    "filled": sequences.filled,
    "attribute": sequences.attribute,
    "out_attribute": sequences.out_attribute,
    "out_attributes": sequences.out_attributes,
    "attribute_size": sequences.attribute_size,
    "options": sequences.options,
    "kernel_params": sequences.kernel_params,
}


def _argument(context: Context, param: Param) -> Argument:
    try:
        if param.use.role and not context.values.types.resolve(param.type).depth:
            raise Unbindable("only a pointer can have a role")
        if not param.use.role and (value := context.values.of(param.type)):
            return scalars.by_value(context, param, value)
        return _RULES[param.use.role or scalars.default_role(context, param)](context, param)
    except Unbindable as reason:
        raise Unbindable(f"`{_declaration(param.spelling, param.c_name)}`: {reason}") from None


def _declaration(c_type: str, name: str) -> str:
    if "(*)" in c_type:
        return c_type.replace("(*)", f"(*{name})", 1)
    return f"{c_type}{'' if c_type.endswith('*') else ' '}{name}"


class Binding:
    """Lowers one function. `bind` lowers another, for a size that must be asked for first."""

    def __init__(self, context: Context, bind: Callable[[str], "Binding"]) -> None:
        self.context = context
        self._bind = bind
        self._function: Function = context.function
        self._status = code_name(context.overrides.status)
        self._pointer = f"_function_{self._function.name}"
        self._arguments = {param: _argument(context, param) for param in context.params.values()}
        self._declarations: list[str] = []

    def plan(self) -> FunctionPlan:
        name = self._function.name
        arguments = sorted(self._arguments.values(), key=lambda argument: argument.stage)
        returned = self._returned_value()
        outputs = [each for each in (returned, *self._arguments.values()) if each and each.result]
        lines = [line for argument in arguments for line in argument.setup]
        if any("_held" in line for line in lines):
            lines.insert(0, "_held = None")
        steps = []
        if queries := [argument for argument in arguments if argument.query]:
            if len(queries) > 1:
                raise Unbindable("only one of its parameters can ask for a size")
            steps.append(self._query(queries[0].query, lines))
            lines = list(queries[0].after_query)
        result = f"({', '.join(['_SUCCESS', *(each.result for each in outputs)])})"
        result, count = (result, str(len(outputs))) if outputs else ("_DONE", "0")
        if len(outputs) == 1 and outputs[0].is_small:
            result = f"_core.pair{result}"
        if optional := [p for p, each in self._arguments.items() if each.result_if_omitted]:
            if len(outputs) > 1:
                raise Unbindable("a filled buffer must be its only output")
            count = f"{optional[0].name} is None"
            result = f"{result} if {count} else _DONE"
        if name in self.context.overrides.remember:
            result = self._remembered(lines, result, returned)
        lines += (*self._released(), *(returned.setup if returned else ()))
        target = returned.c_value if returned else "_status"
        steps.append(
            Step(tuple(lines), self._call(target, [a.c_value for a in self._arguments.values()]))
        )
        after = [line for argument in arguments for line in argument.after_call]
        steps.append(Step((*after, *self._retained())))
        c_types = ", ".join(argument.c_type for argument in self._arguments.values())
        pointer = f"(*{self._pointer})({c_types}) noexcept nogil"
        declaration = f"cdef {_declaration(returned.c_type if returned else 'int', pointer)}"
        c_params = ", ".join(_declaration(p.type, p.name) for p in self._function.params)
        return FunctionPlan(
            code_name(name),
            (declaration, *self._declarations),
            ", ".join(
                f"{param.name}={each.default}" if each.default else param.name
                for param, each in self._arguments.items()
                if each.takes
            ),
            _declaration(self._function.returns, f"{name}({c_params or 'void'})"),
            tuple(steps),
            count,
            result,
            self._stubs(outputs),
        )

    def _call(self, target: str, c_values: list[str]) -> CallPlan:
        function = self._function
        return CallPlan(
            self._pointer,
            function.symbol,
            function.per_thread_symbol,
            f"{target} = {self._pointer}({', '.join(c_values)})",
            releases_gil=function.name not in self.context.overrides.keep_gil,
            has_status=target == "_status",
        )

    def _returned_value(self) -> Argument | None:
        """Return the output of a function that gives a value where others give a status."""
        context, ctype = self.context, parse_type(self._function.returns)
        value = context.values.of(ctype)
        if value is None:
            raise Unbindable(f"no rule covers its return type `{self._function.returns}`")
        if value.category == "enum" and value.reads == self._status:
            return None
        if value.category == "struct":
            carrier = context.carrier(ctype)
            setup = (
                f"_returned = _core.new_struct({context.kind(value)})",
                f"cdef {carrier} *_address = <{carrier} *>_core.data(_returned)",
            )
            return Argument(carrier, "_address[0]", setup, result="_returned", reads=value.reads)
        result = scalars.to_python(context, value, "_returned")
        variable = f"cdef {_declaration(value.c_type, '_returned')}"
        return Argument(value.c_type, "_returned", (variable,), result=result, reads=value.reads)

    def _query(self, name: str, lines: list[str]) -> Step:
        """Call a function that takes this one's leading arguments and gives a size."""
        query = self._bind(name)
        *shared, size = query._arguments or (None,)
        own = list(self._arguments)[: len(shared)]
        if (
            size is None
            or not query._arguments[size].result
            or query._arguments[size].reads != "int"
            or query._returned_value()
            or [param.type for param in shared] != [param.type for param in own]
        ):
            raise Unbindable(f"`{name}` does not take its leading arguments and give a size")
        c_type = self.context.values.pointee(size.type)[0].c_type
        c_values = [*(self._arguments[param].c_value for param in own), "&_size"]
        return Step(
            (*lines, scalars.declare(c_type, "_size", "0")), query._call("_status", c_values)
        )

    def _remembered(self, lines: list[str], result: str, returned: Argument | None) -> str:
        params = list(self._arguments)
        code = self.context.values.of(params[0].type) if len(params) == 1 else None
        if not (code and code.category == "enum" and returned and "bytes" in returned.reads):
            raise Unbindable("only a function from one enum to a string can be remembered")
        answers, index = f"_answers_{self._function.name}", params[0].local
        self._declarations.append(f"cdef PyObject *{answers}[{_REMEMBERED_CODES}]")
        lines.append(f"if <size_t>{index} < {_REMEMBERED_CODES} and {answers}[{index}]:")
        lines.append(f"    return <object>{answers}[{index}]")
        table = table_variable(code.reads)
        return f"_core.remember({answers}, {_REMEMBERED_CODES}, {table}, {index}, {result})"

    def _handle(self, key: str) -> str:
        param = self.context.param(key)
        if not self._arguments[param].setup[0].startswith(f"cdef void *{param.local} = "):
            raise Unbindable(f"`{key}` is no handle")
        return f"<uintptr_t>{param.local}"

    def _retained(self) -> tuple[str, ...]:
        setting = self.context.overrides.retain_for.get(self._function.name)
        if not setting:
            return ()
        owners = (p.owner for p, a in self._arguments.items() if a.setup[0].startswith(p.owner))
        return (f"_core.retain({self._handle(setting.value)}, [{', '.join(owners)}])",)

    def _released(self) -> tuple[str, ...]:
        setting = self.context.overrides.release_with.get(self._function.name)
        # Taken before the call, since the library may give the address to a new handle after it.
        return (f"_released = _core.release({self._handle(setting.value)})",) if setting else ()

    def _stubs(self, outputs: list[Argument]) -> tuple[str, ...]:
        def stub(arguments: Mapping[Param, Argument], results: list[Argument]) -> str:
            parameters = ", ".join(
                f"{param.name}: {each.takes}{f' = {each.default}' if each.default else ''}"
                for param, each in arguments.items()
                if each.takes
            )
            reads = (f"{each.reads.removesuffix(' | None')} | None" for each in results)
            return f"({parameters}) -> tuple[{', '.join([self._status, *reads])}]"

        arguments = self._arguments
        for param, argument in arguments.items():
            if argument.result_if_omitted:
                return (
                    stub({**arguments, param: replace(argument, takes="None")}, outputs),
                    stub({**arguments, param: replace(argument, default="")}, []),
                )
        return (stub(arguments, outputs),)
