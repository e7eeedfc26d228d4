# A module's functions. Those of one shape share a body, and differ in their rows.

cdef extern from "Python.h":
    ctypedef struct PyMethodDef:
        const char *ml_name
        void *ml_meth
        int ml_flags
        const char *ml_doc

    const int METH_FASTCALL, METH_KEYWORDS
    object PyCFunction_NewEx(PyMethodDef *method, PyObject *self, object module_name)

cdef extern from "cuda_enums_calls.h":
    FunctionHead *function_in "cuda_enums_function_in"(PyObject *self)

ctypedef struct Record:
    # All that an entry reads.
    FunctionHead function
    PyMethodDef method
    const char *row
    PyObject *library
    # The first call reads its row into the info.
    int (*read)(Record *) except -1
    PyObject *info
    Record *previous
    bint is_checked

# A built-in function has no room for data but its `self`. With a module there, it still looks and
# pickles like a plain function. So each has a small one, which holds its record.
cdef object record_class = compat.compat_module_subclass("cuda_enums.Record", sizeof(Record))
cdef dict record_names = {"__name__": __name__}

# How a success is returned.
cdef enum:
    OUTPUTS_ALONE
    AFTER_STATUS
    STATUS_KEPT

cdef enum:
    REMEMBERED_CODES = 1024

# No caller can pass this.
cdef object missing = object()


@cython.final
cdef class FunctionInfo:
    cdef Py_ssize_t parameter_count
    cdef Parameter *parameters
    # NULL until the C function has been found.
    cdef void *address
    cdef int output_count, result_style
    cdef bint raises, reads_last_error, has_log, has_stack_room
    cdef BoundLibrary library
    cdef str name, c_name, symbol, per_thread_symbol
    # The other functions that it asks, or None.
    cdef str query, unless, asks, kernel_queries
    cdef dict positions
    cdef list defaults
    # For a function from a code to a constant string, the results so far.
    cdef PyObject **answers
    # What the parameters point to.
    cdef list owned

    def __cinit__(self):
        self.positions, self.defaults, self.owned = {}, [], []

    cdef void *find(self) except NULL:
        if self.address == NULL:
            address = self.library.address_of(self.symbol, self.per_thread_symbol)
            compat.compat_publish(&self.address, address)
        return self.address

    cdef void *zeroed(self, size_t count, size_t size) except NULL:
        cdef Block block = new_block(count, size, sizeof(uint64_t))
        self.owned.append(block)
        return block.start


cdef FunctionInfo function_named(BoundLibrary library, str name):
    cdef Record *record = library.last_record
    cdef bytes encoded = name.encode()
    while record != NULL and encoded != <bytes>record.method.ml_name:
        record = record.previous
    if record == NULL:
        raise AttributeError(f"{library.module['__name__']} has no function {name}")
    if record.info == NULL:
        record.read(record)
    return <FunctionInfo>record.info


cdef object new_function(Record *model, object module_name, Record **made):
    state = compat.compat_new_module(record_class, record_names)
    Py_INCREF(state)
    made[0] = <Record *>function_in(<PyObject *>state)
    made[0][0] = model[0]
    function = PyCFunction_NewEx(&made[0].method, <PyObject *>state, module_name)
    # The state is never freed, and is all that the function refers to: no cycle needs finding.
    compat.compat_untrack(<PyObject *>state)
    compat.compat_untrack(<PyObject *>function)
    return function


cdef int add_checked_functions(BoundLibrary library, dict names) except -1:
    cdef Record model
    cdef Record *record = library.last_record
    cdef Record *made
    module_name = library.checked.__name__
    while record:
        model = record[0]
        model.info, model.function.plain_count, model.is_checked = NULL, -1, True
        row = model.row
        names[take_name(&row)] = new_function(&model, module_name, &made)
        record = record.previous
    return 0


cdef object symbol_of_function(BoundLibrary library, str name):
    cdef FunctionInfo info
    try:
        info = function_named(library, name)
    except AttributeError:
        return None
    return info.per_thread_symbol if library.per_thread else info.symbol
