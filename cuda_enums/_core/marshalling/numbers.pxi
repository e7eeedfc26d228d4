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


cdef class ScalarKind(Kind):
    """A value of up to 64 bits. Parameters, results, fields and items all convert through it."""

    cdef bint is_signed
    # The integers that go as they are.
    cdef long long low
    cdef uint64_t high

    cdef inline uint64_t load(self, const char *address) noexcept:
        return load_bits(address, self.size, self.is_signed)

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        """Return the bits, and hold whatever they point to."""
        raise NotImplementedError

    cdef object to_python(self, uint64_t bits):
        return bits

    cdef object read(self, char *address, Memory memory):
        return self.to_python(self.load(address))

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef object held = None
        cdef uint64_t bits = self.to_c(value, name, holder(held))
        store_bits(address, self.size, bits)
        return 0


cdef class IntegerKind(ScalarKind):
    cdef int takes

    cdef inline object number(self, uint64_t bits):
        if self.is_signed:
            return <long long>bits
        return bits

    cdef inline uint64_t parse(self, object value, const char *name) except? 0xFFFFFFFFFFFFFFFF:
        return to_bits(value, self.low, self.high, self.takes, name)

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        return self.parse(value, name)

    cdef object to_python(self, uint64_t bits):
        return self.number(bits)


cdef IntegerKind stored_as(IntegerKind kind, size_t size, bint is_signed):
    sized(kind, size)
    kind.is_signed = is_signed
    kind.takes = HANDLES if isinstance(kind, HandleKind) else HANDLES | FLOATS
    kind.low = lowest(8 * size) if is_signed else 0
    kind.high = all_ones(8 * size - is_signed)
    return kind


cdef IntegerKind of_either_sign(IntegerKind kind):
    """Compilers disagree on the sign of an enum, and callers on that of flags."""
    kind.low, kind.high, kind.takes = lowest(8 * kind.size), all_ones(8 * kind.size), 0
    return kind


cdef class BoolKind(IntegerKind):
    def __cinit__(self):
        self.size = self.alignment = self.high = 1

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        return to_bool(value, name)

    cdef object to_python(self, uint64_t bits):
        return bits != 0


cdef class EnumKind(IntegerKind):
    cdef const Table *table

    cdef object to_python(self, uint64_t bits):
        if self.is_signed:
            return capi.from_signed(self.table, <long long>bits)
        return capi.from_unsigned(self.table, bits)


cdef inline uint64_t float_bits(double number, size_t size) noexcept:
    cdef uint64_t bits = 0
    cdef float single
    if size == 8:
        memcpy(&bits, &number, 8)
    else:
        single = <float>number
        memcpy(&bits, &single, 4)
    return bits


cdef class FloatKind(ScalarKind):
    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        return float_bits(to_float(value, 8 * self.size, name), self.size)

    cdef object to_python(self, uint64_t bits):
        cdef float single = 0
        cdef double number = 0
        memcpy(&single, &bits, 4)
        memcpy(&number, &bits, 8)
        return single if self.size == 4 else number
