# Integers, enums and floats, and the arithmetic of sizes.

from cpython.exc cimport PyErr_WarnEx
from libc.float cimport FLT_MAX
from libc.math cimport fabs, isfinite


# What may stand for an integer, besides an object with __index__.
cdef enum:
    HANDLES = 1
    FLOATS = 2


cdef object plain_number(object value):
    """Return the int, bool or float in a scalar of ctypes or NumPy, or else the value itself."""
    if not PyObject_CheckBuffer(value) or hasattr(type(value), "__len__"):
        return value
    view = memoryview(value)
    code = "" if view.ndim else view.format.lstrip("<=@")
    if code in ("e", "f", "d", "g"):
        return float(getattr(value, "value", value))
    if code == "?":
        return any(view.tobytes())
    if code.startswith(("&", "X")) or len(code) == 1 and code in "bBhHiIlLqQPzZ":
        return int.from_bytes(view.tobytes(), sys.byteorder, signed=code in "bhilq")
    return value


cdef object truncated(double number, const char *name):
    if not fabs(number) <= 2.0**53:
        raise TypeError(f"{name.decode()} must be an integer, and the float {number} is not exact")
    whole = <long long>number
    if whole != number:
        message = f"{name.decode()} must be an integer: {number} is truncated to {whole}".encode()
        PyErr_WarnEx(RuntimeWarning, message, 1)
    return whole


cdef object as_int(object value, int takes, const char *name, str expected="an integer"):
    cls = type(value)
    if PyLong_Check(value):
        return value
    if takes & FLOATS:
        number = plain_number(value)
        if PyLong_Check(number):
            return number
        if isinstance(number, float):
            return truncated(number, name)
    try:
        if PyIndex_Check(value):
            return PyNumber_Index(value)
        # cuda.bindings' integer handles have only __int__. So do floats, which must not pass.
        if takes & HANDLES and hasattr(cls, "__int__") and not hasattr(cls, "__float__"):
            return int(value)
    except TypeError as error:
        raise wrong_type(name, expected, value) from error
    raise wrong_type(name, expected, value)


cdef uint64_t checked_bits(
    object number, long long low, uint64_t high, const char *name
) except? 0xFFFFFFFFFFFFFFFF:
    cdef int overflow = 0
    cdef long long value = PyLong_AsLongLongAndOverflow(number, &overflow)
    if not overflow and value >= low and (value < 0 or <uint64_t>value <= high):
        return value
    number = PyNumber_Index(number)
    if overflow > 0 and number <= high:
        return number
    shown = number if number.bit_length() < 200 else f"a number of {number.bit_length()} bits"
    raise OverflowError(f"{name.decode()} must be from {low} to {high}, not {shown}")


cdef inline uint64_t to_bits(
    object value, long long low, uint64_t high, int takes, const char *name
) except? 0xFFFFFFFFFFFFFFFF:
    cdef uint64_t quick = 0
    if fits(<PyObject *>value, high, &quick):
        return quick
    if not PyLong_Check(value):
        value = as_int(value, takes, name)
    return checked_bits(value, low, high, name)


cdef inline uint64_t all_ones(int bits) noexcept:
    return 0xFFFFFFFFFFFFFFFFULL >> (64 - bits)


cdef inline long long lowest(int bits) noexcept:
    return -<long long>all_ones(bits - 1) - 1


cdef long long to_signed(object value, int bits, const char *name) except? -1:
    return <long long>to_bits(value, lowest(bits), all_ones(bits - 1), HANDLES | FLOATS, name)


cdef uint64_t to_unsigned(object value, int bits, const char *name) except? 0xFFFFFFFFFFFFFFFF:
    return to_bits(value, 0, all_ones(bits), HANDLES | FLOATS, name)


cdef long long to_enum(object value, int bits, const char *name) except? -1:
    # Compilers disagree on an enum's sign, so both readings of its bits are allowed.
    return <long long>to_bits(value, lowest(bits), all_ones(bits), 0, name)


cdef double to_float(object value, int bits, const char *name) except? -1:
    cdef double number
    try:
        number = value if type(value) is float else plain_number(value)
    except TypeError:
        raise wrong_type(name, "a number", value) from None
    except OverflowError:
        raise OverflowError(f"{name.decode()} is too large for a float") from None
    if bits == 32 and isfinite(number) and fabs(number) > FLT_MAX * (1 + 2.0**-25):
        raise OverflowError(f"{name.decode()} is too large for a 32-bit float: {number}")
    return number


cdef bint to_bool(object value, const char *name) except -1:
    return to_enum(plain_number(value), 64, name) != 0


cdef size_t nonnegative(long long count, const char *name) except? 0xFFFFFFFF:
    if count < 0:
        raise ValueError(f"{name.decode()} must not be negative, but is {count}")
    return count


cdef size_t less(size_t count, size_t fewer) noexcept:
    return count - fewer if count > fewer else 0


@cython.cdivision(True)
cdef size_t blocks(size_t size, size_t block_size) noexcept:
    return size // block_size + (size % block_size != 0) if block_size else 0


@cython.cdivision(True)
cdef size_t pitched(size_t pitch, size_t width, size_t height) noexcept:
    """Return the bytes that rows span. The last row needs no padding."""
    if not width or not height:
        return 0
    if pitch and height - 1 > (SIZE_MAX - width) // pitch:
        return SIZE_MAX
    return pitch * (height - 1) + width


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


cdef class IntegerKind(Kind):
    cdef bint is_signed
    cdef int takes
    cdef long long low
    cdef uint64_t high

    cdef inline uint64_t load(self, const char *address) noexcept:
        return load_bits(address, self.size, self.is_signed)

    cdef inline object number(self, uint64_t bits):
        if self.is_signed:
            return <long long>bits
        return bits

    cdef inline uint64_t parse(self, object value, const char *name) except? 0xFFFFFFFFFFFFFFFF:
        return to_bits(value, self.low, self.high, self.takes, name)

    cdef object read(self, char *address, Memory memory):
        return self.number(self.load(address))

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        store_bits(address, self.size, self.parse(value, name))
        return 0


cdef IntegerKind stored_as(IntegerKind kind, size_t size, bint is_signed):
    sized(kind, size)
    kind.is_signed = is_signed
    kind.takes = HANDLES if isinstance(kind, HandleKind) else HANDLES | FLOATS
    kind.low = lowest(8 * size) if is_signed else 0
    kind.high = all_ones(8 * size - is_signed)
    return kind


cdef class BoolKind(IntegerKind):
    cdef object read(self, char *address, Memory memory):
        return self.load(address) != 0

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        store_bits(address, self.size, to_bool(value, name))
        return 0


cdef class FlagsKind(IntegerKind):
    """Bits, which a caller may give as a signed or as an unsigned number."""

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        store_bits(address, self.size, to_enum(value, 8 * self.size, name))
        return 0


cdef class EnumKind(FlagsKind):
    cdef const Table *table

    cdef object read(self, char *address, Memory memory):
        if self.is_signed:
            return capi.from_signed(self.table, <long long>self.load(address))
        return capi.from_unsigned(self.table, self.load(address))


cdef class FloatKind(Kind):
    cdef object read(self, char *address, Memory memory):
        cdef float single = 0
        cdef double number = 0
        memcpy(<void *>&single if self.size == 4 else <void *>&number, address, self.size)
        return single if self.size == 4 else number

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef double number = to_float(value, 8 * self.size, name)
        cdef float single = <float>number if self.size == 4 else 0
        memcpy(address, <void *>&single if self.size == 4 else <void *>&number, self.size)
        return 0
