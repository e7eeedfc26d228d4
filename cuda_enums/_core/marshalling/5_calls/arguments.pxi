# What a body calls for each argument and result. `at` is its place in the function's row.

cdef enum:
    FEW_BYTES = 64

# The rest of a converter, out of line. An error passes through as it is.
ctypedef void *(*RawRest)(Call *, int, size_t) noexcept
cdef RawRest slow_buffer = <RawRest>other_buffer, slow_sequence = <RawRest>other_sequence
cdef RawRest slow_arguments = <RawRest>other_arguments


cdef inline Space *space_of(Call *call) noexcept:
    cdef Frame *frame = <Frame *>call
    if not frame.has_space:
        open_space(frame, (<Details>frame.details).has_stack_room)
    return &frame.space


cdef uint64_t convert_argument(Call *call, int at) except? 0xFFFFFFFFFFFFFFFF:
    """The rest of `integer` and `handle`, which read the usual cases themselves."""
    cdef Parameter *it = &call.parameters[at]
    cdef PyObject *kind = it.kind
    cdef PyObject *value = call.given[at]
    cdef uint64_t bits = 0
    if read_plainly(<ScalarKind>kind, value, &bits):
        return bits
    if it.options & IS_SIZED:
        return to_device_pointer(space_of(call), <HandleKind>kind, <object>value, it, call.size)
    return (<ScalarKind>kind).to_c(<object>value, it.name, space_of(call))


cdef double real(Call *call, int at) except? -1:
    cdef Parameter *it = &call.parameters[at]
    return to_float(<object>call.given[at], 8 * (<Kind>it.kind).size, it.name)


cdef bint is_given(Call *call, int at) noexcept:
    return call.given[at] != <PyObject *>None


cdef bint is_wanted(Call *call, int at) except -1:
    return bool(<object>call.given[at])


cdef void *text(Call *call, int at) except? NULL:
    cdef Parameter *it = &call.parameters[at]
    return text_in(space_of(call), <object>call.given[at], it.options, it.name)


cdef void *buffer(Call *call, int at, size_t size) except? <void *>1:
    """A `void *` as cuda.bindings has it."""
    cdef uint64_t address = 0
    if is_plain_int(call.given[at], SIZE_MAX, &address):
        return <void *><uintptr_t>address
    return slow_buffer(call, at, size)


cdef void *other_buffer(Call *call, int at, size_t size) except? <void *>1:
    cdef Parameter it = call.parameters[at]
    it.options |= IS_RAW
    return pointer_to(space_of(call), <object>call.given[at], &it, size + it.least)


cdef void *pointer(Call *call, int at, size_t size) except? <void *>1:
    cdef Parameter *it = &call.parameters[at]
    cdef uint64_t address = 0
    cdef PyObject *value = call.given[at]
    if is_plain_int(value, SIZE_MAX, &address) and not 0 < address < LOWEST_ADDRESS:
        return <void *><uintptr_t>address
    return pointer_to(space_of(call), <object>value, it, size + it.least)


cdef void *struct_pointer(Call *call, int at) except? <void *>1:
    cdef Parameter *it = &call.parameters[at]
    return struct_in(space_of(call), <object>call.given[at], <object>it.kind, MAY_BE_NULL, it.name)


cdef void *struct_value(Call *call, int at) except NULL:
    """Return an aligned copy: the struct may be inside a packed one."""
    cdef Parameter *it = &call.parameters[at]
    cdef size_t size = (<Kind>it.kind).size
    address = struct_in(space_of(call), <object>call.given[at], <object>it.kind, 0, it.name)
    return memcpy(take_room(space_of(call), 1, size, 16), address, size)


cdef void *sequence(Call *call, int at, size_t count) except? NULL:
    """A few integers, as of sizes, are read with no reference and no call."""
    cdef PyObject *value = call.given[at]
    cdef size_t index, length = Py_SIZE(value) if compat.compat_is_steady(value) else 0
    cdef uint64_t bits = 0, high = call.parameters[at].high
    cdef Space *space = space_of(call)
    cdef bint is_few = 0 < length <= FEW_BYTES // sizeof(bits)
    if not usually(high and is_few and count <= length and space.left > 2 * FEW_BYTES):
        return slow_sequence(call, at, count)
    cdef PyObject **given = PySequence_Fast_ITEMS(<object>value)
    cdef size_t size = (<Kind>call.parameters[at].kind).size
    cdef char *start = aligned(space.next, sizeof(uint64_t))
    for index in range(length):
        if not usually(is_plain_int(given[index], high, &bits)):
            return slow_sequence(call, at, count)
        # Every target is little-endian, so the next item writes over the spare bytes.
        memcpy(start + index * size, &bits, sizeof(bits))
    space.next, space.left = start + FEW_BYTES, space.left - FEW_BYTES - sizeof(uint64_t)
    return start


cdef void *other_sequence(Call *call, int at, size_t count) except? NULL:
    cdef Parameter *it = &call.parameters[at]
    cdef PyObject *kind = it.kind
    cdef PyObject *value = call.given[at]
    return place_items(<object>value, <Kind>kind, count, it.options, it.name, space_of(call))


cdef void *kernel_arguments(Call *call, int at) except? <void *>1:
    cdef uint64_t address = 0
    if is_plain_int(call.given[at], SIZE_MAX, &address):
        return <void *><uintptr_t>address
    return slow_arguments(call, at, 0)


cdef void *other_arguments(Call *call, int at, size_t _) except? <void *>1:
    cdef PyObject *value = call.given[at]
    return place_arguments(<object>value, call.parameters[at].name, space_of(call))


cdef void *callback(Call *call, int at) except? NULL:
    cdef Parameter *it = &call.parameters[at]
    cdef Frame *frame = <Frame *>call
    value = <object>call.given[at]
    cdef int lifetime = CALL if it.options & FOR_THE_CALL else FOREVER
    if it.options & RUNS_ONCE and not (callable(value) and may_repeat(call)):
        lifetime = ONCE
    held = lease(value, <object>it.kind, lifetime, it.name)
    if type(held) is HeldClosure:
        hold(space_of(call), held)
        (<HeldClosure>held).previous, frame.closure = frame.closure, <PyObject *>held
    return leased_address(held)


cdef object raising_sibling(Details details, str name):
    checked = details.library.checked
    return details.library.module[name] if checked is None else getattr(checked, name)


cdef bint may_repeat(Call *call) except -1:
    """Ask the library whether a callback may run more than once. If it cannot say, it may."""
    cdef Details details = details_of(call)
    if details.unless is None:
        return False
    try:
        return bool(raising_sibling(details, details.unless)(<object>call.given[0]))
    except RuntimeError:
        return True


cdef void commit_callbacks(Call *call) noexcept:
    cdef PyObject *held = (<Frame *>call).closure if (<Frame *>call).has_space else NULL
    while held:
        (<HeldClosure>held).has_succeeded, held = True, (<HeldClosure>held).previous


cdef object output(Call *call, int at, uint64_t bits):
    cdef PyObject *kind = call.parameters[at].kind
    if kind.ob_type == <PyTypeObject *>HandleKind:
        return from_handle(<object>kind, bits)
    return (<ScalarKind>kind).to_python(bits)


cdef object out_struct(Call *call, int at):
    cdef PyObject *kind = call.parameters[at].kind
    if (<StructKind>kind).is_inline:
        return new_inline_struct(<StructKind>kind)
    made = <Struct>new_struct(<object>kind)
    if made.kind.has_pointers:
        add_reader(space_of(call), made.memory, made.address, 1, made.kind, True)
    return made


cdef object out_array(Call *call, int at, size_t count):
    cdef Memory array = allocate_array(<Kind>call.parameters[at].kind, count)
    if type(array.element) is StructKind:
        start_items(array)
        hold_targets(space_of(call), array, array.start, count, array.element, True, "")
    return array


cdef object shared_array(Call *call, int at, size_t count):
    """A sequence that the body needs again."""
    cdef Parameter *it = &call.parameters[at]
    value = <object>call.given[at]
    return array_in(space_of(call), value, <Kind>it.kind, count, it.options, it.name)


cdef list borrowed_items(Call *call, int at, const void *address, size_t count):
    return copy_items(address, <object>call.parameters[at].kind, count)


cdef object updated_handle(Call *call, int at):
    cdef Parameter *it = &call.parameters[at]
    return handle_in_place(<object>call.given[at], <object>it.kind, it.name)


cdef object to_fill(Call *call, int at):
    (<Frame *>call).has_no_output = call.given[at] != <PyObject *>None
    return output_buffer(<object>call.given[at], call.parameters[at].name)


cdef void *room_in(Call *call, int at, object output, size_t size) except NULL:
    return reserve(output, size, call.parameters[at].name)


cdef object filled(Call *call, object output):
    return None if (<Frame *>call).has_no_output else filled_bytes(output)


cdef object attribute_in(Call *call, int at, long long member, Py_ssize_t count, size_t size):
    cdef Parameter *it = &call.parameters[at]
    cdef Kind kind = (<Choices>it.kind).counted(member, count)
    cdef Memory slot = attribute_holding(<object>call.given[at], kind, count, size, it.name)
    hold_targets(space_of(call), slot, slot.start, 1, slot.element, False, it.name)
    return slot


cdef object attribute_out(Call *call, int at, long long member, Py_ssize_t count, size_t size):
    cdef Parameter *it = &call.parameters[at]
    return attribute_room((<Choices>it.kind).counted(member, count), count, size, it.name)


cdef object out_attributes(Call *call, int at, object members, object sizes, size_t count):
    return new_attributes(<object>call.parameters[at].kind, members, sizes, count)


cdef object option_values(Call *call, int at, object members, size_t count):
    cdef Parameter *it = &call.parameters[at]
    return to_options(<object>call.given[at], <object>it.kind, members, count, it.name)


cdef size_t length(Call *call, int at, long long count) except? 0xFFFFFFFF:
    return nonnegative(count, call.parameters[at].name)


cdef size_t selected_size(Call *call, int at, long long member) except? 0:
    return (<Choices>call.parameters[at].kind).kind(member).size


cdef size_t counted(Call *call, int at, size_t count) except? 0xFFFFFFFF:
    """Refuse a length that the parameter's type cannot tell C."""
    cdef Parameter *it = &call.parameters[at]
    if count > it.high:
        raise OverflowError(f"{it.name.decode()} must be at most {it.high}, but would be {count}")
    return count
