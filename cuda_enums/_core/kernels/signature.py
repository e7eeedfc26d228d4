"""Reads a kernel's parameters from the text of its source."""

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

LONGEST = 1 << 20
_LONG = struct.calcsize("l") * 8


class Parameter(NamedTuple):
    text: str
    # The core's name for it or for what it points to, with `~` if it has either sign. Or else "".
    number: str = ""
    is_pointer: bool = False
    is_const: bool = False
    # Zero if only the driver can tell.
    size: int = 0


class Compiled(NamedTuple):
    """A signature that the compiler told, which needs no reading and no check."""

    parameters: list[Parameter]


_TYPEDEFS = {
    **{f"{u}int{bits}_t": f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)},
    **dict.fromkeys(("size_t", "uintptr_t", "uintmax_t", "CUdeviceptr"), "uint64"),
    **dict.fromkeys(("cudaTextureObject_t", "cudaSurfaceObject_t"), "uint64"),
    **dict.fromkeys(("CUtexObject", "CUsurfObject"), "uint64"),
    **dict.fromkeys(("ptrdiff_t", "intptr_t", "intmax_t", "ssize_t"), "int64"),
    **dict.fromkeys(("half", "__half", "nv_half", "__nv_half"), "float16"),
    **dict.fromkeys(("nv_bfloat16", "__nv_bfloat16"), "bfloat16"),
    **{"uchar": "uint8", "ushort": "uint16", "uint": "uint32", "ulong": f"uint{_LONG}"},
    **{"char8_t": "uint8", "char16_t": "uint16", "char32_t": "uint32"},
}
# By their words in order, less `int` beside another.
_BUILT_IN = {
    **{"bool": "bool", "_Bool": "bool", "float": "float", "double": "double", "char": "~int8"},
    **dict.fromkeys(
        ("void", "double long", "__int128", "__int128 unsigned", "__int128 signed"), ""
    ),
    **{
        " ".join(sorted(filter(None, [sign, *name.split()]))) or "int": f"{prefix}int{bits}"
        for sign, prefix in (("", ""), ("signed", ""), ("unsigned", "u"))
        for name, bits in (("char", 8), ("short", 16), ("", 32), ("long", _LONG), ("long long", 64))
        if sign or name != "char"
    },
}
_WORDS = {word for spelling in _BUILT_IN for word in spelling.split()}
_SIZES = {"bool": 1, "float": 4, "double": 8}
_QUALIFIERS = {"const", "volatile", "register", "restrict", "__restrict", "__restrict__"}
_QUALIFIERS |= {"__grid_constant__", "typename"}
_TAGS = {"struct", "union", "class", "enum"}
_ATTRIBUTES = {"__attribute__", "__declspec", "alignas", "__align__", "__launch_bounds__"}
_ATTRIBUTES |= {"__cluster_dims__", "__maxnreg__", "__block_size__"}
_TOKEN = re.compile(
    r"//(?:\\\r?\n|[^\r\n])*|/\*.*?(?:\*/|\Z)|^[ \t]*#(?:\\\r?\n|[^\r\n])*|\\\r?\n|[\s\ufeff]"
    r'|("(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|\w+|::|\.\.\.|\S)',
    re.DOTALL | re.MULTILINE,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def size_of(number: str) -> int:
    return _SIZES.get(number) or int(re.sub(r"\D", "", number) or 0) // 8


def read(text: str) -> list[Parameter]:
    """Take a list of parameters, or a whole declaration. Raise ValueError with the cause."""
    if not isinstance(text, str):
        raise TypeError(f"signature must be a str, not {type(text).__name__}")
    if len(text) > LONGEST:
        raise ValueError(f"a signature has at most {LONGEST} characters")
    pieces = _split(_parameter_list(_without_attributes(_tokens(text))))
    if pieces in ([[]], [["void"]]):
        return []
    parameters = []
    for index, tokens in enumerate(pieces):
        try:
            parameters.append(_parameter(tokens))
        except ValueError as error:
            cause = f"parameter {index + 1} ({_spelled(tokens)[:100]}) of the signature {error}"
            raise ValueError(cause) from None
    return parameters


def _tokens(text: str) -> list[str]:
    tokens = []
    for match in _TOKEN.finditer(text):
        if match[1]:
            tokens.append(match[1])
        elif tokens and "{" not in tokens[-50:] and re.match(r"\s*#\s*(if|el)", match[0]):
            # Inside the parameters, only a compiler knows which of them count.
            tokens.append("#if")
    return tokens


def _end_of_group(tokens: list[str], start: int) -> int:
    """Return the place after the bracket that closes the one at `start`, or else the end."""
    opener, depth = tokens[start], 0
    for index in range(start, len(tokens)):
        depth += (tokens[index] == opener) - (tokens[index] == _CLOSERS.get(opener, ">"))
        if not depth:
            return index + 1
    return len(tokens)


def _without_attributes(tokens: list[str]) -> list[str]:
    kept, index = [], 0
    while index < len(tokens):
        if tokens[index] in _ATTRIBUTES and tokens[index + 1 : index + 2] == ["("]:
            index = _end_of_group(tokens, index + 1)
        elif tokens[index : index + 2] == ["[", "["]:
            index = _end_of_group(tokens, index)
        elif tokens[index : index + 2] == ["template", "<"]:
            index = _end_of_group(tokens, index + 1)
        else:
            kept.append(tokens[index])
            index += 1
    return kept


def _parameter_list(tokens: list[str]) -> list[str]:
    start = tokens.index("__global__") if "__global__" in tokens else 0
    if "(" not in tokens[start:]:
        return tokens
    opening = tokens.index("(", start)
    head, end = tokens[start:opening], _end_of_group(tokens, opening)
    # In a parameter, `void (` begins a pointer to a function, and no name stands before it.
    is_named = "void" in head[:-1] and "*" not in head and "," not in head[: head.index("void")]
    if tokens[end - 1] == ")" and ("__global__" in head or is_named or not head):
        if not head and end < len(tokens) - (tokens[-1] == ";"):
            return tokens
        return tokens[opening + 1 : end - 1]
    return tokens


def _split(tokens: list[str]) -> list[list[str]]:
    """Cut at the commas between parameters, and drop default values."""
    pieces: list[list[str]] = [[]]
    index, is_default = 0, False
    while index < len(tokens):
        token = tokens[index]
        is_group = token in _CLOSERS or (token == "<" and not is_default)
        end = _end_of_group(tokens, index) if is_group else index + 1
        if token == ",":
            pieces.append([])
        is_default = token == "=" or (is_default and token != ",")
        if not (is_default or token == ","):
            pieces[-1] += tokens[index:end]
        index = end
    return pieces


def _spelled(tokens: list[str]) -> str:
    return re.sub(r" (?=[,)\[\]<>]|::)|(?<=[*&(\[<:]) ", "", " ".join(tokens))


def _is_name(token: str) -> bool:
    return token.isidentifier() and not any(token in each for each in (_WORDS, _QUALIFIERS, _TAGS))


def _parameter(tokens: list[str]) -> Parameter:
    if not tokens:
        raise ValueError("is empty")
    rest, name, tag, is_const = tokens[::-1], "", "", False
    words: list[str] = []
    while rest and (rest[-1].isidentifier() or rest[-1] == "::"):
        token = rest[-1]
        if token == "::" or _is_name(token):
            if words or name:
                break
            name = "".join(_type_name(rest))
            continue
        rest.pop()
        is_const |= token == "const"
        tag = token if token in _TAGS else tag
        words += [token] * (token in _WORDS)
    number = _number(words, name, tag)
    depth, is_const, is_function = _declarator(rest[::-1], is_const)
    if not depth and words == ["void"]:
        raise ValueError("is void, which only a pointer can be")
    if not depth:
        return Parameter(_spelled(tokens), number, size=0 if tag == "enum" else size_of(number))
    # What an enum's items are, and a pointer's or a function's, its name does not say.
    is_known = depth == 1 and not is_function and tag != "enum"
    return Parameter(_spelled(tokens), number * is_known, True, is_const or is_function, 8)


def _type_name(rest: list[str]) -> Iterator[str]:
    """Take a name, with its scopes and its template's arguments, off the reversed tokens."""
    last = "::"
    while rest and (rest[-1] in ("::", "<") or (last == "::" and _is_name(rest[-1]))):
        count = _end_of_group(rest[::-1], 0) if rest[-1] == "<" else 1
        if rest[-1] == "<" and rest[-count] != ">":
            raise ValueError("has a < that is not closed")
        for _ in range(count):
            yield (last := rest.pop())
    if last == "::":
        raise ValueError("has no name after ::")


def _number(words: list[str], name: str, tag: str) -> str:
    if not (words or name):
        raise ValueError("has no type")
    if name and not words:
        plain = name.removeprefix("::").removeprefix("cuda::").removeprefix("std::")
        return "~int32" if tag == "enum" else _TYPEDEFS.get(plain, "")
    if "int" in words and len(words) > 1 and not {"char", "float", "double"} & {*words}:
        words.remove("int")
    spelling = " ".join(sorted(words))
    if name or tag or spelling not in _BUILT_IN:
        raise ValueError("is no type of C's")
    return _BUILT_IN[spelling]


def _declarator(tokens: list[str], is_const: bool) -> tuple[int, bool, bool]:
    """Return how many pointers there are, and whether the outermost leads to const or to code."""
    depth, names, is_function, index = 0, 0, False, 0
    is_target_const, is_array = is_const, False
    while index < len(tokens):
        token, end = tokens[index], index + 1
        is_nested = token == "(" and tokens[end : end + 1] in (["*"], ["&"])
        if token in ("*", "&") and not (names or is_array):
            depth, is_target_const, is_const = depth + 1, is_const, False
        elif token == "[" or (token == "(" and not is_nested and tokens[index - 1] == ")"):
            end = _end_of_group(tokens, index)
            if tokens[end - 1] != _CLOSERS[token]:
                raise ValueError(f"has a {token} that is not closed")
            # An array of arrays, or a pointer to one, still leads to the numbers themselves.
            if token == "[" and not (is_array or tokens[index - 1] == ")"):
                depth, is_target_const = depth + 1, is_const
            is_array, is_function = True, is_function or token == "("
        elif token in _QUALIFIERS:
            is_const |= token == "const"
        elif _is_name(token) and not (names or is_array):
            names += 1
        elif not (is_nested or (token == ")" and "(" in tokens[:index])):
            advice = "; a macro or a typedef needs Kernel.compile" * (token[0] == "#" or names > 0)
            raise ValueError(f"cannot be read at {token[:40]!r}{advice}")
        index = end
    if tokens.count("(") != tokens.count(")"):
        raise ValueError("has a ( that is not closed")
    return depth, is_target_const, is_function
