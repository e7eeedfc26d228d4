"""What each C type is in Python: the one table that parameters and fields both go by."""

import re
from dataclasses import dataclass, replace

from ..formats.overrides import Overrides
from ..model.c_types import FLOATS, FUNCTION, INTEGERS, CType, Types, enum_type, parse_type
from ..model.declarations import Spec, Struct
from .names import python_name
from .plan import HandlePlan, Unbindable

POINTER_SIZE = 8


@dataclass(frozen=True)
class Value:
    """A type that a variable, a field or an array's item can have."""

    # integer, float, enum, handle, struct, address or text
    category: str
    # Its spelling for the core; see converters/definitions.pxi.
    kind: str
    size: int
    # The C type of a variable that holds it. A struct has none.
    c_type: str
    reads: str
    takes: str
    is_signed: bool = False

    @property
    def bits(self) -> int:
        return 8 * self.size


ADDRESS = Value("address", "address", POINTER_SIZE, "void *", "int", "_Pointer")
TEXT = Value("text", "text", POINTER_SIZE, "void *", "bytes | None", "_Text")
_CALLBACK = Value("handle", "callback", POINTER_SIZE, "void *", "int", "_Integer | None")


def integer(c_name: str) -> Value:
    size, is_signed = INTEGERS[c_name]
    kind = f"{'' if is_signed else 'u'}int{8 * size}"
    return Value("integer", kind, size, f"{kind}_t", "int", "_Integer", is_signed)


def kind_variable(spelling: str) -> str:
    return "_kind_" + spelling.replace(":", "_")


def record_name(base: str) -> str:
    return re.sub(r"^(struct|union) ", "", base)


class Values:
    def __init__(self, spec: Spec, overrides: Overrides) -> None:
        self.types = Types(spec)
        self.structs = {struct.name: struct for struct in spec.structs}
        self.handles: list[HandlePlan] = []
        self._overrides = overrides
        self._handles: dict[str, Value] = {}
        self._handles_by_target: dict[str, Value] = {}
        self._struct_typedefs: dict[str, list[str]] = {name: [] for name in self.structs}
        for typedef in spec.typedefs:
            target = self.types.resolve(CType(typedef.name))
            if target.lengths:
                continue
            if not target.depth and record_name(target.base) in self.structs:
                self._struct_typedefs[record_name(target.base)].append(typedef.name)
            else:
                self._add_handle(typedef.name, target)

    def _add_handle(self, name: str, target: CType) -> None:
        if not target.depth and target.base in INTEGERS:
            storage, family = integer(target.base), ""
        elif target.base == FUNCTION:
            storage, family = replace(ADDRESS, kind="uint64"), "callback"
        elif target.depth:
            storage = replace(ADDRESS, kind="uint64")
            family = name if target.base == "void" else re.sub(r"\W", "_", record_name(target.base))
        else:
            return
        if name in self._overrides.handle_families:
            family = self._overrides.handle_families[name].value
        parent = self._overrides.driver_handles.get(name)
        class_name = python_name(name)
        takes = "_Stream" if family == "stream" else "_Integer | None"
        value = replace(storage, category="handle", kind=class_name, reads=class_name, takes=takes)
        self._handles[name] = value
        if target.depth == 1 and target.base not in ("void", FUNCTION):
            self._handles_by_target.setdefault(target.base, value)
        words = (class_name, storage.kind, family, parent.value if parent and family else "")
        row = " ".join(filter(None, words))
        self.handles.append(
            HandlePlan(class_name, kind_variable(class_name), row, family == "stream")
        )

    def class_names(self, struct: Struct) -> list[str]:
        """Return a struct's names, the class's own first: the typedef that callers write."""
        if struct.is_nameless:
            return [f"_{struct.name}"]
        typedefs = self._struct_typedefs[struct.name]
        names = sorted(typedefs, key=lambda name: bool(re.search(r"_[vV]\d+$", name)))
        return [python_name(name) for name in dict.fromkeys([*names, struct.name])]

    def struct_of(self, ctype: CType) -> Struct | None:
        resolved = self.types.resolve(ctype)
        is_plain = not resolved.depth and not resolved.lengths
        return self.structs.get(record_name(resolved.base)) if is_plain else None

    def of(self, ctype: CType) -> Value | None:
        """Return the value, or None for an array, a pointer to values or an unknown type."""
        for form in self.types.expansions(ctype):
            if form.lengths:
                return None
            if form.base in self._handles:
                is_function = self.types.resolve(CType(form.base)) == CType(FUNCTION)
                return self._handles[form.base] if form.depth == is_function else None
        if form.depth == 1:
            if form.base == "void":
                return ADDRESS
            if form.base == "char" and form.consts[0]:
                return TEXT
            return _CALLBACK if form.base == FUNCTION else self._handles_by_target.get(form.base)
        return None if form.depth else self._plain(form)

    def _plain(self, ctype: CType) -> Value | None:
        if ctype.base in INTEGERS:
            return integer(ctype.base)
        if ctype.base in FLOATS:
            size = 4 if ctype.base == "float" else 8
            return Value("float", ctype.base, size, ctype.base, "float", "float")
        if (enum := self.types.enum(ctype)) and enum_type(enum):
            storage, name = integer(enum_type(enum)), python_name(enum.name)
            kind = f"{name}:{storage.kind}"
            return replace(storage, category="enum", kind=kind, reads=name, takes="_Index")
        if struct := self.struct_of(ctype):
            name = self.class_names(struct)[0]
            return Value("struct", name, struct.size, "", name, name)
        return None

    def pointee(self, ctype: CType) -> tuple[Value, bool]:
        """Return what a pointer leads to, and whether that is const."""
        for form in self.types.expansions(ctype):
            if form.lengths:
                break
            if form.depth:
                if value := self.of(form.pointee):
                    return value, self.types.resolve(form.pointee).is_const
                break
        raise Unbindable("no rule covers its type")

    def selected(self, spelling: str) -> str:
        """Return the core's kind for the type of an attribute's or an option's value."""
        special = {
            "bool": "bool",
            "flags": "flags32",
            "char *": "written_address",
            "int[]": "int32[]",
        }
        if spelling in special:
            return special[spelling]
        ctype = parse_type(spelling)
        if ctype.base == "char" and len(ctype.lengths) == 1:
            return f"string[{ctype.lengths[0]}]"
        value = self.of(ctype)
        return value.kind if value else f"{self.pointee(ctype)[0].kind}*"
