# The class Kernel. The Python files beside it find out what a kernel's parameters are.

# What a function allows on one device. Before its first launch there it allows no thread.
ctypedef struct Limits:
    void *function
    uint64_t threads, shared, cluster


@cython.final
cdef class Launching:
    """All that a kernel's launches share. Only the limits change."""

    cdef Launcher launcher
    cdef KernelParameter *parameters
    cdef Py_ssize_t count
    # By device. With one device, `sole` is the same.
    cdef Limits *limits
    cdef Limits *sole
    # What the pointers point to.
    cdef list owned


cdef class Kernel:
    """Kernel(function, signature, *, strided=False)

A kernel as a function: kernel(grid, block, *arguments, stream, shared, cluster, attributes).

`function` is a CUfunction or a CUkernel, and `signature` its parameters as they stand in the
source. Kernel.compile(source, name) needs neither."""

    cdef void *call
    # A `Function`, of function.py.
    cdef object target
    cdef object handle
    cdef bint is_strided
    # How a pickle finds it again: a function and its arguments, or MODULE:NAME, or None.
    cdef object origin
    # Those of its generated module, or None.
    cdef ModuleTypes types
    # It is made at the first launch, which is the first thing that needs the driver.
    cdef Launching launching

    def __cinit__(self):
        self.call = <void *>call_kernel

    def __init__(self, function, signature, *, strided=False):
        if self.target is not None:
            raise TypeError("a Kernel cannot be made twice")
        loaded = lazy_import("cuda_enums._core.kernels.loaded")
        target, handle = loaded.function_of(library_of_class(type(self)), function, signature)
        with cython.critical_section(self):
            if self.target is None:
                self.target, self.handle, self.is_strided = target, handle, strided

    @classmethod
    def compile(cls, source, name, *, options=(), headers=None, strided=False):
        """compile($cls, source, name, *, options=(), headers=None, strided=False)
--

Compile CUDA C++ with NVRTC, and return the kernel of that name. It is short for a Program."""
        program_class = library_of_class(cls).module["Program"]
        program = program_class(source, [name], options=options, headers=headers, strided=strided)
        cdef Kernel only = next(iter(program.values()))
        return only if type(only) is cls else new_kernel(cls, only.target, strided, only.origin)

    @property
    def function(self):
        """The handle that was given, or else the CUkernel for the current device."""
        return target_of(self).current_handle() if self.handle is None else self.handle

    @property
    def signature(self):
        return ", ".join([each.text for each in target_of(self).parameters])

    def __repr__(self):
        return f"<Kernel({'' if self.target is None else self.signature})>"

    def __call__(self, *arguments, **keywords):
        names, values = tuple(keywords), (*arguments, *keywords.values())
        given = PySequence_Fast_ITEMS(values)
        made = call_kernel(<PyObject *>self, given, len(arguments), <PyObject *>names)
        return compat.compat_owned(made)

    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self

    def __reduce__(self):
        if self.origin is None:
            raise TypeError("a Kernel of a handle cannot be pickled: one from its source can")
        if type(self.origin) is str:
            return lazy_import("pkgutil").resolve_name, (self.origin,)
        return self.origin


cdef Kernel new_kernel(object cls, object target, bint is_strided, object origin):
    cdef Kernel made = cls.__new__(cls)
    made.target, made.is_strided, made.origin = target, is_strided, origin
    return made


cdef BoundLibrary library_of_class(object cls):
    if type(library := getattr(cls, "_library", None)) is not BoundLibrary:
        raise TypeError(f"{cls.__name__} is not a driver module's class")
    return library


cdef object target_of(Kernel kernel):
    if kernel.target is None:
        raise TypeError("this Kernel has not been made")
    return kernel.target


cdef PyObject *launching_for(Kernel kernel, Py_ssize_t given_count) except NULL:
    """Refuse a wrong count of arguments, or else prepare the first launch."""
    cdef Py_ssize_t index
    cdef list described = target_of(kernel).parameters
    if given_count != len(described) + 2:
        found = f"{given_count - 2} were given"
        own = kernel.origin.partition(":")[2] if type(kernel.origin) is str else "this kernel"
        raise TypeError(
            f"{own} takes a grid, a block and {len(described)} arguments "
            f"({kernel.signature}), but "
            + (found if given_count >= 2 else "the grid or the block is missing")
        )
    cdef Launching made = Launching.__new__(Launching)
    made.launcher, made.count = launcher_of(kernel.target.library), len(described)
    cdef int device_count = made.launcher.machine.device_count
    cdef Block parameters = new_block(made.count, sizeof(KernelParameter), 8)
    cdef Block limits = new_block(device_count, sizeof(Limits), 8)
    made.parameters, made.limits = <KernelParameter *>parameters.start, <Limits *>limits.start
    made.sole, made.owned = made.limits if device_count == 1 else NULL, [parameters, limits]
    for index in range(made.count):
        name, parameter = f"argument {index + 1}", &made.parameters[index]
        made.owned.append(
            describe_parameter(parameter, described[index], name, kernel.is_strided, kernel.types)
        )
    compat.compat_share_between_threads(kernel)
    with cython.critical_section(kernel):
        if kernel.launching is None:
            kernel.launching = made
        return <PyObject *>kernel.launching


cdef object driver_class(ModuleTypes types, object base):
    """Each release's driver module has a subclass of its own, which knows its library."""
    name = f"{types.module['__name__']}.{base.__name__}".encode()
    cls = compat.compat_subclass(name, base, NULL, NULL)
    compat.compat_set_class_attribute(<PyTypeObject *>cls, "_library", types.library)
    compat.compat_set_class_attribute(<PyTypeObject *>cls, "__doc__", base.__doc__)
    PyType_Modified(<type>cls)
    return cls


cdef object define_kernel_class(object types):
    cdef Kernel model = Kernel.__new__(Kernel)
    cls = driver_class(<ModuleTypes>types, Kernel)
    compat.compat_set_vectorcall(<PyTypeObject *>cls, <PyObject *>model, &model.call)
    return cls


cdef extern from "Python.h":
    object PyMemoryView_FromMemory(char *start, Py_ssize_t size, int flags)
    const int PyBUF_READ


cdef int define_kernels(
    object types, const void *image, size_t size, const char *contents, dict described
) except -1:
    """Give a generated module its kernels and variables. No library is loaded."""
    cdef dict module = (<ModuleTypes>types).module
    cdef Kernel kernel
    view, module_name = PyMemoryView_FromMemory(<char *>image, size, PyBUF_READ), module["__name__"]
    built = (
        lazy_import("cuda_enums._core.kernels.built").Built(module_name, view, contents.decode())
    )
    for name, parameters in described["kernels"].items():
        function, origin = built.function(name, parameters), f"{module_name}:{name}"
        module[name] = kernel = new_kernel(built.driver.Kernel, function, False, origin)
        kernel.types = types
    for name, (item, shape) in described["variables"].items():
        module[name] = built.variable(name, item, shape)
    return 0
