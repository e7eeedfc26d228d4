# Classes that another module defines. That one may have been built again since this one was.

cdef object imported(dict module, str origin, list names):
    """`origin` is MODULE.NAME."""
    from importlib import import_module

    module_name, _, name = origin.rpartition(".")
    cls = getattr(import_module(module_name), name, None)
    if cls is None:
        raise ImportError(f"{module['__name__']} needs {origin}: generate and build both again")
    module.update(dict.fromkeys(names, cls))
    return cls


cdef const Table *import_enum(dict module, const char *origin, const char *names) except NULL:
    return table_of(imported(module, origin.decode(), names.decode().split()))


cdef int import_class(
    object types, const char *origin, const char *names, size_t size, const char *fields
) except -1:
    """`fields` are a struct's, each as `NAME=OFFSET`."""
    cdef ModuleTypes owner = <ModuleTypes>types
    own = names.decode().split()
    cdef Converter converter = class_converter(
        imported(owner.module, origin.decode(), own), Converter
    )
    wanted = read_words(fields.decode().split())
    listed = (<StructConverter>converter).fields if isinstance(converter, StructConverter) else ()
    found = {(<Field>each).name: str((<Field>each).offset) for each in listed}
    if converter.size != size or any([found.get(name, at) != at for name, at in wanted.items()]):
        raise ImportError(
            f"{owner.module['__name__']}.{own[0]} was built for another layout than "
            f"{origin.decode()} has now: generate and build both again"
        )
    owner.converters[f"class({own[0]})"] = converter
    return 0


cdef int require_agreement(dict module, str name, str origin, dict own, dict theirs) except -1:
    """Either may have names that the other lacks, but not both at one place."""
    taken = {theirs[key][0]: key for key in theirs if key not in own and not is_reserved(key)}
    for key, facts in own.items():
        if key in theirs and theirs[key] != facts and not is_reserved(key):
            here, there = [pair for pair in zip(facts, theirs[key]) if pair[0] != pair[1]][0]
            cause = f"{key} is {here} here and {there} there"
        elif key not in theirs and facts[0] in taken and not is_reserved(key):
            cause = f"{facts[0]} is {key} here and {taken[facts[0]]} there"
        else:
            continue
        raise ImportError(
            f"{module['__name__']}.{name} was built for another type than {origin} is now: "
            f"{cause}. Generate and build both again"
        )
    return 0


cdef bint is_reserved(str name) except -1:
    return "reserved" in name.lower()


cdef int check_members(
    dict module, const char *name, const char *origin, const char *members
) except -1:
    """Each member is `NAME=VALUE`."""
    own = {key: (value,) for key, value in read_words(members.decode().split()).items()}
    found = {key: (f"{each:d}",) for key, each in module[name.decode()].__members__.items()}
    return require_agreement(module, name.decode(), origin.decode(), own, found)


cdef int check_type(dict module, const char *name, const char *origin, const char *facts) except -1:
    """Each fact is `NAME=PLACE:TYPE`. The packaged modules tell none."""
    module_name, _, their_name = origin.decode().rpartition(".")
    told = getattr(sys.modules[module_name], "_c_types", {}).get(their_name, "")
    own, theirs = [
        {key: tuple(each.split(":")) for key, each in read_words(text.split()).items()}
        for text in (facts.decode(), told)
    ]
    return require_agreement(module, name.decode(), origin.decode(), own, theirs)
