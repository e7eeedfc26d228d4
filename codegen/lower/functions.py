"""A function: its parameters' rules, put together around the call."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import pairwise

from ..errors import Unbindable
from ..model.c_types import declarator, is_base, parse_type
from ..model.decisions import Overrides, Setting, is_pattern
from ..model.declarations import Function, Typed
from ..model.roles import Direction, Shape, Use
from .arguments import Rules
from .bundles import Bundles
from .by_value import carrier
from .catalog import Catalog
from .lengths import Answer
from .names import code_name, snake_case
from .parameters import Param
from .passing import Asked, ByValue, Fields, Growing, Pointer, Selection, switch_name
from .plan import Argument, FunctionPlan, Parameter, Policy, Query, StructPlan
from .status import Statuses
from .values import Carrier, EnumValue, Handle, Integer, Opaque, StructValue, Text, Value

RETURNED = "return"


@dataclass
class Functions:
    functions: Mapping[str, Function]
    catalog: Catalog
    overrides: Overrides
    statuses: Statuses
    reviewed: Container[tuple[str, str]]
    structs: Mapping[str, StructPlan]
    # The roles, by their patterns, that fitted at least one parameter.
    fitted: set[tuple[str, str]] = field(default_factory=set)

    def plan(self, name: str) -> FunctionPlan:
        function, overrides = self._function(name), self.overrides
        rules, arguments = self._arguments(function)
        policy = self.statuses.policy(function)
        value = None if policy is Policy.STATUS else self._returned(function)
        written = Pointer(Direction.WRITE, Shape.ONE, value, is_returned=True)
        returned = Argument("_returned", written) if value else None
        pointers = [each.passing for each in arguments if isinstance(each.passing, Pointer)]
        outputs = tuple(
            each
            for each in (returned, *arguments)
            if each and isinstance(each.passing, Pointer) and each.passing.is_returned
        )
        if len(outputs) > 1 and outputs[-1].pointer.is_filled:
            raise Unbindable("a filled buffer must be its only output")
        if policy is not Policy.STATUS and any(each.on_failure for each in pointers):
            raise Unbindable("`on_failure` needs a function that returns the status")
        parameters = tuple(_parameters(arguments))
        if len({each.name for each in parameters}) < len(parameters):
            raise Unbindable("two of its parameters would have one name")
        if any(a.is_optional and not b.is_optional for a, b in pairwise(parameters)):
            raise Unbindable("a parameter that may be left out must come last")
        has_code = policy is Policy.STATUS and self.statuses.plan and not self.statuses.plan.field
        if sum(bool(each.older) for each in pointers) > bool(has_code):
            raise Unbindable("`older` is for one struct, in a function that returns a status code")
        growing = [each.length for each in pointers if isinstance(each.length, Growing)]
        if len({(each.count, each.field) for each in growing}) > 1 or (
            growing and not (policy is Policy.STATUS and self.statuses.can_grow)
        ):
            raise Unbindable("its lists need one count, and a status with a `too_short` code")
        if name in overrides.remember:
            self._check_remembered(arguments, value)
        asks = _sole({each.item.asks for each in pointers if isinstance(each.item, Selection)})
        unless = _sole({each.unless for each in pointers})
        for other in filter(None, (unless, asks)):
            self._arguments(self._function(other))
        for answer in (answer for each in pointers for answer in each.answers):
            self._check_answer(answer)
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
            query=self._located_query(rules, pointers, policy),
            unless=unless and self.catalog.names.function(unless),
            asks=asks and self.catalog.names.function(asks),
            retains_for=_handle(rules, self._setting(overrides.retain_for, name), returned),
            releases_with=_handle(rules, self._setting(overrides.release_with, name)),
            fails_if_negative=is_negative,
            deferring=(name in overrides.defers) - closes,
            has_log=name in errors.get("logs", ()) and bool(arguments),
            clears_last_error={errors.get("take_last"): True, errors.get("peek_last"): False}.get(
                name
            ),
        )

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
            raise Unbindable(f"it needs `{name}`, which no rule binds")
        return callable_one(self.functions[name], self.overrides)

    @cached_property
    def _patterned_uses(self) -> list[tuple[str, Use]]:
        return [
            (table.name, use)
            for table in self.overrides.parameters.values()
            for use in table.uses.values()
            if is_pattern(table.name) or is_pattern(use.name)
        ]

    def _candidates(self, function: str, param: Typed) -> list[tuple[str, Use]]:
        """Return the roles to try, the best last, each with the function's pattern if it is one."""
        names = self._names_of(function)
        found = [
            (table, use)
            for table, use in self._patterned_uses
            if any(fnmatchcase(each, table) for each in names)
            # A key that has a space is a type, and its stars are C's.
            if (use.name == param.type if " " in use.name else fnmatchcase(param.name, use.name))
            if param.name != RETURNED or use.name == RETURNED
        ]
        own = next(filter(None, (self.overrides.uses_of(n).get(param.name) for n in names)), None)
        return [("", own)] if own else [("", Use(param.name)), *found]

    def _arguments(self, function: Function) -> tuple[Rules, tuple[Argument, ...]]:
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
            rules = Rules(
                function.name,
                params,
                self.catalog,
                self.overrides,
                self.reviewed,
                Bundles(self.catalog, self.overrides, self.structs),
            )
            arguments = []
            for declared, param in zip(function.params, params.values(), strict=True):
                try:
                    arguments.append(Argument(param.name, rules.passing(param)))
                except Unbindable as reason:
                    # A role from a pattern applies only where it fits.
                    if len(candidates[param.c_name]) > 1:
                        candidates[param.c_name].pop()
                        break
                    error = Unbindable(f"`{declarator(declared.type, declared.name)}`: {reason}")
                    error.location = param.use.location
                    raise error from None
            else:
                self.fitted |= {(each[-1][0], each[-1][1].name) for each in candidates.values()}
                return rules, tuple(arguments)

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
        pattern, use = self._candidates(function.name, Typed(RETURNED, function.returns))[-1]
        is_text = use.role in ("text", "str") and {*use.stated} <= {"optional", "read_only", "trim"}
        if is_text and self.catalog.types.pointee(ctype):
            value = Text(is_decoded=use.role == "str")
            self.fitted.add((pattern, RETURNED))
        elif (use.role or use.stated) and not pattern:
            error = Unbindable("a result takes only the role `text` or `str`, if it is a pointer")
            error.location = use.location
            raise error
        elif isinstance(value, Text) and self.catalog.policies.texts == "str":
            value = Text(is_decoded=True)
        if value is None:
            raise Unbindable(f"no rule covers its return type `{function.returns}`")
        return value

    def _returned_as(self, function: Function, value: Value | None) -> Value | Carrier | None:
        is_struct = isinstance(value, StructValue)
        return carrier(self.catalog, parse_type(function.returns)) if is_struct else value

    def _check_answer(self, answer: Answer) -> None:
        function = self._function(answer.c_name)
        _, arguments = self._arguments(function)
        passings = (each.passing for each in arguments)
        outputs = [each.item for each in passings if isinstance(each, Pointer) and each.is_returned]
        if self.statuses.policy(function) is not Policy.STATUS:
            outputs += filter(None, [self._returned(function)])
        is_number = len(outputs) == 1 and isinstance(outputs[0], Integer | EnumValue | Selection)
        if not is_number or len([*_parameters(arguments)]) != 1 + (answer.question is not None):
            raise Unbindable(f"`{function.name}` does not take those arguments and give a number")

    def _check_remembered(self, arguments: tuple[Argument, ...], returned: Value | None) -> None:
        match [each.passing for each in arguments], returned:
            case [ByValue(EnumValue())], Text():
                return
        raise Unbindable("only a function from one enum to a string can be remembered")

    def _located_query(self, rules: Rules, pointers: list[Pointer], policy: Policy) -> Query | None:
        try:
            return self._query(rules, pointers, policy)
        except Unbindable as reason:
            reason.location = next(e.use.location for e in rules.params.values() if e.use.query)
            raise

    def _query(self, rules: Rules, pointers: list[Pointer], policy: Policy) -> Query | None:
        """Find the function that takes this one's leading arguments and gives a size."""
        names = [each.length.function for each in pointers if isinstance(each.length, Asked)]
        if not names:
            return None
        if len(names) > 1:
            raise Unbindable("only one of its parameters can ask for a size")
        query = self._function(names[0])
        _, arguments = self._arguments(query)
        shared = [parse_type(param.type) for param in query.params[:-1]]
        own = [param.type for param in rules.params.values()][: len(shared)]
        match arguments[-1].passing if arguments else None:
            case Pointer(Direction.WRITE, Shape.ONE, Integer() as size) if shared == own:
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
        raise Unbindable(f"it can ask only one of {' and '.join(sorted(named))}")
    return next(iter(named), "")


def _handle(rules: Rules, setting: Setting | None, returned: Argument | None = None) -> str:
    if not setting:
        return ""
    if (
        returned
        and setting.value == RETURNED
        and isinstance(returned.pointer.item, Handle | Opaque)
    ):
        return returned.name
    return rules.handle(setting.value)


def _parameters(arguments: tuple[Argument, ...]) -> Iterator[Parameter]:
    for argument in arguments:
        match argument.passing:
            case Pointer(item=Fields(takes=takes, optional=optional)):
                for name, _, value in takes:
                    yield Parameter(name, argument, name in optional, field=value)
            case Pointer(Direction.BOTH, Shape.ONE, Integer()) if argument is arguments[-1]:
                # A count of zero asks how many there are.
                yield Parameter(argument.name, argument, is_optional=True, default=0)
            case Pointer(Direction.BOTH, Shape.SELECTED):
                yield Parameter(argument.name, argument, is_optional=argument is arguments[-1])
            case Pointer(is_taken=True) as pointer:
                yield Parameter(argument.name, argument, is_optional=pointer.is_filled)
            case ByValue():
                yield Parameter(argument.name, argument)
    for argument in arguments:
        if isinstance(argument.passing, Pointer) and argument.passing.has_switch:
            yield Parameter(switch_name(argument.name), argument, True, True)
