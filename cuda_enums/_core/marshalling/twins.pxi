# cuda.bindings' handles and structs, read without a call.
#
# Each holds a pointer to its value, as its published .pxd files declare. Where that pointer is
# differs by class and release, so a kind tries out the first such class that it meets. Any other
# class, and one that fails the trial, is asked through `int()` or `getPtr()` each time.

from libc.string cimport strncmp


cdef inline char *twin_address(Kind kind, PyObject *value) noexcept:
    """Return where the value is, or NULL if the object is not of the kind's twin class."""
    if value.ob_type != compat.compat_published(<void **>&kind.twin):
        return NULL
    return <char *>load_pointer(<char *>value + kind.twin_offset)


cdef inline int meet_twin(Kind kind, object cls) except -1:
    # A subclass made in Python has no module in this name, and may override either method.
    if kind.has_met_twin or strncmp((<PyTypeObject *>cls).tp_name, "cuda.bindings.", 14):
        return 0
    return adopt_twin(kind, cls)


cdef int adopt_twin(Kind kind, object cls) except -1:
    cdef Block block = new_block(1, kind.size + 64, 64)
    try:
        offset = pointer_offset(kind, cls, block)
    except (TypeError, ValueError):
        offset = None
    with cython.critical_section(kind):
        if offset is not None and not kind.has_met_twin:
            Py_INCREF(cls)
            kind.twin_offset = offset
            compat.compat_publish(<void **>&kind.twin, <PyObject *>cls)
        kind.has_met_twin = True
    return 0


cdef object pointer_offset(Kind kind, object cls, Block block):
    """Make an instance over the block, and return the one place in it that has that address."""
    cdef size_t offset, size = (<PyTypeObject *>cls).tp_basicsize
    trial = cls(_ptr=<uintptr_t>block.start)
    offsets = [
        offset
        for offset in range(0, size - sizeof(void *) + 1, sizeof(void *))
        if load_pointer(<char *><PyObject *>trial + offset) == block.start
    ]
    if len(offsets) != 1 or trial.getPtr() != <uintptr_t>block.start:
        return None
    if isinstance(kind, HandleKind):
        # With every bit set, another width or sign would give another number.
        memset(block.start, 0xFF, block.size)
        if int(trial) != (<HandleKind>kind).number((<HandleKind>kind).load(block.start)):
            return None
    return offsets[0]
