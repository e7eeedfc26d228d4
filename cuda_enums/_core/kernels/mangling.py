"""Reads the types in a symbol, as the Itanium C++ ABI mangles them. NVRTC has no call for this."""

import re
from typing import NamedTuple

_BUILT_IN = {
    **{"v": "void", "b": "bool", "w": "wchar_t", "c": "char", "a": "signed char", "z": "..."},
    **{"h": "unsigned char", "s": "short", "t": "unsigned short", "i": "int", "j": "unsigned int"},
    **{"l": "long", "m": "unsigned long", "x": "long long", "y": "unsigned long long"},
    **{"n": "__int128", "o": "unsigned __int128", "f": "float", "d": "double", "e": "long double"},
    **{"g": "__float128", "Du": "char8_t", "Ds": "char16_t", "Di": "char32_t", "Dn": "nullptr_t"},
}
# Inline and unnamed namespaces, which no source spells out.
_UNSPELLED = re.compile(r"__\d+|THRUST_\w+_NS|CUB_\w+|_V_\d\w*|_GLOBAL__N\w*|_INTERNAL_\w+")
_PART = re.compile(r"S[0-9A-Z]*_|St|D[usin]|[rVK]+|A\d*_|\d+|.")


class Type(NamedTuple):
    """A declaration of it is `left`, a name, and `right`."""

    left: str
    right: str = ""
    # What is left without qualifiers, pointers and arrays.
    base: str = ""
    # A template's own.
    arguments: "tuple[Type, ...]" = ()

    @property
    def text(self) -> str:
        return f"{self.left}{self.right}".rstrip()


def _named(name: str, arguments: tuple[Type, ...] = ()) -> Type:
    return Type(f"{name} ", "", name, arguments)


def name_in(symbol: str) -> Type:
    """Return a function's name. Raise ValueError for the rare forms that are not read here."""
    try:
        return _Reader(symbol.removeprefix("_Z")).type()
    except (IndexError, RecursionError):
        raise ValueError(f"cannot read {symbol}") from None


class _Reader:
    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        # A later mention of one of these is only its number.
        self._seen: list[Type] = []

    def _take(self) -> str:
        if not (found := _PART.match(self._text, self._at)):
            raise ValueError("the symbol ends early")
        self._at = found.end()
        return found[0]

    def _skips(self, letter: str) -> bool:
        is_there = self._text[self._at] == letter
        self._at += is_there
        return is_there

    def _remember(self, made: Type) -> Type:
        self._seen.append(made)
        return made

    def type(self) -> Type:
        part = self._take()
        if part in _BUILT_IN:
            return _named(_BUILT_IN[part])
        if part == "N":
            name = self._component(None, self._take())
            while not self._skips("E"):
                name = self._component(name, self._take())
            return name
        if part[0] == "S" or part.isdigit():
            name = self._component(None, part)
            name = self._component(name, self._take()) if part == "St" else name
            return self._component(name, "I") if self._skips("I") else name
        return self._remember(self._derived(part))

    def _derived(self, part: str) -> Type:
        if part == "F":
            result, *parameters = self._until_end()
            return Type(result.left, f"({', '.join(each.text for each in parameters)})")
        if part[0] not in "rVKAPRO":
            raise ValueError(f"cannot read {part}")
        left, right, base, _ = self.type()
        if part[0] == "A":
            return Type(left, f"[{part[1:-1]}]{right}", base)
        if part in "PRO":
            sign = {"P": "*", "R": "&", "O": "&&"}[part]
            if right[:1] in ("(", "["):
                return Type(f"{left}({sign}", f"){right}", base)
            return Type(left + sign, right, base)
        words = "".join(w for c, w in (("K", "const "), ("V", "volatile ")) if c in part)
        return Type(left + words if left.endswith("*") else words + left, right, base)

    def _component(self, scope: Type | None, part: str) -> Type:
        if part == "St":
            return _named("std")
        if part[0] == "S":
            return self._seen[int(part[1:-1], 36) + 1 if part != "S_" else 0]
        if part == "I" and scope:
            arguments = self._until_end()
            listed = ", ".join(each.text for each in arguments)
            return self._remember(_named(f"{scope.base}<{listed}>", tuple(arguments)))
        start, self._at = self._at, self._at + int(part)
        own = self._text[start : self._at]
        names = scope and scope.base, "" if _UNSPELLED.fullmatch(own) else own
        return self._remember(_named("::".join(filter(None, names))))

    def _until_end(self) -> list[Type]:
        items = []
        while not self._skips("E"):
            if self._skips("J"):
                items += self._until_end()
            elif self._skips("L"):
                is_bool = self.type().base == "bool"
                start, self._at = self._at, self._text.index("E", self._at) + 1
                value = self._text[start : self._at - 1].replace("n", "-")
                items.append(_named(str(value == "1").lower() if is_bool else value))
            else:
                items.append(self.type())
        return items
