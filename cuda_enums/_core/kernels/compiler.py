"""Compiles a kernel with NVRTC, which also tells its parameters' types."""

import importlib
import re
from collections.abc import Iterable
from string import Template
from typing import Any

from ..errors import CudaError
from .signature import Compiled, Parameter

_MAJOR, _MINOR = 75, 76
_NO_CONTEXT = 201, 709
# By the index that the probe gives: the name in C, and the core's name before its bits.
_NUMBERS = {
    "bool": "bool",
    "float": "float",
    "double": "double",
    "__half": "float16",
    "__nv_bfloat16": "bfloat16",
    "char": "~int",
    "wchar_t": "~int",
    **dict.fromkeys(("signed char", "short", "int", "long", "long long"), "int"),
    **dict.fromkeys(("char16_t", "char32_t"), "uint"),
    **{f"unsigned {each}": "uint" for each in ("char", "short", "int", "long", "long long")},
}
_OTHER, _VOID, _POINTER, _ENUM, _FIRST_NUMBER = range(5)
_OF_NUMBERS = "\n".join(
    f"template <> struct of_<{name}> {{ enum {{ code_ = {code}, size_ = "
    f"{2 if name.startswith('__') else f'sizeof({name})'} }}; }};"
    for code, name in enumerate(_NUMBERS, _FIRST_NUMBER)
)
# It reduces each parameter to one integer, which the lowered name of a template then holds:
# its size * 1024, + 512 for a pointer, + 256 if that is to const, + what it is or leads to.
_TEMPLATE = """
struct __half; struct __nv_bfloat16;
namespace cuda_enums_probe {
template <class T_, bool = __is_enum(T_)> struct of_ { enum { code_ = $other, size_ = 0 }; };
template <class T_> struct of_<T_, true> { enum { code_ = $enum, size_ = sizeof(T_) }; };
template <> struct of_<void> { enum { code_ = $void, size_ = 0 }; };
template <class T_> struct of_<T_ *, false> { enum { code_ = $pointer, size_ = 0 }; };
$numbers
template <class T_> struct bare_ : of_<T_> { enum { const_ = 0 }; };
template <class T_> struct bare_<const T_> : of_<T_> { enum { const_ = 256 }; };
template <class T_> struct bare_<volatile T_> : of_<T_> { enum { const_ = 0 }; };
template <class T_> struct bare_<const volatile T_> : of_<T_> { enum { const_ = 256 }; };
template <class T_> struct item_ : bare_<T_> {};
template <class T_, decltype(sizeof 0) N_> struct item_<T_[N_]> : item_<T_> {};
template <class T_> struct told_ {
    static const long long value_ = 1024LL * sizeof(T_) + of_<T_>::code_;
};
template <class T_> struct told_<T_ *> {
    static const long long value_ =
        1024LL * item_<T_>::size_ + 512 + item_<T_>::const_ + item_<T_>::code_;
};
template <class T_> struct told_<T_ &> : told_<T_ *> {};
template <long long...> struct list_ {};
template <class... T_> __device__ list_<told_<T_>::value_...> list_of_(void (*)(T_...));
template <class T_> __global__ void telling_() {}
}
"""
_PROBE = Template(_TEMPLATE).substitute(
    other=_OTHER, void=_VOID, pointer=_POINTER, enum=_ENUM, numbers=_OF_NUMBERS
)


def _parameter(told: int) -> Parameter:
    size, is_pointer, is_const, code = told >> 10, bool(told & 512), bool(told & 256), told & 255
    if code >= _FIRST_NUMBER:
        name, number = list(_NUMBERS.items())[code - _FIRST_NUMBER]
        number += str(8 * size) * number.endswith("int")
    elif code == _ENUM:
        name, number = f"enum of_{size}_bytes", f"~int{8 * size}"
    else:
        names = {_VOID: "void", _POINTER: "void *"}
        name, number = (
            names.get(code, "struct any" if is_pointer else f"struct of_{size}_bytes"),
            "",
        )
    if not is_pointer:
        return Parameter(name, number, size=size)
    target = f"{name}const " if code == _POINTER and is_const else f"{'const ' * is_const}{name} "
    return Parameter(f"{target}*".replace("* *", "**"), number, True, is_const, 8)


def _text(value: object, name: str) -> str:
    if not isinstance(value, str | bytes):
        raise TypeError(f"{name} must be bytes or str, not {type(value).__name__}")
    return value if isinstance(value, str) else value.decode(errors="surrogateescape")


def _architecture(driver: Any, nvrtc: Any) -> str:
    """That of the current device, or with no context of the first, as the runtime has it."""
    driver.cuInit(0)
    try:
        device = driver.cuCtxGetDevice()
    except CudaError as error:
        if error.status not in _NO_CONTEXT:
            raise
        device = driver.cuDeviceGet(0)
    major, minor = (driver.cuDeviceGetAttribute(each, device) for each in (_MAJOR, _MINOR))
    own, known = 10 * major + minor, nvrtc.nvrtcGetSupportedArchs()
    # The driver can compile PTX for a device that is newer than NVRTC.
    older = [each for each in known if each < own]
    return f"compute_{max(older)}" if older and own not in known else f"sm_{own}"


def compiled(
    library: Any, source: str | bytes, name: str | bytes, options: Iterable[str | bytes]
) -> tuple[Any, Compiled]:
    major = library.description["version_made_for"] // 1000
    driver, nvrtc = library.checked, importlib.import_module(f"cuda_enums.cu{major}.nvrtc").checked
    if isinstance(options, str | bytes):
        raise TypeError("options must be a list of texts, not one")
    source, name = _text(source, "source").removeprefix("\ufeff"), _text(name, "name").lstrip(" &")
    flags = [_text(each, "an option") for each in options]
    if not any(each.startswith(("-arch", "--gpu-architecture")) for each in flags):
        flags.append(f"--gpu-architecture={_architecture(driver, nvrtc)}")
    flags += (f"-I{folder}" for folder in nvrtc.include_folders())
    probe = f"cuda_enums_probe::telling_<decltype(cuda_enums_probe::list_of_(&{name}))>"
    program = nvrtc.nvrtcCreateProgram(f"{source.rstrip(chr(0))}\n{_PROBE}", "kernel.cu", 0, [], [])
    try:
        for expression in (name, probe):
            nvrtc.nvrtcAddNameExpression(program, expression)
        nvrtc.nvrtcCompileProgram(program, len(flags), flags)
        symbol, told = (nvrtc.nvrtcGetLoweredName(program, each) for each in (name, probe))
        code = nvrtc.nvrtcGetCUBIN(program) or nvrtc.nvrtcGetPTX(program)
    finally:
        nvrtc.nvrtcDestroyProgram(program)
    driver.cuInit(0)
    # A library belongs to no context, and is never unloaded: a graph may still hold the kernel.
    kernel = driver.cuLibraryGetKernel(driver.cuLibraryLoadData(code, [], [], 0, [], [], 0), symbol)
    return kernel, Compiled([_parameter(int(each)) for each in re.findall(rb"Lx(\d+)E", told)])
