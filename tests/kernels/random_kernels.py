"""Random kernels, with the bytes that the C compiler lays out for each argument."""

# ruff: noqa: E501
import array
import ctypes
import random
import struct

from .driver import ADDRESS, OnDevice

DECLARATIONS = """
typedef unsigned char u8;
enum Color { RED, GREEN = 7, BLUE = -3 };
struct Small { char c[3]; };
struct Mixed { char tag; double weight; short n; };
struct __attribute__((aligned(64))) Map { int words[32]; };
"""
# The host's compiler has no such headers, and only needs the same bits.
ON_THE_HOST = """
#include <stdio.h>
#include <stddef.h>
#include <stdint.h>
#include <stdbool.h>
#include <complex.h>
typedef _Float16 __half; typedef uint16_t __nv_bfloat16; typedef struct { __half x, y; } __half2;
typedef struct { float x, y, z, w; } float4; typedef struct { short x, y, z; } short3;
typedef struct { uint64_t x, y; } ulonglong2; typedef struct { signed char x, y, z, w; } char4;
typedef float complex float2; typedef double complex double2; typedef char __nv_fp8_e4m3;
static uint16_t brain(float f) { union { float f; uint32_t u; } x = {f}; return (x.u + 0x7FFF + (x.u >> 16 & 1)) >> 16; }
#define SHOW(T, ...) { T v = __VA_ARGS__; for (size_t i = 0; i < sizeof v; i++) printf("%02x", ((u8 *)&v)[i]); puts(""); }
#define SHOW_STRUCT(T, ...) { static T v = __VA_ARGS__; for (size_t i = 0; i < sizeof v; i++) printf("%02x", ((u8 *)&v)[i]); puts(""); }
"""
INTEGERS = {"signed char": "b", "unsigned char": "B", "short": "h", "unsigned short int": "H"}
INTEGERS |= {"int": "i", "unsigned": "I", "long": "l", "long unsigned": "L", "size_t": "N"}
INTEGERS |= {"long long": "q", "unsigned long long": "Q", "int16_t": "h", "uint32_t": "I"}
TYPESTRS = {"float": "<f4", "double": "<f8", "int": "<i4", "__half": "<f2", "bool": "|b1"}
TYPESTRS |= {"unsigned char": "|u1", "void": "<c8", "struct Mixed": "<f8", "float4": "<f4"}
TYPESTRS |= {"short3": "<i2", "__half2": "<f2", "double2": "<c16", "__nv_fp8_e4m3": "|u1"}


class Mixed(ctypes.Structure):
    _fields_ = (("tag", ctypes.c_char), ("weight", ctypes.c_double), ("n", ctypes.c_short))


def integer(seeded, driver):
    ctype, code = seeded.choice([*INTEGERS.items()])
    bits = 8 * struct.calcsize(code)
    low = -(2 ** (bits - 1)) if code.islower() else 0
    value = seeded.choice([low, low + 2**bits - 1, 0, seeded.randrange(low, low + 2**bits)])
    return ctype, value, f"{value % 2**64}ULL"


def real(seeded, driver):
    ctype = seeded.choice(["float", "double", "__half", "__nv_bfloat16"])
    # The last is just past half way between two halves, which a float rounds back to half way.
    value = seeded.choice(
        [seeded.uniform(-6e4, 6e4), seeded.random() / 1e5, -3, 1 + 2**-11 + 2**-40]
    )
    casts = {"__half": "(float)", "__nv_bfloat16": "brain"}
    return ctype, value, f"{casts.get(ctype, '')}({float(value).hex()})"


def other_number(seeded, driver):
    return seeded.choice(
        [("bool", True, "1"), ("bool", 0, "0"), ("char", 65, "65"), ("enum Color", -3, "BLUE")]
    )


def vector(seeded, driver):
    ctype, count, low, high = seeded.choice(
        [
            ("float4", 4, -1e6, 1e6),
            ("__half2", 2, -100.0, 100.0),
            ("short3", 3, -(2**15), 2**15 - 1),
            ("char4", 4, -128, 127),
            ("ulonglong2", 2, 0, 2**64 - 1),
        ]
    )
    draw = seeded.uniform if isinstance(low, float) else seeded.randint
    values = [draw(low, high) for _ in range(count)]
    spelled = (f"(float){e.hex()}" if isinstance(e, float) else f"{e % 2**64}ULL" for e in values)
    return ctype, seeded.choice([tuple, list])(values), f"{{{', '.join(spelled)}}}"


def complex_number(seeded, driver):
    value = seeded.choice([complex(seeded.random(), -seeded.random()), seeded.random(), 3])
    parts = ", ".join(float(each).hex() for each in (value.real, value.imag))
    return seeded.choice(["float2", "double2"]), value, f"__builtin_complex({parts})"


def pointer(seeded, driver):
    item, typestr = seeded.choice([*TYPESTRS.items()])
    form = seeded.choice(["{} *", "const {} *", "{} const * __restrict__", "volatile {} *"])
    address = ADDRESS + 16 * seeded.randrange(1000)
    value = seeded.choice(
        [address, driver.CUdeviceptr(address), OnDevice(typestr, address, (6,)), None]
    )
    return form.format(item), value, f"(void *){0 if value is None else address}"


def record(seeded, driver):
    n = seeded.randrange(100)
    return seeded.choice(
        [
            ("struct Small", bytes([1, n, 3]), f"{{{{1, {n}, 3}}}}"),
            ("struct Mixed", Mixed(b"x", n / 4, -n), f"{{'x', {n / 4}, {-n}}}"),
            ("struct Map", array.array("i", [n, 7, *[0] * 30]), f"{{{{{n}, 7}}}}"),
            ("struct Map", driver.CUtensorMap(), "{{0}}"),
            ("float4", array.array("f", [1, 2, 3, n]), f"{{1, 2, 3, {n}}}"),
        ]
    )


def kernels(seed, count, driver):
    """Return each one's parameters: a type, a value in Python and that value in C."""
    seeded, makers = (
        random.Random(seed),
        [integer, integer, real, other_number, pointer, pointer, record, vector, complex_number],
    )
    return [
        [seeded.choice(makers)(seeded, driver) for _ in range(seeded.choice([0, 1, 3, 6, 12, 40]))]
        for _ in range(count)
    ]


def host_program(every):
    lines = (
        f"SHOW{'_STRUCT' * value.startswith('{')}({ctype}, {value})"
        for parameters in every
        for ctype, _, value in parameters
    )
    return f"{ON_THE_HOST}{DECLARATIONS}int main(void) {{\n" + "\n".join(lines) + "\n}\n"


def declaration(seeded, index, parameters):
    """Return the name that a program would ask for, and the kernel as one would paste it."""
    named = (
        f"{ctype} {seeded.choice([f'p{at}', f'/* a, b) */ p{at}', ''])}"
        for at, (ctype, _, _) in enumerate(parameters)
    )
    listed, name = seeded.choice([", ", ", // one more,\n  "]).join(named), f"k{index}"
    return seeded.choice(
        [
            (name, f'extern "C" __global__ void {name}({listed}) {{}}'),
            (
                f"outer::{name}",
                f"namespace outer {{ __global__ void __launch_bounds__(64, 1) {name}({listed}) {{}} }}",
            ),
            (
                f"{name}<int, 3>",
                f"template <class T, int N = 2> __global__ void {name}({listed}) {{}}",
            ),
        ]
    )


def source_for(text):
    """The real headers take most of a second, and give these types only their names and sizes."""
    halves = "struct __half { unsigned short x; }; struct __nv_bfloat16 { unsigned short x; };"
    halves += "struct alignas(4) __half2 { __half x, y; }; struct __nv_fp8_e4m3 { char x; };"
    return f"typedef short int16_t; typedef unsigned uint32_t; {halves}{DECLARATIONS}{text}"


def disguise(seeded, source):
    """Surround a source with macros and typedefs that it does not use, but a probe might."""
    names = [
        "T_",
        "N_",
        "_T",
        "_N",
        "value",
        "size",
        "code",
        "list",
        "probe",
        "cuda_enums",
        "types",
    ]
    defined = seeded.sample(names, 4)
    before = [f"#define {defined[0]} 16", f"typedef double {defined[1]};", f"#define {defined[2]}"]
    before.append(f"namespace {defined[3]} {{}}")
    # A template's own arguments are still read, so `int` stays.
    keywords = ["float", "double", "long", "char", "const", "struct", "class", "void", "template"]
    after = [f"#define {each} short" for each in seeded.sample(keywords, 3)]
    return "\n".join([*before, source, *after])
