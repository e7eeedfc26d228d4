"""C types: a tree for each spelling in a spec, and what its names resolve to."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .declarations import Enum, Spec, Struct
from .targets import DEFAULT

FLOATS = {"float": 4, "double": 8}
BOOLEANS = ("bool", "_Bool")

_QUALIFIERS = ("const", "volatile", "restrict", "__restrict", "_Nonnull", "_Nullable")
_TOKEN = re.compile(r"\w+|\.\.\.|\S", re.ASCII)
_WORD = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_ANY_FUNCTION = re.compile(r"[\w *]+\([\w *,.()\[\]]*\)", re.ASCII)


@dataclass(frozen=True)
class Base:
    """A built-in type, a typedef, or a tag with its keyword."""

    name: str
    is_const: bool = False


@dataclass(frozen=True)
class Pointer:
    target: "CType"
    is_const: bool = False


@dataclass(frozen=True)
class Array:
    item: "CType"
    # Zero if it is not stated.
    length: int


@dataclass(frozen=True)
class Signature:
    returns: "CType"
    params: tuple["CType", ...]
    is_variadic: bool = False


CType = Base | Pointer | Array | Signature


@functools.cache
def parse_type(spelling: str) -> CType:
    """Raise ValueError for text that is no C type."""
    parser = _Parser(spelling)
    try:
        ctype = parser.type()
        parser.expect("")
    except (ValueError, RecursionError):
        if not _ANY_FUNCTION.fullmatch(" ".join(spelling.split())):
            raise ValueError(f"{spelling!r} is not a C type") from None
        # A function with attributes, say. Its address can still be passed.
        unknown = Signature(Base("void"), (), is_variadic=True)
        return Pointer(unknown) if "(*" in spelling else unknown
    return ctype


class _Parser:
    def __init__(self, spelling: str) -> None:
        self._tokens = ["", "", *reversed(_TOKEN.findall(spelling))]

    def _take(self, token: str) -> bool:
        is_next = self._tokens[-1] == token
        if is_next:
            self._tokens.pop()
        return is_next

    def expect(self, token: str) -> None:
        if not self._take(token):
            raise ValueError

    def _words(self) -> tuple[str, bool]:
        words = []
        while _WORD.fullmatch(self._tokens[-1]):
            words.append(self._tokens.pop())
        return " ".join(word for word in words if word not in _QUALIFIERS), "const" in words

    def type(self) -> CType:
        name, is_const = self._words()
        if not name:
            raise ValueError
        ctype: CType = Base("unsigned int" if name == "unsigned" else name, is_const)
        for layer in self._layers():
            match layer:
                case Pointer():
                    ctype = replace(layer, target=ctype)
                case Array():
                    ctype = replace(layer, item=ctype)
                case Signature():
                    ctype = replace(layer, returns=ctype)
        return ctype

    def _layers(self) -> list[CType]:
        """Read a declarator. Return what it wraps around the base type, innermost first."""
        hole = Base("")
        pointers: list[CType] = []
        suffixes: list[CType] = []
        grouped: list[CType] = []
        while self._take("*"):
            name, is_const = self._words()
            pointers.append(Pointer(hole, is_const))
            if name or len(pointers) > 32:
                raise ValueError
        if self._tokens[-2:] == ["*", "("]:
            self.expect("(")
            grouped = self._layers()
            self.expect(")")
        while self._tokens[-1] in ("[", "(") and len(suffixes) < 32:
            if self._tokens.pop() == "[":
                is_stated = re.fullmatch(r"[0-9]{1,9}", self._tokens[-1])
                suffixes.append(Array(hole, int(self._tokens.pop()) if is_stated else 0))
                self.expect("]")
            else:
                suffixes.append(self._signature(hole))
        return [*pointers, *reversed(suffixes), *grouped]

    def _signature(self, returns: CType) -> Signature:
        params: list[CType] = []
        is_variadic = False
        while not self._take(")"):
            if params:
                self.expect(",")
            if not (is_variadic := self._take("...")):
                params.append(self.type())
        return Signature(returns, () if params == [Base("void")] else tuple(params), is_variadic)


def declarator(spelling: str, name: str) -> str:
    if "(*)" in spelling:
        return spelling.replace("(*)", f"(*{name})", 1)
    before, bracket, after = spelling.partition("[")
    return f"{before}{'' if before.endswith('*') else ' '}{name}{bracket}{after}"


def is_const(ctype: CType) -> bool:
    if isinstance(ctype, Array):
        return is_const(ctype.item)
    return isinstance(ctype, Signature) or ctype.is_const


def is_base(ctype: CType, *names: str) -> bool:
    return isinstance(ctype, Base) and ctype.name in names


def record_name(ctype: Base) -> str:
    return re.sub(r"^(struct|union) ", "", ctype.name)


def integer_range(name: str) -> range:
    size, is_signed = DEFAULT.integers[name]
    count = 1 << (8 * size)
    return range(-count // 2, count // 2) if is_signed else range(count)


def implied_enum_type(values: Iterable[int]) -> str:
    """Return the narrowest type from `int` up that holds the values, or '' if none does."""
    listed = list(values)
    ends = min(listed, default=0), max(listed, default=0)
    for name in ("int", "unsigned int", "long long", "unsigned long long"):
        if all(end in integer_range(name) for end in ends):
            return name
    return ""


def enum_type(enum: Enum) -> str:
    return enum.type or implied_enum_type(member.value for member in enum.members)


def _as_const(ctype: CType) -> CType:
    if isinstance(ctype, Array):
        return replace(ctype, item=_as_const(ctype.item))
    return ctype if isinstance(ctype, Signature) else replace(ctype, is_const=True)


class Types:
    """Looks up the type names of one spec."""

    def __init__(self, spec: Spec) -> None:
        self._typedefs = {typedef.name: parse_type(typedef.type) for typedef in spec.typedefs}
        self._structs = {struct.name: struct for struct in spec.structs}
        self._enums: dict[str, Enum] = {}
        for enum in spec.enums:
            tag = enum.tag or enum.c_name.rpartition("::")[2] or enum.name
            for name in (tag, f"enum {tag}", *enum.names):
                self._enums[name] = enum

    def expansions(self, ctype: CType) -> list[CType]:
        """Return the type, then each form that replacing one more outermost typedef gives."""
        forms = [ctype]
        while isinstance(ctype, Base) and ctype.name in self._typedefs and len(forms) <= 64:
            target = self._typedefs[ctype.name]
            ctype = _as_const(target) if ctype.is_const else target
            forms.append(ctype)
        return forms

    def resolve(self, ctype: CType) -> CType:
        return self.expansions(ctype)[-1]

    def enum(self, ctype: CType) -> Enum | None:
        resolved = self.resolve(ctype)
        return self._enums.get(resolved.name) if isinstance(resolved, Base) else None

    def struct(self, ctype: CType) -> Struct | None:
        resolved = self.resolve(ctype)
        return self._structs.get(record_name(resolved)) if isinstance(resolved, Base) else None

    def pointee(self, ctype: CType) -> CType | None:
        """Return what a parameter points to. One declared as an array is a pointer too."""
        match self.resolve(ctype):
            case Pointer(target) | Array(target):
                return target
        return None

    def element(self, ctype: CType) -> tuple[CType, int]:
        """Return the type under any arrays, and how many of it they hold."""
        count = 1
        for _ in range(32):
            if isinstance(array := self.resolve(ctype), Array):
                ctype, count = array.item, count * array.length
        return ctype, count
