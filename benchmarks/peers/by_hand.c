/* The least that a binding can cost: the driver's calls as one would write each by hand. They take
 * plain integers, check their ranges, release the GIL, and raise on failure. */
#include <Python.h>
#include <cuda.h>

/* Sets `bad` unless the object is an int from 0 to `largest`. Two digits are read in line. */
static inline uint64_t number(PyObject *object, uint64_t largest, int *bad) {
    uint64_t value;
    if (!PyLong_Check(object)) return *bad = 1;
#if PY_VERSION_HEX >= 0x030C0000
    uintptr_t tag = ((PyLongObject *)object)->long_value.lv_tag;
    size_t count = tag & 2 ? 3 : tag >> 3;
    const digit *digits = ((PyLongObject *)object)->long_value.ob_digit;
#else
    size_t count = Py_SIZE(object);
    const digit *digits = ((PyLongObject *)object)->ob_digit;
#endif
    if (count <= 1) value = count ? digits[0] : 0;
    else if (count == 2) value = digits[0] | (uint64_t)digits[1] << PyLong_SHIFT;
    else if ((value = PyLong_AsUnsignedLongLong(object)) == UINT64_MAX) *bad = 1;
    if (value > largest) *bad = 1;
    return value;
}

#define U32(index) (uint32_t)number(given[index], UINT32_MAX, &bad)
#define U64(index) number(given[index], UINT64_MAX, &bad)
#define POINTER(index) (void *)U64(index)

#define FUNCTION(name, parameters)                                                     \
    static PyObject *name(PyObject *self, PyObject *const *given, Py_ssize_t count) { \
        int bad = 0;                                                                   \
        CUresult status;                                                               \
        if (count != parameters) return PyErr_Format(PyExc_TypeError, "wrong count");

#define CALL(call)                                                  \
    if (bad) return PyErr_Format(PyExc_TypeError, "bad argument"); \
    Py_BEGIN_ALLOW_THREADS status = call;                           \
    Py_END_ALLOW_THREADS;                                           \
    if (status) return PyErr_Format(PyExc_RuntimeError, "error %d", status);

FUNCTION(get_attribute, 2)
    int value = 0, attribute = U32(0), device = U32(1);
    CALL(cuDeviceGetAttribute(&value, attribute, device))
    return PyLong_FromLong(value);
}

FUNCTION(synchronize, 1)
    CUstream stream = POINTER(0);
    CALL(cuStreamSynchronize(stream))
    Py_RETURN_NONE;
}

FUNCTION(allocate, 1)
    CUdeviceptr address = 0;
    size_t size = U64(0);
    CALL(cuMemAlloc(&address, size))
    return PyLong_FromUnsignedLongLong(address);
}

FUNCTION(copy, 4)
    uint64_t target = U64(0), source = U64(1), size = U64(2);
    CUstream stream = POINTER(3);
    CALL(cuMemcpyDtoDAsync(target, source, size, stream))
    Py_RETURN_NONE;
}

static PyObject *c_void_p, *c_int, *c_float, *c_size_t;

/* Packs (values, types) into cells on the caller's stack. */
static inline void **pack(PyObject *pair, void **pointers, uint64_t *cells, int *bad) {
    if (PyTuple_GET_SIZE(pair) != 2) return *bad = 1, NULL;
    PyObject *values = PyTuple_GET_ITEM(pair, 0), *types = PyTuple_GET_ITEM(pair, 1);
    if (!PyTuple_Check(values) || !PyTuple_Check(types)) return *bad = 1, NULL;
    Py_ssize_t count = PyTuple_GET_SIZE(values);
    if (count > 512 || count != PyTuple_GET_SIZE(types)) return *bad = 1, NULL;
    for (Py_ssize_t index = 0; index < count; index++) {
        PyObject *value = PyTuple_GET_ITEM(values, index), *type = PyTuple_GET_ITEM(types, index);
        pointers[index] = &cells[index];
        if (type == c_void_p || type == c_size_t) {
            cells[index] = number(value, UINT64_MAX, bad);
        } else if (type == c_int) {
            cells[index] = number(value, INT32_MAX, bad);
        } else if (type == c_float && PyFloat_Check(value)) {
            *(float *)&cells[index] = (float)PyFloat_AS_DOUBLE(value);
        } else {
            *bad = 1;
        }
    }
    return pointers;
}

FUNCTION(launch, 11)
    void *pointers[512];
    uint64_t cells[512];
    unsigned sizes[] = {U32(1), U32(2), U32(3), U32(4), U32(5), U32(6), U32(7)};
    void *function = POINTER(0), *stream = POINTER(8), *extra = POINTER(10);
    void **params = PyTuple_Check(given[9]) ? pack(given[9], pointers, cells, &bad) : POINTER(9);
    CALL(cuLaunchKernel(function, sizes[0], sizes[1], sizes[2], sizes[3], sizes[4], sizes[5],
                        sizes[6], stream, params, extra))
    Py_RETURN_NONE;
}

#define READ_LIST(items, index, length, largest)                                        \
    if (!PyList_Check(given[index]) || PyList_GET_SIZE(given[index]) < (length)) bad = 1; \
    for (int item = 0; !bad && item < (length); item++)                                 \
        items[item] = number(PyList_GET_ITEM(given[index], item), largest, &bad);

FUNCTION(encode, 11)
    CUtensorMap map = {0};
    cuuint64_t dimensions[5], strides[5];
    cuuint32_t box[5], steps[5];
    int type = U32(0), rank = number(given[1], 5, &bad), rest[] = {U32(7), U32(8), U32(9), U32(10)};
    void *address = POINTER(2);
    READ_LIST(dimensions, 3, rank, UINT64_MAX)
    READ_LIST(strides, 4, rank - 1, UINT64_MAX)
    READ_LIST(box, 5, rank, UINT32_MAX)
    READ_LIST(steps, 6, rank, UINT32_MAX)
    CALL(cuTensorMapEncodeTiled(&map, type, rank, address, dimensions, strides, box, steps, rest[0],
                                rest[1], rest[2], rest[3]))
    return PyBytes_FromStringAndSize((char *)&map, sizeof map);
}

/* One kernel's own launcher: saxpy(grid, block, a, x, y, n), and the same four times over. */
#define KERNEL(name, groups)                                                              \
    FUNCTION(name, 2 + 4 * groups)                                                        \
        uint64_t cells[4 * groups];                                                       \
        void *pointers[4 * groups];                                                       \
        unsigned grid = U32(0), block = U32(1);                                           \
        for (int at = 0; at < 4 * groups; at += 4) {                                      \
            if (!PyFloat_Check(given[2 + at])) bad = 1;                                   \
            else *(float *)&cells[at] = (float)PyFloat_AS_DOUBLE(given[2 + at]);          \
            cells[at + 1] = U64(3 + at), cells[at + 2] = U64(4 + at);                     \
            cells[at + 3] = number(given[5 + at], INT32_MAX, &bad);                       \
            for (int each = at; each < at + 4; each++) pointers[each] = &cells[each];     \
        }                                                                                 \
        CALL(cuLaunchKernel((CUfunction)8, grid, 1, 1, block, 1, 1, 0, 0, pointers, NULL)) \
        Py_RETURN_NONE;                                                                   \
    }

KERNEL(kernel_4, 1)
KERNEL(kernel_16, 4)

/* There is no GPU, and a kernel takes no tensor in host memory. So this copies PyTorch's table for
 * DLPack, with a function that has PyTorch describe a tensor and then calls its device CUDA. */
static void *table[7];
static int (*describe_on_host)(PyObject *, int *);

static int describe_on_device(PyObject *tensor, int *described) {
    int status = describe_on_host(tensor, described);
    described[2] = 2;
    return status;
}

static int current_stream(int device_type, int device_id, void **stream) { return *stream = NULL, 0; }

static PyObject *on_device(PyObject *self, PyObject *const *given, Py_ssize_t count) {
    memcpy(table, PyCapsule_GetPointer(given[0], "dlpack_exchange_api"), sizeof table);
    describe_on_host = table[5], table[5] = describe_on_device, table[6] = current_stream;
    return PyCapsule_New(table, "dlpack_exchange_api", NULL);
}

#define METHOD(name, function) {#name, (PyCFunction)function, METH_FASTCALL}

static PyMethodDef methods[] = {
    METHOD(cuDeviceGetAttribute, get_attribute),
    METHOD(cuStreamSynchronize, synchronize),
    METHOD(cuMemAlloc, allocate),
    METHOD(cuMemcpyDtoDAsync, copy),
    METHOD(cuLaunchKernel, launch),
    METHOD(cuTensorMapEncodeTiled, encode),
    METHOD(kernel_4, kernel_4),
    METHOD(kernel_16, kernel_16),
    METHOD(on_device, on_device),
    {0},
};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "by_hand", NULL, -1, methods};

PyMODINIT_FUNC PyInit_by_hand(void) {
    PyObject *ctypes = PyImport_ImportModule("ctypes");
#define FOUND(name) (name = PyObject_GetAttrString(ctypes, #name))
    int found = ctypes && FOUND(c_void_p) && FOUND(c_int) && FOUND(c_float) && FOUND(c_size_t);
    PyObject *module = found ? PyModule_Create(&definition) : NULL;
#ifdef Py_GIL_DISABLED
    if (module) PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
    return module;
}
