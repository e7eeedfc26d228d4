# The classes of handles and structs.

# Pointer handles by library and name, across modules: one extends another's without importing it.
cdef dict shared_handles = {}
# A larger number is an address.
cdef enum:
    MOST_STRUCTS = 65535
cdef enum:
    LARGEST_INLINE = 4096


@cython.final
cdef class IndexedConverter(Converter):
    cdef Converter number

    cdef object read(self, char *address, Memory memory):
        return lazy_import("cuda_enums._core.as_arrays").indexed(self.number.read(address, memory))

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        return self.number.write(address, value, memory, name)


cdef object call_struct_class(PyObject *cls, PyObject **given, size_t flags, PyObject *names):
    """The tp_vectorcall of every struct class. A Python subclass does not inherit it."""
    cdef uint64_t length = 0
    cdef Py_ssize_t index, count = compat.compat_argument_count(flags)
    cdef PyObject *converter = compat.compat_class_attribute(<PyTypeObject *>cls, "_converter")
    cdef PyObject *field
    if not (
        converter and converter.ob_type == <PyTypeObject *>StructConverter
        and (<Converter>converter).cls == <void *>cls
        and compat.compat_is_unchanged(cls)
    ):
        return compat.compat_call_class(cls, given, flags, names)
    if count == 1 and not names and (<StructConverter>converter).makes_arrays:
        if fits(given[0], MOST_STRUCTS, &length):
            array = allocate_array(<Converter>converter, length)
            start_items(array)
            return lazy_import("cuda_enums._core.as_arrays").Structs(items(array))
    if count:
        return compat.compat_call_class(cls, given, flags, names)
    made = new_struct(<object>converter)
    for index in range(Py_SIZE(names) if names else 0):
        name = PySequence_Fast_ITEMS(<object>names)[index]
        field = compat.compat_class_attribute(<PyTypeObject *>cls, <str>name)
        if field == NULL or field.ob_type != <PyTypeObject *>Field:
            return compat.compat_call_class(cls, given, flags, names)
        set_field(field, <PyObject *>made, given[index])
    return made


cdef PyTypeObject *new_class(
    str module_name, str name, object base, Converter converter
) except NULL:
    """Neither the class nor its converter is ever freed: instances point to it uncounted."""
    qualified_name = f"{module_name}.{name}".encode()
    if isinstance(converter, HandleConverter):
        call = <compat.vectorcallfunc>call_handle_class
        cls = compat.compat_subclass(qualified_name, base, <void *>free_handle, call)
    else:
        call = <compat.vectorcallfunc>call_struct_class
        cls = compat.compat_subclass(qualified_name, base, <void *>free_struct, call)
    compat.compat_set_class_attribute(<PyTypeObject *>cls, "_converter", converter)
    PyType_Modified(<type>cls)
    Py_INCREF(cls)
    Py_INCREF(converter)
    return <PyTypeObject *>cls


cdef HandleConverter new_handle_converter(
    str namespace, str module_name, str name, IntegerConverter storage, str family,
    HandleConverter parent
):
    cdef HandleConverter converter = stored_as(HandleConverter(), storage.size, storage.is_signed)
    converter.namespace = namespace
    converter.label = name if parent is None else parent.label
    converter.family = None if family is None else sys.intern(family)
    # The second is the name of the struct in CUDA's header.
    converter.is_stream, converter.is_event = family == "stream", family == "CUevent_st"
    converter.is_device_pointer = storage is base_converters["device_pointer"]
    converter.is_number = not converter.is_device_pointer
    converter.plain_values = ADDRESSES if converter.is_device_pointer else INTEGERS
    base = StreamHandle if converter.is_stream else Handle
    converter.cls = new_class(
        module_name, name, base if parent is None else <object>parent.cls, converter
    )
    return converter


cdef HandleConverter shared_handle_converter(
    str namespace, str module_name, str name, IntegerConverter storage, str family
):
    key = namespace, name
    if key in shared_handles:
        return shared_handles[key]
    converter = new_handle_converter(namespace, module_name, name, storage, family, None)
    return shared_handles.setdefault(key, converter)


cdef HandleConverter add_handle(
    ModuleTypes types, str name, IntegerConverter storage, str family, str parent_name
):
    module_name = types.module["__name__"]
    cdef HandleConverter converter = None
    if parent_name:
        parent_module = types.library.description.get("parent_module", module_name)
        converter = shared_handle_converter(
            types.namespace, parent_module, parent_name, storage, family
        )
    if family and not parent_name:
        converter = shared_handle_converter(types.namespace, module_name, name, storage, family)
    else:
        converter = new_handle_converter(
            types.namespace, module_name, name, storage, family, converter
        )
    types.converters[f"class({name})"] = converter
    if converter.is_device_pointer and types.pointer_options & DROP_IN:
        types.converters[f"class({name})"] = device_pointer_with(converter, DROP_IN)
    types.module[name] = <object>converter.cls
    return converter


cdef StructConverter begin_struct(ModuleTypes types, list names, size_t size, size_t alignment):
    cdef StructConverter converter = StructConverter()
    converter.size, converter.alignment, converter.names = size, alignment, frozenset(names)
    converter.namespace, converter.fields, converter.shown_fields, converter.defaults = (
        types.namespace, [], [], []
    )
    converter.cls = new_class(types.module["__name__"], names[0], Struct, converter)
    converter.makes_arrays = "struct_arrays" in types.library.description
    # They are never freed, so the collector need not walk them, during the import or at exit.
    lists = converter.fields, converter.shown_fields, converter.defaults
    for part in (converter, converter.names, *lists):
        compat.compat_untrack(<PyObject *>part)
    return converter


cdef Field add_field(
    StructConverter struct, str name, size_t offset, Converter converter, bint is_shown
):
    cdef Field field = Field.__new__(Field)
    struct.fields.append(field)
    if is_shown:
        struct.shown_fields.append(field)
    field.owner, field.offset, field.name = struct, offset, name
    field.owner_class, field.c_name = struct.cls, PyUnicode_AsUTF8(name)
    is_callback = type(converter) is CallbackConverter
    field.set_converter(callback_field(converter) if is_callback else converter)
    is_fixed = type(converter) is FixedArrayConverter
    is_long = is_fixed and (<FixedArrayConverter>converter).length >= SHORTEST_KEPT_LIST
    if is_long or isinstance(converter, CountedConverter):
        field.mark_as_list()
    compat.compat_set_class_attribute(struct.cls, name, field)
    return field


cdef int make_inline(StructConverter converter) except -1:
    """A struct of numbers alone is one object."""
    cdef Field field
    cdef Converter item
    for field in converter.fields:
        item = field.converter
        while type(item) is FixedArrayConverter:
            item = (<FixedArrayConverter>item).element
        if type(item) is StructConverter:
            return 0
        field.gives_views = type(item) is HandleConverter
    converter.is_inline = True
    return 0


cdef StructConverter end_struct(ModuleTypes types, StructConverter converter, list names):
    cdef Field field
    cdef IndexedConverter indexed
    converter.note_floats()
    is_indexed = names[0] in types.library.description.get("indexed", ())
    for field in converter.shown_fields if is_indexed else ():
        indexed = sized(IndexedConverter(), field.converter.size)
        indexed.number = field.converter
        field.set_converter(indexed)
    converter.has_defaults = bool(converter.defaults)
    if converter.size <= LARGEST_INLINE and not (converter.has_pointers or converter.view_count):
        make_inline(converter)
    PyType_Modified(<type>converter.cls)
    types.converters[f"class({names[0]})"] = converter
    for name in names:
        types.module[name] = <object>converter.cls
    return converter


cdef size_t size_of(object cls) except? 0:
    if not isinstance(cls, type):
        raise wrong_type("objType", "a handle or struct class", cls)
    return class_converter(cls, Converter).size


cdef extern from "cuda_enums_calls.h":
    ctypedef struct CudaEnumsHandle:
        char *address
    ctypedef struct CudaEnumsConverter:
        PyTypeObject *cls


cdef int confirm_layouts() except -1:
    cdef HandleState handle = HandleState()
    cdef void *address = &(<CudaEnumsHandle *><PyObject *>handle).address
    cdef void *cls = &(<CudaEnumsConverter *><PyObject *>unmade_handle).cls
    if address != &handle.address or cls != &unmade_handle.cls:
        raise ImportError("this Cython lays out classes in a way that cuda-enums does not know")
    return 0


confirm_layouts()
