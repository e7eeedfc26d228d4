# The pointers that C gives a callback, where a role says what they lead to.

cdef extern from "Python.h":
    object PyMemoryView_FromMemory(char *start, Py_ssize_t size, int flags)
    const int PyBUF_WRITE

# By address, what callables have given C, and how often. It stays until C hands it back.
cdef dict given_to_c = {}
cdef dict given_texts = {}


cdef int give_to_c(uintptr_t address, object target) except -1:
    with cython.critical_section(given_to_c):
        given_to_c.setdefault(address, [target, 0])[1] += 1
    return 0


cdef int take_from_c(uintptr_t address) except -1:
    with cython.critical_section(given_to_c):
        if (entry := given_to_c.get(address)) is not None:
            entry[1] -= 1
            if not entry[1]:
                del given_to_c[address]
                if type(entry[0]) is bytes:
                    given_texts.pop(entry[0], None)
    return 0


cdef object to_give(Converter converter, object value, const char *name):
    """Equal texts share one copy, so that a callable which makes its own does not leak."""
    if not isinstance(converter, TextConverter) or value is None or PyLong_Check(value):
        return value
    text = as_bytes(value, name)
    return given_texts.setdefault(text, text)


cdef dict operands(Length length, object arguments):
    """Return the arguments that `length` names, by those names."""
    return {
        name: plain_number(arguments[int(name.removeprefix("arg"))] or 0) for name in length.names
    }


@cython.final
cdef class CallbackPointerConverter(AddressConverter):
    # None for bytes.
    cdef Converter item
    # None for one item. It names the callback's arguments as `arg0` and so on.
    cdef Length items
    # For an address that the callable gives, the bytes that C may write there.
    cdef Length extent
    cdef bint is_taken, is_given, is_view, is_text

    cdef Py_ssize_t length(self, tuple raw) except? -2:
        """Negative if any operand is, which by custom means text that ends at its null."""
        if self.items is None:
            return 1
        return max(self.items.value(operands(self.items, raw)), -1)

    cdef object take(self, char *address, tuple raw):
        if address == NULL:
            return None
        cdef Py_ssize_t length = self.length(raw)
        if self.item is not None:
            copies = copy_items(address, self.item, max(length, 0))
            return copies[0] if self.items is None else copies
        if self.is_view:
            return PyMemoryView_FromMemory(address, max(length, 0), PyBUF_WRITE)
        return address[:length] if length >= 0 else <bytes>address

    cdef int clear(self, char *address, tuple raw) except -1:
        """Text is empty unless the callable gives some that fits."""
        if self.is_text and address and self.length(raw) > 0:
            address[0] = 0
        elif self.extent is not None and address:
            store_bits(address, sizeof(void *), 0)
        return 0

    cdef int check_room(self, object value, list arguments) except -1:
        """`arguments` are C's, with the callable's outputs in their places."""
        cdef object held = None
        cdef Scratch scratch = heap_scratch(holder(held))
        cdef Parameter param = pointer_parameter(
            None, (<AddressConverter>self.item).options, "a callback's buffer"
        )
        param.options |= IS_WRITTEN
        size = self.extent.value(operands(self.extent, arguments))
        pointer_to(&scratch, value, &param, max(size, 0))
        return 0

    cdef int give(self, char *address, object value, tuple raw) except -1:
        cdef const char *name = "a callback's output"
        if address == NULL or value is None:
            return 0
        cdef Converter converter = self.item
        if self.items is None:
            value = to_give(converter, value, name)
        else:
            if converter is None:
                value = as_bytes(value, name)
            else:
                value = [to_give(converter, each, name) for each in as_tuple(value, name)]
            room = max(self.length(raw), 0)
            if self.item is None and (len(value) < room or self.is_text and room):
                value += b"" if len(value) == room and value.endswith(b"\0") else b"\0"
            if len(value) > room:
                raise ValueError(f"{name.decode()} has {len(value)} items, with room for {room}")
            converter = fixed_array(self.item, len(value))
        converter.write(address, value, foreign_memory, name)
        # C's variable is soon written again, and what it pointed to is still in use.
        for slot, target in foreign_memory.kept_within(address, converter.size):
            give_to_c(<uintptr_t>load_pointer(<char *><uintptr_t>slot), target)
            foreign_memory.keep(<char *><uintptr_t>slot, None)
        return 0
