"""Structs, written so that every Python's ctypes lays them out as the compiler does.

Every gap is stated, and no bit-field is left to ctypes, whose rules differ between releases.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..model.declarations import Struct
from .plan import Member

_ALIGNED = {2: "c_uint16", 4: "c_uint32", 8: "c_uint64", 16: "c_longdouble"}


@dataclass(frozen=True)
class Slot:
    name: str
    offset: int
    size: int
    alignment: int
    # Spelling a type defines what it names, which must wait until the class itself can be named.
    spell: Callable[[], str]


@dataclass(frozen=True)
class Layout:
    is_union: bool
    slots: tuple[Slot, ...]
    pack: int = 0
    # Structs that hold some of the fields, by their classes' names.
    layers: tuple[tuple[str, "Layout"], ...] = ()
    # It has the fields of C and nothing else.
    is_plain: bool = False
    # The slots of the layers.
    anonymous: tuple[str, ...] = ()

    def members(self) -> tuple[Member, ...]:
        return tuple(Member(each.name, each.spell()) for each in self.slots)


@dataclass(frozen=True)
class Arranger:
    ctypes: str
    # Each returns a new name: for a field, and for a layer's class.
    field_name: Callable[[str], str]
    class_name: Callable[[], str]

    def layout(self, struct: Struct, slots: Sequence[Slot]) -> Layout:
        layers = [*_layers(slots)]
        pack = struct.alignment * any(each.alignment > struct.alignment for each in slots)
        is_placeable = not any(e.offset % min(e.alignment, pack or e.alignment) for e in slots)
        if len(layers) <= 1 and is_placeable and not (struct.is_union and slots):
            placed = self._padded(slots, struct.size, struct.alignment, pack)
            return Layout(False, placed, pack, is_plain=not pack and len(placed) == len(slots))
        members, nested, anonymous = [], [], []
        for first, *rest in layers:
            if not rest and not first.offset and first.alignment <= struct.alignment:
                members.append(first)
                continue
            layer, name = (first, *rest), self.class_name()
            size = layer[-1].offset + layer[-1].size
            nested.append((name, Layout(False, self._padded(layer, size, 1, 1), 1)))
            members.append(self._slot("_part", 0, size, 1, name))
            anonymous.append(members[-1].name)
        members += self._aligning(members, 0, struct.alignment)
        if max(each.size for each in members) < struct.size:
            members.append(self._padding(0, struct.size))
        return Layout(True, tuple(members), layers=tuple(nested), anonymous=tuple(anonymous))

    def _slot(self, name: str, offset: int, size: int, alignment: int, spelling: str) -> Slot:
        return Slot(self.field_name(name), offset, size, alignment, lambda: spelling)

    def _padding(self, offset: int, size: int) -> Slot:
        return self._slot("_padding", offset, size, 1, f"{self.ctypes}.c_uint8 * {size}")

    def _aligning(self, slots: Sequence[Slot], offset: int, alignment: int) -> list[Slot]:
        if max((each.alignment for each in slots), default=1) >= alignment:
            return []
        spelling = f"{self.ctypes}.{_ALIGNED[alignment]} * 0"
        return [self._slot("_aligned", offset, 0, alignment, spelling)]

    def _padded(
        self, slots: Sequence[Slot], size: int, alignment: int, pack: int
    ) -> tuple[Slot, ...]:
        placed, end = [], 0
        for slot in slots:
            step = min(slot.alignment, pack or slot.alignment)
            if end + -end % step != slot.offset:
                placed.append(self._padding(end, slot.offset - end))
            placed.append(slot)
            end = slot.offset + slot.size
        if end + -end % alignment != size or (end < size and not slots):
            placed.append(self._padding(end, size - end))
        return (*placed, *self._aligning(slots, size, alignment))


def _layers(slots: Sequence[Slot]) -> Iterator[list[Slot]]:
    """Split the fields into runs in which none overlaps the next."""
    layers: list[list[Slot]] = []
    for slot in slots:
        free = (each for each in layers if each[-1].offset + each[-1].size <= slot.offset)
        if not (layer := next(free, [])):
            layers.append(layer)
        layer.append(slot)
    return iter(layers)
