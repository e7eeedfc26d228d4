# The converters of values that fit in 64 bits.

cdef extern from "Python.h":
    int PyFloat_Pack2(double number, char *target, int is_little_endian) except -1
    double PyFloat_Unpack2(const char *bytes, int is_little_endian) except? -1


cdef class ScalarConverter(Converter):
    """A value of up to 64 bits. Parameters, results, fields and items all convert through it."""

    cdef bint is_signed
    cdef int plain_values, takes
    # The integers that go as they are.
    cdef long long low
    cdef uint64_t high

    def __cinit__(self):
        self.is_number = True

    cdef inline uint64_t load(self, const char *address) noexcept:
        return load_bits(address, self.size, self.is_signed)

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        """Return the bits, and hold whatever they point to."""
        raise NotImplementedError

    cdef object to_python(self, uint64_t bits):
        return bits

    cdef list slots(self):
        return [] if self.is_number else [(0, self)]

    cdef object read(self, char *address, Memory memory):
        return self.to_python(self.load(address))

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef object held = None
        cdef Scratch scratch = heap_scratch(holder(held))
        cdef uint64_t bits = convert(self, value, name, &scratch)
        if not self.is_number:
            return memory.store_pointer(address, <void *><uintptr_t>bits, held)
        store_bits(address, self.size, bits)
        return 0

    cdef int place_all(self, values, char *start, const char *name, Scratch *scratch) except -1:
        cdef size_t count = Py_SIZE(<PyObject *>values)
        cdef size_t done = place_plainly(self, PySequence_Fast_ITEMS(values), count, start)
        return self.place_rest(values, done, start, name, scratch) if done < count else 0

    cdef int place_rest(
        self, values, size_t done, char *start, const char *name, Scratch *scratch
    ) except -1:
        # Converting an unusual item can run code that changes a list.
        cdef tuple snapshot = tuple(values)
        cdef size_t count = len(snapshot)
        cdef PyObject **given = PySequence_Fast_ITEMS(snapshot)
        if not self.is_number:
            hold(scratch, snapshot)
        while done < count:
            bits = self.to_c(<object>given[done], name, scratch)
            store_bits(start + done * self.size, self.size, bits)
            done += 1
            done += place_plainly(self, given + done, count - done, start + done * self.size)
        return 0


cdef FastPath fast_path_for(Converter converter) noexcept:
    cdef FastPath fast_path = FastPath(0, 0, False)
    cdef int plain_values = (
        (<ScalarConverter>converter).plain_values if converter.is_number else NO_NUMBERS
    )
    if plain_values == INTEGERS or plain_values == TRUTHS:
        fast_path.span, fast_path.takes_subclasses = (
            min((<ScalarConverter>converter).high, SIZE_MAX - 1) + 1, True
        )
    elif plain_values == REALS:
        fast_path.float_size = converter.size
    return fast_path


cdef inline size_t place_plainly(
    ScalarConverter converter, PyObject **given, size_t count, char *start
) noexcept:
    """Return how many items there were before the first unusual one."""
    # A constant leaves the loop no test of the size.
    if converter.size == 8:
        return place_each(converter, 8, given, count, start)
    if converter.size == 4:
        return place_each(converter, 4, given, count, start)
    return place_each(converter, converter.size, given, count, start)


cdef inline size_t place_each(
    ScalarConverter converter, size_t size, PyObject **given, size_t count, char *start
) noexcept:
    cdef size_t index
    cdef uint64_t bits = 0
    for index in range(count):
        if not read_sized(converter, size, given[index], &bits):
            return index
        store_bits(start + index * size, size, bits)
    return count


cdef inline bint read_plainly(ScalarConverter converter, PyObject *value, uint64_t *bits) noexcept:
    """Convert the values that need no Python code, no memory and no message."""
    return read_sized(converter, converter.size, value, bits)


cdef inline bint read_sized(
    ScalarConverter converter, size_t size, PyObject *value, uint64_t *bits
) noexcept:
    if value.ob_type == converter.cls:
        bits[0] = load_bits((<HandleState>value).address, size, converter.is_signed)
        return True
    if converter.plain_values != NO_NUMBERS and is_plain_int(value, converter.high, bits):
        return True
    if converter.plain_values == REALS and value.ob_type == <PyTypeObject *>float:
        bits[0] = float_bits(PyFloat_AS_DOUBLE(<object>value), size)
        return size == 8 or fabs(PyFloat_AS_DOUBLE(<object>value)) <= FLT_MAX
    return read_as_other_type(converter, value, bits)


cdef inline bint is_plain_int(PyObject *value, uint64_t high, uint64_t *bits) noexcept:
    return value.ob_type == <PyTypeObject *>int and read_int(value, bits) and bits[0] <= high


cdef bint read_as_other_type(ScalarConverter converter, PyObject *value, uint64_t *bits) noexcept:
    cdef double number
    cdef int plain = converter.plain_values
    if PyLong_Check(<object>value):
        if plain == INTEGERS or plain == ADDRESSES and type(<object>value) is int:
            return is_within(value, converter.low, converter.high, bits)
        if plain not in (REALS, TRUTHS) or not is_within(value, INT64_MIN, INT64_MAX, bits):
            return False
        bits[0] = float_bits(<long long>bits[0], converter.size) if plain == REALS else bits[0] != 0
        return True
    if converter.takes & FLOATS and value.ob_type == <PyTypeObject *>float:
        number = PyFloat_AS_DOUBLE(<object>value)
        if not 0 <= number <= 2.0**53:
            return False
        bits[0] = <long long>number
        return bits[0] <= converter.high and <long long>bits[0] == number
    if converter.takes & SCALARS and is_own_handle(value):
        bits[0] = bits_of(<Handle>value)
        return bits[0] <= min(converter.high, <uint64_t>INT64_MAX)
    return False


cdef inline uint64_t convert(
    ScalarConverter converter, object value, const char *name, Scratch *scratch
) except? 0xFFFFFFFFFFFFFFFF:
    cdef uint64_t bits = 0
    if read_plainly(converter, <PyObject *>value, &bits):
        return bits
    return converter.to_c(value, name, scratch)


cdef class IntegerConverter(ScalarConverter):
    cdef inline object number(self, uint64_t bits):
        if self.is_signed:
            return <long long>bits
        return bits

    cdef inline uint64_t parse(self, object value, const char *name) except? 0xFFFFFFFFFFFFFFFF:
        return to_bits(value, self.low, self.high, self.takes, name)

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        cdef uint64_t bits = 0
        # Flags are unsigned in Python, whatever C calls their top bit.
        if self.is_signed and PyLong_Check(value) and class_has(value, "_flag_mask_"):
            if is_within(<PyObject *>value, 0, all_ones(8 * self.size), &bits):
                return load_bits(<char *>&bits, self.size, True)
        return self.parse(value, name)

    cdef object to_python(self, uint64_t bits):
        return self.number(bits)


cdef IntegerConverter stored_as(IntegerConverter converter, size_t size, bint is_signed):
    sized(converter, size)
    converter.is_signed, converter.plain_values = is_signed, INTEGERS
    converter.takes = HANDLES if isinstance(converter, HandleConverter) else HANDLES | SCALARS
    converter.item_code = c"i" if size > 1 and not isinstance(converter, HandleConverter) else 0
    converter.low = lowest(8 * size) if is_signed else 0
    converter.high = all_ones(8 * size - is_signed)
    return converter


cdef IntegerConverter integer_taking(IntegerConverter model, int floats):
    cdef IntegerConverter converter = stored_as(IntegerConverter(), model.size, model.is_signed)
    converter.takes |= floats
    return converter


cdef IntegerConverter one_byte = stored_as(IntegerConverter(), 1, False)


cdef IntegerConverter of_either_sign(IntegerConverter converter):
    """Compilers disagree on the sign of an enum, and callers on that of flags."""
    converter.low, converter.high, converter.takes = (
        lowest(8 * converter.size), all_ones(8 * converter.size), 0
    )
    return converter


cdef class BoolConverter(IntegerConverter):
    def __cinit__(self):
        self.size = self.alignment = self.high = 1
        self.plain_values = TRUTHS

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        return to_bool(value, name)

    cdef object to_python(self, uint64_t bits):
        return bits != 0


cdef class EnumConverter(IntegerConverter):
    cdef const Table *table

    cdef object to_python(self, uint64_t bits):
        if self.is_signed:
            return capi.from_signed(self.table, <long long>bits)
        return capi.from_unsigned(self.table, bits)


cdef class FloatConverter(ScalarConverter):
    def __cinit__(self):
        self.plain_values, self.item_code = REALS, c"f"

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        return float_bits(to_float(value, 8 * self.size, name), self.size)

    cdef object to_python(self, uint64_t bits):
        return float_in(bits, self.size)


cdef class HalfConverter(FloatConverter):
    """A 16-bit float: IEEE's, or bfloat16."""

    # PyTorch rounds to a float first, and a kernel's argument must match its tensors.
    cdef bint rounds_twice

    def __cinit__(self):
        self.plain_values = NO_NUMBERS

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        cdef double number = to_float(value, 32, name)
        cdef uint64_t bits = 0
        if self.rounds_twice:
            number = <float>number
        if self.item_code == c"b":
            # A float's upper half, rounded to the nearest or else to the even.
            bits = float_bits(number, 4)
            return (bits + 0x7FFF + (bits >> 16 & 1)) >> 16 if number == number else 0x7FC0
        if isfinite(number) and fabs(number) >= 65520:
            raise OverflowError(f"{name.decode()} is too large for a 16-bit float: {number}")
        PyFloat_Pack2(number, <char *>&bits, True)
        return bits

    cdef object to_python(self, uint64_t bits):
        if self.item_code == c"b":
            return float_in(bits << 16, 4)
        return PyFloat_Unpack2(<char *>&bits, True)
