"""Constants: macros, const variables and the members of nameless enums, each under a free name."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from clang.cindex import Cursor, CursorKind

from ..model.declarations import Constant, Initializer, Named
from . import evaluation
from .enums import scope_of
from .evaluation import NoValue
from .unit import Source, Text, location_of

_QUOTED = re.compile(r"""'(?:\\.|[^'\\])+'|"(?:\\.|[^"\\])*"|/\*.*?\*/|\\\r?\n""", re.DOTALL)


@dataclass(frozen=True)
class Omission(Named):
    reason: str


def macro_body(name: str, definition: str) -> str:
    """Return what follows a macro's name, without comments."""
    return _QUOTED.sub(
        lambda found: found[0] if found[0][0] in "'\"" else " ", definition[len(name) :]
    )


class Constants:
    def __init__(self, source: Source, text: Text, keep_docs: bool, all_types: bool) -> None:
        self._source, self._text = source, text
        self._keep_docs, self._all_types = keep_docs, all_types
        self.omissions: list[Omission] = []

    def _omit(self, cursor: Cursor, reason: str) -> None:
        self.omissions.append(Omission(cursor.spelling, reason, location=location_of(cursor)))

    def candidates(
        self, macros: Mapping[str, Cursor], cursors: Iterable[Cursor]
    ) -> dict[str, Cursor]:
        """Return what may be a constant, by the expression that names it."""
        found = {}
        for name, cursor in macros.items():
            body = macro_body(name, self._text.of(cursor.extent))
            if not body.strip():
                continue
            if name.startswith("_"):
                self._omit(cursor, "its name begins with an underscore")
            elif body.startswith("("):
                self._omit(cursor, "it takes arguments")
            elif re.search(r"""[\"';{}#]""", _QUOTED.sub("", body)):
                self._omit(cursor, "it is not an expression")
            else:
                found[name] = cursor
        for cursor in cursors:
            if (
                cursor.kind == CursorKind.VAR_DECL
                and cursor.type.get_canonical().is_const_qualified()
            ):
                name = cursor.spelling
                if name.startswith("_") or not (name.isascii() and name.isidentifier()):
                    self._omit(cursor, "its name begins with an underscore, or is not plain")
                elif name not in macros:
                    found[scope_of(cursor) + name] = cursor
        return found

    def initializers(self, macros: Mapping[str, Cursor]) -> Iterator[Initializer]:
        """Yield the macros that are flat lists of numbers in braces."""
        found: dict[str, dict[str, str]] = {}
        for name, cursor in macros.items():
            body = macro_body(name, self._text.of(cursor.extent)).strip()
            if inside := re.fullmatch(r"\{([^{}\"';#]+)\}", body):
                parts = (re.fullmatch(r"(?:\.(\w+) ?=)?(.*)", p) for p in _items(inside[1]))
                found[name] = {p[1] or str(at): p[2] for at, p in enumerate(filter(None, parts))}
        expressions = {each: None for items in found.values() for each in items.values()}
        values: dict[str, float | NoValue] = {**evaluation.integers(self._source, expressions)}
        rest = [each for each, value in values.items() if isinstance(value, NoValue)]
        values |= evaluation.floats(self._source, rest)
        for name, items in found.items():
            # In C a position after a name counts on from that field.
            is_mixed = len({key.isdigit() for key in items}) > 1
            if not (is_mixed or any(isinstance(values[each], NoValue) for each in items.values())):
                yield Initializer(name, tuple(Constant(k, values[e]) for k, e in items.items()))

    def read(
        self,
        candidates: Mapping[str, Cursor],
        integers: Mapping[str, int | NoValue],
        members: Sequence[Constant],
        taken: Collection[str],
    ) -> list[Constant]:
        """`members` are those of nameless enums, and `taken` the names of all else."""
        values: dict[str, int | float | str | bytes] = {name: integers[name] for name in candidates}
        for evaluate in (evaluation.floats, evaluation.strings) if self._all_types else ():
            rest = [name for name, value in values.items() if isinstance(value, NoValue)]
            found: Mapping[str, float | str | bytes] = evaluate(self._source, rest)
            values |= {
                name: value for name, value in found.items() if not isinstance(value, NoValue)
            }
        plain: list[Constant] = []
        others: list[Constant] = []
        for c_name, cursor in candidates.items():
            is_macro = cursor.kind == CursorKind.MACRO_DEFINITION
            if isinstance(value := values[c_name], NoValue):
                self._omit(cursor, str(value))
                continue
            doc = ""
            if self._keep_docs:
                doc = (
                    self._text.macro_comment(cursor)
                    if is_macro
                    else self._text.comments([cursor])[0]
                )
            scoped = c_name if c_name != cursor.spelling else ""
            constant = Constant(cursor.spelling, value, doc, scoped, location=location_of(cursor))
            is_plain = (
                is_macro and isinstance(value, int) and '"' not in self._text.of(cursor.extent)
            )
            (plain if is_plain else others).append(constant)
        # C libraries repeat a member as a macro, so that #ifdef can see it.
        macro_names = {constant.name for constant in plain}
        first = [*(member for member in members if member.name not in macro_names), *plain]
        used = set(taken)
        named = [*_with_free_names(first, used), *_with_free_names(others, used)]
        # A family of macros is found by its first and last in the header.
        order = {c_name: index for index, c_name in enumerate(candidates)}
        return sorted(named, key=lambda each: order.get(each.c_name or each.name, -1))


def _items(text: str) -> list[str]:
    items = [""]
    for part in " ".join(text.split()).split(","):
        items[-1] += part
        is_open = items[-1].count("(") > items[-1].count(")")
        if is_open:
            items[-1] += ","
        else:
            items.append("")
    return [item.strip() for item in items if item.strip()]


def _with_free_names(constants: Sequence[Constant], used: set[str]) -> Iterator[Constant]:
    """A name that is not free gets its scope before it, and then underscores after it."""
    counts = Counter(constant.name for constant in constants)
    is_own = [c.name not in used and (counts[c.name] == 1 or not c.c_name) for c in constants]
    used |= {constant.name for constant, keeps in zip(constants, is_own, strict=True) if keeps}
    for constant, keeps in zip(constants, is_own, strict=True):
        if keeps:
            yield constant
            continue
        name = re.sub(r"\W+", "_", constant.c_name or constant.name)
        while name in used:
            name += "_"
        used.add(name)
        yield replace(constant, name=name, c_name=constant.c_name or constant.name)
