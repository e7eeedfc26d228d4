# Whether an array's items are the numbers that a pointer is declared to point to, and in order.

from libc.string cimport strchr

# The first page has no memory, so a number below this was meant as a value.
cdef enum:
    LOWEST_ADDRESS = 4096

# An array's items: `i` integers, `f` floats, `b` bfloat16, `c` complex, `o` objects, `?` of a type
# that is not known, or 0 for raw bytes and records. An 8-bit float has its exponent's width.
ctypedef struct Items:
    char code
    size_t size
    bint is_swapped


cdef enum Order:
    C_ORDER
    FORTRAN_ORDER
    DENSE
    STRIDED


cdef inline char numbers_wanted(Parameter *param) noexcept:
    cdef PyObject *pointee = param.converter
    return (<Converter>pointee).item_code if pointee and pointee != <PyObject *>None else 0


cdef inline bint checks_items(Parameter *param) noexcept:
    return param.options & EXACT_ITEMS or numbers_wanted(param)


cdef Items items_in(const char *format, size_t size) noexcept:
    """Read a format of the buffer protocol. Every target is little-endian."""
    cdef Items items = Items(0 if format else c"?", size, False)
    if format:
        items.is_swapped = format[0] in b">!"
        format += format[0] in b"<>=@!"
        if strchr(format, c"w") and format[0] != c"T":
            items.code = c"?"
        elif format[0] == c"Z" and format[1]:
            items.code = c"c"
        elif format[0] and not format[1]:
            if format[0] in b"efdg":
                items.code = c"f"
            elif format[0] in b"FDG":
                items.code = c"c"
            elif format[0] in b"?hHiIlLqQnNP":
                items.code = c"i"
            elif format[0] == c"O":
                items.code = c"o"
    return items


cdef inline int require_exact_items(Items items, Parameter *param) except -1:
    cdef size_t size = (<Converter>param.converter).size
    cdef char code = numbers_wanted(param) or c"i"
    if items.size != size or items.is_swapped or (items.code or c"i") != code:
        return refuse_items(Items(items.code or c"i", items.size, items.is_swapped), param)
    return 0


cdef inline int check_items(Items items, Parameter *param) except -1:
    if param.options & EXACT_ITEMS:
        return require_exact_items(items, param)
    cdef size_t size = items.size // 2 if items.code == c"c" else items.size
    cdef char code = c"f" if items.code == c"c" else items.code
    if not code or (
        code == numbers_wanted(param) and size == (<Converter>param.converter).item_size
    ):
        if not (code and items.is_swapped):
            return 0
    return refuse_items(items, param)


cdef str items_noun(char code, size_t size):
    nouns = {c"i": "integers", c"f": "floats", c"c": "complex numbers"}
    if code in nouns:
        return f"{8 * size}-bit {nouns[code]}"
    if code in b"458":
        return f"8-bit floats (e{chr(code)}m{max(c'7' - code, 0)})"
    return {c"b": "16-bit floats (bfloat16)", c"o": "objects"}.get(code, "items of an unknown type")


cdef int refuse_items(Items items, Parameter *param) except -1:
    found = ("big-endian " if items.is_swapped else "") + items_noun(items.code, items.size)
    wanted = items_noun(numbers_wanted(param) or c"i", (<Converter>param.converter).item_size)
    raise TypeError(f"{param.name.decode()} must hold {wanted}, not {found}")


cdef int refuse_small_address(uintptr_t number, const char *name) except -1:
    raise ValueError(
        f"{name.decode()} points to numbers, and {number} is not an address: pass it in an array"
    )


cdef inline bint is_in_c_order(int ndim, int64_t *shape, int64_t *strides, int64_t step) noexcept:
    cdef int axis = ndim - 1
    while strides and axis >= 0 and (strides[axis] == step or shape[axis] == 1):
        step *= shape[axis]
        axis -= 1
    return not strides or axis < 0


cdef inline Order order_of(int ndim, int64_t *shape, int64_t *strides, int64_t unit) noexcept:
    if likely(is_in_c_order(ndim, shape, strides, unit)):
        return C_ORDER
    return other_order(ndim, shape, strides, unit)


cdef Order other_order(int ndim, int64_t *shape, int64_t *strides, int64_t unit) noexcept:
    cdef int axis
    cdef int64_t step = unit
    for axis in range(ndim):
        if not shape[axis]:
            return C_ORDER
    for axis in range(ndim):
        if shape[axis] != 1 and strides[axis] != step:
            return DENSE if is_dense(ndim, shape, strides, unit) else STRIDED
        step *= shape[axis]
    return FORTRAN_ORDER


cdef size_t strided_extent(int ndim, int64_t *shape, int64_t *strides, size_t unit) noexcept:
    """From the first item to the end of the one that lies last, in the strides' unit."""
    cdef int axis
    for axis in range(ndim):
        unit = plus(unit, product(shape[axis] - 1, max(strides[axis], 0)))
    return unit


cdef inline int require_order(Order order, int options, const char *name) except -1:
    if likely(order == C_ORDER) or options & MAY_BE_STRIDED:
        return 0
    return 0 if options & ANY_DENSE_ORDER and order != STRIDED else refuse_order(options, name)


cdef int refuse_order(int options, const char *name) except -1:
    needed = "in some order of its dimensions" if options & ANY_DENSE_ORDER else "in C order"
    advice = "pass its address if the call is told its layout"
    if options & FOR_A_KERNEL:
        advice = "make the kernel with strided=True if it is told the strides"
    raise ValueError(f"{name.decode()} must be contiguous {needed}: copy it, or {advice}")


cdef bint is_dense(int ndim, int64_t *shape, int64_t *strides, int64_t step) noexcept:
    """Whether the items fill one range, in some order of the dimensions."""
    cdef int axis, left = 0
    for axis in range(ndim):
        left += shape[axis] > 1
    # Each axis that is found makes the step longer, so none is found twice.
    while left:
        for axis in range(ndim):
            if shape[axis] > 1 and strides[axis] == step:
                step, left = step * shape[axis], left - 1
                break
        else:
            return False
    return True
