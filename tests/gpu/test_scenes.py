"""Plays the chosen scenes side by side, and reports each as a test."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from importlib.util import find_spec

import pytest

from codegen.formats.files import load_spec
from codegen.model.decisions import RECIPES

from ..support import EXAMPLES, QUICK, ROOT, python, run, shared_library, succeed
from .beside_torch import DRY
from .scenes import FILES, PEER, SCENES, module_of

pytestmark = pytest.mark.gpu
pytest.importorskip("numpy")
for _file in FILES:
    module_of(_file)
BUILT, SECONDS = {*RECIPES, "cudart"}, 120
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
    if not (count or DRY):
        pytest.skip("no GPU")
    return {"a GPU": count > 0, "hopper": major == 9, "two devices": count > 1}


def is_installed(module):
    is_there = find_spec(module.partition(".")[0]) and find_spec(module)
    return bool(is_there) and (DRY or not (module == "torch" and version(module).endswith("+cpu")))


def build(folder, name):
    """Return the variables that its scenes need, or None if its headers are not here."""
    spec, command = folder / f"{name}.yaml", (sys.executable, "-m", "codegen")
    api = "runtime" if name == "cudart" else name
    try:
        run(*command, "extract", "--api", api, "--module", name, "-o", spec, cwd=ROOT)
    except AssertionError as error:
        if "was not found" in str(error) or "needs libclang" in str(error):
            return None
        raise
    form = ("generate", "--ctypes") if name == "cudart" else ("build",)
    run(*command, *form, spec, "-o", folder / name, cwd=ROOT, **QUICK)
    if not DRY:
        return {}
    symbols = {each.symbol for each in load_spec(spec).functions}
    idle = folder / ("libcudart.so.13" if name == "cudart" else f"idle_{name}.so")
    shared_library(idle, "".join(f"long {each}() {{ return 0; }}\n" for each in symbols))
    return {"LD_PRELOAD" if name == "cudart" else f"CUDA_ENUMS_{name.upper()}_LIBRARY": str(idle)}


def play(name, machine, folder, builds):
    """Return what the machine lacks, if anything."""
    requirements, environment = SCENES[name]
    if BUILT.isdisjoint(requirements):
        requirements = ("a GPU", *requirements)
    for each in requirements:
        if each in BUILT:
            if (more := builds[each].result()) is None:
                return f"the headers of {each}"
            environment = environment | more
        elif not (machine[each] if each in machine else is_installed(each)):
            return each
    path = [*(folder / each for each in BUILT.intersection(requirements)), ROOT]
    environment = os.environ | environment | {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    environment["PYTHONPATH"] = os.pathsep.join([*map(str, path), os.environ.get("PYTHONPATH", "")])
    (folder / name).mkdir()

    def printed(package):
        command = sys.executable, "-c", "from tests.gpu.scenes import play; play()", name, package
        done = subprocess.run(
            command, cwd=folder / name, env=environment, capture_output=True, timeout=SECONDS
        )
        assert not done.returncode, done.stderr.decode(errors="replace")[-3000:]
        return done.stdout.splitlines()

    ours = printed("cuda_enums")
    assert PEER not in requirements or ours == printed(PEER)
    return None


@pytest.fixture(scope="module")
def results(request, machine, tmp_path_factory):
    items = (each for each in request.session.items if each.originalname == "test_scene")
    chosen, folder = [e.callspec.params["name"] for e in items], tmp_path_factory.mktemp("scenes")
    needed = BUILT.intersection(each for name in chosen for each in SCENES[name][0])
    with ThreadPoolExecutor(os.cpu_count()) as builders:
        builds = {each: builders.submit(build, folder, each) for each in needed}
        # Each process takes memory on the card.
        with ThreadPoolExecutor(min(os.cpu_count(), 8)) as players:
            yield {name: players.submit(play, name, machine, folder, builds) for name in chosen}


@pytest.mark.parametrize("name", SCENES)
def test_scene(results, name):
    if lacking := results[name].result():
        pytest.skip(f"needs {lacking}")


def test_the_project_with_kernels(machine, tmp_path):
    if not machine["a GPU"]:
        pytest.skip("needs a GPU")
    project = shutil.copytree(EXAMPLES / "stencil", tmp_path / "project")
    succeed("build", project / "ops.yaml", "-o", project)
    assert run(sys.executable, "-m", "stencil", cwd=project) == "2.0 2.0 4.0 4.0\n"
