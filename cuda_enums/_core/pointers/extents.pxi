# Whether the buffer in a field is as long as the struct's other fields say.

cdef size_t extent_of(object target, void *pointer) except? 0:
    """Return its bytes, or SIZE_MAX if that is not known, or if it is no longer at the pointer."""
    if type(target) is tuple:
        return min([extent_of(each, pointer) for each in target])
    if type(target) is Buffer:
        is_current = pointer in (NULL, (<Buffer>target).view.buf)
        return buffer_extent(&(<Buffer>target).view) if is_current else SIZE_MAX
    if isinstance(target, StructState):
        is_current = pointer in (NULL, <void *>(<StructState>target).address)
        return room_of(<StructState>target) if is_current else SIZE_MAX
    cdef TypeInfo *info = type_info(target)
    if not (info.category == BUFFER or is_tensor(target, info)):
        return SIZE_MAX
    held = None
    cdef Scratch scratch = heap_scratch(holder(held))
    cdef Parameter param = pointer_parameter(None, MAY_BE_ON_DEVICE | MAY_BE_STRIDED, "an array")
    start = pointer_to(&scratch, target, &param, 0)
    return scratch.extent if pointer in (NULL, start) else SIZE_MAX


cdef class PointerCheck(FieldCheck):
    # The pointer's name and offset. A name has dots for a field of a nested struct.
    cdef str label
    cdef size_t offset
    # By name, the offset and the converter of each field that it goes by.
    cdef dict operands

    cdef dict operand_values(self, char *struct):
        return {
            name: int((<Converter>converter).read(struct + <size_t>offset, foreign_memory))
            for name, (offset, converter) in self.operands.items()
        }


@cython.final
cdef class ExtentCheck(PointerCheck):
    cdef Length size

    cdef int run(self, char *struct, Memory memory, const char *name) except -1:
        target, pointer = memory.kept_for(struct + self.offset), load_pointer(struct + self.offset)
        if target is not None and pointer:
            needed = max(self.size.value(self.operand_values(struct)), 0)
            if (extent := extent_of(target, pointer)) < needed:
                refuse_size(extent, needed, f"{name.decode()}.{self.label}".encode())
        return 0
