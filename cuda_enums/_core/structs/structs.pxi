# Structs and unions.


cdef tuple no_arguments = ()


cdef class StructConverter(Converter):
    cdef frozenset names
    cdef list fields, shown_fields
    # (offset, value) of the 32-bit fields that do not start at zero.
    cdef list defaults
    cdef Py_ssize_t view_count
    cdef bint has_pointers, makes_arrays
    # Whether a new one's bytes are inside its object, and a class with room for them once needed.
    cdef bint is_inline
    cdef PyTypeObject *roomy
    cdef list known_slots, known_checks
    # Comparing names takes longer than all else that an item of a list needs.
    cdef TypeInfo *last_counterpart
    # It gives the FieldChecks of its own fields, if it has any.
    cdef Deferred own_checks

    cdef object read(self, char *address, Memory memory):
        cdef Struct view = <Struct>(<PyTypeObject *>StructState).tp_new(
            <type>self.cls, <PyObject *>no_arguments, NULL
        )
        view.converter = self
        view.memory = memory
        view.address = address
        return view

    cdef int write(self, char *address, object value, Memory memory, const char *name) except -1:
        cdef char *source = self.address_of(value, name)
        cdef Memory source_memory = (<Struct>value).memory if isinstance(value, Struct) else None
        memory.copy_in(address, source_memory, source, self.size)
        if source_memory is None and self.has_pointers:
            # Only the foreign struct knows what its pointers need. No pointer is at an odd address.
            memory.keep(<char *>(<uintptr_t>address | 1), value)
        return 0

    cdef int place_all(self, values, char *start, const char *name, Scratch *scratch) except -1:
        cdef char *source
        cdef size_t index
        cdef tuple structs = None
        cdef PyObject **given = PySequence_Fast_ITEMS(values)
        for index in range(<size_t>Py_SIZE(<PyObject *>values)):
            if not copy_plainly(self, given[index], start + index * self.size):
                if structs is None:
                    structs = tuple(values)
                    given = PySequence_Fast_ITEMS(structs)
                    hold(scratch, structs)
                value = <object>given[index]
                source = self.address_of(value, name)
                if type_info(value).category == STRUCT:
                    hold_targets(scratch, (<Struct>value).memory, source, 1, self, False, name)
                memcpy(start + index * self.size, source, self.size)
        return 0

    cdef str show(self, char *address, Memory memory):
        cdef Field field
        lines = []
        for field in self.shown_fields:
            text = field.converter.show(address + field.offset, memory)
            if "\n" in text or isinstance(field.converter, StructConverter):
                text = f"\n{text}".replace("\n", "\n    ")
            else:
                text = f" {text}"
            lines.append(f"{field.name} :{text}")
        return "\n".join(lines)

    cdef bint holds_pointer(self) except -1:
        return self.has_pointers

    cdef int note_floats(self) except -1:
        """A pointer to a struct of like floats, such as a complex number, points to those."""
        converters = {(<Field>field).converter for field in self.fields}
        if len(converters) == 1 and isinstance(converter := converters.pop(), FloatConverter):
            self.item_code, self.item_size = c"f", (<Converter>converter).size
        return 0

    cdef int set_defaults(self, char *address) except -1:
        for offset, value in self.defaults:
            store_bits(address + <size_t>offset, 4, value)
        return 0

    cdef list slots(self):
        cdef Field field
        if self.known_slots is None:
            found = []
            for field in self.fields:
                found += [(field.offset + at, each) for at, each in field.converter.slots()]
            with cython.critical_section(self):
                self.known_slots = self.known_slots or found
        return self.known_slots

    cdef list checks(self):
        cdef Field field
        if self.known_checks is None:
            found = [] if self.own_checks is None else [(0, each) for each in self.own_checks.get()]
            for field in self.fields:
                found += [(field.offset + at, each) for at, each in field.converter.checks()]
            with cython.critical_section(self):
                self.known_checks = self.known_checks or found
        return self.known_checks

    cdef char *address_of(self, object value, const char *name) except NULL:
        cdef char *address = NULL
        if Py_TYPE(value) == self.cls and (<Struct>value).converter is self:
            return (<Struct>value).address
        cdef TypeInfo *info = type_info(value)
        if info.category == STRUCT:
            other = (<StructState>value).converter
            if other is self or self.is_same_type(other):
                return (<StructState>value).address
        elif info.category == THEIR_STRUCT and self.is_counterpart(info):
            address = foreign_pointer(value, name)
        if address == NULL:
            raise wrong_class(name, self.cls, "", value)
        return address

    cdef bint is_counterpart(self, TypeInfo *info) except -1:
        """Whether a class of cuda.bindings' is its own for this struct, with the same size."""
        if compat.compat_published(<void **>&self.last_counterpart) != <void *>info:
            if info.size not in (0, self.size) or self.names.isdisjoint(<frozenset>info.names):
                return False
            compat.compat_publish(<void **>&self.last_counterpart, info)
        return True

    cdef bint is_same_type(self, StructConverter other) except -1:
        """Whether another module's struct is this one."""
        cdef Field field
        is_alike = other.size == self.size and share_namespace(self, other)
        if not is_alike or other.names.isdisjoint(self.names):
            return False
        # Another release may have moved a field and kept the size.
        offsets = {(<Field>each).name: (<Field>each).offset for each in other.shown_fields}
        for field in self.shown_fields:
            if offsets.get(field.name, field.offset) != field.offset:
                return False
        return True

    cdef list list_paths(self, char *address, Memory memory):
        cdef Field field
        paths = []
        for field in self.fields:
            inner = field.converter.list_paths(address + field.offset, memory)
            paths += [(field.name, *path) for path in inner]
        return paths


cdef inline bint copy_plainly(StructConverter converter, PyObject *value, char *target) noexcept:
    """Copy a struct of this very class that keeps nothing alive."""
    if value.ob_type != converter.cls or (<Struct>value).converter is not converter:
        return False
    memcpy(target, (<Struct>value).address, converter.size)
    # Asked afterwards, since another thread may store a pointer meanwhile.
    return keeps_nothing(value)


cdef inline bint keeps_nothing(PyObject *struct) noexcept:
    cdef PyObject *memory = <PyObject *>(<Struct>struct).memory
    is_inline = memory == <PyObject *>inline_memory
    return is_inline or not (<Memory>memory).has_kept((<Struct>struct).address)


cdef StructConverter unmade_struct = StructConverter()
unmade_struct.names, unmade_struct.fields, unmade_struct.shown_fields = frozenset(), [], []


@cython.no_gc_clear
cdef class StructState:
    """Valid without Struct's constructor: views skip it, and it can fail before a __del__ runs."""

    cdef StructConverter converter
    cdef char *address
    # Shared with the struct that holds this one, which it therefore keeps alive.
    cdef Memory memory
    # The nested structs and the handles that have been read, each made once.
    cdef list views

    def __cinit__(self):
        self.converter = unmade_struct
        self.memory = foreign_memory


own_categories[StructState] = STRUCT


@cython.no_gc_clear
cdef class Struct(StructState):
    def __cinit__(self, *arguments, **keywords):
        cdef StructConverter converter = class_converter(type(self), StructConverter)
        cdef char *address = NULL
        if arguments and not compat.compat_has_own_arguments(Py_TYPE(self), <PyTypeObject *>Struct):
            address = given_address(self, arguments, keywords)
        elif keywords:
            address = given_address(self, (), keywords)
        self.address = address
        if address == NULL:
            self.memory = Memory.__new__(Memory)
            self.memory.allocate(1, converter.size, converter.alignment)
            self.address = self.memory.start
            if converter.has_defaults:
                converter.set_defaults(self.address)
        self.converter = converter

    def __init__(self, *arguments, **keywords):
        cdef char *address
        if arguments or keywords:
            if compat.compat_has_own_arguments(Py_TYPE(self), <PyTypeObject *>Struct):
                # A subclass passes an address on. The memory that it began with stays, unused.
                address = given_address(self, arguments, keywords)
                self.address = address or self.address
                self.views = None
            for name, value in keywords.items():
                if type(getattr(type(self), name, None)) is Field:
                    setattr(self, name, value)
                elif name != "_ptr":
                    raise TypeError(f"{type(self).__name__} has no field {name!r}")

    def __repr__(self):
        return self.converter.show(self.address, self.memory)

    def __copy__(self):
        cdef Struct copy = <Struct>new_struct(class_converter(type(self), StructConverter))
        if copy.converter is not self.converter:
            raise TypeError("this struct is not of its own class")
        copy.memory.copy_in(copy.address, self.memory, self.address, self.converter.size)
        return copy

    def __reduce__(self):
        if self.converter.holds_pointer():
            raise TypeError(f"a {type(self).__name__} holds a pointer, so it cannot be pickled")
        import copyreg

        return copyreg.__newobj__, (type(self),), (bytes(self), getattr(self, "__dict__", None))

    def __setstate__(self, state):
        cdef bytes raw = state[0]
        require_writable(self.memory.owner, "this struct")
        if self.converter.holds_pointer() or <size_t>len(raw) != self.converter.size:
            raise ValueError(f"these {len(raw)} bytes are no {type(self).__name__}")
        memcpy(self.address, <char *>raw, self.converter.size)
        if state[1]:
            self.__dict__.update(state[1])

    def _take(self, other):
        """For interop: copy a struct of either binding, and keep alive what it points to."""
        self.converter.write(self.address, other, self.memory, "the value")

    def _owned(self):
        """For interop: whether it keeps anything alive, and the paths to its lists."""
        is_keeper = bool(self.memory.kept_within(self.address, self.converter.size))
        return is_keeper, self.converter.list_paths(self.address, self.memory)

    def __bytes__(self):
        expose(self)
        return self.address[:self.converter.size]

    def getPtr(self):
        """getPtr($self, /)
--

Return the struct's address."""
        expose(self)
        return <uintptr_t>self.address


cdef inline int expose(StructState struct) except -1:
    is_new = struct.converter.has_pointers and not struct.memory.is_exposed
    return struct.memory.expose() if is_new else 0


cdef char *given_address(Struct struct, tuple arguments, dict keywords) except? NULL:
    if not arguments:
        return <char *>to_address(keywords.get("_ptr", 0), "_ptr")
    cdef char *address = NULL
    cdef bint is_one = len(arguments) == 1 and "_ptr" not in keywords
    if is_one:
        address = <char *>to_address(arguments[0], "_ptr")
        if address == NULL or compat.compat_is_mapped(address):
            return address
    name = type(struct).__name__
    fields = (<StructConverter>class_converter(type(struct), StructConverter)).shown_fields
    example = f"{(<Field>fields[0]).name}={arguments[0]!r}" if fields else "field=value"
    raise (ValueError if is_one else TypeError)(
        f"the only positional argument of {name} is the address of an existing one. "
        f"Set a field by its name: {name}({example})"
    )


cdef void free_struct(PyObject *instance) noexcept:
    """The tp_dealloc of every struct class."""
    compat.compat_free_as(<PyTypeObject *>StructState, instance)


cdef dict roomy_classes = {}


cdef PyTypeObject *roomy_class(StructConverter converter) except NULL:
    """Return a class that is as any struct's, but whose objects are longer, and in no cycle."""
    cdef size_t room = (converter.size + converter.alignment + 62) // 64 * 64
    if room not in roomy_classes:
        cls = compat.compat_subclass("cuda_enums.Roomy", StructState, NULL, NULL)
        size = (<PyTypeObject *>Struct).tp_basicsize + room
        compat.compat_set_untracked_size(<PyTypeObject *>cls, size)
        roomy_classes.setdefault(room, cls)
    cls = roomy_classes[room]
    compat.compat_publish(<void **>&converter.roomy, <PyObject *>cls)
    return <PyTypeObject *>cls


cdef inline object new_inline_struct(StructConverter converter):
    cdef PyTypeObject *roomy = <PyTypeObject *>compat.compat_published(<void **>&converter.roomy)
    roomy = roomy or roomy_class(converter)
    made = (<PyTypeObject *>StructState).tp_new(<type>roomy, <PyObject *>no_arguments, NULL)
    cdef char *address = aligned(
        <char *><PyObject *>made + converter.cls.tp_basicsize, converter.alignment
    )
    compat.compat_set_class(<PyObject *>made, converter.cls)
    (<StructState>made).converter = converter
    (<StructState>made).memory = inline_memory
    (<StructState>made).address = address
    if converter.has_defaults:
        converter.set_defaults(address)
    return made


cdef object new_struct(object converter):
    if (<StructConverter>converter).is_inline:
        return new_inline_struct(<StructConverter>converter)
    cdef Memory memory = Memory.__new__(Memory)
    memory.allocate(1, (<StructConverter>converter).size, (<StructConverter>converter).alignment)
    if (<StructConverter>converter).has_defaults:
        (<StructConverter>converter).set_defaults(memory.start)
    return (<StructConverter>converter).read(memory.start, memory)


cdef inline size_t room_of(StructState struct) noexcept:
    is_inline = struct.memory is inline_memory
    return struct.converter.size if is_inline else struct.memory.room_from(struct.address)


cdef void *struct_in(
    Scratch *scratch, object value, object converter, int options, const char *name
) except? NULL:
    """What its fields point to outlives the call, even if they are assigned meanwhile."""
    if value is None and options & MAY_BE_NULL:
        return NULL
    cdef char *address = (<StructConverter>converter).address_of(value, name)
    if isinstance(value, Struct) and (<Struct>value).memory is not inline_memory:
        hold_targets(scratch, (<Struct>value).memory, address, 1, <Converter>converter, False, name)
    return address
