# The pointers that C gives a callback, where a role says what they lead to.
#
# One is spelled `ITEM|MODE`, then `|FACTOR` for each factor of its length. An item is a kind or
# `bytes`. A mode is `in`, `out`, `inout` or `view`. A factor is a number, or `#` and a position.

cdef extern from "Python.h":
    object PyMemoryView_FromMemory(char *start, Py_ssize_t size, int flags)
    const int PyBUF_WRITE


@cython.final
cdef class LentKind(AddressKind):
    # None for bytes.
    cdef Kind item
    cdef list factors
    cdef bint is_taken, is_given, is_view

    cdef Py_ssize_t length(self, tuple raw) except? -2:
        """Negative if any factor is, which by custom means text that ends at its null."""
        length = 1
        for factor in self.factors:
            number = raw[int(factor[1:])] if factor.startswith("#") else int(factor)
            if number < 0:
                return -1
            length *= number
        return length

    cdef object take(self, char *address, tuple raw):
        if address == NULL:
            return None
        cdef Py_ssize_t length = self.length(raw)
        if self.item is not None:
            copies = copy_items(address, self.item, max(length, 0))
            return copies if self.factors else copies[0]
        if self.is_view:
            return PyMemoryView_FromMemory(address, max(length, 0), PyBUF_WRITE)
        return address[:length] if length >= 0 else <bytes>address

    cdef int give(self, char *address, object value, tuple raw, dict results) except -1:
        cdef const char *name = "a callback's output"
        if address == NULL or value is None:
            return 0
        if not self.factors:
            self.item.write(address, value, foreign_memory, name)
            if isinstance(self.item, AddressKind):
                # C's variable is soon written again, and what it pointed to is still in use.
                target = foreign_memory.kept_for(address)
                if target is not None:
                    results.setdefault(<uintptr_t>load_pointer(address), target)
            return 0
        values = as_bytes(value, name) if self.item is None else as_tuple(value, name)
        room = max(self.length(raw), 0)
        if len(values) > room:
            raise ValueError(f"{name.decode()} has {len(values)} items, with room for {room}")
        if self.item is None and len(values) < room:
            values += b"\0"
        return fixed_array(self.item, len(values)).write(address, values, foreign_memory, name)


cdef Kind callback_parameter(Types types, str spelling):
    if "|" not in spelling:
        return types.named(spelling)
    cdef LentKind kind = LentKind()
    item, mode, *factors = spelling.split("|")
    kind.item, kind.factors = None if item == "bytes" else types.named(item), factors
    kind.is_taken, kind.is_given, kind.is_view = mode != "out", mode.endswith("out"), mode == "view"
    return kind
