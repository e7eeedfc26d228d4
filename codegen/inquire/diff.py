"""What changed between two modules, as Python sees it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ..lower.plan.module import FunctionPlan, StructPlan
from ..model.declarations import Enum, Spec
from .surface import Surface, parameter_types, python_signature, result_types

# The kind of a change that only C sees: an offset, a size, padding, or the width of a number.
LAYOUT = "layout"


@dataclass(frozen=True)
class Difference:
    # added, removed, renamed, renumbered or changed
    change: str
    # enum, member, constant, typedef, struct, field, function, parameter, symbol, kernel, variable
    # or layout
    kind: str
    name: str
    old: int | float | str | None
    new: int | float | str | None
    breaking: bool

    def __str__(self) -> str:
        # A signature has an arrow of its own.
        arrow = " becomes " if (self.change, self.kind) == ("changed", "function") else " -> "
        values = arrow.join(str(value) for value in (self.old, self.new) if value is not None)
        text = f"{'!' if self.breaking else ' '} {self.change} {self.kind} {self.name}"
        return f"{text}: {values}" if values else text


def _shown(surface: Surface) -> dict[str, int | float | str]:
    return {n: repr(v) if isinstance(v, bytes) else v for n, v in surface.constants.items()}


def differences(old: Surface, new: Surface) -> Iterator[Difference]:
    yield from _enums(old.spec, new.spec)
    versions = old.spec.cuda_version, new.spec.cuda_version
    for each in _compare("constant", _shown(old), _shown(new), "renumbered"):
        # The constant that tells the version is meant to change.
        yield replace(each, breaking=False) if (each.old, each.new) == versions else each
    for each in _compare("typedef", old.handles, new.handles):
        yield _as_layout(each) if each.change == "changed" else each
    yield from _structs(old, new)
    yield from _functions(old, new)
    yield from _compare("kernel", old.kernels(), new.kernels())
    yield from _compare("variable", old.variables(), new.variables())


def _as_layout(difference: Difference) -> Difference:
    return replace(difference, kind=LAYOUT, breaking=False)


def _compare(
    kind: str,
    old: Mapping[str, int | float | str],
    new: Mapping[str, int | float | str],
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

    by_name = {name: enum for enum in new.enums for name in reversed(enum.names)}
    old_names = {name for enum in old.enums for name in enum.names}
    fresh = [enum for enum in new.enums if old_names.isdisjoint(enum.names)]
    fresh_by_members = {tuple(members(enum).items()): enum for enum in fresh if enum.members}
    for enum in old.enums:
        successor = next((by_name[name] for name in enum.names if name in by_name), None)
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


def _structs(old: Surface, new: Surface) -> Iterator[Difference]:
    def size(struct: StructPlan) -> str:
        return f"{struct.size} bytes, aligned to {struct.alignment}"

    before, after, compared = old.classes(), new.classes(), set()
    for name, struct in before.items():
        if name not in after:
            yield Difference("removed", "struct", name, None, None, True)
        elif (struct.name, after[name].name) not in compared:
            compared.add((struct.name, after[name].name))
            if size(struct) != size(after[name]):
                yield Difference("changed", LAYOUT, name, size(struct), size(after[name]), False)
            yield from _fields(old, new, name)
    yield from (
        Difference("added", "struct", n, None, None, False) for n in after if n not in before
    )


def _fields(old: Surface, new: Surface, struct: str) -> Iterator[Difference]:
    facts = [side.fields(side.structs[struct]) for side in (old, new)]
    layouts = ({name: each.layout for name, each in side.items()} for side in facts)
    moves = {
        each.name.removeprefix(f"{struct}."): each
        for each in _compare("field", next(layouts), next(layouts), "changed", f"{struct}.", True)
    }
    for name in {**facts[0], **facts[1]}:
        was, now = (side.get(name) for side in facts)
        is_padding = any(each.is_padding for each in (was, now) if each)
        if was and now and was.python_type != now.python_type and not is_padding:
            yield Difference(
                "changed", "field", f"{struct}.{name}", was.python_type, now.python_type, True
            )
        elif not (move := moves.get(name)):
            continue
        elif move.change == "renamed" and is_padding != facts[1][str(move.new)].is_padding:
            # Padding gave way to a field, or took the place of one.
            change, path = ("added", move.new) if is_padding else ("removed", name)
            yield Difference(change, "field", f"{struct}.{path}", None, None, not is_padding)
        elif is_padding or move.change == "changed":
            yield _as_layout(move)
        else:
            yield move if move.change == "renamed" else replace(move, old=None, new=None)


def _functions(old: Surface, new: Surface) -> Iterator[Difference]:
    added = {name: each for name, each in new.functions.items() if name not in old.functions}
    added_by_symbol = {function.symbol: name for name, function in added.items()}
    for name, function in old.functions.items():
        successor = new.functions.get(name)
        if successor is None and function.symbol in added_by_symbol:
            successor = added.pop(added_by_symbol.pop(function.symbol))
            yield Difference("renamed", "function", name, name, successor.name, True)
        if successor is None:
            yield Difference("removed", "function", name, None, None, True)
        elif found := list(_signature(function, successor)):
            yield from found
        elif old.c_signature(function) != new.c_signature(successor):
            yield Difference(
                "changed", LAYOUT, name, function.prototype, successor.prototype, False
            )
        elif function.symbol != successor.symbol:
            yield Difference("changed", "symbol", name, function.symbol, successor.symbol, False)
    for name in added:
        yield Difference("added", "function", name, None, None, False)


def _signature(old: FunctionPlan, new: FunctionPlan) -> Iterator[Difference]:
    count = len(old.parameters)
    pairs = list(zip(old.parameters, new.parameters, strict=False))
    is_breaking = (
        (parameter_types(old), result_types(old))
        != (parameter_types(new)[:count], result_types(new))
        or not all(each.is_optional for each in new.parameters[count:])
        or any(was.is_optional and not now.is_optional for was, now in pairs)
        # Two parameters of one type have changed places.
        or any(
            was.name != now.name and was.name in (e.name for e in new.parameters)
            for was, now in pairs
        )
    )
    if is_breaking or len(new.parameters) > count:
        signatures = python_signature(old), python_signature(new)
        yield Difference("changed", "function", old.name, *signatures, is_breaking)
    for was, now in () if is_breaking else pairs:
        if was.name != now.name:
            yield Difference(
                "renamed", "parameter", f"{old.name}.{was.name}", was.name, now.name, True
            )
