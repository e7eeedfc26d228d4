# What the core reads of DLPack.

from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_IsValid

cdef extern from "_core/arrays/dlpack.h":
    ctypedef struct DLPackTensor:
        char *data
        int32_t device_type, device_id, ndim
        uint8_t code, bits
        uint16_t lanes
        int64_t *shape
        int64_t *strides
        uint64_t byte_offset

    ctypedef struct DLPackManaged:
        uint32_t major
        void (*deleter)(DLPackManaged *) noexcept
        uint64_t flags
        DLPackTensor tensor

    ctypedef struct DLPackExchange:
        uint32_t major
        DLPackExchange *older
        int (*manage)(object, DLPackManaged **) noexcept
        int (*describe)(object, DLPackTensor *) noexcept
        int (*current_stream)(int device_type, int32_t device_id, void **stream) noexcept

# DLPack's numbers for devices, and its flag.
cdef enum:
    ON_HOST = 1
    ON_CUDA = 2
    PINNED = 3
    MANAGED = 13
    READ_ONLY_FLAG = 1


cdef DLPackExchange *exchange_in(object capsule) noexcept:
    cdef DLPackExchange *exchange = NULL
    if PyCapsule_IsValid(capsule, "dlpack_exchange_api"):
        exchange = <DLPackExchange *>PyCapsule_GetPointer(capsule, "dlpack_exchange_api")
    while exchange and exchange.major != 1:
        exchange = exchange.older
    return exchange
