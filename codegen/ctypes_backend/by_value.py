"""Which structs ctypes passes rightly. It tells libffi too little of unions, gaps and arrays."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

from ..errors import Unbindable
from ..lower.plan.values import Float, Integer
from ..lower.types.by_value import carrier
from ..lower.types.catalog import Catalog
from ..model.c_types import Array, CType, parse_type
from ..model.declarations import Struct
from ..model.targets import POINTER_SIZE
from .layouts import Layout

# Every target passes a larger struct in memory, whatever its fields are.
_MOST_IN_REGISTERS = 32


@dataclass(frozen=True)
class _Contents:
    has_floats: bool = False
    has_others: bool = False
    has_arrays: bool = False
    # Every struct in it has the fields of C and nothing else.
    is_plain: bool = True
    # Of its numbers and arrays.
    count: int = 1


class ByValue:
    def __init__(self, catalog: Catalog, layout: Callable[[Struct], Layout]) -> None:
        self._catalog, self._types, self._layout = catalog, catalog.types, layout
        self._contents = functools.cache(self._look_into)

    def _look_into(self, ctype: CType) -> _Contents:
        element, _ = self._types.element(ctype)
        is_array = isinstance(self._types.resolve(ctype), Array)
        if not (struct := self._types.struct(element)):
            # A type that is not known may be a float.
            is_float = isinstance(self._catalog.received(element), Float | None)
            return _Contents(is_float, not is_float, is_array)
        parts = [self._contents(parse_type(each.type)) for each in struct.fields]
        return _Contents(
            any(each.has_floats for each in parts),
            any(each.has_others for each in parts),
            is_array or any(each.has_arrays for each in parts),
            bool(parts and self._layout(struct).is_plain) and all(e.is_plain for e in parts),
            sum(each.count for each in parts),
        )

    def is_passable(self, ctype: CType, earlier: list[CType]) -> bool:
        if not (struct := self._types.struct(ctype)):
            return True
        it = self._contents(ctype)
        is_simple = it.is_plain and struct.size > 0
        is_simple &= not (it.has_arrays and (it.has_floats or it.count > 1))
        is_in_memory = struct.size > (_MOST_IN_REGISTERS if it.has_floats else 2 * POINTER_SIZE)
        # Some releases of libffi overwrite an earlier float with the end of such a struct.
        is_mixed = (
            it.has_floats and it.has_others and POINTER_SIZE < struct.size <= 2 * POINTER_SIZE
        )
        is_at_risk = is_mixed and any(self._contents(each).has_floats for each in earlier)
        is_aligned = max(struct.alignment, struct.typedef_alignment) <= POINTER_SIZE
        is_right = is_aligned and (is_simple or is_in_memory)
        return is_right and not (is_at_risk or struct.is_transparent)

    def is_one_integer(self, ctype: CType) -> bool:
        """Whether every target passes the struct as it does an integer of its size."""
        struct = self._types.struct(ctype)
        if not struct or struct.size not in (1, 2, 4, 8):
            return False
        try:
            return all(isinstance(each, Integer) for each, _ in carrier(self._catalog, ctype).runs)
        except Unbindable:
            return False
