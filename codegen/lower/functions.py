"""A function: its parameters' rules, put together around the call."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property

from ..model import roles
from ..model.c_types import declarator, is_base, parse_type
from ..model.decisions import Overrides, Setting, is_pattern
from ..model.declarations import Function, Typed
from . import passing
from .arguments import Param, Rules
from .bundles import Bundles
from .by_value import carrier
from .catalog import Catalog
from .names import code_name, snake_case
from .plan import Argument, FunctionPlan, Parameter, Policy, Query, StructPlan, Unbindable
from .status import Statuses
from .values import EnumValue, Handle, Integer, Opaque, StructValue, Text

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
        returned = None if policy is Policy.STATUS else self._returned(function)
        outputs = tuple(a for a in (returned, *arguments) if a and passing.is_output(a.passing))
        if len(outputs) > 1 and isinstance(outputs[-1].passing, passing.Filled):
            raise Unbindable("a filled buffer must be its only output")
        parameters = tuple(_parameters(arguments))
        if len({each.name for each in parameters}) < len(parameters):
            raise Unbindable("two of its parameters would have one name")
        growing = [a for a in arguments if passing.grows(a.passing)]
        counts = {getattr(each.passing, "count", each.name) for each in growing}
        if len(counts) > 1 or (
            growing and not (policy is Policy.STATUS and self.statuses.can_grow)
        ):
            raise Unbindable("its lists need one count, and a status with a `too_short` code")
        if name in overrides.remember:
            self._check_remembered(arguments, returned)
        uses = [each.use for each in rules.params.values()]
        asks = next((e.query for e in uses if isinstance(e, roles.Scalar) and e.query), "")
        unless = next((e.unless for e in uses if isinstance(e, roles.Callback) and e.unless), "")
        for other in filter(None, (unless, asks)):
            self._arguments(self._function(other))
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
            policy=policy,
            keeps_status=policy is Policy.STATUS and self.statuses.is_kept(name),
            releases_gil=name not in overrides.keep_gil,
            is_deprecated=function.deprecated,
            is_remembered=name in overrides.remember,
            query=self._query(function, rules, policy),
            unless=unless and self.catalog.names.function(unless),
            asks=asks and self.catalog.names.function(asks),
            retains_for=_handle(rules, self._setting(overrides.retain_for, name), returned),
            releases_with=_handle(rules, self._setting(overrides.release_with, name)),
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
        for pattern, reason in self.overrides.skip.items():
            if fnmatchcase(name, pattern):
                raise Unbindable(reason.value)
        function = self.functions[name]
        if function.is_variadic:
            raise Unbindable("it takes variable arguments")
        if function.unsupported:
            raise Unbindable(function.unsupported)
        if function.is_inline:
            raise Unbindable("the header defines it, so the library has no symbol for it")
        return function

    @cached_property
    def _patterned_uses(self) -> list[tuple[str, roles.Use]]:
        return [
            (table.name, use)
            for table in self.overrides.parameters.values()
            for use in table.uses.values()
            if is_pattern(table.name) or is_pattern(use.name)
        ]

    def _candidates(self, function: str, param: Typed) -> list[tuple[str, roles.Use]]:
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
        return [("", own)] if own else [("", roles.Plain(name=param.name)), *found]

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
                    arguments.append(Argument(param.name, rules.rule(param)))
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

    def _returned(self, function: Function) -> Argument | None:
        ctype = parse_type(function.returns)
        if is_base(self.catalog.types.resolve(ctype), "void"):
            return None
        value = self.catalog.received(ctype)
        pattern, use = self._candidates(function.name, Typed(RETURNED, function.returns))[-1]
        if isinstance(use, roles.Text | roles.Decoded) and self.catalog.types.pointee(ctype):
            value = Text(is_decoded=isinstance(use, roles.Decoded))
            self.fitted.add((pattern, RETURNED))
        elif use.role and not pattern:
            raise Unbindable("a result takes the role `text` or `str`, and only if it is a pointer")
        elif isinstance(value, Text) and self.catalog.policies.texts == "str":
            value = Text(is_decoded=True)
        if value is None:
            raise Unbindable(f"no rule covers its return type `{function.returns}`")
        numbers = carrier(self.catalog, ctype) if isinstance(value, StructValue) else None
        return Argument("_returned", passing.Out(value, carrier=numbers))

    def _check_remembered(self, arguments: tuple[Argument, ...], returned: Argument | None) -> None:
        match [each.passing for each in (*arguments, returned) if each]:
            case [passing.Scalar(EnumValue()), passing.Out(Text())] if returned:
                return
        raise Unbindable("only a function from one enum to a string can be remembered")

    def _query(self, function: Function, rules: Rules, policy: Policy) -> Query | None:
        """Find the function that takes this one's leading arguments and gives a size."""
        uses = (each.use for each in rules.params.values())
        names = [
            use.query
            for use in uses
            if isinstance(use, roles.OutArray | roles.Filled) and use.query
        ]
        if not names:
            return None
        if len(names) > 1:
            raise Unbindable("only one of its parameters can ask for a size")
        query = self._function(names[0])
        _, arguments = self._arguments(query)
        shared = [parse_type(param.type) for param in query.params[:-1]]
        own = [param.type for param in rules.params.values()][: len(shared)]
        match arguments[-1].passing if arguments else None:
            case passing.Out(Integer() as size) if shared == own:
                if policy is self.statuses.policy(query) is Policy.STATUS:
                    return Query(self.catalog.names.function(query.name), len(shared), size)
        raise Unbindable(f"`{query.name}` does not take its leading arguments and give a size")


def _handle(rules: Rules, setting: Setting | None, returned: Argument | None = None) -> str:
    if not setting:
        return ""
    match returned:
        case Argument(name, passing.Out(Handle() | Opaque())) if setting.value == RETURNED:
            return name
    param = rules.param(setting.value)
    is_handle = isinstance(rules.value_of(param), Handle | Opaque)
    if not (is_handle and isinstance(param.use, roles.Plain | roles.Out)):
        raise Unbindable(f"`{setting.value}` is no handle")
    return param.name


def _parameters(arguments: tuple[Argument, ...]) -> Iterator[Parameter]:
    for argument in arguments:
        match argument.passing:
            case passing.Filled():
                yield Parameter(argument.name, argument, is_optional=True)
            case passing.InOut(Integer(), True) if argument is arguments[-1]:
                # A count of zero asks how many there are.
                yield Parameter(argument.name, argument, is_optional=True, default=0)
            case passing.Packed(takes=takes):
                yield from (Parameter(name, argument, field=value) for name, _, value in takes)
            case taken if isinstance(taken, passing.Taken):
                yield Parameter(argument.name, argument)
    for argument in arguments:
        if isinstance(argument.passing, passing.OutArray) and argument.passing.is_optional:
            yield Parameter(passing.switch_name(argument.name), argument, True, True)
