# Arrays that are no buffers: those of DLPack and of the CUDA array interface.
# Nothing is copied, no stream is waited for, and no package is imported.

ctypedef struct Tensor:
    char *address
    size_t size
    Items items
    int device
    bint is_dense, is_read_only, has_dimensions


cdef inline bint is_dense(int ndim, int64_t *shape, int64_t *strides, int64_t unit) noexcept:
    """Whether the items fill one range, in C's order or in Fortran's."""
    if not strides or is_in_order(ndim, shape + ndim - 1, strides + ndim - 1, -1, unit):
        return True
    cdef int axis
    for axis in range(ndim):
        if not shape[axis]:
            return True
    return is_in_order(ndim, shape, strides, 1, unit)


cdef inline bint is_in_order(
    int ndim, int64_t *shape, int64_t *strides, int step, int64_t unit
) noexcept:
    """Walk the axes from the one that varies fastest."""
    cdef int axis
    for axis in range(ndim):
        if shape[axis * step] != 1 and strides[axis * step] != unit:
            return False
        unit *= shape[axis * step]
    return True


cdef inline void read_dlpack(DLPackTensor *given, uint64_t flags, Tensor *tensor) noexcept:
    cdef size_t count = given.lanes
    cdef int axis
    for axis in range(given.ndim):
        count *= given.shape[axis]
    tensor.address, tensor.size = given.data + given.byte_offset, (count * given.bits + 7) >> 3
    tensor.items = Items(c"f", given.bits >> 3, False)
    if given.code <= 1 or given.code == 6:
        tensor.items.code = c"i" if given.bits > 8 or given.code == 6 else 0
    elif given.code == 5:
        tensor.items.code = c"c"
    tensor.device, tensor.has_dimensions = given.device_type, given.ndim
    tensor.is_dense = is_dense(given.ndim, given.shape, given.strides, 1)
    tensor.is_read_only = flags & READ_ONLY_FLAG


cdef int read_managed(DLPackExchange *exchange, object value, Tensor *tensor) except -1:
    cdef DLPackManaged *managed = NULL
    if exchange.manage(value, &managed):
        compat.compat_owned(NULL)
    read_dlpack(&managed.tensor, managed.flags, tensor)
    if managed.deleter:
        managed.deleter(managed)
    return 0


cdef int read_interface(dict interface, Tensor *tensor) except -1:
    cdef int64_t shape[64]
    cdef int64_t strides[64]
    cdef int axis, ndim = len(interface["shape"])
    cdef str typestr = interface["typestr"]
    given_strides = interface.get("strides")
    if interface.get("mask") is not None or ndim > 64:
        raise ValueError("it has a mask, or too many dimensions")
    tensor.size = int(typestr[2:].partition("[")[0] or 8)
    codes = {"i": c"i", "u": c"i", "b": c"i", "f": c"f", "c": c"c", "O": c"o"}
    code = 0 if typestr[1:] in ("i1", "u1") else codes.get(typestr[1], 0)
    tensor.items = Items(code, tensor.size, typestr[0] == ">")
    for axis in range(ndim):
        shape[axis] = interface["shape"][axis]
        strides[axis] = given_strides[axis] if given_strides else 0
        tensor.size = product(tensor.size, shape[axis])
    tensor.is_dense = not given_strides or is_dense(ndim, shape, strides, tensor.items.size)
    address, tensor.is_read_only = interface["data"]
    tensor.address = <char *><uintptr_t>(address or 0)
    tensor.device, tensor.has_dimensions = ON_CUDA, ndim
    return 0


cdef int read_slowly(object value, Tensor *tensor, Space *space) except -1:
    cdef DLPackManaged *managed
    # PyTorch before its exchange interface gives no tensor that requires a gradient.
    value = value.detach() if getattr(value, "requires_grad", False) is True else value
    if (interface := getattr(value, "__cuda_array_interface__", None)) is not None:
        return read_interface(dict(interface), tensor)
    options = {} if value.__dlpack_device__()[0] in (ON_HOST, PINNED) else {"stream": -1}
    try:
        capsule = value.__dlpack__(max_version=(1, 0), copy=False, **options)
    except TypeError:
        capsule = value.__dlpack__(**options)
    if PyCapsule_IsValid(capsule, "dltensor_versioned"):
        managed = <DLPackManaged *>PyCapsule_GetPointer(capsule, "dltensor_versioned")
        if managed.major != 1:
            raise ValueError(f"it has version {managed.major} of DLPack")
        read_dlpack(&managed.tensor, managed.flags, tensor)
    else:
        read_dlpack(<DLPackTensor *>PyCapsule_GetPointer(capsule, "dltensor"), 0, tensor)
    # Nobody takes the tensor out of the capsule, which therefore frees it.
    return hold(space, capsule)


cdef int read_tensor(
    DLPackExchange *exchange, object value, Tensor *tensor, const char *name, Space *space
) except -1:
    PyErr_Clear()
    try:
        if exchange:
            return read_managed(exchange, value, tensor)
        return read_slowly(value, tensor, space)
    except (AttributeError, BufferError, KeyError, RuntimeError, TypeError, ValueError) as error:
        raise ValueError(f"{name.decode()} gives no array: {error!r}") from None


cdef void *tensor_address(
    Space *space, object value, DLPackExchange *exchange, Parameter *it, size_t size
) except? NULL:
    """The caller holds the value."""
    cdef Tensor tensor
    cdef DLPackTensor described
    # The quickest way has no flag for a tensor that is read-only.
    cdef bint is_quick = exchange and exchange.describe and not it.options & IS_WRITTEN
    if is_quick and not exchange.describe(value, &described):
        read_dlpack(&described, 0, &tensor)
    else:
        read_tensor(exchange, value, &tensor, it.name, space)
    if not tensor.has_dimensions and tensor.items.code == c"i" and tensor.items.size == 8:
        if not it.options & IS_SCALAR:
            return held_address(value, tensor.device, it.name)
    check_place(value, tensor.device, it)
    if not tensor.is_dense:
        raise ValueError(f"{it.name.decode()} must be contiguous; or else pass its address")
    if tensor.is_read_only and it.options & IS_WRITTEN:
        raise wrong_type(it.name, "a writable array", value)
    if tensor.items.code == c"c" and class_has(value, "is_conj") and value.is_conj():
        raise ValueError(f"{it.name.decode()} is conjugated only in name: pass its resolve_conj()")
    if checks_items(it):
        check_items(tensor.items, it)
    require_size(tensor.size, size, it.name)
    space.extent = tensor.size
    return tensor.address


cdef void *held_address(object value, int device, const char *name) except? NULL:
    """A lone 64-bit integer stands for the address that it holds."""
    if device != ON_HOST and device != PINNED:
        message = (
            f"{name.decode()} is one integer on a device, and is taken as the address that it "
            "holds. To pass where it is, give it a dimension"
        )
        PyErr_WarnEx(RuntimeWarning, message.encode(), 1)
    return to_address(int(value), name)


cdef inline int check_place(object value, int device, Parameter *it) except -1:
    if device == ON_CUDA and it.options & MAY_BE_ON_DEVICE:
        return 0
    if device == ON_HOST and not it.options & IS_ON_DEVICE:
        return 0
    return judge_place(value, device, it)


cdef int judge_place(object value, int device, Parameter *it) except -1:
    # PyTorch calls a tensor pinned only when it is asked in this way.
    if device == ON_HOST and class_has(value, "__dlpack_device__"):
        device = value.__dlpack_device__()[0]
    if device == PINNED or device == MANAGED:
        return 0
    needed = "on a CUDA device, or pinned" if it.options & IS_ON_DEVICE else "in host memory"
    if it.options & MAY_BE_ON_DEVICE and not it.options & IS_ON_DEVICE:
        needed += " or on a CUDA device"
    found = "in host memory" if device == ON_HOST else "on a CUDA device"
    found = found if device in (ON_HOST, ON_CUDA) else f"on a device of DLPack's type {device}"
    raise TypeError(f"{it.name.decode()} must be {needed}, not a {type(value).__name__} {found}")
