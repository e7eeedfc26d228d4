# C memory, what its pointers keep alive, and the base of the kinds of value that it can hold.
# docs/architecture.md states the rules of ownership.

cdef extern from "Python.h":
    PyObject **PySequence_Fast_ITEMS(object sequence)
    Py_ssize_t Py_SIZE(PyObject *sequence)


@cython.final
@cython.no_gc
cdef class Block:
    """Zeroed bytes after the object. They refer to nothing, so owning them makes no cycle."""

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
    if (count | size) >> 31 and size and count > (SIZE_MAX // 2) // size:
        return SIZE_MAX // 2
    return count * size


cdef Block new_block(size_t count, size_t size, size_t alignment):
    cdef size_t total = product(count, size)
    cdef PyObject *block = compat.compat_allocate_with(<PyTypeObject *>Block, total + alignment)
    if block == NULL:
        raise MemoryError(f"cannot allocate {count} items of {size} bytes")
    (<Block>block).start = aligned(<char *>block + block.ob_type.tp_basicsize, alignment)
    (<Block>block).size = total
    return <Block>compat.compat_owned(block)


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
    # By the offset of the pointer that needs each one.
    cdef dict kept
    # While any call reads this memory, a target that is replaced waits in the list.
    cdef Py_ssize_t readers
    cdef list replaced

    # For an array: its items, what they were made from, and the field that points here.
    cdef Kind element
    cdef size_t length
    cdef bint is_packed
    cdef tuple sources
    cdef CountedKind field

    cdef int allocate(self, size_t count, size_t size, size_t alignment) except -1:
        cdef Block block = new_block(count, size, alignment)
        self.owner, self.start, self.size = block, block.start, block.size
        return 0

    cdef inline char *item(self, size_t index) noexcept:
        return self.start + index * self.element.size

    cdef size_t room_from(self, char *address) noexcept:
        return room_in_block(<Block>self.owner, address) if self.size else SIZE_MAX

    cdef inline PyObject *keeper(self, char *address) noexcept:
        cdef bint is_own = <uintptr_t>address - <uintptr_t>self.start < self.size
        return <PyObject *>self if is_own else <PyObject *>foreign_memory

    cdef inline bint has_kept(self, char *address) noexcept:
        return (<Memory>self.keeper(address)).kept is not None

    cdef object kept_for(self, char *address):
        cdef Memory keeper = <Memory>self.keeper(address)
        with cython.critical_section(keeper):
            return None if keeper.kept is None else keeper.kept.get(address - keeper.start)

    cdef object exchange(self, char *address, object target):
        """With the lock held. The caller drops the old target later, since that can run code."""
        if self.kept is None:
            if target is None:
                return None
            self.kept = {}
        slot = address - self.start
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
        cdef uintptr_t slot, first = address - keeper.start
        with cython.critical_section(keeper):
            if not keeper.kept:
                return []
            slots = range(first, first + size) if size < <size_t>len(keeper.kept) else keeper.kept
            return [
                (<uintptr_t>keeper.start + slot, keeper.kept[slot])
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
# The same behind a pointer to const, where a write may crash. Its owner marks the views of it.
cdef Memory constant_memory = Memory.__new__(Memory)
constant_memory.owner = object()


cdef int require_writable(object owner, const char *name) except -1:
    if owner is constant_memory.owner:
        raise TypeError(f"{name.decode()} is read-only: the library gave a pointer to const")
    return 0


cdef class Kind:
    """How values of one C type are read and written. A failed write changes nothing."""

    # The class of a handle or a struct. It comes first, where cuda_enums_calls.h reads it.
    cdef PyTypeObject *cls
    cdef size_t size
    cdef size_t alignment
    # A scalar that keeps nothing alive.
    cdef bint is_number
    # For a number that is wider than a byte, `i` or `f`.
    cdef char item_code
    cdef size_t item_size
    # Whose handle or struct it is: a library's, or None for a module that did not say.
    cdef str space
    # cuda.bindings' class for the same type: see twins.pxi.
    cdef PyTypeObject *twin
    cdef size_t twin_offset
    cdef bint has_met_twin

    cdef object read(self, char *address, Memory memory):
        raise NotImplementedError

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        raise NotImplementedError

    cdef int place_all(self, values, char *start, const char *name, PyObject **held) except -1:
        """Write the items of a steady sequence for a call, which holds what they point to."""
        raise NotImplementedError

    cdef bint holds_pointer(self) except -1:
        return isinstance(self, AddressKind)

    cdef str show(self, char *address, Memory memory):
        """Describe the value without following a pointer: in a union it may be no pointer."""
        return repr(self.read(address, memory))


cdef inline bint share_space(Kind first, Kind second) noexcept:
    return first.space is second.space or first.space is None or second.space is None


cdef Kind sized(Kind kind, size_t size):
    kind.size = kind.alignment = kind.item_size = size
    return kind


cdef inline void *load_pointer(const char *address) noexcept:
    cdef void *pointer
    memcpy(&pointer, address, sizeof(pointer))
    return pointer


cdef inline int hold(PyObject **held, object value) except -1:
    cdef PyObject *previous = held[0]
    if previous and previous != <PyObject *>None:
        compat.set_slot(held, (value, <object>previous))
    else:
        compat.set_slot(held, value)
    Py_XDECREF(previous)
    return 0


cdef object wrong_type(const char *name, str expected, object value):
    return TypeError(f"{name.decode()} must be {expected}, not {type(value).__name__}")


cdef object wrong_class(const char *name, PyTypeObject *cls, str others, object value):
    classes = <object>cls, type(value)
    is_twin = classes[0].__name__ == classes[1].__name__
    names = [f"{each.__module__}.{each.__name__}" if is_twin else each.__name__ for each in classes]
    return TypeError(f"{name.decode()} must be a {names[0]}{others}, not {names[1]}")


ctypedef struct Export:
    Py_buffer view
    Export *previous

# Where a conversion puts copies: on the stack while there is room, then in blocks that it holds.
ctypedef struct Space:
    char *next
    size_t left
    PyObject **held
    # The buffers that are exported into this space, if its owner releases such.
    Export **exports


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


cdef inline bint class_has(object value, str name) noexcept:
    """Unlike `hasattr`, it runs no code and raises nothing inside, so a miss is quick."""
    return compat.compat_class_attribute(Py_TYPE(value), name) != NULL
