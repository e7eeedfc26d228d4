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
    # The driver does not read these.
    bint has_stream
    unsigned int *cluster

ctypedef int (*PlainLaunch)(
    void *, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int,
    unsigned int, void *, void **, void **
) noexcept nogil
ctypedef int (*ConfiguredLaunch)(Launch *, void *, void **, void **) noexcept nogil
ctypedef PyObject *(*RawLaunch)(PyObject *, PyObject **, Py_ssize_t, PyObject *, Scratch *) noexcept

cdef enum:
    INVALID_HANDLE = 400
    CLUSTER_DIMENSION = 4
    LARGEST_UNSIGNED = 0xFFFFFFFF

cdef Arrays no_arrays = Arrays(NO_DEVICE, NULL, NULL, 0, NULL, NULL)
cdef tuple launch_keywords = ("stream", "shared", "cluster", "attributes")


cdef PyObject *call_kernel(
    PyObject *self, PyObject **given, size_t flags, PyObject *names
) noexcept:
    """The vectorcall of every kernel. It counts its references by hand, as an entry does."""
    cdef Call call
    call.held, call.exports = NULL, NULL
    cdef Py_ssize_t count = compat.compat_argument_count(flags)
    cdef Scratch *scratch = open_scratch(&call, True)
    cdef PyObject *result = (<RawLaunch>launch)(self, given, count, names, scratch)
    return end_call(&call, result) if call.held or call.exports else result


cdef inline object launch(
    PyObject *self, PyObject **given, Py_ssize_t count, PyObject *names, Scratch *scratch
):
    cdef PyObject *kernel = <PyObject *>(<Kernel>self).launching
    cdef Launch config
    cdef Conversion conversion
    cdef int status
    if not likely(kernel != <PyObject *>None and count == (<Launching>kernel).count + 2):
        kernel = launching_for(<Kernel>self, count)
    cdef PyObject *launcher = <PyObject *>(<Launching>kernel).launcher
    cdef Limits *sole = (<Launching>kernel).sole
    read_dimensions(given[0], config.grid, "grid")
    read_dimensions(given[1], config.block, "block")
    given, count = given + 2, count - 2
    cdef KernelParameter *parameters = (<Launching>kernel).parameters
    # A pointer to each argument, and then a cell for each.
    cdef void **pointers = <void **>take_room(scratch, count, 2 * sizeof(void *), sizeof(void *))
    cdef Py_ssize_t done = place_plain_arguments(parameters, given, count, pointers)
    cdef Arrays *arrays = &no_arrays
    if not likely(done == count):
        conversion = Conversion(launcher, given, count, scratch, no_arrays)
        place_other_kernel_arguments(parameters, done, pointers, &conversion)
        arrays = &conversion.arrays
    config.shared, config.stream, config.attribute_count = 0, NULL, 0
    config.has_stream, config.cluster = False, NULL
    if names:
        read_keywords(<Launcher>launcher, given + count, <tuple>names, &config, scratch)
    # With one device and one stream there is nothing to choose, if the thread has a context.
    if likely(sole and is_allowed(sole, &config)) and (
        likely(done == count) or takes_only_stream(arrays, &config)
    ):
        with nogil:
            status = call_driver(<Launcher>launcher, sole.function, &config, pointers)
        if likely(not status):
            return None
        if status != INVALID_CONTEXT and status != INVALID_HANDLE:
            raise driver_error(<Launcher>launcher, status, launch_function(&config))
    if has_volume(config.grid):
        launch_in_place(<Kernel>self, &config, pointers, arrays, True)
    return None


cdef inline bint has_volume(unsigned int *sizes) noexcept:
    return sizes[0] and sizes[1] and sizes[2]


@cython.cdivision(True)
cdef inline bint is_allowed(Limits *limits, Launch *config) noexcept nogil:
    """Whether the launch has work, and needs no more than one before it. Zero less one is large."""
    cdef unsigned int *grid = config.grid
    cdef unsigned int *block = config.block
    cdef unsigned int *cluster = config.cluster
    if grid[0] - 1U >= 0x7FFFFFFFU or grid[1] - 1U >= 0xFFFFU or grid[2] - 1U >= 0xFFFFU:
        return False
    if block[0] | block[1] >= 2048 or block[2] > 64 or config.shared > limits.shared:
        return False
    if block[0] * block[1] * block[2] - 1U >= limits.threads:
        return False
    if likely(cluster == NULL):
        return True
    if cluster[0] | cluster[1] | cluster[2] >= 256:
        return False
    if cluster[0] * cluster[1] * cluster[2] - 1U >= limits.cluster:
        return False
    return not (grid[0] % cluster[0] or grid[1] % cluster[1] or grid[2] % cluster[2])


cdef inline bint takes_only_stream(Arrays *arrays, Launch *config) noexcept:
    """Use the arrays' stream, and return whether that leaves nothing to wait for."""
    if arrays.exporters or arrays.stream_count > 1:
        return False
    if arrays.stream_count:
        if config.has_stream:
            return config.stream == arrays.streams[0].handle
        config.stream = arrays.streams[0].handle
    return True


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


cdef int read_keywords(
    Launcher launcher, PyObject **given, tuple names, Launch *config, Scratch *scratch
) except -1:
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
        stream = convert(launcher.streams, <object>values[0], "stream", NULL)
        config.stream, config.has_stream = <void *><uintptr_t>stream, True
    if values[1] != <PyObject *>None:
        config.shared = to_bits(<object>values[1], 0, LARGEST_UNSIGNED, 0, "shared")
    if values[2] != <PyObject *>None or values[3] != <PyObject *>None:
        read_attributes(launcher, values[2], values[3], config, scratch)
    return 0


cdef Py_ssize_t keyword_place(object name) except -1:
    if name not in launch_keywords:
        raise TypeError(f"a launch takes {', '.join(launch_keywords)} by name, but not {name!r}")
    return launch_keywords.index(name)


cdef inline int read_attributes(
    Launcher launcher, PyObject *cluster, PyObject *others, Launch *config, Scratch *scratch
) except -1:
    cdef tuple listed = () if others == <PyObject *>None else as_tuple(<object>others, "attributes")
    cdef size_t index, count = len(listed)
    config.attributes = <LaunchAttribute *>take_room(scratch, count + 1, sizeof(LaunchAttribute), 8)
    if count:
        launcher.attributes.place_all(listed, <char *>config.attributes, "attributes", scratch)
        for index in range(count):
            if config.attributes[index].id == CLUSTER_DIMENSION:
                config.cluster = config.attributes[index].sizes
    cdef LaunchAttribute *last = config.attributes + count
    if cluster != <PyObject *>None:
        memset(last, 0, sizeof(LaunchAttribute))
        last.id, config.cluster, count = CLUSTER_DIMENSION, last.sizes, count + 1
        read_dimensions(cluster, last.sizes, "cluster")
        if not has_volume(last.sizes):
            raise ValueError("a cluster must have at least one block")
    config.attribute_count = count
    return 0


cdef int launch_in_place(
    Kernel kernel, Launch *config, void **pointers, Arrays *arrays, bint may_retry
) except -1:
    cdef Launcher launcher = kernel.launching.launcher
    cdef Machine *machine = &launcher.machine
    cdef Limits *limits = kernel.launching.limits
    cdef Place place = Place(NO_DEVICE, NULL, NULL, NULL)
    cdef int status
    if config.has_stream:
        place.stream = config.stream
    with nogil:
        status = choose_place(machine, arrays, config.has_stream, &place)
        status = status or enter_context(machine, place.context, &place)
        if not status:
            limits += place.device
            try:
                if arrays.exporters or not is_allowed(limits, config):
                    with gil:
                        prepare_launch(kernel, limits, config, arrays, &place)
                config.stream = place.stream
                status = wait_for_arrays(machine, arrays, &place)
                if not status:
                    status = call_driver(launcher, limits.function, config, pointers)
                    noted(&place, launch_function(config), status)
            finally:
                leave_context(machine, place.context)
    if likely(not status):
        return 0
    if status == CONTEXT_IS_DESTROYED and may_retry and place.context:
        # After a reset of its device, a primary context must be retained again.
        machine.primaries[place.device] = NULL
        return launch_in_place(kernel, config, pointers, arrays, False)
    if status == STREAM_OF_ANOTHER_DEVICE:
        raise ValueError(
            f"stream is of device {place.device}, but {arrays.first_argument.decode()} is on "
            f"device {arrays.device}: pass a stream of that device, or none"
        )
    if status == ACROSS_CAPTURES:
        raise ValueError(
            f"{place.cause.decode()} names another stream, and waiting for it would break the "
            "capture of a graph: pass the stream that is being captured as `stream`"
        )
    raise driver_error(launcher, status, place.cause)


cdef int prepare_launch(
    Kernel kernel, Limits *limits, Launch *config, Arrays *arrays, Place *place
) except -1:
    cdef Machine *machine = &kernel.launching.launcher.machine
    cdef uint64_t capture = 0
    if not is_allowed(limits, config):
        grid, block = as_sizes(config.grid), as_sizes(config.block)
        function, threads, shared, cluster = kernel.target.prepare(
            place.device, grid, block, config.shared, as_sizes(config.cluster)
        )
        with cython.critical_section(kernel):
            limits.function = <void *><uintptr_t>function
            limits.shared = max(<uint64_t>shared, limits.shared)
            limits.cluster = max(<uint64_t>cluster, limits.cluster)
            # Other threads read these with no lock, and only once there are threads to launch.
            compat.compat_publish(<void **>&limits.threads, <void *><uintptr_t>threads)
    if arrays.exporters:
        with nogil:
            capture_of(machine, place.stream, &capture)
        # In DLPack it is the producer that makes the consumer's stream wait.
        for array in () if capture else <list>arrays.exporters:
            export_dlpack(array, {"stream": <uintptr_t>place.stream or machine.default_stream})
    return 0


cdef tuple as_sizes(unsigned int *sizes):
    return (sizes[0], sizes[1], sizes[2]) if sizes else None


cdef inline const char *launch_function(Launch *config) noexcept nogil:
    if config.attribute_count:
        return "cuLaunchKernelEx"
    return "cuLaunchKernel"


cdef inline int call_driver(
    Launcher launcher, void *function, Launch *config, void **pointers
) noexcept nogil:
    if config.attribute_count:
        entry = <ConfiguredLaunch>launcher.configured.address
        return entry(config, function, pointers, NULL)
    return (<PlainLaunch>launcher.plain.address)(
        function, config.grid[0], config.grid[1], config.grid[2], config.block[0], config.block[1],
        config.block[2], config.shared, config.stream, pointers, NULL
    )


cdef object driver_error(Launcher launcher, int status, const char *function):
    member = capi.from_signed(launcher.library.statuses, status)
    return errors_module().error_for(member, function.decode(), (), None, launcher.library)
