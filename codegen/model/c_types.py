"""C types: their spelling in a spec, and what a spelling resolves to."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .declarations import Enum, Spec

# The integer types by name: size in bytes on a 64-bit platform, and signedness.
INTEGERS = {
    "char": (1, True),
    "signed char": (1, True),
    "unsigned char": (1, False),
    "short": (2, True),
    "unsigned short": (2, False),
    "int": (4, True),
    "unsigned int": (4, False),
    "long": (8, True),
    "unsigned long": (8, False),
    "long long": (8, True),
    "unsigned long long": (8, False),
    "size_t": (8, False),
    "intptr_t": (8, True),
    "uintptr_t": (8, False),
    **{f"int{bits}_t": (bits // 8, True) for bits in (8, 16, 32, 64)},
    **{f"uint{bits}_t": (bits // 8, False) for bits in (8, 16, 32, 64)},
}
FLOATS = ("float", "double")

_SPELLING = re.compile(
    r"(?P<base>[A-Za-z_]\w*(?: [A-Za-z_]\w*)*) ?(?P<stars>(?:\* ?(?:const ?)?)*)"
    r"(?P<lengths>(?:\[\d{1,9}\])*)",
    re.ASCII,
)
_FUNCTION = re.compile(r"[\w *]+\([\w *,.()\[\]]*\)", re.ASCII)


@dataclass(frozen=True)
class CType:
    """A base type under pointers and array lengths."""

    base: str
    # Whether each level is const: the base first, then each pointer outwards.
    consts: tuple[bool, ...] = (False,)
    lengths: tuple[int, ...] = ()

    @property
    def depth(self) -> int:
        return len(self.consts) - 1

    @property
    def is_const(self) -> bool:
        return self.consts[-1]

    @property
    def pointee(self) -> "CType":
        return replace(self, consts=self.consts[:-1])


FUNCTION = "(function)"


def parse_type(spelling: str) -> CType:
    """Raise ValueError for text that is no C type."""
    spelling = " ".join(spelling.split())
    if _FUNCTION.fullmatch(spelling):
        return CType(FUNCTION, (False, False) if "(*" in spelling else (False,))
    match = _SPELLING.fullmatch(spelling)
    words = match["base"].split() if match else []
    base = " ".join(word for word in words if word not in ("const", "volatile"))
    if not match or not base:
        raise ValueError(f"{spelling!r} is not a C type")
    pointers = ("const" in level for level in match["stars"].split("*")[1:])
    lengths = tuple(map(int, re.findall(r"\d+", match["lengths"])))
    base = "unsigned int" if base == "unsigned" else base
    return CType(base, ("const" in words, *pointers), lengths)


def declarator(spelling: str, name: str) -> str:
    if "(*)" in spelling:
        return spelling.replace("(*)", f"(*{name})", 1)
    return f"{spelling}{'' if spelling.endswith('*') else ' '}{name}"


def integer_range(name: str) -> range:
    size, is_signed = INTEGERS[name]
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


class Types:
    """Looks up the type names of one spec."""

    def __init__(self, spec: Spec) -> None:
        self._typedefs = {typedef.name: parse_type(typedef.type) for typedef in spec.typedefs}
        self._enums: dict[str, Enum] = {}
        for enum in spec.enums:
            tag = enum.tag or enum.c_name.rpartition("::")[2] or enum.name
            for name in (tag, f"enum {tag}", enum.name, enum.c_name, *enum.aliases):
                self._enums[name] = enum

    def enum(self, ctype: CType) -> Enum | None:
        resolved = self.resolve(ctype)
        return None if resolved.depth or resolved.lengths else self._enums.get(resolved.base)

    def expansions(self, ctype: CType) -> list[CType]:
        """Return the type, then each form that replacing one more typedef gives."""
        forms = [ctype]
        while ctype.base in self._typedefs and len(forms) <= len(self._typedefs):
            target = self._typedefs[ctype.base]
            joint = target.is_const or ctype.consts[0]
            consts = (*target.consts[:-1], joint, *ctype.consts[1:])
            ctype = CType(target.base, consts, ctype.lengths + target.lengths)
            forms.append(ctype)
        return forms

    def resolve(self, ctype: CType) -> CType:
        return self.expansions(ctype)[-1]
