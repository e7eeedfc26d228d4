def sizeof(objType):
    "sizeof(objType)\n--\n\nReturn the size in bytes of a handle or struct class's C type."
    return _core.size_of(objType)
