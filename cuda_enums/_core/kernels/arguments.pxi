# A kernel's arguments: their bytes, and what the arrays among them say of devices and streams.

# What converting them needs, and what it finds.
ctypedef struct Conversion:
    PyObject *launcher
    PyObject **given
    Py_ssize_t count
    Scratch *scratch
    Arrays arrays


cdef inline bint read_argument(
    KernelParameter *parameter, PyObject *given, uint64_t *cell
) noexcept:
    cdef uint64_t address = 0
    if parameter.category != POINTER:
        return read_fast(&parameter.fast_path, given, cell)
    if not (likely(given.ob_type == <PyTypeObject *>int) and read_long_int(given, &address)):
        return False
    if not (likely(address >= LOWEST_ADDRESS) and likely(not address & parameter.low_bits)):
        return False
    cell[0] = address
    return True


cdef inline Py_ssize_t place_plain_arguments(
    KernelParameter *parameter, PyObject **given, Py_ssize_t count, void **pointers
) noexcept:
    """Return how many were plain. It calls nothing, so all that it needs stays in registers."""
    cdef uint64_t *cell = <uint64_t *>(pointers + count)
    cdef Py_ssize_t index
    for index in range(count):
        pointers[index] = cell
        if not likely(read_argument(parameter, given[index], cell)):
            return index
        parameter, cell = parameter + 1, cell + 1
    return count


cdef int place_other_kernel_arguments(
    KernelParameter *parameters, Py_ssize_t first, void **pointers, Conversion *conversion
) except -1:
    cdef Py_ssize_t index
    for index in range(first, conversion.count):
        cell, parameter = <uint64_t *>(pointers + conversion.count) + index, &parameters[index]
        value, pointers[index] = conversion.given[index], cell
        if not read_argument(parameter, value, cell):
            pointers[index] = place_slowly(<object>value, parameter, cell, conversion)
    return 0


cdef void *place_slowly(
    object value, KernelParameter *parameter, uint64_t *cell, Conversion *conversion
) except NULL:
    cdef Parameter *param = &parameter.param
    cdef TypeInfo *info = type_info(value)
    if parameter.cls and info.category in (MEMBER, STRUCT):
        if not PyObject_TypeCheck(value, <PyTypeObject *>parameter.cls):
            raise wrong_type(param.name, f"a {(<object>parameter.cls).__name__}", value)
    if parameter.category == POINTER:
        cell[0] = kernel_address(value, info, parameter, conversion)
    elif parameter.category == NUMBER:
        # One item of an array would convert too, and is far more likely in the wrong place.
        if info.is_tensor or info.is_buffer and class_has(value, "__len__"):
            if getattr(value, "ndim", 1):
                raise wrong_type(param.name, "a number", value)
        cell[0] = convert(<ScalarConverter>param.converter, value, param.name, NULL)
    elif parameter.category == VECTOR and (
        isinstance(value, (tuple, list)) or is_any_number(value)
    ):
        return place_vector(value, parameter, conversion.scratch)
    else:
        if info.category == STRUCT:
            note_arrays_in(<StructState>value, param.name, conversion)
        return bytes_of(value, info, parameter, conversion.scratch)
    return cell


cdef bint is_any_number(object value) except -1:
    if isinstance(value, (int, float, complex)) or plain_number(value) is not value:
        return True
    return class_has(value, "__complex__") and not class_has(value, "__len__")


cdef void *place_vector(object value, KernelParameter *parameter, Scratch *scratch) except NULL:
    cdef const char *name = parameter.param.name
    cdef size_t lane, size = parameter.items.size
    cdef uint64_t bits
    cdef tuple parts
    if isinstance(value, (tuple, list)):
        parts = tuple(value)
    elif parameter.is_complex:
        number = complex(plain_number(value))
        parts = number.real, number.imag
    else:
        raise wrong_type(name, f"a tuple of {parameter.lanes} numbers", value)
    if <size_t>len(parts) != parameter.lanes:
        raise ValueError(f"{name.decode()} must have {parameter.lanes} numbers, not {len(parts)}")
    cdef char *start = take_room(scratch, parameter.lanes, size, size)
    for lane in range(parameter.lanes):
        bits = convert(<ScalarConverter>parameter.param.converter, parts[lane], name, NULL)
        memcpy(start + lane * size, &bits, size)
    return start


cdef void *bytes_of(
    object value, TypeInfo *info, KernelParameter *parameter, Scratch *scratch
) except NULL:
    cdef Parameter *param = &parameter.param
    cdef void *start
    cdef size_t size
    cdef Py_buffer *view = NULL
    if info.category == STRUCT:
        start, size = (<StructState>value).address, (<StructState>value).converter.size
    elif info.category == HANDLE:
        start, size = (<HandleState>value).address, (<Converter>(<HandleState>value).converter).size
    elif info.category == THEIR_STRUCT and info.size:
        start, size = foreign_pointer(value, param.name), info.size
    elif parameter.is_struct and is_any_number(value):
        raise wrong_type(param.name, "a struct, a record or a buffer", value)
    elif PyObject_CheckBuffer(value) and (view := export_to(scratch, value, param)) != NULL:
        start, size = view.buf, view.len
        if parameter.category == VECTOR:
            items = items_in(view.format, view.itemsize)
            if items.code:
                check_kernel_items(parameter, items, 0)
    else:
        raise wrong_type(param.name, "a struct, a buffer, or a value of ctypes or NumPy", value)
    if parameter.size and size != parameter.size:
        raise TypeError(f"{param.name.decode()} must have {parameter.size} bytes, not {size}")
    return not_null(start, param.name)


cdef inline uint64_t kernel_address(
    object value, TypeInfo *info, KernelParameter *parameter, Conversion *conversion
) except? 0xFFFFFFFFFFFFFFFF:
    cdef Tensor tensor
    cdef uint64_t address
    cdef const char *name = parameter.param.name
    if info.category == TENSOR or is_for_devices(value, info):
        read_argument_tensor(value, info, &tensor, &parameter.param, conversion.scratch)
        check_tensor(value, info, &tensor, &parameter.param)
        check_kernel_items(parameter, tensor.items, tensor.count)
        if parameter.least:
            require_size(tensor.size, least_size(<Length>parameter.least, conversion), name)
        note_array(value, info, &tensor, name, conversion)
        # An empty view may be anywhere, and nothing is read there.
        if not tensor.count:
            return <uintptr_t>tensor.address
        address = <uintptr_t>tensor.address
    else:
        addresses = (<Launcher>conversion.launcher).addresses
        address = convert(addresses, value, name, conversion.scratch)
        if 0 < address < LOWEST_ADDRESS:
            raise ValueError(f"{name.decode()} is a pointer, and {address} is not an address")
    if not likely(not address & parameter.low_bits):
        raise ValueError(
            f"{name.decode()} is at {address:#x}, but must be aligned to {parameter.low_bits + 1} "
            "bytes: copy the array, or begin its slice at a whole item of that type"
        )
    return address


cdef size_t least_size(Length length, Conversion *conversion) except? 0:
    """An operand is named by `@` and its argument's place, and then by any fields."""
    operands = {}
    for name in length.names:
        place, *fields = name[1:].split(".")
        value = <object>conversion.given[<Py_ssize_t>int(place)]
        for field in fields:
            if type_info(value).category != STRUCT:
                raise wrong_type(f"argument {int(place) + 1}".encode(), "of its own class", value)
            value = getattr(value, field)
        operands[name] = as_int(value, HANDLES | SCALARS, f"argument {int(place) + 1}".encode())
    return max(length.value(operands), 0)


cdef int note_arrays_in(StructState struct, const char *name, Conversion *conversion) except -1:
    """The arrays that a struct's fields keep have their say in where the launch runs."""
    cdef Tensor tensor
    if struct.memory is None or not struct.memory.has_kept(struct.address):
        return 0
    cdef Parameter param = pointer_parameter(None, 0, name)
    for _, held in struct.memory.kept_within(struct.address, struct.converter.size):
        while held is not None:
            value, held = held if type(held) is tuple else (held, None)
            info = type_info(value)
            if info.category == TENSOR or is_for_devices(value, info):
                read_argument_tensor(value, info, &tensor, &param, conversion.scratch)
                note_array(value, info, &tensor, name, conversion)
    return 0


cdef inline int note_array(
    object value, TypeInfo *info, Tensor *tensor, const char *name, Conversion *conversion
) except -1:
    cdef Arrays *arrays = &conversion.arrays
    cdef DLPackExchange *exchange = info.exchange
    cdef void *stream = NULL
    if not likely(exchange and exchange.current_stream):
        return note_other_array(value, info, tensor, name, conversion)
    if tensor.device != ON_CUDA:
        return 0
    if tensor.device_id != arrays.device:
        note_device(tensor.device_id, name, conversion)
    if exchange != arrays.asked:
        if exchange.current_stream(ON_CUDA, tensor.device_id, &stream):
            compat.compat_owned(NULL)
        arrays.asked = exchange
        note_stream(stream, name, conversion)
    return 0


cdef int note_other_array(
    object value, TypeInfo *info, Tensor *tensor, const char *name, Conversion *conversion
) except -1:
    cdef Machine *machine = &(<Launcher>conversion.launcher).machine
    cdef int device = tensor.device_id if tensor.device == ON_CUDA else NO_DEVICE
    if tensor.device != ON_CUDA and tensor.device != MANAGED:
        return 0
    if tensor.device == ON_CUDA and device == NO_DEVICE and machine.device_count > 1:
        with nogil:
            device = device_of_address(machine, tensor.address)
    if device != NO_DEVICE and device != conversion.arrays.device:
        note_device(device, name, conversion)
    if info.framework == PYTORCH:
        stream = sys.modules["torch"].cuda.current_stream(value.device).cuda_stream
        note_stream(to_address(stream, name), name, conversion)
    elif info.framework == JAX and class_has(value, "block_until_ready"):
        # It names no stream, and an array may be the result of work that is still pending.
        value.block_until_ready()
    elif info.exchange == NULL and not tensor.has_interface:
        if conversion.arrays.exporters == NULL:
            exporters = []
            hold(conversion.scratch, exporters)
            conversion.arrays.exporters = <PyObject *>exporters
        (<list>conversion.arrays.exporters).append(value)
    elif info.exchange == NULL and tensor.stream:
        note_stream(<void *>tensor.stream, name, conversion)
    return 0


cdef int note_device(int device, const char *name, Conversion *conversion) except -1:
    cdef Arrays *arrays = &conversion.arrays
    if arrays.device != NO_DEVICE:
        raise ValueError(
            f"{name.decode()} is on device {device}, but {arrays.first_argument.decode()} is on "
            f"device {arrays.device}: move one, or pass its address if the devices are peers"
        )
    if not 0 <= device < (<Launcher>conversion.launcher).machine.device_count:
        raise ValueError(f"{name.decode()} is on device {device}, which this process does not have")
    arrays.device, arrays.first_argument = device, name
    return 0


cdef int note_stream(void *stream, const char *name, Conversion *conversion) except -1:
    cdef Arrays *arrays = &conversion.arrays
    cdef Machine *machine = &(<Launcher>conversion.launcher).machine
    cdef Py_ssize_t index
    # A framework's NULL is the legacy stream, even where ours is each thread's own.
    if stream == NULL and machine.default_stream != LEGACY_STREAM:
        stream = <void *>LEGACY_STREAM
    for index in range(arrays.stream_count):
        if is_same_stream(machine, arrays.streams[index].handle, stream):
            return 0
    # There is room for a power of two.
    cdef NamedStream *before = arrays.streams
    cdef Py_ssize_t count = arrays.stream_count
    if not count & (count - 1):
        arrays.streams = <NamedStream *>take_room(
            conversion.scratch, max(2 * count, 1), sizeof(NamedStream), sizeof(void *)
        )
        for index in range(count):
            arrays.streams[index] = before[index]
    arrays.streams[count], arrays.stream_count = NamedStream(stream, name), count + 1
    return 0
