# cython: language_level=3, binding=False, auto_pickle=False, freethreading_compatible=True
# cython: autotestdict=False
"""From a call's result to its values or an exception."""

from cuda_enums._core.errors import error_for


def check(result, /):
    """check(result, /)
--

Raise CudaError if a call failed. Otherwise return None, its one value or a tuple of values."""
    cdef tuple values
    if isinstance(result, int):
        values = (result,)
    elif isinstance(result, tuple) and len(<tuple>result) and isinstance((<tuple>result)[0], int):
        values = <tuple>result
    else:
        raise TypeError(f"check() takes a call's result, (status, *values), not {result!r}")
    if values[0]:
        raise error_for(values[0])
    if len(values) == 1:
        return None
    return values[1] if len(values) == 2 else values[1:]


check.__module__ = "cuda_enums"
