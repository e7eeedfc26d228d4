"""Typedefs, structs and functions, from clang's cursors."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from clang.cindex import AvailabilityKind, Cursor, CursorKind, StorageClass, Type, TypeKind

from ..errors import InputError
from ..formats.scalars import is_identifier
from ..formats.spec import MAX_STRUCT_SIZE
from ..model.c_types import parse_type
from ..model.declarations import Field, Function, ParameterNames, Struct, Typed
from ..model.targets import DEFAULT
from . import abi
from .unit import Text, location_of

RECORDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL)
_ARRAYS = (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY, TypeKind.VARIABLEARRAY)
_SIGNED = (
    *(TypeKind.CHAR_S, TypeKind.SCHAR, TypeKind.SHORT),
    *(TypeKind.INT, TypeKind.LONG, TypeKind.LONGLONG),
)
_FUNCTIONS = (TypeKind.FUNCTIONPROTO, TypeKind.FUNCTIONNOPROTO)
# A name that no rule knows, for a type that a spec cannot spell.
_UNSUPPORTED = "__unsupported"
# On a 64-bit target these all mean the one convention that it has.
_CONVENTION = re.compile(r" __attribute__\(\((stdcall|cdecl|fastcall)\)\)")
_IN_BRACKETS = re.compile(r"(?<=\[)((static|const|volatile|(__)?restrict)\b ?)+")
# Past this, structs that point to each other wait their turn, or Python's stack would overflow.
_DEEPEST = 40


def is_nameless(cursor: Cursor) -> bool:
    return not cursor.spelling.isidentifier()


def is_inline(function: Cursor) -> bool:
    return function.storage_class == StorageClass.STATIC or bool(function.get_definition())


def functions_among(cursors: Iterable[Cursor], text: Text) -> dict[str, Cursor]:
    """Return the functions by the name that callers write. An exported one hides an inline one."""
    found: dict[str, Cursor] = {}
    for cursor in cursors:
        if cursor.kind == CursorKind.FUNCTION_DECL:
            name = text.name_as_written(cursor)
            if name not in found or not is_inline(cursor):
                found[name] = cursor
    return found


class Declarations:
    """Gathers declarations, and every type that they lead to."""

    def __init__(self, cursors: Sequence[Cursor]) -> None:
        # The enums that are used, wherever they are declared, and their typedefs.
        self.enums: dict[Cursor, None] = {}
        self._versions = abi.versioned_symbols(cursors)
        self.typedefs: dict[str, Typed] = {}
        self.callbacks: dict[str, ParameterNames] = {}
        self.oversized: list[Typed] = []
        self._structs: dict[str, Struct] = {}
        # A struct is known by its declaration. One with no tag gets a name that no other has.
        self._names: dict[Cursor, str] = {}
        self._taken = {c.spelling for c in cursors if c.kind in RECORDS and _has_tag(c)}
        self._waiting: list[tuple[Cursor, str]] = []
        self._depth = 0
        self._typedef_alignments: dict[str, int] = {}
        self._open_typedefs: set[str] = set()

    def structs(self) -> tuple[Struct, ...]:
        while self._waiting:
            self._read_struct(*self._waiting.pop())
        return tuple(
            replace(each, typedef_alignment=self._typedef_alignments.get(name, 0))
            for name, each in self._structs.items()
        )

    def function(self, name: str, cursor: Cursor, per_thread: Cursor) -> Function:
        declared = list(cursor.get_arguments())
        params = []
        for param, param_name in zip(declared, names_of(declared), strict=True):
            params.append(Typed(param_name, self._spell(param.type)))
            self._add_callback(f"{name}.{param_name}", param)
        ctype = cursor.type.get_canonical()
        # An `asm` label gives a function another symbol.
        symbols = [each.mangled_name.partition("@")[0] for each in (cursor, per_thread)]
        is_plain = all(map(is_identifier, symbols))
        return Function(
            name,
            self._spell(cursor.result_type),
            tuple(params),
            symbol=symbols[0] if is_plain else "",
            per_thread_symbol=symbols[1] if is_plain else "",
            deprecated=cursor.availability == AvailabilityKind.DEPRECATED,
            is_variadic=ctype.kind == TypeKind.FUNCTIONPROTO and ctype.is_function_variadic(),
            is_inline=is_inline(cursor),
            unsupported=abi.why_unsupported(cursor, self._versions)
            or ("" if is_plain else "its symbol is not a plain name"),
            location=location_of(cursor),
        )

    def variable(self, cursor: Cursor) -> Typed:
        return Typed(cursor.spelling, self._spell(cursor.type), location=location_of(cursor))

    def _add_callback(self, owner: str, cursor: Cursor) -> None:
        """Note the names of a function pointer's parameters, which are no part of its type."""
        signature = _base(cursor.type.get_canonical())
        if signature.kind == TypeKind.FUNCTIONPROTO:
            params = [c for c in cursor.get_children() if c.kind == CursorKind.PARM_DECL]
            if len(params) == len(signature.argument_types()) and any(c.spelling for c in params):
                self.callbacks[owner] = ParameterNames(owner, tuple(names_of(params)))

    def add_typedef(self, cursor: Cursor) -> None:
        name, target = cursor.spelling, cursor.underlying_typedef_type
        if name in DEFAULT.integers or name in self._open_typedefs:
            return
        if not is_identifier(name):
            # The name is left out, but its struct is bound, and must be as aligned.
            self._note_alignment(cursor)
            return
        self._open_typedefs.add(name)
        canonical = target.get_canonical()
        spelling = self._spell(target, f"{name}_target")
        if canonical.kind == TypeKind.ENUM and (
            enum := canonical.get_declaration().get_definition()
        ):
            self.enums |= dict.fromkeys((enum, cursor))
        else:
            self.typedefs[name] = Typed(name, spelling, location=location_of(cursor))
            self._add_callback(name, cursor)
        self._note_alignment(cursor)

    def _note_alignment(self, typedef: Cursor) -> None:
        canonical = typedef.type.get_canonical()
        if canonical.kind == TypeKind.RECORD and typedef.type.get_align() > canonical.get_align():
            struct = self.add_struct(canonical.get_declaration())
            known = self._typedef_alignments.get(struct, 0)
            self._typedef_alignments[struct] = max(known, typedef.type.get_align())

    def add_struct(self, cursor: Cursor, name_if_nameless: str = "nameless") -> str:
        """Return its name in the spec."""
        if cursor.canonical in self._names:
            return self._names[cursor.canonical]
        name = str(cursor.spelling)
        if not _has_tag(cursor):
            name = _free(name if is_identifier(name) else name_if_nameless, self._taken)
        self._names[cursor.canonical] = name
        self._taken.add(name)
        definition = cursor.get_definition()
        if definition and definition.type.get_size() <= MAX_STRUCT_SIZE:
            if self._depth < _DEEPEST:
                self._read_struct(definition, name)
            else:
                self._waiting.append((definition, name))
        elif definition:
            keyword = "union" if definition.kind == CursorKind.UNION_DECL else "struct"
            self.oversized.append(Typed(name, f"{keyword} {name}"))
        return name

    def _read_struct(self, definition: Cursor, name: str) -> None:
        self._depth += 1
        record = definition.type
        members = list(_members(record))
        names = names_of([cursor for cursor, _ in members])
        fields = [self._field(name, n, *each) for n, each in zip(names, members, strict=True)]
        self._depth -= 1
        if name in self._structs:
            raise InputError.at(location_of(definition), f"two structs are named {name}")
        self._structs[name] = Struct(
            name,
            size=record.get_size(),
            alignment=record.get_align(),
            fields=tuple(fields),
            is_union=definition.kind == CursorKind.UNION_DECL,
            is_nameless=name != definition.spelling,
            natural_alignment=abi.natural_alignment(record),
            has_hidden_members=abi.has_hidden_members(record),
            is_transparent=abi.is_transparent(definition),
            location=location_of(definition),
        )

    def _field(self, owner: str, name: str, cursor: Cursor, bits: int) -> Field:
        spelling = self._spell(cursor.type, f"{owner}_{name}")
        self._add_callback(f"{owner}.{name}", cursor)
        offset, bit = divmod(bits, 8)
        if not cursor.is_bitfield():
            return Field(name, spelling, offset)
        if (width := cursor.get_bitfield_width()) > 64:
            return Field(name, _UNSUPPORTED, offset)
        ctype = cursor.type.get_canonical()
        storage = ctype.get_declaration().enum_type if ctype.kind == TypeKind.ENUM else None
        is_signed = bool(storage and storage.get_canonical().kind in _SIGNED)
        return Field(name, spelling, offset, bit, width, is_signed)

    def _spell(self, ctype: Type, name_if_nameless: str = "nameless") -> str:
        """Return the type as it was written or, if a spec cannot hold that, what it comes to."""
        forms = [(ctype, ""), (ctype.get_canonical(), "")]
        if ctype.kind in _ARRAYS:  # As in `int a[static n]`.
            forms.append((ctype.element_type, " *"))
        for form, suffix in forms:
            spelling = self._written(form, name_if_nameless) + suffix
            try:
                parse_type(spelling)
            except ValueError:
                continue
            # Any other bracket is an attribute's or an operator's, and would read as a function.
            if "(" not in spelling or "(*" in spelling or _base(form).kind in _FUNCTIONS:
                return spelling
        return _UNSUPPORTED

    def _written(self, ctype: Type, name_if_nameless: str) -> str:
        base = _base(ctype)
        spelling = _IN_BRACKETS.sub("", _CONVENTION.sub("", ctype.spelling)).replace("[]", "[0]")
        if base.kind in _FUNCTIONS:
            params = base.argument_types() if base.kind == TypeKind.FUNCTIONPROTO else ()
            for part in (base.get_result(), *params):
                self._spell(part)
            return spelling
        declaration = base.get_declaration()
        if declaration is None:
            return spelling
        named = re.sub(r"^((const|volatile) )+", "", base.spelling)
        if declaration.kind == CursorKind.TYPEDEF_DECL:
            self.add_typedef(declaration)
            # A header may define a standard name in a way of its own.
            if DEFAULT.integers.get(named, (base.get_size(),))[0] != base.get_size():
                return spelling.replace(base.spelling, base.get_canonical().spelling)
        elif declaration.kind in RECORDS:
            keyword = "union" if declaration.kind == CursorKind.UNION_DECL else "struct"
            name = self.add_struct(declaration, name_if_nameless)
            if name != declaration.spelling:
                return spelling.replace(named, f"{keyword} {name}")
        elif declaration.kind == CursorKind.ENUM_DECL:
            if is_nameless(declaration) or not declaration.get_definition():
                return spelling.replace(named, declaration.enum_type.get_canonical().spelling)
            self.enums[declaration.get_definition()] = None
        return spelling


def _base(ctype: Type) -> Type:
    while ctype.kind == TypeKind.POINTER or ctype.kind in _ARRAYS:
        ctype = ctype.get_pointee() if ctype.kind == TypeKind.POINTER else ctype.element_type
    return ctype


def _has_tag(record: Cursor) -> bool:
    """Clang lends a struct with no tag the name of its typedef."""
    return is_identifier(record.spelling) and record.type.spelling != record.spelling


def _free(name: str, taken: set[str]) -> str:
    while name in taken:
        name += "_"
    taken.add(name)
    return name


def names_of(cursors: Sequence[Cursor]) -> list[str]:
    """Return names that a spec can hold, no two alike."""
    names = [str(cursor.spelling) for cursor in cursors]
    taken = set(names)
    return [
        name
        if is_identifier(name)
        else _free(re.sub(r"\W", "_", name, flags=re.ASCII) or f"arg{index}", taken)
        for index, name in enumerate(names)
    ]


def _members(record: Type) -> Iterator[tuple[Cursor, int]]:
    """Yield each field that has a name, those of nameless members too, with its offset in bits."""
    for cursor in record.get_fields():
        offset = cursor.get_field_offsetof()
        if cursor.spelling and "(" not in cursor.spelling:
            yield cursor, offset
        elif not cursor.is_bitfield():
            yield from ((c, offset + at) for c, at in _members(cursor.type.get_canonical()))
