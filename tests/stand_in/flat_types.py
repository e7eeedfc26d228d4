"""C types and roles in the flat form that is enough to exercise CUDA's functions."""

from dataclasses import dataclass, fields

from codegen.model import c_types
from codegen.model.targets import TARGETS, host

FUNCTION = "(function)"
FLOATS = c_types.FLOATS
INTEGERS = TARGETS[host()].integers


@dataclass(frozen=True)
class CType:
    base: str
    # Whether the base is const, and then each pointer to it.
    consts: tuple = (False,)

    @property
    def depth(self):
        return len(self.consts) - 1

    @property
    def pointee(self):
        return CType(self.base, self.consts[:-1])


def _flat(tree):
    if isinstance(tree, c_types.Pointer):
        inner = _flat(tree.target)
        return CType(inner.base, (*inner.consts, tree.is_const))
    return CType(tree.name, (tree.is_const,)) if isinstance(tree, c_types.Base) else CType(FUNCTION)


def parse_type(spelling):
    return _flat(c_types.parse_type(spelling))


class Types:
    def __init__(self, spec):
        self._types = c_types.Types(spec)

    def resolve(self, ctype):
        base = _flat(self._types.resolve(c_types.Base(ctype.base, ctype.consts[0])))
        return CType(base.base, (*base.consts, *ctype.consts[1:]))

    def enum(self, ctype):
        return None if ctype.depth else self._types.enum(c_types.Base(ctype.base))


@dataclass
class Use:
    role: str = ""
    count: str = ""
    size: str = ""
    query: str = ""
    selector: str = ""
    trim: bool = False
    on_failure: bool = False

    @classmethod
    def of(cls, role):
        return cls(*(getattr(role, each.name, each.default) for each in fields(cls)))
