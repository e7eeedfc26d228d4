"""A function: its parameters' rules, put together around the call."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import pairwise

from ...errors import Location, Unbindable
from ...model.c_types import declarator, is_base, parse_type
from ...model.decisions import Overrides, Setting, Uses, is_pattern
from ...model.declarations import Function, Typed
from ...model.roles import Use
from ..overrides.names import code_name, snake_case
from ..plan import passing as p
from ..plan.lengths import Answer
from ..plan.module import Argument, FunctionPlan, Policy, PythonParameter, Query, StructPlan
from ..plan.values import Carrier, EnumValue, Integer, StructValue, Text, Value
from ..pointers.scope import RETURNED, RETURNED_ARGUMENT, Param, Scope
from ..types.by_value import carrier
from ..types.catalog import Catalog
from ..types.status import Statuses
from .arguments import passing_of


@dataclass
class Functions:
    functions: Mapping[str, Function]
    catalog: Catalog
    overrides: Overrides
    statuses: Statuses
    reviewed: Container[tuple[str, str]]
    structs: Mapping[str, StructPlan]
    # The roles that fitted a parameter: each by its table's place or its own, and its name.
    fitted: set[tuple[Location, str]] = field(default_factory=set)

    def plan(self, name: str) -> FunctionPlan:
        function, overrides = self._function(name), self.overrides
        scope, arguments = self._arguments(function)
        policy = self.statuses.policy(function)
        value = None if policy is Policy.STATUS else self._returned(function)
        returned = _as_output(value) if value else None
        outputs = tuple(e for e in (returned, *arguments) if e and p.result_of(e.passing))
        parameters = tuple(_parameters(arguments))
        passings = [each.passing for each in arguments]
        _check_signature(parameters, outputs)
        self._check_status(passings, policy)
        if name in overrides.remember:
            self._check_remembered(arguments, value)
        items = (each.item for each in passings if isinstance(each, p.Scalar))
        asks = _sole({each.function for each in items if isinstance(each, p.AskedType)})
        unless = _sole({each.unless for each in passings if isinstance(each, p.FunctionPointer)})
        for other in filter(None, (unless, asks)):
            self._arguments(self._function(other))
        for answer in (answer for each in passings for answer in p.answers(each)):
            self._check_answer(answer)
        destroyed = self._setting(overrides.release_with, name)
        is_negative = self.statuses.may_be_negative(name)
        if is_negative and not (isinstance(value, Integer) and value.is_signed):
            raise Unbindable("`negative` is for a function that returns a signed count")
        closes = any(each.value == name for each in overrides.defers.values())
        errors = overrides.library.get("errors", {})
        c_params = ", ".join(declarator(param.type, param.name) for param in function.params)
        return FunctionPlan(
            name=self.catalog.names.function(name),
            c_name=name,
            symbol=function.symbol,
            per_thread_symbol=function.per_thread_symbol,
            prototype=declarator(function.returns, f"{name}({c_params or 'void'})"),
            arguments=arguments,
            parameters=parameters,
            outputs=outputs,
            returned=returned,
            returned_as=self._returned_as(function, value),
            policy=policy,
            keeps_status=policy is Policy.STATUS and self.statuses.is_kept(name),
            releases_gil=name not in overrides.keep_gil,
            is_deprecated=function.deprecated,
            is_remembered=name in overrides.remember,
            query=self._located_query(scope, passings, policy),
            kernel_queries=next(
                (e.queries for e in passings if isinstance(e, p.KernelArguments)), ()
            ),
            unless=unless and self.catalog.names.function(unless),
            asks=asks and self.catalog.names.function(asks),
            releases_with=scope.handle(destroyed.value) if destroyed else "",
            fails_if_negative=is_negative,
            deferring=(name in overrides.defers) - closes,
            has_log=name in errors.get("logs", ()) and bool(arguments),
            clears_last_error={errors.get("take_last"): True, errors.get("peek_last"): False}.get(
                name
            ),
        )

    def _check_status(self, passings: list[p.Passing], policy: Policy) -> None:
        """Refuse what needs more of the function's status than it has."""
        status = self.statuses.plan if policy is Policy.STATUS else None
        if not status and any(map(p.comes_on_failure, passings)):
            raise Unbindable("`on_failure` needs a function that returns the status")
        has_code = bool(status and not status.field)
        if sum(bool(p.older_versions(each)) for each in passings) > has_code:
            raise Unbindable("`older` is for one struct, in a function that returns a status code")
        counts: set[object] = {each.count for each in passings if isinstance(each, p.GrowingList)}
        counts |= {e.growing for e in passings if isinstance(e, p.PackedStruct) and e.growing}
        if len(counts) > 1 or (counts and not (status and status.too_short)):
            raise Unbindable("its lists need one count, and a status with a `too_short` code")

    @cached_property
    def _by_symbol(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for function in self.functions.values():
            found.setdefault(function.symbol, []).append(function.name)
        return found

    def _names_of(self, name: str) -> list[str]:
        """Return a function's own name, and then those that macros give it."""
        return list(dict.fromkeys([name, *self._by_symbol[self.functions[name].symbol]]))

    def _setting(self, table: Mapping[str, Setting], name: str) -> Setting | None:
        return next(filter(None, map(table.get, self._names_of(name))), None)

    def _function(self, name: str) -> Function:
        if name not in self.functions or name in self.overrides.handwritten:
            raise Unbindable(f"it needs `{name}`, which cannot be bound")
        return callable_one(self.functions[name], self.overrides)

    @cached_property
    def _patterned_uses(self) -> list[tuple[Uses, Use]]:
        return [
            (table, use)
            for table in self.overrides.parameters.values()
            for use in table.uses.values()
            if is_pattern(table.name) or is_pattern(use.name)
        ]

    def _candidates(self, function: str, param: Typed) -> list[tuple[Uses | None, Use]]:
        """Return the roles to try, the best last, each with its table if that is a pattern's."""
        names = self._names_of(function)
        found = [
            (table, use)
            for table, use in self._patterned_uses
            if any(fnmatchcase(each, table.name) for each in names)
            # A key that has a space is a type, and its stars are C's.
            if (use.name == param.type if " " in use.name else fnmatchcase(param.name, use.name))
            if param.name != RETURNED or use.name == RETURNED
        ]
        own = next(filter(None, (self.overrides.uses_of(n).get(param.name) for n in names)), None)
        return [(None, own)] if own else [(None, Use(param.name)), *found]

    def _arguments(self, function: Function) -> tuple[Scope, tuple[Argument, ...]]:
        names = self._names(function)
        candidates = {
            param.name: self._candidates(function.name, param) for param in function.params
        }
        while True:
            params = {
                each.name: Param(each.name, names[each.name], parse_type(each.type), use)
                for each in function.params
                for _, use in candidates[each.name][-1:]
            }
            scope = Scope(
                function.name,
                params,
                self.catalog,
                self.overrides,
                self.structs,
                {name for name in params if (function.name, name) in self.reviewed},
                parse_type(function.returns),
            )
            arguments = []
            for declared, param in zip(function.params, params.values(), strict=True):
                try:
                    arguments.append(Argument(param.name, passing_of(scope, param)))
                except Unbindable as reason:
                    # A role from a pattern applies only where it fits.
                    if len(candidates[param.c_name]) > 1:
                        candidates[param.c_name].pop()
                        break
                    error = Unbindable(f"`{declarator(declared.type, declared.name)}`: {reason}")
                    error.location = param.use.location
                    raise error from None
            else:
                chosen = (each[-1] for each in candidates.values())
                self.fitted |= {((table or use).location, use.name) for table, use in chosen}
                return scope, tuple(arguments)

    def _names(self, function: Function) -> dict[str, str]:
        style = self.overrides.function_names
        taken = {param.name for param in function.params}
        names = {}
        for param in function.params:
            rename = self.overrides.rename_parameters.get(param.name)
            # Local variables begin with an underscore.
            wanted = param.name.lstrip("_")
            wanted = (
                rename.value
                if rename
                else snake_case(wanted)
                if style and style.snake_case
                else wanted
            )
            name = code_name(wanted, taken)
            if not name.isidentifier() or (name != param.name and name in taken):
                name = code_name(f"arg_{param.name}", taken)
            taken.add(name)
            names[param.name] = name
        return names

    def _returned(self, function: Function) -> Value | None:
        ctype = parse_type(function.returns)
        if is_base(self.catalog.types.resolve(ctype), "void"):
            return None
        value = self.catalog.received(ctype)
        table, use = self._candidates(function.name, Typed(RETURNED, function.returns))[-1]
        is_text = use.role in ("text", "str") and {*use.stated} <= {"optional", "read_only", "trim"}
        if is_text and self.catalog.types.pointee(ctype):
            value = Text(is_decoded=use.role == "str")
            self.fitted |= {(table.location, RETURNED)} if table else set()
        elif (use.role or use.stated) and not table:
            error = Unbindable("a result takes only the role `text` or `str`, if it is a pointer")
            error.location = use.location
            raise error
        elif isinstance(value, Text) and self.catalog.policies.texts == "str":
            value = Text(is_decoded=True)
        if value is None:
            raise Unbindable(f"there is no support for its return type `{function.returns}`")
        return value

    def _returned_as(self, function: Function, value: Value | None) -> Value | Carrier | None:
        is_struct = isinstance(value, StructValue)
        return carrier(self.catalog, parse_type(function.returns)) if is_struct else value

    def _check_answer(self, answer: Answer) -> None:
        function = self._function(answer.c_name)
        _, arguments = self._arguments(function)
        outputs = [*filter(None, (p.result_of(each.passing) for each in arguments))]
        if self.statuses.policy(function) is not Policy.STATUS:
            outputs += filter(None, [self._returned(function)])
        is_number = len(outputs) == 1 and isinstance(outputs[0], Integer | EnumValue | p.Selection)
        if not is_number or len([*_parameters(arguments)]) != 1 + (answer.question is not None):
            raise Unbindable(f"`{function.name}` does not take those arguments and give a number")

    def _check_remembered(self, arguments: tuple[Argument, ...], returned: Value | None) -> None:
        match [each.passing for each in arguments], returned:
            case [p.ByValue(EnumValue())], Text():
                return
        raise Unbindable("only a function from one enum to a string can be remembered")

    def _located_query(
        self, scope: Scope, passings: list[p.Passing], policy: Policy
    ) -> Query | None:
        try:
            return self._query(scope, passings, policy)
        except Unbindable as reason:
            reason.location = next(e.use.location for e in scope.params.values() if e.use.query)
            raise

    def _query(self, scope: Scope, passings: list[p.Passing], policy: Policy) -> Query | None:
        """Find the function that takes this one's leading arguments and gives a size."""
        fields = (field for each in passings for field in vars(each).values())
        names = [each.function for each in fields if isinstance(each, p.Queried)]
        if not names:
            return None
        if len(names) > 1:
            raise Unbindable("only one of its parameters can ask for a size")
        query = self._function(names[0])
        _, arguments = self._arguments(query)
        shared = [parse_type(param.type) for param in query.params[:-1]]
        own = [param.type for param in scope.params.values()][: len(shared)]
        match arguments[-1].passing if arguments else None:
            case p.OutValue(Integer() as size) if shared == own:
                if policy is self.statuses.policy(query) is Policy.STATUS:
                    return Query(self.catalog.names.function(query.name), len(shared), size)
        raise Unbindable(f"`{query.name}` does not take its leading arguments and give a size")


def callable_one(function: Function, overrides: Overrides) -> Function:
    for pattern, reason in overrides.skip.items():
        if fnmatchcase(function.name, pattern):
            raise Unbindable(reason.value)
    if function.is_variadic:
        raise Unbindable("it takes variable arguments")
    if function.unsupported:
        raise Unbindable(function.unsupported)
    if function.is_inline:
        raise Unbindable("the header defines it, so the library has no symbol for it")
    return function


def _sole(functions: set[str]) -> str:
    """A function's row has room for one of each function that it asks."""
    if len(named := functions - {""}) > 1:
        raise Unbindable(f"its overrides may call only one of {' and '.join(sorted(named))}")
    return next(iter(named), "")


def _as_output(returned: Value) -> Argument:
    """What C returns counts as written through a pointer."""
    passing = p.OutStruct(returned) if isinstance(returned, StructValue) else p.OutValue(returned)
    return Argument(RETURNED_ARGUMENT, passing)


def _check_signature(
    parameters: tuple[PythonParameter, ...], outputs: tuple[Argument, ...]
) -> None:
    if len(outputs) > 1 and isinstance(outputs[-1].passing, p.FilledText):
        raise Unbindable("a filled buffer must be its only output")
    if len({each.name for each in parameters}) < len(parameters):
        raise Unbindable("two of its parameters would have one name")
    if any(a.is_optional and not b.is_optional for a, b in pairwise(parameters)):
        raise Unbindable("a parameter that may be left out must come last")


def _parameters(arguments: tuple[Argument, ...]) -> Iterator[PythonParameter]:
    for argument in arguments:
        name, is_last = argument.name, argument is arguments[-1]
        match passing := argument.passing:
            case p.PackedStruct(takes=takes, optional=optional):
                for taken, _, value in takes:
                    yield PythonParameter(taken, argument, taken in optional, field=value)
            case p.InOut(Integer()) if is_last:
                # A count of zero asks how many there are.
                yield PythonParameter(name, argument, is_optional=True, default=0)
            case p.OutAttribute(may_be_given=True):
                yield PythonParameter(name, argument, is_optional=is_last)
            case p.FilledText():
                yield PythonParameter(name, argument, is_optional=True)
            case p.InOut() | p.UpdatedArray() | p.Records():
                yield PythonParameter(name, argument)
            case _ if not (isinstance(passing, p.Derived) or p.result_of(passing)):
                yield PythonParameter(name, argument)
    for argument in arguments:
        if isinstance(argument.passing, p.OutArray) and argument.passing.has_switch:
            yield PythonParameter(p.switch_name(argument.name), argument, True, True)
