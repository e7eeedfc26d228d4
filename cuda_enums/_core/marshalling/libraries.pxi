# A module's library: where its functions are, and what its statuses mean.

from cpython.module cimport PyModule_GetDict, PyModule_New

cdef extern from "pythread.h":
    ctypedef struct Py_tss_t
    Py_tss_t *PyThread_tss_alloc()
    int PyThread_tss_create(Py_tss_t *key)
    int PyThread_tss_set(Py_tss_t *key, void *value)
    void *PyThread_tss_get(Py_tss_t *key)

ctypedef int (*ErrorReader)() noexcept nogil

cdef dict helpers = {}
# By the address of the function that takes a library's last error: modules may share a library.
cdef dict last_errors = {}


def load_helpers():
    """Import all that a call may need. This also runs at exit, after which nothing can be."""
    from cuda_enums._core import errors
    from cuda_enums._core.loading import loader

    for function in (loader.load, loader.load_packaged, errors.error_for, errors.library_text):
        helpers[function.__name__] = function


def prepare_for_exit():
    load_helpers()
    from cuda_enums import check  # no-cython-lint: the package loads it on first use
    from cuda_enums import _toolkits as toolkits

    toolkits.remember_path()
    try:
        helper("ctypes")
    except ImportError:
        pass  # Only callbacks need it, and some Pythons are built without.


cdef object helper(str name):
    if name == "ctypes" and name not in helpers:
        helpers[name] = __import__(name)
    elif name not in helpers:
        load_helpers()
    return helpers[name]


@cython.final
cdef class Library:
    cdef readonly dict description
    cdef dict module
    cdef readonly object checked
    cdef Types types
    cdef Record *last_record
    # In a module of interface version 2.
    cdef Function *last_function
    cdef list handwritten
    cdef bint raises
    # Polling gets the same failure again and again.
    cdef tuple last_failure
    cdef object loaded
    cdef void *handle
    cdef bint per_thread

    cdef const Table *statuses
    cdef tuple success
    cdef str status_field
    cdef StructKind status_struct
    # The first success, and the whole result of a call that has no outputs.
    cdef object first_success
    cdef tuple done

    # Our failures leave the library's last error, and wait here for each thread to ask.
    cdef bint has_last_error
    cdef Py_tss_t *last_error
    cdef ErrorReader take_last, peek_last

    def code_of(self, status):
        return getattr(status, self.status_field) if self.status_field else status

    def is_success(self, status):
        return self.code_of(status) in self.success

    def fill_checked(self):
        """Give `checked` its names, at its first use. Until then this is its `__dir__`."""
        cdef dict own = <dict>PyModule_GetDict(self.checked)
        names = {
            name: value
            for name, value in self.module.copy().items()
            if name not in own and name not in ("__file__", "__pyx_capi__", "checked")
        }
        add_twins(self, names)
        add_released_twins(self, names)
        own.update(names | {name: Checking(self.module[name]) for name in self.handwritten})
        own.pop("__getattr__", None)
        own.pop("__dir__", None)
        return list(own)

    def first_checked(self, name):
        self.fill_checked()
        return getattr(self.checked, name)

    cdef void *address_of(self, str symbol, str per_thread_symbol) except NULL:
        if self.loaded is None:
            loaded = helper("load")(self.description)
            self.handle, self.per_thread = <void *><uintptr_t>loaded.handle, loaded.per_thread
            self.loaded = loaded
        symbol = per_thread_symbol if self.per_thread else symbol
        # A function that is there needs no Python module, so it can be found however late.
        cdef void *address = symbol_in(self.handle, symbol)
        if address and symbol not in self.description.get("preload", ()):
            return address
        return <void *><uintptr_t>self.loaded.address_of(symbol)

    cdef bint find_last_error(self) except -1:
        if self.has_last_error and self.last_error == NULL:
            errors = self.description["errors"]
            self.take_last = <ErrorReader>symbol_in(self.handle, errors["take_last"])
            self.peek_last = <ErrorReader>symbol_in(self.handle, errors["peek_last"])
            self.has_last_error = self.take_last != NULL and self.peek_last != NULL
            key = last_errors.setdefault(<uintptr_t>self.take_last, new_thread_key())
            compat.compat_publish(<void **>&self.last_error, <void *><uintptr_t>key)
        return self.has_last_error

    cdef int move_last_error(self, int code) except -1:
        """Other users of the library would take a failure that stayed there for their own."""
        cdef bint is_ours
        if self.find_last_error():
            with nogil:
                is_ours = self.peek_last() == code and self.take_last() == code
            if is_ours:
                PyThread_tss_set(self.last_error, <void *><uintptr_t><unsigned int>code)
        return 0

    cdef int with_last_error(self, int code, bint clears) except? -1:
        """Return the library's last error, or if it has none the last that we took out of it."""
        if not self.find_last_error():
            return code
        cdef int ours = <int><uintptr_t>PyThread_tss_get(self.last_error)
        if ours and clears:
            PyThread_tss_set(self.last_error, NULL)
        return code or ours

    cdef tuple failure(self, object status, int output_count):
        with cython.critical_section(self):
            result = self.last_failure
            if result is None or len(result) != 1 + output_count or result[0] is not status:
                result = self.last_failure = (status,) + (None,) * output_count
            return result


cdef uintptr_t new_thread_key() except 0:
    cdef Py_tss_t *key = PyThread_tss_alloc()
    if key == NULL or PyThread_tss_create(key):
        raise MemoryError("cannot allocate thread-local storage")
    return <uintptr_t>key


cdef object define_library(dict module, dict description):
    cdef Types types = Types.__new__(Types)
    cdef Library library = Library.__new__(Library)
    library.description, library.module = description, module
    library.has_last_error = "take_last" in description.get("errors", ())
    types.module, types.library, types.kinds = module, library, base_kinds.copy()
    types.enums, types.choices, types.class_mark, library.types = module.copy(), {}, ".", types
    types.pointer_options = MAY_BE_ON_DEVICE if description.get("devices") else 0
    if "name" in description:
        major = str(description["version_made_for"] // 1000)
        space = description.get("handles", description["name"])
        types.space = sys.intern(space.replace("{major}", major))
        module["_library"] = library
    # Functions point to it uncounted.
    Py_INCREF(library)
    return types


@cython.final
cdef class LibraryText:
    """The `__doc__` of a status class: its own, and for a member the library's text."""

    cdef object class_doc
    cdef dict known

    def __get__(self, member, cls):
        if member is None:
            return self.class_doc
        text = self.known.get(member) or helper("library_text")(member, "text")
        if text is not None and member.name is not None:
            self.known[member] = text
        return text


cdef int claim_status(PyTypeObject *cls, Library library) except -1:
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


cdef int define_errors(Library library, str name, object status_class) except -1:
    from cuda_enums._core.errors import own_error_class

    module_name = library.module["__name__"]
    library.module[name] = base = own_error_class(name, module_name, status_class)
    for names in library.description["errors"].get("subclasses", {}).values():
        cls = compat.compat_subclass(f"{module_name}.{names[0]}".encode(), base, NULL, NULL)
        library.module.update(dict.fromkeys(names, cls))
    return 0


cdef PyObject *define_status(
    object types, const char *cls, const char *field, tuple success, bint raises, const char *error
) except NULL:
    """Return the module `checked`."""
    cdef Library library = (<Types>types).library
    status_class, module_name = library.module[cls.decode()], library.module["__name__"]
    library.status_field, library.success, library.raises = field.decode(), success, raises
    if library.status_field:
        library.status_struct = class_kind(status_class, StructKind)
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
    return <PyObject *>library.checked


cdef int finish_checked(object types, const char *handwritten) except -1:
    """`handwritten` are the hand-written functions that return a status."""
    cdef Library library = (<Types>types).library
    library.handwritten = handwritten.decode().split()
    hooks = {"__getattr__": library.first_checked, "__dir__": library.fill_checked}
    vars(library.checked).update(hooks)
    library.module.setdefault("checked", library.checked)
    sys.modules[library.checked.__name__] = library.checked
    return 0


@cython.final
cdef class Checking:
    """A hand-written function, in the style of `checked`."""

    cdef readonly object __wrapped__

    def __init__(self, function):
        self.__wrapped__ = function

    def __call__(self, *arguments, **keywords):
        from cuda_enums import check

        return check(self.__wrapped__(*arguments, **keywords))


atexit.register(prepare_for_exit)
