"""The file, and what its template needs to know about a module."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..emit import plain
from ..emit.render import render_plain
from ..errors import Unbindable
from ..lower.functions.functions import callable_one
from ..lower.module import Input, LoweredTypes, lower_with_types
from ..lower.plan.module import ModulePlan
from ..lower.plan.values import EnumValue
from ..model.decisions import ErrorFacts, Overrides
from .merging import merged
from .methods import Methods
from .names import Names
from .plan import Class, CtypesPlan, Prototype
from .types import CtypesTypes

_LONGEST_LIST = 70


@dataclass(frozen=True)
class CtypesFile:
    module: ModulePlan
    plan: CtypesPlan
    names: Names
    # All that the file serves, of which this is one.
    targets: tuple[str, ...]

    def imported(self, name: str) -> str:
        own = self.names.own(name)
        return f"import {name}" if own == name else f"import {name} as {own}"

    def listed(self, items: Sequence[str], *first: str) -> str:
        """What stands between a method's brackets: on one line, or else one to a line."""
        items = [*first, *items]
        if len(line := ", ".join(items)) <= _LONGEST_LIST:
            return line
        indent = " " * (4 if first else 8)
        return "".join(f"\n{indent}    {each}," for each in items) + f"\n{indent}"

    @property
    def classes(self) -> list[Class]:
        return [each for each in self.plan.definitions if isinstance(each, Class)]

    @property
    def is_windows(self) -> bool:
        return bool(self.module.target and self.module.target.name.startswith("windows"))

    def _fact(self, key: str) -> object:
        library = self.module.library or {}
        release = library.get("releases", {}).get(self.module.cuda_version // 1000, {})
        return {**library, **release}.get(key)

    def _text(self, template: object) -> str:
        return str(template or "").replace("{major}", str(self.module.cuda_version // 1000))

    @property
    def file(self) -> str:
        files, system = self._fact("files"), "windows" if self.is_windows else "linux"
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
    def errors(self) -> ErrorFacts:
        return (self.module.library or {}).get("errors", {})

    @property
    def status_class(self) -> str:
        status = self.module.status
        assert status
        code = status.field.value if status.field else status.value
        return code.name if isinstance(code, EnumValue) else self.names.builtin("int")

    @property
    def describing(self) -> list[Prototype]:
        """Those that return a code's text, and that return or write the last failure's reason."""
        by_name = {each.name: each for each in self.plan.functions}
        text, reason = (by_name.get(str(self.errors.get(key))) for key in ("text", "reason"))
        returning = [e for e in (text, reason) if e and len(e.arguments) <= 1]
        writing = (
            [reason] if reason and (reason.returns, len(reason.arguments)) == ("None", 2) else []
        )
        return [*(each for each in returning if each.returns.endswith("c_char_p")), *writing]

    def literal(self, value: float | bytes) -> str:
        return repr(value) if isinstance(value, int) else plain.literal(value)


def _plan(types: LoweredTypes, overrides: Overrides, names: Names) -> CtypesPlan:
    spelled, functions = CtypesTypes(types, overrides, names), []
    left_out, methods = [*spelled.define_all()], Methods(types, overrides, spelled, names)
    for function in types.spec.functions:
        try:
            functions.append(methods.prototype(callable_one(function, overrides)))
        except Unbindable as reason:
            left_out.append((function.name, " ".join(str(reason).split())))
    left_out += ((name, reason) for name, reason in spelled.only_addresses.items() if name)
    return CtypesPlan(tuple(spelled.definitions), tuple(functions), tuple(left_out))


def render_ctypes(sources: Sequence[Input]) -> tuple[ModulePlan, dict[str, bytes]]:
    """Each source is the spec on one target. The plan has what is left out as its `unbound`."""
    # The file stands alone, so it has its own class for every type.
    lowered = [lower_with_types(replace(each, imported=())) for each in sources]
    first, _ = lowered[0]
    targets = tuple(module.target.name for module, _ in lowered if module.target)
    taken = {name for _, types in lowered if types for name in types.catalog.names.taken}
    taken |= {each.name for source in sources for each in source.spec.typedefs}
    error_class = (first.library or {}).get("errors", {}).get("class", "CudaError")
    names = Names(frozenset(taken - {error_class}), error_class)
    texts, left_out = {}, dict[tuple[str, str], None]()
    for source, (module, types) in zip(sources, lowered, strict=True):
        file = types and CtypesFile(module, _plan(types, source.overrides, names), names, targets)
        if not file:
            return module, render_plain(module)
        ((path, data),) = render_plain(module, "ctypes.py.j2", file).items()
        texts[source.spec.target] = data.decode()
        left_out |= dict.fromkeys(file.plan.left_out)
    lines = (f"#   {name}: {reason}".encode("unicode_escape").decode() for name, reason in left_out)
    listed = "".join(f"{line}\n" for line in lines)
    text = merged(texts, names) + (f"\n\n# Left out:\n{listed}" if listed else "")
    return replace(first, unbound=tuple(left_out)), {path: text.encode()}
