# cython: language_level=3, binding=False, auto_pickle=False, freethreading_compatible=True
# cython: autotestdict=False
"""Real IntEnum and IntFlag classes, made and looked up in C."""

cimport cython
from cpython.long cimport PyLong_AsLongLongAndOverflow, PyLong_AsUnsignedLongLong, PyLong_Check
from cpython.mem cimport PyMem_RawCalloc
from cpython.object cimport Py_TYPE, PyObject, PyTypeObject
from cpython.pycapsule cimport PyCapsule_New
from cpython.ref cimport Py_DECREF, Py_INCREF, Py_XDECREF
from libc.stdint cimport INT64_MAX, int64_t, uint64_t

from cuda_enums cimport _compat as compat
from cuda_enums.capi cimport INTERFACE_VERSION, Table

import enum

compat.compat_check_layout(<PyTypeObject *>enum.IntEnum)
compat.compat_check_layout(<PyTypeObject *>enum.IntFlag)

include "enum_parts/lookup.pxi"
include "enum_parts/metaclass.pxi"
include "enum_parts/members.pxi"
include "enum_parts/flags.pxi"
include "enum_parts/rows.pxi"
include "enum_parts/definition.pxi"
include "enum_parts/interface.pxi"
