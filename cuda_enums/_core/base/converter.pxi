# The base of the converters, each of which reads and writes one C type.

cdef class Converter:
    """How values of one C type are read and written. A failed write changes nothing."""

    # The class of a handle or a struct. It comes first, where cuda_enums_calls.h reads it.
    cdef PyTypeObject *cls
    cdef size_t size
    cdef size_t alignment
    # A scalar that keeps nothing alive.
    cdef bint is_number
    cdef bint has_defaults, has_checks
    # For a number that is wider than a byte, `i` or `f`.
    cdef char item_code
    cdef size_t item_size
    # Whose handle or struct it is: its library's name, or None for a nameless callback.
    cdef str namespace

    cdef object read(self, char *address, Memory memory):
        raise NotImplementedError

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        raise NotImplementedError

    cdef int place_all(self, values, char *start, const char *name, Scratch *scratch) except -1:
        """Write the items of a steady sequence for a call, which holds what they point to."""
        raise NotImplementedError

    cdef bint holds_pointer(self) except -1:
        return False

    cdef list list_paths(self, char *address, Memory memory):
        """Return the path to each field that was given a list. In a union, no other is safe."""
        return []

    cdef size_t checked_count(
        self, Memory array, char *address, Memory memory, const char *name
    ) except? 0:
        """For a field that was given the array: refuse a count that would send C past its end."""
        return 0

    cdef bint element_is(self, Converter element) except -1:
        """Whether it is a field that counts such items."""
        return False

    cdef list slots(self):
        """Return (offset, converter) for each pointer in a value that can keep a target."""
        return []

    cdef list checks(self):
        """Return (offset of its struct, check) for each FieldCheck in a value."""
        return []

    cdef object list_identity(self, char *address, Memory memory):
        """For a field that reads as a long list: something that changes when the list would."""
        return None

    cdef int set_defaults(self, char *address) except -1:
        """Complete a value that is all zeros."""
        return 0

    cdef str show(self, char *address, Memory memory):
        """Describe the value without following a pointer: in a union it may be no pointer."""
        return repr(self.read(address, memory))


cdef class FieldCheck:
    """Compares what a pointer field was given with the struct's other fields, at a call."""

    cdef int run(self, char *struct, Memory memory, const char *name) except -1:
        raise NotImplementedError


cdef inline bint share_namespace(Converter first, Converter second) noexcept:
    return (
        first.namespace is second.namespace or first.namespace is None or second.namespace is None
    )


cdef Converter sized(Converter converter, size_t size):
    converter.size = converter.alignment = converter.item_size = size
    return converter


cdef class Deferred:
    """What a table names, made at its first use: it may be defined later, or never needed."""

    cdef object made

    cdef object make(self):
        raise NotImplementedError

    cdef inline object get(self):
        if self.made is None:
            made = self.make()
            with cython.critical_section(self):
                if self.made is None:
                    self.made = made
        return self.made


# A parameter's options.
cdef enum:
    MAY_BE_NULL = 1
    TAKES_ADDRESS = 1 << 1
    IS_WRITTEN = 1 << 2
    TAKES_TEXT = 1 << 3
    FOR_THE_CALL = 1 << 4
    RUNS_ONCE = 1 << 5
    MAY_BE_ON_DEVICE = 1 << 6
    IS_ON_DEVICE = 1 << 7
    # What the plain style of the shipped modules keeps of cuda.bindings' meaning.
    DROP_IN = 1 << 8
    IS_SIZED = 1 << 9
    IN_BYTES = 1 << 10
    # For the drop-in: one of ctypes' pointers is a buffer of its own bytes.
    IS_RAW = 1 << 11
    EXACT_ITEMS = 1 << 12
    MAY_BE_STRIDED = 1 << 13
    FOR_A_KERNEL = 1 << 14
    ANY_DENSE_ORDER = 1 << 15
    IS_RELEASED = 1 << 16


cdef inline Parameter pointer_parameter(object pointee, int options, const char *name) noexcept:
    """A `Parameter` says what is expected of a pointer, for a field or an item too."""
    return Parameter(0, NULL, <PyObject *>pointee, name, 0, options)
