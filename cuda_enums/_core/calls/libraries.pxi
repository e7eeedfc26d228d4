# A module's library: where its functions are, and what its statuses mean.

from cpython.module cimport PyModule_GetDict, PyModule_New

cdef extern from "pythread.h":
    ctypedef struct Py_tss_t
    Py_tss_t *PyThread_tss_alloc()
    int PyThread_tss_create(Py_tss_t *key)
    int PyThread_tss_set(Py_tss_t *key, void *value)
    void *PyThread_tss_get(Py_tss_t *key)

ctypedef int (*ErrorReader)() noexcept nogil

# By the address of the function that takes a library's last error: modules may share a library.
cdef dict last_errors = {}


@cython.final
cdef class BoundLibrary:
    cdef readonly dict description
    cdef dict module
    cdef readonly object checked
    # What its tables define, which only their reader looks into.
    cdef object types
    cdef Record *last_record
    cdef list handwritten
    cdef bint raises
    # Polling gets the same failure again and again.
    cdef tuple last_failure
    cdef readonly object loaded
    # Its last success, and how deeply it has had its work put off.
    cdef readonly object this_thread
    cdef void *handle
    cdef bint per_thread

    cdef const Table *statuses
    cdef tuple success
    cdef readonly str status_field
    cdef StructConverter status_struct
    # The first success, and the whole result of a call that has no outputs.
    cdef object first_success
    cdef tuple done

    # Our failures leave the library's last error, and wait here for each thread to ask.
    cdef bint has_last_error
    cdef Py_tss_t *last_error
    cdef ErrorReader take_last, peek_last

    def code_of(self, status):
        return getattr(status, self.status_field) if self.status_field else status

    def status_for(self, code):
        if self.statuses:
            return capi.from_signed(self.statuses, code)
        return (<object>self.status_struct.cls)(**{self.status_field: code})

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
        add_checked_functions(self, names)
        own.update(names | {name: Checking(self.module[name]) for name in self.handwritten})
        own.pop("__getattr__", None)
        own.pop("__dir__", None)
        return list(own)

    def first_checked(self, name):
        self.fill_checked()
        return getattr(self.checked, name)

    cpdef object load(self):
        if self.loaded is None:
            try:
                loaded = loader_module().load(self.description)
            except RuntimeError as error:
                raise errors_module().with_status(error, self, "no_library") from None
            self.handle, self.per_thread = <void *><uintptr_t>loaded.handle, loaded.per_thread
            self.loaded = loaded
        return self.loaded

    def symbol_of(self, str name):
        """Return None if the module has no such function."""
        self.load()
        return symbol_of_function(self, name)

    cdef void *address_of(self, str symbol, str per_thread_symbol) except NULL:
        self.load()
        symbol = per_thread_symbol if self.per_thread else symbol
        # A function that is there needs no Python module, so it can be found however late.
        cdef void *address = symbol_in(self.handle, symbol)
        tables = self.description.get("preload", ()), self.description.get("substitutes", ())
        if address and symbol not in tables[0] and symbol not in tables[1]:
            return address
        let_import()
        try:
            return <void *><uintptr_t>self.loaded.address_of(symbol, self.description)
        except RuntimeError as error:
            raise errors_module().with_status(error, self, "no_function") from None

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


@cython.final
cdef class LibraryText:
    """The `__doc__` of a status class: its own, and for a member the library's text."""

    cdef object class_doc
    cdef dict known

    def __get__(self, member, cls):
        if member is None:
            return self.class_doc
        text = self.known.get(member) or errors_module().library_text(member, "text")
        if text is not None and member.name is not None:
            self.known[member] = text
        return text


@cython.final
cdef class Checking:
    """A hand-written function, in the style of `checked`."""

    cdef readonly object __wrapped__

    def __init__(self, function):
        self.__wrapped__ = function

    def __call__(self, *arguments, **keywords):
        return lazy_import("cuda_enums._core.check").check(self.__wrapped__(*arguments, **keywords))
