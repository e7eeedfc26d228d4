"""Other CUDA releases, a real libcuda, and other libraries' headers."""

import json
import runpy
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

from codegen.formats.files import load_spec

from ..support import (
    APIS,
    QUICK,
    ROOT,
    cli,
    compile_only,
    cuda_preamble,
    import_built,
    layout_assertions,
    python,
    run,
    succeed,
    value_assertions,
)

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("toolkits")]
install_toolkit = runpy.run_path(str(ROOT / "scripts" / "toolkits.py"))["install_toolkit"]


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """Return a function from a release to the folder of its wheels and specs."""
    root = tmp_path_factory.mktemp("toolkits")

    def folder_of(release):
        folder = root / release
        if not folder.exists():
            includes = [f"-I{each}" for each in install_toolkit(release, folder)]
            for api in APIS:
                succeed("extract", "--api", api, *includes, "-o", folder / f"{api}.yaml")
        return folder

    return folder_of


CALLS = """
import sys, cuda_enums
print(*nvrtc.nvrtcVersion()[1:], runtime.cudaGetErrorName(700)[1].decode(), driver.CUDA_VERSION)
program = cuda_enums.check(nvrtc.nvrtcCreateProgram("__global__ void k() {}", "k.cu", 0, [], []))
cuda_enums.check(nvrtc.nvrtcCompileProgram(program, 0, []))
print(b".entry" in cuda_enums.check(nvrtc.nvrtcGetPTX(program)))
print(isinstance(runtime.cudaGetDeviceCount()[0], runtime.cudaError_t))
"""


def expected_output(release):
    major, minor = release.split(".")
    return [major, minor, "cudaErrorIllegalAddress", f"{major}0{minor}0", "True", "True"]


@pytest.mark.parametrize("release", ["11.8", "12.9", "13.0"])
def test_a_release_gives_modules_that_call_its_libraries(extracted, release):
    folder = extracted(release)
    for api in APIS:
        spec = load_spec(folder / f"{api}.yaml")
        preamble, options = cuda_preamble(api, sorted(folder.glob("nvidia/*/include")))
        compile_only(preamble, [*value_assertions(spec), *layout_assertions(spec)], *options)
    succeed("build", *folder.glob("*.yaml"), "-o", folder)
    unbound = [
        row
        for path in folder.glob("*_report.md")
        for row in path.read_text().splitlines()
        if row.startswith("| `")
    ]
    assert all("Reference`" in row for row in unbound)
    out = python(f"import driver, nvrtc, runtime\n{CALLS}", PYTHONPATH=folder)
    assert out.split() == expected_output(release)


def test_diff_finds_the_device_attributes_that_moved(extracted):
    outcome = cli(
        "diff", *(extracted(release) / "driver.yaml" for release in ("11.8", "12.9")), "--json"
    )
    moved = [
        (c["old"], c["new"])
        for c in json.loads(outcome.out)["changes"]
        if c["change"] == "renumbered" and "DEVICE_ATTRIBUTE_CAN" in c["name"]
    ]
    assert (outcome.status, moved) == (1, [(93, 122), (94, 123)])


def test_one_command_builds_the_package_for_cuda_12(extracted, tmp_path):
    run(sys.executable, ROOT / "scripts" / "wheel_for_cuda.py", "12.9", "-o", tmp_path, **QUICK)
    (wheel,) = tmp_path.glob("cuda_enums-*+cu129-*.whl")
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    code = f"from cuda_enums import driver, nvrtc, runtime\n{CALLS}"
    out = python(code, cwd=tmp_path, PYTHONPATH=f"{tmp_path / 'site'}:{extracted('12.9')}")
    assert out.split() == expected_output("12.9")


def test_a_real_libcuda(tmp_path):
    if not shutil.which("micromamba"):
        pytest.skip("micromamba installs cuda-compat-impl")
    run(
        "micromamba",
        "create",
        "-q",
        "-y",
        "-p",
        tmp_path / "env",
        "-c",
        "conda-forge",
        "cuda-compat-impl",
    )
    out = python(
        """
        import cuda_enums
        from cuda_enums import driver
        print(driver.cuGetErrorName(9999), driver.cuDriverGetVersion()[1] >= 13000)
        known = [code for code in driver.CUresult if driver.cuGetErrorName(code)[1]]
        assert len(known) > 90
        assert all(driver.cuGetErrorName(code)[1].decode() == code.name for code in known)
        assert isinstance(driver.cuInit(0)[0], driver.CUresult)
        try:
            cuda_enums.check(driver.cuDeviceGet(9999))
        except cuda_enums.CudaDriverError as error:
            print(bool(error.description))
    """,
        CUDA_ENUMS_DRIVER_LIBRARY=next((tmp_path / "env").rglob("libcuda.so.1")),
    )
    assert out.splitlines() == ["(<CUresult.CUDA_ERROR_INVALID_VALUE: 1>, None) True", "True"]


def system_header(name, package):
    for folder in ("/usr/include", f"/usr/include/{sysconfig.get_config_var('MULTIARCH')}"):
        if Path(folder, name).exists():
            return Path(folder, name)
    pytest.skip(f"install {package}")


def nvml_header(folder):
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--target",
        folder,
        "nvidia-nvml-dev==13.*",
    )
    return next(folder.rglob("nvml.h"))


@pytest.mark.parametrize(
    ("name", "find", "options", "member", "fewest"),
    [
        ("nvml", nvml_header, [], "nvmlReturn_t.NVML_ERROR_UNKNOWN", 500),
        (
            "vulkan",
            lambda _: system_header("vulkan/vulkan.h", "libvulkan-dev"),
            [],
            "VkResult.VK_ERROR_UNKNOWN",
            2500,
        ),
        (
            "zstd",
            lambda _: system_header("zstd.h", "libzstd-dev"),
            ["-DZSTD_STATIC_LINKING_ONLY"],
            "ZSTD_format_e.ZSTD_f_zstd1",
            80,
        ),
        (
            "curl",
            lambda _: system_header("curl/curl.h", "libcurl4-openssl-dev"),
            [],
            "CURLoption.CURLOPT_URL",
            600,
        ),
    ],
    ids=["nvml", "vulkan", "zstd", "curl"],
)
def test_an_outside_header_with_the_c_compiler_as_judge(
    tmp_path, name, find, options, member, fewest
):
    header, path = find(tmp_path), tmp_path / "spec.yaml"
    succeed("extract", header, "--module", f"outside_{name}", *options, "-o", path)
    spec = load_spec(path)
    assert sum(len(each.members) for each in spec.enums) >= fewest
    assert not {"EINVAL", "SOCK_STREAM", "INT_MAX"} & {each.name for each in spec.constants}
    compile_only(f'#include "{header}"', value_assertions(spec), *options)
    succeed("build", path, "-o", tmp_path)
    module = import_built(tmp_path, f"outside_{name}")
    for each in spec.enums:
        cls = getattr(module, each.name)
        assert all(cls(m.value) is cls[m.name] for m in each.members)
    assert all(getattr(module, each.name) == each.value for each in spec.constants)
    enum_name, member_name = member.split(".")
    assert member_name in getattr(module, enum_name).__members__
