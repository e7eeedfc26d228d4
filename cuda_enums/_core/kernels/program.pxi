# The class Program. It is compiled only so that importing the driver need not import program.py.

cdef class Program:
    """Program(source, kernels=(), *, variables=(), options=(), headers=None, strided=False)

CUDA C++, compiled once with NVRTC. It maps the names in `kernels` to Kernels."""

    cdef object compiled
    cdef dict kernels

    def __cinit__(self):
        self.kernels = {}

    def __init__(
        self, source, kernels=(), *, variables=(), options=(), headers=None, strided=False
    ):
        library = library_of_class(type(self))
        module = lazy_import("cuda_enums._core.kernels.program")
        self.adopt(module.compiled(library, source, kernels, variables, options, headers, strided))

    cdef int adopt(self, object compiled) except -1:
        if self.compiled is not None:
            raise TypeError("a Program cannot be made twice")
        lazy_import("collections.abc").Mapping.register(Program)
        cls = library_of_class(type(self)).module["Kernel"]
        getitem = lazy_import("operator").getitem
        self.compiled, self.kernels = compiled, {
            name: new_kernel(cls, function, compiled.is_strided, (getitem, (self, name)))
            for name, function in compiled.functions().items()
        }
        return 0

    cdef object made(self):
        if self.compiled is None:
            raise TypeError("this Program has not been made")
        return self.compiled

    @property
    def log(self):
        """The compiler's warnings and remarks."""
        return self.made().log

    def variable(self, name):
        """variable($self, name)
--

Return one of `variables`, on the current device, as an array."""
        return self.made().variable(name)

    def __getitem__(self, name):
        if name not in self.kernels:
            raise KeyError(f"{name!r} is not among this program's kernels, {[*self.kernels]}")
        return self.kernels[name]

    def __iter__(self):
        return iter(self.kernels)

    def __len__(self):
        return len(self.kernels)

    def __contains__(self, name):
        return name in self.kernels

    def get(self, name, default=None):
        return self.kernels.get(name, default)

    def keys(self):
        return self.kernels.keys()

    def values(self):
        return self.kernels.values()

    def items(self):
        return self.kernels.items()

    def __repr__(self):
        return f"<Program({', '.join(self.kernels)})>"

    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self

    def __reduce__(self):
        return lazy_import("copyreg").__newobj__, (type(self),), self.made().state()

    def __setstate__(self, state):
        module = lazy_import("cuda_enums._core.kernels.program")
        self.adopt(module.Compiled.from_state(library_of_class(type(self)), state))


cdef object define_program_class(object types):
    return driver_class(<ModuleTypes>types, Program)
