# Comparing a pair (values, types) with what the driver says of its kernel.

ctypedef int (*ParameterQuery)(void *kernel, size_t, size_t *offset, size_t *size) noexcept nogil

cdef enum:
    # The driver and the runtime both give this for a parameter after the last.
    INVALID_VALUE = 1
    MOST_PARAMETER_BYTES = 32764
    ACCEPTED_BITS = 12

# Hashes of a kernel's handle with types that suited it. A slot is one word, so it needs no lock.
# Only a launch that is not found here asks the driver, and so none is refused on an old answer.
cdef uintptr_t accepted_pairs[1 << ACCEPTED_BITS]
# By a hash of a kernel's handle, the plan of the last pair that suited it, or NULL.
cdef PlanStep *kernel_plans[1 << ACCEPTED_BITS]


cdef void *kernel_arguments(Call *call, int at, size_t function) except? <void *>1:
    """For all but a plain address. With a function of 0 the pair is not compared."""
    cdef Parameter *param = &call.parameters[at]
    cdef PyObject *value = call.given[at]
    cdef Scratch *scratch = scratch_of(call)
    cdef void **plan_slot = <void **>&kernel_plans[hash_with(0, function) >> (64 - ACCEPTED_BITS)]
    cdef PlanStep *plan = <PlanStep *>compat.compat_published(plan_slot) or &empty_plan
    cdef void *pointers = place_arguments(<object>value, plan, param.options, param.name, scratch)
    cdef uintptr_t key = hash_with(scratch.types_hash, function)
    cdef void **slot = <void **>&accepted_pairs[key >> (64 - ACCEPTED_BITS)]
    if not likely(<uintptr_t>compat.compat_published(slot) == key):
        if scratch.types_hash and function:
            compat.compat_publish(plan_slot, accept_pair(call, at, function))
            compat.compat_publish(slot, <void *>key)
    return pointers


cdef PlanStep *accept_pair(Call *call, int at, size_t function) except NULL:
    info, pair = info_of(call), <object>call.given[at]
    compare_pair(pair, function, info.library, info.kernel_queries, call.parameters[at].name)
    return plan_for(pair[1])


cdef int compare_pair(
    object pair, size_t function, BoundLibrary library, str queries, const char *name
) except -1:
    values, types = pair
    sizes = parameter_sizes(library, queries, function)
    if sizes is None:
        return 0
    if len(sizes) > len(values):
        raise TypeError(
            f"{name.decode()} has {len(values)} arguments, but the kernel takes {len(sizes)}"
        )
    for index, (value, ctype, size) in enumerate(zip(values, types, sizes)):
        width, is_double = argument_width(value, ctype)
        if width < size or is_double and size == 4:
            raise TypeError(
                f"{name.decode()} argument {index + 1} is a {(ctype or type(value)).__name__} of "
                f"{width} bytes, but the kernel's parameter has {size}"
            )
    return 0


cdef tuple argument_width(object value, object ctype):
    """Return its bytes, or SIZE_MAX if they are not known, and whether it is a double."""
    cdef TypeInfo *info = type_info(value)
    if ctype is not None:
        is_double = getattr(ctype, "_type_", None) == "d"
        return sys.modules["ctypes"].sizeof(ctype), is_double
    if info.category == STRUCT:
        return (<StructState>value).converter.size, False
    if info.category == HANDLE:
        return (<Converter>(<HandleState>value).converter).size, False
    if info.category == THEIR_STRUCT:
        return info.size or SIZE_MAX, False
    if info.category == MEMBER or is_for_devices(value, info):
        return sizeof(uint64_t), False
    if not is_host_buffer(value):
        return SIZE_MAX, False
    return export(value, False, "").view.len, info.code == c"d" or isinstance(value, float)


cdef list parameter_sizes(BoundLibrary library, str queries, size_t function):
    """Return None if the library cannot tell. A handle does not say which query it is for."""
    cdef void *query
    for name in queries.split(","):
        try:
            query = function_named(library, name).find()
        except (AttributeError, RuntimeError):
            continue  # The module or the library is too old for it.
        if library.find_last_error():
            # Asking past the last parameter is an error, which must not replace a real one.
            if library.peek_last():
                return None
            sizes = ask_sizes(<ParameterQuery>query, <void *>function)
            library.take_last()
        else:
            sizes = ask_sizes(<ParameterQuery>query, <void *>function)
        if sizes is not None:
            return sizes
    return None


cdef list ask_sizes(ParameterQuery query, void *function):
    cdef size_t index = 0, offset, size, earliest = 0
    cdef int status
    sizes = []
    while True:
        offset = size = 0
        with nogil:
            status = query(function, index, &offset, &size)
        if status:
            return sizes if status == INVALID_VALUE else None
        # A layer between us and the driver may claim a success and tell nothing.
        if not (earliest <= offset < MOST_PARAMETER_BYTES and 0 < size <= MOST_PARAMETER_BYTES):
            return None
        sizes.append(size)
        index, earliest = index + 1, offset + 1


@cython.final
@cython.freelist(8)
cdef class GivenPair:
    """What a field was given, and all that converting it made."""

    cdef object pair, held


cdef class KernelParamsConverter(AddressConverter):
    cdef uint64_t to_c(self, value, const char *name, Scratch *scratch) except? 0xFFFFFFFFFFFFFFFF:
        return <uintptr_t>place_arguments(value, &empty_plan, self.options, name, scratch)

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef object held = None
        cdef Scratch scratch = heap_scratch(holder(held))
        cdef void *pointers = place_arguments(value, &empty_plan, self.options, name, &scratch)
        if not scratch.types_hash:
            return memory.store_pointer(address, pointers, held)
        cdef GivenPair given = GivenPair.__new__(GivenPair)
        is_frozen = type(value) is type(value[0]) is type(value[1]) is tuple
        given.held, given.pair = held, value if is_frozen else tuple(map(tuple, value))
        return memory.store_pointer(address, pointers, given)


@cython.final
cdef class PairCheck(QueryCheck):
    """For a graph's node. The kernel is in the first of its operands that is not null."""

    cdef int run(self, char *struct, Memory memory, const char *name) except -1:
        given = memory.kept_for(struct + self.offset)
        if type(given) is GivenPair:
            for function in filter(None, self.operand_values(struct).values()):
                label = f"{name.decode()}.{self.label}".encode()
                return compare_pair(
                    (<GivenPair>given).pair, function, self.library, self.queries, label
                )
        return 0


base_converters["kernel_params"] = KernelParamsConverter()
drop_in_converters["kernel_params"] = KernelParamsConverter()
(<AddressConverter>drop_in_converters["kernel_params"]).options = DROP_IN
check_classes["kernel"] = PairCheck
