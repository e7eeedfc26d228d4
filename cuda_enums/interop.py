"""For programs that also use cuda.bindings: its pickles, members, handles and structs."""

import copyreg
import ctypes
import enum
import functools
import importlib
import pickle
from typing import Any, ClassVar

from . import _toolkits as toolkits
from . import from_c
from ._core.switch import REPLACED

__all__ = ["Unpickler", "from_cuda_bindings", "to_cuda_bindings"]

_APIS = tuple(name.rpartition(".")[2] for name in REPLACED)


def to_cuda_bindings(value: Any) -> Any:
    """Return cuda.bindings' own member, handle or struct for one of ours, or a list of them.

    A struct is copied. An unnamed member raises ValueError, because cuda.bindings has none.
    """
    if type(value) in (list, tuple):
        return type(value)(_items(value, to_cuda_bindings))
    cls = _counterpart(value, "cuda.bindings")
    if hasattr(value, "__int__"):
        return cls(int(value))
    return value if isinstance(value, cls) else _their_struct(value, cls)


def from_cuda_bindings(value: Any) -> Any:
    """The reverse. The result is of the modules for the installed cuda-bindings' major version."""
    if type(value) in (list, tuple):
        return type(value)(_items(value, from_cuda_bindings))
    cls = _counterpart(value, _own_package())
    if hasattr(value, "__int__"):
        return from_c(cls, int(value)) if issubclass(cls, enum.IntEnum) else cls(int(value))
    struct = cls()
    struct._take(value)
    return struct


def _items(values: Any, convert: Any) -> list[Any]:
    """Plain values stay, so that a call's whole result converts."""
    plain = (type(None), bool, int, float, bytes, str)
    return [each if type(each) in plain else convert(each) for each in values]


@functools.cache
def _own_package() -> str:
    major = next(iter(toolkits.bindings_version()), 0)
    return f"cuda_enums.cu{major}" if major in toolkits.MAJORS else "cuda_enums"


def _counterpart(value: object, package: str) -> Any:
    is_convertible = hasattr(value, "__int__") or hasattr(value, "getPtr")
    for cls in type(value).__mro__ if is_convertible else ():
        if cls.__module__ in ("builtins", "enum"):
            continue
        is_packaged = cls.__module__.startswith(("cuda_enums.", "cuda.bindings."))
        for api in [cls.__module__.rpartition(".")[2]] if is_packaged else _APIS:
            try:
                module = importlib.import_module(f"{package}.{api}")
            except ModuleNotFoundError as error:
                if error.name != f"{package}.{api}":
                    raise
                continue
            if isinstance(found := getattr(module, cls.__name__, None), type):
                return found
    raise TypeError(f"{package} has no enum, handle or struct class named {type(value).__name__}")


def _their_struct(value: Any, cls: Any) -> Any:
    # This refuses a struct of the other release whose layout differs.
    source = _counterpart(value, _own_package())()
    source._take(value)
    is_keeper, lists = source._owned()
    theirs = _keeper_class(cls)() if is_keeper else cls()
    ctypes.memmove(theirs.getPtr(), source.getPtr(), len(bytes(source)))
    if is_keeper:
        theirs.source = source
    # Its list fields read only what was assigned to them.
    for *path, name in lists:
        if isinstance(items := functools.reduce(getattr, [*path, name], source), list):
            setattr(functools.reduce(getattr, path, theirs), name, to_cuda_bindings(items))
    return theirs


@functools.cache
def _keeper_class(cls: type) -> Any:
    """Its own classes have no place for what their pointers need."""
    return type(cls.__name__, (cls,), {"__slots__": ("source",), "__module__": cls.__module__})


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
            # Some classes are only CUDA 12's.
            for release in ("cuda_enums", "cuda_enums.cu12"):
                ours = getattr(importlib.import_module(f"{release}.{api}"), name, None)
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
