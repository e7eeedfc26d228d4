/* What the core reads of DLPack's binary interface, version 1. */
#ifndef CUDA_ENUMS_DLPACK_H
#define CUDA_ENUMS_DLPACK_H

#include <Python.h>
#include <stdint.h>

typedef struct {
    char *data;
    int32_t device_type, device_id;
    int32_t ndim;
    uint8_t code, bits;
    uint16_t lanes;
    int64_t *shape, *strides;
    uint64_t byte_offset;
} DLPackTensor;

typedef struct DLPackManaged {
    uint32_t major, minor;
    void *context;
    void (*deleter)(struct DLPackManaged *);
    uint64_t flags;
    DLPackTensor tensor;
} DLPackManaged;

typedef struct DLPackExchange {
    uint32_t major, minor;
    struct DLPackExchange *older;
    void *allocate;
    int (*manage)(PyObject *, DLPackManaged **);
    void *to_python;
    int (*describe)(PyObject *, DLPackTensor *);
    int (*current_stream)(int device_type, int32_t device_id, void **stream);
} DLPackExchange;

#endif
