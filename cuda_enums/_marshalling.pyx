"""The converters that bindings share. They are one extension, because each costs import time."""

cimport cython
from cpython.buffer cimport (
    PyBUF_FORMAT,
    PyBUF_FULL_RO,
    PyBUF_INDIRECT,
    PyBuffer_Release,
    PyObject_CheckBuffer,
    PyObject_GetBuffer,
)
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromObject, PyBytes_FromStringAndSize
from cpython.long cimport PyLong_Check
from cpython.number cimport PyIndex_Check, PyNumber_Index
from cpython.object cimport Py_TYPE, PyObject, PyObject_TypeCheck, PyTypeObject
from cpython.ref cimport Py_DECREF, Py_INCREF, Py_XDECREF
from cpython.type cimport PyType_Check, PyType_Modified
from libc.stdint cimport (
    INT64_MAX,
    INT64_MIN,
    SIZE_MAX,
    int8_t,
    int16_t,
    int32_t,
    int64_t,
    uint8_t,
    uint16_t,
    uint32_t,
    uint64_t,
    uintptr_t,
)
from libc.string cimport memchr, memcpy, memmove, memset, strlen

from cuda_enums._core.cpython cimport compat
from cuda_enums cimport capi
from cuda_enums._enum cimport table_of
from cuda_enums.capi cimport Table

cdef extern from "cuda_enums_calls.h":
    const int CUDA_ENUMS_CORE_INTERFACE
    bint read_int "cuda_enums_read_int"(PyObject *number, uint64_t *value)
    bint fits "cuda_enums_fits"(PyObject *number, uint64_t largest, uint64_t *value)

INTERFACE = CUDA_ENUMS_CORE_INTERFACE

# Not among the module's own names, which may be gone before the last finalizer runs.
cdef object sys

import atexit
import sys

include "_core/enums/rows.pxi"
include "_core/loading/dl.pxi"

# A file uses only what is on its own floor or a lower one. scripts/floors.py checks that.
include "_core/marshalling/1_base/messages.pxi"
include "_core/marshalling/1_base/helpers.pxi"
include "_core/marshalling/1_base/blocks.pxi"
include "_core/marshalling/1_base/numbers.pxi"
include "_core/marshalling/1_base/lengths.pxi"
include "_core/marshalling/1_base/memory.pxi"
include "_core/marshalling/1_base/kind.pxi"
include "_core/marshalling/1_base/dlpack.pxi"
include "_core/marshalling/1_base/sorts.pxi"

include "_core/marshalling/2_arrays/items.pxi"
include "_core/marshalling/2_arrays/buffers.pxi"
include "_core/marshalling/2_arrays/tensors.pxi"

include "_core/marshalling/3_kinds/scalars.pxi"
include "_core/marshalling/3_kinds/pointers.pxi"
include "_core/marshalling/3_kinds/text.pxi"
include "_core/marshalling/3_kinds/handles.pxi"
include "_core/marshalling/3_kinds/structs.pxi"
include "_core/marshalling/3_kinds/fields.pxi"
include "_core/marshalling/3_kinds/sequences.pxi"
include "_core/marshalling/3_kinds/lifetimes.pxi"

include "_core/marshalling/4_composites/array_fields.pxi"
include "_core/marshalling/4_composites/attributes.pxi"
include "_core/marshalling/4_composites/launches.pxi"
include "_core/marshalling/4_composites/lent.pxi"
include "_core/marshalling/4_composites/callbacks.pxi"
include "_core/marshalling/4_composites/base_kinds.pxi"

include "_core/marshalling/5_calls/libraries.pxi"
include "_core/marshalling/5_calls/functions.pxi"
include "_core/marshalling/5_calls/calls.pxi"
include "_core/marshalling/5_calls/arguments.pxi"
include "_core/marshalling/5_calls/kept.pxi"
include "_core/marshalling/5_calls/contracts.pxi"
include "_core/marshalling/5_calls/scalar_pointers.pxi"
include "_core/marshalling/5_calls/lists.pxi"
include "_core/marshalling/5_calls/older.pxi"
include "_core/marshalling/5_calls/kernels.pxi"
include "_core/marshalling/5_calls/kernel_calls.pxi"

include "_core/marshalling/6_tables/modules.pxi"
include "_core/marshalling/6_tables/classes.pxi"
include "_core/marshalling/6_tables/reader.pxi"
include "_core/marshalling/6_tables/imported.pxi"
