# Arrays that are no buffers: those of DLPack and of the CUDA array interface.
# Nothing is copied, no stream is waited for, and no package is imported.

ctypedef struct Tensor:
    char *address
    size_t count, size
    Items items
    # The array interface does not tell the device's number, which is then -1.
    int device, device_id
    Order order
    bint is_read_only, has_dimensions
    # Only for an array with no table for DLPack. The stream is the interface's, or else 0.
    bint has_interface
    uintptr_t stream

# No storage has so many bytes, so a higher address is no offset from NULL.
cdef uint64_t LARGEST_OFFSET = 1ULL << 40


cdef char float8_code(int code) noexcept:
    """Of DLPack's narrow floats, CUDA has types for e4m3fn, e5m2 and e8m0fnu."""
    return c"4" if code == 10 else c"5" if code == 12 else c"8" if code == 14 else c"?"


cdef inline void read_dlpack(DLPackTensor *given, uint64_t flags, Tensor *tensor) noexcept:
    cdef size_t count = given.lanes
    cdef int axis
    for axis in range(given.ndim):
        count *= given.shape[axis]
    tensor.address = given.data + given.byte_offset if given.data else NULL
    tensor.count, tensor.size = count, (count * given.bits + 7) >> 3
    tensor.items = Items(c"f", given.bits >> 3, False)
    if given.code <= 1 or given.code == 6:
        tensor.items.code = c"i" if given.bits > 8 or given.code == 6 else 0
    elif given.code <= 5 and given.code != 2:
        tensor.items.code = c"c" if given.code == 5 else c"b" if given.code == 4 else c"?"
    elif given.code != 2:
        tensor.items.code = float8_code(given.code)
    tensor.device, tensor.device_id = given.device_type, given.device_id
    tensor.has_dimensions = given.ndim
    tensor.order = order_of(given.ndim, given.shape, given.strides, 1)
    if not likely(tensor.order != STRIDED):
        count = given.lanes * strided_extent(given.ndim, given.shape, given.strides, 1)
        tensor.size = (count * given.bits + 7) >> 3
    tensor.is_read_only = flags & READ_ONLY_FLAG


cdef int read_managed(DLPackExchange *exchange, object value, Tensor *tensor) except -1:
    cdef DLPackManaged *managed = NULL
    if exchange.manage(value, &managed):
        compat.compat_owned(NULL)
    read_dlpack(&managed.tensor, managed.flags, tensor)
    if managed.deleter:
        managed.deleter(managed)
    return 0


cdef Items items_of_typestr(str typestr) except *:
    if typestr is None:
        raise ValueError("it has no typestr")
    cdef Py_UCS4 kind = typestr[1]
    cdef size_t size = 0
    # A time has its unit after the size, and an object may have no size.
    cdef Py_ssize_t place = 2
    while place < min(len(typestr), 12) and "0" <= typestr[place] <= "9":
        size, place = 10 * size + ord(typestr[place]) - ord("0"), place + 1
    if place < len(typestr) and typestr[place] != "[":
        raise ValueError(f"{typestr!r} is not a type")
    size = size if place > 2 else 8
    cdef Items items = Items(c"?", 4 * size if kind == "U" else size, typestr[0] == ">")
    if kind == "S" or kind in "iuV" and size == 1:
        items.code = 0
    elif kind in "iubfcO":
        items.code = c"f" if kind == "f" else c"c" if kind == "c" else c"o" if kind == "O" else c"i"
    return items


cdef int read_interface(dict interface, Tensor *tensor) except -1:
    cdef int64_t shape[64]
    cdef int64_t strides[64]
    given_shape, given_strides = interface["shape"], interface.get("strides")
    cdef int axis, ndim = len(given_shape)
    cdef bint has_strides = given_strides
    if interface.get("mask") is not None or ndim > 64:
        raise ValueError("it has a mask, or too many dimensions")
    tensor.items = items_of_typestr(interface["typestr"])
    cdef size_t size = tensor.items.size
    if len(interface.get("descr") or ()) > 1:
        tensor.items.code = 0
    tensor.count = 1
    for axis in range(ndim):
        shape[axis] = given_shape[axis]
        strides[axis] = given_strides[axis] if has_strides else 0
        tensor.count = product(tensor.count, shape[axis])
    tensor.size = product(tensor.count, size)
    tensor.order = order_of(ndim, shape, strides, size) if has_strides else C_ORDER
    if tensor.order == STRIDED:
        tensor.size = strided_extent(ndim, shape, strides, size)
    address, tensor.is_read_only = interface["data"]
    tensor.address = <char *><uintptr_t>(address or 0)
    tensor.device, tensor.device_id, tensor.has_dimensions = ON_CUDA, -1, ndim
    # The interface forbids 0 as ambiguous. Those who give it mean the legacy stream.
    stream = interface.get("stream")
    tensor.has_interface, tensor.stream = True, 0 if stream is None else stream or 1
    return 0


@cython.final
cdef class Capsule:
    """Its destructor may run Python code, which would lose an exception that is under way."""

    cdef PyObject *capsule

    def __dealloc__(self):
        Py_XDECREF(self.capsule)  # Cython sets the exception aside here.


cdef int read_slowly(object value, TypeInfo *info, Tensor *tensor, Scratch *scratch) except -1:
    cdef DLPackManaged *managed
    # PyTorch before its exchange interface gives no tensor that requires a gradient.
    if class_has(value, "detach") and getattr(value, "requires_grad", False) is True:
        value = value.detach()
    tensor.has_interface, tensor.stream = False, 0
    if (interface := interface_of(value)) is not None:
        read_interface(interface if type(interface) is dict else dict(interface), tensor)
        # The interface has no name for bfloat16 or the 8-bit floats.
        if tensor.items.code != c"?" or not class_has(value, "__dlpack__"):
            return 0
    # JAX would take -1, which means not to wait, for a stream.
    is_on_host = value.__dlpack_device__()[0] in (ON_HOST, PINNED)
    capsule = export_dlpack(value, {} if is_on_host or info.framework == JAX else {"stream": -1})
    # Nobody takes the tensor out of the capsule, which therefore frees it.
    cdef Capsule held = Capsule.__new__(Capsule)
    compat.set_slot(&held.capsule, capsule)
    hold(scratch, held)
    if PyCapsule_IsValid(capsule, "dltensor_versioned"):
        managed = <DLPackManaged *>PyCapsule_GetPointer(capsule, "dltensor_versioned")
        if managed.major != 1:
            raise ValueError(f"it has version {managed.major} of DLPack")
        read_dlpack(&managed.tensor, managed.flags, tensor)
    else:
        read_dlpack(<DLPackTensor *>PyCapsule_GetPointer(capsule, "dltensor"), 0, tensor)
    return 0


cdef object export_dlpack(object value, dict options):
    try:
        return value.__dlpack__(max_version=(1, 0), copy=False, **options)
    except TypeError:
        return value.__dlpack__(**options)


cdef object interface_of(object value):
    try:
        return getattr(value, "__cuda_array_interface__", None)
    except (BufferError, KeyError, RuntimeError, TypeError):
        if not class_has(value, "__dlpack__"):
            raise
        return None


cdef int read_tensor(
    object value, TypeInfo *info, Tensor *tensor, const char *name, Scratch *scratch
) except -1:
    PyErr_Clear()
    try:
        if info.exchange:
            return read_managed(info.exchange, value, tensor)
        read_slowly(value, info, tensor, scratch)
    except MemoryError:
        raise
    except Exception as error:
        raise ValueError(f"{name.decode()} gives no array: {first_line(error)}") from None
    # DLPack has had a flag for this only since its version 1.
    tensor.is_read_only |= info.framework == JAX
    return 0


cdef inline void *tensor_address(
    Scratch *scratch, object value, TypeInfo *info, Parameter *param, size_t size
) except? NULL:
    """The caller holds the value."""
    cdef Tensor tensor
    read_argument_tensor(value, info, &tensor, param, scratch)
    if not tensor.has_dimensions and is_taken_for_an_address(tensor.items, param):
        return held_address(value, param.name)
    check_tensor(value, info, &tensor, param)
    if checks_items(param):
        check_items(tensor.items, param)
    require_size(tensor.size, size, param.name)
    scratch.extent = tensor.size
    return tensor.address


cdef inline int read_argument_tensor(
    object value, TypeInfo *info, Tensor *tensor, Parameter *param, Scratch *scratch
) except -1:
    cdef DLPackTensor described
    cdef DLPackExchange *exchange = info.exchange
    # The quickest way has no flag for a tensor that is read-only, and PyTorch has no such tensor.
    cdef bint is_quick = info.framework == PYTORCH or not param.options & IS_WRITTEN
    if is_quick and exchange and exchange.describe and not exchange.describe(value, &described):
        read_dlpack(&described, 0, tensor)
        return 0
    return read_tensor(value, info, tensor, param.name, scratch)


cdef inline int check_tensor(
    object value, TypeInfo *info, Tensor *tensor, Parameter *param
) except -1:
    """All but its items and its size."""
    if <uintptr_t>tensor.address < LARGEST_OFFSET and tensor.count:
        require_memory(value, info, tensor, param.name)
    check_place(value, tensor.device, param)
    require_order(tensor.order, param.options, param.name)
    if param.options & IS_WRITTEN:
        if tensor.is_read_only:
            raise wrong_type(param.name, "a writable array", value)
        if info.framework == PYTORCH and value.requires_grad is True:
            refuse_if_recording(param.name)
    if tensor.items.code == c"c" or tensor.count == 1 or tensor.order == STRIDED:
        refuse_lazy(value, tensor.items.code, param.name)
    return 0


cdef int refuse_if_recording(const char *name) except -1:
    if sys.modules["torch"].is_grad_enabled():
        raise ValueError(
            f"{name.decode()} requires grad, and autograd would not see what is written to it: "
            "pass its detach(), or call under torch.no_grad()"
        )
    return 0


cdef int require_memory(object value, TypeInfo *info, Tensor *tensor, const char *name) except -1:
    """PyTorch gives a view's offset from NULL as its address."""
    offset = value.storage_offset() * tensor.items.size if info.framework == PYTORCH else 0
    if tensor.address == NULL or <uintptr_t>tensor.address == offset:
        raise ValueError(
            f"{name.decode()} has items but no memory: this {type(value).__name__} has been freed, "
            "or is a fake, a meta tensor or a wrapper"
        )
    return 0


cdef int refuse_lazy(object value, char code, const char *name) except -1:
    """DLPack does not tell these, and asking takes as long as all the rest. A lazy sign comes from
    the imaginary parts of a conjugate, which lie apart: only a lone one is dense."""
    if code == c"c" and class_has(value, "is_conj") and value.is_conj():
        raise ValueError(f"{name.decode()} is a lazy conjugate: pass its resolve_conj()")
    if class_has(value, "is_neg") and value.is_neg():
        raise ValueError(f"{name.decode()} is a lazy negation: pass its resolve_neg()")
    return 0


cdef inline bint is_taken_for_an_address(Items items, Parameter *param) noexcept:
    """For an array with no dimensions, which only the drop-in reads as cuda.bindings does."""
    if not param.options & DROP_IN or items.code != c"i" or items.size != 8:
        return False
    return numbers_wanted(param) != c"i" or (<Converter>param.converter).item_size != 8


cdef void *held_address(object value, const char *name) except? NULL:
    number, advice = int(value), "To pass the array itself, give it a dimension"
    if 0 < number < LOWEST_ADDRESS:
        raise ValueError(f"{name.decode()} holds {number}, which is not an address. {advice}")
    message = f"{name.decode()} is one integer, and is taken as the address that it holds. {advice}"
    PyErr_WarnEx(RuntimeWarning, message.encode(), 1)
    return to_address(number, name)


cdef inline int check_place(object value, int device, Parameter *param) except -1:
    if device == ON_CUDA and param.options & MAY_BE_ON_DEVICE:
        return 0
    if device == ON_HOST and not param.options & IS_ON_DEVICE:
        return 0
    return judge_place(value, device, param)


cdef int judge_place(object value, int device, Parameter *param) except -1:
    # PyTorch calls a tensor pinned only when it is asked in this way, and the CUDA array interface
    # calls nothing managed.
    if device in (ON_HOST, ON_CUDA) and class_has(value, "__dlpack_device__"):
        told = value.__dlpack_device__()[0]
        device = told if told in (PINNED, MANAGED) else device
    if device == PINNED or device == MANAGED:
        return 0
    needed = "on a CUDA device, or pinned" if param.options & IS_ON_DEVICE else "in host memory"
    if param.options & MAY_BE_ON_DEVICE and not param.options & IS_ON_DEVICE:
        needed += " or on a CUDA device"
    found = "in host memory" if device == ON_HOST else "on a CUDA device"
    found = found if device in (ON_HOST, ON_CUDA) else f"on a device of DLPack's type {device}"
    raise TypeError(
        f"{param.name.decode()} must be {needed}, but this {type(value).__name__} is {found}"
    )


cdef int refuse_pageable(object value, const char *name) except -1:
    raise TypeError(
        f"{name.decode()} must be on a CUDA device, but this {type(value).__name__} is in host "
        "memory. If that memory is pinned or managed, pass its address"
    )


cdef bint is_for_devices(object value, TypeInfo *info) except -1:
    """Whether an array that may also be a buffer is one that a device can reach."""
    if not is_tensor(value, info):
        return False
    if not (info.is_buffer and is_host_buffer(value)) or interface_of(value) is not None:
        return True
    return class_has(value, "__dlpack_device__") and value.__dlpack_device__()[0] != ON_HOST


cdef void *held_tensor(
    Scratch *scratch, object value, TypeInfo *info, Parameter *param, size_t size
) except? NULL:
    if scratch.exports == NULL:
        hold(scratch, value)
    return tensor_address(scratch, value, info, param, size)
