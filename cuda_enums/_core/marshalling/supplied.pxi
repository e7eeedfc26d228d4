# A pointer with no role: whatever memory the caller has.

cdef void *pass_supplied(Space *space, object value, Parameter *it, size_t size) except? NULL:
    """The parameter's kind is that of what C expects there, or None if that is not known."""
    pointee = <object>it.kind
    if type(value) is bytes or type(value) is bytearray:
        return pass_pointer(space, value, it, size)
    if it.options & TAKES_TEXT and isinstance(value, str):
        return pointer_in(space, as_bytes(value, it.name), it, size)
    if isinstance(value, Handle):
        return supplied_handle(<Handle>value, it, size)
    if isinstance(value, Struct):
        if isinstance(pointee, StructKind):
            (<StructKind>pointee).address_of(value, it.name)
    elif is_ctypes_pointer(value, isinstance(pointee, (HandleKind, AddressKind))):
        return ctypes_target(space, value, it)
    cdef void *address = pass_pointer(space, value, it, size)
    if it.options & TAKES_TEXT and not size and is_buffer(value) and is_host_buffer(value):
        # Only bytes and bytearray promise a null after their end, where C would stop reading.
        text = bytes(memoryview(value))
        if b"\0" not in text:
            return pointer_in(space, text, it, 0)
    return address


cdef void *supplied_handle(Handle handle, Parameter *it, size_t size) except? NULL:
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
    return handle.address


cdef bint is_ctypes_pointer(object value, bint receives_pointer) except -1:
    """Whether the object stands for what it points to, as it does in a call through ctypes."""
    if not class_has(value, "_type_"):
        return class_has(value, "_obj") and type(value).__name__ == "CArgObject"
    # Where C stores a pointer, a c_void_p is the place for it.
    return class_has(value, "contents") or not receives_pointer and value._type_ in ("P", "z", "Z")


cdef void *ctypes_target(Space *space, object pointer, Parameter *it) except? NULL:
    ctypes = helper("ctypes")
    cdef uintptr_t address = ctypes.cast(pointer, ctypes.c_void_p).value or 0
    if address and numbers_wanted(it):
        target = getattr(pointer, "contents", getattr(pointer, "_obj", None))
        if target is not None:
            view = export_to(space, target, it)
            check_items(items_in(view.format, view.itemsize), it)
    return <void *>address


cdef class StructPointerKind(AddressKind):
    cdef StructKind struct
    cdef Memory memory

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        if isinstance(value, Struct):
            self.struct.address_of(value, name)
        return AddressKind.to_c(self, value, name, held)

    cdef object to_python(self, uint64_t bits):
        return self.struct.read(<char *><uintptr_t>bits, self.memory) if bits else None
