# What a body calls for each argument and result. `at` is its place in the function's row.

cdef enum:
    FEW_BYTES = 64

# The rest of a converter, out of line. An error passes through as it is.
ctypedef void *(*RawRest)(Call *, int, size_t) noexcept
cdef RawRest slow_sequence = <RawRest>other_sequence


cdef uint64_t convert_argument(Call *call, int at) except? 0xFFFFFFFFFFFFFFFF:
    """The rest of `integer` and `handle`, which read the usual cases themselves."""
    cdef Parameter *param = &call.parameters[at]
    cdef PyObject *converter = param.converter
    cdef PyObject *value = call.given[at]
    cdef uint64_t bits = 0
    if read_plainly(<ScalarConverter>converter, value, &bits):
        return bits
    if param.options & IS_SIZED:
        return to_device_pointer(
            scratch_of(call), <HandleConverter>converter, <object>value, param, call.size
        )
    return (<ScalarConverter>converter).to_c(<object>value, param.name, scratch_of(call))


cdef double real(Call *call, int at) except? -1:
    cdef Parameter *param = &call.parameters[at]
    return to_float(<object>call.given[at], 8 * (<Converter>param.converter).size, param.name)


cdef bint is_given(Call *call, int at) noexcept:
    return call.given[at] != <PyObject *>None


cdef bint is_wanted(Call *call, int at) except -1:
    return bool(<object>call.given[at])


cdef void *text(Call *call, int at) except? NULL:
    cdef Parameter *param = &call.parameters[at]
    return text_in(scratch_of(call), <object>call.given[at], param.options, param.name)


cdef void *buffer(Call *call, int at, size_t size) except? <void *>1:
    """A `void *` as cuda.bindings has it, if it is no plain address."""
    cdef Parameter param = call.parameters[at]
    param.options |= IS_RAW if param.options & DROP_IN else 0
    return pointer_to(scratch_of(call), <object>call.given[at], &param, size + param.least)


cdef void *pointer(Call *call, int at, size_t size) except? <void *>1:
    cdef Parameter *param = &call.parameters[at]
    cdef uint64_t address = 0
    cdef PyObject *value = call.given[at]
    if is_plain_int(value, SIZE_MAX, &address) and not 0 < address < LOWEST_ADDRESS:
        return <void *><uintptr_t>address
    return pointer_to(scratch_of(call), <object>value, param, size + param.least)


cdef void *struct_pointer(Call *call, int at) except? <void *>1:
    cdef Parameter *param = &call.parameters[at]
    return struct_in(
        scratch_of(call), <object>call.given[at], <object>param.converter, MAY_BE_NULL, param.name
    )


cdef void *struct_value(Call *call, int at) except NULL:
    """Return an aligned copy: the struct may be inside a packed one."""
    cdef Parameter *param = &call.parameters[at]
    cdef size_t size = (<Converter>param.converter).size
    address = struct_in(
        scratch_of(call), <object>call.given[at], <object>param.converter, 0, param.name
    )
    return memcpy(take_room(scratch_of(call), 1, size, 16), address, size)


cdef void *sequence(Call *call, int at, size_t count) except? NULL:
    """A few integers, as of sizes, are read with no reference and no call."""
    cdef PyObject *value = call.given[at]
    cdef size_t index, length = Py_SIZE(value) if compat.compat_is_steady(value) else 0
    cdef uint64_t bits = 0, high = call.parameters[at].high
    cdef Scratch *scratch = scratch_of(call)
    cdef bint is_few = 0 < length <= FEW_BYTES // sizeof(bits)
    if not likely(high and is_few and count <= length and scratch.left > 2 * FEW_BYTES):
        return slow_sequence(call, at, count)
    cdef PyObject **given = PySequence_Fast_ITEMS(<object>value)
    cdef size_t size = (<Converter>call.parameters[at].converter).size
    cdef char *start = aligned(scratch.next, sizeof(uint64_t))
    for index in range(length):
        if not likely(is_plain_int(given[index], high, &bits)):
            return slow_sequence(call, at, count)
        # Every target is little-endian, so the next item writes over the spare bytes.
        memcpy(start + index * size, &bits, sizeof(bits))
    scratch.next, scratch.left = start + FEW_BYTES, scratch.left - FEW_BYTES - sizeof(uint64_t)
    return start


cdef void *other_sequence(Call *call, int at, size_t count) except? NULL:
    cdef Parameter *param = &call.parameters[at]
    cdef PyObject *converter = param.converter
    cdef PyObject *value = call.given[at]
    return place_items(
        <object>value, <Converter>converter, count, param.options, param.name, scratch_of(call)
    )


cdef object raising_sibling(FunctionInfo info, str name):
    checked = info.library.checked
    return info.library.module[name] if checked is None else getattr(checked, name)


cdef void note_success(Call *call) noexcept:
    cdef PyObject *ending = call.ending if call.progress & HAS_SCRATCH else NULL
    while ending:
        (<CallEnding>ending).has_succeeded, ending = True, (<CallEnding>ending).previous


cdef object output(Call *call, int at, uint64_t bits):
    cdef PyObject *converter = call.parameters[at].converter
    if converter.ob_type == <PyTypeObject *>HandleConverter:
        return from_handle(<object>converter, bits)
    return (<ScalarConverter>converter).to_python(bits)


cdef object out_struct(Call *call, int at):
    cdef PyObject *converter = call.parameters[at].converter
    if (<StructConverter>converter).is_inline:
        return new_inline_struct(<StructConverter>converter)
    made = <Struct>new_struct(<object>converter)
    if made.converter.has_pointers:
        add_reader(scratch_of(call), made.memory, made.address, 1, made.converter, True)
    return made


cdef object out_array(Call *call, int at, size_t count):
    cdef Memory array = allocate_array(<Converter>call.parameters[at].converter, count)
    if type(array.element) is StructConverter:
        start_items(array)
        hold_targets(scratch_of(call), array, array.start, count, array.element, True, "")
    return array


cdef object shared_array(Call *call, int at, size_t count):
    """A sequence that the body needs again."""
    cdef Parameter *param = &call.parameters[at]
    value = <object>call.given[at]
    return array_in(
        scratch_of(call), value, <Converter>param.converter, count, param.options, param.name
    )


cdef list borrowed_items(Call *call, int at, const void *address, size_t count):
    return copy_items(address, <object>call.parameters[at].converter, count)


cdef object updated_handle(Call *call, int at):
    cdef Parameter *param = &call.parameters[at]
    return handle_in_place(<object>call.given[at], <object>param.converter, param.name)


cdef object to_fill(Call *call, int at):
    call.progress |= HAS_NO_OUTPUT if is_given(call, at) else 0
    cdef Parameter *param = &call.parameters[at]
    return output_buffer(<object>call.given[at], param.options & DROP_IN, param.name)


cdef void *room_in(Call *call, int at, object output, size_t size) except NULL:
    return reserve(output, size, call.parameters[at].name)


cdef object filled(Call *call, object output):
    return None if call.progress & HAS_NO_OUTPUT else filled_bytes(output)


cdef object attribute_in(Call *call, int at, long long member, Py_ssize_t count, size_t size):
    cdef Parameter *param = &call.parameters[at]
    cdef Converter converter = (<AttributeTypes>param.converter).counted(member, count)
    cdef Memory slot = attribute_holding(<object>call.given[at], converter, count, size, param.name)
    hold_targets(scratch_of(call), slot, slot.start, 1, slot.element, False, param.name)
    return slot


cdef object attribute_out(Call *call, int at, long long member, Py_ssize_t count, size_t size):
    cdef Parameter *param = &call.parameters[at]
    return attribute_room(
        (<AttributeTypes>param.converter).counted(member, count), count, size, param.name
    )


cdef object out_attributes(Call *call, int at, object members, object sizes, size_t count):
    return new_attributes(<object>call.parameters[at].converter, members, sizes, count)


cdef object option_values(Call *call, int at, object members, size_t count):
    cdef Parameter *param = &call.parameters[at]
    return to_options(<object>call.given[at], <object>param.converter, members, count, param.name)


cdef size_t length(Call *call, int at, long long count) except? 0xFFFFFFFF:
    return nonnegative(count, call.parameters[at].name)


cdef size_t selected_size(Call *call, int at, long long member) except? 0:
    return (<AttributeTypes>call.parameters[at].converter).converter(member).size


cdef size_t counted(Call *call, int at, size_t count) except? 0xFFFFFFFF:
    """Refuse a length that the parameter's type cannot tell C."""
    cdef Parameter *param = &call.parameters[at]
    if count > param.high:
        raise OverflowError(
            f"{param.name.decode()} must be at most {param.high}, but would be {count}"
        )
    return count
