# Arrays inside a struct, after its end, and behind its pointers.

cdef class FixedArrayConverter(Converter):
    cdef Converter element
    cdef size_t length

    cdef bint holds_pointer(self) except -1:
        return self.element.holds_pointer()

    cdef list slots(self):
        cdef size_t index, size = self.element.size
        inner = self.element.slots()
        return [(at + index * size, each) for at, each in inner for index in range(self.length)]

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
        if not isinstance(self.element, StructConverter):
            return f"[{', '.join(texts)}]"
        return "\n".join([f"- {text}".replace("\n", "\n  ") for text in texts])


cdef Converter fixed_array(Converter element, size_t length):
    """With no element, it is raw bytes."""
    cdef Converter converter = sized(
        BytesConverter() if element is None else FixedArrayConverter(), 1
    )
    converter.size = length
    if element is not None:
        (<FixedArrayConverter>converter).element = element
        (<FixedArrayConverter>converter).length = length
        converter.size, converter.alignment = product(length, element.size), element.alignment
        converter.has_defaults = element.has_defaults
    return converter


cdef class CountedConverter(AddressConverter):
    """A field whose items other fields count. With no length there is one item."""

    cdef Field own_field
    cdef Length length
    # Those that the length names, and the one that it is, if it is no more than that.
    cdef dict count_fields
    cdef Field count_field
    # It gives the converter of an item, or None for bytes. A struct can point to a later one.
    cdef Deferred items

    def __cinit__(self):
        self.plain_values, self.high = NO_NUMBERS, 0

    cdef inline Converter element(self):
        return self.items.get()

    cdef size_t count(self, char *address) except? 0:
        cdef Field field = self.count_field
        if self.length is None:
            return 1
        cdef char *start = address - self.own_field.offset
        if field is not None:
            return max(field.converter.read(start + field.offset, None), 0)
        values = {}
        for name, field in self.count_fields.items():
            values[name] = field.converter.read(start + field.offset, None)
        return max(self.length.value(values), 0)

    cdef str count_name(self):
        return "its count" if self.count_field is None else self.count_field.name

    cdef bint is_left_at_zero(self, Memory array) except -1:
        return False

    cdef bint element_is(self, Converter element) except -1:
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


cdef class FlexibleArrayConverter(CountedConverter):
    """The items after a struct's end. Only foreign memory has room for many."""

    def __cinit__(self):
        self.size = 0

    cdef bint holds_pointer(self) except -1:
        return True  # Like a pointer, it leads to more than a copy of the struct has.

    cdef list slots(self):
        return []

    cdef Converter as_fixed(self, char *address, Memory memory):
        cdef size_t count = self.count(address)
        cdef Converter converter = fixed_array(self.element(), count)
        cdef size_t room = memory.room_from(address - self.own_field.offset)
        if room != SIZE_MAX and converter.size > room - self.own_field.offset:
            raise ValueError(
                f"{self.count_name()} is {count}, but a struct that Python made has no room "
                f"for so many {self.own_field.name}: make it over a larger buffer, with _ptr"
            )
        return converter

    cdef object read(self, char *address, Memory memory):
        return self.as_fixed(address, memory).read(address, memory)

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        return self.as_fixed(address, memory).write(address, value, memory, name)

    cdef str show(self, char *address, Memory memory):
        return f"<{self.count(address)} items>"


cdef class PointerArrayConverter(CountedConverter):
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
        if not (type(value) is list and memory.size and type(self.element()) is StructConverter):
            return ScalarConverter.write(self, address, value, memory, name)
        cdef Memory array = pack(tuple(value), self.element(), name)
        array.field, array.sources = self, None
        array.is_private = array.size != 0 and array.kept is None
        memory.store_pointer(address, array.start, array)
        if array.is_private and compat.compat_is_steady(<PyObject *>value):
            memory.last_array = array
        return 0

    cdef object read(self, char *address, Memory memory):
        cdef Converter element = self.element()
        cdef char *start = <char *>load_pointer(address)
        if not isinstance(element, (HandleConverter, StructConverter)):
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

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        cdef Converter element = self.element()
        cdef Memory array = self.in_place(value, element, name)
        if array is None:
            options = TAKES_ADDRESS | (IS_WRITTEN if self.is_output else 0)
            array = as_array(value, element, options, name)
        # The items may be views of the field's last list, which must not live on through them.
        array.field, array.sources = self, None
        hold(scratch, array)
        return <uintptr_t>array.start

    cdef Memory in_place(self, object value, Converter element, const char *name):
        """Take an array of the very items as it is. Return None for what is to be copied."""
        if type(value) is list or not isinstance(element, (IntegerConverter, FloatConverter)):
            return None
        cdef TypeInfo *info = type_info(value)
        if not (info.category == BUFFER or is_tensor(value, info)):
            return None
        held = None
        cdef Scratch scratch = heap_scratch(holder(held))
        cdef int options = self.options | EXACT_ITEMS | (IS_WRITTEN if self.is_output else 0)
        cdef Parameter param = pointer_parameter(element, options, name)
        try:
            start = pointer_to(&scratch, value, &param, 0)
        except (TypeError, ValueError):
            # C only reads these, so other numbers can be converted.
            if self.is_output:
                raise
            return None
        return borrow((held,), element, start, scratch.extent // element.size)

    cdef list list_paths(self, char *address, Memory memory):
        array = self.given_array(address, memory)
        return [()] if array is not None and array.field is self else []

    cdef str show(self, char *address, Memory memory):
        array = self.given_array(address, memory)
        if array is not None and array.is_packed:
            return f"<{array.length} items at {<uintptr_t>array.start:#x}>"
        return AddressConverter.show(self, address, memory)


cdef class ListConverter(CountedConverter):
    """A field that has as many items as its count says. Assigning them sets the count."""

    # Unless it is a pointer, how many the struct has room for.
    cdef size_t room
    cdef bint is_pointer

    cdef Converter item_converter(self):
        return self.element() or one_byte

    cdef bint holds_pointer(self) except -1:
        return self.is_pointer or self.item_converter().holds_pointer()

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
        cdef Memory array = pack(tuple(values), self.item_converter(), name)
        cdef char *count_address = address - self.own_field.offset + self.count_field.offset
        self.count_field.converter.write(count_address, count, memory, self.count_field.c_name)
        if self.is_pointer:
            array.field, array.sources = self, None
            return memory.store_pointer(address, array.start, array)
        return memory.copy_in(address, array, array.start, array.size) if count else 0

    cdef str show(self, char *address, Memory memory):
        return f"<{self.count(address)} items>"
