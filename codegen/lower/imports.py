"""Types that another module has. Its class stands for one only if the two agree."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import InputError
from ..model.c_types import Base, CType, Pointer, Signature, enum_type
from ..model.declarations import Enum, Named, Struct
from ..model.targets import DEFAULT
from .plan import Exports, StructPlan
from .values import Handle


@dataclass(frozen=True)
class Imports:
    module: str
    exports: Sequence[Exports]

    def _mismatch(self, own: Named, origin: str, cause: str) -> InputError:
        return InputError.at(
            own.location,
            f"{own.name} of {self.module} does not match {origin}: {cause}. Extract both from the "
            f"same headers, or take {origin.rpartition('.')[0]} out of `imports`",
        )

    def enum(self, own: Enum) -> tuple[Enum, str]:
        """Return it in its origin's order, and that origin or nothing. Either may lack members."""
        found = (each.enums[n] for each in self.exports for n in own.names if n in each.enums)
        origin, theirs = next(found, ("", own))
        values = {member.name: member.value for member in theirs.members}
        for member in own.members:
            if values.get(member.name, member.value) != member.value:
                cause = f"{member.name} is {member.value} here and {values[member.name]} there"
                raise self._mismatch(own, origin, cause)
        if len({DEFAULT.integers[enum_type(each) or "int"][0] for each in (own, theirs)}) > 1:
            raise self._mismatch(own, origin, "their sizes differ")
        return own.ordered_as(theirs), origin

    def struct(self, own: Struct) -> StructPlan | None:
        found = (each.structs[own.name] for each in self.exports if own.name in each.structs)
        if not (pair := next(found, None)):
            return None
        theirs, plan = pair
        if own.size != theirs.size:
            raise self._mismatch(own, plan.origin, f"{own.size} bytes here and {theirs.size} there")
        places = {each.name: (each.offset, each.bit, each.width) for each in theirs.fields}
        for each in own.fields:
            place = each.offset, each.bit, each.width
            # A newer release puts new fields where an older one has reserved some.
            if places.get(each.name, place) != place and not each.name.lstrip("_").startswith(
                "res"
            ):
                cause = f"{each.name} is at {each.offset} here and {places[each.name][0]} there"
                raise self._mismatch(own, plan.origin, cause)
        return plan

    def handle(self, name: str, resolved: CType | None = None) -> Handle | None:
        """`name` is a typedef's, with what it resolves to, or else that of an opaque struct."""
        for theirs, handle in (each.handles[name] for each in self.exports if name in each.handles):
            if resolved and _shape(resolved) != _shape(theirs):
                raise self._mismatch(Named(name), handle.origin, "they are other types in C")
            return handle
        return None


def _shape(ctype: CType) -> object:
    match ctype:
        case Base(name):
            return DEFAULT.integers.get(name, name)
        case Pointer(Base(name)):
            return name.startswith(("struct ", "union ")) and name
        case Pointer() | Signature():
            return False
    return ctype
