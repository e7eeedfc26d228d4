"""Runs random shapes through cuBLAS's module and Netlib's BLAS, whose parameters are in one order.

Each array is the smallest that the module takes, and ends at a page that cannot be touched.
The library is not built with the sanitizers, so that page is what catches an overrun.
"""

import ctypes
import faulthandler
import inspect
import mmap
import random
import sys

FAMILIES = """
    axpy copy swap gemv gbmv symv sbmv spmv trmv tbmv tpmv trsv tbsv tpsv ger syr spr syr2 spr2
    gemm symm syrk syr2k trsm
""".split()  # noqa: SIM905
LETTERS = {"trans": "NT", "transa": "NT", "transb": "NT", "uplo": "LU", "side": "LR", "diag": "NU"}
ARRAYS, MOST = ("A", "AP", "B", "C", "x", "y"), 400


def source(spec):
    """Return C for a cuBLAS whose functions on doubles are Netlib's."""
    lines = ["int cublasGetPointerMode_v2(void *handle, int *mode) { return *mode = 0; }"]
    for function in spec.functions:
        if (family := function.name.removeprefix("cublasD").removesuffix("_v2")) in FAMILIES:
            if function.name != function.symbol:
                continue
            params = function.params
            declared = (f"{'void *' if '*' in e.type else 'int '}{e.name}" for e in params[1:])
            passed = (
                f'&"{LETTERS[e.name]}"[{e.name}]'
                if e.name in LETTERS
                else f"{'' if '*' in e.type else '&'}{e.name}"
                for e in params[1:]
            )
            lines.append(
                f"void d{family}_(); int {function.name}(void *handle, {', '.join(declared)}) "
                f"{{ d{family}_({', '.join(passed)}, 1L, 1L, 1L, 1L); return 0; }}"
            )
    # Netlib calls this for a shape that it refuses.
    return "\n".join([*lines, "void abort(void); void xerbla_(void) { abort(); }"])


class Guarded:
    def __init__(self):
        self._map = mmap.mmap(-1, 3 * mmap.PAGESIZE)
        start = ctypes.addressof(ctypes.c_char.from_buffer(self._map))
        self._end, protect = start + 2 * mmap.PAGESIZE, ctypes.CDLL(None).mprotect
        assert not protect(ctypes.c_void_p(self._end), mmap.PAGESIZE, 0)

    def last(self, count):
        interface = {"shape": (count,), "typestr": "<f8", "data": (self._end - 8 * count, False)}
        return type("OnDevice", (), {"__cuda_array_interface__": interface})()


def drawn(seeded, name):
    if name in LETTERS:
        return seeded.randrange(2)
    if name.startswith("ld"):
        return seeded.randint(9, 12)
    if name.startswith("inc"):
        return seeded.choice([1, 2, -1, -3])
    return {"handle": 8, "alpha": 1.5, "beta": 0.5}.get(name) or seeded.randint(1, 4)


def smallest(function, given, name, memory):
    """The first size that is taken is run. Each smaller one has been refused."""
    for count in range(1, MOST):
        try:
            function(**given | {name: memory.last(count)})
        except ValueError as error:
            assert "are needed" in str(error)
        else:
            return count
    raise AssertionError(f"{function.__name__} takes no {name}")


def main():
    from cublas import checked

    faulthandler.enable()
    seeded, memory, count = random.Random(1), {name: Guarded() for name in ARRAYS}, 0
    for family in FAMILIES:
        function = getattr(checked, f"cublasD{family}_v2")
        names = [*inspect.signature(function).parameters]
        for _ in range(int(sys.argv[1])):
            given = {name: drawn(seeded, name) for name in names}
            given |= {name: memory[name].last(MOST) for name in names if name in ARRAYS}
            sizes = [smallest(function, given, e, memory[e]) for e in names if e in ARRAYS]
            count += sum(size > 1 for size in sizes)
    print(count)


if __name__ == "__main__":
    main()
