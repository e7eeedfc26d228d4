"""What users stored with earlier releases. The samples are never regenerated."""

import runpy
import sys

from ...support import CASES, python, run, shared_library, succeed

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


def from_its_spec(folder, release):
    succeed("build", *release.glob("*.yaml"), "-o", folder)


def test_the_first_spec_and_overrides(tmp_path):
    from_its_spec(tmp_path, CASES / "stored/e35c9ac")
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


def test_a_spec_of_another_library(tmp_path):
    source = (CASES / "toolbox.c").read_text()
    library = shared_library(tmp_path / "libtoolbox.so", source, f"-I{CASES}", "-pthread")
    from_its_spec(tmp_path, CASES / "stored/3ae3395")
    assert python(BOX_CALLS, cwd=tmp_path, CUDA_ENUMS_RELEASED_BOX_LIBRARY=library) == "7\n"


def test_overrides_with_every_role(tmp_path):
    """The session is that release's manual of every role."""
    release = CASES / "stored/5f78d48"
    source = (release / "demo.c").read_text()
    library = shared_library(tmp_path / "libdemo.so", source, f"-I{release}")
    from_its_spec(tmp_path, release)
    doctest = sys.executable, "-m", "doctest", "-v", release / "session.txt"
    environment = {"CUDA_ENUMS_RELEASED_DEMO_LIBRARY": library, "PYTHONPATH": tmp_path}
    assert "Test passed" in run(*doctest, cwd=tmp_path, **environment)


def test_a_plain_module_is_still_what_its_spec_gives(tmp_path):
    succeed("generate", "--python", CASES / "stored/5f78d48/released_demo.yaml", "-o", tmp_path)
    released, new = (
        {name: repr(list(each) if isinstance(each, type) else each) for name, each in names.items()}
        for path in (CASES / "stored/5f78d48/plain.py", tmp_path / "released_demo.py")
        if (names := {n: e for n, e in runpy.run_path(path).items() if not n.startswith("_")})
    )
    assert released.items() <= new.items() and "Cull" in released
