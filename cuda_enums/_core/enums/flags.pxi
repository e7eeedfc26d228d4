# IntFlag's operators. A combination is made once by the stdlib, and found in its map after that.

cdef extern from "Python.h":
    object int_or "PyLong_Type.tp_as_number->nb_or"(object, object)
    object int_and "PyLong_Type.tp_as_number->nb_and"(object, object)
    object int_xor "PyLong_Type.tp_as_number->nb_xor"(object, object)

cdef object Flag = enum.Flag


cdef inline EnumTables flags_class(object left, object right):
    """Return the class of a flag that meets its own kind or a plain int, else None."""
    if type(left) is int:
        return <EnumTables>type(right)
    if type(right) is int or type(right) is type(left):
        return <EnumTables>type(left)
    return None


cdef inline object combination(EnumTables cls, object value):
    member = (<dict>cls.by_value).get(value)
    return cls(value) if member is None else member


cdef object by_stdlib(object left, object right, object method):
    if compat.compat_has_member_layout(Py_TYPE(left)) and isinstance(left, Flag):
        return method(left, right)
    return method(right, left)


cdef object flags_or(object left, object right):
    cls = flags_class(left, right)
    if cls is None:
        return by_stdlib(left, right, Flag.__or__)
    return combination(cls, int_or(left, right))


cdef object flags_and(object left, object right):
    cls = flags_class(left, right)
    if cls is None:
        return by_stdlib(left, right, Flag.__and__)
    return combination(cls, int_and(left, right))


cdef object flags_xor(object left, object right):
    cls = flags_class(left, right)
    if cls is None:
        return by_stdlib(left, right, Flag.__xor__)
    return combination(cls, int_xor(left, right))


cdef int flags_contain(object whole, object part) except -1:
    cdef long long whole_bits = 0, part_bits = 0
    if type(part) is not type(whole):
        return Flag.__contains__(whole, part)
    if compat.compat_small_int(whole, &whole_bits) and compat.compat_small_int(part, &part_bits):
        return whole_bits & part_bits == part_bits
    return int_and(whole, part) == part


cdef inline bint is_single_bit(object value) except -1:
    return value != 0 and not value & (value - 1)


cdef int finish_flags(EnumTables cls, list values) except -1:
    """Set what enum.Flag's own methods read from a class."""
    singles = [value for value in values if is_single_bit(value)]
    mask = 0
    for value in values:
        mask |= value
    attributes = {
        # Early releases of 3.11 have this one mask, and expect a member for each of its bits.
        "_flag_mask_": mask if hasattr(enum.IntFlag, "_singles_mask_") else sum(singles),
        "_singles_mask_": sum(singles),
        "_all_bits_": (<object>1 << mask.bit_length()) - 1,
        "_inverted_": None,
    }
    if singles != sorted(singles):
        attributes["_iter_member_"] = (<object>cls)._iter_member_by_def_
    for name, value in attributes.items():
        compat.compat_set_class_attribute(<PyTypeObject *>cls, name, value)
    compat.compat_set_flag_operators(
        <PyTypeObject *>cls, flags_or, flags_and, flags_xor, flags_contain
    )
    return 0
