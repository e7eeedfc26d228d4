/* For generated modules only, which first define CUDA_ENUMS_MODULE and CUDA_ENUMS_NEEDS_VERSION.
 * One with functions or structs also defines CUDA_ENUMS_NEEDS_CORE. */
#ifndef CUDA_ENUMS_MODULE_H
#define CUDA_ENUMS_MODULE_H

#include "cuda_enums.h"

/* The interface for enums is only added to, so any later one will do. */
static inline int cuda_enums_check_enums(void) {
    const CudaEnumsInterface *core;
    PyObject *module = PyImport_ImportModule("cuda_enums._enum");
    if (!module) return -1;
    Py_DECREF(module);
    core = (const CudaEnumsInterface *)PyCapsule_Import("cuda_enums._enum.c_interface", 0);
    if (!core) return -1;
    if (core->version >= CUDA_ENUMS_NEEDS_VERSION) return 0;
    PyErr_Format(PyExc_ImportError,
                 "%s needs version %d of the cuda-enums interface, and the installed "
                 "cuda-enums has version %d: upgrade cuda-enums",
                 CUDA_ENUMS_MODULE, CUDA_ENUMS_NEEDS_VERSION, core->version);
    return -1;
}

static inline int cuda_enums_check_core(void) {
#ifdef CUDA_ENUMS_NEEDS_CORE
    PyObject *module = PyImport_ImportModule("cuda_enums._marshalling");
    PyObject *number = module ? PyObject_GetAttrString(module, "INTERFACE") : NULL;
    long installed = number ? PyLong_AsLong(number) : -1;
    Py_XDECREF(number);
    Py_XDECREF(module);
    if (installed < 0) return -1;
    if (installed != CUDA_ENUMS_NEEDS_CORE) {
        PyErr_Format(PyExc_ImportError,
                     "%s was built for interface %d of cuda-enums, and the installed one has "
                     "interface %ld: generate and build it again",
                     CUDA_ENUMS_MODULE, CUDA_ENUMS_NEEDS_CORE, installed);
        return -1;
    }
#endif
    return 0;
}

/* Cython looks up the core's functions before any of a module's own code runs, and would report
 * another core as a missing function. It imports the core first, so the checks go there. */
static inline PyObject *cuda_enums_import_after_check(const char *name) {
    static int is_checked;
    if (!is_checked && (cuda_enums_check_enums() || cuda_enums_check_core())) return NULL;
    is_checked = 1;
    return PyImport_ImportModule(name);
}
#define PyImport_ImportModule cuda_enums_import_after_check

#endif
