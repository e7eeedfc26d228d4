# Sequences, copied into C arrays and back.

cdef Memory allocate_array(Converter element, size_t length):
    cdef Memory array = Memory.__new__(Memory)
    array.element = element
    if length:
        array.allocate(length, element.size, element.alignment)
        array.length = length
    return array


cdef Memory start_items(Memory array):
    cdef size_t index
    for index in range(array.length if array.element.has_defaults else 0):
        array.element.set_defaults(array.item(index))
    return array


cdef tuple as_tuple(object value, const char *name):
    """Take a snapshot, since converting an item can run code that changes the list."""
    if type(value) is list or type(value) is tuple:
        return tuple(value)
    if isinstance(value, (str, bytes, bytearray, dict)) or not hasattr(value, "__getitem__"):
        raise wrong_type(name, "a list or a tuple", value)
    try:
        len(value)
        return tuple(value)
    except TypeError as error:
        raise wrong_type(name, "a list or a tuple", value) from error


cdef inline size_t steady_length(object value) noexcept:
    """Zero unless its items can be read where they are, for as long as no Python code runs."""
    return Py_SIZE(<PyObject *>value) if compat.compat_is_steady(<PyObject *>value) else 0


cdef Memory pack(tuple values, Converter element, const char *name):
    cdef Memory array = allocate_array(element, len(values))
    cdef size_t index
    cdef bint is_struct = type(element) is StructConverter
    cdef PyObject **given = PySequence_Fast_ITEMS(values)
    if element.is_number:
        element.place_all(values, array.start, name, NULL)
    else:
        for index in range(array.length):
            item = array.item(index)
            if not (is_struct and copy_plainly(<StructConverter>element, given[index], item)):
                element.write(item, <object>given[index], array, name)
    array.is_packed, array.sources = True, values
    return array


cdef Memory borrow(
    object owner, Converter element, void *address, size_t length, tuple sources=None
):
    cdef Memory array = allocate_array(element, 0)
    array.start = <char *>address
    array.length, array.sources = length, sources
    array.owner = owner
    return array


@cython.cdivision(True)
cdef Memory as_array(object value, Converter element, int options, const char *name):
    """Copy a sequence. A lone handle or struct is used in place, as the first of its array."""
    cdef size_t room = SIZE_MAX
    cdef char *address
    if value is None:
        return allocate_array(element, 0)
    if type(value) is list or type(value) is tuple:
        return pack(tuple(value), element, name)
    if options & TAKES_ADDRESS and PyLong_Check(value):
        if type_info(value).category == MEMBER:
            raise refusal_of_member(value, name)
        address = <char *>to_address(value, name)
        return borrow(None, element, address, room if address else 0)
    if isinstance(element, StructConverter) and hasattr(value, "getPtr"):
        address = (<StructConverter>element).address_of(value, name)
        if isinstance(value, Struct):
            room = room_of(<Struct>value)
            if options & IS_WRITTEN:
                require_writable((<Struct>value).memory.owner, name)
        return borrow(value, element, address, room // (element.size or 1))
    is_handle = isinstance(element, HandleConverter) and hasattr(value, "getPtr")
    if options & TAKES_ADDRESS and is_handle:
        handle = <Handle>handle_in_place(value, element, name)
        if handle.address == <char *>&handle.storage:
            room = element.size
        elif handle.owner:
            owner = <object>handle.owner
            if type(owner) is Block:
                room = room_in_block(<Block>owner, handle.address)
            elif owner is not None:
                room = element.size
        return borrow(handle, element, handle.address, room // element.size)
    return pack(as_tuple(value, name), element, name)


cdef Memory array_in(
    Scratch *scratch, object value, Converter converter, size_t count, int options, const char *name
):
    cdef Memory array = as_array(value, converter, options, name)
    cdef bint is_written = options & IS_WRITTEN
    cdef StructState item
    if array.length < count and (array.length or not options & MAY_BE_NULL):
        raise ValueError(f"{name.decode()} has {array.length} items, but {count} are needed")
    if isinstance(array.owner, StructState):
        item = <StructState>array.owner
        hold_targets(scratch, item.memory, array.start, count, converter, is_written, name)
    elif array.is_packed and type(converter) is StructConverter:
        hold_targets(scratch, array, array.start, array.length, converter, is_written, name)
        # C's changes are copied back to these.
        for source in array.sources if is_written else ():
            if isinstance(source, StructState):
                item = <StructState>source
                require_writable(item.memory.owner, name)
                hold_targets(scratch, item.memory, item.address, 1, converter, True, name)
    return array


cdef inline void *place_items(
    object value, Converter converter, size_t count, int options, const char *name, Scratch *scratch
) except? NULL:
    """array_in for a call, which needs no object for the copy."""
    cdef char *start
    cdef size_t length = steady_length(value)
    if length and length >= count:
        start = take_room(scratch, length, converter.size, converter.alignment)
        converter.place_all(value, start, name, scratch)
        return start
    if value is None and not count:
        return NULL
    return held_array(value, converter, count, options, name, scratch)


cdef void *held_array(
    object value, Converter converter, size_t count, int options, const char *name, Scratch *scratch
) except? NULL:
    if type(value) is list and 0 < <size_t>len(<list>value) >= count:
        return place_items(tuple(value), converter, count, options, name, scratch)
    array = array_in(scratch, value, converter, count, options, name)
    hold(scratch, array)
    return data(array)


cdef list read_items(Converter element, char *address, size_t count, Memory memory):
    cdef size_t index
    return [element.read(address + index * element.size, memory) for index in range(count)]


cdef list items(object array):
    return read_items((<Memory>array).element, (<Memory>array).start, (<Memory>array).length, array)


cdef list copy_items(const void *address, object converter, size_t count):
    """Copy an array that the library owns, and may free at its next call."""
    cdef Memory array = allocate_array(<Converter>converter, count if address else 0)
    if array.length:
        memcpy(array.start, address, array.size)
    return items(array)


cdef int update_items(object array) except -1:
    """Copy what C wrote back into the structs that the array was made from."""
    cdef Memory packed = <Memory>array
    cdef StructConverter element = <StructConverter>packed.element
    for index, source in enumerate(packed.sources or ()):
        memcpy(element.address_of(source, "an item"), packed.item(index), element.size)
    return 0


cdef void *data(object value) noexcept:
    """Return the address of what another converter made."""
    if <void *>Py_TYPE(value).tp_dealloc == <void *>free_struct:
        return (<Struct>value).address
    if type(value) is Memory:
        return (<Memory>value).start
    if type(value) is bytes:
        return PyBytes_AS_STRING(value)
    if type(value) is Buffer:
        return (<Buffer>value).view.buf
    if isinstance(value, Struct):
        return (<Struct>value).address
    return (<Handle>value).address if isinstance(value, Handle) else NULL
