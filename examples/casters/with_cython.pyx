# cython: language_level=3
from libc.stdint cimport int64_t, uint64_t

from cuda_enums cimport capi
from engine_enums cimport DType_table, Layout_table


def widen(dtype):
    cdef uint64_t value = 0
    capi.to_unsigned(DType_table, dtype, &value)
    return capi.from_unsigned(DType_table, 2 if value == 0 else value)


def layout_from_file(int64_t code):
    return capi.from_signed(Layout_table, code)
