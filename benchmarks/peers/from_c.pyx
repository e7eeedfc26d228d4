# cython: language_level=3, binding=False
"""What no binding can beat: an empty extension call, and a library's function called from C."""

from libc.stdint cimport uintptr_t


def empty():
    pass


def repeat_from_c(uintptr_t function, bint takes_pointers, long count):
    cdef int first = 0, second = 0
    cdef long _
    for _ in range(count):
        if takes_pointers:
            (<int (*)(int *, int *) noexcept>function)(&first, &second)
        else:
            (<void *(*)(int) noexcept>function)(4)


def ask_structs(list structs):
    """All that cuda.bindings' public interface needs, to tell where each struct is."""
    cdef size_t last = 0
    for struct in structs:
        last = struct.getPtr()
    return last


def ask_handles(list handles):
    cdef size_t last = 0
    for handle in handles:
        last = handle
    return last
