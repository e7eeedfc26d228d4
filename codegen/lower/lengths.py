"""The language of a `count` or a `size`, for parameters, fields and callbacks alike.

An expression is parsed, and never evaluated as code.
"""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..errors import Unbindable

_OPERATORS = {ast.Add: "plus", ast.Sub: "less", ast.Mult: "times"}
_FUNCTIONS = {"blocks": 2, "pitched": 3}
_SIGNS = {"plus": "+", "less": "-", "times": "*"}
_LARGEST = 2**32 - 1


@dataclass(frozen=True)
class Count:
    """The value of another argument, or of another field."""

    name: str
    is_signed: bool


@dataclass(frozen=True)
class SelectedSize:
    """The bytes in the type that an argument's member selects."""

    name: str
    enum: str


@dataclass(frozen=True)
class Computed:
    function: str
    operands: tuple["Size", ...]


Size = int | Count | SelectedSize | Computed


def parse_size(
    expression: str,
    count: Callable[[str], Count],
    selected_size: Callable[[str], SelectedSize] | None = None,
) -> Size:
    """The two functions look a name up, or raise Unbindable."""

    def size(node: ast.expr) -> Size:
        match node:
            case ast.Constant(value=amount) if type(amount) is int and amount <= _LARGEST:
                return amount
            case ast.Name(id=name):
                return count(name)
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
                return Computed(_OPERATORS[type(operator)], (size(left), size(right)))
            case ast.Call(ast.Name("sizeof"), [ast.Name(name)], []) if selected_size:
                return selected_size(name)
            case ast.Call(ast.Name(name), operands, []) if _FUNCTIONS.get(name) == len(operands):
                return Computed(name, tuple(map(size, operands)))
        raise ValueError

    try:
        return size(ast.parse(expression.strip(), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Unbindable(f"its override's size `{expression}` is not understood") from None


def parts(size: Size) -> Iterator[Size]:
    """Yield the whole expression in postfix order."""
    for operand in size.operands if isinstance(size, Computed) else ():
        yield from parts(operand)
    yield size


def spelled(size: Size, is_operand: bool = False) -> str:
    match size:
        case int():
            return str(size)
        case Count(name):
            return name
        case SelectedSize(name):
            return f"sizeof({name})"
        case Computed(function, (left, right)) if function in _SIGNS:
            is_product = function == "times"
            text = f"{spelled(left, is_product)} {_SIGNS[function]} {spelled(right, True)}"
            return f"({text})" if is_operand and not is_product else text
        case Computed(function, operands):
            return f"{function}({', '.join(map(spelled, operands))})"
