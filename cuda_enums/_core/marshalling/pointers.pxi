# Addresses, buffers and text.

cdef extern from "Python.h":
    void PyObject_GC_UnTrack(void *instance)


@cython.final
@cython.freelist(8)
@cython.no_gc_clear
cdef class Buffer:
    """An exported buffer. Its owner cannot move or resize it while this lives."""

    cdef Py_buffer view
    # Cython shows the view's exporter to the garbage collector only if a class has such a slot.
    cdef object unused

    def __dealloc__(self):
        PyBuffer_Release(&self.view)


cdef Buffer export(object value, bint is_written, const char *name):
    cdef Buffer buffer = Buffer.__new__(Buffer)
    try:
        # Asked for no format, NumPy also exports the types that have none, such as dates.
        PyObject_GetBuffer(value, &buffer.view, PyBUF_INDIRECT)
    except (BufferError, ValueError) as error:
        raise ValueError(f"{name.decode()} gives no buffer: {error}") from None
    # Before Python 3.13, collecting a memoryview that has an export crashes.
    if type(buffer.view.obj) is memoryview:
        PyObject_GC_UnTrack(<void *>buffer)
    if not PyBuffer_IsContiguous(&buffer.view, c"A"):
        raise ValueError(f"{name.decode()} must be a contiguous buffer")
    if is_written and buffer.view.readonly:
        raise wrong_type(name, "a writable buffer", value)
    return buffer


cdef int require_size(size_t available, size_t needed, const char *name) except -1:
    if available < needed:
        raise ValueError(f"{name.decode()} has {available} bytes, but {needed} are needed")
    return 0


cdef inline bint is_buffer(object value) except -1:
    # A NumPy integer is a buffer too, but stands for its value. An array has a length.
    if not PyObject_CheckBuffer(value):
        return False
    return not PyIndex_Check(value) or hasattr(type(value), "__len__")


cdef inline void *to_address(object number, const char *name) except? NULL:
    return <void *><uintptr_t>to_bits(number, 0, SIZE_MAX, HANDLES, name)


cdef void *to_pointer(
    object value, bint is_written, size_t size, const char *name, PyObject **held
) except? NULL:
    if PyLong_Check(value):
        return to_address(value, name)
    # The caller holds its argument, and bytes cannot move.
    if type(value) is bytes and not is_written and size <= <size_t>len(<bytes>value):
        return PyBytes_AS_STRING(value)
    cdef void *address = pointer_to(value, is_written, size, name, held)
    if isinstance(value, Struct):
        hold_targets((<Struct>value).memory, <char *>address, (<Struct>value).kind.size, name, held)
    return address


cdef void *pointer_to(
    object value, bint is_written, size_t size, const char *name, PyObject **held
) except? NULL:
    cdef Buffer buffer
    if PyLong_Check(value):
        return to_address(value, name)
    if value is None:
        return NULL
    if is_buffer(value):
        buffer = export(value, is_written, name)
        # Python ends bytes with a null, which C may read as the end of the text.
        if not (type(value) is bytes and size == <size_t>buffer.view.len + 1):
            require_size(buffer.view.len, size, name)
        hold(held, buffer)
        return buffer.view.buf
    if isinstance(value, Struct):
        require_size((<Struct>value).memory.room_from((<Struct>value).address), size, name)
        hold(held, value)
        return (<Struct>value).address
    return to_address(as_int(value, HANDLES, name, "an address, None or a buffer"), name)


cdef bytes as_bytes(object value, const char *name):
    if isinstance(value, (bytes, bytearray)):
        return value if type(value) is bytes else bytes(memoryview(value))
    if not isinstance(value, str):
        raise wrong_type(name, "bytes or str", value)
    if "\0" in str.rstrip(value, "\0"):
        raise ValueError(f"{name.decode()} holds a null character, where C would stop reading")
    try:
        return str.encode(value, "utf-8", "surrogateescape")
    except UnicodeEncodeError as error:
        raise ValueError(f"{name.decode()} cannot be encoded: {error}") from None


cdef void *to_text(object value, int options, const char *name, PyObject **held) except? NULL:
    if value is None and options & MAY_BE_NULL:
        return NULL
    text = as_bytes(value, name)
    hold(held, text)
    return PyBytes_AS_STRING(text)


cdef object from_text(const void *text):
    return <bytes><const char *>text if text else None


cdef object decoded(const void *text):
    return (<const char *>text).decode("utf-8", "surrogateescape") if text else ""


cdef uint64_t to_opaque(object value, const char *name) except? 0xFFFFFFFFFFFFFFFF:
    return 0 if value is None else <uintptr_t>to_address(value, name)


cdef object padded_bytes(size_t size):
    """Return bytes of spaces that nothing else has seen, for C to write into."""
    if size > <size_t>sys.maxsize:
        raise MemoryError(f"cannot allocate {size} bytes")
    # Made empty and then filled, even one byte is not the interpreter's shared object.
    text = PyBytes_FromStringAndSize(NULL, size)
    memset(PyBytes_AS_STRING(text), c" ", size)
    return text


@cython.final
cdef class Output:
    """Where a call writes text whose size the library tells first."""

    cdef Buffer given
    cdef bytes own
    cdef void *address


cdef object output_buffer(object value, const char *name):
    cdef Output output = Output.__new__(Output)
    if PyLong_Check(value):
        output.address = to_address(value, name)
        if output.address == NULL:
            raise ValueError(f"{name.decode()} is a null address")
    elif value is not None:
        if not PyObject_CheckBuffer(value):
            raise wrong_type(name, "a writable buffer or bytes", value)
        # Programs written for cuda.bindings pass b" " * n.
        output.given = export(value, type(value) is not bytes, name)
    return output


cdef void *reserve(object buffer, size_t size, const char *name) except NULL:
    cdef Output output = <Output>buffer
    if output.address:
        return output.address
    if output.given is not None:
        require_size(output.given.view.len, size, name)
        if size and not output.given.view.readonly:
            return output.given.view.buf
        owner = output.given.view.obj
        if size and not compat.compat_bytes_is_shared(owner):
            compat.compat_bytes_forget_hash(owner)
            return output.given.view.buf
        if size > 1:
            raise ValueError(f"{name.decode()} is a constant that Python shares: use a bytearray")
    # One byte for a shared object is only the terminator, so the caller misses no text.
    output.own = padded_bytes(size)
    return PyBytes_AS_STRING(output.own)


cdef object filled_bytes(object buffer):
    return (<Output>buffer).own


cdef class AddressKind(ScalarKind):
    cdef bint is_written

    def __cinit__(self):
        self.size = self.alignment = sizeof(void *)
        self.high = SIZE_MAX

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        return <uintptr_t>pointer_to(value, self.is_written, 0, name, held)

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef object held = None
        cdef uintptr_t pointer = self.to_c(value, name, holder(held))
        return memory.store_pointer(address, <void *>pointer, held)

    cdef str show(self, char *address, Memory memory):
        return hex(<uintptr_t>load_pointer(address))


cdef class OpaqueKind(AddressKind):
    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        return to_opaque(value, name)


cdef class TextKind(AddressKind):
    cdef bint takes_address, is_decoded

    def __cinit__(self):
        self.high = 0

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        if self.takes_address and PyLong_Check(value):
            return <uintptr_t>to_address(value, name)
        return <uintptr_t>to_text(value, 0, name, held)

    cdef object to_python(self, uint64_t bits):
        cdef void *text = <void *><uintptr_t>bits
        return decoded(text) if self.is_decoded else from_text(text)


cdef class BytesKind(Kind):
    """A char array of raw bytes."""

    cdef object read(self, char *address, Memory memory):
        return address[:self.size]

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        if not is_buffer(value):
            raise wrong_type(name, "bytes", value)
        buffer = export(value, False, name)
        if <size_t>buffer.view.len != self.size:
            raise ValueError(f"{name.decode()} takes {self.size} bytes, not {buffer.view.len}")
        memmove(address, buffer.view.buf, self.size)
        return 0

    cdef str show(self, char *address, Memory memory):
        return address[:self.size].hex()


cdef class StringKind(Kind):
    """A char array of text that ends at a null."""

    cdef object read(self, char *address, Memory memory):
        cdef char *end = <char *>memchr(address, 0, self.size)
        return address[:<size_t>(end - address) if end else self.size]

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef bytes text = as_bytes(value, name).partition(b"\0")[0]
        if <size_t>len(text) > self.size:
            raise ValueError(f"{name.decode()} holds {self.size} bytes, not {len(text)}")
        memset(address, 0, self.size)
        memcpy(address, <char *>text, len(text))
        return 0
