# What generated bindings call. Built modules find these by name and signature, so none may
# change or go. `name` is the parameter's, for error messages.

from cpython.object cimport PyObject
from libc.stdint cimport uint64_t

from cuda_enums.capi cimport Table


cdef extern from *:
    """
    #define cuda_enums_address_of(variable) (&(variable))
    """
    # A converter stores what must outlive the C call in a local variable, which Cython then
    # releases on every path. Calls that need nothing held allocate nothing. Pass a plain
    # local: Cython would copy any other expression to a temporary first.
    PyObject **holder "cuda_enums_address_of"(object local_variable)

ctypedef struct Room:
    uint64_t words[8]

cdef enum:
    MAY_BE_NULL = 1
    TAKES_ADDRESS = 2

# calls.pxi
cdef int bind(void *slot, tuple library, const char *symbol, const char *per_thread) except -1
cdef object failure(const Table *statuses, int status, int output_count)
cdef object pair(object status, object value)
cdef object remember(PyObject **slots, size_t count, const Table *codes, long long code, result)
cdef int retain(uint64_t handle, object memory) except -1
cdef object release(uint64_t handle)

# numbers.pxi
cdef long long to_signed(object value, int bits, const char *name) except? -1
cdef uint64_t to_unsigned(object value, int bits, const char *name) except? 0xFFFFFFFFFFFFFFFF
cdef long long to_enum(object value, int bits, const char *name) except? -1
cdef double to_float(object value, int bits, const char *name) except? -1
cdef size_t nonnegative(long long count, const char *name) except? 0xFFFFFFFF
cdef size_t less(size_t count, size_t fewer) noexcept
cdef size_t blocks(size_t size, size_t block_size) noexcept
cdef size_t pitched(size_t pitch, size_t width, size_t height) noexcept

# pointers.pxi
cdef void *to_pointer(
    object value, bint is_written, size_t size, const char *name, PyObject **held
) except? NULL
cdef void *to_text(object value, int options, const char *name, PyObject **held) except? NULL
cdef object from_text(const void *text)
cdef object padded_bytes(size_t size)
cdef object output_buffer(object value, const char *name)
cdef void *reserve(object buffer, size_t size, const char *name) except NULL
cdef object filled_bytes(object buffer)

# handles.pxi
cdef uint64_t to_handle(object value, object kind, const char *name) except? 0xFFFFFFFFFFFFFFFF
cdef object from_handle(object kind, uint64_t bits)
cdef object handle_in_place(object value, object kind, const char *name)

# structs.pxi
cdef object new_struct(object kind)
cdef void *to_struct(object value, object kind, int options, const char *name) except? NULL

# arrays.pxi
cdef object to_array(object value, object kind, size_t count, int options, const char *name)
cdef void *to_numbers(
    object value, object kind, size_t count, int options, const char *name, Room *, PyObject **held
) except? NULL
cdef object new_array(object kind, size_t count)
cdef list items(object array)
cdef list copy_items(const void *address, object kind, size_t count)
cdef int update_items(object array) except -1
cdef void *data(object value) noexcept

# attributes.pxi
cdef object to_attribute(object value, object choices, long long attribute, const char *name)
cdef object new_attribute(object choices, long long attribute, size_t size)
cdef size_t attribute_size(object slot) noexcept
cdef object attribute_value(object slot)
cdef object new_attributes(object choices, object attributes, object sizes, size_t count)
cdef list attribute_values(object pointers)
cdef object to_options(object values, object choices, object options, size_t count, const char *)

# launches.pxi
cdef void *to_kernel_params(object value, const char *name, PyObject **held) except? NULL

# definitions.pxi
cdef object new_types(dict module)
cdef object kind_named(object types, const char *spelling)
cdef object define_handle(object types, const char *row)
cdef object define_struct(object types, const char *names, size_t size, size_t, const char *fields)
cdef object define_choices(object types, const char *enum_name, const char *rows)
cdef size_t size_of(object cls) except? 0
