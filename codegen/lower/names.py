"""Python names for C names."""

import keyword
import re
from collections.abc import Container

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
