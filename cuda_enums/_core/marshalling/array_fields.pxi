# Arrays inside a struct, after its end, and behind its pointers.

cdef class FixedArrayKind(Kind):
    cdef Kind element
    cdef size_t length

    cdef bint holds_pointer(self) except -1:
        return self.element.holds_pointer()

    cdef object read(self, char *address, Memory memory):
        return read_items(self.element, address, self.length, memory)

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef uint64_t room[32]
        values = value if steady_length(value) else as_tuple(value, name)
        if <size_t>Py_SIZE(<PyObject *>values) != self.length:
            raise ValueError(f"{name.decode()} takes {self.length} items, not {len(values)}")
        if self.element.is_number and self.size <= sizeof(room):
            self.element.place_all(values, <char *>room, name, NULL)
            memcpy(address, room, self.size)
            return 0
        array = pack(tuple(values), self.element, name)
        return memory.copy_in(address, array, array.start, self.size) if self.size else 0

    cdef str show(self, char *address, Memory memory):
        cdef size_t index
        texts = [
            self.element.show(address + index * self.element.size, memory)
            for index in range(self.length)
        ]
        if not isinstance(self.element, StructKind):
            return f"[{', '.join(texts)}]"
        return "\n".join([f"- {text}".replace("\n", "\n  ") for text in texts])


cdef Kind fixed_array(Kind element, size_t length):
    """With no element, it is raw bytes."""
    cdef Kind kind = sized(BytesKind() if element is None else FixedArrayKind(), 1)
    kind.size = length
    if element is not None:
        (<FixedArrayKind>kind).element, (<FixedArrayKind>kind).length = element, length
        kind.size, kind.alignment = product(length, element.size), element.alignment
    return kind


cdef class CountedKind(AddressKind):
    """A field whose items another field counts. With none there is one item."""

    cdef Field count_field
    cdef Field own_field

    def __cinit__(self):
        self.form, self.high = NO_NUMBERS, 0

    cdef size_t count(self, char *address) except? 0:
        if self.count_field is None:
            return 1
        cdef char *struct_address = address - self.own_field.offset
        return max(self.count_field.kind.read(struct_address + self.count_field.offset, None), 0)


cdef class FlexibleArrayKind(CountedKind):
    """The items after a struct's end. Only foreign memory has room for many."""

    # None for bytes.
    cdef Kind element

    cdef bint holds_pointer(self) except -1:
        return True  # Like a pointer, it leads to more than a copy of the struct has.

    cdef Kind as_fixed(self, char *address, Memory memory):
        cdef size_t count = self.count(address)
        cdef Kind kind = fixed_array(self.element, count)
        cdef size_t room = memory.room_from(address - self.own_field.offset)
        if room != SIZE_MAX and kind.size > room - self.own_field.offset:
            raise ValueError(
                f"{self.count_field.name} is {count}, but a struct that Python made has no room "
                f"for so many {self.own_field.name}: make it over a larger buffer, with _ptr"
            )
        return kind

    cdef object read(self, char *address, Memory memory):
        return self.as_fixed(address, memory).read(address, memory)

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        return self.as_fixed(address, memory).write(address, value, memory, name)

    cdef str show(self, char *address, Memory memory):
        return f"<{self.count(address)} items>"


cdef Kind flexible_array(Types types, str element_name):
    cdef FlexibleArrayKind kind = FlexibleArrayKind()
    kind.size, kind.element = 0, None if element_name == "bytes" else types.named(element_name)
    return kind


cdef class PointerArrayKind(CountedKind):
    """A pointer to items."""

    cdef Types types
    # Looked up on use, so that a struct can point to one that is defined after it.
    cdef str element_name
    cdef Kind found
    # The library points it at its own items, which are null handles until it has.
    cdef bint is_output

    cdef Kind element(self):
        if self.found is None:
            kind = self.types.named(self.element_name)
            with cython.critical_section(self):
                self.found = kind
        return self.found

    cdef Memory given_array(self, char *address, Memory memory):
        array = memory.kept_for(address)
        is_current = type(array) is Memory and (<Memory>array).start == load_pointer(address)
        return <Memory>array if is_current else None

    cdef object read(self, char *address, Memory memory):
        cdef Kind element = self.element()
        cdef char *start = <char *>load_pointer(address)
        if not isinstance(element, (HandleKind, StructKind)):
            return <uintptr_t>start
        array = self.given_array(address, memory)
        if array is not None and array.is_packed:
            return items(array)
        cdef size_t count = self.count(address)
        if not start:
            return items(allocate_array(element, count if self.is_output else 0))
        if array is not None:
            count = min(count, array.length)
            if isinstance(array.owner, Struct):
                memory = (<Struct>array.owner).memory
            elif array.owner is not None:
                memory = array
        return read_items(element, start, count, memory)

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        cdef Kind element = self.element()
        cdef Memory array = as_array(value, element, TAKES_ADDRESS, name)
        # The items may be views of the field's last list, which must not live on through them.
        array.field, array.sources = self, None
        hold(held, array)
        return <uintptr_t>array.start

    cdef str show(self, char *address, Memory memory):
        array = self.given_array(address, memory)
        if array is not None and array.is_packed:
            return f"<{array.length} items at {<uintptr_t>array.start:#x}>"
        return AddressKind.show(self, address, memory)
