/* Converts between C values and the members of generated enums.
 *
 * This interface is only ever added to: fields go at the end of a struct, and each addition
 * raises CUDA_ENUMS_INTERFACE_VERSION. Every function needs an attached thread state (the GIL).
 */
#ifndef CUDA_ENUMS_H
#define CUDA_ENUMS_H

#include <Python.h>
#include <stdint.h>

#define CUDA_ENUMS_INTERFACE_VERSION 4

/* The members of one enum by value. A table and its class live as long as the process. */
typedef struct CudaEnumsTable {
    PyTypeObject *type;
    /* The members from `low` to `low + span - 1`, with NULL in the gaps. */
    int64_t low;
    uint64_t span;
    PyObject **direct;
    PyObject *(*from_bits)(const struct CudaEnumsTable *, uint64_t bits, int is_negative);
    int (*to_bits)(const struct CudaEnumsTable *, PyObject *, uint64_t *bits, int *is_negative);
} CudaEnumsTable;

/* Returns a new reference to the member, an unnamed one if the value is not known. */
static inline PyObject *cuda_enums_from_signed(const CudaEnumsTable *table, int64_t value) {
    uint64_t index = (uint64_t)value - (uint64_t)table->low;
    if (index < table->span && table->direct[index]) return Py_NewRef(table->direct[index]);
    return table->from_bits(table, (uint64_t)value, value < 0);
}

static inline PyObject *cuda_enums_from_unsigned(const CudaEnumsTable *table, uint64_t value) {
    if (value <= INT64_MAX) return cuda_enums_from_signed(table, (int64_t)value);
    return table->from_bits(table, value, 0);
}

/* These two store the value of a member or a plain integer, and return 0. They return -1 with
 * TypeError for any other object, another enum's member included, or with OverflowError. */
static inline int cuda_enums_to_signed(const CudaEnumsTable *table, PyObject *object,
                                       int64_t *value) {
    uint64_t bits;
    int is_negative;
    if (table->to_bits(table, object, &bits, &is_negative) < 0) return -1;
    if (!is_negative && bits > INT64_MAX) {
        PyErr_Format(PyExc_OverflowError, "%R does not fit in a signed 64-bit integer", object);
        return -1;
    }
    *value = (int64_t)bits;
    return 0;
}

static inline int cuda_enums_to_unsigned(const CudaEnumsTable *table, PyObject *object,
                                         uint64_t *value) {
    uint64_t bits;
    int is_negative;
    if (table->to_bits(table, object, &bits, &is_negative) < 0) return -1;
    if (is_negative) {
        PyErr_Format(PyExc_OverflowError, "%R does not fit in an unsigned integer", object);
        return -1;
    }
    *value = bits;
    return 0;
}

typedef struct {
    int version;
    const CudaEnumsTable *(*table_of)(PyObject *enum_class);
} CudaEnumsInterface;

/* Returns the table of a generated class, or NULL with an exception set. Keep the result. */
static inline const CudaEnumsTable *cuda_enums_table(PyObject *enum_class) {
    const CudaEnumsInterface *core =
        (const CudaEnumsInterface *)PyCapsule_Import("cuda_enums._enum.c_interface", 0);
    if (!core) return NULL;
    if (core->version < CUDA_ENUMS_INTERFACE_VERSION) {
        PyErr_Format(PyExc_ImportError,
                     "this module needs version %d of the cuda-enums interface, and the installed "
                     "cuda-enums has version %d: upgrade cuda-enums",
                     CUDA_ENUMS_INTERFACE_VERSION, core->version);
        return NULL;
    }
    return core->table_of(enum_class);
}

/* The same, for the class `name` of the module `module`, which it imports. */
static inline const CudaEnumsTable *cuda_enums_import_table(const char *module, const char *name) {
    PyObject *imported = PyImport_ImportModule(module);
    PyObject *enum_class = imported ? PyObject_GetAttrString(imported, name) : NULL;
    const CudaEnumsTable *table = enum_class ? cuda_enums_table(enum_class) : NULL;
    Py_XDECREF(enum_class);
    Py_XDECREF(imported);
    return table;
}

#endif
