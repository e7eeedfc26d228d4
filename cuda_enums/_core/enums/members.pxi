# Members: making them, and the methods in which they differ from the stdlib's.

cdef extern from "Python.h":
    object PyInstanceMethod_New(object function)
    object PyNumber_Index(object number)
    object new_int "PyLong_Type.tp_new"(PyTypeObject *cls, object args, PyObject *keywords)


cdef object new_member(PyTypeObject *cls, object name, object value):
    member = new_int(cls, (value,), NULL)
    compat.set_slot(&(<compat.CompatMember *><PyObject *>member).name, name)
    compat.set_slot(&(<compat.CompatMember *><PyObject *>member).value, value)
    return member


cdef object member_from_bits(const Table *table, uint64_t bits, bint is_negative):
    cdef PyObject *member = find(<const Lookup *>table, bits, is_negative)
    if member:
        return <object>member
    cls = <EnumTables>table.type
    value = join(bits, is_negative)
    if cls.is_flags and is_negative:
        # Flags are unsigned here, so one with the top bit may come from C as a negative number.
        if (<object>cls)._flag_mask_ >> 31 == 1 and value >> 31 == -1:
            return member_from_bits(table, bits & 0xFFFFFFFFULL, False)
    if cls.is_flags and not is_negative and not value & ~(<object>cls)._flag_mask_:
        return cls(value)
    # Unknown values are not cached, so that no stream of them can grow memory.
    return new_member(table.type, None, value)


def from_c(enum_class, value, /):
    """from_c(enum_class, value, /)
--

Return the member for a value that came from C: an unnamed one if the value is not known."""
    cdef const Table *table = table_of(enum_class)
    cdef uint64_t bits = 0
    cdef bint is_negative = False
    if not split(PyNumber_Index(value), &bits, &is_negative):
        raise OverflowError("value does not fit in 64 bits")
    return member_from_bits(table, bits, is_negative)


# Pickles name this function, and must not name a private module.
from_c.__module__ = "cuda_enums"


cdef object describe(object self):
    number = int.__repr__(self)
    name = self._name_
    label = type(self).__name__ if name is None else f"{type(self).__name__}.{name}"
    return f"<{label}: {number}>"


def __repr__(self):
    return describe(self)


def __format__(self, format_spec):
    return repr(self) if format_spec == "" else int.__format__(self, format_spec)


def __reduce_ex__(self, protocol):
    cls = type(self)
    value = PyNumber_Index(self)
    if cls._value2member_map_.get(value) is self:
        return cls, (value,)
    return from_c, (cls, value)


def __copy__(self, memo=None):
    return self


cdef bint is_declared(object member) except -1:
    return find_int(&(<EnumTables>type(member)).lookup, member) == <PyObject *>member


cdef class Private:
    """An attribute that the stdlib keeps in each member's __dict__. All classes share these."""

    cdef str name

    def __init__(self, str name):
        self.name = name

    cdef PyObject **slot(self, object member) except NULL:
        if not compat.compat_has_member_layout(Py_TYPE(member)):
            raise AttributeError(self.name)
        cdef compat.CompatMember *slots = <compat.CompatMember *><PyObject *>member
        if self.name == "_sort_order_":
            return &slots.sort_order
        return &slots.name if self.name == "_name_" else &slots.value

    def __get__(self, member, cls):
        cdef PyObject *value = self.slot(member)[0]
        if self.name == "__objclass__":
            return type(member)
        if value == NULL:
            raise AttributeError(self.name)
        return <object>value

    def __set__(self, member, value):
        # enum.Flag fills in the combinations that it makes, and adds to a name once.
        cdef PyObject **slot = self.slot(member)
        cdef PyObject *previous
        if self.name == "__objclass__" or is_declared(member):
            raise AttributeError(f"cannot set {self.name!r} on a member")
        with cython.critical_section(member):
            previous = slot[0]
            compat.set_slot(slot, value)
        Py_XDECREF(previous)


cdef dict member_methods = {}
for _name in ("_name_", "_value_", "_sort_order_", "__objclass__"):
    member_methods[_name] = Private(_name)
for _name in ("__repr__", "__format__", "__reduce_ex__", "__copy__"):
    member_methods[_name] = PyInstanceMethod_New(globals().pop(_name))
member_methods["__str__"] = member_methods["__repr__"]
member_methods["__deepcopy__"] = member_methods["__copy__"]


cdef class SharedName:
    """A member named like an attribute of int: `E.real` is the member, `m.real` the number."""

    cdef object member
    cdef object int_attribute

    def __get__(self, instance, cls):
        return self.member if instance is None else self.int_attribute.__get__(instance, cls)
