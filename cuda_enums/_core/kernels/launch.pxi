# A kernel's launch, from its arguments to the driver.

# CUlaunchAttribute, as a cluster's, and CUlaunchConfig.
ctypedef struct LaunchAttribute:
    int id, padding
    unsigned int sizes[16]

ctypedef struct Launch:
    unsigned int grid[3]
    unsigned int block[3]
    unsigned int shared
    void *stream
    LaunchAttribute *attributes
    unsigned int attribute_count

ctypedef int (*PlainLaunch)(
    void *, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int,
    unsigned int, void *, void **, void **
) noexcept nogil
ctypedef int (*ConfiguredLaunch)(Launch *, void *, void **, void **) noexcept nogil
ctypedef PyObject *(*RawLaunch)(PyObject *, PyObject **, Py_ssize_t, PyObject *, Scratch *) noexcept

cdef enum:
    LEGACY_STREAM = 1
    CLUSTER_DIMENSION = 4
    LARGEST_UNSIGNED = 0xFFFFFFFF

cdef tuple launch_keywords = ("stream", "shared", "cluster", "attributes")


cdef PyObject *call_kernel(
    PyObject *self, PyObject **given, size_t flags, PyObject *names
) noexcept:
    """The vectorcall of every kernel. It counts its references by hand, as `run` does."""
    cdef Frame frame
    open_scratch(&frame, True)
    frame.scratch.framework = NULL
    cdef Py_ssize_t count = compat.compat_argument_count(flags)
    cdef PyObject *result = (<RawLaunch>launch)(self, given, count, names, &frame.scratch)
    return end_call(&frame, result) if frame.held or frame.exports else result


cdef inline object launch(
    PyObject *self, PyObject **given, Py_ssize_t count, PyObject *names, Scratch *scratch
):
    cdef PyObject *kernel = <PyObject *>(<Kernel>self).launching
    cdef Launch config
    cdef bint has_stream = False
    if kernel == <PyObject *>None or count != (<Launching>kernel).count + 2:
        refuse_count(launching_of(<Kernel>self), count)
    read_dimensions(given[0], config.grid, "grid")
    read_dimensions(given[1], config.block, "block")
    cdef void **pointers = place_for_kernel(<Launching>kernel, given + 2, scratch)
    config.shared, config.stream, config.attribute_count = 0, NULL, 0
    if names:
        has_stream = read_keywords(<Launching>kernel, given + count, <tuple>names, &config, scratch)
    if not (has_volume(config.grid) and has_volume(config.block)):
        return None
    if scratch.framework and not has_stream:
        config.stream = framework_stream(<Launching>kernel, scratch)
    if config.shared > (<Launching>kernel).shared_allowed:
        allow_shared(<Launching>kernel, config.shared)
    cdef int status = call_driver(<Launching>kernel, &config, pointers)
    if status:
        retry_or_raise(<Launching>kernel, status, &config, pointers)
    return None


cdef int refuse_count(Launching kernel, Py_ssize_t count) except -1:
    raise TypeError(
        f"this kernel takes a grid, a block and {kernel.count} arguments ({kernel.signature}), "
        + (f"but {count - 2} were given" if count >= 2 else "but the grid or the block is missing")
    )


cdef inline bint has_volume(unsigned int *sizes) noexcept:
    return sizes[0] and sizes[1] and sizes[2]


cdef inline int read_dimensions(PyObject *value, unsigned int *sizes, const char *name) except -1:
    cdef uint64_t bits = 0
    sizes[1] = sizes[2] = 1
    if not fits(value, LARGEST_UNSIGNED, &bits):
        return read_other_dimensions(<object>value, sizes, name)
    sizes[0] = bits
    return 0


cdef int read_other_dimensions(object value, unsigned int *sizes, const char *name) except -1:
    cdef tuple parts = tuple(value) if isinstance(value, (tuple, list)) else (value,)
    cdef Py_ssize_t index
    if not 1 <= len(parts) <= 3:
        raise ValueError(f"{name.decode()} must be an integer or up to three, not {len(parts)}")
    for index in range(len(parts)):
        sizes[index] = to_bits(parts[index], 0, LARGEST_UNSIGNED, 0, name)
    return 0


cdef inline void **place_for_kernel(
    Launching kernel, PyObject **given, Scratch *scratch
) except NULL:
    cdef Py_ssize_t index = 0, count = kernel.count
    cdef void **pointers = <void **>take_room(
        scratch, count, 2 * sizeof(uint64_t), sizeof(uint64_t)
    )
    cdef uint64_t *cells = <uint64_t *>(pointers + count)
    cdef KernelParameter *parameters = kernel.parameters
    # The first loop calls nothing, so all that it needs stays in registers.
    while index < count and read_fast(&parameters[index].fast_path, given[index], &cells[index]):
        pointers[index] = &cells[index]
        index += 1
    for index in range(index, count):
        cell, parameter = &cells[index], &parameters[index]
        pointers[index] = cell
        if not read_fast(&parameter.fast_path, given[index], cell):
            pointers[index] = place_slowly(kernel, given[index], parameter, cell, scratch)
    return pointers


cdef void *place_slowly(
    Launching kernel, PyObject *given, KernelParameter *parameter, uint64_t *cell, Scratch *scratch
) except NULL:
    value = <object>given
    cdef Parameter *param = &parameter.param
    cdef TypeInfo *info = type_info(value)
    if parameter.category == BYTES:
        return bytes_of(value, info, param, scratch)
    if parameter.category == NUMBER:
        # One item of an array would convert too, and is far more likely in the wrong place.
        if (info.is_tensor or info.is_buffer and class_has(value, "__len__")) and getattr(
            value, "ndim", 1
        ):
            raise wrong_type(param.name, "a number", value)
        cell[0] = convert(<ScalarConverter>param.converter, value, param.name, NULL)
    elif info.category == TENSOR or is_for_devices(value, info):
        cell[0] = <uintptr_t>held_tensor(scratch, value, info, param, 0)
    else:
        cell[0] = convert(kernel.addresses, value, param.name, scratch)
        if 0 < cell[0] < LOWEST_ADDRESS:
            raise ValueError(f"{param.name.decode()} is a pointer, and {cell[0]} is no address")
    return cell


cdef void *bytes_of(object value, TypeInfo *info, Parameter *param, Scratch *scratch) except NULL:
    cdef void *start
    cdef size_t size
    cdef Py_buffer *view = NULL
    if info.category == STRUCT:
        start, size = (<StructState>value).address, (<StructState>value).converter.size
    elif info.category == HANDLE:
        start, size = (<HandleState>value).address, (<Converter>(<HandleState>value).converter).size
    elif info.category == THEIR_STRUCT and info.size:
        start, size = foreign_pointer(value, param.name), info.size
    elif PyObject_CheckBuffer(value) and (view := export_to(scratch, value, param)) != NULL:
        start, size = view.buf, view.len
    else:
        raise wrong_type(param.name, "a struct, a buffer, or a value of ctypes or NumPy", value)
    if param.least and size != param.least:
        raise TypeError(f"{param.name.decode()} must have {param.least} bytes, not {size}")
    return not_null(start, param.name)


cdef bint read_keywords(
    Launching kernel, PyObject **given, tuple names, Launch *config, Scratch *scratch
) except -1:
    """Return whether a stream was given."""
    cdef PyObject *values[4]
    cdef PyObject **known = PySequence_Fast_ITEMS(launch_keywords)
    cdef Py_ssize_t index, place
    values[0] = values[1] = values[2] = values[3] = <PyObject *>None
    for index in range(len(names)):
        place = 0
        while place < 4 and known[place] != PySequence_Fast_ITEMS(names)[index]:
            place += 1
        values[place if place < 4 else keyword_place(names[index])] = given[index]
    if values[0] != <PyObject *>None:
        stream = convert(kernel.streams, <object>values[0], "stream", NULL)
        config.stream = <void *><uintptr_t>stream
    if values[1] != <PyObject *>None:
        config.shared = to_bits(<object>values[1], 0, LARGEST_UNSIGNED, 0, "shared")
    if values[2] != <PyObject *>None or values[3] != <PyObject *>None:
        read_attributes(kernel, values[2], values[3], config, scratch)
    return values[0] != <PyObject *>None


cdef Py_ssize_t keyword_place(object name) except -1:
    if name not in launch_keywords:
        raise TypeError(f"a launch takes {', '.join(launch_keywords)} by name, but not {name!r}")
    return launch_keywords.index(name)


cdef inline int read_attributes(
    Launching kernel, PyObject *cluster, PyObject *others, Launch *config, Scratch *scratch
) except -1:
    cdef tuple listed = () if others == <PyObject *>None else as_tuple(<object>others, "attributes")
    cdef size_t count = len(listed)
    config.attributes = <LaunchAttribute *>take_room(scratch, count + 1, sizeof(LaunchAttribute), 8)
    if count:
        kernel.attributes.place_all(listed, <char *>config.attributes, "attributes", scratch)
    cdef LaunchAttribute *last = config.attributes + count
    if cluster != <PyObject *>None:
        memset(last, 0, sizeof(LaunchAttribute))
        last.id, count = CLUSTER_DIMENSION, count + 1
        read_dimensions(cluster, last.sizes, "cluster")
        if not has_volume(last.sizes):
            raise ValueError("a cluster must have at least one block")
    config.attribute_count = count
    return 0


cdef void *framework_stream(Launching kernel, Scratch *scratch) except? NULL:
    cdef void *stream = NULL
    if (<DLPackExchange *>scratch.framework).current_stream(ON_CUDA, scratch.device, &stream):
        compat.compat_owned(NULL)
    # The framework's NULL is the legacy stream, even where ours is each thread's own.
    kernel.plain.find()
    return <void *>LEGACY_STREAM if stream == NULL and kernel.library.per_thread else stream


cdef bint allow_shared(Launching kernel, unsigned int size) except -1:
    """Return whether the function's limit had to be raised."""
    limit, is_raised = kernel.allow_shared(size)
    kernel.shared_allowed = max(limit, kernel.shared_allowed)
    return is_raised


cdef inline int call_driver(Launching kernel, Launch *config, void **pointers) except? -1:
    cdef int status
    cdef void *function = kernel.function
    cdef PyObject *info = <PyObject *>kernel.plain
    if config.attribute_count:
        info = <PyObject *>kernel.configured
    cdef void *entry = (<FunctionInfo>info).call.address or (<FunctionInfo>info).find()
    with nogil:
        if config.attribute_count:
            status = (<ConfiguredLaunch>entry)(config, function, pointers, NULL)
        else:
            status = (<PlainLaunch>entry)(
                function, config.grid[0], config.grid[1], config.grid[2], config.block[0],
                config.block[1], config.block[2],
                config.shared, config.stream, pointers, NULL
            )
    return status


cdef int retry_or_raise(Launching kernel, int status, Launch *config, void **pointers) except -1:
    # A limit of shared memory is for one device, and this launch may be on another.
    if status == INVALID_VALUE and config.shared and allow_shared(kernel, config.shared):
        status = call_driver(kernel, config, pointers)
    if not status:
        return 0
    member = capi.from_signed(kernel.library.statuses, status)
    name = (kernel.configured if config.attribute_count else kernel.plain).c_name
    raise errors_module().error_for(member, name, (), None, kernel.library)
