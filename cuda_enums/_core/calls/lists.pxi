# Lists whose length only the library knows, and structs that stand for arguments and results.

cdef size_t length_of_list(object array) noexcept:
    return (<Memory>array).length


cdef object out_list(Call *call, int at, size_t count):
    cdef Parameter *param = &call.parameters[at]
    return zeroed_items(one_byte if param.options & IN_BYTES else <Converter>param.converter, count)


cdef Memory zeroed_items(Converter element, size_t count):
    cdef Memory array = allocate_array(element, 0)
    make_longer(array, count)
    return array


cdef int make_longer(Memory array, size_t count) except -1:
    if count:
        # The spare item ends any text, and the alignment suits a struct whose size is in bytes.
        array.allocate(count + 1, array.element.size, max(array.element.alignment, <size_t>16))
        array.length = count
    start_items(array)
    return 0


cdef size_t next_room(int attempt, bint is_done, bint is_short, size_t count, size_t had) except? 0:
    """Return 0 if the call need not be made again."""
    if not (is_short or is_done and count > had):
        return 0
    if attempt + 1 < MOST_ATTEMPTS:
        # Some to spare, since a list may grow again before the next call.
        return max(count + (count // 4 if attempt else 0), 2 * had, <size_t>1)
    if is_done:
        raise RuntimeError(f"the library's list outgrew its room {MOST_ATTEMPTS} times")
    return 0


cdef bint grow(int attempt, bint is_done, bint is_short, size_t count, tuple arrays) except -1:
    cdef size_t wanted = next_room(attempt, is_done, is_short, count, length_of_list(arrays[0]))
    for array in arrays if wanted else ():
        make_longer(<Memory>array, wanted)
    return wanted != 0


cdef object listed(Call *call, int at, object array, size_t count):
    cdef Converter converter = <Converter>call.parameters[at].converter
    cdef Memory memory = <Memory>array
    if not call.parameters[at].options & IN_BYTES:
        return read_items(converter, memory.start, min(count, memory.length), memory)
    if isinstance(converter, StructConverter):
        return converter.read(memory.start, memory)
    return (<TextConverter>converter).to_python(<uintptr_t>(memory.start or <char *>""))


cdef object first_of(list values):
    return values[0] if values else None


cdef object marked(object array, object end):
    """Fill an array with the value that ends it, to learn how many items C writes."""
    cdef Memory memory = <Memory>array
    cdef size_t index
    for index in range(memory.length):
        memory.element.write(memory.item(index), end, memory, "until")
    return array


cdef object one_or_all(list values):
    return values if len(values) > 1 else values[0] if values else 0


cdef object trimmed(object value, size_t count):
    """Text has ended at its null already."""
    return value[:count] if type(value) is list else value


cdef list items_before(list values, object end):
    return values[:values.index(end)] if end in values else values


cdef int make_room(object packed, const char *names) except -1:
    """`names` are a list's field, and the field that says how many items it has room for."""
    name, room_name = names.decode().split()
    cdef Field field = getattr(type(packed), name)
    cdef Memory array = zeroed_items(
        (<ListConverter>field.converter).item_converter(), getattr(packed, room_name)
    )
    (<Struct>packed).memory.store_pointer(field.address_in(packed), array.start, array)
    return 0


cdef bint grow_field(int attempt, bint is_done, bint is_short, packed, const char *names) except -1:
    name, room_name = names.decode().split()
    cdef Field field = getattr(type(packed), name)
    array = (<Struct>packed).memory.kept_for(field.address_in(packed))
    cdef size_t count = max(getattr(packed, room_name), 0)
    cdef size_t wanted = next_room(attempt, is_done, is_short, count, length_of_list(array))
    if wanted:
        field = getattr(type(packed), room_name)
        setattr(packed, room_name, min(wanted, (<ScalarConverter>field.converter).high))
    return wanted != 0


cdef object field_of(object packed, const char *name):
    return getattr(packed, name.decode())


cdef int pack_field(Call *call, int at, object packed, const char *name) except -1:
    cdef Field target = getattr(type(packed), name.decode())
    cdef Converter converter = target.converter
    value = <object>call.given[at]
    is_text = isinstance(value, (str, bytes, bytearray))
    if is_text and isinstance(converter, (StructConverter, BytesConverter)):
        # Such as a union of an identifier's text and its bytes.
        value = as_bytes(value, call.parameters[at].name).ljust(converter.size, b"\0")
        converter = fixed_array(None, converter.size)
    if not call.parameters[at].options & DROP_IN and type(converter) is IntegerConverter:
        value = as_int(value, HANDLES | SCALARS, call.parameters[at].name)
    address = target.address_in(packed)
    if target.is_count:
        (<Struct>packed).memory.note_assigned(address)
    return converter.write(address, value, (<Struct>packed).memory, call.parameters[at].name)


cdef int check_packed(Call *call, int at, object packed) except -1:
    """Its arrays are held, and checked against their counts, as a caller's own struct's are."""
    cdef const char *name = call.parameters[at].name
    struct_in(scratch_of(call), packed, (<Struct>packed).converter, 0, name)
    return 0


cdef object records(Call *call, int at, const char *keys):
    cdef Parameter *param = &call.parameters[at]
    value, names, structs = <object>call.given[at], keys.decode().split(), []
    for each in (value,) if isinstance(value, Struct) else as_tuple(value, param.name):
        if names and not isinstance(each, Struct):
            values = each if isinstance(each, (tuple, list)) else (each,)
            if len(values) > len(names):
                raise ValueError(
                    f"an item of {param.name.decode()} is at most ({', '.join(names)})"
                )
            each = (<object>(<Converter>param.converter).cls)(**dict(zip(names, values)))
        structs.append(each)
    return array_in(
        scratch_of(call), structs, <Converter>param.converter, 0, IS_WRITTEN, param.name
    )
