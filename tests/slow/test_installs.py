"""The package as users install it, outside the checkout."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from ..ecosystem.test_docs import run_examples
from ..kernels.driver import build_driver
from ..support import APIS, CASES, EXAMPLES, QUICK, ROOT, run

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("installs")]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the working tree as it is now."""
    folder = tmp_path_factory.mktemp("repository")
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-qm",
        "Copy",
        cwd=folder,
    )
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built from the sdist, and optimised as a user's would be."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, repository)
    return next(folder.glob("*.whl"))


def install(folder, requirement, **variables):
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--quiet", requirement, cwd=folder, **QUICK | variables)

    def command(name, *arguments, **environment):
        return run(folder / "venv/bin" / name, *arguments, cwd=folder, **QUICK, **environment)

    return command


def test_the_wheel_holds_one_small_package_and_needs_no_outside_library(wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.partition("/")[0] for name in archive.namelist()}
        archive.extractall(tmp_path)
    assert {top for top in tops if not top.endswith(".dist-info")} == {"cuda_enums"}
    assert not [*tmp_path.rglob("*.c")]
    extensions = [path for api in APIS for path in tmp_path.glob(f"cuda_enums/{api}.*.so")]
    run("strip", *extensions)
    assert len(extensions) == 3
    assert sum(path.stat().st_size for path in extensions) < 3.5e6
    report = " ".join(run(sys.executable, "-m", "auditwheel", "show", wheel).split())
    assert 'platform tag: "manylinux' in report


def test_a_plain_install_builds_specs_and_names_the_missing_extra(wheel, tmp_path):
    command = install(tmp_path, wheel)
    command("cuda-enums", "build", CASES / "shapes.yaml", "-o", ".")
    code = (
        "import shapes; from cuda_enums import driver; print(shapes.Color(16), driver.CUresult(0))"
    )
    assert command("python", "-c", code) == "<Color.GREEN: 16> <CUresult.CUDA_SUCCESS: 0>\n"
    assert "cuda-enums[headers]" in command("cuda-enums", "info")
    assert "cudaErrorIllegalAddress" in command("cuda-enums", "explain", "700")
    extract = [
        tmp_path / "venv/bin/cuda-enums",
        "extract",
        "--api",
        "nvrtc",
        "-o",
        tmp_path / "s.yaml",
    ]
    done = subprocess.run(extract, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n"), "cuda-enums[headers]" in done.stderr) == (
        2,
        1,
        True,
    )


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_with_all_it_extracts_builds_and_calls(wheel, repository, tmp_path, source):
    url = f"file://{wheel}" if source == "wheel" else f"git+file://localhost{repository}"
    command = install(tmp_path, f"cuda-enums[all] @ {url}")
    command("cuda-enums", "extract", "--api", "nvrtc", "--module", "mine", "-o", "mine.yaml")
    command("cuda-enums", "build", "mine.yaml", "-o", "out")
    out = command(
        "python", "-c", "import mine; print(mine.nvrtcGetErrorString(6))", PYTHONPATH="out"
    )
    assert out == "(<nvrtcResult.NVRTC_SUCCESS: 0>, b'NVRTC_ERROR_COMPILATION')\n"
    assert ".entry saxpy" in command("python", EXAMPLES / "compile_kernel.py")
    run_examples(ROOT / "README.md", tmp_path, tmp_path / "venv/bin/python")


def test_one_wheel_serves_either_release_and_installs_with_no_compiler(wheel, toolkit, tmp_path):
    command = install(tmp_path, wheel, CC="false", PATH="")
    for releases, expected in (
        (["12.9"], "12 9 12090\n"),
        (["12.4"], "12 4 12090\n"),
        (["13.5"], "13 5 13050\n"),
        (["12.9", "13.5"], "13 5 13050\n"),
    ):
        paths = ":".join(str(toolkit(release)[0]) for release in releases)
        assert command("python", CASES / "compile_and_link.py", PYTHONPATH=paths) == expected


def test_the_workflow_passes_actionlint(conda):
    run(conda("actionlint") / "bin" / "actionlint", ROOT / ".github/workflows/wheels.yml")


def test_a_project_with_kernels_needs_nvrtc_only_to_build_its_wheel(wheel, tmp_path):
    project = shutil.copytree(EXAMPLES / "stencil", tmp_path / "project")
    # Through its sdist, which must hold the source and the overrides.
    run(sys.executable, "-m", "build", project, PIP_FIND_LINKS=wheel.parent, **QUICK)
    command = install(tmp_path, next(project.glob("dist/*.whl")), PIP_FIND_LINKS=wheel.parent)
    assert "nvrtc" not in command("pip", "list") and [*tmp_path.glob("venv/**/stencil/ops.pyi")]
    code = "from stencil import ops; print(ops.Edge(1), ops.Window().gain)"
    assert command("python", "-c", code) == "<Edge.wrap: 1> 1.0\n"
    driver = build_driver(tmp_path)
    code = """if True:
        import ctypes, runpy, sys
        runpy.run_module("stencil")
        print(ctypes.c_long.in_dll(ctypes.CDLL(sys.argv[1]), "counts").value)
    """
    assert command("python", "-c", code, driver, CUDA_ENUMS_DRIVER_LIBRARY=driver).endswith("3\n")
