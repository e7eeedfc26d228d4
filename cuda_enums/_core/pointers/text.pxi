# Text and bytes, to C and back.

cdef extern from "Python.h":
    bytes PyUnicode_AsEncodedString(object text, const char *encoding, const char *errors)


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


cdef void *text_in(Scratch *scratch, object value, int options, const char *name) except? NULL:
    if value is None and options & MAY_BE_NULL:
        return NULL
    text = value if type(value) is bytes else as_bytes(value, name)
    hold(scratch, text)
    return PyBytes_AS_STRING(text)


cdef object from_text(const void *text):
    return <bytes><const char *>text if text else None


cdef object decoded(const void *text):
    return (<const char *>text).decode("utf-8", "surrogateescape") if text else None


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


cdef object output_buffer(object value, bint takes_bytes, const char *name):
    cdef Output output = Output.__new__(Output)
    if PyLong_Check(value):
        output.address = to_address(value, name)
        if output.address == NULL:
            raise ValueError(f"{name.decode()} is a null address")
    elif value is not None:
        if not PyObject_CheckBuffer(value):
            raise wrong_type(name, "a writable buffer", value)
        # Programs written for cuda.bindings pass b" " * n.
        output.given = export(value, not (takes_bytes and type(value) is bytes), name)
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


cdef class TextConverter(AddressConverter):
    cdef bint takes_address, is_decoded

    def __cinit__(self):
        self.plain_values, self.high = NO_NUMBERS, 0

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        if self.takes_address and PyLong_Check(value):
            return <uintptr_t>to_address(value, name)
        return <uintptr_t>text_in(scratch, value, 0, name)

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        """A field that reads as None takes it too."""
        if value is None and memory.element is not self:
            return memory.store_pointer(address, NULL, None)
        return ScalarConverter.write(self, address, value, memory, name)

    cdef int place_all(self, values, char *start, const char *name, Scratch *scratch) except -1:
        """Holding the items all at once keeps those that are bytes already."""
        cdef Py_ssize_t index
        cdef tuple texts = tuple(values)
        hold(scratch, texts)
        for index, text in enumerate(texts):
            if type(text) is bytes:
                (<char **>start)[index] = PyBytes_AS_STRING(text)
            else:
                (<uint64_t *>start)[index] = self.to_c(text, name, scratch)
        return 0

    cdef object to_python(self, uint64_t bits):
        cdef void *text = <void *><uintptr_t>bits
        return decoded(text) if self.is_decoded else from_text(text)


cdef class BytesConverter(Converter):
    """A char array of raw bytes."""

    cdef object read(self, char *address, Memory memory):
        return address[:self.size]

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        if not type_info(value).is_buffer:
            raise wrong_type(name, "bytes", value)
        buffer = export(value, False, name)
        if <size_t>buffer.view.len != self.size:
            raise ValueError(f"{name.decode()} takes {self.size} bytes, not {buffer.view.len}")
        memmove(address, buffer.view.buf, self.size)
        return 0

    cdef str show(self, char *address, Memory memory):
        return address[:self.size].hex()


cdef class StringConverter(Converter):
    """A char array of text that ends at a null."""

    cdef bint is_decoded

    cdef object read(self, char *address, Memory memory):
        cdef char *end = <char *>memchr(address, 0, self.size)
        cdef bytes raw = address[:<size_t>(end - address) if end else self.size]
        return raw.decode("utf-8", "surrogateescape") if self.is_decoded else raw

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef bytes text = as_bytes(value, name).partition(b"\0")[0]
        if <size_t>len(text) >= self.size:
            raise ValueError(
                f"{name.decode()} holds {self.size} bytes with its null, so text of {len(text)} "
                "bytes does not fit"
            )
        memset(address, 0, self.size)
        memcpy(address, <char *>text, len(text))
        return 0


cdef StringConverter string_of(size_t size, bint is_decoded):
    cdef StringConverter converter = sized(StringConverter(), 1)
    converter.size, converter.is_decoded = size, is_decoded
    return converter
