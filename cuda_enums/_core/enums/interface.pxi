# What include/cuda_enums.h and built modules reach at run time.

cdef extern from "cuda_enums.h":
    ctypedef struct CudaEnumsInterface:
        int version
        const Table *(*table_of)(object) except NULL


cdef int member_to_bits(
    const Table *table, object value, uint64_t *bits, bint *is_negative
) except -1:
    if Py_TYPE(value) != table.type and type(value) is not int:
        # `__members__` marks the enums of the stdlib, of pybind11 and of cuda.bindings alike.
        if hasattr(type(value), "__members__") or not hasattr(type(value), "__index__"):
            expected = (<object>table.type).__name__
            raise TypeError(f"expected {expected} or an integer, not {type(value).__name__}")
        value = PyNumber_Index(value)
    if not split(value, bits, is_negative):
        raise OverflowError("the value does not fit in 64 bits")
    return 0


cdef CudaEnumsInterface interface
interface.version = INTERFACE_VERSION
interface.table_of = table_of
c_interface = PyCapsule_New(&interface, "cuda_enums._enum.c_interface", NULL)
