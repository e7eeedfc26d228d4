"""Builds and installs the peers below build/bench."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from codegen.formats.files import packaged_spec
from codegen.headers.requests import api_layout
from codegen.headers.toolkit import include_dirs
from codegen.model.decisions import SPECS
from codegen.project import generate, plan_modules

from .tensors import HEADER, OVERRIDES

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "bench" / str(sys.implementation.cache_tag)
PEERS = WORK / "peers"
IDLE_DRIVER = WORK / "idle-driver"
OWN_MODULES = WORK / "modules"
OLD_BINDINGS = WORK / "cuda-bindings-13.1.1"
KERNELS = ROOT / "examples/stencil/ops.cu"
CURAND = WORK / "curand"
_SHARED = "cc", "-O2", "-shared", "-fPIC", "-x", "c", "-"
_INSTALL = (sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target")


def prepare() -> None:
    _build_idle("driver", "libcuda.so.1")
    _build_idle("nvml", "libnvidia-ml.so.1")
    _build_peers()
    _install_curand()
    _build_own_modules(ROOT, OWN_MODULES)
    _build_nccl_for_ctypes()
    _build_kernels()
    older = [*_INSTALL, OLD_BINDINGS, "cuda-bindings==13.1.1"]
    if not OLD_BINDINGS.exists() and subprocess.run(older, check=False).returncode:
        print("cuda.bindings 13.1.1 cannot be installed here; leaving it out", file=sys.stderr)


def prepare_base(commit: str) -> Path:
    """Return a checkout of the commit, built in place, with its own build of our small modules."""
    named = ["git", "rev-parse", "--verify", f"{commit}^{{commit}}"]
    found = subprocess.run(named, cwd=ROOT, capture_output=True, text=True, check=False)
    if found.returncode:
        raise SystemExit(f"BASE: {commit} is not a commit")
    base = WORK / f"base-{found.stdout[:12]}"
    if not (stamp := base / ".built").exists():
        print(f"building {commit}", file=sys.stderr)
        base.mkdir(exist_ok=True)
        files = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=files, cwd=base, check=True)
        _in_checkout(base, "setup.py", "--quiet", "build_ext", "--inplace")
        _in_checkout(base, "-m", "compileall", "-q", "cuda_enums")
        _build_own_modules(base, base / OWN_MODULES.name)
        stamp.touch()
    return base


def _in_checkout(checkout: Path, *arguments: str | Path) -> None:
    command = [sys.executable, *arguments]
    subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)


def _install_curand() -> None:
    if not CURAND.exists():
        subprocess.run([*_INSTALL, CURAND, "nvidia-curand==10.4.*", "nvmath-python"], check=True)


def _build_nccl_for_ctypes() -> None:
    """With the functions that the hand-written wrapper has."""
    wheel, spec = WORK / "nccl", WORK / "nccl_for_ctypes.yaml"
    if not wheel.exists():
        subprocess.run([*_INSTALL, wheel, "--no-deps", "nvidia-nccl-cu13"], check=True)
    names = re.findall(r'"(nccl\w+)":', (PEERS / "nccl_by_hand.py").read_text())
    idle = b"int ncclSend(void) { return 0; }"
    subprocess.run([*_SHARED, "-o", IDLE_DRIVER / "libnccl.so.2"], input=idle, check=True)
    options = "--module", spec.stem, "-I", wheel / "nvidia/nccl/include", "-o", spec
    for command in (
        cli("extract", "--api", "nccl", *(f"--functions={each}" for each in names), *options),
        cli("generate", "--ctypes", spec, "-o", OWN_MODULES),
    ):
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def _build_kernels() -> None:
    spec, instance = WORK / "bench_kernels.yaml", "--instance=fill=fill<float>"
    for command in (
        cli("extract", KERNELS, "--kernels", instance, "--module", spec.stem, "-o", spec),
        cli("build", spec, "-o", OWN_MODULES),
    ):
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def _build_peers() -> None:
    errors = packaged_spec("runtime").enums
    members = next(enum for enum in errors if enum.name == "cudaError_t").members
    casters = generate(plan_modules([SPECS / "runtime.yaml"]), ["pybind11", "nanobind"])
    rows = "".join(f"    {member.name} = {member.value}\n" for member in members)
    sources = Path(__file__).parent / "peers"
    files = {
        **{path.name: path.read_bytes() for path in sources.iterdir() if path.is_file()},
        **{name: text for name, text in casters.items() if name.endswith(".h")},
        "members.h": "".join(f"MEMBER({member.name})\n" for member in members).encode(),
        "stdlib_enum.py": f"import enum\nclass E(enum.IntEnum):\n{rows}".encode(),
        "cpdef_enum.pyx": (
            f"# cython: language_level=3\ncpdef enum E:\n{rows}def echo(E error): return error\n"
        ).encode(),
    }
    headers = [path.read_bytes() for path in sorted((ROOT / "cuda_enums/include").iterdir())]
    stamp = PEERS / hashlib.sha256(repr((sorted(files.items()), headers)).encode()).hexdigest()
    if stamp.exists():
        return
    print("building the peers", file=sys.stderr)
    shutil.rmtree(PEERS, ignore_errors=True)
    PEERS.mkdir(parents=True)
    for name, text in files.items():
        (PEERS / name).write_bytes(text)
    environment = {**os.environ, "CUDA_INCLUDE": str(include_dirs(api_layout("runtime"), ())[0])}
    environment["IDLE_DRIVER"] = str(IDLE_DRIVER / "libcuda.so.1")
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(command, cwd=PEERS, env=environment, check=True)
    stamp.touch()


def cli(*arguments: str | Path) -> list[str]:
    return [sys.executable, "-m", "cuda_enums", *map(str, arguments)]


def _build_own_modules(checkout: Path, folder: Path) -> None:
    """With the generator of that checkout."""
    folder.mkdir(parents=True, exist_ok=True)
    names = "bench_flags", "bench_zstd", "bench_tensors", "curand", "plain_errors"
    flags, zstd, tensors, curand, plain = (folder / f"{name}.yaml" for name in names)
    flags.write_text(
        "format: 1\nmodule: bench_flags\nenums: {F: {flags: true, members: {READ: 1, WRITE: 2}}}"
    )
    header, library = tensors.with_suffix(".h"), folder / "libidle_tensors.so"
    header.write_text(HEADER)
    # A commit that has no `order` takes any dense one.
    if "order:" in (checkout / "codegen/model/roles.py").read_text():
        tensors.with_suffix(".overrides.yaml").write_text(OVERRIDES)
    subprocess.run(
        [*_SHARED, "-o", library], input=HEADER.replace(");", ") {}").encode(), check=True
    )
    for command in (
        (
            "extract",
            "driver_types.h",
            "--module",
            plain.stem,
            "--select",
            "cudaError_t",
            "-o",
            plain,
        ),
        ("generate", "--python", plain, "-o", folder),
        (
            "extract",
            "/usr/include/zstd.h",
            "--module",
            zstd.stem,
            "--library",
            "libzstd.so.1",
            "-o",
            zstd,
        ),
        ("extract", header, "--module", tensors.stem, "--library", library, "-o", tensors),
        ("extract", "--api", "curand", "-I", CURAND / "nvidia/cu13/include", "-o", curand),
        ("build", flags, zstd, tensors, curand, "-o", folder),
    ):
        _in_checkout(checkout, "-m", "codegen", *command)


_ANSWERS = {
    "cuGetProcAddress_v2": """(char *name, void **found) {
        *found = strcmp(name, "cuMemAlloc") ? (void *)cuInit : (void *)cuMemAlloc_v2;
        return 0; }""",
    "cuDeviceGetAttribute": "(int *value, int which) { return *value = which == 75 ? 9 : 0, 0; }",
    # NVRTC asks any driver that it finds for this.
    "cuGetExportTable": "(void) { return 500; }",
    # A process may set `devices` to 2. The second is then current.
    "cuDeviceGetCount": "(int *count) { return *count = devices, 0; }",
    "cuCtxGetCurrent": "(long *context) { return *context = devices - 1, 0; }",
    "cuCtxGetDevice": "(int *device) { return *device = devices - 1, 0; }",
    "cuMemAlloc_v2": "(long *address) { return *address = 0x7F0000100000, 0; }",
}


def _build_idle(api: str, file: str) -> None:
    """A library whose every function returns success at once. It allocates a 47-bit address."""
    symbols = {function.symbol for function in packaged_spec(api).functions}
    source = "#include <string.h>\nint devices = 1;\n" + "".join(
        f"int {name}{_ANSWERS.get(name, '(void) { return 0; }')}\n"
        for name in sorted(symbols, key=lambda name: name == "cuGetProcAddress_v2")
    )
    IDLE_DRIVER.mkdir(parents=True, exist_ok=True)
    command = [*_SHARED, f"-Wl,-soname,{file}"]
    subprocess.run([*command, "-o", IDLE_DRIVER / file], input=source.encode(), check=True)
