"""From a spec's types to their spellings in ctypes."""

import functools
import itertools
import re
import struct as packing
from collections.abc import Container, Iterator
from dataclasses import replace

from ..errors import Unbindable
from ..lower.module import LoweredTypes
from ..lower.overrides.names import field_names
from ..lower.plan.lengths import Count
from ..lower.plan.module import StructPlan
from ..lower.plan.values import (
    Bits,
    Boolean,
    Callback,
    CallbackPointer,
    Characters,
    EnumValue,
    Float,
    Handle,
    Integer,
)
from ..model.c_types import Array, Base, CType, Pointer, Signature, is_base, parse_type
from ..model.decisions import Overrides
from ..model.declarations import Field, Struct
from ..model.targets import DEFAULT, POINTER_SIZE, TARGETS
from .layouts import Arranger, Layout, Slot
from .names import Names, is_mangled
from .plan import Alias, BitField, Class, Completion, Definition, HandleClass, Member

_NAMED = {
    "int": "c_int",
    "unsigned int": "c_uint",
    "size_t": "c_size_t",
    "long double": "c_longdouble",
}
# Python's allocator aligns no further.
_MOST_ALIGNED = 16
_SIZE = re.compile(r"(?i)(size|len|length|bytes|count|^n)$")


class CtypesTypes:
    def __init__(self, types: LoweredTypes, overrides: Overrides, names: Names) -> None:
        spec, catalog = types.spec, types.catalog
        self._spec, self._catalog, self._types = spec, catalog, catalog.types
        self._structs, self._overrides, self._names = types.structs, overrides, names
        self._long_double = TARGETS.get(spec.target, DEFAULT).long_double_size
        self._ctypes = names.own("ctypes")
        self.definitions: list[Definition] = []
        # The callback types that ctypes cannot make, each with the reason.
        self.only_addresses: dict[str, str] = {}
        self._handles: set[str] = set()
        self._declared: set[str] = set()
        self._begun: set[str] = set()
        self._aliases: dict[str, str] = {}
        self.layout = functools.cache(self._arranged)

    def define_all(self) -> Iterator[tuple[str, str]]:
        """Yield the structs that are left out, each with the reason."""
        for struct in self._spec.structs:
            try:
                self._define(struct)
            except Unbindable as reason:
                yield self._structs[struct.name].name, str(reason)
        for typedef in self._spec.typedefs:
            try:
                self.spell(Base(typedef.name))
            except Unbindable:
                continue  # Whatever uses it says why.

    def reachable(self, name: str, hidden: Container[str] = ()) -> str:
        """Return a name for it that a class body does not mangle, and no parameter hides."""
        if name not in hidden and not is_mangled(name):
            return name
        alias = Alias(self._catalog.names.of_class("alias", f"_c_{name}"), name)
        self.definitions += [] if alias in self.definitions else [alias]
        return alias.name

    def handle(self, ctype: CType) -> str:
        """Return its class if it is a handle. Inside other types it is still a c_void_p."""
        value, target = self._catalog.of(ctype), self._types.pointee(ctype)
        is_opaque = isinstance(target and self._types.resolve(target), Base)
        if not (isinstance(value, Handle) and target and is_opaque) or value.is_device_pointer:
            return ""
        if self._types.struct(target) or self._catalog.of(target):
            return ""
        if value.name not in self._handles:
            self._handles.add(value.name)
            self.definitions.append(HandleClass(value.name, value.family))
        return self.reachable(value.name)

    def _own(self, name: str) -> str:
        return f"{self._ctypes}.{name}"

    def measure(self, ctype: CType) -> tuple[int, int]:
        """Return its size and its alignment, in ctypes."""
        element, count = self._types.element(ctype)
        resolved = self._types.resolve(element)
        if struct := self._types.struct(element):
            self.layout(struct)
            return count * struct.size, struct.alignment
        if isinstance(resolved, Pointer):
            return count * POINTER_SIZE, POINTER_SIZE
        value = self._catalog.of(resolved) if isinstance(resolved, Base) else None
        size = self._long_double if is_base(resolved, "long double") else value.size if value else 0
        if not size:
            raise Unbindable("ctypes has no such type")
        return count * size, size

    def spell(self, ctype: CType, owner: str = "") -> str:
        """Define all that it names. A struct that it only points to may be just declared."""
        forms = self._types.expansions(ctype)
        if struct := self._types.struct(ctype):
            self._define(struct)
            return self.reachable(self._structs[struct.name].name)
        if self.handle(ctype):
            return self._own("c_void_p")
        if isinstance(ctype, Base) and len(forms) > 1 and not self._types.enum(ctype):
            return self._alias(ctype.name, forms[1])
        match resolved := forms[-1]:
            case Pointer(target):
                return self._pointer(target, owner)
            case Signature():
                return self._callback(resolved, owner)
            case Array(item, length):
                if is_base(self._types.resolve(item), "char"):
                    return f"{self._own('c_char')} * {length}"
                return f"{self._names.own('_array')}({self.spell(item, owner)}, {length})"
        if resolved.name in _NAMED:
            return self._own(_NAMED[resolved.name])
        value = self._catalog.of(resolved)
        match value.storage if isinstance(value, EnumValue) else value:
            case Integer(size, is_signed):
                return self._own(f"c_{'' if is_signed else 'u'}int{8 * size}")
            case Float(size):
                return self._own("c_float" if size == 4 else "c_double")
            case Boolean():
                return self._own("c_bool")
        raise Unbindable(f"ctypes has no `{resolved.name}`")

    def _alias(self, c_name: str, target: CType) -> str:
        if c_name not in self._aliases:
            spelling = self.spell(target, c_name)
            if c_name not in self._aliases:
                name = self._aliases[c_name] = self._catalog.names.of_class("typedef", c_name)
                self.definitions.append(Alias(name, spelling))
        return self.reachable(self._aliases[c_name])

    def _pointer(self, target: CType, owner: str = "") -> str:
        resolved = self._types.resolve(target)
        if isinstance(resolved, Signature):
            return self.spell(target, owner)
        if is_base(resolved, "char"):
            is_text = isinstance(resolved, Base) and resolved.is_const
            return self._own("c_char_p" if is_text else f"POINTER({self._own('c_char')})")
        if struct := self._types.struct(target):
            return self._own(f"POINTER({self.reachable(self._declare(struct, is_whole=False))})")
        try:
            # An array of a struct would fix that struct's layout before it has its fields.
            if isinstance(resolved, Array) and self._types.struct(self._types.element(target)[0]):
                return self._pointer(self._types.element(target)[0])
            self.measure(target)
        except Unbindable:
            return self._own("c_void_p")
        return self._own(f"POINTER({self.spell(target)})")

    def passed(self, ctype: CType, owner: str = "") -> str:
        if isinstance(array := self._types.resolve(ctype), Array):
            return self._pointer(array.item)
        return "None" if is_base(self._types.resolve(ctype), "void") else self.spell(ctype, owner)

    def _parts(self, signature: Signature) -> list[str]:
        if signature.is_variadic:
            raise Unbindable("it is variadic")
        if any(map(self._types.struct, (signature.returns, *signature.params))):
            raise Unbindable("it passes a struct by value")
        return [*map(self.passed, (signature.returns, *signature.params))]

    def can_call_back(self, signature: Signature) -> bool:
        try:
            return bool(self._parts(signature))
        except Unbindable:
            return False

    def _callback(self, signature: Signature, owner: str) -> str:
        """One that ctypes cannot make is an address."""
        try:
            returns, *params = self._parts(signature)
        except Unbindable as reason:
            self.only_addresses[owner] = f"a callback here is only an address, since {reason}"
            return self._own("c_void_p")
        if isinstance(self._types.resolve(signature.returns), Pointer):
            returns = self._own("c_void_p")
        text, lengths = self._own("c_char_p"), self._lengths(signature, owner)
        lengths = {at: count for at, count in lengths.items() if params[at] == text}
        names = next((each.names for each in self._spec.callbacks if each.name == owner), ())
        counts = [isinstance(self._catalog.of(each), Integer) for each in signature.params]
        for at in (at for at, each in enumerate(params) if each == text):
            # Text that may have a length stays a pointer, since ctypes would stop at a null.
            is_after_size = at and counts[at - 1] and _SIZE.search("".join(names[at - 1 : at]))
            if at in lengths or any(counts[at + 1 : at + 2]) or is_after_size:
                params[at] = self._own(f"POINTER({self._own('c_char')})")
        counted = [f"lengths={(*lengths.items(),)}"] if lengths else []
        return f"{self._names.own('_callback_type')}({', '.join([returns, *params, *counted])})"

    def _lengths(self, signature: Signature, owner: str) -> dict[int, int]:
        """By the place of each pointer that the compiled module counts, that of its count."""
        value = self._catalog.callbacks.value("", signature, [owner])
        params = value.params if isinstance(value, Callback) else None
        return {
            at: int(each.length.name.removeprefix("arg"))
            for at, each in enumerate(params or ())
            if isinstance(each, CallbackPointer) and isinstance(each.length, Count)
        }

    def _arranged(self, struct: Struct) -> Layout:
        most = min(_MOST_ALIGNED, self._long_double)
        if (alignment := max(struct.alignment, struct.typedef_alignment)) > most:
            name = self._structs[struct.name].name
            raise Unbindable(f"{name} is aligned to {alignment} bytes, which ctypes cannot promise")
        names, slots = field_names(struct, self._overrides), []
        for field in (each for each in struct.fields if not each.width):
            ctype = parse_type(field.type)
            try:
                size, alignment = self.measure(ctype)
            except Unbindable:
                if self._types.struct(self._types.element(ctype)[0]):
                    raise
                continue
            spell = functools.partial(self._field_type, struct, ctype, field.name)
            slots.append(Slot(names[field.name], field.offset, size, alignment, spell))
        taken, own = set(names.values()), self._structs[struct.name].name
        numbers = itertools.count(1)

        def field_name(stem: str) -> str:
            return next(name for each in numbers if (name := f"{stem}{each}") not in taken)

        def class_name() -> str:
            return self._catalog.names.of_class("layer", f"_{own.lstrip('_')}_part{next(numbers)}")

        layout = Arranger(self._ctypes, field_name, class_name).layout(struct, slots)
        is_whole = len(slots) == len(struct.fields) and not struct.has_hidden_members
        return replace(layout, is_plain=layout.is_plain and is_whole)

    def _field_type(self, struct: Struct, ctype: CType, name: str) -> str:
        """A struct that has nothing but an array of char is an id, and its items are numbers."""
        element, count = self._types.element(ctype)
        if len(struct.fields) == 1 and count > 1 and is_base(self._types.resolve(element), "char"):
            return f"{self._names.own('_array')}({self._own('c_uint8')}, {count})"
        try:
            return self.spell(ctype, f"{struct.name}.{name}")
        except Unbindable:
            # It points to a struct that is left out.
            return self._own("c_void_p" if element == ctype else f"c_void_p * {count}")

    def _declare(self, struct: Struct, is_whole: bool) -> str:
        layout, plan = self.layout(struct), self._structs[struct.name]
        members = layout.members() if is_whole else None
        if struct.name in self._declared:
            self.definitions += [] if members is None else [Completion(plan.name, members)]
            return plan.name
        self._declared.add(struct.name)
        parts = layout, *(each for _, each in layout.layers)
        shown = {slot.name for part in parts for slot in part.slots}
        names = field_names(struct, self._overrides)
        plain = [(names[e.name], parse_type(e.type)) for e in struct.fields if not e.width]
        handles = [Member(name, cls) for name, each in plain if (cls := self.handle(each))]
        texts = (e for e in plan.fields if isinstance(e.value, Characters) and e.value.is_text)
        self.definitions.append(
            Class(
                plan.name,
                layout.is_union,
                members,
                layout.pack,
                layout.anonymous,
                tuple(self._bit_fields(plan)),
                tuple(self._defaults(struct, plan, shown)),
                tuple(e.name for e in struct.fields if not e.width and names[e.name] not in shown),
                tuple(handles),
                tuple(name for name, each in plain if self._types.enum(each)),
                tuple(each.name for each in texts),
            )
        )
        self.definitions += (Alias(each, plan.name) for each in plan.aliases)
        return plan.name

    def _define(self, struct: Struct) -> None:
        layout = self.layout(struct)
        if struct.name not in self._begun:
            self._begun.add(struct.name)
            # Spelling a layer's fields may define other classes, so it comes first.
            for name, layer in layout.layers:
                members = layer.members()
                self.definitions.append(Class(name, False, members, layer.pack))
            self._declare(struct, is_whole=True)

    def _bit_fields(self, plan: StructPlan) -> Iterator[BitField]:
        for field in plan.fields:
            if isinstance(bits := field.value, Bits):
                whole = bits.value.storage if isinstance(bits.value, EnumValue) else bits.value
                is_signed = isinstance(whole, Integer) and whole.is_signed
                yield BitField(field.name, 8 * field.offset + bits.bit, bits.width, is_signed)

    def _defaults(
        self, struct: Struct, plan: StructPlan, shown: set[str]
    ) -> Iterator[tuple[str, int | float | bytes]]:
        image, names = bytearray(struct.size + 3), field_names(struct, self._overrides)
        for offset, word in plan.defaults:
            before = int.from_bytes(image[offset : offset + 4], "little")
            image[offset : offset + 4] = (before | word).to_bytes(4, "little")
        for field in struct.fields if plan.defaults else ():
            if names[field.name] in shown and any(data := self._bytes_of(field, image)):
                value = self._catalog.of(self._types.resolve(parse_type(field.type)))
                match value.storage if isinstance(value, EnumValue) else value:
                    case Integer(_, is_signed):
                        yield names[field.name], int.from_bytes(data, "little", signed=is_signed)
                    case Float(size):
                        yield (
                            names[field.name],
                            packing.unpack("<f" if size == 4 else "<d", data)[0],
                        )
                    case _:
                        yield names[field.name], data

    def _bytes_of(self, field: Field, image: bytearray) -> bytes:
        return bytes(image[field.offset : field.offset + self.measure(parse_type(field.type))[0]])
