# The one reader of a generated module's tables. It refuses a word that it does not know.
#
# A converter is a word, or a word with arguments in brackets and no spaces:
#   int32, double, text, ...        one of base_converters
#   address                         also written_address, released_address and dense_address
#   class(NAME)                     one of the module's handles or structs
#   nullable(HANDLE)                None if it is null
#   enum(NAME,STORAGE)
#   bits(WHOLE,FIRST,WIDTH)         a bit-field
#   array(ITEM,LENGTH)              a fixed array. An item is a converter or `bytes`
#   open_array(ITEM)                as many items as each call says
#   string(SIZE), decoded(SIZE)     text that ends at a null, as bytes or as str
#   reads(ITEM), writes(ITEM)       the address of what C reads, or writes
#   struct_pointer(STRUCT)          also const_struct_pointer
#   items(ITEM), out_items(ITEM)    a pointer to items, and one that the library sets
#   flexible(ITEM)                  the items after a struct's end
#   list(ITEM), list(ITEM,ROOM)     a list behind a pointer, and one in a fixed array
#   callback                        a function pointer that takes only an address
#   callable(HANDLE,RESULT,...)     one that takes a Python callable too
# A callable's pointer with a role is MODE(ITEM) or MODE(ITEM,LENGTH). A mode is `in`, `out`,
# `inout`, `view`, `out_text`, or `room` for an address of so many bytes.
# A length is a number, a field's name, a callable's `arg0`, or FUNCTION(LENGTH,...).
# A name has dots for a field of a nested struct.
#
# Rows:
#   a handle     NAME STORAGE [FAMILY [PARENT]]
#   a field      OFFSET NAME CONVERTER [hidden] [count=LENGTH] [OPTION]..., where a hidden one stays
#                out of the repr
#   a check      check NAME size LENGTH, or check NAME kernel FIELD,... QUERY,...
#   a default    OFFSET = VALUE
#   an attribute MEMBER CONVERTER [MEMBER_THAT_GIVES_ITS_LENGTH] [whole], where `whole` says that
#                a count is of such arrays, and not of their items
#   a function   NAME WORD..., then `; NAME CONVERTER WORD...` for each of its parameters in Python,
#                and for each other argument or result. There a converter may be `none`, or
#                `selected(ENUM,...)` for the types that enums select. A word may have `=VALUE`.

cdef dict option_bits = {
    "optional": MAY_BE_NULL,
    "takes_address": TAKES_ADDRESS,
    "written": IS_WRITTEN,
    "takes_text": TAKES_TEXT,
    "call": FOR_THE_CALL,
    "once": RUNS_ONCE,
    "sized": IS_SIZED,
    "in_bytes": IN_BYTES,
    "dense": ANY_DENSE_ORDER,
    "strided": MAY_BE_STRIDED,
    "device": IS_ON_DEVICE | MAY_BE_ON_DEVICE,
}
cdef dict address_bits = {
    "address": 0,
    "written_address": IS_WRITTEN,
    "released_address": IS_RELEASED,
    "dense_address": ANY_DENSE_ORDER,
}
cdef dict default_values = {"None": None, "0": 0, "True": True}


cdef object unknown_word(ModuleTypes types, str word):
    return ImportError(
        f"{types.module['__name__']} has {word!r} in its tables, which this release does not know: "
        "upgrade cuda-enums, or generate and build the module again"
    )


cdef object known(ModuleTypes types, dict table, str word):
    if word not in table:
        raise unknown_word(types, word)
    return table[word]


cdef dict read_words(list words):
    return {word.partition("=")[0]: word.partition("=")[2] for word in words}


cdef int refuse_leftovers(ModuleTypes types, object words) except -1:
    for word in words:
        raise unknown_word(types, word)
    return 0


@cython.final
cdef class DeferredItem(Deferred):
    cdef ModuleTypes types
    cdef str spelling

    cdef object make(self):
        return read_item(self.types, self.spelling)


@cython.final
cdef class DeferredSignature(Deferred):
    cdef ModuleTypes types
    cdef list spellings

    cdef object make(self):
        return [read_callback_parameter(self.types, each) for each in self.spellings]


cdef Converter read_item(ModuleTypes types, str spelling):
    return None if spelling == "bytes" else types.named(spelling)


cdef tuple split_spelling(str spelling):
    """Return its word, and the spellings of its arguments."""
    cdef Py_ssize_t index, depth = 0, start = spelling.find("(") + 1
    if not start:
        return spelling, []
    word, arguments = spelling[:start - 1], []
    for index in range(start, len(spelling)):
        depth += (spelling[index] == "(") - (spelling[index] == ")")
        if depth < 0 or not depth and spelling[index] == ",":
            arguments.append(spelling[start:index])
            start = index + 1
    return word, arguments


cdef Converter read_converter(ModuleTypes types, str spelling):
    word, arguments = split_spelling(spelling)
    if word == "enum":
        return read_enum(types, arguments[0], arguments[1])
    if word in address_bits or word == "reads" or word == "writes":
        return read_address(types, word, arguments)
    if word == "array":
        return fixed_array(read_item(types, arguments[0]), int(arguments[1]))
    if word == "open_array":
        return open_array(types.named(arguments[0]))
    if word == "string" or word == "decoded":
        return string_of(int(arguments[0]), word == "decoded")
    if word == "bits":
        return bit_field(types.named(arguments[0]), int(arguments[1]), int(arguments[2]))
    if word == "nullable":
        nullable = <NullableConverter>sized(NullableConverter(), sizeof(void *))
        nullable.handle = types.named(arguments[0])
        return nullable
    if word == "struct_pointer" or word == "const_struct_pointer":
        pointer = StructPointerConverter()
        pointer.pointee = types.named(arguments[0])
        pointer.memory = foreign_memory if word == "struct_pointer" else constant_memory
        return pointer
    if word == "callback":
        return shared_handle_converter(None, __name__, word, base_converters["uint64"], word)
    if word == "callable":
        return read_callable(types, types.named(arguments[0]), arguments[1:])
    return read_counted(types, spelling)


cdef Converter read_enum(ModuleTypes types, str name, str storage_name):
    cdef IntegerConverter storage = known(types, base_converters, storage_name)
    cdef EnumConverter converter = stored_as(EnumConverter(), storage.size, storage.is_signed)
    converter.table = table_of(known(types, types.enums, name))
    return of_either_sign(converter)


cdef Converter read_address(ModuleTypes types, str word, list arguments):
    cdef AddressConverter converter = AddressConverter()
    converter.options = types.pointer_options
    if arguments:
        converter.pointee, converter.plain_values = types.named(arguments[0]), NO_NUMBERS
        converter.options |= IS_WRITTEN if word == "writes" else 0
    else:
        converter.options |= <int>address_bits[word]
        converter.options |= IS_RAW if types.pointer_options & DROP_IN else 0
    return converter


cdef CountedConverter read_counted(ModuleTypes types, str spelling):
    cdef CountedConverter converter
    cdef DeferredItem items = DeferredItem.__new__(DeferredItem)
    word, arguments = split_spelling(spelling)
    if word == "flexible":
        converter = FlexibleArrayConverter()
    elif word == "items" or word == "out_items":
        converter = PointerArrayConverter()
        (<PointerArrayConverter>converter).is_output = word == "out_items"
    elif word == "list":
        converter = ListConverter()
        (<ListConverter>converter).is_pointer = len(arguments) == 1
        (<ListConverter>converter).room = int(arguments[1]) if arguments[1:] else 0
    else:
        raise unknown_word(types, word)
    items.types, items.spelling = types, arguments[0]
    converter.items, converter.options = items, types.pointer_options
    return converter


cdef Length read_length(ModuleTypes types, str spelling):
    cdef Length length = Length.__new__(Length)
    length.names = []
    length.expression = read_expression(types, spelling, length.names)
    return length


cdef object read_expression(ModuleTypes types, str spelling, list names):
    if spelling.isdigit():
        return int(spelling)
    word, arguments = split_spelling(spelling)
    if not arguments:
        names.append(word)
        return word
    if word not in LENGTH_FUNCTIONS:
        raise unknown_word(types, word)
    return word, [read_expression(types, each, names) for each in arguments]


cdef Converter read_callable(ModuleTypes types, HandleConverter named, list spellings):
    cdef CallbackConverter converter = stored_as(CallbackConverter(), named.size, False)
    cdef DeferredSignature described = DeferredSignature.__new__(DeferredSignature)
    converter.cls, converter.label = named.cls, named.label
    converter.namespace, converter.family = named.namespace, "callback"
    described.types, described.spellings = types, spellings
    converter.signature = Signature.__new__(Signature)
    converter.signature.described = described
    Py_INCREF(converter)
    return converter


cdef Converter read_callback_parameter(ModuleTypes types, str spelling):
    mode, arguments = split_spelling(spelling)
    if mode not in ("in", "out", "inout", "view", "out_text", "room"):
        return None if mode == "void" else types.named(spelling)
    cdef CallbackPointerConverter pointer = CallbackPointerConverter()
    length = read_length(types, arguments[1]) if arguments[1:] else None
    pointer.item = read_item(types, arguments[0])
    pointer.extent, pointer.items = (length, None) if mode == "room" else (None, length)
    pointer.is_text, pointer.is_view = mode == "out_text", mode == "view"
    pointer.is_taken = mode in ("in", "inout", "view")
    pointer.is_given = mode not in ("in", "view")
    return pointer


cdef object define_handle(object types, const char *row):
    words = row.decode().split()
    refuse_leftovers(types, words[4:])
    name, storage, family, parent_name = (words + [None, None])[:4]
    return add_handle(types, name, known(types, base_converters, storage), family, parent_name)


cdef Converter with_options(ModuleTypes types, str spelling, list words):
    """Return a converter of its own, for a field or a parameter that has such options."""
    cdef Converter converter = types.named(spelling)
    cdef int options = 0
    if words == ["bit_pattern"]:
        return integer_taking(converter, ZERO_FLOAT if types.pointer_options & DROP_IN else 0)
    for word in words:
        options |= 0 if word == "host" else <int>known(types, option_bits, word)
    if type(converter) is HandleConverter:
        return device_pointer_with(converter, options)
    cdef AddressConverter address = read_converter(types, spelling)
    address.options = (address.options | options) & ~(MAY_BE_ON_DEVICE if "host" in words else 0)
    return address


@cython.final
cdef class DeferredChecks(Deferred):
    cdef ModuleTypes types
    cdef StructConverter struct
    cdef list rows

    cdef object make(self):
        return [read_check(self.types, self.struct, row) for row in self.rows]


cdef int add_check(ModuleTypes types, StructConverter struct, str row) except -1:
    cdef DeferredChecks checks = struct.own_checks
    if checks is None:
        struct.own_checks = checks = DeferredChecks.__new__(DeferredChecks)
        checks.types, checks.struct, checks.rows, struct.has_checks = types, struct, [], True
    checks.rows.append(row)
    return 0


cdef PointerCheck read_check(ModuleTypes types, StructConverter struct, str row):
    _, label, word, *arguments = row.split()
    cdef PointerCheck check = known(types, check_classes, word)()
    if type(check) is ExtentCheck:
        (<ExtentCheck>check).size = read_length(types, arguments[0])
        names = (<ExtentCheck>check).size.names
    else:
        names = arguments[0].split(",")
        (<QueryCheck>check).library = types.library
        (<QueryCheck>check).queries = arguments[1]
    check.label, check.offset = label, field_at(struct, label)[0]
    check.operands = {name: field_at(struct, name) for name in names}
    return check


cdef tuple field_at(Converter converter, str path):
    """Return its offset and its converter."""
    cdef Field field
    cdef size_t offset = 0
    for name in path.split("."):
        field = {(<Field>each).name: each for each in (<StructConverter?>converter).fields}[name]
        offset, converter = offset + field.offset, field.converter
    return offset, converter


cdef object define_struct(
    object types, const char *names, size_t size, size_t alignment, const char *fields
):
    cdef list class_names = names.decode().split(), counted = []
    cdef StructConverter converter = begin_struct(types, class_names, size, alignment)
    cdef CountedConverter items
    while has_row(&fields):
        if fields[0] == c"c":
            add_check(types, converter, fields[:strcspn(fields, "\n")].decode())
            fields += strcspn(fields, "\n")
            continue
        offset = take_value(&fields)
        has_word(&fields)
        if fields[0] == c"=":
            fields += 1
            converter.defaults.append((offset, take_value(&fields)))
            continue
        name = take_name(&fields)
        has_word(&fields)
        spelling, is_shown, count, options = take_word(&fields), True, None, None
        while has_word(&fields):
            word = take_word(&fields)
            if word == "hidden":
                is_shown = False
            elif word.startswith("count="):
                count = read_length(types, word.partition("=")[2])
            else:
                options = [*(options or ()), word]
        if options:
            add_field(converter, name, offset, with_options(types, spelling, options), is_shown)
        elif count is None:
            add_field(converter, name, offset, (<ModuleTypes>types).named(spelling), is_shown)
        else:
            items = read_counted(types, spelling)
            items.length = count
            items.own_field = add_field(converter, name, offset, items, is_shown)
            counted.append(items)
    by_name = {(<Field>each).name: each for each in converter.fields} if counted else None
    for items in counted:
        items.count_fields = {each: known(types, by_name, each) for each in items.length.names}
        if type(items.length.expression) is str:
            items.count_field = by_name[items.length.expression]
        for field in items.count_fields.values() if type(items) is PointerArrayConverter else ():
            (<Field>field).mark_as_count()
    for items in counted:
        items.shares_count = any([
            each is not items and (<CountedConverter>each).count_field is items.count_field
            for each in counted
        ]) and items.count_field is not None
    return end_struct(types, converter, class_names)


cdef int define_attribute_types(object types, const char *enum_name, const char *rows) except -1:
    (<ModuleTypes>types).attribute_rows[enum_name.decode()] = rows.decode()
    return 0


cdef AttributeTypes attribute_types_of(ModuleTypes types, str enum_name):
    if enum_name not in types.attribute_types:
        types.attribute_types.setdefault(enum_name, read_attribute_types(types, enum_name))
    return types.attribute_types[enum_name]


cdef AttributeTypes read_attribute_types(ModuleTypes types, str enum_name):
    cdef AttributeTypes attribute_types = AttributeTypes.__new__(AttributeTypes)
    attribute_types.table = table_of(known(types, types.enums, enum_name))
    attribute_types.converters, attribute_types.lengths, attribute_types.several = {}, {}, {}
    attribute_types.unknown = types.named("address")
    for line in known(types, types.attribute_rows, enum_name).strip().splitlines():
        value, spelling, *lengths = line.split()
        if lengths[-1:] == ["whole"]:
            whole_arrays = types.named(f"open_array({spelling})")
            attribute_types.several[int(value)] = whole_arrays
            lengths.pop()
        refuse_leftovers(types, lengths[1:])
        attribute_types.converters[int(value)] = types.named(spelling)
        if lengths:
            attribute_types.lengths[int(value)] = int(lengths[0])
    return attribute_types


cdef int read_parameter(ModuleTypes types, FunctionInfo info, Py_ssize_t index, str text) except -1:
    cdef Parameter *parameter = &info.parameters[index]
    name, spelling, *listed = text.split()
    words, label = read_words(listed), name.encode()
    if spelling.startswith("selected("):
        tables = [attribute_types_of(types, each) for each in split_spelling(spelling)[1]]
        converter = tables[0] if len(tables) == 1 else tuple(tables)
    elif words.pop("bit_pattern", None) is not None:
        converter = with_options(types, spelling, ["bit_pattern"])
    else:
        converter = None if spelling == "none" else types.named(spelling)
    info.owned += label, converter
    parameter.name, parameter.converter = <bytes>label, <PyObject *>converter
    parameter.least = int(words.pop("least", 0))
    parameter.options = types.pointer_options
    if words.pop("host", None) is not None or "takes_text" in words:
        parameter.options &= ~MAY_BE_ON_DEVICE
    if isinstance(converter, ScalarConverter):
        parameter.high, parameter.cls = (
            (<ScalarConverter>converter).high, (<ScalarConverter>converter).cls
        )
    default = known(types, default_values, words.pop("default")) if "default" in words else missing
    for word in words:
        parameter.options |= <int>known(types, option_bits, word)
    if index < info.parameter_count:
        info.positions[name] = index
        info.defaults.append(default)
    return 0


cdef int read_function(Record *record) except -1:
    cdef FunctionInfo info = FunctionInfo.__new__(FunctionInfo)
    head, *parameters = record.row[:strcspn(record.row, "\n")].decode().split("; ")
    info.name, *listed = head.split()
    words = read_words(listed)
    info.library = <BoundLibrary>record.library
    info.c_name = words.pop("c_name", info.name)
    info.symbol = words.pop("symbol", info.c_name)
    info.per_thread_symbol = words.pop("per_thread", info.symbol)
    info.query, info.asks = words.pop("query", None), words.pop("asks", None)
    info.unless, info.kernel_queries = words.pop("unless", None), words.pop("kernel_queries", None)
    info.parameter_count = int(words.pop("takes", 0))
    info.output_count = int(words.pop("gives", 0))
    flags = "keeps_status", "no_status", "last_error", "log", "retains", "remembered"
    refuse_leftovers(info.library.types, words.keys() - flags)
    info.raises = record.is_checked or info.library.raises
    info.result_style = STATUS_KEPT if "keeps_status" in words else OUTPUTS_ALONE
    if not (info.raises or "no_status" in words):
        info.result_style = AFTER_STATUS
    info.reads_last_error, info.has_log = "last_error" in words, "log" in words
    info.has_stack_room = "retains" not in words
    info.parameters = <Parameter *>info.zeroed(len(parameters), sizeof(Parameter))
    types = strict_types(info.library.types) if record.is_checked else info.library.types
    for index, text in enumerate(parameters):
        read_parameter(types, info, index, text)
    if "remembered" in words:
        info.answers = <PyObject **>info.zeroed(REMEMBERED_CODES, sizeof(PyObject *))
    # Threads may race here. Both results are right, and neither is ever freed.
    Py_INCREF(info)
    record.function.parameters = info.parameters
    record.function.returns_status = info.result_style != OUTPUTS_ALONE
    compat.compat_publish(<void **>&record.info, <PyObject *>info)
    if info.answers == NULL:
        compat.compat_publish(<void **>&record.function.plain_count, <void *>info.parameter_count)
    return 0
