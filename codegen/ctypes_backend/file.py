"""The file, and what its template needs to know about a module."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..emit import plain
from ..emit.render import render_plain
from ..errors import InputError
from ..lower.module import Input, lower_with_types
from ..lower.plan.module import ModulePlan
from .interface import CtypesLowering
from .plan import Class, CtypesPlan, Prototype

_MACHINES = {"linux-x86_64": ("linux", "x86_64"), "linux-aarch64": ("linux", "aarch64")}
# The file defines these for its users.
_PUBLIC = ("load", "Library")


@dataclass(frozen=True)
class CtypesFile:
    module: ModulePlan
    plan: CtypesPlan

    @cached_property
    def _taken(self) -> set[str]:
        taken = {each.name for each in (*self.module.constants, *self.plan.definitions)}
        taken.update(name for enum in self.module.enums for name in (enum.name, *enum.aliases))
        for name in taken & {*_PUBLIC}:
            raise InputError(f"--ctypes defines `{name}` itself: rename that of {self.module.name}")
        return taken

    def own(self, name: str) -> str:
        """The name of something that the file defines or imports for itself."""
        if name == "ctypes" and name in self._taken:
            return "_ctypes_module"
        while name in self._taken:
            name += "_"
        return name

    def imported(self, name: str) -> str:
        return f"import {name}" if self.own(name) == name else f"import {name} as {self.own(name)}"

    def builtin(self, name: str) -> str:
        """A header may have taken the name."""
        return f"{self.own('builtins')}.{name}" if name in self._taken else name

    @property
    def hides_a_builtin(self) -> bool:
        return not self._taken.isdisjoint(plain.BUILTINS)

    @property
    def classes(self) -> list[Class]:
        return [each for each in self.plan.definitions if isinstance(each, Class)]

    @property
    def platform(self) -> tuple[str, str] | None:
        """`sys.platform`, and the machine unless that is Windows."""
        target = self.module.target
        return _MACHINES.get(target.name, ("win32", "")) if target else None

    def _fact(self, key: str) -> object:
        library = self.module.library or {}
        release = library.get("releases", {}).get(self.module.cuda_version // 1000, {})
        return {**library, **release}.get(key)

    def _text(self, template: object) -> str:
        return str(template or "").replace("{major}", str(self.module.cuda_version // 1000))

    @property
    def file(self) -> str:
        files = self._fact("files")
        system = "windows" if self.platform == ("win32", "") else "linux"
        named = self._text(files.get(system)) if isinstance(files, dict) else ""
        return str(self._fact("file") or named)

    @property
    def wheel(self) -> str:
        return self._text(self._fact("wheel"))

    @property
    def helpers(self) -> list[str]:
        """Parts of the names of the files that it opens by name, from beside it."""
        preload = self._fact("preload")
        return sorted({*preload.values()}) if isinstance(preload, dict) else []

    @property
    def error_class(self) -> str:
        return self.own((self.module.library or {}).get("errors", {}).get("class", "CudaError"))

    @property
    def text_function(self) -> Prototype | None:
        """The one that describes a code, if it returns the text."""
        name = (self.module.library or {}).get("errors", {}).get("text")
        found = (e for e in self.plan.functions if e.name == name and len(e.params) == 1)
        return next((each for each in found if each.returns.endswith("c_char_p")), None)

    def literal(self, value: float | bytes) -> str:
        return repr(value) if isinstance(value, int) else plain.literal(value)


def render_ctypes(source: Input) -> tuple[ModulePlan, dict[str, bytes]]:
    """The plan that comes back has what the file leaves out as its `unbound`."""
    # The file stands alone, so it has its own class for every type.
    module, types = lower_with_types(replace(source, imported=()))
    if not types:
        return module, render_plain(module)
    plan = CtypesLowering(types, source.overrides).plan()
    files = render_plain(module, "ctypes.py.j2", CtypesFile(module, plan))
    return replace(module, unbound=plan.left_out), files
