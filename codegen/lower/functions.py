"""A function: its parameters' rules, put together around the call."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from ..model.c_types import declarator, parse_type
from ..model.declarations import Function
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
        raise Unbindable(f"`{declarator(param.spelling, param.c_name)}`: {reason}") from None


class Binding:
    """Lowers one function. `bind` lowers another, for a size that must be asked for first."""

    def __init__(self, context: Context, bind: Callable[[str], "Binding"]) -> None:
        self.context = context
        self._bind = bind
        self._function: Function = context.function
        self._status = code_name(context.overrides.status)
        self._pointer = f"_function_{self._function.name}"
        self._arguments = {param: _argument(context, param) for param in context.params.values()}

    def plan(self) -> FunctionPlan:
        function, arguments = self._function, self._arguments.values()
        returned = self._returned_value()
        outputs = [each for each in (returned, *arguments) if each and each.result]
        result, output_count = self._result(outputs)
        c_types = ", ".join(argument.c_type for argument in arguments)
        pointer = f"(*{self._pointer})({c_types}) noexcept nogil"
        declarations = [f"cdef {declarator(returned.c_type if returned else 'int', pointer)}"]
        shortcut: tuple[str, ...] = ()
        if function.name in self.context.overrides.remember:
            answers, shortcut, result = self._remembered(result, returned)
            declarations.append(answers)
        c_params = ", ".join(declarator(param.type, param.name) for param in function.params)
        return FunctionPlan(
            code_name(function.name),
            tuple(declarations),
            ", ".join(
                f"{param.name}={each.default}" if each.default else param.name
                for param, each in self._arguments.items()
                if each.takes
            ),
            declarator(function.returns, f"{function.name}({c_params or 'void'})"),
            tuple(self._steps(shortcut, returned)),
            output_count,
            result,
            self._stubs(outputs),
        )

    def _steps(self, shortcut: tuple[str, ...], returned: Argument | None) -> Iterator[Step]:
        staged = sorted(self._arguments.values(), key=lambda argument: argument.stage)
        lines = [line for argument in staged for line in argument.setup]
        if any(scalars.HOLDER in line for line in lines):
            lines.insert(0, "_held = None")
        if queries := [argument for argument in staged if argument.query]:
            if len(queries) > 1:
                raise Unbindable("only one of its parameters can ask for a size")
            yield self._query(queries[0].query, lines)
            lines = list(queries[0].after_query)
        lines += (*shortcut, *self._released(), *(returned.setup if returned else ()))
        c_values = [argument.c_value for argument in self._arguments.values()]
        yield Step(tuple(lines), self._call(returned.c_value if returned else "_status", c_values))
        after = (line for argument in staged for line in argument.after_call)
        yield Step((*after, *self._retained()))

    def _result(self, outputs: list[Argument]) -> tuple[str, str]:
        """Return the expressions of a success's result, and of its number of outputs."""
        if not outputs:
            return "_DONE", "0"
        result = f"(_SUCCESS, {', '.join(each.result for each in outputs)})"
        for param, argument in self._arguments.items():
            if argument.result_if_omitted:
                if len(outputs) > 1:
                    raise Unbindable("a filled buffer must be its only output")
                return f"{result} if {param.name} is None else _DONE", f"{param.name} is None"
        is_pair = len(outputs) == 1 and outputs[0].is_small
        return f"_core.pair{result}" if is_pair else result, str(len(outputs))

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
        variable = f"cdef {declarator(value.c_type, '_returned')}"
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

    def _remembered(
        self, result: str, returned: Argument | None
    ) -> tuple[str, tuple[str, ...], str]:
        """Return the answers' declaration, the lines that use them, and the new result."""
        params = list(self._arguments)
        code = self.context.values.of(params[0].type) if len(params) == 1 else None
        if not (code and code.category == "enum" and returned and "bytes" in returned.reads):
            raise Unbindable("only a function from one enum to a string can be remembered")
        answers, index = f"_answers_{self._function.name}", params[0].local
        table = table_variable(code.reads)
        return (
            f"cdef PyObject *{answers}[{_REMEMBERED_CODES}]",
            (
                f"if <size_t>{index} < {_REMEMBERED_CODES} and {answers}[{index}]:",
                f"    return <object>{answers}[{index}]",
            ),
            f"_core.remember({answers}, {_REMEMBERED_CODES}, {table}, {index}, {result})",
        )

    def _handle(self, key: str) -> str:
        param, values = self.context.param(key), self.context.values
        value = values.of(param.type) or values.pointee(param.type)[0]
        if value.category != "handle" or param.use.role not in ("", "out"):
            raise Unbindable(f"`{key}` is no handle")
        return f"<uintptr_t>{param.local}"

    def _retained(self) -> tuple[str, ...]:
        setting = self.context.overrides.retain_for.get(self._function.name)
        if not setting:
            return ()
        owners = (param.owner for param, each in self._arguments.items() if each.has_owner)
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
