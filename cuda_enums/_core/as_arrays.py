"""What stands in for NumPy's arrays in the NVML module, for programs written for cuda.bindings."""

from typing import Any


class Structs(list[Any]):
    """`FieldValue(3)`: structs that lie side by side. A field's name reaches that of each."""

    __slots__ = ()

    @property
    def ptr(self) -> int:
        return int(self[0].getPtr()) if self else 0

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        values = [getattr(each, name) for each in self]
        return values[0] if len(values) == 1 else values

    def __setattr__(self, name: str, value: Any) -> None:
        is_each = isinstance(value, list | tuple) and len(self) != 1
        for struct, each in zip(self, value if is_each else [value] * len(self), strict=True):
            setattr(struct, name, each)


class _One:
    """A number that `[0]` gives too. It has no length, so NumPy still takes it for a number."""

    __slots__ = ()

    def __getitem__(self, index: int) -> Any:
        return [self.real][index]  # type: ignore[attr-defined]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self[0]), (self[0],)


class _Integer(_One, int):
    __slots__ = ()


class _Real(_One, float):
    __slots__ = ()


def indexed(number: float) -> float:
    return _Integer(number) if isinstance(number, int) else _Real(number)
