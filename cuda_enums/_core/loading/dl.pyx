# cython: language_level=3, binding=False, auto_pickle=False, freethreading_compatible=True
# cython: autotestdict=False
"""Shared libraries, without the import time of ctypes."""

import os

from libc.stdint cimport uintptr_t


cdef extern from "_core/loading/platform.h" nogil:
    void *platform_open(const char *path, bint only_if_loaded)
    const char *platform_error()
    void *platform_symbol(void *library, const char *name)
    const char *platform_path(void *library)
    const char *PLATFORM_CUDART_FILES
    const char *PLATFORM_NVRTC_FILES
    const char *PLATFORM_DRIVER_FILES
    const char *PLATFORM_LIBRARY_FOLDERS

FILE_NAMES = {
    "runtime": PLATFORM_CUDART_FILES.decode().split(),
    "nvrtc": PLATFORM_NVRTC_FILES.decode().split(),
    "driver": PLATFORM_DRIVER_FILES.decode().split(),
}
LIBRARY_FOLDERS = PLATFORM_LIBRARY_FOLDERS.decode().split()


def open_library(str path, bint only_if_loaded=False):
    """Return the library's handle, or raise OSError. It is never closed."""
    cdef bytes encoded = os.fsencode(path)
    cdef const char *c_path = encoded
    cdef void *library
    with nogil:
        library = platform_open(c_path, only_if_loaded)
    if library == NULL:
        raise OSError(os.fsdecode(platform_error()))
    return <uintptr_t>library


def find_symbol(uintptr_t library, str name):
    return <uintptr_t>platform_symbol(<void *>library, name.encode())


def library_path(uintptr_t library):
    return os.fsdecode(platform_path(<void *>library))


def call_version(uintptr_t function):
    """Call a function that stores one or two ints. Return its status and both."""
    cdef int first = 0, second = 0, status
    with nogil:
        status = (<int (*)(int *, int *) noexcept nogil>function)(&first, &second)
    return status, first, second
