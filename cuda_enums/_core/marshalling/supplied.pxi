# A pointer with no role: whatever memory the caller has.

cdef void *pass_supplied(
    object value, object pointee, int options, size_t size, const char *name, Space *space
) except? NULL:
    """`pointee` is the kind of what C expects there, or None if that is not known."""
    cdef bint is_written = options & IS_WRITTEN
    if type(value) is bytes or type(value) is bytearray:
        return pass_pointer(value, is_written, size, name, space)
    if options & TAKES_TEXT and isinstance(value, str):
        return pointer_to(as_bytes(value, name), False, size, name, space.held)
    if isinstance(value, Handle):
        return supplied_handle(<Handle>value, pointee, size, name)
    if isinstance(value, Struct):
        if isinstance(pointee, StructKind):
            (<StructKind>pointee).address_of(value, name)
    elif is_ctypes_pointer(value, isinstance(pointee, (HandleKind, AddressKind))):
        return <void *><uintptr_t>pointer_in_ctypes(value)
    cdef void *address = pass_pointer(value, is_written, size, name, space)
    if options & TAKES_TEXT and not size and is_buffer(value):
        # Only bytes and bytearray promise a null after their end, where C would stop reading.
        text = bytes(memoryview(value))
        if b"\0" not in text:
            return pointer_to(text, False, 0, name, space.held)
    return address


cdef void *supplied_handle(Handle handle, pointee, size_t size, const char *name) except? NULL:
    if pointee is None:
        return <void *><uintptr_t>bits_of(handle)
    if not isinstance(pointee, HandleKind):
        raise wrong_type(name, "a buffer, an address or None", handle)
    require_family(handle, <HandleKind>pointee, name)
    require_size((<HandleKind>handle.kind).size, size, name)
    return handle.address


cdef bint is_ctypes_pointer(object value, bint receives_pointer) except -1:
    """Whether the object stands for what it points to, as it does in a call through ctypes."""
    cls = type(value)
    if cls.__name__ == "CArgObject" or hasattr(cls, "contents") and hasattr(cls, "_type_"):
        return True
    # Where C stores a pointer, a c_void_p is the place for it.
    return not receives_pointer and getattr(cls, "_type_", None) in ("P", "z", "Z")


cdef object pointer_in_ctypes(object value):
    import ctypes

    return ctypes.cast(value, ctypes.c_void_p).value or 0


cdef class StructPointerKind(AddressKind):
    cdef StructKind struct

    cdef object to_python(self, uint64_t bits):
        return struct_at(self.struct, <void *><uintptr_t>bits)


cdef class NullableKind(ScalarKind):
    """A handle that reads as None if it is null."""

    cdef HandleKind handle

    cdef object to_python(self, uint64_t bits):
        return from_handle(self.handle, bits) if bits else None


cdef class BitsKind(Kind):
    """A bit-field. It is read and written through a whole value of its declared type."""

    cdef IntegerKind whole
    cdef int bit, width

    cdef inline uint64_t extended(self, uint64_t bits) noexcept:
        bits &= all_ones(self.width)
        # Compilers keep an enum with no negative member unsigned, so its sign is not extended.
        if self.whole.is_signed and bits >> (self.width - 1):
            if not isinstance(self.whole, EnumKind) or (<EnumKind>self.whole).table.low < 0:
                return bits | ~all_ones(self.width)
        return bits

    cdef object read(self, char *address, Memory memory):
        stored = int.from_bytes(address[:self.size], "little") >> self.bit
        return self.whole.to_python(self.extended(stored & all_ones(self.width)))

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef uint64_t cell = 0
        self.whole.write(<char *>&cell, value, None, name)
        cell = self.whole.load(<char *>&cell)
        if self.extended(cell) != cell:
            raise OverflowError(f"{name.decode()} has {self.width} bits, and {value} needs more")
        mask = <object>all_ones(self.width) << self.bit
        stored = int.from_bytes(address[:self.size], "little") & ~mask
        cdef bytes merged = (stored | <object>cell << self.bit & mask).to_bytes(self.size, "little")
        memcpy(address, <char *>merged, self.size)
        return 0
