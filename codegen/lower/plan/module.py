"""The plan of a module, and of its enums, structs and functions."""

import enum
from collections.abc import Mapping
from dataclasses import dataclass, field

from ...model.decisions import LibraryFacts
from ...model.declarations import Enum
from ...model.targets import Target
from .kernels import DeviceCode
from .lengths import Size
from .passing import Passing
from .values import Carrier, EnumValue, FieldValue, Handle, Integer, StructValue, Value

# What a type is in C: by each field's or member's name, its place and then anything else.
Facts = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class ValuePlan:
    name: str
    value: int | float | str | bytes
    doc: str = ""
    # The member that this one is an alias of, if any.
    alias_of: str = ""


@dataclass(frozen=True)
class EnumPlan:
    name: str
    members: tuple[ValuePlan, ...]
    aliases: tuple[str, ...] = ()
    is_flags: bool = False
    # Empty if C has no such type.
    c_name: str = ""
    guard: str = ""
    doc: str = ""
    # MODULE.NAME, if another module defines the class.
    origin: str = ""
    # The members that that class is checked against at import.
    expected: tuple[tuple[str, object], ...] = ()


@dataclass(frozen=True)
class FieldPlan:
    name: str
    offset: int
    value: FieldValue
    is_shown: bool
    # The words of its row that change what it takes, such as `host`.
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class ExtentCheck:
    """At a call, a field's buffer must have this size. A nested struct's field has dots."""

    field: str
    size: Size


@dataclass(frozen=True)
class KernelCheck:
    """At a call, a field's arguments must suit the first of these kernels that is not null."""

    field: str
    kernels: tuple[str, ...]
    queries: tuple[str, ...]


@dataclass(frozen=True)
class StructPlan:
    name: str
    aliases: tuple[str, ...]
    size: int
    alignment: int
    fields: tuple[FieldPlan, ...]
    # (offset, value) of the 32-bit fields that do not start at zero.
    defaults: tuple[tuple[int, int], ...]
    origin: str = ""
    facts: Facts = field(default_factory=dict)
    checks: tuple[ExtentCheck | KernelCheck, ...] = ()


@dataclass(frozen=True)
class Choice:
    """The type that one member of an enum selects, and the member that gives its length."""

    member: int
    value: FieldValue
    length_member: int | None
    # An array under a name with no brackets, such as a typedef's: a count is of whole ones.
    is_whole: bool


@dataclass(frozen=True)
class StatusPlan:
    """What a status is in Python, how C returns it, and which codes are a success."""

    value: EnumValue | StructValue
    returned_as: Integer | Carrier
    success: tuple[int, ...]
    # For a struct, the field that holds the code.
    field: FieldPlan | None = None
    too_short: tuple[int, ...] = ()
    wrong_version: tuple[int, ...] = ()


class Policy(enum.Enum):
    """How a call's result begins."""

    STATUS = enum.auto()
    # C returns none, but the library's other results all begin with one.
    ASSUMED_SUCCESS = enum.auto()
    NO_STATUS = enum.auto()


@dataclass(frozen=True)
class Argument:
    """One parameter of the C function."""

    name: str
    passing: Passing


@dataclass(frozen=True)
class PythonParameter:
    """One parameter of the Python function. For an output, it says whether that is wanted."""

    name: str
    argument: Argument
    is_optional: bool = False
    default: int | None = None
    # For one that goes into a field of its argument.
    field: FieldValue | None = None


@dataclass(frozen=True)
class Query:
    """A function that takes the first arguments of another, and gives a size."""

    function: str
    argument_count: int
    size: Integer


@dataclass(frozen=True)
class Results:
    """The shape of what a call returns: None, one value or a tuple."""

    # Whether the status comes before the outputs, and whether a failure is returned like that.
    has_status: bool
    has_failures: bool
    count: int

    @property
    def is_tuple(self) -> bool:
        return self.has_failures or self.count > 1


@dataclass(frozen=True)
class FunctionPlan:
    name: str
    c_name: str
    symbol: str
    per_thread_symbol: str
    prototype: str
    arguments: tuple[Argument, ...]
    parameters: tuple[PythonParameter, ...]
    # The returned value comes first, if there is one. It is no argument of the C function.
    outputs: tuple[Argument, ...]
    returned: Argument | None
    returned_as: Value | Carrier | None
    policy: Policy
    keeps_status: bool
    releases_gil: bool
    is_deprecated: bool
    is_remembered: bool
    query: Query | None
    # The functions that tell the sizes of its kernel's parameters.
    kernel_queries: tuple[str, ...]
    # The function that says whether its callback may run more than once.
    unless: str
    # The function that tells the type of its scalars.
    asks: str
    # The handle that it destroys, with which what is kept for that handle goes.
    releases_with: str
    fails_if_negative: bool
    # 1 if the library puts its work off from this call on, and -1 if it does that work here.
    deferring: int
    has_log: bool
    # Whether it clears the library's last error, if it reads it.
    clears_last_error: bool | None

    def results(self, raises: bool) -> Results:
        has_failures = self.policy is not Policy.NO_STATUS and not raises
        has_status = has_failures or self.keeps_status
        return Results(has_status, has_failures, has_status + len(self.outputs))


@dataclass(frozen=True)
class HandwrittenPlan:
    name: str
    stub: str
    checked_stub: str
    method_of: str
    extends: str


@dataclass(frozen=True)
class Exports:
    """A module's classes, by the names of their types in C. Each has MODULE.NAME as its origin."""

    enums: Mapping[str, tuple[Enum, EnumPlan]] = field(default_factory=dict)
    structs: Mapping[str, StructPlan] = field(default_factory=dict)
    # By typedef with what that resolves to, and by what they point to.
    handles: Mapping[str, tuple[Facts, Handle]] = field(default_factory=dict)
    has_devices: bool = False


@dataclass(frozen=True)
class ModulePlan:
    name: str
    # Where others find it. The packaged modules are generated into their package.
    import_name: str
    enums: tuple[EnumPlan, ...]
    constants: tuple[ValuePlan, ...]
    spec_file: str = ""
    headers: tuple[str, ...] = ()
    cuda_version: int = 0
    # The only platform that it is right on, if it matters.
    target: Target | None = None
    # What the loader and the exceptions need to know.
    library: LibraryFacts | None = None
    status: StatusPlan | None = None
    raises: bool = False
    # The exception that the module itself defines, if any.
    error_class: str = ""
    handles: tuple[Handle, ...] = ()
    structs: tuple[StructPlan, ...] = ()
    choices: Mapping[str, tuple[Choice, ...]] = field(default_factory=dict)
    functions: tuple[FunctionPlan, ...] = ()
    code: DeviceCode | None = None
    handwritten: tuple[HandwrittenPlan, ...] = ()
    # The text of the hand-written bindings, by file name.
    sources: Mapping[str, str] = field(default_factory=dict)
    # The classes that those name as `_converter_NAME`.
    handwritten_classes: tuple[str, ...] = ()
    # (name, reason)
    unbound: tuple[tuple[str, str], ...] = ()
    unbound_fields: tuple[tuple[str, str], ...] = ()
    variables: tuple[str, ...] = ()
    oversized: tuple[str, ...] = ()
    # By class, what it is in C: for modules that import it, or for checking one that is imported.
    c_types: Mapping[str, Facts] = field(default_factory=dict)
    # (CALLBACK.PARAMETER, how it is read)
    readings: tuple[tuple[str, str], ...] = ()
    exports: Exports = field(default_factory=Exports)
