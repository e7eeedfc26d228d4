"""Reading a kernel's parameters from text."""

import contextlib
import random

import pytest

from cuda_enums._core.kernels.signature import LONGEST, read

F32, BYTES = "float", ""
READINGS = {
    "": [],
    "void": [],
    "(int, float)": ["int32", F32],
    "unsigned, unsigned n, long long int const, signed char": ["uint32"] * 2 + ["int64", "int8"],
    "const float *__restrict__ x, float *const y": ["const float*", "float*"],
    "float const x[], const int (*rows)[4], half h[2][3]": [
        "const float*",
        "const int32*",
        "float16*",
    ],
    "const float **a, float *const *b, void (*f)(int, int)": ["*", "const *", "const *"],
    "void *p, int (*f)(void)": ["*", "const *"],
    "std::size_t n, cuda::std::int8_t, ::uint16_t": ["uint64", "int8", "uint16"],
    "Pair<int, Box<float>> p, const __grid_constant__ CUtensorMap m, T": [BYTES] * 3,
    "int a = max(1, 2), float b = 1 < 2, const float &c": ["int32", F32, "const float*"],
    "\ufeffint a, /* x, y */ float b // c, d\r\n, bool": ["int32", F32, "bool"],
    "[[maybe_unused]] int a, __attribute__((unused)) nv_bfloat16 b": ["int32", "bfloat16"],
    "void k(int a);": ["int32"],
    "#include <a.h>\ntemplate <class T, int N = (1)> static __global__ __launch_bounds__(1, 2) "
    'void ns::k<T, 2>(T *p, int n) { f(a, ")"); }': ["*", "int32"],
}


@pytest.mark.parametrize("text", READINGS)
def test_it_reads(text):
    found = [f"{'const ' * p.is_const}{p.number}{'*' * p.is_pointer}" for p in read(text)]
    assert found == READINGS[text]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("int a,, float b", r"parameter 2 \(\) of the signature is empty"),
        ("int a float b", r"parameter 1 \(int a float b\) .* cannot be read at 'float'"),
        ("int a, float *RESTRICT b", "parameter 2 .* a macro or a typedef needs Kernel.compile"),
        ("int a, short float b", "parameter 2 .* is not a C type"),
        ("int a, void b", "parameter 2 .* is void"),
        ("int a, ...", "parameter 2 .* has no type"),
        ("int a, Box<int b", "parameter 2 .* not closed"),
        ("int a,\n#ifdef B\nint b,\n#endif\nint c", "'#ifdef B' among its parameters"),
        ("struct S {}; __global__ void k(int n\n#define A\n)", "among its parameters"),
        ("__global__ void a(int n) {} __global__ void b(float x) {}", "has 2 kernels"),
        ("void a(int n); void b(float x);", "has 2 kernels"),
        ("x" * (LONGEST + 1), "at most"),
    ],
    ids=lambda each: each[:30],
)
def test_what_cannot_be_read_names_the_parameter(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


def facts(parameter):
    return vars(parameter) | {"text": ""}


@pytest.mark.parametrize(
    "piece", ['"\\', "'\\", "/*", "a<b>::", "(*", ")", "[[", "<", "int a, ", " ", "#\\\n", "1'"]
)
def test_the_longest_text_is_read_without_hanging(piece):
    """In quadratic time each of these takes from minutes to hours."""
    with contextlib.suppress(ValueError):
        assert len(read("int (*" + piece * (300_000 // len(piece)))) <= 50_000


def test_any_text_is_read_or_clearly_refused():
    seeded, outcomes = random.Random(1), set()
    words = "int const * & ( ) [ ] < > , , :: = x y T void unsigned long struct enum ... { } ; 3"
    words = [*words.split(), "__global__", "template", "__attribute__", "/*", "*/", "//", "\n", '"']
    words += ["#if", "\0", "\u00e9", "\\"]
    for _ in range(30_000):
        tokens = seeded.choice([*READINGS]).split(" ")
        for _ in range(seeded.randrange(1, 5)):
            at = seeded.randrange(len(tokens) + 1)
            tokens[at : at + seeded.randrange(2)] = seeded.sample(words, seeded.randrange(3))
        try:
            parameters = read(text := " ".join(tokens))
        except ValueError as error:
            assert str(error).startswith(("parameter ", "the signature has ")), text
            outcomes.add("refused")
        else:
            again = read(", ".join(each.text for each in parameters))
            assert [*map(facts, again)] == [*map(facts, parameters)], text
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
