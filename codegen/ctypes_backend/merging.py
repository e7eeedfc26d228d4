"""One file from those of several targets. Only the statements that differ stand twice."""

import ast
import difflib
import textwrap
from collections.abc import Iterator, Mapping
from itertools import groupby

from .names import Names

# A statement with the comments before it, and whether it is inside the class Library.
_Block = tuple[str, bool]


def _blocks(text: str) -> Iterator[_Block]:
    lines, start = text.splitlines(keepends=True), 0
    for node in ast.parse(text).body:
        is_library = isinstance(node, ast.ClassDef) and node.name == "Library"
        parts = node.body if isinstance(node, ast.ClassDef) and is_library else [node]
        for index, part in enumerate(parts):
            assert part.end_lineno
            yield "".join(lines[start : part.end_lineno]), is_library and index > 0
            start = part.end_lineno


def merged(texts: Mapping[str, str], names: Names) -> str:
    """`texts` are by target."""
    if len({*texts.values()}) == 1:
        return next(iter(texts.values()))
    whole: list[tuple[_Block, list[str]]] = []
    for target, text in texts.items():
        own, before, whole = [*_blocks(text)], whole, []
        matcher = difflib.SequenceMatcher(None, [each for each, _ in before], own, autojunk=False)
        for verb, start, end, own_start, own_end in matcher.get_opcodes():
            if verb == "equal":
                whole += ((block, [*targets, target]) for block, targets in before[start:end])
            else:
                whole += [*before[start:end], *((e, [target]) for e in own[own_start:own_end])]
    parts = []
    runs = groupby(whole, lambda each: (len(each[1]) == len(texts), each[0][1]))
    for (is_common, is_method), grouped in runs:
        run = [(text, targets) for (text, _), targets in grouped]
        if is_common:
            parts += [text for text, _ in run]
        else:
            parts += _branches(run, [*texts], "    " if is_method else "", names)
    return "".join(parts)


def _branches(
    run: list[tuple[str, list[str]]], targets: list[str], indent: str, names: Names
) -> Iterator[str]:
    by_text: dict[str, list[str]] = {}
    for target in targets:
        if text := "".join(each for each, owners in run if target in owners).strip("\n"):
            by_text.setdefault(text, []).append(target)
    for index, (text, owners) in enumerate(by_text.items()):
        listed = ", ".join(f'"{each}"' for each in owners)
        test = f"{names.own('_TARGET')} {f'in ({listed})' if owners[1:] else f'== {listed}'}"
        # A type checker then reads the first target's file, and finds nothing defined twice.
        checking = names.own("TYPE_CHECKING")
        first = f"{checking} or" if targets[0] in owners else f"not {checking} and"
        start = "elif" if index else f"\nif {first}"
        yield textwrap.indent(f"{start} {test}:\n", indent) + textwrap.indent(text, "    ") + "\n"
