# What a call holds of its structs: all that their pointers lead to, wherever C moves those.

cdef Reader add_reader(
    Scratch *scratch, Memory memory, char *start, size_t count, Converter converter, bint is_written
):
    cdef Reader reader = Reader.__new__(Reader)
    cdef Memory keeper = <Memory>memory.keeper(start)
    reader.converter, reader.start, reader.count = converter, start, count
    # The call may free a struct of the library's, so that is never looked at afterwards.
    reader.is_written = is_written and keeper is not foreign_memory
    reader.thread = PyThread_get_thread_ident()
    if not keeper.is_exposed:
        keeper.expose()
    hold(scratch, reader)
    reader.next_in_call, scratch.reader = scratch.reader, <PyObject *>reader
    with cython.critical_section(keeper):
        reader.keeper, reader.next_in_memory = keeper, keeper.reader
        keeper.reader = <PyObject *>reader
    return reader


cdef inline int hold_targets(
    Scratch *scratch, Memory memory, char *start, size_t count, Converter converter,
    bint is_written,
    const char *name
) except -1:
    """For `count` values. It also checks the counts of the lists that it comes to."""
    if not (converter.holds_pointer() or memory.has_kept(start)):
        return 0
    cdef Reader reader = add_reader(scratch, memory, start, count, converter, is_written)
    return hold_all_targets(scratch, reader, name) if reader.keeper.kept else 0


cdef int hold_all_targets(Scratch *scratch, Reader reader, const char *name) except -1:
    cdef uintptr_t slot
    cdef size_t count, size
    cdef Memory array, memory
    cdef char *start
    cdef Converter converter
    pending, seen = [reader], None
    while pending:
        reader = pending.pop()
        size = reader.count * reader.converter.size
        reader.found = {}
        if reader.converter.has_checks:
            run_checks(reader, name)
        for slot, target in reader.keeper.kept_within(reader.start, size):
            is_whole = slot + sizeof(void *) <= <uintptr_t>reader.start + size
            reader.found[slot] = <uintptr_t>load_pointer(<char *>slot) if is_whole else 0, target
            if type(target) is Memory:
                array = memory = <Memory>target
                # A call with no room on the stack keeps what it holds.
                array.is_private &= scratch.left != 0
                start, count, converter = array.start, array.length, array.element
                if array.field is not None:
                    count = array.field.checked_count(array, <char *>slot, reader.keeper, name)
                if array.size:
                    count = array.length
                elif isinstance(array.owner, StructState):
                    memory = (<StructState>array.owner).memory
                elif type(array.owner) is Memory:
                    memory = <Memory>array.owner
                else:
                    continue
            elif isinstance(target, StructState):
                memory, start = (<StructState>target).memory, (<StructState>target).address
                count, converter = 1, (<StructState>target).converter
            else:
                continue
            if not converter.holds_pointer():
                continue
            if not memory.has_kept(start):
                add_reader(scratch, memory, start, count, converter, True)
            elif seen is None or id(target) not in seen:
                seen = seen or set()
                seen.add(id(target))
                pending.append(add_reader(scratch, memory, start, count, converter, True))
    return 0


cdef int run_checks(Reader reader, const char *name) except -1:
    cdef size_t index, offset
    for offset, check in reader.converter.checks():
        for index in range(reader.count):
            struct = reader.start + index * reader.converter.size + offset
            (<FieldCheck>check).run(struct, reader.keeper, name)
    return 0


cdef int end_reading(PyObject *last) except -1:
    cdef PyObject *reader = last if has_targets(last) else NULL
    try:
        while reader:
            if (<Reader>reader).is_written:
                follow_pointers(<Reader>reader, last)
            reader = (<Reader>reader).next_in_call
    finally:
        while last:
            (<Reader>last).leave()
            (<Reader>last).keeper = (<Reader>last).replaced = None
            last = (<Reader>last).next_in_call
    return 0


cdef inline bint has_targets(PyObject *reader) except -1:
    while reader and not (<Reader>reader).found:
        reader = (<Reader>reader).next_in_call
    return reader != NULL


cdef int follow_pointers(Reader reader, PyObject *last) except -1:
    """Where C has stored a pointer that it found in any struct of the call, keep its target."""
    cdef size_t index, offset
    cdef uintptr_t value
    cdef char *slot
    for offset, converter in reader.converter.slots():
        for index in range(reader.count):
            slot = reader.start + index * reader.converter.size + offset
            value = <uintptr_t>load_pointer(slot)
            before = reader.found.get(<uintptr_t>slot) if value and reader.found else None
            if value and (before is None or before[0] != value):
                target = targets_by_value(<Reader>last).get(value)
                if target is not None:
                    reader.keeper.keep(slot, for_field(target, converter))
    return 0


cdef dict targets_by_value(Reader last):
    cdef PyObject *reader = <PyObject *>last
    if last.by_value is None:
        last.by_value = {}
        while reader:
            last.by_value.update(((<Reader>reader).found or {}).values())
            reader = (<Reader>reader).next_in_call
    return last.by_value


cdef object for_field(object target, Converter field):
    """A list knows the field that counts it, and C may have moved it to another."""
    share(target)
    if type(target) is not Memory or (<Memory>target).field is field:
        return target
    cdef Memory array = <Memory>target
    owner = array if array.size else array.owner
    cdef Memory moved = borrow(owner, array.element, array.start, array.length)
    moved.field = field if field.element_is(array.element) else None
    return moved
