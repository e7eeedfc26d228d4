"""The part of the overrides' format that describes a library as a whole."""

from ..model.decisions import Headers, Policies, Status
from .records import Key, ListOf, Record, Table
from .scalars import BOOLEAN, C_TYPE, INTEGER, NAME, TEXT, choice

STATUS = Record(
    "the status",
    Status,
    {
        "type": Key(
            C_TYPE,
            "The enum, integer type or struct. `status: TYPE` is short for this key alone.",
            is_required=True,
        ),
        "field": Key(
            NAME, "For a struct, the field with the code, if it is not the first integer or enum."
        ),
        "enum": Key(
            NAME,
            "For an integer, the enum that names its values. Without one the module gets a class "
            "`Status`.",
        ),
        "success": Key(
            ListOf(INTEGER),
            "The codes of success, if not 0 alone. `cuda_enums.library(module).last_status` then "
            "tells which a call had.",
        ),
        "except": Key(
            ListOf(TEXT),
            "Patterns of the functions that return this type as a plain value.",
            "excluded",
        ),
        "keep": Key(
            ListOf(TEXT),
            "Patterns of those whose success says more, such as that there is another row. "
            "`checked` returns their status too.",
            "kept",
        ),
        "too_short": Key(
            ListOf(INTEGER), "The codes with which a function asks for more room for a `list`."
        ),
        "wrong_version": Key(
            ListOf(INTEGER),
            "The codes with which it refuses a struct's version. The option `older` needs them.",
        ),
        "negative": Key(
            ListOf(TEXT),
            "Patterns of the functions that return a count, or else a code's negative. `checked` "
            "raises for that, and for -1 with `errno`.",
        ),
        "codes": Key(
            Table(INTEGER), "In a recipe: its codes, for `explain`, which has no spec to read."
        ),
    },
    short="type",
    located_by="type",
)
_ERRORS = Record(
    "the errors",
    dict,
    {
        "class": Key(NAME, "The exception's name."),
        "subclasses": Key(
            Table(ListOf(NAME), INTEGER),
            "By code, the names of a subclass, so that callers can catch that code alone.",
        ),
        "name": Key(NAME, "The function that gives a code's name."),
        "text": Key(NAME, "The function that gives a code's description."),
        "no_text": Key(TEXT, "The description when that function gives NULL."),
        "reason": Key(
            NAME,
            "The function that tells why the last call failed. It gets no argument, or `None` for "
            "its one. The exception carries its text.",
        ),
        "logs": Key(
            Table(NAME),
            "By function, the one that gives the log of its first argument, as for a compiler.",
        ),
        "frees": Key(
            Table(NAME),
            "By function, the one that frees the half-made handle that a failure leaves. That "
            "output needs `on_failure`.",
        ),
        "no_library": Key(
            INTEGER,
            "The library's own code for a missing library. The loader's exception is then that "
            "code's too.",
        ),
        "no_function": Key(INTEGER, "The same for a missing function."),
        "take_last": Key(
            NAME,
            "The library keeps a last error, which its other users would take for their own. This "
            "function clears it.",
            needs=("peek_last",),
        ),
        "peek_last": Key(NAME, "This one only reads it.", needs=("take_last",)),
    },
)
_VERSION = Record(
    "the version",
    dict,
    {
        "function": Key(NAME, "The function that tells it.", is_required=True),
        "form": Key(
            choice(("packed", "returned", "pair", "property")),
            "In that order: it stores one number, returns one, stores two, or stores the part 0, 1 "
            "or 2 that it is asked for.",
            is_required=True,
        ),
        "places": Key(
            ListOf(INTEGER.where(lambda place: place > 0, "expected a positive number")),
            "What each part of one number is worth, as in `[10000, 100, 1]`.",
        ),
        "macros": Key(
            ListOf(NAME),
            "The header's own number, or each of its parts. With neither this nor `places`, the "
            "version is the toolkit's, and a file of another major version is refused.",
        ),
    },
)
_PLACES = {
    "version": Key(
        _VERSION,
        "How to tell which release is loaded, for `cuda_enums.library` and for the error of a "
        "missing function.",
    ),
    "files": Key(
        Table(TEXT, choice(("linux", "windows"))),
        "The file's name on each system. Here and below, `{major}` is the toolkit's major version.",
    ),
    "wheel": Key(TEXT, "The folder of its wheel, below `site-packages`."),
    "install": Key(TEXT, "The requirement that errors tell the user to give pip."),
}
_SUBSTITUTE = Record(
    "a substitute",
    dict,
    {
        "symbol": Key(NAME, "What to call instead, if the file has it.", is_required=True),
        "if_lacking": Key(NAME, "Do so in the files that lack this symbol."),
        "if_told_by": Key(
            NAME, "Or go by the version that this function writes as text.", needs=("from", "to")
        ),
        "from": Key(TEXT, "The first such version."),
        "to": Key(TEXT, "The last."),
    },
)
LIBRARY = Record(
    "the library",
    dict,
    {
        "errors": Key(_ERRORS, "What `checked` raises."),
        **_PLACES,
        "releases": Key(
            Table(Record("a release", dict, _PLACES), INTEGER),
            "By major version, the four keys above where they differ.",
        ),
        "advice": Key(TEXT, "How to get the library, if pip cannot."),
        "toolkit_folder": Key(TEXT, "The folder of a toolkit that holds it, if not the top."),
        "any_release": Key(BOOLEAN, "A file of any major version will do, as the driver's does."),
        "picks_release": Key(
            BOOLEAN, "`cuda_enums.auto` chooses the release whose copy of this library it finds."
        ),
        "devices": Key(BOOLEAN, "Its pointers may lead to a GPU, so they take arrays there."),
        "preload": Key(
            Table(TEXT, TEXT),
            "It opens helper libraries by name. By symbol, or `*` for all, give a part of their "
            "names: they are loaded first, from beside it.",
        ),
        "older_symbols": Key(TEXT, "The form that each `{symbol}` has in older files."),
        "substitutes": Key(
            Table(_SUBSTITUTE), "By symbol, another for the files in which it is unsafe."
        ),
        "per_thread_variable": Key(
            NAME,
            "The environment variable that selects the symbols for the per-thread default stream.",
        ),
        "handles": Key(TEXT, "Modules with the same value here take each other's handles."),
        "parent_module": Key(TEXT, "The module of the classes that `driver_handles` names."),
        "struct_arrays": Key(
            BOOLEAN, "`Struct(3)` makes three structs, in place of a NumPy array of them."
        ),
        "indexed": Key(
            ListOf(NAME),
            "In these classes a number also reads as `number[0]`, as in such an array.",
        ),
        "pathfinder": Key(NAME, "It has no effect, and can go."),
    },
)
HEADERS = Record(
    "the headers",
    Headers,
    {
        "required": Key(ListOf(TEXT), "The headers to read.", is_required=True),
        "optional": Key(
            ListOf(TEXT), "More of them. One that is missing, or is not C, is left out."
        ),
        "support": Key(ListOf(TEXT), "Headers that give only the types that the others use."),
        "own": Key(
            ListOf(TEXT),
            "Patterns of all its headers' names, so that another library's spec does not take "
            "their declarations.",
        ),
        "defines": Key(ListOf(TEXT), "The macros to read them with."),
        "as_cpp": Key(
            ListOf(TEXT),
            "They hide C functions behind `#if __cplusplus`. Read them again as C++, with these "
            "further macros.",
        ),
        "exports_inline": Key(
            BOOLEAN, "The library has symbols for the functions that the headers define, too."
        ),
        "version_header": Key(TEXT, "The header with the toolkit's version.", is_required=True),
        "version_macro": Key(NAME, "The macro with that version.", is_required=True),
        "versioned_file": Key(TEXT, "If no header has it: the start of a file's name that does."),
        "per_thread_macro": Key(
            NAME, "The macro that renames functions for the per-thread default stream."
        ),
        "install": Key(TEXT, "The requirement that brings them, if the library's does not."),
    },
)
POLICIES = Record(
    "the policies",
    Policies,
    {
        "pointers": Key(
            choice(("supplied", "outputs")),
            "A pointer with no role is the caller's to supply, or else one output unless it is "
            "const.",
        ),
        "typedefs": Key(
            choice(("plain", "classes")),
            "A typedef of an integer is an `int`, or else a handle class.",
        ),
        "null_handles": Key(
            choice(("none", "handle")), "A null comes back as `None`, or else as a handle of 0."
        ),
        "no_status": Key(
            choice(("value", "success")),
            "A function with no status gives its value alone, or else after a success.",
        ),
        "texts": Key(choice(("bytes", "str")), "The type in which text comes back."),
        "arguments": Key(
            choice(("strict", "drop_in")),
            "With `drop_in`, fields and the functions outside `checked` take the five doubtful "
            "arguments that the bindings they replace take.",
        ),
    },
)
