/* For generated modules only: the usual call, made without the core.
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
#define CUDA_ENUMS_CORE_INTERFACE 6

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

typedef struct CudaEnumsCall CudaEnumsCall;

/* The start of the core's record of a function. Its first call fills in the first four members. */
typedef struct CudaEnumsFunctionHead {
    /* How many arguments a call has that needs nothing but the body; -1 if none does. */
    Py_ssize_t plain_count;
    CudaEnumsParameter *parameters;
    /* NULL until a call has found the C function. */
    void *address;
    size_t returns_status;
    uint64_t (*convert)(CudaEnumsCall *, int at);
    void *(*find)(CudaEnumsCall *);
    PyObject *(*enter_slowly)(PyObject *self, PyObject **given, Py_ssize_t count, PyObject *names);
    PyObject *(*finish)(CudaEnumsCall *, PyObject *outputs);
} CudaEnumsFunctionHead;

struct CudaEnumsCall {
    PyObject **given;
    CudaEnumsParameter *parameters;
    CudaEnumsFunctionHead *function;
    /* The bytes that the argument being converted must have, if it turns out to be an array. */
    size_t size;
    /* The rest is the core's, and calls.pxi describes it. These three start as zeros. */
    PyObject *held;
    void *exports;
    unsigned progress;
    PyObject *status, *ending;
    uint64_t room[408];
};

/* A function's `self` is a module with the record after it, as PEP 697 lays a subclass out. */
static inline CudaEnumsFunctionHead *cuda_enums_function_in(PyObject *self) {
    return (CudaEnumsFunctionHead *)((char *)self + PyModule_Type.tp_basicsize);
}

/* The count with which the core comes back to an entry, having put the arguments in order. */
#define CUDA_ENUMS_ARRANGED (-2)

static inline Py_ALWAYS_INLINE PyObject *cuda_enums_enter(PyObject *(*body)(CudaEnumsCall *),
                                                          PyObject *self, PyObject **given,
                                                          Py_ssize_t count, PyObject *names) {
    CudaEnumsFunctionHead *function = cuda_enums_function_in(self);
#ifdef Py_GIL_DISABLED
    Py_ssize_t plain_count = _Py_atomic_load_ssize_acquire(&function->plain_count);
#else
    Py_ssize_t plain_count = function->plain_count;
#endif
    if (!cuda_enums_likely(!names && count == plain_count) && count != CUDA_ENUMS_ARRANGED) {
        return function->enter_slowly(self, given, count, names);
    }
    CudaEnumsCall call;
    call.given = given, call.parameters = function->parameters, call.function = function;
    call.held = NULL, call.exports = NULL, call.progress = 0;
    PyObject *outputs = body(&call);
    size_t is_unfinished = function->returns_status | (size_t)call.held | (size_t)call.exports;
    return cuda_enums_likely(!is_unfinished) ? outputs : function->finish(&call, outputs);
}

/* A body's entry, and a row for each function that shares it. */
typedef struct {
    PyObject *(*entry)(PyObject *self, PyObject **given, Py_ssize_t count, PyObject *names);
    const char *rows;
} CudaEnumsBody;

/* Defines what Python calls for a body. The compiler makes one function of the two. */
#define CUDA_ENUMS_ENTRY(entry, body)                                                             \
    static PyObject *body(CudaEnumsCall *);                                                       \
    static PyObject *entry(PyObject *self, PyObject **given, Py_ssize_t count, PyObject *names) { \
        return cuda_enums_enter(body, self, given, count, names);                                 \
    }

/* Only one digit is read here: each further case would be compiled again for every parameter. */
static inline Py_ALWAYS_INLINE uint64_t cuda_enums_integer(CudaEnumsCall *call, int at) {
    const digit *digits;
    if (cuda_enums_likely(PyLong_Check(call->given[at]))) {
        size_t count = cuda_enums_digits(call->given[at], &digits);
        if (cuda_enums_likely(count <= 1)) {
            uint64_t value = (digit)(count * digits[0]);
            if (cuda_enums_likely(value <= call->parameters[at].high)) return value;
        }
    }
    return call->function->convert(call, at);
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
    return call->function->convert(call, at);
}

static inline uint64_t cuda_enums_sized(CudaEnumsCall *call, int at, size_t size) {
    call->size = size;
    return cuda_enums_handle(call, at);
}

/* For a pointer that takes any int as it is. `other` converts all else. */
static inline Py_ALWAYS_INLINE void *cuda_enums_address_or(
    void *(*other)(CudaEnumsCall *, int, size_t), CudaEnumsCall *call, int at, size_t detail) {
    uint64_t value;
    if (PyLong_CheckExact(call->given[at]) && cuda_enums_read_int(call->given[at], &value)) {
        return (void *)(uintptr_t)value;
    }
    return other(call, at, detail);
}

static inline void *cuda_enums_function(CudaEnumsCall *call) {
    void *address = call->function->address;
    return cuda_enums_likely(address) ? address : call->function->find(call);
}

#ifdef _MSC_VER
#define CUDA_ENUMS_ALIGNED(bytes) __declspec(align(bytes))
#else
#define CUDA_ENUMS_ALIGNED(bytes) __attribute__((aligned(bytes)))
#endif

#define cuda_enums_address_of(variable) (&(variable))

#endif
