# The checks that a header's types cannot give: by another argument, or by the library's answer.

from libc.string cimport memcmp

# A struct that may have grown gets this many bytes more, with a mark in each.
cdef enum:
    GROWTH_MARGIN = 65536
    UNTOUCHED = 0xA5


cdef long long answer(
    Call *call, const char *function, int subject, long long question, long long otherwise
) except? -2:
    """A question of -1 is none. A failure is left for the call itself to report."""
    asked, given = raising_sibling(info_of(call), function.decode()), <object>call.given[subject]
    try:
        return asked(given) if question < 0 else asked(given, question)
    except RuntimeError:
        return otherwise


cdef bint is_array(Call *call, int at) except -1:
    """Whether it can have a length, which is worth asking the library for."""
    return call.given[at] != <PyObject *>None and not PyLong_Check(<object>call.given[at])


cdef size_t known_size(Call *call, int at, long long member) except? 0:
    converter = (<AttributeTypes>call.parameters[at].converter).converters.get(member)
    return 0 if converter is None else (<Converter>converter).size


cdef void *selected_pointer(Call *call, int at, long long member, size_t count) except? <void *>1:
    """Memory with items of the member's type. If that is not known, the library judges it."""
    cdef Parameter param = call.parameters[at]
    cdef uint64_t address = 0
    if is_plain_int(call.given[at], SIZE_MAX, &address):
        return <void *><uintptr_t>address
    cdef Converter converter = (<AttributeTypes>param.converter).converters.get(member)
    cdef size_t size = 0 if converter is None else times(count, converter.size)
    converter = item_of(converter) or converter
    param.converter = <PyObject *>converter
    return pointer_to(scratch_of(call), <object>call.given[at], &param, size)


cdef int check_each_size(Call *call, int at, int sizes_at, size_t count) except -1:
    """For a list of addresses, and the list of the bytes that C uses at each."""
    addresses, sizes = <object>call.given[at], <object>call.given[sizes_at]
    for index in range(count):
        if not (PyLong_Check(item := addresses[index]) or is_own_handle(<PyObject *>item)):
            name = f"{call.parameters[at].name.decode()}[{index}]".encode()
            require_size(extent_of(item, NULL), int(sizes[index]), name)
    return 0


cdef void *room_to_grow(Call *call, int at, object struct) except NULL:
    cdef size_t size = (<Struct>struct).converter.size
    cdef char *room = take_room(scratch_of(call), 1, 2 * size + GROWTH_MARGIN, 64)
    memset(room + size, UNTOUCHED, size + GROWTH_MARGIN)
    return memcpy(room, (<Struct>struct).address, size)


cdef int take_ungrown(Call *call, int at, object struct, const void *room) except -1:
    cdef size_t size = (<Struct>struct).converter.size
    cdef const unsigned char *margin = <const unsigned char *>room + size
    cdef FunctionInfo info = info_of(call)
    if margin[0] != UNTOUCHED or memcmp(margin, margin + 1, size + GROWTH_MARGIN - 1):
        raise info.library.loaded.outgrown(info.library.description, type(struct).__name__)
    memcpy((<Struct>struct).address, room, size)
    return 0


cdef class QueryCheck(PointerCheck):
    """A check of a field that asks the library."""

    cdef BoundLibrary library
    # The names of the functions to ask, with commas between them.
    cdef str queries
