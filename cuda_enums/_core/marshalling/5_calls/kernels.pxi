# A kernel as a function. `cuda_enums._core.kernels` finds out what its parameters are.

cdef enum KernelForm:
    NUMBER
    POINTER
    BYTES

ctypedef struct KernelParameter:
    # For a pointer the kind is that of its numbers. For bytes `least` is their size, or 0 for any.
    Parameter it
    KernelForm form
    Usual usual


@cython.final
cdef class Launching:
    """All that a kernel's launches share. It never changes, but for the shared memory allowed."""

    cdef Library library
    cdef Details plain, configured
    cdef void *function
    cdef KernelParameter *parameters
    cdef Py_ssize_t count
    cdef HandleKind streams, addresses
    cdef StructKind attributes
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
        if type(library := getattr(type(self), "_library", None)) is not Library:
            raise TypeError(f"{type(self).__name__} is no driver module's Kernel")
        described = helper("cuda_enums._core.kernels.loaded").Loaded(library, function, signature)
        function, launching = described.function, new_launching(library, described, strided)
        with cython.critical_section(self):
            if self.launching is None:
                self.function, self.launching = function, launching

    @classmethod
    def compile(cls, source, name, *, options=(), strided=False):
        """compile($cls, source, name, *, options=(), strided=False)
--

Compile CUDA C++ with NVRTC for the current device, and return the kernel of that name."""
        compiled = helper("cuda_enums._core.kernels.compiler").compiled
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


cdef Launching new_launching(Library library, object described, bint may_be_strided):
    cdef Launching made = Launching.__new__(Launching)
    cdef Block block = new_block(len(described.parameters), sizeof(KernelParameter), 8)
    made.library, made.signature, made.owned = library, described.signature, [block]
    made.plain = function_named(library, "cuLaunchKernel")
    made.configured = function_named(library, "cuLaunchKernelEx")
    made.streams = class_kind(library.module["CUstream"], HandleKind)
    made.addresses = class_kind(library.module["CUdeviceptr"], HandleKind)
    made.attributes = class_kind(library.module["CUlaunchAttribute"], StructKind)
    made.function, made.allow_shared = to_address(described.function, "function"), described.allow
    made.parameters, made.count = <KernelParameter *>block.start, len(described.parameters)
    for index, each in enumerate(described.parameters):
        label, kind = f"argument {index + 1} ({each.text})".encode(), kernel_kind(each.number)
        made.owned += label, kind
        describe_parameter(&made.parameters[<Py_ssize_t>index], each, kind, label, may_be_strided)
    return made


cdef ScalarKind kernel_kind(str number):
    """Unlike a function's, an integer takes no float."""
    cdef IntegerKind integer = IntegerKind()
    cdef HalfKind half = HalfKind()
    cdef ScalarKind base = base_kinds.get("uint8" if number == "bool" else number.lstrip("~"))
    if isinstance(base, HalfKind):
        sized(half, 2).item_code, half.rounds_twice = base.item_code, True
        return half
    if not isinstance(base, IntegerKind):
        return base
    stored_as(integer, base.size, base.is_signed)
    if number.startswith("~"):
        of_either_sign(integer)
    integer.high = 1 if number == "bool" else integer.high
    integer.takes = HANDLES | SCALARS
    return integer


cdef int describe_parameter(
    KernelParameter *parameter, object described, ScalarKind kind, bytes label, bint may_be_strided
) except -1:
    parameter.it = expecting(kind, 0, label)
    if described.is_pointer:
        parameter.form = POINTER
        parameter.usual.low, parameter.usual.span = LOWEST_ADDRESS, SIZE_MAX - LOWEST_ADDRESS
        parameter.it.options = FOR_A_KERNEL | IS_ON_DEVICE | MAY_BE_ON_DEVICE
        parameter.it.options |= 0 if kind is None else EXACT_ITEMS
        parameter.it.options |= 0 if described.is_const else IS_WRITTEN
        parameter.it.options |= MAY_BE_STRIDED if may_be_strided else 0
    elif kind is None:
        parameter.form, parameter.it.least = BYTES, described.size
    else:
        parameter.usual = usual_for(kind)
    return 0
