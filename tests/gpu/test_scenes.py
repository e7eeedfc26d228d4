"""Runs each scene in a process of its own, since most are about what happens first."""

import shutil
import sys
from importlib.metadata import version
from importlib.util import find_spec

import pytest

from ..support import EXAMPLES, python, run, succeed
from . import kernel_scenes

pytestmark = pytest.mark.gpu
_MACHINE = """
    from cuda_enums import CudaError, LibraryNotFoundError
    from cuda_enums.driver import checked as cuda
    try:
        cuda.cuInit(0)
        print(cuda.cuDeviceGetCount(), cuda.cuDeviceGetAttribute(75, 0))
    except (CudaError, LibraryNotFoundError):
        print(0, 0)
"""


@pytest.fixture(scope="module")
def machine():
    count, major = map(int, python(_MACHINE).split())
    if not count:
        pytest.skip("no GPU")
    return {"hopper": major == 9, "two devices": count > 1}


def is_installed(module):
    is_there = find_spec(module.partition(".")[0]) and find_spec(module)
    return bool(is_there) and not (module == "torch" and version(module).endswith("+cpu"))


@pytest.mark.parametrize("name", kernel_scenes.SCENES)
def test_kernels(machine, name):
    for each in kernel_scenes.SCENES[name]:
        if not (machine[each] if each in machine else is_installed(each)):
            pytest.skip(f"needs {each}")
    code = f"from {kernel_scenes.__name__} import {name}; {name}()"
    python(code, XLA_PYTHON_CLIENT_PREALLOCATE="false")


def test_the_project_with_kernels(machine, tmp_path):
    project = shutil.copytree(EXAMPLES / "stencil", tmp_path / "project")
    succeed("build", project / "ops.yaml", "-o", project)
    assert run(sys.executable, "-m", "stencil", cwd=project) == "2.0 2.0 4.0 4.0\n"
