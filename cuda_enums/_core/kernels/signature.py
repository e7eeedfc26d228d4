"""Reads a kernel's parameters from the text of its source."""

import re
from collections.abc import Iterator

from .parameters import NUMBERS, Parameter, of_number, of_type

LONGEST = 1 << 20
_INTEGER_TYPEDEFS = {
    **{f"{u}int{bits}_t": f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)},
    **dict.fromkeys(("size_t", "uintptr_t", "uintmax_t", "CUdeviceptr"), "uint64"),
    **dict.fromkeys(("cudaTextureObject_t", "cudaSurfaceObject_t"), "uint64"),
    **dict.fromkeys(("CUtexObject", "CUsurfObject"), "uint64"),
    **dict.fromkeys(("ptrdiff_t", "intptr_t", "intmax_t", "ssize_t"), "int64"),
    **{f"u{name}": NUMBERS[f"unsigned {name}"] for name in ("char", "short", "int", "long")},
}
_OTHER_TYPEDEFS = {
    **dict.fromkeys(("half", "nv_half", "__nv_half"), "__half"),
    **dict.fromkeys(("half2", "nv_half2", "__nv_half2"), "__half2"),
    **{"nv_bfloat16": "__nv_bfloat16", "nv_bfloat162": "__nv_bfloat162"},
    **{"cuComplex": "float2", "cuFloatComplex": "float2", "cuDoubleComplex": "double2"},
}
# By their words in order, less `int` beside another.
_BUILT_IN = {
    **{"bool": "bool", "_Bool": "bool", "float": "float", "double": "double", "char": "~int8"},
    **dict.fromkeys(
        ("void", "double long", "__int128", "__int128 unsigned", "__int128 signed"), ""
    ),
    **{
        " ".join(sorted([*sign.split(), *name.split()])) or "int": NUMBERS[spelling]
        for name in ("char", "short", "", "long", "long long")
        for sign, spelling in (
            ("", name or "int"),
            ("signed", "signed char" if name == "char" else name or "int"),
            ("unsigned", f"unsigned {name or 'int'}"),
        )
    },
}
_WORDS = {word for spelling in _BUILT_IN for word in spelling.split()}
_QUALIFIERS = {"const", "volatile", "register", "restrict", "__restrict", "__restrict__"}
_QUALIFIERS |= {"__grid_constant__", "typename"}
_TAGS = {"struct", "union", "class", "enum"}
_ATTRIBUTES = {"__attribute__", "__declspec", "alignas", "__align__", "__launch_bounds__"}
_ATTRIBUTES |= {"__cluster_dims__", "__maxnreg__", "__block_size__"}
# A literal that is never closed runs to the end of its line, so that nothing is scanned twice.
_TOKEN = re.compile(
    r"//(?:\\\r?\n|[^\r\n])*|/\*.*?(?:\*/|\Z)|\\\r?\n|[\s\ufeff]"
    r'|(#(?:\\\r?\n|[^\r\n])*|"(?:\\.|[^"\\\n])*"?|\w+(?:\'\w+)*|\'(?:\\.|[^\'\\\n])*\'?|::|\.\.\.|\S)',
    re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def read(text: str) -> list[Parameter]:
    """Take a list of parameters, or a whole declaration. Raise ValueError with the cause."""
    if not isinstance(text, str):
        raise TypeError(f"signature must be a str, not {type(text).__name__}")
    if len(text) > LONGEST:
        raise ValueError(f"a signature has at most {LONGEST} characters")
    tokens = [each for each in _TOKEN.findall(text) if each]
    if (count := tokens.count("__global__")) > 1:
        raise ValueError(f"the signature has {count} kernels: give only the one that is meant")
    listed = _parameter_list(_without_attributes(tokens))
    if line := next((each for each in listed if each[0] == "#"), None):
        raise ValueError(
            f"the signature has {line[:40]!r} among its parameters, and only a compiler knows "
            "which of them count: take it out, or use Kernel.compile"
        )
    pieces = _split(listed)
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
        if "__global__" not in head and tokens[end : end + 2] == [";", "void"]:
            raise ValueError("the signature has 2 kernels: give only the one that is meant")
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
    text = _spelled(tokens)
    depth, is_const, is_function = _declarator(rest[::-1], is_const)
    if not depth and words == ["void"]:
        raise ValueError("is void, which only a pointer can be")
    is_pointer, is_const = depth > 0, depth > 0 and (is_const or is_function)
    if tag == "enum" and not is_pointer:
        return Parameter(text, number)
    # What an enum's items are, and a pointer's or a function's, its name does not say.
    if depth > 1 or is_function or tag == "enum" or not (number or name):
        alignment = 8 if depth > 1 and not is_function else 0
        return Parameter(text, alignment=alignment, is_pointer=is_pointer, is_const=is_const)
    if number:
        return of_number(text, number, is_pointer, is_const)
    name = name.removeprefix("::")
    parameter = of_type(text, _OTHER_TYPEDEFS.get(name, name), is_pointer, is_const)
    parameter.is_struct &= bool(tag) or "<" in name
    return parameter


def _type_name(rest: list[str]) -> Iterator[str]:
    """Take a name, with its scopes and its template's arguments, off the reversed tokens."""
    last = "::"
    while rest and (rest[-1] in ("::", "<") or (last == "::" and _is_name(rest[-1]))):
        yield (last := rest.pop())
        depth = int(last == "<")
        while depth:
            if not rest:
                raise ValueError("has a < that is not closed")
            yield (last := rest.pop())
            depth += (last == "<") - (last == ">")
    if last == "::":
        raise ValueError("has no name after ::")


def _number(words: list[str], name: str, tag: str) -> str:
    if not (words or name):
        raise ValueError("has no type")
    if name and not words:
        plain = name.removeprefix("::").removeprefix("cuda::").removeprefix("std::")
        return "~int32" if tag == "enum" else _INTEGER_TYPEDEFS.get(plain, "")
    if "int" in words and len(words) > 1 and not {"char", "float", "double"} & {*words}:
        words.remove("int")
    spelling = " ".join(sorted(words))
    if name or tag or spelling not in _BUILT_IN:
        raise ValueError("is not a C type")
    return _BUILT_IN[spelling]


def _declarator(tokens: list[str], is_const: bool) -> tuple[int, bool, bool]:
    """Return how many pointers there are, and whether the outermost leads to const or to code."""
    depth, names, is_function, index = 0, 0, False, 0
    is_target_const, is_array, has_group = is_const, False, False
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
        elif is_nested:
            has_group = True
        elif not (token == ")" and has_group):
            advice = "; a macro or a typedef needs Kernel.compile" if names else ""
            raise ValueError(f"cannot be read at {token[:40]!r}{advice}")
        index = end
    if tokens.count("(") != tokens.count(")"):
        raise ValueError("has a ( that is not closed")
    return depth, is_target_const, is_function
