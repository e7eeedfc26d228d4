# What a pointer takes. Parameters, fields, items and kernel arguments all come here.

cdef object refusal_of_member(object member, const char *name):
    return TypeError(f"{name.decode()} is an address, and {member!r} is none: pass it in an array")


cdef uint64_t to_opaque(object value, const char *name) except? 0xFFFFFFFFFFFFFFFF:
    return 0 if value is None else <uintptr_t>to_address(value, name)


cdef inline void *pointer_to(Space *space, object value, Parameter *it, size_t size) except? NULL:
    """The parameter's kind is that of what C expects there, or None if that is not known.

    In a call the caller holds the value. Elsewhere the space comes to hold it.
    """
    if type(value) is bytes and space.exports and not it.options & IS_WRITTEN:
        if size <= <size_t>len(<bytes>value):
            return PyBytes_AS_STRING(value)
    cdef Sort *sort = sort_of(value)
    if sort.form == TENSOR:
        return held_tensor(space, value, sort, it, size)
    if sort.form == BUFFER and not it.options & TAKES_TEXT:
        return buffer_address(space, value, sort, it, size)
    return NULL if value is None else other_pointer(space, value, sort, it, size)


cdef void *held_tensor(
    Space *space, object value, Sort *sort, Parameter *it, size_t size
) except? NULL:
    if space.exports == NULL:
        hold(space, value)
    return tensor_address(space, value, sort, it, size)


cdef inline void *buffer_address(
    Space *space, object value, Sort *sort, Parameter *it, size_t size
) except? NULL:
    cdef Py_buffer *view = export_to(space, value, it)
    if not usually(view != NULL):
        return held_tensor(space, value, sort, it, size)
    if checks_items(it):
        check_items(items_in(view.format, view.itemsize), it)
    # Python ends bytes with a null, which C may read as the end of the text.
    require_size(view.len, size - (type(value) is bytes and size == <size_t>view.len + 1), it.name)
    if not usually(not it.options & WARNS_IF_PAGEABLE) and not is_for_devices(value, sort):
        warn_of_pageable(it.name)
    space.extent = view.len
    return view.buf


cdef void *other_pointer(
    Space *space, object value, Sort *sort, Parameter *it, size_t size
) except? NULL:
    cdef void *address
    if sort.form == STRUCT:
        return struct_address(space, <StructState>value, it, size)
    if sort.form == THEIR_STRUCT:
        hold(space, value)
        if isinstance(<object>it.kind, StructKind):
            require_size((<StructKind>it.kind).size, size, it.name)
            return (<StructKind>it.kind).address_of(value, it.name)
        if it.kind == <PyObject *>None:
            require_size(sort.size or SIZE_MAX, size, it.name)
            return foreign_pointer(value, it.name)
    if sort.form == MEMBER:
        raise refusal_of_member(value, it.name)
    if sort.form == HANDLE and not it.options & IS_RAW:
        return handle_address(space, <HandleState>value, it, size)
    if stands_for_target(sort, it):
        return ctypes_target(space, value, it)
    if it.options & TAKES_TEXT and (sort.is_buffer or isinstance(value, str)):
        value = terminated(value, size, it.name)
        sort = sort_of(value)
    if sort.is_buffer:
        return buffer_address(space, value, sort, it, size)
    if is_tensor(value, sort):
        return held_tensor(space, value, sort, it, size)
    number = as_int(value, HANDLES, it.name, "an address, None, a buffer or an array")
    address = to_address(number, it.name)
    cdef bint has_fixed_size = it.least and it.kind == <PyObject *>None
    if 0 < <uintptr_t>address < LOWEST_ADDRESS and (numbers_wanted(it) or has_fixed_size):
        refuse_small_address(<uintptr_t>address, it.name)
    return address


cdef object terminated(object value, size_t size, const char *name):
    """Only bytes and bytearray promise a null after their end, where C would stop reading."""
    if isinstance(value, str):
        return as_bytes(value, name)
    if size or type(value) is bytes or type(value) is bytearray or not is_host_buffer(value):
        return value
    export(value, False, name)
    text = bytes(memoryview(value))
    return value if b"\0" in text else text


cdef void *struct_address(
    Space *space, StructState struct, Parameter *it, size_t size
) except? NULL:
    if isinstance(<object>it.kind, StructKind):
        (<StructKind>it.kind).address_of(struct, it.name)
    if it.options & IS_WRITTEN:
        require_writable(struct.memory.owner, it.name)
    require_size(room_of(struct), size, it.name)
    hold(space, struct)
    if space.exports:
        count = max(size // (struct.kind.size or 1), <size_t>1)
        is_written = it.options & IS_WRITTEN
        hold_targets(space, struct.memory, struct.address, count, struct.kind, is_written, it.name)
    return struct.address


cdef void *handle_address(
    Space *space, HandleState handle, Parameter *it, size_t size
) except? NULL:
    """Its value, unless C expects a pointer to such a handle."""
    pointee = <object>it.kind
    cdef bint is_target = (<HandleKind>handle.kind).is_device_pointer
    if pointee is None or is_target and not isinstance(pointee, HandleKind):
        return <void *><uintptr_t>bits_of(handle)
    if not isinstance(pointee, HandleKind):
        raise wrong_type(it.name, "a buffer, an address or None", handle)
    require_family(handle, <HandleKind>pointee, it.name)
    require_size((<HandleKind>handle.kind).size, size, it.name)
    if it.options & IS_WRITTEN and handle.owner:
        require_writable(<object>handle.owner, it.name)
    hold(space, handle)
    return handle.address


cdef inline bint stands_for_target(Sort *sort, Parameter *it) noexcept:
    """Whether one of ctypes' pointers is what it points to, as in a call through ctypes."""
    if it.options & IS_RAW:
        return False
    # Where C stores a pointer, a c_void_p is the place for it.
    is_place = isinstance(<object>it.kind, (HandleKind, AddressKind))
    return sort.form == C_POINTER or sort.form == C_ADDRESS and not is_place


cdef void *ctypes_target(Space *space, object pointer, Parameter *it) except? NULL:
    ctypes = helper("ctypes")
    cdef uintptr_t address = ctypes.cast(pointer, ctypes.c_void_p).value or 0
    if address and numbers_wanted(it):
        target = getattr(pointer, "contents", getattr(pointer, "_obj", None))
        if target is not None:
            view = export_to(space, target, it)
            check_items(items_in(view.format, view.itemsize), it)
    hold(space, pointer)
    return <void *>address


cdef uint64_t to_device_pointer(
    Space *space, HandleKind kind, object value, Parameter *it, size_t size
) except? 0xFFFFFFFFFFFFFFFF:
    cdef Sort *sort = sort_of(value)
    if sort.form == MEMBER:
        raise refusal_of_member(value, it.name)
    if sort.form != TENSOR and (value is None or not is_for_devices(value, sort)):
        return 0 if value is None else other_to_handle(value, kind, it.name)
    cdef int options = it.options & IS_WRITTEN | IS_ON_DEVICE | MAY_BE_ON_DEVICE
    cdef Parameter expected = expecting(None, options, it.name)
    return <uintptr_t>held_tensor(space, value, sort, &expected, size)


cdef class AddressKind(ScalarKind):
    cdef int options
    # What it points to, if that is known.
    cdef Kind pointee

    def __cinit__(self):
        self.size = self.alignment = sizeof(void *)
        self.form, self.high, self.is_number = ADDRESSES, SIZE_MAX, False

    cdef bint holds_pointer(self) except -1:
        return True

    cdef uint64_t to_c(self, value, const char *name, Space *space) except? 0xFFFFFFFFFFFFFFFF:
        cdef Parameter it = expecting(self.pointee, self.options, name)
        return <uintptr_t>pointer_to(space, value, &it, 0)

    cdef str show(self, char *address, Memory memory):
        return hex(<uintptr_t>load_pointer(address))


cdef AddressKind any_address = AddressKind()
any_address.options = IS_RAW


cdef class OpaqueKind(AddressKind):
    cdef uint64_t to_c(self, value, const char *name, Space *space) except? 0xFFFFFFFFFFFFFFFF:
        return to_opaque(value, name)


cdef class StructPointerKind(AddressKind):
    cdef Memory memory

    cdef object to_python(self, uint64_t bits):
        return self.pointee.read(<char *><uintptr_t>bits, self.memory) if bits else None
