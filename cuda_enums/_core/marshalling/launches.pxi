# Kernel parameters: an address, a buffer of pointers, or a pair (values, types).

# Kinds by the code that ctypes keeps in a simple type's `_type_`, which spares importing it.
cdef dict ctypes_kinds = {
    "b": "int8",
    "B": "uint8",
    "h": "int16",
    "H": "uint16",
    "i": "int32",
    "I": "uint32",
    "l": f"int{8 * sizeof(long)}",
    "L": f"uint{8 * sizeof(long)}",
    "q": "int64",
    "Q": "uint64",
    "f": "float",
    "d": "double",
    "?": "bool",
    "P": "address",
    "z": "address",
}
ctypes_kinds = {code: base_kinds[name] for code, name in ctypes_kinds.items()}


cdef void *to_kernel_params(object value, const char *name, PyObject **held) except? NULL:
    if not isinstance(value, (tuple, list)):
        return pointer_to(value, False, 0, name, held)
    cdef tuple pair = tuple(value)
    if not (
        len(pair) == 2 and isinstance(pair[0], (tuple, list)) and isinstance(pair[1], (tuple, list))
    ):
        raise wrong_type(name, "an address, a buffer of pointers or a pair (values, types)", value)
    cdef tuple values = tuple(pair[0]), types = tuple(pair[1])
    cdef size_t index, count = len(values)
    if <size_t>len(types) != count:
        raise ValueError(f"{name.decode()} has {count} values but {len(types)} types")
    # The pointers come first, then a cell for each value that has no storage of its own.
    cdef Memory block = allocate_array(<Kind>base_kinds["uint64"], 2 * count)
    block.sources = values
    for index in range(count):
        (<void **>block.start)[index] = place_argument(
            values[index], types[index], block.item(count + index), block, name
        )
    hold(held, block)
    return block.start


cdef void *place_argument(
    object value, object ctype, char *cell, Memory block, const char *name
) except? NULL:
    if ctype is None:
        return place_untyped(value, cell, block, name)
    if not (isinstance(ctype, type) and hasattr(ctype, "from_buffer")):
        raise TypeError(f"{name.decode()}: a type must be a ctypes class or None, not {ctype!r}")
    if PyObject_TypeCheck(value, <PyTypeObject *>ctype):
        return place_buffer(value, cell, block, name)
    code = getattr(ctype, "_type_", None)
    kind = ctypes_kinds.get(code)
    if hasattr(ctype, "contents") and not isinstance(value, code):
        kind = ctypes_kinds["P"]
    if kind is None:
        return place_buffer(constructed(value, ctype, name), cell, block, name)
    if type(kind) is AddressKind:
        value = address_argument(value, name)
    elif type(kind) is IntegerKind:
        value = as_int(plain_number(value), HANDLES, name)
    (<Kind>kind).write(cell, value, block, name)
    return cell


cdef object address_argument(object value, const char *name):
    """Return what a pointer argument points to: an address, a buffer, a struct or None."""
    cdef uintptr_t storage
    if isinstance(value, Handle):
        storage = <uintptr_t>(<Handle>value).address
        is_own = storage == <uintptr_t>&(<Handle>value).storage or (<Handle>value).owner != NULL
        return value if is_own else storage
    if hasattr(value, "getPtr") and not isinstance(value, Struct):
        # Of cuda.bindings. A handle's own storage is inside the object.
        storage = value.getPtr()
        is_own = 0 <= storage - id(value) < type(value).__basicsize__
        return value if is_own and hasattr(value, "__int__") else storage
    number = plain_number(value)
    if number is not value and type(number) is not int:
        raise wrong_type(name, "an address, None or a buffer", value)
    return number


cdef object constructed(object value, object ctype, const char *name):
    """Convert to a ctypes class that is no plain number, if that needs no value to be made up."""
    import ctypes

    try:
        if not issubclass(ctype, (ctypes.Structure, ctypes.Union, ctypes.Array)):
            if ctype is not ctypes.py_object:
                return ctype(value if hasattr(ctype, "contents") else plain_number(value))
        elif PyObject_CheckBuffer(value) and plain_number(value) is value:
            if export(value, False, name).view.len == ctypes.sizeof(ctype):
                return value
        elif len(getattr(ctype, "_fields_", ())) == 1:
            return ctype(value)
    except TypeError as error:
        raise wrong_type(name, f"a {ctype.__name__}", value) from error
    raise wrong_type(name, f"a {ctype.__name__}", value)


cdef void *place_untyped(object value, char *cell, Memory block, const char *name) except? NULL:
    if isinstance(value, Handle):
        store_bits(cell, (<HandleKind>(<Handle>value).kind).size, bits_of(<Handle>value))
        return cell
    if isinstance(value, Struct):
        return (<Struct>value).address
    if hasattr(value, "getPtr"):
        return to_address(value.getPtr(), name)
    if PyLong_Check(value) and hasattr(type(value), "__members__"):
        # Extended to the cell's width, it is right for an enum of any size.
        store_bits(cell, 8, to_enum(value, 64, name))
        return cell
    # An array is refused: its first bytes are hardly ever what the kernel was meant to get.
    if PyObject_CheckBuffer(value):
        if not hasattr(type(value), "__len__") or not export(value, False, name).view.ndim:
            return place_buffer(value, cell, block, name)
    raise TypeError(f"{name.decode()}: a value of type {type(value).__name__} needs a ctypes type")


cdef void *place_buffer(object value, char *cell, Memory block, const char *name) except? NULL:
    cdef Buffer buffer = export(value, False, name)
    block.keep(cell, buffer)
    return buffer.view.buf


cdef class KernelParamsKind(AddressKind):
    cdef void *convert(self, object value, const char *name, PyObject **held) except? NULL:
        return to_kernel_params(value, name, held)
