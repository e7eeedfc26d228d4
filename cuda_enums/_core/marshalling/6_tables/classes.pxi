# The classes of handles and structs.

# Pointer handles by library and name, across modules: one extends another's without importing it.
cdef dict shared_handles = {}
# A larger number is an address.
cdef enum:
    MOST_STRUCTS = 65535
cdef enum:
    LARGEST_INLINE = 4096


@cython.final
cdef class IndexedKind(Kind):
    cdef Kind number

    cdef object read(self, char *address, Memory memory):
        return helper("cuda_enums._core.as_arrays").indexed(self.number.read(address, memory))

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        return self.number.write(address, value, memory, name)


cdef object call_struct_class(PyObject *cls, PyObject **given, size_t flags, PyObject *names):
    """The tp_vectorcall of every struct class. A Python subclass does not inherit it."""
    cdef uint64_t length = 0
    cdef Py_ssize_t index, count = compat.compat_argument_count(flags)
    cdef PyObject *kind = compat.compat_class_attribute(<PyTypeObject *>cls, "_kind")
    cdef PyObject *field
    if not (
        kind and kind.ob_type == <PyTypeObject *>StructKind and (<Kind>kind).cls == <void *>cls
        and compat.compat_is_unchanged(cls)
    ):
        return compat.compat_call_class(cls, given, flags, names)
    if count == 1 and not names and (<StructKind>kind).makes_arrays:
        if fits(given[0], MOST_STRUCTS, &length):
            array = allocate_array(<Kind>kind, length)
            start_items(array)
            return helper("cuda_enums._core.as_arrays").Structs(items(array))
    if count:
        return compat.compat_call_class(cls, given, flags, names)
    made = new_struct(<object>kind)
    for index in range(Py_SIZE(names) if names else 0):
        name = PySequence_Fast_ITEMS(<object>names)[index]
        field = compat.compat_class_attribute(<PyTypeObject *>cls, <str>name)
        if field == NULL or field.ob_type != <PyTypeObject *>Field:
            return compat.compat_call_class(cls, given, flags, names)
        set_field(field, <PyObject *>made, given[index])
    return made


cdef PyTypeObject *new_class(str module_name, str name, object base, Kind kind) except NULL:
    """Neither the class nor its kind is ever freed: instances point to the kind uncounted."""
    qualified_name = f"{module_name}.{name}".encode()
    if isinstance(kind, HandleKind):
        call = <compat.vectorcallfunc>call_handle_class
        cls = compat.compat_subclass(qualified_name, base, <void *>free_handle, call)
    else:
        call = <compat.vectorcallfunc>call_struct_class
        cls = compat.compat_subclass(qualified_name, base, <void *>free_struct, call)
    compat.compat_set_class_attribute(<PyTypeObject *>cls, "_kind", kind)
    PyType_Modified(<type>cls)
    Py_INCREF(cls)
    Py_INCREF(kind)
    return <PyTypeObject *>cls


cdef HandleKind new_handle_kind(
    str space, str module_name, str name, IntegerKind storage, str family, HandleKind parent
):
    cdef HandleKind kind = stored_as(HandleKind(), storage.size, storage.is_signed)
    kind.space = space
    kind.label = name if parent is None else parent.label
    kind.family = None if family is None else sys.intern(family)
    # The second is the name of the struct in CUDA's header.
    kind.is_stream, kind.is_event = family == "stream", family == "CUevent_st"
    kind.is_device_pointer = storage is base_kinds["device_pointer"]
    kind.is_number = not kind.is_device_pointer
    kind.form = ADDRESSES if kind.is_device_pointer else INTEGERS
    base = StreamHandle if kind.is_stream else Handle
    kind.cls = new_class(module_name, name, base if parent is None else <object>parent.cls, kind)
    return kind


cdef HandleKind shared_handle_kind(
    str space, str module_name, str name, IntegerKind storage, str family
):
    key = space, name
    if key in shared_handles:
        return shared_handles[key]
    kind = new_handle_kind(space, module_name, name, storage, family, None)
    return shared_handles.setdefault(key, kind)


cdef HandleKind add_handle(Types types, str name, IntegerKind storage, str family, str parent_name):
    module_name = types.module["__name__"]
    cdef HandleKind kind = None
    if parent_name:
        parent_module = types.library.description.get("parent_module", module_name)
        kind = shared_handle_kind(types.space, parent_module, parent_name, storage, family)
    if family and not parent_name:
        kind = shared_handle_kind(types.space, module_name, name, storage, family)
    else:
        kind = new_handle_kind(types.space, module_name, name, storage, family, kind)
    types.kinds["." + name] = kind
    types.module[name] = <object>kind.cls
    return kind


cdef StructKind begin_struct(Types types, list names, size_t size, size_t alignment):
    cdef StructKind kind = StructKind()
    kind.size, kind.alignment, kind.names = size, alignment, frozenset(names)
    kind.space, kind.fields, kind.shown_fields, kind.defaults = types.space, [], [], []
    kind.cls = new_class(types.module["__name__"], names[0], Struct, kind)
    kind.makes_arrays = "struct_arrays" in types.library.description
    # They are never freed, so the collector need not walk them, during the import or at exit.
    for part in (kind, kind.names, kind.fields, kind.shown_fields, kind.defaults):
        compat.compat_untrack(<PyObject *>part)
    return kind


cdef Field add_field(StructKind struct, str name, size_t offset, Kind kind, bint is_shown):
    cdef Field field = Field.__new__(Field)
    struct.fields.append(field)
    if is_shown:
        struct.shown_fields.append(field)
    field.owner, field.offset, field.name = struct, offset, name
    field.owner_class, field.c_name = struct.cls, PyUnicode_AsUTF8(name)
    field.set_kind(kind)
    compat.compat_set_class_attribute(struct.cls, name, field)
    return field


cdef int make_inline(StructKind kind) except -1:
    """A struct of numbers alone is one object."""
    cdef Field field
    cdef Kind item
    for field in kind.fields:
        item = field.kind
        while type(item) is FixedArrayKind:
            item = (<FixedArrayKind>item).element
        if type(item) is StructKind:
            return 0
        field.gives_views = type(item) is HandleKind
    kind.is_inline = True
    return 0


cdef StructKind end_struct(Types types, StructKind kind, list names):
    cdef Field field
    cdef IndexedKind indexed
    kind.note_floats()
    is_indexed = names[0] in types.library.description.get("indexed", ())
    for field in kind.shown_fields if is_indexed else ():
        indexed = sized(IndexedKind(), field.kind.size)
        indexed.number = field.kind
        field.set_kind(indexed)
    kind.has_defaults = bool(kind.defaults)
    if kind.size <= LARGEST_INLINE and not (kind.has_pointers or kind.view_count):
        make_inline(kind)
    PyType_Modified(<type>kind.cls)
    types.kinds["." + names[0]] = kind
    for name in names:
        types.module[name] = <object>kind.cls
    return kind


cdef object define_kernel_class(object types):
    cdef Kernel model = Kernel.__new__(Kernel)
    name = f"{(<Types>types).module['__name__']}.Kernel".encode()
    cls = compat.compat_subclass(name, Kernel, NULL, NULL)
    compat.compat_set_vectorcall(<PyTypeObject *>cls, <PyObject *>model, &model.call)
    compat.compat_set_class_attribute(<PyTypeObject *>cls, "_library", (<Types>types).library)
    compat.compat_set_class_attribute(<PyTypeObject *>cls, "__doc__", Kernel.__doc__)
    PyType_Modified(<type>cls)
    return cls


cdef size_t size_of(object cls) except? 0:
    if not isinstance(cls, type):
        raise wrong_type("objType", "a handle or struct class", cls)
    return class_kind(cls, Kind).size


cdef extern from "cuda_enums_calls.h":
    ctypedef struct CudaEnumsHandle:
        char *address
    ctypedef struct CudaEnumsKind:
        PyTypeObject *cls


cdef int confirm_layouts() except -1:
    cdef HandleState handle = HandleState()
    cdef void *address = &(<CudaEnumsHandle *><PyObject *>handle).address
    cdef void *cls = &(<CudaEnumsKind *><PyObject *>unmade_handle).cls
    if address != &handle.address or cls != &unmade_handle.cls:
        raise ImportError("this Cython lays out classes in a way that cuda-enums does not know")
    return 0


confirm_layouts()
