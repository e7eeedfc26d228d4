/* For generated modules only: the usual arguments, read without a call.
 *
 * All else goes to the core's converter, so every check and message is in one place.
 */
#ifndef CUDA_ENUMS_CALLS_H
#define CUDA_ENUMS_CALLS_H

#include <Python.h>
#include <stdint.h>
#include <string.h>

/* How a handle and a kind begin. The core confirms both when it is imported. */
typedef struct {
    PyObject_HEAD
    char *address;
} CudaEnumsHandle;

typedef struct {
    PyObject_HEAD
    void *methods;
    PyTypeObject *cls;
} CudaEnumsKind;

/* Reads an int that is not negative, of up to two digits, which is enough for any address. */
static inline Py_ALWAYS_INLINE int cuda_enums_read_int(PyObject *number, uint64_t *value) {
    const digit *digits;
    size_t count;
#if PY_VERSION_HEX >= 0x030C0000
    /* The tag holds the count above three bits, of which the second marks a negative number. */
    count = ((PyLongObject *)number)->long_value.lv_tag;
    if (count & 2) return 0;
    count >>= 3;
    digits = ((PyLongObject *)number)->long_value.ob_digit;
#else
    count = (size_t)Py_SIZE(number);
    digits = ((PyLongObject *)number)->ob_digit;
#endif
    if (count <= 1) {
        *value = count ? digits[0] : 0;
    } else if (count == 2) {
        *value = digits[0] | (uint64_t)digits[1] << PyLong_SHIFT;
    } else {
        return 0;
    }
    return 1;
}

/* The same for any object, from 0 to `largest`. */
static inline Py_ALWAYS_INLINE int cuda_enums_fits(PyObject *number, uint64_t largest,
                                                   uint64_t *value) {
    return PyLong_Check(number) && cuda_enums_read_int(number, value) && *value <= largest;
}

/* One parameter or result of a function, from its row in the module's table. */
typedef struct {
    /* The largest int, and the class of the handle, that need no conversion. */
    uint64_t high;
    PyTypeObject *cls;
    PyObject *kind;
    const char *name;
    size_t least;
    int options;
} CudaEnumsParameter;

typedef struct CudaEnumsCall {
    PyObject **given;
    CudaEnumsParameter *parameters;
    /* NULL until a call has found the C function. */
    void *address;
    /* The bytes that the argument being converted must have, if it turns out to be an array. */
    size_t size;
    uint64_t (*convert)(struct CudaEnumsCall *, int at);
    void *(*find)(struct CudaEnumsCall *);
} CudaEnumsCall;

static inline Py_ALWAYS_INLINE uint64_t cuda_enums_integer(CudaEnumsCall *call, int at) {
    uint64_t value;
    if (cuda_enums_fits(call->given[at], call->parameters[at].high, &value)) return value;
    return call->convert(call, at);
}

/* For a handle of eight bytes. */
static inline uint64_t cuda_enums_handle(CudaEnumsCall *call, int at) {
    uint64_t value;
    if (PyLong_CheckExact(call->given[at])) return cuda_enums_integer(call, at);
    if (Py_TYPE(call->given[at]) != call->parameters[at].cls) return call->convert(call, at);
    memcpy(&value, ((CudaEnumsHandle *)call->given[at])->address, sizeof value);
    return value;
}

static inline uint64_t cuda_enums_sized(CudaEnumsCall *call, int at, size_t size) {
    call->size = size;
    return cuda_enums_handle(call, at);
}

static inline void *cuda_enums_function(CudaEnumsCall *call) {
    return call->address ? call->address : call->find(call);
}

#ifdef _MSC_VER
#define CUDA_ENUMS_ALIGNED(bytes) __declspec(align(bytes))
#else
#define CUDA_ENUMS_ALIGNED(bytes) __attribute__((aligned(bytes)))
#endif

#define cuda_enums_address_of(variable) (&(variable))

/* The rest is for sources that were generated for interface version 2. */

/* Reads a handle of exactly the kind's class. Every target is little-endian. */
static inline int cuda_enums_is_handle(PyObject *object, PyObject *kind, size_t size,
                                       uint64_t *value) {
    if (Py_TYPE(object) != ((CudaEnumsKind *)kind)->cls) return 0;
    *value = 0;
    memcpy(value, ((CudaEnumsHandle *)object)->address, size);
    return 1;
}

/* Reads a list or a tuple of `count` to 8 such ints into `room`, each `size` bytes wide. */
static inline int cuda_enums_all_fit(PyObject *items, size_t count, uint64_t largest, size_t size,
                                     void *room) {
    size_t index, length;
    uint64_t value;
#ifdef Py_GIL_DISABLED
    if (!PyTuple_CheckExact(items)) return 0;
#else
    if (!PyList_CheckExact(items) && !PyTuple_CheckExact(items)) return 0;
#endif
    length = (size_t)Py_SIZE(items);
    if (!length || length < count || length > 8) return 0;
    for (index = 0; index < length; index++) {
        if (!cuda_enums_fits(PySequence_Fast_ITEMS(items)[index], largest, &value)) return 0;
        memcpy((char *)room + index * size, &value, size);
    }
    return 1;
}

#endif
