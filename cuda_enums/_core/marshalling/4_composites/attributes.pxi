# Values behind a `void *` whose type depends on an enum argument.

# A zeroed margin ends any text, and is harmless if a library writes a wider integer than it says.
cdef size_t SMALLEST_SLOT = 16


@cython.final
cdef class Choices:
    cdef const Table *table
    cdef dict kinds
    # For an option that is a buffer or a list, the option that gives its length.
    cdef dict lengths
    # For a type that is an array under another name, what a count of it makes.
    cdef dict several

    cdef object member(self, long long attribute):
        return capi.from_signed(self.table, attribute)

    cdef Kind kind(self, long long attribute):
        if attribute not in self.kinds:
            raise ValueError(f"the type of the value for {self.member(attribute)!r} is not known")
        return self.kinds[attribute]

    cdef Kind counted(self, long long attribute, Py_ssize_t count):
        """A count of -1 is none."""
        if count >= 0 and self.several and attribute in self.several:
            return self.several[attribute]
        return self.kind(attribute)


cdef class RepeatedKind(Kind):
    """As many items as each call says."""

    cdef Kind element


cdef Kind item_of(Kind kind):
    """Return None unless it is an array."""
    if isinstance(kind, RepeatedKind):
        return (<RepeatedKind>kind).element
    return (<FixedArrayKind>kind).element if isinstance(kind, FixedArrayKind) else None


cdef inline bint is_open(Kind kind) noexcept:
    """Whether the type leaves its length to the call."""
    return isinstance(kind, RepeatedKind) or isinstance(kind, StringKind) and not kind.size


cdef Kind of_length(Kind kind, size_t count):
    if not isinstance(kind, StringKind):
        return fixed_array(item_of(kind) or kind, count)
    cdef StringKind text = sized(StringKind(), 1)
    text.size, text.is_decoded = count, (<StringKind>kind).is_decoded
    return text


cdef Memory new_slot(Kind kind, size_t size):
    cdef Memory slot = allocate_array(kind, 0)
    slot.allocate(max(size, kind.size + 1, SMALLEST_SLOT), 1, max(kind.alignment, sizeof(void *)))
    slot.length = 1
    return slot


@cython.cdivision(True)
cdef Memory attribute_room(Kind declared, Py_ssize_t count, size_t size, const char *name):
    """A count is of items, or -1 for none. A size is of bytes, or 0 for none."""
    cdef Kind kind = declared
    if count >= 0:
        kind = of_length(declared, count)
    elif isinstance(declared, RepeatedKind):
        kind = of_length(declared, size // declared.size)
    elif isinstance(declared, StringKind):
        kind = of_length(declared, max(size, declared.size))
    if is_open(declared) and count < 0 and not size:
        raise ValueError(f"{name.decode()} is an array here, and nothing says how long")
    cdef Memory slot = new_slot(kind, max(size, declared.size))
    if kind.has_defaults:
        kind.set_defaults(slot.start)
    return slot


cdef Memory attribute_holding(
    object value, Kind declared, Py_ssize_t count, size_t size, const char *name
):
    cdef Kind kind = declared
    cdef Py_ssize_t length = count
    if isinstance(declared, StringKind):
        value = as_bytes(value, name)
        length = max(<size_t>len(value.partition(b"\0")[0]) + 1, declared.size)
        if declared.size and <size_t>length > declared.size:
            raise ValueError(f"{name.decode()} holds {declared.size} bytes with its null")
        kind = declared if declared.size else of_length(declared, length)
    elif count >= 0 or is_open(declared):
        is_lone = item_of(declared) is None and not compat.compat_has_length(value)
        value = () if value is None and not count else (value,) if is_lone else value
        value = as_tuple(value, name)
        length = len(value)
        kind = of_length(declared, length)
    if length < count:
        raise ValueError(f"{name.decode()} has {length} items, but {count} are needed")
    require_size(kind.size, size, name)
    cdef Memory slot = new_slot(kind, declared.size)
    slot.element = None
    kind.write(slot.start, value, slot, name)
    slot.element, slot.is_packed = kind, True
    return slot


cdef size_t attribute_size(object slot) noexcept:
    cdef Memory array = <Memory>slot
    if array.is_packed and isinstance(array.element, StringKind):
        return strlen(array.start)
    return array.element.size


cdef object attribute_value(object slot):
    return (<Memory>slot).element.read((<Memory>slot).start, slot)


cdef inline long long integer_at(object array, size_t index) noexcept:
    return <long long>(<IntegerKind>(<Memory>array).element).load((<Memory>array).item(index))


cdef object new_attributes(object choices, object attributes, object sizes, size_t count):
    cdef Memory pointers = allocate_array(any_address, count)
    cdef size_t index
    slots = []
    for index in range(count):
        size = 0 if sizes is None else <size_t>integer_at(sizes, index)
        kind = (<Choices>choices).kind(integer_at(attributes, index))
        slots.append(attribute_room(kind, -1, size, "a value"))
        pointers.store_pointer(pointers.item(index), data(slots[index]), None)
    pointers.sources = tuple(slots)
    return pointers


cdef list attribute_values(object pointers):
    return [attribute_value(slot) for slot in (<Memory>pointers).sources]


cdef object to_options(
    object values, object choices, object options, size_t count, const char *name
):
    """Pack option values, each of which is stored in a pointer whatever its type."""
    cdef Choices known = <Choices>choices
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
            kind = <Kind>known.kinds.get(option, packed.element)
            store_option(packed, index, kind, given[index], name)
    for option, length_option in known.lengths.items():
        if option in slots and length_option in slots:
            length = load_bits(<char *><uintptr_t>slots[length_option], sizeof(void *), False)
            if length > length_of(packed.kept_for(<char *><uintptr_t>slots[option])):
                raise ValueError(
                    f"{name.decode()}: the value of {known.member(option).name} is shorter than "
                    f"{known.member(length_option).name}, which is {length}"
                )
    return packed


cdef int store_option(Memory packed, size_t index, Kind kind, value, const char *name) except -1:
    """An array is stored as C would have it: by its address."""
    cdef Memory array
    if item_of(kind) is None and not isinstance(kind, StringKind):
        require_size(sizeof(void *), kind.size, name)
        return kind.write(packed.item(index), value, packed, name)
    if PyLong_Check(value):
        return any_address.write(packed.item(index), value, packed, name)
    array = attribute_holding(value, kind, -1, 0, name)
    element = item_of(kind) or one_byte
    count = array.element.size // element.size
    array = borrow(array, element, array.start, count)
    return packed.store_pointer(packed.item(index), array.start, array)


cdef size_t length_of(object target) noexcept:
    if type(target) is Buffer:
        return (<Buffer>target).view.len
    return (<Memory>target).length if type(target) is Memory else SIZE_MAX
