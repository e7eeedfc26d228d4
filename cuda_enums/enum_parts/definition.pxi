# Classes and constants from a generated module's tables.
#
# A table has a row on each line: `NAME VALUE`, then optionally a docstring in Python's
# unicode_escape form. A row `: DOCSTRING` documents the class.

from cpython.type cimport PyType_Modified
from cpython.unicode cimport PyUnicode_DecodeASCII, PyUnicode_DecodeUnicodeEscape
from libc.stdlib cimport strtoll, strtoull
from libc.string cimport strcspn

cdef extern from "Python.h":
    void PyUnicode_InternInPlace(PyObject **text)

cdef frozenset int_attributes = frozenset(vars(int))
cdef tuple enum_bases = (enum.IntEnum,)
cdef tuple flag_bases = (enum.IntFlag,)


cdef inline bint has_row(const char **cursor) noexcept:
    while cursor[0][0] == c" " or cursor[0][0] == c"\n":
        cursor[0] += 1
    return cursor[0][0] != 0


cdef str take_name(const char **cursor):
    cdef const char *start = cursor[0]
    cursor[0] += strcspn(start, " ")
    name = PyUnicode_DecodeASCII(<char *>start, cursor[0] - start, NULL)
    cdef PyObject *interned = <PyObject *>name
    Py_INCREF(name)
    PyUnicode_InternInPlace(&interned)
    name = <object>interned
    Py_DECREF(name)
    return name


cdef object take_value(const char **cursor):
    if cursor[0][1] == c"-":
        return strtoll(cursor[0], <char **>cursor, 10)
    return strtoull(cursor[0], <char **>cursor, 10)


cdef str take_doc(const char **cursor):
    cdef const char *start = cursor[0] + 1
    if cursor[0][0] != c" ":
        return None
    cursor[0] += strcspn(cursor[0], "\n")
    return PyUnicode_DecodeUnicodeEscape(<char *>start, cursor[0] - start, NULL)


cdef EnumTables new_class(dict namespace, str name, bint is_flags):
    # The cdef class's own tp_new skips EnumType.__new__, which is where the stdlib's time goes.
    cdef EnumTables cls = EnumTables.__new__(
        <type>FastEnumType, name, flag_bases if is_flags else enum_bases, namespace
    )
    Py_INCREF(cls)
    cls.is_flags = is_flags
    set_slot(&cls.by_name, namespace["_member_map_"])
    set_slot(&cls.by_value, namespace["_value2member_map_"])
    cls.lookup.table.type = <PyTypeObject *>cls
    cls.lookup.table.from_bits = member_from_bits
    cls.lookup.table.to_bits = member_to_bits
    compat.compat_lay_out_members(<PyTypeObject *>cls, <compat.vectorcallfunc>call_class)
    return cls


cdef int add_member(EnumTables cls, list names, str name, object value, str doc) except -1:
    cdef SharedName shared
    member = (<dict>cls.by_value).get(value)
    if member is None:
        member = (<dict>cls.by_value)[value] = new_member(<PyTypeObject *>cls, name, value)
        set_slot(&(<compat.CompatMember *><PyObject *>member).sort_order, len(names))
        if not cls.is_flags or is_single_bit(value):
            names.append(name)
        if doc is not None:
            member.__doc__ = doc
    (<dict>cls.by_name)[name] = member
    if name in int_attributes:
        shared = SharedName()
        shared.member = member
        shared.int_attribute = vars(int)[name]
        member = shared
    return compat.compat_set_class_attribute(<PyTypeObject *>cls, name, member)


cdef const Table *define_enum(
    dict module, const char *names, bint is_flags, const char *members
) except NULL:
    """Add a class to the module under each of `names`. The first is its own."""
    cdef list class_names = names.decode("ascii").split()
    cdef list member_names = [], values = []
    cdef dict by_value = {}
    cdef dict namespace = member_methods.copy()
    namespace["__module__"] = module["__name__"]
    namespace["_member_names_"] = member_names
    namespace["_member_map_"] = {}
    namespace["_value2member_map_"] = by_value
    namespace["_hashable_values_"] = values
    namespace["_unhashable_values_"] = []
    namespace["_unhashable_values_map_"] = {}
    if has_row(&members) and members[0] == c":":
        members += 1
        namespace["__doc__"] = take_doc(&members)
    cdef EnumTables cls = new_class(namespace, class_names[0], is_flags)
    while has_row(&members):
        name = take_name(&members)
        value = take_value(&members)
        add_member(cls, member_names, name, value, take_doc(&members))
    values.extend(by_value)
    fill(&cls.lookup, list(by_value.values()))
    if is_flags:
        finish_flags(cls, values)
    PyType_Modified(cls)
    for name in class_names:
        module[name] = cls
    return &cls.lookup.table


cdef int define_constants(dict module, const char *constants) except -1:
    while has_row(&constants):
        name = take_name(&constants)
        module[name] = take_value(&constants)
    return 0
