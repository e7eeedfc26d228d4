# What a call holds of a struct: all that its pointers lead to, even if they are assigned meanwhile.

@cython.final
@cython.no_gc
@cython.freelist(8)
cdef class Reader:
    """Counts among a memory's readers for as long as a call holds it."""

    cdef Memory memory

    def __dealloc__(self):
        if self.memory is not None:
            with cython.critical_section(self.memory):
                self.memory.readers -= 1
                if not self.memory.readers:
                    _replaced, self.memory.replaced = self.memory.replaced, None


cdef int hold_reader(Memory keeper, Space *space) except -1:
    cdef Reader reader = Reader.__new__(Reader)
    with cython.critical_section(keeper):
        keeper.readers += 1
    reader.memory = keeper
    return hold(space, reader)


cdef int hold_targets(
    Memory memory, char *address, size_t size, const char *name, Space *space
) except -1:
    """Also check the counts of the lists that it comes to."""
    cdef uintptr_t slot
    hold_reader(<Memory>memory.keeper(address), space)
    if not (<Memory>memory.keeper(address)).kept:
        return 0
    pending, seen = memory.kept_within(address, size), set()
    while pending:
        slot, target = pending.pop()
        if type(target) is Memory:
            if (<Memory>target).field is not None:
                (<Memory>target).field.check_count(<Memory>target, <char *>slot, name)
            if not (<Memory>target).is_packed:
                target = (<Memory>target).owner
        if type(target) is Memory:
            memory, address, size = target, (<Memory>target).start, (<Memory>target).size
        elif isinstance(target, Struct):
            memory, address = (<Struct>target).memory, (<Struct>target).address
            size = (<Struct>target).kind.size
        else:
            continue
        if id(target) not in seen:
            seen.add(id(target))
            hold_reader(<Memory>memory.keeper(address), space)
            pending += memory.kept_within(address, size)
    return 0
