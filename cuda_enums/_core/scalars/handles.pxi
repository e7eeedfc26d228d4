# Handles: classes for C typedefs of pointers and integers.

cdef class HandleConverter(IntegerConverter):
    # The name in the repr. A runtime handle that is a driver handle shares the driver's.
    cdef str label
    # Pointer handles of one family stand for each other. Integer handles have none.
    cdef str family
    cdef bint is_stream, is_event, is_device_pointer
    # For a device pointer, those of an array in its place.
    cdef int options

    cdef bint holds_pointer(self) except -1:
        return self.family is not None or self.is_device_pointer or "ptr" in self.label.lower()

    cdef object read(self, char *address, Memory memory):
        return handle_over(self, address, memory.owner)

    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        cdef Parameter param = pointer_parameter(None, self.options, name)
        if self.is_device_pointer and scratch:
            return to_device_pointer(scratch, self, value, &param, 0)
        return 0 if value is None else other_to_handle(value, self, name)

    cdef object to_python(self, uint64_t bits):
        return from_handle(self, bits)

    cdef uintptr_t address_for(self, object function, const char *name) except? 0:
        """For the family of callbacks, return a C function that lives until the process exits."""
        if type_info(function).category != C_FUNCTION:
            advice = "a C function's address: ctypes.cast(f, c_void_p).value"
            raise wrong_type(name, advice, function)
        c_functions[id(function)] = function
        return plain_number(function)


cdef dict c_functions = {}


cdef HandleConverter device_pointer_with(HandleConverter model, int options):
    """Return another converter for the same class. Handles point to it uncounted, so it stays."""
    cdef HandleConverter converter = stored_as(HandleConverter(), model.size, False)
    converter.cls, converter.label, converter.family = model.cls, model.label, model.family
    converter.namespace, converter.options = model.namespace, model.options | options
    converter.is_device_pointer, converter.is_number = True, False
    converter.plain_values = ADDRESSES
    Py_INCREF(converter)
    return converter

cdef HandleConverter unmade_handle = stored_as(HandleConverter(), 8, False)


cdef class HandleState:
    """Valid even if Handle's constructor fails, since a subclass's __del__ runs regardless."""

    # Bare pointers keep handles out of the garbage collector, and let C make one without a call.
    cdef char *address
    cdef uint64_t storage
    cdef PyObject *converter
    cdef PyObject *owner

    def __cinit__(self):
        self.address = <char *>&self.storage
        self.converter = <PyObject *>unmade_handle


def handle_arguments(init_value=0, _ptr=0):
    return init_value, _ptr


cdef class Handle(HandleState):
    def __cinit__(self, *arguments, **keywords):
        cdef HandleConverter converter = class_converter(type(self), HandleConverter)
        self.converter = <PyObject *>converter
        if compat.compat_has_own_arguments(Py_TYPE(self), <PyTypeObject *>Handle):
            arguments = arguments[:1] if arguments and PyIndex_Check(arguments[0]) else ()
            keywords = {key: keywords[key] for key in ("init_value", "_ptr") if key in keywords}
        init_value, _ptr = handle_arguments(*arguments, **keywords)
        cdef char *address = <char *>to_address(_ptr, "_ptr")
        if address:
            if len(arguments) > 1 and not compat.compat_is_mapped(address):
                raise ValueError(f"{type(self).__name__} takes one value: {_ptr} is not an address")
            self.address = address
        cdef uint64_t bits = converter.parse(init_value, "init_value")
        if bits:
            store_bits(self.address, converter.size, bits)

    def __index__(self):
        return (<HandleConverter>self.converter).number(bits_of(self))

    def __int__(self):
        return (<HandleConverter>self.converter).number(bits_of(self))

    def __repr__(self):
        cdef HandleConverter converter = <HandleConverter>self.converter
        number = converter.number(bits_of(self))
        return f"<{converter.label} {number if converter.family is None else hex(number)}>"

    def __eq__(self, other):
        if not isinstance(other, Handle):
            return NotImplemented
        cdef HandleConverter mine = <HandleConverter>self.converter
        cdef HandleConverter theirs = <HandleConverter>(<Handle>other).converter
        is_alike = mine.label == theirs.label and share_namespace(mine, theirs)
        return is_alike and bits_of(self) == bits_of(<Handle>other)

    def __hash__(self):
        return hash((<HandleConverter>self.converter).number(bits_of(self)))

    def __reduce__(self):
        raise TypeError(f"a {type(self).__name__} cannot be pickled or copied; pass its int()")

    def getPtr(self):
        """getPtr($self, /)
--

Return the address at which the handle's value is stored."""
        return <uintptr_t>self.address


own_categories[HandleState] = HANDLE


cdef class StreamHandle(Handle):
    def __cuda_stream__(self):
        return 0, bits_of(self)


cdef Converter class_converter(object cls, type expected):
    converter = getattr(cls, "_converter", None)
    if not isinstance(converter, expected) or (<Converter>converter).cls == NULL:
        raise TypeError(f"{cls.__name__} is not a handle or struct class of a binding module")
    return <Converter>converter


cdef inline uint64_t bits_of(HandleState handle) noexcept:
    return (<HandleConverter>handle.converter).load(handle.address)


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
    cdef PyObject *converter = compat.compat_class_attribute(<PyTypeObject *>cls, "_converter")
    if names == NULL and compat.compat_argument_count(count) == 1 and converter:
        is_handles = Py_TYPE(<object>converter) == <PyTypeObject *>HandleConverter
        if is_handles and (<Converter>converter).cls == <void *>cls:
            high = (<HandleConverter>converter).high
            if fits(given[0], high, &bits) and compat.compat_is_plain(cls):
                return from_handle(<object>converter, bits)
    return compat.compat_call_class(cls, given, count, names)


cdef object from_handle(object converter, uint64_t bits):
    cdef Handle handle = <Handle>compat.compat_allocate((<HandleConverter>converter).cls)
    handle.owner = NULL
    handle.converter = <PyObject *>converter
    handle.address = <char *>&handle.storage
    handle.storage = bits
    return handle


cdef Handle handle_over(HandleConverter converter, char *address, object owner):
    cdef Handle handle = <Handle>from_handle(converter, 0)
    compat.set_slot(&handle.owner, owner)
    handle.address = address
    return handle


cdef int require_family(HandleState handle, HandleConverter converter, const char *name) except -1:
    cdef HandleConverter own = <HandleConverter>handle.converter
    if own.family is converter.family and own.namespace is converter.namespace:
        return 0
    if own.family == converter.family and own.family not in (None, "callback"):
        if not share_namespace(own, converter):
            owner = type(handle).__module__
            raise TypeError(f"{name.decode()} belongs to another library, that of {owner}")
    if own.family != converter.family:
        raise wrong_class(name, converter.cls, ", an integer or None", handle)
    return 0


cdef uint64_t to_handle(
    object value, object converter, const char *name
) except? 0xFFFFFFFFFFFFFFFF:
    return convert(<HandleConverter>converter, value, name, NULL)


cdef uint64_t other_to_handle(
    object value, HandleConverter converter, const char *name
) except? 0xFFFFFFFFFFFFFFFF:
    cdef TypeInfo *info = type_info(value)
    if info.category == HANDLE:
        require_family(<HandleState>value, converter, name)
        if converter.family is not None:
            return bits_of(<HandleState>value)
    elif info.category in (INTEGER, MEMBER, INDEX, THEIR_HANDLE):
        return converter.parse(value, name)
    elif is_ctypes_address(info):
        value = plain_number(value)
    elif converter.is_stream and (protocol := getattr(value, "__cuda_stream__", None)) is not None:
        # The protocol began as an attribute and became a method.
        answer = protocol() if callable(protocol) else protocol
        if not (isinstance(answer, tuple) and len(answer) == 2 and answer[0] == 0):
            raise TypeError(f"{name.decode()}.__cuda_stream__ gave {answer!r}, not (0, handle)")
        value = answer[1]
    elif converter.is_stream or converter.is_event:
        value = framework_handle(value, info, "Stream" if converter.is_stream else "Event", name)
    elif callable(value) and converter.family == "callback":
        return converter.address_for(value, name)
    if not (PyIndex_Check(value) or compat.compat_has_int_alone(value)):
        raise wrong_class(name, converter.cls, ", an integer or None", value)
    if converter.is_device_pointer and info.category == BUFFER:
        if getattr(value, "ndim", 1) or not converter.options & DROP_IN:
            refuse_pageable(value, name)
    return converter.parse(value, name)


cdef uint64_t to_device_pointer(
    Scratch *scratch, HandleConverter converter, object value, Parameter *param, size_t size
) except? 0xFFFFFFFFFFFFFFFF:
    cdef TypeInfo *info = type_info(value)
    if info.category == MEMBER:
        raise refusal_of_member(value, param.name)
    if info.category != TENSOR and (value is None or not is_for_devices(value, info)):
        return 0 if value is None else other_to_handle(value, converter, param.name)
    cdef int options = param.options | converter.options | IS_ON_DEVICE | MAY_BE_ON_DEVICE
    cdef Parameter expected = pointer_parameter(None, options, param.name)
    return <uintptr_t>held_tensor(scratch, value, info, &expected, size)


cdef object framework_handle(object value, TypeInfo *info, str what, const char *name):
    """Return the handle in a stream or an event of PyTorch's or CuPy's, or else the value."""
    number = getattr(value, f"cuda_{what.lower()}", None)
    # CuPy's have a `ptr`, as its arrays and both of these do.
    if number is None and any([what in base.__name__ for base in type(value).__mro__]):
        number = getattr(value, "ptr", None)
        if info.framework == PYTORCH:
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


cdef inline bint is_ctypes_address(TypeInfo *info) noexcept:
    return info.category == C_ADDRESS and info.code == c"P"


cdef inline char *foreign_pointer(object value, const char *name) except? NULL:
    """Return where one of cuda.bindings' objects has its value."""
    return <char *>to_address(value.getPtr(), name)


cdef object handle_in_place(object value, object converter, const char *name):
    """Return a handle that C may write to: over the caller's own storage if there is any."""
    if isinstance(value, Handle) and (<Handle>value).owner:
        require_writable(<object>(<Handle>value).owner, name)
    if value is None or Py_TYPE(value) == (<HandleConverter>converter).cls:
        return value
    cdef uint64_t bits = to_handle(value, converter, name)
    if isinstance(value, Handle):
        if (<HandleConverter>(<Handle>value).converter).size == (<HandleConverter>converter).size:
            return value
    elif (
        is_ctypes_address(type_info(value)) and (<HandleConverter>converter).size == sizeof(void *)
    ):
        buffer = export(value, True, name)
        return handle_over(<HandleConverter>converter, <char *>buffer.view.buf, buffer)
    elif type(value).__name__ == (<object>(<HandleConverter>converter).cls).__name__:
        return handle_over(<HandleConverter>converter, foreign_pointer(value, name), value)
    return from_handle(converter, bits)


cdef class NullableConverter(ScalarConverter):
    """A handle that reads as None if it is null."""

    cdef HandleConverter handle

    cdef object to_python(self, uint64_t bits):
        return from_handle(self.handle, bits) if bits else None
