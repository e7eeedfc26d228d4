"""A .cu file less its host code, which NVRTC refuses. Every line keeps its number."""

import re
from collections.abc import Iterator
from pathlib import Path

from clang.cindex import Cursor, CursorKind

from ..model.decisions import CORE
from .declarations import RECORDS
from .kernels import declarations_in, has_attribute
from .own_files import OwnFiles
from .unit import Source

_FUNCTIONS = (
    *(CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE, CursorKind.CXX_METHOD),
    *(CursorKind.CONSTRUCTOR, CursorKind.DESTRUCTOR, CursorKind.CONVERSION_FUNCTION),
)
_CLASSES = (*RECORDS, CursorKind.CLASS_DECL, CursorKind.CLASS_TEMPLATE)
_FOR_THE_DEVICE = (
    *(CursorKind.CUDAGLOBAL_ATTR, CursorKind.CUDADEVICE_ATTR),
    *(CursorKind.CUDACONSTANT_ATTR, CursorKind.CUDASHARED_ATTR),
)
# The standard headers that NVRTC is given.
_PROVIDED = CORE / "_core" / "kernels" / "include"


def device_parts(source: Source, own_files: OwnFiles) -> dict[str, bytes]:
    """Return each own file's text, by the name under which it is included. The source's is ""."""
    unit = source.parse(with_macros=True, with_bodies=True)
    main = source.headers[0].resolve()
    names, texts = {"": main}, {main: bytearray(main.read_bytes())}

    def blank(cursor: Cursor) -> None:
        path, extent = Path(cursor.location.file.name).resolve(), cursor.extent
        text = texts.setdefault(path, bytearray(path.read_bytes()))
        part = slice(extent.start.offset, extent.end.offset)
        # Directives stay, since a function may hold only one half of an #if.
        kept = rb"(?m)(^[ \t]*#(?!\s*include)(?:\\\r?\n|[^\r\n])*)|[^\r\n]"
        text[part] = re.sub(kept, lambda found: found[1] or b" ", text[part])

    for cursor in declarations_in(unit.cursor, own_files):
        if cursor.kind != CursorKind.INCLUSION_DIRECTIVE:
            for each in _host_parts(cursor):
                blank(each)
        elif (included := cursor.get_included_file()) is None:
            continue
        elif _is_of_the_host(path := Path(included.name).resolve(), cursor.spelling, source):
            blank(cursor)
        else:
            names[cursor.spelling] = path
    return {name: bytes(texts[path]) for name, path in names.items() if path in texts}


def _is_of_the_host(path: Path, name: str, source: Source) -> bool:
    folders = source.headers[0].parent, *source.include_dirs, *source.system_dirs
    is_reachable = any(path.is_relative_to(each.resolve()) for each in folders)
    return not (is_reachable or name.startswith(".") or (_PROVIDED / name).is_file())


def _host_parts(cursor: Cursor) -> Iterator[Cursor]:
    if cursor.kind in _CLASSES:
        for each in cursor.get_children():
            yield from _host_parts(each)
    elif cursor.kind in (*_FUNCTIONS, CursorKind.VAR_DECL):
        is_variable = cursor.kind == CursorKind.VAR_DECL
        is_constant = is_variable and cursor.type.is_const_qualified() and cursor.type.is_pod()
        words = {token.spelling for token in cursor.get_tokens()}
        is_neutral = "constexpr" in words if is_variable else cursor.is_default_method()
        if not (is_constant or is_neutral or has_attribute(cursor, *_FOR_THE_DEVICE)):
            yield cursor
