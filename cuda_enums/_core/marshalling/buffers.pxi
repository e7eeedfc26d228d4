# Exporting buffers.

cdef extern from "Python.h":
    int try_buffer "PyObject_GetBuffer"(object exporter, Py_buffer *view, int flags)
    void PyObject_GC_UnTrack(void *instance)


@cython.final
@cython.freelist(8)
@cython.no_gc_clear
cdef class Buffer:
    """An exported buffer. Its owner cannot move or resize it while this lives."""

    cdef Py_buffer view
    # Cython shows the view's exporter to the garbage collector only if a class has such a slot.
    cdef object unused

    def __dealloc__(self):
        PyBuffer_Release(&self.view)


cdef Buffer export(object value, bint is_written, const char *name, int flags=0):
    cdef Buffer buffer = Buffer.__new__(Buffer)
    get_view(value, &buffer.view, flags, is_written, name)
    # Before Python 3.13, collecting a memoryview that has an export crashes.
    if type(buffer.view.obj) is memoryview:
        PyObject_GC_UnTrack(<void *>buffer)
    return buffer


cdef inline Py_buffer *export_to(Space *space, object value, Parameter *it) except NULL:
    cdef Export *entry
    cdef int flags = PyBUF_FORMAT if numbers_wanted(it) else 0
    if space.exports == NULL or space.left < 2 * sizeof(Export):
        buffer = export(value, it.options & IS_WRITTEN, it.name, flags)
        hold(space.held, buffer)
        return &buffer.view
    entry = <Export *>take_room(space, 1, sizeof(Export), sizeof(void *))
    compat.compat_empty_view(&entry.view)
    entry.previous, space.exports[0] = space.exports[0], entry
    get_view(value, &entry.view, flags, it.options & IS_WRITTEN, it.name)
    return &entry.view


cdef inline int get_view(
    object value, Py_buffer *view, int flags, bint is_written, const char *name
) except -1:
    if try_buffer(value, view, PyBUF_INDIRECT | flags):
        retry_view(value, view, name)
    cdef bint is_row = view.ndim == 1 and view.strides and view.strides[0] == view.itemsize
    if not (is_row and view.suboffsets == NULL or PyBuffer_IsContiguous(view, c"A")):
        raise ValueError(f"{name.decode()} must be a contiguous buffer")
    if is_written and view.readonly:
        raise wrong_type(name, "a writable buffer", value)
    return 0


cdef int retry_view(object value, Py_buffer *view, const char *name) except -1:
    """Asked for no format, NumPy also exports the types that have none, such as dates."""
    PyErr_Clear()
    try:
        return PyObject_GetBuffer(value, view, PyBUF_INDIRECT)
    except (BufferError, ValueError) as error:
        raise ValueError(f"{name.decode()} gives no buffer: {error}") from None


cdef inline int require_size(size_t available, size_t needed, const char *name) except -1:
    return refuse_size(available, needed, name) if available < needed else 0


cdef int refuse_size(size_t available, size_t needed, const char *name) except -1:
    raise ValueError(f"{name.decode()} has {available} bytes, but {needed} are needed")


cdef inline bint is_buffer(object value) noexcept:
    # A NumPy integer is a buffer too, but stands for its value. An array has a length.
    if not PyObject_CheckBuffer(value):
        return False
    return compat.compat_has_length(value) or not PyIndex_Check(value)
