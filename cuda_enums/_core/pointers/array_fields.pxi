# Arrays inside a struct, after its end, and behind its pointers.

cdef object identity_of(Converter element, char *start, size_t count, object array):
    """Views follow their memory. Any other item is a copy, and is current while its bytes are."""
    if count < SHORTEST_KEPT_LIST or element is None or start == NULL:
        return None
    if type(element) is StructConverter or type(element) is HandleConverter:
        return <uintptr_t>start, count, id(array)
    return start[:count * element.size] if element.is_number else None


cdef class FixedArrayConverter(Converter):
    cdef Converter element
    cdef size_t length

    cdef bint holds_pointer(self) except -1:
        return self.element.holds_pointer()

    cdef list slots(self):
        cdef size_t index, size = self.element.size
        inner = self.element.slots()
        return [(at + index * size, each) for at, each in inner for index in range(self.length)]

    cdef list checks(self):
        cdef size_t index, size = self.element.size
        inner = self.element.checks()
        return [(at + index * size, each) for at, each in inner for index in range(self.length)]

    cdef object list_identity(self, char *address, Memory memory):
        return identity_of(self.element, address, self.length, None)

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
        converter.has_defaults, converter.has_checks = element.has_defaults, element.has_checks
    return converter


cdef class CountedConverter(AddressConverter):
    """A field whose items other fields count. With no length there is one item."""

    cdef Field own_field
    cdef Length length
    # Those that the length names, and the one that it is, if it is no more than that.
    cdef dict count_fields
    cdef Field count_field
    cdef bint shares_count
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

    cdef int check_unassigned_count(
        self, Memory array, char *address, Memory memory, const char *name
    ) except -1:
        return 0

    cdef bint element_is(self, Converter element) except -1:
        return self.element() is element

    cdef size_t checked_count(
        self, Memory array, char *address, Memory memory, const char *name
    ) except? 0:
        # None is no list: some functions take NULL with any count.
        if array.start != load_pointer(address) or not (array.start or array.is_packed):
            return 0
        count = self.count(address)
        if count > array.length:
            raise ValueError(
                f"{name.decode()}.{self.own_field.name} has {array.length} items, "
                f"but {self.count_name()} is {count}"
            )
        if count < array.length and array.is_packed:
            self.check_unassigned_count(array, address, memory, name)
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

    cdef object list_identity(self, char *address, Memory memory):
        count = (
            (<FixedArrayConverter>self.as_fixed(address, memory)).length if self.element() else 0
        )
        return identity_of(self.element(), address, count, None)

    cdef str show(self, char *address, Memory memory):
        return f"<{self.count(address)} items>"


cdef class PointerArrayConverter(CountedConverter):
    """A pointer to items."""

    # The library points it at its own items, which are null handles until it has.
    cdef bint is_output

    cdef int check_unassigned_count(
        self, Memory array, char *address, Memory memory, const char *name
    ) except -1:
        """A count cannot follow lists of two lengths, and an expression cannot follow any."""
        cdef Field field
        if self.is_output or not (self.shares_count or self.count_field is None and self.length):
            return 0
        for field in self.count_fields.values():
            if memory.was_assigned(address - self.own_field.offset + field.offset):
                return 0
        if self.shares_count or not self.count(address):
            raise ValueError(
                f"{name.decode()}.{self.own_field.name} has {array.length} items, but only "
                f"{self.count(address)} would be used: assign {' and '.join(self.count_fields)}"
            )
        return 0

    cdef int set_count(self, Memory array, char *address, Memory memory) except -1:
        """A count that was never assigned follows the list."""
        cdef Field field = self.count_field
        cdef char *at = address - self.own_field.offset + field.offset
        cdef size_t length = array.length
        if memory.was_assigned(at):
            return 0
        if isinstance(array.owner, (StructState, HandleState)):
            length = 1
        elif array.owner is None and (array.start or not array.is_packed and self.shares_count):
            return 0  # Nothing tells how much is at an address.
        return field.converter.write(at, length, memory, field.c_name)

    cdef Memory given_array(self, char *address, Memory memory):
        array = memory.kept_for(address)
        share(array)
        is_current = type(array) is Memory and (<Memory>array).start == load_pointer(address)
        return <Memory>array if is_current else None

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef bint is_structs = type(value) is list and type(self.element()) is StructConverter
        cdef Memory array = self.array_for(value, name)
        array.is_private = is_structs and memory.size and array.size != 0 and array.kept is None
        if self.count_field is not None:
            self.set_count(array, address, memory)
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

    cdef object list_identity(self, char *address, Memory memory):
        if not isinstance(self.element(), (HandleConverter, StructConverter)):
            return None
        array = self.given_array(address, memory)
        count = array.length if array is not None and array.is_packed else self.count(address)
        return identity_of(self.element(), <char *>load_pointer(address), count, array)

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        cdef Memory array = self.array_for(value, name)
        hold(scratch, array)
        return <uintptr_t>array.start

    cdef Memory array_for(self, object value, const char *name):
        cdef Converter element = self.element()
        cdef Memory array = self.in_place(value, element, name)
        if array is None:
            options = TAKES_ADDRESS | (IS_WRITTEN if self.is_output else 0)
            array = as_array(value, element, options, name)
        # The items may be views of the field's last list, which must not live on through them.
        array.field, array.sources = self, None
        return array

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

    cdef object list_identity(self, char *address, Memory memory):
        cdef size_t count = self.count(address)
        if not self.is_pointer:
            return identity_of(self.element(), address, min(count, self.room), None)
        cdef char *start = <char *>load_pointer(address)
        array = memory.kept_for(address)
        if type(array) is Memory and (<Memory>array).start == start:
            count = min(count, (<Memory>array).length)
        return identity_of(self.element(), start, count, array)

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
