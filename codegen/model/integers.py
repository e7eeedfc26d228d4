"""Integers as C programmers write them. Nothing here evaluates text as code."""

import re

from ..model.declarations import LARGEST_VALUE, SMALLEST_VALUE

MAX_SHIFT = 64
_MAX_LENGTH = 200
_LITERAL = re.compile(
    r"([+-]?)\s*(0x[0-9a-f_]+|0b[01_]+|0o[0-7_]+|[0-9][0-9_]*)(?:ul{0,2}|l{1,2}u?)?",
    re.IGNORECASE | re.ASCII,
)


def parse_integer(text: str) -> int:
    """Read a literal, or one literal shifted left by another. Raise ValueError with the cause."""
    if len(text) > _MAX_LENGTH:
        raise ValueError(f"a value of {len(text)} characters does not fit in 64 bits")
    left, is_shift, right = _without_parentheses(text).partition("<<")
    value = _literal(left, text)
    if is_shift:
        count = _literal(right, text)
        if not 0 <= count <= MAX_SHIFT:
            raise ValueError(f"the shift count in '{text}' must be from 0 to {MAX_SHIFT}")
        value <<= count
    if not SMALLEST_VALUE <= value <= LARGEST_VALUE:
        raise ValueError(f"{text} does not fit in 64 bits (from -2^63 to 2^64-1)")
    return value


def _without_parentheses(text: str) -> str:
    text = text.strip()
    while text.startswith("(") and text.endswith(")") and not re.match(r"[^(]*\)", text[1:-1]):
        text = text[1:-1].strip()
    return text


def _literal(part: str, whole: str) -> int:
    not_an_integer = ValueError(f"{whole!r} is not an integer")
    match = _LITERAL.fullmatch(_without_parentheses(part))
    if not match:
        raise not_an_integer
    sign, digits = match.groups()
    if re.fullmatch(r"0[0-9_]*[1-9][0-9_]*", digits):
        plain = digits.lstrip("0_")
        raise ValueError(
            f"{digits} is ambiguous: C reads a leading zero as octal, a person as decimal; "
            f"write {plain} or 0o{plain}"
        )
    try:
        value = int(digits, 0)
    except ValueError:
        raise not_an_integer from None
    if sign == "-" and value and "u" in match.group().lower():
        raise ValueError(f"{whole} is ambiguous: C wraps a negated unsigned value; drop the 'u'")
    return -value if sign == "-" else value
