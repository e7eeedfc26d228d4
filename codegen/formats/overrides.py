"""The format of overrides. reference.py makes its page in the docs from these descriptions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..errors import Location, Problems
from ..model.decisions import Handwritten, NameStyle, Overrides, Setting, Uses, ValueTypes
from ..model.declarations import Named
from ..model.roles import CALLBACK_ROLES, FIELD_ROLES, ROLES
from . import document
from .document import Node
from .library_keys import HEADERS, LIBRARY, POLICIES, STATUS
from .migrations import without_unused_keys
from .records import Entry, File, Key, ListOf, Record, Table
from .role_keys import Names, Roles
from .scalars import BOOLEAN, CALLBACK_NAME, INTEGER, NAME, TEXT, Format, Single, is_identifier

_INTEGER_TEXT = Single(lambda text: str(INTEGER.parse(text)), INTEGER.constraints)


class _Patterns(ListOf):
    def read(self, node: Node, problems: Problems) -> Any:
        texts = super().read(node, problems)
        assert isinstance(node, document.Sequence)
        return {t: Named(t, location=at.location) for t, at in zip(texts, node.items, strict=True)}


def _patterns(description: str) -> Key:
    return Key(_Patterns(TEXT), description)


def _settings(format: Format, description: str, key: Single = TEXT) -> Key:
    return Key(Table(Entry(Setting, "value", format), key), description)


def _uses(title: str, roles: tuple[str, ...], key: Single, description: str) -> Key:
    return Key(Table(Entry(Uses, "uses", Table(Roles(title, roles), key)), key), description)


_VALUE_TYPES = Record(
    "value types",
    ValueTypes,
    {
        "types": replace(
            _settings(
                TEXT,
                "By member: a C type, `bool`, `flags`, `half`, `bfloat16`, `char *`, or `dense "
                "array` for the address of an array in any dense order. `int64_t[4]` or "
                "`int64_t[]` is a list, and `char[32]` or `char[]` is text.",
            ),
            is_required=True,
        ),
        "lengths": _settings(
            NAME,
            "Among `options`, an array is passed by its address. By its member, name the member "
            "that holds its length.",
        ),
    },
)
_HANDWRITTEN = Record(
    "a hand-written binding",
    Handwritten,
    {
        "file": Key(TEXT, "The Cython file that defines the name.", is_required=True),
        "stub": Key(TEXT, "Its signature, as in `(n: int) -> int`."),
        "checked_stub": Key(TEXT, "Its signature in `checked`, if it returns a status."),
        "requires": Key(ListOf(NAME), "The structs without which it is dropped."),
        "method_of": Key(NAME, "The struct in whose stub it stands."),
        "extends": Key(NAME, "It is a class, and this is its base in the stub."),
    },
)
_NAME_STYLE = Record(
    "a style of names",
    NameStyle,
    {
        "strip_prefix": Key(ListOf(NAME), "Prefixes to take off."),
        "strip_suffix": Key(ListOf(NAME), "Suffixes to take off."),
        "snake_case": Key(
            BOOLEAN, "Write the names in snake case, and their parameters or fields too."
        ),
    },
)
KEY_GROUPS = {
    "Enums and constants": {
        "enums": _settings(
            Names(),
            "Makes an enum of the constants that match, which stay constants too. `FIRST..LAST` "
            "goes by the header's order, and `!PATTERN` leaves some out.",
            NAME,
        ),
        "flags": _patterns("Makes these enums `IntFlag`s."),
        "select": _patterns("Keeps only these enums and constants."),
        "exclude": _patterns("Drops these."),
        "strip_prefix": _settings(
            NAME,
            "By enum, a prefix to take off its members. The longest wins. A name left starting "
            "with a digit gets `_` before it.",
        ),
        "rename": _settings(
            NAME, "A new name for an enum, a constant, a function or an `ENUM.MEMBER`."
        ),
        "aliases": _settings(NAME, "Gives second names: `NEW: ENUM`, or `ENUM.NEW: MEMBER`."),
        "constants": _settings(
            _INTEGER_TEXT, "Adds constants that the header does not have.", NAME
        ),
        "order_by_value": Key(BOOLEAN, "Lists members by value."),
        "order_as_unsigned": _patterns("In these enums, negative values then go last."),
    },
    "Functions": {
        "status": Key(
            STATUS, "The type that says whether a call worked. With it the module has `checked`."
        ),
        "raises": Key(BOOLEAN, "Makes the module's own functions those of `checked`."),
        "functions": _patterns(
            "Keeps only these functions and what they need, beside what `select` names."
        ),
        "skip": _settings(
            TEXT, "Leaves out the functions that match. Give each its reason, for the report."
        ),
        "function_names": Key(_NAME_STYLE, "Gives functions Python's style of names."),
        "rename_parameters": _settings(NAME, "Other names than C's for single parameters."),
        "keep_gil": _patterns(
            "Saves some nanoseconds on functions that cannot wait. One that can would deadlock "
            "with a callback in another thread."
        ),
        "remember": _patterns(
            "Asks a function from a code to a constant string only once for each known code."
        ),
        "bit_patterns": _patterns(
            "Integers whose bits are copied into memory, as `FUNCTION.PARAMETER` or "
            "`STRUCT.FIELD`. No float but 0.0 is taken for one."
        ),
        "handwritten": Key(Table(_HANDWRITTEN), "Your own Cython for a name, if no role fits."),
    },
    "Pointers": {
        "parameters": _uses(
            "parameter",
            tuple(ROLES),
            TEXT,
            "By function, and then by parameter or `return`, a role.",
        ),
        "fields": _uses(
            "field",
            FIELD_ROLES,
            TEXT,
            "By struct and field, a role. With none, a pointer field takes an address or an array, "
            "and reads as an address.",
        ),
        "callbacks": _uses(
            "callback",
            CALLBACK_ROLES,
            CALLBACK_NAME,
            "By a function pointer's typedef, `FUNCTION.PARAMETER` or `STRUCT.FIELD`, and then by "
            "its own parameter, a role.",
        ),
        "value_types": Key(Table(_VALUE_TYPES), "By enum, the type that each member selects."),
        "release_with": _settings(
            NAME,
            "By a function that destroys a handle, that handle's parameter. The call lets go of "
            "all that is `kept_by` the handle.",
        ),
        "defers": _settings(
            NAME,
            "After one function the library puts its work off, until another. Map the first to the "
            "second, for `none_if: finished`.",
        ),
        "device_pointers": _patterns(
            "Each `FUNCTION.PARAMETER` that is always on a device, and each integer type that "
            "holds a device address. They take arrays there."
        ),
        "retain_for": _settings(NAME, "An earlier spelling of the option `kept_by`."),
    },
    "Structs and handles": {
        "defaults": _settings(
            TEXT,
            "By `STRUCT.FIELD`, what it starts as: a number, `sizeof`, or a constant, in whose "
            "name `{struct}` stands for the struct's. By `STRUCT`, an initializer macro. A nested "
            "struct has its own defaults, unless you give it 0.",
        ),
        "class_names": Key(_NAME_STYLE, "Gives classes Python's style of names."),
        "rename_fields": _settings(NAME, "Other names than C's for single fields."),
        "address_field": Key(
            NAME, "Gives every struct a field of this name that reads as its address."
        ),
        "opaque": _patterns(
            "Structs whose fields callers must not read. A pointer to one is a handle."
        ),
        "integer_handles": Key(BOOLEAN, "Makes handles plain `int`s."),
        "handle_families": _settings(
            NAME,
            "By handle, a family. Handles of one family stand for each other, as where C casts "
            "them. The family `stream` also takes other packages' streams.",
        ),
        "driver_handles": _settings(
            NAME, "By handle, the class in `library.parent_module` from which it derives."
        ),
    },
    "The library": {
        "library": Key(LIBRARY, "Its errors, its version and where its file is."),
        "policies": Key(
            POLICIES,
            "What happens where no entry applies. A module made with `--library` has the first "
            "value of each.",
        ),
        "headers": Key(HEADERS, "For a recipe or a shipped module: what `extract --api` reads."),
        "cuda_version": Key(
            INTEGER,
            "The release that the file was written for. With a spec of another, entries that match "
            "nothing are passed over.",
        ),
        "reviewed": Key(
            INTEGER,
            "The release whose every pointer has been looked at, if it is not `cuda_version`.",
        ),
        "other_toolkits": _uses(
            "parameter",
            tuple(ROLES),
            NAME,
            "As `parameters`, for functions that only other releases have. It may match nothing.",
        ),
        "absent": _settings(
            TEXT,
            "By a function that the library exports and its spec cannot have, the reason, for the "
            "report.",
            NAME,
        ),
    },
}
_KEYS = {name: key for group in KEY_GROUPS.values() for name, key in group.items()}
OVERRIDES = File(Record("overrides", Overrides, _KEYS))


def read_overrides(data: bytes, file: str) -> Overrides:
    overrides: Overrides = OVERRIDES.read(data, file)
    return without_unused_keys(overrides)


def shaping_options(
    select: list[str],
    exclude: list[str],
    flags: list[str],
    prefixes: list[str],
    renames: list[str],
    enums: list[str],
    functions: Sequence[str] = (),
) -> Overrides:
    """Return the overrides that `extract`'s options stand for."""
    problems = Problems()

    def patterns(option: str, texts: list[str]) -> dict[str, Named]:
        return {text: Named(text, location=Location(option)) for text in texts}

    def settings(option: str, texts: list[str], default_key: str) -> dict[str, Setting]:
        found: dict[str, Setting] = {}
        for text in texts:
            key, _, value = text.rpartition("=")
            if not (key or default_key) or not is_identifier(value):
                problems.add(Location(option), f"{text!r} is not of the form NAME=IDENTIFIER")
            # Several prefixes for all enums stay apart under equivalent patterns.
            key = key or default_key * (len(found) + 1)
            found[key] = Setting(key, value, location=Location(option))
        return found

    gathered: dict[str, Setting] = {}
    for text in enums:
        name, _, pattern = text.partition("=")
        if not (is_identifier(name) and pattern):
            problems.add(Location("--enum"), f"{text!r} is not of the form NAME=PATTERN")
        pattern = f"{gathered[name].value},{pattern}" if name in gathered else pattern
        gathered[name] = Setting(name, pattern, location=Location("--enum"))
    overrides = Overrides(
        enums=gathered,
        select=patterns("--select", select),
        functions=patterns("--functions", [*functions]),
        exclude=patterns("--exclude", exclude),
        flags=patterns("--flags", flags),
        strip_prefix=settings("--strip-prefix", prefixes, "*"),
        rename=settings("--rename", renames, ""),
    )
    problems.raise_if_any()
    return overrides
