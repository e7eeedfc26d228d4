"""PyTorch's own tensors in host memory, whose table for DLPack says that they are on a GPU."""

import ctypes

import torch

_NAME = b"dlpack_exchange_api"
_DESCRIBE = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_void_p)
_STREAM = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_int, ctypes.c_void_p)
_pointer = ctypes.PYFUNCTYPE(ctypes.c_size_t, ctypes.py_object, ctypes.c_char_p)
_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)
_real = _pointer(("PyCapsule_GetPointer", ctypes.pythonapi))(
    torch.Tensor.__dlpack_c_exchange_api__, _NAME
)
_table = (ctypes.c_void_p * 7)(*(ctypes.c_void_p * 7).from_address(_real))
_real_describe = _DESCRIBE(_table[5])


@_DESCRIBE
def _describe(tensor, described):
    status = _real_describe(tensor, described)
    (ctypes.c_int * 2).from_address(described + 8)[:] = 2, 3
    return status


@_STREAM
def _stream(device_type, device_id, stream):
    ctypes.c_void_p.from_address(stream).value = 0x5000 + 16 * device_type + device_id
    return 0


_table[5:] = [ctypes.cast(each, ctypes.c_void_p).value for each in (_describe, _stream)]


class OnDevice(torch.Tensor):
    STREAM = 0x5023
    __dlpack_c_exchange_api__ = _capsule(("PyCapsule_New", ctypes.pythonapi))(_table, _NAME, None)
