# Earlier versions of a struct, for a library that refuses the newest. A struct's version is in the
# fields that have defaults.

cdef list shared_fields(StructConverter newer, StructConverter older):
    """Pair their fields by name, and one that was renamed by its place."""
    cdef Field field, other
    by_name = {(<Field>each).name: each for each in older.shown_fields}
    names = {(<Field>each).name for each in newer.shown_fields}
    by_offset = {(<Field>e).offset: e for name, e in by_name.items() if name not in names}
    pairs = []
    for field in newer.shown_fields:
        other = by_name.get(field.name) or by_offset.get(field.offset)
        is_shared = other is not None and other.converter.size == field.converter.size
        pairs.append((field, other if is_shared else None))
    return pairs


cdef list older_structs(Call *call, object struct, const char *names):
    """Leave out a version that lacks a field which the caller has set."""
    cdef Struct newer = <Struct>struct, older
    cdef Field field, other
    found, versions = [], dict(newer.converter.defaults)
    for name in names.decode().split():
        older = new_struct(class_converter(info_of(call).library.module[name], StructConverter))
        for field, other in shared_fields(newer.converter, older.converter):
            if field.offset in versions:
                continue
            if other is not None:
                memcpy(
                    older.address + other.offset, newer.address + field.offset, field.converter.size
                )
            elif any(newer.address[field.offset:field.offset + field.converter.size]):
                break
        else:
            found.append(older)
    return found


cdef int take_older(object struct, object older) except -1:
    """The version comes along, so the caller can tell which fields were filled."""
    cdef Field field, other
    for field, other in shared_fields((<Struct>struct).converter, (<Struct>older).converter):
        if other is not None:
            source = (<Struct>older).address + other.offset
            memcpy((<Struct>struct).address + field.offset, source, field.converter.size)
    return 0


cdef void *renewed(object struct) except NULL:
    """Give it its own version again, for another attempt."""
    for offset, value in (<Struct>struct).converter.defaults:
        store_bits((<Struct>struct).address + <size_t>offset, 4, value)
    return (<Struct>struct).address
