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
}
ctypes_kinds = {code: base_kinds[name] for code, name in ctypes_kinds.items()}


cdef void *to_kernel_params(object value, const char *name, PyObject **held) except? NULL:
    if not isinstance(value, (tuple, list)):
        return to_pointer(value, False, 0, name, held)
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
    if not isinstance(ctype, type):
        raise TypeError(f"{name.decode()}: a type must be a ctypes class or None, not {ctype!r}")
    kind = ctypes_kinds.get(getattr(ctype, "_type_", None))
    if kind is not None and not PyObject_TypeCheck(value, <PyTypeObject *>ctype):
        if type(kind) is AddressKind and not PyIndex_Check(value):
            if hasattr(value, "getPtr") and not hasattr(value, "__int__"):
                value = value.getPtr()  # A struct of either binding, passed by address.
        (<Kind>kind).write(cell, value, block, name)
        return cell
    if not hasattr(ctype, "from_buffer"):
        raise TypeError(f"{name.decode()}: a type must be a ctypes class or None, not {ctype!r}")
    return place_buffer(value if isinstance(value, ctype) else ctype(value), cell, block, name)


cdef void *place_untyped(object value, char *cell, Memory block, const char *name) except? NULL:
    if isinstance(value, Handle):
        store_bits(cell, (<HandleKind>(<Handle>value).kind).size, bits_of(<Handle>value))
        return cell
    if isinstance(value, Struct):
        return (<Struct>value).address
    if hasattr(value, "getPtr"):
        return to_address(value.getPtr(), name)
    if PyLong_Check(value) and hasattr(type(value), "__members__"):
        store_bits(cell, 4, to_enum(value, 32, name))
        return cell
    # An array is refused: its first bytes are hardly ever what the kernel was meant to get.
    if PyObject_CheckBuffer(value) and not hasattr(type(value), "__len__"):
        return place_buffer(value, cell, block, name)
    raise TypeError(f"{name.decode()}: a value of type {type(value).__name__} needs a ctypes type")


cdef void *place_buffer(object value, char *cell, Memory block, const char *name) except? NULL:
    cdef Buffer buffer = export(value, False, name)
    block.keep(cell, buffer)
    return buffer.view.buf


cdef class KernelParamsKind(AddressKind):
    cdef void *convert(self, object value, const char *name, PyObject **held) except? NULL:
        return to_kernel_params(value, name, held)
