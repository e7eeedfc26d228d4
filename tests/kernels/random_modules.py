"""A random .cu file of enums, structs and kernels, with values for them in Python and in C++."""

import random

from . import random_kernels
from .driver import ADDRESS, OnDevice

STORAGE = {"signed char": 7, "unsigned char": 8, "short": 15, "int": 31, "unsigned long long": 64}


class Source:
    """A type is its name in C++, and a function that draws (module -> value, its C++ text)."""

    def __init__(self, seed, driver):
        self.seeded, self.driver = random.Random(seed), driver
        self.declarations, self.enums, self.structs = [], [], []
        for index in range(12):
            self.add_enum(f"E{index}")
        for index in range(40):
            self.add_struct(f"S{index}")

    def declare(self, name, text):
        is_scoped = self.seeded.random() < 0.3
        self.declarations.append(f"namespace in_{name} {{ {text} }}" if is_scoped else text)
        return f"in_{name}::{name}" if is_scoped else name

    def add_enum(self, name):
        storage, bits = self.seeded.choice([*STORAGE.items()])
        low = 0 if "unsigned" in storage else -(2**bits)
        members = {f"{name}_{n}": self.seeded.randrange(low, 2**bits) for n in range(3)}
        listed = ", ".join(f"{key} = ({storage}){e % 2**64}ULL" for key, e in members.items())
        keyword = self.seeded.choice(["enum", "enum class"])
        c_name = self.declare(name, f"{keyword} {name} : {storage} {{ {listed} }};")

        def draw():
            member = self.seeded.choice([*members])
            return lambda m: getattr(m, name)[member], f"{c_name}::{member}"

        self.enums.append((c_name, draw))

    def number(self):
        maker = self.seeded.choice(
            [random_kernels.integer, random_kernels.integer, random_kernels.vector]
        )
        ctype, value, text = maker(self.seeded, self.driver)
        return ctype, lambda: (lambda m: value, text if "{" in text else f"({ctype}){text}")

    def real(self):
        ctype, value = self.seeded.choice(["float", "double", "__half"]), self.seeded.randrange(99)
        return ctype, lambda: (lambda m: value / 4, f"({ctype}){value / 4}")

    def pointer(self):
        item, typestr = self.seeded.choice([("float", "<f4"), ("int", "<i4"), ("float4", "<f4")])
        address = ADDRESS + 16 * self.seeded.randrange(99)
        ctype = f"{self.seeded.choice(['', 'const '])}{item} *"
        return ctype, lambda: (lambda m: OnDevice(typestr, address), f"({ctype}){address}")

    def any_type(self):
        own = [*self.seeded.sample(self.enums, 1), *self.seeded.choices(self.structs or self.enums)]
        return self.seeded.choice([self.number(), self.real(), self.pointer(), *own])

    def add_struct(self, name):
        fields = [(*self.any_type(), self.seeded.choice([0, 0, 0, 2])) for _ in range(3)]
        listed = "".join(
            f"{ctype} f{at}{f'[{count}]' if count else ''}; "
            for at, (ctype, _, count) in enumerate(fields)
        )
        method = "__device__ int size() const { return sizeof *this; }"
        c_name = self.declare(name, f"struct {name} {{ {listed}{method} }};")

        def draw():
            drawn = [([make() for _ in range(count or 1)], count) for _, make, count in fields]

            def value(m):
                values = ([e(m) for e, _ in items] if n else items[0][0](m) for items, n in drawn)
                return getattr(m, name)(**{f"f{at}": each for at, each in enumerate(values)})

            texts = (", ".join(text for _, text in items) for items, _ in drawn)
            parts = (
                f"{{{text}}}" if n else text for text, (_, n) in zip(texts, drawn, strict=True)
            )
            return value, f"{{{', '.join(parts)}}}"

        self.structs.append((c_name, draw))

    def kernels(self, count):
        """Return each one's parameters: a type, a function of the module, and the value in C++."""
        types = ([self.any_type() for _ in range(self.seeded.randint(0, 6))] for _ in range(count))
        return [[(ctype, *draw()) for ctype, draw in each] for each in types]

    def device_code(self, kernels):
        lines = (
            f"__global__ void k{index}({', '.join(ctype for ctype, _, _ in parameters)}) {{}}"
            for index, parameters in enumerate(kernels)
        )
        head = "#include <cuda_fp16.h>\n#include <stdint.h>\n"
        return head + "\n".join([*self.declarations, *lines])

    def host_program(self, kernels):
        head = """
            #include <stdio.h>
            #include <stdint.h>
            #include <vector_types.h>
            #define __half _Float16
            struct alignas(4) __half2 { __half x, y; };
            #define SHOW(T, ...) { using U = T; static U v = __VA_ARGS__; auto p = (uint8_t *)&v; \\
                for (size_t i = 0; i < sizeof v; i++) printf("%02x", p[i]); puts(""); }
        """
        shown = (f"SHOW({ctype}, {text})" for each in kernels for ctype, _, text in each)
        return "\n".join([head, *self.declarations, "int main() {", *shown, "}"])
