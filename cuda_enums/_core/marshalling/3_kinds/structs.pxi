# Structs and unions.


cdef tuple no_arguments = ()


cdef class StructKind(Kind):
    cdef frozenset names
    cdef list fields, shown_fields
    # (offset, value) of the 32-bit fields that do not start at zero.
    cdef list defaults
    cdef Py_ssize_t view_count
    cdef bint has_pointers, makes_arrays
    # Whether a new one's bytes are inside its object, and a class with room for them once needed.
    cdef bint is_inline
    cdef PyTypeObject *roomy
    cdef list known_slots

    cdef object read(self, char *address, Memory memory):
        cdef Struct view = <Struct>(<PyTypeObject *>StructState).tp_new(
            <type>self.cls, <PyObject *>no_arguments, NULL
        )
        view.kind = self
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

    cdef int place_all(self, values, char *start, const char *name, Space *space) except -1:
        cdef char *source
        cdef size_t index
        cdef tuple structs = None
        cdef PyObject **given = PySequence_Fast_ITEMS(values)
        for index in range(<size_t>Py_SIZE(<PyObject *>values)):
            if not copy_plainly(self, given[index], start + index * self.size):
                if structs is None:
                    structs = tuple(values)
                    given = PySequence_Fast_ITEMS(structs)
                    hold(space, structs)
                value = <object>given[index]
                source = self.address_of(value, name)
                if isinstance(value, Struct):
                    hold_targets(space, (<Struct>value).memory, source, 1, self, False, name)
                memcpy(start + index * self.size, source, self.size)
        return 0

    cdef str show(self, char *address, Memory memory):
        cdef Field field
        lines = []
        for field in self.shown_fields:
            text = field.kind.show(address + field.offset, memory)
            if "\n" in text or isinstance(field.kind, StructKind):
                text = f"\n{text}".replace("\n", "\n    ")
            else:
                text = f" {text}"
            lines.append(f"{field.name} :{text}")
        return "\n".join(lines)

    cdef bint holds_pointer(self) except -1:
        return self.has_pointers

    cdef int note_floats(self) except -1:
        """A pointer to a struct of like floats, such as a complex number, points to those."""
        kinds = {(<Field>field).kind for field in self.fields}
        if len(kinds) == 1 and isinstance(kind := kinds.pop(), FloatKind):
            self.item_code, self.item_size = c"f", (<Kind>kind).size
        return 0

    cdef int set_defaults(self, char *address) except -1:
        for offset, value in self.defaults:
            # A word may be shared with a nested struct's.
            at = address + <size_t>offset
            store_bits(at, 4, load_bits(at, 4, False) | <uint64_t>value)
        return 0

    cdef list slots(self):
        cdef Field field
        if self.known_slots is None:
            found = []
            for field in self.fields:
                found += [(field.offset + offset, kind) for offset, kind in field.kind.slots()]
            with cython.critical_section(self):
                self.known_slots = self.known_slots or found
        return self.known_slots

    cdef char *address_of(self, object value, const char *name) except NULL:
        cdef char *address = NULL
        if Py_TYPE(value) == self.cls and (<Struct>value).kind is self:
            return (<Struct>value).address
        cdef Sort *sort = sort_of(value)
        if sort.form == STRUCT:
            other = (<StructState>value).kind
            if other is self or self.is_same_type(other):
                return (<StructState>value).address
        elif sort.form == THEIR_STRUCT and self.is_counterpart(sort):
            address = foreign_pointer(value, name)
        if address == NULL:
            raise wrong_class(name, self.cls, "", value)
        return address

    cdef bint is_counterpart(self, Sort *sort) except -1:
        """Whether a class of cuda.bindings' is its own for this struct, with the same size."""
        return sort.size in (0, self.size) and not self.names.isdisjoint(<frozenset>sort.names)

    cdef bint is_same_type(self, StructKind other) except -1:
        """Whether another module's struct is this one."""
        cdef Field field
        is_alike = other.size == self.size and share_space(self, other)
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
            inner = field.kind.list_paths(address + field.offset, memory)
            paths += [(field.name, *path) for path in inner]
        return paths


cdef inline bint copy_plainly(StructKind kind, PyObject *value, char *target) noexcept:
    """Copy a struct of this very kind that keeps nothing alive."""
    if value.ob_type != kind.cls or (<Struct>value).kind is not kind:
        return False
    memcpy(target, (<Struct>value).address, kind.size)
    # Asked afterwards, since another thread may store a pointer meanwhile.
    return keeps_nothing(value)


cdef inline bint keeps_nothing(PyObject *struct) noexcept:
    cdef PyObject *memory = <PyObject *>(<Struct>struct).memory
    is_inline = memory == <PyObject *>inline_memory
    return is_inline or not (<Memory>memory).has_kept((<Struct>struct).address)


cdef StructKind unmade_struct = StructKind()
unmade_struct.names, unmade_struct.fields, unmade_struct.shown_fields = frozenset(), [], []


@cython.no_gc_clear
cdef class StructState:
    """Valid without Struct's constructor: views skip it, and it can fail before a __del__ runs."""

    cdef StructKind kind
    cdef char *address
    # Shared with the struct that holds this one, which it therefore keeps alive.
    cdef Memory memory
    # The nested structs and the handles that have been read, each made once.
    cdef list views

    def __cinit__(self):
        self.kind = unmade_struct
        self.memory = foreign_memory


own_forms[StructState] = STRUCT


@cython.no_gc_clear
cdef class Struct(StructState):
    def __cinit__(self, *arguments, **keywords):
        cdef StructKind kind = class_kind(type(self), StructKind)
        cdef char *address = NULL
        if arguments and not compat.compat_has_own_arguments(Py_TYPE(self), <PyTypeObject *>Struct):
            address = given_address(self, arguments, keywords)
        elif keywords:
            address = given_address(self, (), keywords)
        self.address = address
        if address == NULL:
            self.memory = Memory.__new__(Memory)
            self.memory.allocate(1, kind.size, kind.alignment)
            self.address = self.memory.start
            if kind.has_defaults:
                kind.set_defaults(self.address)
        self.kind = kind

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
        return self.kind.show(self.address, self.memory)

    def __copy__(self):
        cdef Struct copy = <Struct>new_struct(class_kind(type(self), StructKind))
        if copy.kind is not self.kind:
            raise TypeError("this struct is not of its own class")
        copy.memory.copy_in(copy.address, self.memory, self.address, self.kind.size)
        return copy

    def __reduce__(self):
        if self.kind.holds_pointer():
            raise TypeError(f"a {type(self).__name__} holds a pointer, so it cannot be pickled")
        import copyreg

        return copyreg.__newobj__, (type(self),), (bytes(self), getattr(self, "__dict__", None))

    def __setstate__(self, state):
        cdef bytes raw = state[0]
        require_writable(self.memory.owner, "this struct")
        if self.kind.holds_pointer() or <size_t>len(raw) != self.kind.size:
            raise ValueError(f"these {len(raw)} bytes are no {type(self).__name__}")
        memcpy(self.address, <char *>raw, self.kind.size)
        if state[1]:
            self.__dict__.update(state[1])

    def _take(self, other):
        """For interop: copy a struct of either binding, and keep alive what it points to."""
        self.kind.write(self.address, other, self.memory, "the value")

    def _owned(self):
        """For interop: whether it keeps anything alive, and the paths to its lists."""
        is_keeper = bool(self.memory.kept_within(self.address, self.kind.size))
        return is_keeper, self.kind.list_paths(self.address, self.memory)

    def __bytes__(self):
        return self.address[:self.kind.size]

    def getPtr(self):
        """getPtr($self, /)
--

Return the struct's address."""
        return <uintptr_t>self.address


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
    fields = (<StructKind>class_kind(type(struct), StructKind)).shown_fields
    example = f"{(<Field>fields[0]).name}={arguments[0]!r}" if fields else "field=value"
    raise (ValueError if is_one else TypeError)(
        f"the only positional argument of {name} is the address of an existing one. "
        f"Set a field by its name: {name}({example})"
    )


cdef void free_struct(PyObject *instance) noexcept:
    """The tp_dealloc of every struct class."""
    compat.compat_free_as(<PyTypeObject *>StructState, instance)


cdef dict roomy_classes = {}


cdef PyTypeObject *roomy_class(StructKind kind) except NULL:
    """Return a class that is as any struct's, but whose objects are longer, and in no cycle."""
    cdef size_t room = (kind.size + kind.alignment + 62) // 64 * 64
    if room not in roomy_classes:
        cls = compat.compat_subclass("cuda_enums.Roomy", StructState, NULL, NULL)
        size = (<PyTypeObject *>Struct).tp_basicsize + room
        compat.compat_set_untracked_size(<PyTypeObject *>cls, size)
        roomy_classes.setdefault(room, cls)
    cls = roomy_classes[room]
    compat.compat_publish(<void **>&kind.roomy, <PyObject *>cls)
    return <PyTypeObject *>cls


cdef inline object new_inline_struct(StructKind kind):
    cdef PyTypeObject *roomy = <PyTypeObject *>compat.compat_published(<void **>&kind.roomy)
    roomy = roomy or roomy_class(kind)
    made = (<PyTypeObject *>StructState).tp_new(<type>roomy, <PyObject *>no_arguments, NULL)
    cdef char *address = aligned(<char *><PyObject *>made + kind.cls.tp_basicsize, kind.alignment)
    compat.compat_set_class(<PyObject *>made, kind.cls)
    (<StructState>made).kind = kind
    (<StructState>made).memory = inline_memory
    (<StructState>made).address = address
    if kind.has_defaults:
        kind.set_defaults(address)
    return made


cdef object new_struct(object kind):
    if (<StructKind>kind).is_inline:
        return new_inline_struct(<StructKind>kind)
    cdef Memory memory = Memory.__new__(Memory)
    memory.allocate(1, (<StructKind>kind).size, (<StructKind>kind).alignment)
    if (<StructKind>kind).has_defaults:
        (<StructKind>kind).set_defaults(memory.start)
    return (<StructKind>kind).read(memory.start, memory)


cdef inline size_t room_of(StructState struct) noexcept:
    is_inline = struct.memory is inline_memory
    return struct.kind.size if is_inline else struct.memory.room_from(struct.address)


cdef void *struct_in(
    Space *space, object value, object kind, int options, const char *name
) except? NULL:
    """What its fields point to outlives the call, even if they are assigned meanwhile."""
    if value is None and options & MAY_BE_NULL:
        return NULL
    cdef char *address = (<StructKind>kind).address_of(value, name)
    if isinstance(value, Struct) and (<Struct>value).memory is not inline_memory:
        hold_targets(space, (<Struct>value).memory, address, 1, <Kind>kind, False, name)
    return address
