# Kernel parameters: an address, a buffer of pointers, or a pair (values, types).

from cpython.float cimport PyFloat_AS_DOUBLE
from cpython.object cimport destructor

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


cdef enum:
    KNOWN_TYPE_SLOTS = 64

# ctypes' own classes by their addresses, each with its kind. A slot is filled once and for good.
ctypedef struct KnownType:
    PyObject *ctype
    PyObject *kind
    # For an integer or an address, the largest that it holds. Otherwise zero.
    uint64_t high

cdef KnownType known_types[KNOWN_TYPE_SLOTS]
cdef bint knows_types = False


cdef inline KnownType *slot_for(PyObject *ctype) noexcept:
    cdef size_t index = <uintptr_t>ctype * 0x9E3779B97F4A7C15ULL >> 58
    while known_types[index].ctype != ctype and known_types[index].ctype != NULL:
        index = (index + 1) % KNOWN_TYPE_SLOTS
    return &known_types[index]


cdef int learn_types(dict names) except -1:
    cdef KnownType *slot
    classes = [each for each in list(names.values()) if isinstance(each, type)]
    kinds = {cls: ctypes_kinds.get(getattr(cls, "_type_", 0)) for cls in classes}
    with cython.critical_section(ctypes_kinds):
        for ctype, kind in kinds.items():
            if kind is not None:
                slot = slot_for(<PyObject *>ctype)
                Py_INCREF(ctype)
                slot.kind = <PyObject *>kind
                if type(kind) is IntegerKind:
                    slot.high = (<IntegerKind>kind).high
                elif type(kind) is AddressKind:
                    slot.high = SIZE_MAX
                compat.compat_publish(<void **>&slot.ctype, <PyObject *>ctype)
    return 0


cdef inline bint place_quickly(PyObject *value, PyObject *ctype, uint64_t *cell) noexcept:
    """Store a plain number or a handle. All else, and every error, is left to place_argument."""
    cdef KnownType *known = slot_for(ctype)
    if known.ctype != NULL and known.high != 0 and fits(value, known.high, cell):
        return True
    cdef bint is_handle = value.ob_type.tp_dealloc == <destructor>free_handle
    cdef long long small = 0
    cdef double number
    if ctype == <PyObject *>None:
        if is_handle:
            cell[0] = bits_of(<Handle>value)
        return is_handle
    if known.ctype == NULL:
        return False
    cdef PyObject *kind = known.kind
    if kind.ob_type == <PyTypeObject *>IntegerKind:
        if value.ob_type == <PyTypeObject *>int and compat.compat_small_int(<object>value, &small):
            cell[0] = small
            return (<IntegerKind>kind).low <= small < 0
    elif kind.ob_type == <PyTypeObject *>AddressKind:
        if is_handle and (<Handle>value).address == <char *>&(<Handle>value).storage:
            cell[0] = bits_of(<Handle>value)
            return <long long>cell[0] >= 0
    elif kind.ob_type == <PyTypeObject *>FloatKind and value.ob_type == <PyTypeObject *>float:
        number = PyFloat_AS_DOUBLE(<object>value)
        if (<Kind>kind).size == 8:
            memcpy(cell, &number, 8)
            return True
        if fabs(number) <= FLT_MAX:
            (<float *>cell)[0] = <float>number
            return True
    return False


cdef void *place_arguments(object value, const char *name, Space *space) except? NULL:
    """to_kernel_params for a call. The usual arguments go in the caller's stack."""
    cdef Py_ssize_t index, count
    cdef uint64_t address = 0
    if fits(<PyObject *>value, SIZE_MAX, &address):
        return <void *><uintptr_t>address
    cdef PyObject **pair
    if type(value) is tuple and len(<tuple>value) == 2:
        pair = PySequence_Fast_ITEMS(value)
        if compat.compat_is_steady(pair[0]) and compat.compat_is_steady(pair[1]):
            count = Py_SIZE(pair[0])
            if count == Py_SIZE(pair[1]) and count:
                pointers = <void **>take_room(space, count, 16, 8)
                cells = <uint64_t *>(pointers + count)
                values = PySequence_Fast_ITEMS(<object>pair[0])
                types = PySequence_Fast_ITEMS(<object>pair[1])
                for index in range(count):
                    pointers[index] = &cells[index]
                    if not place_quickly(values[index], types[index], &cells[index]):
                        break
                else:
                    return pointers
    global knows_types
    if not knows_types and "ctypes" in sys.modules:
        knows_types = True
        learn_types(vars(sys.modules["ctypes"]))
    return to_kernel_params(value, name, space.held)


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
    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        return <uintptr_t>to_kernel_params(value, name, held)
