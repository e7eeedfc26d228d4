# The kinds of value that fit in 64 bits, and the one way in which they are converted.

cdef extern from "Python.h":
    int PyFloat_Pack2(double number, char *target, int is_little_endian) except -1


cdef class ScalarKind(Kind):
    """A value of up to 64 bits. Parameters, results, fields and items all convert through it."""

    cdef bint is_signed
    cdef int form, takes
    # The integers that go as they are.
    cdef long long low
    cdef uint64_t high

    def __cinit__(self):
        self.is_number = True

    cdef inline uint64_t load(self, const char *address) noexcept:
        return load_bits(address, self.size, self.is_signed)

    cdef uint64_t to_c(self, value, const char *name, Space *space) except? 0xFFFFFFFFFFFFFFFF:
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
        cdef Space space = lasting(holder(held))
        cdef uint64_t bits = convert(self, value, name, &space)
        if not self.is_number:
            return memory.store_pointer(address, <void *><uintptr_t>bits, held)
        store_bits(address, self.size, bits)
        return 0

    cdef int place_all(self, values, char *start, const char *name, Space *space) except -1:
        cdef size_t count = Py_SIZE(<PyObject *>values)
        cdef size_t done = place_plainly(self, PySequence_Fast_ITEMS(values), count, start)
        return self.place_rest(values, done, start, name, space) if done < count else 0

    cdef int place_rest(
        self, values, size_t done, char *start, const char *name, Space *space
    ) except -1:
        # Converting an unusual item can run code that changes a list.
        cdef tuple snapshot = tuple(values)
        cdef size_t count = len(snapshot)
        cdef PyObject **given = PySequence_Fast_ITEMS(snapshot)
        if not self.is_number:
            hold(space, snapshot)
        while done < count:
            bits = self.to_c(<object>given[done], name, space)
            store_bits(start + done * self.size, self.size, bits)
            done += 1
            done += place_plainly(self, given + done, count - done, start + done * self.size)
        return 0


cdef Usual usual_for(Kind kind) noexcept:
    cdef Usual usual = Usual(0, 0, 0, False)
    cdef int form = (<ScalarKind>kind).form if kind.is_number else NO_NUMBERS
    if form == INTEGERS or form == TRUTHS:
        usual.span, usual.takes_subclasses = min((<ScalarKind>kind).high, SIZE_MAX - 1) + 1, True
    elif form == REALS:
        usual.float_size = kind.size
    return usual


cdef inline size_t place_plainly(
    ScalarKind kind, PyObject **given, size_t count, char *start
) noexcept:
    """Return how many items there were before the first unusual one."""
    # A constant leaves the loop no test of the size.
    if kind.size == 8:
        return place_each(kind, 8, given, count, start)
    if kind.size == 4:
        return place_each(kind, 4, given, count, start)
    return place_each(kind, kind.size, given, count, start)


cdef inline size_t place_each(
    ScalarKind kind, size_t size, PyObject **given, size_t count, char *start
) noexcept:
    cdef size_t index
    cdef uint64_t bits = 0
    for index in range(count):
        if not read_sized(kind, size, given[index], &bits):
            return index
        store_bits(start + index * size, size, bits)
    return count


cdef inline bint read_plainly(ScalarKind kind, PyObject *value, uint64_t *bits) noexcept:
    """Convert the values that need no Python code, no memory and no message."""
    return read_sized(kind, kind.size, value, bits)


cdef inline bint read_sized(ScalarKind kind, size_t size, PyObject *value, uint64_t *bits) noexcept:
    if value.ob_type == kind.cls:
        bits[0] = load_bits((<HandleState>value).address, size, kind.is_signed)
        return True
    if kind.form != NO_NUMBERS and is_plain_int(value, kind.high, bits):
        return True
    if kind.form == REALS and value.ob_type == <PyTypeObject *>float:
        bits[0] = float_bits(PyFloat_AS_DOUBLE(<object>value), size)
        return size == 8 or fabs(PyFloat_AS_DOUBLE(<object>value)) <= FLT_MAX
    return read_as_other_type(kind, value, bits)


cdef inline bint is_plain_int(PyObject *value, uint64_t high, uint64_t *bits) noexcept:
    return value.ob_type == <PyTypeObject *>int and read_int(value, bits) and bits[0] <= high


cdef bint read_as_other_type(ScalarKind kind, PyObject *value, uint64_t *bits) noexcept:
    cdef double number
    if PyLong_Check(<object>value):
        if kind.form == INTEGERS or kind.form == ADDRESSES and type(<object>value) is int:
            return is_within(value, kind.low, kind.high, bits)
        if kind.form not in (REALS, TRUTHS) or not is_within(value, INT64_MIN, INT64_MAX, bits):
            return False
        bits[0] = float_bits(<long long>bits[0], kind.size) if kind.form == REALS else bits[0] != 0
        return True
    if not kind.takes & FLOATS:
        return False
    if value.ob_type == <PyTypeObject *>float:
        number = PyFloat_AS_DOUBLE(<object>value)
        if not 0 <= number <= 2.0**53:
            return False
        bits[0] = <long long>number
        return bits[0] <= kind.high and <long long>bits[0] == number
    if is_own_handle(value):
        bits[0] = bits_of(<Handle>value)
        return bits[0] <= min(kind.high, <uint64_t>INT64_MAX)
    return False


cdef inline uint64_t convert(
    ScalarKind kind, object value, const char *name, Space *space
) except? 0xFFFFFFFFFFFFFFFF:
    cdef uint64_t bits = 0
    if read_plainly(kind, <PyObject *>value, &bits):
        return bits
    return kind.to_c(value, name, space)


cdef class IntegerKind(ScalarKind):
    cdef inline object number(self, uint64_t bits):
        if self.is_signed:
            return <long long>bits
        return bits

    cdef inline uint64_t parse(self, object value, const char *name) except? 0xFFFFFFFFFFFFFFFF:
        return to_bits(value, self.low, self.high, self.takes, name)

    cdef uint64_t to_c(self, value, const char *name, Space *space) except? 0xFFFFFFFFFFFFFFFF:
        cdef uint64_t bits = 0
        # Flags are unsigned in Python, whatever C calls their top bit.
        if self.is_signed and PyLong_Check(value) and class_has(value, "_flag_mask_"):
            if is_within(<PyObject *>value, 0, all_ones(8 * self.size), &bits):
                return load_bits(<char *>&bits, self.size, True)
        return self.parse(value, name)

    cdef object to_python(self, uint64_t bits):
        return self.number(bits)


cdef IntegerKind stored_as(IntegerKind kind, size_t size, bint is_signed):
    sized(kind, size)
    kind.is_signed, kind.form = is_signed, INTEGERS
    kind.takes = HANDLES if isinstance(kind, HandleKind) else HANDLES | FLOATS
    kind.item_code = c"i" if size > 1 and not isinstance(kind, HandleKind) else 0
    kind.low = lowest(8 * size) if is_signed else 0
    kind.high = all_ones(8 * size - is_signed)
    return kind


cdef IntegerKind one_byte = stored_as(IntegerKind(), 1, False)


cdef IntegerKind of_either_sign(IntegerKind kind):
    """Compilers disagree on the sign of an enum, and callers on that of flags."""
    kind.low, kind.high, kind.takes = lowest(8 * kind.size), all_ones(8 * kind.size), 0
    return kind


cdef class BoolKind(IntegerKind):
    def __cinit__(self):
        self.size = self.alignment = self.high = 1
        self.form = TRUTHS

    cdef uint64_t to_c(self, value, const char *name, Space *space) except? 0xFFFFFFFFFFFFFFFF:
        return to_bool(value, name)

    cdef object to_python(self, uint64_t bits):
        return bits != 0


cdef class EnumKind(IntegerKind):
    cdef const Table *table

    cdef object to_python(self, uint64_t bits):
        if self.is_signed:
            return capi.from_signed(self.table, <long long>bits)
        return capi.from_unsigned(self.table, bits)


cdef class FloatKind(ScalarKind):
    def __cinit__(self):
        self.form, self.item_code = REALS, c"f"

    cdef uint64_t to_c(self, value, const char *name, Space *space) except? 0xFFFFFFFFFFFFFFFF:
        return float_bits(to_float(value, 8 * self.size, name), self.size)

    cdef object to_python(self, uint64_t bits):
        return float_in(bits, self.size)


cdef class HalfKind(FloatKind):
    """A 16-bit float, which is only ever written."""

    # PyTorch rounds to a float first, and a kernel's argument must match its tensors.
    cdef bint rounds_twice

    def __cinit__(self):
        self.form = NO_NUMBERS

    cdef uint64_t to_c(self, value, const char *name, Space *space) except? 0xFFFFFFFFFFFFFFFF:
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
