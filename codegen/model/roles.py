"""What a pointer is for. A role's fields are its options, and those with no default are required.

docs/overrides.md describes each role, and lower/arguments.py has its rule.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from .declarations import Named

_role = dataclass(frozen=True, kw_only=True)


@_role
class Use(Named):
    """How one parameter or field is used."""

    role: ClassVar[str] = ""


@_role
class Plain(Use):
    size: str = ""
    read_only: bool = False
    optional: bool = False
    on_host: bool = False


@_role
class In(Use):
    role = "in"
    size: str = ""
    read_only: bool = False
    on_host: bool = False
    takes_address: bool = False


@_role
class Out(Use):
    role = "out"
    on_failure: bool = False


@_role
class InOut(Use):
    role = "inout"
    on_failure: bool = False


@_role
class Updated(Use):
    role = "updated"


@_role
class InArray(Use):
    role = "array"
    count: str
    optional: bool = False
    takes_address: bool = False


@_role
class UpdatedArray(InArray):
    role = "updated_array"


@_role
class OutArray(Use):
    role = "out_array"
    count: str = ""
    query: str = ""
    trim: bool = False
    optional: bool = False
    # The value that ends it.
    until: str = ""
    # C may write more items, and only the first comes back.
    first: bool = False


@_role
class BorrowedArray(Use):
    role = "borrowed_array"
    count: str


@_role
class OutText(Use):
    role = "out_text"
    size: str
    trim: bool = False


@_role
class Filled(Use):
    role = "filled"
    query: str


@_role
class Attribute(Use):
    role = "attribute"
    selector: str


@_role
class OutAttribute(Use):
    role = "out_attribute"
    selector: str
    size: str = ""


@_role
class OutAttributes(Use):
    role = "out_attributes"
    selector: str
    size: str = ""


@_role
class AttributeSize(Use):
    role = "attribute_size"
    size: str


@_role
class Options(Use):
    role = "options"
    selector: str


@_role
class KernelParams(Use):
    role = "kernel_params"


@_role
class Callback(Use):
    role = "callback"
    lifetime: Literal["forever", "call", "once"] = "forever"
    # A function of the first argument whose output is not zero if it may run more than once.
    unless: str = ""


@_role
class Text(Use):
    role = "text"


@_role
class Decoded(Use):
    role = "str"


@_role
class Written(Use):
    role = "written"
    size: str = ""


@_role
class Scalar(Use):
    role = "scalar"
    # Its type if the pointer's does not tell, or else the argument that selects it.
    type: str = ""
    selector: str = ""
    # An argument that makes it complex by selecting a complex type.
    complex_if: str = ""
    # A function of the selector and of this member, whose output selects the type.
    query: str = ""
    member: str = ""


@_role
class Fixed(Use):
    role = "fixed"
    value: str


@_role
class Listed(Use):
    role = "list"
    count: str
    # How many items the first call has room for.
    start: str = ""
    # It is one struct of any size, and the count is of its bytes.
    one: bool = False


@_role
class Records(Use):
    role = "records"
    count: str
    # Names have commas between them, here and below.
    keys: str = ""
    returned: bool = False


@_role
class Packed(Use):
    role = "packed"
    # Each is a field, or FIELD=PARAMETER.
    takes: str = ""
    # Fields, or `all` for the struct.
    gives: str = ""
    # The struct, if it is a later version than the pointer's type.
    type: str = ""
    # A field with the role `list` that C fills, and the field with its room if not its count.
    list: str = ""
    room: str = ""


PARAMETER_ROLES: tuple[type[Use], ...] = (
    *(Plain, In, Out, InOut, Updated, InArray, OutArray, UpdatedArray, BorrowedArray, OutText),
    *(Filled, Attribute, OutAttribute, OutAttributes, AttributeSize, Options, KernelParams),
    *(Callback, Text, Decoded, Written, Scalar, Fixed, Listed, Records, Packed),
)
FIELD_ROLES: tuple[type[Use], ...] = (Plain, InArray, OutArray, Text, Written, KernelParams, Listed)
CALLBACK_ROLES: tuple[type[Use], ...] = (
    *(Plain, In, Out, InOut, InArray, OutArray, OutText, Text, Decoded),
)
