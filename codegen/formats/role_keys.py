"""The part of the overrides' format that says how a parameter or a field is used."""

from dataclasses import dataclass, replace
from typing import Any

from ..errors import InputError, Problems
from ..model.roles import COMMON_OPTIONS, ROLES, Use
from . import document
from .document import Node, Scalar
from .migrations import UNUSED_OPTIONS, drop_unused_options
from .records import Item, Key, ListOf, Record, entries
from .scalars import BOOLEAN, NAME, TEXT, Format, Schema, Single, choice


class Names(Format):
    """Text with commas between its names, or a list of them. It reads as that text."""

    def read(self, node: Node, problems: Problems) -> str:
        if isinstance(node, document.Sequence) and node.items:
            return ", ".join(ListOf(TEXT).read(node, problems))
        return str(TEXT.read(node, problems))

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [TEXT.schema(definitions), ListOf(TEXT).schema(definitions)]}


def _boolean_or_name(text: str) -> Any:
    try:
        return BOOLEAN.parse(text)
    except ValueError:
        return NAME.parse(text)


_TRIM = Single(_boolean_or_name, {"type": ["boolean", "string"]})

ROLE_DESCRIPTIONS = {
    "": (
        "The caller supplies the memory. C may read it during the call, and write it unless it is "
        "const."
    ),
    "in": "The same, but C only reads it, though the pointer is not const.",
    "written": "The same, and C writes it, so a read-only buffer is refused.",
    "out": "C writes one value, which comes back as a result.",
    "inout": (
        "One value goes in, and comes back changed. As C's last parameter, an integer may be left "
        "out, and is then 0."
    ),
    "updated": "C changes the caller's handle or struct in place.",
    "array": "The caller gives a list, which is copied.",
    "updated_array": "The same, and C's changes are copied back into the list's structs.",
    "records": "The caller gives a key for each struct of an array, and C fills in the rest.",
    "out_array": "C fills an array whose length is known before the call. It comes back as a list.",
    "borrowed_array": "C points to an array of its own, which is copied into a list.",
    "list": "C fills an array and says how long it is. It is called again until all the items fit.",
    "text": "Text that ends with a null. As a result it is `bytes`.",
    "str": "The same, but a result is decoded.",
    "out_text": "C writes text into a buffer that the module makes.",
    "filled": (
        "The same, where another function tells the size first. The caller may give the buffer."
    ),
    "attribute": (
        "A value goes in, whose type an enum argument selects. `value_types` lists the types."
    ),
    "out_attribute": "Such a value comes back.",
    "options": (
        "An array of such values goes in, each stored in a pointer. The selector is an array too."
    ),
    "out_attributes": "A list of such values comes back, one for each member in the selector.",
    "scalar": (
        "C wants a pointer to one number. The caller gives the number, or an array that holds it."
    ),
    "packed": "A struct that only carries arguments: its fields become parameters and results.",
    "callback": "A function pointer, which takes a Python callable.",
    "kernel_params": "A kernel's arguments, as a pair `(values, types)`.",
    "fixed": (
        "The module always passes one value, and the caller none. For a pointer to an integer, it "
        "is the value pointed to."
    ),
    "attribute_size": "The module passes the size of the `attribute` that `size` names.",
}

# By the fact that each states.
OPTION_GROUPS = {
    "Who reads and who writes": {
        "read_only": Key(
            BOOLEAN,
            "C only reads the buffer, though its pointer is not const. `bytes` will then do.",
        ),
        "returned": Key(BOOLEAN, "The `records` or the `updated_array` come back as a result too."),
        "on_failure": Key(
            BOOLEAN,
            "C writes the output even if the call fails, as it may an error's position. Otherwise "
            "it is then `None`.",
        ),
        "none_if": Key(
            TEXT,
            "A handle that C writes after the call may stay null. Under this condition it comes "
            "back as `None`. `finished` means that the call returned the first code in `success`, "
            "outside a deferred group.",
        ),
    },
    "What is there": {
        "type": Key(
            TEXT,
            "The C type behind a `void *`. For `packed`, a later version of the struct than the "
            "prototype names.",
        ),
        "selector": Key(
            TEXT,
            "The enum argument that selects the type. With a `count`, an array's items are checked "
            "against that type. For `kernel_params`, the kernel's parameter or field.",
        ),
        "complex_if": Key(
            TEXT, "A `scalar` is complex if this other argument selects a complex type."
        ),
        "member": Key(
            TEXT,
            "A `scalar`'s type is an attribute of a descriptor, its `selector`. This is the "
            "attribute to ask for, and `query` the function that gets it.",
        ),
        "one": Key(
            BOOLEAN, "The `list` is really one struct of varying size, and C counts its bytes."
        ),
        "keys": Key(
            Names(), "For `records`: the fields that a caller gives in place of each struct."
        ),
        "takes": Key(
            Names(), "For `packed`: the fields that the caller sets. `FIELD=PARAMETER` renames one."
        ),
        "may_take": Key(Names(), "The same, for fields that the caller may leave out."),
        "gives": Key(
            Names(), "For `packed`: the fields that are the result. `all` returns the struct."
        ),
        "list": Key(TEXT, "For `packed`: the field that is a `list` for C to fill."),
        "room": Key(TEXT, "The field with that list's capacity, if it is not its count."),
        "older": Key(
            Names(),
            "Earlier versions of a struct whose version is among its `defaults`, newest first. If "
            "the library refuses one, the call is made with the next, and its fields are copied.",
        ),
        "value": Key(TEXT, "What `fixed` passes."),
        "order": Key(
            choice(("dense", "strided")),
            "The call is told the array's layout, as for a BLAS matrix. `dense` takes any order "
            "with no gaps, and `strided` any strides. Otherwise an array must be in C order.",
        ),
    },
    "How long it is": {
        "count": Key(TEXT, "The length in items. A shorter array is refused."),
        "size": Key(
            TEXT,
            "The length in bytes. On an `array` of addresses, it names the array of their sizes.",
        ),
        "query": Key(
            TEXT,
            "The function that tells the length. It takes the same leading arguments, and gives a "
            "status and a size. For `kernel_params`, one that tells a parameter's offset and size, "
            "so that a pair is compared with its kernel.",
        ),
        "start": Key(
            TEXT,
            "A `list` is first asked with no room, to learn its length. If C refuses that, give "
            "the room to start with.",
        ),
        "trim": Key(
            _TRIM,
            "C may write less than there is room for. With `true`, text is cut at its null, and an "
            "array at the number that C leaves in its `count`. Or name the output that has that "
            "number.",
        ),
        "until": Key(TEXT, "The value, such as -1, that marks the end of the items."),
        "first": Key(
            BOOLEAN,
            "C may write several items where callers want one. Only the first comes back, or with "
            "`until` all if there are more.",
        ),
        "may_grow": Key(
            BOOLEAN,
            "A newer library may write a longer struct than the header's. C gets spare room, and "
            "the call raises if it used any.",
        ),
    },
    "How long C needs it": {
        "kept_by": Key(
            TEXT,
            "Until the handle in this parameter, or in `return`, is destroyed. `release_with` "
            "names the functions that do that. On an `out` handle it means that C may write the "
            "handle later, and the object that came back then changes.",
        ),
        "slot": Key(
            TEXT,
            "A later call replaces it. Give both the same name, or name the parameter that says "
            "which it replaces. An `attribute` replaces that of the same member by itself.",
        ),
        "lifetime": Key(
            choice(("forever", "call", "once")),
            "Until the process exits; or for a callback, until the call returns or until it has "
            "run. With `call`, a Ctrl-C during the callback is raised afterwards.",
        ),
        "unless": Key(
            TEXT,
            "A callback that runs `once` may run again, as in a captured graph. Name a function of "
            "the first argument whose output is not zero then.",
        ),
        "releases": Key(
            BOOLEAN,
            "On a callback's parameter: C hands back memory that an earlier callback gave it, "
            "which can now be freed.",
        ),
    },
    "Where it is": {
        "on_host": Key(BOOLEAN, "The CPU reads it, so an array on a device is refused."),
        "on_device_if": Key(
            TEXT,
            "Under this condition it is on a device, and otherwise on the host. An array in the "
            "other place is refused, and so is a number for a `scalar` on a device.",
        ),
        "optional": Key(
            BOOLEAN,
            "C accepts NULL, so an input may be `None`. For an output array, the function gets a "
            "parameter `with_NAME=True`. An empty list of `records` makes no call. An "
            "`out_attribute` may start with objects for C to fill in.",
        ),
        "takes_address": Key(
            BOOLEAN,
            "An `array` or an `in` struct may be in C's memory already, and given by its address.",
        ),
    },
}
_OPTIONS = {name: key for group in OPTION_GROUPS.values() for name, key in group.items()}


@dataclass(frozen=True)
class Roles(Item):
    """A role's name, or a mapping of `role` and that role's options."""

    title: str
    roles: tuple[str, ...]

    def _record(self, role: str) -> Record:
        needed = ROLES[role].needs.split()
        names = (*needed, *ROLES[role].may_have.split(), *COMMON_OPTIONS)
        keys = {name: replace(_OPTIONS[name], is_required=name in needed) for name in names}
        return Record(f"role {role or 'none'}", Use, keys)

    def read_named(self, node: Node, problems: Problems, identity: dict[str, Any]) -> Any:
        options = (
            {} if isinstance(node, Scalar) else {k.text: (k, v) for k, v in entries(node, problems)}
        )
        named = node if isinstance(node, Scalar) else options.pop("role", (None, None))[1]
        role = choice([*filter(None, self.roles)]).read(named, problems) if named else ""
        for name in ROLES[role].needs.split():
            if name not in options:
                raise InputError.at(node.location, f"the role {role} gives no `{name}`")
        drop_unused_options(role, options)
        rest = document.Mapping(node.location, (*options.values(),))
        return self._record(role).read_named(rest, problems, {**identity, "role": role})

    def schema(self, definitions: Schema) -> Schema:
        forms: list[Schema] = [{"enum": [*filter(None, self.roles)]}]
        for role in self.roles:
            form = self._record(role).object_schema(definitions)
            form["properties"] |= {
                name: {"deprecated": True} for name in UNUSED_OPTIONS.get(role, ())
            }
            if role:
                form["properties"]["role"] = {"const": role}
                form["required"] = ["role", *form.get("required", ())]
            forms.append(form)
        definitions[self.title] = {"anyOf": forms}
        return {"$ref": f"#/$defs/{self.title}"}
