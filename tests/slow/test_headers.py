"""Other projects' headers, with the compiler as the judge of every value."""

import enum
import re

import pytest

from codegen.formats.files import load_spec

from ..support import (
    caster_options,
    cli,
    compile_only,
    import_built,
    python,
    run,
    succeed,
    system_header,
    value_assertions,
)

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("headers")]
CPP = ["--language", "c++"]
# The header, its Debian package, the compiler's options, extract's own, and the fewest values.
LIBRARIES = {
    "vulkan": ("vulkan/vulkan.h", "libvulkan-dev", [], [], 3500),
    "zstd": ("zstd.h", "libzstd-dev", ["-DZSTD_STATIC_LINKING_ONLY"], [], 120),
    "curl": ("curl/curl.h", "libcurl4-openssl-dev", [], [], 900),
    "sqlite": ("sqlite3.h", "libsqlite3-dev", [], [], 450),
    "openssl": ("openssl/obj_mac.h", "libssl-dev", [], [], 1200),
    "sdl": ("SDL2/SDL.h", "libsdl2-dev", [], [], 1000),
    "opencv": (
        "opencv4/opencv2/core.hpp",
        "libopencv-core-dev",
        ["-I/usr/include/opencv4"],
        [],
        400,
    ),
    "rocksdb": ("rocksdb/db.h", "librocksdb-dev", [], CPP, 200),
}


@pytest.mark.parametrize("name", LIBRARIES)
def test_a_library_from_debian(tmp_path, name):
    file, package, options, own_options, fewest = LIBRARIES[name]
    header, path = system_header(file, package), tmp_path / "spec.yaml"
    command = ["extract", header, "--module", f"outside_{name}", *options, *own_options, "-o", path]
    # Two C++ enums of one short name need a decision, which the message spells out.
    clashes = re.findall(r"--rename (\S+)=NewName", cli(*command).err)
    succeed(*command, *(f"--rename={each}={each.replace('::', '_')}" for each in clashes))
    spec, is_cpp = load_spec(path), own_options == CPP or header.suffix == ".hpp"
    assert sum(len(each.members) for each in spec.enums) + len(spec.constants) >= fewest
    assert not {"EINVAL", "SOCK_STREAM", "INT_MAX"} & {each.name for each in spec.constants}
    assertions = value_assertions(spec, is_cpp)
    # Vulkan's 64-bit flags are variables, which only C++ takes for constants.
    language = "c++" if is_cpp or name == "vulkan" else "c"
    assertions = (each for each in assertions if language == "c" or "NULL_HANDLE" not in each)
    compile_only(f'#include "{header}"', assertions, *options, language=language)
    succeed("build", path, "-o", tmp_path)
    module = import_built(tmp_path, f"outside_{name}")
    for each in spec.enums:
        members = getattr(module, each.name).__members__.values()
        assert [int(member) for member in members] == [member.value for member in each.members]
    assert all(getattr(module, each.name) == each.value for each in spec.constants)


def test_sqlites_defines_become_enums_from_the_command_line(tmp_path):
    header, path = system_header("sqlite3.h", "libsqlite3-dev"), tmp_path / "codes.yaml"
    options = "--enum Result=SQLITE_OK..SQLITE_DONE --enum Open=SQLITE_OPEN_* --flags Open"
    options += " --strip-prefix Result=SQLITE_ --strip-prefix Open=SQLITE_OPEN_"
    succeed("extract", header, "--module", "codes", *options.split(), "-o", path)
    succeed("build", path, "-o", tmp_path)
    codes = import_built(tmp_path, "codes")
    assert (issubclass(codes.Result, enum.IntEnum), codes.Result(5).name) == (True, "BUSY")
    assert (issubclass(codes.Open, enum.IntFlag), codes.Open(6).name) == (True, "READWRITE|CREATE")
    assert (codes.SQLITE_BUSY, codes.Result.BUSY.__doc__) == (5, "The database file is locked")


WIDEN = """
#include <pybind11/pybind11.h>
#include <c10/core/ScalarType.h>
#include "scalar_types_pybind11.h"
PYBIND11_MODULE(widening, m) {
    m.def("widen", [](c10::ScalarType type) { return c10::toComplexType(type); });
}
"""


def test_torchs_scalar_type_goes_to_a_working_caster(packages, tmp_path):
    include = packages("torch==2.13.0") / "torch" / "include"
    options = f"-I{include}", "--language", "c++", "--select", "*::ScalarType"
    header, spec = include / "c10/core/ScalarType.h", tmp_path / "spec.yaml"
    succeed("extract", header, "--module", "scalar_types", *options, "-o", spec)
    succeed("build", spec, "-o", tmp_path, "--casters", "pybind11")
    (tmp_path / "widening.cpp").write_text(WIDEN)
    libraries = include.with_name("lib")
    link = "-shared", "-fPIC", f"-L{libraries}", "-lc10", f"-Wl,-rpath,{libraries}"
    compiling = *caster_options(), "-std=c++20", f"-I{include}"
    run("c++", "widening.cpp", *compiling, *link, "-o", "widening.so", cwd=tmp_path)
    code = "import scalar_types as s, widening; print(widening.widen(s.ScalarType.Float))"
    assert python(code, cwd=tmp_path) == "<ScalarType.ComplexFloat: 9>\n"
