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
