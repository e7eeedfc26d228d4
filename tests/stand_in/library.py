"""Recording stand-ins for NVIDIA's libraries.

Each function is defined under its public name after the real headers, so the headers choose its
symbol and the C compiler checks its prototype. It hands the addresses of its arguments to Python.
"""

import ctypes
import re
import sys
from dataclasses import dataclass

from ..support import (
    CC,
    IS_WINDOWS,
    cuda_preamble,
    declarator,
    header_folders,
    library_file,
    link_options,
    run,
    spec_of,
)

PER_THREAD = "CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM"

_ADDRESSES = ctypes.POINTER(ctypes.c_void_p)
_SIZES = ctypes.POINTER(ctypes.c_size_t)
_HOOK = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_int, _ADDRESSES, _SIZES)
_HOOK_DECLARATION = """
int PyGILState_Check(void);
__attribute__((common)) void (*hook)(const char *, const char *, int, void **, size_t *);
"""


def _definition(function):
    params = ", ".join(declarator(p.type, f"a{i}") for i, p in enumerate(function.params))
    names = ["result", *(f"a{index}" for index in range(len(function.params)))]
    addresses = ", ".join(f"(void *)&{name}" for name in names)
    sizes = ", ".join(f"sizeof {name}" for name in names)
    # With per-thread streams the header defines this one itself, inline.
    is_inline = function.name == "cuGetProcAddress"
    is_void = function.returns == "void"
    return f"""#if !({is_inline:d} && defined CUDA_API_PER_THREAD_DEFAULT_STREAM)
{function.returns} {function.name}({params or "void"}) {{
    {declarator("int" if is_void else function.returns, "result")} = {{0}};
    void *addresses[] = {{{addresses}}};
    size_t sizes[] = {{{sizes}}};
    if (hook) hook("{function.name}", __func__, PyGILState_Check(), addresses, sizes);
    return {"" if is_void else "result"};
}}
#endif
"""


def build(api, folder):
    return build_for(spec_of(api).functions, *cuda_preamble(api), folder / library_file(api))


def build_for(functions, preamble, options, path):
    source = path.with_name(f"{path.name}.c")
    source.write_text(preamble + _HOOK_DECLARATION + "".join(map(_definition, functions)))
    objects = [source.with_suffix(f".{index}.o") for index in range(2)]
    for target, defines in zip(
        objects, ([], ["-DCUDA_API_PER_THREAD_DEFAULT_STREAM"]), strict=True
    ):
        run(*CC, "-c", "-fPIC", *defines, *options, source, "-o", target)
    python = [f"-L{sys.base_prefix}", f"-lpython3{sys.version_info.minor}"] * IS_WINDOWS
    run(*CC, "-Wl,--allow-multiple-definition", *objects, *python, *link_options(path))
    return path


@dataclass
class Slot:
    """One argument, or the result, where C keeps it."""

    address: int
    size: int

    @property
    def raw(self):
        return ctypes.string_at(self.address, self.size)

    @property
    def value(self):
        return int.from_bytes(self.raw, "little")

    def read(self, size):
        return ctypes.string_at(self.value, size)

    def write(self, data):
        ctypes.memmove(self.value, data, len(data))

    def store(self, number, size=8):
        self.write(number.to_bytes(size, "little"))

    def set(self, data):
        ctypes.memmove(self.address, data, self.size)


@dataclass
class Call:
    name: str
    symbol: str
    holds_gil: bool
    result: Slot
    arguments: dict

    def __getitem__(self, name):
        return self.arguments[name]

    def fail(self, status):
        self.result.set(status.to_bytes(4, "little"))


def queries_of(functions):
    return {name for name in functions if name.endswith("GetParamInfo")}


class StandIn:
    """`answer` is called inside each C call. Its exceptions are raised by `verify`."""

    def __init__(self, spec, path):
        self.path = path
        self.functions = {function.name: function for function in spec.functions}
        self.library = ctypes.CDLL(str(path))
        self.reset()
        self._hook = _HOOK(self._called)
        pointer = ctypes.cast(self._hook, ctypes.c_void_p).value
        ctypes.c_void_p.in_dll(self.library, "hook").value = pointer

    def reset(self):
        self.answer, self.names, self._errors = lambda call: None, [], []
        # A launch asks these first. They tell nothing, unless a test takes them out of here.
        self.ignored = queries_of(self.functions)

    def verify(self):
        if self._errors:
            raise self._errors.pop()

    def _called(self, name, symbol, holds_gil, addresses, sizes):
        if name.decode() in self.ignored:
            return
        try:
            params = self.functions[name.decode()].params
            slots = [Slot(addresses[index], sizes[index]) for index in range(len(params) + 1)]
            arguments = {param.name: slot for param, slot in zip(params, slots[1:], strict=True)}
            self.names.append(name.decode())
            self.answer(Call(name.decode(), symbol.decode(), bool(holds_gil), slots[0], arguments))
        except BaseException as error:
            self._errors.append(error)

    def answer_get_proc_address(self):
        """Serve cuda.bindings, which asks for each function by its base name and a version."""
        headers = (path for top in header_folders("driver") for path in top.glob("cuda*Typedefs.h"))
        text = "".join(path.read_text("latin-1") for path in headers)
        versions = {}
        for name, version in re.findall(r"\*PFN_(\w+?)_v(\d{4,5})", text):
            versions.setdefault(name, set()).add(int(version))

        def answer(call):
            if call.name == "cuGetProcAddress":
                name = ctypes.string_at(call["symbol"].value).decode()
                # Each later version of a function is a step back from its newest name.
                later = sum(each > call["cudaVersion"].value for each in versions.get(name, ()))
                names = [n for n in (f"{name}_v{v}" for v in (4, 3, 2)) if n in self.functions]
                name = names[later] if later < len(names) else name
                symbol = self.functions[name].symbol if name in self.functions else name
                function = getattr(self.library, symbol, None)
                call["pfn"].store(ctypes.cast(function, ctypes.c_void_p).value or 0)

        self.answer = answer
