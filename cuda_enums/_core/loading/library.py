"""What `cuda_enums.library` returns."""

import os
import sys
from types import ModuleType
from typing import Any

from . import loader


class Library:
    """The shared library behind a module. `path`, `version` and `has` load it if need be."""

    def __init__(self, module: ModuleType) -> None:
        if not isinstance(module, ModuleType):
            raise TypeError(f"library() takes a module, not {type(module).__name__}")
        own = sys.modules.get(module.__name__.removesuffix(".checked"), module)
        self._library: Any = getattr(module, "_library", None) or getattr(own, "_library", None)
        if not hasattr(self._library, "description"):
            raise TypeError(f"{module.__name__} has no functions that cuda-enums has bound")
        self._module = own

    @property
    def path(self) -> str:
        """The file that is loaded."""
        return str(self._library.load().path)

    @property
    def version(self) -> tuple[int, ...] | None:
        """That file's own version, or None if it does not tell."""
        loaded: loader.LoadedLibrary = self._library.load()
        return loaded.version()

    @property
    def built_for(self) -> tuple[int, ...] | None:
        """The version of the module's headers, or None if they do not tell."""
        return loader.Wanted(self._library.description).built_for()

    @property
    def last_status(self) -> Any:
        """In a library with several successes, that of this thread's last call that had one."""
        return getattr(self._library.this_thread, "status", None)

    def has(self, name: str) -> bool:
        """Whether the function of that name in Python can be called."""
        if symbol := self._library.symbol_of(name):
            return bool(self._library.load().find(symbol))
        # A hand-written function is in the module itself.
        return type(getattr(self._module, name, None)).__name__.endswith("function_or_method")

    def load(self, path: str | os.PathLike[str]) -> None:
        """Choose the file. Raise LibraryError if the module has loaded another."""
        if not (file := os.fspath(path)):
            raise ValueError("load() needs the path of a library")
        loader.load(self._library.description, file)
        self._library.load()

    def __repr__(self) -> str:
        loaded = self._library.loaded
        return f"<library of {self._module.__name__}: {loaded.path if loaded else 'not loaded'}>"
