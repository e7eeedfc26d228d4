"""Types that another module has. Its class stands for one only if the two agree."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...errors import InputError
from ...model.c_types import Array, Base, CType, Pointer, Signature, Types, enum_type, parse_type
from ...model.declarations import Enum, Named, Struct
from ...model.targets import DEFAULT
from ..plan.module import Exports, Facts, StructPlan
from ..plan.values import Handle

# A later release of these renames members and gives integers an enum, and keeps what they mean.
PACKAGED = "cuda_enums."


def _conflict(own: Facts, theirs: Facts, may_rename: bool) -> str:
    """Either may have names that the other lacks, but not both at one place.

    The core applies the same rule at import, in tables/imported.pxi.
    """
    own, theirs = (
        {name: each for name, each in facts.items() if "reserved" not in name.lower()}
        for facts in (own, theirs)
    )
    taken = {facts[0]: name for name, facts in theirs.items() if name not in own}
    for name, facts in own.items():
        if (other := theirs.get(name, facts)) != facts:
            here, there = next((a, b) for a, b in zip(facts, other, strict=True) if a != b)
            return f"{name} is {here} here and {there} there".replace("@", "at ")
        if name not in theirs and facts[0] in taken and not may_rename:
            return f"{facts[0]} is {name} here and {taken[facts[0]]} there".replace("@", "byte ")
    return ""


def _counting(enum: Enum) -> set[str]:
    """Return the last member if it only counts the others, and so grows with each release."""
    last = [each.name for each in enum.members if "FORCE" not in each.name][-1:]
    return {name for name in last if re.search(r"(?i)_(max|count|size|num|last|end)$", name)}


def _loosened(facts: Facts) -> Facts:
    return {
        name: (place, re.sub(r"\buint(\d+)|enum(\d+)\.\w*", r"int\1\2", ctype))
        for name, (place, ctype) in facts.items()
        if not name.lstrip("_").startswith("res")
    }


@dataclass(frozen=True)
class Imports:
    module: str
    exports: Sequence[Exports]
    # Of the spec as it was extracted, where all have their names in C.
    types: Types
    integers: Mapping[str, tuple[int, bool]]

    def described(self, ctype: CType, depth: int = 0) -> str:
        """Spell a type in one word, in the same way whatever typedefs a header has for it."""
        match self.types.resolve(ctype) if depth < 32 else Base("void"):
            case Pointer(target):
                return f"{self.described(target, depth + 1)}*"
            case Array(item, length):
                return f"{self.described(item, depth + 1)}[{length}]"
            case Signature(returns, params):
                listed = ",".join(self.described(each, depth + 1) for each in params)
                return f"{self.described(returns, depth + 1)}({listed})"
            case Base(name) as base:
                if name in self.integers:
                    size, is_signed = self.integers[name]
                    return f"{'' if is_signed else 'u'}int{8 * size}"
                if enum := self.types.enum(base):
                    size, _ = self.integers[enum_type(enum) or "int"]
                    return f"enum{8 * size}.{enum.tag or enum.names[0]}"
                struct = self.types.struct(base)
                return "struct" if struct and struct.is_nameless else name.replace(" ", ".")

    def struct_facts(self, struct: Struct) -> Facts:
        return {
            each.name: (
                f"@{each.offset}.{each.bit}+{each.width}" if each.width else f"@{each.offset}",
                self.described(parse_type(each.type)),
            )
            for each in struct.fields
        }

    def typedef_facts(self, resolved: CType) -> Facts:
        target = self.types.resolve(resolved.target) if isinstance(resolved, Pointer) else resolved
        return {"it": ("@0", self.described(target if isinstance(target, Signature) else resolved))}

    def _require(self, own: Named, origin: str, cause: str) -> None:
        if cause:
            raise InputError.at(
                own.location,
                f"{own.name} of {self.module} does not match {origin}: {cause}. Extract both from "
                f"the same headers, or take {origin.rpartition('.')[0]} out of `imports`",
            )

    def _require_facts(self, own: Named, origin: str, ours: Facts, theirs: Facts) -> None:
        if is_packaged := origin.startswith(PACKAGED):
            ours, theirs = _loosened(ours), _loosened(theirs)
        self._require(own, origin, _conflict(ours, theirs, is_packaged))

    def enum(self, own: Enum) -> tuple[Enum, str, tuple[tuple[str, object], ...]]:
        """Return it in its origin's order, that origin or nothing, and what its class must have."""
        found = (each.enums[n] for each in self.exports for n in own.names if n in each.enums)
        if not (exported := next(found, None)):
            return own, "", ()
        theirs, plan = exported
        declared = next(filter(None, (self.types.enum(Base(name)) for name in own.names)), own)
        ours, others = ({m.name: (str(m.value),) for m in e.members} for e in (declared, theirs))
        counting = _counting(declared) & _counting(theirs)
        ours = {name: each for name, each in ours.items() if name not in counting}
        is_packaged = plan.origin.startswith(PACKAGED)
        self._require(own, plan.origin, _conflict(ours, others, is_packaged))
        sizes = {DEFAULT.integers[enum_type(each) or "int"][0] for each in (own, theirs)}
        self._require(own, plan.origin, "their sizes differ" if len(sizes) > 1 else "")
        expected = [(each.name, each.value) for each in plan.members]
        expected += [
            (each.name, each.value) for each in declared.members if each.name not in others
        ]
        expected = [(name, value) for name, value in expected if name not in counting]
        return own.ordered_as(theirs), plan.origin, () if is_packaged else tuple(expected)

    def struct(self, own: Struct) -> StructPlan | None:
        found = (each.structs[own.name] for each in self.exports if own.name in each.structs)
        if not (theirs := next(found, None)):
            return None
        cause = f"{own.size} bytes here and {theirs.size} there"
        self._require(own, theirs.origin, cause if own.size != theirs.size else "")
        self._require_facts(own, theirs.origin, self.struct_facts(own), theirs.facts)
        return replace(theirs, facts=self.struct_facts(own))

    def handle(self, name: str, resolved: CType | None = None) -> Handle | None:
        """`name` is a typedef's, with what it resolves to, or else that of an opaque struct."""
        for theirs, handle in (each.handles[name] for each in self.exports if name in each.handles):
            if resolved:
                self._require_facts(
                    Named(name), handle.origin, self.typedef_facts(resolved), theirs
                )
            return handle
        return None
