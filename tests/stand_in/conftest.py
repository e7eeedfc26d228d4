import ctypes
import importlib
import sys

import pytest

from cuda_enums._core.loading import loader

from ..support import APIS, spec_of
from .library import PER_THREAD, StandIn, build


@pytest.fixture(scope="session")
def libraries(tmp_path_factory):
    if loader._loaded:
        pytest.fail("real libraries are loaded already: run tests/stand_in by itself")
    folder = tmp_path_factory.mktemp("stand-ins")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(PER_THREAD, raising=False)
        stand_ins = {api: StandIn(spec_of(api), build(api, folder)) for api in APIS}
        for api, stand_in in stand_ins.items():
            patch.setenv(f"CUDA_ENUMS_{api.upper()}_LIBRARY", str(stand_in.path))
            loader.load_packaged(api, spec_of(api).cuda_version)
        yield stand_ins


@pytest.fixture(autouse=True)
def _fresh_libraries(libraries):
    for library in libraries.values():
        library.reset()
    yield
    for library in libraries.values():
        library.verify()


@pytest.fixture
def libcuda(libraries):
    return libraries["driver"]


@pytest.fixture(scope="session")
def their_driver(libraries):
    """cuda.bindings finds the stand-in because it is loaded, and resolves all at its first call."""
    module = pytest.importorskip("cuda.bindings.driver")
    libraries["driver"].answer_get_proc_address()
    module.cuInit(0)
    libraries["driver"].verify()
    return module


@pytest.fixture
def torch(their_runtime):
    """It imports cuda.bindings' runtime, whose table must have been rewritten by then."""
    return pytest.importorskip("torch")


@pytest.fixture(scope="session")
def their_runtime(libraries, their_driver):
    """Its runtime is linked in, but each call goes through a table of capsules."""
    layer = pytest.importorskip("cuda.bindings.cyruntime")
    assert "cuda.bindings.runtime" not in sys.modules, "it has read the table already"
    library = libraries["runtime"]
    set_pointer = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_void_p)(
        ("PyCapsule_SetPointer", ctypes.pythonapi)
    )
    for name, capsule in layer.__pyx_capi__.items():
        if name in library.functions:
            set_pointer(capsule, getattr(library.library, library.functions[name].symbol))
    return importlib.import_module("cuda.bindings.runtime")
