# Integers, enums and floats.

from cpython.exc cimport PyErr_Clear, PyErr_ExceptionMatches, PyErr_Occurred, PyErr_WarnEx
from cpython.float cimport PyFloat_AS_DOUBLE, PyFloat_Check
from libc.float cimport FLT_MAX
from libc.math cimport fabs, isfinite, signbit


# What may stand for an integer, besides an object with __index__.
cdef enum:
    HANDLES = 1
    FLOATS = 2
    # Those of ctypes, and NumPy's booleans.
    SCALARS = 4
    # Only the float 0.0, whose bits are those of the integer.
    ZERO_FLOAT = 8

# Which plain values a converter takes, besides the instances of its own class.
cdef enum:
    NO_NUMBERS
    INTEGERS
    # Integers, but no enum's members.
    ADDRESSES
    TRUTHS
    REALS


cdef object plain_number(object value):
    """Return the int, bool or float in a scalar of ctypes or NumPy, or else the value itself."""
    cdef Py_buffer view
    if not PyObject_CheckBuffer(value) or compat.compat_has_length(value):
        return value
    PyObject_GetBuffer(value, &view, PyBUF_FULL_RO)
    cdef const char *format = ""
    if view.format and not view.ndim:
        format = view.format
    format += format[0] in b"<=@"
    cdef char code = format[0] if format[0] and (format[0] in b"&X" or not format[1]) else 0
    cdef size_t size = view.len
    cdef uint64_t bits = 0
    if size == 1 or size == 2 or size == 4 or size == 8:
        bits = load_bits(<char *>view.buf, size, code in b"bhilq")
    PyBuffer_Release(&view)
    if code in b"bhilq":
        return <long long>bits
    if code in b"BHILQPzZ&X":
        return bits
    if code in b"fd":
        return float_in(bits, size)
    if code in b"eg":
        return float(getattr(value, "value", value))
    return bits != 0 if code == c"?" else value


cdef object truncated(double number, const char *name):
    if not fabs(number) <= 2.0**53:
        raise TypeError(f"{name.decode()} must be an integer, and the float {number} is not exact")
    whole = <long long>number
    if whole != number:
        message = f"{name.decode()} must be an integer: {number} is truncated to {whole}".encode()
        PyErr_WarnEx(RuntimeWarning, message, 1)
    return whole


cdef inline object as_int(object value, int takes, const char *name, str expected="an integer"):
    cdef PyObject *number = compat.compat_to_int(value, takes & HANDLES)
    if number == NULL:
        return other_as_int(value, takes, name, expected)
    return compat.compat_owned(number)


cdef object other_as_int(object value, int takes, const char *name, str expected):
    if PyErr_Occurred():
        if not PyErr_ExceptionMatches(TypeError):
            return compat.compat_owned(NULL)
        PyErr_Clear()
    if takes & SCALARS:
        number = plain_number(value)
        if PyLong_Check(number):
            return number
        if takes & FLOATS and PyFloat_Check(number):
            return truncated(number, name)
        if takes & ZERO_FLOAT and PyFloat_Check(number):
            if number == 0 and not signbit(<double>number):
                return 0
            raise TypeError(
                f"{name.decode()} is copied into memory as an integer, so it cannot be {number}: "
                "pass the float's bits, as numpy.float32(value).view('u4') gives them"
            )
    raise wrong_type(name, expected, value)


cdef inline bint is_within(PyObject *number, long long low, uint64_t high, uint64_t *bits) noexcept:
    cdef bint is_negative = False
    if not compat.compat_read_int(number, bits, &is_negative):
        return False
    if not is_negative:
        return bits[0] <= high
    bits[0] = 0 - bits[0]
    return low <= <long long>bits[0] < 0


cdef inline uint64_t checked_bits(
    object number, long long low, uint64_t high, const char *name
) except? 0xFFFFFFFFFFFFFFFF:
    cdef uint64_t bits = 0
    if not is_within(<PyObject *>number, low, high, &bits):
        refuse_range(PyNumber_Index(number), low, high, name)
    return bits


cdef int refuse_range(object number, long long low, uint64_t high, const char *name) except -1:
    shown = number if number.bit_length() < 200 else f"a number of {number.bit_length()} bits"
    raise OverflowError(f"{name.decode()} must be from {low} to {high}, not {shown}")


cdef inline uint64_t to_bits(
    object value, long long low, uint64_t high, int takes, const char *name
) except? 0xFFFFFFFFFFFFFFFF:
    cdef uint64_t bits = 0
    if fits(<PyObject *>value, high, &bits):
        return bits
    return checked_bits(as_int(value, takes, name), low, high, name)


cdef inline uint64_t all_ones(int bits) noexcept:
    return 0xFFFFFFFFFFFFFFFFULL >> (64 - bits)


cdef inline long long lowest(int bits) noexcept:
    return -<long long>all_ones(bits - 1) - 1


cdef long long to_enum(object value, int bits, const char *name) except? -1:
    # Compilers disagree on an enum's sign, so both readings of its bits are allowed.
    return <long long>to_bits(value, lowest(bits), all_ones(bits), 0, name)


cdef double to_float(object value, int bits, const char *name) except? -1:
    cdef double number
    try:
        number = value if compat.compat_has_float(value) else plain_number(value)
    except TypeError:
        raise wrong_type(name, "a number", value) from None
    except OverflowError:
        raise OverflowError(f"{name.decode()} is too large for a float") from None
    if bits == 32 and isfinite(number) and fabs(number) > FLT_MAX * (1 + 2.0**-25):
        raise OverflowError(f"{name.decode()} is too large for a 32-bit float: {number}")
    return number


cdef bint to_bool(object value, const char *name) except -1:
    return to_enum(plain_number(value), 64, name) != 0


cdef inline uint64_t load_bits(const char *address, size_t size, bint is_signed) noexcept:
    cdef uint64_t wide
    cdef uint32_t word
    cdef uint16_t half
    if size == 4:
        memcpy(&word, address, 4)
        return <uint64_t><int32_t>word if is_signed else word
    if size == 8:
        memcpy(&wide, address, 8)
        return wide
    if size == 2:
        memcpy(&half, address, 2)
        return <uint64_t><int16_t>half if is_signed else half
    return <uint64_t><int8_t>address[0] if is_signed else <uint8_t>address[0]


cdef inline void store_bits(char *address, size_t size, uint64_t bits) noexcept:
    cdef uint32_t word = <uint32_t>bits
    cdef uint16_t half = <uint16_t>bits
    if size == 8:
        memcpy(address, &bits, 8)
    elif size == 4:
        memcpy(address, &word, 4)
    elif size == 2:
        memcpy(address, &half, 2)
    else:
        address[0] = <char>bits


cdef inline uint64_t float_bits(double number, size_t size) noexcept:
    cdef uint64_t bits = 0
    cdef float single
    if size == 8:
        memcpy(&bits, &number, 8)
    else:
        single = <float>number
        memcpy(&bits, &single, 4)
    return bits


cdef inline double float_in(uint64_t bits, size_t size) noexcept:
    cdef float single = 0
    cdef double number = 0
    memcpy(&single, &bits, 4)
    memcpy(&number, &bits, 8)
    return single if size == 4 else number


cdef inline void *to_address(object number, const char *name) except? NULL:
    return <void *><uintptr_t>to_bits(number, 0, SIZE_MAX, HANDLES, name)


# Which values of a field or of a kernel's argument go as they are:
# the integers from 0 to below `span`, or floats of a size.
ctypedef struct FastPath:
    uint64_t span
    uint32_t float_size
    # A bool or a member is a number, but no address.
    bint takes_subclasses


cdef inline bint read_fast(const FastPath *fast_path, PyObject *value, uint64_t *cell) noexcept:
    """A launch's loop does this for each argument, and so it calls nothing."""
    cdef uint64_t bits = 0
    if fast_path.float_size:
        if not likely(value.ob_type == <PyTypeObject *>float):
            return False
        number = PyFloat_AS_DOUBLE(<object>value)
        if not likely(fabs(number) <= FLT_MAX):
            return False
        bits = float_bits(number, fast_path.float_size)
    else:
        if not likely(value.ob_type == <PyTypeObject *>int):
            if not (fast_path.takes_subclasses and PyLong_Check(<object>value)):
                return False
        if not (read_int(value, &bits) and likely(bits < fast_path.span)):
            return False
    cell[0] = bits
    return True
