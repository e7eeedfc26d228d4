# From a value to its member: an array for the dense run of values, a hash table for the rest.

cdef struct Entry:
    uint64_t bits
    # With the sign beside the bits, -1 and 2^64-1 can be members of one enum.
    bint is_negative
    PyObject *member


cdef struct Lookup:
    Table table
    Entry *sparse
    uint64_t sparse_mask


cdef inline bint split(object number, uint64_t *bits, bint *is_negative) except -1:
    """Read an int. Return false if it is outside -2^63 to 2^64-1."""
    cdef long long value = 0
    cdef int overflow = 0
    if not compat.compat_small_int(number, &value):
        value = PyLong_AsLongLongAndOverflow(number, &overflow)
    if overflow:
        is_negative[0] = False
        return overflow > 0 and read_unsigned(number, bits)
    bits[0] = <uint64_t>value
    is_negative[0] = value < 0
    return True


cdef bint read_unsigned(object number, uint64_t *bits) except -1:
    try:
        bits[0] = PyLong_AsUnsignedLongLong(number)
    except OverflowError:
        return False
    return True


cdef inline object join(uint64_t bits, bint is_negative):
    if is_negative:
        return <int64_t>bits
    return bits


cdef inline bint fits_int64(uint64_t bits, bint is_negative) noexcept:
    return is_negative or bits <= <uint64_t>INT64_MAX


cdef inline PyObject **direct_slot(const Table *table, uint64_t bits, bint is_negative) noexcept:
    cdef uint64_t index = bits - <uint64_t>table.low
    return &table.direct[index] if index < table.span and fits_int64(bits, is_negative) else NULL


cdef Entry *sparse_slot(const Lookup *lookup, uint64_t bits, bint is_negative) noexcept:
    """Return the value's entry, or the free one where it belongs. Half of them stay free."""
    cdef uint64_t index = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15ULL >> 32
    cdef Entry *entry = &lookup.sparse[index & lookup.sparse_mask]
    while entry.member and (entry.bits != bits or entry.is_negative != is_negative):
        index += 1
        entry = &lookup.sparse[index & lookup.sparse_mask]
    return entry


cdef inline PyObject *find(const Lookup *lookup, uint64_t bits, bint is_negative) noexcept:
    cdef PyObject **slot = direct_slot(&lookup.table, bits, is_negative)
    if slot:
        return slot[0]
    return sparse_slot(lookup, bits, is_negative).member if lookup.sparse else NULL


cdef inline PyObject *find_int(const Lookup *lookup, object value) except? NULL:
    cdef uint64_t bits = 0
    cdef bint is_negative = False
    if PyLong_Check(value) and split(value, &bits, &is_negative):
        return find(lookup, bits, is_negative)
    return NULL


cdef void *allocate(size_t count, size_t size) except NULL:
    cdef void *memory = PyMem_RawCalloc(count, size)
    if memory == NULL:
        raise MemoryError()
    return memory


cdef int fill(Lookup *lookup, list members) except -1:
    """Index members of distinct values. C code holds the table, so they are never collected."""
    cdef uint64_t bits = 0, capacity = 1, outliers = 0
    cdef bint is_negative = False
    cdef PyObject **slot
    choose_dense_run(&lookup.table, members)
    lookup.table.direct = <PyObject **>allocate(lookup.table.span, sizeof(PyObject *))
    for member in members:
        split(member, &bits, &is_negative)
        outliers += direct_slot(&lookup.table, bits, is_negative) == NULL
    if outliers:
        while capacity < 2 * outliers:
            capacity *= 2
        lookup.sparse = <Entry *>allocate(capacity, sizeof(Entry))
        lookup.sparse_mask = capacity - 1
    for member in members:
        Py_INCREF(member)
        compat.compat_untrack(<PyObject *>member)
        split(member, &bits, &is_negative)
        slot = direct_slot(&lookup.table, bits, is_negative)
        if slot:
            slot[0] = <PyObject *>member
        else:
            sparse_slot(lookup, bits, is_negative)[0] = Entry(bits, is_negative, <PyObject *>member)
    return 0


cdef int choose_dense_run(Table *table, list members) except -1:
    """Cover the values near the middle member's, so that a far sentinel costs no memory."""
    cdef uint64_t bits = 0, reach = 8 * len(members) + 16
    cdef bint is_negative = False
    cdef int64_t middle, low, high, value
    if not members:
        return 0
    split(members[(len(members) - 1) // 2], &bits, &is_negative)
    middle = low = high = <int64_t>bits if fits_int64(bits, is_negative) else 0
    for member in members:
        split(member, &bits, &is_negative)
        value = <int64_t>bits
        if not fits_int64(bits, is_negative):
            continue
        if value < low and <uint64_t>middle - bits <= reach:
            low = value
        elif value > high and bits - <uint64_t>middle <= reach:
            high = value
    table.low = low
    table.span = high - low + 1
    return 0
