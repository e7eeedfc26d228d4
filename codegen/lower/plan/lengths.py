"""Lengths and conditions, as trees."""

from collections.abc import Iterator
from dataclasses import dataclass

_SIGNS = {"plus": "+", "less": "-", "times": "*"}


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
