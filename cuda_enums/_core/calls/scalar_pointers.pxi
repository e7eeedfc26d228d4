# A number that goes by pointer, as BLAS's `alpha` does. An array in its place goes as an address.

from cpython.complex cimport PyComplex_Check


cdef bint has_place(Call *call, int at, bint takes_number) except -1:
    """Whether the argument is on the host or on a device. An address does not tell."""
    value = <object>call.given[at]
    if is_number(value):
        return takes_number
    cdef TypeInfo *info = type_info(value)
    return info.category in (BUFFER, TENSOR, C_POINTER) or is_tensor(value, info)


cdef int require_place(Call *call, int at, bint is_on_device) except -1:
    """For a pointer whose place goes by a mode of the library's."""
    cdef Parameter param = call.parameters[at]
    value = <object>call.given[at]
    if not is_number(value):
        param.converter, param.options = <PyObject *>None, param.options & ~MAY_BE_ON_DEVICE
        param.options |= IS_ON_DEVICE | MAY_BE_ON_DEVICE if is_on_device else 0
        try:
            pointer_to(scratch_of(call), value, &param, 0)
        except TypeError as error:
            raise TypeError(f"{error}. This call's pointer mode decides where it must be") from None
    elif is_on_device:
        raise TypeError(
            f"{param.name.decode()} is read on the device, by the pointer mode of this call, "
            "so it must be an array there or a CUdeviceptr, and not a number"
        )
    return 0


cdef bint is_number(object value) except -1:
    if PyLong_Check(value) or PyFloat_Check(value) or PyComplex_Check(value):
        return True
    # One of NumPy's scalars.
    return class_has(value, "imag") and not compat.compat_has_length(value)


cdef void *place_number(
    Scratch *scratch, object value, ScalarConverter part, bint is_complex, const char *name
) except NULL:
    cdef char *start = take_room(scratch, 2, part.size, 16)
    if not is_complex and value.imag:
        raise TypeError(f"{name.decode()} must be a real number, not {value!r}")
    store_bits(start, part.size, convert(part, value.real, name, NULL))
    store_bits(start + part.size, part.size, convert(part, value.imag, name, NULL))
    return start


cdef void *pass_scalar(Call *call, int at, Converter converter, bint is_complex) except? <void *>1:
    cdef Parameter param = call.parameters[at]
    value = <object>call.given[at]
    if isinstance(converter, FixedArrayConverter):
        converter, is_complex = (<FixedArrayConverter>converter).element, True
    if is_number(<object>call.given[at]):
        return place_number(
            scratch_of(call), value, <ScalarConverter>converter, is_complex, param.name
        )
    param.converter, param.options = <PyObject *>converter, param.options & ~DROP_IN
    return pointer_to(
        scratch_of(call), value, &param, 0 if converter is None else converter.size << is_complex
    )


cdef void *scalar(Call *call, int at) except? <void *>1:
    return pass_scalar(call, at, <Converter>call.parameters[at].converter, False)


cdef void *selected_scalar(Call *call, int at, long long member, long long other) except? <void *>1:
    """`member` selects its type, and it is complex too if `other` selects a complex type."""
    cdef AttributeTypes attribute_types, others
    attribute_types, others = <tuple>call.parameters[at].converter
    if member not in attribute_types.converters and not is_number(<object>call.given[at]):
        return pass_scalar(call, at, None, False)
    is_complex = isinstance(others.converters.get(other), FixedArrayConverter)
    return pass_scalar(call, at, attribute_types.converter(member), is_complex)


cdef void *asked_scalar(Call *call, int at, int subject, long long question) except? <void *>1:
    """The library tells its type, which is worth a call only for a number."""
    if not is_number(<object>call.given[at]):
        return pass_scalar(call, at, None, False)
    cdef FunctionInfo info = info_of(call)
    member = raising_sibling(info, info.asks)(<object>call.given[subject], question)
    return selected_scalar(call, at, member, member)
