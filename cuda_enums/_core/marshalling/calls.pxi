# Around a call: finding the function, and building the result.

cdef dict retained = {}


cdef int bind(void *slot, tuple library, const char *symbol, const char *per_thread) except -1:
    from cuda_enums._core.loading.loader import symbol_address

    cdef uintptr_t address = symbol_address(*library, symbol.decode(), per_thread.decode())
    compat.compat_publish(<void **>slot, <void *>address)
    return 0


cdef object failure(const Table *statuses, int status, int output_count):
    member = capi.from_signed(statuses, status)
    result = PyTuple_New(1 + output_count)
    cdef int index
    for index in range(1 + output_count):
        item = None if index else member
        Py_INCREF(item)
        PyTuple_SET_ITEM(result, index, item)
    return result


cdef object pair(object status, object value):
    return compat.compat_pair(status, value)


cdef object remember(PyObject **slots, size_t count, const Table *codes, long long code, result):
    """Keep for good the library's constant answer for a known code."""
    if 0 <= code < <long long>count and capi.from_signed(codes, code).name is not None:
        Py_INCREF(result)
        compat.compat_publish(<void **>&slots[code], <PyObject *>result)
    return result


cdef int retain(uint64_t handle, object memory) except -1:
    """Keep memory that the library goes on using until the handle is destroyed."""
    retained[handle] = memory
    return 0


cdef object release(uint64_t handle):
    return retained.pop(handle, None)
