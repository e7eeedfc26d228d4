# Classes and constants from a generated module's tables.
#
# A row is `NAME VALUE`, then optionally a docstring in Python's unicode_escape form.
# A row `: DOCSTRING` documents the class.

from cpython.type cimport PyType_Modified
from cpython.unicode cimport PyUnicode_DecodeUnicodeEscape

cdef frozenset int_attributes = frozenset(vars(int))
cdef tuple enum_bases = (enum.IntEnum,)
cdef tuple flag_bases = (enum.IntFlag,)


cdef str take_doc(const char **cursor):
    if not has_word(cursor):
        return None
    cdef const char *start = cursor[0]
    cursor[0] += strcspn(start, "\n")
    return PyUnicode_DecodeUnicodeEscape(<char *>start, cursor[0] - start, NULL)


cdef EnumTables new_class(dict namespace, str name, bint is_flags):
    cdef EnumTables cls = <EnumTables>compat.compat_new_enum_class(
        <PyTypeObject *>FastEnumType,
        name,
        flag_bases if is_flags else enum_bases,
        namespace,
        <compat.vectorcallfunc>call_class,
        describe,
    )
    Py_INCREF(cls)
    cls.is_flags = is_flags
    compat.set_slot(&cls.by_name, namespace["_member_map_"])
    compat.set_slot(&cls.by_value, namespace["_value2member_map_"])
    cls.lookup.table.type = <PyTypeObject *>cls
    cls.lookup.table.from_bits = member_from_bits
    cls.lookup.table.to_bits = member_to_bits
    return cls


cdef int add_member(EnumTables cls, list names, str name, object value, str doc) except -1:
    cdef SharedName shared
    member = (<dict>cls.by_value).get(value)
    if member is None:
        member = (<dict>cls.by_value)[value] = new_member(<PyTypeObject *>cls, name, value)
        compat.set_slot(&(<compat.CompatMember *><PyObject *>member).sort_order, len(names))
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
    # The class is never freed, so the collector need not walk its members five times over.
    for part in (namespace, <object>cls.by_name, by_value, member_names, values):
        compat.compat_untrack(<PyObject *>part)
    for name in class_names:
        module[name] = cls
    return &cls.lookup.table


cdef int define_constants(dict module, const char *constants) except -1:
    while has_row(&constants):
        name = take_name(&constants)
        module[name] = take_value(&constants)
    return 0
