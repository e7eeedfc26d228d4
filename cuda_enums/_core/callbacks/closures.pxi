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
    time = lazy_import("time")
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
    os = lazy_import("os")
    has_closures = True
    exit_steps.append(at_exit)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=in_child)
    return 0


cdef object key_of(object target):
    """A method is a new object each time that it is named."""
    return target if PyMethod_Check(target) or PyCFunction_Check(target) else id(target)


@cython.final
cdef class Signature:
    # It gives the converters. The result's comes first, and is None for void.
    cdef Deferred described
    cdef list converters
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
        ctypes = lazy_import("ctypes")
        if self.prototype is None:
            converters = self.described.get()
            prototype = ctypes.CFUNCTYPE(*[raw_type(ctypes, converter) for converter in converters])
            with cython.critical_section(self):
                if self.prototype is None:
                    self.converters, self.prototype = converters, prototype
        cdef Closure closure = Closure.__new__(Closure)
        closure.signature, closure.function = self, self.prototype(closure)
        closure.address = plain_number(closure.function)
        thunk, has_result = closure.function._objects["0"], self.converters[0] is not None
        if not closures_protect(thunk, <void *>closure.address, has_result):
            raise RuntimeError("this Python's ctypes is not known: pass a C function's address")
        if not has_closures:
            watch_closures()
        Py_INCREF(closure)
        return closure

    cdef uintptr_t permanent_address(self, object target) except 0:
        key = key_of(target)
        if key not in self.permanent:
            self.permanent.setdefault(key, self.closure(target))
        return (<Closure>self.permanent[key]).address

    cdef object call(self, object target, tuple raw):
        cdef Converter converter
        cdef ScalarConverter result_converter = self.converters[0]
        arguments, outputs, views, released = [], [], [], []
        for place, (converter, value) in enumerate(zip(self.converters[1:], raw)):
            if is_released(converter):
                released.append(value)
            if type(converter) is not CallbackPointerConverter:
                arguments.append(received(<ScalarConverter>converter, value))
                continue
            if (<CallbackPointerConverter>converter).is_taken:
                arguments.append(
                    (<CallbackPointerConverter>converter).take(<char *><uintptr_t>value, raw)
                )
            if (<CallbackPointerConverter>converter).is_given:
                (<CallbackPointerConverter>converter).clear(<char *><uintptr_t>value, raw)
                outputs.append(place)
            if (<CallbackPointerConverter>converter).is_view and value:
                views.append(arguments[-1])
        try:
            result = target(*arguments)
        finally:
            for view in views:
                view.release()
            for value in released:
                take_from_c(value)
        if outputs:
            count = len(outputs) + (result_converter is not None)
            given = (result,) if count == 1 else result
            if not isinstance(given, tuple) or len(given) != count:
                raise TypeError(f"the callback must return {count} values, not {result!r}")
            self.give(dict(zip(outputs, given[count - len(outputs):])), raw)
            result = given[0]
        return 0 if result_converter is None or result is None else self.returned(
            result_converter, result
        )

    cdef int give(self, dict outputs, tuple raw) except -1:
        cdef CallbackPointerConverter converter
        for place, value in outputs.items():
            converter = self.converters[place + 1]
            if converter.extent is not None:
                converter.check_room(value, [outputs.get(at, raw[at]) for at in range(len(raw))])
        for place, value in outputs.items():
            converter = self.converters[place + 1]
            converter.give(<char *><uintptr_t>raw[place], value, raw)
        return 0

    cdef object returned(self, ScalarConverter converter, object value):
        cdef object held = None
        value = to_give(converter, value, "a callback's result")
        cdef Scratch scratch = heap_scratch(holder(held))
        cdef uint64_t bits = convert(converter, value, "a callback's result", &scratch)
        if held is not None:
            give_to_c(bits, held)
        return converter.to_python(bits) if isinstance(converter, FloatConverter) else bits


cdef inline bint is_released(Converter converter) noexcept:
    is_address = type(converter) is AddressConverter
    return is_address and (<AddressConverter>converter).options & IS_RELEASED


cdef object raw_type(object ctypes, Converter converter):
    if converter is None:
        return None
    if isinstance(converter, FloatConverter):
        return ctypes.c_float if converter.size == 4 else ctypes.c_double
    is_signed = isinstance(converter, IntegerConverter) and (<IntegerConverter>converter).is_signed
    return getattr(ctypes, f"c_{'' if is_signed else 'u'}int{8 * converter.size}")


cdef object received(ScalarConverter converter, object raw):
    return raw if isinstance(converter, FloatConverter) else converter.to_python(raw & all_ones(64))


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
cdef class HeldClosure(CallEnding):
    """A closure for one call. If that fails, one that was to run later never will."""

    cdef Closure closure

    cdef int finish(self) except -1:
        return self.closure.raise_interrupt()

    def __dealloc__(self):
        if self.closure is not None:
            self.closure.end(True, not self.has_succeeded)


@cython.final
cdef class CallbackConverter(HandleConverter):
    """A function pointer that a Python callable can stand for."""

    cdef Signature signature

    cdef uintptr_t address_for(self, object function, const char *name) except? 0:
        if type_info(function).category == C_FUNCTION:
            return HandleConverter.address_for(self, function, name)
        return self.signature.permanent_address(function)


@cython.final
@cython.no_gc_clear
cdef class FieldClosure(Provisional):
    """A callable in a field. Until C may have seen it, only the struct refers to it."""

    cdef Closure closure
    cdef object target
    cdef bint is_permanent

    cdef int make_permanent(self) except -1:
        self.is_permanent, self.closure.target = True, self.target
        self.closure.signature.permanent.setdefault(key_of(self.target), self.closure)
        return 0

    def __dealloc__(self):
        if self.closure is not None and not self.is_permanent:
            self.closure.signature.idle.append(self.closure)


@cython.final
cdef class CallbackFieldConverter(Converter):
    cdef CallbackConverter callback

    cdef bint holds_pointer(self) except -1:
        return True

    cdef object read(self, char *address, Memory memory):
        memory.expose()
        return self.callback.read(address, memory)

    cdef str show(self, char *address, Memory memory):
        return self.callback.show(address, memory)

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef Signature signature = self.callback.signature
        cdef FieldClosure held = None
        cdef bint is_new = callable(value) and type_info(value).category != C_FUNCTION
        if not is_new or key_of(value) in signature.permanent or hasattr(value, "__index__"):
            pointer = <void *><uintptr_t>to_handle(value, self.callback, name)
        else:
            held = FieldClosure.__new__(FieldClosure)
            held.closure, held.target = signature.closure(None), value
            pointer = <void *>held.closure.address
        return memory.store_pointer(address, pointer, held)


cdef Converter callback_field(CallbackConverter callback):
    cdef CallbackFieldConverter converter = sized(CallbackFieldConverter(), callback.size)
    converter.callback = callback
    return converter


cdef object lease(object value, object converter, int lifetime, const char *name):
    """Return a held closure, or the address of a function that needs none."""
    cdef bint is_c_function = type_info(value).category == C_FUNCTION
    if lifetime == CALL and is_c_function:
        return plain_number(value)
    is_callable = callable(value) and type(converter) is CallbackConverter
    if lifetime == FOREVER or is_c_function or not is_callable:
        return to_handle(value, converter, name)
    cdef HeldClosure leased = HeldClosure.__new__(HeldClosure)
    leased.closure = (<CallbackConverter>converter).signature.closure(value)
    leased.closure.is_held, leased.closure.awaits_run = True, lifetime == ONCE
    return leased


cdef void *leased_address(object leased) except? NULL:
    if type(leased) is HeldClosure:
        return <void *>(<HeldClosure>leased).closure.address
    return <void *><uintptr_t>leased


cdef void *callback(Call *call, int at) except? NULL:
    cdef Parameter *param = &call.parameters[at]
    value = <object>call.given[at]
    cdef int lifetime = CALL if param.options & FOR_THE_CALL else FOREVER
    if param.options & RUNS_ONCE and not (callable(value) and may_repeat(call)):
        lifetime = ONCE
    held = lease(value, <object>param.converter, lifetime, param.name)
    if type(held) is HeldClosure:
        add_ending(call, <CallEnding>held)
    return leased_address(held)


cdef bint may_repeat(Call *call) except -1:
    """Ask the library whether a callback may run more than once. If it cannot say, it may."""
    cdef FunctionInfo info = info_of(call)
    if info.unless is None:
        return False
    try:
        return bool(raising_sibling(info, info.unless)(<object>call.given[0]))
    except RuntimeError:
        return True
