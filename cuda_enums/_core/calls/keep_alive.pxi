# What a library goes on using after a call.

# By library and handle, and then by slot: what is kept until that handle is destroyed.
cdef dict kept_by_handles = {}


cdef tuple handle_key(Call *call, int at, uint64_t handle):
    """A place of -1 is until the process exits."""
    converter = <object>call.parameters[at].converter if at >= 0 else None
    converter = (
        (<NullableConverter>converter).handle if type(converter) is NullableConverter else converter
    )
    # Handles that stand for each other, as a const one does, are of one family.
    family = at < 0
    if type(converter) is HandleConverter:
        family = (<HandleConverter>converter).family or (<HandleConverter>converter).label
    return <uintptr_t>info_of(call).library.handle, family, handle


cdef object held_so_far(Call *call):
    """Return a mark in the chain of what the call holds."""
    hold(scratch_of(call), True)
    return <object>scratch_of(call).held[0]


cdef object held_since(Call *call, int at, object mark, object owner):
    """Return what one argument needs, first the argument itself. An address needs nothing."""
    given = <object>call.given[at] if at < info_of(call).parameter_count else None
    held, chain = [] if owner is None else [owner], <object>scratch_of(call).held[0]
    while chain is not mark:
        last, chain = <tuple>chain
        held.append(last)
    return (given, held) if held or not (given is None or PyLong_Check(given)) else None


cdef int keep_in(Call *call, int at, uint64_t handle, object slot, object kept) except -1:
    """With no slot it replaces nothing, and one array is kept only once."""
    if slot is None:
        if kept is None:
            return 0
        given, held = <tuple>kept
        is_in_place = type_info(given).category in (BUFFER, TENSOR) and all(
            [type(each) is Buffer or each is given for each in held]
        )
        slot = id(given if is_in_place else kept)
    return keep_again(call, at, handle, {slot: kept})


cdef object take_kept(Call *call, int at, uint64_t handle):
    """Before a destroy, since the library may give the address to a new handle right after it."""
    return kept_by_handles.pop(handle_key(call, at, handle), None)


cdef int keep_again(Call *call, int at, uint64_t handle, object kept) except -1:
    if kept is not None:
        kept_by_handles.setdefault(handle_key(call, at, handle), {}).update(kept)
    return 0


cdef object null_handle(Call *call, int at):
    """C writes into the handle itself, whenever it does."""
    return from_handle(<object>call.parameters[at].converter, 0)
