"""The names that generated stubs share. This module does not exist at run time."""

from collections.abc import Sequence
from typing import Protocol, Self, SupportsIndex, SupportsInt, TypeAlias

from typing_extensions import Buffer

class _Handle:
    def __new__(cls, init_value: _Integer = 0, _ptr: int = 0) -> Self: ...
    def __index__(self) -> int: ...
    def __int__(self) -> int: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def getPtr(self) -> int: ...

class _StreamHandle(_Handle):
    def __cuda_stream__(self) -> tuple[int, int]: ...

class _Struct:
    def __new__(cls, _ptr: int = 0, **fields: object) -> Self: ...
    def __copy__(self) -> Self: ...
    def getPtr(self) -> int: ...

class _HasStream(Protocol):
    def __cuda_stream__(self) -> tuple[int, int]: ...

class _ForeignHandle(SupportsInt, Protocol):
    def getPtr(self) -> int: ...

class _Array(Protocol):
    """NumPy declares its arrays to be buffers only from Python 3.12 on."""

    @property
    def __array_interface__(self) -> object: ...

_Bytes: TypeAlias = bytes
_Buffer: TypeAlias = Buffer | _Array
_Index: TypeAlias = SupportsIndex
_Integer: TypeAlias = SupportsIndex | _ForeignHandle
_Pointer: TypeAlias = _Integer | _Buffer | _Struct | None
_KernelParams: TypeAlias = _Pointer | tuple[Sequence[object], Sequence[type | None]]
_Sequence = Sequence
_Stream: TypeAlias = _Integer | _HasStream | None
_Text: TypeAlias = bytes | bytearray | str
