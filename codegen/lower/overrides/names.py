"""Python names for C names."""

import keyword
import re
from collections.abc import Container, Iterable

from ...model.decisions import NameStyle, Overrides
from ...model.declarations import Spec, Struct

# What the classes of enums and structs have already.
ENUM_WORDS = ("name", "value", "mro")
STRUCT_WORDS = ("getPtr", "_converter", "_ptr", "_take", "_owned")
# Forms such as _order_ and __doc__, which Python and its enum type keep for themselves.
_SPECIAL = re.compile(r"_[^_](.*[^_])?_|__[^_](.*[^_])?__")
_CYTHON_WORDS = frozenset(
    {
        "cdef",
        "cpdef",
        "ctypedef",
        "cimport",
        "include",
        "sizeof",
        "NULL",
        "DEF",
        "IF",
        "ELIF",
        "ELSE",
    }
)


def _is_reserved(name: str) -> bool:
    return keyword.iskeyword(name) or _SPECIAL.fullmatch(name) is not None


def _escaped(name: str, taken: Container[str]) -> str:
    name += "_"
    while name in taken or _is_reserved(name):
        name += "_"
    return name


def distinct(wanted: Iterable[str], reserved: Iterable[str] = ()) -> list[str]:
    """Return a name for each of one scope. One that cannot be had gets underscores after it."""
    names, given = list(wanted), set(reserved)
    taken = given | set(names)
    for index, name in enumerate(names):
        if name in given or _is_reserved(name):
            names[index] = name = _escaped(name, taken)
        given.add(name)
        taken.add(name)
    return names


def code_name(name: str, taken: Container[str] = ()) -> str:
    """Return a name that can stand in Cython source."""
    return _escaped(name, taken) if name in _CYTHON_WORDS or _is_reserved(name) else name


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def function_name(name: str, overrides: Overrides) -> str:
    if name in overrides.rename:
        return code_name(overrides.rename[name].value)
    style = overrides.function_names or NameStyle()
    return code_name(
        snake_case(_stripped(name, style)) if style.snake_case else _stripped(name, style)
    )


def _stripped(name: str, style: NameStyle) -> str:
    for strip, parts in (
        (str.removeprefix, style.strip_prefix),
        (str.removesuffix, style.strip_suffix),
    ):
        rests = (strip(name, part) for part in parts)
        name = min((rest for rest in rests if rest.isidentifier()), key=len, default=name)
    return name


def field_names(struct: Struct, overrides: Overrides) -> dict[str, str]:
    def wanted(name: str) -> str:
        renames = map(overrides.rename_fields.get, (f"{struct.name}.{name}", name))
        if rename := next(filter(None, renames), None):
            return rename.value
        return (
            snake_case(name) if overrides.class_names and overrides.class_names.snake_case else name
        )

    c_names = [field.name for field in struct.fields]
    names = distinct(map(wanted, c_names), (*STRUCT_WORDS, overrides.address_field))
    return dict(zip(c_names, names, strict=True))


class ModuleNames:
    """Every name in one module, by the identity of what has it: a namespace of C's, and a name."""

    def __init__(self, spec: Spec, overrides: Overrides) -> None:
        wanted = {
            ("enum", name): name for enum in spec.enums for name in (enum.name, *enum.aliases)
        }
        wanted |= {("constant", each.name): each.name for each in spec.constants}
        others = (*spec.functions, *spec.kernels, *spec.device_variables)
        wanted |= {("function", e.name): function_name(e.name, overrides) for e in others}
        reserved = ["_library"] if spec.has_layouts else []
        if spec.functions and (spec.status or overrides.status):
            errors = overrides.library.get("errors", {})
            reserved += "checked", errors.get("class", "")
            reserved += (name for names in errors.get("subclasses", {}).values() for name in names)
        self._style = overrides.class_names or NameStyle()
        self._names = dict(zip(wanted, distinct(wanted.values(), reserved), strict=True))
        self.taken = {*reserved, *self._names.values()}

    def enum(self, name: str) -> str:
        return self._names["enum", name]

    def constant(self, name: str) -> str:
        return self._names["constant", name]

    def function(self, name: str) -> str:
        return self._names.get(("function", name), name)

    def of_class(self, namespace: str, name: str) -> str:
        """The first to ask gets the name. In C, a tag may share its name with anything else."""
        if (namespace, name) not in self._names:
            wanted = _stripped(name, self._style)
            wanted = f"struct_{wanted}" if wanted in self.taken else wanted
            is_free = wanted not in self.taken and not _is_reserved(wanted)
            self._names[namespace, name] = wanted if is_free else _escaped(wanted, self.taken)
            self.taken.add(self._names[namespace, name])
        return self._names[namespace, name]
