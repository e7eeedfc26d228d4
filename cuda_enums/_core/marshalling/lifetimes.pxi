# What a struct's pointers lead to: kept through a call, and never left dangling.

from cpython.dict cimport PyDict_Next


@cython.final
@cython.no_gc_clear
cdef class Loans:
    """Clears the pointers that a Memory stored outside itself, when their targets die with it."""

    cdef dict kept
    cdef uintptr_t own_start
    cdef size_t own_size

    def __del__(self):
        cdef Py_ssize_t position = 0
        cdef PyObject *key = NULL
        cdef PyObject *target = NULL
        cdef uintptr_t slot
        while PyDict_Next(self.kept, &position, &key, &target):
            slot = <object>key
            if slot & 1 or slot - self.own_start < self.own_size or not would_die(target):
                continue
            # The foreign memory may have gone first, or its owner may have set the field since.
            if compat.compat_is_mapped(<void *>slot):
                if load_pointer(<char *>slot) == data(<object>target):
                    memset(<void *>slot, 0, sizeof(void *))


cdef Loans loans_of(Memory memory):
    cdef Loans loans = Loans.__new__(Loans)
    loans.kept, loans.own_start, loans.own_size = memory.kept, <uintptr_t>memory.start, memory.size
    return loans


cdef bint would_die(PyObject *target, Py_ssize_t views=0) noexcept:
    """Whether the memory behind a kept object goes when its one keeper does."""
    if references(target) > 1 + views:
        return False
    if target.ob_type == <PyTypeObject *>Buffer:
        return would_die(<PyObject *>(<Buffer>target).view.obj)
    if PyObject_TypeCheck(<object>target, <PyTypeObject *>Struct):
        return would_die(<PyObject *>(<Struct>target).memory, idle_views(target))
    if target.ob_type == <PyTypeObject *>Memory and not (<Memory>target).size:
        return (<Memory>target).owner is not None and would_die(<PyObject *>(<Memory>target).owner)
    # A view is as a rule a temporary over something that its maker still holds.
    return target.ob_type != <PyTypeObject *>memoryview and getattr(
        <object>target, "base", None
    ) is None


cdef object pinned(Memory memory, char *address, size_t size, const char *name):
    """Check a struct's lists, and return what keeps all that it leads to alive for a call."""
    if not memory.kept:
        return memory.current_era()
    eras = {}
    pin(memory, address, size, name, eras)
    return eras


cdef int pin(Memory memory, char *address, size_t size, const char *name, dict eras) except -1:
    cdef uintptr_t slot
    cdef list pending = [(memory, <uintptr_t>address, size)]
    while pending:
        memory, slot, size = pending.pop()
        if (key := (memory, slot)) in eras:
            continue
        eras[key] = memory.current_era()
        for slot, target in memory.kept_within(<char *>slot, size):
            if type(target) is Memory:
                check_count(<Memory>target, <char *>slot, name)
                if (<Memory>target).is_packed:
                    pending.append((target, <uintptr_t>(<Memory>target).start, SIZE_MAX))
                target = (<Memory>target).owner
            if isinstance(target, Struct):
                inner = <Struct>target
                pending.append((inner.memory, <uintptr_t>inner.address, inner.kind.size))
    return 0


cdef int check_count(Memory array, char *slot, const char *name) except -1:
    """Refuse a count field that would send C past the end of the list that it counts."""
    if array.field is None or not array.start or array.start != load_pointer(slot):
        return 0
    count = array.field.count(slot)
    if count > array.length:
        raise ValueError(
            f"{name.decode()}.{array.field.own_field.name} has {array.length} items, "
            f"but {array.field.count_field.name} is {count}"
        )
    return 0
