# The errors that every layer raises.

cdef object wrong_type(const char *name, str expected, object value):
    return TypeError(f"{name.decode()} must be {expected}, not {type(value).__name__}")


cdef object wrong_class(const char *name, PyTypeObject *cls, str others, object value):
    classes = <object>cls, type(value)
    is_namesake = classes[0].__name__ == classes[1].__name__
    names = [
        f"{each.__module__}.{each.__name__}" if is_namesake else each.__name__ for each in classes
    ]
    advice = ""
    module = str(getattr(classes[1], "__module__", ""))
    if module.startswith("cuda.bindings.") and hasattr(classes[1], "ptr"):
        advice = f" of {module}. Make ours with _ptr=theirs.ptr, or give them our getPtr()"
    return TypeError(f"{name.decode()} must be a {names[0]}{others}, not {names[1]}{advice}")


cdef inline int require_size(size_t available, size_t needed, const char *name) except -1:
    return 0 if likely(available >= needed) else refuse_size(available, needed, name)


cdef int refuse_size(size_t available, size_t needed, const char *name) except -1:
    raise ValueError(f"{name.decode()} has {available} bytes, but {needed} are needed")


cdef str first_line(object error):
    """A framework's message may go on with a whole stack."""
    return f"{type(error).__name__}: " + str(error).strip().partition("\n")[0]


cdef object refusal_of_member(object member, const char *name):
    return TypeError(f"{name.decode()} takes an address, not {member!r}: pass it in an array")
