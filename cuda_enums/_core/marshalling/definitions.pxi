# Kinds, handle classes and struct classes from a generated module's tables.
#
# A kind is spelled as a base kind, `callback`, `address`, `written_address`, a dot and a
# handle's or a struct's name, or:
#   ENUM:int32    an enum in that storage      KIND[3]     a fixed array
#   bytes[16]     raw bytes                    KIND[]      as many as fit
#   string[256]   text that ends at a null     KIND*       a pointer to items
#   KIND@3+5      5 bits from bit 3            KIND&       one that the library sets
#   HANDLE?       None if it is null           STRUCT^     a pointer to one struct
#   HANDLE(RESULT,KIND,...)   a callback that a Python callable can stand for
#   KIND%, KIND%%   the address of numbers that are read, or written
#   STRUCT!       a pointer to a const one     KIND[...]   the items after a struct's end
#   KIND[:3], KIND[:]   a list in a fixed array, or behind a pointer      decoded[8]   text as str
# A callback's KIND may have a role: see lent.pxi.
# Before interface version 3 a class's name had no dot, and could hide a base kind.

from cpython.unicode cimport PyUnicode_AsUTF8


cdef dict make_base_kinds():
    cdef HalfKind brain_float = HalfKind()
    cdef TextKind text_or_address = TextKind(), decoded_text = TextKind()
    brain_float.is_brain_float = text_or_address.takes_address = decoded_text.is_decoded = True
    kinds = {
        "bool": BoolKind(),
        "opaque": OpaqueKind(),
        "text_or_address": text_or_address,
        "flags32": of_either_sign(stored_as(IntegerKind(), 4, False)),
        "float": sized(FloatKind(), 4),
        "double": sized(FloatKind(), 8),
        # Only pointed to.
        "float16": sized(HalfKind(), 2),
        "bfloat16": sized(brain_float, 2),
        "float128": sized(FloatKind(), 16),
        "text": TextKind(),
        "str": decoded_text,
        "own_address": OwnAddressKind(),
        "kernel_params": KernelParamsKind(),
        "device_pointer": stored_as(IntegerKind(), 8, False),
    }
    for size in (1, 2, 4, 8):
        kinds[f"int{8 * size}"] = stored_as(IntegerKind(), size, True)
        kinds[f"uint{8 * size}"] = stored_as(IntegerKind(), size, False)
    return kinds


cdef dict base_kinds = make_base_kinds()
cdef Kind any_address = AddressKind()
# Pointer handles by library and name, across modules: one extends another's without importing it.
cdef dict shared_handles = {}


@cython.final
cdef class Types:
    cdef dict module
    cdef dict kinds, choices
    # The module as it was before a program could change it. Kinds are made at first use.
    cdef dict enums
    cdef str class_mark
    cdef Library library
    cdef str space
    # Whether its pointers may lead to a device.
    cdef int pointer_options

    cdef Kind named(self, str spelling):
        kind = self.kinds.get(spelling)
        if kind is None:
            kind = self.kinds.setdefault(spelling, self.build(spelling))
        return kind

    cdef Kind build(self, str spelling):
        cdef EnumKind enum_kind
        cdef IntegerKind storage
        if spelling == "callback":
            return shared_handle_kind(None, __name__, spelling, base_kinds["uint64"], spelling)
        if spelling.endswith(")"):
            return self.callback(*spelling[:-1].split("("))
        if spelling.endswith("?"):
            nullable = <NullableKind>sized(NullableKind(), sizeof(void *))
            nullable.handle = self.named(spelling[:-1])
            return nullable
        if spelling.endswith(("^", "!")):
            pointer = StructPointerKind()
            pointer.struct = self.named(spelling[:-1])
            pointer.memory = constant_memory if spelling.endswith("!") else foreign_memory
            return pointer
        if spelling.endswith(("%", "address")):
            address = AddressKind()
            if spelling.endswith("%"):
                address.pointee, address.form = self.named(spelling.rstrip("%")), NO_NUMBERS
            is_written = spelling.endswith(("%%", "written_address"))
            address.options = self.pointer_options | (IS_WRITTEN if is_written else 0)
            return address
        if spelling.endswith(("*", "&")):
            return self.pointer_to(spelling[:-1])
        if spelling.endswith("]"):
            element_name, _, length = spelling[:-1].rpartition("[")
            return self.array_of(element_name, length)
        if "@" in spelling:
            bits = BitsKind()
            whole, _, place = spelling.partition("@")
            bits.bit, bits.width = map(int, place.split("+"))
            bits.whole, bits.size = self.named(whole), (bits.bit + bits.width + 7) // 8
            bits.is_signed = bits.whole.is_signed
            if ":" in whole and not self.class_mark:
                # Before version 3 every enum was called signed. Compilers go by the members.
                bits.is_signed &= min(self.enums[whole.partition(":")[0]], default=0) < 0
            return bits
        enum_name, _, storage_name = spelling.partition(":")
        storage = base_kinds[storage_name]
        enum_kind = of_either_sign(stored_as(EnumKind(), storage.size, storage.is_signed))
        enum_kind.table = table_of(self.enums[enum_name])
        return enum_kind

    def callback(self, str name, str spelling):
        cdef HandleKind named = self.named(name), kind = stored_as(HandleKind(), named.size, False)
        kind.cls, kind.label, kind.space = named.cls, named.label, named.space
        kind.family = "callback"
        kind.signature = Signature.__new__(Signature)
        kind.signature.types, kind.signature.spelling = self, spelling
        kind.signature.idle, kind.signature.permanent, kind.signature.results = [], {}, {}
        Py_INCREF(kind)
        return kind

    cdef PointerArrayKind pointer_to(self, str element_name):
        cdef PointerArrayKind pointer = PointerArrayKind()
        pointer.types = self
        pointer.element_name = element_name
        return pointer

    cdef Kind array_of(self, str element_name, str length):
        cdef Kind kind
        if element_name == "string" or element_name == "decoded":
            kind = sized(StringKind(), 1)
            (<StringKind>kind).is_decoded = element_name == "decoded"
            kind.size = int(length)
            return kind
        cdef Kind element = None if element_name == "bytes" else self.named(element_name)
        if length:
            return fixed_array(element, int(length))
        kind = RepeatedKind()
        (<RepeatedKind>kind).element, kind.size = element, element.size
        kind.alignment = element.alignment
        return kind


cdef object kind_named(object types, const char *spelling):
    return (<Types>types).named(spelling.decode())


cdef PyTypeObject *new_class(str module_name, str name, object base, Kind kind) except NULL:
    """Neither the class nor its kind is ever freed: instances point to the kind uncounted."""
    qualified_name = f"{module_name}.{name}".encode()
    if isinstance(kind, HandleKind):
        call = <compat.vectorcallfunc>call_handle_class
        cls = compat.compat_subclass(qualified_name, base, <void *>free_handle, call)
    else:
        cls = compat.compat_subclass(qualified_name, base, <void *>free_struct, NULL)
    compat.compat_set_class_attribute(<PyTypeObject *>cls, "_kind", kind)
    PyType_Modified(<type>cls)
    Py_INCREF(cls)
    Py_INCREF(kind)
    return <PyTypeObject *>cls


cdef HandleKind new_handle_kind(
    str space, str module_name, str name, IntegerKind storage, str family, HandleKind parent
):
    cdef HandleKind kind = stored_as(HandleKind(), storage.size, storage.is_signed)
    kind.space = space
    kind.label = name if parent is None else parent.label
    kind.family = None if family is None else sys.intern(family)
    kind.is_stream = family == "stream"
    kind.is_device_pointer = storage is base_kinds["device_pointer"]
    kind.is_number = not kind.is_device_pointer
    base = StreamHandle if kind.is_stream else Handle
    kind.cls = new_class(module_name, name, base if parent is None else <object>parent.cls, kind)
    return kind


cdef HandleKind shared_handle_kind(
    str space, str module_name, str name, IntegerKind storage, str family
):
    key = space or RELEASED_SPACE, name
    if key in shared_handles:
        return shared_handles[key]
    kind = new_handle_kind(space, module_name, name, storage, family, None)
    return shared_handles.setdefault(key, kind)


cdef object define_handle(object types, const char *row):
    """Add a class from `NAME STORAGE [FAMILY [DRIVER_NAME]]`."""
    cdef Types known = <Types>types
    name, storage_name, family, parent_name = (row.decode().split() + [None, None])[:4]
    module_name, storage = known.module["__name__"], base_kinds[storage_name]
    cdef HandleKind kind = None
    if parent_name:
        parent_module = known.library.description.get("parent_module", module_name)
        kind = shared_handle_kind(known.space, parent_module, parent_name, storage, family)
    if family and not parent_name:
        kind = shared_handle_kind(known.space, module_name, name, storage, family)
    else:
        kind = new_handle_kind(known.space, module_name, name, storage, family, kind)
    known.kinds[known.class_mark + name] = kind
    known.module[name] = <object>kind.cls
    return kind


cdef object define_struct(
    object types, const char *names, size_t size, size_t alignment, const char *fields
):
    """Add a class under each of `names`, from rows of `OFFSET NAME KIND [COUNT_FIELD]`.

    A `-` before a name keeps the field out of the repr. A row `OFFSET = VALUE` is a default.
    """
    cdef Types known = <Types>types
    cdef list class_names = names.decode().split(), counted = []
    cdef StructKind kind = StructKind()
    cdef CountedKind pointer
    cdef Field field
    kind.size, kind.alignment, kind.names = size, alignment, frozenset(class_names)
    kind.space, kind.fields = known.space, []
    kind.shown_fields, kind.defaults, kind.foreign_classes = [], [], ()
    kind.cls = new_class(known.module["__name__"], class_names[0], Struct, kind)
    cls = <object>kind.cls
    while has_row(&fields):
        offset = take_value(&fields)
        has_word(&fields)
        if fields[0] == c"=":
            fields += 1
            kind.defaults.append((offset, take_value(&fields)))
            continue
        field = Field.__new__(Field)
        kind.fields.append(field)
        if fields[0] == c"-":
            fields += 1
        else:
            kind.shown_fields.append(field)
        field.owner, field.offset, field.name = kind, offset, take_name(&fields)
        field.owner_class, field.c_name = kind.cls, PyUnicode_AsUTF8(field.name)
        has_word(&fields)
        spelling = take_word(&fields)
        if has_word(&fields):
            if "[:" in spelling:
                field.set_kind(list_kind(known, spelling))
            elif spelling.endswith("[...]"):
                field.set_kind(flexible_array(known, spelling.removesuffix("[...]")))
            else:
                field.set_kind(known.pointer_to(spelling[:-1]))
                (<PointerArrayKind>field.kind).is_output = spelling.endswith("&")
            (<CountedKind>field.kind).own_field = field
            counted.append((field.kind, take_word(&fields)))
        else:
            field.set_kind(known.named(spelling))
        compat.compat_set_class_attribute(kind.cls, field.name, field)
    kind.note_floats()
    PyType_Modified(<type>cls)
    for pointer, count_name in counted:
        pointer.count_field = getattr(cls, count_name)
    known.kinds[known.class_mark + class_names[0]] = kind
    for name in class_names:
        known.module[name] = cls
    return kind


cdef object define_choices(object types, const char *enum_name, const char *rows):
    """Read rows of `VALUE KIND [VALUE_OF_THE_OPTION_THAT_GIVES_ITS_LENGTH]`."""
    cdef Choices choices = Choices.__new__(Choices)
    choices.table = table_of((<Types>types).module[enum_name.decode()])
    choices.kinds, choices.lengths = {}, {}
    (<Types>types).choices[enum_name.decode()] = choices
    for line in rows.decode().strip().splitlines():
        row = line.split()
        choices.kinds[int(row[0])] = (<Types>types).named(row[1])
        if len(row) > 2:
            choices.lengths[int(row[0])] = int(row[2])
    return choices


cdef size_t size_of(object cls) except? 0:
    if not isinstance(cls, type):
        raise wrong_type("objType", "a handle or struct class", cls)
    return class_kind(cls, Kind).size


cdef extern from "cuda_enums_calls.h":
    ctypedef struct CudaEnumsHandle:
        char *address
    ctypedef struct CudaEnumsKind:
        PyTypeObject *cls


cdef int confirm_layouts() except -1:
    cdef HandleState handle = HandleState()
    cdef void *address = &(<CudaEnumsHandle *><PyObject *>handle).address
    cdef void *cls = &(<CudaEnumsKind *><PyObject *>unmade_handle).cls
    if address != &handle.address or cls != &unmade_handle.cls:
        raise ImportError("this Cython lays out classes in a way that cuda-enums does not know")
    return 0


confirm_layouts()
