"""A whole module."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from ..errors import InputError, Problems
from ..formats.overrides import Handwritten, Overrides
from ..model.declarations import Spec
from .context import Context, Needs
from .enums import lower_enums
from .functions import Binding
from .names import python_name
from .plan import ChoicesPlan, FunctionPlan, ModulePlan, Unbindable
from .selection import check_unique, shape
from .structs import lower_structs
from .values import Values

# The version of include/cuda_enums.h, and of the core's .pxd files, that generated code needs.
INTERFACE_VERSION = 1


@dataclass(frozen=True)
class Input:
    spec: Spec
    overrides: Overrides = field(default_factory=Overrides)
    # The (function, parameter) pairs that have been checked against their documentation.
    reviewed: frozenset[tuple[str, str]] = frozenset()
    # The functions that must bind, because the user's own overrides describe them.
    described: frozenset[str] = frozenset()
    # The text of each hand-written binding's file, by the binding's name.
    handwritten: Mapping[str, str] = field(default_factory=dict)


def lower(source: Input) -> ModulePlan:
    spec = shape(source.spec, source.overrides)
    check_unique(spec)
    enums, constants = lower_enums(spec)
    import_name = f"cuda_enums.{spec.api}" if spec.module == spec.api else spec.module
    plan = ModulePlan(
        spec.module, import_name, spec.api, spec.cuda_version, INTERFACE_VERSION, enums, constants
    )
    if spec.functions or spec.structs or spec.typedefs:
        return _Interface(replace(source, spec=spec)).added_to(plan)
    return plan


class _Interface:
    def __init__(self, source: Input) -> None:
        self._source = source
        self._spec = source.spec
        self._overrides = source.overrides
        self._values = Values(source.spec, source.overrides)
        self._functions = {function.name: function for function in source.spec.functions}
        self._needs = Needs()
        self._unbound: list[tuple[str, str]] = []
        self._problems = Problems()

    def added_to(self, plan: ModulePlan) -> ModulePlan:
        status = next((e for e in plan.enums if e.name == self._overrides.status), None)
        if self._functions and not status:
            message = f"the functions return {self._overrides.status}, which is not among the enums"
            raise InputError.at(self._spec.location, message)
        structs = lower_structs(self._values, self._overrides)
        classes = {name for struct in structs for name in (struct.name, *struct.aliases)}
        handwritten = [
            each for each in self._overrides.handwritten.values() if classes >= set(each.requires)
        ]
        stubs: dict[str, tuple[str, ...]] = {}
        for each in handwritten:
            if each.stub:
                stubs[each.method_of] = (*stubs.get(each.method_of, ()), f"{each.name}{each.stub}")
        functions = tuple(self._bound_functions({each.name for each in handwritten}))
        choices = tuple(self._choices())
        self._problems.raise_if_any()
        defined = {each.variable for each in structs} | {h.variable for h in self._values.handles}
        return replace(
            plan,
            status_table=status.table if status else "",
            handles=tuple(self._values.handles),
            structs=tuple(replace(s, method_stubs=stubs.get(s.name, ())) for s in structs),
            kinds=tuple(item for item in self._needs.kinds.items() if item[0] not in defined),
            choices=choices,
            carriers=tuple((name, *shape) for name, shape in self._needs.carriers.items()),
            functions=functions,
            handwritten=self._sources(handwritten),
            handwritten_stubs=stubs.get("", ()),
            unbound=tuple(self._unbound),
        )

    def _sources(self, handwritten: list[Handwritten]) -> tuple[tuple[str, str], ...]:
        texts = self._source.handwritten
        return tuple({each.file: texts[each.name].strip() for each in handwritten}.items())

    def _binding(self, name: str) -> Binding:
        if name not in self._functions or name in self._overrides.handwritten:
            raise Unbindable(f"it needs `{name}`, which no rule binds")
        if name in self._overrides.skip:
            raise Unbindable(self._overrides.skip[name].value)
        function = self._functions[name]
        context = Context(function, self._values, self._overrides, self._source.reviewed)
        return Binding(context, self._binding)

    def _bound_functions(self, handwritten: set[str]) -> Iterator[FunctionPlan]:
        for name in self._functions:
            if name in handwritten:
                continue
            try:
                binding = self._binding(name)
                yield binding.plan()
            except Unbindable as reason:
                self._unbound.append((name, " ".join(str(reason).split())))
                if name in self._source.described and name not in self._overrides.skip:
                    self._problems.add(
                        self._overrides.parameters[name].location, f"{name}: {reason}"
                    )
            else:
                self._needs.kinds |= binding.context.needs.kinds
                self._needs.choices |= binding.context.needs.choices
                self._needs.carriers |= binding.context.needs.carriers

    def _choices(self) -> Iterator[ChoicesPlan]:
        enums = {python_name(enum.name): enum for enum in self._spec.enums}
        for name, variable in self._needs.choices.items():
            numbers = {member.name: member.value for member in enums[name].members}
            table = self._overrides.value_types[name]
            rows = []
            for member, setting in table.types.items():
                if member not in numbers:
                    continue  # Another toolkit has it.
                try:
                    row = f"{numbers[member]} {self._values.selected(setting.value)}"
                except (Unbindable, ValueError):
                    self._problems.add(setting.location, f"'{setting.value}' is no known type")
                    continue
                length = table.lengths.get(member)
                rows.append(
                    f"{row} {numbers[length.value]}" if length and length.value in numbers else row
                )
            yield ChoicesPlan(name, variable, tuple(rows))
