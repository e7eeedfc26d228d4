# C memory, and what its pointers keep alive. docs/architecture.md states the rules of ownership.

cdef extern from "pythread.h":
    unsigned long PyThread_get_thread_ident()


cdef class Provisional:
    """A target that can be let go for as long as C has not seen the memory that points to it."""

    cdef int make_permanent(self) except -1:
        raise NotImplementedError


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
    # The last of the running calls' readers, which leads to the others.
    cdef PyObject *reader
    # C may have read it: a call has had it, or its address has been given out.
    cdef bint is_exposed
    # The offsets of the count fields that have been assigned. Any other follows its list.
    cdef set assigned_counts

    # For an array: its items, what they were made from, and the field that points here.
    cdef Converter element
    cdef size_t length
    cdef bint is_packed
    cdef tuple sources
    cdef Converter field
    # Only the field that points here has ever had it: no view, no copy and no library.
    cdef bint is_private
    # The last private array that one of its fields was given.
    cdef Memory last_array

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
        if self.is_exposed and isinstance(target, Provisional):
            (<Provisional>target).make_permanent()
        slot = address - self.start
        previous = self.kept.get(slot)
        cdef PyObject *reader = NULL if previous is None else self.reader
        released = previous
        if previous is self.last_array:
            self.last_array = None
        while reader:
            released = released, (<Reader>reader).outlast(address, previous)
            reader = (<Reader>reader).next_in_memory
        if target is not None:
            self.kept[slot] = target
        elif previous is not None:
            del self.kept[slot]
        return released

    cdef int expose(self) except -1:
        with cython.critical_section(self):
            self.is_exposed = True
            for target in list(self.kept.values()) if self.kept else ():
                if isinstance(target, Provisional):
                    (<Provisional>target).make_permanent()
        return 0

    cdef int note_assigned(self, char *address) except -1:
        cdef Memory keeper = <Memory>self.keeper(address)
        with cython.critical_section(keeper):
            if keeper.assigned_counts is None:
                keeper.assigned_counts = set()
            keeper.assigned_counts.add(address - keeper.start)
        return 0

    cdef bint was_assigned(self, char *address) except -1:
        cdef Memory keeper = <Memory>self.keeper(address)
        return bool(keeper.assigned_counts) and address - keeper.start in keeper.assigned_counts

    cdef int copy_assigned(self, char *address, Memory giver, char *start, size_t size) except -1:
        cdef Py_ssize_t first = address - self.start, source = start - giver.start
        own, given = self.assigned_counts or (), giver.assigned_counts or ()
        staying = {at for at in own if not first <= at < first + <Py_ssize_t>size}
        coming = {at - source + first for at in given if source <= at < source + <Py_ssize_t>size}
        self.assigned_counts = staying | coming
        return 0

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
                _released = [keeper.exchange(<char *>slot, None) for slot, _ in outgoing]
                for slot, target in incoming:
                    share(target)
                    keeper.exchange(address + (slot - <uintptr_t>start), target)
            if keeper.assigned_counts or giver.assigned_counts:
                keeper.copy_assigned(address, giver, start, size)
            memmove(address, start, size)
        return 0


cdef inline void share(object target) noexcept:
    if type(target) is Memory:
        (<Memory>target).is_private = False


@cython.final
@cython.no_gc
@cython.freelist(8)
cdef class Reader:
    """A running call's hold on what some structs point to."""

    # Their keeper, until the call ends.
    cdef Memory keeper
    cdef Converter converter
    cdef char *start
    cdef size_t count
    cdef bint is_written
    cdef unsigned long thread
    # By the address of each pointer, its value and its target when the call began.
    cdef dict found
    # For the call's last reader, those of all its readers, once any is needed.
    cdef dict by_value
    cdef dict replaced
    cdef PyObject *next_in_memory
    cdef PyObject *next_in_call

    cdef object outlast(self, char *address, object target):
        """Hold a target that is being replaced. Return one that need be held no longer."""
        if <size_t>(address - self.start) >= self.count * self.converter.size:
            return None
        if self.replaced is None:
            self.replaced = {}
        # Another thread cannot know what C has read, so all that it replaces waits for the end.
        # The call's own callback can, and may run for ever: its last for each pointer does.
        key = <uintptr_t>address if self.thread == PyThread_get_thread_ident() else (id(target),)
        released, self.replaced[key] = self.replaced.get(key), target
        return released

    cdef void leave(self) noexcept:
        cdef PyObject **link = &self.keeper.reader
        with cython.critical_section(self.keeper):
            while link[0] != NULL and link[0] != <PyObject *>self:
                link = &(<Reader>link[0]).next_in_memory
            if link[0]:
                link[0] = self.next_in_memory

    def __dealloc__(self):
        if self.keeper is not None:
            self.leave()


# All memory that is not ours. Nobody knows when it goes, so it keeps a target until that pointer
# is written again.
cdef Memory foreign_memory = Memory.__new__(Memory)
foreign_memory.is_exposed = True
# The same behind a pointer to const, where a write may crash. Its owner marks the views of it.
cdef Memory constant_memory = Memory.__new__(Memory)
constant_memory.owner = object()
# Stands for the bytes inside a struct object that has only numbers, and so keeps nothing.
cdef Memory inline_memory = Memory.__new__(Memory)


cdef int require_writable(object owner, const char *name) except -1:
    if owner is constant_memory.owner:
        raise TypeError(f"{name.decode()} is read-only: the library gave a pointer to const")
    return 0
