"""Real libraries, from their headers to a call."""

import ctypes
import random
import sys

import pytest

from cuda_enums import CudaError, check

from ..support import (
    CASES,
    EXAMPLES,
    assert_true_to_its_header,
    bound,
    header_folders,
    python,
    run,
    shared_library,
    system_header,
)


def nvidia_header(name):
    path = header_folders("driver")[0] / name
    return path if path.exists() else pytest.skip(f"install the wheel with {name}")


def test_zstd_needs_no_overrides(tmp_path):
    header = system_header("zstd.h", "libzstd-dev")
    zstd = bound(tmp_path, header, "bound_zstd", "libzstd.so.1")
    data = random.Random(0).randbytes(100) * 1000
    packed, unpacked = bytearray(zstd.ZSTD_compressBound(len(data))), bytearray(len(data))
    context = zstd.ZSTD_createCCtx()
    size = zstd.ZSTD_compressCCtx(context, packed, len(packed), data, len(data), 3)
    assert size < 1000
    assert zstd.ZSTD_decompress(unpacked, len(unpacked), packed, size) == len(data)
    assert unpacked == data

    source = zstd.ZSTD_inBuffer(src=packed, size=size)
    target = zstd.ZSTD_outBuffer(dst=(streamed := bytearray(len(data))), size=len(data))
    assert zstd.ZSTD_decompressStream(zstd.ZSTD_createDCtx(), target, source) == 0
    assert (streamed, target.pos) == (data, len(data))
    failure = zstd.ZSTD_decompress(unpacked, len(unpacked), b"not a frame", 11)
    assert zstd.ZSTD_getErrorName(failure) == b"Unknown frame descriptor"
    with pytest.raises(TypeError, match="dctx"):
        zstd.ZSTD_freeDCtx(context)
    assert_true_to_its_header(zstd, header)


def test_sqlite(tmp_path):
    header = system_header("sqlite3.h", "libsqlite3-dev")
    overrides = (CASES / "for_sqlite.overrides.yaml").read_text()
    assert len(overrides.splitlines()) < 30
    module = bound(tmp_path, header, "bound_sqlite", "libsqlite3.so.0", overrides=overrides)
    sql = module.checked
    database = sql.open_v2(str(tmp_path / "é.db"), sql.Open.READWRITE | sql.Open.CREATE, None)
    sql.exec(
        database, "create table t(n, s); insert into t values (1, 'é'), (-2, 'b')", *[None] * 3
    )
    statement, rows = sql.prepare_v2(database, "select * from t where n < ?", -1, None), []
    sql.bind_double(statement, 1, 1.5)
    while sql.step(statement) is sql.Result.ROW:
        rows.append((sql.column_int(statement, 0), sql.column_text(statement, 1)))
    sql.finalize(statement)
    assert rows == [(1, "é"), (-2, "b")]

    def on_row(data, count, values, names):
        rows.append((data, *(ctypes.c_char_p * count).from_address(values)))

    sql.exec(database, "select n from t where s = 'b'", on_row, 42, None)
    assert rows[2:] == [(42, b"-2")]
    assert module.exec(database, "select 1", lambda *_: 1, None, None) == (sql.Result.ABORT,)
    with pytest.raises(sql.Error, match=r"ERROR \(1\) from sqlite3_exec: SQL logic error\nno such"):
        sql.exec(database, "select * from u", None, None, None)
    check(module.close(database))
    assert_true_to_its_header(module, header)


def test_cufile_has_a_struct_for_a_status(tmp_path):
    header = nvidia_header("cufile.h")
    overrides = "format: 1\nparameters: {cuFileGetVersion: {version: out}}"
    options = "--status", "CUfileError_t"
    cufile = bound(
        tmp_path, header, "bound_cufile", "libcufile.so.0", *options, overrides=overrides
    )
    status, version = cufile.cuFileGetVersion()
    assert status.err is cufile.CUfileOpError.CU_FILE_SUCCESS
    assert version == cufile.checked.cuFileGetVersion() == check((status, version)) > 1000
    arguments = cufile.CUFileSizeTConfigParameter_t(0), None
    for fail in (
        lambda: cufile.checked.cuFileGetParameterSizeT(*arguments),
        lambda: check(cufile.cuFileGetParameterSizeT(*arguments)),
    ):
        with pytest.raises(CudaError) as caught:
            fail()
        assert caught.value.status is cufile.CUfileOpError.CU_FILE_INVALID_VALUE
    assert_true_to_its_header(cufile, header, f"-I{header.parent}")


NVML = """
#include <stdio.h>
#include <nvml.h>
#define INDEX ((long)device - 0x7000)
nvmlReturn_t nvmlInit(void) { return NVML_SUCCESS; }
nvmlReturn_t nvmlInitWithFlags(unsigned flags) { return NVML_SUCCESS; }
nvmlReturn_t nvmlShutdown(void) { return NVML_SUCCESS; }
const char *nvmlErrorString(nvmlReturn_t result) { return "Not Supported"; }
nvmlReturn_t nvmlDeviceGetCount(unsigned *count) { return *count = 3, NVML_SUCCESS; }
nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned index, nvmlDevice_t *device) {
    return *device = (nvmlDevice_t)(0x7000L + index), NVML_SUCCESS;
}
nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned length) {
    return snprintf(name, length, "GPU %ld", INDEX), NVML_SUCCESS;
}
nvmlReturn_t nvmlDeviceGetMemoryInfo_v2(nvmlDevice_t device, nvmlMemory_v2_t *memory) {
    memory->total = 80L << 30, memory->used = INDEX << 32;
    return memory->version == nvmlMemory_v2 ? NVML_SUCCESS : NVML_ERROR_ARGUMENT_VERSION_MISMATCH;
}
nvmlReturn_t nvmlDeviceGetComputeRunningProcesses(
    nvmlDevice_t device, unsigned *count, nvmlProcessInfo_t *processes
) {
    unsigned room = *count;
    if (INDEX == 2) return NVML_ERROR_NOT_SUPPORTED;
    return (*count = 5 * INDEX) > room ? NVML_ERROR_INSUFFICIENT_SIZE : NVML_SUCCESS;
}
"""
THROUGH_PYNVML = """
import pynvml as n
n.nvmlInit()
for index in range(n.nvmlDeviceGetCount()):
    device = n.nvmlDeviceGetHandleByIndex(index)
    name, memory = n.nvmlDeviceGetName(device), n.nvmlDeviceGetMemoryInfo(device, n.nvmlMemory_v2)
    try:
        users = f"{len(n.nvmlDeviceGetComputeRunningProcesses(device))} processes"
    except n.NVMLError as error:
        users = error
    print(f"{index}: {name}, {memory.used >> 20} of {memory.total >> 20} MiB, {users}")
"""


def test_the_nvml_example_agrees_with_pynvml(tmp_path):
    pytest.importorskip("pynvml")
    folder = nvidia_header("nvml.h").parent
    shared_library(tmp_path / "libnvidia-ml.so.1", NVML, f"-I{folder}")
    out = run(sys.executable, EXAMPLES / "devices.py", LD_LIBRARY_PATH=tmp_path)
    assert out == python(THROUGH_PYNVML, LD_LIBRARY_PATH=tmp_path)
    assert "1: GPU 1, 4096 of 81920 MiB, 5 processes\n" in out
