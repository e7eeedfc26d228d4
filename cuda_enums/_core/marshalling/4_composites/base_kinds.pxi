# The kinds that need no table.

cdef dict make_base_kinds():
    cdef HalfKind brain_float = HalfKind()
    cdef TextKind text_or_address = TextKind(), decoded_text = TextKind()
    brain_float.item_code = c"b"
    text_or_address.takes_address = decoded_text.is_decoded = True
    kinds = {
        "bool": BoolKind(),
        "opaque": OpaqueKind(),
        "text_or_address": text_or_address,
        "flags32": of_either_sign(stored_as(IntegerKind(), 4, False)),
        "float": sized(FloatKind(), 4),
        "double": sized(FloatKind(), 8),
        # Only pointed to.
        "float16": sized(HalfKind(), 2),
        "bfloat16": sized(brain_float, 2),
        "float128": sized(FloatKind(), 16),
        "text": TextKind(),
        "str": decoded_text,
        "own_address": OwnAddressKind(),
        "kernel_params": KernelParamsKind(),
        "device_pointer": stored_as(IntegerKind(), 8, False),
    }
    for size in (1, 2, 4, 8):
        kinds[f"int{8 * size}"] = stored_as(IntegerKind(), size, True)
        kinds[f"uint{8 * size}"] = stored_as(IntegerKind(), size, False)
    return kinds


cdef dict base_kinds = make_base_kinds()
