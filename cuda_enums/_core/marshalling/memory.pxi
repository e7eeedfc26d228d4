# C memory, what its pointers keep alive, and the base of the kinds of value that it can hold.
# docs/architecture.md states the rules of ownership.

@cython.final
@cython.no_gc
@cython.freelist(16)
cdef class Block:
    """Zeroed bytes. They refer to nothing, so whatever owns a block makes no cycle by that."""

    cdef char *start
    cdef size_t size
    cdef void *heap
    # Most structs and lists fit here, which spares an allocation.
    cdef uint64_t inside[32]

    def __dealloc__(self):
        if self.heap:
            PyMem_Free(self.heap)

    cdef size_t room_from(self, char *address) noexcept:
        cdef size_t offset = <uintptr_t>address - <uintptr_t>self.start
        return self.size - offset if offset < self.size else SIZE_MAX


cdef inline char *aligned(void *address, size_t alignment) noexcept:
    return <char *>((<uintptr_t>address + alignment - 1) & ~(alignment - 1))


@cython.cdivision(True)
cdef inline size_t product(size_t count, size_t size) noexcept:
    """One too large for any allocation stays so."""
    if (count | size) >> 31 and size and count > (SIZE_MAX // 2) // size:
        return SIZE_MAX // 2
    return count * size


cdef Block new_block(size_t count, size_t size, size_t alignment):
    cdef Block block = Block.__new__(Block)
    block.size, block.start = product(count, size), aligned(block.inside, alignment)
    if block.size + <size_t>(block.start - <char *>block.inside) > sizeof(block.inside):
        block.heap = PyMem_Calloc(block.size + alignment, 1)
        if block.heap == NULL:
            raise MemoryError(f"cannot allocate {count} items of {size} bytes")
        block.start = aligned(block.heap, alignment)
    return block


# Every cycle through a Memory also has a dict or a list, and is broken there.
@cython.final
@cython.no_gc_clear
@cython.freelist(16)
cdef class Memory:
    """Some bytes, and the targets of the pointers that were stored in them."""

    cdef char *start
    # Zero unless its owner is a block of its own.
    cdef size_t size
    cdef object owner
    # By the address of the pointer that needs each one.
    cdef dict kept
    # While any call reads this memory, a target that is replaced waits in the list.
    cdef Py_ssize_t readers
    cdef list replaced

    # For an array: its items, what they were made from, and the field that points here.
    cdef Kind element
    cdef size_t length
    cdef bint is_packed
    cdef tuple sources
    cdef PointerArrayKind field

    cdef int allocate(self, size_t count, size_t size, size_t alignment) except -1:
        cdef Block block = new_block(count, size, alignment)
        self.owner, self.start, self.size = block, block.start, block.size
        return 0

    cdef inline char *item(self, size_t index) noexcept:
        return self.start + index * self.element.size

    cdef size_t room_from(self, char *address) noexcept:
        return (<Block>self.owner).room_from(address) if self.size else SIZE_MAX

    cdef inline PyObject *keeper(self, char *address) noexcept:
        cdef bint is_own = <uintptr_t>address - <uintptr_t>self.start < self.size
        return <PyObject *>self if is_own else <PyObject *>foreign_memory

    cdef object kept_for(self, char *address):
        cdef Memory keeper = <Memory>self.keeper(address)
        with cython.critical_section(keeper):
            return None if keeper.kept is None else keeper.kept.get(<uintptr_t>address)

    cdef object exchange(self, char *address, object target):
        """With the lock held. The caller drops the old target later, since that can run code."""
        if self.kept is None:
            if target is None:
                return None
            self.kept = {}
        slot = <uintptr_t>address
        previous = self.kept.get(slot)
        if previous is not None and self.readers:
            if self.replaced is None:
                self.replaced = []
            self.replaced.append(previous)
        if target is not None:
            self.kept[slot] = target
        elif previous is not None:
            del self.kept[slot]
        return previous

    cdef int keep(self, char *address, object target) except -1:
        cdef Memory keeper = <Memory>self.keeper(address)
        with cython.critical_section(keeper):
            _previous = keeper.exchange(address, target)
        return 0

    cdef int store_pointer(self, char *address, void *pointer, object target) except -1:
        cdef Memory keeper = <Memory>self.keeper(address)
        with cython.critical_section(keeper):
            _previous = keeper.exchange(address, target)
            memcpy(address, &pointer, sizeof(pointer))
        return 0

    cdef list kept_within(self, char *address, size_t size):
        """Return (address, target) for each pointer in that range."""
        cdef Memory keeper = <Memory>self.keeper(address)
        cdef uintptr_t slot, first = <uintptr_t>address
        with cython.critical_section(keeper):
            if not keeper.kept:
                return []
            slots = range(first, first + size) if size < <size_t>len(keeper.kept) else keeper.kept
            return [
                (slot, keeper.kept[slot])
                for slot in list(slots)
                if slot - first < size and slot in keeper.kept
            ]

    cdef int copy_in(self, char *address, Memory source, char *start, size_t size) except -1:
        """Copy bytes, and keep whatever the source kept for them."""
        cdef Memory keeper = <Memory>self.keeper(address)
        cdef Memory giver = keeper if source is None else <Memory>source.keeper(start)
        cdef uintptr_t slot
        with cython.critical_section(keeper, giver):
            if keeper.kept or giver.kept:
                outgoing = keeper.kept_within(address, size)
                incoming = [] if source is None else giver.kept_within(start, size)
                for slot, _ in outgoing:
                    keeper.exchange(<char *>slot, None)
                for slot, target in incoming:
                    keeper.exchange(address + (slot - <uintptr_t>start), target)
            memmove(address, start, size)
        return 0


# All memory that is not ours. Nobody knows when it goes, so it keeps a target until that pointer
# is written again.
cdef Memory foreign_memory = Memory.__new__(Memory)


cdef class Kind:
    """How values of one C type are read and written. A failed write changes nothing."""

    # The class of a handle or a struct. It comes first, where cuda_enums_calls.h reads it.
    cdef PyTypeObject *cls
    cdef size_t size
    cdef size_t alignment
    # Whose handle or struct it is: a library's, or None for a module that did not say.
    cdef str space

    cdef object read(self, char *address, Memory memory):
        raise NotImplementedError

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        raise NotImplementedError

    cdef bint holds_pointer(self) except -1:
        return isinstance(self, AddressKind)

    cdef str show(self, char *address, Memory memory):
        """Describe the value without following a pointer: in a union it may be no pointer."""
        return repr(self.read(address, memory))


cdef inline bint share_space(Kind first, Kind second) noexcept:
    return first.space is second.space or first.space is None or second.space is None


cdef Kind sized(Kind kind, size_t size):
    kind.size = kind.alignment = size
    return kind


cdef inline void *load_pointer(const char *address) noexcept:
    cdef void *pointer
    memcpy(&pointer, address, sizeof(pointer))
    return pointer


cdef int hold(PyObject **held, object value) except -1:
    cdef PyObject *previous = held[0]
    if previous and previous != <PyObject *>None:
        value = (value, <object>previous)
    compat.set_slot(held, value)
    Py_XDECREF(previous)
    return 0


cdef object wrong_type(const char *name, str expected, object value):
    return TypeError(f"{name.decode()} must be {expected}, not {type(value).__name__}")


# Where a conversion puts copies: on the stack while there is room, then in blocks that it holds.
ctypedef struct Space:
    char *next
    size_t left
    PyObject **held


cdef inline char *take_room(Space *space, size_t count, size_t size, size_t alignment) except NULL:
    cdef char *start = aligned(space.next, alignment)
    cdef size_t used = product(count, size) + (start - space.next)
    if used >= space.left:
        return take_block(space, count, size, alignment)
    space.next, space.left = space.next + used, space.left - used
    return start


cdef char *take_block(Space *space, size_t count, size_t size, size_t alignment) except NULL:
    cdef Block block = new_block(count, size, alignment)
    hold(space.held, block)
    return block.start
