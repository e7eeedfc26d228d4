# Lists whose length only the library knows, and structs that stand for arguments and results.

cdef size_t length_of_list(object array) noexcept:
    return (<Memory>array).length


cdef object out_list(Call *call, int at, size_t count):
    cdef Parameter *it = &call.parameters[at]
    return zeroed_items(one_byte if it.options & IN_BYTES else <Kind>it.kind, count)


cdef Memory zeroed_items(Kind element, size_t count):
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
    cdef Kind kind = <Kind>call.parameters[at].kind
    cdef Memory memory = <Memory>array
    if not call.parameters[at].options & IN_BYTES:
        return read_items(kind, memory.start, min(count, memory.length), memory)
    if isinstance(kind, StructKind):
        return kind.read(memory.start, memory)
    return (<TextKind>kind).to_python(<uintptr_t>(memory.start or <char *>""))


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
    cdef Memory array = zeroed_items((<ListKind>field.kind).item_kind(), getattr(packed, room_name))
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
        setattr(packed, room_name, min(wanted, (<ScalarKind>field.kind).high))
    return wanted != 0


cdef object field_of(object packed, const char *name):
    return getattr(packed, name.decode())


cdef int pack_field(Call *call, int at, object packed, const char *name) except -1:
    cdef Field target = getattr(type(packed), name.decode())
    cdef Kind kind = target.kind
    value = <object>call.given[at]
    if isinstance(kind, (StructKind, BytesKind)) and isinstance(value, (str, bytes, bytearray)):
        # Such as a union of an identifier's text and its bytes.
        value = as_bytes(value, call.parameters[at].name).ljust(kind.size, b"\0")
        kind = fixed_array(None, kind.size)
    address = target.address_in(packed)
    return kind.write(address, value, (<Struct>packed).memory, call.parameters[at].name)


cdef int check_packed(Call *call, int at, object packed) except -1:
    """Its arrays are held, and checked against their counts, as a caller's own struct's are."""
    cdef const char *name = call.parameters[at].name
    struct_in(space_of(call), packed, (<Struct>packed).kind, 0, name)
    return 0


cdef object records(Call *call, int at, const char *keys):
    cdef Parameter *it = &call.parameters[at]
    value, names, structs = <object>call.given[at], keys.decode().split(), []
    for each in (value,) if isinstance(value, Struct) else as_tuple(value, it.name):
        if names and not isinstance(each, Struct):
            values = each if isinstance(each, (tuple, list)) else (each,)
            if len(values) > len(names):
                raise ValueError(f"an item of {it.name.decode()} is at most ({', '.join(names)})")
            each = (<object>(<Kind>it.kind).cls)(**dict(zip(names, values)))
        structs.append(each)
    return array_in(space_of(call), structs, <Kind>it.kind, 0, IS_WRITTEN, it.name)
