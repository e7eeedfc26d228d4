"""The names that generated stubs share. This module does not exist at run time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from ctypes import _CArgObject
from typing import (
    Any,
    ClassVar,
    Generic,
    Literal,
    Protocol,
    Self,
    SupportsFloat,
    SupportsIndex,
    SupportsInt,
    TypeAlias,
    TypeVar,
)

from typing_extensions import Buffer

_Family = TypeVar("_Family")
_Item = TypeVar("_Item")

class _Handle:
    def __new__(cls, init_value: _Integer = 0, _ptr: int = 0) -> Self: ...
    def __index__(self) -> int: ...
    def __int__(self) -> int: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def getPtr(self) -> int: ...
    # Not so at run time. It keeps a handle from passing for one of another family as a `_Number`.
    __sizeof__: ClassVar[None]  # type: ignore[assignment]

class _Of(_Handle, Generic[_Family]): ...

class _StreamHandle(_Handle):
    def __cuda_stream__(self) -> tuple[int, int]: ...

class _Struct:
    def __new__(cls, _ptr: int = 0, **fields: object) -> Self: ...
    def __init__(self, *arguments: object, **fields: object) -> None: ...
    def __copy__(self) -> Self: ...
    def __bytes__(self) -> bytes: ...
    def getPtr(self) -> int: ...
    __sizeof__: ClassVar[None]  # type: ignore[assignment]

class _HasStream(Protocol):
    def __cuda_stream__(self) -> tuple[int, int]: ...

class _HasCudaStream(Protocol):
    @property
    def cuda_stream(self) -> int: ...

class _HasEvent(Protocol):
    @property
    def cuda_event(self) -> int: ...

class _Kernel:
    def __init__(self, function: _Integer, signature: str, *, strided: bool = False) -> None: ...
    @classmethod
    def compile(
        cls,
        source: str | bytes,
        name: str | bytes,
        *,
        options: Sequence[str | bytes] = (),
        headers: Mapping[str, str | bytes] | None = None,
        strided: bool = False,
    ) -> Self: ...
    @property
    def function(self) -> _Of[Literal["function"]]: ...
    @property
    def signature(self) -> str: ...
    def __call__(
        self,
        grid: _Sizes,
        block: _Sizes,
        /,
        *arguments: object,
        stream: _Stream = None,
        shared: _Index = 0,
        cluster: _Sizes | None = None,
        attributes: Sequence[_Struct | _ForeignStruct] | None = None,
    ) -> None: ...

class _Variable:
    @property
    def __cuda_array_interface__(self) -> dict[str, Any]: ...

class _Program(Mapping[str, _Kernel]):
    def __init__(
        self,
        source: str | bytes,
        kernels: Sequence[str] = (),
        *,
        variables: Sequence[str] = (),
        options: Sequence[str | bytes] = (),
        headers: Mapping[str, str | bytes] | None = None,
        strided: bool = False,
    ) -> None: ...
    @property
    def log(self) -> str: ...
    def variable(self, name: str) -> _Variable: ...
    def __getitem__(self, name: str) -> _Kernel: ...
    def __iter__(self) -> Iterator[str]: ...
    def __len__(self) -> int: ...

class _NotOurs(Protocol):
    def __sizeof__(self) -> int: ...

class _ForeignStruct(_NotOurs, Protocol):
    def getPtr(self) -> int: ...

class _ForeignHandle(_ForeignStruct, SupportsInt, Protocol): ...
class _PlainIndex(_NotOurs, SupportsIndex, Protocol): ...

class _Array(Protocol):
    """NumPy declares its arrays to be buffers only from Python 3.12 on."""

    @property
    def __array_interface__(self) -> object: ...

class _HasDLPack(Protocol):
    def __dlpack_device__(self) -> object: ...

class _HasCudaArray(Protocol):
    @property
    def __cuda_array_interface__(self) -> object: ...

# A library may have a function or a field named like any built-in class.
_Bool: TypeAlias = bool
_Bytes: TypeAlias = bytes
_Float: TypeAlias = float
_Int: TypeAlias = int
_List: TypeAlias = list[_Item]
_Object: TypeAlias = object
_Str: TypeAlias = str

_Number: TypeAlias = _PlainIndex | _ForeignHandle
_Real: TypeAlias = float | SupportsFloat | SupportsIndex
_Callback: TypeAlias = Callable[..., object] | _Of[Literal["callback"]] | _Number | None
_Tensor: TypeAlias = _HasDLPack | _HasCudaArray
_Scalar: TypeAlias = complex | SupportsFloat | _Supplied
_Memory: TypeAlias = _Number | _Buffer | _Tensor | _CArgObject | None
_Supplied: TypeAlias = _Memory | _Handle | _Struct
_Buffer: TypeAlias = Buffer | _Array
_Index: TypeAlias = SupportsIndex
_Integer: TypeAlias = SupportsIndex | _ForeignHandle
_Pointer: TypeAlias = _Integer | _Buffer | _Tensor | _Struct | _CArgObject | None
_KernelParams: TypeAlias = _Pointer | tuple[Sequence[object], Sequence[type | None]]
_DevicePointer: TypeAlias = _Tensor | _Integer | None
_Sequence = Sequence
_Sizes: TypeAlias = _Index | Sequence[_Index]
_Stream: TypeAlias = _Number | _HasStream | _HasCudaStream | None
_Text: TypeAlias = bytes | bytearray | str
