"""What overrides say: the decisions that a header cannot make. See docs/overrides.md."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, Literal, TypedDict

from ..errors import Location
from .declarations import Named
from .roles import Use

SPECS = Path(__file__).resolve().parents[2] / "specs"
# In a checkout the core is beside the specs; once installed it holds them.
CORE = SPECS.parent if (SPECS.parent / "capi.pxd").exists() else SPECS.parent / "cuda_enums"
OVERRIDES_SUFFIX = ".overrides.yaml"
OVERRIDES_SUFFIXES = (OVERRIDES_SUFFIX, ".overrides.yml")
# The libraries that the package has modules for.
APIS = tuple(sorted(p.name.removesuffix(OVERRIDES_SUFFIX) for p in SPECS.glob("*.overrides.yaml")))
# Those that it has only a recipe for: overrides, for a spec from the user's own headers.
RECIPES = tuple(sorted(p.name.removesuffix(OVERRIDES_SUFFIX) for p in SPECS.glob("recipes/*.yaml")))
# Its sets of modules, oldest first. A set has a folder of specs, unless it is the one at the top.
RELEASES = ("cu12", "cu13")


@dataclass(frozen=True)
class Setting(Named):
    value: str


@dataclass(frozen=True)
class Uses(Named):
    """The uses of one function's parameters, or of one struct's fields."""

    uses: Mapping[str, Use]


@dataclass(frozen=True)
class ValueTypes(Named):
    """For each member of an enum, the C type of the value that it selects."""

    types: Mapping[str, Setting]
    lengths: Mapping[str, Setting] = field(default_factory=dict)


@dataclass(frozen=True)
class Handwritten(Named):
    file: str
    stub: str = ""
    checked_stub: str = ""
    requires: tuple[str, ...] = ()
    method_of: str = ""
    extends: str = ""


@dataclass(frozen=True)
class Headers:
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    support: tuple[str, ...] = ()
    # Patterns of the names of all its headers, which are thus no other library's.
    own: tuple[str, ...] = ()
    exports_inline: bool = False
    version_header: str = ""
    version_macro: str = ""
    versioned_file: str = ""
    per_thread_macro: str = ""
    # The requirement that brings them, if the library's own does not.
    install: str = ""
    defines: tuple[str, ...] = ()
    # If C++ alone sees some of its C functions: the further macros with which to read it so.
    as_cpp: tuple[str, ...] = ()


ErrorFacts = TypedDict(
    "ErrorFacts",
    {
        "class": str,
        "name": str,
        "text": str,
        "no_text": str,
        "reason": str,
        "no_library": int,
        "no_function": int,
        "take_last": str,
        "peek_last": str,
        "logs": Mapping[str, str],
        "frees": Mapping[str, str],
        "subclasses": Mapping[int, tuple[str, ...]],
    },
    total=False,
)


class VersionFacts(TypedDict, total=False):
    function: str
    form: str
    places: tuple[int, ...]
    macros: tuple[str, ...]


class PlaceFacts(TypedDict, total=False):
    version: VersionFacts
    files: Mapping[str, str]
    wheel: str
    install: str


class LibraryFacts(PlaceFacts, total=False):
    """It goes into the module as it stands, for the loader to read."""

    name: str
    version_made_for: int
    file: str
    releases: Mapping[int, PlaceFacts]
    toolkit_folder: str
    built_for: tuple[int, ...]
    picks_release: bool
    any_release: bool
    devices: bool
    drop_in: bool
    # Its structs are read on a device, so their pointers must lead to memory that it can reach.
    is_device_code: bool
    advice: str
    preload: Mapping[str, str]
    older_symbols: str
    per_thread_variable: str
    handles: str
    parent_module: str
    errors: ErrorFacts
    substitutes: Mapping[str, Mapping[str, str]]
    struct_arrays: bool
    indexed: tuple[str, ...]


@dataclass(frozen=True)
class Status:
    """The type that says whether a call worked."""

    type: str
    field: str = ""
    enum: str = ""
    success: tuple[int, ...] = (0,)
    # Patterns of the functions whose value of that type is no status, and of those whose status
    # says more than that they worked.
    excluded: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()
    # The codes that ask for more room for a list.
    too_short: tuple[int, ...] = ()
    # The codes with which a struct's version is refused.
    wrong_version: tuple[int, ...] = ()
    # Patterns of the functions that return a count, or else a code's negative.
    negative: tuple[str, ...] = ()
    # For `explain`, where there is no spec to tell them.
    codes: Mapping[str, int] = dataclasses.field(default_factory=dict)
    location: Location = dataclasses.field(default=Location())


@dataclass(frozen=True)
class NameStyle:
    """For functions and their parameters, or for classes and their fields."""

    strip_prefix: tuple[str, ...] = ()
    snake_case: bool = False
    strip_suffix: tuple[str, ...] = ()


@dataclass(frozen=True)
class Policies:
    """How a whole module treats what no entry names. An empty one is left to the default."""

    # A pointer with no role is the caller's to supply, or one output unless it is const.
    pointers: Literal["", "supplied", "outputs"] = ""
    # Only typedefs of opaque pointers and callbacks get classes, or those of integers too.
    typedefs: Literal["", "plain", "classes"] = ""
    null_handles: Literal["", "none", "handle"] = ""
    # A function that has no status gives its value alone, or after a success.
    no_status: Literal["", "value", "success"] = ""
    # What arrays of char in structs and text results are.
    texts: Literal["", "bytes", "str"] = ""
    # Whether the plain style and the fields keep what cuda.bindings makes of a doubtful argument.
    arguments: Literal["", "strict", "drop_in"] = ""

    def under(self, upper: "Policies") -> "Policies":
        return dataclasses.replace(self, **{key: each for key, each in vars(upper).items() if each})


# Nobody has read the documentation of a library that a user names.
NAMED_LIBRARY = Policies("supplied", "plain", "none", "value", "bytes")
DESCRIBED_LIBRARY = Policies("outputs", "classes", "handle", "success", "bytes")


@dataclass(frozen=True)
class Overrides:
    """Each mapping leads from a name or a pattern to what is decided about it."""

    cuda_version: int = 0
    reviewed: int = 0
    headers: Headers | None = None
    library: LibraryFacts = field(default_factory=LibraryFacts)
    status: Status | None = None
    policies: Policies = field(default_factory=Policies)
    raises: bool = False
    integer_handles: bool = False
    function_names: NameStyle | None = None
    class_names: NameStyle | None = None
    address_field: str = ""
    order_by_value: bool = False
    enums: Mapping[str, Setting] = field(default_factory=dict)
    constants: Mapping[str, Setting] = field(default_factory=dict)
    select: Mapping[str, Named] = field(default_factory=dict)
    functions: Mapping[str, Named] = field(default_factory=dict)
    exclude: Mapping[str, Named] = field(default_factory=dict)
    flags: Mapping[str, Named] = field(default_factory=dict)
    strip_prefix: Mapping[str, Setting] = field(default_factory=dict)
    rename: Mapping[str, Setting] = field(default_factory=dict)
    aliases: Mapping[str, Setting] = field(default_factory=dict)
    order_as_unsigned: Mapping[str, Named] = field(default_factory=dict)
    handle_families: Mapping[str, Setting] = field(default_factory=dict)
    device_pointers: Mapping[str, Named] = field(default_factory=dict)
    driver_handles: Mapping[str, Setting] = field(default_factory=dict)
    rename_parameters: Mapping[str, Setting] = field(default_factory=dict)
    rename_fields: Mapping[str, Setting] = field(default_factory=dict)
    bit_patterns: Mapping[str, Named] = field(default_factory=dict)
    opaque: Mapping[str, Named] = field(default_factory=dict)
    keep_gil: Mapping[str, Named] = field(default_factory=dict)
    remember: Mapping[str, Named] = field(default_factory=dict)
    skip: Mapping[str, Setting] = field(default_factory=dict)
    absent: Mapping[str, Setting] = field(default_factory=dict)
    release_with: Mapping[str, Setting] = field(default_factory=dict)
    defers: Mapping[str, Setting] = field(default_factory=dict)
    parameters: Mapping[str, Uses] = field(default_factory=dict)
    other_toolkits: Mapping[str, Uses] = field(default_factory=dict)
    callbacks: Mapping[str, Uses] = field(default_factory=dict)
    fields: Mapping[str, Uses] = field(default_factory=dict)
    defaults: Mapping[str, Setting] = field(default_factory=dict)
    value_types: Mapping[str, ValueTypes] = field(default_factory=dict)
    handwritten: Mapping[str, Handwritten] = field(default_factory=dict)
    # An earlier spelling of `kept_by`. Only formats/migrations.py reads it.
    retain_for: Mapping[str, Setting] = field(default_factory=dict)

    def under(self, upper: "Overrides") -> "Overrides":
        """Combine two sets. An entry of `upper` replaces the one of the same name."""
        merged: dict[str, Any] = {}
        for key in (each.name for each in fields(self)):
            low, high = getattr(self, key), getattr(upper, key)
            merged[key] = {**low, **high} if isinstance(low, dict) else high or low
        merged["policies"] = self.policies.under(upper.policies)
        return Overrides(**merged)

    def uses_of(self, function: str) -> dict[str, Use]:
        """Return what the entries that name the function say, by a parameter's name or pattern."""
        tables = (self.other_toolkits.get(function), self.parameters.get(function))
        return {name: use for table in tables if table for name, use in table.uses.items()}


def is_pattern(text: str) -> bool:
    return not text.isidentifier()


def matches_any(name: str, patterns: "Mapping[str, object] | tuple[str, ...]") -> bool:
    return name in patterns or any(is_pattern(p) and fnmatchcase(name, p) for p in patterns)
