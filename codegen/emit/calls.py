"""The Cython of a module's functions: one body for each shape, and a row for each function.

The core takes keywords and adds the status, so a body serves both styles. The grammar of the
rows is in cuda_enums/_core/tables/reader.pxi.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ..lower.plan import passing as p
from ..lower.plan import values as v
from ..lower.plan.module import FunctionPlan, ModulePlan, Policy
from ..model.roles import Lifetime
from .conversions import Conversion
from .places import Places
from .spellings import c_type


class FunctionCode:
    def __init__(self, function: FunctionPlan, module: ModulePlan) -> None:
        self.function = function
        self._status = module.status if function.policy is Policy.STATUS else None
        self._places = Places(function)
        self._codes = {
            each.name: Conversion(each, self._places).code()
            for each in (function.returned, *function.arguments)
            if each
        }
        self._passings = {each.name: each.passing for each in function.arguments}
        self._arguments = [self._codes[each.name] for each in function.arguments]
        self.pointer_type = self._returned_type(), ", ".join(c.c_type for c in self._arguments)
        self.query_type = ""
        if query := function.query:
            shared = [code.c_type for code in self._arguments[: query.argument_count]]
            self.query_type = ", ".join([*shared, "void *"])
        self.lines = tuple(self._lines())

    def body(self) -> list[str]:
        """The lines, with this function's own names in them."""
        return [each.format(*self._places.names, name=self.function.c_name) for each in self.lines]

    def row(self) -> str:
        function = self.function
        options = {
            "c_name": function.c_name != function.name and function.c_name,
            "symbol": function.symbol != function.c_name and function.symbol,
            "per_thread": function.per_thread_symbol != function.symbol
            and function.per_thread_symbol,
            "takes": len(function.parameters),
            "gives": len(function.outputs),
            "query": function.query and function.query.function,
            "kernel_queries": ",".join(function.kernel_queries),
            "unless": function.unless,
            "asks": function.asks,
            "no_status": function.policy is Policy.NO_STATUS,
            "keeps_status": function.keeps_status,
            "remembered": function.is_remembered,
            "retains": any(map(p.keep_of, self._passings.values())),
            "log": function.has_log,
            "last_error": function.clears_last_error is not None,
        }
        words = (key if it is True else f"{key}={it}" for key, it in options.items() if it)
        defaults = {e.name: f" default={e.default}" for e in function.parameters if e.is_optional}
        known = self._places.tables | {name: code.entry for name, code in self._codes.items()}
        entries = (f"{e} {known.get(e, 'none')}{defaults.get(e, '')}" for e in self._places.names)
        return "; ".join([" ".join([function.name, *words]), *entries])

    def _returned_type(self) -> str:
        value = self._status.returned_as if self._status else self.function.returned_as
        return c_type(value) if value else "void"

    def _lines(self) -> Iterator[str]:
        function, status = self.function, self._status
        codes = sorted(self._codes.values(), key=lambda code: code.stage)
        yield from (line for code in codes for line in code.setup)
        yield from (line for code in codes for line in code.checks)
        results = [self._codes[each.name].result for each in function.outputs]
        joined = ", ".join(results) or "None"
        ending = f"return _core.both(call, {joined})" if len(results) == 2 else f"return {joined}"
        for name, passing in self._passings.items():
            if isinstance(passing, p.Records) and passing.skips_empty:
                yield f"if not _core.length_of_list({self._places.owner(name)}):"
                yield f"    {ending}"
        if status and status.field:
            yield "cdef char *status = <char *>_core.status_struct(call)"
        elif status:
            yield f"cdef {self._returned_type()} status"
        c_values = [code.c_value for code in self._arguments]
        if query := function.query:
            yield f"cdef {c_type(query.size)} size = 0"
            yield from self._call("query", [*c_values[: query.argument_count], "&size"])
            yield from self._on_failure(is_query=True)
            yield from (line for code in codes for line in code.after_query)
        yield from self._call("function", c_values)
        if function.clears_last_error is not None:
            yield f"status = _core.last_error(call, status, {function.clears_last_error})"
        if function.deferring < 0:
            yield "_core.defer(call, -1)"
        if function.fails_if_negative and function.returned:
            yield f"if {(count := self._places.local(function.returned.name))} < 0:"
            yield f"    _core.negative_count(call, {count})"
        yield from self._on_failure(is_query=False)
        if function.deferring > 0:
            yield "_core.defer(call, 1)"
        if status and not status.field and len(status.success) > 1:
            yield "_core.note_status(call, status)"
        yield from (line for code in codes for line in code.after_call)
        callbacks = (e for e in self._passings.values() if isinstance(e, p.FunctionPointer))
        if any(each.lifetime is Lifetime.ONCE for each in callbacks):
            yield "_core.note_success(call)"
        yield ending

    def _call(self, which: str, c_values: list[str]) -> Iterator[str]:
        function, target = self.function, ""
        returned, stored = function.returned, f"(<{self._returned_type()} *>%s)[0] = "
        if self._status:
            target = stored % "status" if self._status.field else "status = "
        elif returned:
            local = self._places.local(returned.name)
            target = (
                stored % local if isinstance(function.returned_as, v.Carrier) else f"{local} = "
            )
        yield f"cdef _{which}_{{name}} {which} = <_{which}_{{name}}>_core.{which}(call)"
        if function.releases_with and which == "function":
            yield f"kept = _core.take_kept({self._places.handle(function.releases_with)})"
        statement = f"{target}{which}({', '.join(c_values)})"
        lines = ["with nogil:", f"    {statement}"] if function.releases_gil else [statement]
        renewal: list[str] = []
        for name, passing in self._passings.items() if which == "function" else ():
            if older := p.older_versions(passing):
                lines = [*lines, *self._older_attempts(name, older, lines)]
                renewal = [
                    f"{self._places.local(name)} = _core.renewed({self._places.owner(name)})"
                ]
        if needs_more := which == "function" and self._needs_more():
            before = [*renewal, *(line for code in self._arguments for line in code.before_attempt)]
            lines = [*before, *lines, f"if not {needs_more}:", "    break"]
            lines = ["for attempt in range(_core.MOST_ATTEMPTS):", *(f"    {e}" for e in lines)]
        yield from lines

    def _older_attempts(self, name: str, older: tuple[str, ...], call: list[str]) -> Iterator[str]:
        """Call again with each earlier version of a struct, until the library takes one."""
        assert self._status
        local, owner = self._places.local(name), self._places.owner(name)
        is_refused = " or ".join(f"status == {code}" for code in self._status.wrong_version)
        yield f"if {is_refused}:"
        yield f'    for older in _core.older_structs(call, {owner}, "{" ".join(older)}"):'
        yield f"        {local} = _core.data(older)"
        yield from (f"        {line}" for line in call)
        yield f"        if not ({is_refused}):"
        yield f"            _core.take_older({owner}, older)"
        yield "            break"

    def _needs_more(self) -> str:
        """Return the call that gives the lists more room, and tells whether they needed it."""
        if not self._status:
            return ""
        is_short = " or ".join(f"status == {code}" for code in self._status.too_short)
        is_done = " or ".join(f"status == {code}" for code in self._status.success)
        start, owner = f"attempt, {is_done}, {is_short}", self._places.owner
        for name, packed in self._passings.items():
            if isinstance(packed, p.PackedStruct) and (field := packed.growing):
                return f'_core.grow_field({start}, {owner(name)}, "{field.name} {field.room}")'
        lists = {n: e.count for n, e in self._passings.items() if isinstance(e, p.GrowingList)}
        for count in lists.values():
            owners = _tuple([*map(owner, lists)])
            return f"_core.grow({start}, max({self._places.local(count)}, 0), {owners})"
        return ""

    def _on_failure(self, is_query: bool) -> Iterator[str]:
        if not (status := self._status):
            return
        function, code = self.function, "status"
        if status.field and isinstance(number := status.field.value, v.Integer | v.EnumValue):
            code = f"(<{c_type(number)} *>(status + {status.field.offset}))[0]"
        yield f"if {' and '.join(f'{code} != {value}' for value in status.success)}:"
        if function.releases_with and not is_query:
            yield f"    _core.keep_again({self._places.handle(function.releases_with)}, kept)"
        results = [
            self._codes[each.name].result if p.comes_on_failure(each.passing) else "None"
            for each in function.outputs
        ]
        if {*results} - {"None"} and not is_query:
            yield f"    return _core.failure_with(call, {code}, {_tuple(results)})"
        else:
            yield f"    return _core.failure_of(call, {code})"


def _tuple(items: list[str]) -> str:
    return f"({', '.join(items)}{',' if len(items) == 1 else ''})"


@dataclass(frozen=True)
class SharedBody:
    """Functions that share a body, which has the names of the first."""

    calls: list[FunctionCode]

    @property
    def name(self) -> str:
        return self.calls[0].function.c_name


def shared_bodies(module: ModulePlan) -> list[SharedBody]:
    groups: dict[object, list[FunctionCode]] = {}
    for call in (FunctionCode(function, module) for function in module.functions):
        groups.setdefault((call.pointer_type, call.lines), []).append(call)
    return [*map(SharedBody, groups.values())]


def carriers(module: ModulePlan) -> list[v.Carrier]:
    arguments = (each.passing for function in module.functions for each in function.arguments)
    used: list[object] = [each.carrier for each in arguments if isinstance(each, p.ByValue)]
    used += [each.returned_as for each in module.functions]
    status = module.status.returned_as if module.status else None
    return [each for each in dict.fromkeys([status, *used]) if isinstance(each, v.Carrier)]
