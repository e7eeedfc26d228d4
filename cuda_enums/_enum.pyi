import enum
from typing import SupportsIndex, TypeVar

_E = TypeVar("_E", bound=enum.IntEnum | enum.IntFlag)

__pyx_capi__: dict[str, object]

def from_c(enum_class: type[_E], value: SupportsIndex, /) -> _E: ...
