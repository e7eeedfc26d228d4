"""The exceptions. They name `cuda_enums` as their module, which is where pickles find them."""

import _thread
import sys

TYPE_CHECKING = False  # Importing typing would cost more than all of this.
if TYPE_CHECKING:
    from typing import Any

# The statuses of cuda.bindings know no library. By their classes' names, our modules for them.
API_OF_STATUS = {"cudaError_t": "runtime", "CUresult": "driver", "nvrtcResult": "nvrtc"}


class LibraryError(RuntimeError):
    """A CUDA library cannot be used."""

    __module__ = "cuda_enums"


class LibraryNotFoundError(LibraryError):
    """No library of the right version could be loaded."""

    __module__ = "cuda_enums"


class SymbolNotFoundError(LibraryError):
    """The loaded library lacks a function."""

    __module__ = "cuda_enums"


class CudaError(RuntimeError):
    """A call failed. Each attribute but `status` is None or empty if nothing could supply it."""

    __module__ = "cuda_enums"

    function: str | None = None
    # What the call gives besides its status. As a rule each is None.
    outputs: "tuple[Any, ...]" = ()
    log: str | None = None

    def __init__(
        self, status: int, name: str | None = None, description: str | None = None
    ) -> None:
        super().__init__(status, name, description)
        self.status = status
        self.name = name
        self.description = description

    def __str__(self) -> str:
        title = f"{self.name or 'unknown error'} ({self.status:d})"
        if self.function:
            title += f" from {self.function}"
        # Some libraries describe a code by its name.
        if self.description and not (self.name and self.name in self.description):
            title += f": {self.description}"
        return f"{title}\n{self.log.rstrip()}" if self.log else title

    def __reduce__(self) -> "tuple[Any, ...]":
        import pickle

        state = dict(vars(self))
        try:
            pickle.dumps(self.outputs)
        except TypeError:  # A handle means nothing in another process.
            state["outputs"] = (None,) * len(self.outputs)
        return type(self), self.args, state


class CudaRuntimeError(CudaError):
    """A call to the CUDA runtime failed."""

    __module__ = "cuda_enums"


class CudaDriverError(CudaError):
    """A call to the CUDA driver failed."""

    __module__ = "cuda_enums"


class NvrtcError(CudaError):
    """A call to NVRTC failed."""

    __module__ = "cuda_enums"


# Those that a library's overrides can name. Any other name is a class of that library's module.
CALL_ERRORS = {
    each.__name__: each for each in (CudaError, CudaRuntimeError, CudaDriverError, NvrtcError)
}


def own_error_class(name: str, module: str, statuses: "Any") -> type[CudaError]:
    """Return the exception of a library that the package does not name. A code makes one."""

    def initialize(
        self: CudaError, status: int, name: str | None = None, description: str | None = None
    ) -> None:
        known = getattr(statuses, "_value2member_map_", {}).get(status)
        CudaError.__init__(self, status, name or getattr(known, "name", None), description)

    doc = f"A call of {module} failed."
    return type(name, (CudaError,), {"__module__": module, "__doc__": doc, "__init__": initialize})


def error_for(
    status: "Any",
    function: str | None = None,
    outputs: "tuple[Any, ...]" = (),
    subject: object = None,
    caller: "Any" = None,
) -> CudaError:
    """`caller` is the library of the function, whose status class may be another's."""
    owner = getattr(type(status), "_library_", None)
    library = caller if caller and caller.description["errors"] else owner
    code = library.code_of(status) if library else status
    errors = library.description["errors"] if library else _errors_of(status)
    class_name = errors.get("subclasses", {}).get(code, [errors.get("class", "CudaError")])[0]
    error_class = CALL_ERRORS.get(class_name) or getattr(
        library and library.checked, class_name, CudaError
    )
    name = getattr(code, "name", None) or library_text(status, "name")
    # A library that does not know the code answers with a sentence.
    name = name if name and name.isidentifier() else None
    text = _ask(library, status, errors.get("text", ""), code) or library_text(status, "text")
    error: CudaError = error_class(code, name, text or errors.get("no_text"))
    # A function that makes a handle may leave it half made, with the log inside.
    if free := caller and outputs and errors.get("frees", {}).get(function):
        subject, outputs = outputs[0], (None, *outputs[1:])
    error.function, error.outputs = function, outputs
    if function in errors.get("logs", ()) and (subject or not free):
        error.log = _ask(library, status, errors["logs"][function], subject) or ""
    elif "reason" in errors and library:
        error.log = _reason(library, status, errors["reason"])
    if free and subject:
        _ask(library, status, free, subject)
    return error


def error_for_count(count: int, system_code: int, function: str, library: "Any") -> CudaError:
    """A count of -1 leaves the cause in errno, and any other is a code's negative."""
    error = error_for(
        library.status_for(-1 if count == -1 else -count), function, (), None, library
    )
    if count == -1:
        import errno
        import os

        error.name, error.description = errno.errorcode.get(system_code), os.strerror(system_code)
        error.args = error.status, error.name, error.description
        error.__cause__ = OSError(system_code, error.description)
    return error


def with_status(error: RuntimeError, library: "Any", key: str) -> RuntimeError:
    """Return a loader's error as one that is the library's own for that too, if it has a code."""
    errors = library.description.get("errors", {})
    if key not in errors or not isinstance(error, LibraryError):
        return error
    name = errors.get("subclasses", {}).get(errors[key], [errors.get("class", "CudaError")])[0]
    own = CALL_ERRORS.get(name) or getattr(library.checked, name)
    return _both(type(error), own, library.status_for(errors[key]), str(error))


_classes_of_both: "dict[tuple[type, type], Any]" = {}


def _both(first: type, second: type, status: int, message: str) -> RuntimeError:
    if (bases := (first, second)) not in _classes_of_both:
        members = {
            "__module__": first.__module__,
            "__str__": lambda self: self.description,
            "__reduce__": lambda self: (_both, (*bases, self.status, self.description)),
        }
        _classes_of_both.setdefault(bases, type(first.__name__, bases, members))
    error: RuntimeError = _classes_of_both[bases](status, None, message)
    error.args = (message,)
    return error


def _reason(library: "Any", status: object, function_name: str) -> str | None:
    """If the function takes a handle, it gets none."""
    signature = getattr(getattr(library.checked, function_name, None), "__text_signature__", "()")
    arguments = () if signature == "()" else (None,)
    return _ask(library, status, function_name, *arguments)


def library_text(status: "Any", key: str) -> str | None:
    """Return the library's name or text for a status."""
    library = getattr(type(status), "_library_", None)
    code = library.code_of(status) if library else status
    return _ask(library, status, _errors_of(status).get(key, ""), code)


def _errors_of(status: object) -> "dict[str, Any]":
    library = getattr(type(status), "_library_", None)
    if library is None and (api := API_OF_STATUS.get(type(status).__name__)):
        library = __import__(f"cuda_enums.{api}", fromlist=["_library"])._library
    errors: dict[str, Any] = library.description["errors"] if library else {}
    return errors


_asking: set[int] = set()


def _ask(library: "Any", status: object, function_name: str, *arguments: object) -> str | None:
    module = library.checked if library else sys.modules.get(type(status).__module__)
    function = getattr(module, function_name, None)
    # The question may fail too, and its exception must not ask again.
    if function is None or (thread := _thread.get_ident()) in _asking:
        return None
    _asking.add(thread)
    try:
        answer = function(*arguments) if library else function(*arguments)[1]
    except RuntimeError:  # The status is worth more than the news that a library is missing.
        return None
    finally:
        _asking.discard(thread)
    text = answer.rstrip(b"\0").decode(errors="replace") if isinstance(answer, bytes) else answer
    return text if text and isinstance(text, str) else None
