"""Helpers that several tests share."""

import contextlib
import functools
import importlib.util
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import textwrap
from dataclasses import dataclass
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from unittest import mock

import pytest

from codegen.cli import main
from codegen.formats import files
from codegen.headers.requests import STAND_INS, api_layout
from codegen.headers.toolkit import api_headers, include_dirs
from codegen.model.c_types import Array, Base, parse_type
from codegen.model.targets import host
from cuda_enums._toolkits import Places

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
EXAMPLES = ROOT / "examples"
DTYPE_HEADER = EXAMPLES / "casters" / "dtype.hpp"
APIS = ("runtime", "nvrtc", "driver")
JIT_APIS = ("nvjitlink", "nvvm", "nvfatbin")
# The slow tests run some of the others again, on CUDA 12's modules, headers and cuda.bindings.
MAJOR = int(os.environ.get("CUDA_ENUMS_CUDA", 13))
STATUS_CLASSES = {"runtime": "cudaError_t", "nvrtc": "nvrtcResult", "driver": "CUresult"}
# Optimising would only make the tests wait. A sanitizer's flags stay.
QUICK = {name: f"{os.environ.get(name, '')} -O0" for name in ("CFLAGS", "CXXFLAGS")}

CC = shlex.split(os.environ.get("CC", "cc"))
IS_WINDOWS = sys.platform == "win32"

linux_only = pytest.mark.skipif(IS_WINDOWS, reason="Windows has no such thing")
needs_cpp = pytest.mark.skipif(not shutil.which("c++"), reason="no C++ compiler")


@dataclass
class Outcome:
    status: int
    out: str
    err: str


def cli(*arguments):
    out, err = io.StringIO(), io.StringIO()
    quick = mock.patch.dict(os.environ, QUICK)
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err), quick:
        status = main([str(argument) for argument in arguments])
    return Outcome(status, out.getvalue(), err.getvalue())


def succeed(*arguments):
    outcome = cli(*arguments)
    assert outcome.status == 0, outcome.err
    return outcome.out


def run(*command, cwd=None, **environment):
    """Run a command that must succeed, and return what it printed. None unsets a variable."""
    merged = {**os.environ, **environment}
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env={name: str(value) for name, value in merged.items() if value is not None},
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert done.returncode == 0, f"status {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def python(code, **environment):
    return run(sys.executable, "-c", textwrap.dedent(code), **environment)


def runtime_has_texts():
    """On Windows it has none without a driver."""
    return not IS_WINDOWS or module_of("runtime").cudaGetErrorString(0)[1] is not None


def import_built(folder, name):
    found = importlib.util.spec_from_file_location(name, folder / f"{name}{EXTENSION_SUFFIXES[0]}")
    sys.modules[name] = module = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    return module


def snapshot(folder):
    return {
        str(path.relative_to(folder)): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


def on_the_library_path(folder):
    variable = "PATH" if IS_WINDOWS else "LD_LIBRARY_PATH"
    return {variable: os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))}


def link_options(path):
    name = "-Wl,--export-all-symbols" if IS_WINDOWS else f"-Wl,-soname,{path.name}"
    return "-shared", name, "-o", path


def shared_library(path, source, *options):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".c").write_text(source)
    run(*CC, "-fPIC", path.with_suffix(".c"), *options, *link_options(path))
    return path


def bound(folder, header, name, library, *options, overrides=""):
    """Take a library from its header to an imported module, as a user would."""
    spec = folder / f"{name}.yaml"
    if overrides:
        (folder / f"{name}.overrides.yaml").write_text(overrides)
    succeed("extract", header, "--module", name, "--library", library, *options, "-o", spec)
    succeed("build", spec, "-o", folder)
    return import_built(folder, name)


def assert_true_to_its_header(module, header, *options):
    """The compiler judges a bound library's spec, and stubtest its stubs."""
    folder = Path(module.__file__).parent
    spec = files.load_spec(folder / f"{module.__name__}.yaml")
    assertions = [*value_assertions(spec), *layout_assertions(spec)]
    compile_only(f'#include "{header}"', assertions, *options)
    wanted = [each for each in spec.functions if not each.is_variadic]
    count = re.search(r"Bound by rule: (\d+)", (folder / f"{spec.module}_report.md").read_text())
    assert int(count[1]) >= 0.95 * len(wanted) > 0
    pytest.importorskip("mypy")
    (folder / "cuda_enums").symlink_to(ROOT / "cuda_enums")
    assert "Success" in run(sys.executable, "-m", "mypy.stubtest", spec.module, cwd=folder)
    assert_ctypes_file_is_sound(folder / f"{module.__name__}.yaml")


def assert_ctypes_file_is_sound(spec):
    succeed("generate", "--ctypes", spec, "-o", folder := spec.parent / "for_ctypes")
    (path,) = folder.glob("*.py")
    run(sys.executable, "-S", path, cwd=folder.parent, PYTHONPATH=None)
    run(sys.executable, "-m", "mypy", "--strict", path.name, cwd=folder)


_DESCRIBE = """
import enum, importlib, sys
for name, each in sorted(vars(importlib.import_module(sys.argv[1])).items()):
    if isinstance(each, enum.EnumType):
        print(name, each.__name__, issubclass(each, enum.IntFlag), [m.name for m in each])
        for key, member in each.__members__.items():
            print(key, member.name, member.value, ascii(vars(member).get("__doc__")))
        print(ascii(each.__doc__))
    elif type(each) in (int, float, bytes):
        print(name, each)
"""


def assert_plain_matches(spec, compiled, folder, **environment):
    """Generate the plain module, and compare it, without site-packages, with the compiled one."""
    succeed("generate", "--python", spec, "-o", folder)
    (path,) = folder.glob("*.py")
    plain = run(sys.executable, "-S", "-c", _DESCRIBE, path.stem, cwd=folder, PYTHONPATH=None)
    assert plain == run(sys.executable, "-c", _DESCRIBE, compiled, **environment) != ""
    return path


def library_file(api, major=MAJOR):
    return Places(files.packaged_overrides(api).library, major, host().partition("-")[0]).file


def module_of(api):
    return importlib.import_module(f"cuda_enums.cu{MAJOR}.{api}")


@functools.cache
def spec_of(api):
    return files.packaged_spec(api, f"cu{MAJOR}").on(host())


def header_folders(api):
    older = (
        each for site in sys.path for each in Path(site).glob("nvidia/[cn][uv][!1]*/**/include")
    )
    return include_dirs(api_layout(api), sorted(older) if MAJOR == 12 else ())


def system_header(name, package):
    for folder in ("/usr/include", f"/usr/include/{sysconfig.get_config_var('MULTIARCH')}"):
        if Path(folder, name).exists():
            return Path(folder, name)
    pytest.skip(f"install {package}")


def is_cpp(header):
    return header.name.startswith("cupti") and b"#include <string>" in header.read_bytes()


def cuda_preamble(api, folders=()):
    """Return the #include lines of an API's real headers, and the compiler's options for them."""
    layout = api_layout(api)
    folders = folders or header_folders(api)
    # Under Wine the compiler is the host's, which knows no drives.
    headers = [p for p in api_headers(layout, [*folders, STAND_INS]) if not is_cpp(p)]
    paths = (p.as_posix().removeprefix(p.drive) for p in headers)
    includes = "".join(f'#include "{path}"\n' for path in paths)
    options = [*(f"-I{folder}" for folder in folders), "-idirafter", STAND_INS]
    options += [f"-D{each}" for each in layout.defines]
    return f"#include <stddef.h>\n{includes}", [*options, "-Wno-deprecated-declarations"]


def caster_options():
    pybind11, nanobind = (pytest.importorskip(name) for name in ("pybind11", "nanobind"))
    folders = sysconfig.get_path("include"), ROOT / "cuda_enums" / "include"
    folders += pybind11.get_include(), nanobind.include_dir()
    return ["-std=c++17", *(f"-I{folder}" for folder in folders)]


def declarator(spelling, name):
    return f"__typeof__({spelling}) {name}"


def value_assertions(spec, scoped=False):
    """Yield static assertions, for C or C++, of every member and integer constant."""
    integers = (each for each in spec.constants if isinstance(each.value, int))
    values = [
        (each.c_name if scoped and each.c_name else each.names[-1], each.value) for each in integers
    ]
    for enum in spec.enums:
        is_scope = scoped and not enum.is_gathered
        scope = f"{(enum.c_name or enum.name).removeprefix('enum ')}::" if is_scope else ""
        values += [(scope + member.name, member.value) for member in enum.members]
    for name, value in values:
        sign = "<= 0" if value <= 0 else "> 0"
        cast = "(long long)" if scoped and value < 2**63 else ""
        condition = f"(unsigned long long)({name}) == {value % 2**64}ULL && {cast}({name}) {sign}"
        yield f'static_assert({condition}, "{name}");'


def layout_assertions(spec):
    """Yield static assertions of every typedef, struct layout and prototype."""

    def same(left, right):
        return f'static_assert(__builtin_types_compatible_p({left}, {right}), "{left}");'

    yield "#define SAME(a, b) static_assert((a) == (b), #a);"
    yield from (
        same(typedef.name, typedef.type)
        for typedef in spec.typedefs
        # These have no tag in C, and a va_list is the compiler's own.
        if typedef.type not in (f"struct {typedef.name}", f"union {typedef.name}")
        and "__va_list" not in typedef.type
    )
    typedefs = {typedef.name for typedef in spec.typedefs}
    structs = {struct.name: struct for struct in spec.structs}

    def layout(struct, c_type):
        yield f"SAME(sizeof({c_type}), {struct.size}) SAME(_Alignof({c_type}), {struct.alignment})"
        for field in (each for each in struct.fields if not each.width):
            yield f"SAME(__builtin_offsetof({c_type}, {field.name}), {field.offset})"
            item, access = parse_type(field.type), f"(({c_type} *)0)->{field.name}"
            indexes = ""
            while isinstance(item, Array):
                item, indexes = item.item, f"{indexes}[0]"
            nested = isinstance(item, Base) and structs.get(item.name.split()[-1])
            if nested and nested.is_nameless:
                yield from layout(nested, f"__typeof__({access}{indexes})")
            else:
                yield same(f"__typeof__({access})", field.type)

    for struct in spec.structs:
        if not struct.is_nameless and "__va_list" not in struct.name:
            keyword = "" if struct.name in typedefs else "union " if struct.is_union else "struct "
            yield from layout(struct, keyword + struct.name)
    for function in spec.functions:
        types = [param.type for param in function.params] + ["..."] * function.is_variadic
        prototype = f"__typeof__({function.returns}) ({', '.join(types) or 'void'})"
        yield same(f"__typeof__({function.name})", prototype)
        yield same(f"__typeof__({function.name})", f"__typeof__({function.symbol})")


def compile_only(preamble, lines, *options, language="c", compiler=None):
    source = f"#include <assert.h>\n{preamble}\n" + "\n".join(lines)
    command = [
        *([compiler] if compiler else CC),
        "-x",
        language,
        "-fsyntax-only",
        "-w",
        *map(str, options),
        "-",
    ]
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:3000]


def with_dlpack(scalar):
    """Return it as NumPy 2.6 has its scalars, with any release of NumPy."""
    import numpy

    methods = {
        "__dlpack__": lambda _, **options: numpy.array(scalar).__dlpack__(**options),
        "__dlpack_device__": lambda _: (1, 0),
    }
    return type(type(scalar).__name__, (type(scalar),), methods)(scalar)
