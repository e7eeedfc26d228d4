"""The converters that bindings share. They are one extension, because each costs import time."""

cimport cython
from cpython.buffer cimport (
    PyBUF_FORMAT,
    PyBUF_FULL_RO,
    PyBUF_INDIRECT,
    PyBuffer_IsContiguous,
    PyBuffer_Release,
    PyObject_CheckBuffer,
    PyObject_GetBuffer,
)
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromObject, PyBytes_FromStringAndSize
from cpython.long cimport PyLong_Check
from cpython.number cimport PyIndex_Check, PyNumber_Index
from cpython.object cimport Py_TYPE, PyObject, PyObject_TypeCheck, PyTypeObject
from cpython.ref cimport Py_DECREF, Py_INCREF, Py_XDECREF
from cpython.type cimport PyType_Modified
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

import atexit
import sys

include "_core/enums/rows.pxi"
include "_core/loading/dl.pxi"
include "_core/marshalling/memory.pxi"
include "_core/marshalling/numbers.pxi"
include "_core/marshalling/scalars.pxi"
include "_core/marshalling/items.pxi"
include "_core/marshalling/buffers.pxi"
include "_core/marshalling/pointers.pxi"
include "_core/marshalling/text.pxi"
include "_core/marshalling/handles.pxi"
include "_core/marshalling/twins.pxi"
include "_core/marshalling/tensors.pxi"
include "_core/marshalling/structs.pxi"
include "_core/marshalling/fields.pxi"
include "_core/marshalling/arrays.pxi"
include "_core/marshalling/array_fields.pxi"
include "_core/marshalling/lifetimes.pxi"
include "_core/marshalling/attributes.pxi"
include "_core/marshalling/definitions.pxi"
include "_core/marshalling/launches.pxi"
include "_core/marshalling/supplied.pxi"
include "_core/marshalling/lent.pxi"
include "_core/marshalling/callbacks.pxi"
include "_core/marshalling/libraries.pxi"
include "_core/marshalling/functions.pxi"
include "_core/marshalling/calls.pxi"
include "_core/marshalling/arguments.pxi"
include "_core/marshalling/scalar_pointers.pxi"
include "_core/marshalling/lists.pxi"
include "_core/marshalling/imported.pxi"
include "_core/marshalling/released.pxi"
