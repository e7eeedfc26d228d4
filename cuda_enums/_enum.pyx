"""Real IntEnum and IntFlag classes, made and looked up in C."""

cimport cython
from cpython.long cimport PyLong_AsLongLongAndOverflow, PyLong_AsUnsignedLongLong, PyLong_Check
from cpython.mem cimport PyMem_RawCalloc
from cpython.object cimport Py_TYPE, PyObject, PyTypeObject
from cpython.pycapsule cimport PyCapsule_New
from cpython.ref cimport Py_DECREF, Py_INCREF, Py_XDECREF
from libc.stdint cimport INT64_MAX, int64_t, uint64_t

from cuda_enums._core.cpython cimport compat
from cuda_enums.capi cimport INTERFACE_VERSION, Table

import enum

compat.compat_check_layout(<PyTypeObject *>enum.IntEnum)
compat.compat_check_layout(<PyTypeObject *>enum.IntFlag)

include "_core/enums/lookup.pxi"
include "_core/enums/metaclass.pxi"
include "_core/enums/members.pxi"
include "_core/enums/flags.pxi"
include "_core/enums/rows.pxi"
include "_core/enums/definition.pxi"
include "_core/enums/interface.pxi"
