"""What there is to know about a pointer, and the roles: short ways to say some of it.

lower/pointers completes the facts from the C type.
"""

import enum
from dataclasses import dataclass, fields, replace
from typing import Literal

from .declarations import Named


class Direction(enum.Flag):
    """What C does with the memory."""

    READ = enum.auto()
    WRITE = enum.auto()
    BOTH = READ | WRITE


class Shape(enum.Enum):
    # The caller's own buffer, array or struct, which is not copied.
    MEMORY = enum.auto()
    ONE = enum.auto()
    SEVERAL = enum.auto()
    TEXT = enum.auto()
    # A value whose type an enum selects.
    SELECTED = enum.auto()
    # A number, or else memory that holds one.
    NUMBER = enum.auto()
    # A struct whose fields are the caller's arguments and results.
    FIELDS = enum.auto()
    FUNCTION = enum.auto()
    KERNEL_ARGUMENTS = enum.auto()


class Sizing(enum.Enum):
    """Who says how long it is."""

    # The `count`, `size` or `query`.
    STATED = enum.auto()
    # C does, in the parameter that `count` names, and is called until there is room.
    BY_C = enum.auto()
    # The caller's list does, and the parameter that `count` names is set from it.
    BY_LIST = enum.auto()
    # Its selector is an array, and each member selects one value.
    BY_SELECTOR = enum.auto()


class Lifetime(enum.Enum):
    CALL = "call"
    # Until the callback has run.
    ONCE = "once"
    FOREVER = "forever"
    # The memory is the library's, and may be gone by its next call.
    BORROWED = "borrowed"


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each states one fact, as formats/role_keys.py describes. Names have commas between them."""

    # Direction.
    read_only: bool = False
    returned: bool = False
    on_failure: bool = False
    none_if: str = ""

    # Shape.
    type: str = ""
    selector: str = ""
    complex_if: str = ""
    member: str = ""
    one: bool = False
    keys: str = ""
    takes: str = ""
    may_take: str = ""
    older: str = ""
    gives: str = ""
    list: str = ""
    room: str = ""
    value: str = ""
    order: Literal["", "dense", "strided"] = ""

    # Length.
    count: str = ""
    size: str = ""
    query: str = ""
    start: str = ""
    trim: bool | str = False
    until: str = ""
    first: bool = False
    may_grow: bool = False

    # Lifetime.
    lifetime: Literal["", "forever", "call", "once"] = ""
    unless: str = ""
    kept_by: str = ""
    slot: str = ""
    releases: bool = False

    # Place.
    on_host: bool = False
    on_device_if: str = ""
    optional: bool = False
    takes_address: bool = False


@dataclass(frozen=True)
class Role:
    """A fact that is None is left to the C type and the module's policies."""

    direction: Direction | None
    shape: Shape | None
    # Its options, with spaces between them.
    needs: str = ""
    may_have: str = ""
    sizing: Sizing = Sizing.STATED
    lifetime: Lifetime = Lifetime.CALL
    is_returned: bool = False
    # The caller gives no argument for it, and it may be no pointer at all.
    is_derived: bool = False


_READ, _WRITE, _BOTH = Direction.READ, Direction.WRITE, Direction.BOTH
_MEMORY_OPTIONS = "size count selector order on_host on_device_if releases"
_SCALAR_OPTIONS = "type selector complex_if query member on_host on_device_if"


def _output(shape: Shape, needs: str = "", may_have: str = "") -> Role:
    return Role(_WRITE, shape, needs, may_have, is_returned=True)


ROLES = {
    "": Role(None, None, "", _MEMORY_OPTIONS),
    "in": Role(None, Shape.MEMORY, "", _MEMORY_OPTIONS),
    "written": Role(_BOTH, Shape.MEMORY, "", _MEMORY_OPTIONS),
    "out": _output(Shape.ONE, "", "on_failure type none_if may_grow size older"),
    "inout": Role(_BOTH, Shape.ONE, "", "on_failure type", is_returned=True),
    "updated": Role(_BOTH, Shape.ONE),
    "array": Role(_READ, Shape.SEVERAL, "count", "size"),
    "updated_array": Role(_BOTH, Shape.SEVERAL, "count", "returned"),
    "records": Role(_BOTH, Shape.SEVERAL, "count", "keys returned", Sizing.BY_LIST),
    "out_array": _output(Shape.SEVERAL, "", "count query until first on_failure"),
    "borrowed_array": replace(_output(Shape.SEVERAL, "count", "until"), lifetime=Lifetime.BORROWED),
    "list": replace(_output(Shape.SEVERAL, "count", "start one"), sizing=Sizing.BY_C),
    "text": Role(_READ, Shape.TEXT),
    "str": Role(_READ, Shape.TEXT),
    "out_text": _output(Shape.TEXT, "size", "on_failure"),
    "filled": _output(Shape.TEXT, "query"),
    "attribute": Role(_READ, Shape.SELECTED, "selector", "count size"),
    "out_attribute": _output(Shape.SELECTED, "selector", "count size"),
    "options": Role(_READ, Shape.SELECTED, "selector", sizing=Sizing.BY_SELECTOR),
    "out_attributes": replace(
        _output(Shape.SELECTED, "selector", "size"), sizing=Sizing.BY_SELECTOR
    ),
    "scalar": Role(_READ, Shape.NUMBER, "", _SCALAR_OPTIONS),
    "packed": Role(_BOTH, Shape.FIELDS, "", "takes may_take gives type list room older"),
    "callback": Role(_READ, Shape.FUNCTION, "", "unless", lifetime=Lifetime.FOREVER),
    "kernel_params": Role(_READ, Shape.KERNEL_ARGUMENTS, "", "selector query"),
    "fixed": Role(None, None, "value", is_derived=True),
    "attribute_size": Role(None, None, "size", is_derived=True),
}
# Any role may carry these. Lowering applies or refuses them, since that depends on the type.
COMMON_OPTIONS = ("optional", "read_only", "takes_address", "trim", "lifetime", "kept_by", "slot")
FIELD_ROLES = ("", "array", "out_array", "list", "text", "written", "kernel_params")
CALLBACK_ROLES = ("", "in", "out", "inout", "array", "out_array", "out_text", "text", "str")


@dataclass(frozen=True, kw_only=True)
class Use(Named, Options):
    """How one parameter or field is used."""

    role: str = ""

    @property
    def facts(self) -> Role:
        return ROLES[self.role]

    @property
    def stated(self) -> tuple[str, ...]:
        return tuple(each.name for each in fields(Options) if getattr(self, each.name))
