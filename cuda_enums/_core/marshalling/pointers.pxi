# What a pointer takes. A `Parameter` says what is expected there, for a field too.

cdef inline Parameter expecting(object pointee, int options, const char *name) noexcept:
    return Parameter(0, NULL, <PyObject *>pointee, name, 0, options)


cdef inline void *to_address(object number, const char *name) except? NULL:
    return <void *><uintptr_t>to_bits(number, 0, SIZE_MAX, HANDLES, name)


cdef uint64_t to_opaque(object value, const char *name) except? 0xFFFFFFFFFFFFFFFF:
    return 0 if value is None else <uintptr_t>to_address(value, name)


cdef inline void *pass_pointer(Space *space, value, Parameter *it, size_t size) except? NULL:
    """For a call, whose caller holds the value."""
    if type(value) is bytes and not it.options & IS_WRITTEN and size <= <size_t>len(<bytes>value):
        return PyBytes_AS_STRING(value)
    cdef void *address = pointer_in(space, value, it, size)
    if isinstance(value, Struct):
        size = (<Struct>value).kind.size
        hold_targets((<Struct>value).memory, <char *>address, size, it.name, space.held)
    return address


cdef inline void *pointer_in(Space *space, object value, Parameter *it, size_t size) except? NULL:
    cdef Py_buffer *view
    if not is_buffer(value):
        return NULL if value is None else other_pointer(space, value, it, size)
    view = export_to(space, value, it)
    if view == NULL:
        return other_pointer(space, value, it, size)
    if numbers_wanted(it):
        check_items(items_in(view.format, view.itemsize), it)
    # Python ends bytes with a null, which C may read as the end of the text.
    require_size(view.len, size - (type(value) is bytes and size == <size_t>view.len + 1), it.name)
    return view.buf


cdef void *other_pointer(Space *space, object value, Parameter *it, size_t size) except? NULL:
    if isinstance(value, Struct):
        if it.options & IS_WRITTEN:
            require_writable((<Struct>value).memory.owner, it.name)
        require_size((<Struct>value).memory.room_from((<Struct>value).address), size, it.name)
        hold(space.held, value)
        return (<Struct>value).address
    if not PyLong_Check(value) and is_tensor(value):
        hold(space.held, value)
        return tensor_address(value, exchange_of(value), it, size, space.held)
    number = as_int(value, HANDLES, it.name, "an address, None, a buffer or an array")
    cdef void *address = to_address(number, it.name)
    if 0 < <uintptr_t>address < LOWEST_ADDRESS and numbers_wanted(it):
        refuse_small_address(<uintptr_t>address, it.name)
    return address


cdef class AddressKind(ScalarKind):
    cdef int options
    # The numbers that it points to, if that is known.
    cdef Kind pointee

    def __cinit__(self):
        self.size = self.alignment = sizeof(void *)
        self.form, self.high, self.is_number = INTEGERS, SIZE_MAX, False

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        cdef Space space = Space(NULL, 0, held, NULL)
        cdef Parameter it = expecting(self.pointee, self.options, name)
        return <uintptr_t>pointer_in(&space, value, &it, 0)

    cdef str show(self, char *address, Memory memory):
        return hex(<uintptr_t>load_pointer(address))


cdef class OpaqueKind(AddressKind):
    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        return to_opaque(value, name)
