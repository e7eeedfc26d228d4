# Values behind a `void *` whose type depends on an enum argument.

# A zeroed margin ends any text, and is harmless if a library writes a wider integer than it says.
cdef size_t SMALLEST_SLOT = 16


@cython.final
cdef class AttributeTypes:
    cdef const Table *table
    cdef dict converters
    # For an option that is a buffer or a list, the option that gives its length.
    cdef dict lengths
    # For a type that is an array under another name, what a count of it makes.
    cdef dict several
    # For an option whose type is not known.
    cdef Converter unknown

    cdef object member(self, long long attribute):
        return capi.from_signed(self.table, attribute)

    cdef Converter converter(self, long long attribute):
        if attribute not in self.converters:
            raise ValueError(f"the type of the value for {self.member(attribute)!r} is not known")
        return self.converters[attribute]

    cdef Converter counted(self, long long attribute, Py_ssize_t count):
        """A count of -1 is none."""
        if count >= 0 and self.several and attribute in self.several:
            return self.several[attribute]
        return self.converter(attribute)


cdef class RepeatedConverter(Converter):
    """As many items as each call says."""

    cdef Converter element


cdef Converter open_array(Converter element):
    cdef RepeatedConverter converter = RepeatedConverter()
    converter.element = element
    converter.size, converter.alignment = element.size, element.alignment
    return converter


cdef Converter item_of(Converter converter):
    """Return None unless it is an array."""
    if isinstance(converter, RepeatedConverter):
        return (<RepeatedConverter>converter).element
    if isinstance(converter, FixedArrayConverter):
        return (<FixedArrayConverter>converter).element
    return None


cdef inline bint is_open(Converter converter) noexcept:
    """Whether the type leaves its length to the call."""
    is_open_text = isinstance(converter, StringConverter) and not converter.size
    return is_open_text or isinstance(converter, RepeatedConverter)


cdef Converter of_length(Converter converter, size_t count):
    if not isinstance(converter, StringConverter):
        return fixed_array(item_of(converter) or converter, count)
    return string_of(count, (<StringConverter>converter).is_decoded)


cdef Memory new_slot(Converter converter, size_t size):
    cdef Memory slot = allocate_array(converter, 0)
    slot.allocate(
        max(size, converter.size + 1, SMALLEST_SLOT), 1, max(converter.alignment, sizeof(void *))
    )
    slot.length = 1
    return slot


@cython.cdivision(True)
cdef Memory attribute_room(Converter declared, Py_ssize_t count, size_t size, const char *name):
    """A count is of items, or -1 for none. A size is of bytes, or 0 for none."""
    cdef Converter converter = declared
    if count >= 0:
        converter = of_length(declared, count)
    elif isinstance(declared, RepeatedConverter):
        converter = of_length(declared, size // declared.size)
    elif isinstance(declared, StringConverter):
        converter = of_length(declared, max(size, declared.size))
    if is_open(declared) and count < 0 and not size:
        raise ValueError(f"{name.decode()} is an array here, and nothing says how long")
    cdef Memory slot = new_slot(converter, max(size, declared.size))
    if converter.has_defaults:
        converter.set_defaults(slot.start)
    return slot


cdef Memory attribute_holding(
    object value, Converter declared, Py_ssize_t count, size_t size, const char *name
):
    cdef Converter converter = declared
    cdef Py_ssize_t length = count
    if isinstance(declared, StringConverter):
        value = as_bytes(value, name)
        length = max(<size_t>len(value.partition(b"\0")[0]) + 1, declared.size)
        if declared.size and <size_t>length > declared.size:
            raise ValueError(f"{name.decode()} holds {declared.size} bytes with its null")
        converter = declared if declared.size else of_length(declared, length)
    elif count >= 0 or is_open(declared):
        is_lone = item_of(declared) is None and not compat.compat_has_length(value)
        value = () if value is None and not count else (value,) if is_lone else value
        value = as_tuple(value, name)
        length = len(value)
        converter = of_length(declared, length)
    if length < count:
        raise ValueError(f"{name.decode()} has {length} items, but {count} are needed")
    require_size(converter.size, size, name)
    cdef Memory slot = new_slot(converter, declared.size)
    slot.element = None
    converter.write(slot.start, value, slot, name)
    slot.element, slot.is_packed = converter, True
    return slot


cdef size_t attribute_size(object slot) noexcept:
    cdef Memory array = <Memory>slot
    if array.is_packed and isinstance(array.element, StringConverter):
        return strlen(array.start)
    return array.element.size


cdef object attribute_value(object slot):
    return (<Memory>slot).element.read((<Memory>slot).start, slot)


cdef inline long long integer_at(object array, size_t index) noexcept:
    return <long long>(<IntegerConverter>(<Memory>array).element).load((<Memory>array).item(index))


cdef object new_attributes(object attribute_types, object attributes, object sizes, size_t count):
    cdef Memory pointers = allocate_array(any_address, count)
    cdef size_t index
    slots = []
    for index in range(count):
        size = 0 if sizes is None else <size_t>integer_at(sizes, index)
        converter = (<AttributeTypes>attribute_types).converter(integer_at(attributes, index))
        slots.append(attribute_room(converter, -1, size, "a value"))
        pointers.store_pointer(pointers.item(index), data(slots[index]), None)
    pointers.sources = tuple(slots)
    return pointers


cdef list attribute_values(object pointers):
    return [attribute_value(slot) for slot in (<Memory>pointers).sources]


cdef object to_options(
    object values, object attribute_types, object options, size_t count, const char *name
):
    """Pack option values, each of which is stored in a pointer whatever its type."""
    cdef AttributeTypes known = <AttributeTypes>attribute_types
    cdef Memory packed = allocate_array(any_address, count)
    cdef tuple given = () if values is None else as_tuple(values, name)
    cdef size_t index
    if <size_t>len(given) < count:
        raise ValueError(f"{name.decode()} has {len(given)} items, but {count} are needed")
    slots = {}
    for index in range(count):
        option = integer_at(options, index)
        slots[option] = <uintptr_t>packed.item(index)
        if given[index] is not None:
            # A newer library's option can still take a number or an address.
            converter = <Converter>known.converters.get(option, known.unknown)
            store_option(packed, index, converter, given[index], name)
    for option, length_option in known.lengths.items():
        if option in slots and length_option in slots:
            length = load_bits(<char *><uintptr_t>slots[length_option], sizeof(void *), False)
            if length > length_of(packed.kept_for(<char *><uintptr_t>slots[option])):
                raise ValueError(
                    f"{name.decode()}: the value of {known.member(option).name} is shorter than "
                    f"{known.member(length_option).name}, which is {length}"
                )
    return packed


cdef int store_option(
    Memory packed, size_t index, Converter converter, value, const char *name
) except -1:
    """An array is stored as C would have it: by its address."""
    cdef Memory array
    if item_of(converter) is None and not isinstance(converter, StringConverter):
        require_size(sizeof(void *), converter.size, name)
        return converter.write(packed.item(index), value, packed, name)
    if PyLong_Check(value):
        return any_address.write(packed.item(index), value, packed, name)
    array = attribute_holding(value, converter, -1, 0, name)
    element = item_of(converter) or one_byte
    count = array.element.size // element.size
    array = borrow(array, element, array.start, count)
    return packed.store_pointer(packed.item(index), array.start, array)


cdef size_t length_of(object target) noexcept:
    if type(target) is Buffer:
        return (<Buffer>target).view.len
    return (<Memory>target).length if type(target) is Memory else SIZE_MAX
