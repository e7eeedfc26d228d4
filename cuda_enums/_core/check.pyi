from typing import Any, TypeVar, overload

from .._typing import _Struct

_Status = int | _Struct
_A = TypeVar("_A")
_B = TypeVar("_B")
_C = TypeVar("_C")

@overload
def check(result: _Status | tuple[_Status], /) -> None: ...
@overload
def check(result: tuple[_Status, _A | None], /) -> _A: ...
@overload
def check(result: tuple[_Status, _A | None, _B | None], /) -> tuple[_A, _B]: ...
@overload
def check(result: tuple[_Status, _A | None, _B | None, _C | None], /) -> tuple[_A, _B, _C]: ...
@overload
def check(result: tuple[_Status, Any, Any, Any, Any, *tuple[Any, ...]], /) -> Any: ...
