"""What the rules for parameters know about their function, and what they give back."""

import ast
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum

from ..formats.overrides import Overrides, Use
from ..model.c_types import CType, parse_type
from ..model.declarations import Function, Struct
from .names import code_name
from .plan import Unbindable
from .structs import nested_structs
from .values import Value, Values, kind_variable

_SIZE_FUNCTIONS = {"blocks": 2, "pitched": 3}


class Stage(IntEnum):
    """When an argument is converted. Each stage may read the results of the ones before."""

    SCALAR = 0
    SIZED = 1
    SELECTED = 2
    DERIVED = 3
    QUERIED = 4


@dataclass(frozen=True)
class Argument:
    c_type: str
    c_value: str
    setup: tuple[str, ...] = ()
    stage: Stage = Stage.SCALAR
    # The annotation of the Python parameter, if the caller passes one, and its default.
    takes: str = ""
    default: str = ""
    # The expression and annotation of the output, if there is one.
    result: str = ""
    reads: str = ""
    # A Python object in the parameter's `owner` variable holds the memory.
    has_owner: bool = False
    # The output is a number or a handle, which may linger after the caller has dropped it.
    is_small: bool = False
    # The output is returned only when the parameter is omitted.
    result_if_omitted: bool = False
    # A function that tells a size first, what follows that call, and what follows a success.
    query: str = ""
    after_query: tuple[str, ...] = ()
    after_call: tuple[str, ...] = ()


@dataclass(frozen=True)
class Param:
    c_name: str
    name: str
    spelling: str
    type: CType
    use: Use

    @property
    def local(self) -> str:
        return f"_c_{self.name}"

    @property
    def owner(self) -> str:
        return f"_o_{self.name}"

    @property
    def label(self) -> str:
        return f'"{self.name}"'


@dataclass
class Needs:
    """The module-level definitions that functions use."""

    kinds: dict[str, str] = field(default_factory=dict)
    choices: dict[str, str] = field(default_factory=dict)
    carriers: dict[str, tuple[str, int]] = field(default_factory=dict)


class Context:
    def __init__(
        self,
        function: Function,
        values: Values,
        overrides: Overrides,
        reviewed: Container[tuple[str, str]],
    ) -> None:
        self.function = function
        self.values = values
        self.overrides = overrides
        self.reviewed = reviewed
        self.needs = Needs()
        uses = overrides.uses_of(function.name)
        taken = {param.name for param in function.params}
        params: dict[str, Param] = {}
        for param in function.params:
            rename = overrides.rename_parameters.get(param.name)
            # Local variables begin with an underscore.
            wanted = rename.value if rename else param.name.lstrip("_")
            name = code_name(wanted, taken)
            if not name.isidentifier() or (name != param.name and name in taken):
                raise Unbindable(f"its parameter `{param.name}` has no free Python name")
            taken.add(name)
            use = uses.get(param.name, Use(param.name))
            params[param.name] = Param(param.name, name, param.type, parse_type(param.type), use)
        self.params: Mapping[str, Param] = params

    def param(self, c_name: str) -> Param:
        if c_name not in self.params:
            raise Unbindable(f"its override names `{c_name}`, which is no parameter")
        return self.params[c_name]

    def is_shared(self, param: Param) -> bool:
        """Whether anything but the C call itself uses this argument's memory."""
        uses = (other.use for other in self.params.values())
        is_named = any(param.c_name in (use.selector, use.size) for use in uses)
        return is_named or self.function.name in self.overrides.retain_for

    def kind(self, value: Value) -> str:
        variable = kind_variable(value.kind)
        self.needs.kinds[variable] = value.kind
        return variable

    def choices(self, selector: Param) -> str:
        """Return the table of value types for an enum parameter, or an array of enums."""
        value = self.values.of(selector.type) or self.values.pointee(selector.type)[0]
        if value.category != "enum" or value.reads not in self.overrides.value_types:
            raise Unbindable(f"the overrides give no value types for `{selector.c_name}`")
        variable = self.needs.choices[value.reads] = f"_choices_{value.reads}"
        return variable

    def carrier(self, ctype: CType) -> str:
        """Return a C struct that travels as this one does: for integers only size matters."""
        struct = self.values.struct_of(ctype)
        if not struct or not struct.size or struct.alignment > 8 or self._has_floats(struct):
            raise Unbindable("it passes by value a struct that holds floats or is over-aligned")
        name = f"_Bytes{struct.size}By{struct.alignment}"
        self.needs.carriers[name] = f"uint{8 * struct.alignment}_t", struct.size // struct.alignment
        return name

    def _has_floats(self, struct: Struct) -> bool:
        types = (self.values.types.resolve(parse_type(field.type)) for field in struct.fields)
        values = (self.values.of(replace(ctype, lengths=())) for ctype in types)
        return any(value and value.category == "float" for value in values) or any(
            self._has_floats(nested) for _, nested in nested_structs(self.values, struct)
        )

    def size(self, expression: str) -> str:
        """Translate a count or a size from the overrides. It is parsed, never evaluated."""
        try:
            return self._size(ast.parse(expression, mode="eval").body)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise Unbindable(f"its override's size `{expression}` is not understood") from None

    def _size(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(value=int(number)) if number < 2**32:
                return f"{number:d}"
            case ast.Name(id=name):
                return self._count(self.param(name))
            case ast.BinOp(left=left, op=ast.Sub(), right=right):
                return f"_core.less({self._size(left)}, {self._size(right)})"
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]):
                if _SIZE_FUNCTIONS.get(name) == len(args):
                    return f"_core.{name}({', '.join(map(self._size, args))})"
        raise ValueError

    def _count(self, param: Param) -> str:
        value = self.values.of(param.type) or self.values.pointee(param.type)[0]
        if value.category not in ("integer", "handle") or value.c_type == "void *":
            raise Unbindable(f"its override takes a count from `{param.c_name}`, no integer")
        return (
            f"_core.nonnegative({param.local}, {param.label})" if value.is_signed else param.local
        )
