"""From a C type to its value in Python, with the classes that this takes."""

import re
from dataclasses import replace
from functools import cached_property

from ...errors import Unbindable
from ...model.c_types import (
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
from ...model.decisions import DESCRIBED_LIBRARY, NAMED_LIBRARY, Overrides, matches_any
from ...model.declarations import Spec, Struct
from ...model.targets import DEFAULT, POINTER_SIZE, TARGETS
from ..overrides.names import ModuleNames
from ..plan.module import Facts
from ..plan.values import (
    Address,
    Boolean,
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
from .callbacks import Callbacks
from .imports import Imports

_POINTER = Integer(POINTER_SIZE, False)
# Families to which the core and the stubs give a meaning.
_OWN_FAMILIES = ("callback", "stream", "integer")


def _family(c_name: str) -> str:
    return f"{c_name}_" if c_name in _OWN_FAMILIES else re.sub(r"\W", "_", c_name)


class Catalog:
    def __init__(
        self, spec: Spec, overrides: Overrides, names: ModuleNames, imports: Imports
    ) -> None:
        self.types = Types(spec)
        self.structs = spec.structs
        self.functions = {each.name: each for each in spec.functions}
        self._spec, self.is_device_code = spec, bool(spec.source)
        defaults = (
            NAMED_LIBRARY if (spec.library or spec.source) and not spec.api else DESCRIBED_LIBRARY
        )
        self.policies = defaults.under(overrides.policies)
        self.supplies_pointers = self.policies.pointers == "supplied"
        self._has_plain_typedefs = self.policies.typedefs == "plain"
        self._null_is_none = self.policies.null_handles == "none"
        self.handles: dict[str, Handle] = {}
        self.names, self.imports = names, imports
        self.callbacks = Callbacks(spec, overrides, self.types, self.received)
        target = TARGETS.get(spec.target, DEFAULT)
        self._integers = target.integers
        # Numbers that go only by pointer: their parts, and how many.
        self._wide: dict[str, tuple[Integer | Float, int]] = {
            "long double": (Float(target.long_double_size), 1),
            "_Complex long double": (Float(target.long_double_size), 2),
            **{f"_Complex {name}": (Float(size), 2) for name, size in FLOATS.items()},
            **dict.fromkeys(("_Float16", "__fp16"), (Float(2), 1)),
            "__bf16": (Float(2, is_brain_float=True), 1),
            **dict.fromkeys(("__int128", "unsigned __int128"), (Integer(1, False), 16)),
        }
        self._overrides = overrides
        self._by_pointee: dict[str, Handle] = {}
        self._typedefs_of: dict[str, list[str]] = {}
        for typedef in spec.typedefs:
            resolved = self.types.resolve(Base(typedef.name))
            if isinstance(resolved, Base) and resolved.name not in self._integers:
                self._typedefs_of.setdefault(record_name(resolved), []).append(typedef.name)
                if self.types.struct(resolved) or not overrides.integer_handles:
                    names.of_class("typedef", typedef.name)
            elif not isinstance(resolved, Array):
                self._add_typedef(typedef.name, resolved)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The members and the integer constants, for conditions."""
        members = {each.name: each.value for enum in self._spec.enums for each in enum.members}
        return members | {e.name: e.value for e in self._spec.constants if isinstance(e.value, int)}

    def _add_typedef(self, name: str, resolved: CType) -> None:
        target = self.types.resolve(resolved.target) if isinstance(resolved, Pointer) else resolved
        pointee = target.name if isinstance(resolved, Pointer) and isinstance(target, Base) else ""
        if theirs := self.imports.handle(name, resolved) or (
            pointee and self.imports.handle(pointee)
        ):
            self.handles[name] = self._adopted(self.names.of_class("typedef", name), theirs)
            if pointee.startswith(("struct ", "union ")):
                self._by_pointee.setdefault(pointee, self.handles[name])
        elif isinstance(target, Signature):
            self._add_handle(name, _POINTER, "callback")
        elif isinstance(resolved, Base):
            if not (self._has_plain_typedefs or self._overrides.integer_handles):
                self._add_handle(name, Integer(*self._integers[resolved.name]), "")
        elif is_base(target, "void") or not isinstance(target, Base):
            if isinstance(target, Base) or not self._has_plain_typedefs:
                self._add_handle(name, _POINTER, _family(name))
        elif self._is_opaque(target) or not self._has_plain_typedefs:
            family = _family(record_name(target))
            self._by_pointee.setdefault(target.name, self._add_handle(name, _POINTER, family))

    def _adopted(self, name: str, theirs: Handle) -> Handle:
        return replace(theirs, name=name, parent="", null_is_none=self._null_is_none)

    def _facts(self, typedef: str) -> Facts:
        return self.imports.typedef_facts(self.types.resolve(Base(typedef)))

    def handle_facts(self) -> dict[str, Facts]:
        """By class, for those that a typedef names."""
        kept = self.handle_classes()
        typedefs = (
            key for key, each in self.handles.items() if key.isidentifier() and each in kept
        )
        return {self.handles[key].name: self._facts(key) for key in typedefs}

    def exported_handles(self, module: str) -> dict[str, tuple[Facts, Handle]]:
        kept = self.handle_classes()
        return {
            key: (self._facts(key), replace(each, origin=each.origin or f"{module}.{each.name}"))
            for key, each in (self._by_pointee | self.handles).items()
            if each in kept
        }

    def _add_handle(self, name: str, storage: Integer, family: str) -> Handle:
        if chosen := self._overrides.handle_families.get(name):
            family = chosen.value
        parent = self._overrides.driver_handles.get(name)
        class_name = self.names.of_class("typedef", name)
        handle = Handle(class_name, storage, family, null_is_none=self._null_is_none)
        if storage == _POINTER and matches_any(name, self._overrides.device_pointers):
            handle = replace(handle, is_device_pointer=True)
        self.handles[name] = replace(handle, parent=parent.value) if parent and family else handle
        return self.handles[name]

    def _is_opaque(self, ctype: Base) -> bool:
        return record_name(ctype) != ctype.name and not self.types.struct(ctype)

    def handle_classes(self) -> tuple[Handle, ...]:
        is_kept = (lambda h: h.family == "callback") if self._overrides.integer_handles else bool
        return tuple(filter(is_kept, self.handles.values()))

    def c_names(self, struct: Struct) -> list[str]:
        return list(dict.fromkeys([struct.name, *self._typedefs_of.get(struct.name, ())]))

    def class_names(self, struct: Struct) -> list[str]:
        """Return a struct's names, the class's own first: the typedef that callers write."""
        typedefs = self._typedefs_of.get(struct.name, [])
        ordered = sorted(typedefs, key=lambda name: bool(re.search(r"_[vV]\d+$", name)))
        names = [self.names.of_class("typedef", name) for name in ordered]
        if struct.is_nameless or (names and self._overrides.class_names):
            return names or [self.names.of_class("tag", f"_{struct.name}")]
        return (
            names if struct.name in typedefs else [*names, self.names.of_class("tag", struct.name)]
        )

    def of(self, ctype: CType, owner: str = "") -> Value | None:
        """Return the value, or None for an array, a pointer to values or an unknown type.

        `owner` is the parameter or the field that has this type, as OWNER.NAME.
        """
        forms = self.types.expansions(ctype)
        resolved = forms[-1]
        if isinstance(resolved, Pointer):
            targets = self.types.expansions(resolved.target)
            if isinstance(signature := targets[-1], Signature):
                names = [each.name for each in (*forms, *targets) if isinstance(each, Base)]
                name = next((self.handles[each].name for each in names if each in self.handles), "")
                return self.callbacks.value(name, signature, [*filter(None, [owner]), *names])
        for form in forms:
            if isinstance(form, Base) and (handle := self.handles.get(form.name)):
                if isinstance(resolved, Signature):
                    return None
                return Opaque() if self._overrides.integer_handles else handle
        if isinstance(resolved, Pointer):
            return self._pointer(self.types.resolve(resolved.target))
        return self._plain(resolved) if isinstance(resolved, Base) else None

    def _pointer(self, target: CType) -> Value | None:
        if not isinstance(target, Base):
            return None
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
            typedefs = self._typedefs_of.get(tag)
            name = self.names.of_class(*(("typedef", typedefs[0]) if typedefs else ("tag", tag)))
            own = Handle(name, _POINTER, _family(tag))
            own = self._adopted(name, self.imports.handle(target.name) or own)
            self.handles[f"{target.name} *"] = self._by_pointee[target.name] = own
        handle = self._by_pointee.get(target.name)
        return Opaque() if handle and self._overrides.integer_handles else handle

    def _plain(self, ctype: Base) -> Value | None:
        if ctype.name in self._integers:
            return Integer(*self._integers[ctype.name])
        if ctype.name in FLOATS:
            return Float(FLOATS[ctype.name])
        if self.is_device_code and ctype.name in ("_Float16", "__bf16"):
            return self._wide[ctype.name][0]
        if (enum := self.types.enum(ctype)) and (base := enum_type(enum)):
            return EnumValue(self.names.enum(enum.name), Integer(*self._integers[base]))
        if ctype.name in BOOLEANS:
            return Boolean()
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
        if isinstance(struct, StructValue):
            return StructPointer(struct, is_const(self.types.resolve(pointee)))
        return Address()

    def pointee(self, ctype: CType) -> Value:
        """Return what a pointer leads to."""
        pointee = self.types.pointee(ctype)
        is_pointer = pointee and isinstance(self.types.resolve(pointee), Pointer)
        if not (value := pointee and (self.received if is_pointer else self.of)(pointee)):
            raise Unbindable("its type is not supported")
        return value

    def selected(self, spelling: str) -> FieldValue:
        """Return the value for the type of an attribute or an option."""
        special: dict[str, FieldValue] = {
            "flags": Flags(),
            "char *": Address(is_written=True),
            "dense array": Address(is_any_dense_order=True),
        }
        special |= {"half": Float(2), "bfloat16": Float(2, is_brain_float=True)}
        if spelling in special:
            return special[spelling]
        if spelling.startswith("complex "):
            return FixedArray(self.selected(spelling.removeprefix("complex ")), 2)
        ctype = parse_type(spelling)
        if isinstance(array := self.types.resolve(ctype), Array):
            return self._array(array)
        return self.of(ctype) or PointerArray(self.pointee(ctype))

    def _array(self, array: Array) -> FieldValue:
        if is_base(self.types.resolve(array.item), "char"):
            return Characters(array.length, is_text=True)
        inner = self.types.resolve(array.item)
        item = self._array(inner) if isinstance(inner, Array) else self.received(array.item)
        if not (item and item.size):
            raise Unbindable("its type is not supported")
        return FixedArray(item, array.length or None)

    def items_of(self, ctype: CType) -> tuple[Value | None, int]:
        """Return what a pointer parameter leads to, and the bytes that its type promises there."""
        pointee = self.types.pointee(ctype) or ctype
        is_array = isinstance(self.types.resolve(ctype), Array)
        element, count = self.types.element(ctype if is_array else pointee)
        if isinstance(base := self.types.resolve(element), Base) and base.name in self._wide:
            part, parts = self._wide[base.name]
            return part, part.size * parts * count
        item = self.received(element)
        return item, item.size * count if item and (item.size > 1 or count > 1) else 0

    def number_at(self, ctype: CType) -> FieldValue | None:
        """Return the number that a pointer leads to. Two floats are a complex one."""
        item, size = self.items_of(ctype)
        if struct := self.types.struct(self.types.pointee(ctype) or ctype):
            parts = [self.of(parse_type(each.type)) for each in struct.fields]
            item = parts[0] if len(parts) == 2 and parts[0] == parts[1] else None
        return FixedArray(item, 2) if isinstance(item, Float) and size == 2 * item.size else item
