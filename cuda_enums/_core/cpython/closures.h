/* Keeps ctypes' closures from entering an interpreter that is ending, which would crash or hang.
 *
 * libffi stores, in each closure, the function that it calls and then that function's data. For
 * ctypes the data is its thunk object, so the function is found beside it and a guard put there.
 */
#ifndef CUDA_ENUMS_CLOSURES_H
#define CUDA_ENUMS_CLOSURES_H

#include <Python.h>
#ifdef _MSC_VER
#include <intrin.h>
#define closures_add(counter, step) _InterlockedExchangeAdd(counter, step)
#else
#define closures_add(counter, step) __atomic_fetch_add(counter, step, __ATOMIC_SEQ_CST)
#endif

typedef void (*ClosureFunction)(void *description, void *result, void **arguments, void *data);

typedef struct {
    PyObject_VAR_HEAD
    void **writable;
    void *executable;
} ClosureThunk;

static ClosureFunction closures_original;
static volatile long closures_running, closures_closed;
static unsigned long closures_last_thread;

static void closures_guard(void *description, void *result, void **arguments, void *data) {
    closures_add(&closures_running, 1);
    if (!closures_add(&closures_closed, 0) ||
        (PyThread_get_thread_ident() == closures_last_thread && PyGILState_GetThisThreadState())) {
        closures_original(description, result, arguments, data);
    }
    closures_add(&closures_running, -1);
}

static void closures_guard_result(void *description, void *result, void **arguments, void *data) {
    memset(result, 0, sizeof(void *));
    closures_guard(description, result, arguments, data);
}

/* Returns 0 if the thunk is not as expected. */
static int closures_protect(PyObject *object, void *address, int has_result) {
    ClosureThunk *thunk = (ClosureThunk *)object;
    if (thunk->executable != address) return 0;
    for (int word = 2; word < 8; word++) {
        if (thunk->writable[word] == (void *)object) {
            closures_original = (ClosureFunction)thunk->writable[word - 1];
            thunk->writable[word - 1] = (void *)(has_result ? closures_guard_result : closures_guard);
            return 1;
        }
    }
    return 0;
}

/* From now on only this thread's callbacks run. Returns how many are still under way. */
static long closures_close(void) {
    closures_last_thread = PyThread_get_thread_ident();
    closures_add(&closures_closed, 1);
    return closures_add(&closures_running, 0);
}

static void closures_forget(void) { closures_running = 0; }

/* Raises RecursionError while there is still depth left to report it in. At the limit itself the
 * report would fail too, and C would get its zero in silence. */
static int closures_check_depth(void) {
    int wanted = 40, depth = 0;
#if PY_VERSION_HEX >= 0x030C0000
    /* Python's frames have a count of their own, which Py_EnterRecursiveCall does not see. */
    if (PyThreadState_Get()->py_recursion_remaining < wanted) {
        PyErr_SetString(PyExc_RecursionError, "maximum recursion depth exceeded in a callback");
        return -1;
    }
#endif
    while (depth < wanted && !Py_EnterRecursiveCall(" in a callback")) depth++;
    for (int left = depth; left; left--) Py_LeaveRecursiveCall();
    return depth < wanted ? -1 : 0;
}

#endif
