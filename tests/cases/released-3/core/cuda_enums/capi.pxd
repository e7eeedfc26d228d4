# The Cython view of include/cuda_enums.h. Compile with cuda_enums.get_include() on the C path.

from cpython.object cimport PyObject, PyTypeObject
from libc.stdint cimport int64_t, uint64_t


cdef extern from "cuda_enums.h":
    const int INTERFACE_VERSION "CUDA_ENUMS_INTERFACE_VERSION"

    ctypedef struct Table "CudaEnumsTable":
        PyTypeObject *type
        int64_t low
        uint64_t span
        PyObject **direct
        object (*from_bits)(const Table *, uint64_t, bint)
        int (*to_bits)(const Table *, object, uint64_t *, bint *) except -1

    const Table *table "cuda_enums_table"(object enum_class) except NULL
    const Table *import_table "cuda_enums_import_table"(const char *, const char *) except NULL
    object from_signed "cuda_enums_from_signed"(const Table *, int64_t value)
    object from_unsigned "cuda_enums_from_unsigned"(const Table *, uint64_t value)
    int to_signed "cuda_enums_to_signed"(const Table *, object, int64_t *value) except -1
    int to_unsigned "cuda_enums_to_unsigned"(const Table *, object, uint64_t *value) except -1
