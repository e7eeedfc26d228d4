"""The list that a long field reads as. The struct gives the same one until either changes."""

from collections.abc import Callable
from typing import Any


class FieldList(list[Any]):
    __slots__ = ("identity",)
    # What the field was when this was read. None once the list has been changed.
    identity: object

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def _forgetting(method: Callable[..., Any]) -> Callable[..., Any]:
    def change(self: FieldList, *arguments: object, **keywords: object) -> Any:
        self.identity = None
        return method(self, *arguments, **keywords)

    return change


for _name in (
    *("append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort"),
    *("__delitem__", "__iadd__", "__imul__", "__setitem__"),
):
    setattr(FieldList, _name, _forgetting(getattr(list, _name)))
