# Where a launch runs: its device, its context and its stream. None of this needs the GIL.

cdef enum:
    NO_DEVICE = -1
    LEGACY_STREAM = 1
    THREADS_STREAM = 2
    DISABLE_TIMING = 2
    DEVICE_MEMORY = 2
    # The driver's statuses, and then the refusals of this file.
    INVALID_CONTEXT = 201
    CONTEXT_IS_DESTROYED = 709
    CAPTURE_IMPLICIT = 906
    STREAM_OF_ANOTHER_DEVICE = -1
    ACROSS_CAPTURES = -2

ctypedef struct DriverCalls:
    int (*get_context)(void **) noexcept nogil
    int (*get_device)(int *) noexcept nogil
    int (*push)(void *) noexcept nogil
    int (*pop)(void **) noexcept nogil
    int (*retain_primary)(void **, int) noexcept nogil
    # Unlike cuStreamGetDevice, it may be called during a capture.
    int (*stream_context)(void *, void **) noexcept nogil
    int (*pointer_attributes)(unsigned int, int *, void **, void *) noexcept nogil
    # CUDA 12's has one output fewer.
    int (*capture_info)(void *, int *, uint64_t *, void *, void *, void *, void *) noexcept nogil
    int (*create_event)(void **, unsigned int) noexcept nogil
    int (*record_event)(void *, void *) noexcept nogil
    int (*wait_for_event)(void *, void *, unsigned int) noexcept nogil
    int (*destroy_event)(void *) noexcept nogil

# In the order of that struct.
cdef tuple DRIVER_CALLS = (
    "cuCtxGetCurrent", "cuCtxGetDevice", "cuCtxPushCurrent", "cuCtxPopCurrent",
    "cuDevicePrimaryCtxRetain", "cuStreamGetCtx", "cuPointerGetAttributes",
    "cuStreamGetCaptureInfo", "cuEventCreate", "cuEventRecord", "cuStreamWaitEvent",
    "cuEventDestroy",
)

ctypedef struct Machine:
    DriverCalls calls
    int device_count
    # Each is retained at its first use, and until the process exits.
    void **primaries
    # What NULL stands for in this process.
    uintptr_t default_stream

ctypedef struct NamedStream:
    void *handle
    const char *argument

# What a launch's arrays say.
ctypedef struct Arrays:
    int device
    const char *first_argument
    NamedStream *streams
    Py_ssize_t stream_count
    # The last table that was asked for its stream.
    DLPackExchange *asked
    # A list of those that must be told the launch's stream, or NULL.
    PyObject *exporters

ctypedef struct Place:
    int device
    # The one to make current, or NULL if the thread's own will do.
    void *context
    void *stream
    # After a failure: the driver's function, or the argument that was refused.
    const char *cause


cdef inline int noted(Place *place, const char *function, int status) noexcept nogil:
    if status:
        place.cause = function
    return status


cdef inline bint is_default(void *stream) noexcept nogil:
    """Such a handle means a stream of whichever context is current."""
    return <uintptr_t>stream <= THREADS_STREAM


cdef inline bint is_same_stream(Machine *machine, void *one, void *other) noexcept nogil:
    cdef uintptr_t default = machine.default_stream
    return (<uintptr_t>one or default) == (<uintptr_t>other or default)


cdef int device_of_address(Machine *machine, void *address) noexcept nogil:
    """Pinned and managed memory is on none."""
    cdef int memory_type = 0, is_managed = 0, device = NO_DEVICE
    cdef int[3] attributes = [2, 8, 9]
    cdef (void *)[3] values = [&memory_type, &is_managed, &device]
    if machine.calls.pointer_attributes(3, attributes, values, address):
        return NO_DEVICE
    return device if memory_type == DEVICE_MEMORY and not is_managed else NO_DEVICE


cdef int device_of_stream(
    Machine *machine, void *stream, void **context, int *device, Place *place
) noexcept nogil:
    cdef int status = noted(place, "cuStreamGetCtx", machine.calls.stream_context(stream, context))
    device[0] = 0
    if status or machine.device_count == 1:
        return status
    if status := noted(place, "cuCtxPushCurrent", machine.calls.push(context[0])):
        return status
    status = noted(place, "cuCtxGetDevice", machine.calls.get_device(device))
    leave_context(machine, context[0])
    return status


cdef int choose_place(
    Machine *machine, Arrays *arrays, bint has_stream, Place *place
) noexcept nogil:
    """`place.stream` is the one that was given, or else NULL."""
    cdef void *context = NULL
    cdef int status, device = NO_DEVICE
    cdef Py_ssize_t index
    place.device, place.context = arrays.device, NULL
    for index in range(1 if has_stream else arrays.stream_count):
        stream = place.stream if has_stream else arrays.streams[index].handle
        if not is_default(stream):
            if status := device_of_stream(machine, stream, &context, &device, place):
                return status
            if place.device != NO_DEVICE and device != place.device:
                if has_stream:
                    place.device = device
                    return STREAM_OF_ANOTHER_DEVICE
                # CuPy names the stream of its current device, wherever the array is.
                continue
            place.device, place.context = device, context
        place.stream = stream
        break
    return choose_context(machine, place)


cdef inline int choose_context(Machine *machine, Place *place) noexcept nogil:
    cdef void *current = NULL
    cdef int device = 0
    cdef int status = noted(place, "cuCtxGetCurrent", machine.calls.get_context(&current))
    if current and machine.device_count > 1:
        status = noted(place, "cuCtxGetDevice", machine.calls.get_device(&device))
    if place.device == NO_DEVICE:
        place.device = device
    if status or current and device == place.device:
        place.context = NULL
        return status
    if place.context == NULL:
        primary = &machine.primaries[place.device]
        if primary[0] == NULL:
            status = machine.calls.retain_primary(primary, place.device)
        place.context = primary[0]
    return noted(place, "cuDevicePrimaryCtxRetain", status)


cdef inline int enter_context(Machine *machine, void *context, Place *place) noexcept nogil:
    return noted(place, "cuCtxPushCurrent", machine.calls.push(context)) if context else 0


cdef inline void leave_context(Machine *machine, void *context) noexcept nogil:
    if context:
        machine.calls.pop(&context)


cdef int capture_of(Machine *machine, void *stream, uint64_t *capture) noexcept nogil:
    """Give a number for the graph that the stream's work goes into, or 0 if the work is run."""
    cdef int status = 0, is_captured = 0
    cdef uint64_t identity = 0
    if machine.calls.capture_info:
        status = machine.calls.capture_info(stream, &is_captured, &identity, NULL, NULL, NULL, NULL)
    capture[0] = identity + 1 if is_captured and not status else 0
    return status


cdef int wait_for_arrays(Machine *machine, Arrays *arrays, Place *place) noexcept nogil:
    """The launch's context is current."""
    cdef uint64_t own, other
    cdef Py_ssize_t index
    for index in range(arrays.stream_count):
        named = &arrays.streams[index]
        if is_same_stream(machine, named.handle, place.stream):
            continue
        own_status = capture_of(machine, place.stream, &own)
        status = capture_of(machine, named.handle, &other)
        # A graph runs later, and cannot wait for work that is outside it.
        if own and not other:
            continue
        if own != other or own_status == CAPTURE_IMPLICIT or status == CAPTURE_IMPLICIT:
            place.cause = named.argument
            return ACROSS_CAPTURES
        if status := wait_for_stream(machine, named.handle, place):
            return status
    return 0


cdef int wait_for_stream(Machine *machine, void *stream, Place *place) noexcept nogil:
    """An event must be of its stream's context. Any stream may wait for it."""
    cdef DriverCalls *calls = &machine.calls
    cdef void *context = NULL
    cdef void *event = NULL
    cdef int status = 0
    if not is_default(stream):
        status = noted(place, "cuStreamGetCtx", calls.stream_context(stream, &context))
    if status := status or enter_context(machine, context, place):
        return status
    status = noted(place, "cuEventCreate", calls.create_event(&event, DISABLE_TIMING))
    status = status or noted(place, "cuEventRecord", calls.record_event(event, stream))
    leave_context(machine, context)
    if not status:
        status = noted(place, "cuStreamWaitEvent", calls.wait_for_event(place.stream, event, 0))
    if event:
        calls.destroy_event(event)
    return status


@cython.final
cdef class Launcher:
    """What all the kernels of one driver module share."""

    cdef BoundLibrary library
    cdef FunctionInfo plain, configured
    cdef HandleConverter streams, addresses
    cdef StructConverter attributes
    cdef Machine machine
    cdef Block primaries


cdef dict launchers = {}


cdef Launcher launcher_of(BoundLibrary library):
    """The first call starts the driver."""
    if library in launchers:
        return launchers[library]
    cdef Launcher made = Launcher.__new__(Launcher)
    cdef Machine *machine = &made.machine
    library.checked.cuInit(0)
    machine.device_count = max(library.checked.cuDeviceGetCount(), 1)
    made.primaries = new_block(machine.device_count, sizeof(void *), sizeof(void *))
    machine.primaries = <void **>made.primaries.start
    machine.default_stream = THREADS_STREAM if library.per_thread else LEGACY_STREAM
    for index, name in enumerate(DRIVER_CALLS):
        try:
            (<void **>&machine.calls)[<int>index] = function_named(library, name).find()
        except errors_module().SymbolNotFoundError:
            # A driver that cannot tell of captures is taken to have none.
            if name != "cuStreamGetCaptureInfo":
                raise
    made.library, made.plain = library, function_named(library, "cuLaunchKernel")
    made.configured = function_named(library, "cuLaunchKernelEx")
    made.plain.find()
    made.configured.find()
    made.streams = class_converter(library.module["CUstream"], HandleConverter)
    made.addresses = class_converter(library.module["CUdeviceptr"], HandleConverter)
    made.attributes = class_converter(library.module["CUlaunchAttribute"], StructConverter)
    return launchers.setdefault(library, made)
