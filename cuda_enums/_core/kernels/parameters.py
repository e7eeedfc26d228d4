"""A kernel's parameter, and the rules of the types that CUDA's headers define.

A signature's text, NVRTC and a spec each give a type's name, and all three come here. A generated
module's first launch imports this, so it imports nothing slow.
"""

import sys

_LONG = 32 if sys.platform == "win32" else 64
_SIZES = {"bool": 1, "float": 4, "double": 8, "float16": 2, "bfloat16": 2}


class Parameter:
    """For a pointer, all but `text` describes what it points to."""

    # A generated module may add its class's name, the bytes that an array must have, and its order.
    cls = least = order = ""

    def __init__(
        self,
        text: str,
        number: str = "",
        lanes: int = 1,
        is_complex: bool = False,
        is_struct: bool = False,
        size: int = 0,
        alignment: int = 0,
        is_pointer: bool = False,
        is_const: bool = False,
        **of_a_module: str,
    ) -> None:
        self.text = text
        # The core's name for it or for its components, with `~` if it has either sign. Or "".
        self.number, self.lanes, self.is_complex = number, lanes, is_complex
        # A name that is neither a number nor a struct is a typedef that only a compiler knows.
        self.is_struct = is_struct
        # Zero if it is not known.
        self.size, self.alignment = size, alignment
        self.is_pointer, self.is_const = is_pointer, is_const
        vars(self).update(of_a_module)


def size_of(number: str) -> int:
    if number.startswith("float8"):
        return 1
    return _SIZES.get(number) or int(number.lstrip("~uint")) // 8


# By C's own spelling.
NUMBERS = {
    "bool": "bool",
    "float": "float",
    "double": "double",
    "char": "~int8",
    "signed char": "int8",
    "unsigned char": "uint8",
    "short": "int16",
    "unsigned short": "uint16",
    "int": "int32",
    "unsigned int": "uint32",
    "long": f"int{_LONG}",
    "unsigned long": f"uint{_LONG}",
    "long long": "int64",
    "unsigned long long": "uint64",
    "wchar_t": "~int16" if sys.platform == "win32" else "~int32",
    "char8_t": "uint8",
    "char16_t": "uint16",
    "char32_t": "uint32",
}
_INTEGERS = {f"{sign}int{bits}" for sign in ("", "u", "~") for bits in (8, 16, 32, 64)}
_COMPONENTS = {"float": "float", "double": "double"}
for _name, _bits in {"char": 8, "short": 16, "int": 32, "long": _LONG, "longlong": 64}.items():
    _COMPONENTS |= {_name: f"int{_bits}", f"u{_name}": f"uint{_bits}"}

# The structs that stand for numbers: each one's component, and how many it has.
_CLASSES = {
    **{f"{name}{n}": (number, n) for name, number in _COMPONENTS.items() for n in (1, 2, 3, 4)},
    **{
        f"{name}4_{alignment}a": (_COMPONENTS[name], 4)
        for name in ("double", "long", "ulong", "longlong", "ulonglong")
        for alignment in (16, 32)
    },
    **{
        f"__nv_fp8{suffix}_{form}": (f"float8_{form}", n)
        for form in ("e4m3", "e5m2", "e8m0")
        for suffix, n in (("", 1), ("x2", 2), ("x4", 4))
    },
    "dim3": ("uint32", 3),
    "__half": ("float16", 1),
    "__half2": ("float16", 2),
    "__nv_bfloat16": ("bfloat16", 1),
    "__nv_bfloat162": ("bfloat16", 2),
}
_COMPLEX = {
    f"{scope}complex<{part}>": number
    for scope in ("cuda::std::", "std::", "thrust::", "c10::")
    for part, number in (("float", "float"), ("double", "double"), ("__half", "float16"))
}
_COMPLEX |= {"_Complex float": "float", "_Complex double": "double", "_Complex _Float16": "float16"}
# cuComplex.h's types are only other names for these.
_COMPLEX |= {"float2": "float", "double2": "double"}


def of_number(text: str, number: str, is_pointer: bool, is_const: bool) -> Parameter:
    size = size_of(number)
    return Parameter(text, number, 1, False, False, size, size, is_pointer, is_const)


def of_type(
    text: str, name: str, is_pointer: bool, is_const: bool, size: int = 0, alignment: int = 0
) -> Parameter:
    """`name` has no typedef left in it. A type with no rule is a struct of that size."""
    if name in NUMBERS or name.removesuffix("_t") in _INTEGERS:
        return of_number(text, NUMBERS.get(name, name.removesuffix("_t")), is_pointer, is_const)
    number, lanes = (_COMPLEX[name], 2) if name in _COMPLEX else _CLASSES.get(name, ("", 1))
    # A source may have a type of its own by such a name.
    if not number or size not in (0, lanes * size_of(number)):
        return Parameter(text, "", 1, False, True, size, alignment, is_pointer, is_const)
    size = lanes * size_of(number)
    usual = size_of(number) if lanes == 3 else min(size, 32 if name.endswith("_32a") else 16)
    is_complex = name in _COMPLEX
    return Parameter(
        text, number, lanes, is_complex, False, size, alignment or usual, is_pointer, is_const
    )
