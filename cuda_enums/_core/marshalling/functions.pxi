# A module's functions, from its tables. Those of one shape share a body, and differ in their rows.
#
# A row is `NAME OPTION...`, then `; NAME KIND OPTION...` for each of the function's parameters in
# Python, and then for each other argument or result that has a kind. A kind may be `-` for none,
# or `<ENUM,...>` for the types that enums select. An option is a word or `WORD=VALUE`.

cdef extern from "Python.h":
    const int METH_FASTCALL, METH_KEYWORDS
    object PyCFunction_NewEx(PyMethodDef *method, PyObject *self, object module_name)

ctypedef struct Record:
    PyMethodDef method
    Body body
    const char *row
    PyObject *library
    # Its row, once a call has read that.
    PyObject *details
    # How many arguments a call has that needs nothing but the body; -1 if none does.
    Py_ssize_t plain_count
    Record *previous
    bint is_twin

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

cdef dict default_values = {"None": None, "0": 0, "True": True}
cdef dict option_bits = {
    "optional": MAY_BE_NULL,
    "takes_address": TAKES_ADDRESS,
    "written": IS_WRITTEN,
    "takes_text": TAKES_TEXT,
    "call": FOR_THE_CALL,
    "once": RUNS_ONCE,
    "sized": IS_SIZED,
    "in_bytes": IN_BYTES,
}
# No caller can pass this.
cdef object missing = object()


@cython.final
cdef class Details:
    cdef Py_ssize_t parameter_count
    # How each call starts.
    cdef Call call
    cdef int output_count, form
    cdef bint raises, reads_last_error, has_log, has_stack_room
    cdef Library library
    cdef str name
    cdef dict options, positions
    cdef list defaults
    # For a function from a code to a constant string, the results so far.
    cdef PyObject **answers
    # What the parameters point to.
    cdef list owned

    cdef void *find(self) except NULL:
        if self.call.address == NULL:
            symbol = self.options.get("symbol", self.options.get("c_name", self.name))
            address = self.library.address_of(symbol, self.options.get("per_thread", symbol))
            compat.compat_publish(&self.call.address, address)
        return self.call.address

    cdef void *zeroed(self, size_t count, size_t size) except NULL:
        cdef Block block = new_block(count, size, sizeof(uint64_t))
        self.owned.append(block)
        return block.start

    cdef int read_parameter(self, Py_ssize_t index, str text) except -1:
        cdef Parameter *parameter = &self.call.parameters[index]
        name, spelling, *words = text.split()
        options, label = as_options(words), name.encode()
        if spelling.startswith("<"):
            tables = [self.library.types.choices[each] for each in spelling[1:-1].split(",")]
            kind = tables[0] if len(tables) == 1 else tuple(tables)
        else:
            kind = None if spelling == "-" else self.library.types.named(spelling)
        self.owned += label, kind
        parameter.name, parameter.kind = <bytes>label, <PyObject *>kind
        parameter.least = int(options.get("least", 0))
        if not options.keys() & {"host", "takes_text"}:
            parameter.options = self.library.types.pointer_options
        for word in options:
            parameter.options |= <int>option_bits.get(word, 0)
        if isinstance(kind, ScalarKind):
            parameter.high, parameter.cls = (<ScalarKind>kind).high, (<ScalarKind>kind).cls
        if index < self.parameter_count:
            self.positions[name] = index
            self.defaults.append(default_values.get(options.get("default"), missing))
        return 0


cdef dict as_options(list words):
    return {word.partition("=")[0]: word.partition("=")[2] for word in words}


cdef int read_row(Record *record) except -1:
    cdef Details details = Details.__new__(Details)
    head, *parameters = record.row[:strcspn(record.row, "\n")].decode().split("; ")
    details.name, *words = head.split()
    details.options = options = as_options(words)
    details.library = <Library>record.library
    details.parameter_count = int(options.get("takes", 0))
    details.output_count = int(options.get("gives", 0))
    details.raises = record.is_twin or details.library.raises
    details.form = STATUS_KEPT if "keeps_status" in options else OUTPUTS_ALONE
    if not (details.raises or "no_status" in options):
        details.form = AFTER_STATUS
    details.reads_last_error, details.has_log = "last_error" in options, "log" in options
    details.has_stack_room = "retains" not in options
    details.positions, details.defaults, details.owned = {}, [], []
    details.call.convert, details.call.find = convert_argument, find_function
    details.call.parameters = <Parameter *>details.zeroed(len(parameters), sizeof(Parameter))
    for index, text in enumerate(parameters):
        details.read_parameter(index, text)
    if "remembered" in options:
        details.answers = <PyObject **>details.zeroed(REMEMBERED_CODES, sizeof(PyObject *))
    # Threads may race here. Both results are right, and neither is ever freed.
    Py_INCREF(details)
    compat.compat_publish(<void **>&record.details, <PyObject *>details)
    if details.answers == NULL:
        compat.compat_publish(<void **>&record.plain_count, <void *>details.parameter_count)
    return 0


cdef Record *sibling(Details details, str option) except NULL:
    """Return the function of the same module that an option names."""
    cdef Record *record = details.library.last_record
    cdef bytes name = details.options[option].encode()
    while name != <bytes>record.method.ml_name:
        record = record.previous
    if record.details == NULL:
        read_row(record)
    return record


cdef object new_function(Record *model, object module_name, Record **made):
    state = compat.compat_new_module(record_class, record_names)
    Py_INCREF(state)
    made[0] = <Record *>compat.compat_module_data(<PyObject *>state)
    made[0][0] = model[0]
    return PyCFunction_NewEx(&made[0].method, <PyObject *>state, module_name)


cdef int define_functions(object types, Body body, const char **docs, const char *rows) except -1:
    cdef Library library = (<Types>types).library
    cdef Record model
    model.method.ml_flags = METH_FASTCALL | METH_KEYWORDS
    (<void **>&model.method.ml_meth)[0] = <void *>enter
    model.body, model.library = body, <PyObject *>library
    model.details, model.plain_count, model.is_twin = NULL, -1, False
    module_name = library.module["__name__"]
    while has_row(&rows):
        model.row, model.previous = rows, library.last_record
        name = take_name(&rows)
        Py_INCREF(name)
        model.method.ml_name, model.method.ml_doc = PyUnicode_AsUTF8(name), docs[0]
        library.module[name] = new_function(&model, module_name, &library.last_record)
        rows, docs = rows + strcspn(rows, "\n"), docs + 1
    return 0


cdef int add_twins(Library library, dict names) except -1:
    """Add the functions of `checked`."""
    cdef Record model
    cdef Record *record = library.last_record
    cdef Record *twin
    module_name = library.checked.__name__
    while record:
        model = record[0]
        model.details, model.plain_count, model.is_twin = NULL, -1, True
        row = model.row
        names[take_name(&row)] = new_function(&model, module_name, &twin)
        record = record.previous
    return 0
