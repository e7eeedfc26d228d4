"""From a call's result to its values or an exception."""

from cpython.object cimport Py_TYPE, PyObject

from cuda_enums._core.cpython cimport compat

from cuda_enums._core.errors import error_for


def check(result, /):
    """check(result, /)
--

Raise CudaError if a call failed. Otherwise return None, its one value or a tuple of values."""
    cdef tuple values = <tuple>result if isinstance(result, tuple) else (result,)
    status = values[0] if len(values) else None
    cdef PyObject *library = compat.compat_class_attribute(Py_TYPE(status), "_library_")
    if library:
        # The first success is by far the most common, and is known by identity.
        if <PyObject *>status != compat.compat_class_attribute(Py_TYPE(status), "_success_"):
            if not (<object>library).is_success(status):
                raise error_for(status, None, values[1:])
    elif not isinstance(status, int):
        raise TypeError(f"check() takes a call's result, (status, *values), not {result!r}")
    elif status:
        raise error_for(status, None, values[1:])
    if len(values) == 1:
        return None
    return values[1] if len(values) == 2 else values[1:]


check.__module__ = "cuda_enums"
