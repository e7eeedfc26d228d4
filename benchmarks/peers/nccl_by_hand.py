"""NCCL's main functions as a project would wrap them in ctypes, with no more than it needs."""

import ctypes
import enum
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p


class Result(enum.IntEnum):
    SUCCESS = 0
    UNHANDLED_CUDA_ERROR = 1
    SYSTEM_ERROR = 2
    INTERNAL_ERROR = 3
    INVALID_ARGUMENT = 4
    INVALID_USAGE = 5
    REMOTE_ERROR = 6
    IN_PROGRESS = 7
    TIMEOUT = 8


class DataType(enum.IntEnum):
    INT8 = CHAR = 0
    UINT8 = 1
    INT32 = INT = 2
    UINT32 = 3
    INT64 = 4
    UINT64 = 5
    FLOAT16 = HALF = 6
    FLOAT32 = FLOAT = 7
    FLOAT64 = DOUBLE = 8
    BFLOAT16 = 9
    FLOAT8_E4M3 = 10
    FLOAT8_E5M2 = 11


class Operation(enum.IntEnum):
    SUM = 0
    PRODUCT = 1
    MAXIMUM = 2
    MINIMUM = 3
    AVERAGE = 4


class UniqueId(ctypes.Structure):
    _fields_ = (("internal", ctypes.c_byte * 128),)


class NcclError(RuntimeError):
    pass


Comm = Stream = c_void_p
FUNCTIONS = {
    "ncclGetVersion": [POINTER(c_int)],
    "ncclGetUniqueId": [POINTER(UniqueId)],
    "ncclCommInitRank": [POINTER(Comm), c_int, UniqueId, c_int],
    "ncclCommDestroy": [Comm],
    "ncclCommAbort": [Comm],
    "ncclCommCount": [Comm, POINTER(c_int)],
    "ncclCommUserRank": [Comm, POINTER(c_int)],
    "ncclAllReduce": [c_void_p, c_void_p, c_size_t, c_int, c_int, Comm, Stream],
    "ncclReduce": [c_void_p, c_void_p, c_size_t, c_int, c_int, c_int, Comm, Stream],
    "ncclReduceScatter": [c_void_p, c_void_p, c_size_t, c_int, c_int, Comm, Stream],
    "ncclAllGather": [c_void_p, c_void_p, c_size_t, c_int, Comm, Stream],
    "ncclBroadcast": [c_void_p, c_void_p, c_size_t, c_int, c_int, Comm, Stream],
    "ncclSend": [c_void_p, c_size_t, c_int, c_int, Comm, Stream],
    "ncclRecv": [c_void_p, c_size_t, c_int, c_int, Comm, Stream],
    "ncclGroupStart": [],
    "ncclGroupEnd": [],
}


class Library:
    def __init__(self, path="libnccl.so.2"):
        self._file = ctypes.CDLL(path)
        self._file.ncclGetErrorString.restype = c_char_p
        for name, parameters in FUNCTIONS.items():
            function = self._file[name]
            function.argtypes, function.errcheck = parameters, self._check
            setattr(self, name, function)

    def _check(self, status, *_):
        if status not in (Result.SUCCESS, Result.IN_PROGRESS):
            raise NcclError(self._file.ncclGetErrorString(status).decode())
        return Result(status)


class WithMethods:
    """The other usual way: each function has a method, which checks the status."""

    def __init__(self, path):
        self._send = ctypes.CDLL(path).ncclSend
        self._send.argtypes = FUNCTIONS["ncclSend"]

    def ncclSend(self, buffer, count, datatype, peer, comm, stream):
        self._check(self._send(buffer, count, datatype, peer, comm, stream))

    def _check(self, status):
        if status != 0:
            raise NcclError(status)
