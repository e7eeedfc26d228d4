# Around a call: its arguments by name, finding the function, and building the result.

cdef extern from "Python.h":
    const int METH_FASTCALL, METH_KEYWORDS
    object PyCFunction_NewEx(PyMethodDef *method, PyObject *self, object module_name)

ctypedef object (*Call)(PyObject *, PyObject **, Py_ssize_t, PyObject *)

cdef dict retained = {}
cdef dict default_values = {"None": None, "0": 0, "True": True}


cdef int define_function(
    Function *function, object types, void *call, const char *name, const char *names,
    const char *doc
) except -1:
    """Add a function to the module. Its twin in `checked` differs only by having a `self`."""
    cdef Library library = (<Types>types).library
    function.method.ml_name, function.method.ml_doc = name, doc
    function.method.ml_flags = METH_FASTCALL | METH_KEYWORDS
    (<void **>&function.method.ml_meth)[0] = call
    function.names, function.library = names, <PyObject *>library
    function.previous, library.last_function = library.last_function, function
    key = take_name(&name)
    library.module[key] = PyCFunction_NewEx(&function.method, NULL, library.module["__name__"])
    return 0


cdef tuple parameters_of(Function *function):
    """Return each parameter's position by its name, and the defaults, from the docstring."""
    if function.parameters == NULL:
        listed = function.method.ml_doc.decode().partition("(")[2].partition(")")[0]
        parts = [each.partition("=") for each in listed.split(", ") if each]
        parameters = (
            {sys.intern(part[0]): index for index, part in enumerate(parts)},
            [default_values[part[2]] if part[1] else Library for part in parts],
        )
        Py_INCREF(parameters)
        compat.compat_publish(<void **>&function.parameters, <PyObject *>parameters)
    return <tuple>function.parameters


cdef object call_by_name(
    Function *function, PyObject *self, PyObject **given, Py_ssize_t count, PyObject *names
):
    """Put keywords and defaults in their places, and call again."""
    cdef dict positions
    cdef list values
    cdef Py_ssize_t index
    positions, values = parameters_of(function)
    # A class that no caller can pass marks what is still missing.
    values = values.copy()
    if count > len(values):
        raise bad_call(function, f"takes {len(values)} arguments, but {count} were given")
    for index in range(count):
        values[index] = <object>given[index]
    for index, name in enumerate(<tuple>names if names else ()):
        if name not in positions:
            raise bad_call(function, f"got an unexpected keyword argument {name!r}")
        if positions[name] < count:
            raise bad_call(function, f"got multiple values for argument {name!r}")
        values[positions[name]] = <object>given[count + index]
    for index in range(count, len(values)):
        if values[index] is Library:
            raise bad_call(function, f"is missing its argument {list(positions)[index]!r}")
    return (<Call>function.method.ml_meth)(self, PySequence_Fast_ITEMS(values), len(values), NULL)


cdef object bad_call(Function *function, str problem):
    return TypeError(f"{function.method.ml_name.decode()}() {problem}")


cdef int find(Function *function) except -1:
    _, symbol, per_thread_symbol = function.names.decode().split()
    cdef void *address = (<Library>function.library).address_of(symbol, per_thread_symbol)
    compat.compat_publish(&function.address, address)
    return 0


cdef tuple without_outputs(object status, int output_count):
    result = PyTuple_New(1 + output_count)
    cdef int index
    for index in range(1 + output_count):
        item = None if index else status
        Py_INCREF(item)
        PyTuple_SET_ITEM(result, index, item)
    return result


cdef object failed(Function *function, PyObject *self, long long code, int output_count):
    cdef Library library = <Library>function.library
    status = capi.from_signed(library.statuses, code)
    if self or library.raises:
        return failed_with(function, self, status, (None,) * output_count, None)
    if library.has_last_error and not function.reads_last_error:
        library.move_last_error(code)
    with cython.critical_section(library):
        result = library.last_failure
        if result is None or len(result) != 1 + output_count or result[0] is not status:
            result = library.last_failure = without_outputs(status, output_count)
        return result


cdef object failed_with(Function *function, PyObject *self, status, tuple outputs, subject):
    """`subject` is the object that has a log of the failure, if the function keeps one."""
    cdef Library library = <Library>function.library
    if library.has_last_error and not function.reads_last_error:
        library.move_last_error(library.code_of(status))
    if not (self or library.raises):
        return (status, *outputs)
    c_name = function.names.decode().partition(" ")[0]
    raise helper("error_for")(status, c_name, outputs, subject)


cdef int with_last_error(Function *function, int code, bint clears) except? -1:
    """Return the library's last error, or if it has none the last that we took out of it."""
    cdef Library library = <Library>function.library
    function.reads_last_error = True
    if not library.find_last_error():
        return code
    cdef int ours = <int><uintptr_t>PyThread_tss_get(library.last_error)
    if ours and clears:
        PyThread_tss_set(library.last_error, NULL)
    return code or ours


cdef object pair(object status, object value):
    return status, value


cdef object remember(PyObject **slots, size_t count, const Table *codes, long long code, result):
    """Keep for good the library's constant answer for a known code."""
    if 0 <= code < <long long>count and capi.from_signed(codes, code).name is not None:
        Py_INCREF(result)
        compat.compat_publish(<void **>&slots[code], <PyObject *>result)
    return result


cdef int retain(uint64_t handle, object memory) except -1:
    """Keep memory that the library goes on using until the handle is destroyed."""
    retained[handle] = memory
    return 0


cdef object release(uint64_t handle):
    return retained.pop(handle, None)
