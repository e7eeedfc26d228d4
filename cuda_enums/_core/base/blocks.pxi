# Bytes of our own, and the room and the references that one conversion or call needs.

cdef extern from "Python.h":
    PyObject **PySequence_Fast_ITEMS(object sequence)
    Py_ssize_t Py_SIZE(PyObject *sequence)


cdef extern from "cuda_enums_calls.h":
    # A converter stores what must outlive it in a local variable, which Cython then releases on
    # every path. Pass a plain local: Cython would copy any other expression to a temporary first.
    PyObject **holder "cuda_enums_address_of"(object local_variable)


@cython.final
@cython.no_gc
cdef class Block:
    """Bytes after the object. They refer to nothing, so owning them makes no cycle."""

    cdef char *start
    cdef size_t size


cdef inline size_t room_in_block(Block block, char *address) noexcept:
    cdef size_t offset = <uintptr_t>address - <uintptr_t>block.start
    return block.size - offset if offset < block.size else SIZE_MAX


cdef inline char *aligned(void *address, size_t alignment) noexcept:
    return <char *>((<uintptr_t>address + alignment - 1) & ~(alignment - 1))


@cython.cdivision(True)
cdef inline size_t product(size_t count, size_t size) noexcept:
    """One too large for any allocation stays so."""
    if not likely((count | size) >> 31 == 0) and size and count > (SIZE_MAX // 2) // size:
        return SIZE_MAX // 2
    return count * size


cdef inline Block new_block(size_t count, size_t size, size_t alignment):
    return allocate_block(count, size, alignment, True)


cdef Block allocate_block(size_t count, size_t size, size_t alignment, bint is_zeroed):
    cdef size_t total = product(count, size)
    cdef PyObject *block = compat.compat_allocate_with(
        <PyTypeObject *>Block, total + alignment, is_zeroed
    )
    if block == NULL:
        raise MemoryError(f"cannot allocate {count} items of {size} bytes")
    (<Block>block).start = aligned(<char *>block + block.ob_type.tp_basicsize, alignment)
    (<Block>block).size = total
    return <Block>compat.compat_owned(block)


cdef inline void *load_pointer(const char *address) noexcept:
    cdef void *pointer
    memcpy(&pointer, address, sizeof(pointer))
    return pointer


ctypedef struct Export:
    Py_buffer view
    Export *previous

# Where a conversion puts copies: on the stack while there is room, then in blocks that it holds.
ctypedef struct Scratch:
    char *next
    size_t left
    PyObject **held
    # For a call, the buffers that it has exported. NULL if what is held outlasts the conversion.
    Export **exports
    # The last of the call's readers, which leads to the others.
    PyObject *reader
    # The bytes in the last array that was converted.
    size_t extent
    # For the last pair (values, types), a hash of its types. Zero if it was no pair.
    uint64_t types_hash


cdef inline char *take_room(
    Scratch *scratch, size_t count, size_t size, size_t alignment
) except NULL:
    cdef char *start = aligned(scratch.next, alignment)
    cdef size_t used = product(count, size) + (start - scratch.next)
    if not likely(used < scratch.left):
        return take_block(scratch, count, size, alignment)
    scratch.next, scratch.left = scratch.next + used, scratch.left - used
    return start


cdef char *take_block(Scratch *scratch, size_t count, size_t size, size_t alignment) except NULL:
    # Room on the stack is not zeroed either.
    cdef Block block = allocate_block(count, size, alignment, False)
    hold(scratch, block)
    return block.start


cdef inline Scratch heap_scratch(PyObject **held) noexcept:
    """A scratch space whose every need ends up in a variable, as the target of a field does."""
    return Scratch(NULL, 0, held, NULL, NULL, 0, 0)


cdef inline int hold(Scratch *scratch, object value) except -1:
    cdef PyObject *previous = scratch.held[0]
    if previous and previous != <PyObject *>None:
        compat.set_slot(scratch.held, (value, <object>previous))
    else:
        compat.set_slot(scratch.held, value)
    Py_XDECREF(previous)
    return 0
