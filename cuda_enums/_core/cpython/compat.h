/* All that depends on CPython's version or internals. Only the core includes this file. */
#ifndef CUDA_ENUMS_COMPAT_H
#define CUDA_ENUMS_COMPAT_H

#include <Python.h>
#include <stddef.h>
#include <structmember.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

#if defined(PYPY_VERSION) || defined(Py_LIMITED_API) || PY_VERSION_HEX < 0x030B0000
#error "cuda-enums needs the full C API of CPython 3.11 or newer"
#endif

/* Reads an int of one digit without a call. Returns 0 for a longer one. */
static inline int compat_small_int(PyObject *number, long long *value) {
#if PY_VERSION_HEX >= 0x030C0000
    if (!PyUnstable_Long_IsCompact((PyLongObject *)number)) return 0;
    *value = PyUnstable_Long_CompactValue((PyLongObject *)number);
#else
    Py_ssize_t size = Py_SIZE(number);
    if (size < -1 || size > 1) return 0;
    *value = size ? size * (long long)((PyLongObject *)number)->ob_digit[0] : 0;
#endif
    return 1;
}

/* Reads an int whose magnitude fits in 64 bits, without a call. Returns 0 for a longer one. */
static inline int compat_read_int(PyObject *number, uint64_t *magnitude, int *is_negative) {
#if PY_VERSION_HEX >= 0x030C0000
    /* The tag holds the count above three bits, of which the second marks a negative number. */
    size_t count = ((PyLongObject *)number)->long_value.lv_tag >> 3;
    const digit *digits = ((PyLongObject *)number)->long_value.ob_digit;
    *is_negative = (((PyLongObject *)number)->long_value.lv_tag & 2) != 0;
#else
    size_t count = Py_ABS(Py_SIZE(number));
    const digit *digits = ((PyLongObject *)number)->ob_digit;
    *is_negative = Py_SIZE(number) < 0;
#endif
    for (*magnitude = count ? digits[--count] : 0; count; count--) {
        if (*magnitude >> (64 - PyLong_SHIFT)) return 0;
        *magnitude = *magnitude << PyLong_SHIFT | digits[count - 1];
    }
    return 1;
}

/* What a class can do, from its slots. `hasattr` would take longer than most conversions. */
static inline int compat_has_length(PyObject *object) {
    PyTypeObject *type = Py_TYPE(object);
    return (type->tp_as_sequence && type->tp_as_sequence->sq_length) ||
           (type->tp_as_mapping && type->tp_as_mapping->mp_length);
}

static inline int compat_class_has_buffer(PyTypeObject *type) {
    return type->tp_as_buffer && type->tp_as_buffer->bf_getbuffer;
}

/* Zero from any change to the class, or to a base, until an attribute is looked up there. */
static inline unsigned compat_class_version(PyTypeObject *type) {
#ifdef Py_GIL_DISABLED
    return _Py_atomic_load_uint_relaxed(&type->tp_version_tag);
#else
    return type->tp_version_tag;
#endif
}

static inline int compat_has_int_alone(PyObject *object) {
    PyNumberMethods *methods = Py_TYPE(object)->tp_as_number;
    return methods && methods->nb_int && !methods->nb_float;
}

static inline int compat_has_index(PyObject *object) {
    return Py_TYPE(object)->tp_as_number && Py_TYPE(object)->tp_as_number->nb_index;
}

static inline int compat_has_float(PyObject *object) {
    return Py_TYPE(object)->tp_as_number && Py_TYPE(object)->tp_as_number->nb_float;
}

/* An int, by `__index__` or, as cuda.bindings' handles are read, by `__int__`. Floats have that
 * too, and must not pass. Returns NULL with no exception if the class has neither. */
static inline PyObject *compat_to_int(PyObject *object, int may_be_handle) {
    PyNumberMethods *methods = Py_TYPE(object)->tp_as_number;
    PyObject *number = NULL;
    if (PyLong_Check(object)) return Py_NewRef(object);
    if (may_be_handle && compat_has_int_alone(object)) number = methods->nb_int(object);
    else if (methods && methods->nb_index) number = methods->nb_index(object);
    if (number && !PyLong_Check(number)) Py_CLEAR(number);
    return number;
}

/* Hands a new reference, or a NULL that stands for an exception, over to Cython. */
#define compat_owned(object) (object)

/* Makes a view safe to release, whether or not an export fills it. */
#define compat_empty_view(view) ((view)->obj = NULL)

/* Whether an exporter needs to be told when a buffer is done with. If not, its memory simply lasts
 * as long as it does. */
static inline int compat_tracks_exports(PyObject *exporter) {
    return Py_TYPE(exporter)->tp_as_buffer->bf_releasebuffer != NULL;
}

/* An enum member: an int with room for any 64-bit value, and slots after its last digit. The
 * interpreter turns a read of such a slot into one load. */
#define COMPAT_MEMBER_DIGITS ((64 + PyLong_SHIFT - 1) / PyLong_SHIFT)

typedef struct {
    PyLongObject number;
    digit more_digits[COMPAT_MEMBER_DIGITS - 1];
    PyObject *name;
    PyObject *value;
    PyObject *sort_order;
} CompatMember;

static PyMemberDef compat_member_slots[] = {
    {"name", T_OBJECT_EX, offsetof(CompatMember, name), READONLY, "The member's name."},
    {"value", T_OBJECT_EX, offsetof(CompatMember, value), READONLY, "The member's value."},
    {NULL, 0, 0, 0, NULL},
};

/* Every way to make an instance ends here, `int.__new__(E, huge)` included. */
static PyObject *compat_member_alloc(PyTypeObject *type, Py_ssize_t digits) {
    if (digits > COMPAT_MEMBER_DIGITS) {
        return PyErr_Format(PyExc_ValueError, "the value is too large for %s", type->tp_name);
    }
    return PyType_GenericAlloc(type, digits);
}

static void compat_member_free(void *memory) {
    CompatMember *member = (CompatMember *)memory;
    Py_CLEAR(member->name);
    Py_CLEAR(member->value);
    Py_CLEAR(member->sort_order);
    PyObject_GC_Del(memory);
}

static inline int compat_has_member_layout(PyTypeObject *type) {
    return type->tp_alloc == compat_member_alloc;
}

/* Python 3.11 keeps an int subclass's __dict__ in the object's last word, later ones before it. */
#if PY_VERSION_HEX >= 0x030C0000
#define COMPAT_TRAILING_BYTES 0
#else
#define COMPAT_TRAILING_BYTES ((Py_ssize_t)sizeof(PyObject *))
#endif

/* Refuses an interpreter whose int subclasses are not laid out as CompatMember assumes. */
static inline int compat_check_layout(PyTypeObject *int_subclass) {
#if PY_VERSION_HEX >= 0x030C0000
    int dict_is_known = PyType_HasFeature(int_subclass, Py_TPFLAGS_MANAGED_DICT);
    int weakrefs_are_known = int_subclass->tp_weaklistoffset <= 0;
#else
    int dict_is_known = int_subclass->tp_dictoffset == -COMPAT_TRAILING_BYTES;
    int weakrefs_are_known = int_subclass->tp_weaklistoffset == 0;
#endif
    Py_ssize_t digits_end = PyLong_Type.tp_basicsize + COMPAT_MEMBER_DIGITS * sizeof(digit);
    if (dict_is_known && weakrefs_are_known && PyLong_Type.tp_itemsize == sizeof(digit) &&
        digits_end <= (Py_ssize_t)offsetof(CompatMember, name) &&
        int_subclass->tp_basicsize == PyLong_Type.tp_basicsize + COMPAT_TRAILING_BYTES &&
        int_subclass->tp_free == PyObject_GC_Del) {
        return 0;
    }
    PyErr_Format(PyExc_ImportError,
                 "cuda-enums does not know how Python %s lays out subclasses of int; "
                 "upgrade cuda-enums", PY_VERSION);
    return -1;
}

/* Adds to a heap type's namespace, past the metaclass's guards. Call PyType_Modified after. */
static inline int compat_set_class_attribute(PyTypeObject *type, PyObject *name, PyObject *value) {
    return PyDict_SetItem(type->tp_dict, name, value);
}

/* Makes an enum class with no members yet, by filling in a heap type as pybind11 and nanobind do.
 * `type()` would spend ten times as long finding slots that the class simply inherits. */
static inline PyObject *compat_new_enum_class(PyTypeObject *metaclass, PyObject *name,
                                              PyObject *bases, PyObject *attributes,
                                              vectorcallfunc look_up, reprfunc describe) {
    const char *c_name = PyUnicode_AsUTF8(name);
    PyHeapTypeObject *heap = c_name ? (PyHeapTypeObject *)PyType_GenericAlloc(metaclass, 0) : NULL;
    if (!heap) return NULL;
    PyTypeObject *type = &heap->ht_type;
    /* Not a base type: a subclass would get the default allocator, and digits over the slots. */
    type->tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HEAPTYPE;
    heap->ht_name = Py_NewRef(name);
    heap->ht_qualname = Py_NewRef(name);
    type->tp_name = c_name;
    type->tp_base = (PyTypeObject *)Py_NewRef(PyTuple_GET_ITEM(bases, 0));
    type->tp_bases = Py_NewRef(bases);
    type->tp_dict = Py_NewRef(attributes);
    type->tp_as_async = &heap->as_async;
    type->tp_as_number = &heap->as_number;
    type->tp_as_sequence = &heap->as_sequence;
    type->tp_as_mapping = &heap->as_mapping;
    type->tp_as_buffer = &heap->as_buffer;
    type->tp_basicsize = sizeof(CompatMember) + COMPAT_TRAILING_BYTES;
    type->tp_alloc = compat_member_alloc;
    type->tp_free = compat_member_free;
    type->tp_members = compat_member_slots;
    type->tp_vectorcall = look_up;
    type->tp_repr = type->tp_str = describe;
    if (PyType_Ready(type) == 0) return (PyObject *)type;
    Py_DECREF(type);
    return NULL;
}

static inline void compat_tune_metaclass(PyTypeObject *metaclass) {
    /* Send `E(value)` to each class's tp_vectorcall, past EnumType.__call__. */
    metaclass->tp_vectorcall_offset = offsetof(PyTypeObject, tp_vectorcall);
    metaclass->tp_flags |= Py_TPFLAGS_HAVE_VECTORCALL;
    /* Python 3.11's EnumType.__getattr__ slows every `E.member`, and members are real attributes. */
    metaclass->tp_getattro = PyType_Type.tp_getattro;
}

/* The class keeps enum.Flag's methods; only the operators take the short way. */
static inline void compat_set_flag_operators(PyTypeObject *type, binaryfunc bit_or,
                                             binaryfunc bit_and, binaryfunc bit_xor,
                                             objobjproc contains) {
    type->tp_as_number->nb_or = bit_or;
    type->tp_as_number->nb_and = bit_and;
    type->tp_as_number->nb_xor = bit_xor;
    type->tp_as_sequence->sq_contains = contains;
}

/* From 3.12 on, `value in E` is EnumType's own. */
#define COMPAT_ENUM_CONTAINS_VALUES (PY_VERSION_HEX >= 0x030C0000)

/* Whether a bytes object is one that the interpreter hands to unrelated code. */
static inline int compat_bytes_is_shared(PyObject *bytes) {
    /* Static and immortal objects carry a count that no real references reach. */
    return PyBytes_GET_SIZE(bytes) <= 1 || Py_REFCNT(bytes) > 500000000;
}

static inline void compat_bytes_forget_hash(PyObject *bytes) {
    _Py_COMP_DIAG_PUSH
    _Py_COMP_DIAG_IGNORE_DEPR_DECLS
    ((PyBytesObject *)bytes)->ob_shash = -1;
    _Py_COMP_DIAG_POP
}

/* Stores a pointer after all that it points to, for threads that read it without a lock. */
static inline void compat_publish(void **slot, void *value) {
#ifdef Py_GIL_DISABLED
    _Py_atomic_store_ptr(slot, value);
#else
    *slot = value;
#endif
}

static inline void *compat_published(void **slot) {
#ifdef Py_GIL_DISABLED
    return _Py_atomic_load_ptr_acquire(slot);
#else
    return *slot;
#endif
}

/* Without the GIL, lets threads use an object at once without fighting over its count. Only the
 * collector frees it then. */
static inline void compat_share_between_threads(PyObject *object) {
#if defined(Py_GIL_DISABLED) && PY_VERSION_HEX >= 0x030E0000
    PyUnstable_Object_EnableDeferredRefcount(object);
#endif
}

/* A subclass with nothing added. It is quicker to make than one from `type()`, and its instances
 * stay out of the garbage collector if the base's do. */
static inline PyObject *compat_subclass(const char *qualified_name, PyObject *base, void *dealloc,
                                        vectorcallfunc call) {
    PyType_Slot slots[] = {{dealloc ? Py_tp_dealloc : 0, dealloc}, {0, NULL}};
    PyType_Spec spec = {qualified_name, 0, 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
    PyObject *cls = PyType_FromSpecWithBases(&spec, base);
    if (cls) ((PyTypeObject *)cls)->tp_vectorcall = call;
    return cls;
}

/* Makes instances callable through the function at `slot` in `model`. A Python subclass that has a
 * __call__ of its own does not inherit that. */
static inline void compat_set_vectorcall(PyTypeObject *type, PyObject *model, void **slot) {
    type->tp_vectorcall_offset = (char *)slot - (char *)model;
    type->tp_flags |= Py_TPFLAGS_HAVE_VECTORCALL;
}

/* A subclass of the module type whose instances have `size` more bytes, as PEP 697 lays them out. */
static inline PyObject *compat_module_subclass(const char *name, size_t size) {
    PyType_Slot slots[] = {{0, NULL}};
    unsigned flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION;
    PyType_Spec spec = {name, (int)(PyModule_Type.tp_basicsize + size), 0, flags, slots};
    return PyType_FromSpecWithBases(&spec, (PyObject *)&PyModule_Type);
}

/* An instance of such a class, which shares its namespace with others. */
static inline PyObject *compat_new_module(PyObject *cls, PyObject *names) {
    PyObject *module = PyType_GenericAlloc((PyTypeObject *)cls, 0);
    if (module) *(PyObject **)((char *)module + PyModule_Type.tp_dictoffset) = Py_NewRef(names);
    return module;
}

/* A borrowed reference from the interpreter's cache, or NULL with no exception. */
#define compat_class_attribute _PyType_Lookup
#define compat_argument_count PyVectorcall_NARGS

/* Whether an object is a tuple, or a list that cannot change while no Python code runs. */
static inline int compat_is_steady(PyObject *object) {
#ifdef Py_GIL_DISABLED
    return PyTuple_CheckExact(object);
#else
    return PyTuple_CheckExact(object) || PyList_CheckExact(object);
#endif
}

/* Whether nobody has given a class an __init__ or a __new__ of its own since it was made. */
static inline int compat_is_plain(PyObject *cls) {
    PyTypeObject *type = (PyTypeObject *)cls;
    return type->tp_init == PyBaseObject_Type.tp_init && type->tp_new == type->tp_base->tp_new;
}

static inline int compat_is_unchanged(PyObject *cls) {
    PyTypeObject *type = (PyTypeObject *)cls, *base = type->tp_base;
    return type->tp_init == base->tp_init && type->tp_new == base->tp_new &&
           type->tp_setattro == base->tp_setattro;
}

/* Calls a class as if it had no tp_vectorcall. */
static inline PyObject *compat_call_class(PyObject *cls, PyObject **given, size_t flagged_count,
                                          PyObject *names) {
    Py_ssize_t count = PyVectorcall_NARGS(flagged_count);
    PyObject *arguments = PyTuple_New(count), *keywords = PyDict_New(), *result = NULL;
    int status = arguments && keywords ? 0 : -1;
    for (Py_ssize_t i = 0; !status && i < count; i++) {
        PyTuple_SET_ITEM(arguments, i, Py_NewRef(given[i]));
    }
    for (Py_ssize_t i = 0; !status && names && i < PyTuple_GET_SIZE(names); i++) {
        status = PyDict_SetItem(keywords, PyTuple_GET_ITEM(names, i), given[count + i]);
    }
    if (!status) result = PyType_Type.tp_call(cls, arguments, keywords);
    Py_XDECREF(arguments);
    Py_XDECREF(keywords);
    return result;
}

/* Whether the process has memory at an address. Some of it may still be closed to the host. */
static inline int compat_is_mapped(void *address) {
#ifdef _WIN32
    MEMORY_BASIC_INFORMATION region;
    return VirtualQuery(address, &region, sizeof region) && region.State != MEM_FREE;
#else
    uintptr_t page = (uintptr_t)address & ~((uintptr_t)sysconf(_SC_PAGESIZE) - 1);
    return msync((void *)page, 1, MS_ASYNC) == 0 || errno != ENOMEM;
#endif
}

/* Whether a Python subclass takes its arguments in an __init__ of its own, and has no __new__ to
 * pass any of them on. They are then not the base's. */
static inline int compat_has_own_arguments(PyTypeObject *type, PyTypeObject *base) {
    return type->tp_init != base->tp_init && type->tp_new == base->tp_new;
}

/* An instance that the collector does not track, made without calling its class or clearing it. */
static inline PyObject *compat_allocate(PyTypeObject *type) { return _PyObject_New(type); }

/* The same, with more bytes after it. Returns NULL with no exception. */
static inline PyObject *compat_allocate_with(PyTypeObject *type, size_t more, int is_zeroed) {
    size_t size = type->tp_basicsize + more;
    PyObject *object = is_zeroed ? PyObject_Calloc(1, size) : PyObject_Malloc(size);
    return object ? PyObject_Init(object, type) : NULL;
}

/* A tp_alloc for instances that can be in no cycle, so that the collector need not track them. */
static PyObject *compat_alloc_untracked(PyTypeObject *type, Py_ssize_t items) {
    PyObject *object = PyObject_GC_New(PyObject, type);
    if (object) memset(object + 1, 0, type->tp_basicsize - sizeof(PyObject));
    return object;
}

static inline void compat_set_untracked_size(PyTypeObject *type, Py_ssize_t size) {
    type->tp_basicsize = size;
    type->tp_alloc = compat_alloc_untracked;
}

/* As assigning to __class__ does, for a new object that nothing else has seen. */
static inline void compat_set_class(PyObject *object, PyTypeObject *type) {
    PyTypeObject *old = Py_TYPE(object);
    Py_SET_TYPE(object, (PyTypeObject *)Py_NewRef(type));
    Py_DECREF(old);
}

/* The end of a heap type's tp_dealloc. */
static inline void compat_free(PyObject *object) {
    PyTypeObject *type = Py_TYPE(object);
    type->tp_free(object);
    Py_DECREF(type);
}

/* The same, for an instance whose base class has more to release. */
static inline void compat_free_as(PyTypeObject *base, PyObject *object) {
    PyTypeObject *type = Py_TYPE(object);
    base->tp_dealloc(object);
    if (!PyType_HasFeature(base, Py_TPFLAGS_HEAPTYPE)) Py_DECREF(type);
}

#endif
