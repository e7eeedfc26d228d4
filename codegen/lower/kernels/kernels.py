"""A kernel's parameters, with what the overrides say of them."""

import os
from fnmatch import fnmatchcase
from typing import Any

from ...errors import InputError, Unbindable
from ...model import device_types
from ...model.c_types import Array, Base, Pointer, declarator, is_const, parse_type
from ...model.decisions import Overrides, is_pattern, matches_any
from ...model.declarations import DeviceVariable, Kernel, Spec, Typed
from ...model.roles import Use
from ..overrides.expressions import parse_size
from ..overrides.names import distinct, field_names
from ..overrides.options import reject_unused_options
from ..plan.kernels import DeviceCode, KernelParameter, KernelPlan, VariablePlan
from ..plan.lengths import Computed, Count, Size
from ..plan.values import EnumValue, Integer, StructValue
from ..types.catalog import Catalog
from .claims import claims_of

# What a launch's own parameters are called.
_RESERVED = ("self", "grid", "block", "stream", "shared", "cluster", "attributes")


class Kernels:
    def __init__(self, catalog: Catalog, overrides: Overrides) -> None:
        self._catalog, self._overrides = catalog, overrides
        # (name, reason)
        self.unbound: list[tuple[str, str]] = []

    def plan(self, spec: Spec, digest: str) -> DeviceCode:
        folder, kernels = os.path.dirname(spec.location.file), []
        for kernel in spec.kernels:
            skips = (
                e for e in self._overrides.skip.values() if matches_any(kernel.name, (e.name,))
            )
            if skip := next(skips, None):
                self.unbound.append((kernel.name, skip.value))
            else:
                kernels.append(self._kernel(kernel))
        return DeviceCode(
            os.path.join(folder, spec.source),
            tuple(os.path.join(folder, each) for each in spec.include_dirs),
            spec.defines,
            spec.standard,
            digest,
            tuple(kernels),
            tuple(map(self._variable, spec.device_variables)),
            claims_of(spec, self._catalog),
            tuple((each.name, each.size, each.opaque) for each in spec.structs if each.opaque),
        )

    def _kernel(self, kernel: Kernel) -> KernelPlan:
        names = distinct((each.name for each in kernel.params), _RESERVED)
        parameters = (self._parameter(kernel, *e) for e in zip(names, kernel.params, strict=True))
        name = self._catalog.names.function(kernel.name)
        return KernelPlan(name, kernel.c_name, kernel.symbol, tuple(parameters))

    def _facts(self, text: str, base: Base, is_pointer: bool, is_const: bool) -> dict[str, Any]:
        name, size, alignment = base.name, 0, 0
        if struct := self._catalog.types.struct(base):
            size, alignment = struct.size, struct.alignment
        elif isinstance(value := self._catalog.of(base), EnumValue):
            name = f"~int{8 * value.size}"
        facts = device_types.described(text, name, is_pointer, is_const, size, alignment)
        if facts["is_struct"] and not (size or name == "void"):
            raise Unbindable(f"the spec has no type {name}")
        return facts | {"is_struct": facts["is_struct"] and bool(size)}

    def _parameter(self, kernel: Kernel, name: str, param: Typed) -> KernelParameter:
        ctype, text = parse_type(param.type), declarator(param.type, param.name)
        text = text.replace("struct ", "")
        use, is_exact = self._use(kernel, param)
        try:
            if isinstance(ctype, Pointer):
                return self._pointer(kernel, name, text, ctype, use)
            if is_exact or not isinstance(ctype, Base):
                raise Unbindable("only a kernel's pointers take overrides")
            struct, value = self._catalog.types.struct(ctype), self._catalog.of(ctype)
            has_class = isinstance(value, EnumValue | StructValue) and not (
                struct and struct.opaque
            )
            facts = self._facts(text, ctype, False, False)
            return KernelParameter(name, facts, value if has_class else None)  # type: ignore[arg-type]
        except Unbindable as reason:
            location = use.location if use.location.file else kernel.location
            raise InputError.at(location, f"{kernel.name}: {param.name}: {reason}") from None

    def _use(self, kernel: Kernel, param: Typed) -> tuple[Use, bool]:
        """As for functions, an entry by exact names goes first, and then the last pattern."""
        if own := self._overrides.uses_of(kernel.name).get(param.name):
            return own, True
        found = [
            use
            for table in self._overrides.parameters.values()
            if fnmatchcase(kernel.name, table.name)
            for use in table.uses.values()
            if is_pattern(table.name) or is_pattern(use.name)
            if (use.name == param.type if " " in use.name else fnmatchcase(param.name, use.name))
        ]
        return found[-1] if found else Use(param.name), False

    def _pointer(
        self, kernel: Kernel, name: str, text: str, ctype: Pointer, use: Use
    ) -> KernelParameter:
        if use.role or (use.count and use.size):
            raise Unbindable("it takes no role, and a `count` or a `size` but not both")
        reject_unused_options(use, ("count", "size", "order", "read_only"))
        is_read = is_const(ctype.target) or use.read_only
        if isinstance(ctype.target, Base):
            facts = self._facts(text, ctype.target, True, is_read)
        else:
            facts = self._facts(text, Base("void"), True, is_read) | {"size": 8, "alignment": 8}
        size: Size | None = None
        if use.count or use.size:
            size = parse_size(use.count or use.size, lambda path: self._count(kernel, path))
        if use.count and not facts["size"]:
            raise Unbindable("its items have no known size: give it a `size`")
        if use.count and size is not None:
            size = Computed("times", (size, facts["size"]))
        return KernelParameter(name, facts, None, size, use.order)

    def _count(self, kernel: Kernel, path: str) -> Count:
        """In the plan, the argument's place stands for its name: `w.n` may become `@0.n`."""
        first, *rest = path.split(".")
        place = next((at for at, each in enumerate(kernel.params) if each.name == first), None)
        ctype = None if place is None else parse_type(kernel.params[place].type)
        parts = [f"@{place}"]
        for part in rest:
            struct = ctype and self._catalog.types.struct(ctype)
            field = struct and next((each for each in struct.fields if each.name == part), None)
            ctype = parse_type(field.type) if field else None
            parts.append(field_names(struct, self._overrides)[part] if struct and field else "")
        if not isinstance(value := ctype and self._catalog.of(ctype), Integer):
            raise Unbindable(f"its count `{path}` is not an integer among the arguments")
        return Count(".".join(parts), value.is_signed)

    def _variable(self, variable: DeviceVariable) -> VariablePlan:
        ctype, shape = parse_type(variable.type), list[int]()
        while isinstance(ctype, Array):
            shape.append(ctype.length)
            ctype = ctype.item
        try:
            if not isinstance(ctype, Base):
                raise Unbindable("its type is not supported")
            item = self._facts(ctype.name, ctype, False, ctype.is_const)
        except Unbindable as reason:
            raise InputError.at(variable.location, f"{variable.name}: {reason}") from None
        name = self._catalog.names.function(variable.name)
        return VariablePlan(name, variable.c_name, variable.symbol, item, tuple(shape))
