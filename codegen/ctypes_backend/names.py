"""The file's own names, which give way to any that the header has taken."""

import io
import re
import tokenize
from dataclasses import dataclass
from itertools import pairwise

from ..errors import InputError

_PUBLIC = ("load", "Library")
_IMPORTED = frozenset(
    {"ctypes", "os", "sys", "TYPE_CHECKING", "Any", "Callable", "ClassVar", "TypeVar"}
    | {"SupportsFloat", "SupportsIndex", "ReadableBuffer"}
)
_HELPER = re.compile(r"_[A-Za-z]\w*[^_]")
# Those that the file uses.
_BUILTINS = {
    *("AttributeError", "BaseException", "ImportError", "OSError", "OverflowError", "RuntimeError"),
    *("TypeError", "ValueError", "abs", "bool", "bytearray", "bytes", "callable", "dict", "filter"),
    *("enumerate", "float", "getattr", "hasattr", "hash", "id", "int", "isinstance", "issubclass"),
    *("len", "list", "max", "memoryview", "object", "property", "setattr", "slice", "str", "super"),
    *("tuple", "type"),
}


def is_mangled(name: str) -> bool:
    """A class body would turn a name such as __x into another."""
    return name.startswith("__") and not name.endswith("__")


@dataclass(frozen=True)
class Names:
    taken: frozenset[str]
    # The public name of the exception.
    error_class: str

    def __post_init__(self) -> None:
        for name in self.taken.intersection(_PUBLIC):
            raise InputError(f"--ctypes defines `{name}` itself: rename the library's")

    def own(self, name: str) -> str:
        """The name of something that the file defines or imports for itself."""
        name = self.error_class if name == "_Error" else name
        while name in self.taken:
            name += "_"
        return name

    def builtin(self, name: str) -> str:
        return f"{self.own('builtins')}.{name}" if name in self.taken else name

    @property
    def hides_a_builtin(self) -> bool:
        return not self.taken.isdisjoint(_BUILTINS)

    def renamed(self, code: str) -> str:
        """Return the file's fixed part, with another name for each that is taken."""
        lines = code.splitlines(keepends=True)
        tokens = [*tokenize.generate_tokens(io.StringIO(code).readline)]
        for before, token in reversed([*pairwise(tokens)]):
            name, (row, start), (_, end) = token.string, token.start, token.end
            # Any other is a local one, which may hide the header's.
            is_global = name in _IMPORTED or name in _BUILTINS or _HELPER.fullmatch(name)
            is_method = before.string == "def" and start > len("def ")
            if token.type == tokenize.NAME and is_global and not is_method:
                new = self.builtin(name) if name in _BUILTINS else self.own(name)
                if before.string in (".", "from") or new == name:
                    continue
                new = f"{name} as {new}" if token.line.lstrip().startswith("from ") else new
                lines[row - 1] = lines[row - 1][:start] + new + lines[row - 1][end:]
        return "".join(lines)
