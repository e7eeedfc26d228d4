"""For programs that also use cuda.bindings: its pickles, its members and its handles."""

import copyreg
import enum
import importlib
import pickle
from typing import Any, ClassVar

from . import from_c

__all__ = ["Unpickler", "from_cuda_bindings", "to_cuda_bindings"]

_APIS = ("runtime", "driver", "nvrtc")


def to_cuda_bindings(value: Any) -> Any:
    """Return cuda.bindings' own member or handle for one of ours.

    An unnamed member raises ValueError, because cuda.bindings has no such thing.
    """
    return _twin_class(value, "cuda.bindings")(int(value))


def from_cuda_bindings(value: Any) -> Any:
    """Return our member or handle for one of cuda.bindings'."""
    cls = _twin_class(value, "cuda_enums")
    return from_c(cls, int(value)) if issubclass(cls, enum.IntEnum) else cls(int(value))


def _twin_class(value: object, package: str) -> Any:
    for cls in type(value).__mro__ if hasattr(value, "__int__") else ():
        own_api = cls.__module__.rpartition(".")[2]
        if cls.__module__ in ("builtins", "enum"):
            continue
        for api in [own_api] if own_api in _APIS else _APIS:
            twin = getattr(importlib.import_module(f"{package}.{api}"), cls.__name__, None)
            if isinstance(twin, type):
                return twin
    raise TypeError(f"{package} has no enum or handle class named {type(value).__name__}")


def _is_our_class(cls: object) -> bool:
    return isinstance(cls, enum.EnumType) and type(cls).__module__ == "cuda_enums._enum"


def _reconstruct(cls: Any, base: type, state: Any) -> object:
    if _is_our_class(cls):
        return from_c(cls, state)
    return copyreg._reconstructor(cls, base, state)  # type: ignore[attr-defined]


# The C unpickler has no way to skip the state that cuda.bindings stores with each member.
class Unpickler(pickle._Unpickler):
    """Loads cuda.bindings' enum members as ours, whether or not it is installed."""

    dispatch: ClassVar[dict[int, Any]] = dict(pickle._Unpickler.dispatch)
    stack: list[Any]

    def find_class(self, module: str, name: str) -> Any:
        package, _, api = module.rpartition(".")
        if package == "cuda.bindings" and api in _APIS:
            ours = getattr(importlib.import_module(f"cuda_enums.{api}"), name, None)
            if _is_our_class(ours):
                return ours
        found = super().find_class(module, name)
        return _reconstruct if found is vars(copyreg)["_reconstructor"] else found

    def load_build(self) -> None:
        if _is_our_class(type(self.stack[-2])):
            self.stack.pop()
        else:
            super().load_build()  # type: ignore[misc]

    dispatch[pickle.BUILD[0]] = load_build
