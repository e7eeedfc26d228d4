# Built modules call these by name and signature, so none may change or go.

from cuda_enums.capi cimport Table


cdef const Table *define_enum(
    dict module, const char *names, bint is_flags, const char *members
) except NULL
cdef const Table *table_of(object cls) except NULL
cdef int define_constants(dict module, const char *constants) except -1
