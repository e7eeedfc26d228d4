"""What a call checks of a struct's pointer fields, by its other fields."""

from dataclasses import dataclass

from ...errors import Unbindable
from ...model.c_types import Pointer, parse_type
from ...model.decisions import Overrides
from ...model.declarations import Struct
from ...model.roles import Shape, Use
from ..overrides.expressions import parse_size
from ..overrides.names import field_names
from ..plan.lengths import Answer, Computed, Count, SelectedSize, Strided, Test, parts
from ..plan.module import ExtentCheck, KernelCheck
from ..plan.values import Address, EnumValue, Handle, Integer, Opaque, Value
from .catalog import Catalog


def kernel_queries(catalog: Catalog, use: Use) -> tuple[str, ...]:
    """Return the names in Python of those that the spec has: an older release has none."""
    if not (use.selector and use.query):
        raise Unbindable("it needs both a `selector` and a `query`, or neither")
    names = [name for each in use.query.split(",") if (name := each.strip()) in catalog.functions]
    for name in names:
        types = [catalog.types.resolve(parse_type(e.type)) for e in catalog.functions[name].params]
        is_pointer = [isinstance(each, Pointer) for each in types]
        if is_pointer != [True, False, True, True] or any(
            catalog.items_of(e)[1] != 8 for e in types[2:]
        ):
            raise Unbindable(f"`{name}` must take a kernel and an index, and give two size_t")
    return tuple(map(catalog.names.function, names))


@dataclass(frozen=True)
class FieldScope:
    """A struct's fields, as the options of one of them name the others."""

    struct: Struct
    catalog: Catalog
    overrides: Overrides

    def check(self, path: str, use: Use) -> ExtentCheck | KernelCheck | None:
        if use.facts.shape is Shape.KERNEL_ARGUMENTS:
            return self._kernel_check(path, use) if use.selector or use.query else None
        if use.facts.shape not in (None, Shape.MEMORY) or not (use.size or use.count):
            return None
        name, value, item_size = self._field(path)
        if not (
            isinstance(value, Address) or (isinstance(value, Handle) and value.is_device_pointer)
        ):
            raise Unbindable("only a buffer can have a size")
        if use.count and (use.size or not item_size):
            raise Unbindable("give it a `size` alone, or a `count` of items of a known size")
        size = parse_size(use.size or use.count, self._count, self)
        for each in parts(size):
            test = getattr(each, "test", Test(0, ()))
            if isinstance(each, Strided) or any(isinstance(e, int) and e < 0 for e in test.values):
                raise Unbindable("a field's size cannot use a negative number")
        return ExtentCheck(name, Computed("times", (size, item_size)) if use.count else size)

    def _kernel_check(self, path: str, use: Use) -> KernelCheck | None:
        queries = kernel_queries(self.catalog, use)
        kernels = [self._field(each.strip()) for each in use.selector.split(",")]
        if not all(isinstance(value, Address | Handle | Opaque) for _, value, _ in kernels):
            raise Unbindable("its `selector` must name fields that hold a kernel's handle")
        names = tuple(name for name, _, _ in kernels)
        return KernelCheck(self._field(path)[0], names, queries) if queries else None

    def _field(self, path: str) -> tuple[str, Value | None, int]:
        """Return its name in Python, its value, and the size of what it points to."""
        struct: Struct | None = self.struct
        names = []
        for c_name in path.split("."):
            found = next((e for e in struct.fields if e.name == c_name), None) if struct else None
            if not (struct and found):
                raise Unbindable(f"`{path}` is not a field of {self.struct.name}")
            names.append(field_names(struct, self.overrides)[c_name])
            struct = self.catalog.types.struct(ctype := parse_type(found.type))
        value = self.catalog.of(ctype)
        if not self.catalog.types.pointee(ctype) or isinstance(value, Handle | Opaque):
            return ".".join(names), value, 0
        item, size = self.catalog.items_of(ctype)
        return ".".join(names), Address(), size or (item.size if item else 0)

    def _count(self, path: str) -> Count:
        name, value, _ = self._field(path)
        if not isinstance(value, Integer):
            raise Unbindable(f"its size needs `{path}`, which is not an integer")
        return Count(name, value.is_signed)

    def operand(self, c_name: str) -> int | Count:
        if c_name in self.catalog.numbers:
            return self.catalog.numbers[c_name]
        name, value, _ = self._field(c_name)
        return Count(name, True) if isinstance(value, EnumValue) else self._count(c_name)

    def selected_size(self, c_name: str) -> SelectedSize:
        raise Unbindable("`sizeof` is only for a function's parameters")

    def answer(self, function: str, c_name: str, question: int | None) -> Answer:
        raise Unbindable(f"only a function's parameter can call `{function}`")
