# Around a function's body: its arguments by name, what it holds, and the form of its result.

from cpython.exc cimport PyErr_Fetch, PyErr_Restore
from libc.errno cimport errno

# The path of every call counts its references by hand. An error is NULL, as in C.
ctypedef PyObject *(*RawBody)(Call *) noexcept
ctypedef PyObject *(*RawEntry)(Record *, PyObject **, Py_ssize_t, PyObject *) noexcept

# A body sees only the first member.
ctypedef struct Frame:
    Call call
    PyObject *info
    # The status, unless it is the library's first success.
    PyObject *status
    # The body has returned the whole result.
    uint8_t is_whole_result
    # The caller's buffer takes the place of the function's one output.
    uint8_t has_no_output
    # The scratch space and all after it are set up when the call first needs to hold something.
    uint8_t has_scratch
    Scratch scratch
    # The last CallEnding, which leads to the others.
    PyObject *ending
    PyObject *held
    Export *exports
    uint64_t room[400]

ctypedef PyObject *(*RawResult)(Frame *, PyObject *) noexcept
ctypedef int (*RawEnding)(Frame *) noexcept


cdef class CallEnding:
    """Something to do when a call ends, whether it succeeds or fails."""

    cdef bint has_succeeded
    cdef PyObject *previous

    cdef int finish(self) except -1:
        raise NotImplementedError


cdef int add_ending(Frame *frame, CallEnding ending) except -1:
    hold(scratch_of(&frame.call), ending)
    ending.previous, frame.ending = frame.ending, <PyObject *>ending
    return 0


cdef PyObject *enter(PyObject *self, PyObject **given, Py_ssize_t count, PyObject *names) noexcept:
    cdef Record *record = <Record *>compat.compat_module_data(self)
    cdef void *plain_count = compat.compat_published(<void **>&record.plain_count)
    if likely(names == NULL) and likely(count == <Py_ssize_t>plain_count):
        return run(record, given)
    return slow_entry(record, given, count, names)


cdef object enter_slowly(Record *record, PyObject **given, Py_ssize_t count, PyObject *names):
    if record.info == NULL:
        record.read(record)
    if names or count != (<FunctionInfo>record.info).parameter_count:
        values = arranged(<FunctionInfo>record.info, given, count, names)
        given = PySequence_Fast_ITEMS(values)
    if (<FunctionInfo>record.info).answers:
        return remembered(record, given)
    return run_arranged(record, given)


# Through variables, so that the compiler leaves them out of `enter`.
cdef RawEntry slow_entry = <RawEntry>enter_slowly
cdef RawResult slow_ending = finish


cdef inline PyObject *run(Record *record, PyObject **given) noexcept:
    cdef Frame frame
    frame.call = (<FunctionInfo>record.info).call
    frame.call.given, frame.info = given, record.info
    frame.status, frame.is_whole_result, frame.has_no_output, frame.has_scratch = (
        NULL, False, False, False
    )
    cdef PyObject *outputs = (<RawBody>record.body)(&frame.call)
    if likely((<FunctionInfo>frame.info).result_style == OUTPUTS_ALONE and not holds(&frame)):
        return outputs
    return slow_ending(&frame, outputs)


cdef object run_arranged(Record *record, PyObject **given):
    return compat.compat_owned(run(record, given))


cdef PyObject *finish(Frame *frame, PyObject *outputs) noexcept:
    cdef PyObject *result = outputs
    cdef bint has_status = (<FunctionInfo>frame.info).result_style != OUTPUTS_ALONE
    if outputs and has_status and not frame.is_whole_result:
        result = (<RawResult>with_status)(frame, outputs)
        Py_XDECREF(outputs)
    return end_call(frame, result) if holds(frame) else result


cdef inline bint holds(Frame *frame) noexcept:
    return frame.has_scratch and (frame.held != NULL or frame.exports != NULL)


cdef inline int output_count(Frame *frame) noexcept:
    return 0 if frame.has_no_output else (<FunctionInfo>frame.info).output_count


cdef inline void open_scratch(Frame *frame, bint has_stack_room) noexcept:
    frame.has_scratch = True
    frame.scratch.next = <char *>frame.room
    frame.scratch.left = sizeof(frame.room) if has_stack_room else 0
    frame.scratch.held, frame.scratch.exports = &frame.held, &frame.exports
    frame.scratch.reader = frame.ending = frame.held = NULL
    frame.exports = NULL


cdef inline PyObject *end_call(Frame *frame, PyObject *result) noexcept:
    """Let go of all that the call holds."""
    if not likely(result and frame.scratch.reader == NULL and frame.ending == NULL):
        return end_with_care(frame, result)
    release_scratch(&frame.scratch)
    return result


cdef PyObject *end_with_care(Frame *frame, PyObject *result) noexcept:
    """Letting go can run code, which must not see the call's exception."""
    cdef PyObject *error[3]
    error[0] = error[1] = error[2] = NULL
    if result == NULL:
        PyErr_Fetch(&error[0], &error[1], &error[2])
    if (frame.scratch.reader or frame.ending) and (<RawEnding>settle)(frame):
        Py_XDECREF(result)
        for index in range(3):
            Py_XDECREF(error[index])
        result = NULL
        PyErr_Fetch(&error[0], &error[1], &error[2])
    release_scratch(&frame.scratch)
    if result == NULL:
        PyErr_Restore(error[0], error[1], error[2])
    return result


cdef inline void release_scratch(Scratch *scratch) noexcept:
    cdef Export *exports = scratch.exports[0]
    while exports:
        PyBuffer_Release(&exports.view)
        exports = exports.previous
    Py_XDECREF(scratch.held[0])


cdef int settle(Frame *frame) except -1:
    cdef PyObject *ending = frame.ending
    end_reading(frame.scratch.reader)
    while ending:
        (<CallEnding>ending).finish()
        ending = (<CallEnding>ending).previous
    return 0


cdef object both(Call *call, object first, object second):
    """Return two outputs, with no tuple made in vain."""
    cdef Frame *frame = <Frame *>call
    if (<FunctionInfo>frame.info).result_style == OUTPUTS_ALONE or frame.status:
        return first, second
    frame.is_whole_result = True
    return (<FunctionInfo>frame.info).library.first_success, first, second


cdef object with_status(Frame *frame, object outputs):
    cdef PyObject *library = <PyObject *>(<FunctionInfo>frame.info).library
    cdef PyObject *status = frame.status or <PyObject *>(<BoundLibrary>library).first_success
    if output_count(frame) == 1:
        return <object>status, outputs
    if output_count(frame):
        return (<object>status,) + <tuple>outputs
    if (<FunctionInfo>frame.info).result_style == STATUS_KEPT:
        return <object>status
    return (<object>status,) if frame.status else (<BoundLibrary>library).done


cdef list arranged(FunctionInfo info, PyObject **given, Py_ssize_t count, PyObject *names):
    """Put keywords and defaults in their places."""
    cdef list values = info.defaults.copy()
    cdef Py_ssize_t index
    if count > len(values):
        raise TypeError(f"{info.name}() takes {len(values)} arguments, but {count} were given")
    for index in range(count):
        values[index] = <object>given[index]
    for index, name in enumerate(<tuple>names if names else ()):
        position = info.positions.get(name)
        if position is None:
            raise TypeError(f"{info.name}() got an unexpected keyword argument {name!r}")
        if <Py_ssize_t>position < count:
            raise TypeError(f"{info.name}() got multiple values for argument {name!r}")
        values[position] = <object>given[count + index]
    for index in range(count, len(values)):
        if values[index] is missing:
            name = list(info.positions)[index]
            raise TypeError(f"{info.name}() is missing its argument {name!r}")
    return values


cdef object remembered(Record *record, PyObject **given):
    """Ask the library once for each code that the enum names."""
    cdef uint64_t code = 0
    cdef PyObject **answers = (<FunctionInfo>record.info).answers
    cdef bint is_small = fits(given[0], REMEMBERED_CODES - 1, &code)
    if is_small and answers[code]:
        return <object>answers[code]
    result = run_arranged(record, given)
    converter = <EnumConverter>(<FunctionInfo>record.info).call.parameters[0].converter
    if is_small and converter.to_python(code).name is not None:
        Py_INCREF(result)
        compat.compat_publish(<void **>&answers[code], <PyObject *>result)
    return result


cdef inline FunctionInfo info_of(Call *call):
    return <FunctionInfo>(<Frame *>call).info


cdef void *find_function(Call *call) except NULL:
    return info_of(call).find()


cdef void *query(Call *call) except NULL:
    """Return the function that tells the size of this one's output."""
    cdef FunctionInfo info = info_of(call)
    return function_named(info.library, info.query).find()


cdef void *status_struct(Call *call) except NULL:
    """Return where a status that is a struct goes."""
    status = new_struct(info_of(call).library.status_struct)
    hold(scratch_of(call), status)
    (<Frame *>call).status = <PyObject *>status
    return (<Struct>status).address


cdef int note_status(Call *call, long long code) except -1:
    """For a library that has more than one success."""
    cdef BoundLibrary library = info_of(call).library
    status = library.this_thread.status = capi.from_signed(library.statuses, code)
    (<Frame *>call).status = <PyObject *>status
    return hold(scratch_of(call), status)


cdef int defer(Call *call, int change) except -1:
    """Count the calls after which the library puts this thread's work off."""
    state = info_of(call).library.this_thread
    state.depth = max(getattr(state, "depth", 0) + change, 0)
    return 0


cdef bint is_finished(Call *call) except -1:
    cdef BoundLibrary library = info_of(call).library
    if (<Frame *>call).status not in (NULL, <PyObject *>library.first_success):
        return library.statuses == NULL
    return not getattr(library.this_thread, "depth", 0)


cdef int negative_count(Call *call, long long count) except -1:
    cdef int system_code = errno
    cdef FunctionInfo info = info_of(call)
    if info.raises:
        raise errors_module().error_for_count(count, system_code, info.c_name, info.library)
    return 0


cdef int last_error(Call *call, int code, bint clears) except? -1:
    return (<FunctionInfo>(<Frame *>call).info).library.with_last_error(code, clears)


cdef object failure_of(Call *call, long long code):
    return failure_with(call, code, None)


cdef object failure_with(Call *call, long long code, tuple outputs):
    """Raise, or return the whole result. `outputs` is None if none has a value on failure."""
    cdef Frame *frame = <Frame *>call
    cdef FunctionInfo info = <FunctionInfo>frame.info
    cdef BoundLibrary library = info.library
    frame.is_whole_result = True
    status = capi.from_signed(library.statuses, code) if library.statuses else <object>frame.status
    if library.has_last_error and not info.reads_last_error:
        library.move_last_error(code)
    if not info.raises:
        if outputs is None:
            return library.failure(status, output_count(frame))
        return (status,) + outputs
    subject = <object>call.given[0] if info.has_log and info.parameter_count else None
    outputs = outputs or (None,) * output_count(frame)
    raise errors_module().error_for(status, info.c_name, outputs, subject, library)
