# What a pointer takes. Parameters, fields, items and kernel arguments all come here.

cdef uint64_t to_opaque(object value, const char *name) except? 0xFFFFFFFFFFFFFFFF:
    return 0 if value is None else <uintptr_t>to_address(value, name)


cdef inline void *pointer_to(
    Scratch *scratch, object value, Parameter *param, size_t size
) except? NULL:
    """The parameter's converter is that of what C expects there, or None if that is not known.

    In a call the caller holds the value. Elsewhere the scratch space comes to hold it.
    """
    if type(value) is bytes and scratch.exports and not param.options & (IS_WRITTEN | IS_ON_DEVICE):
        if size <= <size_t>len(<bytes>value):
            return PyBytes_AS_STRING(value)
    cdef TypeInfo *info = type_info(value)
    if info.category == TENSOR:
        return held_tensor(scratch, value, info, param, size)
    if info.category == BUFFER and not param.options & TAKES_TEXT:
        return buffer_address(scratch, value, info, param, size)
    return NULL if value is None else other_pointer(scratch, value, info, param, size)


cdef inline void *buffer_address(
    Scratch *scratch, object value, TypeInfo *info, Parameter *param, size_t size
) except? NULL:
    cdef Py_buffer *view = export_to(scratch, value, param)
    if not likely(view != NULL):
        return held_tensor(scratch, value, info, param, size)
    if checks_items(param):
        check_items(items_in(view.format, view.itemsize), param)
    cdef size_t extent = buffer_extent(view) if param.options & MAY_BE_STRIDED else view.len
    # Python ends bytes with a null, which C may read as the end of the text.
    require_size(extent, size - (type(value) is bytes and size == extent + 1), param.name)
    if not likely(not param.options & IS_ON_DEVICE) and not is_for_devices(value, info):
        refuse_pageable(value, param.name)
    scratch.extent = extent
    return view.buf


cdef void *other_pointer(
    Scratch *scratch, object value, TypeInfo *info, Parameter *param, size_t size
) except? NULL:
    cdef void *address
    if info.category == STRUCT:
        return struct_address(scratch, <StructState>value, param, size)
    if info.category == THEIR_STRUCT:
        hold(scratch, value)
        if isinstance(<object>param.converter, StructConverter):
            require_size((<StructConverter>param.converter).size, size, param.name)
            return (<StructConverter>param.converter).address_of(value, param.name)
        if param.converter == <PyObject *>None:
            require_size(info.size or SIZE_MAX, size, param.name)
            return foreign_pointer(value, param.name)
    if info.category == MEMBER:
        raise refusal_of_member(value, param.name)
    if info.category == HANDLE and not param.options & IS_RAW:
        return handle_address(scratch, <HandleState>value, param, size)
    if stands_for_target(info, param):
        return ctypes_target(scratch, value, param, size)
    if param.options & TAKES_TEXT and (info.is_buffer or isinstance(value, str)):
        value = terminated(value, size, param.name)
        info = type_info(value)
    if info.is_buffer:
        return buffer_address(scratch, value, info, param, size)
    if is_tensor(value, info):
        return held_tensor(scratch, value, info, param, size)
    number = as_int(value, HANDLES, param.name, "an address, None, a buffer or an array")
    address = to_address(number, param.name)
    cdef bint has_fixed_size = param.least and param.converter == <PyObject *>None
    if 0 < <uintptr_t>address < LOWEST_ADDRESS and (numbers_wanted(param) or has_fixed_size):
        refuse_small_address(<uintptr_t>address, param.name)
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
    Scratch *scratch, StructState struct, Parameter *param, size_t size
) except? NULL:
    if isinstance(<object>param.converter, StructConverter):
        (<StructConverter>param.converter).address_of(struct, param.name)
    if param.options & IS_WRITTEN:
        require_writable(struct.memory.owner, param.name)
    require_size(room_of(struct), size, param.name)
    hold(scratch, struct)
    if scratch.exports:
        count = max(size // (struct.converter.size or 1), <size_t>1)
        is_written = param.options & IS_WRITTEN
        hold_targets(
            scratch, struct.memory, struct.address, count, struct.converter, is_written, param.name
        )
    return struct.address


cdef void *handle_address(
    Scratch *scratch, HandleState handle, Parameter *param, size_t size
) except? NULL:
    """Its value, unless C expects a pointer to such a handle."""
    pointee = <object>param.converter
    cdef bint is_target = (<HandleConverter>handle.converter).is_device_pointer
    if pointee is None or is_target and not isinstance(pointee, HandleConverter):
        return <void *><uintptr_t>bits_of(handle)
    if not isinstance(pointee, HandleConverter):
        raise wrong_type(param.name, "a buffer, an address or None", handle)
    require_family(handle, <HandleConverter>pointee, param.name)
    require_size((<HandleConverter>handle.converter).size, size, param.name)
    if param.options & IS_WRITTEN and handle.owner:
        require_writable(<object>handle.owner, param.name)
    hold(scratch, handle)
    return handle.address


cdef inline bint stands_for_target(TypeInfo *info, Parameter *param) noexcept:
    """Whether one of ctypes' pointers is what it points to, as in a call through ctypes."""
    if param.options & IS_RAW:
        return False
    # Where C stores a pointer, a c_void_p is the place for it.
    is_place = isinstance(<object>param.converter, (HandleConverter, AddressConverter))
    return info.category == C_POINTER or info.category == C_ADDRESS and not is_place


cdef void *ctypes_target(
    Scratch *scratch, object pointer, Parameter *param, size_t size
) except? NULL:
    ctypes = lazy_import("ctypes")
    cdef uintptr_t address = ctypes.cast(pointer, ctypes.c_void_p).value or 0
    if address and numbers_wanted(param):
        target = getattr(pointer, "contents", getattr(pointer, "_obj", None))
        if target is not None:
            view = export_to(scratch, target, param)
            check_items(items_in(view.format, view.itemsize), param)
    # A pointer may lead to the first of many, but byref() of a whole object has only that.
    if getattr(whole := getattr(pointer, "_obj", None), "_b_needsfree_", False):
        if param.options & IS_ON_DEVICE:
            refuse_pageable(whole, param.name)
        end = ctypes.addressof(whole) + ctypes.sizeof(whole)
        require_size(max(end - address, 0), size, param.name)
    hold(scratch, pointer)
    return <void *>address


cdef class AddressConverter(ScalarConverter):
    cdef int options
    # What it points to, if that is known.
    cdef Converter pointee

    def __cinit__(self):
        self.size = self.alignment = sizeof(void *)
        self.plain_values, self.high, self.is_number = ADDRESSES, SIZE_MAX, False

    cdef bint holds_pointer(self) except -1:
        return True

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        cdef Parameter param = pointer_parameter(self.pointee, self.options, name)
        return <uintptr_t>pointer_to(scratch, value, &param, 0)

    cdef str show(self, char *address, Memory memory):
        return hex(<uintptr_t>load_pointer(address))


cdef AddressConverter any_address = AddressConverter()


cdef class OpaqueConverter(AddressConverter):
    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        return to_opaque(value, name)


cdef class StructPointerConverter(AddressConverter):
    cdef Memory memory

    cdef object to_python(self, uint64_t bits):
        return self.pointee.read(<char *><uintptr_t>bits, self.memory) if bits else None
