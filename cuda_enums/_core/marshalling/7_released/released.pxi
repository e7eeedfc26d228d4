# What only modules of earlier interface versions call.

@cython.final
cdef class ReleasedLibrary(Library):
    cdef Function *last_function

    cdef int add_checked(self, dict names) except -1:
        """A function of `checked` differs only by having a `self`."""
        cdef Function *function = self.last_function
        while function:
            name = function.method.ml_name
            names[take_name(&name)] = PyCFunction_NewEx(
                &function.method, <PyObject *>self.checked, self.checked.__name__
            )
            function = <Function *>function.previous
        return 0


cdef object new_types(dict module):
    return new_library(module, {"parent_module": "cuda_enums.driver"})


cdef int bind(void *slot, tuple library, const char *symbol, const char *per_thread) except -1:
    loaded = loader_module().load_packaged(*library)
    name = (per_thread if loaded.per_thread else symbol).decode()
    cdef uintptr_t address = loaded.address_of(name)
    compat.compat_publish(<void **>slot, <void *>address)
    return 0


cdef object failure(const Table *statuses, int status, int output_count):
    return (capi.from_signed(statuses, status),) + (None,) * output_count


cdef void *to_pointer(
    object value, bint is_written, size_t size, const char *name, PyObject **held
) except? NULL:
    cdef Parameter it = expecting(None, IS_RAW | (IS_WRITTEN if is_written else 0), name)
    return pointer_for_call(value, &it, size, held)


cdef void *to_supplied(
    object value, object pointee, int options, size_t size, const char *name, PyObject **held
) except? NULL:
    cdef Parameter it = expecting(pointee, options, name)
    return pointer_for_call(value, &it, size, held)


cdef void *pointer_for_call(object value, Parameter *it, size_t size, PyObject **held) except? NULL:
    # With no room in the space, no export is ever left in this list.
    cdef Export *exports = NULL
    cdef Space space = Space(NULL, 0, held, &exports, NULL, 0, NULL, 0)
    return pointer_to(&space, value, it, size)


cdef void *to_text(object value, int options, const char *name, PyObject **held) except? NULL:
    cdef Space space = lasting(held)
    return text_in(&space, value, options, name)


cdef void *pass_struct(
    object value, object kind, int options, const char *name, PyObject **held
) except? NULL:
    cdef Space space = lasting(held)
    return struct_in(&space, value, kind, options, name)


cdef object struct_at(object kind, void *address):
    return (<StructKind>kind).read(<char *>address, foreign_memory) if address else None


cdef void *to_struct(object value, object kind, int options, const char *name) except? NULL:
    cdef object held = None
    return pass_struct(value, kind, options, name, holder(held))


# Version 2 had a body for each function, which took its own arguments and made its own result.
ctypedef object (*ReleasedBody)(PyObject *, PyObject **, Py_ssize_t, PyObject *)


cdef object new_library(dict module, dict description):
    cdef Types types = new_types_for(ReleasedLibrary.__new__(ReleasedLibrary), module, description)
    types.class_mark = ""
    return types


cdef int define_function(
    Function *function, object types, void *call, const char *name, const char *names,
    const char *doc
) except -1:
    cdef ReleasedLibrary library = (<Types>types).library
    function.method.ml_name, function.method.ml_doc = name, doc
    function.method.ml_flags = METH_FASTCALL | METH_KEYWORDS
    (<void **>&function.method.ml_meth)[0] = call
    function.names, function.library = names, <PyObject *>library
    function.previous, library.last_function = library.last_function, function
    key = take_name(&name)
    library.module[key] = PyCFunction_NewEx(&function.method, NULL, library.module["__name__"])
    return 0


cdef object call_by_name(
    Function *function, PyObject *self, PyObject **given, Py_ssize_t count, PyObject *names
):
    cdef Details details
    if function.parameters == NULL:
        # Such a module has its parameters' names nowhere but in the docstring.
        listed = function.method.ml_doc.decode().partition("(")[2].partition(")")[0]
        options = read_words(listed.replace(",", "").split())
        details = Details.__new__(Details)
        details.name = function.method.ml_name.decode()
        details.positions = {name: index for index, name in enumerate(options)}
        details.defaults = [default_values.get(each, missing) for each in options.values()]
        Py_INCREF(details)
        compat.compat_publish(<void **>&function.parameters, <PyObject *>details)
    values = arranged(<Details>function.parameters, given, count, names)
    cdef ReleasedBody body = <ReleasedBody>function.method.ml_meth
    return body(self, PySequence_Fast_ITEMS(values), len(values), NULL)


cdef int find(Function *function) except -1:
    _, symbol, per_thread_symbol = function.names.decode().split()
    cdef void *address = (<Library>function.library).address_of(symbol, per_thread_symbol)
    compat.compat_publish(&function.address, address)
    return 0


cdef object failed(Function *function, PyObject *self, long long code, int output_count):
    status = capi.from_signed((<Library>function.library).statuses, code)
    return failed_with(function, self, status, (None,) * output_count, None)


cdef object failed_with(Function *function, PyObject *self, status, tuple outputs, subject):
    cdef Library library = <Library>function.library
    if library.has_last_error and not function.reads_last_error:
        library.move_last_error(library.code_of(status))
    if not (self or library.raises):
        return (status,) + outputs
    c_name = function.names.decode().partition(" ")[0]
    raise errors_module().error_for(status, c_name, outputs, subject)


cdef int with_last_error(Function *function, int code, bint clears) except? -1:
    function.reads_last_error = True
    return (<Library>function.library).with_last_error(code, clears)


cdef object to_attribute(object value, object choices, long long attribute, const char *name):
    return attribute_holding(value, (<Choices>choices).kind(attribute), -1, 0, name)


cdef object new_attribute(object choices, long long attribute, size_t size):
    return attribute_room((<Choices>choices).kind(attribute), -1, size, "the value")


cdef list items_until(list values, long long end):
    return items_before(values, end)


cdef object attribute(Call *call, int at, long long member):
    return attribute_in(call, at, member, -1, 0)


cdef object out_attribute(Call *call, int at, long long member, size_t size):
    return attribute_out(call, at, member, -1, size)


cdef object pair(object status, object value):
    return status, value


cdef object remember(PyObject **slots, size_t count, const Table *codes, long long code, result):
    if 0 <= code < <long long>count and capi.from_signed(codes, code).name is not None:
        Py_INCREF(result)
        compat.compat_publish(<void **>&slots[code], <PyObject *>result)
    return result


cdef int retain(uint64_t handle, object memory) except -1:
    kept_by_handles.setdefault(handle, []).append(memory)
    return 0


cdef object release(uint64_t handle):
    return kept_by_handles.pop(handle, None)


cdef long long to_signed(object value, int bits, const char *name) except? -1:
    return <long long>to_bits(value, lowest(bits), all_ones(bits - 1), HANDLES | FLOATS, name)


cdef uint64_t to_unsigned(object value, int bits, const char *name) except? 0xFFFFFFFFFFFFFFFF:
    return to_bits(value, 0, all_ones(bits), HANDLES | FLOATS, name)


cdef object to_array(object value, object kind, size_t count, int options, const char *name):
    held = None
    cdef Space space = lasting(holder(held))
    cdef Memory array = array_in(&space, value, <Kind>kind, count, options, name)
    if held is None:
        return array
    return borrow((array, held), array.element, array.start, array.length, array.sources)


cdef object new_array(object kind, size_t count):
    return allocate_array(<Kind>kind, count)


cdef void *to_numbers(
    object value, object kind, size_t count, int options, const char *name, Room *room,
    PyObject **held
) except? NULL:
    cdef Space space = Space(<char *>room, sizeof(Room), held, NULL, NULL, 0, NULL, 0)
    return place_items(value, <Kind>kind, count, options, name, &space)


cdef void *to_kernel_params(object value, const char *name, PyObject **held) except? NULL:
    cdef Space space = lasting(held)
    return place_arguments(value, name, &space)


cdef void *to_arguments(object value, Cells *cells, const char *name, PyObject **held) except? NULL:
    cdef Space space = Space(<char *>cells, sizeof(Cells), held, NULL, NULL, 0, NULL, 0)
    return place_arguments(value, name, &space)


cdef int commit(object leased) except -1:
    if type(leased) is HeldClosure:
        (<HeldClosure>leased).has_succeeded = True
    return 0


cdef int once_unless(object value, Function *repeats, PyObject *first) except -1:
    if not callable(value):
        return ONCE
    cdef PyObject *checked = <PyObject *>(<Library>repeats.library).checked
    try:
        return FOREVER if call_by_name(repeats, checked, &first, 1, NULL) else ONCE
    except RuntimeError:
        return FOREVER
