# Handles: classes for C typedefs of pointers and integers.

cdef class HandleKind(IntegerKind):
    # The name in the repr. A runtime handle that is a driver handle shares the driver's.
    cdef str label
    # Pointer handles of one family stand for each other. Integer handles have none.
    cdef str family
    cdef bint is_stream, is_event, is_device_pointer

    cdef bint holds_pointer(self) except -1:
        return self.family is not None or self.is_device_pointer or "ptr" in self.label.lower()

    cdef object read(self, char *address, Memory memory):
        return handle_over(self, address, memory.owner)

    cdef uint64_t to_c(self, value, const char *name, Space *space) except? 0xFFFFFFFFFFFFFFFF:
        cdef Parameter it = expecting(None, 0, name)
        if self.is_device_pointer and space:
            return to_device_pointer(space, self, value, &it, 0)
        return 0 if value is None else other_to_handle(value, self, name)

    cdef object to_python(self, uint64_t bits):
        return from_handle(self, bits)

    cdef uintptr_t address_for(self, object function, const char *name) except? 0:
        """For the family of callbacks, return a C function that lives for good."""
        if sort_of(function).form != C_FUNCTION:
            advice = "a C function's address: ctypes.cast(f, c_void_p).value"
            raise wrong_type(name, advice, function)
        c_functions[id(function)] = function
        return plain_number(function)


cdef dict c_functions = {}

cdef HandleKind unmade_handle = stored_as(HandleKind(), 8, False)


cdef class HandleState:
    """Valid even if Handle's constructor fails, since a subclass's __del__ runs regardless."""

    # Bare pointers keep handles out of the garbage collector, and let C make one without a call.
    cdef char *address
    cdef uint64_t storage
    cdef PyObject *kind
    cdef PyObject *owner

    def __cinit__(self):
        self.address = <char *>&self.storage
        self.kind = <PyObject *>unmade_handle


def handle_arguments(init_value=0, _ptr=0):
    return init_value, _ptr


cdef class Handle(HandleState):
    def __cinit__(self, *arguments, **keywords):
        cdef HandleKind kind = class_kind(type(self), HandleKind)
        self.kind = <PyObject *>kind
        if compat.compat_has_own_arguments(Py_TYPE(self), <PyTypeObject *>Handle):
            arguments = arguments[:1] if arguments and PyIndex_Check(arguments[0]) else ()
            keywords = {key: keywords[key] for key in ("init_value", "_ptr") if key in keywords}
        init_value, _ptr = handle_arguments(*arguments, **keywords)
        cdef char *address = <char *>to_address(_ptr, "_ptr")
        if address:
            if len(arguments) > 1 and not compat.compat_is_mapped(address):
                raise ValueError(f"{type(self).__name__} takes one value: {_ptr} is no address")
            self.address = address
        cdef uint64_t bits = kind.parse(init_value, "init_value")
        if bits:
            store_bits(self.address, kind.size, bits)

    def __index__(self):
        return (<HandleKind>self.kind).number(bits_of(self))

    def __int__(self):
        return (<HandleKind>self.kind).number(bits_of(self))

    def __repr__(self):
        cdef HandleKind kind = <HandleKind>self.kind
        number = kind.number(bits_of(self))
        return f"<{kind.label} {number if kind.family is None else hex(number)}>"

    def __eq__(self, other):
        if not isinstance(other, Handle):
            return NotImplemented
        cdef HandleKind mine = <HandleKind>self.kind, theirs = <HandleKind>(<Handle>other).kind
        is_alike = mine.label == theirs.label and share_space(mine, theirs)
        return is_alike and bits_of(self) == bits_of(<Handle>other)

    def __hash__(self):
        return hash((<HandleKind>self.kind).number(bits_of(self)))

    def __reduce__(self):
        raise TypeError(f"a {type(self).__name__} cannot be pickled or copied; pass its int()")

    def getPtr(self):
        """getPtr($self, /)
--

Return the address at which the handle's value is stored."""
        return <uintptr_t>self.address


own_forms[HandleState] = HANDLE


cdef class StreamHandle(Handle):
    def __cuda_stream__(self):
        return 0, bits_of(self)


cdef Kind class_kind(object cls, type expected):
    kind = getattr(cls, "_kind", None)
    if not isinstance(kind, expected) or (<Kind>kind).cls == NULL:
        raise TypeError(f"{cls.__name__} is no handle or struct class of a binding module")
    return <Kind>kind


cdef inline uint64_t bits_of(HandleState handle) noexcept:
    return (<HandleKind>handle.kind).load(handle.address)


cdef void free_handle(PyObject *handle) noexcept:
    """The tp_dealloc of every handle class. The default for a subclass takes twice as long."""
    cdef PyObject *owner = (<Handle>handle).owner
    compat.compat_free(handle)
    Py_XDECREF(owner)


cdef inline bint is_own_handle(PyObject *value) noexcept:
    """Whether it is of one of the modules' own handle classes, and no subclass."""
    return <void *>value.ob_type.tp_dealloc == <void *>free_handle


cdef object call_handle_class(PyObject *cls, PyObject **given, size_t count, PyObject *names):
    """The tp_vectorcall of every handle class. A Python subclass does not inherit it."""
    cdef uint64_t bits = 0
    cdef PyObject *kind = compat.compat_class_attribute(<PyTypeObject *>cls, "_kind")
    if names == NULL and compat.compat_argument_count(count) == 1 and kind:
        if Py_TYPE(<object>kind) == <PyTypeObject *>HandleKind and (<Kind>kind).cls == <void *>cls:
            if fits(given[0], (<HandleKind>kind).high, &bits) and compat.compat_is_plain(cls):
                return from_handle(<object>kind, bits)
    return compat.compat_call_class(cls, given, count, names)


cdef object from_handle(object kind, uint64_t bits):
    cdef Handle handle = <Handle>compat.compat_allocate((<HandleKind>kind).cls)
    handle.owner = NULL
    handle.kind = <PyObject *>kind
    handle.address = <char *>&handle.storage
    handle.storage = bits
    return handle


cdef Handle handle_over(HandleKind kind, char *address, object owner):
    cdef Handle handle = <Handle>from_handle(kind, 0)
    compat.set_slot(&handle.owner, owner)
    handle.address = address
    return handle


cdef int require_family(HandleState handle, HandleKind kind, const char *name) except -1:
    cdef HandleKind own = <HandleKind>handle.kind
    if own.family is kind.family and own.space is kind.space:
        return 0
    if own.family == kind.family and own.family not in (None, "callback"):
        if not share_space(own, kind):
            owner = type(handle).__module__
            raise TypeError(f"{name.decode()} belongs to another library, that of {owner}")
    if own.family != kind.family:
        raise wrong_class(name, kind.cls, ", an integer or None", handle)
    return 0


cdef uint64_t to_handle(object value, object kind, const char *name) except? 0xFFFFFFFFFFFFFFFF:
    return convert(<HandleKind>kind, value, name, NULL)


cdef uint64_t other_to_handle(
    object value, HandleKind kind, const char *name
) except? 0xFFFFFFFFFFFFFFFF:
    cdef Sort *sort = sort_of(value)
    if sort.form == HANDLE:
        require_family(<HandleState>value, kind, name)
        if kind.family is not None:
            return bits_of(<HandleState>value)
    elif sort.form in (INTEGER, MEMBER, INDEX, THEIR_HANDLE):
        return kind.parse(value, name)
    elif is_ctypes_address(sort):
        value = plain_number(value)
    elif kind.is_stream and (protocol := getattr(value, "__cuda_stream__", None)) is not None:
        # The protocol began as an attribute and became a method.
        answer = protocol() if callable(protocol) else protocol
        if not (isinstance(answer, tuple) and len(answer) == 2 and answer[0] == 0):
            raise TypeError(f"{name.decode()}.__cuda_stream__ gave {answer!r}, not (0, handle)")
        value = answer[1]
    elif kind.is_stream or kind.is_event:
        value = framework_handle(value, sort, "Stream" if kind.is_stream else "Event", name)
    elif callable(value) and kind.family == "callback":
        return kind.address_for(value, name)
    if not (PyIndex_Check(value) or compat.compat_has_int_alone(value)):
        raise wrong_class(name, kind.cls, ", an integer or None", value)
    if kind.is_device_pointer and sort.is_buffer and getattr(value, "ndim", 1):
        raise TypeError(f"{name.decode()} must be on a device, not a buffer in host memory")
    return kind.parse(value, name)


cdef object framework_handle(object value, Sort *sort, str what, const char *name):
    """Return the handle in a stream or an event of PyTorch's or CuPy's, or else the value."""
    number = getattr(value, f"cuda_{what.lower()}", None)
    # CuPy's have a `ptr`, as its arrays and both of these do.
    if number is None and any([what in base.__name__ for base in type(value).__mro__]):
        number = getattr(value, "ptr", None)
        if sort.maker == PYTORCH:
            number = generic_handle(value, what, name)
    if number == 0 and what == "Event":
        raise ValueError(f"{name.decode()} has no CUDA event until it has been recorded once")
    return value if number is None else number


cdef object generic_handle(object value, str what, const char *name):
    """For torch.Stream and torch.Event, which may be of any kind of device."""
    if value.device.type != "cuda":
        raise TypeError(f"{name.decode()} must be of a CUDA device, not of {value.device}")
    if what == "Event":
        return value.event_id
    if class_has(value, "native_handle"):
        return value.native_handle
    parts = {each: getattr(value, each) for each in ("stream_id", "device_index", "device_type")}
    return sys.modules["torch"].cuda.Stream(**parts).cuda_stream


cdef inline bint is_ctypes_address(Sort *sort) noexcept:
    return sort.form == C_ADDRESS and sort.code == c"P"


cdef inline char *foreign_pointer(object value, const char *name) except? NULL:
    """Return where one of cuda.bindings' objects has its value."""
    return <char *>to_address(value.getPtr(), name)


cdef object handle_in_place(object value, object kind, const char *name):
    """Return a handle that C may write to: over the caller's own storage if there is any."""
    if isinstance(value, Handle) and (<Handle>value).owner:
        require_writable(<object>(<Handle>value).owner, name)
    if value is None or Py_TYPE(value) == (<HandleKind>kind).cls:
        return value
    cdef uint64_t bits = to_handle(value, kind, name)
    if isinstance(value, Handle):
        if (<HandleKind>(<Handle>value).kind).size == (<HandleKind>kind).size:
            return value
    elif is_ctypes_address(sort_of(value)) and (<HandleKind>kind).size == sizeof(void *):
        buffer = export(value, True, name)
        return handle_over(<HandleKind>kind, <char *>buffer.view.buf, buffer)
    elif type(value).__name__ == (<object>(<HandleKind>kind).cls).__name__:
        return handle_over(<HandleKind>kind, foreign_pointer(value, name), value)
    return from_handle(kind, bits)


cdef class NullableKind(ScalarKind):
    """A handle that reads as None if it is null."""

    cdef HandleKind handle

    cdef object to_python(self, uint64_t bits):
        return from_handle(self.handle, bits) if bits else None
