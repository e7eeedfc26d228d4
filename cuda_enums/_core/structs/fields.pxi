# One class of accessor for every field, driven by each struct's table.

from cpython.list cimport PyList_GET_ITEM
from cpython.object cimport descrgetfunc, descrsetfunc

cdef extern from "Python.h":
    PyObject *new_signed "PyLong_FromLongLong"(long long value)
    PyObject *new_unsigned "PyLong_FromUnsignedLongLong"(uint64_t value)

ctypedef PyObject *(*RawGetter)(PyObject *, PyObject *, PyObject *) noexcept
ctypedef int (*RawSetter)(PyObject *, PyObject *, PyObject *) noexcept


# A field lives as long as its class, so the collector need not know of it.
@cython.final
@cython.no_gc
cdef class Field:
    cdef StructConverter owner
    cdef PyTypeObject *owner_class
    cdef Converter converter
    cdef size_t offset
    cdef str name
    cdef const char *c_name
    cdef bint is_integer, gives_views
    # It counts the items of another field.
    cdef bint is_count
    cdef FastPath fast_path
    cdef RawSetter set_slowly
    # For a nested struct or a handle, its place among a struct's views. Otherwise -1.
    cdef Py_ssize_t place
    # For one that may read as a long list, the place there of the last such list. Otherwise -1.
    cdef Py_ssize_t list_place

    cdef void set_converter(self, Converter converter) noexcept:
        self.converter, self.place, self.list_place = converter, -1, -1
        self.owner.has_checks |= converter.has_checks
        self.owner.has_pointers |= converter.holds_pointer()
        self.is_integer = type(converter) is IntegerConverter
        self.fast_path, self.set_slowly = fast_path_for(converter), <RawSetter>set_by_converter
        if converter.is_number:
            self.set_slowly = <RawSetter>set_integer if self.is_integer else set_any_number
        elif isinstance(converter, ScalarConverter):
            self.set_slowly = <RawSetter>set_pointer
        if type(converter) is HandleConverter or type(converter) is StructConverter:
            self.place = self.owner.view_count
            self.owner.view_count += 1

    cdef void mark_as_count(self) noexcept:
        self.is_count, self.set_slowly = True, <RawSetter>set_count
        self.fast_path = FastPath(0, 0, False)

    cdef void mark_as_list(self) noexcept:
        self.list_place = self.owner.view_count
        self.owner.view_count += 1

    cdef inline char *address_in(self, object instance) except NULL:
        cdef bint is_struct = Py_TYPE(instance) == self.owner_class or isinstance(instance, Struct)
        if not is_struct or (<Struct>instance).converter is not self.owner:
            refuse_owner(instance)
        return (<Struct>instance).address + self.offset

    def __get__(self, instance, cls):
        if instance is None:
            return self
        cdef char *address = self.address_in(instance)
        cdef Memory memory = (<Struct>instance).memory
        if memory is inline_memory and self.gives_views:
            memory = Memory.__new__(Memory)
            memory.owner = instance
        if self.list_place >= 0:
            return list_of(<Struct>instance, self)
        if self.place < 0:
            return self.converter.read(address, memory)
        return view_of(<Struct>instance, self)

    def __set__(self, instance, value):
        cdef char *address = self.address_in(instance)
        require_writable((<Struct>instance).memory.owner, self.c_name)
        set_by_converter(<PyObject *>self, <PyObject *>instance, <PyObject *>value)
        if self.is_count:
            (<Struct>instance).memory.note_assigned(address)

    def __delete__(self, instance):
        raise AttributeError("a struct's field cannot be deleted")


cdef descrgetfunc get_any_field = (<PyTypeObject *>Field).tp_descr_get
cdef descrsetfunc set_any_field = (<PyTypeObject *>Field).tp_descr_set


cdef inline bint is_own_field(PyObject *field, PyObject *instance) noexcept:
    if instance.ob_type != (<Field>field).owner_class:
        return False
    return (<Struct>instance).converter is (<Field>field).owner


cdef PyObject *get_field(PyObject *field, PyObject *instance, PyObject *cls) noexcept:
    """Field's tp_descr_get. Integers and kept views go no further, and need no references."""
    cdef PyObject *found
    cdef uint64_t bits
    if instance and is_own_field(field, instance):
        if (<Field>field).is_integer:
            found = <PyObject *>(<Field>field).converter
            bits = (
                (<IntegerConverter>found).load((<Struct>instance).address + (<Field>field).offset)
            )
            return new_signed(bits) if (<IntegerConverter>found).is_signed else new_unsigned(bits)
        found = <PyObject *>(<Struct>instance).views
        if (<Field>field).place >= 0 and found != <PyObject *>None:
            found = PyList_GET_ITEM(<object>found, (<Field>field).place)
            if found != <PyObject *>None:
                Py_INCREF(<object>found)
                return found
    return (<RawGetter>get_any_field)(field, instance, cls)


cdef int set_field(PyObject *field, PyObject *instance, PyObject *value) except -1:
    """Field's tp_descr_set, likewise for the usual numbers."""
    cdef uint64_t bits = 0
    if not (likely(value != NULL) and likely(is_own_field(field, instance))):
        return (<RawSetter>set_any_field)(field, instance, value)
    if not likely((<Struct>instance).memory is not constant_memory):
        return (<RawSetter>set_any_field)(field, instance, value)
    if likely(read_fast(&(<Field>field).fast_path, value, &bits)):
        return store_field(field, instance, bits)
    return (<Field>field).set_slowly(field, instance, value)


cdef inline int store_field(PyObject *field, PyObject *instance, uint64_t bits) noexcept:
    store_bits(
        (<Struct>instance).address + (<Field>field).offset, (<Field>field).converter.size, bits
    )
    return 0


cdef int set_integer(PyObject *field, PyObject *instance, PyObject *value) except -1:
    cdef PyObject *converter = <PyObject *>(<Field>field).converter
    if PyLong_Check(<object>value) or not compat.compat_has_index(value) or is_own_handle(value):
        return set_any_number(field, instance, value)
    cdef uint64_t bits = 0
    number = as_int(<object>value, (<IntegerConverter>converter).takes, (<Field>field).c_name)
    if not likely(fits(<PyObject *>number, (<IntegerConverter>converter).high, &bits)):
        bits = (<IntegerConverter>converter).parse(number, (<Field>field).c_name)
    return store_field(field, instance, bits)


cdef int set_number(PyObject *field, PyObject *instance, PyObject *value) except -1:
    cdef PyObject *converter = <PyObject *>(<Field>field).converter
    bits = convert(<ScalarConverter>converter, <object>value, (<Field>field).c_name, NULL)
    return store_field(field, instance, bits)


# Through a variable, so that the compiler leaves it out of `set_integer`.
cdef RawSetter set_any_number = <RawSetter>set_number


cdef int set_count(PyObject *field, PyObject *instance, PyObject *value) except -1:
    set_by_converter(field, instance, value)
    (<Struct>instance).memory.note_assigned((<Struct>instance).address + (<Field>field).offset)
    return 0


cdef int set_pointer(PyObject *field, PyObject *instance, PyObject *value) except -1:
    """A plain address needs no lock if it replaces nothing kept."""
    cdef PyObject *converter = <PyObject *>(<Field>field).converter
    cdef PyObject *memory = <PyObject *>(<Struct>instance).memory
    cdef uint64_t bits = 0
    if value.ob_type == <PyTypeObject *>list and refill(field, instance, value):
        return 0
    if not (<Memory>memory).has_kept((<Struct>instance).address):
        if read_plainly(<ScalarConverter>converter, value, &bits):
            return store_field(field, instance, bits)
    return (<RawSetter>set_by_converter)(field, instance, value)


cdef int set_by_converter(PyObject *field, PyObject *instance, PyObject *value) except -1:
    cdef PyObject *converter = <PyObject *>(<Field>field).converter
    cdef char *address = (<Struct>instance).address + (<Field>field).offset
    (<Converter>converter).write(
        address, <object>value, (<Struct>instance).memory, (<Field>field).c_name
    )
    if (<Field>field).list_place >= 0 and (<Struct>instance).views is not None:
        (<Struct>instance).views[(<Field>field).list_place] = None
    return 0


cdef bint refill(PyObject *field, PyObject *instance, PyObject *values) noexcept:
    """Copy a list of structs over the field's last one, if nothing else can be reading that."""
    cdef PyObject *memory = <PyObject *>(<Struct>instance).memory
    cdef PyObject *array = <PyObject *>(<Memory>memory).last_array
    if array == <PyObject *>None or (<Memory>memory).reader or not compat.compat_is_steady(values):
        return False
    cdef PyObject *element = <PyObject *>(<Memory>array).element
    cdef PyObject **given = PySequence_Fast_ITEMS(<object>values)
    cdef size_t index, count = Py_SIZE(values), size = (<Converter>element).size
    cdef char *start = <char *>load_pointer((<Struct>instance).address + (<Field>field).offset)
    if not (
        (<Memory>array).is_private and (<Memory>array).kept is None
        and (<Memory>array).field is (<Field>field).converter
        and (<Memory>array).start == start and (<Memory>array).length == count
    ):
        return False
    for index in range(count):
        if not likely(given[index].ob_type == (<Converter>element).cls):
            return False
        if not likely((<Struct>given[index]).converter is <StructConverter>element):
            return False
        if not likely(keeps_nothing(given[index])):
            return False
    for index in range(count):
        memmove(start + index * size, (<Struct>given[index]).address, size)
    return True


(<PyTypeObject *>Field).tp_descr_get = <descrgetfunc>get_field
(<PyTypeObject *>Field).tp_descr_set = <descrsetfunc>set_field


cdef int refuse_owner(object instance) except -1:
    raise TypeError(f"this field does not belong to a {type(instance).__name__}")


cdef object view_of(Struct struct, Field field):
    """Make a field's view, and keep it in the struct for the next read."""
    view = field.converter.read(struct.address + field.offset, struct.memory)
    cdef list fresh = [None] * struct.converter.view_count
    with cython.critical_section(struct):
        if struct.views is None:
            struct.views = fresh
        if struct.views[field.place] is None:
            struct.views[field.place] = view
        return struct.views[field.place]


cdef enum:
    # A shorter list is quicker to make again than to check.
    SHORTEST_KEPT_LIST = 33


cdef object list_of(Struct struct, Field field):
    """Indexing a field in a loop reads it each time, so a long list is made only once."""
    cdef char *address = struct.address + field.offset
    identity = field.converter.list_identity(address, struct.memory)
    if identity is None:
        return field.converter.read(address, struct.memory)
    last = struct.views[field.list_place] if struct.views else None
    if last is not None and last.identity == identity:
        return last
    items = field.converter.read(address, struct.memory)
    if type(items) is not list:
        return items
    last = lazy_import("cuda_enums._core.field_list").FieldList(items)
    last.identity = identity
    with cython.critical_section(struct):
        struct.views = struct.views or [None] * struct.converter.view_count
        _previous, struct.views[field.list_place] = struct.views[field.list_place], last
    return last


cdef class BitsConverter(Converter):
    """A bit-field. It is read and written through a whole value of its declared type."""

    cdef IntegerConverter whole
    cdef int bit, width
    cdef bint is_signed

    cdef inline uint64_t extended(self, uint64_t bits) noexcept:
        bits &= all_ones(self.width)
        return bits | ~all_ones(self.width) if self.is_signed and bits >> (self.width - 1) else bits

    cdef object read(self, char *address, Memory memory):
        stored = int.from_bytes(address[:self.size], "little") >> self.bit
        return self.whole.to_python(self.extended(stored & all_ones(self.width)))

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef uint64_t cell = 0
        self.whole.write(<char *>&cell, value, None, name)
        cell = self.whole.load(<char *>&cell)
        if self.extended(cell) != cell:
            raise OverflowError(f"{name.decode()} has {self.width} bits, and {value} needs more")
        mask = <object>all_ones(self.width) << self.bit
        stored = int.from_bytes(address[:self.size], "little") & ~mask
        cdef bytes merged = (stored | <object>cell << self.bit & mask).to_bytes(self.size, "little")
        memcpy(address, <char *>merged, self.size)
        return 0


cdef BitsConverter bit_field(IntegerConverter whole, int bit, int width):
    cdef BitsConverter bits = BitsConverter()
    bits.whole, bits.bit, bits.width = whole, bit, width
    bits.size, bits.is_signed = (bit + width + 7) // 8, whole.is_signed
    return bits


cdef class OwnAddressConverter(Converter):
    cdef object read(self, char *address, Memory memory):
        return <uintptr_t>address

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        raise AttributeError(f"{name.decode()} is the struct's address, and cannot be assigned")
