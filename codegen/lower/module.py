"""A whole module."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from ..errors import InputError, Problems, Unbindable
from ..model.c_types import Types, parse_type
from ..model.decisions import APIS, LibraryFacts, Overrides, Status, ValueTypes, is_pattern
from ..model.declarations import Spec
from ..model.targets import DEFAULT, TARGETS
from .functions.functions import Functions
from .kernels.kernels import Kernels
from .overrides.enum_filters import check_unique, shape, value_types_of
from .overrides.names import ModuleNames
from .overrides.versions import built_for
from .plan.module import (
    Choice,
    Exports,
    Facts,
    FunctionPlan,
    HandwrittenPlan,
    ModulePlan,
    StructPlan,
)
from .plan.passing import selecting_enums
from .plan.values import Characters, FixedArray
from .types.catalog import Catalog
from .types.enums import lower_enums, with_unsigned_flags
from .types.imports import PACKAGED, Imports
from .types.status import Statuses
from .types.structs import Structs

# A test holds these to _core/errors.py.
CORE_ERRORS = ("CudaError", "CudaRuntimeError", "CudaDriverError", "NvrtcError")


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
    imported: tuple[Exports, ...] = ()
    # The names and patterns under `fields` in the user's own overrides, which must fit too.
    described_structs: tuple[str, ...] = ()
    # Of the source of its kernels.
    digest: str = ""


@dataclass(frozen=True)
class LoweredTypes:
    """For a back end that has C's own parameters, and so reads the spec beside the plan."""

    spec: Spec
    catalog: Catalog
    structs: Mapping[str, StructPlan]
    statuses: Statuses


def lower(source: Input) -> ModulePlan:
    return lower_with_types(source)[0]


def lower_with_types(source: Input) -> tuple[ModulePlan, LoweredTypes | None]:
    """A spec of only enums and constants has no other types."""
    spec = shape(source.spec, source.overrides)
    check_unique(spec, source.overrides)
    spec = replace(spec, enums=tuple(map(with_unsigned_flags, spec.enums)))
    is_packaged = spec.api in APIS and spec.module in (spec.api, f"{spec.release}.{spec.api}")
    import_name = f"cuda_enums.{spec.module}" if is_packaged else spec.module
    names = ModuleNames(spec, source.overrides)
    # A module with nothing but enums does not load the part of the core that imports classes.
    imported = source.imported if spec.has_layouts else ()
    integers = TARGETS.get(spec.target, DEFAULT).integers
    imports = Imports(spec.module, imported, Types(source.spec), integers)
    enums, constants = lower_enums(spec, names, imports)
    by_name = {name: enum for enum in source.spec.enums for name in enum.names}
    exported = {
        name: (
            by_name.get(name, enum).ordered_as(enum),
            replace(plan, origin=plan.origin or f"{import_name}.{plan.name}"),
        )
        for enum, plan in zip(spec.enums, enums, strict=True)
        for name in enum.names
    }
    layout = source.overrides.headers
    plan = ModulePlan(
        spec.module,
        import_name,
        enums,
        constants,
        spec_file=spec.location.file,
        headers=spec.headers or (layout.required if layout else ()),
        cuda_version=spec.cuda_version,
        exports=Exports(exported),
    )
    if not spec.has_layouts:
        return plan, None
    catalog = Catalog(spec, source.overrides, names, imports)
    plan, types = _Interface(replace(source, spec=spec), plan, catalog).plan()
    if spec.source:
        kernels = Kernels(catalog, source.overrides)
        code = kernels.plan(source.spec, source.digest)
        plan = replace(plan, code=code, unbound=tuple(kernels.unbound))
    return plan, types


class _Interface:
    def __init__(self, source: Input, enums: ModulePlan, catalog: Catalog) -> None:
        self._source, self._spec, self._overrides = source, source.spec, source.overrides
        self._enums, self._catalog, self._names = enums, catalog, catalog.names
        self._unbound: list[tuple[str, str]] = []
        self._problems = Problems()

    def plan(self) -> tuple[ModulePlan, LoweredTypes]:
        spec, overrides = self._spec, self._overrides
        structs = Structs(spec, self._catalog, overrides)
        status = overrides.status or (
            Status(spec.status, location=spec.location) if spec.status else None
        )
        if spec.api and status and not self._catalog.of(parse_type(status.type)):
            status = None  # A spec may hold only a part of its API.
        statuses = Statuses(status if spec.functions else None, self._catalog, structs.plans)
        classes = {
            name for struct in structs.plans.values() for name in (struct.name, *struct.aliases)
        }
        if statuses.own_enum and statuses.own_enum.name in self._names.taken:
            message = "the name Status is taken; give the status an `enum` in the overrides"
            raise InputError.at(spec.location, message)
        handwritten = [
            each
            for each in overrides.handwritten.values()
            if classes >= set(each.requires)
            # Ours may use any of a whole module's names.
            if not (spec.is_partial and spec.api in APIS)
        ]
        functions = tuple(self._functions(statuses, structs, {each.name for each in handwritten}))
        choices = dict(self._choices(functions))
        for table in (overrides.fields[name] for name in self._source.described_structs):
            for use in table.uses.values():
                if (use.location, use.name) not in structs.fitted:
                    self._problems.add(use.location, f"the role for '{use.name}' fits no field")
        self._problems.raise_if_any()
        error_class = overrides.library.get("errors", {}).get("class", "")
        sources = {e.file: self._source.handwritten[e.name].strip() for e in handwritten}
        named = [
            *(each.name for each in self._catalog.handle_classes()),
            *(e.name for e in structs.plans.values()),
        ]
        used = [name for name in named if any(f"_converter_{name}" in e for e in sources.values())]
        plan = replace(
            self._enums,
            enums=(*self._enums.enums, *filter(None, [statuses.own_enum])),
            target=TARGETS.get(spec.target),
            library=self._library(),
            status=statuses.plan,
            raises=overrides.raises,
            error_class="" if error_class in CORE_ERRORS or not statuses.plan else error_class,
            handles=self._catalog.handle_classes(),
            structs=tuple(structs.plans.values()),
            choices=choices,
            functions=functions,
            handwritten=tuple(
                HandwrittenPlan(e.name, e.stub, e.checked_stub, e.method_of, e.extends)
                for e in handwritten
            ),
            sources=sources,
            handwritten_classes=tuple(used),
            unbound=tuple(self._unbound),
            unbound_fields=tuple(structs.unbound),
            variables=tuple(each.name for each in spec.variables),
            oversized=tuple(each.type for each in spec.oversized),
            c_types=self._c_types(structs),
            exports=self._exports(structs),
            readings=tuple(self._catalog.callbacks.readings.items()),
        )
        return plan, LoweredTypes(spec, self._catalog, structs.plans, statuses)

    def _c_types(self, structs: Structs) -> dict[str, Facts]:
        if self._enums.import_name.startswith(PACKAGED):
            return {}
        facts = self._catalog.handle_facts() | {e.name: e.facts for e in structs.plans.values()}
        origins = {each.name: each.origin for each in self._catalog.handle_classes()}
        origins |= {each.name: each.origin for each in structs.plans.values()}
        return {n: each for n, each in facts.items() if not origins[n].startswith(PACKAGED)}

    def _exports(self, structs: Structs) -> Exports:
        module = self._enums.import_name
        return Exports(
            self._enums.exports.enums,
            {
                name: replace(plan, origin=plan.origin or f"{module}.{plan.name}")
                for name, plan in structs.plans.items()
            },
            self._catalog.exported_handles(module),
            self._library().get("devices", False),
        )

    def _library(self) -> LibraryFacts:
        spec, overrides = self._spec, self._overrides
        library = LibraryFacts(name=spec.api or spec.module, version_made_for=spec.cuda_version)
        if spec.library:
            library |= {"file": spec.library, "handles": spec.library}
        if spec.source or any(each.has_devices for each in self._source.imported):
            library["devices"] = True
        if spec.source:
            library["is_device_code"] = True
        if self._catalog.policies.arguments == "drop_in":
            library["drop_in"] = True
        if version := built_for(spec, overrides):
            library["built_for"] = version
        errors = overrides.library.get("errors", {}).copy()
        # The exceptions call these through the module, by their names in Python.
        for key in ("name", "text", "reason"):
            if key in errors:
                errors[key] = self._names.function(errors[key])
        for table in ("logs", "frees"):
            if table in errors:
                errors[table] = {key: self._names.function(to) for key, to in errors[table].items()}
        return {**library, **overrides.library, "errors": errors}

    def _functions(
        self, statuses: Statuses, structs: Structs, handwritten: set[str]
    ) -> Iterator[FunctionPlan]:
        source, overrides = self._source, self._overrides
        by_name = {function.name: function for function in self._spec.functions}
        functions = Functions(
            by_name, self._catalog, overrides, statuses, source.reviewed, structs.plans
        )
        for name in by_name:
            if name in handwritten:
                continue
            try:
                yield functions.plan(name)
            except Unbindable as reason:
                self._unbound.append((name, " ".join(str(reason).split())))
                if name in source.described and name not in overrides.skip:
                    location = reason.location if reason.location.file else None
                    self._problems.add(
                        location or overrides.parameters[name].location, f"{name}: {reason}"
                    )
        self._unbound += (
            ()
            if self._spec.is_partial
            else ((n, each.value) for n, each in overrides.absent.items() if n not in by_name)
        )
        described = () if self._spec.source else source.described
        for table in (overrides.parameters[n] for n in overrides.parameters if n in described):
            for use in table.uses.values():
                is_family = is_pattern(table.name) or is_pattern(use.name)
                keys = {(each.location, use.name) for each in (table, use)}
                if is_family and keys.isdisjoint(functions.fitted):
                    self._problems.add(use.location, f"the role for '{use.name}' fits no parameter")

    def _choices(
        self, functions: tuple[FunctionPlan, ...]
    ) -> Iterator[tuple[str, tuple[Choice, ...]]]:
        enums = {self._names.enum(enum.name): enum for enum in self._spec.enums}
        arguments = (each.passing for function in functions for each in function.arguments)
        for name in dict.fromkeys(e for each in arguments for e in selecting_enums(each)):
            numbers = {member.name: member.value for member in enums[name].members}
            table = value_types_of(enums[name], self._overrides) or ValueTypes(name, {})
            choices = []
            # A member that is missing here is another toolkit's.
            for member, setting in ((m, each) for m, each in table.types.items() if m in numbers):
                length = (
                    numbers.get(table.lengths[member].value) if member in table.lengths else None
                )
                try:
                    value = self._catalog.selected(setting.value)
                    is_array = isinstance(value, FixedArray | Characters) and value.size > 0
                    is_whole = is_array and "[" not in setting.value
                    choices.append(Choice(numbers[member], value, length, is_whole))
                except (Unbindable, ValueError):
                    self._problems.add(setting.location, f"'{setting.value}' is not a known type")
            yield name, tuple(choices)
