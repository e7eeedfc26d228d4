# A kernel's parameters, as a launch reads them. parameters.py has the rules of the types.

cdef enum KernelCategory:
    NUMBER
    POINTER
    VECTOR
    BYTES

ctypedef struct KernelParameter:
    FastPath fast_path
    # The bits that an aligned address does not have.
    uint64_t low_bits
    KernelCategory category
    # Its converter is that of a number, or of a vector's components.
    Parameter param
    # For a pointer these describe what it points to. The code is 0 if it has no numbers.
    Items items
    size_t size, lanes
    bint is_complex, is_struct
    # In a generated module: the class of an enum or a struct, and a `Length`. Or else NULL.
    PyObject *cls
    PyObject *least

cdef dict FLOAT8_CODES = {"float8_e4m3": c"4", "float8_e5m2": c"5", "float8_e8m0": c"8"}


cdef ScalarConverter kernel_converter(str number):
    cdef IntegerConverter integer = IntegerConverter()
    cdef HalfConverter half = HalfConverter()
    cdef ScalarConverter base = base_converters.get(
        "uint8" if number == "bool" else number.lstrip("~")
    )
    if isinstance(base, HalfConverter):
        sized(half, 2).item_code, half.rounds_twice = base.item_code, True
        return half
    if not isinstance(base, IntegerConverter):
        return base
    stored_as(integer, base.size, base.is_signed)
    if number.startswith("~"):
        of_either_sign(integer)
    integer.high = 1 if number == "bool" else integer.high
    integer.takes = HANDLES | SCALARS
    return integer


cdef object describe_parameter(
    KernelParameter *parameter, object described, str name, bint may_be_strided, ModuleTypes types
):
    """Return what the parameter points to. `types` are those of a generated module, or None."""
    cdef ScalarConverter converter = kernel_converter(described.number)
    cdef bytes label = f"{name} ({described.text})".encode()
    parameter.size, parameter.lanes = described.size, described.lanes
    parameter.is_complex, parameter.is_struct = described.is_complex, described.is_struct
    if converter is not None:
        parameter.items = Items(converter.item_code or c"i", converter.size, False)
    elif described.number:
        parameter.items = Items(FLOAT8_CODES[described.number], 1, False)
    parameter.param = pointer_parameter(None if described.is_pointer else converter, 0, label)
    if described.is_pointer:
        parameter.category, parameter.low_bits = POINTER, max(described.alignment, 1) - 1
        parameter.param.options = FOR_A_KERNEL | IS_ON_DEVICE | MAY_BE_ON_DEVICE
        parameter.param.options |= 0 if described.is_const else IS_WRITTEN
        order = "strided" if may_be_strided else described.order
        parameter.param.options |= <int>option_bits.get(order, 0)
    elif converter is None:
        parameter.category = BYTES
    elif parameter.lanes > 1:
        parameter.category = VECTOR
    else:
        parameter.fast_path = fast_path_for(converter)
    cls = types.module[described.cls] if described.cls else None
    least = read_length(types, described.least) if described.least else None
    if cls is not None:
        # Members then go the slow way, which tells this enum's from another's.
        parameter.cls, parameter.fast_path.takes_subclasses = <PyObject *>cls, False
    if least is not None:
        parameter.least = <PyObject *>least
    return label, converter, cls, least


cdef inline int check_kernel_items(
    KernelParameter *parameter, Items items, size_t count
) except -1:
    cdef Items wanted = parameter.items
    if likely(items.code == wanted.code != 0 and items.size == wanted.size):
        if likely(not items.is_swapped):
            return 0
    return check_other_items(parameter, items, count)


cdef int check_other_items(KernelParameter *parameter, Items items, size_t count) except -1:
    cdef Items wanted = parameter.items
    # The array interface has no name for a record of one field, nor for bfloat16.
    cdef bint is_record = items.size > (2 if items.code == c"?" else 1) and items.code in b"\0?"
    cdef bint is_byte = items.size == 1 and not items.code
    if not wanted.code:
        if parameter.is_struct and parameter.size:
            check_struct_items(parameter, items.size, count, is_record)
        return 0
    if is_record and parameter.lanes > 1 and items.size == parameter.size:
        return 0
    if is_byte and wanted.size == 1:
        return 0
    if parameter.is_complex and items.code == c"c" and items.size == parameter.size:
        if not items.is_swapped:
            return 0
    found = items_noun(items.code or c"i", items.size)
    if is_record and not items.code:
        found = f"records of {items.size} bytes"
    needed = items_noun(wanted.code, wanted.size)
    if parameter.is_complex:
        needed = f"{items_noun(c'c', parameter.size)} or {needed}"
    raise TypeError(
        f"{parameter.param.name.decode()} must hold {needed}, "
        f"not {'big-endian ' if items.is_swapped else ''}{found}"
    )


cdef int check_struct_items(
    KernelParameter *parameter, size_t item_size, size_t count, bint is_record
) except -1:
    if is_record and item_size != parameter.size:
        raise TypeError(
            f"{parameter.param.name.decode()} must hold records of {parameter.size} bytes, "
            f"not of {item_size}"
        )
    if count * item_size % parameter.size:
        raise ValueError(
            f"{parameter.param.name.decode()} has {count * item_size} bytes, "
            f"which is not a whole number of structs of {parameter.size}"
        )
    return 0
