# Arrays inside a struct, after its end, and behind its pointers.

cdef class FixedArrayKind(Kind):
    cdef Kind element
    cdef size_t length

    cdef bint holds_pointer(self) except -1:
        return self.element.holds_pointer()

    cdef list slots(self):
        cdef size_t index, size = self.element.size
        inner = self.element.slots()
        return [(at + index * size, kind) for at, kind in inner for index in range(self.length)]

    cdef int set_defaults(self, char *address) except -1:
        cdef size_t index
        for index in range(self.length):
            self.element.set_defaults(address + index * self.element.size)
        return 0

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
        kind.has_defaults = element.has_defaults
    return kind


cdef class CountedKind(AddressKind):
    """A field whose items other fields count. With no length there is one item."""

    cdef Field own_field
    cdef Length length
    # Those that the length names, and the one that it is, if it is no more than that.
    cdef dict count_fields
    cdef Field count_field
    # It gives the kind of an item, or None for bytes. A struct can point to a later one.
    cdef Deferred items

    def __cinit__(self):
        self.form, self.high = NO_NUMBERS, 0

    cdef inline Kind element(self):
        return self.items.get()

    cdef size_t count(self, char *address) except? 0:
        cdef Field field = self.count_field
        if self.length is None:
            return 1
        cdef char *start = address - self.own_field.offset
        if field is not None:
            return max(field.kind.read(start + field.offset, None), 0)
        values = {}
        for name, field in self.count_fields.items():
            values[name] = field.kind.read(start + field.offset, None)
        return max(self.length.value(values), 0)

    cdef str count_name(self):
        return "its count" if self.count_field is None else self.count_field.name

    cdef bint is_left_at_zero(self, Memory array) except -1:
        return False

    cdef bint element_is(self, Kind element) except -1:
        return self.element() is element

    cdef size_t checked_count(self, Memory array, char *address, const char *name) except? 0:
        # None is no list: some functions take NULL with any count.
        if array.start != load_pointer(address) or not (array.start or array.is_packed):
            return 0
        count = self.count(address)
        if count > array.length:
            raise ValueError(
                f"{name.decode()}.{self.own_field.name} has {array.length} items, "
                f"but {self.count_name()} is {count}"
            )
        if not count and self.is_left_at_zero(array):
            message = (
                f"{name.decode()}.{self.own_field.name} has {array.length} items, but "
                f"{self.count_field.name} is 0, so none of them is used"
            )
            PyErr_WarnEx(RuntimeWarning, message.encode(), 1)
        return count


cdef class FlexibleArrayKind(CountedKind):
    """The items after a struct's end. Only foreign memory has room for many."""

    def __cinit__(self):
        self.size = 0

    cdef bint holds_pointer(self) except -1:
        return True  # Like a pointer, it leads to more than a copy of the struct has.

    cdef list slots(self):
        return []

    cdef Kind as_fixed(self, char *address, Memory memory):
        cdef size_t count = self.count(address)
        cdef Kind kind = fixed_array(self.element(), count)
        cdef size_t room = memory.room_from(address - self.own_field.offset)
        if room != SIZE_MAX and kind.size > room - self.own_field.offset:
            raise ValueError(
                f"{self.count_name()} is {count}, but a struct that Python made has no room "
                f"for so many {self.own_field.name}: make it over a larger buffer, with _ptr"
            )
        return kind

    cdef object read(self, char *address, Memory memory):
        return self.as_fixed(address, memory).read(address, memory)

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        return self.as_fixed(address, memory).write(address, value, memory, name)

    cdef str show(self, char *address, Memory memory):
        return f"<{self.count(address)} items>"


cdef class PointerArrayKind(CountedKind):
    """A pointer to items."""

    # The library points it at its own items, which are null handles until it has.
    cdef bint is_output

    cdef bint is_left_at_zero(self, Memory array) except -1:
        """Whether the caller, who gave items for C to read, should have counted them."""
        return array.is_packed and array.length and self.count_field and not self.is_output

    cdef Memory given_array(self, char *address, Memory memory):
        array = memory.kept_for(address)
        share(array)
        is_current = type(array) is Memory and (<Memory>array).start == load_pointer(address)
        return <Memory>array if is_current else None

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        if not (type(value) is list and memory.size and type(self.element()) is StructKind):
            return ScalarKind.write(self, address, value, memory, name)
        cdef Memory array = pack(tuple(value), self.element(), name)
        array.field, array.sources = self, None
        array.is_private = array.size != 0 and array.kept is None
        memory.store_pointer(address, array.start, array)
        if array.is_private and compat.compat_is_steady(<PyObject *>value):
            memory.last_array = array
        return 0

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
            return items(start_items(allocate_array(element, count if self.is_output else 0)))
        if array is not None:
            count = min(count, array.length)
            if isinstance(array.owner, Struct):
                memory = (<Struct>array.owner).memory
                if memory is inline_memory:
                    return [array.owner][:count]
            elif array.owner is not None:
                memory = array.owner if type(array.owner) is Memory else array
        return read_items(element, start, count, memory)

    cdef uint64_t to_c(self, value, const char *name, Space *space) except? 0xFFFFFFFFFFFFFFFF:
        cdef Kind element = self.element()
        cdef Memory array = self.in_place(value, element, name)
        if array is None:
            options = TAKES_ADDRESS | (IS_WRITTEN if self.is_output else 0)
            array = as_array(value, element, options, name)
        # The items may be views of the field's last list, which must not live on through them.
        array.field, array.sources = self, None
        hold(space, array)
        return <uintptr_t>array.start

    cdef Memory in_place(self, object value, Kind element, const char *name):
        """Take an array of the very items as it is. Return None for what is to be copied."""
        if type(value) is list or not isinstance(element, (IntegerKind, FloatKind)):
            return None
        cdef Sort *sort = sort_of(value)
        if not (sort.form == BUFFER or is_tensor(value, sort)):
            return None
        held = None
        cdef Space space = lasting(holder(held))
        cdef int options = self.options | EXACT_ITEMS | (IS_WRITTEN if self.is_output else 0)
        cdef Parameter it = expecting(element, options, name)
        try:
            start = pointer_to(&space, value, &it, 0)
        except (TypeError, ValueError):
            # C only reads these, so other numbers can be converted.
            if self.is_output:
                raise
            return None
        return borrow((held,), element, start, space.extent // element.size)

    cdef list list_paths(self, char *address, Memory memory):
        array = self.given_array(address, memory)
        return [()] if array is not None and array.field is self else []

    cdef str show(self, char *address, Memory memory):
        array = self.given_array(address, memory)
        if array is not None and array.is_packed:
            return f"<{array.length} items at {<uintptr_t>array.start:#x}>"
        return AddressKind.show(self, address, memory)


cdef class ListKind(CountedKind):
    """A field that has as many items as its count says. Assigning them sets the count."""

    # Unless it is a pointer, how many the struct has room for.
    cdef size_t room
    cdef bint is_pointer

    cdef Kind item_kind(self):
        return self.element() or one_byte

    cdef bint holds_pointer(self) except -1:
        return self.is_pointer or self.item_kind().holds_pointer()

    cdef list slots(self):
        return [(0, self)] if self.is_pointer else fixed_array(self.element(), self.room).slots()

    cdef object read(self, char *address, Memory memory):
        cdef size_t count = self.count(address)
        if not self.is_pointer:
            return fixed_array(self.element(), min(count, self.room)).read(address, memory)
        cdef char *start = <char *>load_pointer(address)
        array = memory.kept_for(address)
        if type(array) is Memory and (<Memory>array).start == start:
            count, memory = min(count, (<Memory>array).length), array
        return fixed_array(self.element(), count if start else 0).read(start or address, memory)

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        values = as_bytes(value, name) if self.element() is None else as_tuple(value, name)
        cdef size_t count = len(values)
        if not self.is_pointer and count > self.room:
            raise ValueError(f"{name.decode()} has room for {self.room} items, not {count}")
        cdef Memory array = pack(tuple(values), self.item_kind(), name)
        cdef char *count_address = address - self.own_field.offset + self.count_field.offset
        self.count_field.kind.write(count_address, count, memory, self.count_field.c_name)
        if self.is_pointer:
            array.field, array.sources = self, None
            return memory.store_pointer(address, array.start, array)
        return memory.copy_in(address, array, array.start, array.size) if count else 0

    cdef str show(self, char *address, Memory memory):
        return f"<{self.count(address)} items>"
