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
    bint read_long_int "cuda_enums_read_address"(PyObject *number, uint64_t *value)
    bint fits "cuda_enums_fits"(PyObject *number, uint64_t largest, uint64_t *value)

INTERFACE = CUDA_ENUMS_CORE_INTERFACE

# Not among the module's own names, which may be gone before the last finalizer runs.
cdef object sys

import atexit
import sys

include "_core/enums/rows.pxi"
include "_core/loading/dl.pxi"

# A folder uses only its own names and those of the folders before it. scripts/core_layers.py
# checks that.
include "_core/base/errors.pxi"
include "_core/base/lazy_imports.pxi"
include "_core/base/blocks.pxi"
include "_core/base/numbers.pxi"
include "_core/base/lengths.pxi"
include "_core/base/memory.pxi"
include "_core/base/converter.pxi"

include "_core/arrays/dlpack.pxi"
include "_core/arrays/type_cache.pxi"
include "_core/arrays/items.pxi"
include "_core/arrays/buffers.pxi"
include "_core/arrays/tensors.pxi"

include "_core/scalars/scalars.pxi"
include "_core/scalars/handles.pxi"

include "_core/structs/structs.pxi"
include "_core/structs/fields.pxi"
include "_core/structs/sequences.pxi"
include "_core/structs/held_targets.pxi"

include "_core/pointers/pointers.pxi"
include "_core/pointers/text.pxi"
include "_core/pointers/array_fields.pxi"
include "_core/pointers/extents.pxi"
include "_core/pointers/attributes.pxi"

include "_core/calls/libraries.pxi"
include "_core/calls/functions.pxi"
include "_core/calls/calls.pxi"
include "_core/calls/arguments.pxi"
include "_core/calls/keep_alive.pxi"
include "_core/calls/size_checks.pxi"
include "_core/calls/scalar_pointers.pxi"
include "_core/calls/lists.pxi"
include "_core/calls/struct_versions.pxi"

include "_core/callbacks/callback_pointers.pxi"
include "_core/callbacks/closures.pxi"

include "_core/tables/base_converters.pxi"
include "_core/tables/modules.pxi"
include "_core/tables/classes.pxi"
include "_core/tables/reader.pxi"
include "_core/tables/imported.pxi"

include "_core/kernels/pairs.pxi"
include "_core/kernels/pair_checks.pxi"
include "_core/kernels/placement.pxi"
include "_core/kernels/parameters.pxi"
include "_core/kernels/arguments.pxi"
include "_core/kernels/kernel.pxi"
include "_core/kernels/launch.pxi"
include "_core/kernels/program.pxi"
