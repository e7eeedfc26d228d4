"""From a C type to its value in Python, with the classes that this takes."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace

from ..model.c_types import (
    BOOLEANS,
    FLOATS,
    Array,
    Base,
    CType,
    Pointer,
    Signature,
    Types,
    enum_type,
    is_base,
    is_const,
    parse_type,
    record_name,
)
from ..model.decisions import DESCRIBED_LIBRARY, NAMED_LIBRARY, Overrides
from ..model.declarations import Spec, Struct
from ..model.targets import DEFAULT, POINTER_SIZE, TARGETS
from .names import python_name
from .plan import Unbindable
from .values import (
    Address,
    Boolean,
    Callback,
    Carrier,
    Characters,
    EnumValue,
    FieldValue,
    FixedArray,
    Flags,
    Float,
    Handle,
    Integer,
    Opaque,
    PointerArray,
    StructPointer,
    StructValue,
    Text,
    Value,
)

_POINTER = Integer(POINTER_SIZE, False)
# The largest struct that any target passes in registers: four doubles, on arm64.
_REGISTER_BYTES = 32


class Catalog:
    def __init__(self, spec: Spec, overrides: Overrides, taken: Container[str]) -> None:
        self.types = Types(spec)
        self.structs = spec.structs
        defaults = NAMED_LIBRARY if spec.library and not spec.api else DESCRIBED_LIBRARY
        self.policies = defaults.under(overrides.policies)
        self.supplies_pointers = self.policies.pointers == "supplied"
        self._has_plain_typedefs = self.policies.typedefs == "plain"
        self._null_is_none = self.policies.null_handles == "none"
        self.handles: dict[str, Handle] = {}
        self._integers = TARGETS.get(spec.target, DEFAULT).integers
        self._overrides = overrides
        self._taken = taken
        self._by_pointee: dict[str, Handle] = {}
        self._typedefs_of: dict[str, list[str]] = {}
        self._depth = 0
        for typedef in spec.typedefs:
            resolved = self.types.resolve(Base(typedef.name))
            if isinstance(resolved, Base) and resolved.name not in self._integers:
                self._typedefs_of.setdefault(record_name(resolved), []).append(typedef.name)
            elif not isinstance(resolved, Array):
                self._add_typedef(typedef.name, resolved)

    def _add_typedef(self, name: str, resolved: CType) -> None:
        target = self.types.resolve(resolved.target) if isinstance(resolved, Pointer) else resolved
        if isinstance(target, Signature):
            self._add_handle(name, _POINTER, "callback")
        elif isinstance(resolved, Base):
            if not (self._has_plain_typedefs or self._overrides.integer_handles):
                self._add_handle(name, Integer(*self._integers[resolved.name]), "")
        elif is_base(target, "void") or not isinstance(target, Base):
            if isinstance(target, Base) or not self._has_plain_typedefs:
                self._add_handle(name, _POINTER, name)
        elif self._is_opaque(target) or not self._has_plain_typedefs:
            family = re.sub(r"\W", "_", record_name(target))
            self._by_pointee.setdefault(target.name, self._add_handle(name, _POINTER, family))

    def _add_handle(self, name: str, storage: Integer, family: str) -> Handle:
        if chosen := self._overrides.handle_families.get(name):
            family = chosen.value
        parent = self._overrides.driver_handles.get(name)
        handle = Handle(self._class_name(name), storage, family, null_is_none=self._null_is_none)
        self.handles[name] = replace(handle, parent=parent.value) if parent and family else handle
        return self.handles[name]

    def _class_name(self, name: str) -> str:
        """In C a tag may be the name of a function or a constant too."""
        return f"struct_{name}" if name in self._taken else python_name(name)

    def _is_opaque(self, ctype: Base) -> bool:
        return record_name(ctype) != ctype.name and not self.types.struct(ctype)

    def handle_classes(self) -> tuple[Handle, ...]:
        is_kept = (lambda h: h.family == "callback") if self._overrides.integer_handles else bool
        return tuple(filter(is_kept, self.handles.values()))

    def class_names(self, struct: Struct) -> list[str]:
        """Return a struct's names, the class's own first: the typedef that callers write."""
        if struct.is_nameless:
            return [f"_{struct.name}"]
        typedefs = self._typedefs_of.get(struct.name, ())
        names = sorted(typedefs, key=lambda name: bool(re.search(r"_[vV]\d+$", name)))
        return [self._class_name(name) for name in dict.fromkeys([*names, struct.name])]

    def of(self, ctype: CType) -> Value | None:
        """Return the value, or None for an array, a pointer to values or an unknown type."""
        for form in self.types.expansions(ctype):
            if isinstance(form, Base) and (handle := self.handles.get(form.name)):
                resolved = self.types.resolve(form)
                if isinstance(resolved, Signature):
                    return None
                if isinstance(resolved, Pointer) and (found := self._callback(resolved, handle)):
                    return found
                return Opaque() if self._overrides.integer_handles else handle
        if isinstance(form, Pointer):
            return self._pointer(form)
        return self._plain(form) if isinstance(form, Base) else None

    def _pointer(self, pointer: Pointer) -> Value | None:
        named = self.handles.get(pointer.target.name) if isinstance(pointer.target, Base) else None
        target = self.types.resolve(pointer.target)
        if not isinstance(target, Base):
            return self._callback(pointer, named)
        if target.name == "void":
            return Address()
        if target.name == "char" and target.is_const:
            return Text()
        if (
            target.name not in self._by_pointee
            and self._has_plain_typedefs
            and self._is_opaque(target)
        ):
            tag = record_name(target)
            name = self._typedefs_of.get(tag, [tag])[0]
            self.handles[f"{name} *"] = self._by_pointee[target.name] = Handle(
                self._class_name(name), _POINTER, tag, null_is_none=self._null_is_none
            )
        handle = self._by_pointee.get(target.name)
        return Opaque() if handle and self._overrides.integer_handles else handle

    def _callback(self, pointer: Pointer, handle: Handle | None) -> Callback | None:
        signature = self.types.resolve(pointer.target)
        if not isinstance(signature, Signature):
            return None
        callback = Callback(handle.name if handle else "")
        if signature.is_variadic or self._depth:
            return callback
        self._depth += 1
        params = [self.received(param) for param in signature.params]
        returns = self.received(signature.returns)
        self._depth -= 1
        known = [value for value in params if value and not isinstance(value, StructValue)]
        is_void = is_base(self.types.resolve(signature.returns), "void")
        if len(known) < len(params) or not (is_void or returns) or isinstance(returns, StructValue):
            return callback
        # Nothing could keep alive the memory of an object that a callback returned.
        returns = Opaque() if isinstance(returns, Address | Text | StructPointer) else returns
        return replace(callback, params=tuple(known), returns=returns)

    def _plain(self, ctype: Base) -> Value | None:
        if ctype.name in self._integers:
            return Integer(*self._integers[ctype.name])
        if ctype.name in FLOATS:
            return Float(FLOATS[ctype.name])
        if ctype.name in BOOLEANS:
            return Boolean()
        if (enum := self.types.enum(ctype)) and (base := enum_type(enum)):
            return EnumValue(python_name(enum.name), Integer(*self._integers[base]))
        if struct := self.types.struct(ctype):
            return StructValue(self.class_names(struct)[0], struct.size)
        return None

    def received(self, ctype: CType) -> Value | None:
        """Return the value of what C hands over, where any pointer is at least an address."""
        if value := self.of(ctype):
            return value
        if (pointee := self.types.pointee(ctype)) is None:
            return None
        struct = self.of(pointee)
        return StructPointer(struct) if isinstance(struct, StructValue) else Address()

    def pointee(self, ctype: CType) -> tuple[Value, bool]:
        """Return what a pointer leads to, and whether that is const."""
        pointee = self.types.pointee(ctype)
        is_pointer = pointee and isinstance(self.types.resolve(pointee), Pointer)
        value = pointee and (self.received if is_pointer and self.supplies_pointers else self.of)(
            pointee
        )
        if not (pointee and value):
            raise Unbindable("no rule covers its type")
        return value, is_const(self.types.resolve(pointee))

    def selected(self, spelling: str) -> FieldValue:
        """Return the value for the type of an attribute or an option."""
        special: dict[str, FieldValue] = {
            "flags": Flags(),
            "char *": Address(is_written=True),
            "int[]": FixedArray(Integer(4, True), None),
        }
        if spelling in special:
            return special[spelling]
        ctype = parse_type(spelling)
        if isinstance(ctype, Array) and is_base(ctype.item, "char"):
            return Characters(ctype.length, is_text=True)
        return self.of(ctype) or PointerArray(self.pointee(ctype)[0])

    def carrier(self, ctype: CType) -> Carrier:
        """Return numbers that every target passes as it does this struct."""
        struct = self.types.struct(ctype)
        if not struct or not struct.size or struct.alignment > 8:
            raise Unbindable("it passes by value a struct that is empty or over-aligned")
        word = Integer(struct.alignment, False)
        if struct.size > _REGISTER_BYTES:
            return Carrier(((word, struct.size // word.size),))
        leaves = list(self._leaves(struct, 0))
        runs: list[tuple[Integer | Float, int]] = []
        for start in range(0, struct.size, word.size):
            inside = {v for at, v in leaves if at < start + word.size and start < at + v.size}
            floats = [value for value in inside if isinstance(value, Float)]
            if len(floats) == len(inside) > 1 or any(at % value.size for at, value in leaves):
                raise Unbindable(
                    "it passes by value a packed struct, or a union of two float types"
                )
            number = floats[0] if len(floats) == len(inside) == 1 else word
            if number.size > word.size:
                raise Unbindable("it passes by value a packed struct")
            count = runs.pop()[1] if runs and runs[-1][0] == number else 0
            runs.append((number, count + word.size // number.size))
        return Carrier(tuple(runs))

    def _leaves(self, struct: Struct, start: int) -> Iterator[tuple[int, Integer | Float]]:
        for field in struct.fields:
            element, count = self.types.element(parse_type(field.type))
            value, offset = self.received(element), start + field.offset
            if value is None:
                raise Unbindable(f"it passes by value a struct that holds a `{field.type}`")
            if field.width:
                count, value = (field.bit + field.width + 7) // 8, Integer(1, False)
            for at in range(offset, offset + count * value.size, value.size or 1):
                if nested := self.types.struct(element):
                    yield from self._leaves(nested, at)
                else:
                    yield at, value if isinstance(value, Float) else Integer(value.size, False)
