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
    cdef Types owner = <Types>types
    own = names.decode().split()
    cdef Kind kind = class_kind(imported(owner.module, origin.decode(), own), Kind)
    wanted = read_words(fields.decode().split())
    listed = (<StructKind>kind).fields if isinstance(kind, StructKind) else ()
    found = {(<Field>each).name: str((<Field>each).offset) for each in listed}
    if kind.size != size or any([found.get(name, at) != at for name, at in wanted.items()]):
        raise ImportError(
            f"{owner.module['__name__']}.{own[0]} was built for another layout than "
            f"{origin.decode()} has now: generate and build both again"
        )
    owner.kinds[owner.class_mark + own[0]] = kind
    return 0
