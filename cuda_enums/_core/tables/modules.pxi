# A generated module: its library, its converters by name, its functions and its status.

from cpython.unicode cimport PyUnicode_AsUTF8


@cython.final
cdef class ModuleTypes:
    cdef dict module
    cdef dict converters, attribute_types
    # The module as it was before a program could change it. Converters are made at first use.
    cdef dict enums
    cdef BoundLibrary library
    cdef str namespace
    # By enum, the rows that `attribute_types` are read from at first use.
    cdef dict attribute_rows
    # Whether its pointers may lead to a device, and whether it is a drop-in.
    cdef int pointer_options
    # For a drop-in: the same types for `checked`, which keep nothing of cuda.bindings' meaning.
    cdef ModuleTypes strict

    cdef Converter named(self, str spelling):
        converter = self.converters.get(spelling)
        if converter is None:
            converter = self.converters.setdefault(spelling, read_converter(self, spelling))
        return converter


cdef ModuleTypes strict_types(ModuleTypes types):
    if not types.pointer_options & DROP_IN:
        return types
    cdef ModuleTypes strict = types.strict
    if strict is None:
        strict = ModuleTypes.__new__(ModuleTypes)
        strict.module, strict.enums, strict.library = types.module, types.enums, types.library
        strict.namespace, strict.attribute_rows = types.namespace, types.attribute_rows
        strict.attribute_types, strict.pointer_options = {}, types.pointer_options & ~DROP_IN
        strict.converters = base_converters | {
            key: class_converter(<object>(<Converter>each).cls, Converter)
            for key, each in types.converters.copy().items()
            if key.startswith("class(")
        }
        types.strict = strict
    return strict


cdef object converter_named(object types, const char *spelling):
    return (<ModuleTypes>types).named(spelling.decode())


cdef object define_library(dict module, dict description):
    cdef BoundLibrary library = BoundLibrary.__new__(BoundLibrary)
    cdef ModuleTypes types = ModuleTypes.__new__(ModuleTypes)
    library.description, library.module = description, module
    library.this_thread = lazy_import("_thread")._local()
    library.has_last_error = "take_last" in description.get("errors", ())
    types.module, types.library, types.converters = module, library, base_converters.copy()
    types.enums, types.attribute_types, library.types = module.copy(), {}, types
    types.pointer_options = MAY_BE_ON_DEVICE if description.get("devices") else 0
    types.pointer_options |= IS_ON_DEVICE if description.get("is_device_code") else 0
    types.attribute_rows = {}
    if description.get("drop_in"):
        types.pointer_options |= DROP_IN
        types.converters |= drop_in_converters
    major = str(description["version_made_for"] // 1000)
    namespace = description.get("handles", description["name"])
    types.namespace = sys.intern(namespace.replace("{major}", major))
    module["_library"] = library
    # Functions point to it uncounted.
    Py_INCREF(library)
    return types


cdef int define_functions(object types, const Body *bodies, const char **docs) except -1:
    cdef BoundLibrary library = (<ModuleTypes>types).library
    cdef Record model
    model.method.ml_flags = METH_FASTCALL | METH_KEYWORDS
    model.function = FunctionHead(
        -1, NULL, NULL, 0, convert_argument, find_function, arrange, finish
    )
    model.library, model.read = <PyObject *>library, read_function
    model.info, model.is_checked = NULL, False
    module_name = library.module["__name__"]
    cdef const char *rows
    while bodies.rows:
        (<void **>&model.method.ml_meth)[0], rows = <void *>bodies.entry, bodies.rows
        while has_row(&rows):
            model.row, model.previous = rows, library.last_record
            name = take_name(&rows)
            Py_INCREF(name)
            model.method.ml_name, model.method.ml_doc = PyUnicode_AsUTF8(name), docs[0]
            library.module[name] = new_function(&model, module_name, &library.last_record)
            rows, docs = rows + strcspn(rows, "\n"), docs + 1
        bodies += 1
    return 0


cdef int claim_status(PyTypeObject *cls, BoundLibrary library) except -1:
    cdef LibraryText text
    if library.statuses:
        compat.compat_set_class_attribute(cls, "_success_", library.first_success)
        if "text" in library.description["errors"]:
            text = LibraryText.__new__(LibraryText)
            text.class_doc, text.known = vars(<object>cls).get("__doc__"), {}
            compat.compat_set_class_attribute(cls, "__doc__", text)
    compat.compat_set_class_attribute(cls, "_library_", library)
    PyType_Modified(<type>cls)
    return 0


cdef int define_errors(BoundLibrary library, str name, object status_class) except -1:
    module_name = library.module["__name__"]
    library.module[name] = base = errors_module().own_error_class(name, module_name, status_class)
    for names in library.description["errors"].get("subclasses", {}).values():
        cls = compat.compat_subclass(f"{module_name}.{names[0]}".encode(), base, NULL, NULL)
        library.module.update(dict.fromkeys(names, cls))
    return 0


cdef int define_status(
    object types, const char *cls, const char *field, tuple success, bint raises, const char *error
) except -1:
    cdef BoundLibrary library = (<ModuleTypes>types).library
    status_class, module_name = library.module[cls.decode()], library.module["__name__"]
    library.status_field, library.success, library.raises = field.decode(), success, raises
    if library.status_field:
        library.status_struct = class_converter(status_class, StructConverter)
    else:
        library.statuses = table_of(status_class)
        first = capi.from_signed(library.statuses, success[0])
        library.first_success, library.done = first, (first,)
    # An imported class goes on belonging to the library that had it first.
    if "_library_" not in vars(status_class):
        claim_status(<PyTypeObject *>status_class, library)
    if error[0]:
        define_errors(library, error.decode(), status_class)
    library.checked = PyModule_New(f"{module_name}.checked".encode())
    library.checked.__doc__ = f"{module_name}, with functions that return their outputs or raise."
    return 0


cdef int finish_checked(object types, const char *handwritten) except -1:
    """`handwritten` are the hand-written functions that return a status."""
    cdef BoundLibrary library = (<ModuleTypes>types).library
    library.handwritten = handwritten.decode().split()
    hooks = {"__getattr__": library.first_checked, "__dir__": library.fill_checked}
    vars(library.checked).update(hooks)
    library.module.setdefault("checked", library.checked)
    sys.modules[library.checked.__name__] = library.checked
    return 0
