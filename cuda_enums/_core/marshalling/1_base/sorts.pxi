# The one dispatch on an argument's class, for parameters, fields, items and kernel arguments.

cdef enum Form:
    # Only its own attributes can tell what it is.
    OTHER
    INTEGER
    MEMBER
    HANDLE
    STRUCT
    # Those of cuda.bindings, which are asked through int() and getPtr().
    THEIR_HANDLE
    THEIR_STRUCT
    # Those of ctypes: POINTER(x) and byref(x); c_void_p and its kin; a function.
    C_POINTER
    C_ADDRESS
    C_FUNCTION
    # One of NumPy's integers, which is a buffer too, but stands for its value.
    INDEX
    BUFFER
    # An array that is no buffer.
    TENSOR

# The packages of whose arrays the protocols do not tell enough.
cdef enum Maker:
    ANY_PACKAGE
    PYTORCH
    JAX

# What the core knows of a class. Classes that are alike share one, which is never freed.
ctypedef struct Sort:
    Form form
    Maker maker
    bint is_buffer, is_tensor
    DLPackExchange *exchange
    # For a class of ctypes: the code of its number, or for a C_POINTER that of its target.
    char code
    # For one of their structs: the names of its classes, and its size or else zero.
    PyObject *names
    size_t size
    # How a kernel argument is converted to this class of ctypes, or None, once a launch has asked.
    PyObject *kind
    Usual usual

cdef enum:
    SORT_SLOTS = 512
    MOST_CACHED_SORTS = 4096

# The interpreter gives a class a new version whenever it changes, and never gives one twice. A slot
# is one word, a place in `sorts` above a version, so it needs no lock and keeps no class alive.
# Place 0 stays empty, for a class with no version.
cdef uintptr_t sort_slots[SORT_SLOTS]
cdef Sort *sorts[MOST_CACHED_SORTS]
# By the facts of each sort, its place and its block.
cdef dict sorts_by_facts = {}
# The bases of our own handles and structs, which their floor adds.
cdef dict own_forms = {}
# By the code that ctypes keeps in a simple type's `_type_`, which spares importing it.
cdef dict INTEGER_SIZES = {"b": 1, "h": 2, "i": 4, "l": sizeof(long), "q": 8}


cdef inline Sort *sort_of(object value) except NULL:
    return sort_of_class(Py_TYPE(value))


cdef inline Sort *sort_of_class(PyTypeObject *cls) except NULL:
    return known_sort(cls) or learn_sort(cls)


cdef inline Sort *known_sort(PyTypeObject *cls) noexcept:
    cdef uintptr_t version = compat.compat_class_version(cls)
    cdef uintptr_t slot = <uintptr_t>compat.compat_published(
        <void **>&sort_slots[version & (SORT_SLOTS - 1)]
    )
    return sorts[slot >> 32] if usually(<uint32_t>slot == version) else NULL


cdef Sort *learn_sort(PyTypeObject *cls) except NULL:
    # The lookup gives the class a version, if it has none.
    cdef PyObject *capsule = compat.compat_class_attribute(cls, "__dlpack_c_exchange_api__")
    cdef uintptr_t place, version = compat.compat_class_version(cls)
    cdef Block block = new_block(1, sizeof(Sort), sizeof(void *))
    cdef Sort *sort = <Sort *>block.start
    exchange = <object>capsule if capsule else None
    sort.exchange = exchange_in(exchange)
    names = describe(cls, sort)
    facts = names, <uintptr_t>sort.exchange, sort.form, sort.is_buffer, sort.is_tensor, sort.code
    with cython.critical_section(sorts_by_facts):
        entry = len(sorts_by_facts) + 1, block, exchange, names
        place, block = sorts_by_facts.setdefault((facts, sort.size, sort.maker), entry)[:2]
    if version and place < MOST_CACHED_SORTS:
        sorts[place] = <Sort *>block.start
        compat.compat_publish(
            <void **>&sort_slots[version & (SORT_SLOTS - 1)], <void *>(place << 32 | version)
        )
    return <Sort *>block.start


cdef frozenset describe(PyTypeObject *cls, Sort *sort):
    """Fill the sort in, and return what its names point to."""
    bases = (<object>cls).__mro__
    has = frozenset().union(*map(vars, bases)).__contains__
    sort.is_buffer = compat.compat_class_has_buffer(cls)
    packages = {str(getattr(base, "__module__", "")).partition(".")[0] for base in bases}
    sort.is_tensor = sort.exchange != NULL or has("__dlpack__") or has("__cuda_array_interface__")
    # Since NumPy 2.6 its scalars have DLPack too, but they stand for their values.
    if "numpy" in packages and "generic" in [base.__name__ for base in bases]:
        sort.is_tensor = False
    sort.maker = PYTORCH if "torch" in packages else JAX if "jaxlib" in packages else ANY_PACKAGE
    own = [own_forms[base] for base in bases if base in own_forms]
    if own:
        sort.form = own[0]
    elif int in bases:
        sort.form = MEMBER if hasattr(<object>cls, "__members__") else INTEGER
    elif has("getPtr") and not sort.is_buffer:
        sort.form = THEIR_HANDLE if has("__int__") or has("__index__") else THEIR_STRUCT
    elif not sort.is_buffer:
        is_reference = has("_obj") and bases[0].__name__ == "CArgObject"
        sort.form = C_POINTER if is_reference else TENSOR if sort.is_tensor else OTHER
    elif has("__index__") and not has("__len__"):
        sort.form, sort.is_buffer = INDEX, False
    elif has("restype"):
        sort.form = C_FUNCTION
    else:
        target = getattr(<object>cls, "_type_", None)
        code = getattr(target, "_type_", None) if has("contents") else target
        sort.code = ord(code) if type(code) is str and len(code) == 1 else 0
        sort.form = C_ADDRESS if sort.code in b"PzZ" else BUFFER
        if target is not None and has("contents"):
            sort.form = C_POINTER
        describe_usual(sort)
    if sort.form != THEIR_STRUCT:
        return None
    classes = [base for base in bases if hasattr(base, "getPtr")]
    names = frozenset([each.__name__ for each in classes])
    sort.names, sort.size = <PyObject *>names, their_size(classes)
    return names


cdef int describe_usual(Sort *sort) except -1:
    letter = chr(sort.code)
    if sort.form == C_POINTER or letter in "Pz":
        sort.usual.span = SIZE_MAX
    elif letter in "fd":
        sort.usual.float_size = 4 if letter == "f" else 8
    elif letter.lower() in INTEGER_SIZES:
        sort.usual.span = all_ones(8 * INTEGER_SIZES[letter.lower()] - letter.islower())
        sort.usual.takes_subclasses = True
    elif letter == "?":
        sort.usual.span, sort.usual.takes_subclasses = 2, True
    return 0


cdef size_t their_size(list classes) except? 0:
    for cls in classes:
        try:
            return sys.modules[cls.__module__].sizeof(cls)
        except (AttributeError, KeyError, TypeError):
            pass  # Not every release can tell the size of every struct.
    return 0


cdef inline bint is_tensor(object value, Sort *sort) except -1:
    """The CUDA array interface may be an instance's own attribute."""
    if sort.is_tensor or sort.form not in (OTHER, BUFFER):
        return sort.is_tensor
    return hasattr(value, "__cuda_array_interface__")


cdef inline bint class_has(object value, str name) noexcept:
    """Unlike `hasattr`, it runs no code and raises nothing inside, so a miss is quick."""
    return compat.compat_class_attribute(Py_TYPE(value), name) != NULL
