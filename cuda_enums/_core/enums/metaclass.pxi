# The metaclass: enum.EnumType with C tables in front. What they do not hold goes to the stdlib.

cdef extern from "Python.h":
    Py_ssize_t PyVectorcall_NARGS(size_t count)
    object PyObject_Vectorcall(object, PyObject *const *, size_t, PyObject *)
    object PyMethod_New(object function, object self)

cdef object EnumType = enum.EnumType
cdef object no_members = type(type.__dict__)({})


cdef class EnumTables(type):
    # No field is an object: classes are allocated without this type's tp_new, and start as zeros.
    cdef Lookup lookup
    cdef PyObject *by_name
    cdef PyObject *by_value
    cdef bint is_flags

    def __getitem__(cls, name):
        if cls.by_name == NULL:
            raise KeyError(name)
        return (<dict>cls.by_name)[name]

    def __contains__(cls, value):
        if find_int(&cls.lookup, value):
            return True
        if cls.by_value == NULL:
            return False
        if cls.is_flags and (type(value) is cls or compat.COMPAT_ENUM_CONTAINS_VALUES):
            return type(value) is cls or EnumType.__contains__(cls, value)
        try:
            return value in <dict>cls.by_value
        except TypeError:
            return False


cdef class MemberOnly:
    """Hides a member's slot from its class, where the stdlib has no such attribute."""

    cdef str name

    def __init__(self, str name):
        self.name = name

    def __get__(self, cls, metaclass):
        if cls is None:
            return self
        raise AttributeError(f"{cls!r} has no attribute {self.name!r}")

    def __set__(self, cls, value):
        raise AttributeError(f"cannot set {self.name!r} on {cls!r}")


cdef class MembersView:
    """`__members__`. torch.compile reads it from the metaclass too, and needs a mapping there."""

    def __get__(self, cls, metaclass):
        return no_members if cls is None else type(no_members)(cls._member_map_)

    def __set__(self, cls, value):
        raise AttributeError("__members__ is read-only")


def refuse_new_class(*args, **kwargs):
    raise TypeError("a cuda-enums class comes from a spec: it cannot be subclassed or made here")


cdef object FastEnumType = type(
    "FastEnumType",
    (EnumTables, EnumType),
    {
        "__module__": __name__,
        "__doc__": "The metaclass of generated enums.",
        "__new__": staticmethod(refuse_new_class),
        "__members__": MembersView(),
        "name": MemberOnly("name"),
        "value": MemberOnly("value"),
    },
)
compat.compat_tune_metaclass(<PyTypeObject *>FastEnumType)
globals()["FastEnumType"] = FastEnumType


cdef object call_class(EnumTables cls, PyObject *const *args, size_t count, PyObject *keywords):
    cdef PyObject *member
    if PyVectorcall_NARGS(count) == 1 and keywords == NULL:
        member = find_int(&cls.lookup, <object>args[0])
        if member:
            return <object>member
    return PyObject_Vectorcall(PyMethod_New(EnumType.__call__, cls), args, count, keywords)


cdef const Table *table_of(object cls) except NULL:
    if not isinstance(cls, EnumTables) or not compat.compat_has_member_layout(<PyTypeObject *>cls):
        raise TypeError(f"expected an enum class that cuda-enums generated, not {cls!r}")
    return &(<EnumTables>cls).lookup.table
