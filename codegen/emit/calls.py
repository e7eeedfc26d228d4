"""The Cython of one function. One body serves the module and its `checked` twin."""

from collections.abc import Iterator

from ..lower import passing as p
from ..lower import values as v
from ..lower.plan import FunctionPlan, ModulePlan, Policy
from .conversions import Conversion, Definitions
from .kinds import c_type, table

REMEMBERED_CODES = 1024


class Call:
    def __init__(self, function: FunctionPlan, module: ModulePlan, needs: Definitions) -> None:
        self.function, self._module, self._needs = function, module, needs
        self._status = module.status if function.policy is Policy.STATUS else None
        self._record = f"_f_{function.c_name}"
        self._codes = {
            each: Conversion(each, function, needs).code()
            for each in (function.returned, *function.arguments)
            if each
        }
        self._arguments = [self._codes[each] for each in function.arguments]
        self.pointer_type = f"{self._returned_type()} (*_t_{function.c_name})"
        self.pointer_type += f"({', '.join(code.c_type for code in self._arguments)})"
        self.body = list(self._body())

    def _returned_type(self) -> str:
        returned = self.function.returned.passing if self.function.returned else None
        value: v.Value | v.Carrier | None = self._status.returned_as if self._status else None
        if isinstance(returned, p.Out):
            value = returned.carrier or returned.value
        if isinstance(value, v.Carrier):
            return self._needs.carrier(value)
        return c_type(value) if value else "void"

    def _body(self) -> Iterator[str]:
        function = self.function
        codes = sorted(self._codes.values(), key=lambda code: code.stage)
        if function.parameters:
            yield "cdef uint64_t _n = 0"
        if any(code.is_held for code in codes):
            yield "_held = None"
        yield from self._status_variables()
        yield from (line for code in codes for line in code.setup)
        c_values = [code.c_value for code in self._arguments]
        if query := function.query:
            yield f"cdef {c_type(query.size)} _size = 0"
            yield from self._call(query.function, [*c_values[: query.argument_count], "&_size"])
            yield from self._on_failure(is_query=True)
            yield from (line for code in codes for line in code.after_query)
        if function.is_remembered:
            code, answers = self._arguments[0].c_value, f"_answers_{function.c_name}"
            yield f"if <size_t>{code} < {REMEMBERED_CODES} and {answers}[{code}]:"
            yield f"    return {self._remembered(f'<object>{answers}[{code}]')}"
        if function.releases_with:
            # Taken first, since the library may give the address to a new handle afterwards.
            yield f"_released = _core.release(_c_{function.releases_with})"
        yield from self._call(function.c_name, c_values)
        if function.clears_last_error is not None:
            arguments = f"&{self._record}, _status, {function.clears_last_error}"
            yield f"_status = _core.with_last_error({arguments})"
        yield from self._on_failure(is_query=False)
        yield from (line for code in codes for line in code.after_call)
        if function.retains_for:
            owners = (f"_o_{each.name}" for each, code in self._codes.items() if code.has_owner)
            yield f"_core.retain(_c_{function.retains_for}, [{', '.join(owners)}])"
        yield from self._result()

    def _status_variables(self) -> Iterator[str]:
        if self._status and isinstance(struct := self._status.value, v.StructValue):
            yield f"_o_status_ = _core.new_struct({self._needs.kind(struct.name)})"
            yield "cdef char *_status = <char *>_core.data(_o_status_)"
        elif self._status:
            yield f"cdef {self._returned_type()} _status"

    def _call(self, name: str, c_values: list[str]) -> Iterator[str]:
        returned, target = self.function.returned, ""
        if self._status:
            is_struct = self._status.field is not None
            target = f"(<{self._returned_type()} *>_status)[0] = " if is_struct else "_status = "
        elif returned and isinstance(returned.passing, p.Out):
            local = f"_c_{returned.name}"
            target = (
                f"(<{self._returned_type()} *>{local})[0] = "
                if returned.passing.carrier
                else f"{local} = "
            )
        yield f"if _f_{name}.address == NULL:"
        yield f"    _core.find(&_f_{name})"
        statement = f"{target}(<_t_{name}>_f_{name}.address)({', '.join(c_values)})"
        yield from (
            ("with nogil:", f"    {statement}") if self.function.releases_gil else (statement,)
        )

    def _status_object(self) -> str:
        if not self._status:
            return "_SUCCESS"
        if isinstance(enum := self._status.value, v.EnumValue):
            return f"_capi.from_signed({table(enum.name)}, _status)"
        return "_o_status_"

    def _on_failure(self, is_query: bool) -> Iterator[str]:
        if not (status := self._status):
            return
        function, code = self.function, "_status"
        if status.field and isinstance(number := status.field.value, v.Integer | v.EnumValue):
            code = f"(<{c_type(number)} *>(_status + {status.field.offset}))[0]"
        yield f"if {' and '.join(f'{code} != {value}' for value in status.success)}:"
        count = str(len(function.outputs))
        if filled := self._filled():
            count = f"{filled} is None"
        results = [
            self._codes[each].result
            if not is_query and getattr(each.passing, "on_failure", False)
            else "None"
            for each in function.outputs
        ]
        if status.field or function.has_log or {*results} - {"None"}:
            outputs = f"({''.join(f'{result}, ' for result in results)})[:{count}]"
            subject = "<object>_given[0]" if function.has_log else "None"
            arguments = f"{self._status_object()}, {outputs}, {subject}"
            yield f"    return _core.failed_with(&{self._record}, _self, {arguments})"
        else:
            yield f"    return _core.failed(&{self._record}, _self, _status, {count})"

    def _filled(self) -> str:
        """Return the caller's buffer, if giving one takes the place of the output."""
        for at, each in enumerate(self.function.parameters):
            if isinstance(each.argument.passing, p.Filled):
                return f"<object>_given[{at}]"
        return ""

    def _styles(self, raising: str, plain: str) -> str:
        return raising if self._module.raises else f"{raising} if _self == _checked else {plain}"

    def _remembered(self, answer: str) -> str:
        if self.function.policy is Policy.NO_STATUS:
            return f"(<tuple>{answer})[1]"
        return self._styles(f"(<tuple>{answer})[1]", answer)

    def _result(self) -> Iterator[str]:
        function = self.function
        names = [f"_r{index}" for index in range(len(function.outputs))]
        if filled := self._filled():
            yield f"if {filled} is not None:"
            yield f"    return {self._joined([])}"
        for name, each in zip(names, function.outputs, strict=True):
            yield f"cdef object {name} = {self._codes[each].result}"
        match [each.passing for each in function.arguments]:
            case [p.Scalar(v.EnumValue(enum))] if function.is_remembered:
                first = "None" if function.policy is Policy.NO_STATUS else "_SUCCESS"
                answers, code = f"_answers_{function.c_name}", self._arguments[0].c_value
                arguments = f"{answers}, {REMEMBERED_CODES}, {table(enum)}, {code}, ({first}, _r0)"
                yield f"_answer = _core.remember({arguments})"
                yield f"return {self._remembered('_answer')}"
            case _:
                yield f"return {self._joined(names)}"

    def _joined(self, names: list[str]) -> str:
        function, status = self.function, self._status
        is_constant = not status or (len(status.success) == 1 and not status.field)
        first = "_SUCCESS" if is_constant else self._status_object()
        kept = [first, *names] if function.keeps_status else names
        raising = f"({', '.join(kept)})" if len(kept) > 1 else kept[0] if kept else "None"
        if function.policy is Policy.NO_STATUS:
            return raising
        if is_constant and not names:
            return self._styles(raising, "_DONE")
        plain = f"({', '.join([first, *names])},)"
        match [each.passing for each in function.outputs]:
            # The core uses a pair again, so its items may linger after the caller has dropped them.
            case [p.Out(v.Integer() | v.Handle() | v.Address())] if is_constant and names:
                plain = f"_core.pair({first}, _r0)"
        return self._styles(raising, plain)
