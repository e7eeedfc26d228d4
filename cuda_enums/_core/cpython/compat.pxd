from cpython.object cimport PyObject, PyTypeObject
from cpython.ref cimport Py_INCREF
from libc.stdint cimport uint64_t


cdef extern from "_core/cpython/compat.h":
    ctypedef struct CompatMember:
        PyObject *name
        PyObject *value
        PyObject *sort_order

    ctypedef void *vectorcallfunc
    ctypedef object (*reprfunc)(object)
    ctypedef object (*binaryfunc)(object, object)
    ctypedef int (*objobjproc)(object, object) except -1

    const bint COMPAT_ENUM_CONTAINS_VALUES

    bint compat_small_int(object number, long long *value)
    bint compat_read_int(PyObject *number, uint64_t *magnitude, bint *is_negative)
    bint compat_has_length(object value)
    bint compat_class_has_buffer(PyTypeObject *cls)
    unsigned int compat_class_version(PyTypeObject *cls)
    bint compat_has_int_alone(object value)
    bint compat_has_index(PyObject *value)
    bint compat_has_float(object value)
    PyObject *compat_to_int(object value, bint may_be_handle)
    object compat_owned(PyObject *reference)
    void compat_empty_view(Py_buffer *view)
    bint compat_tracks_exports(object exporter)
    bint compat_has_member_layout(PyTypeObject *cls)
    int compat_check_layout(PyTypeObject *int_subclass) except -1
    int compat_set_class_attribute(PyTypeObject *cls, object name, object value) except -1
    object compat_new_enum_class(
        PyTypeObject *metaclass, name, bases, attributes, vectorcallfunc look_up, reprfunc describe
    )
    void compat_tune_metaclass(PyTypeObject *metaclass)
    void compat_set_flag_operators(
        PyTypeObject *cls, binaryfunc bit_or, binaryfunc bit_and, binaryfunc bit_xor, objobjproc
    )
    bint compat_bytes_is_shared(object data)
    void compat_bytes_forget_hash(object data)
    void compat_publish(void **slot, void *value)
    void *compat_published(void **slot)
    object compat_subclass(const char *qualified_name, object base, void *dealloc, vectorcallfunc)
    void compat_set_vectorcall(PyTypeObject *cls, PyObject *model, void **slot)
    void compat_share_between_threads(object value)
    object compat_module_subclass(const char *name, size_t size)
    object compat_new_module(object cls, dict names)
    PyObject *compat_class_attribute(PyTypeObject *cls, object name)
    Py_ssize_t compat_argument_count(size_t flagged_count)
    bint compat_is_steady(PyObject *instance)
    bint compat_is_plain(PyObject *cls)
    bint compat_is_unchanged(PyObject *cls)
    void compat_untrack "PyObject_GC_UnTrack"(PyObject *instance)
    void compat_set_untracked_size(PyTypeObject *cls, Py_ssize_t size)
    void compat_set_class(PyObject *instance, PyTypeObject *cls)
    object compat_call_class(PyObject *cls, PyObject **given, size_t count, PyObject *names)
    bint compat_is_mapped(void *address)
    bint compat_has_own_arguments(PyTypeObject *cls, PyTypeObject *base)
    object compat_allocate(PyTypeObject *cls)
    PyObject *compat_allocate_with(PyTypeObject *cls, size_t more, bint is_zeroed)
    void compat_free(PyObject *instance)
    void compat_free_as(PyTypeObject *base, PyObject *instance)


cdef inline void set_slot(PyObject **slot, object value) noexcept:
    """Store a new reference. The caller releases what was there, if anything."""
    Py_INCREF(value)
    slot[0] = <PyObject *>value
