# What only modules of interface version 1 call. They could bind nothing but the three libraries
# that errors.py names, and shared all their handles.

cdef str RELEASED_SPACE = "cuda"


cdef object new_types(dict module):
    return new_library(module, {"parent_module": "cuda_enums.driver"})


cdef int bind(void *slot, tuple library, const char *symbol, const char *per_thread) except -1:
    loaded = helper("load_packaged")(*library)
    name = (per_thread if loaded.per_thread else symbol).decode()
    cdef uintptr_t address = loaded.address_of(name)
    compat.compat_publish(<void **>slot, <void *>address)
    return 0


cdef object failure(const Table *statuses, int status, int output_count):
    return without_outputs(capi.from_signed(statuses, status), output_count)


cdef void *to_struct(object value, object kind, int options, const char *name) except? NULL:
    cdef object held = None
    return pass_struct(value, kind, options, name, holder(held))
