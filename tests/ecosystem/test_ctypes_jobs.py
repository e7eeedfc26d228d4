"""Real libraries, each through its file for ctypes, with nothing but the standard library."""

import sys
from pathlib import Path

import pytest

from ..support import header_folders, run, succeed

ZSTD = """
data = b"abc" * 1000
packed = ctypes.create_string_buffer(library.ZSTD_compressBound(len(data)))
size, room = library.ZSTD_compress(packed, len(packed), data, len(data), 3), ctypes.c_buffer(3000)
source = m.ZSTD_inBuffer(ctypes.addressof(packed), size)
target = m.ZSTD_outBuffer(ctypes.addressof(room), len(room))
assert library.ZSTD_decompressStream(library.ZSTD_createDStream(), target, source) == 0
print(size < 50 and room.raw == data)
"""
SQLITE = """
database, rows = ctypes.c_void_p(), []
library.sqlite3_open(b":memory:", database)
each_row = lambda _, count, values, names: rows.append(ctypes.string_at(values[0]))
library.sqlite3_exec(database, b"select 6 * 7 union select 1", each_row, None, None)
print(rows == [b"1", b"42"])
"""
NVRTC = """
program, size = m.nvrtcProgram(), ctypes.c_size_t()
library.nvrtcCreateProgram(program, b'extern "C" __global__ void k() {}', b"k.cu", 0, None, None)
library.nvrtcCompileProgram(program, 0, None)
library.nvrtcGetPTXSize(program, size)
library.nvrtcGetPTX(program, ptx := ctypes.create_string_buffer(size.value))
try:
    library.nvrtcGetPTX(None, ptx)
except m.NvrtcError as error:
    print(b".entry k" in ptx.value and error.status.name == "NVRTC_ERROR_INVALID_PROGRAM")
"""


def job(folder, code, *options, site=""):
    succeed("extract", *options, "--module", "m", "-o", folder / "m.yaml")
    succeed("generate", "--ctypes", folder / "m.yaml", "-o", folder)
    code = f"import ctypes, m\nlibrary = m.load()\n{code}"
    return run(sys.executable, "-S", "-c", code, cwd=folder, PYTHONPATH=site)


@pytest.mark.parametrize(
    ("header", "file", "code"),
    [("zstd.h", "libzstd.so.1", ZSTD), ("sqlite3.h", "libsqlite3.so.0", SQLITE)],
    ids=["zstd", "sqlite"],
)
def test_a_c_library_does_one_job(tmp_path, header, file, code):
    if not Path("/usr/include", header).exists():
        pytest.skip(f"install {header}")
    assert job(tmp_path, code, header, "--library", file) == "True\n"


def test_nvrtc_compiles_from_its_wheel(tmp_path):
    site = next(e for e in header_folders("nvrtc")[0].parents if e.name == "nvidia").parent
    assert job(tmp_path, NVRTC, "--api", "nvrtc", site=site) == "True\n"
