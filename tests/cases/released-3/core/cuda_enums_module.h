/* For generated modules only, which first define CUDA_ENUMS_MODULE and CUDA_ENUMS_NEEDS_VERSION. */
#ifndef CUDA_ENUMS_MODULE_H
#define CUDA_ENUMS_MODULE_H

#include "cuda_enums.h"

/* Cython looks up the core's functions before any of a module's own code runs, and would report
 * an older core as a missing function. It imports the core first, so the check goes there. */
static inline PyObject *cuda_enums_import_after_check(const char *name) {
    static int is_checked;
    if (!is_checked) {
        const CudaEnumsInterface *core;
        PyObject *module = PyImport_ImportModule("cuda_enums._enum");
        if (!module) return NULL;
        Py_DECREF(module);
        core = (const CudaEnumsInterface *)PyCapsule_Import("cuda_enums._enum.c_interface", 0);
        if (!core) return NULL;
        if (core->version < CUDA_ENUMS_NEEDS_VERSION) {
            return PyErr_Format(PyExc_ImportError,
                                "%s needs version %d of the cuda-enums interface, and the "
                                "installed cuda-enums has version %d: upgrade cuda-enums",
                                CUDA_ENUMS_MODULE, CUDA_ENUMS_NEEDS_VERSION, core->version);
        }
        is_checked = 1;
    }
    return PyImport_ImportModule(name);
}
#define PyImport_ImportModule cuda_enums_import_after_check

#endif
