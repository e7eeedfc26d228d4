# A kernel as a function. `cuda_enums._core.kernels` finds out what its parameters are.

cdef enum KernelCategory:
    NUMBER
    POINTER
    BYTES

ctypedef struct KernelParameter:
    # A pointer's converter is that of its numbers. For bytes `least` is their size, or 0 for any.
    Parameter param
    KernelCategory category
    FastPath fast_path


@cython.final
cdef class Launching:
    """All that a kernel's launches share. It never changes, but for the shared memory allowed."""

    cdef BoundLibrary library
    cdef FunctionInfo plain, configured
    cdef void *function
    cdef KernelParameter *parameters
    cdef Py_ssize_t count
    cdef HandleConverter streams, addresses
    cdef StructConverter attributes
    cdef unsigned int shared_allowed
    cdef object allow_shared
    cdef str signature
    # What the parameters point to.
    cdef list owned


cdef class Kernel:
    """Kernel(function, signature, *, strided=False)

A kernel as a function: kernel(grid, block, *arguments, stream, shared, cluster, attributes).

`function` is a CUfunction or a CUkernel, and `signature` its parameters as they stand in the
source. Kernel.compile(source, name) needs neither."""

    cdef void *call
    cdef Launching launching
    cdef readonly object function

    def __cinit__(self):
        self.call = <void *>call_kernel

    def __init__(self, function, signature, *, strided=False):
        if self.launching is not None:
            raise TypeError("a Kernel cannot be made twice")
        if type(library := getattr(type(self), "_library", None)) is not BoundLibrary:
            raise TypeError(f"{type(self).__name__} is no driver module's Kernel")
        described = (
            lazy_import("cuda_enums._core.kernels.loaded").Loaded(library, function, signature)
        )
        function, launching = described.function, new_launching(library, described, strided)
        with cython.critical_section(self):
            if self.launching is None:
                self.function, self.launching = function, launching

    @classmethod
    def compile(cls, source, name, *, options=(), strided=False):
        """compile($cls, source, name, *, options=(), strided=False)
--

Compile CUDA C++ with NVRTC for the current device, and return the kernel of that name."""
        compiled = lazy_import("cuda_enums._core.kernels.compiler").compiled
        return cls(*compiled(cls._library, source, name, options), strided=strided)

    @property
    def signature(self):
        return launching_of(self).signature

    def __repr__(self):
        return f"<Kernel({'' if self.launching is None else self.launching.signature})>"

    def __call__(self, *arguments, **keywords):
        names, values = tuple(keywords), (*arguments, *keywords.values())
        given = PySequence_Fast_ITEMS(values)
        made = call_kernel(<PyObject *>self, given, len(arguments), <PyObject *>names)
        return compat.compat_owned(made)

    def __reduce__(self):
        raise TypeError("a Kernel cannot be pickled or copied")


cdef inline Launching launching_of(Kernel kernel):
    if kernel.launching is None:
        raise TypeError("this Kernel has not been made")
    return kernel.launching


cdef Launching new_launching(BoundLibrary library, object described, bint may_be_strided):
    cdef Launching made = Launching.__new__(Launching)
    cdef Block block = new_block(len(described.parameters), sizeof(KernelParameter), 8)
    made.library, made.signature, made.owned = library, described.signature, [block]
    made.plain = function_named(library, "cuLaunchKernel")
    made.configured = function_named(library, "cuLaunchKernelEx")
    made.streams = class_converter(library.module["CUstream"], HandleConverter)
    made.addresses = class_converter(library.module["CUdeviceptr"], HandleConverter)
    made.attributes = class_converter(library.module["CUlaunchAttribute"], StructConverter)
    made.function, made.allow_shared = to_address(described.function, "function"), described.allow
    made.parameters, made.count = <KernelParameter *>block.start, len(described.parameters)
    for index, each in enumerate(described.parameters):
        label, converter = (
            f"argument {index + 1} ({each.text})".encode(), kernel_converter(each.number)
        )
        made.owned += label, converter
        describe_parameter(
            &made.parameters[<Py_ssize_t>index], each, converter, label, may_be_strided
        )
    return made


cdef ScalarConverter kernel_converter(str number):
    cdef IntegerConverter integer = IntegerConverter()
    cdef HalfConverter half = HalfConverter()
    cdef ScalarConverter base = base_converters.get(
        "uint8" if number == "bool" else number.lstrip("~")
    )
    if isinstance(base, HalfConverter):
        sized(half, 2).item_code, half.rounds_twice = base.item_code, True
        return half
    if not isinstance(base, IntegerConverter):
        return base
    stored_as(integer, base.size, base.is_signed)
    if number.startswith("~"):
        of_either_sign(integer)
    integer.high = 1 if number == "bool" else integer.high
    integer.takes = HANDLES | SCALARS
    return integer


cdef int describe_parameter(
    KernelParameter *parameter, object described, ScalarConverter converter, bytes label,
    bint may_be_strided
) except -1:
    parameter.param = pointer_parameter(converter, 0, label)
    if described.is_pointer:
        parameter.category = POINTER
        parameter.fast_path.low, parameter.fast_path.span = (
            LOWEST_ADDRESS, SIZE_MAX - LOWEST_ADDRESS
        )
        parameter.param.options = FOR_A_KERNEL | IS_ON_DEVICE | MAY_BE_ON_DEVICE
        parameter.param.options |= 0 if converter is None else EXACT_ITEMS
        parameter.param.options |= 0 if described.is_const else IS_WRITTEN
        parameter.param.options |= MAY_BE_STRIDED if may_be_strided else 0
    elif converter is None:
        parameter.category, parameter.param.least = BYTES, described.size
    else:
        parameter.fast_path = fast_path_for(converter)
    return 0


cdef object define_kernel_class(object types):
    cdef Kernel model = Kernel.__new__(Kernel)
    name = f"{(<ModuleTypes>types).module['__name__']}.Kernel".encode()
    cls = compat.compat_subclass(name, Kernel, NULL, NULL)
    compat.compat_set_vectorcall(<PyTypeObject *>cls, <PyObject *>model, &model.call)
    compat.compat_set_class_attribute(<PyTypeObject *>cls, "_library", (<ModuleTypes>types).library)
    compat.compat_set_class_attribute(<PyTypeObject *>cls, "__doc__", Kernel.__doc__)
    PyType_Modified(<type>cls)
    return cls
