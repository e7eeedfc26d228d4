import runpy
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from ..support import ROOT, run

install_toolkit = runpy.run_path(str(ROOT / "scripts" / "toolkits.py"))["install_toolkit"]


@pytest.fixture(scope="session")
def downloads():
    """Gigabytes, so they go at the end, where pytest would keep its own folders."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture(scope="session")
def toolkit(downloads):
    """Return a function from a release to the folder of its wheels, and their include folders."""
    return lambda release: (downloads / release, install_toolkit(release, downloads / release))


@pytest.fixture(scope="session")
def packages(downloads):
    """Return a function that installs packages alone, into a folder of their own."""

    def install(*requirements):
        folder = downloads / "".join(filter(str.isalnum, requirements[0]))
        if not folder.exists():
            pip = sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"
            run(*pip, "--target", folder, *requirements)
        return folder

    return install


@pytest.fixture(scope="session")
def conda(downloads):
    """Return a function that installs a package from conda-forge, and returns its prefix."""
    if not shutil.which("micromamba"):
        pytest.skip("install micromamba")

    def install(package, *options):
        prefix = downloads / package.replace("=", "-")
        if not prefix.exists():
            run("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", *options, package)
        return prefix

    return install


@pytest.fixture(scope="session")
def real_libcuda(conda):
    return next(conda("cuda-compat-impl").rglob("libcuda.so.1"))
