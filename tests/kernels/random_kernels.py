"""Random kernels, with the bytes that the C compiler lays out for each argument."""

# ruff: noqa: E501
import array
import ctypes
import random
import struct

ADDRESS = 0x7F0000100000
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
typedef _Float16 __half; typedef uint16_t __nv_bfloat16; typedef struct { float x, y, z, w; } float4;
static uint16_t brain(float f) { union { float f; uint32_t u; } x = {f}; return (x.u + 0x7FFF + (x.u >> 16 & 1)) >> 16; }
#define SHOW(T, ...) { T v = __VA_ARGS__; for (size_t i = 0; i < sizeof v; i++) printf("%02x", ((u8 *)&v)[i]); puts(""); }
#define SHOW_STRUCT(T, ...) { static T v = __VA_ARGS__; for (size_t i = 0; i < sizeof v; i++) printf("%02x", ((u8 *)&v)[i]); puts(""); }
"""
INTEGERS = {"signed char": "b", "unsigned char": "B", "short": "h", "unsigned short int": "H"}
INTEGERS |= {"int": "i", "unsigned": "I", "long": "l", "long unsigned": "L", "size_t": "N"}
INTEGERS |= {"long long": "q", "unsigned long long": "Q", "int16_t": "h", "uint32_t": "I"}
TYPESTRS = {"float": "<f4", "double": "<f8", "int": "<i4", "__half": "<f2", "bool": "|b1"}
TYPESTRS |= {"unsigned char": "|u1", "void": "<c8", "struct Mixed": "|u1", "float4": "<f4"}


class OnDevice:
    def __init__(self, typestr, address=ADDRESS, shape=(4,), is_read_only=False, strides=None):
        self.__cuda_array_interface__ = {"shape": shape, "typestr": typestr, "strides": strides}
        self.__cuda_array_interface__["data"] = address, is_read_only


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


def pointer(seeded, driver):
    item, typestr = seeded.choice([*TYPESTRS.items()])
    form = seeded.choice(["{} *", "const {} *", "{} const * __restrict__", "volatile {} *"])
    address = ADDRESS + 16 * seeded.randrange(1000)
    value = seeded.choice([address, driver.CUdeviceptr(address), OnDevice(typestr, address), None])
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
        [integer, integer, real, other_number, pointer, pointer, record],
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
    """The real headers take most of a second, and give these two types only their names and sizes."""
    halves = "struct __half { unsigned short x; }; struct __nv_bfloat16 { unsigned short x; };"
    return f"typedef short int16_t; typedef unsigned uint32_t; {halves}{DECLARATIONS}{text}"
