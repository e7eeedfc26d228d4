# Python callables as C functions, through ctypes' closures.
#
# No closure is ever freed, since C may be returning through it. One that is done with goes back
# to its signature, and serves the next callable.

from cpython.exc cimport PyErr_SetObject

cdef extern from "Python.h":
    void PyErr_WriteUnraisable(object context)
    bint PyMethod_Check(object value)
    bint PyCFunction_Check(object value)

cdef extern from "_core/cpython/closures.h":
    bint closures_protect(object thunk, void *address, bint has_result)
    long closures_close()
    void closures_forget()
    int closures_check_depth() except -1

# How long a callback is needed.
cdef enum:
    FOREVER
    CALL
    ONCE

cdef bint has_closures = False


def close_callbacks():
    """At exit, give the callbacks that are under way a few seconds, and let no more begin."""
    time = helper("time")
    deadline = time.monotonic() + 5
    while closures_close() > 0 and time.monotonic() < deadline:
        time.sleep(0.001)


def forget_callbacks():
    """A forked child has none of the threads that were running them."""
    closures_forget()


# The module's own names may be gone when a finalizer makes the first callback.
cdef object at_exit = close_callbacks, in_child = forget_callbacks


cdef int watch_closures() except -1:
    global has_closures
    os = helper("os")
    has_closures = True
    exit_steps.append(at_exit)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=in_child)
    return 0


@cython.final
cdef class Signature:
    # It gives the kinds. The result's comes first, and is None for void.
    cdef Deferred described
    cdef list kinds
    cdef object prototype
    cdef list idle
    cdef dict permanent

    def __cinit__(self):
        self.idle, self.permanent = [], {}

    cdef Closure closure(self, object target):
        cdef Closure closure
        try:
            closure = self.idle.pop()
        except IndexError:
            closure = self.new_closure()
        closure.target, closure.interrupt = target, None
        return closure

    cdef Closure new_closure(self):
        ctypes = helper("ctypes")
        if self.prototype is None:
            kinds = self.described.get()
            prototype = ctypes.CFUNCTYPE(*[raw_type(ctypes, kind) for kind in kinds])
            with cython.critical_section(self):
                if self.prototype is None:
                    self.kinds, self.prototype = kinds, prototype
        cdef Closure closure = Closure.__new__(Closure)
        closure.signature, closure.function = self, self.prototype(closure)
        closure.address = plain_number(closure.function)
        thunk, has_result = closure.function._objects["0"], self.kinds[0] is not None
        if not closures_protect(thunk, <void *>closure.address, has_result):
            raise RuntimeError("this Python's ctypes is not known: pass a C function's address")
        if not has_closures:
            watch_closures()
        Py_INCREF(closure)
        return closure

    cdef uintptr_t permanent_address(self, object target) except 0:
        # A method is a new object each time that it is named.
        is_method = PyMethod_Check(target) or PyCFunction_Check(target)
        key = target if is_method else id(target)
        if key not in self.permanent:
            self.permanent.setdefault(key, self.closure(target))
        return (<Closure>self.permanent[key]).address

    cdef object call(self, object target, tuple raw):
        cdef Kind kind
        cdef ScalarKind result_kind = self.kinds[0]
        arguments, outputs, views, released = [], [], [], []
        for place, (kind, value) in enumerate(zip(self.kinds[1:], raw)):
            if type(kind) is AddressKind and (<AddressKind>kind).options & IS_RELEASED:
                released.append(value)
            if type(kind) is not LentKind:
                arguments.append(received(<ScalarKind>kind, value))
                continue
            if (<LentKind>kind).is_taken:
                arguments.append((<LentKind>kind).take(<char *><uintptr_t>value, raw))
            if (<LentKind>kind).is_given:
                (<LentKind>kind).clear(<char *><uintptr_t>value, raw)
                outputs.append(place)
            if (<LentKind>kind).is_view and value:
                views.append(arguments[-1])
        try:
            result = target(*arguments)
        finally:
            for view in views:
                view.release()
            for value in released:
                take_from_c(value)
        if outputs:
            count = len(outputs) + (result_kind is not None)
            given = (result,) if count == 1 else result
            if not isinstance(given, tuple) or len(given) != count:
                raise TypeError(f"the callback must return {count} values, not {result!r}")
            self.give(dict(zip(outputs, given[count - len(outputs):])), raw)
            result = given[0]
        return 0 if result_kind is None or result is None else self.returned(result_kind, result)

    cdef int give(self, dict outputs, tuple raw) except -1:
        cdef LentKind kind
        for place, value in outputs.items():
            kind = self.kinds[place + 1]
            if kind.extent is not None:
                kind.check_room(value, [outputs.get(at, raw[at]) for at in range(len(raw))])
        for place, value in outputs.items():
            (<LentKind>self.kinds[place + 1]).give(<char *><uintptr_t>raw[place], value, raw)
        return 0

    cdef object returned(self, ScalarKind kind, object value):
        cdef object held = None
        value = to_give(kind, value, "a callback's result")
        cdef Space space = lasting(holder(held))
        cdef uint64_t bits = convert(kind, value, "a callback's result", &space)
        if held is not None:
            give_to_c(bits, held)
        return kind.to_python(bits) if isinstance(kind, FloatKind) else bits


cdef object raw_type(object ctypes, Kind kind):
    if kind is None:
        return None
    if isinstance(kind, FloatKind):
        return ctypes.c_float if kind.size == 4 else ctypes.c_double
    is_signed = isinstance(kind, IntegerKind) and (<IntegerKind>kind).is_signed
    return getattr(ctypes, f"c_{'' if is_signed else 'u'}int{8 * kind.size}")


cdef object received(ScalarKind kind, object raw):
    return raw if isinstance(kind, FloatKind) else kind.to_python(raw & all_ones(64))


@cython.final
cdef class Closure:
    cdef Signature signature
    cdef object function, target
    # A Ctrl-C, which waits for the end of the call that this closure lasts for.
    cdef object interrupt
    cdef uintptr_t address
    cdef bint is_held, awaits_run

    def __call__(self, *raw):
        target = self.target
        try:
            if target is None:
                raise RuntimeError("a callback ran after the time for which it was kept")
            closures_check_depth()
            return self.signature.call(target, raw)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and self.is_held and not self.awaits_run:
                self.interrupt = error
                return 0
            # Left to ctypes, it would be reported too, but C would get an undefined result.
            PyErr_SetObject(type(error), error)
            PyErr_WriteUnraisable(target)
            return 0
        finally:
            if self.awaits_run:
                self.end(False, True)

    cdef int raise_interrupt(self) except -1:
        interrupt, self.interrupt = self.interrupt, None
        if interrupt is not None:
            raise interrupt
        return 0

    cdef int end(self, bint hold_ends, bint run_ends) except -1:
        with cython.critical_section(self):
            was_needed = self.is_held or self.awaits_run
            self.is_held &= not hold_ends
            self.awaits_run &= not run_ends
            if was_needed and not (self.is_held or self.awaits_run):
                _released, self.target = self.target, None
                self.signature.idle.append(self)
        return 0


@cython.final
@cython.no_gc
cdef class HeldClosure:
    """A closure for one call. If that fails, one that was to run later never will."""

    cdef Closure closure
    cdef bint has_succeeded
    # Another that the same call holds.
    cdef PyObject *previous

    def __dealloc__(self):
        if self.closure is not None:
            self.closure.end(True, not self.has_succeeded)


@cython.final
cdef class CallbackKind(HandleKind):
    """A function pointer that a Python callable can stand for."""

    cdef Signature signature

    cdef uintptr_t address_for(self, object function, const char *name) except? 0:
        if sort_of(function).form == C_FUNCTION:
            return HandleKind.address_for(self, function, name)
        return self.signature.permanent_address(function)


cdef object lease(object value, object kind, int lifetime, const char *name):
    """Return a held closure, or the address of a function that needs none."""
    cdef bint is_c_function = sort_of(value).form == C_FUNCTION
    if lifetime == CALL and is_c_function:
        return plain_number(value)
    if lifetime == FOREVER or is_c_function or not (callable(value) and type(kind) is CallbackKind):
        return to_handle(value, kind, name)
    cdef HeldClosure leased = HeldClosure.__new__(HeldClosure)
    leased.closure = (<CallbackKind>kind).signature.closure(value)
    leased.closure.is_held, leased.closure.awaits_run = True, lifetime == ONCE
    return leased


cdef void *leased_address(object leased) except? NULL:
    if type(leased) is HeldClosure:
        return <void *>(<HeldClosure>leased).closure.address
    return <void *><uintptr_t>leased
