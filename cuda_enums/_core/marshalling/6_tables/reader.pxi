# The one reader of a generated module's tables. It refuses a word that it does not know.
#
# A kind is a base kind, `callback`, `address` (also with `written_` or `released_` before it),
# a dot and a class's name, or:
#   ENUM:int32    an enum in that storage       KIND[3]     a fixed array
#   bytes[16]     raw bytes                     KIND[]      as many as fit
#   string[256]   text that ends at a null      KIND*       a pointer to items
#   decoded[8]    the same, as str              KIND&       one that the library sets
#   KIND@3+5      5 bits from bit 3             STRUCT^     a pointer to one struct
#   HANDLE?       None if it is null            STRUCT!     a pointer to a const one
#   KIND%         the address of what is read   KIND[...]   the items after a struct's end
#   KIND%%        or of what is written         KIND[:3]    a list in a fixed array
#   HANDLE(RESULT,KIND,...)   a callback        KIND[:]     a list behind a pointer
# A callback's pointer with a role is `ITEM|MODE`, or `ITEM|MODE|LENGTH`. An item is a kind or
# `bytes`, and a mode is `in`, `out`, `inout`, `view`, `text` or `room`, which is an address
# of so many bytes.
# A length is numbers, names, and `@FUNCTION` after its operands, with `|` between them.
#
# Rows:
#   a handle     NAME STORAGE [FAMILY [PARENT]]
#   a field      OFFSET NAME KIND [LENGTH], where `-NAME` stays out of the repr
#   a default    OFFSET = VALUE
#   a choice     VALUE KIND [VALUE_OF_THE_OPTION_THAT_GIVES_ITS_LENGTH] [whole], where `whole` says
#                that a count is of such arrays, and not of their items
#   a function   NAME WORD..., then `; NAME KIND WORD...` for each of its parameters in Python, and
#                for each other argument or result. There a kind may be `-` for none, or
#                `<ENUM,...>` for the types that enums select. A word may have `=VALUE`.

cdef dict option_bits = {
    "optional": MAY_BE_NULL,
    "takes_address": TAKES_ADDRESS,
    "written": IS_WRITTEN,
    "takes_text": TAKES_TEXT,
    "call": FOR_THE_CALL,
    "once": RUNS_ONCE,
    "sized": IS_SIZED,
    "in_bytes": IN_BYTES,
    "integer_addresses": INTEGER_ADDRESSES,
}
cdef tuple ADDRESSES_BY_NAME = ("address", "written_address", "released_address")
cdef dict default_values = {"None": None, "0": 0, "True": True}


cdef object unknown_word(Types types, str word):
    return ImportError(
        f"{types.module['__name__']} has {word!r} in its tables, which this release does not know: "
        "upgrade cuda-enums, or generate and build the module again"
    )


cdef object known(Types types, dict table, str word):
    if word not in table:
        raise unknown_word(types, word)
    return table[word]


cdef dict read_words(list words):
    return {word.partition("=")[0]: word.partition("=")[2] for word in words}


cdef int refuse_leftovers(Types types, object words) except -1:
    for word in words:
        raise unknown_word(types, word)
    return 0


@cython.final
cdef class DeferredItem(Deferred):
    cdef Types types
    cdef str spelling

    cdef object make(self):
        return read_item(self.types, self.spelling)


@cython.final
cdef class DeferredSignature(Deferred):
    cdef Types types
    cdef str spelling

    cdef object make(self):
        return [read_lent(self.types, each) for each in self.spelling.split(",")]


cdef Kind read_item(Types types, str spelling):
    return None if spelling == "bytes" else types.named(spelling)


cdef Kind read_kind(Types types, str spelling):
    cdef EnumKind enum_kind
    cdef IntegerKind storage
    if spelling == "callback":
        return shared_handle_kind(None, __name__, spelling, base_kinds["uint64"], spelling)
    if spelling.endswith(")"):
        name, _, signature = spelling[:-1].partition("(")
        return read_callback(types, types.named(name), signature)
    if spelling.endswith("?"):
        nullable = <NullableKind>sized(NullableKind(), sizeof(void *))
        nullable.handle = types.named(spelling[:-1])
        return nullable
    if spelling.endswith(("^", "!", "%")) or spelling in ADDRESSES_BY_NAME:
        return read_address(types, spelling)
    if spelling.endswith(("*", "&")):
        return read_counted(types, spelling)
    if spelling.endswith("]"):
        element_name, _, length = spelling[:-1].rpartition("[")
        return read_array(types, element_name, length)
    if "@" in spelling:
        return read_bits(types, spelling)
    enum_name, is_enum, storage_name = spelling.partition(":")
    storage = known(types, base_kinds, storage_name if is_enum else spelling)
    enum_kind = of_either_sign(stored_as(EnumKind(), storage.size, storage.is_signed))
    enum_kind.table = table_of(known(types, types.enums, enum_name))
    return enum_kind


cdef Kind read_address(Types types, str spelling):
    cdef AddressKind kind = StructPointerKind() if spelling.endswith(("^", "!")) else AddressKind()
    if type(kind) is StructPointerKind:
        kind.pointee = types.named(spelling[:-1])
        (<StructPointerKind>kind).memory = constant_memory if "!" in spelling else foreign_memory
        return kind
    kind.options = types.pointer_options
    if spelling.endswith("%"):
        kind.pointee, kind.form = types.named(spelling.rstrip("%")), NO_NUMBERS
    elif types.has_raw_pointers:
        kind.options |= IS_RAW
    if spelling.endswith(("%%", "written_address")):
        kind.options |= IS_WRITTEN
    kind.options |= IS_RELEASED if spelling == "released_address" else 0
    return kind


cdef Kind read_array(Types types, str element_name, str length):
    cdef Kind kind
    if length and not length.isdigit():
        raise unknown_word(types, length)
    if element_name == "string" or element_name == "decoded":
        kind = sized(StringKind(), 1)
        (<StringKind>kind).is_decoded = element_name == "decoded"
        kind.size = int(length or 0)
        return kind
    cdef Kind element = read_item(types, element_name)
    if length:
        return fixed_array(element, int(length))
    kind = RepeatedKind()
    (<RepeatedKind>kind).element, kind.size = element, element.size
    kind.alignment = element.alignment
    return kind


cdef Kind read_bits(Types types, str spelling):
    bits = BitsKind()
    whole, _, place = spelling.partition("@")
    bits.bit, bits.width = map(int, place.split("+"))
    bits.whole, bits.size = types.named(whole), (bits.bit + bits.width + 7) // 8
    bits.is_signed = bits.whole.is_signed
    return bits


cdef CountedKind read_counted(Types types, str spelling):
    cdef CountedKind kind
    cdef DeferredItem items = DeferredItem.__new__(DeferredItem)
    if spelling.endswith("[...]"):
        kind, items.spelling = FlexibleArrayKind(), spelling[:-5]
    elif spelling.endswith(("*", "&")):
        kind, items.spelling = PointerArrayKind(), spelling[:-1]
        (<PointerArrayKind>kind).is_output = spelling.endswith("&")
    elif "[:" in spelling:
        kind = ListKind()
        items.spelling, _, room = spelling[:-1].rpartition("[:")
        (<ListKind>kind).is_pointer, (<ListKind>kind).room = not room, int(room or 0)
    else:
        raise unknown_word(types, spelling)
    items.types, kind.items, kind.options = types, items, types.pointer_options
    return kind


cdef Length read_length(Types types, list words):
    cdef Length length = Length.__new__(Length)
    for word in words:
        if word[0] == "@" and word not in ("@plus", "@less", "@times", "@blocks", "@pitched"):
            raise unknown_word(types, word)
    length.steps = [int(word) if word.isdigit() else word for word in words]
    return length


cdef Kind read_callback(Types types, HandleKind named, str spelling):
    cdef CallbackKind kind = stored_as(CallbackKind(), named.size, False)
    cdef DeferredSignature described = DeferredSignature.__new__(DeferredSignature)
    kind.cls, kind.label, kind.space, kind.family = named.cls, named.label, named.space, "callback"
    described.types, described.spelling = types, spelling
    kind.signature = Signature.__new__(Signature)
    kind.signature.described = described
    Py_INCREF(kind)
    return kind


cdef Kind read_lent(Types types, str spelling):
    if "|" not in spelling:
        return None if spelling == "void" else types.named(spelling)
    cdef LentKind kind = LentKind()
    item, mode, *words = spelling.split("|")
    if mode not in ("in", "out", "inout", "view", "text", "room"):
        raise unknown_word(types, mode)
    if mode == "room":
        kind.extent, mode, words = read_length(types, words), "out", []
    kind.item, kind.items = read_item(types, item), read_length(types, words) if words else None
    kind.is_text, kind.is_view = mode == "text", mode == "view"
    kind.is_taken, kind.is_given = mode not in ("out", "text"), kind.is_text or "out" in mode
    return kind


cdef object define_handle(object types, const char *row):
    words = row.decode().split()
    refuse_leftovers(types, words[4:])
    name, storage, family, parent_name = (words + [None, None])[:4]
    return add_handle(types, name, known(types, base_kinds, storage), family, parent_name)


cdef object define_struct(
    object types, const char *names, size_t size, size_t alignment, const char *fields
):
    cdef list class_names = names.decode().split(), counted = []
    cdef StructKind kind = begin_struct(types, class_names, size, alignment)
    cdef CountedKind items
    cdef bint is_shown
    while has_row(&fields):
        offset = take_value(&fields)
        has_word(&fields)
        if fields[0] == c"=":
            fields += 1
            kind.defaults.append((offset, take_value(&fields)))
            continue
        is_shown = fields[0] != c"-"
        fields += not is_shown
        name = take_name(&fields)
        has_word(&fields)
        spelling = take_word(&fields)
        if has_word(&fields):
            items = read_counted(types, spelling)
            items.length = read_length(types, take_word(&fields).split("|"))
            items.own_field = add_field(kind, name, offset, items, is_shown)
            counted.append(items)
        else:
            add_field(kind, name, offset, (<Types>types).named(spelling), is_shown)
        if has_word(&fields):
            raise unknown_word(types, take_word(&fields))
    by_name = {(<Field>each).name: each for each in kind.fields} if counted else None
    for items in counted:
        steps = [each for each in items.length.steps if type(each) is str and each[0] != "@"]
        items.count_fields = {each: known(types, by_name, each) for each in steps}
        items.count_field = by_name[steps[0]] if steps == items.length.steps == steps[:1] else None
    return end_struct(types, kind, class_names)


cdef object define_choices(object types, const char *enum_name, const char *rows):
    cdef Choices choices = Choices.__new__(Choices)
    choices.table = table_of((<Types>types).module[enum_name.decode()])
    choices.kinds, choices.lengths, choices.several = {}, {}, {}
    (<Types>types).choices[enum_name.decode()] = choices
    for line in rows.decode().strip().splitlines():
        value, spelling, *lengths = line.split()
        if lengths[-1:] == ["whole"]:
            choices.several[int(value)] = (<Types>types).named(f"{spelling}[]")
            lengths.pop()
        refuse_leftovers(types, lengths[1:])
        choices.kinds[int(value)] = (<Types>types).named(spelling)
        if lengths:
            choices.lengths[int(value)] = int(lengths[0])
    return choices


cdef int read_parameter(Details details, Py_ssize_t index, str text) except -1:
    cdef Types types = details.library.types
    cdef Parameter *parameter = &details.call.parameters[index]
    name, spelling, *listed = text.split()
    words, label = read_words(listed), name.encode()
    if spelling.startswith("<"):
        tables = [known(types, types.choices, each) for each in spelling[1:-1].split(",")]
        kind = tables[0] if len(tables) == 1 else tuple(tables)
    else:
        kind = None if spelling == "-" else types.named(spelling)
    details.owned += label, kind
    parameter.name, parameter.kind = <bytes>label, <PyObject *>kind
    parameter.least = int(words.pop("least", 0))
    if words.pop("host", None) is None and "takes_text" not in words:
        parameter.options = types.pointer_options
    if isinstance(kind, ScalarKind):
        parameter.high, parameter.cls = (<ScalarKind>kind).high, (<ScalarKind>kind).cls
    default = known(types, default_values, words.pop("default")) if "default" in words else missing
    for word in words:
        parameter.options |= <int>known(types, option_bits, word)
    if index < details.parameter_count:
        details.positions[name] = index
        details.defaults.append(default)
    return 0


cdef int read_function(Record *record) except -1:
    cdef Details details = Details.__new__(Details)
    head, *parameters = record.row[:strcspn(record.row, "\n")].decode().split("; ")
    details.name, *listed = head.split()
    words = read_words(listed)
    details.library = <Library>record.library
    details.c_name = words.pop("c_name", details.name)
    details.symbol = words.pop("symbol", details.c_name)
    details.per_thread_symbol = words.pop("per_thread", details.symbol)
    details.query, details.asks = words.pop("query", None), words.pop("asks", None)
    details.unless = words.pop("unless", None)
    details.parameter_count = int(words.pop("takes", 0))
    details.output_count = int(words.pop("gives", 0))
    flags = "keeps_status", "no_status", "last_error", "log", "retains", "remembered"
    refuse_leftovers(details.library.types, words.keys() - flags)
    details.raises = record.is_checked or details.library.raises
    details.form = STATUS_KEPT if "keeps_status" in words else OUTPUTS_ALONE
    if not (details.raises or "no_status" in words):
        details.form = AFTER_STATUS
    details.reads_last_error, details.has_log = "last_error" in words, "log" in words
    details.has_stack_room = "retains" not in words
    details.call.convert, details.call.find = convert_argument, find_function
    details.call.parameters = <Parameter *>details.zeroed(len(parameters), sizeof(Parameter))
    for index, text in enumerate(parameters):
        read_parameter(details, index, text)
    if "remembered" in words:
        details.answers = <PyObject **>details.zeroed(REMEMBERED_CODES, sizeof(PyObject *))
    # Threads may race here. Both results are right, and neither is ever freed.
    Py_INCREF(details)
    compat.compat_publish(<void **>&record.details, <PyObject *>details)
    if details.answers == NULL:
        compat.compat_publish(<void **>&record.plain_count, <void *>details.parameter_count)
    return 0
