# The one dispatch on an argument's class, for parameters, fields, items and kernel arguments.

cdef enum Category:
    # Only its own attributes can tell what it is.
    OTHER
    INTEGER
    MEMBER
    HANDLE
    STRUCT
    # Those of cuda.bindings, which are asked through int() and getPtr().
    THEIR_HANDLE
    THEIR_STRUCT
    # Those of ctypes: POINTER(x) and byref(x); c_void_p, c_char_p and c_wchar_p; a function.
    C_POINTER
    C_ADDRESS
    C_FUNCTION
    # One of NumPy's integers, which is a buffer too, but stands for its value.
    INDEX
    BUFFER
    # An array that is no buffer.
    TENSOR

# The packages of whose arrays the protocols do not tell enough.
cdef enum Framework:
    OTHER_FRAMEWORK
    PYTORCH
    JAX

# What the core knows of a class. Classes that are alike share one, which is never freed.
ctypedef struct TypeInfo:
    Category category
    Framework framework
    bint is_buffer, is_tensor
    DLPackExchange *exchange
    # For a class of ctypes: the code of its number, or for a C_POINTER that of its target.
    char code
    # For one of their structs: the names of its classes, and its size or else zero.
    PyObject *names
    size_t size
    # How a kernel argument is converted to this class of ctypes, or None, once a launch has asked.
    PyObject *converter
    FastPath fast_path

cdef enum:
    TYPE_CACHE_SLOTS = 512
    MOST_CACHED_TYPES = 4096

# The interpreter gives a class a new version whenever it changes, and never gives one twice. A slot
# is one word, a place in `type_cache` above a version, so it needs no lock and keeps no class
# alive. Place 0 stays empty, for a class with no version.
cdef uintptr_t type_cache_slots[TYPE_CACHE_SLOTS]
cdef TypeInfo *type_cache[MOST_CACHED_TYPES]
# By the facts of each info, its place and its block.
cdef dict infos_by_facts = {}
# The bases of our own handles and structs, which their own files add.
cdef dict own_categories = {}
# By the code that ctypes keeps in a simple type's `_type_`, which spares importing it.
cdef dict INTEGER_SIZES = {"b": 1, "h": 2, "i": 4, "l": sizeof(long), "q": 8}


cdef inline TypeInfo *type_info(object value) except NULL:
    return class_info(Py_TYPE(value))


cdef inline TypeInfo *class_info(PyTypeObject *cls) except NULL:
    return cached_class_info(cls) or learn_class(cls)


cdef inline TypeInfo *cached_class_info(PyTypeObject *cls) noexcept:
    cdef uintptr_t version = compat.compat_class_version(cls)
    cdef uintptr_t slot = <uintptr_t>compat.compat_published(
        <void **>&type_cache_slots[version & (TYPE_CACHE_SLOTS - 1)]
    )
    return type_cache[slot >> 32] if likely(<uint32_t>slot == version) else NULL


cdef TypeInfo *learn_class(PyTypeObject *cls) except NULL:
    # The lookup gives the class a version, if it has none.
    cdef PyObject *capsule = compat.compat_class_attribute(cls, "__dlpack_c_exchange_api__")
    cdef uintptr_t place, version = compat.compat_class_version(cls)
    cdef Block block = new_block(1, sizeof(TypeInfo), sizeof(void *))
    cdef TypeInfo *info = <TypeInfo *>block.start
    exchange = <object>capsule if capsule else None
    info.exchange = exchange_in(exchange)
    names = describe(cls, info)
    facts = (
        names, <uintptr_t>info.exchange, info.category, info.is_buffer, info.is_tensor, info.code
    )
    with cython.critical_section(infos_by_facts):
        entry = len(infos_by_facts) + 1, block, exchange, names
        place, block = infos_by_facts.setdefault((facts, info.size, info.framework), entry)[:2]
    if version and place < MOST_CACHED_TYPES:
        type_cache[place] = <TypeInfo *>block.start
        compat.compat_publish(
            <void **>&type_cache_slots[version & (TYPE_CACHE_SLOTS - 1)],
            <void *>(place << 32 | version)
        )
    return <TypeInfo *>block.start


cdef frozenset describe(PyTypeObject *cls, TypeInfo *info):
    """Fill the info in, and return what its names point to."""
    bases = (<object>cls).__mro__
    has = frozenset().union(*map(vars, bases)).__contains__
    info.is_buffer = compat.compat_class_has_buffer(cls)
    packages = {str(getattr(base, "__module__", "")).partition(".")[0] for base in bases}
    info.is_tensor = info.exchange != NULL or has("__dlpack__") or has("__cuda_array_interface__")
    # Since NumPy 2.6 its scalars have DLPack too, but they stand for their values.
    if "numpy" in packages and "generic" in [base.__name__ for base in bases]:
        info.is_tensor = False
    info.framework = (
        PYTORCH if "torch" in packages else JAX if "jaxlib" in packages else OTHER_FRAMEWORK
    )
    own = [own_categories[base] for base in bases if base in own_categories]
    if own:
        info.category = own[0]
    elif int in bases:
        info.category = MEMBER if hasattr(<object>cls, "__members__") else INTEGER
    elif has("getPtr") and not info.is_buffer:
        info.category = THEIR_HANDLE if has("__int__") or has("__index__") else THEIR_STRUCT
    elif not info.is_buffer:
        is_reference = has("_obj") and bases[0].__name__ == "CArgObject"
        info.category = C_POINTER if is_reference else TENSOR if info.is_tensor else OTHER
    elif has("__index__") and not has("__len__"):
        info.category, info.is_buffer = INDEX, False
    elif has("restype"):
        info.category = C_FUNCTION
    else:
        target = getattr(<object>cls, "_type_", None)
        code = getattr(target, "_type_", None) if has("contents") else target
        info.code = ord(code) if type(code) is str and len(code) == 1 else 0
        info.category = C_ADDRESS if info.code in b"PzZ" else BUFFER
        if target is not None and has("contents"):
            info.category = C_POINTER
        describe_fast_path(info)
    if info.category != THEIR_STRUCT:
        return None
    classes = [base for base in bases if hasattr(base, "getPtr")]
    names = frozenset([each.__name__ for each in classes])
    info.names, info.size = <PyObject *>names, their_size(classes)
    return names


cdef int describe_fast_path(TypeInfo *info) except -1:
    letter = chr(info.code)
    if info.category == C_POINTER or letter in "Pz":
        info.fast_path.span = SIZE_MAX
    elif letter in "fd":
        info.fast_path.float_size = 4 if letter == "f" else 8
    elif letter.lower() in INTEGER_SIZES:
        info.fast_path.span = all_ones(8 * INTEGER_SIZES[letter.lower()] - letter.islower())
        info.fast_path.takes_subclasses = True
    elif letter == "?":
        info.fast_path.span, info.fast_path.takes_subclasses = 2, True
    return 0


cdef size_t their_size(list classes) except? 0:
    for cls in classes:
        try:
            return sys.modules[cls.__module__].sizeof(cls)
        except (AttributeError, KeyError, TypeError):
            pass  # Not every release can tell the size of every struct.
    return 0


cdef inline bint is_tensor(object value, TypeInfo *info) except -1:
    """The CUDA array interface may be an instance's own attribute."""
    if info.is_tensor or info.category not in (OTHER, BUFFER):
        return info.is_tensor
    return hasattr(value, "__cuda_array_interface__")


cdef inline bint class_has(object value, str name) noexcept:
    """Unlike `hasattr`, it runs no code and raises nothing inside, so a miss is quick."""
    return compat.compat_class_attribute(Py_TYPE(value), name) != NULL
