# The converters that need no table.

cdef dict make_base_converters():
    cdef HalfConverter brain_float = HalfConverter()
    cdef TextConverter text_or_address = TextConverter(), decoded_text = TextConverter()
    brain_float.item_code = c"b"
    text_or_address.takes_address = decoded_text.is_decoded = True
    converters = {
        "bool": BoolConverter(),
        "opaque": OpaqueConverter(),
        "text_or_address": text_or_address,
        "flags32": of_either_sign(stored_as(IntegerConverter(), 4, False)),
        "float": sized(FloatConverter(), 4),
        "double": sized(FloatConverter(), 8),
        # Only pointed to.
        "float16": sized(HalfConverter(), 2),
        "bfloat16": sized(brain_float, 2),
        "float128": sized(FloatConverter(), 16),
        "text": TextConverter(),
        "str": decoded_text,
        "own_address": OwnAddressConverter(),
        "device_pointer": stored_as(IntegerConverter(), 8, False),
    }
    for size in (1, 2, 4, 8):
        converters[f"int{8 * size}"] = stored_as(IntegerConverter(), size, True)
        converters[f"uint{8 * size}"] = stored_as(IntegerConverter(), size, False)
    return converters


cdef dict base_converters = make_base_converters()
cdef dict drop_in_converters = {
    name: integer_taking(each, FLOATS)
    for name, each in base_converters.items()
    if name.startswith(("int", "uint"))
}
# By a word of a field's row, the class of the check that it asks for.
cdef dict check_classes = {"size": ExtentCheck}
