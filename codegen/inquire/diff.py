"""What changed between two specs, and whether a caller would notice."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from ..lower.selection import names_of
from ..model.c_types import Types, parse_type
from ..model.declarations import Enum, Function, Spec, Struct


@dataclass(frozen=True)
class Difference:
    # added, removed, renamed, renumbered or changed
    change: str
    # enum, member, constant, typedef, struct or function
    kind: str
    name: str
    old: int | str | None
    new: int | str | None
    breaking: bool

    def __str__(self) -> str:
        values = " -> ".join(str(value) for value in (self.old, self.new) if value is not None)
        text = f"{'!' if self.breaking else ' '} {self.change} {self.kind} {self.name}"
        return f"{text}: {values}" if values else text


def differences(old: Spec, new: Spec) -> list[Difference]:
    before, after = _Surface(old), _Surface(new)
    return [
        *_enums(old, new),
        *_compare("constant", before.constants, after.constants, "renumbered"),
        *_compare("typedef", before.typedefs, after.typedefs),
        *_structs(before, after),
        *_functions(before, after),
    ]


def _compare(
    kind: str,
    old: Mapping[str, int | str],
    new: Mapping[str, int | str],
    verb: str = "changed",
    prefix: str = "",
    may_be_renamed: bool = False,
) -> Iterator[Difference]:
    added = {name: value for name, value in new.items() if name not in old}
    added_by_value = {value: name for name, value in reversed(added.items())}
    for name, value in old.items():
        if name in new:
            if new[name] != value:
                yield Difference(verb, kind, prefix + name, value, new[name], True)
        elif may_be_renamed and value in added_by_value:
            successor = added_by_value.pop(value)
            del added[successor]
            yield Difference("renamed", kind, prefix + name, name, successor, True)
        else:
            yield Difference("removed", kind, prefix + name, value, None, True)
    for name, value in added.items():
        yield Difference("added", kind, prefix + name, None, value, False)


def _enums(old: Spec, new: Spec) -> Iterator[Difference]:
    def members(enum: Enum) -> dict[str, int]:
        return {member.name: member.value for member in enum.members}

    by_name = {name: enum for enum in new.enums for name in reversed(names_of(enum))}
    old_names = {name for enum in old.enums for name in names_of(enum)}
    fresh = [enum for enum in new.enums if old_names.isdisjoint(names_of(enum))]
    fresh_by_members = {tuple(members(enum).items()): enum for enum in fresh if enum.members}
    for enum in old.enums:
        successor = next((by_name[name] for name in names_of(enum) if name in by_name), None)
        if successor is None and (
            successor := fresh_by_members.pop(tuple(members(enum).items()), None)
        ):
            fresh.remove(successor)
        if successor is None:
            yield Difference("removed", "enum", enum.name, None, None, True)
            continue
        names = (successor.name, *successor.aliases)
        if enum.name not in names:
            yield Difference("renamed", "enum", enum.name, enum.name, successor.name, True)
        for alias in enum.aliases:
            if alias not in names:
                yield Difference("removed", "enum", alias, None, None, True)
        for alias in names if enum.name in names else successor.aliases:
            if alias not in old_names:
                yield Difference("added", "enum", alias, None, None, False)
        if enum.flags != successor.flags:
            bases = ("IntFlag", "IntEnum") if enum.flags else ("IntEnum", "IntFlag")
            yield Difference("changed", "enum", enum.name, *bases, True)
        yield from _compare(
            "member", members(enum), members(successor), "renumbered", f"{enum.name}.", True
        )
    for enum in fresh:
        yield Difference("added", "enum", enum.name, None, None, False)


class _Surface:
    """A spec's declarations in a form that ignores how their types are spelled."""

    def __init__(self, spec: Spec) -> None:
        self._types = Types(spec)
        self.constants = {constant.name: constant.value for constant in spec.constants}
        self.typedefs = {typedef.name: self._meaning(typedef.name) for typedef in spec.typedefs}
        self.structs = {struct.name: struct for struct in spec.structs}
        self.functions = {function.name: function for function in spec.functions}

    def _meaning(self, spelling: str) -> str:
        ctype = self._types.resolve(parse_type(spelling))
        enum = (
            self._types.enum(parse_type(ctype.base))
            if ctype.base.replace(" ", "").isidentifier()
            else None
        )
        base = enum.name if enum else ctype.base
        return f"{base}{' *' * ctype.depth}{''.join(f'[{n}]' for n in ctype.lengths)}"

    def layout(self, struct: Struct) -> dict[str, str]:
        return {
            field.name: f"{self._meaning(field.type)} at {field.offset}" for field in struct.fields
        }

    def signature(self, function: Function, spell: Callable[[str], str] | None = None) -> str:
        spell = spell or self._meaning
        params = ", ".join(f"{spell(param.type)} {param.name}" for param in function.params)
        return f"{spell(function.returns)} ({params})"


def _structs(old: _Surface, new: _Surface) -> Iterator[Difference]:
    def sizes(surface: _Surface) -> dict[str, str]:
        return {n: f"{s.size} bytes, aligned to {s.alignment}" for n, s in surface.structs.items()}

    yield from _compare("struct", sizes(old), sizes(new))
    for name, struct in old.structs.items():
        if name in new.structs:
            fields = old.layout(struct), new.layout(new.structs[name])
            yield from _compare("field", *fields, prefix=f"{name}.", may_be_renamed=True)


def _functions(old: _Surface, new: _Surface) -> Iterator[Difference]:
    added = {name: each for name, each in new.functions.items() if name not in old.functions}
    added_by_symbol = {function.symbol: name for name, function in added.items()}
    for name, function in old.functions.items():
        successor = new.functions.get(name)
        if successor is None and function.symbol in added_by_symbol:
            successor = added.pop(added_by_symbol.pop(function.symbol))
            yield Difference("renamed", "function", name, name, successor.name, True)
        if successor is None:
            yield Difference("removed", "function", name, None, None, True)
        elif old.signature(function) != new.signature(successor):
            signatures = old.signature(function, str), new.signature(successor, str)
            yield Difference("changed", "function", name, *signatures, True)
        elif function.symbol != successor.symbol:
            yield Difference("changed", "symbol", name, function.symbol, successor.symbol, False)
    for name in added:
        yield Difference("added", "function", name, None, None, False)
