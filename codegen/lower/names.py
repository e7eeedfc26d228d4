"""Python names for C names."""

import keyword
import re
from collections.abc import Container

from ..model.decisions import Overrides

_ENUM_WORDS = ("name", "value", "mro")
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


def python_name(name: str, taken: Container[str] = ()) -> str:
    return _escaped(name, taken) if _is_reserved(name) else name


def member_name(name: str, taken: Container[str]) -> str:
    return _escaped(name, taken) if name in _ENUM_WORDS else python_name(name, taken)


def code_name(name: str, taken: Container[str] = ()) -> str:
    """Return a name that can stand in Cython source."""
    return _escaped(name, taken) if name in _CYTHON_WORDS else python_name(name, taken)


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def function_name(name: str, overrides: Overrides) -> str:
    if name in overrides.rename:
        return code_name(overrides.rename[name].value)
    if style := overrides.function_names:
        rests = (name.removeprefix(prefix) for prefix in style.strip_prefix)
        name = min((rest for rest in rests if rest.isidentifier()), key=len, default=name)
        name = snake_case(name) if style.snake_case else name
    return code_name(name)
