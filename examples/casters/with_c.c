#include <cuda_enums.h>

static const CudaEnumsTable *dtypes, *layouts;

static PyObject *widen(PyObject *module, PyObject *dtype) {
    uint64_t value;
    if (cuda_enums_to_unsigned(dtypes, dtype, &value) < 0) return NULL;
    return cuda_enums_from_unsigned(dtypes, value == 0 ? 2 : value);
}

static PyObject *layout_from_file(PyObject *module, PyObject *number) {
    long long code = PyLong_AsLongLong(number);
    return code == -1 && PyErr_Occurred() ? NULL : cuda_enums_from_signed(layouts, code);
}

static PyMethodDef methods[] = {
    {"widen", widen, METH_O, NULL},
    {"layout_from_file", layout_from_file, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "with_c", NULL, -1, methods};

PyMODINIT_FUNC PyInit_with_c(void) {
    dtypes = cuda_enums_import_table("engine_enums", "DType");
    layouts = dtypes ? cuda_enums_import_table("engine_enums", "Layout") : NULL;
    return layouts ? PyModule_Create(&definition) : NULL;
}
