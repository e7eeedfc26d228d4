"""Arrays that tell their device and their stream as each framework's do."""

import ctypes
import threading

import numpy
import torch

from .driver import OnDevice

_NAME = b"dlpack_exchange_api"
_DESCRIBE = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_void_p)
_STREAM = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_int, ctypes.c_void_p)
_pointer = ctypes.PYFUNCTYPE(ctypes.c_size_t, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)
_real = _pointer(torch.Tensor.__dlpack_c_exchange_api__, _NAME)
_table = (ctypes.c_void_p * 7)(*(ctypes.c_void_p * 7).from_address(_real))
_real_describe = _DESCRIBE(_table[5])
# As in PyTorch, each thread has a current stream for each device.
current = threading.local()


@_DESCRIBE
def _describe(tensor, described):
    status = _real_describe(tensor, described)
    (ctypes.c_int * 2).from_address(described + 8)[:] = 2, getattr(tensor, "index_of_device", 0)
    return status


@_STREAM
def _stream(device_type, device, stream):
    ctypes.c_void_p.from_address(stream).value = getattr(current, "streams", {}).get(device, 0)
    return 0


_table[5:] = [ctypes.cast(each, ctypes.c_void_p).value for each in (_describe, _stream)]


class Tensor(torch.Tensor):
    """PyTorch's own, in host memory, whose table for DLPack says that it is on a GPU."""

    __dlpack_c_exchange_api__ = _capsule(("PyCapsule_New", ctypes.pythonapi))(_table, _NAME, None)


def tensor(device=0, values=None):
    made = (torch.ones(4) if values is None else values).as_subclass(Tensor)
    made.index_of_device = device
    return made


class OlderTensor(OnDevice):
    """Before 2.10 PyTorch has no table, and its interface names no stream."""

    __module__ = "torch"

    def __init__(self, address, device):
        super().__init__(address=address, version=2)
        self.device = device


def current_stream(device):
    """In place of torch.cuda.current_stream."""
    return type("Stream", (), {"cuda_stream": getattr(current, "streams", {}).get(device, 0)})


class JaxArray(OnDevice):
    __module__ = "jaxlib._jax"
    is_pending = True

    def block_until_ready(self):
        self.is_pending = False


class Exporter:
    """It has DLPack alone, in which the consumer names its stream and the producer waits."""

    def __init__(self, device):
        self.device, self.told, self.array = device, [], numpy.zeros(4, "f")

    def __dlpack_device__(self):
        return 2, self.device

    def __dlpack__(self, stream, **options):
        self.told.append(stream)
        capsule = self.array.__dlpack__(**options)
        start = _pointer(capsule, b"dltensor_versioned")
        (ctypes.c_int * 2).from_address(start + 40)[:] = 2, self.device
        return capsule
