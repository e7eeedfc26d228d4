# Shared libraries, without the import time of ctypes.

cdef extern from "Python.h":
    bytes PyUnicode_EncodeFSDefault(object text)
    str PyUnicode_DecodeFSDefault(const char *text)

cdef extern from "_core/loading/platform.h" nogil:
    void *platform_open(const char *path, bint only_if_loaded)
    bint platform_may_have(const char *stem)
    const char *platform_error()
    void *platform_symbol(void *library, const char *name)
    const char *platform_path(void *library)
    const char *PLATFORM_SYSTEM

SYSTEM = PLATFORM_SYSTEM.decode()


def open_library(str path, bint only_if_loaded=False):
    """Return the library's handle, or raise OSError. It is never closed."""
    cdef bytes encoded = PyUnicode_EncodeFSDefault(path)
    cdef const char *c_path = encoded
    cdef const char *c_cause = NULL
    cdef void *library
    with nogil:
        library = platform_open(c_path, only_if_loaded)
        if library == NULL:
            c_cause = platform_error()
    if library == NULL:
        cause = PyUnicode_DecodeFSDefault(c_cause).rstrip()
        raise OSError(cause if path in cause else f"{path}: {cause}")
    return <uintptr_t>library


def is_loaded(str name):
    cdef bytes stem = PyUnicode_EncodeFSDefault(name.partition(".")[0])
    cdef const char *c_stem = stem
    cdef bint may_be
    with nogil:
        may_be = platform_may_have(c_stem)
    try:
        return may_be and bool(open_library(name, True))
    except OSError:
        return False


def find_symbol(uintptr_t library, str name):
    return <uintptr_t>symbol_in(<void *>library, name)


cdef void *symbol_in(void *library, str name) except? NULL:
    cdef bytes encoded = name.encode()
    cdef const char *c_name = encoded
    cdef void *address
    # The system's loader has one lock, and its holder may be waiting for the GIL.
    with nogil:
        address = platform_symbol(library, c_name)
    return address


def library_path(uintptr_t library):
    return PyUnicode_DecodeFSDefault(platform_path(<void *>library))


def call_version(uintptr_t function, int part=-1):
    """Call a function that stores one or two ints, or one part. Return its result and both."""
    cdef int first = 0, second = 0, status
    with nogil:
        if part < 0:
            status = (<int (*)(int *, int *) noexcept nogil>function)(&first, &second)
        else:
            status = (<int (*)(int, int *) noexcept nogil>function)(part, &first)
    return status, first, second


def call_version_text(uintptr_t function):
    """Call a function that fills a buffer of a given size. Return nothing if it fails."""
    cdef char text[256]
    cdef int status
    memset(text, 0, sizeof(text))
    with nogil:
        status = (<int (*)(char *, size_t) noexcept nogil>function)(text, sizeof(text) - 1)
    return "" if status else PyUnicode_DecodeFSDefault(text)
