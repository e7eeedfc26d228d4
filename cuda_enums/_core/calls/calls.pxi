# Around a function's body: its arguments by name, what it holds, and the form of its result.

from cpython.exc cimport PyErr_Fetch, PyErr_Restore
from libc.errno cimport errno

cdef extern from "cuda_enums_calls.h":
    const Py_ssize_t ARRANGED "CUDA_ENUMS_ARRANGED"

# The bits of a call's `progress`.
cdef enum:
    # Its `status` is set. Otherwise that is the library's first success.
    HAS_STATUS = 1
    # The body has returned the whole result.
    IS_WHOLE_RESULT = 2
    # The caller's buffer takes the place of the function's one output.
    HAS_NO_OUTPUT = 4
    # Its `room` begins with a Scratch, and its `ending` is the last CallEnding or NULL.
    HAS_SCRATCH = 8

# The path of every call counts its references by hand. An error is NULL, as in C.
ctypedef PyObject *(*Entry)(PyObject *, PyObject **, Py_ssize_t, PyObject *) noexcept
ctypedef PyObject *(*RawResult)(Call *, PyObject *) noexcept
ctypedef int (*RawEnding)(Call *) noexcept


cdef class CallEnding:
    """Something to do when a call ends, whether it succeeds or fails."""

    cdef bint has_succeeded
    cdef PyObject *previous

    cdef int finish(self) except -1:
        raise NotImplementedError


cdef int add_ending(Call *call, CallEnding ending) except -1:
    hold(scratch_of(call), ending)
    ending.previous, call.ending = call.ending, <PyObject *>ending
    return 0


cdef object arrange(PyObject *self, PyObject **given, Py_ssize_t count, PyObject *names):
    """Where an entry sends a first call, one with keywords or defaults, and a remembered one."""
    cdef Record *record = <Record *>function_in(self)
    if compat.compat_published(<void **>&record.info) == NULL:
        record.read(record)
    if names or count != (<FunctionInfo>record.info).parameter_count:
        values = arranged(<FunctionInfo>record.info, given, count, names)
        given = PySequence_Fast_ITEMS(values)
    if (<FunctionInfo>record.info).answers:
        return remembered(self, given)
    return run_arranged(self, given)


cdef inline object run_arranged(PyObject *self, PyObject **given):
    cdef Entry entry = <Entry>(<Record *>function_in(self)).method.ml_meth
    return compat.compat_owned(entry(self, given, ARRANGED, NULL))


cdef PyObject *finish(Call *call, PyObject *outputs) noexcept:
    """Where an entry sends a result that needs its status, or a call that holds something."""
    cdef PyObject *result = outputs
    cdef bint lacks_status = call.function.returns_status and not call.progress & IS_WHOLE_RESULT
    if outputs != NULL and lacks_status:
        result = (<RawResult>with_status)(call, outputs)
        Py_XDECREF(outputs)
    return end_call(call, result) if call.held or call.exports else result


cdef inline PyObject *info_in(Call *call) noexcept:
    """`info_of` with no reference, for the paths where counting one would show."""
    return (<Record *>call.function).info


cdef inline FunctionInfo info_of(Call *call):
    return <FunctionInfo>info_in(call)


cdef inline PyObject *status_of(Call *call) noexcept:
    return call.status if call.progress & HAS_STATUS else NULL


cdef inline int set_status(Call *call, object status) except -1:
    hold(scratch_of(call), status)
    call.status, call.progress = <PyObject *>status, call.progress | HAS_STATUS
    return 0


cdef inline int output_count(Call *call) noexcept:
    return 0 if call.progress & HAS_NO_OUTPUT else (<FunctionInfo>info_in(call)).output_count


cdef inline Scratch *scratch_of(Call *call) noexcept:
    """It is set up when the call first needs it."""
    if not call.progress & HAS_SCRATCH:
        call.progress |= HAS_SCRATCH
        open_scratch(call, (<FunctionInfo>info_in(call)).has_stack_room)
    return <Scratch *>call.room


cdef inline Scratch *open_scratch(Call *call, bint has_stack_room) noexcept:
    cdef Scratch *scratch = <Scratch *>call.room
    scratch.next = <char *>(scratch + 1)
    scratch.left = sizeof(call.room) - sizeof(Scratch) if has_stack_room else 0
    scratch.held, scratch.exports = &call.held, <Export **>&call.exports
    scratch.reader = call.ending = NULL
    return scratch


cdef inline PyObject *end_call(Call *call, PyObject *result) noexcept:
    """Let go of all that the call holds."""
    cdef Scratch *scratch = <Scratch *>call.room
    if not likely(result and scratch.reader == NULL and call.ending == NULL):
        return end_with_care(call, result)
    release_scratch(scratch)
    return result


cdef PyObject *end_with_care(Call *call, PyObject *result) noexcept:
    """Letting go can run code, which must not see the call's exception."""
    cdef Scratch *scratch = <Scratch *>call.room
    cdef PyObject *error[3]
    error[0] = error[1] = error[2] = NULL
    if result == NULL:
        PyErr_Fetch(&error[0], &error[1], &error[2])
    if (scratch.reader or call.ending) and (<RawEnding>settle)(call):
        Py_XDECREF(result)
        for index in range(3):
            Py_XDECREF(error[index])
        result = NULL
        PyErr_Fetch(&error[0], &error[1], &error[2])
    release_scratch(scratch)
    if result == NULL:
        PyErr_Restore(error[0], error[1], error[2])
    return result


cdef inline void release_scratch(Scratch *scratch) noexcept:
    cdef Export *exports = scratch.exports[0]
    while exports:
        PyBuffer_Release(&exports.view)
        exports = exports.previous
    Py_XDECREF(scratch.held[0])


cdef int settle(Call *call) except -1:
    cdef PyObject *ending = call.ending
    end_reading((<Scratch *>call.room).reader)
    while ending:
        (<CallEnding>ending).finish()
        ending = (<CallEnding>ending).previous
    return 0


cdef object both(Call *call, object first, object second):
    """Return two outputs, with no tuple made in vain."""
    if not call.function.returns_status or call.progress & HAS_STATUS:
        return first, second
    call.progress |= IS_WHOLE_RESULT
    return (<FunctionInfo>info_in(call)).library.first_success, first, second


cdef object with_status(Call *call, object outputs):
    cdef PyObject *library = <PyObject *>(<FunctionInfo>info_in(call)).library
    cdef PyObject *status = status_of(call) or <PyObject *>(<BoundLibrary>library).first_success
    if output_count(call) == 1:
        return <object>status, outputs
    if output_count(call):
        return (<object>status,) + <tuple>outputs
    if (<FunctionInfo>info_in(call)).result_style == STATUS_KEPT:
        return <object>status
    return (<object>status,) if status_of(call) else (<BoundLibrary>library).done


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


cdef object remembered(PyObject *self, PyObject **given):
    """Ask the library once for each code that the enum names."""
    cdef Record *record = <Record *>function_in(self)
    cdef uint64_t code = 0
    cdef PyObject **answers = (<FunctionInfo>record.info).answers
    cdef bint is_small = fits(given[0], REMEMBERED_CODES - 1, &code)
    if is_small and answers[code]:
        return <object>answers[code]
    result = run_arranged(self, given)
    converter = <EnumConverter>record.function.parameters[0].converter
    if is_small and converter.to_python(code).name is not None:
        Py_INCREF(result)
        compat.compat_publish(<void **>&answers[code], <PyObject *>result)
    return result


cdef void *find_function(Call *call) except NULL:
    compat.compat_publish(&call.function.address, info_of(call).find())
    return call.function.address


cdef void *query(Call *call) except NULL:
    """Return the function that tells the size of this one's output."""
    cdef FunctionInfo info = info_of(call)
    return function_named(info.library, info.query).find()


cdef void *status_struct(Call *call) except NULL:
    """Return where a status that is a struct goes."""
    status = new_struct(info_of(call).library.status_struct)
    set_status(call, status)
    return (<Struct>status).address


cdef int note_status(Call *call, long long code) except -1:
    """For a library that has more than one success."""
    cdef BoundLibrary library = info_of(call).library
    status = library.this_thread.status = capi.from_signed(library.statuses, code)
    return set_status(call, status)


cdef int defer(Call *call, int change) except -1:
    """Count the calls after which the library puts this thread's work off."""
    state = info_of(call).library.this_thread
    state.depth = max(getattr(state, "depth", 0) + change, 0)
    return 0


cdef bint is_finished(Call *call) except -1:
    cdef BoundLibrary library = info_of(call).library
    if status_of(call) not in (NULL, <PyObject *>library.first_success):
        return library.statuses == NULL
    return not getattr(library.this_thread, "depth", 0)


cdef int negative_count(Call *call, long long count) except -1:
    cdef int system_code = errno
    cdef FunctionInfo info = info_of(call)
    if info.raises:
        raise errors_module().error_for_count(count, system_code, info.c_name, info.library)
    return 0


cdef int last_error(Call *call, int code, bint clears) except? -1:
    return (<FunctionInfo>info_in(call)).library.with_last_error(code, clears)


cdef object failure_of(Call *call, long long code):
    return failure_with(call, code, None)


cdef object failure_with(Call *call, long long code, tuple outputs):
    """Raise, or return the whole result. `outputs` is None if none has a value on failure."""
    cdef FunctionInfo info = info_of(call)
    cdef BoundLibrary library = info.library
    call.progress |= IS_WHOLE_RESULT
    status = capi.from_signed(library.statuses, code) if library.statuses else <object>call.status
    if library.has_last_error and not info.reads_last_error:
        library.move_last_error(code)
    if not info.raises:
        if outputs is None:
            return library.failure(status, output_count(call))
        return (status,) + outputs
    subject = <object>call.given[0] if info.has_log and info.parameter_count else None
    outputs = outputs or (None,) * output_count(call)
    raise errors_module().error_for(status, info.c_name, outputs, subject, library)
