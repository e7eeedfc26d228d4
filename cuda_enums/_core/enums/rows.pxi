# Reading the tables of a generated module: a row on each line, with one space between words.

from cpython.unicode cimport PyUnicode_DecodeASCII
from libc.stdlib cimport strtoll, strtoull
from libc.string cimport strcspn

cdef extern from "Python.h":
    void PyUnicode_InternInPlace(PyObject **text)


cdef inline bint has_row(const char **cursor) noexcept:
    while cursor[0][0] == c" " or cursor[0][0] == c"\n":
        cursor[0] += 1
    return cursor[0][0] != 0


cdef inline bint has_word(const char **cursor) noexcept:
    """Step to the row's next word, if it has one."""
    if cursor[0][0] != c" ":
        return False
    cursor[0] += 1
    return True


cdef str take_word(const char **cursor):
    cdef const char *start = cursor[0]
    cursor[0] += strcspn(start, " ;\n")
    return PyUnicode_DecodeASCII(<char *>start, cursor[0] - start, NULL)


cdef str take_name(const char **cursor):
    """Take a word and intern it, as the interpreter expects of an attribute's name."""
    name = take_word(cursor)
    cdef PyObject *interned = <PyObject *>name
    Py_INCREF(name)
    PyUnicode_InternInPlace(&interned)
    name = <object>interned
    Py_DECREF(name)
    return name


cdef object take_value(const char **cursor):
    has_word(cursor)
    if cursor[0][0] == c"-":
        return strtoll(cursor[0], <char **>cursor, 10)
    return strtoull(cursor[0], <char **>cursor, 10)
