/* For generated modules only: the usual arguments, read without a call.
 *
 * All else goes to the core's converter, so every check and message is in one place.
 */
#ifndef CUDA_ENUMS_CALLS_H
#define CUDA_ENUMS_CALLS_H

#include <Python.h>
#include <stdint.h>
#include <string.h>

/* The number of all that a module with functions or structs shares with the core: this file,
 * _marshalling.pxd and the grammar of the tables. The two must have the same one. */
#define CUDA_ENUMS_CORE_INTERFACE 5

/* Tells the compiler which way to lay out straight. */
#ifdef __GNUC__
#define cuda_enums_likely(condition) __builtin_expect(!!(condition), 1)
#else
#define cuda_enums_likely(condition) (condition)
#endif

/* How a handle and a converter begin. The core confirms both when it is imported. */
typedef struct {
    PyObject_HEAD
    char *address;
} CudaEnumsHandle;

typedef struct {
    PyObject_HEAD
    void *methods;
    PyTypeObject *cls;
} CudaEnumsConverter;

/* Returns how many digits an int has, or more than two if it is negative. */
static inline Py_ALWAYS_INLINE size_t cuda_enums_digits(PyObject *number, const digit **digits) {
#if PY_VERSION_HEX >= 0x030C0000
    /* The tag holds the count above three bits, of which the second marks a negative number. */
    uintptr_t tag = ((PyLongObject *)number)->long_value.lv_tag;
    *digits = ((PyLongObject *)number)->long_value.ob_digit;
    return cuda_enums_likely(!(tag & 2)) ? tag >> 3 : SIZE_MAX;
#else
    *digits = ((PyLongObject *)number)->ob_digit;
    return (size_t)Py_SIZE(number);
#endif
}

/* Reads an int that is not negative, of up to two digits, which is enough for any address. */
static inline Py_ALWAYS_INLINE int cuda_enums_read_int(PyObject *number, uint64_t *value) {
    const digit *digits;
    size_t count = cuda_enums_digits(number, &digits);
    if (cuda_enums_likely(count <= 1)) {
        /* Zero has room for a digit too. */
        *value = count * digits[0];
    } else if (cuda_enums_likely(count == 2)) {
        *value = digits[0] | (uint64_t)digits[1] << PyLong_SHIFT;
    } else {
        return 0;
    }
    return 1;
}

/* The same, where two digits are usual. */
static inline Py_ALWAYS_INLINE int cuda_enums_read_address(PyObject *number, uint64_t *value) {
    const digit *digits;
    if (!cuda_enums_likely(cuda_enums_digits(number, &digits) == 2)) {
        return cuda_enums_read_int(number, value);
    }
    *value = digits[0] | (uint64_t)digits[1] << PyLong_SHIFT;
    return 1;
}

/* The same for any object, from 0 to `largest`. */
static inline Py_ALWAYS_INLINE int cuda_enums_fits(PyObject *number, uint64_t largest,
                                                   uint64_t *value) {
    return cuda_enums_likely(PyLong_Check(number)) && cuda_enums_read_int(number, value) &&
           cuda_enums_likely(*value <= largest);
}

/* One parameter or result of a function, from its row in the module's table. */
typedef struct {
    /* The largest int, and the class of the handle, that need no conversion. */
    uint64_t high;
    PyTypeObject *cls;
    PyObject *converter;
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
    PyObject *given = call->given[at];
    uint64_t value;
    if (cuda_enums_likely(PyLong_CheckExact(given))) {
        if (cuda_enums_read_address(given, &value) &&
            cuda_enums_likely(value <= call->parameters[at].high)) {
            return value;
        }
    } else if (cuda_enums_likely(Py_TYPE(given) == call->parameters[at].cls)) {
        memcpy(&value, ((CudaEnumsHandle *)given)->address, sizeof value);
        return value;
    }
    return call->convert(call, at);
}

static inline uint64_t cuda_enums_sized(CudaEnumsCall *call, int at, size_t size) {
    call->size = size;
    return cuda_enums_handle(call, at);
}

static inline void *cuda_enums_function(CudaEnumsCall *call) {
    return cuda_enums_likely(call->address) ? call->address : call->find(call);
}

#ifdef _MSC_VER
#define CUDA_ENUMS_ALIGNED(bytes) __declspec(align(bytes))
#else
#define CUDA_ENUMS_ALIGNED(bytes) __attribute__((aligned(bytes)))
#endif

#define cuda_enums_address_of(variable) (&(variable))

#endif
