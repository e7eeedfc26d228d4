"""Choosing the declarations that go into a spec."""

import functools
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from pathlib import Path

from clang.cindex import AccessSpecifier, Cursor, CursorKind

from ..model.declarations import Constant, Spec
from . import macros
from .declarations import RECORDS, Declarations, exported_functions, is_nameless
from .enums import read_enums
from .unit import Source, Text, location_of

_UNUSED = (CursorKind.MACRO_INSTANTIATION, CursorKind.FIELD_DECL)
_SCOPES = (*RECORDS, CursorKind.CLASS_DECL, CursorKind.NAMESPACE, CursorKind.LINKAGE_SPEC)


def extract_enums(source: Source, module: str, keep_docs: bool) -> Spec:
    """Read the enums and integer constants of any header."""
    return _Extraction(source, ()).enums_and_constants(module, keep_docs)


def extract_api(
    source: Source,
    module: str,
    keep_docs: bool,
    support_headers: Collection[str],
    per_thread_macro: str,
) -> Spec:
    """Read a library's whole C interface. `support_headers` give only the types that it uses."""
    extraction = _Extraction(source, support_headers)
    declarations = Declarations()
    for cursor in extraction.cursors:
        if cursor.kind == CursorKind.TYPEDEF_DECL:
            declarations.add_typedef(cursor)
        elif cursor.kind in RECORDS and not is_nameless(cursor):
            declarations.add_struct(cursor, cursor.spelling)
    functions = exported_functions(extraction.cursors, extraction.text)
    per_thread = functions
    if per_thread_macro:
        unit = source.defining(per_thread_macro).parse_cleanly()
        per_thread = functions | exported_functions(unit.cursor.get_children(), extraction.text)
    signatures = tuple(
        declarations.function(name, cursor, per_thread[name].spelling)
        for name, cursor in functions.items()
    )
    # Some types get their second name from a macro.
    typedefs = list(declarations.typedefs.values())
    for name, target in extraction.macros.items():
        if target in declarations.typedefs and name not in declarations.typedefs:
            typedefs.append(replace(declarations.typedefs[target], name=name, type=target))
    spec = extraction.enums_and_constants(module, keep_docs)
    guards = extraction.include_guards()
    return replace(
        spec,
        enums=tuple(replace(enum, guard=guards.get(enum.location.file, "")) for enum in spec.enums),
        typedefs=tuple(typedefs),
        structs=tuple(declarations.structs.values()),
        functions=signatures,
    )


def macro_value(source: Source, name: str) -> int | None:
    source.parse_cleanly()
    return macros.integer_values(source, [name]).get(name)


class _Extraction:
    def __init__(self, source: Source, support_headers: Collection[str]) -> None:
        self._source = source
        self.text = Text()
        unit = source.parse_cleanly(with_macros=True)
        self.cursors = list(_walk(unit.cursor, _own_files(source, support_headers)))
        self._macro_cursors = {
            cursor.spelling: cursor
            for cursor in self.cursors
            if cursor.kind == CursorKind.MACRO_DEFINITION and not cursor.spelling.startswith("_")
        }
        self.macros = {
            name: body
            for name, cursor in self._macro_cursors.items()
            if (body := macros.body(name, self.text.of(cursor.extent)))
        }

    def include_guards(self) -> dict[str, str]:
        """Return the first macro that each file defines."""
        macros = (c for c in reversed(self.cursors) if c.kind == CursorKind.MACRO_DEFINITION)
        return {location_of(cursor).file: cursor.spelling for cursor in macros}

    def enums_and_constants(self, module: str, keep_docs: bool) -> Spec:
        enums, loose_members = read_enums(self.cursors, self.macros, self.text, keep_docs)
        values = macros.integer_values(self._source, self.macros)
        defined = [
            Constant(name, values[name], location=location_of(self._macro_cursors[name]))
            for name in self.macros
            if name in values
        ]
        # C libraries repeat a member as a macro, so that #ifdef can see it.
        constants = [*(c for c in loose_members if c.name not in values), *defined]
        return Spec(module, enums=tuple(enums), constants=tuple(constants))


def _own_files(source: Source, support_headers: Collection[str]) -> Callable[[Cursor], bool]:
    """Accept the named headers, and what they include from their own folder or an -I folder."""
    named = {header.resolve() for header in source.headers}
    folders = {header.parent for header in named} | {d.resolve() for d in source.include_dirs}

    @functools.cache
    def is_own(file: str, is_system: bool) -> bool:
        path = Path(file).resolve()
        if path in named or path.name in support_headers:
            return path in named
        # A library installed beside the system's headers shares their top folder.
        near = not is_system or (path.parent in folders and path.parent.name != "include")
        return near and any(path.is_relative_to(folder) for folder in folders)

    def accepts(cursor: Cursor) -> bool:
        where = cursor.location
        return bool(where.file) and is_own(where.file.name, where.is_in_system_header)

    return accepts


def _walk(parent: Cursor, accepts: Callable[[Cursor], bool]) -> Iterator[Cursor]:
    for cursor in parent.get_children():
        kind = cursor.kind
        if kind in _UNUSED or not accepts(cursor):
            continue
        if cursor.access_specifier not in (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED):
            yield cursor
            if kind in _SCOPES:
                yield from _walk(cursor, accepts)
