import os

import pytest
from hypothesis import settings

from .support import APIS, CASES, import_built, module_of, succeed

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
PATH_AT_START = os.environ["PATH"]


def pytest_runtest_setup():
    """On Windows, cuda.bindings adds the folder of each library that it loads to PATH."""
    os.environ["PATH"] = PATH_AT_START


@pytest.fixture(scope="session")
def shapes_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shapes")
    succeed("build", CASES / "shapes.yaml", "-o", folder)
    return folder


@pytest.fixture(scope="session")
def shapes(shapes_folder):
    """A built module with every shape of enum."""
    return import_built(shapes_folder, "shapes")


@pytest.fixture(params=APIS)
def api(request):
    return request.param


@pytest.fixture
def ours(api):
    return module_of(api)


@pytest.fixture
def theirs(api):
    return pytest.importorskip(f"cuda.bindings.{api}")
