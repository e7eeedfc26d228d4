"""The language of a `count`, a `size` or a condition, for parameters, fields and callbacks alike.

An expression is parsed, and never evaluated as code.
"""

import ast
from collections.abc import Callable
from typing import Protocol, TypeVar

from ...errors import Unbindable
from ...model.integers import parse_integer
from ..plan.lengths import (
    Answer,
    Computed,
    Conditional,
    Count,
    Operand,
    SelectedSize,
    Size,
    Strided,
    Test,
)

_OPERATORS = {ast.Add: "plus", ast.Sub: "less", ast.Mult: "times"}
_FUNCTIONS = {"blocks": 2, "pitched": 3}
_LARGEST = 2**32 - 1
_Parsed = TypeVar("_Parsed")


class CallScope(Protocol):
    """What only a function's parameters or a struct's fields can name.

    Each method raises Unbindable if there is none.
    """

    def selected_size(self, c_name: str) -> SelectedSize: ...
    def operand(self, c_name: str) -> int | Count: ...
    def answer(self, function: str, c_name: str, question: int | None) -> Answer: ...


def _parsed(expression: str, noun: str, read: Callable[[ast.expr], _Parsed]) -> _Parsed:
    try:
        return read(ast.parse(expression.strip(), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Unbindable(f"its override's {noun} `{expression}` is not understood") from None


def parse_size(
    expression: str, count: Callable[[str], Count], call: CallScope | None = None
) -> Size:
    def size(node: ast.expr) -> Size:
        match node:
            case ast.Constant(value=amount) if type(amount) is int and amount <= _LARGEST:
                return amount
            case ast.Name() | ast.Attribute():
                return count(_dotted(node))
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
                return Computed(_OPERATORS[type(operator)], (size(left), size(right)))
            case ast.Call(ast.Name(name), operands, []) if _FUNCTIONS.get(name) == len(operands):
                return Computed(name, tuple(map(size, operands)))
            case ast.Call(ast.Name("sizeof"), [ast.Name(name)], []) if call:
                return call.selected_size(name)
            case ast.Call(ast.Name("strided"), [ast.Name(items), ast.Name(step)], []) if call:
                return Strided(count(items), count(step))
            case ast.Call() if call:
                return _operand(node, call)
            case ast.IfExp(test, then, otherwise) if call:
                return Conditional(_test(test, call), size(then), size(otherwise))
        raise ValueError

    return _parsed(expression, "size", size)


def _dotted(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(inner, name):
            return f"{_dotted(inner)}.{name}"
    raise ValueError


def parse_test(expression: str, call: CallScope) -> Test:
    return _parsed(expression, "condition", lambda node: _test(node, call))


def _test(node: ast.expr, call: CallScope) -> Test:
    match node:
        case ast.Compare(left, [ast.Eq()], [right]):
            return Test(_operand(left, call), (_operand(right, call),))
        case ast.Compare(left, [ast.In()], [ast.Tuple(values)]) if values:
            return Test(_operand(left, call), tuple(_operand(each, call) for each in values))
    raise ValueError


def _operand(node: ast.expr, call: CallScope) -> Operand:
    match node:
        case ast.Constant(value=number) if type(number) is int and number <= _LARGEST:
            return number
        case ast.UnaryOp(ast.USub(), inner) if isinstance(size := _operand(inner, call), int):
            return -size
        case ast.Name() | ast.Attribute():
            return call.operand(_dotted(node))
        case ast.Call(ast.Name(function), [ast.Name(name)], []):
            return call.answer(function, name, None)
        case ast.Call(ast.Name(function), [ast.Name(name), member], []):
            if isinstance(question := _operand(member, call), int) and question >= 0:
                return call.answer(function, name, question)
    raise ValueError


def parse_number(text: str) -> int:
    try:
        return parse_integer(text)
    except ValueError as error:
        raise Unbindable(str(error)) from None
