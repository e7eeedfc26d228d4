# C memory that Python owns, and the base of the kinds of value that it can hold.

@cython.final
@cython.no_gc
cdef class Block:
    cdef void *start

    def __dealloc__(self):
        PyMem_Free(self.start)


# The collector must not take the bytes: a spare struct or a kept handle outlives the cycle.
# Every cycle through a Memory also has a dict or a list, and is broken there.
@cython.final
@cython.no_gc_clear
@cython.freelist(16)
cdef class Memory:
    """Zeroed memory, or a view of foreign memory, with the objects that its pointers lead to."""

    cdef char *start
    # Zero for foreign memory.
    cdef size_t size
    # Most argument arrays and many structs fit here, which spares an allocation.
    cdef uint64_t inside[8]
    cdef Block outside
    # By the address of the pointer that needs each one.
    cdef dict kept
    cdef Loans loans
    # The calls that are reading this memory hold the list, and a replaced target is put in it.
    # Each list then leads to the next, so a target lives until the calls that could see it end.
    cdef list era
    # What a view is a view of.
    cdef object owner

    # For an array: its items, what they were made from, and the field that points here.
    cdef Kind element
    cdef size_t length
    cdef bint is_packed
    cdef tuple sources
    cdef PointerArrayKind field

    @cython.cdivision(True)
    cdef int allocate(self, size_t count, size_t size, size_t alignment) except -1:
        self.size = count * size
        if count <= 64 and self.size <= sizeof(self.inside) and alignment <= sizeof(uint64_t):
            self.start = <char *>self.inside
            return 0
        self.outside = Block.__new__(Block)
        if not size or count < (SIZE_MAX // 2) // size:
            self.outside.start = PyMem_Calloc(self.size + alignment, 1)
        if self.outside.start == NULL:
            raise MemoryError(f"cannot allocate {count} items of {size} bytes")
        self.start = <char *>((<uintptr_t>self.outside.start + alignment - 1) & ~(alignment - 1))
        return 0

    cdef inline char *item(self, size_t index) noexcept:
        return self.start + index * self.element.size

    cdef inline bint owns(self, char *address) noexcept:
        return <uintptr_t>address - <uintptr_t>self.start < self.size

    cdef size_t room_from(self, char *address) noexcept:
        return self.start + self.size - address if self.owns(address) else SIZE_MAX

    cdef list current_era(self):
        with cython.critical_section(self):
            if self.era is None:
                self.era = []
            return self.era

    cdef int retire(self, object target) except -1:
        with cython.critical_section(self):
            if self.era is not None and references(<PyObject *>self.era) > 1:
                following = []
                self.era.append((target, following))
                self.era = following
        return 0

    cdef object kept_for(self, char *address):
        return None if self.kept is None else self.kept.get(<uintptr_t>address)

    cdef int keep(self, char *address, object target) except -1:
        """Call this after the pointer has changed, so that C never sees a freed target."""
        previous = self.kept_for(address)
        if target is not None:
            with cython.critical_section(self):
                if self.kept is None:
                    self.kept = {}
                if self.loans is None and not self.owns(address):
                    self.loans = loans_of(self)
            self.kept[<uintptr_t>address] = target
        elif previous is not None:
            self.kept.pop(<uintptr_t>address, None)
        return 0 if previous is None else self.retire(previous)

    cdef int store_pointer(self, char *address, void *pointer, object target) except -1:
        if target is None and self.kept is None:
            memcpy(address, &pointer, sizeof(pointer))
            return 0
        with cython.critical_section(self):
            # Released only on return: a destructor that ran here could let another thread in.
            _previous = self.kept_for(address)
            memcpy(address, &pointer, sizeof(pointer))
            return self.keep(address, target)

    cdef list kept_within(self, char *address, size_t size):
        cdef uintptr_t slot
        found = []
        if self.kept:
            for slot, target in self.kept.copy().items():
                if slot - <uintptr_t>address < size:
                    found.append((slot, target))
        return found

    cdef int copy_in(self, char *address, Memory source, char *start, size_t size) except -1:
        """Copy bytes, and keep alive whatever the source kept for them."""
        incoming = source.kept_within(start, size) if source is not None else []
        outgoing = self.kept_within(address, size)
        memmove(address, start, size)
        for slot, _ in outgoing:
            self.keep(<char *><uintptr_t>slot, None)
        for slot, target in incoming:
            self.keep(address + (<uintptr_t>slot - <uintptr_t>start), target)
        return 0


cdef inline Py_ssize_t references(PyObject *value) noexcept:
    return compat.compat_references(value)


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
    if <object>previous is not None:
        value = (value, <object>previous)
    compat.set_slot(held, value)
    Py_XDECREF(previous)
    return 0


cdef object wrong_type(const char *name, str expected, object value):
    return TypeError(f"{name.decode()} must be {expected}, not {type(value).__name__}")
