"""What users stored with earlier releases. The samples are never regenerated."""

import runpy
import shutil
import sys

import pytest

from ...support import CASES, QUICK, python, run, shared_library, succeed

SETUP = """
from Cython.Build import cythonize
from setuptools import Extension, setup
extension = Extension("*", ["released_*.pyx"], include_dirs=["."])
setup(packages=[], ext_modules=cythonize(extension), script_args=["build_ext", "--inplace"])
"""
CALLS = """
import pickle, cuda_enums, released_nvrtc as old
from cuda_enums import check, nvrtc
program = check(old.nvrtcCreateProgram("__global__ void k() {}", "k.cu", 0, [], []))
check(old.nvrtcCompileProgram(program, 1, ["-lineinfo"]))
assert b".entry" in check(old.nvrtcGetPTX(program)) == check(nvrtc.nvrtcGetPTX(program))
assert check(old.nvrtcGetSupportedArchs()) == check(nvrtc.nvrtcGetSupportedArchs())
assert pickle.loads(pickle.dumps(old.nvrtcResult(6))) is old.nvrtcResult.NVRTC_ERROR_COMPILATION
try:
    check(old.nvrtcGetPTXSize(None))
except cuda_enums.NvrtcError as error:
    print(error.name, error.status.value)
"""


def as_built_then(folder, release):
    """Its C comes from that release's generated files and declarations of the core."""
    scratch = shutil.copytree(release / "core", folder / "scratch")
    (scratch / "cuda_enums" / "__init__.py").touch()
    shutil.copytree(release / "generated", scratch, dirs_exist_ok=True)
    run(sys.executable, "-P", "-c", SETUP, cwd=scratch, **QUICK)
    for path in (*scratch.glob("*.so"), *scratch.glob("*.pyd")):
        shutil.copy(path, folder)


def from_its_spec(folder, release):
    succeed("build", *release.glob("*.yaml"), "-o", folder)


@pytest.mark.parametrize("build", [as_built_then, from_its_spec])
def test_version_1_still_works(tmp_path, build):
    build(tmp_path, CASES / "released")
    assert python(CALLS, cwd=tmp_path) == "NVRTC_ERROR_INVALID_PROGRAM 4\n"


BOX_CALLS = """
import array, pickle, released_box as box
handle, seen = box.new(wanted=2), []
assert box.take(handle) == (box.box_status.BOX_OK, 2) and box.checked.take(handle) == 1
assert box.take(handle) == (box.box_status.BOX_EMPTY, None)
assert box.flip(box.box_point(x=1, y=2)).x == box.origin().y == 2
assert box.sum(array.array("i", [1, 2, 3])) == 6 and box.negate(-(2**40)) == 2**40
assert box.read_bits(box.box_bits(low=1, signed_bits=-2)) == 980
assert box.visit(lambda *given: seen.append(given) or 5, 9) == 5 and seen == [(9, b"text", 1.5, -3)]
box.later(print)
box.run_in_a_thread()
assert pickle.loads(pickle.dumps(box.checked.take)) is box.checked.take
"""


@pytest.mark.parametrize("build", [as_built_then, from_its_spec])
def test_version_2_still_works(tmp_path, build):
    source = (CASES / "toolbox.c").read_text()
    library = shared_library(tmp_path / "libtoolbox.so", source, f"-I{CASES}", "-pthread")
    build(tmp_path, CASES / "released-2")
    assert python(BOX_CALLS, cwd=tmp_path, CUDA_ENUMS_RELEASED_BOX_LIBRARY=library) == "7\n"


@pytest.mark.parametrize("build", [as_built_then, from_its_spec])
def test_version_3_still_works(tmp_path, build):
    """The session is that release's manual of every role."""
    release = CASES / "released-3"
    source = (release / "demo.c").read_text()
    library = shared_library(tmp_path / "libdemo.so", source, f"-I{release}")
    build(tmp_path, release)
    doctest = sys.executable, "-m", "doctest", "-v", release / "session.txt"
    environment = {"CUDA_ENUMS_RELEASED_DEMO_LIBRARY": library, "PYTHONPATH": tmp_path}
    assert "Test passed" in run(*doctest, cwd=tmp_path, **environment)


def test_a_plain_module_is_still_what_its_spec_gives(tmp_path):
    succeed("generate", "--python", CASES / "released-3/released_demo.yaml", "-o", tmp_path)
    released, new = (
        {name: repr(list(each) if isinstance(each, type) else each) for name, each in names.items()}
        for path in (CASES / "released-3/plain.py", tmp_path / "released_demo.py")
        if (names := {n: e for n, e in runpy.run_path(path).items() if not n.startswith("_")})
    )
    assert released.items() <= new.items() and "Cull" in released


@pytest.mark.parametrize(
    ("old", "new", "word", "use"),
    [
        ("checksum takes=2", "checksum later takes=2", "later", "checksum(b'', 0)"),
        ("data - host", "data - hosted", "hosted", "checksum(b'', 0)"),
        ("retries int32", "retries int33", "int33", "config"),
    ],
)
def test_a_word_that_the_core_does_not_know_is_refused(tmp_path, old, new, word, use):
    release = shutil.copytree(CASES / "released-3", tmp_path / "release")
    source = release / "generated/released_demo.pyx"
    text = source.read_text().replace("; data -;", "; data - host;")
    assert old in text
    source.write_text(text.replace(old, new))
    as_built_then(tmp_path, release)
    code = f"try: import released_demo as m; m.{use}\nexcept ImportError as error: print(error)"
    assert f"has {word!r} in its tables" in python(code, cwd=tmp_path)
