# Exporting buffers.

cdef extern from "Python.h":
    int try_buffer "PyObject_GetBuffer"(object exporter, Py_buffer *view, int flags)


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


cdef Buffer export(object value, bint is_written, const char *name):
    cdef Buffer buffer = Buffer.__new__(Buffer)
    if not get_view(value, &buffer.view, 0, IS_WRITTEN if is_written else 0, name):
        raise wrong_type(name, "in host memory", value)
    return settled(buffer)


cdef inline Buffer settled(Buffer buffer):
    # Before Python 3.13, collecting a memoryview that has an export crashes.
    if type(buffer.view.obj) is memoryview:
        compat.compat_untrack(<PyObject *>buffer)
    return buffer


cdef inline Py_buffer *export_to(Scratch *scratch, object value, Parameter *param) except? NULL:
    """Return NULL for an array that turns out to be on a device."""
    cdef Export *entry
    cdef int flags = PyBUF_FORMAT if checks_items(param) else 0
    if not likely(scratch.exports and scratch.left >= 2 * sizeof(Export)):
        return export_to_heap(scratch, value, flags, param)
    entry = <Export *>take_room(scratch, 1, sizeof(Export), sizeof(void *))
    compat.compat_empty_view(&entry.view)
    entry.previous, scratch.exports[0] = scratch.exports[0], entry
    is_exported = get_view(value, &entry.view, flags, param.options, param.name)
    return &entry.view if is_exported else NULL


cdef Py_buffer *export_to_heap(
    Scratch *scratch, object value, int flags, Parameter *param
) except? NULL:
    cdef Buffer buffer = Buffer.__new__(Buffer)
    if not get_view(value, &buffer.view, flags, param.options, param.name):
        return NULL
    hold(scratch, settled(buffer))
    return &buffer.view


cdef inline bint get_view(
    object value, Py_buffer *view, int flags, int options, const char *name
) except -1:
    if not likely(try_buffer(value, view, PyBUF_INDIRECT | flags) == 0):
        if not retry_view(value, view, name):
            return False
    cdef bint is_row = view.ndim == 1 and view.strides and view.strides[0] == view.itemsize
    cdef bint is_refused = options & IS_WRITTEN and view.readonly
    if not likely(is_row and view.suboffsets == NULL and not is_refused):
        check_view(value, view, options, name)
    return True


cdef int check_view(object value, Py_buffer *view, int options, const char *name) except -1:
    cdef Order order = buffer_order(view)
    if view.suboffsets:
        refuse_order(options, name)
    if not (options & DROP_IN and order == FORTRAN_ORDER):
        require_order(order, options, name)
    if options & IS_WRITTEN and view.readonly:
        raise wrong_type(name, "a writable buffer", value)
    return 0


cdef inline Order buffer_order(Py_buffer *view) noexcept:
    return order_of(view.ndim, <int64_t *>view.shape, <int64_t *>view.strides, view.itemsize)


cdef size_t buffer_extent(Py_buffer *view) noexcept:
    if buffer_order(view) != STRIDED:
        return view.len
    return strided_extent(view.ndim, <int64_t *>view.shape, <int64_t *>view.strides, view.itemsize)


cdef bint retry_view(object value, Py_buffer *view, const char *name) except -1:
    """Asked for no format, NumPy also exports the types that have none, such as dates."""
    PyErr_Clear()
    try:
        PyObject_GetBuffer(value, view, PyBUF_INDIRECT)
    except (BufferError, RuntimeError, TypeError, ValueError) as error:
        if is_tensor(value, type_info(value)):
            return False
        raise ValueError(f"{name.decode()} gives no buffer: {first_line(error)}") from None
    return True


cdef bint is_host_buffer(object value) noexcept:
    """An array on a device may have the buffer protocol too, and fail when it is used."""
    cdef Py_buffer view
    if not PyObject_CheckBuffer(value):
        return False
    if try_buffer(value, &view, PyBUF_INDIRECT):
        PyErr_Clear()
        return False
    PyBuffer_Release(&view)
    return True
