"""Where the libraries are looked for. Each case needs a process that has loaded none."""

import pytest

from cuda_enums import runtime
from cuda_enums._core.loading import loader

from ..support import (
    IS_WINDOWS,
    library_file,
    linux_only,
    on_the_library_path,
    python,
    shared_library,
)

FILE, OLDER_FILE, FUTURE_FILE = (library_file("runtime", major) for major in (13, 12, 99))
FOLDER = "bin" if IS_WINDOWS else "lib"
# On Windows with no driver, the real runtime's answer is an error.
FROM_THE_WHEEL = f"{runtime.cudaRuntimeGetVersion()}\n"
CALL = """
import sys, cuda_enums
from cuda_enums import driver, nvrtc, runtime
def show(call):
    try:
        print(call())
    except cuda_enums.LibraryError as error:
        assert isinstance(error, RuntimeError)
        print(type(error).__name__, error)
def hide_wheels(): sys.path[:] = [p for p in sys.path if "site-packages" not in p]
"""


def runtime_library(path, version):
    return shared_library(
        path,
        f"""
        int cudaRuntimeGetVersion(int *version) {{ *version = {version}; return 0; }}
        int cudaGetLastError(void) {{ return 9999; }}
        const char *cudaGetErrorName(int code) {{ return code == 1 ? "from the library" : 0; }}
    """,
    )


def version_after(code="", **environment):
    return python(f"{CALL}{code}\nshow(runtime.cudaRuntimeGetVersion)", **environment)


@linux_only
def test_importing_loads_no_library_and_nothing_heavy():
    out = python("""
        import sys
        before = set(sys.modules)
        from cuda_enums import driver, nvrtc, runtime
        new = {name.partition(".")[0] for name in set(sys.modules) - before if "cython" not in name}
        print(*new - sys.stdlib_module_names)
        print([line for line in open("/proc/self/maps") if "libcuda" in line or "libnvrtc" in line])
        print("ctypes" in sys.modules, "cuda_enums.codegen" in sys.modules)
    """)
    assert out.split() == ["cuda_enums", "[]", "False", "False"]


def test_wheels_come_before_the_system(tmp_path):
    runtime_library(tmp_path / FILE, 13010)
    assert version_after(**on_the_library_path(tmp_path)) == FROM_THE_WHEEL
    assert "13010" in version_after("hide_wheels()", **on_the_library_path(tmp_path))


def test_a_conda_toolkit_is_found_without_wheels(tmp_path):
    runtime_library(tmp_path / ("Library/bin" if IS_WINDOWS else "lib") / FILE, 13020)
    assert "13020" in version_after("hide_wheels()", CONDA_PREFIX=tmp_path)


def test_any_library_is_looked_for_on_the_systems_path(tmp_path):
    library = shared_library(tmp_path / "zstd9.dll", "int unused;")
    code = """
        from cuda_enums._core.loading import loader
        print(loader.load({"name": "zstd", "version_made_for": 0, "file": "zstd9.dll"}).path)
    """
    assert python(code, **on_the_library_path(tmp_path)) == f"{library}\n"


def test_looking_for_one_release_loads_no_other():
    out = python(f"""{CALL}
from cuda_enums._core.loading import loader
show(lambda: loader.load_packaged("nvrtc", 99000))
print(cuda_enums._marshalling.is_loaded({library_file("nvrtc", 13)!r}))""")
    assert out.endswith("False\n")


def test_a_loaded_copy_wins_though_both_releases_share_its_name(tmp_path):
    name = library_file("nvvm", 12)
    own = shared_library(tmp_path / "nvidia/cuda_nvcc/nvvm" / FOLDER / name, "int unused;")
    other = shared_library(tmp_path / "toolkit" / name, "int unused;")
    code = f"""
        import ctypes; ctypes.CDLL({str(other)!r})
        from cuda_enums._core.loading import loader
        print(loader.load_packaged("nvvm", 12090).path)
    """
    assert python(code, PYTHONPATH=tmp_path) == f"{other}\n"
    # But our own modules of two releases each get theirs.
    code = """
        from cuda_enums._core.loading import loader
        print(loader.load_packaged("nvvm", 13050).path != loader.load_packaged("nvvm", 12090).path)
        print(loader.load_packaged("nvvm", 12090).path)
    """
    assert python(code, PYTHONPATH=tmp_path, CUDA_ENUMS_NVVM_LIBRARY="") == f"True\n{own}\n"


def test_a_loaded_copy_comes_before_the_wheels_and_the_variable_before_all(tmp_path):
    loaded = runtime_library(tmp_path / "a" / FILE, 13010)
    named = runtime_library(tmp_path / "b" / "mine.so", 13020)
    load = f"import ctypes; ctypes.CDLL({str(loaded)!r})"
    assert "13010" in version_after(load)
    assert "13020" in version_after(load, CUDA_ENUMS_RUNTIME_LIBRARY=named)


def test_with_neither_the_error_says_what_to_install():
    # No machine has a library of this version, whatever else it has.
    out = python(
        f"{CALL}from cuda_enums._core.loading import loader\n"
        "show(lambda: loader.load_packaged('nvrtc', 99000))"
    )
    for part in (
        "LibraryNotFoundError",
        library_file("nvrtc", 99),
        "NVIDIA's wheels",
        "the system's library path",
        'pip install "cuda-toolkit[nvrtc]==99.*"',
        "CUDA_ENUMS_NVRTC_LIBRARY",
    ):
        assert part in out


@pytest.mark.parametrize(("name", "version"), [(OLDER_FILE, 13000), ("other.so", 12090)])
def test_another_major_version_is_refused(tmp_path, name, version):
    out = version_after(CUDA_ENUMS_RUNTIME_LIBRARY=runtime_library(tmp_path / name, version))
    assert "which is from CUDA 12; these bindings need CUDA 13" in out


@pytest.mark.parametrize("content", [None, "not a library", ""])
def test_a_bad_path_is_an_error_and_can_be_mended(tmp_path, content):
    path = tmp_path / "file"
    if content is not None:
        path.write_text(content)
    mend = "import os; show(runtime.cudaGetLastError); del os.environ['CUDA_ENUMS_RUNTIME_LIBRARY']"
    out = version_after(mend, CUDA_ENUMS_RUNTIME_LIBRARY=path)
    assert out.startswith("LibraryNotFoundError")
    assert str(path) in out
    assert "cuda-enums[cu13]" in out
    assert out.endswith(FROM_THE_WHEEL)


def test_a_path_may_be_relative(tmp_path):
    runtime_library(tmp_path / "lib" / FILE, 13010)
    move = f"import os; os.chdir({str(tmp_path)!r})"
    assert "13010" in version_after(move, CUDA_ENUMS_RUNTIME_LIBRARY=f"lib/{FILE}")


def test_an_error_has_a_description_when_the_runtime_gives_null(tmp_path):
    source = "int cudaDeviceReset(void) { return 35; } void *cudaGetErrorString() { return 0; }"
    code = """
        from cuda_enums import CudaError, check, runtime
        try:
            check(runtime.cudaDeviceReset())
        except CudaError as error:
            print(error)
    """
    out = python(code, CUDA_ENUMS_RUNTIME_LIBRARY=shared_library(tmp_path / FILE, source))
    assert out.startswith("cudaErrorInsufficientDriver (35): the runtime gave no description;")


def test_unknown_codes_null_strings_and_missing_symbols(tmp_path):
    calls = """
show(runtime.cudaDeviceReset)
show(runtime.cudaGetLastError)
show(lambda: type(runtime.cudaGetLastError()[0]) is runtime.cudaError_t)
show(lambda: [runtime.cudaGetErrorName(code)[1] for code in (1, 1, 2, 2)])
"""
    library = runtime_library(tmp_path / FILE, 13000)
    missing, *rest = python(CALL + calls, CUDA_ENUMS_RUNTIME_LIBRARY=library).splitlines()
    assert missing.startswith(f"SymbolNotFoundError {library} has no function cudaDeviceReset.")
    assert "pip install --upgrade" in missing
    names = "[b'from the library', b'from the library', None, None]"
    assert rest == ["(<cudaError_t: 9999>,)", "True", names]


def test_a_first_call_from_a_destructor_at_exit():
    out = python("""
        from cuda_enums import nvrtc, runtime
        class Late:
            def __del__(self, calls=(nvrtc.checked.nvrtcVersion, runtime.cudaRuntimeGetVersion)):
                print(calls[0]()[0], calls[1]())
        late = Late()
    """)
    assert out == f"13 {FROM_THE_WHEEL}"


# No machine has a library of this version, whatever else it has.
FUTURE = """
from cuda_enums._core.loading import loader
show(lambda: loader.load_packaged("runtime", 99000).path)
"""


def test_another_release_that_is_loaded_does_not_hide_a_toolkit(tmp_path):
    older = runtime_library(tmp_path / OLDER_FILE, 12090)
    wanted = runtime_library(tmp_path / "home" / FOLDER / FUTURE_FILE, 99000)
    load = f"import ctypes; ctypes.CDLL({str(older)!r})"
    assert python(CALL + load + FUTURE, CUDA_HOME=tmp_path / "home") == f"{wanted}\n"


def test_with_only_another_release_the_error_names_its_import(tmp_path):
    older = runtime_library(tmp_path / "nvidia/cuda_runtime" / FOLDER / OLDER_FILE, 12090)
    out = python(CALL + FUTURE, PYTHONPATH=tmp_path)
    assert f"It found CUDA 12's, {older}" in out
    assert "`from cuda_enums.cu12 import runtime`" in out
    assert "`from cuda_enums.cu13 import runtime`" in out


def test_the_advice_for_a_copy_that_another_package_loaded_works(tmp_path):
    pinned = runtime_library(tmp_path / FILE, 13000)
    code = f"{CALL}import ctypes; ctypes.CDLL({str(pinned)!r}); show(runtime.cudaDriverGetVersion)"
    out = python(code)
    assert "Another package loaded it first" in out
    assert "set CUDA_ENUMS_RUNTIME_LIBRARY" in out
    assert "pip install" not in out
    newer = loader.load_packaged("runtime", 13050).path
    assert python(code, CUDA_ENUMS_RUNTIME_LIBRARY=newer) == f"{runtime.cudaDriverGetVersion()}\n"
