# Addresses, buffers and text.

cdef extern from "Python.h":
    int try_buffer "PyObject_GetBuffer"(object exporter, Py_buffer *view, int flags)
    void PyObject_GC_UnTrack(void *instance)
    bytes PyUnicode_AsEncodedString(object text, const char *encoding, const char *errors)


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
    get_view(value, &buffer.view, is_written, name)
    # Before Python 3.13, collecting a memoryview that has an export crashes.
    if type(buffer.view.obj) is memoryview:
        PyObject_GC_UnTrack(<void *>buffer)
    return buffer


cdef inline Py_buffer *export_to(
    Space *space, object value, bint is_written, const char *name
) except NULL:
    cdef Export *entry
    if space.exports == NULL or space.left < 2 * sizeof(Export):
        buffer = export(value, is_written, name)
        hold(space.held, buffer)
        return &buffer.view
    entry = <Export *>take_room(space, 1, sizeof(Export), sizeof(void *))
    compat.compat_empty_view(&entry.view)
    entry.previous, space.exports[0] = space.exports[0], entry
    get_view(value, &entry.view, is_written, name)
    return &entry.view


cdef inline int get_view(value, Py_buffer *view, bint is_written, const char *name) except -1:
    # Asked for no format, NumPy also exports the types that have none, such as dates.
    if try_buffer(value, view, PyBUF_INDIRECT):
        refuse_export(name)
    cdef bint is_row = view.ndim == 1 and view.strides and view.strides[0] == view.itemsize
    if not (is_row and view.suboffsets == NULL or PyBuffer_IsContiguous(view, c"A")):
        raise ValueError(f"{name.decode()} must be a contiguous buffer")
    if is_written and view.readonly:
        raise wrong_type(name, "a writable buffer", value)
    return 0


cdef int refuse_export(const char *name) except -1:
    try:
        compat.compat_owned(NULL)
    except (BufferError, ValueError) as error:
        raise ValueError(f"{name.decode()} gives no buffer: {error}") from None


cdef inline int require_size(size_t available, size_t needed, const char *name) except -1:
    return refuse_size(available, needed, name) if available < needed else 0


cdef int refuse_size(size_t available, size_t needed, const char *name) except -1:
    raise ValueError(f"{name.decode()} has {available} bytes, but {needed} are needed")


cdef inline bint is_buffer(object value) noexcept:
    # A NumPy integer is a buffer too, but stands for its value. An array has a length.
    if not PyObject_CheckBuffer(value):
        return False
    return compat.compat_has_length(value) or not PyIndex_Check(value)


cdef inline void *to_address(object number, const char *name) except? NULL:
    return <void *><uintptr_t>to_bits(number, 0, SIZE_MAX, HANDLES, name)


cdef inline void *pass_pointer(
    object value, bint is_written, size_t size, const char *name, Space *space
) except? NULL:
    """For a call, whose caller holds the value."""
    if type(value) is bytes and not is_written and size <= <size_t>len(<bytes>value):
        return PyBytes_AS_STRING(value)
    cdef void *address = pointer_in(space, value, is_written, size, name)
    if isinstance(value, Struct):
        size = (<Struct>value).kind.size
        hold_targets((<Struct>value).memory, <char *>address, size, name, space.held)
    return address


cdef inline void *pointer_to(
    object value, bint is_written, size_t size, const char *name, PyObject **held
) except? NULL:
    cdef Space space = Space(NULL, 0, held, NULL)
    return pointer_in(&space, value, is_written, size, name)


cdef inline void *pointer_in(
    Space *space, object value, bint is_written, size_t size, const char *name
) except? NULL:
    cdef Py_buffer *view
    if is_buffer(value):
        view = export_to(space, value, is_written, name)
        # Python ends bytes with a null, which C may read as the end of the text.
        require_size(view.len, size - (type(value) is bytes and size == <size_t>view.len + 1), name)
        return view.buf
    return NULL if value is None else other_pointer(value, size, name, space)


cdef void *other_pointer(object value, size_t size, const char *name, Space *space) except? NULL:
    if isinstance(value, Struct):
        require_size((<Struct>value).memory.room_from((<Struct>value).address), size, name)
        hold(space.held, value)
        return (<Struct>value).address
    return to_address(as_int(value, HANDLES, name, "an address, None or a buffer"), name)


cdef bytes as_bytes(object value, const char *name):
    if type(value) is bytearray:
        with cython.critical_section(value):
            return (<char *><bytearray>value)[:len(<bytearray>value)]
    if isinstance(value, (bytes, bytearray)):
        return value if type(value) is bytes else PyBytes_FromObject(value)
    if not isinstance(value, str):
        raise wrong_type(name, "bytes or str", value)
    cdef bytes encoded = encoded_text(value, name)
    if strlen(encoded) < <size_t>len(encoded) and b"\0" in encoded.rstrip(b"\0"):
        raise ValueError(f"{name.decode()} holds a null character, where C would stop reading")
    return encoded


cdef bytes encoded_text(object value, const char *name):
    try:
        return PyUnicode_AsEncodedString(value, "utf-8", "surrogateescape")
    except UnicodeEncodeError as error:
        raise ValueError(f"{name.decode()} cannot be encoded: {error}") from None


cdef void *to_text(object value, int options, const char *name, PyObject **held) except? NULL:
    if value is None and options & MAY_BE_NULL:
        return NULL
    text = value if type(value) is bytes else as_bytes(value, name)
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
        self.form, self.high, self.is_number = INTEGERS, SIZE_MAX, False

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        return <uintptr_t>pointer_to(value, self.is_written, 0, name, held)

    cdef str show(self, char *address, Memory memory):
        return hex(<uintptr_t>load_pointer(address))


cdef class OpaqueKind(AddressKind):
    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        return to_opaque(value, name)


cdef class TextKind(AddressKind):
    cdef bint takes_address, is_decoded

    def __cinit__(self):
        self.form, self.high = NO_NUMBERS, 0

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        if self.takes_address and PyLong_Check(value):
            return <uintptr_t>to_address(value, name)
        return <uintptr_t>to_text(value, 0, name, held)

    cdef int place_all(self, values, char *start, const char *name, PyObject **held) except -1:
        """Holding the items all at once keeps those that are bytes already."""
        cdef Py_ssize_t index
        cdef tuple texts = tuple(values)
        hold(held, texts)
        for index, text in enumerate(texts):
            if type(text) is bytes:
                (<char **>start)[index] = PyBytes_AS_STRING(text)
            else:
                (<uint64_t *>start)[index] = self.to_c(text, name, held)
        return 0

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
