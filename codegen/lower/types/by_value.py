"""Structs that are passed by value.

Generated code includes no header, so it passes a stand-in made of plain numbers. That is right only
if x86-64, arm64 and Windows all put both in the same registers. Whatever is in doubt is refused.
"""

from dataclasses import dataclass, field
from itertools import groupby

from ...errors import Unbindable
from ...model.c_types import CType, parse_type
from ...model.declarations import Struct
from ..plan.values import Carrier, Float, Integer
from .catalog import Catalog

# arm64 has registers for four floats of one type. Any other struct needs to fit in two words.
_MOST_FLOATS, _WORD = 4, 8


@dataclass
class _Contents:
    # By offset: floats, and all else as integers.
    numbers: list[tuple[int, Integer | Float]] = field(default_factory=list)
    has_hidden_members: bool = False
    # Some struct or union in it is larger than its members make it.
    has_padding: bool = False


def _refusal(what: str) -> Unbindable:
    return Unbindable(f"it passes by value {what}")


def carrier(catalog: Catalog, ctype: CType) -> Carrier:
    struct = catalog.types.struct(ctype)
    if not struct or not struct.size:
        raise _refusal("an empty struct")
    # arm64 goes by the members' alignment, and x86-64 by that of the whole.
    is_raised = struct.alignment == 16 and 0 < struct.natural_alignment <= _WORD
    if struct.typedef_alignment > _WORD or (struct.alignment > _WORD and not is_raised):
        raise _refusal("a struct that is over-aligned")
    word = Integer(min(struct.alignment, _WORD), False)
    numbers = [word] * (struct.size // word.size)
    runs = ((word, len(numbers)),)
    if struct.size > _MOST_FLOATS * _WORD and not struct.is_transparent:
        return Carrier(runs, 16 * is_raised)
    chosen = _in_registers(struct, _contents(catalog, struct), word) or numbers
    return Carrier(tuple((n, len([*run])) for n, run in groupby(chosen)), 16 * is_raised)


def _in_registers(struct: Struct, contents: _Contents, word: Integer) -> list[Integer | Float]:
    """Return the stand-in's numbers, or none if any integers will do."""
    types = {number for _, number in contents.numbers}
    floats = {number for number in types if isinstance(number, Float)}
    if struct.is_transparent and (types != {Integer(struct.size, False)} or struct.size < 4):
        raise _refusal("a transparent union")
    if floats and contents.has_hidden_members:
        raise _refusal("a struct that has floats beside nameless or empty members")
    only = next(iter(types)) if len(types) == 1 and floats else None
    if only and struct.size <= _MOST_FLOATS * only.size:
        if contents.has_padding or only.size > word.size:
            raise _refusal("a struct of floats that is padded or packed")
        return [only] * (struct.size // only.size)
    if struct.size > 2 * _WORD:
        return []
    if any(at % number.size for at, number in contents.numbers):
        raise _refusal("a packed struct")
    chosen: list[Integer | Float] = []
    for start in range(0, struct.size, _WORD):
        inside = {number for at, number in contents.numbers if start <= at < start + _WORD}
        if not inside:
            raise _refusal("a struct that is half padding")
        number = max(inside & floats, key=lambda each: each.size) if inside <= floats else word
        if number.size > word.size:
            raise _refusal("a packed struct")
        chosen += [number] * (min(_WORD, struct.size - start) // number.size)
    if len({*chosen}) == 1 and chosen[0] in floats:
        raise _refusal("a union of two float types")
    return chosen


def _contents(catalog: Catalog, outermost: Struct) -> _Contents:
    contents, pending = _Contents(), [(outermost, 0)]
    while pending:
        struct, start = pending.pop()
        contents.has_hidden_members |= struct.has_hidden_members
        covered: set[int] = set()
        for member in struct.fields:
            element, count = catalog.types.element(parse_type(member.type))
            value = catalog.received(element)
            if value is None:
                raise _refusal(f"a struct that holds a `{member.type}`")
            if member.width:
                count, value = (member.bit + member.width + 7) // 8, Integer(1, False)
            places = range(member.offset, member.offset + count * value.size)
            if places.stop > struct.size:
                raise _refusal(f"a struct whose `{member.name}` ends past its end")
            contents.has_hidden_members |= not places
            covered.update(places)
            for at in places[:: value.size or 1]:
                if nested := catalog.types.struct(element):
                    pending.append((nested, start + at))
                else:
                    number = value if isinstance(value, Float) else Integer(value.size, False)
                    contents.numbers.append((start + at, number))
        contents.has_padding |= len(covered) < struct.size
    return contents
