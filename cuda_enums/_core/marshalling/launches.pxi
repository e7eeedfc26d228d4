# Kernel parameters: an address, a buffer of pointers, or a pair (values, types).

cdef class PointerArgumentKind(AddressKind):
    def __cinit__(self):
        self.options = MAY_BE_ON_DEVICE

    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        cdef uintptr_t storage
        if isinstance(value, Handle):
            storage = <uintptr_t>(<Handle>value).address
            if storage != <uintptr_t>&(<Handle>value).storage and (<Handle>value).owner == NULL:
                return storage
            if <long long>bits_of(<Handle>value) >= 0:
                return bits_of(<Handle>value)
        elif class_has(value, "getPtr") and not isinstance(value, Struct):
            # Of cuda.bindings. A handle's own storage is inside the object.
            storage = <uintptr_t>foreign_pointer(value, name)
            is_own = storage - <uintptr_t><PyObject *>value < <size_t>Py_TYPE(value).tp_basicsize
            if not (is_own and class_has(value, "__int__")):
                return storage
        elif (number := plain_number(value)) is not value:
            if type(number) is not int:
                raise wrong_type(name, "an address, None or a buffer", value)
            value = number
        return AddressKind.to_c(self, value, name, held)


cdef PointerArgumentKind any_pointer = PointerArgumentKind()
# For POINTER(c_float) and its kin, by the kind of their numbers.
cdef dict typed_pointers = {}


cdef dict make_ctypes_kinds():
    """By the code that ctypes keeps in a simple type's `_type_`, which spares importing it."""
    cdef IntegerKind kind
    kinds = {"f": base_kinds["float"], "d": base_kinds["double"], "?": base_kinds["bool"]}
    kinds["P"] = kinds["z"] = any_pointer
    for code, size in (("b", 1), ("h", 2), ("i", 4), ("l", sizeof(long)), ("q", 8)):
        for is_signed in (True, False):
            kinds[code if is_signed else code.upper()] = kind = IntegerKind()
            stored_as(kind, size, is_signed).takes = HANDLES | SCALARS
    return kinds


cdef dict ctypes_kinds = make_ctypes_kinds()

cdef enum:
    KNOWN_TYPE_SLOTS = 256

# ctypes' own classes by their addresses, each with its kind. A slot is filled once and for good.
ctypedef struct KnownType:
    PyObject *ctype
    PyObject *kind

cdef KnownType known_types[KNOWN_TYPE_SLOTS]
cdef bint knows_types = False


cdef inline KnownType *slot_for(PyObject *ctype) noexcept:
    cdef size_t index = <uintptr_t>ctype * 0x9E3779B97F4A7C15ULL >> 56
    cdef void *found = compat.compat_published(<void **>&known_types[index].ctype)
    while found != ctype and found != NULL:
        index = (index + 1) % KNOWN_TYPE_SLOTS
        found = compat.compat_published(<void **>&known_types[index].ctype)
    return &known_types[index]


cdef inline PyObject *known_kind(PyObject *ctype) noexcept:
    cdef KnownType *slot = slot_for(ctype)
    return slot.kind if slot.ctype == ctype else NULL


cdef int learn_types() except -1:
    global knows_types
    cdef KnownType *slot
    knows_types = True
    members = list(vars(sys.modules["ctypes"]).values())
    classes = [each for each in members if isinstance(each, type)]
    kinds = {cls: ctypes_kinds.get(getattr(cls, "_type_", 0)) for cls in classes}
    with cython.critical_section(ctypes_kinds):
        for ctype, kind in kinds.items():
            if kind is not None:
                slot = slot_for(<PyObject *>ctype)
                Py_INCREF(ctype)
                slot.kind = <PyObject *>kind
                compat.compat_publish(<void **>&slot.ctype, <PyObject *>ctype)
    return 0


cdef inline void *place_arguments(object value, const char *name, Space *space) except? NULL:
    if type(value) is tuple and len(<tuple>value) == 2:
        pair = PySequence_Fast_ITEMS(value)
        if pair[0].ob_type == pair[1].ob_type == <PyTypeObject *>tuple:
            values, types = pair[0], pair[1]
            return place_pair(<tuple>values, <tuple>types, name, space)
    return place_other_arguments(value, name, space)


cdef void *place_other_arguments(object value, const char *name, Space *space) except? NULL:
    if not isinstance(value, (tuple, list)):
        it = expecting(None, 0, name)
        return pointer_in(space, value, &it, 0)
    cdef tuple parts = tuple(value)
    if not (len(parts) == 2 and all([isinstance(each, (tuple, list)) for each in parts])):
        raise wrong_type(name, "an address, a buffer of pointers or a pair (values, types)", value)
    return place_pair(tuple(parts[0]), tuple(parts[1]), name, space)


cdef void *place_pair(tuple values, tuple types, const char *name, Space *space) except? NULL:
    """Return a pointer to each argument: to a cell, or to the value's own storage."""
    cdef Py_ssize_t index, count = Py_SIZE(<PyObject *>values)
    if count != Py_SIZE(<PyObject *>types):
        raise ValueError(f"{name.decode()} has {count} values but {len(types)} types")
    if not count:
        return NULL
    cdef void **pointers = <void **>take_room(space, count, 2 * sizeof(uint64_t), sizeof(uint64_t))
    cdef uint64_t *cells = <uint64_t *>(pointers + count)
    cdef PyObject **given = PySequence_Fast_ITEMS(values)
    cdef PyObject **ctypes = PySequence_Fast_ITEMS(types)
    cdef PyObject *ctype = NULL
    cdef PyObject *kind = NULL
    cdef PyObject *value
    cdef DLPackExchange *exchange
    cdef Parameter it
    cdef bint may_point, holds_values = False
    for index in range(count):
        value, pointers[index] = given[index], &cells[index]
        if ctypes[index] != ctype:
            ctype = ctypes[index]
            kind = known_kind(ctype)
        if kind and read_plainly(<ScalarKind>kind, value, &cells[index]):
            continue
        if ctype == <PyObject *>None and is_own_handle(value):
            cells[index] = bits_of(<Handle>value)
            continue
        may_point = ctype == <PyObject *>None or kind == <PyObject *>any_pointer
        if may_point and (exchange := exchange_of(<object>value)) != NULL:
            it = expecting(None, MAY_BE_ON_DEVICE, name)
            cells[index] = <uintptr_t>tensor_address(<object>value, exchange, &it, 0, space.held)
        else:
            pointers[index] = place_argument(
                <object>value, <object>ctype, kind, &cells[index], name, space.held
            )
        if not holds_values:
            holds_values = True
            hold(space.held, values)
    return pointers


cdef void *place_argument(
    object value, object ctype, PyObject *kind, uint64_t *cell, const char *name, PyObject **held
) except? NULL:
    if ctype is None:
        return place_untyped(value, cell, name, held)
    if kind == NULL and not (isinstance(ctype, type) and class_has(ctype, "from_buffer")):
        raise TypeError(f"{name.decode()}: a type must be a ctypes class or None, not {ctype!r}")
    if PyObject_TypeCheck(value, <PyTypeObject *>ctype):
        return storage_of(value, name, held)
    if kind == NULL:
        if not knows_types:
            learn_types()
        kind = kind_of_class(ctype, value)
        if kind == NULL:
            made = constructed(value, ctype, name)
            hold(held, made)
            return storage_of(made, name, held)
    cell[0] = convert(<ScalarKind>kind, value, name, held)
    return cell


cdef PyObject *kind_of_class(object ctype, object value) except? NULL:
    """For a subclass of one of ctypes' own, or a pointer type."""
    cdef PyObject *code = compat.compat_class_attribute(<PyTypeObject *>ctype, "_type_")
    if code == NULL:
        return NULL
    if compat.compat_class_attribute(<PyTypeObject *>ctype, "contents"):
        kind = None if isinstance(value, <object>code) else any_pointer
        if kind is not None and not PyLong_Check(value):
            kind = pointer_to_numbers(ctypes_kinds.get(getattr(<object>code, "_type_", None)))
    else:
        kind = ctypes_kinds.get(<object>code)
    return NULL if kind is None else <PyObject *>kind


cdef PointerArgumentKind pointer_to_numbers(Kind numbers):
    if numbers not in typed_pointers:
        kind = PointerArgumentKind()
        kind.pointee = numbers
        typed_pointers.setdefault(numbers, kind)
    return typed_pointers[numbers]


cdef object constructed(object value, object ctype, const char *name):
    """Convert to a ctypes class that is no plain number, if that needs no value to be made up."""
    if type(value) is bytes and getattr(ctype, "_type_", None) == "c" and len(value) == 1:
        return value
    ctypes = sys.modules["ctypes"]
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


cdef void *place_untyped(value, uint64_t *cell, const char *name, PyObject **held) except? NULL:
    if PyLong_Check(value):
        if class_has(type(value), "__members__") or hasattr(type(value), "__members__"):
            # Extended to the cell's width, it is right for an enum of any size.
            cell[0] = to_enum(value, 64, name)
            return cell
    elif isinstance(value, Struct):
        return (<Struct>value).address
    elif isinstance(value, Handle):
        cell[0] = bits_of(<Handle>value)
        return cell
    elif class_has(value, "getPtr"):
        return foreign_pointer(value, name)
    elif is_host_buffer(value):
        # An array there is refused: it could be meant as its bytes or as their address.
        if not compat.compat_has_length(value) or not export(value, False, name).view.ndim:
            return storage_of(value, name, held)
    elif is_tensor(value):
        cell[0] = any_pointer.to_c(value, name, held)
        return cell
    if hasattr(value, "getPtr"):
        return foreign_pointer(value, name)
    raise TypeError(f"{name.decode()}: a value of type {type(value).__name__} needs a ctypes type")


cdef void *storage_of(object value, const char *name, PyObject **held) except? NULL:
    """The caller holds the value."""
    cdef Py_buffer view
    if compat.compat_tracks_exports(value) or compat.compat_has_length(value):
        buffer = export(value, False, name)
        hold(held, buffer)
        return (<Buffer>buffer).view.buf
    PyObject_GetBuffer(value, &view, PyBUF_INDIRECT)
    cdef void *start = view.buf
    PyBuffer_Release(&view)
    return start


cdef class KernelParamsKind(AddressKind):
    cdef uint64_t to_c(self, value, const char *name, PyObject **held) except? 0xFFFFFFFFFFFFFFFF:
        cdef Space space = Space(NULL, 0, held, NULL)
        return <uintptr_t>place_arguments(value, name, &space)
