"""The language of a `count`, a `size` or a condition, for parameters, fields and callbacks alike.

An expression is parsed, and never evaluated as code.
"""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol, TypeVar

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


@dataclass(frozen=True)
class Strided:
    """The items that a vector spans. As in BLAS, either number may be negative."""

    count: Count
    step: Count


@dataclass(frozen=True)
class Answer:
    """What another of the library's functions says about an argument, and perhaps a member."""

    function: str
    c_name: str
    argument: str
    question: int | None


Operand = int | Count | Answer


@dataclass(frozen=True)
class Test:
    """Whether an operand is one of the others. It is false if the library gives no answer."""

    operand: Operand
    values: tuple[Operand, ...]


@dataclass(frozen=True)
class Conditional:
    test: Test
    then: "Size"
    otherwise: "Size"


Size = int | Count | SelectedSize | Computed | Strided | Answer | Conditional
_Parsed = TypeVar("_Parsed")


class Call(Protocol):
    """What only a function's parameters can name. Each raises Unbindable if there is none."""

    def selected_size(self, c_name: str) -> SelectedSize: ...
    def operand(self, c_name: str) -> int | Count: ...
    def answer(self, function: str, c_name: str, question: int | None) -> Answer: ...


def _parsed(expression: str, noun: str, read: Callable[[ast.expr], _Parsed]) -> _Parsed:
    try:
        return read(ast.parse(expression.strip(), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Unbindable(f"its override's {noun} `{expression}` is not understood") from None


def parse_size(expression: str, count: Callable[[str], Count], call: Call | None = None) -> Size:
    def size(node: ast.expr) -> Size:
        match node:
            case ast.Constant(value=amount) if type(amount) is int and amount <= _LARGEST:
                return amount
            case ast.Name(id=name):
                return count(name)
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


def parse_test(expression: str, call: Call) -> Test:
    return _parsed(expression, "condition", lambda node: _test(node, call))


def _test(node: ast.expr, call: Call) -> Test:
    match node:
        case ast.Compare(left, [ast.Eq()], [right]):
            return Test(_operand(left, call), (_operand(right, call),))
        case ast.Compare(left, [ast.In()], [ast.Tuple(values)]) if values:
            return Test(_operand(left, call), tuple(_operand(each, call) for each in values))
    raise ValueError


def _operand(node: ast.expr, call: Call) -> Operand:
    match node:
        case ast.Constant(value=number) if type(number) is int and number <= _LARGEST:
            return number
        case ast.UnaryOp(ast.USub(), inner) if isinstance(size := _operand(inner, call), int):
            return -size
        case ast.Name(name):
            return call.operand(name)
        case ast.Call(ast.Name(function), [ast.Name(name)], []):
            return call.answer(function, name, None)
        case ast.Call(ast.Name(function), [ast.Name(name), member], []):
            if isinstance(question := _operand(member, call), int) and question >= 0:
                return call.answer(function, name, question)
    raise ValueError


def parts(whole: Size | Test) -> Iterator[Size]:
    """Yield the whole expression in postfix order."""
    inner: tuple[Size | Test, ...] = ()
    match whole:
        case Computed(_, operands):
            inner = operands
        case Conditional(test, then, otherwise):
            inner = test, then, otherwise
        case Test(operand, values):
            inner = operand, *values
    for each in inner:
        yield from parts(each)
    if not isinstance(whole, Test):
        yield whole


def spelled(size: Size, is_operand: bool = False) -> str:
    match size:
        case int():
            return str(size)
        case Count(name):
            return name
        case SelectedSize(name):
            return f"sizeof({name})"
        case Strided(count, step):
            return f"strided({count.name}, {step.name})"
        case Answer(function, _, argument, question):
            return f"{function}({argument}{'' if question is None else f', {question}'})"
        case Conditional(test, then, otherwise):
            condition = f"{spelled(test.operand)} is {' or '.join(map(spelled, test.values))}"
            return f"({spelled(then)} if {condition}, else {spelled(otherwise)})"
        case Computed(function, (left, right)) if function in _SIGNS:
            is_product = function == "times"
            text = f"{spelled(left, is_product)} {_SIGNS[function]} {spelled(right, True)}"
            return f"({text})" if is_operand and not is_product else text
        case Computed(function, operands):
            return f"{function}({', '.join(map(spelled, operands))})"
