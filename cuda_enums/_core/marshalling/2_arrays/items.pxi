# Whether an array's items are the numbers that a pointer is declared to point to.

# The first page has no memory, so a number below this was meant as a value.
cdef enum:
    LOWEST_ADDRESS = 4096

# An array's items: `i` integers, `f` floats, `c` complex, `o` objects, or 0 for raw or unknown.
ctypedef struct Items:
    char code
    size_t size
    bint is_swapped


cdef inline char numbers_wanted(Parameter *it) noexcept:
    return (<Kind>it.kind).item_code if it.kind and it.kind != <PyObject *>None else 0


cdef inline bint checks_items(Parameter *it) noexcept:
    return it.options & EXACT_ITEMS or numbers_wanted(it)


cdef Items items_in(const char *format, size_t size) noexcept:
    """Read a format of the buffer protocol. Every target is little-endian."""
    cdef Items items = Items(0, size, False)
    if format:
        items.is_swapped = format[0] in b">!"
        format += format[0] in b"<>=@!"
        if format[0] == c"Z" and format[1]:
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


cdef int require_exact_items(Items items, Parameter *it) except -1:
    cdef size_t size = (<Kind>it.kind).size
    cdef char code = numbers_wanted(it) or c"i"
    if items.size != size or items.is_swapped or (items.code or c"i") != code:
        found = items_noun(items.code or c"i", items.size)
        raise TypeError(f"{it.name.decode()} must hold {items_noun(code, size)}, not {found}")
    return 0


cdef inline int check_items(Items items, Parameter *it) except -1:
    if it.options & EXACT_ITEMS:
        return require_exact_items(items, it)
    cdef size_t size = items.size // 2 if items.code == c"c" else items.size
    cdef char code = c"f" if items.code == c"c" else items.code
    if not code or (code == numbers_wanted(it) and size == (<Kind>it.kind).item_size):
        if not (code and items.is_swapped):
            return 0
    return refuse_items(items, it)


cdef str items_noun(char code, size_t size):
    nouns = {c"i": "integers", c"f": "floats", c"c": "complex numbers"}
    return f"{8 * size}-bit {nouns[code]}" if code in nouns else "objects"


cdef int refuse_items(Items items, Parameter *it) except -1:
    found = ("big-endian " if items.is_swapped else "") + items_noun(items.code, items.size)
    wanted = items_noun(numbers_wanted(it), (<Kind>it.kind).item_size)
    message = f"{it.name.decode()} must hold {wanted}, not {found}"
    if items.is_swapped or not items.code == numbers_wanted(it) == c"i":
        raise TypeError(message)
    # A released program may mean it, as when it keeps two numbers in one.
    return PyErr_WarnEx(RuntimeWarning, message.encode(), 1)


cdef int refuse_small_address(uintptr_t number, const char *name) except -1:
    raise ValueError(
        f"{name.decode()} points to numbers, and {number} is no address: pass it in an array"
    )
