# Kernel parameters: an address, a buffer of pointers, or a pair (values, types).

cdef extern from "Python.h":
    ctypedef struct PyTupleObject:
        PyObject **ob_item


cdef enum:
    FIRST_HASH = 1
    MOST_PLANS = 1024

# A plan is what has been worked out for the types with which a pair began: a step for each, and
# then one with no type. It holds for any pair, as far as that has the same types.
ctypedef struct PlanStep:
    PyObject *ctype
    FastPath fast_path
    # That of the types before it.
    uint64_t types_hash

cdef PlanStep empty_plan = PlanStep(NULL, FastPath(0, 0, False), FIRST_HASH)
# By its types, the block of each. None is ever changed or freed, so reading one needs no lock.
cdef dict plans = {}


cdef class PointerArgumentConverter(AddressConverter):
    def __cinit__(self):
        self.options = MAY_BE_ON_DEVICE | IS_ON_DEVICE

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        cdef uintptr_t storage
        cdef Category category = type_info(value).category
        cdef Parameter param = pointer_parameter(self.pointee, self.options, name)
        if category == HANDLE:
            storage = <uintptr_t>(<Handle>value).address
            if storage != <uintptr_t>&(<Handle>value).storage and (<Handle>value).owner == NULL:
                return storage
            if <long long>bits_of(<Handle>value) >= 0:
                return bits_of(<Handle>value)
        elif category == THEIR_HANDLE or category == THEIR_STRUCT:
            # A handle's own storage is inside the object.
            storage = <uintptr_t>foreign_pointer(value, name)
            is_own = storage - <uintptr_t><PyObject *>value < <size_t>Py_TYPE(value).tp_basicsize
            if not (is_own and category == THEIR_HANDLE):
                return storage
        elif category != TENSOR and (number := plain_number(value)) is not value:
            if type(number) is not int:
                raise wrong_type(name, "an address, None or a buffer", value)
            value = number
        return <uintptr_t>pointer_to(scratch, value, &param, 0)


cdef PointerArgumentConverter any_pointer = PointerArgumentConverter()


cdef ScalarConverter number_for_code(char code):
    letter = chr(code)
    if letter.lower() in INTEGER_SIZES:
        return stored_as(IntegerConverter(), INTEGER_SIZES[letter.lower()], letter.islower())
    if letter in "fd":
        return sized(FloatConverter(), 4 if letter == "f" else 8)
    return BoolConverter() if letter == "?" else None


cdef inline PyObject *converter_for_ctype(PyObject *ctype) except NULL:
    """Return None for None, and for a class whose instances must be made by calling it."""
    if not PyType_Check(<object>ctype):
        return <PyObject *>None
    cdef TypeInfo *info = class_info(<PyTypeObject *>ctype)
    cdef PyObject *converter = <PyObject *>compat.compat_published(<void **>&info.converter)
    return converter or new_converter_for(info)


cdef PyObject *new_converter_for(TypeInfo *info) except NULL:
    converter = (
        any_pointer if info.code in b"Pz" else number_for_code(info.code) if info.code else None
    )
    if info.category == C_POINTER:
        numbers, converter = converter, PointerArgumentConverter()
        (<PointerArgumentConverter>converter).pointee = None if numbers is any_pointer else numbers
    # Threads may race here. Both results are right, and neither is ever freed.
    Py_INCREF(converter)
    compat.compat_publish(<void **>&info.converter, <PyObject *>converter)
    return <PyObject *>converter


cdef inline void *place_arguments(
    object value, PlanStep *plan, int options, const char *name, Scratch *scratch
) except? NULL:
    if likely(type(value) is tuple) and likely(Py_SIZE(<PyObject *>value) == 2):
        pair = (<PyTupleObject *>value).ob_item
        if likely(pair[0].ob_type == pair[1].ob_type == <PyTypeObject *>tuple):
            values, types = pair[0], pair[1]
            return place_pair(<tuple>values, <tuple>types, plan, name, scratch)
    return place_other_arguments(value, plan, options, name, scratch)


cdef void *place_other_arguments(
    object value, PlanStep *plan, int options, const char *name, Scratch *scratch
) except? NULL:
    if not isinstance(value, (tuple, list)):
        param = pointer_parameter(None, IS_RAW if options & DROP_IN else 0, name)
        scratch.types_hash = 0
        return pointer_to(scratch, value, &param, 0)
    cdef tuple parts = tuple(value)
    if not (len(parts) == 2 and all([isinstance(each, (tuple, list)) for each in parts])):
        raise wrong_type(name, "an address, a buffer of pointers or a pair (values, types)", value)
    return place_pair(tuple(parts[0]), tuple(parts[1]), plan, name, scratch)


cdef inline void *place_pair(
    tuple values, tuple types, PlanStep *step, const char *name, Scratch *scratch
) except? NULL:
    """Return a pointer to each argument: to a cell, or to the value's own storage."""
    cdef Py_ssize_t index, count = Py_SIZE(<PyObject *>values)
    if not likely(count == Py_SIZE(<PyObject *>types)):
        refuse_lengths(values, types, name)
    if not count:
        scratch.types_hash = FIRST_HASH
        return NULL
    cdef void **pointers = <void **>take_room(
        scratch, count, 2 * sizeof(uint64_t), sizeof(uint64_t)
    )
    cdef uint64_t *cells = <uint64_t *>(pointers + count)
    cdef PyObject **given = (<PyTupleObject *>values).ob_item
    cdef PyObject **ctypes = (<PyTupleObject *>types).ob_item
    # This loop calls nothing, so all that it needs stays in registers.
    for index in range(count):
        pointers[index] = &cells[index]
        if not (
            likely(ctypes[index] == step.ctype)
            and likely(read_fast(&step.fast_path, given[index], &cells[index]))
        ):
            place_rest(values, types, index, step.types_hash, pointers, name, scratch)
            return pointers
        step += 1
    scratch.types_hash = step.types_hash
    return pointers


cdef PlanStep *plan_for(object types) except NULL:
    """It reaches as far as the types are those of plain numbers and addresses."""
    cdef FastPath *fast_path
    cdef Py_ssize_t index
    leading = []
    for ctype in types:
        fast_path = &class_info(<PyTypeObject *>ctype).fast_path if PyType_Check(ctype) else NULL
        if not (fast_path != NULL and (fast_path.span or fast_path.float_size)):
            break
        leading.append(ctype)
    cdef Block block = new_block(len(leading) + 1, sizeof(PlanStep), sizeof(uint64_t))
    cdef PlanStep *steps = <PlanStep *>block.start
    steps[0].types_hash = FIRST_HASH
    for index, ctype in enumerate(leading):
        step = &steps[index]
        step.ctype, step.fast_path = <PyObject *>ctype, class_info(<PyTypeObject *>ctype).fast_path
        steps[index + 1].types_hash = hash_with_type(step.types_hash, step.ctype, NULL)
    key = tuple(leading)
    if key not in plans and len(plans) >= MOST_PLANS:
        return &empty_plan
    return <PlanStep *>(<Block>plans.setdefault(key, block)).start


cdef inline uint64_t hash_with(uint64_t so_far, uint64_t word) noexcept:
    return (so_far + word) * 0x9E3779B97F4A7C15ULL


cdef inline uint64_t hash_with_type(uint64_t so_far, PyObject *ctype, PyObject *value) noexcept:
    """No two classes ever have one version. With no type, the value's class tells its size."""
    cdef PyTypeObject *cls = <PyTypeObject *>ctype if PyType_Check(<object>ctype) else value.ob_type
    return hash_with(so_far, compat.compat_class_version(cls))


cdef int refuse_lengths(tuple values, tuple types, const char *name) except -1:
    raise ValueError(f"{name.decode()} has {len(values)} values but {len(types)} types")


cdef inline bint read_fast_as(PyObject *ctype, PyObject *value, uint64_t *cell) noexcept:
    cdef TypeInfo *info
    if likely(PyType_Check(<object>ctype)):
        info = cached_class_info(<PyTypeObject *>ctype)
        return likely(info != NULL) and read_fast(&info.fast_path, value, cell)
    if ctype != <PyObject *>None or not is_own_handle(value):
        return False
    cell[0] = bits_of(<HandleState>value)
    return True


cdef int place_rest(
    tuple values, tuple types, Py_ssize_t first, uint64_t types_hash, void **pointers,
    const char *name, Scratch *scratch
) except -1:
    cdef Py_ssize_t index, count = Py_SIZE(<PyObject *>values)
    cdef PyObject **given = (<PyTupleObject *>values).ob_item
    cdef PyObject **ctypes = (<PyTupleObject *>types).ob_item
    cdef bint holds_values = False
    for index in range(first, count):
        cell = <uint64_t *>(pointers + count) + index
        pointers[index] = cell
        types_hash = hash_with_type(types_hash, ctypes[index], given[index])
        if likely(read_fast_as(ctypes[index], given[index], cell)):
            continue
        if read_by_converter(ctypes[index], given[index], cell):
            continue
        scratch.types_hash = types_hash
        pointers[index] = (<RawPlacing>place_argument)(
            given[index], ctypes[index], cell, name, scratch
        )
        if pointers[index] == NULL:
            say_which(name, index)
        # A class may have had no version before.
        types_hash = hash_with_type(scratch.types_hash, ctypes[index], given[index])
        if not holds_values:
            holds_values = True
            hold(scratch, values)
    scratch.types_hash = types_hash
    return 0


cdef inline bint read_by_converter(PyObject *ctype, PyObject *value, uint64_t *cell) noexcept:
    """Read the rest of what needs no Python code, memory or message."""
    cdef TypeInfo *info = (
        cached_class_info(<PyTypeObject *>ctype) if PyType_Check(<object>ctype) else NULL
    )
    cdef PyObject *converter = (
        <PyObject *>compat.compat_published(<void **>&info.converter) if info else NULL
    )
    if converter == NULL or converter == <PyObject *>None:
        return False
    return read_as_other_type(<ScalarConverter>converter, value, cell)


cdef int say_which(const char *name, Py_ssize_t index) except -1:
    """Raise the exception that is under way, with the argument's place in its message."""
    try:
        compat.compat_owned(NULL)
    except (OverflowError, TypeError, ValueError) as error:
        prefix, text = name.decode(), str(error)
        if text.startswith(prefix):
            error.args = (f"{prefix} argument {index + 1}{text[len(prefix):]}",)
        raise


# It returns NULL with an exception, which costs nothing until there is one.
ctypedef void *(*RawPlacing)(PyObject *, PyObject *, uint64_t *, const char *, Scratch *) noexcept


cdef void *place_argument(
    object value, object ctype, uint64_t *cell, const char *name, Scratch *scratch
) except NULL:
    cdef TypeInfo *info = type_info(value)
    if ctype is None:
        return place_untyped(value, info, cell, name, scratch)
    cdef PyObject *converter = converter_for_ctype(<PyObject *>ctype)
    cdef bint is_made = converter == <PyObject *>None
    if is_made and not (isinstance(ctype, type) and class_has(ctype, "from_buffer")):
        raise TypeError(f"{name.decode()}: a type must be a ctypes class or None, not {ctype!r}")
    if info.is_buffer and PyObject_TypeCheck(value, <PyTypeObject *>ctype):
        return storage_of(value, name, scratch)
    if is_made or info.is_buffer and is_target_of(value, ctype):
        if not is_made and value._b_needsfree_:
            refuse_pageable(value, name)
        made = constructed(value, ctype, name)
        hold(scratch, made)
        return storage_of(made, name, scratch)
    cell[0] = convert(<ScalarConverter>converter, value, name, scratch)
    return cell


cdef inline bint is_target_of(object value, object ctype) except -1:
    cdef TypeInfo *info = class_info(<PyTypeObject *>ctype)
    return info.category == C_POINTER and isinstance(value, ctype._type_)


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


cdef void *place_untyped(
    object value, TypeInfo *info, uint64_t *cell, const char *name, Scratch *scratch
) except? NULL:
    if info.category == MEMBER:
        # Extended to the cell's width, it is right for an enum of any size.
        cell[0] = to_enum(value, 64, name)
        return cell
    if info.category == STRUCT:
        return (<StructState>value).address
    if info.category == HANDLE:
        cell[0] = bits_of(<HandleState>value)
        return cell
    if info.category == THEIR_HANDLE or info.category == THEIR_STRUCT:
        return not_null(foreign_pointer(value, name), name)
    if info.category != TENSOR and is_host_buffer(value) and not is_for_devices(value, info):
        # An array there is refused: it could be meant as its bytes or as their address.
        if not compat.compat_has_length(value) or not export(value, False, name).view.ndim:
            return storage_of(value, name, scratch)
    elif is_tensor(value, info):
        cell[0] = AddressConverter.to_c(any_pointer, value, name, scratch)
        return cell
    if hasattr(value, "getPtr"):
        return not_null(foreign_pointer(value, name), name)
    raise TypeError(f"{name.decode()}: a value of type {type(value).__name__} needs a ctypes type")


cdef inline void *not_null(void *address, const char *name) except NULL:
    if address == NULL:
        raise ValueError(f"{name.decode()} has no bytes")
    return address


cdef void *storage_of(object value, const char *name, Scratch *scratch) except NULL:
    """The caller holds the value."""
    cdef Py_buffer view
    if compat.compat_tracks_exports(value) or compat.compat_has_length(value):
        buffer = export(value, False, name)
        hold(scratch, buffer)
        scratch.types_hash = hash_with(scratch.types_hash, (<Buffer>buffer).view.len)
        return not_null((<Buffer>buffer).view.buf, name)
    PyObject_GetBuffer(value, &view, PyBUF_INDIRECT)
    cdef void *start = view.buf
    scratch.types_hash = hash_with(scratch.types_hash, view.len)
    PyBuffer_Release(&view)
    return not_null(start, name)
