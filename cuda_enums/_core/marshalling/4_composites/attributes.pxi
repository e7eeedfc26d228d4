# Values behind a `void *` whose type depends on an enum argument.

# A zeroed margin ends any text, and is harmless if a library writes a wider integer than it says.
cdef size_t SMALLEST_SLOT = 16


@cython.final
cdef class Choices:
    cdef const Table *table
    cdef dict kinds
    # For an option that is a buffer or a list, the option that gives its length.
    cdef dict lengths

    cdef object member(self, long long attribute):
        return capi.from_signed(self.table, attribute)

    cdef Kind kind(self, long long attribute):
        if attribute not in self.kinds:
            raise ValueError(f"the type of the value for {self.member(attribute)!r} is not known")
        return self.kinds[attribute]


cdef class RepeatedKind(Kind):
    """As many items as fit in the size that the caller asked for."""

    cdef Kind element

    cdef object read(self, char *address, Memory memory):
        return read_items(self.element, address, (<Memory>memory).length // self.size, memory)


cdef object new_attribute(object choices, long long attribute, size_t size):
    cdef Kind kind = (<Choices>choices).kind(attribute)
    cdef Memory slot = allocate_array(kind, 0)
    slot.allocate(max(size, kind.size + 1, SMALLEST_SLOT), 1, max(kind.alignment, sizeof(void *)))
    slot.length = size
    return slot


cdef object to_attribute(object value, object choices, long long attribute, const char *name):
    cdef Memory slot = <Memory>new_attribute(choices, attribute, 0)
    slot.element.write(slot.start, value, slot, name)
    return slot


cdef size_t attribute_size(object slot) noexcept:
    cdef Memory array = <Memory>slot
    if isinstance(array.element, StringKind) and array.start[0]:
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
        slots.append(new_attribute(choices, integer_at(attributes, index), size))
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
            kind.write(packed.item(index), given[index], packed, name)
    for option, length_option in known.lengths.items():
        if option in slots and length_option in slots:
            length = load_bits(<char *><uintptr_t>slots[length_option], sizeof(void *), False)
            if length > length_of(packed.kept_for(<char *><uintptr_t>slots[option])):
                raise ValueError(
                    f"{name.decode()}: the value of {known.member(option).name} is shorter than "
                    f"{known.member(length_option).name}, which is {length}"
                )
    return packed


cdef size_t length_of(object target) noexcept:
    if type(target) is Buffer:
        return (<Buffer>target).view.len
    return (<Memory>target).length if type(target) is Memory else SIZE_MAX
