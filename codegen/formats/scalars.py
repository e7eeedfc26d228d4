"""The formats of single values."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from ..errors import InputError, Problems
from ..model.c_types import parse_type
from ..model.integers import parse_integer
from .document import Node, Scalar

Schema = dict[str, Any]

_IDENTIFIER = r"[A-Za-z_][A-Za-z0-9_]*"
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Format(ABC):
    """One definition, from which come a reader, a writer and a JSON Schema."""

    @abstractmethod
    def read(self, node: Node, problems: Problems) -> Any:
        """Raise InputError if no value can be had. Add to `problems` those that leave one."""

    def write(self, value: Any) -> object:
        return value

    @abstractmethod
    def schema(self, definitions: Schema) -> Schema: ...


@dataclass(frozen=True)
class Single(Format):
    # Raises ValueError with the cause.
    parse: Callable[[str], Any]
    constraints: Mapping[str, Any]
    may_be_blank: bool = False

    def read(self, node: Node, problems: Problems) -> Any:
        try:
            if not isinstance(node, Scalar):
                raise ValueError("expected a single value, not a list or a mapping")
            if not (node.text.strip() or self.may_be_blank):
                raise ValueError("the value is empty")
            return self.parse(node.text)
        except ValueError as error:
            raise InputError.at(node.location, str(error)) from None

    def schema(self, definitions: Schema) -> Schema:
        return dict(self.constraints)

    def where(self, holds: Callable[[Any], bool], otherwise: str) -> "Single":
        def parse(text: str) -> Any:
            if not holds(value := self.parse(text)):
                raise ValueError(otherwise)
            return value

        return Single(parse, self.constraints)


def is_identifier(name: str) -> bool:
    return name.isascii() and name.isidentifier()


def matching(pattern: str, what: str) -> Single:
    compiled = re.compile(pattern, re.ASCII)

    def parse(text: str) -> str:
        if not compiled.fullmatch(text):
            raise ValueError(f"{text!r} is not {what}")
        return text

    return Single(parse, {"type": "string", "pattern": f"^{pattern}$"})


def choice(choices: Collection[str]) -> Single:
    named = matching(f"({'|'.join(map(re.escape, choices))})", f"one of {', '.join(choices)}")
    return Single(named.parse, {"enum": list(choices)})


def _boolean(word: str) -> bool:
    if word.lower() not in _BOOLEANS:
        raise ValueError(f"expected true or false, not {word!r}")
    return _BOOLEANS[word.lower()]


def _c_type(text: str) -> str:
    parse_type(text)
    return " ".join(text.split())


TEXT = Single(str, {"type": ["string", "number"]})
NAME = matching(_IDENTIFIER, "a C identifier")
SCOPED_NAME = matching(rf"{_IDENTIFIER}([\w<>, *&-]|::)*", "a C or C++ name")
CALLBACK_NAME = matching(rf"{_IDENTIFIER}(\.{_IDENTIFIER})?", "a typedef or OWNER.NAME")
BOOLEAN = Single(_boolean, {"type": "boolean"})
C_TYPE = Single(_c_type, {"type": "string"})
INTEGER = Single(
    parse_integer,
    {"type": ["integer", "string"], "pattern": r"^[\s(+-]*[0-9][0-9A-Fa-fxXoOuUlL_\s()<+-]*$"},
)
