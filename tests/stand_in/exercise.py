"""Calls any function with a distinct value in each argument, from its spec and overrides alone.

For each parameter a `Part` says what Python passes, what C must receive, what C writes, and what
Python must get back. It shares no code with the generator's rules.
"""

import ctypes
import functools
import itertools
import random
import re
import struct
import sys
from dataclasses import dataclass, field

from codegen.formats.files import packaged_overrides
from cuda_enums import CudaError

from ..support import spec_of
from .flat_types import FLOATS, FUNCTION, INTEGERS, CType, Types, Use, parse_type
from .library import queries_of

ABSENT = object()
QUERIED_SIZE = 6


class OptionValue(int):
    """cuda.bindings reads `.value` from the values of some options."""

    value = property(int)


@dataclass
class Sample:
    value: object
    raw: bytes
    # The class of what comes back.
    cls: type = int
    on_failure: bool = False


@dataclass
class Part:
    passed: object = ABSENT
    # Reads from the argument's slot what must equal `received`.
    read: object = None
    received: object = None
    write: object = None
    returned: object = ABSENT


@functools.cache
def api_facts(api):
    spec = spec_of(api)
    typedefs = {typedef.name for typedef in spec.typedefs}
    return spec, Types(spec), typedefs, {each.name: each for each in spec.structs}


def described(value, size_of):
    """Return a result in a form that both bindings share."""
    if isinstance(value, list):
        return [described(item, size_of) for item in value]
    if hasattr(value, "getPtr") and not hasattr(value, "__int__"):
        return "struct", ctypes.string_at(value.getPtr(), size_of(value))
    if type(value).__name__ == "cuuint64_t":  # Its runtime gives the driver's class for an int.
        return "int", int(value)
    if hasattr(value, "getPtr") or hasattr(type(value), "__members__"):
        return "number", int(value)
    return type(value).__name__, value


@dataclass
class Exercise:
    api: str
    module: object
    name: str
    # Which of an enum's members selects the type of an attribute.
    choice: int = 0
    kept: list = field(default_factory=list)

    def __post_init__(self):
        self.spec, self.types, self.typedefs, self.structs = api_facts(self.api)
        self.overrides = packaged_overrides(self.api)
        self.function = next(each for each in self.spec.functions if each.name == self.name)
        self.random = random.Random(self.name)
        self.uses = {
            p.name: Use.of(self.overrides.uses_of(self.name).get(p.name))
            for p in self.function.params
        }
        self.ctypes = {param.name: parse_type(param.type) for param in self.function.params}
        sizes = " ".join(f"{use.count} {use.size}" for use in self.uses.values())
        counts = [name for name in self.uses if re.search(rf"\b{name}\b", sizes)]
        self.counts = dict(zip(counts, (5, 4, 3, 2, 7), strict=False))
        self.selected = {
            use.selector: self._selected(use.selector)
            for use in self.uses.values()
            if use.selector and use.role != "kernel_params"
        }
        self.parts = {name: self._part(name) for name in self.uses}

    def choices(self):
        """Return how many exercises it takes to try every attribute."""
        return max((len(self._table(name)) for name in self.selected), default=1)

    def size_of(self, value):
        names = [cls.__name__ for cls in type(value).__mro__]
        # Its runtime gives the driver's class for this one too.
        names += ["cudaMemFabricHandle_t"] if "CUmemFabricHandle" in names else []
        return next(found.size for name in names if (found := self._struct(CType(name))))

    def _struct(self, ctype):
        resolved = self.types.resolve(ctype)
        return None if resolved.depth else self.structs.get(resolved.base.split()[-1])

    def _table(self, selector):
        enum = self.types.enum(CType(self.ctypes[selector].base))
        types = self.overrides.value_types[enum.name].types
        cls, known = getattr(self.module, enum.name), {member.name for member in enum.members}
        return [(getattr(cls, name), each.value) for name, each in types.items() if name in known]

    @property
    def _is_ours(self):
        return self.module.__name__.startswith("cuda_enums")

    def _selected(self, selector):
        table = self._table(selector)
        if self.uses[selector].role != "array":
            return [table[self.choice % len(table)]]
        if any(use.role == "options" for use in self.uses.values()):
            # Options that point to memory, and their lengths, have tests of their own.
            table = [(m, kind) for m, kind in table if "*" not in kind and kind != "float"]
        count = self._count(self.uses[selector].count)
        return list(itertools.islice(itertools.cycle(table), self.choice, self.choice + count))

    def _count(self, expression):
        helpers = {"blocks": lambda a, b: -(-a // b), "pitched": lambda p, w, h: p * (h - 1) + w}
        return eval(expression, helpers, self.counts)

    def _handle_name(self, ctype):
        if ctype.base in self.typedefs and not self._struct(CType(ctype.base)):
            is_function = self.types.resolve(CType(ctype.base)) == CType(FUNCTION)
            return ctype.base if ctype.depth == is_function else None
        pointing = (t.name for t in self.spec.typedefs if t.type == f"{ctype.base} *" != "void *")
        return next(pointing, None) if ctype.depth == 1 else None

    def _is_value(self, ctype):
        is_text = (ctype.base, ctype.consts[0]) == ("char", True)
        is_address = ctype.depth == 1 and (is_text or ctype.base in ("void", FUNCTION))
        return not ctype.depth or is_address or self._handle_name(ctype)

    def sample(self, ctype, number=None):
        resolved = self.types.resolve(ctype)
        if found := self._struct(ctype):
            value, raw = (
                getattr(self.module, ctype.base.split()[-1])(),
                self.random.randbytes(found.size),
            )
            ctypes.memmove(value.getPtr(), raw, found.size)
            return Sample(value, raw, type(value))
        if enum := self.types.enum(ctype):
            cls = getattr(self.module, enum.name)
            member = cls(self.random.choice(enum.members).value)
            return Sample(member, struct.pack("i", member), cls)
        if resolved.base in FLOATS:
            value = self.random.randrange(1000) / 4
            return Sample(value, struct.pack(resolved.base[0], value), float)
        if resolved.base == "char" and resolved.depth:
            text = f"text {self.random.random()}".encode()
            self.kept.append(ctypes.create_string_buffer(text))
            return Sample(text, struct.pack("P", ctypes.addressof(self.kept[-1])), bytes)
        size, is_signed = (8, False) if resolved.depth else INTEGERS[resolved.base]
        is_device = ctype.base == "CUdevice" or self.name == "cudaGLGetDevices"
        if number is None and (is_device or ctype.base == "EGLint"):
            number = self.random.getrandbits(31)  # cuda.bindings mishandles negative ones.
        if number is None:
            # The top bit is set, to show a lost sign or a narrow type.
            number = self.random.getrandbits(8 * size - 1) + (1 - 2 * is_signed) * 2 ** (
                8 * size - 1
            )
        cls = getattr(self.module, name) if (name := self._handle_name(ctype)) else int
        return Sample(cls(number), number.to_bytes(size, "little", signed=is_signed), cls)

    def _part(self, name):
        ctype, use = self.ctypes[name], self.uses[name]
        if use.role in ("", "callback", "written") and self._is_value(ctype):
            return self._by_value(name, ctype, use)
        role = use.role or ("in" if ctype.consts[-2] else "out")
        return getattr(self, f"_{role}")(name, ctype, use)

    def _by_value(self, name, ctype, use):
        if use.size and ctype.base != "CUdeviceptr":
            data = bytearray(self.random.randbytes(self._count(use.size)))
            return Part(data, lambda slot: slot.read(len(data)), bytes(data))
        sample = self.sample(ctype, self.counts.get(name))
        if name in self.selected:
            member = self.selected[name][0][0]
            sample = Sample(member, struct.pack("i", member))
        if sample.cls is bytes:
            return Part(sample.value, lambda slot: ctypes.string_at(slot.value), sample.value)
        return Part(sample.value, lambda slot: slot.raw, sample.raw)

    def _pointed_to(self, sample):
        return Part(sample.value, lambda slot: slot.read(len(sample.raw)), sample.raw)

    def _in(self, name, ctype, use):
        if self._struct(ctype.pointee):
            return self._pointed_to(self.sample(ctype.pointee))
        return self._by_value(name, parse_type("void *"), use)

    _kernel_params = _in

    def _out(self, name, ctype, use):
        sample = self.sample(
            ctype if ctype.base == "void" and ctype.depth == 1 else ctype.pointee,
            self.counts.get(name),
        )
        sample.on_failure = use.on_failure
        return Part(write=lambda slot: slot.write(sample.raw), returned=sample)

    def _inout(self, name, ctype, use):
        before = self._pointed_to(self.sample(ctype.pointee, self.counts.get(name)))
        after = self.sample(ctype.pointee, self.counts[name] - 1 if name in self.counts else None)
        before.write, before.returned = lambda slot: slot.write(after.raw), after
        return before

    def _updated(self, name, ctype, use):
        return self._pointed_to(self.sample(ctype.pointee))

    def _samples(self, ctype, count):
        samples = [self.sample(ctype) for _ in range(count)]
        return Sample(
            [each.value for each in samples], b"".join(each.raw for each in samples), list
        )

    def _array(self, name, ctype, use):
        count = self._count(use.count)
        sample = self._samples(ctype.pointee, count)
        if name in self.selected or any(other.size == name for other in self.uses.values()):
            values = (
                [member for member, _ in self.selected[name]]
                if name in self.selected
                else [8] * count
            )
            sample = Sample(
                values, struct.pack(f"{count}{'i' if name in self.selected else 'N'}", *values)
            )
        if isinstance(sample.value[0], bytes):

            def texts(slot):
                return list((ctypes.c_char_p * count).from_address(slot.value))

            return Part(sample.value, texts, sample.value)
        if count == 1:
            sample.value = sample.value[0]
        return self._pointed_to(sample)

    _updated_array = _array

    def _out_array(self, name, ctype, use):
        sample = self._samples(ctype.pointee, QUERIED_SIZE if use.query else self._count(use.count))
        if use.trim:
            sample.value.pop()  # The count comes back one smaller.
        return Part(write=lambda slot: slot.write(sample.raw), returned=sample)

    def _borrowed_array(self, name, ctype, use):
        sample = self._samples(ctype.pointee.pointee, self._count(use.count))
        self.kept.append(memory := ctypes.create_string_buffer(sample.raw))
        return Part(write=lambda slot: slot.store(ctypes.addressof(memory)), returned=sample)

    def _out_text(self, name, ctype, use):
        size = QUERIED_SIZE if use.query else self._count(use.size)
        text = b"abcdefghijklmnop"[: size - 1] + (b"z" if use.size.isdigit() else b"\0")
        return Part(write=lambda slot: slot.write(text), returned=Sample(text, text, bytes))

    _filled = _out_text

    def _selected_sample(self, spelling, size=0):
        if spelling == "bool":
            return Sample(True, b"\1", bool)
        if spelling == "uint64_t" and not self._is_ours:
            sample = self.sample(CType(spelling))
            return Sample(sys.modules["cuda.bindings.driver"].cuuint64_t(sample.value), sample.raw)
        if spelling == "int[]":
            return self._samples(CType("int"), size // 4)
        if spelling.startswith("char["):
            return Sample(b"a/path", b"a/path\0", bytes)
        return self.sample(parse_type("unsigned" if spelling == "flags" else spelling))

    def _attribute(self, name, ctype, use):
        return self._pointed_to(self._selected_sample(self.selected[use.selector][0][1]))

    def _out_attribute(self, name, ctype, use):
        sample = self._selected_sample(
            self.selected[use.selector][0][1], self._count(use.size or "0")
        )
        return Part(write=lambda slot: slot.write(sample.raw), returned=sample)

    def _attribute_size(self, name, ctype, use):
        value = self.uses[use.size]
        spelling = self.selected[value.selector][0][1]
        size = {"bool": 1, "flags": 4}.get(spelling, 6 if value.role == "attribute" else 1024)
        return Part(read=lambda slot: slot.read(8), received=struct.pack("N", size))

    def _out_attributes(self, name, ctype, use):
        samples = [
            self._selected_sample(spelling, 8) for _, spelling in self.selected[use.selector]
        ]

        def write(slot):
            for address, sample in zip(
                (ctypes.c_void_p * len(samples)).from_address(slot.value), samples, strict=True
            ):
                ctypes.memmove(address, sample.raw, len(sample.raw))

        return Part(write=write, returned=Sample([each.value for each in samples], b"", list))

    def _options(self, name, ctype, use):
        values = [OptionValue(self.random.randrange(2**30)) for _ in self.selected[use.selector]]
        return self._pointed_to(Sample(values, struct.pack(f"{len(values)}N", *values)))

    def run(self, library, status=0, by_keyword=False, checked=False):
        """Return what C received, the C call, the result or exception, and the expected outputs."""
        received, calls = {}, []
        returns = parse_type(self.function.returns)
        value = None if self.types.enum(returns) else self.sample(returns)

        def answer(call):
            is_launch = any(use.role == "kernel_params" for use in self.uses.values())
            if (calls or is_launch) and call.name in self._error_functions():
                return
            if call.name != self.name:
                assert call.name in (use.query for use in self.uses.values())
                list(call.arguments.values())[-1].store(QUERIED_SIZE, 4)
                return
            calls.append(call)
            for name, part in self.parts.items():
                if part.read:
                    received[name] = part.read(call[name])
                if part.write:
                    part.write(call[name])
            call.result.set(value.raw) if value else call.fail(status)

        library.answer = answer
        library.ignored = queries_of(library.functions) - {self.name}
        passed = [part.passed for part in self.parts.values() if part.passed is not ABSENT]
        function = getattr(self.module.checked if checked else self.module, self.name)
        names = re.findall(r"(\w+)(?:=\w+)?[,)]", function.__text_signature__) if by_keyword else ()
        try:
            keywords = dict(reversed(list(zip(names, passed, strict=False))))
            result = function(**keywords) if by_keyword else function(*passed)
        except CudaError as error:
            result = error
        library.verify()
        (call,) = calls
        outputs = [part.returned for part in self.parts.values() if part.returned is not ABSENT]
        return received, call, result, [value, *outputs] if value else outputs

    def _error_functions(self):
        """Return what a failure may call: to take the last error, and to describe it."""
        errors = self.overrides.library["errors"]
        logs = [each + end for each in errors.get("logs", {}).values() for end in ("", "Size")]
        return [*map(errors.get, ("take_last", "peek_last", "name", "text")), *logs]

    def expected(self):
        return {name: part.received for name, part in self.parts.items() if part.read}
