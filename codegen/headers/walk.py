"""Choosing the declarations that go into a spec."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clang.cindex import AccessSpecifier, Cursor, CursorKind, StorageClass

from ..formats.scalars import is_identifier
from ..model.decisions import RECIPES, Headers
from ..model.declarations import Enum, Spec
from . import evaluation
from .constants import Constants, Omission, macro_body
from .declarations import RECORDS, Declarations, functions_among, is_inline, is_nameless
from .enums import definitions_among, read_enums, sign_question
from .own_files import OwnFiles
from .unit import Source, Text, location_of

_UNUSED = (CursorKind.MACRO_INSTANTIATION, CursorKind.FIELD_DECL)
_SCOPES = (*RECORDS, CursorKind.CLASS_DECL, CursorKind.NAMESPACE, CursorKind.LINKAGE_SPEC)
_TEMPLATES = (CursorKind.CLASS_TEMPLATE, CursorKind.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION)


def macro_value(source: Source, name: str) -> int | None:
    value = evaluation.integers(source.parse_cleanly()[0], [name])[name]
    return value if isinstance(value, int) else None


class Extraction:
    def __init__(self, source: Source, keep_docs: bool | None, own_files: OwnFiles) -> None:
        """With `keep_docs` None, it keeps all comments but NVIDIA's."""
        self._source, unit = source.parse_cleanly(with_macros=True)
        self.standard = self._source.standard
        self._text, self._keep_docs = Text(keeps_all=bool(keep_docs)), keep_docs is not False
        self._accepts, self._unit = own_files.accepts, unit
        self.omissions: list[Omission] = []
        self._cursors = list(self._walk(unit.cursor, ""))
        if all(each.kind.is_preprocessing() for each in self._cursors):
            # A header that only includes others stands for them.
            self._accepts = replace(own_files, neighbours=()).accepts
            self._cursors = list(self._walk(unit.cursor, ""))
        self._macros = {
            c.spelling: c for c in self._cursors if c.kind == CursorKind.MACRO_DEFINITION
        }
        bodies = (
            (n, macro_body(n, self._text.of(c.extent)).strip()) for n, c in self._macros.items()
        )
        # The macros that only give something a second name.
        self._aliases = {
            n: body for n, body in bodies if body.isidentifier() and not n.startswith("_")
        }

    def _walk(self, parent: Cursor, hidden_by: str) -> Iterator[Cursor]:
        for cursor in parent.get_children():
            kind = cursor.kind
            if kind in _UNUSED or not self._accepts(cursor):
                continue
            is_private = cursor.access_specifier in (
                AccessSpecifier.PRIVATE,
                AccessSpecifier.PROTECTED,
            )
            reason = hidden_by or ("it is not public" if is_private else "")
            if not reason:
                yield cursor
            elif kind == CursorKind.ENUM_DECL or (
                kind == CursorKind.VAR_DECL and cursor.type.is_const_qualified()
            ):
                name = "an enum" if is_nameless(cursor) else cursor.spelling
                self.omissions.append(Omission(name, reason, location=location_of(cursor)))
            if kind in _SCOPES or kind in _TEMPLATES:
                yield from self._walk(
                    cursor, reason or ("it is in a template" if kind in _TEMPLATES else "")
                )

    def enums_and_constants(self, spec: Spec) -> Spec:
        """Add them to a spec that has all its other declarations."""
        is_whole = bool(spec.library or spec.source) or spec.api in RECIPES
        constants = Constants(self._source, self._text, self._keep_docs, all_types=is_whole)
        candidates = constants.candidates(self._macros, self._cursors)
        questions = dict.fromkeys(map(sign_question, definitions_among(self._cursors)))
        answers = evaluation.integers(self._source, [*questions, *candidates])
        enums, members = read_enums(
            self._cursors, self._aliases, answers, self._text, self._keep_docs
        )
        enums = list(_without_shared_aliases(enums))
        taken = {name for enum in enums for name in (enum.name, *enum.aliases)}
        taken |= {each.name for each in (*spec.functions, *spec.typedefs)}
        found = constants.read(candidates, answers, members, taken)
        initializers = tuple(constants.initializers(self._macros)) if is_whole else ()
        taken |= {each.name for each in initializers}
        # A macro that only names a type or a function is there, under that name.
        self.omissions += (each for each in constants.omissions if each.name not in taken)
        return replace(spec, enums=tuple(enums), constants=tuple(found), initializers=initializers)

    def interface(
        self, spec: Spec, layout: Headers | None = None, as_cpp: Sequence[str] = ()
    ) -> Spec:
        """Add a library's whole C interface to a spec that says which library it is."""
        declarations = Declarations(self._cursors)
        for cursor in self._cursors:
            if cursor.kind == CursorKind.TYPEDEF_DECL:
                declarations.add_typedef(cursor)
            elif cursor.kind in RECORDS and not is_nameless(cursor):
                declarations.add_struct(cursor)
        functions = functions_among(self._cursors, self._text)
        if as_cpp:
            functions |= {n: c for n, c in self._cpp_functions(as_cpp) if n not in functions}
        if layout:
            # Two underscores mark what only the header's own inline functions are meant to call.
            functions = {
                name: cursor
                for name, cursor in functions.items()
                if not name.startswith("__") and (layout.exports_inline or not is_inline(cursor))
            }
        else:
            by_symbol = {cursor.spelling: cursor for cursor in functions.values()}
            # As in C, a macro's name stands for the function that it expands to.
            functions |= {
                n: by_symbol[end] for n in self._aliases if (end := self._expanded(n)) in by_symbol
            }
        for name in [name for name in functions if not is_identifier(name)]:
            location = location_of(functions.pop(name))
            self.omissions.append(Omission(name, "its name is not plain", location=location))
        per_thread = functions
        if layout and layout.per_thread_macro:
            _, unit = self._source.defining(layout.per_thread_macro).parse_cleanly()
            found = functions_among(unit.cursor.get_children(), self._text)
            per_thread = functions | {
                name: each for name, each in found.items() if not is_inline(each)
            }
        signatures = [declarations.function(n, c, per_thread[n]) for n, c in functions.items()]
        if layout:
            signatures = [replace(each, is_inline=False) for each in signatures]
        variables = {
            each.spelling: declarations.variable(each)
            for each in self._cursors
            if each.kind == CursorKind.VAR_DECL and each.storage_class != StorageClass.STATIC
            if is_identifier(each.spelling)
        }
        structs = declarations.structs()
        self._cursors[:0] = (each for each in declarations.enums if not self._accepts(each))
        # Some types get their second name from a macro.
        typedefs = list(declarations.typedefs.values())
        for name, target in self._aliases.items():
            if target in declarations.typedefs and name not in declarations.typedefs:
                typedefs.append(replace(declarations.typedefs[target], name=name, type=target))
        spec = replace(spec, typedefs=tuple(typedefs), structs=structs, functions=tuple(signatures))
        spec = self.enums_and_constants(spec)
        constants = {constant.name for constant in spec.constants}
        spec = replace(
            spec,
            oversized=tuple(declarations.oversized),
            callbacks=tuple(declarations.callbacks.values()),
            variables=tuple(each for name, each in variables.items() if name not in constants),
        )
        if not spec.api:
            return spec
        # The first macro that each file defines.
        macros = (c for c in reversed(self._cursors) if c.kind == CursorKind.MACRO_DEFINITION)
        guards = {location_of(cursor).file: cursor.spelling for cursor in macros}
        return replace(
            spec, enums=tuple(replace(e, guard=guards.get(e.location.file, "")) for e in spec.enums)
        )

    def _cpp_functions(self, defines: Sequence[str]) -> Iterator[tuple[str, Cursor]]:
        """Yield the functions with C linkage that C++ sees."""
        all_defines = (*self._source.defines, *defines)
        source = replace(self._source, language="c++", standard="", defines=all_defines)
        scopes = [source.parse_cleanly()[1].cursor]
        while scopes:
            children = list(scopes.pop().get_children())
            scopes += (each for each in children if each.kind == CursorKind.LINKAGE_SPEC)
            for name, each in functions_among(filter(self._accepts, children), self._text).items():
                if each.mangled_name == each.spelling and not is_inline(each):
                    yield name, each

    def other_functions(self) -> Counter[str]:
        """Count the functions that were passed over, by their files."""
        functions = (
            c for c in self._unit.cursor.get_children() if c.kind == CursorKind.FUNCTION_DECL
        )
        return Counter(location_of(each).file for each in functions if not self._accepts(each))

    def macro_values(self, names: Sequence[str]) -> list[int]:
        values = evaluation.integers(self._source, names).values()
        return [each for each in values if isinstance(each, int)]

    def comments(self) -> dict[str, str]:
        named = functions_among(self._cursors, self._text)
        for enum in definitions_among(self._cursors):
            named |= {member.spelling: member for member in enum.get_children()}
        return {name: self._text.comments([cursor])[0] for name, cursor in named.items()}

    def _expanded(self, name: str) -> str:
        for _ in range(16):
            name = self._aliases.get(name, name)
        return name


def _without_shared_aliases(enums: list[Enum]) -> Iterator[Enum]:
    """Two C++ scopes may use one alias. It then goes to neither enum."""
    counts = Counter(name for enum in enums for name in (enum.name, *enum.aliases))
    return (replace(e, aliases=tuple(a for a in e.aliases if counts[a] == 1)) for e in enums)
