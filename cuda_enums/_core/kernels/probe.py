"""Has the compiler tell the types of kernels and variables, in the compile that makes their code.

NVRTC gives the symbol of any template instance that it is asked for. So the facts become the
arguments of one empty kernel, and are read back from its symbol. The templates stand before the
source and have reserved names, so that no macro or typedef of the source can reach them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from string import Template
from typing import NamedTuple

from .mangling import Type, name_in
from .parameters import NUMBERS, Parameter, of_number, of_type

NAME = "__cuda_enums"
_STRUCT, _ENUM, _VOID, _POINTER, _FIRST_NUMBER = range(5)
_NUMBERS = [each for each in NUMBERS if each != "char8_t"]
# A type is one integer. From its lowest bit: the code, const, pointer, the alignment and the size.
_CONST, _IS_POINTER, _ALIGNMENT, _SIZE = 1 << 5, 1 << 6, 1 << 7, 1 << 24
HEADER = Template("""
namespace __cuda_enums {
template <long long...> struct __facts {};
template <class...> struct __types {};

template <class _T> struct __code { enum { __value = __is_enum(_T) ? $enum : $struct }; };
template <> struct __code<void> { enum { __value = $void }; };
template <class _T> struct __code<_T *> { enum { __value = $pointer }; };
$numbers

template <class _T, bool _Ask, class = char> struct __layout { enum { __value = 0 }; };
template <class _T> struct __layout<_T, true, decltype(char(sizeof(_T)))> {
    static const long long __value = sizeof(_T) * $size + alignof(_T) * $alignment;
};

template <class _T, bool _Ask, int _Const = 0> struct __item {
    enum { __own = __code<_T>::__value };
    static const long long __value =
        __layout<_T, __own != $void && (_Ask || __own != $struct)>::__value + _Const + __own;
};
template <class _T, bool _Ask> struct __bare : __item<_T, _Ask> {};
template <class _T, bool _Ask> struct __bare<const _T, _Ask> : __item<_T, _Ask, $const> {};
template <class _T, bool _Ask> struct __bare<volatile _T, _Ask> : __item<_T, _Ask> {};
template <class _T, bool _Ask> struct __bare<const volatile _T, _Ask> : __item<_T, _Ask, $const> {};

template <class _T, bool _Ask, long long... _Shape> struct __array {
    static const long long __value = __bare<_T, _Ask>::__value;
    template <int _Index> using __told = __facts<_Index, 1 + sizeof...(_Shape), __value, _Shape...>;
    typedef __types<_T> __named;
};
template <class _T, decltype(sizeof 0) _N, bool _Ask, long long... _Shape>
struct __array<_T[_N], _Ask, _Shape...> : __array<_T, _Ask, _Shape..., _N> {};

template <class _T, bool _Ask> struct __parameter : __bare<_T, true> {};
template <class _T, bool _Ask> struct __parameter<_T *, _Ask> {
    static const long long __value = __array<_T, _Ask>::__value + $is_pointer;
};
template <class _T, bool _Ask> struct __parameter<_T &, _Ask> : __parameter<_T *, _Ask> {};
template <bool _Ask, class... _T> struct __signature {
    template <int _Index>
    using __told = __facts<_Index, sizeof...(_T), __parameter<_T, _Ask>::__value...>;
    typedef __types<_T...> __named;
};

template <int _Index, class _Of> struct __entry {
    typedef typename _Of::template __told<_Index> __told;
    typedef typename _Of::__named __named;
};
template <int _Index, bool _Ask, class... _T>
__device__ __entry<_Index, __signature<_Ask, _T...>> __kernel(void (*)(_T...));
template <int _Index, bool _Ask, class _T>
__device__ __entry<_Index, __array<_T, true>> __variable(_T *);
template <class... _Each> struct __all {
    typedef __types<typename _Each::__told...> __told;
    typedef __types<typename _Each::__told..., typename _Each::__named...> __named;
};
template <class> __global__ void __tell() {}
}
""").substitute(
    struct=_STRUCT,
    enum=_ENUM,
    void=_VOID,
    pointer=_POINTER,
    const=_CONST,
    is_pointer=_IS_POINTER,
    alignment=_ALIGNMENT,
    size=_SIZE,
    numbers="\n".join(
        f"template <> struct __code<{name}> {{ enum {{ __value = {code} }}; }};"
        for code, name in enumerate(_NUMBERS, _FIRST_NUMBER)
    ),
)


class Told(NamedTuple):
    # By kernel, its parameters.
    kernels: list[list[Parameter]]
    # By variable, its item and its shape.
    variables: list[tuple[Parameter, list[int]]]


def expression(kernels: Sequence[str], variables: Sequence[str], is_thorough: bool) -> str:
    """A thorough probe also asks for types' names, and for the size of a struct behind a pointer.

    A few sources allow neither, as one whose kernel takes a private type.
    """
    asked = [("__kernel", each) for each in kernels] + [("__variable", f"&{e}") for e in variables]
    listed = ", ".join(
        f"decltype({NAME}::{function}<{index}, {int(is_thorough)}>({each}))"
        for index, (function, each) in enumerate(asked)
    )
    return f"{NAME}::__tell<{NAME}::__all<{listed}>::{'__named' if is_thorough else '__told'}>"


def read(symbol: str, kernel_count: int, variable_count: int) -> Told:
    count = kernel_count + variable_count
    lists = [*_lists(symbol, count)]
    try:
        types = [each.arguments for each in name_in(symbol).arguments[0].arguments[count:]]
    except ValueError:
        types = []
    told = Told([], [])
    for index, facts in enumerate(lists):
        named = types[index] if types else [None] * len(facts)
        if index < kernel_count:
            told.kernels.append([*map(_parameter, facts, named)])
        else:
            told.variables.append((_parameter(facts[0], named[0]), facts[1:]))
    return told


def _lists(symbol: str, count: int) -> Iterator[list[int]]:
    """They come first in the symbol, each after its index and its length.

    The index makes them all unlike: a symbol gives a repeated list only by reference.
    """
    numbers = map(int, re.findall(r"Lx(\d+)E", symbol))
    for _ in range(count):
        _, length = next(numbers), next(numbers)
        yield [*islice(numbers, length)]


def _parameter(facts: int, named: Type | None) -> Parameter:
    size, alignment, code = facts // _SIZE, facts % _SIZE // _ALIGNMENT, facts % _CONST
    is_pointer, is_const = bool(facts & _IS_POINTER), bool(facts & _CONST)
    unnamed = {_STRUCT: "unnamed", _ENUM: "unnamed", _VOID: "void", _POINTER: "void *"}
    base = unnamed.get(code) or _NUMBERS[code - _FIRST_NUMBER]
    text = f"{'const ' if is_const else ''}{base} *" if is_pointer else base
    if named:
        text, base = named.text, named.base
    if code == _ENUM:
        text = text.replace(base, f"enum {base}")
        return of_number(text, f"~int{8 * size}", is_pointer, is_const)
    # A function has no name of a type, and no size.
    if code in (_VOID, _POINTER) or not base:
        alignment, is_const = alignment if base else 0, is_const or not base
        return Parameter(text, "", 1, False, False, size, alignment, is_pointer, is_const)
    return of_type(text, base, is_pointer, is_const, size, alignment)


def without_probe(log: str) -> str:
    """With -Xptxas -v, the log has a paragraph on each kernel."""
    entry = r"ptxas info *: Compiling entry function"
    return re.sub(rf"{entry} '\w*{NAME}.*\n(?:(?!{entry})(?:ptxas| ).*\n?)*", "", log)
