"""From a spec's types and functions to their spellings in ctypes, with no roles."""

import functools
import itertools
import struct as packing
from collections.abc import Iterator
from dataclasses import replace

from ..errors import Unbindable
from ..lower.functions.functions import callable_one
from ..lower.module import LoweredTypes
from ..lower.overrides.names import field_names
from ..lower.plan.module import Policy, StructPlan
from ..lower.plan.values import Bits, Boolean, EnumValue, Float, Integer
from ..model.c_types import Array, Base, CType, Pointer, Signature, is_base, parse_type
from ..model.decisions import Overrides
from ..model.declarations import Field, Function, Struct
from ..model.targets import DEFAULT, POINTER_SIZE, TARGETS
from .layouts import Arranger, Layout, Slot
from .plan import Alias, BitField, Class, Completion, CtypesPlan, Member, Prototype

_NAMED = {
    "int": "c_int",
    "unsigned int": "c_uint",
    "size_t": "c_size_t",
    "long double": "c_longdouble",
}
# Python's allocator aligns no further.
_MOST_ALIGNED = 16
# Every target passes a larger struct in memory, whatever its fields are.
_MOST_IN_REGISTERS = 32


class CtypesLowering:
    def __init__(self, types: LoweredTypes, overrides: Overrides) -> None:
        spec, catalog = types.spec, types.catalog
        self._spec, self._catalog, self._types = spec, catalog, catalog.types
        self._structs, self._statuses, self._overrides = types.structs, types.statuses, overrides
        self._long_double = TARGETS.get(spec.target, DEFAULT).long_double_size
        self._ctypes = "ctypes" if "ctypes" not in catalog.names.taken else "_ctypes_module"
        self._definitions: list[Class | Completion | Alias] = []
        self._declared: set[str] = set()
        self._begun: set[str] = set()
        self._aliases: dict[str, str] = {}
        self._layout = functools.cache(self._arranged)

    def plan(self) -> CtypesPlan:
        left_out, functions = [], []
        for struct in self._spec.structs:
            try:
                self._define(struct)
            except Unbindable as reason:
                left_out.append((self._structs[struct.name].name, str(reason)))
        for typedef in self._spec.typedefs:
            try:
                self._spell(Base(typedef.name))
            except Unbindable:
                continue  # Whatever uses it says why.
        for function in self._spec.functions:
            try:
                functions.append(self._prototype(callable_one(function, self._overrides)))
            except Unbindable as reason:
                left_out.append((function.name, " ".join(str(reason).split())))
        return CtypesPlan(tuple(self._definitions), tuple(functions), tuple(left_out))

    def _own(self, name: str) -> str:
        return f"{self._ctypes}.{name}"

    def _measure(self, ctype: CType) -> tuple[int, int]:
        """Return its size and its alignment, in ctypes."""
        element, count = self._types.element(ctype)
        resolved = self._types.resolve(element)
        if struct := self._types.struct(element):
            self._layout(struct)
            return count * struct.size, struct.alignment
        if isinstance(resolved, Pointer):
            return count * POINTER_SIZE, POINTER_SIZE
        value = self._catalog.of(resolved) if isinstance(resolved, Base) else None
        size = self._long_double if is_base(resolved, "long double") else value.size if value else 0
        if not size:
            raise Unbindable("ctypes has no such type")
        return count * size, size

    def _spell(self, ctype: CType) -> str:
        """Define all that it names. A struct that it only points to may be just declared."""
        forms = self._types.expansions(ctype)
        if struct := self._types.struct(ctype):
            self._define(struct)
            return self._structs[struct.name].name
        if isinstance(ctype, Base) and len(forms) > 1 and not self._types.enum(ctype):
            return self._alias(ctype.name, forms[1])
        match resolved := forms[-1]:
            case Pointer(target):
                return self._pointer(target)
            case Signature():
                return self._callback(resolved)
            case Array(item, length):
                is_text = is_base(self._types.resolve(item), "char")
                return f"{self._own('c_char') if is_text else self._spell(item)} * {length}"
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
            spelling = self._spell(target)
            if c_name not in self._aliases:
                name = self._aliases[c_name] = self._catalog.names.of_class("typedef", c_name)
                self._definitions.append(Alias(name, spelling))
        return self._aliases[c_name]

    def _pointer(self, target: CType) -> str:
        resolved = self._types.resolve(target)
        if isinstance(resolved, Signature):
            return self._spell(target)
        if is_base(resolved, "char"):
            is_text = isinstance(resolved, Base) and resolved.is_const
            return self._own("c_char_p" if is_text else f"POINTER({self._own('c_char')})")
        if struct := self._types.struct(target):
            return self._own(f"POINTER({self._declare(struct, is_whole=False)})")
        try:
            # An array of a struct would fix that struct's layout before it has its fields.
            if isinstance(resolved, Array) and self._types.struct(self._types.element(target)[0]):
                return self._pointer(self._types.element(target)[0])
            self._measure(target)
        except Unbindable:
            return self._own("c_void_p")
        return self._own(f"POINTER({self._spell(target)})")

    def _passed(self, ctype: CType) -> str:
        if isinstance(array := self._types.resolve(ctype), Array):
            return self._pointer(array.item)
        return "None" if is_base(self._types.resolve(ctype), "void") else self._spell(ctype)

    def _callback(self, signature: Signature) -> str:
        """One that ctypes cannot make is an address."""
        parts = signature.returns, *signature.params
        if signature.is_variadic or any(map(self._types.struct, parts)):
            return self._own("c_void_p")
        try:
            returns, *params = map(self._passed, parts)
        except Unbindable:
            return self._own("c_void_p")
        is_pointer = isinstance(self._types.resolve(signature.returns), Pointer)
        # Text before an integer may have that length, and ctypes would read on to a null.
        for at, following in enumerate(signature.params[1:]):
            if params[at] == self._own("c_char_p") and isinstance(
                self._catalog.of(following), Integer
            ):
                params[at] = self._own(f"POINTER({self._own('c_char')})")
        returns = self._own("c_void_p") if is_pointer else returns
        return self._own(f"CFUNCTYPE({', '.join([returns, *params])})")

    def _arranged(self, struct: Struct) -> Layout:
        most = min(_MOST_ALIGNED, self._long_double)
        if (alignment := max(struct.alignment, struct.typedef_alignment)) > most:
            name = self._structs[struct.name].name
            raise Unbindable(f"{name} is aligned to {alignment} bytes, which ctypes cannot promise")
        names, slots = field_names(struct, self._overrides), []
        for field in (each for each in struct.fields if not each.width):
            ctype = parse_type(field.type)
            try:
                size, alignment = self._measure(ctype)
            except Unbindable:
                if self._types.struct(self._types.element(ctype)[0]):
                    raise
                continue
            spell = functools.partial(self._field_type, struct, ctype)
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

    def _field_type(self, struct: Struct, ctype: CType) -> str:
        """ctypes cuts an array of char at its first null. A struct with nothing else is an id."""
        element, count = self._types.element(ctype)
        if len(struct.fields) == 1 and count > 1 and is_base(self._types.resolve(element), "char"):
            return f"{self._own('c_uint8')} * {count}"
        try:
            return self._spell(ctype)
        except Unbindable:
            # It points to a struct that is left out.
            return self._own("c_void_p" if element == ctype else f"c_void_p * {count}")

    def _declare(self, struct: Struct, is_whole: bool) -> str:
        layout, plan = self._layout(struct), self._structs[struct.name]
        members = layout.members() if is_whole else None
        if struct.name in self._declared:
            self._definitions += [] if members is None else [Completion(plan.name, members)]
            return plan.name
        self._declared.add(struct.name)
        parts = layout, *(each for _, each in layout.layers)
        shown = {slot.name for part in parts for slot in part.slots}
        names = field_names(struct, self._overrides)
        self._definitions.append(
            Class(
                plan.name,
                layout.is_union,
                members,
                layout.pack,
                layout.anonymous,
                tuple(self._bit_fields(plan)),
                tuple(self._defaults(struct, plan, shown)),
                tuple(e.name for e in struct.fields if not e.width and names[e.name] not in shown),
            )
        )
        self._definitions += (Alias(each, plan.name) for each in plan.aliases)
        return plan.name

    def _define(self, struct: Struct) -> None:
        layout = self._layout(struct)
        if struct.name not in self._begun:
            self._begun.add(struct.name)
            # Spelling a layer's fields may define other classes, so it comes first.
            for name, layer in layout.layers:
                members = layer.members()
                self._definitions.append(Class(name, False, members, layer.pack))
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
        return bytes(image[field.offset : field.offset + self._measure(parse_type(field.type))[0]])

    def _leaves(self, ctype: CType) -> Iterator[tuple[bool, bool, bool]]:
        """For each number in a type: whether it is a float, in an array, and in plain structs."""
        element, _ = self._types.element(ctype)
        is_array = isinstance(self._types.resolve(ctype), Array)
        if not (struct := self._types.struct(element)):
            # A type that is not known may be a float.
            yield isinstance(self._catalog.received(element), Float | None), is_array, True
            return
        is_plain = self._layout(struct).is_plain and struct.size > 0
        yield from [] if struct.fields else [(False, is_array, False)]
        for field in struct.fields:
            for is_float, is_inside, is_inner_plain in self._leaves(parse_type(field.type)):
                yield is_float, is_array or is_inside, is_plain and is_inner_plain

    def _require_passable(self, ctype: CType, earlier: list[CType]) -> None:
        """ctypes tells libffi too little of unions, bit-fields, padding and arrays."""
        if not (struct := self._types.struct(ctype)):
            return
        floats, arrays, plain = zip(*self._leaves(ctype), strict=True)
        is_simple = all(plain) and not (any(arrays) and (any(floats) or len(arrays) > 1))
        is_in_memory = struct.size > (_MOST_IN_REGISTERS if any(floats) else 2 * POINTER_SIZE)
        # Some releases of libffi overwrite an earlier float with the end of such a struct.
        is_mixed = (
            any(floats) and not all(floats) and POINTER_SIZE < struct.size <= 2 * POINTER_SIZE
        )
        is_at_risk = is_mixed and any(leaf[0] for each in earlier for leaf in self._leaves(each))
        is_aligned = max(struct.alignment, struct.typedef_alignment) <= POINTER_SIZE
        if is_at_risk or struct.is_transparent or not (is_aligned and (is_simple or is_in_memory)):
            name = self._structs[struct.name].name
            raise Unbindable(f"ctypes may pass {name} wrongly by value")

    def _prototype(self, function: Function) -> Prototype:
        returns, params = (
            parse_type(function.returns),
            [parse_type(e.type) for e in function.params],
        )
        self._require_passable(returns, [])
        for at, each in enumerate(params):
            self._require_passable(each, params[:at])
        value = self._catalog.of(returns)
        return Prototype(
            self._catalog.names.function(function.name),
            function.symbol,
            self._passed(returns),
            tuple(
                Member(e.name, self._passed(t))
                for e, t in zip(function.params, params, strict=True)
            ),
            self._statuses.policy(function) is Policy.STATUS,
            value.name if isinstance(value, EnumValue) else "",
        )
